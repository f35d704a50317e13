"""What the pages of `balance` and `whatif` show beyond the tables that the terminal has too."""

from collections.abc import Sequence

from cardsim.replay.lab.studies import metrics, tables
from cardsim.replay.lab.studies.answers import point_text
from cardsim.replay.lab.studies.balance import Balance
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.groups import GROUPINGS
from cardsim.replay.lab.studies.metrics import Metric
from cardsim.replay.lab.studies.sweeps import Sweep, swept_values
from cardsim.replay.lab.studies.tables import Table
from cardsim.replay.lab.studies.whatif import FigureChange, Version, WhatIf
from cardsim.replay.pages.card_lists import CardList, card_list

MOST_VERSIONS = 6  # that get a column in a list of cards

Tones = dict[tuple[int, int], str]  # classes of `study.css`, by row and column


def columns(table: Table, *places: int | tuple[int, int]) -> Table:
    """These columns of it. Of a pair, the second goes under the first."""
    pairs = [at if isinstance(at, tuple) else (at,) for at in places]
    return Table(
        [table.header[pair[0]] for pair in pairs],
        [["\n".join(row[at] for at in pair) for pair in pairs] for row in table.rows],
        "".join(table.align[pair[0]] for pair in pairs),
    )


def balance_cards(report: Balance) -> CardList:
    cards = report.cards
    table = columns(tables.card_table(report.game, cards), (2, 3), 1, 4, 5, 6, 7, 8)
    ids, impacts = [found.card.id for found in cards], [found.impact for found in cards]
    return card_list(report.game, ids, table, impacts, [found.flag for found in cards])


def group_tables(report: Balance) -> list[Table]:
    """One for each way of grouping, under its name."""
    kinds = {by: [found for found in report.groups if found.by == by] for by in GROUPINGS}
    parts = {by: columns(tables.group_table(one), 1, 2, (3, 4), 5, 6) for by, one in kinds.items()}
    return [
        table._replace(header=(by.capitalize(), *table.header[1:]))
        for by, table in parts.items()
        if table.rows
    ]


def deck_matrix(report: Balance) -> tuple[Table, Tones]:
    """The best deck first, and the tones of the lopsided matchups, by row and column."""
    scores, places = report.matchups, {deck: at for at, deck in enumerate(report.deck_scores)}

    rows: list[Sequence[str]] = [
        (deck, score_cell(overall), *(score_cell(scores.get((deck, other))) for other in places))
        for deck, overall in report.deck_scores.items()
    ]
    tones = {
        (places[row], places[column] + 2): tone
        for winner, loser in report.lopsided
        for row, column, tone in ((winner, loser, "strong"), (loser, winner, "weak"))
    }
    header = ("Deck", "Overall", *(f"against {deck}" for deck in places))
    return Table(header, rows, "<>" + ">" * len(places)), tones


def score_cell(found: Estimate | None) -> str:
    return f"{found.value:.1%}\n± {100 * found.margin:.1f}" if found and found.sample else "-"


def estimate_cell(key: Metric, found: Estimate) -> str:
    return f"{key.text(found.value)}\n{tables.interval(key, found)}"


def change_table(differences: Sequence[FigureChange]) -> tuple[Table, Tones]:
    """Each value has its interval under it. What moved is marked."""
    table = columns(tables.difference_table(differences), 0, 1, 2, (3, 4), 5)
    rows: list[Sequence[str]] = [
        (label, *(estimate_cell(one.metric, end) for end in (one.before, one.after)), *rest)
        for one, (label, _, _, *rest) in zip(differences, table.rows, strict=True)
    ]
    moved = (at for at, one in enumerate(differences) if one.real)
    return table._replace(rows=rows), {(at, cell): "marked" for at in moved for cell in (3, 4)}


def changed_cards(version: Version) -> CardList:
    """Every card that both versions measured, the largest move first."""
    impacts = [found for found in version.differences if found.metric.kind == "impact"]
    impacts.sort(key=lambda found: (not found.real, -abs(found.delta.value)))
    table = columns(tables.difference_table(impacts), (3, 4), 1, 2)
    flags = [("weaker", "stronger")[one.delta.value > 0] * one.real for one in impacts]
    ids = [found.metric.subjects[0] for found in impacts]
    return card_list(version.game, ids, table, [found.delta for found in impacts], flags)


def sweep_points(sweep: Sweep) -> tuple[Table, Tones]:
    rows: list[Sequence[str]] = []
    for point in sweep.points:
        notes = {
            "fairest": point == sweep.fairest,
            "within noise of the fairest": point in sweep.rivals,
            "present": point.is_present,
        }
        figures = (
            estimate_cell(aim.metric, found)
            for aim, found in zip(sweep.aims, point.estimates, strict=True)
        )
        rows.append(
            (point_text(sweep, point), *figures, ", ".join(filter(notes.__getitem__, notes)))
        )
    header = ("Version", *(aim.label for aim in sweep.aims), "Verdict")
    best = sweep.points.index(sweep.fairest)
    tones = {(best, column): "marked" for column in range(len(header))}
    return Table(header, rows, f"<{'>' * len(sweep.aims)}<"), tones


def _version_names(report: WhatIf) -> list[str]:
    """By what tells them apart."""
    swept = swept_values([version.game for version in report.versions])
    if not swept:
        return [f"Version {at + 1}" for at in range(len(report.versions))]
    settings = tables.short_settings([*swept])
    return [tables.values_text(settings, values) for values in zip(*swept.values(), strict=True)]


def side_by_side(report: WhatIf) -> Table:
    return tables.sweep_table(report)._replace(
        header=("Figure", "Present", *_version_names(report))
    )


def swept_cards(report: WhatIf) -> CardList:
    """Each card's impact in the original, and in the versions around the fairest."""
    columns = [{found.metric: found for found in one.differences} for one in report.versions]
    impacts = {key: found for one in columns for key, found in one.items() if key.kind == "impact"}
    cards = sorted(impacts.values(), key=lambda found: (not found.main, -found.before.value))
    best = (report.sweep and report.sweep.fairest.version) or 0
    shown = sorted(sorted(range(len(columns)), key=lambda at: abs(at - best))[:MOST_VERSIONS])
    rows: list[Sequence[str]] = [
        (
            metrics.points(found.before.value),
            *(tables.starred(columns[at].get(found.metric)) for at in shown),
        )
        for found in cards
    ]
    names = _version_names(report)
    table = Table(("Present", *(names[at] for at in shown)), rows, ">" * (len(shown) + 1))
    return card_list(report.game, [found.metric.subjects[0] for found in cards], table)
