from support.scenario import scenario

ELUSIVE = (
    "elusive = rule: forbid all enemies that is no (creature with keyword elusive) to block self"
)
FEARSOME = "rule: forbid all enemies with attack < 3 to block self"


def test_an_attacker_passes_those_who_may_not_block_it_and_they_do_not_strike_it():
    match = scenario(mine={1: [f"spy 2/2 {ELUSIVE}"]}, theirs={1: ["bear"]})
    match.end_turn()
    assert match.heroes == (20, 18)
    assert match.stats("spy") == (2, 2)


def test_the_first_that_may_block_does_so_though_a_guard_may_not():
    match = scenario(mine={1: [f"ogre 2/9 {FEARSOME}"]}, theirs={1: ["dog 1/5 guard", "bear"]})
    match.end_turn()
    assert [match[card].health for card in ("dog", "bear", "ogre")] == [5, 1, 6]


def test_in_the_other_turn_it_fights_as_usual():
    match = scenario(mine={1: ["wall"]}, theirs={1: [f"spy 2/2 {ELUSIVE}"]})
    match.end_turn()
    assert (match["wall"].health, match.heroes) == (3, (20, 20))


def test_an_aura_can_give_a_rule_and_silence_ends_it():
    match = scenario(
        hand=["hush play: silence chosen ally", f'cloak 0/1 always: teach "{FEARSOME}" all allies'],
        mine={1: ["wolf"]},
        theirs={1: ["wall"]},
    )
    match.play("cloak", lane=2)
    match.end_turn()
    assert match.heroes == (20, 18)
    match.end_turn()
    match.play("hush", pick="cloak")
    match.end_turn()
    assert match.heroes == (20, 18)


def test_a_hero_that_may_not_be_attacked_is_not_struck():
    moat = "moat type=permanent rule: forbid all enemies with attack < 3 to attack own hero"
    match = scenario(mine={1: ["wolf"], 2: ["bear"]}, theirs={0: [moat]})
    match.end_turn()
    assert match.heroes == (20, 17)


def test_strikes_go_past_a_creature_that_may_not_be_attacked_which_still_strikes():
    idol = "idol 1/1 rule: forbid all enemies to attack self"
    match = scenario(mine={1: ["bear"]}, theirs={1: [idol, "wall"]})
    match.end_turn()
    assert [match[card].health for card in ("idol", "wall", "bear")] == [1, 2, 2]


def test_a_rule_holds_only_while_its_test_does():
    coward = "coward 2/2 rule if not there is (ally): forbid self to attack enemy hero"
    alone, backed = (scenario(mine={1: [coward], 2: more}) for more in ([], ["wall"]))
    alone.end_turn()
    backed.end_turn()
    assert (alone.heroes, backed.heroes) == ((20, 20), (20, 18))
