import pytest

from support.scenario import scenario

CAPTAIN = "captain 1/1 always: buff +1/+2 all allies"


def test_an_aura_reaches_those_who_came_before_and_after():
    match = scenario(hand=[CAPTAIN, "rat"], mine={2: ["wolf"]})
    match.play("captain")
    match.play("rat", lane=3)
    assert [match.stats(each) for each in ("captain", "wolf", "rat")] == [(1, 1), (3, 4), (2, 3)]


@pytest.mark.parametrize(("damage", "left"), [(1, 2), (3, 1)])
@pytest.mark.parametrize("ending", ["kill", "silence"])
def test_losing_an_aura_caps_health_and_never_kills(ending, damage, left):
    spell = f"x play: damage {damage} all allies named wolf then {ending} chosen ally"
    match = scenario(hand=[CAPTAIN, spell], mine={2: ["wolf"]})
    match.play("captain")
    match.play("x", pick="captain")
    assert match.stats("wolf") == (2, left)


def test_silence_leaves_what_another_cards_aura_gives():
    giver = "giver 1/1 always: grant flying all allies then buff +1/+0 all allies"
    match = scenario(hand=[giver, "hush play: silence chosen ally"], mine={2: ["imp 1/1 guard"]})
    match.play("giver")
    match.play("hush", pick="imp")
    assert (match["imp"].keywords, match.stats("imp")) == (("flying",), (2, 1))


def test_a_stolen_aura_serves_its_new_seat():
    match = scenario(
        hand=["x play: steal opposite"], mine={2: ["wolf"]}, theirs={1: [CAPTAIN], 3: ["bear"]}
    )
    match.play("x")
    assert (match.stats("wolf"), match.stats("bear")) == ((3, 4), (3, 3))


def test_a_transformed_creature_gets_the_aura_once_and_a_transformed_source_gives_none():
    spell = "x play: transform chosen ally into a new bear"
    match = scenario(hand=[CAPTAIN, spell, "y play: transform neighbour into a new rat", "wolf"])
    match.play("captain")
    match.play("wolf", lane=2)
    match.play("x", pick="wolf")
    assert match.stats("bear") == (4, 5)
    match.play("y")
    assert match.stats("bear") == (3, 3)


def test_an_aura_that_lowers_health_kills_and_gives_it_back_when_it_ends():
    plague = "plague 0/1 always: buff +0/-1 all enemies"
    match = scenario(hand=[plague, "x play: kill neighbour"], theirs={2: ["rat", "wolf"]})
    match.play("plague")
    assert (match.theirs(2), match.stats("wolf")) == (["wolf"], (2, 1))
    match.play("x")
    assert match.stats("wolf") == (2, 2)


def test_an_aura_reads_values_from_before_auras():
    picky = "picky 0/1 always: grant flying all allies with attack >= 3"
    match = scenario(hand=[CAPTAIN, picky], mine={2: ["wolf", "bear"]})
    match.play("captain")
    match.play("picky")
    assert (match["wolf"].keywords, match["bear"].keywords) == ((), ("flying",))


def test_an_aura_follows_its_test():
    match = scenario(hand=["owl 0/3 always if not your turn: buff +2/+0 self"])
    match.play("owl")
    assert match.stats("owl") == (0, 3)
    match.end_turn()
    assert match.stats("owl") == (2, 3)


def test_an_aura_that_sets_health_does_not_undo_wounds():
    spell = "x play: damage 2 all allies named rat"
    match = scenario(hand=["tank 0/1 always: set health to 5 for all allies", spell, "rat"])
    match.play("tank")
    match.play("rat")
    match.play("x")
    assert (match["rat"].health, match["rat"].full_health) == (3, 5)


def test_two_auras_that_set_a_stat_do_not_add_up():
    match = scenario(
        hand=["a 0/1 always: set attack to 5 for all allies named rat"] * 2, mine={2: ["rat"]}
    )
    match.play("a")
    match.play("a")
    assert match.stats("rat") == (5, 1)


def test_an_ability_that_an_aura_gives_fires_though_both_die_together():
    giver = 'giver 1/1 always: teach "death: damage 2 enemy hero" all allies'
    match = scenario(hand=[giver, "x play: kill all allies"], mine={2: ["wolf"]})
    match.play("giver")
    match.play("x")
    assert match.heroes == (20, 18)


def test_an_aura_follows_a_creature_that_moves():
    warden = "warden 1/1 always: buff +1/+1 all allies in lane"
    match = scenario(hand=[warden, "x play: move chosen ally to here"], mine={2: ["wolf"]})
    match.play("warden")
    match.play("x", lane=1, pick="wolf")
    assert match.stats("wolf") == (3, 3)


def test_an_aura_that_is_taught_for_a_turn_comes_and_goes_beside_another():
    lesson = 'x play: until this turn ends (teach "always: buff +5/+0 self" chosen ally)'
    match = scenario(hand=[CAPTAIN, lesson], mine={2: ["wolf"]})
    match.play("captain")
    match.play("x", pick="wolf")
    assert match.stats("wolf") == (8, 4)
    match.end_turn()
    assert match.stats("wolf") == (3, 4)


def test_an_aura_that_reads_stats_follows_them_beside_one_that_does_not():
    mirror = "mirror 0/1 always: buff +(attack of all allies named wolf)/+0 self"
    growth = "x play: buff +4/+0 chosen ally"
    match = scenario(hand=[CAPTAIN, growth], mine={2: ["wolf"], 3: [mirror]})
    match.play("captain")
    match.play("x", pick="wolf")
    assert match.stats("mirror") == (7, 3)


def test_on_a_large_board_each_creature_has_only_its_own_modifiers():
    crowd = {lane: ["rat"] * 8 for lane in range(3, 9)}
    rage = "x play: until this turn ends (buff +4/+0 all allies named wolf)"
    match = scenario(hand=[CAPTAIN, rage], mine={2: ["wolf"], **crowd}, lanes=8, lane_capacity=8)
    match.play("x")
    match.play("captain")
    assert match.stats("wolf") == (7, 4)
    assert {(each.attack, each.health) for each in match.board if each.card == "rat"} == {(2, 3)}
