"""The tables by which a match file describes its rows, and reading rows by another's tables.

Kinds, fields and words are matched by name, so a release may add or reorder any of them.
"""

from collections.abc import Iterator
from typing import Any

import attrs

from cardsim.kernel.model.errors import TooNew
from cardsim.kernel.model.events import FIELDS, LISTS, Field
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.model.words import TABLES
from cardsim.kernel.state.packing import (
    NO_ABILITY,
    NO_CARD,
    NO_PICK,
    cause_card,
    cause_creature,
    cause_kind,
    pack_cause,
)

TYPES = [[name, *(field.name for field in fields)] for name, fields in FIELDS.items()]
WORDS = {name: list(words) for name, words in TABLES.items()}
NOTHING = {"pick": NO_PICK, "card or none": NO_CARD, "ability": NO_ABILITY}


def unknown_here(what: str, name: object) -> TooNew:
    """The error for a name that only a later release knows. The caller adds the file's name."""
    return TooNew(f"it has the {what} {quoted(name)}, which this cardsim does not know")


def translated(
    rows: list[list[int]], types: list[list[str]], words: dict[str, list[str]]
) -> list[list[int]]:
    """Rows that were written by these tables, as this release numbers them."""
    if types == TYPES[: len(types)] and all(
        theirs == WORDS.get(name, [])[: len(theirs)] for name, theirs in words.items()
    ):
        return rows
    translator = _Translator(types, words)
    return [translator.row(iter(row)) for row in rows]


class _Translator:
    """A malformed row raises whatever it trips on."""

    def __init__(self, types: list[list[str]], words: dict[str, list[str]]) -> None:
        self.types = dict(enumerate(types))
        self.words = {name: dict(enumerate(table)) for name, table in words.items()}
        self.kinds = {name: kind for kind, name in enumerate(FIELDS)}

    def row(self, values: Iterator[int]) -> list[int]:
        name, *stored = self.types[next(values)]
        if name not in FIELDS:
            raise unknown_here("event", name)
        fields = {field.name: field for field in FIELDS[name]}
        read = {}
        for key in stored:
            if key not in fields:
                raise unknown_here("field", f"{name}.{key}")
            read[key] = self._field(fields[key].form, values)
        if next(values, None) is not None:
            raise ValueError(f"a {name} has too many fields")
        parts = (read.get(key) or _default(name, field) for key, field in fields.items())
        return [self.kinds[name], *(value for part in parts for value in part)]

    def _field(self, form: str, values: Iterator[int]) -> list[int]:
        value = next(values)
        if form in LISTS:
            return [value, *[next(values) for _ in range(value)]]
        if form in TABLES:
            return [self._word(form, value)]
        if form == "packed cause":
            kind = self._word("cause", cause_kind(value))
            return [pack_cause(kind, cause_card(value), cause_creature(value))]
        return [value]

    def _word(self, table: str, place: int) -> int:
        word = self.words[table][place]
        if word not in TABLES[table]:
            raise unknown_here(table, word)
        return TABLES[table].index(word)


def _default(event: str, field: Field) -> list[Any]:
    """For a field that is newer than the file."""
    if field.default is attrs.NOTHING:
        raise ValueError(f"its {event} has no {field.name}")
    if field.form in TABLES:
        return [TABLES[field.form].index(field.default)]
    return [NOTHING.get(field.form, 0) if field.default is None else field.default]
