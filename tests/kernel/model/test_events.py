"""The event classes, their compiled kinds and the widths of their rows are one schema."""

import pickle
import random
import subprocess
import sys

import attrs
import pytest

from cardsim.kernel.model.events import (
    EVENT_TYPES,
    CardBurned,
    CardDrawn,
    CardMoved,
    CardMovedUnseen,
    Cause,
    DeckShuffled,
    Event,
    MoveChosen,
    Note,
    TurnPassed,
    as_seen,
    fields_of,
)
from cardsim.kernel.model.players import PERSON
from cardsim.replay import api
from support.basic_game import BASIC
from support.generated import random_game
from support.scenario import bot, dealt


def test_no_class_is_left_out():
    def kinds_of(base):
        return [each for kind in base.__subclasses__() for each in (kind, *kinds_of(kind))]

    assert {each.__name__ for each in kinds_of(Event)} == {
        each.__name__ for each in (*EVENT_TYPES, Note)
    }


class Scoring:
    def choose(self, view, moves, rng):
        return moves[0], dict.fromkeys(moves, 1)


def live_matches():
    yield api.run(BASIC, Scoring, "random", seed=1)
    for seed in range(200):
        match = dealt(
            random_game(random.Random(seed)), seed, second=PERSON, first=bot("classic", learns=True)
        )
        if not match.now.reason:
            match.seating.hand_over(2, bot("planner", learns=True, width=4, replies=2))
        while not match.now.reason:
            match.decide()
        yield match.seating.recording()


def test_live_play_writes_every_kind_in_the_shape_of_its_class():
    seen = set()
    for recording in live_matches():
        for row, event in zip(recording.rows, recording.events(), strict=True):
            fields = attrs.astuple(event, recurse=False)
            listed = sum(len(field) for field in fields if isinstance(field, tuple))
            assert (type(event), len(row)) == (EVENT_TYPES[row[0]], 1 + len(fields) + listed)
            seen.add(type(event))
    assert seen == set(EVENT_TYPES)


def test_no_class_is_built_until_it_is_named():
    program = (
        "import attrs; from cardsim.kernel.model import events as e\n"
        "assert 'TurnPassed' in dir(e) and not vars(e).keys() & e.FIELDS.keys()\n"
        "assert attrs.has(e.TurnPassed) and vars(e).keys() & e.FIELDS.keys() == {'TurnPassed'}\n"
        "assert not hasattr(e, 'TurnSkipped')"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("kind", EVENT_TYPES)
def test_a_built_class_has_the_fields_that_were_declared(kind):
    declared = [(field.name, field.default) for field in fields_of(kind)]
    assert [(field.name, field.default) for field in attrs.fields(kind)] == declared
    event = kind(*range(len(declared)))
    assert pickle.loads(pickle.dumps(event)) == event
    assert not hasattr(event, "__dict__")


def test_a_built_class_keeps_its_parent():
    assert issubclass(CardMovedUnseen, CardMoved)


def test_events_are_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        TurnPassed(1).seat = 2


def test_a_seat_sees_its_own_draws_and_thoughts_and_nobody_a_deck_or_a_burned_card():
    turn = Cause("turn", None, None)
    events = [
        DeckShuffled(1, ("wolf",)),
        CardBurned(1, "wolf", turn),
        CardDrawn(1, "wolf", turn),
        MoveChosen(1, ("holding_wolf",), 0.5),
        TurnPassed(1),
    ]
    unseen = [DeckShuffled(1, None), CardBurned(1, None, turn)]
    theirs = [CardDrawn(1, None, turn), MoveChosen(1, None, None), TurnPassed(1)]
    assert [as_seen(event, None) for event in events] == events
    assert [as_seen(event, 1) for event in events] == unseen + events[2:]
    assert [as_seen(event, 2) for event in events] == unseen + theirs
