"""The campaign's checks can fail: each notices a log that breaks its invariant."""

import pytest

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model import events
from cardsim.kernel.model.errors import CheckFailed
from cardsim.kernel.model.words import QUALITIES, ZONES
from support import insides
from support.sample_game import SAMPLE_GAME
from support.scenario import bot, row, scenario

ROWS = Seating(SAMPLE_GAME, bot("random"), bot("random")).play(1).rows
DEALT = ROWS[:2]
SQUIRE = 0
CAUSE = 7
WARD = QUALITIES.index("ward")


def draws(count):
    return [row(events.CardDrawn, 1, card, CAUSE) for card in DEALT[0][::-1][:count]]


def enter(*numbers):
    return [row(events.CreatureEntered, number, 1, SQUIRE, 1, CAUSE) for number in numbers]


def move(zone, to_zone, card=SQUIRE, place=0):
    zone, to_zone = ZONES.index(zone), ZONES.index(to_zone)
    return row(events.CardMoved, 1, card, zone, place, 1, to_zone, 0, CAUSE)


def modifier(event_type, amount, until):
    return row(event_type, 1, 1, QUALITIES.index("attack"), -1, amount, until, CAUSE)


def test_a_real_match_breaks_none():
    assert insides.inspect(SAMPLE_GAME, ROWS) == len(ROWS)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([], "the match has no end"),
        ([row(events.TurnStarted, 1, -1, 1)], "mana is out of bounds"),
        ([*draws(1), row(events.CardPlayed, 1, DEALT[0][-1], 1, -1)], "mana is out of bounds"),
        (draws(5), "a hand is out of bounds"),
        ([row(events.CardDrawn, 1, DEALT[0][-1] + 1, CAUSE)], "not the top one"),
        (DEALT[:1], "a card has appeared or vanished"),
        (enter(1, 2, 3), "a lane is out of bounds"),
        (enter(1, 1), "a lane holds more than its count"),
        ([*enter(1), row(events.CreatureHealed, 1, 1, CAUSE)], "stats are out of bounds"),
        ([*enter(1), row(events.CreatureDied, 1, 1, SQUIRE, 1, CAUSE)], "dies of nothing"),
        (
            [*enter(1), row(events.CreatureKilled, 1, CAUSE), row(events.MoveChosen, 1, 0, 0)],
            "a dying creature has stayed",
        ),
        ([row(events.HeroDamaged, 2, 14, CAUSE), row(events.MoveChosen, 1, 0, 0)], "fallen hero"),
        ([move("hand", "deck")], "taken from where it is not"),
        ([move("died", "hand")], "taken from where it is not"),
        ([move("board", "hand")], "taken from where it is not"),
        ([move("deck", "hand", DEALT[0][-1], place=99)], "taken from where it is not"),
        ([move("nowhere", "board"), row(events.TurnPassed, 1)], "does not enter it"),
        ([move("nowhere", "deck")], "outgrown its room"),
        ([*enter(1), *[row(events.CreatureLeft, 1, CAUSE)] * 2], "leaves twice"),
        ([row(events.CreatureEntered, 1, 1, SQUIRE, 0, CAUSE)], "where its type cannot"),
        ([row(events.ManaChanged, 1, -1, CAUSE)], "mana is out of bounds"),
        (
            [*enter(1), modifier(events.ModifierAdded, 1, 0), modifier(events.ModifierEnded, 2, 0)],
            "a modifier is out of bounds",
        ),
        (
            [*enter(1), modifier(events.ModifierAdded, 1, 1), row(events.TurnStarted, 2, 1, 2)],
            "outlived its turn",
        ),
        ([row(events.CardAltered, 1, SQUIRE, 1, -1, 0, 0, CAUSE)], "card is not in hand"),
        (
            [row(events.ModifierAdded, 0, 1, QUALITIES.index("held_cost"), SQUIRE, 1, 0, CAUSE)],
            "an altered card is not in hand",
        ),
        ([row(events.CardGifted, 1, SQUIRE, 1, WARD, -1, CAUSE)], "card is not in hand"),
        (
            [move("nowhere", "hand"), row(events.CardGifted, 1, SQUIRE, 1, 0, -1, CAUSE)],
            "a gift is no keyword or ability",
        ),
        ([*enter(1), row(events.CreatureAimed, 1, 1, 1, CAUSE)], "aimed at itself"),
        ([*enter(1), row(events.CreatureAimed, 1, 1, 2, CAUSE)], "or at nothing"),
        ([*enter(1), row(events.PermanentPlaced, 1, 1)], "is no permanent"),
        ([row(events.MoveChosen, 2, 0, 0)], "out of turn"),
        ([row(events.TurnStarted, 1, 1, 41), row(events.MoveChosen, 1, 0, 0)], "past a limit"),
        ([*ROWS[2:], row(events.TurnPassed, 1)], "play follows the end"),
    ],
)
def test_the_event_that_breaks_one_is_named(rows, complaint):
    with pytest.raises(CheckFailed, match=f"at event {2 + len(rows)}, .*{complaint}"):
        insides.inspect(SAMPLE_GAME, DEALT + rows)


def attack(creature, target):
    return row(events.AttackDeclared, 1, creature, target)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([attack(2, 0)], "not ready"),
        ([attack(1, 2), attack(1, 2)], "not ready"),
        ([attack(1, 0)], "out of reach"),
        ([attack(1, 3)], "out of reach"),
        ([attack(1, 4)], "out of reach"),
        ([row(events.RuneBroken, 2, 15)], "a rune breaks out of turn"),
        ([row(events.HeroDamaged, 2, 5, CAUSE), row(events.MoveChosen, 1, 0, 0)], "has held"),
        ([row(events.DrawsDeferred, 1, 101, CAUSE)], "waiting draws"),
    ],
)
def test_so_is_one_that_breaks_the_rules_of_attacks_and_runes(rows, complaint):
    theirs = {1: ["rat", "ox 1/4 guard"], 2: ["wolf"]}
    match = scenario(mine={1: ["bear"]}, theirs=theirs, strikes="chosen", rune_health=5)
    rows = match.seating.recording().rows + rows
    with pytest.raises(CheckFailed, match=f"at event {len(rows)}, .*{complaint}"):
        insides.inspect(match.seating.game, rows)
