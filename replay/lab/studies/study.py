"""A study: train planners for some games, then measure the games with them.

    design = design_for(game, seed=1, matches=8_000, blank=False, yardsticks=())
    (measured,) = run_study([game], design, workers)
    figures = all_figures(measured)  # by metric: FIRST_SEAT, metric("impact", "wolf"), ...
    (again,) = run_study([edited], design, workers, start=measured.planners)

The `Design` holds every size and seed, and `attrs.evolve` changes any of them. `run_study` is
`train_planners` and then `measure`, each of which can be called alone. Replicate i of every game
gets the same seeds, so `Figure.minus` cancels the luck that two games share. Results depend on
neither the workers nor the clock. Nothing here prints or touches a file: `heard` is told each
`Step`, and `forecast.py` makes a progress bar's figures of them.

Cards are measured on random decks, by planners trained on those. Each planner then learns the
listed decks, and measures them. To save training, `start` from the planners of a like game with a
short `training_matches`, or with 0 to use them as they are.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from time import perf_counter
from typing import NamedTuple

import attrs
import numpy as np

from cardsim.kernel.match.card_tally import MATCHES, NEVER, TURNS
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.practice import randomised
from cardsim.replay.brains.schedule import BATCH_MATCHES
from cardsim.replay.lab.arena import play_duel
from cardsim.replay.lab.studies.blank import with_blank
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import Array
from cardsim.replay.lab.studies.study_tasks import Counts, Lesson, play_counted, train_further
from cardsim.replay.lab.workers.chunks import Series, play_chunks
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.players.bot_names import player_named

LESSON_SECONDS = 3.0  # of one training, between two steps

TRAINING = "training"
MEASURING = "measuring"


class Step(NamedTuple):
    """So many more matches of a stage are done: `TRAINING`, `MEASURING` or a yardstick's name."""

    stage: str
    matches: int
    planner: Brain | None = None  # that has just trained


Listener = Callable[[Step], object]


class Planners(NamedTuple):
    """A brain for each replicate, on random decks and on the listed ones. Either may be empty."""

    random: Sequence[Brain] = ()
    listed: Sequence[Brain] = ()


@attrs.define
class Sample:
    """One series, a part of it for each replicate, and what was counted: a row for each part."""

    parts: list[Series]
    sums: dict[str, Array] = attrs.field(factory=dict)
    firsts: dict[str, Array] = attrs.field(factory=dict)

    @property
    def game(self) -> Game:
        return self.parts[0].game

    def add(self, replicate: int, counts: Counts) -> None:
        for rows, found, empty, merge in (
            (self.sums, counts.sums, 0, np.add),
            (self.firsts, counts.firsts, NEVER, np.minimum),
        ):
            for name, values in found.items():
                if name not in rows:
                    rows[name] = np.full((len(self.parts), len(values)), empty, dtype=np.int64)
                rows[name][replicate] = merge(rows[name][replicate], np.array(values, np.int64))


class Measured(NamedTuple):
    """`game` has only the design's decks. A sample that the design leaves out is `None`."""

    game: Game
    planners: Planners
    random: Sample | None
    listed: Sample | None
    blank: Sample | None
    yardsticks: dict[str, Array]  # for each replicate, its points and its matches

    @property
    def usual(self) -> Sample:
        """The game as it is played: on its listed decks, or else on random ones."""
        sample = self.listed or self.random
        assert sample is not None
        return sample


def unheard(step: Step) -> None:
    """The listener of a study that nobody watches."""


def run_study(
    games: Sequence[Game],
    design: Design,
    workers: Workers,
    heard: Listener = unheard,
    *,
    start: Planners | None = None,
) -> list[Measured]:
    """What each game gave. Equal games are played once."""
    played = distinct(games)
    planners = train_planners(played, design, workers, heard, start=start)
    found = measure(played, planners, design, workers, heard)
    return [found[played.index(game)] for game in games]


def distinct(games: Sequence[Game]) -> list[Game]:
    return [game for index, game in enumerate(games) if game not in games[:index]]


