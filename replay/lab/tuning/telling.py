"""The words, tables and JSON of a tuning, for the terminal and the page alike."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from cardsim.kernel.model.prose import counted
from cardsim.replay.lab.decks.sizes import ROUGH_MATCHES
from cardsim.replay.lab.studies.exports import estimate_json, finding_json
from cardsim.replay.lab.studies.findings import too_few
from cardsim.replay.lab.studies.metrics import FIRST_SEAT, TURNS_MEAN, card_names, metric, points
from cardsim.replay.lab.studies.tables import Table, interval
from cardsim.replay.lab.tuning.best_deck import BestDeck
from cardsim.replay.lab.tuning.report import Levels, Tuning

KEY = (
    "Impact is the change in win chance, in points, from one copy in place of an average card. "
    "The spread is the standard deviation of the impacts. Figures after the edits are from new "
    "bots on deals that the search never saw."
)
ALL_LEVEL = "No card, seat or listed deck is shown to be far from level."
MOST_MATCHUPS_SHOWN = 15


def summary(report: Tuning) -> str:
    return f"{_spreads(report)} {report.best_deck.text if report.best_deck else ''}".rstrip()


def _spreads(report: Tuning) -> str:
    before, after = 100 * report.before.spread, report.after
    if not report.edits:
        verdict = "was found that helps" if after else "so far"
        return f"No edit {verdict}. The spread of impacts is {before:.2f} points."
    cards = counted(len({edit.card for edit in report.edits}), "card")
    edits = f"{counted(len(report.edits), 'edit')} to {cards}"
    if after is None:
        return f"{edits} so far. Without them the spread of impacts is {before:.2f} points."
    return (
        f"With {edits}, the spread of impacts goes from {before:.2f} to {100 * after.spread:.2f}"
        f" points. Luck alone would give {100 * after.noise:.2f}."
    )


def cautions(report: Tuning) -> list[str]:
    after = report.after
    if after is None:
        rounds = counted(len(report.rounds) - 1, "round")
        advice = " These edits are unconfirmed: run `cardsim balance` on them."
        return [f"Stopped after {rounds}.{advice * bool(report.edits)}"]
    impacts = ((metric("impact", card), found) for card, found in after.impacts.items())
    lines = [too_few([*impacts, *after.figures.items()], report.design.trainings)]
    if report.edits and after.spread >= report.before.spread:
        lines.append("These edits were not shown to level the cards. Try more --matches.")
    if report.best_deck and report.best_deck.search.matches < ROUGH_MATCHES / 2:
        lines.append("With so few matches, a deck that is too good is easily missed.")
    if not report.finished:
        lines.append("Stopped before the last checks, but after the edited game was measured anew.")
    return [*filter(None, lines)]


def edit_table(report: Tuning) -> Table:
    """A row for each edit, and the impacts on a card's first."""
    rows: list[Sequence[str]] = []
    names, seen = card_names(report.game), set()
    for card, field, before, after in report.edits:
        name, old, new = names[card], *_impacts(report, card)
        if card in seen:
            name = old = new = ""
        seen.add(card)
        rows.append((name, old, new, field, f"{before} -> {after}"))
    return Table(("card", "impact", "after", "field", "edit"), rows, "<>><<")


def _impacts(report: Tuning, card: str) -> tuple[str, str]:
    after = points(report.after.impacts[card].value) if report.after else ""
    return points(report.before.impacts[card].value), after


def figure_table(report: Tuning) -> Table:
    """Of many matchups, the least even."""
    before, after = report.before.figures, report.after.figures if report.after else {}
    matchups = [key for key in before if key.kind == "matchup"]
    worst = sorted(matchups, key=lambda key: -abs((after or before)[key].value - 0.5))
    rows: list[Sequence[str]] = [
        (
            key.label({}),
            key.text(found.value),
            *((key.text(after[key].value), interval(key, after[key])) if after else ("", "")),
        )
        for key, found in before.items()
        if key not in worst[MOST_MATCHUPS_SHOWN:]
    ]
    return Table(("figure", "before", "after", "95% interval"), rows, "<>>>")


def curve_table(report: Tuning) -> Table:
    """How many cards have each cost."""
    old, new = (
        Counter(game.card(card).cost for card in report.before.impacts)
        for game in (report.original, report.game)
    )
    costs = sorted({*old, *new})
    rows: list[Sequence[str]] = [
        (title, *(str(counts[cost]) for cost in costs))
        for title, counts in (("cards before", old), ("cards after", new))
    ]
    return Table(("cost", *map(str, costs)), rows, "<" + ">" * len(costs))


def round_table(report: Tuning) -> Table:
    rows: list[Sequence[str]] = [
        (str(number), str(edits), f"{100 * spread:.2f}")
        for number, (edits, spread) in enumerate(report.rounds)
    ]
    return Table(("round", "edits", "spread"), rows, ">>>")


def tuning_json(report: Tuning, examples: Path | None) -> dict[str, object]:
    return {
        "seed": report.design.seed,
        "tolerance": round(report.tolerance, 4),
        "edits": [edit._asdict() for edit in report.edits],
        "before": _levels(report.before),
        "after": report.after and _levels(report.after),
        "rounds": [one._asdict() for one in report.rounds],
        "findings": [finding_json(found, examples) for found in report.findings],
        "more_findings": list(report.more_findings),
        "best_deck": report.best_deck and _best_deck(report.best_deck),
        "finished": report.finished,
        "cautions": cautions(report),
    }


def _best_deck(best: BestDeck) -> dict[str, object]:
    return {"too_good": best.is_too_good, "text": best.text, "cards": best.deck.cards}


def _levels(levels: Levels) -> dict[str, object]:
    return {
        "spread": levels.spread,
        "noise": levels.noise,
        "first_seat": estimate_json(levels.figures[FIRST_SEAT], "score"),
        "turns_mean": estimate_json(levels.figures[TURNS_MEAN], "value"),
        "matchups": [
            {"a": key.subjects[0], "b": key.subjects[1], **estimate_json(found, "score")}
            for key, found in levels.figures.items()
            if key.kind == "matchup"
        ],
        "cards": [{"id": card, **estimate_json(x, "impact")} for card, x in levels.impacts.items()],
    }
