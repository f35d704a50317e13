"""What a study asks of its workers. It stands apart so that they need not load the statistics."""

from time import perf_counter
from typing import NamedTuple

import attrs

from cardsim.kernel.match.card_tally import CardTally
from cardsim.kernel.match.draw_tally import DrawTally
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import Tally, play_series
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import built_in
from cardsim.kernel.rules.building import rulebook_of
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.schedule import training_settings
from cardsim.replay.lab import sizes
from cardsim.replay.lab.studies.crediting import crediting_for
from cardsim.replay.lab.training.trainer import train
from cardsim.replay.lab.workers.chunks import Series

TRIAL_SECONDS = 0.25
TRIAL_MATCHES = 100


class Lesson(NamedTuple):
    """A planner's training up to `goal` matches: on from `so_far`, or else from `start`."""

    game: Game
    seed: int
    start: Brain | None
    goal: int = 0
    so_far: Brain | None = None


class Counts(NamedTuple):
    """A `CardTally` and a `DrawTally`, as plain data."""

    sums: dict[str, list[int]]
    firsts: dict[str, list[int]]


def pace(trial: tuple[Game, Brain | None]) -> float:
    """Roughly the seconds of a brain's match against itself; with none, of a match of training."""
    game, brain = trial
    pupil = built_in("planner", learns=True)
    pupil = attrs.evolve(pupil, settings=training_settings(pupil.settings, 0))
    player = brain.player() if brain else pupil
    referee = Seating(game, player, player).referee
    began = perf_counter()
    played = 0
    while played < TRIAL_MATCHES and (not played or perf_counter() - began < TRIAL_SECONDS):
        play_series(referee, 0, played, played + 1, Tally())
        played += 1
    return (perf_counter() - began) / played


def train_further(lesson: Lesson) -> Brain:
    return train(
        lesson.game,
        learner="planner",
        matches=lesson.goal,
        decks="listed",
        seed=lesson.seed,
        settings=sizes.SEARCH,
        start_from=None if lesson.so_far else lesson.start,
        resume=lesson.so_far,
        curve=False,
    )


def seating_for(series: Series, deal: int) -> Seating:
    """Two named decks change seats at each deal."""
    first, second = series.decks
    return (attrs.evolve(series, decks=(second, first)) if deal % 2 else series).seating()


def play_counted(chunk: Series) -> Counts:
    cards = CardTally(rulebook_of(chunk.game), chunk.deals.start)
    draws = None if chunk.game.decks else DrawTally(*crediting_for(chunk.game, chunk.first))
    referees = [seating_for(chunk, deal).referee for deal in range(len(set(chunk.decks)))]
    for deal in chunk.deals:
        referee = referees[deal % len(referees)]
        play_series(referee, chunk.seed, deal, deal + 1, cards)
        if draws:
            draws.add(referee)
    return Counts(cards.sums() | ({"credits": draws.totals()} if draws else {}), cards.firsts())