def train_planners(
    games: Sequence[Game],
    design: Design,
    workers: Workers,
    heard: Listener = unheard,
    *,
    start: Planners | None = None,
) -> list[Planners]:
    """For each game. Replicates take the brains of `start` in turn.

    Intervals cover the luck of training only as far as those brains are independent.
    """
    if design.bot:
        return [Planners() for _ in games]
    start = start or Planners()
    games = [design.narrowed(game) for game in games]

    def trained(
        starts: dict[int, tuple[Game, Sequence[Brain]]], stream: str, length: int
    ) -> dict[int, Sequence[Brain]]:
        seed = design.stream(stream)
        lessons = [
            Lesson(game, mixed_seed(seed, index), brains[index % len(brains)] if brains else None)
            for game, brains in starts.values()
            for index in range(design.trainings)
        ]
        brains = iter(_train(lessons, length, workers, heard))
        return {at: list(islice(brains, design.trainings)) for at in starts}

    random: dict[int, Sequence[Brain]] = {}
    if design.matches or design.training_matches:
        starts = {at: (randomised(game), start.random) for at, game in enumerate(games)}
        random = trained(starts, "training", design.training_matches)
    starts = {
        at: (game, start.listed or random.get(at, start.random))
        for at, game in enumerate(games)
        if design.plays_decks(game)
    }
    listed = trained(starts, "deck training", design.deck_training_matches)
    return [Planners(random.get(at, ()), listed.get(at, ())) for at in range(len(games))]


def _train(lessons: list[Lesson], length: int, workers: Workers, heard: Listener) -> list[Brain]:
    """Side by side. Where one is paused changes no weight, so lessons can follow the clock."""
    done, batches = 0, 1
    while lessons and done < length:
        began = perf_counter()
        goal = min(done + batches * BATCH_MATCHES, length)
        lessons = [lesson._replace(goal=goal) for lesson in lessons]
        for index, brain in enumerate(workers.map(train_further, list(lessons))):
            lessons[index] = lessons[index]._replace(start=None, so_far=brain)
            heard(Step(TRAINING, goal - done, brain))
        seconds = (perf_counter() - began) * min(1, workers.count / len(lessons))
        done, batches = goal, max(1, int(batches * LESSON_SECONDS / max(seconds, 1e-6)))
    return [lesson.so_far or lesson.start or Brain("planner") for lesson in lessons]


def measure(
    games: Sequence[Game],
    planners: Sequence[Planners],
    design: Design,
    workers: Workers,
    heard: Listener = unheard,
) -> list[Measured]:
    """Each game, by its planners as `train_planners` gives them, or else by the design's bot."""
    found = [_unplayed(*pair, design) for pair in zip(games, planners, strict=True)]
    samples = [sample for one in found for sample in (one.random, one.listed, one.blank) if sample]
    places = [(sample, index) for sample in samples for index in range(len(sample.parts))]
    series = [sample.parts[index] for sample, index in places]
    for place, matches, counts in play_chunks(workers, series):
        sample, replicate = places[place]
        sample.add(replicate, counts)
        heard(Step(MEASURING, matches))
    duels = [duel for measured in found for duel in _duels(measured, design)]
    for place, _, duel in play_chunks(workers, [series for _, series, _ in duels]):
        name, _, row = duels[place]
        row += (duel.points, duel.matches)
        heard(Step(name, duel.matches))
    return found


def _unplayed(game: Game, planners: Planners, design: Design) -> Measured:
    def sample(game: Game, brains: Sequence[Brain], stream: str, matches: int) -> Sample:
        players: list[Player] = [brain.player() for brain in brains]
        players = [design.bot] * design.replicates if design.bot else players
        first, second = design.decks if game.decks and len(design.decks) == 2 else (None, None)
        seed = design.stream(stream)
        return Sample(
            [
                Series(play_counted, game, player, player, (first, second), seed, deals)
                for player, deals in zip(players, design.parts(matches), strict=True)
            ]
        )

    game = design.narrowed(game)
    random = listed = blank = None
    if design.matches:
        random = sample(randomised(game), planners.random, "randomised", design.matches)
        if design.blank_matches:
            blank = sample(with_blank(random.game), planners.random, "blank", design.blank_matches)
    if design.plays_decks(game):
        listed = sample(game, planners.listed, "listed", design.listed_matches)
    scores = {name: np.zeros((design.replicates, 2), np.int64) for name in design.yardsticks}
    return Measured(game, planners, random, listed, blank, scores)


def _duels(measured: Measured, design: Design) -> Iterator[tuple[str, Series, Array]]:
    """Each replicate against each yardstick, and the row that keeps its score."""
    totals = measured.usual.sums["totals"].sum(axis=0)
    seed = design.stream("yardsticks")
    for name, rows in measured.yardsticks.items():
        yardstick = player_named(name, measured.game)
        turns = totals[TURNS] / totals[MATCHES] if yardstick.kind == "rollout" else 0
        parts = design.parts(design.yardstick_deals(name, turns))
        for own, deals, row in zip(measured.usual.parts, parts, rows, strict=True):
            yield (
                name,
                attrs.evolve(own, play=play_duel, second=yardstick, seed=seed, deals=deals),
                row,
            )
