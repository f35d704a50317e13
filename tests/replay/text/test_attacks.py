"""Chosen attacks as people type them and read them."""

import attrs
import pytest

from cardsim.kernel.model.errors import IllegalMove
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.words import KEYWORDS
from cardsim.replay import api
from cardsim.replay.text import attacks
from cardsim.replay.text.board import draw_board
from cardsim.replay.text.moves import move_text
from cardsim.replay.text.narration import ACTION, CONSEQUENCE, Narrator
from cardsim.replay.text.typed_moves import read_move, typed_form
from support.attack_game import DUEL, RUNE_GAME
from support.scenario import scenario


def table(**changes):
    """My Wolf #2 and Bear #1 face Rat #4 and Wall #3."""
    position = {"mine": {1: ["wolf", "bear"]}, "theirs": {1: ["rat", "wall"]}, "strikes": "chosen"}
    return scenario(**position | changes)


def read(match, text, game=None):
    costs = [0] * match.me.hand_size
    return read_move(text, game or match.seating.game, match.now, match.moves(), costs)


def told(match):
    lines = Narrator(match.seating.game).tell(match.seating.recording().rows)
    return [(line.depth, line.text) for line in lines if line.event >= match.skipped]


def drawn(match):
    ready = attacks.ready_creatures(match.seating.referee.state)
    return "\n".join(draw_board(match.seating.game, match.now, ready=ready))


@pytest.mark.parametrize(
    "text",
    [
        *("a 2 4", "A #2 #4", "#2 #4", "attack wolf rat", "attack rat with wolf"),
        *("attack with #2 on #4", "Wolf #2 attacks Rat #4", "wolf attacks the rat"),
    ],
)
def test_an_attack_can_be_typed_in_many_ways(text):
    assert read(table(hand=["wolf"]), text) == Move(creature=2, target=4)


def test_a_sole_attacker_or_target_may_be_left_out():
    assert read(table(mine={1: ["wolf"]}), "a hero") == Move(creature=1, target=0)
    assert read(table(theirs={}), "a bear") == Move(creature=1, target=0)


@pytest.mark.parametrize(
    ("changes", "text", "complaint"),
    [
        ({}, "a", "You can attack with #2 or #1. For example: a #2 #4"),
        ({}, "a 2", "Wolf #2 can attack #4, #3 or hero. For example: a #2 hero"),
        ({}, "a 2 4 3", "Wolf #2 can attack"),
        ({"mine": {1: ["wolf"]}, "theirs": {}}, "a 7 hero", "Wolf #1 can attack hero"),
        ({"theirs": {1: ["ox 1/4 guard"]}}, "a 2 hero", "#3, as guards must be attacked first"),
        ({"mine": {1: ["wall", "bear"]}}, "a wall hero", "Wall #2 has 0 attack."),
        ({"mine": {1: ["ice 1/1 frozen"]}}, "#1", "Ice #1 is frozen."),
        ({"mine": {}}, "attack", "None of your creatures can attack now."),
    ],
)
def test_an_attack_that_cannot_be_made_is_explained(changes, text, complaint):
    with pytest.raises(IllegalMove, match=complaint):
        read(table(**changes), text)


def test_a_creature_that_has_attacked_or_just_entered_says_so():
    match = table(hand=["dragon"], summoning_sickness=True)
    match.attack("wolf")
    match.play("dragon")
    with pytest.raises(IllegalMove, match="Wolf #2 has already attacked"):
        read(match, "a wolf hero")
    with pytest.raises(IllegalMove, match="Dragon #5 has just entered"):
        read(match, "a dragon hero")


@pytest.mark.parametrize("name", ["Attack Dog", "A Dog", "Dog Attacks"])
def test_a_card_whose_name_speaks_of_attacking_is_still_played_by_name(name):
    match = table(hand=["rat"])
    game = match.seating.game
    cards = [attrs.evolve(one, name=name) if one.id == "rat" else one for one in game.cards]
    assert read(match, f"{name} 2", attrs.evolve(game, cards=cards)) == Move("rat", 2)


@pytest.mark.parametrize("game", [DUEL, RUNE_GAME])
def test_each_move_of_a_match_can_be_typed_as_hinted_and_as_told(game):
    match, kinds = api.new_match(game, seed=1), set()
    while not match.is_over:
        position, legal = match.snapshot(), match.legal_moves()
        costs = [match.cost(card) for card in position.sides[match.active - 1].hand]
        for move in legal[:-1]:
            kinds.add((move.kind, move.lane is None))
            for text in (typed_form(move, game, position), move_text(game, position, move)):
                assert read_move(text, game, position, legal, costs) == move
        match.step(legal[0])
    assert kinds == {("attack", True), ("play", True), ("play", False)}


def test_an_attack_is_an_action_and_the_defender_hits_back():
    match = table()
    match.attack("wolf", "rat")
    assert told(match) == [
        (ACTION, "Wolf #2 attacks Rat #4."),
        (CONSEQUENCE, "Wolf #2 strikes Rat #4 for 2 (-1 left)."),
        (CONSEQUENCE, "Rat #4 hits back at Wolf #2 for 1 (1 left)."),
        (CONSEQUENCE, "Rat #4 dies."),
    ]


def test_a_broken_rune_follows_from_the_attack_and_shows_on_the_board():
    match = table(mine={1: ["dragon"]}, rune_health=5)
    match.attack("dragon")
    assert told(match)[2:] == [
        (CONSEQUENCE, "Seat 2's rune at 15 breaks."),
        (CONSEQUENCE, "Seat 2 will draw 1 more next turn."),
    ]
    assert "hero: rune at 10 health, draws 1 more next turn" in drawn(match)


def test_the_board_marks_those_that_can_still_attack():
    match = table()
    match.attack("wolf")
    assert (drawn(match).count("▸"), "▸Bear #1" in drawn(match)) == (1, True)
    assert "▸" not in drawn(table(strikes="both"))


def test_one_that_a_rule_leaves_no_target_is_not_marked():
    moat = "moat type=permanent rule: forbid all enemies with attack < 3 to attack own hero"
    match = table(theirs={0: [moat]})
    assert (drawn(match).count("▸"), "▸Bear #1" in drawn(match)) == (1, True)
    with pytest.raises(IllegalMove, match="Wolf #2 has nothing that it may attack now"):
        read(match, "a wolf hero")


def test_fewer_strikes_are_not_taken_for_an_attack_that_was_made():
    game = table(summoning_sickness=True).seating.game
    wolf = api.Creature.of(game.card("wolf"), just_entered=True, amounts=(("extra_strikes", -1),))
    assert attacks.why_not_ready(game, wolf).startswith("has just entered")


def test_the_reminders_for_chosen_attacks_are_of_real_keywords():
    assert set(attacks._REMINDERS) <= set(KEYWORDS)
