"""What stands out in a game: only what is both beyond noise and large enough to matter."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from cardsim.kernel.model.prose import listed
from cardsim.replay.lab.arena import Z_95
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.estimates import ALPHA, Estimate, beyond_noise, pooled_spreads
from cardsim.replay.lab.studies.examples import LOOP_CARDS_NAMED, Example, example_of, loop_example
from cardsim.replay.lab.studies.figures import Figures, game_figures
from cardsim.replay.lab.studies.impacts import card_chances
from cardsim.replay.lab.studies.metrics import Metric, card_names, metric, points
from cardsim.replay.lab.studies.study import Measured, Sample
from cardsim.replay.text.lists import first_few

SEAT_GAP = 0.02  # from an even score
MATCHUP_GAP = 0.06
MANY_DRAWS = 0.02
MOSTLY_STUCK = 0.5
OUTLYING_SPREADS = 2.0  # from the median card, in robust standard deviations of the impacts
OUTLYING_GAP = 0.04  # is far enough, however widely the impacts are spread
MAD_TO_DEVIATION = 1.4826
NEAR_BLANK = 2 / 3  # of the way from an average card down to a blank one
ABOVE_BLANK_RISK = 0.01
MOST_OF_A_KIND = 5  # that get a finding; the rest are counted
MOST_NAMED = 20

# With wider margins than these, what matters could be missed.
TOO_WIDE = {
    "impact": ("a typical impact", OUTLYING_GAP / 2),
    "first_seat": ("seat 1's score", 2 * SEAT_GAP),
    "matchup": ("a typical matchup", MATCHUP_GAP),
}
MOSTLY_TRAINING = 0.25  # If the deals explain less of a margin, the trainings explain the most.
TOO_FEW = "Too few matches to tell"
_GROUNDS = re.compile(r": (its impact is|it scores|seat 1 scores) |\. It holds ")


class Finding(NamedTuple):
    """One thing that a designer should know, with a match that shows it."""

    metric: Metric
    text: str
    example: Example
    high: bool = True  # which way its figure stands out

    @property
    def claim(self) -> str:
        """Its text, up to any figures that back it."""
        return _GROUNDS.split(self.text)[0]


class Remark(NamedTuple):
    """A finding that has no example yet. `high` is which way its figure stands out."""

    metric: Metric
    high: bool
    text: str

    def shown_in(self, measured: Measured) -> Finding:
        example = example_of(measured, self.metric, self.high)
        return Finding(self.metric, self.text, example, self.high)


class Flags(NamedTuple):
    """The ids of the cards that stand out. One that is no better than a blank is weak too."""

    strong: frozenset[str] = frozenset()
    weak: frozenset[str] = frozenset()
    blank: frozenset[str] = frozenset()

    def of(self, card: str) -> str:
        return "strong" if card in self.strong else "weak" if card in self.weak else ""


def outliers(measured: Measured, figures: Figures) -> Flags:
    """Enough matches tell every card from the average, so an outlier must lie outside the pack.

    It is tested against the median card too, since one very strong card makes all others look weak.
    """
    if measured.random is None:
        return Flags()
    impacts = {key.subjects[0]: found for key, found in figures.items() if key.kind == "impact"}
    chances = card_chances(measured.random)
    spreads = pooled_spreads(list(impacts.values()), 1 / chances[chances > 0])
    middle = median(found.value for found in impacts.values())
    deviation = MAD_TO_DEVIATION * median(abs(found.value - middle) for found in impacts.values())

    def unlike(*marks: float) -> list[str]:
        p_values = [
            max(found.p_value(mark, spread) for mark in marks)
            for found, spread in zip(impacts.values(), spreads, strict=True)
        ]
        verdicts = zip(impacts.items(), beyond_noise(p_values), strict=True)
        return [card for (card, found), real in verdicts if real and found.p_value() <= ALPHA]

    far = min(OUTLYING_SPREADS * deviation, OUTLYING_GAP)
    values = {card: impacts[card].value for card in unlike(0, middle)}
    strong = {card for card, value in values.items() if value > 0 and value >= middle + far}
    weak = {card for card, value in values.items() if value < 0 and value <= middle - far}
    blank = {card for card in unlike(0) if _is_like_blank(figures, metric("impact", card))}
    return Flags(frozenset(strong), frozenset(weak | blank), frozenset(blank))


def _is_like_blank(figures: Figures, key: Metric) -> bool:
    blank = figures.get(metrics.BLANK)
    if blank is None or not figures[key].value <= NEAR_BLANK * blank.value < 0:
        return False
    gap = figures[key].minus(blank)
    return gap.value <= 0 or gap.p_value() > ABOVE_BLANK_RISK


def findings(measured: Measured, figures: Figures, flags: Flags) -> tuple[list[Finding], list[str]]:
    """The cards first, the most extreme of each kind at its head; and counts of the rest."""
    names = card_names(measured.game)
    kinds = {
        "cards are strong": _impact_remarks(figures, flags.strong, names, "is strong"),
        "cards are no better than a blank card": _impact_remarks(
            figures, flags.blank, names, "is no better than a blank card"
        ),
        f"{'other ' * bool(flags.blank)}cards are weak": _impact_remarks(
            figures, flags.weak - flags.blank, names, "is weak"
        ),
        "cards are stuck in hand": [
            Remark(key, True, f"{names[key.subjects[0]]} is stuck in hand in {share} of its draws.")
            for key, share in _far_from(figures, "stuck", MOSTLY_STUCK, above_only=True)
        ],
        "seats have the edge": list(_seat_remarks(figures)),
        "matchups are lopsided": matchup_remarks(figures),
        "reasons draw many matches": list(_draw_remarks(figures)),
    }
    remarks = [remark for some in kinds.values() for remark in some[:MOST_OF_A_KIND]]
    loops = (loop_finding(measured, sample) for sample in (measured.listed, measured.random))
    found = [*(remark.shown_in(measured) for remark in remarks), *filter(None, loops)]
    return found, left_over(kinds, names)


def left_over(kinds: Mapping[str, Sequence[Remark]], names: Mapping[str, str]) -> list[str]:
    """For each kind with more remarks than get a finding, their count and the rest by name."""

    def subject(key: Metric) -> str:
        if key.kind in metrics.OF_CARDS:
            return names[key.subjects[0]]
        return " against ".join(key.subjects)

    return [
        f"In all, {len(some):,} {kind}. The rest: "
        f"{first_few([subject(one.metric) for one in some[MOST_OF_A_KIND:]], MOST_NAMED)}."
        for kind, some in kinds.items()
        if len(some) > MOST_OF_A_KIND
    ]


def impact_text(impact: Estimate) -> str:
    value, low, high, _ = impact
    return f"its impact is {points(value)} points ({points(low)} to {points(high)})"


def _impact_remarks(
    figures: Figures, cards: frozenset[str], names: Mapping[str, str], verdict: str
) -> list[Remark]:
    found = {card: figures[metric("impact", card)].estimate() for card in sorted(cards)}
    return [
        Remark(
            metric("impact", card), one.value > 0, f"{names[card]} {verdict}: {impact_text(one)}."
        )
        for card, one in sorted(found.items(), key=lambda pair: -abs(pair[1].value))
    ]


def _seat_remarks(figures: Figures) -> Iterator[Remark]:
    for key, share in _far_from(figures, "first_seat", 0.5, SEAT_GAP):
        high = figures[key].value > 0.5
        yield Remark(key, high, f"Seat {2 - high} has the edge: seat 1 scores {share}.")


def matchup_remarks(figures: Figures) -> list[Remark]:
    remarks = []
    for key, share in _far_from(figures, "matchup", 0.5, MATCHUP_GAP):
        a, b = key.subjects
        high = figures[key].value > 0.5
        verb = "beats" if high else "loses to"
        remarks.append(Remark(key, high, f"Deck {a} {verb} {b}: it scores {share}."))
    return remarks


def _draw_remarks(figures: Figures) -> Iterator[Remark]:
    for key, share in _far_from(figures, "draws_by", MANY_DRAWS, above_only=True):
        if key != metrics.LOOPS:
            reason = metrics.DRAW_REASONS[key.subjects[0]]
            yield Remark(key, True, f"{share} of matches are drawn by {reason}.")


def loop_finding(measured: Measured, sample: Sample | None) -> Finding | None:
    """Even one match that meets the limit is a fault of the game, so this needs no test."""
    if sample is None or (found := loop_example(sample)) is None:
        return None
    example, names = found
    share = game_figures(sample)[metrics.LOOPS].estimate()
    where = "" if sample is measured.usual else " on random decks"
    size = _share(share)
    if share.value < MANY_DRAWS:
        size = f"{round(share.value * share.sample):,} of {share.sample:,}"
    cause = f", in loops of {first_few(names, LOOP_CARDS_NAMED)}" if names else ""
    reason = metrics.DRAW_REASONS["effect_limit"]
    of = "of " * (share.value >= MANY_DRAWS)
    return Finding(
        metrics.LOOPS, f"{size} {of}matches{where} are drawn by {reason}{cause}.", example
    )


def _far_from(
    figures: Figures, kind: str, mark: float, least: float = 0.0, *, above_only: bool = False
) -> list[tuple[Metric, str]]:
    """The shares of a kind that surely differ from the mark, and by `least`; farthest first."""
    keys = [key for key in figures if key.kind == kind]
    verdicts = beyond_noise([figures[key].p_value(mark) for key in keys])
    gaps = {
        key: figures[key].value - mark if above_only else abs(figures[key].value - mark)
        for key, real in zip(keys, verdicts, strict=True)
        if real
    }
    far = sorted((key for key, gap in gaps.items() if gap >= least), key=lambda key: -gaps[key])
    return [(key, _share(figures[key].estimate())) for key in far]


def _share(found: Estimate) -> str:
    return f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"


def too_few(estimates: Iterable[tuple[Metric, Estimate]], trainings: int) -> str:
    """A sentence on the kinds of figure that are too rough to show what matters, if any are."""
    kinds: dict[str, list[Estimate]] = {}
    for key, found in estimates:
        kinds.setdefault(key.kind, []).append(found)
    rough, needs_deals = [], False
    for kind, (what, widest) in TOO_WIDE.items():
        if kind in kinds and (margin := median(x.margin for x in kinds[kind])) > widest:
            rough.append(f"{what} to ±{100 * margin:.1f} points")
            # The most that the deals add to a score's margin. An impact has no such bound.
            luck = Z_95 * 0.5 / sqrt(max(1, median(x.sample for x in kinds[kind])))
            needs_deals |= kind == "impact" or luck > MOSTLY_TRAINING * margin
    if not rough:
        return ""
    advice = "Raise --matches and --trainings." if trainings else "Raise --matches."
    if trainings and not needs_deals:
        advice = "Raise --trainings: the bots differ more than the deals do."
    return f"{TOO_FEW} all that matters: they give {listed(rough, 'and')}. {advice}"


def cautions(figures: Figures) -> list[str]:
    """Reasons to doubt that the figures hold for good players."""
    beaten_by = [
        key.subjects[0]
        for key, found in figures.items()
        if key.kind == "strength" and found.estimate().high < 0.5
    ]
    if not beaten_by:
        return []
    return [
        f"The bot loses to {listed(beaten_by, 'and')}. The figures describe its play, "
        "and stronger players may value the cards otherwise."
    ]
