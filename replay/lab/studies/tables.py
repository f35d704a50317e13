"""The words and tables of the balance and what-if reports, for the terminal and the page alike."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

import attrs

from cardsim.kernel.match.card_tally import STUCK_TURNS
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.prose import counted, listed
from cardsim.replay.lab.studies.balance import Balance, CardBalance
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.findings import TOO_FEW, Finding
from cardsim.replay.lab.studies.groups import GroupBalance
from cardsim.replay.lab.studies.idle_changes import CANNOT_MATTER
from cardsim.replay.lab.studies.metrics import (
    LOOPS,
    OF_CARDS,
    TURNS_MEDIAN,
    Metric,
    card_names,
    metric,
    points,
)
from cardsim.replay.lab.studies.sweeps import swept_values
from cardsim.replay.lab.studies.whatif import FigureChange, Version, WhatIf

GROUP_KEY = (
    "A group's impact is that of a random one of its copies. A card counts in each of its tribes."
)
CARD_KEY = (
    "Impact is the change in win chance, in points, from one copy in place of an average card. "
    "Played and stuck are shares of the copies drawn; a stuck one was held to the end, through "
    f"{STUCK_TURNS} turns or more. Damage (to the enemy hero) and kills are for each play, and "
    "include those of the creatures that the card summons or steals."
)
MATCHUP_KEY = "The score of the row's deck against the column's, over both seats."


class Table(NamedTuple):
    """`align` has `<` or `>` for each column."""

    header: Sequence[str]
    rows: list[Sequence[str]]
    align: str


def method(game: Game, design: Design) -> list[str]:
    """Who played, and how much."""

    def on_decks(random: int, listed: int) -> str:
        counts = {"randomised decks": random, "the listed decks": listed * design.plays_decks(game)}
        return ", and ".join(f"{count:,} on {decks}" for decks, count in counts.items() if count)

    if design.bot:
        bots = f"Bot: {design.bot.name} in both seats. Intervals cover the luck of the deal."
    else:
        lengths = on_decks(design.training_matches, design.deck_training_matches)
        bots = f"Bots: {design.trainings} planners. Intervals cover the luck of deal and training."
        bots += f"\nMatches of each training: {lengths}."
    matches = f"Matches: {on_decks(design.matches, design.listed_matches)}. Seed: {design.seed}."
    return [*bots.splitlines(), matches]


def no_finding(report: Balance) -> str:
    """It speaks only of what was measured, and measured well enough."""
    if report.too_few:
        return f"{TOO_FEW}."
    sought = ["outlying card"] * bool(report.cards) + ["lopsided seat"]
    return f"No {listed(sought + ['lopsided deck'] * bool(report.matchups))} was found."


def interval(key: Metric, found: Estimate) -> str:
    """A median's is only a floor for comparisons, and is not shown."""
    return "" if key == TURNS_MEDIAN else f"{key.text(found.low)} to {key.text(found.high)}"


def overview(report: Balance) -> Table:
    """The figures of the whole game and of the bot. A reason with no draws is left out."""
    rows: list[Sequence[str]] = [
        (
            key.label({}),
            key.text(found.value),
            interval(key, found),
            f"{found.sample:,} {'turns' if key.kind == 'unspent_mana' else 'matches'}",
        )
        for key, found in report.figures.items()
        if key.kind != "matchup" and (found.value or key.kind != "draws_by")
    ]
    return Table(("Figure", "Value", "95% interval", "Sample"), rows, "<>>>")


def matchup_table(report: Balance) -> Table:
    """The matrix, each score with the wider side of its interval."""
    scores, decks = report.matchups, list(report.game.decks)

    def cell(found: Estimate | None) -> str:
        return f"{found.value:.1%} ± {100 * found.margin:.1f}" if found and found.sample else "-"

    rows: list[Sequence[str]] = [(a, *(cell(scores.get((a, b))) for b in decks)) for a in decks]
    return Table(("Deck", *decks), rows, "<" + ">" * len(decks))


