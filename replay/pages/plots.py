"""A chart's geometry, in percent of its plot, so that one drawing fits a phone, a screen and paper.

`plot.html` draws it. Its text keeps its size at any width.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from matplotlib.ticker import MaxNLocator

PADDING = 0.06  # of an axis's range, at each end
LONGEST_LABEL = 22
# In pixels. A label that covers nothing at one width covers nothing at a greater one.
WIDTHS = {"always": 260, "if-wide": 560, "if-wider": 1000}
LETTER, LINE, DOT = 7, 14, 6

Box = tuple[float, float, float, float]  # left, top, right, bottom


class Axis(NamedTuple):
    """`ticks` are values and their texts."""

    title: str
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]

    def place(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)


def axis(title: str, values: Iterable[float], form: str = "{:g}", *, whole: bool = False) -> Axis:
    """One that holds all these values, with round ticks."""
    least, *_, most = sorted([*values] * 2)
    padding = max(PADDING * (most - least), 0.5 * whole) or 1
    low, high = least - padding, most + padding
    locator = MaxNLocator(9 if whole else 8, steps=[1, 2, 5], integer=whole, min_n_ticks=1)
    ticks = [round(float(tick), 6) + 0.0 for tick in locator.tick_values(low, high)]
    return Axis(title, low, high, [(at, form.format(at)) for at in ticks if low <= at <= high])


class Dot(NamedTuple):
    """`span` is its interval, if that is drawn. `tone` is its classes."""

    x: float
    y: float
    tip: str
    tone: str = ""
    span: tuple[float, float] | None = None
    label: str = ""


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    tone: str


class Bar(NamedTuple):
    """It stands on 0, and is nearly 1 wide."""

    x: float
    y: float
    tip: str
    tone: str


class Label(NamedTuple):
    dot: Dot
    text: str
    side: int  # 1 is to the right of its dot
    room: str  # a key of `WIDTHS`


class Plot(NamedTuple):
    """Earlier dots have the first claim on room for a label. `legend` is tones and their words."""

    title: str
    x: Axis
    y: Axis
    height: int
    dots: Sequence[Dot] = ()
    strokes: Sequence[Stroke] = ()
    bars: Sequence[Bar] = ()
    legend: Sequence[tuple[str, str]] = ()

    def labels(self) -> list[Label]:
        """Each beside its dot, where it covers no other dot or label. Else it is left out."""
        placed: list[Label] = []
        for dot in (dot for dot in self.dots if dot.label):
            text = dot.label[: LONGEST_LABEL - 1] + "…" if dot.label[LONGEST_LABEL:] else dot.label
            tries = (Label(dot, text, side, room) for room in WIDTHS for side in (1, -1))
            placed += [label for label in tries if self._fits(label, placed)][:1]
        return placed

    def _fits(self, label: Label, placed: list[Label]) -> bool:
        for width in (width for width in WIDTHS.values() if width >= WIDTHS[label.room]):
            box = self._box(label, width)
            taken = [self._box(one, width) for one in placed if WIDTHS[one.room] <= width]
            centres = (self._centre(dot, width) for dot in self.dots if dot is not label.dot)
            taken += [(x - 4, y - 4, x + 4, y + 4) for x, y in centres]
            if box[0] < 0 or box[2] > width or any(_overlap(box, other) for other in taken):
                return False
        return True

    def _centre(self, dot: Dot, width: int) -> tuple[float, float]:
        return self.x.place(dot.x) * width / 100, self.y.place(dot.y) * self.height / 100

    def _box(self, label: Label, width: int) -> Box:
        x, y = self._centre(label.dot, width)
        letters = sum(1 + (east_asian_width(letter) in "WF") for letter in label.text)
        far = x + label.side * (2 * DOT + LETTER * letters)
        return min(x, far), y - LINE / 2, max(x, far), y + LINE / 2


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
