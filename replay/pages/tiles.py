"""Findings as a page shows them: each under its topic, with its cards and its example."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.examples import Example
from cardsim.replay.lab.studies.findings import Finding
from cardsim.replay.pages.card_lists import Face, faces

MOST_SHOWN = 6  # before the rest are folded away

_TOPICS = {
    "stuck": "Stuck in hand",
    "first_seat": "Seats",
    "matchup": "Decks",
    "best_deck": "Best deck",
    "draws": "Draws",
    "draws_by": "Draws",
    "turns_mean": "Length",
    "unspent_mana": "Mana",
}


class Tile(NamedTuple):
    """`tone` is a class of `study.css`. `claim` is in bold, and `rest` goes on from it."""

    topic: str
    tone: str
    claim: str
    rest: str = ""
    faces: Sequence[Face] = ()
    example: Example | None = None
    listing: Sequence[tuple[int, Face]] = ()  # a deck's cards, after their copies


def deck_listing(game: Game, cards: Mapping[str, int]) -> list[tuple[int, Face]]:
    shown = faces(game)
    return [(copies, shown[card]) for card, copies in cards.items()]


def finding_tiles(
    game: Game, findings: Iterable[Finding], low: str = "Too weak", high: str = "Too strong"
) -> list[Tile]:
    """`low` and `high` are the topics of an impact."""
    cards = faces(game)

    def tile(finding: Finding) -> Tile:
        key = finding.metric
        if key.kind == "impact":
            topic, tone = (high, "strong") if finding.high else (low, "weak")
        else:
            topic, tone = ("Loop", "fault") if key == metrics.LOOPS else (_TOPICS[key.kind], "")
        shown = [cards[key.subjects[0]]] if key.kind in metrics.OF_CARDS else []
        rest = finding.text.removeprefix(finding.claim)
        return Tile(topic, tone, finding.claim, rest, shown, finding.example)

    return [*map(tile, findings)]


def foremost(tiles: Sequence[Tile]) -> tuple[list[Tile], list[Tile]]:
    """Those to show at once, and the rest. The first of each topic comes before any second."""
    ranks = [sum(other.topic == one.topic for other in tiles[:at]) for at, one in enumerate(tiles)]
    first = sorted(range(len(tiles)), key=ranks.__getitem__)[: max(MOST_SHOWN, ranks.count(0))]
    return [tiles[at] for at in sorted(first)], [x for at, x in enumerate(tiles) if at not in first]
