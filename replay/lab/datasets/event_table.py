"""The events of many matches as one wide table, whose columns follow from the event schema."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from cardsim.kernel.model.events import FIELDS, LISTS, Cause
from cardsim.kernel.model.words import TABLES
from cardsim.kernel.state.codec import FORMS, Codec, ListForm

Words = NDArray[np.int64]

_TYPES = {
    **dict.fromkeys(("number", "pick", "none for 0"), pa.int32()),
    **dict.fromkeys(("card", "card or none", "ability", *TABLES), pa.string()),
    **dict.fromkeys(LISTS, pa.list_(pa.string())),
    "millionths": pa.float64(),
}
_CAUSE = {"cause": pa.string(), "cause_card": pa.string(), "cause_creature": pa.int32()}
_NOWHERE = -1


class _Source(NamedTuple):
    """The fields of one name and form. By kind of event: where it is, past its list if any."""

    name: str
    form: str
    offsets: Words
    list_offsets: Words

    @property
    def columns(self) -> dict[str, Any]:
        if self.form == "packed cause":
            return _CAUSE
        # A column has one type, and the `amount` of any other event is a whole number.
        is_reward = (self.name, self.form) == ("amount", "millionths")
        return {"reward" if is_reward else self.name: _TYPES[self.form]}


def _sources() -> list[_Source]:
    found: dict[tuple[str, str], Words] = defaultdict(lambda: np.full((2, len(FIELDS)), _NOWHERE))
    for kind, fields in enumerate(FIELDS.values()):
        behind = _NOWHERE
        for offset, field in enumerate(fields, 1):
            found[field.name, field.form][:, kind] = offset, behind
            behind = offset if field.form in LISTS else behind
    return [_Source(name, form, *places) for (name, form), places in found.items()]


_SOURCES = _sources()
_NAMES = pa.array(list(FIELDS))


def event_columns(words: Words, rows: Words, codec: Codec) -> dict[str, Any]:
    """`type`, then a column for each field of any event, null in the events that lack it."""
    kinds = words[rows]
    present = np.bincount(kinds, minlength=len(FIELDS)) > 0
    columns = {"type": _NAMES.take(kinds)}
    for source in _SOURCES:
        has = source.offsets != _NOWHERE
        if (has & present).any():
            for name, column in _columns(source, has[kinds], kinds, words, rows, codec):
                known = columns.get(name)
                columns[name] = column if known is None else pc.coalesce(known, column)
    types = {name: held for source in _SOURCES for name, held in source.columns.items()}
    return {"type": columns["type"]} | {
        name: columns[name] if name in columns else pa.nulls(len(rows), held)
        for name, held in types.items()
    }


def _columns(
    source: _Source, has: NDArray[np.bool_], kinds: Words, words: Words, rows: Words, codec: Codec
) -> Iterator[tuple[str, Any]]:
    places = np.flatnonzero(has)
    starts, lists = rows[places], source.list_offsets[kinds[places]]
    at = starts + source.offsets[kinds[places]] + (lists != _NOWHERE) * words[starts + lists]
    form = FORMS[source.form]
    if isinstance(form, ListForm):
        lengths = words[at]
        ends = np.cumsum(lengths)
        items = words[np.repeat(at + 1 - ends + lengths, lengths) + np.arange(lengths.sum())]
        values, codes = distinct(items)
        texts = pa.array([form.item.read(value, codec) for value in values], pa.string())
        tables = [pa.ListArray.from_arrays(np.append(0, ends), texts.take(codes))]
        codes = np.arange(len(places))
    else:
        values, codes = distinct(words[at])
        read = [form.read(value, codec) for value in values]
        parts = [read]
        if source.form == "packed cause":
            parts = [[getattr(cause, name) for cause in read] for name in attrs.fields_dict(Cause)]
        tables = list(map(pa.array, parts, source.columns.values()))
    spread = np.zeros(len(rows), np.int32)
    spread[places] = codes
    indices = pa.array(spread, mask=~has)
    return zip(source.columns, (table.take(indices) for table in tables), strict=True)


def distinct(numbers: Words) -> tuple[list[int], Any]:
    """Each value once, so that each is read once, and where each number is among them."""
    encoded = pa.array(numbers).dictionary_encode()
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy()
