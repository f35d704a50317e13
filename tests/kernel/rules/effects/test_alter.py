import pytest
from attrs import evolve

from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.limits import MAX_GIFTS
from cardsim.kernel.model.moves import Move
from cardsim.replay.api import match_from
from cardsim.replay.text.abilities import traits
from support.scenario import scenario

OGRE = "ogre 2/2 cost=4"
DRILL = "drill play: alter stats +1/+1 for all cards in your hand"


def test_a_cost_is_changed_for_one_copy_which_is_played_first():
    match = scenario(hand=["sale play: alter cost -3 for chosen card in your hand", OGRE, "ogre"])
    match.play("sale", pick="ogre")
    match.play("ogre")
    assert match.me.mana == 9
    match.play("ogre")
    assert match.me.mana == 5


def test_each_copy_keeps_its_own_changes_and_a_later_one_has_none():
    coach = "coach play: alter stats +2/+0 for chosen card in your hand then draw 1"
    match = scenario(hand=[DRILL, coach, "wolf", "wolf"], deck=["wolf"])
    match.play("drill")
    match.play("coach", pick="wolf")
    assert match.me.altered == (("wolf", 0, 3, 1), ("wolf", 0, 1, 1))
    for lane in (1, 2, 3):
        match.play("wolf", lane)
    assert [(each.attack, each.health) for each in match.board] == [(5, 3), (3, 3), (2, 2)]
    assert match.me.altered == ()


def test_the_buff_comes_before_the_play_and_can_kill():
    imp = "imp 1/1 play: damage (attack of self) enemy hero"
    blight = "blight play: alter stats -5/-1 for all cards in your hand named rat"
    match = scenario(hand=[imp, DRILL])
    match.play("drill")
    match.play("imp")
    assert match.heroes == (20, 18)
    match = scenario(hand=[blight, "rat"])
    match.play("blight")
    match.play("rat")
    assert match.board == []


def test_a_card_that_leaves_the_hand_in_any_other_way_is_as_printed():
    call = "call play: summon random card in your hand onto your side of here"
    match = scenario(hand=[DRILL, call, "wolf"])
    match.play("drill")
    match.play("call")
    assert (match.stats("wolf"), match.me.altered) == ((2, 2), ())


def test_an_altered_card_is_shown_to_both_seats():
    match = scenario(hand=["tutor play: draw 1 then alter cost -1 for them", "rat"], deck=[OGRE])
    match.play("tutor")
    assert match.me.shown == ("ogre",)
    assert traits(match.seating.recording().header.game, match.me) == ["held Ogre -1 cost"]


def test_it_stays_shown_when_another_card_leaves_the_hand_unseen():
    hide = "hide play: put all cards in your hand named rat into your deck"
    sale = "sale play: alter cost -1 for all cards in your hand named ogre"
    match = scenario(hand=[sale, hide, OGRE, "rat"])
    match.play("sale")
    match.play("hide")
    assert match.me.shown == ("ogre",)


BLESS = "bless play: alter chosen card in your hand to gain ward"


def test_a_keyword_goes_to_one_copy_and_an_ability_to_each():
    lore = 'lore play: alter all cards in your hand to learn "enters: damage 1 enemy hero"'
    match = scenario(hand=[BLESS, lore, "wolf", "wolf", "spark play: draw 1"], deck=["wolf"])
    match.play("bless", pick="wolf")
    match.play("lore")
    taught = "enters: damage 1 enemy hero"
    assert match.me.gifts == (("wolf", 1, "ward"), ("wolf", 1, taught), ("wolf", 2, taught))
    assert match.me.shown == ("wolf", "wolf")
    match.play("spark")
    for lane in (1, 2, 3):
        match.play("wolf", lane)
    had = [(each.keywords, each.granted) for each in match.board]
    assert had == [(("ward",), (taught,)), ((), (taught,)), ((), ())]
    assert (match.heroes, match.me.gifts) == ((20, 18), ())


@pytest.mark.parametrize(
    "leaving",
    [
        "summon chosen card in your hand onto your side of here",
        "put all cards in your hand into your deck then draw 1",
    ],
)
def test_a_gift_is_lost_if_the_card_leaves_the_hand_unplayed(leaving):
    match = scenario(hand=[BLESS, f"x play: {leaving}", "wolf"], deck=[])
    match.play("bless", pick="wolf")
    match.play("x", pick="wolf" if "chosen" in leaving else None)
    if not match.board:
        match.play("wolf")
    assert (match["wolf"].keywords, match.me.gifts) == ((), ())


def test_a_gift_stays_shown_when_another_card_leaves_the_hand_unseen():
    hide = "hide play: put all cards in your hand named rat into your deck"
    match = scenario(hand=[BLESS, hide, "wolf", "rat"])
    match.play("bless", pick="wolf")
    match.play("hide")
    assert match.me.shown == ("wolf",)
    assert traits(match.seating.recording().header.game, match.me) == ["held Wolf gains ward"]


def test_a_card_holds_a_bounded_number_of_gifts():
    lore = 'lore play: repeat 50 (alter all cards in your hand to learn "death: draw 1")'
    match = scenario(hand=[lore, "wolf"])
    match.play("lore")
    assert len(match.me.gifts) == MAX_GIFTS


def test_a_written_position_keeps_gifts_and_refuses_one_for_a_missing_copy():
    match = scenario(hand=[BLESS, "wolf"])
    match.play("bless", pick="wolf")
    game = match.seating.recording().header.game
    again = match_from(game, match.now, 0)
    again.step(Move("wolf", 1))
    assert again.snapshot().sides[0].lanes[0][0].keywords == ("ward",)
    wrong = evolve(match.me, gifts=(("wolf", 2, "ward"),))
    with pytest.raises(BadInput, match="a gift's copy is 2"):
        match_from(game, evolve(match.now, sides=(wrong, match.them)), 0)
