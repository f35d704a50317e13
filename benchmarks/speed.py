"""Every speed and memory figure, as Markdown tables: `python benchmarks/speed.py [PART...]`.

Needs the `bench` extra, and a machine that is doing nothing else.
"""

import os
import platform
import sys
import tempfile
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))  # The tests' generator of games.

from cardsim.kernel.build import COMPILED
from cardsim.replay.content.starter import copy_example
from timed import commands, entry_points, limits, peers, scaling
from timed.bench import Bench

PARTS = {
    "peers": peers.kernel,
    "start-up": peers.start_up,
    "commands": commands.every_command,
    "python": entry_points.every_entry_point,
    "scaling": scaling.tenfold,
    "limits": limits.stated_limits,
    "workers": limits.two_workers,
    "ctrl-c": limits.ctrl_c,
}
Part = StrEnum("Part", {name: name for name in PARTS})


def main(
    parts: Annotated[list[Part] | None, typer.Argument(show_default="all")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="A trial: a tenth of the work, once, in CPU time.")
    ] = False,
    game: Annotated[
        list[Path] | None, typer.Option(help="A further game to race in random play.")
    ] = None,
) -> None:
    """Time cardsim beside its peers, on large inputs, and at ten times the size."""
    print(
        f"Python {platform.python_version()}, {'compiled' if COMPILED else 'UNCOMPILED'} kernel, "
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores."
        + " A quick trial: do not quote it."
        * quick
    )
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), quick, games=tuple(game or ()))
        copy_example("basic", bench.folder)  # The game of every command that runs there.
        for part in parts or PARTS:
            started = time.perf_counter()
            PARTS[part](bench)
            print(f"({part} took {time.perf_counter() - started:.0f} s)", file=sys.stderr)


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
