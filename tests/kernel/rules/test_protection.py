import pytest

from support.scenario import scenario

SPELLS = "their cards of type spell"


def monk(harm, sources=SPELLS, protected="self"):
    return f"monk 1/5 rule: protect {protected} from {harm} of {sources}"


@pytest.mark.parametrize(
    ("harm", "is_offered", "stats"),
    [("picks", False, (0, 3)), ("damage effects", True, (0, 5)), ("effects", False, (1, 5))],
)
def test_each_protection_stops_only_its_own_harm(harm, is_offered, stats):
    storm = "storm play: damage 2 all enemies then buff -1/+0 all enemies"
    match = scenario(
        hand=[storm, "dart play: damage 1 chosen enemy"], theirs={1: [monk(harm), "bear"]}
    )
    picks = {move.target for move in match.moves() if move.card == "dart"}
    assert match["bear"].number in picks
    assert (match["monk"].number in picks) == is_offered
    match.play("storm")
    assert (match.stats("monk"), match.stats("bear")) == (stats, (2, 1))


@pytest.mark.parametrize(
    "effect",
    [
        "kill opposite",
        "silence opposite",
        "steal opposite",
        "put opposite into its hand",
        "move opposite to lane 2",
        "transform opposite into a new rat",
        "until this turn ends (buff -1/-1 opposite)",
        "for each of all enemies (damage 9 it)",
        "let neighbour strike opposite",
    ],
)
def test_no_effect_reaches_what_is_protected_from_effects(effect):
    match = scenario(hand=[f"x play: {effect}"], mine={1: ["bear"]}, theirs={1: [monk("effects")]})
    before = match["monk"]
    match.play("x")
    assert match.theirs() == ["monk"]
    assert match["monk"] == before


def test_what_is_protected_is_still_counted_and_read():
    toll = "toll play: damage ((health of opposite) plus (count enemies)) enemy hero"
    match = scenario(hand=[toll], theirs={1: [monk("effects")]})
    match.play("toll")
    assert match.heroes == (20, 14)


def test_protection_from_the_other_seats_spells_stops_no_creature_and_no_spell_of_its_own():
    match = scenario(
        hand=["imp 1/1 play: damage 1 chosen enemy"],
        their_hand=["gift play: buff +2/+0 chosen ally"],
        theirs={1: [monk("effects")]},
    )
    match.play("imp", 2, "monk")
    match.end_turn()
    match.play("gift", 1, "monk")
    assert match.stats("monk") == (3, 4)


def test_strikes_and_auras_reach_what_is_protected():
    hag = "hag 2/9 always: buff -1/+0 all enemies"
    match = scenario(hand=[hag], theirs={1: [monk("effects", "their cards")]})
    match.play("hag")
    match.end_turn()
    assert match.stats("monk") == (0, 3)


def test_a_hero_can_be_protected_and_can_be_what_is_protected_from():
    match = scenario(
        theirs={1: [monk("damage effects", "their heroes", "own hero")]},
        hero_abilities="activate 0: damage 2 all enemies and hero",
    )
    match.activate()
    assert (match.heroes, match.stats("monk")) == ((20, 20), (1, 3))


def test_protection_ends_as_soon_as_its_card_is_silenced():
    hush = "hush play: silence all enemies then damage 1 all enemies"
    match = scenario(hand=[hush], theirs={1: [monk("effects", protected="all allies"), "bear"]})
    match.play("hush")
    assert match.stats("bear") == (3, 2)


def test_a_spell_that_needs_a_target_cannot_be_played_at_the_protected_alone():
    dart = "dart play: damage 1 chosen enemy"
    match = scenario(hand=[dart], theirs={1: [monk("picks")]}, needs_target="spells")
    assert [move.kind for move in match.moves()] == ["pass"]


@pytest.mark.parametrize(("sources", "is_offered"), [("their cards", False), ("enemies", True)])
def test_a_creature_picks_while_it_is_still_a_card(sources, is_offered):
    imp = "imp 1/1 play: damage 1 chosen enemy"
    match = scenario(hand=[imp], theirs={1: [monk("effects", sources)]})
    match.play("imp", 1, "monk" if is_offered else None)
    assert match.stats("monk") == (1, 5)