def matchup_note(report: Balance) -> str:
    counts = sorted(found.sample for found in report.matchups.values())
    size = f"{counts[0]:,}" if counts[0] == counts[-1] else f"{counts[0]:,} to {counts[-1]:,}"
    return f"{MATCHUP_KEY} Each pair met {size} times."


def deck_table(report: Balance) -> Table:
    rows: list[Sequence[str]] = [
        (deck, f"{found.value:.1%}", interval(metric("deck"), found))
        for deck, found in report.deck_scores.items()
    ]
    return Table(("Deck", "Overall score", "95% interval"), rows, "<>>")


def group_table(groups: Sequence[GroupBalance]) -> Table:
    rows: list[Sequence[str]] = [
        (
            found.by.capitalize(),
            found.name,
            f"{len(found.cards):,}",
            points(found.impact.value),
            interval(metric("impact"), found.impact),
            *(_percent(share) for share in (found.played, found.stuck)),
        )
        for found in groups
    ]
    return Table(
        ("By", "Group", "Cards", "Impact", "95% interval", "Played", "Stuck"), rows, "<<>>>>>"
    )


def _percent(share: Estimate) -> str:
    return f"{share.value:.0%}" if share.sample else "-"


def card_table(game: Game, cards: Sequence[CardBalance]) -> Table:
    names = card_names(game)
    header = ("Card", "Cost", "Impact", "95% interval", "Drawn", "Played", "Stuck")
    rows: list[Sequence[str]] = [
        (
            names[found.card.id],
            str(found.card.cost),
            points(found.impact.value),
            interval(metric("impact"), found.impact),
            f"{found.played.sample:,}",
            *(_percent(share) for share in (found.played, found.stuck)),
            f"{found.hero_damage:.1f}",
            f"{found.kills:.1f}",
            found.flag,
        )
        for found in cards
    ]
    return Table((*header, "Damage", "Kills", "Flag"), rows, "<>>>>>>>><")


def precision(report: Balance) -> str:
    """How far the card figures can be trusted, and how to sharpen them."""
    usual = 100 * median(found.impact.margin for found in report.cards)
    more = "" if report.design.bot else " and trainings"
    advice = f" More matches{more} would narrow that." if usual > 1 else ""
    return (
        f"A typical impact is known to ±{usual:.1f} points.{advice} A flag means outside the pack "
        f"and beyond noise, allowing for the {counted(len(report.cards), 'card')} tested."
    )


def shown(version: Version) -> list[FigureChange]:
    """The changed cards, the game, then other cards that moved; no reason that drew nothing."""
    kept = [
        found
        for found in version.differences
        if (found.main or found.real)
        and (found.metric.kind != "draws_by" or found.before.value or found.after.value)
    ]
    return sorted(kept, key=lambda found: (not found.main, found.metric.kind not in OF_CARDS))


def others(version: Version) -> list[FigureChange]:
    """The impacts of the cards that were left alone and did not move, the largest gain first."""
    quiet = [found for found in version.differences if not found.main and not found.real]
    return sorted(quiet, key=lambda found: -found.delta.value)


def verdict(found: FigureChange) -> str:
    if not found.real:
        return "within noise"
    return "up" if found.delta.value > 0 else "down"


def difference_table(differences: Sequence[FigureChange]) -> Table:
    rows: list[Sequence[str]] = [
        (
            found.label,
            found.metric.text(found.before.value),
            found.metric.text(found.after.value),
            found.metric.change_text(found.delta.value),
            " to ".join(map(found.metric.change_text, (found.delta.low, found.delta.high))),
            verdict(found),
        )
        for found in differences
    ]
    return Table(("Figure", "Before", "After", "Change", "95% interval", "Verdict"), rows, "<>>>><")


