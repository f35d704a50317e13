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
