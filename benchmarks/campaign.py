"""A seeded campaign over generated games and all bots, with invariants checked after each event.

It is played in rounds. Each round makes a game and two players from the seed and its own number,
plays a series, and then saves, loads and verifies one more match.
"""

import gc
import math
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated, NamedTuple

import attrs
import typer
from rich.console import Console
from rich.progress import track

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))  # The tests' generator of games.

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.match.invariants import Inspector
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import play_series
from cardsim.kernel.model.errors import CheckFailed
from cardsim.kernel.model.words import REASONS
from cardsim.kernel.rules.building import rulebook_of
from cardsim.replay.analysis.verify import verify
from cardsim.replay.files.match_file import load_match, save_match
from cardsim.replay.lab.workers.pool import Workers
from support.generated import random_game
from support.scenario import bot

FLAVOURS = ("plain",) * 6 + ("loop", "overflow")
BOTS = ("random", "random", "classic", "classic", "greedy", "planner", "rollout")
ROUND_MATCHES = 100
SLOW = {"overflow": 5, "rollout": 10}  # A round with one of these has this many times fewer.
FEW_TURNS = 12  # for rollouts of a game built to overflow, whose playouts are very long
GC_THRESHOLD = 200_000  # Each round makes many objects, but few cycles.


class Round(NamedTuple):
    seed: int
    number: int
    flavour: str
    bots: tuple[str, str]
    matches: int


def round_of(seed: int, number: int) -> Round:
    rng = random.Random(f"round {seed} {number}")
    flavour, first, second = rng.choice(FLAVOURS), rng.choice(BOTS), rng.choice(BOTS)
    slowness = math.prod(SLOW.get(part, 1) for part in {flavour, first, second})
    return Round(seed, number, flavour, (first, second), ROUND_MATCHES // slowness)


def rounds(seed: int, matches: int) -> Iterator[Round]:
    """Whole rounds, until they hold that many matches."""
    for number in count():
        if matches <= 0:
            return
        yield (planned := round_of(seed, number))
        matches -= planned.matches


def player(kind: str, rng: random.Random):
    """Settings are mostly usual, and sometimes at an edge."""
    settings = {
        "rollout": {"playouts": rng.choice((1, 4))},
        "classic": {
            "margin": rng.choice((0, 1, 1, 1e9)),
            "damage_reward": rng.choice((0.1, 0.1, 1e9)),
        },
        "planner": {
            "width": rng.choice((0, 1, 2)),
            "replies": rng.choice((0, 0, 1)),
            "margin": rng.choice((0, 0.2)),
        },
    }
    return bot(kind, learns=rng.random() < 0.8, **settings.get(kind, {}))


def play_round(planned: Round) -> Counter[str]:
    gc.set_threshold(GC_THRESHOLD)
    rng = random.Random(f"game {planned.seed} {planned.number}")
    game = random_game(rng, rng.choice((1, 3, 12, 12, 45, 100)), flavour=planned.flavour)
    if planned.flavour == "overflow" and "rollout" in planned.bots:
        game = attrs.evolve(game, rules=attrs.evolve(game.rules, turn_limit=FEW_TURNS))
    check_game(game)
    players = [player(kind, rng) for kind in planned.bots]
    shared = planned.bots[0] == planned.bots[1] and rng.random() < 0.5
    seating = Seating(game, *players, shared_brain=shared)
    inspector = Inspector(rulebook_of(game))
    ends: Counter[str] = Counter()
    seed = rng.getrandbits(53)
    for index in range(planned.matches):
        play_series(seating.referee, seed, index, index + 1, inspector)
        ends[REASONS[seating.referee.state.reason]] += 1
    verify_from_file(seating, seed)
    return Counter(
        {
            "matches": inspector.matches,
            "events checked": inspector.events,
            "games, each with one more match verified from its file": 1,
            f"matches of {planned.flavour} games": inspector.matches,
            **{f"matches with the {kind} bot": inspector.matches for kind in planned.bots},
            **{f"matches ended by {reason}": number for reason, number in ends.items()},
        }
    )


def verify_from_file(played: Seating, seed: int) -> None:
    """One more match, by the same players with what they have learnt."""
    players = [
        attrs.evolve(player, weights=weights.table())
        for player, weights in zip(played.players, played.weights, strict=True)
    ]
    recording = Seating(played.game, *players, shared_brain=played.shared_brain).play(seed)
    with tempfile.TemporaryDirectory() as folder:
        save_match(recording, Path(folder, "match.msgpack"))
        loaded = load_match(Path(folder, "match.msgpack"))
    if loaded != recording:
        raise CheckFailed("a match differs from its file")
    verify(loaded)


def play_rounds(plan: list[Round], pool: Workers) -> Counter[str]:
    """The sum of the rounds' counts. A failure ends with the command that repeats it."""
    totals: Counter[str] = Counter()
    console = Console(stderr=True)
    outcomes = pool.map(play_round, plan)
    for planned in track(plan, "Playing", console=console, disable=not console.is_terminal):
        try:
            totals += next(outcomes)
        except Exception as error:
            again = f"python benchmarks/campaign.py --seed {planned.seed} --round {planned.number}"
            error.add_note(f"In {planned}. To repeat it: {again}")
            raise
    return totals


def main(
    matches: Annotated[int, typer.Option(min=1, help="Play at least this many.")] = 1_000_000,
    seed: Annotated[int, typer.Option(help="Decides the games, players and deals.")] = 1,
    workers: Annotated[int | None, typer.Option(min=1, show_default="all cores")] = None,
    only: Annotated[int | None, typer.Option("--round", help="Play only this round.")] = None,
) -> None:
    """Play many matches of generated games, and check invariants after each event."""
    plan = list(rounds(seed, matches)) if only is None else [round_of(seed, only)]
    started = time.perf_counter()
    with Workers(workers if only is None else 1) as pool:
        totals = play_rounds(plan, pool)
    print("| count | of |\n| ---: | --- |")
    for name, number in sorted(totals.items()):
        print(f"| {number:,} | {name} |")
    seconds = time.perf_counter() - started
    print(f"\nNo failure with seed {seed}, in {seconds:.0f} s. Workers: {pool.count}.")


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
