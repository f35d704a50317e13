"""The event classes, their compiled kinds and the widths of their rows are one schema."""

import random
import re

import attrs
import pytest

from cardsim.kernel.events import EVENT_TYPES, Event, TurnPassed
from cardsim.kernel.players import PERSON
from support.generated import random_game
from support.insides import kinds
from support.scenario import bot, dealt


def constant(event_type):
    return re.sub("(?<=.)(?=[A-Z])", "_", event_type.__name__).upper()


def test_each_class_has_the_kind_of_its_name_and_a_word_for_each_field():
    for kind, event_type in enumerate(EVENT_TYPES):
        assert getattr(kinds, constant(event_type)) == kind
        assert kinds.WIDTHS[kind] == 1 + len(attrs.fields(event_type))
    assert len(kinds.WIDTHS) == kinds.KIND_COUNT == len(EVENT_TYPES)


def test_no_class_is_left_out():
    assert {each.__name__ for each in Event.__subclasses__()} == {
        each.__name__ for each in EVENT_TYPES
    }


def test_live_play_writes_every_kind_in_the_shape_of_its_class():
    seen = set()
    for seed in range(200):
        match = dealt(
            random_game(random.Random(seed)), seed, second=PERSON, first=bot("classic", learns=True)
        )
        if not match.now.reason:
            match.seating.hand_over(2, bot("planner", learns=True))
        while not match.now.reason:
            match.decide()
        recording = match.seating.recording()
        for row, event in zip(recording.rows, recording.events(), strict=True):
            fields = attrs.astuple(event, recurse=False)
            listed = sum(len(field) for field in fields if isinstance(field, tuple))
            assert (type(event), len(row)) == (EVENT_TYPES[row[0]], 1 + len(fields) + listed)
            seen.add(type(event))
    assert seen == set(EVENT_TYPES)


def test_events_are_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        TurnPassed(1).seat = 2
