"""What a study found, in plain words: a few short sentences, the weightiest first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsim.kernel.model.prose import listed
from cardsim.replay.lab.studies.balance import Balance
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.findings import MATCHUP_GAP, Finding
from cardsim.replay.lab.studies.idle_changes import CANNOT_MATTER
from cardsim.replay.lab.studies.metrics import LOOPS, card_names
from cardsim.replay.lab.studies.sweeps import Aim, Point, Sweep
from cardsim.replay.lab.studies.tables import (
    headline,
    interval,
    no_finding,
    short_settings,
    summary,
    value_text,
    values_text,
)
from cardsim.replay.lab.studies.whatif import Version, WhatIf
from cardsim.replay.text.lists import first_few

MOST_NAMED = 3
MOST_TOLD = 3  # of a version's findings

_MOVES = {  # down, then up
    "turns_mean": ("Matches get shorter.", "Matches get longer."),
    "draws": ("Fewer matches are drawn.", "More matches are drawn."),
    "unspent_mana": ("Less mana goes unspent.", "More mana goes unspent."),
    "stuck": ("{} is stuck in hand less often.", "{} is stuck in hand more often."),
}
_LOOPS = "Some matches end in a loop."


class Answer(NamedTuple):
    """`sentences` are for the largest type, and `detail` backs them."""

    sentences: Sequence[str]
    detail: str = ""

    def __str__(self) -> str:
        return " ".join([*self.sentences, self.detail]).strip()


def balance_answer(report: Balance) -> Answer:
    sentences = [*_of_cards(report), *_of_decks(report), *_of_matches(report)]
    if sentences:
        return Answer(sentences)
    if report.too_few:
        return Answer([no_finding(report)], "Nothing stands out so far.")
    return Answer(["Nothing stands out as unfair."], no_finding(report))


def _of_cards(report: Balance) -> Iterator[str]:
    names = card_names(report.game)
    for flag, cards in (("strong", report.cards), ("weak", report.cards[::-1])):
        flagged = [names[found.card.id] for found in cards if found.flag == flag]
        if len(flagged) > MOST_NAMED:
            yield f"{len(flagged):,} cards are too {flag}, most of all {flagged[0]}."
        elif flagged:
            yield f"{listed(flagged, 'and')} {'are' if flagged[1:] else 'is'} too {flag}."
    stuck = [one.metric.subjects[0] for one in report.findings if one.metric.kind == "stuck"]
    if stuck and not any(found.flag for found in report.cards):
        yield f"{names[stuck[0]]} is mostly stuck in hand."


def _of_decks(report: Balance) -> Iterator[str]:
    """By their overall scores, unless those hide the lopsided matchups."""
    if not report.lopsided:
        return
    (best, top), *_, (worst, bottom) = report.deck_scores.items()
    ahead = top.low > 0.5 and top.value >= 0.5 + MATCHUP_GAP
    behind = bottom.high < 0.5 and bottom.value <= 0.5 - MATCHUP_GAP
    if len(report.deck_scores) == 2 or not (ahead or behind):
        yield "Deck {} beats {}.".format(*report.lopsided[0])
    elif ahead and behind:
        yield f"Deck {best} wins too often, and {worst} too seldom."
    else:
        yield f"Deck {best} wins too often." if ahead else f"Deck {worst} wins too seldom."


def _of_matches(report: Balance) -> Iterator[str]:
    keys = [finding.metric for finding in report.findings]
    if any(key.kind == "first_seat" for key in keys):
        yield f"Going {'first' if report.first_seat.value > 0.5 else 'second'} is an advantage."
    if LOOPS in keys:
        yield _LOOPS
    if any(key.kind == "draws_by" and key != LOOPS for key in keys):
        yield "Many matches are drawn."


def version_answer(version: Version) -> Answer:
    if version.idle:
        return Answer([CANNOT_MATTER], version.idle)
    told = list(dict.fromkeys(_told(version, finding) for finding in version.findings))
    if not told:
        return Answer([summary(version)])
    detail, first = summary(version), headline(version)
    if first and first.metric != LOOPS:  # Its claim is the first sentence.
        detail = detail.removeprefix(first.text).lstrip()
    return Answer(told[:MOST_TOLD], detail)


def _told(version: Version, finding: Finding) -> str:
    key = finding.metric
    if key == LOOPS:
        return _LOOPS
    change = next((found for found in version.differences if found.metric == key), None)
    if change is None:  # It is about a new card or deck.
        return f"{finding.claim}."
    name = key.subjects and card_names(version.game).get(key.subjects[0])
    if key.kind == "impact":
        way = "stronger" if finding.high else "weaker"
        return f"{name} gets {way}, and ends up {_standing(change.after)} average."
    if key.kind == "first_seat":
        before, after = (f"{found.value:.0%}" for found in (change.before, change.after))
        return f"Whoever goes first scores {after} in place of {before}."
    if key.kind == "matchup":
        return "Deck {} gains on {}.".format(*key.subjects[:: 1 if finding.high else -1])
    return _MOVES[key.kind][finding.high].format(name)


def _standing(impact: Estimate) -> str:
    return "above" if impact.low > 0 else "below" if impact.high < 0 else "about"


def sweep_answer(report: WhatIf, sweep: Sweep) -> Answer:
    best = sweep.fairest
    sentences = [_fairest(report, sweep), *_shortfall(sweep)]
    detail = [_figure_text(*pair) for pair in zip(sweep.aims, best.estimates, strict=True)]
    for point in sweep.points:
        if point.is_present and point != best:
            pairs = zip(sweep.aims, point.estimates, strict=True)
            figures = listed((aim.metric.text(found.value) for aim, found in pairs), "and")
            detail.append(f"The present {point_text(sweep, point)} gives {figures}.")
    if len(sweep.rivals) == len(sweep.points) - 1:
        sentences.insert(1, "But the others are within noise of it.")
    elif sweep.rivals:
        rivals = first_few([point_text(sweep, point) for point in sweep.rivals], MOST_NAMED, "; ")
        detail.append(f"Within noise of the fairest: {rivals}.")
    if best.version is not None:
        version, aims = report.versions[best.version], {aim.metric for aim in sweep.aims}
        others = [_told(version, one) for one in version.findings if one.metric not in aims]
        detail += ["Side effects:", *others[:MOST_TOLD]] if others else []
    return Answer(sentences, " ".join(detail))


def _fairest(report: WhatIf, sweep: Sweep) -> str:
    """One card's values are put in words."""
    best, names = sweep.fairest, card_names(report.versions[0].game)
    owners, _, fields = zip(*(what.rpartition(".") for what in sweep.settings), strict=True)
    now = ", as it is now" * best.is_present
    if len(set(owners)) > 1 or owners[0] not in names:
        return f"The fairest of these is {values_text(sweep.settings, best.values)}{now}."
    values = (f"{field} {value_text(one)}" for field, one in zip(fields, best.values, strict=True))
    return f"{names[owners[0]]} is fairest with {listed(values, 'and')}{now}."


def point_text(sweep: Sweep, point: Point) -> str:
    return values_text(short_settings(sweep.settings), point.values)


def _figure_text(aim: Aim, found: Estimate) -> str:
    key = aim.metric
    value = key.text(found.value) + " points" * (key.kind == "impact")
    return f"{aim.label}: {value} ({interval(key, found)}), where {aim.mark_text} is fair."


def _shortfall(sweep: Sweep) -> Iterator[str]:
    """For each aim that every point surely misses, on the same side."""
    for at, aim in enumerate(sweep.aims):
        found = [point.estimates[at] for point in sweep.points]
        if all(one.low > aim.mark for one in found):
            yield f"{aim.label} is too high in every version tried."
        elif all(one.high < aim.mark for one in found):
            yield f"{aim.label} is too low in every version tried."
