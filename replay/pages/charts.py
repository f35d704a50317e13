"""The charts of the reports. Impacts and scores are drawn in points."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab.studies.answers import point_text
from cardsim.replay.lab.studies.balance import CardBalance
from cardsim.replay.lab.studies.edits import Value
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.metrics import Metric, card_names, metric, points
from cardsim.replay.lab.studies.sweeps import Point, Sweep
from cardsim.replay.lab.studies.tables import interval, short_settings, value_text, values_text
from cardsim.replay.lab.studies.whatif import FigureChange
from cardsim.replay.pages.plots import Axis, Bar, Dot, Plot, Stroke, axis

MOST_WITH_BARS = 80
MOST_NAMED = 5  # at either end
MOST_TICKS = 12
SERIES_TONES = 6
TALL, SHORT = 320, 220


def impact_chart(game: Game, cards: Sequence[CardBalance]) -> Plot:
    """Each card's impact against its cost. `cards` has the highest impact first."""
    names, places = card_names(game), _spread_costs(cards)
    ends = zip(cards[:MOST_NAMED], cards[::-1], strict=False)
    named = dict.fromkeys(found.card.id for pair in ends for found in pair)
    dots = [
        Dot(
            places[found.card.id],
            100 * found.impact.value,
            f"{names[found.card.id]}: {_text(metric('impact'), found.impact)}",
            found.flag if len(cards) <= MOST_WITH_BARS else f"{found.flag} small",
            _span(found.impact) if len(cards) <= MOST_WITH_BARS else None,
            names[found.card.id] if found.card.id in named else "",
        )
        for found in sorted(cards, key=lambda found: -abs(found.impact.value))
    ]
    x = axis("Cost", (found.card.cost for found in cards), whole=True)
    y = _heights("Impact, in points", dots, 0)
    legend = [
        (flag, f"too {flag}") for flag in ("strong", "weak") if any(c.flag == flag for c in cards)
    ]
    legend += [("", "not flagged"), ("aim", "an average card")]
    return Plot("Impact against cost", x, y, TALL, dots, [_level(x, 0)], legend=legend)


def _spread_costs(cards: Sequence[CardBalance]) -> dict[str, float]:
    """Cards of one cost fan out around it, in no order of impact, so that they hide no bars."""
    peers: dict[int, list[str]] = {}
    for found in cards:
        peers.setdefault(found.card.cost, []).append(found.card.id)
    return {
        card: cost + (rank - (len(ids) - 1) / 2) * min(0.1, 0.7 / len(ids))
        for cost, ids in peers.items()
        for rank, card in enumerate(sorted(ids))
    }


def sweep_chart(sweep: Sweep, at: int) -> Plot:
    """One aim against the setting that has most values. The other settings make a line each."""
    aim = sweep.aims[at]
    columns = [[*dict.fromkeys(one)] for one in zip(*(p.values for p in sweep.points), strict=True)]
    along = max(range(len(columns)), key=lambda index: len(columns[index]))
    values = columns[along]
    spots: dict[Value, int] = {value: value for value in values if type(value) is int}
    if not (are_numbers := len(spots) == len(values)):
        spots = {value: rank for rank, value in enumerate(values)}
    x = axis(sweep.settings[along], spots.values(), whole=True)
    if len(values) <= MOST_TICKS or not are_numbers:
        x = x._replace(ticks=[(spot, value_text(value)) for value, spot in spots.items()])
    others = short_settings(sweep.settings)
    del others[along]
    lines: dict[str, list[Point]] = {}
    for point in sorted(sweep.points, key=lambda point: spots[point.values[along]]):
        name = values_text(others, point.values[:along] + point.values[along + 1 :])
        lines.setdefault(name, []).append(point)
    dots, strokes, legend = [], [_level(x, 100 * aim.mark)], []
    for number, (name, line) in enumerate(sorted(lines.items())):
        tone = f"series-{number % SERIES_TONES}"
        shift = (number - (len(lines) - 1) / 2) * (x.high - x.low) * min(0.015, 0.08 / len(lines))
        own = [_point_dot(sweep, one, at, spots[one.values[along]] + shift, tone) for one in line]
        dots += own
        strokes += [Stroke(one[:2], other[:2], tone) for one, other in pairwise(own) if are_numbers]
        legend += [(tone, name)] * bool(name)
    form = "{:g}%" if aim.mark else "{:g}"
    y = _heights(aim.label + ", in points" * (not aim.mark), dots, 100 * aim.mark, form)
    legend.append(("aim", f"the aim: {aim.mark_text}"))
    return Plot(f"{aim.label} against {x.title}", x, y, TALL, dots, strokes, legend=legend)


