"""cardsim beside its peers: in one invocation, on one core, taking turns."""

import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median
from typing import NamedTuple

import pyspiel
import rlcard
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import Results, play_series
from cardsim.kernel.model.players import built_in
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.fold import fold as fold_log
from cardsim.kernel.state.log import log_of
from cardsim.kernel.state.state import State
from cardsim.replay import api
from cardsim.replay.content.starter import EXAMPLES, copy_example
from cardsim.replay.environments import TwoSeatEnv
from cardsim.replay.files.match_file import match_bytes, match_from_bytes, unsealed
from support.basic_game import BASIC
from support.command import CARDSIM
from timed.bench import Bench, duration, one_core, rate, rounded, table, verdict

EIGHTS = pyspiel.load_game("crazy_eights", {"players": 2})
EIGHTS_IN_C = "OpenSpiel `crazy_eights`, in C++"
IMPORTS = "import typer, rich.console, cattrs, msgpack"


class Race(NamedTuple):
    work: str
    peer: str
    rates: list[float]  # ours, then theirs
    target: float | None
    sizes: tuple[str, str]

    def row(self) -> list[str]:
        ratio = self.rates[0] / self.rates[1]
        goal = verdict(f"{self.target}×", ratio >= self.target) if self.target else ""
        ours, theirs = map(rounded, self.rates)
        return [self.work, ours, self.peer, theirs, f"{rounded(ratio)}×", goal, *self.sizes]


def kernel(bench: Bench) -> None:
    parts = (random_play, classic_training, stored_logs, cloning, stepping, environment)
    with one_core():
        table(
            "Beside the peers",
            "The basic game, log on, one core. Each rate is the median of five "
            "runs in CPU time, taken in turn with the peer's. A command's includes its start-up. "
            "The peers play other games: the last two columns give the size of a match on each "
            "side.",
            ["per second", "cardsim", "peer", "its rate", "ratio", "target", "ours", "theirs"],
            (race.row() for part in parts for race in part(bench)),
        )


def series(game: api.Game, kind: str, matches: int) -> Results:
    player, results = built_in(kind, learns=True), Results()
    play_series(Seating(game, player, player, shared_brain=True).referee, 1, 0, matches, results)
    assert results.matches == matches
    return results


def eights(matches: int) -> Iterator[pyspiel.State]:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in (0, 1)]
    for seed in range(matches):
        state = EIGHTS.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        yield state


def sized(decisions: float, events: float) -> str:
    return f"{decisions:.0f} decisions, {events:.0f} events"


def eights_size(bench: Bench) -> tuple[float, float]:
    histories = [state.full_history() for state in eights(bench.size(2000))]
    decisions = mean(sum(step.player >= 0 for step in history) for history in histories)
    return decisions, mean(map(len, histories))


def eights_played(bench: Bench) -> int:
    return sum(state.is_terminal() for state in eights(bench.size(10_000)))


def random_play(bench: Bench) -> Iterator[Race]:
    their_size = eights_size(bench)
    for folder in (EXAMPLES["basic"], *bench.games):
        sample = series(api.load_game(folder), "random", bench.size(20_000))
        size = sample.decisions / sample.matches, sample.events / sample.matches
        count = int(bench.size(20_000_000) / size[0]) // 2 * 2
        words = ["arena", "random", "random", "--matches", str(count), "--workers", "1"]
        command = [CARDSIM, *words, "--game", str(folder.resolve())]
        timed = bench._replace(quick=True)  # for CPU time
        rounds = [
            (
                count / timed.process(command, bench.folder).seconds,
                rate(partial(eights_played, bench)),
            )
            for _ in bench.repeats(5)
        ]
        ours, theirs = map(median, zip(*rounds, strict=True))
        work = f"`arena random random` on {folder.stem}: decisions"
        rates = [ours * size[0], theirs * their_size[0]]
        yield Race(work, EIGHTS_IN_C, rates, 2, (sized(*size), sized(*their_size)))


def classic_training(bench: Bench) -> Iterator[Race]:
    count = bench.size(50_000)

    def training() -> int:
        assert api.train(BASIC, matches=count, seed=1).weights
        return count

    rates = bench.rates(training, partial(eights_played, bench))
    learnt = series(BASIC, "classic", count)
    sizes = sized(learnt.decisions / count, learnt.events / count), sized(*eights_size(bench))
    yield Race("classic training: matches", EIGHTS_IN_C, rates, 2, sizes)


class Heroes(Aggregate):
    """The peer's match: every event is as simple as a hero's damage."""

    def __init__(self) -> None:
        self.damage = [0, 0]

    @event("Damaged")
    def hurt(self, seat: int, amount: int) -> None:
        self.damage[seat] += amount


def fold_bytes(data: bytes) -> State:
    return fold_log(rulebook_of(BASIC), log_of(unsealed(data, "The match", ["events"])["events"]))


