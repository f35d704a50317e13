"""A brain at a level: how large its mistakes must be for it to score so much against itself."""

from collections.abc import Callable
from typing import NamedTuple

import attrs

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import Results, play_deals, play_series
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import Player

LEVELS = {"easy": 15, "medium": 33, "hard": 50}  # its score against the full brain, in percent
NEAR_ENOUGH = 5  # points

# A slack is sought on a scale of notches, of which so many double it.
NOTCHES = 8
LOWEST_NOTCH = 8 * NOTCHES
# A planner's stays far below the score of a win, so it never lets go of one that it has found.
# A classic brain's can pass `EARLY_PASS`, since its worst plays are often not bad enough.
HIGHEST_NOTCH = {"planner": 23 * NOTCHES, "classic": 46 * NOTCHES}
FINE_STEPS = 12
# A step plays so many deals, or fewer where matches are long: as many as hold these events.
MOST_DEALS = 80
FEWEST_DEALS = 20
EVENTS_A_STEP = 80_000
SEED = 0


class Level(NamedTuple):
    """`score` is a share of 1, as measured on the way."""

    slack: int
    score: float


def at_level(player: Player, level: str, game: Game, warn: Callable[[str], None] | None) -> Player:
    """The brain, frozen. `warn` hears if no mistakes could make it that weak."""
    slack, score = find_level(player.hurried(), level, game)
    if warn and 100 * score > LEVELS[level] + NEAR_ENOUGH:
        warn(
            f"Even with its worst mistakes, {player.name}@{level} scores about {score:.0%} against "
            f"its full strength, not {LEVELS[level]}%. A stronger brain has more to give up."
        )
    return attrs.evolve(player, name=f"{player.name}@{level}", slack=slack, learns=False)


def find_level(player: Player, level: str, game: Game) -> Level:
    """By bisection, and then by ever smaller corrections. It depends on nothing else."""
    aim = LEVELS[level]
    if aim == 50:
        return Level(0, 0.5)
    trials = _Trials(attrs.evolve(player, learns=False), game)
    low, high = LOWEST_NOTCH, HIGHEST_NOTCH[player.kind]
    while high - low > NOTCHES:
        middle = (low + high) // 2
        low, high = (middle, high) if trials.score(middle) > aim else (low, middle)
    notch, scores = high, []
    for step in range(FINE_STEPS):
        scores.append(trials.score(notch))
        notch += round((scores[-1] - aim) * 2 / (step + 2))
        notch = min(max(notch, LOWEST_NOTCH), HIGHEST_NOTCH[player.kind])
    return Level(_slack(notch), sum(scores) / len(scores) / 100)


def _slack(notch: int) -> int:
    return NOTCHES + notch % NOTCHES << notch // NOTCHES


class _Trials:
    """Each is played on new deals."""

    def __init__(self, player: Player, game: Game) -> None:
        self._player = player
        self._game = game
        sample = Results()
        play_series(Seating(game, player, player).referee, SEED, 0, 4, sample)
        deals = EVENTS_A_STEP * sample.matches // (2 * sample.events)
        self._deals = min(max(deals, FEWEST_DEALS), MOST_DEALS)
        self._done = 0

    def score(self, notch: int) -> float:
        """In percent."""
        full, game = self._player, self._game
        weak = attrs.evolve(full, slack=_slack(notch))
        referees = Seating(game, weak, full).referee, Seating(game, full, weak).referee
        counts, _ = play_deals(*referees, SEED, self._done, self._done + self._deals)
        self._done += self._deals
        return 25 * sum(points * count for points, count in enumerate(counts)) / self._deals
