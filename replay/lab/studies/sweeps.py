"""Which version of a sweep is the fairest: the one whose figures lie nearest to their aims."""

from collections.abc import Mapping, Sequence
from math import hypot
from typing import NamedTuple

import numpy as np

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab.studies.edits import Value, edits
from cardsim.replay.lab.studies.estimates import ALPHA, Estimate, Figure
from cardsim.replay.lab.studies.figures import Figures, deck_scores
from cardsim.replay.lab.studies.metrics import FIRST_SEAT, Metric, card_names, metric


class Aim(NamedTuple):
    """A figure that a fair version would have at `mark`."""

    metric: Metric
    label: str
    mark: float

    @property
    def mark_text(self) -> str:
        return f"{self.mark:.0%}" if self.mark else "0"


class Point(NamedTuple):
    """A version: its value of each swept setting, and its estimate of each aim.

    `version` is its place among the report's, or `None` for the original, if no version repeats it.
    """

    version: int | None
    values: tuple[Value, ...]
    estimates: tuple[Estimate, ...]
    is_present: bool


class Sweep(NamedTuple):
    """`rivals` are the other points that were not shown to be less fair than `fairest`."""

    settings: list[str]  # such as `wolf.cost`
    aims: list[Aim]
    points: list[Point]
    fairest: Point
    rivals: list[Point]


def swept_values(games: Sequence[Game]) -> dict[str, list[Value]]:
    """Each setting in which these versions differ, with its value in each."""
    changes = [{edit.what: edit for edit in edits(games[0], game)} for game in games]
    firsts = {what: edit.before for found in changes for what, edit in found.items()}
    return {
        what: [found[what].after if what in found else first for found in changes]
        for what, first in firsts.items()
    }


def sweep_of(
    original: Game, before: Figures, games: Sequence[Game], afters: Sequence[Figures]
) -> Sweep | None:
    """`None` if the versions are all alike. The original competes if it differs only as they do."""
    settings = list(swept_values(games))
    if not settings:
        return None
    versions: list[int | None] = [*range(len(games))]
    if original not in games and set(swept_values([*games, original])) == set(settings):
        versions, games, afters = [*versions, None], [*games, original], [*afters, before]
    afters = [after | deck_scores(after) for after in afters]
    common = [key for key in afters[0] if all(key in after for after in afters)]
    aims = _aims(settings, common, card_names(games[0]))
    values = swept_values(games)
    points = [
        Point(
            version,
            tuple(values[setting][at] for setting in settings),
            tuple(after[aim.metric].estimate() for aim in aims),
            game == original,
        )
        for at, (version, game, after) in enumerate(zip(versions, games, afters, strict=True))
    ]
    distances = [_distance(after, aims) for after in afters]
    best = min(range(len(points)), key=lambda at: (distances[at].value, not points[at].is_present))
    rivals = [
        point
        for point, distance in zip(points, distances, strict=True)
        if point is not points[best] and distance.minus(distances[best]).p_value() > ALPHA
    ]
    return Sweep(settings, aims, _in_order(points), points[best], _in_order(rivals))


def _aims(settings: list[str], measured: list[Metric], names: Mapping[str, str]) -> list[Aim]:
    """A card should be average and a deck even. A rule is judged by the seats."""
    decks = [key for key in measured if key.kind == "deck"]
    keys: list[Metric] = []
    for setting in settings:
        owner = setting.rpartition(".")[0]
        own = (metric("impact", owner), metric("deck", owner.removeprefix("decks.")))
        if owner == "rules":
            keys.append(FIRST_SEAT)
        else:
            keys += [key for key in own if key in measured][:1] or decks or [FIRST_SEAT]
    return [
        Aim(key, key.label(names), 0.0 if key.kind == "impact" else 0.5)
        for key in dict.fromkeys(keys)
    ]


def _distance(figures: Figures, aims: list[Aim]) -> Figure:
    """From the aims, in a straight line. Its spread is that of the figures along this line."""
    found = [figures[aim.metric] for aim in aims]
    gaps = [figure.value - aim.mark for figure, aim in zip(found, aims, strict=True)]
    length = hypot(*gaps)
    way = np.divide(gaps, length) if length else np.ones(len(gaps))
    pseudo = way @ np.array([figure.pseudo for figure in found])
    return Figure(length, pseudo, found[0].sample, max(figure.floor for figure in found))


def _in_order(points: list[Point]) -> list[Point]:
    """Numbers go by their size, and words by the alphabet."""
    return sorted(
        points,
        key=lambda point: [
            (value, "") if isinstance(value, int) else (0, str(value)) for value in point.values
        ],
    )
