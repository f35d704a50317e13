import pytest

from cardsim.kernel.model.settings import Rules
from cardsim.replay.content.review import most_mana, remarks, unplayable
from support.scenario import game_of
from support.sheets import opened


@pytest.mark.parametrize(
    ("rules", "mana"),
    [
        (Rules(), 10),
        (Rules(second_extra_mana_turns=9), 10),
        (Rules(second_extra_mana_turns=10), 11),
        (Rules(turn_limit=1), 1),
        (Rules(turn_limit=2), 2),
        (Rules(turn_limit=7), 4),
    ],
)
def test_the_most_mana_counts_seat_2s_extra_and_the_turn_limit(rules, mana):
    assert most_mana(rules) == mana


def test_cards_that_can_never_be_played(tmp_path):
    sheet = (
        "name,type,cost,attack,health,copies,abilities\n"
        "Hen,,10,1,1,1,play: summon egg\n"
        "Egg,token,,0,1,,death: summon chick; play: summon ghost\n"
        "Chick,token,,1,1\n"
        "Ghost,token,,1,1\n"
        "Titan,,11,9,9,1,play: summon rock\n"
        "Rock,token,,0,1\n"
        "Draft,,1,1,1,0\n"
        "Promo,,1,1,1,0\n"
    )
    game = opened(tmp_path, sheet, "[decks.a]\npromo = 1").game
    assert list(unplayable(game)) == ["ghost", "titan", "rock", "draft"]
    assert remarks(game) == [
        "In no listed deck, so dealt only in random decks: Hen, Titan.",
        'A token is only summoned, so its "play" never fires: Egg.',
    ]


def test_the_words_follow_the_settings():
    rules = Rules(lanes=1, second_extra_cards=0, second_extra_mana_turns=0, strikes="active")
    words = " ".join(rules.sentences())
    assert "has 1 lane." in words
    assert "Seat 2" not in words
    assert "only its own creatures strike" in words


def test_text_about_covering_or_a_missing_lane_is_pointed_out(tmp_path):
    sheet = "name,cost,attack,health,abilities\nSeed,1,0,1,covered: move the other to lane 7\n"
    assert remarks(opened(tmp_path, sheet).game) == [
        "Nothing is played on top of a creature, which these wait for: Seed.",
        "These name a lane that the board does not have: Seed.",
    ]


def test_one_lane_has_creatures_next_to_each_other_but_no_adjacent_lane():
    game = game_of(
        "alpha 2/2 always: buff +1/+0 all allies next to (self)",
        "scout 1/1 play: damage 1 all enemies adjacent",
        lanes=1,
    )
    assert remarks(game) == ["The board has one lane, and these look at others: Scout."]


def test_triggers_on_picks_and_activations_are_pointed_out_if_there_are_none():
    cards = ("sage 1/1 picked: draw 1", "clerk 1/1 activated ally: draw 1")
    assert remarks(game_of(*cards)) == [
        'Nothing picks, so "picked" never fires: Sage.',
        'Nothing can be activated, so "activated" never fires: Clerk.',
    ]
    assert remarks(game_of(*cards, "mage 1/1 activate 1: damage 1 chosen enemy")) == []


def test_a_keyword_that_is_given_in_a_hand_can_be_looked_for():
    bless = "bless play: alter all cards in your hand to gain ward"
    assert remarks(game_of(bless, "judge 1/1 play: kill all enemies with ward")) == []
