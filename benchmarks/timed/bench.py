"""Timing functions and processes, and printing what was found."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from support.command import CARDSIM

# A process inherits its parent's peak of memory, so this small one starts it and takes its measure.
LAUNCHER = """
import os, resource, sys, time
cap, *words = sys.argv[1:]
resource.setrlimit(resource.RLIMIT_CPU, (int(cap), int(cap)))
started = time.perf_counter()
_, status, used = os.wait4(os.posix_spawn(words[0], words, os.environ), 0)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process
    output: bytes
    finished: bool

    def __str__(self) -> str:
        cost = f"{duration(self.seconds)}, {self.megabytes:.0f} MB"
        return cost if self.finished else f"**stopped** at {cost}"


class Bench(NamedTuple):
    folder: Path
    quick: bool
    cap: int = 600  # Seconds of CPU time, after which a process is stopped.
    games: Sequence[Path] = ()  # further ones, for random play

    def size(self, full: int) -> int:
        return max(1, full // 10) if self.quick else full

    def repeats(self, full: int) -> range:
        return range(1 if self.quick else full)

    def process(self, words: Sequence[str], cwd: Path, typed: bytes = b"") -> Run:
        launch = [sys.executable, "-SI", "-c", LAUNCHER, str(self.cap), *words]
        done = subprocess.run(launch, cwd=cwd, input=typed, capture_output=True)
        wall, cpu, peak = map(float, done.stderr.split()[-3:])
        finished = done.returncode == 0
        if not finished and cpu < 0.95 * self.cap:
            sys.exit(f"{shlex.join(words)} failed in {cwd.name}:\n{done.stderr.decode()}")
        return Run(cpu if self.quick else wall, peak * PEAK_UNIT / 1e6, done.stdout, finished)

    def cardsim(self, command: str, cwd: Path, typed: bytes = b"") -> Run:
        return self.process([CARDSIM, *shlex.split(command)], cwd, typed)

    def typical(self, command: str, cwd: Path, typed: bytes = b"") -> Run:
        """The middle of three runs, or the one run of a command that takes over 0.3 s."""
        runs = [self.cardsim(command, cwd, typed)]
        if runs[0].seconds < 0.3 and not self.quick:
            runs += [self.cardsim(command, cwd, typed) for _ in range(2)]
        return sorted(runs)[len(runs) // 2]

    def rates(self, *works: Callable[[], int]) -> list[float]:
        """The median rate of each work, which returns how much it did. They take turns."""
        found = [[rate(work) for work in works] for _ in self.repeats(5)]
        return [median(rates) for rates in zip(*found, strict=True)]

    def per_call(self, work: Callable[[], object]) -> float:
        """Seconds of CPU time, over batches that double until one is long enough to time."""
        calls = 1
        while True:
            started = time.process_time()
            for _ in range(calls):
                work()
            spent = time.process_time() - started
            if spent > self.size(50) / 1000:
                return spent / calls
            calls *= 2


def rate(work: Callable[[], int]) -> float:
    started = time.process_time()
    return work() / (time.process_time() - started)


@contextmanager
def one_core() -> Iterator[None]:
    """Where the system allows it, hold this process and those that it starts to one core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{rounded(seconds * scale)} {unit}"


def rounded(value: float) -> str:
    """To three digits."""
    return f"{float(f'{value:.3g}'):,.10g}"


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}, **missed**"


def table(title: str, method: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is measured."""
    print(f"\n## {title}\n\n{method}\n")
    print(f"| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
