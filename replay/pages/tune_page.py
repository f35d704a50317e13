"""The page of `tune`."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from cardsim.kernel.model.prose import counted, listed
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.lab.studies import tables
from cardsim.replay.lab.studies.answers import MOST_NAMED, Answer
from cardsim.replay.lab.studies.metrics import BEST_DECK, LOOPS, card_names, metric, points
from cardsim.replay.lab.studies.tables import Table
from cardsim.replay.lab.tuning import telling
from cardsim.replay.lab.tuning.report import CardEdit, Tuning
from cardsim.replay.pages.card_lists import CardList, card_list
from cardsim.replay.pages.study_pages import game_title, study_page
from cardsim.replay.pages.study_views import estimate_cell
from cardsim.replay.pages.tiles import Tile, deck_listing, finding_tiles

_LEFT = {
    "first_seat": "One seat has the edge.",
    "matchup": "The listed decks are uneven.",
    "stuck": "Some cards are stuck in hand.",
    "draws_by": "Many matches are drawn.",
    "best_deck": "The best deck is still too good.",
}


class Edited(NamedTuple):
    """A card. Each line is an edit, in parts: text before and after, alike if it stays."""

    name: str
    impacts: list[str]
    lines: list[list[tuple[str, str]]]


def tune_page(report: Tuning, loaded: LoadedGame) -> bytes:
    method = tables.method(report.game, report.design) if report.after else []
    return study_page(
        "tune",
        f"Tuning of {game_title(loaded)}",
        Answer([_outcome(report), *_left(report)], telling.summary(report)),
        [_as_edited(loaded, report)],
        telling.cautions(report),
        [*method, f"Tolerance: {report.tolerance:.2f} points."],
        [finding.example for finding in report.findings],
        report=report,
        telling=telling,
        unfixed=_tiles(report),
        edits=_edits(report),
        cards=_cards(report),
        titled=_titled,
    )


def _as_edited(loaded: LoadedGame, report: Tuning) -> LoadedGame:
    """With the words that the tuned sheet has. A text that cannot be followed is dropped."""
    written = dict(loaded.written)
    for card, field, before, after in report.edits:
        if field == "abilities" and (text := written.pop(card, "")).count(str(before)) == 1:
            written[card] = text.replace(str(before), str(after))
    return loaded._replace(game=report.game, written=written)


def _outcome(report: Tuning) -> str:
    edits, before, after = counted(len(report.edits), "edit"), report.before, report.after
    if not report.edits:
        return "No edit was found that helps." if after else "No edit was found before the stop."
    if after is None:
        return f"{edits} so far, unconfirmed."
    if after.spread >= before.spread:
        return f"{edits} did not bring the cards closer in strength."
    return f"{edits} brought the cards {1 - after.spread / before.spread:.0%} closer in strength."


def _left(report: Tuning) -> Iterator[str]:
    """What is still uneven."""
    keys, names = [finding.metric for finding in report.findings], card_names(report.game)
    cards = [names[key.subjects[0]] for key in keys if key.kind == "impact"]
    if len(cards) > MOST_NAMED:
        yield f"Some cards are still off level, most of all {cards[0]}."
    elif cards:
        yield f"{listed(cards, 'and')} {'are' if cards[1:] else 'is'} still off level."
    yield from dict.fromkeys(
        "Some matches end in a loop." if key == LOOPS else _LEFT[key.kind]
        for key in keys
        if key.kind in _LEFT
    )
    if not report.unfixed and not telling.cautions(report):
        yield "Nothing else stands out."


def _tiles(report: Tuning) -> list[Tile]:
    tiles = finding_tiles(report.game, report.findings)
    return [
        tile._replace(listing=deck_listing(report.game, report.best_deck.deck.cards))
        if report.best_deck and finding.metric == BEST_DECK
        else tile
        for finding, tile in zip(report.findings, tiles, strict=True)
    ]


def _edits(report: Tuning) -> list[Edited]:
    """First those that were farthest from level."""
    edits: dict[str, list[CardEdit]] = {}
    for edit in report.edits:
        edits.setdefault(edit.card, []).append(edit)
    names, ends = card_names(report.game), [*filter(None, (report.before, report.after))]
    return [
        Edited(
            names[card],
            [points(end.impacts[card].value) for end in ends],
            [*map(_parts, edits[card])],
        )
        for card in sorted(edits, key=lambda card: -abs(report.before.impacts[card].value))
    ]


def _parts(edit: CardEdit) -> list[tuple[str, str]]:
    field = "" if edit.field == "abilities" else f"{edit.field} "
    old, new = (re.findall(r"\w+|\W", f"{field}{end}") for end in (edit.before, edit.after))
    return [
        ("".join(old[a:b]), "".join(new[c:d]))
        for _, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ]


def _titled(table: Table) -> Table:
    return table._replace(header=[title.capitalize() for title in table.header])


def _cards(report: Tuning) -> CardList:
    """As they are after the edits, the strongest first."""
    ends = {"Impact": report.after, "Impact before": report.before}
    impacts = {title: levels.impacts for title, levels in ends.items() if levels}
    latest = next(iter(impacts.values()))
    ids = sorted(latest, key=lambda card: -latest[card].value)
    rows: list[Sequence[str]] = [
        (
            *(estimate_cell(metric("impact"), end[card]) for end in impacts.values()),
            str(report.game.card(card).cost),
        )
        for card in ids
    ]
    flags = {edit.card: ["edited"] for edit in report.edits}
    for key, _, _, high in report.findings:
        if key.kind == "impact":
            flags.setdefault(key.subjects[0], []).append("strong" if high else "weak")
    table = Table((*impacts, "Cost"), rows, ">" * (len(impacts) + 1))
    bars = [latest[card] for card in ids]
    return card_list(report.game, ids, table, bars, [" ".join(flags.get(card, ())) for card in ids])