def _point_dot(sweep: Sweep, point: Point, at: int, x: float, tone: str) -> Dot:
    found = point.estimates[at]
    words = ["fairest"] * (point == sweep.fairest) + ["present"] * point.is_present
    tip = f"{point_text(sweep, point)}: {_text(sweep.aims[at].metric, found)}"
    return Dot(x, 100 * found.value, tip, " ".join([tone, *words]), _span(found), ", ".join(words))


def shift_chart(game: Game, differences: Sequence[FigureChange]) -> Plot | None:
    """Each card's impact after a change against its impact before, if any was measured."""
    names = card_names(game)
    impacts = [found for found in differences if found.metric.kind == "impact"]
    dots = [
        Dot(
            100 * found.before.value,
            100 * found.after.value,
            f"{found.label}: {points(found.before.value)}, then {points(found.after.value)}",
            "series-0" if found.main or found.real else "small",
            label=names[found.metric.subjects[0]] if found.main or found.real else "",
        )
        for found in sorted(impacts, key=lambda found: -abs(found.delta.value))
    ]
    if not dots:
        return None
    x = axis("Impact before", (value for dot in dots for value in dot[:2]))
    same = Stroke((x.low, x.low), (x.high, x.high), "aim")
    legend = [("series-0", "changed, or moved"), ("aim", "as good as it was")]
    y = x._replace(title="Impact after")
    return Plot("Each card's impact, before and after", x, y, SHORT, dots, [same], legend=legend)


def levelling_chart(
    game: Game, before: Mapping[str, Estimate], after: Mapping[str, Estimate]
) -> Plot:
    """Each card's impact before some edits and after them, from the weakest card before."""
    names, key = card_names(game), metric("impact")
    ranked = sorted(before, key=lambda card: before[card].value)
    is_many = len(ranked) > MOST_WITH_BARS
    ends = {*ranked[:2], *ranked[-2:]}
    olds, news = [], []
    for rank, card in enumerate(ranked, 1):
        old, new = before[card], after[card]
        tip = f"{names[card]}: {key.text(old.value)}, then {_text(key, new)}"
        olds.append(Dot(rank, 100 * old.value, tip, "small", label=names[card] * (card in ends)))
        news.append(Dot(rank, 100 * new.value, tip, "series-0" + " small" * is_many))
    x = axis("Cards, from the weakest before the edits", [1, len(ranked)])._replace(ticks=[])
    moves = [Stroke(old[:2], new[:2], "grid") for old, new in zip(olds, news, strict=True)]
    y = _heights("Impact, in points", [*olds, *news], 0)
    legend = [("", "before"), ("series-0", "after"), ("aim", "an average card")]
    strokes = [*moves * (not is_many), _level(x, 0)]
    return Plot("Impacts before and after", x, y, TALL, [*news, *olds], strokes, legend=legend)


def length_chart(after: Mapping[int, int], before: Mapping[int, int] | None = None) -> Plot:
    """The share of matches of each length; `before` is drawn in outline."""
    bars = []
    for counts, tone, when in (
        (after, "series-0", "After: "),
        (before or {}, "outline", "Before: "),
    ):
        total = sum(counts.values())
        for turns, count in counts.items():
            tip = f"{when * bool(before)}{count / total:.1%} end on turn {turns}"
            bars.append(Bar(turns, 100 * count / total, tip, tone))
    x = axis("Turns of both seats", (bar.x for bar in bars), whole=True)
    y = axis("Matches", [0, *(bar.y for bar in bars)], "{:g}%")._replace(low=0)
    legend = [("outline", "before"), ("series-0", "after")] * bool(before)
    return Plot("Match lengths", x, y, SHORT, bars=bars, legend=legend)


def _text(key: Metric, found: Estimate) -> str:
    return f"{key.text(found.value)} ({interval(key, found)})"


def _span(found: Estimate) -> tuple[float, float]:
    return 100 * found.low, 100 * found.high


def _heights(title: str, dots: Sequence[Dot], aim: float, form: str = "{:g}") -> Axis:
    return axis(title, [aim, *(end for dot in dots for end in dot.span or [dot.y])], form)


def _level(x: Axis, height: float) -> Stroke:
    return Stroke((x.low, height), (x.high, height), "aim")
