"""The arena: every pair of bots, frozen, on the same deals, each deal from both seats."""

import sys
from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from statistics import fmean
from time import perf_counter, thread_time

import attrs

from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.seating import Decks, checked_seed
from cardsim.kernel.match.series import play_deals, points_of
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.kernel.signals import check_signals
from cardsim.kernel.state.packing import NOBODY
from cardsim.replay.lab.sizes import ARENA_MATCHES
from cardsim.replay.lab.workers.chunks import Progress, Series, checked_count, play_chunks
from cardsim.replay.lab.workers.pool import Workers

Z_95 = 1.959963984540054
PLACES = 6  # of an interval's ends; the digits beyond differ between machines
BOT_LIMIT = 64
# Reading the clock would slow the fastest bots, so only the last part of a chunk is timed.
TIMED_PART = 8
TIMED_DEALS = 100  # at most


@attrs.define
class Duel:
    """Sums over deals between bots a and b. A win is 2 points and a draw 1."""

    deals_by_points: list[int] = attrs.field(factory=lambda: [0] * 5)  # a's, from both seats
    draws: int = 0
    seconds: list[float] = attrs.field(factory=lambda: [0.0, 0.0], eq=False)
    timed_moves: list[int] = attrs.field(factory=lambda: [0, 0], eq=False)

    @property
    def matches(self) -> int:
        return 2 * sum(self.deals_by_points)

    @property
    def points(self) -> int:
        return sum(points * deals for points, deals in enumerate(self.deals_by_points))

    def add(self, other: "Duel") -> None:
        for points, deals in enumerate(other.deals_by_points):
            self.deals_by_points[points] += deals
        self.draws += other.draws
        for side in (0, 1):
            self.seconds[side] += other.seconds[side]
            self.timed_moves[side] += other.timed_moves[side]

    def interval(self) -> tuple[float, float]:
        """95%, for a's score. The unit is the deal, since its two matches are not independent.

        It is Wilson's, for the number of independent matches that would spread as these deals
        do. Half a lost and half a won deal are added to that spread, so that it is never 0.
        """
        counts = [float(deals) for deals in self.deals_by_points]
        deals = sum(counts)
        counts[0] += 0.5
        counts[4] += 0.5
        scores = [points / 4 for points in range(5)]
        mean = fmean(scores, counts)
        variance = fmean([(score - mean) ** 2 for score in scores], counts)
        pull = Z_95**2 * variance / (deals * mean * (1 - mean))
        score = self.points / (4 * deals)
        middle = (score + pull / 2) / (1 + pull)
        margin = sqrt(pull * score * (1 - score) + pull**2 / 4) / (1 + pull)
        return round(middle - margin, PLACES) + 0.0, round(middle + margin, PLACES)


@attrs.frozen
class Pair:
    """How bot `a` did against bot `b`. A score is a share of 1 and counts a draw as half."""

    a: str
    b: str
    matches: int
    score: float
    low: float
    high: float
    wins: int
    draws: int
    losses: int


@attrs.frozen
class Standing:
    """A bot's mean score over its pairs, and the processor time of one of its moves."""

    bot: str
    score: float
    seconds_per_move: float | None = attrs.field(eq=False)


@attrs.frozen
class Arena:
    """`pairs` are in the order that the bots were given, and `standings` best first."""

    seed: int
    pairs: tuple[Pair, ...]
    standings: tuple[Standing, ...]


def arena(
    game: Game,
    players: Sequence[Player],
    workers: Workers,
    *,
    matches: int = ARENA_MATCHES,
    seed: int | None = None,
    decks: Decks = (None, None),
    progress: Progress | None = None,
) -> Arena:
    """Play `matches` for each pair, rounded up to whole deals. A deck stays with its seat."""
    if not 2 <= len(players) <= BOT_LIMIT:
        raise BadInput(f"An arena takes 2 to {BOT_LIMIT} bots, as in: cardsim arena greedy random")
    deals = range((checked_count("matches", matches, 1) + 1) // 2)
    seed = checked_seed(seed)
    for deck in decks:
        Deck(rulebook_of(game), deck)
    places = list(combinations(range(len(players)), 2))
    series = [
        Series(play_duel, game, players[a], players[b], decks, seed, deals) for a, b in places
    ]
    duels = {place: Duel() for place in places}
    done = 0
    for index, played, duel in play_chunks(workers, series):
        duels[places[index]].add(duel)
        done += 2 * played
        if progress:
            progress(done, 2 * len(deals) * len(places))
    names = distinct_names([player.name for player in players])
    pairs = (_pair(names[a], names[b], duel) for (a, b), duel in duels.items())
    standings = (_standing(name, place, duels) for place, name in enumerate(names))
    return Arena(seed, tuple(pairs), tuple(sorted(standings, key=lambda found: -found.score)))


def distinct_names(names: list[str]) -> list[str]:
    """Bots that share a name, as two brains from Python do, are told apart by their places."""
    return [
        f"{name} ({place})" if names.count(name) > 1 else name
        for place, name in enumerate(names, 1)
    ]


def play_duel(chunk: Series) -> Duel:
    """Play each deal from both seats."""
    duel = Duel()
    referees = chunk.seating().referee, chunk.seating(swapped=True).referee
    first, stop = chunk.deals.start, chunk.deals.stop
    untimed = max(stop - 1 - min(len(chunk.deals) // TIMED_PART, TIMED_DEALS), first)
    deals_by_points, duel.draws = play_deals(*referees, chunk.seed, first, untimed)
    duel.deals_by_points = deals_by_points
    for index in range(untimed, stop):
        check_signals()
        for seat, referee in enumerate(referees, 1):
            referee.start(mixed_seed(chunk.seed, index))
            _finish_timed(referee, seat, duel)
        duel.deals_by_points[points_of(*referees)] += 1
        duel.draws += sum(referee.state.winner == NOBODY for referee in referees)
    return duel


def _finish_timed(referee: Referee, seat_of_a: int, duel: Duel) -> None:
    # Windows counts a thread's time in steps of 16 ms, and most turns take microseconds.
    clock = perf_counter if sys.platform == "win32" else thread_time
    state = referee.state
    while not state.is_over():
        seat, moves, began = state.active, state.moves_made, clock()
        while state.active == seat and not state.is_over():
            referee.decide()
        duel.seconds[seat != seat_of_a] += clock() - began
        duel.timed_moves[seat != seat_of_a] += state.moves_made - moves


def _pair(a: str, b: str, duel: Duel) -> Pair:
    matches, draws = duel.matches, duel.draws
    wins = (duel.points - draws) // 2
    score = duel.points / (2 * matches)
    return Pair(a, b, matches, score, *duel.interval(), wins, draws, matches - wins - draws)


def _standing(name: str, place: int, duels: dict[tuple[int, int], Duel]) -> Standing:
    sides = [(duel, pair.index(place)) for pair, duel in duels.items() if place in pair]
    points = sum(2 * duel.matches - duel.points if side else duel.points for duel, side in sides)
    score = points / sum(2 * duel.matches for duel, _ in sides)
    moves = sum(duel.timed_moves[side] for duel, side in sides)
    seconds = sum(duel.seconds[side] for duel, side in sides)
    return Standing(name, score, seconds / moves if moves else None)