def value_text(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return "(absent)" if value is None else text or "(none)"


def short_settings(settings: Sequence[str]) -> list[str]:
    """Less the card or the deck that they are all about, if there is one."""
    owners, _, fields = zip(*(what.rpartition(".") for what in settings), strict=True)
    return list(fields if len(set(owners)) == 1 else settings)


def values_text(settings: Sequence[str], values: Iterable[object]) -> str:
    """As they would be typed, such as `wolf.cost=3`."""
    pairs = zip(settings, values, strict=True)
    return " ".join(f"{setting}={value_text(value)}" for setting, value in pairs)


def edit_table(version: Version) -> Table:
    rows: list[Sequence[str]] = [(what, *map(value_text, ends)) for what, *ends in version.edits]
    return Table(("Edited", "Before", "After"), rows, "<<<")


def lone_table(version: Version) -> Table:
    """The figures that have nothing to be compared with."""
    rows: list[Sequence[str]] = [
        (label, when, key.text(found.value), interval(key, found))
        for when, figures in (("before", version.removed), ("after", version.added))
        for key, label, found in ((lone.metric, lone.label, lone.estimate) for lone in figures)
    ]
    return Table(("Figure", "Only", "Value", "95% interval"), rows, "<<>>")


def headline(version: Version) -> Finding | None:
    """The first finding, if it is about a loop or something new, which no comparison counts."""
    news = {LOOPS, *(lone.metric for lone in version.added)}
    return next((found for found in version.findings[:1] if found.metric in news), None)


def summary(version: Version) -> str:
    """The answer, in a sentence."""
    if version.idle:
        return f"{CANNOT_MATTER} {version.idle}"
    moved = sum(found.real for found in version.differences)
    count = len(version.differences)
    new = version.added
    first = headline(version)
    if moved:
        answer = f"{moved:,} of {count:,} figures moved beyond noise."
    elif not (new or version.removed or any(found.delta.value for found in version.differences)):
        answer = f"No measured match felt this change: all {count:,} figures are exactly as before."
    elif version.too_few:
        answer = f"{TOO_FEW} whether {'any other' if first else 'any'} figure moved."
    elif new or version.removed or first:
        answer = f"The {count:,} figures that both versions have are within noise."
    else:
        answer = f"No effect found: all {count:,} figures are within noise."
    return f"{first.text} {answer}" if first else answer


def noise_note(report: WhatIf) -> str:
    count = sum(len(version.differences) for version in report.versions)
    return (
        "Impacts, and changes in a share, are in points. An interval is for one figure alone; a "
        f"verdict allows for all {count:,}, so an interval may miss 0 and still be within noise."
    )


def starred(found: FigureChange | None) -> str:
    """Its new value, and a star if the change is beyond noise."""
    if found is None:
        return "-  "
    return found.metric.text(found.after.value) + (" *" if found.real else "  ")


def sweep_table(report: WhatIf) -> Table:
    """The main figures of every version, side by side."""
    keys = {found.metric: found for version in report.versions for found in shown(version)}
    # A version compares only the cards that it changes, and an idle one has the present figures.
    present = {key: attrs.evolve(x, after=x.before, real=False) for key, x in keys.items()}
    columns = [
        present if version.idle else {found.metric: found for found in version.differences}
        for version in report.versions
    ]
    rows: list[Sequence[str]] = [
        (first.label, key.text(first.before.value), *(starred(one.get(key)) for one in columns))
        for key, first in keys.items()
    ]
    labels = [version.label for version in report.versions]
    return Table(("Figure", "Before", *labels), rows, "<>" + ">" * len(labels))


def narrow_sweep_table(report: WhatIf) -> Table:
    """The same, headed by a row of values for each swept setting in place of whole labels."""
    header, rows, align = sweep_table(report)
    swept = swept_values([version.game for version in report.versions])
    if not swept:
        return Table(header, rows, align)
    top, *more = (
        (setting, "" if at else "Before", *(f"{value_text(value)}  " for value in values))
        for at, (setting, values) in enumerate(swept.items())
    )
    return Table(top, [*more, *rows], align)