def stored_logs(bench: Bench) -> Iterator[Race]:
    recordings = [api.run(BASIC, seed=seed) for seed in range(bench.size(40))]
    files = [(match_bytes(found), len(found.rows), api.verify(found).turns) for found in recordings]
    application, stored = Application(), []
    for _, size, _ in files:
        heroes = Heroes()
        for index in range(size - 1):
            heroes.hurt(index % 2, 1)
        application.save(heroes)
        stored.append(heroes.id)

    def fold() -> int:
        return sum(size for data, size, turns in files * 50 if fold_bytes(data).turn == turns)

    def their_fold() -> int:
        return sum(1 + sum(application.repository.get(key).damage) for key in stored)

    def read() -> int:
        return sum(len(recording.events()) for recording in recordings * 10)

    def open_and_read() -> int:
        return sum(len(match_from_bytes(data).events()) for data, _, _ in files * 3)

    def their_read() -> int:
        return sum(len(list(application.events.get(key))) for key in stored)

    total = sum(size for _, size, _ in files)
    assert (
        fold() / 50 == their_fold() == read() / 10 == open_and_read() / 3 == their_read() == total
    )
    folding, reading, opening, their_folding, their_reading = bench.rates(
        fold, read, open_and_read, their_fold, their_read
    )
    sizes = (f"{total / len(files):.0f} events",) * 2
    peer = "`eventsourcing` in memory, folding"
    yield Race("folding from bytes: events", peer, [folding, their_folding], 100, sizes)
    yield Race("reading as objects: events", peer, [reading, their_folding], 15, sizes)
    peer = "`eventsourcing` in memory, only reading"
    yield Race("reading as objects: events", peer, [reading, their_reading], None, sizes)
    yield Race(
        "opening files of one game, then reading", peer, [opening, their_reading], None, sizes
    )


def cloning(bench: Bench) -> Iterator[Race]:
    rng, count = random.Random(1), bench.size(300_000)
    match, state = api.new_match(BASIC, 1), EIGHTS.new_initial_state()
    for _ in range(20):
        match.step(rng.choice(match.legal_moves()))
    while sum(step.player >= 0 for step in state.full_history()) < 20:
        state.apply_action(rng.choice(state.legal_actions()))
    assert match.clone().events() == match.events()
    assert state.clone().history() == state.history()

    def clones(clone: Callable[[], object]) -> int:
        for _ in range(count):
            clone()
        return count

    rates = bench.rates(lambda: clones(match.clone), lambda: clones(state.clone))
    sizes = sized(20, len(match.events())), sized(20, len(state.history()))
    yield Race("clones of a match under way", "OpenSpiel `state.clone()`", rates, 1, sizes)


def stepping(bench: Bench) -> Iterator[Race]:
    count = bench.size(2000)

    def ours() -> int:
        choice, decisions = random.Random(1).choice, 0
        for seed in range(count):
            match = api.new_match(BASIC, seed)
            while not match.is_over:
                match.step(choice(match.legal_moves()))
                decisions += 1
        return decisions

    def theirs() -> int:
        choice, decisions = random.Random(1).choice, 0
        for _ in range(count):
            state = EIGHTS.new_initial_state()
            while not state.is_terminal():
                decisions += not state.is_chance_node()
                state.apply_action(choice(state.legal_actions()))
        return decisions

    sizes = f"{ours() / count:.0f} decisions", f"{theirs() / count:.0f} decisions"
    peer = "OpenSpiel `crazy_eights`, from Python"
    yield Race("stepping from Python: decisions", peer, bench.rates(ours, theirs), 1, sizes)


def environment(bench: Bench) -> Iterator[Race]:
    count = bench.size(500)
    env, uno = TwoSeatEnv(BASIC), rlcard.make("uno")

    def ours() -> int:
        choice, steps = random.Random(1).choice, 0
        for seed in range(count):
            env.reset(seed)
            for _ in env.agent_iter():
                observation, _, over, _, _ = env.last()
                env.step(None if over else choice(observation["action_mask"].nonzero()[0]))
                steps += not over
        return steps

    def theirs() -> int:
        choice, steps = random.Random(1).choice, 0
        uno.seed(1)
        for _ in range(count):
            state, _ = uno.reset()
            while not uno.is_over():
                state, _ = uno.step(choice(list(state["legal_actions"])))
                steps += 1
        return steps

    sizes = f"{ours() / count:.0f} decisions", f"{theirs() / count:.0f} decisions"
    yield Race("environment steps, observed", "RLCard `uno`", bench.rates(ours, theirs), 3, sizes)


def start_up(bench: Bench) -> None:
    folder = bench.folder / "start-up"
    copy_example("basic", folder)
    for name, matches in (("young", 50), ("old", bench.size(50_000))):
        api.save_brain(api.train(BASIC, matches=matches, seed=1), folder / f"{name}.json")
    commands = (
        "run --seed 7",
        "replay match.msgpack",
        "audit match.msgpack",
        "diff young.json old.json match.msgpack",
    )

    def one_round() -> list[float]:
        bare = bench.process([sys.executable, "-c", IMPORTS], folder)
        return [run.seconds for run in (bare, *(bench.cardsim(each, folder) for each in commands))]

    with one_core():
        one_round()  # Fills the caches of bytecode and files.
        rounds = [one_round() for _ in bench.repeats(15)]
    bare, *ours = map(median, zip(*rounds, strict=True))
    table(
        "Whole processes",
        f'One core, the median of 15 runs in turn. `python -c "{IMPORTS}"` took {duration(bare)}.',
        ["command", "time", "ratio", "target"],
        (
            [
                f"`{each}`",
                duration(time),
                f"{time / bare:.2f}×",
                verdict("1.5×", time <= 1.5 * bare),
            ]
            for each, time in zip(commands, ours, strict=True)
        ),
    )
