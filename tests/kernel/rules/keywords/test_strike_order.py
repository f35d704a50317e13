import pytest

from support.scenario import scenario


@pytest.mark.parametrize("keyword", ["first_strike", "double_strike"])
def test_what_an_early_strike_kills_never_strikes_back(keyword):
    match = scenario(mine={1: [f"duelist 2/1 {keyword}"]}, theirs={1: ["wolf"]})
    match.end_turn()
    assert (match.mine(), match.theirs()) == (["duelist"], [])


@pytest.mark.parametrize(
    ("keywords", "strikes"),
    [("first_strike", 1), ("double_strike", 2), ("windfury", 2), ("double_strike; windfury", 3)],
)
def test_how_often_a_creature_strikes(keywords, strikes):
    match = scenario(mine={1: [f"duelist 1/1 {keywords}"]})
    match.end_turn()
    assert match.heroes == (20, 20 - strikes)


def test_windfury_needs_to_survive_the_usual_round():
    match = scenario(mine={1: ["gale 2/1 windfury"]}, theirs={1: ["rat"]})
    match.end_turn()
    assert (match.board, match.heroes) == ([], (20, 20))


def test_abilities_run_between_rounds():
    match = scenario(
        mine={1: ["duelist 1/1 first_strike"]}, theirs={1: ["egg 0/1 death: summon bear"]}
    )
    match.end_turn()
    assert (match.mine(), match.theirs()) == ([], ["bear"])


def test_ranged_is_struck_only_in_the_other_seats_turn():
    match = scenario(mine={1: ["archer 1/5 ranged"]}, theirs={1: ["bear"]})
    match.end_turn()
    assert match.stats("archer") == (1, 5)
    match.end_turn()
    assert match.stats("archer") == (1, 2)


def test_extra_strikes_stack_with_each_other_and_with_windfury():
    fury = "fury play: add +1 extra_strikes all allies then add +1 extra_strikes all allies in lane"
    match = scenario(hand=[fury], mine={1: ["hawk 1/1 windfury"], 2: ["bear"]})
    match.play("fury")
    match.end_turn()
    assert match.heroes == (20, 20 - 4 * 1 - 2 * 3)


def test_an_extra_strike_finds_a_new_victim_and_is_not_answered():
    ogre = "ogre 2/9 play: add +1 extra_strikes self"
    match = scenario(hand=[ogre], theirs={1: ["wolf", "bear"]})
    match.play("ogre")
    match.end_turn()
    assert (match.stats("bear"), match.stats("ogre")) == ((3, 1), (2, 4))
