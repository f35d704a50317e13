"""The columns that are not read. Were one to hold abilities, every card would lose them."""

import re
from collections.abc import Iterator, Sequence

from cardsim.kernel.content.abilities import MAX_TEXT, CardText
from cardsim.kernel.content.columns import Column, Layout, header_key
from cardsim.kernel.content.cursor import Cursor
from cardsim.kernel.content.names import CardIndex
from cardsim.kernel.content.problems import Fault
from cardsim.kernel.content.rows import Row
from cardsim.kernel.content.wording import (
    KEYWORD_PHRASES,
    PLACEHOLDERS,
    TRIGGER_PHRASES,
    VERB_PHRASES,
    Wording,
)

SAMPLE = 60  # cells of a column, evenly spread, that are tried as abilities
_CURE = 'Head it "abilities", or say which in a game file: [columns] {} = "abilities" or "ignore".'
_DESCRIPTIONS = ("description", "desc", "carddescription")
# Such a header is doubted even if none of its cells is understood.
_TELLING = re.compile(r".*\b(abilit(y|ies)|keywords?)|special|skills?|passives?|powers|mechanics?")


def ignored_cells(layout: Layout, rows: Sequence[Row]) -> dict[int, list[str]]:
    """The cells of each column that has a header or content but is not read."""
    read = {column.at for column in layout.columns}
    headed = layout.header.cells if layout.header else {}
    columns: dict[int, list[str]] = {at: [] for at in headed if at not in read}
    for row in rows:
        for at in row.cells.keys() - read:
            columns.setdefault(at, []).append(row.cells[at])
    return dict(sorted(columns.items()))


def with_overlooked(
    layout: Layout, rows: Sequence[Row], wording: Wording
) -> tuple[Layout, list[Fault]]:
    """The layout, and a fault for each unread column that seems to hold abilities.

    "Description" may head flavour or rules. It is read if it is all the rules text there is.
    """
    doubted = list(_doubted(layout, rows, wording))
    titles = [header_key(layout.title(at)) for at in doubted]
    if len(doubted) == 1 and titles[0] in _DESCRIPTIONS and not layout.has_effects:
        column = Column(doubted[0], layout.title(doubted[0]), "abilities")
        return layout._replace(columns=tuple(sorted((*layout.columns, column)))), []
    return layout, [
        Fault("it seems to hold abilities", _CURE.format(at + 1), layout.title(at))
        for at in doubted
    ]


def is_card_text(cell: str, wording: Wording) -> bool:
    """Whether all of a cell can be read as abilities."""
    text = CardText(wording, CardIndex())
    text.read(cell, "play")
    return bool(text.keywords or text.abilities) and not text.faults


def _doubted(layout: Layout, rows: Sequence[Row], wording: Wording) -> Iterator[int]:
    width = layout.header.width if layout.header else 0
    for at, cells in ignored_cells(layout, rows).items():
        texts = [cell for cell in cells if cell.lower() not in PLACEHOLDERS]
        if texts and at not in layout.declined and not 0 < width <= at:
            sample = texts[:: len(texts) // SAMPLE + 1]
            if _seems_abilities(layout.title(at), sample, wording, alone=not layout.has_effects):
                yield at


def _seems_abilities(header: str, sample: list[str], wording: Wording, *, alone: bool) -> bool:
    """Less is enough where no other column holds effects; but "Guard" may be just a tribe."""
    understood = [cell for cell in sample if is_card_text(cell, wording)]
    if 2 * len(understood) >= len(sample) or _TELLING.fullmatch(header.lower()):
        return True
    return alone and (
        any(cell.lower() != "guard" for cell in understood)
        or any(_has_trigger(cell, wording) for cell in sample)
        or 2 * sum(_opens_ability(cell, wording) for cell in sample) > len(sample) > 1
    )


def _has_trigger(cell: str, wording: Wording) -> bool:
    cursor = Cursor(wording.tokens(cell[:MAX_TEXT]))
    return bool(cursor.phrase(TRIGGER_PHRASES) and cursor.take(":"))


def _opens_ability(cell: str, wording: Wording) -> bool:
    cursor = Cursor(wording.tokens(cell[:MAX_TEXT]))
    return any(map(cursor.sees, (KEYWORD_PHRASES, TRIGGER_PHRASES, VERB_PHRASES)))
