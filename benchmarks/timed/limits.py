"""The limits that cardsim holds itself to: memory, a large sheet, a page, workers and Ctrl-C."""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress

import psutil

from support.interrupt import interrupted
from support.workplace import LONG_COMMANDS, furnish
from timed.bench import Bench, Run, duration, rounded, table, verdict
from timed.inputs import Shape, folder_of


def stated_limits(bench: Bench) -> None:
    table(
        "Limits",
        "Whole processes, on the basic game but for the sheet. A long job's memory is the sum "
        "over its processes, sampled five times a second.",
        ["job", "measured", "limit"],
        _limits(bench),
    )


def _limits(bench: Bench) -> Iterator[list[object]]:
    matches = bench.size(1_000_000)
    run = _with_workers(bench, f"train --seed 1 --matches {matches} -o classic.json")
    yield [f"classic training, {matches:,} matches", run, verdict("150 MB", run.megabytes < 150)]
    short = " --matches 2000" * bench.quick
    run = _with_workers(
        bench, f"train --seed 1 --learner planner --workers 2 -o planner.json{short}"
    )
    met = run.seconds <= 60 and run.megabytes <= 500
    yield ["the default planner training, two workers", run, verdict("60 s, 500 MB", met)]
    for command, seconds in (("balance", 25), ("whatif wolf.cost=3", 45)):
        short = " --matches 2000 --training-matches 2000 --no-yardsticks" * bench.quick
        run = _with_workers(bench, f"{command} --seed 1 --workers 2{short}")
        met = run.seconds <= seconds
        yield [f"the default `{command}`, two workers", run, verdict(f"{seconds} s", met)]
    for bots in ("random random", "greedy random", "greedy random --observations"):
        job = f"dataset {bots} --matches {bench.size(100_000 if bots[-1] == 'm' else 20_000)}"
        run = _with_workers(bench, f"{job} --seed 1 --workers 1 --json -o data --force")
        rate = json.loads(run.output)["decisions"] / run.seconds
        target = "" if "observations" in bots else verdict("100,000", rate >= 100_000)
        yield [f"`{job}`, one worker", f"{run}: {rounded(rate)} decisions a second", target]
    run = bench.typical("check", folder_of(bench, Shape(cards=5000)))
    yield ["`check` of a 5,000-card sheet", run, verdict("2 s", run.seconds < 2)]
    bench.cardsim("run --seed 7", bench.folder)
    run = bench.typical("replay match.msgpack --html page.html", bench.folder)
    kilobytes = (bench.folder / "page.html").stat().st_size / 1000
    measured = f"{duration(run.seconds)}, a page of {kilobytes:.0f} KB"
    yield ["`replay --html`", measured, verdict("1 s, 500 KB", run.seconds < 1 and kilobytes < 500)]


def _with_workers(bench: Bench, command: str) -> Run:
    """A run whose memory counts all its processes."""
    sums, finished = [0], threading.Event()

    def sample() -> None:
        while not finished.wait(0.2):
            with suppress(psutil.Error):
                launchers = psutil.Process().children()
                tree = [each for top in launchers for each in top.children(recursive=True)]
                sums.append(sum(each.memory_info().rss for each in tree))

    threading.Thread(target=sample, daemon=True).start()
    try:
        run = bench.cardsim(command, bench.folder)
    finally:
        finished.set()
    return run._replace(megabytes=max(run.megabytes, max(sums) / 1e6))


def two_workers(bench: Bench) -> None:
    size = bench.size
    commands = (
        f"arena greedy rollout:20 --matches {size(50_000)}",
        f"balance --matches {size(24_000)} --training-matches 2000 --no-examples",
        f"train --learner planner --matches {size(100_000)} -o planner.json --force",
    )
    table(
        "Two workers against one",
        "Whole processes, start-up included. Both gave the same JSON.",
        ["command", "one", "two", "ratio", "target"],
        (_both(bench, command) for command in commands),
    )


def _both(bench: Bench, command: str) -> list[str]:
    wall = bench._replace(quick=False)
    one, two = (
        wall.cardsim(f"{command} --seed 1 --json --workers {n}", bench.folder) for n in (1, 2)
    )
    assert one.output == two.output, f"The number of workers changed the result of {command}."
    ratio = one.seconds / two.seconds
    times = duration(one.seconds), duration(two.seconds)
    return [f"`{command}`", *times, f"{ratio:.2f}×", verdict("1.8×", ratio >= 1.8)]


def ctrl_c(bench: Bench) -> None:
    folder = bench.folder / "ctrl-c"
    folder.mkdir()
    furnish(folder)

    def row(command: str) -> list[object]:
        stopped = interrupted(*command.split(), cwd=folder, after=1.5)
        met = stopped.seconds < 1 and not stopped.survivors
        return [
            f"`{command}`",
            duration(stopped.seconds),
            len(stopped.survivors),
            verdict("1 s", met),
        ]

    table(
        "Ctrl-C",
        "From the signal to the end of the process, in the midst of its work.",
        ["command", "time", "workers left", "limit"],
        map(row, LONG_COMMANDS),
    )
