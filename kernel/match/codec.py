"""Turning rows into event objects, by the annotations of the event classes."""

from typing import Any, Final, final

import attrs

from cardsim.kernel.events import EVENT_TYPES, Cause, Event
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.packing import cause_card, cause_creature, cause_kind
from cardsim.kernel.game.vocabulary import (
    CAUSES,
    KEYWORDS,
    NO_CARD,
    NO_PICK,
    REASONS,
    REWARDS,
    TRIGGERS,
)

FORMS: Final = ("number", "card", "cause", "cards", "tags", "millionths", "pick", "none for 0")
NUMBER: Final = 0
CARD: Final = 1
CAUSE: Final = 2
CARDS: Final = 3
TAGS: Final = 4
MILLIONTHS: Final = 5
PICK: Final = 6
NONE_FOR_ZERO: Final = 7
WORDS: Final[dict[str, tuple[str, ...]]] = {
    "keyword": KEYWORDS,
    "trigger": TRIGGERS,
    "reason": REASONS,
    "reward": REWARDS,
}
WORD_LISTS: Final = list(WORDS.values())


def _forms(event_type: Any) -> list[int]:
    names = [*FORMS, *WORDS]
    return [
        names.index(getattr(field.type, "__metadata__", FORMS)[0])
        for field in attrs.fields(event_type)
    ]


FIELD_FORMS: Final = [_forms(event_type) for event_type in EVENT_TYPES]


@final
class Codec:
    """Reads the rows of one match. An index that names nothing raises IndexError."""

    def __init__(self, catalog: Catalog, tags: list[str]) -> None:
        self.catalog = catalog
        self.tags = tags
        self.causes: dict[int, Cause] = {}

    def events(self, rows: list[list[int]]) -> list[Event]:
        return [self.event(row) for row in rows]

    def event(self, row: list[int]) -> Event:
        fields: list[object] = []
        at = 1
        for form in FIELD_FORMS[row[0]]:
            value = row[at]
            at += 1
            if form == NUMBER:
                fields.append(value)
            elif form == CARDS:
                fields.append(tuple([self._card(card) for card in row[at : at + value]]))
                at += value
            elif form == TAGS:
                fields.append(tuple([self.tags[slot] for slot in row[at : at + value]]))
                at += value
            else:
                fields.append(self._field(form, value))
        return EVENT_TYPES[row[0]](*fields)

    def _field(self, form: int, value: int) -> object:
        if form == CARD:
            return self._card(value)
        if form == CAUSE:
            return self.causes.get(value) or self._cause(value)
        if form == MILLIONTHS:
            return value / 1_000_000
        if form == PICK:
            return None if value == NO_PICK else value
        if form == NONE_FOR_ZERO:
            return value or None
        return WORD_LISTS[form - len(FORMS)][value]

    def _card(self, index: int) -> str:
        return self.catalog.cards[index].id

    def _cause(self, packed: int) -> Cause:
        card = cause_card(packed)
        creature: int = cause_creature(packed)
        cause = Cause(
            CAUSES[cause_kind(packed)],
            None if card == NO_CARD else self._card(card),
            creature or None,
        )
        self.causes[packed] = cause
        return cause


def as_json(event: Event) -> dict[str, Any]:
    """An event as plain data: `type`, then its fields."""
    fields: Any = event
    return {"type": type(event).__name__, **attrs.asdict(fields)}
