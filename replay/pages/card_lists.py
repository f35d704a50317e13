"""A table of cards that a reader can search, sort and filter. `study_parts.html` draws it."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from cardsim.kernel.model.cards import Card, Game
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.groups import GROUPINGS
from cardsim.replay.lab.studies.metrics import card_names
from cardsim.replay.lab.studies.tables import Table
from cardsim.replay.text.abilities import card_text


class Face(NamedTuple):
    """A card as a report shows it: `kind` is its cost, body and labels."""

    id: str
    name: str
    kind: str
    text: str


class CardRow(NamedTuple):
    """`picks` has, for each filter, the places of the card's labels among its choices."""

    face: Face
    cells: Sequence[str]
    flag: str
    bar: Estimate | None
    picks: list[list[int]]


class CardList(NamedTuple):
    """`filters` has the choices of each. The bars follow the first column, and span ±`reach`."""

    header: Sequence[str]
    align: str
    rows: list[CardRow]
    filters: dict[str, list[str]]
    reach: float


def faces(game: Game) -> dict[str, Face]:
    """By id."""
    names = card_names(game)
    return {
        card.id: Face(card.id, names[card.id], _kind(card), card_text(game, card))
        for card in game.cards
    }


def _kind(card: Card) -> str:
    body = f"{card.attack}/{card.health}" if card.type in ("creature", "token") else card.type
    return " · ".join(
        filter(None, (f"{card.cost}-mana {body}", card.faction, *card.tribes, card.rarity))
    )


def card_list(
    game: Game,
    cards: Sequence[str],
    table: Table,
    bars: Sequence[Estimate] = (),
    flags: Sequence[str] = (),
) -> CardList:
    """`table` has the figures of the `cards`, by id, in that order, and no column for their names.

    A card's `flags` are words, and classes of `study.css`. A filter is offered if it would tell
    some cards apart.
    """
    flags = flags or [""] * len(cards)
    labels: list[Mapping[str, Set[str | int]]] = [
        {by: set(labels_of(game.card(card))) - {""} for by, labels_of in GROUPINGS.items()}
        | {"verdict": {*flag.split()}}
        for card, flag in zip(cards, flags, strict=True)
    ]
    choices = {
        by: {label: at for at, label in enumerate(sorted({x for own in labels for x in own[by]}))}
        for by in (*GROUPINGS, "verdict")
        if any(own[by] != labels[0][by] for own in labels)
    }
    shown = faces(game)
    rows = [
        CardRow(
            shown[card],
            table.rows[at],
            flags[at],
            bars[at] if bars else None,
            [sorted(places[label] for label in labels[at][by]) for by, places in choices.items()],
        )
        for at, card in enumerate(cards)
    ]
    filters = {by: [*map(str, places)] for by, places in choices.items()}
    reach = max([1e-3, *(abs(end) for bar in bars for end in bar[:3])]) if bars else 0
    return CardList(table.header, table.align, rows, filters, reach)
