"""What stands out in a game: only what is both beyond noise and large enough to matter."""

from collections.abc import Iterator, Mapping
from statistics import median
from typing import NamedTuple

from cardsim.kernel.model.prose import listed
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.estimates import ALPHA, beyond_noise, pooled_spreads
from cardsim.replay.lab.studies.examples import Example, example_of
from cardsim.replay.lab.studies.figures import Figures
from cardsim.replay.lab.studies.impacts import card_chances
from cardsim.replay.lab.studies.metrics import Metric, metric, points
from cardsim.replay.lab.studies.study import Measured

SEAT_GAP = 0.02  # from an even score
MATCHUP_GAP = 0.06
MANY_DRAWS = 0.02
MOSTLY_STUCK = 0.5
OUTLYING_SPREADS = 2.0  # from the median card, in robust standard deviations of the impacts
OUTLYING_GAP = 0.04  # is far enough, however widely the impacts are spread
MAD_TO_DEVIATION = 1.4826
MOST_OF_A_KIND = 5  # that get a finding; the card table flags them all


class Finding(NamedTuple):
    """One thing that a designer should know, with a match that shows it."""

    metric: Metric
    text: str
    example: Example


def outliers(measured: Measured, figures: Figures) -> dict[str, str]:
    """The ids of the cards that are "strong" or "weak".

    Enough matches tell every card from the average, so an outlier must also lie outside the pack.
    It is tested against the median card too, since one very strong card makes all others look weak.
    """
    if measured.random is None:
        return {}
    impacts = {key.subjects[0]: found for key, found in figures.items() if key.kind == "impact"}
    chances = card_chances(measured.random)
    spreads = pooled_spreads(list(impacts.values()), 1 / chances[chances > 0])
    middle = median(found.value for found in impacts.values())
    deviation = MAD_TO_DEVIATION * median(abs(found.value - middle) for found in impacts.values())
    p_values = [
        max(found.p_value(0, spread), found.p_value(middle, spread))
        for found, spread in zip(impacts.values(), spreads, strict=True)
    ]
    return {
        card: "strong" if found.value > 0 else "weak"
        for (card, found), real in zip(impacts.items(), beyond_noise(p_values), strict=True)
        if real
        and found.p_value() <= ALPHA
        and abs(found.value - middle) >= min(OUTLYING_SPREADS * deviation, OUTLYING_GAP)
        and (found.value > 0) == (found.value > middle)
    }


def findings(measured: Measured, figures: Figures, flags: Mapping[str, str]) -> list[Finding]:
    """The cards first, the most extreme of each kind at its head."""
    names = {card.id: card.name for card in measured.game.cards}
    remarks = (*_card_remarks(figures, flags, names), *_game_remarks(figures))
    return [Finding(key, text, example_of(measured, key, high)) for key, high, text in remarks]


def _card_remarks(
    figures: Figures, flags: Mapping[str, str], names: Mapping[str, str]
) -> Iterator[tuple[Metric, bool, str]]:
    for wanted in ("strong", "weak"):
        keys = [metric("impact", card) for card, flag in flags.items() if flag == wanted]
        for key in sorted(keys, key=lambda key: -abs(figures[key].value))[:MOST_OF_A_KIND]:
            value, low, high, _ = figures[key].estimate()
            impact = f"{points(value)} points ({points(low)} to {points(high)})"
            yield key, value > 0, f"{names[key.subjects[0]]} is {wanted}: its impact is {impact}."
    for key in _far_from(figures, "stuck", MOSTLY_STUCK, above_only=True):
        share = _share(figures, key)
        yield key, True, f"{names[key.subjects[0]]} is stuck in hand in {share} of its draws."


def _game_remarks(figures: Figures) -> Iterator[tuple[Metric, bool, str]]:
    for key in _far_from(figures, "first_seat", 0.5, SEAT_GAP):
        high = figures[key].value > 0.5
        yield key, high, f"Seat {2 - high} has the edge: seat 1 scores {_share(figures, key)}."
    for key in _far_from(figures, "matchup", 0.5, MATCHUP_GAP):
        a, b = key.subjects
        high = figures[key].value > 0.5
        verb = "beats" if high else "loses to"
        yield key, high, f"Deck {a} {verb} {b}: it scores {_share(figures, key)}."
    for key in _far_from(figures, "draws_by", MANY_DRAWS, above_only=True):
        reason = metrics.DRAW_REASONS[key.subjects[0]]
        yield key, True, f"{_share(figures, key)} of matches are drawn by {reason}."


def _far_from(
    figures: Figures, kind: str, mark: float, least: float = 0.0, *, above_only: bool = False
) -> list[Metric]:
    """The figures of a kind that surely differ from the mark, and by `least`; farthest first."""
    keys = [key for key in figures if key.kind == kind]
    verdicts = beyond_noise([figures[key].p_value(mark) for key in keys])
    gaps = {
        key: figures[key].value - mark if above_only else abs(figures[key].value - mark)
        for key, real in zip(keys, verdicts, strict=True)
        if real
    }
    far = [key for key, gap in gaps.items() if gap >= least]
    return sorted(far, key=lambda key: -gaps[key])[:MOST_OF_A_KIND]


def _share(figures: Figures, key: Metric) -> str:
    value, low, high, _ = figures[key].estimate()
    return f"{value:.1%} ({low:.1%} to {high:.1%})"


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
