"""Turning rows into event objects, by the forms of their fields."""

from collections.abc import Sequence
from typing import Final, final

from cardsim.kernel.model.events import EVENT_TYPES, FIELDS, Cause, Event
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.words import CAUSES, TABLES
from cardsim.kernel.state.catalog import Catalog
from cardsim.kernel.state.packing import (
    NO_ABILITY,
    NO_CARD,
    NO_PICK,
    cause_card,
    cause_creature,
    cause_kind,
)
from cardsim.kernel.state.schema import KIND


class Form:
    """Reads one integer. One that names nothing raises IndexError. This form is a plain number."""

    def read(self, value: int, codec: "Codec") -> object:
        return value


@final
class WordForm(Form):
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)

    def read(self, value: int, codec: "Codec") -> object:
        return self.words[_place(value)]


@final
class CardForm(Form):
    def read(self, value: int, codec: "Codec") -> object:
        return codec.card(value)


@final
class OptionalCardForm(Form):
    def read(self, value: int, codec: "Codec") -> object:
        return None if value == NO_CARD else codec.card(value)


@final
class AbilityForm(Form):
    def read(self, value: int, codec: "Codec") -> object:
        return None if value == NO_ABILITY else str(codec.catalog.abilities[_place(value)])


@final
class TagForm(Form):
    def read(self, value: int, codec: "Codec") -> object:
        return codec.tags[_place(value)]


@final
class CauseForm(Form):
    def read(self, value: int, codec: "Codec") -> object:
        cause = codec.causes.get(value)
        if cause is None:
            card = cause_card(value)
            cause = codec.causes[value] = Cause(
                CAUSES[_place(cause_kind(value))],
                None if card == NO_CARD else codec.card(card),
                int(cause_creature(value)) or None,
            )
        return cause


@final
class MillionthsForm(Form):
    def read(self, value: int, codec: "Codec") -> object:
        return value / MILLION


@final
class OptionalForm(Form):
    def __init__(self, nothing: int) -> None:
        self.nothing = nothing

    def read(self, value: int, codec: "Codec") -> object:
        return None if value == self.nothing else value


@final
class ListForm(Form):
    def __init__(self, item: Form) -> None:
        self.item = item


FORMS: Final[dict[str, Form]] = {
    "number": Form(),
    "card": CardForm(),
    "card or none": OptionalCardForm(),
    "ability": AbilityForm(),
    "cards": ListForm(CardForm()),
    "tags": ListForm(TagForm()),
    "packed cause": CauseForm(),
    "millionths": MillionthsForm(),
    "pick": OptionalForm(NO_PICK),
    "none for 0": OptionalForm(0),
    **{name: WordForm(words) for name, words in TABLES.items()},
}
FIELD_FORMS: Final = [[FORMS[field.form] for field in fields] for fields in FIELDS.values()]
_TYPES: Final[list[type[Event] | None]] = [None] * len(FIELDS)  # by kind, those that have been met


@final
class Codec:
    """Reads the rows of one match, whose tags are places in `tags`."""

    def __init__(self, catalog: Catalog, tags: list[str]) -> None:
        self.catalog = catalog
        self.tags = tags
        self.causes: dict[int, object] = {}

    def events(self, rows: list[list[int]]) -> list[Event]:
        return [self.event(row) for row in rows]

    def event(self, row: list[int]) -> Event:
        fields: list[object] = []
        at = KIND + 1
        for form in FIELD_FORMS[row[KIND]]:
            value = row[at]
            at += 1
            if isinstance(form, ListForm):
                fields.append(tuple([form.item.read(item, self) for item in row[at : at + value]]))
                at += value
            else:
                fields.append(form.read(value, self))
        made = _TYPES[row[KIND]]
        if made is None:
            made = _TYPES[row[KIND]] = EVENT_TYPES[row[KIND]]
        return made(*fields)

    def card(self, place: int) -> str:
        return self.catalog.cards[_place(place)].id


def _place(value: int) -> int:
    """Python would count a negative place from the end."""
    if value < 0:
        raise IndexError(value)
    return value
