"""One progress bar, on standard error, for every long command."""

import sys
from datetime import timedelta
from time import monotonic
from typing import TYPE_CHECKING, Self

from cardsim.cli.terminal.output import note
from cardsim.kernel.build import COMPILED
from cardsim.replay.text.printable import printable

if TYPE_CHECKING:
    from rich.live import Live

# In seconds. A job that ends before the first showing shows nothing.
FIRST_SHOWING = 0.2
BETWEEN_REDRAWS = 0.1
BETWEEN_LINES = 5.0
MOST_BETWEEN_LINES = 300.0
LONG_JOB = 2.0


class ProgressBar:
    """`with ProgressBar("Training") as bar:`, then call `bar.update(done, total)` at any rate.

    A terminal gets a bar that vanishes at the end; a log file gets a plain line now and then.
    `title` and `status` may be set at any time. `start` is what was done before this run.
    """

    _has_advised = False

    def __init__(self, title: str, unit: str = "matches", *, start: int = 0) -> None:
        self.title = title
        self.status = ""
        self._unit = unit
        self._start = start
        self._on_terminal = sys.stderr.isatty()
        self._began = monotonic()
        self._due = self._began + (FIRST_SHOWING if self._on_terminal else BETWEEN_LINES)
        self._live: Live | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    def show(self, done: int, total: int, status: str) -> None:
        """`update`, for a job that has stages."""
        self.status = status
        self.update(done, total)

    def update(self, done: int, total: int) -> None:
        """Tell the bar how far the job has come."""
        now = monotonic()
        if not COMPILED and now - self._began > LONG_JOB and not ProgressBar._has_advised:
            from cardsim.cli.terminal.reinstalling import advice

            ProgressBar._has_advised = True
            self._erase()
            note(advice())
        if now < self._due or total <= 0:
            return
        # A log keeps every line, so they thin out as the job goes on.
        between_lines = min(max(BETWEEN_LINES, (now - self._began) / 4), MOST_BETWEEN_LINES)
        self._due = now + (BETWEEN_REDRAWS if self._on_terminal else between_lines)
        count = f"{done / total:.0%}" if self._unit == "%" else f"{done:,}/{total:,} {self._unit}"
        parts = [count.rstrip(), self._time_left(done, total, now)]
        figures = ", ".join(part for part in (*parts, self.status) if part)
        if self._on_terminal:
            self._draw(done / total, figures)
        else:
            note(f"{self.title}: {figures}")

    def _time_left(self, done: int, total: int, now: float) -> str:
        # The first moments go on starting workers, and would promise hours.
        if done <= self._start or (now - self._began < BETWEEN_LINES and done < total / 100):
            return ""
        seconds = (now - self._began) * max(0, total - done) / (done - self._start)
        return f"{timedelta(seconds=round(min(seconds, 1e12)))} left".removeprefix("0:")

    def _draw(self, share: float, figures: str) -> None:
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar as Bar
        from rich.table import Table
        from rich.text import Text

        if self._live is None:
            # No refreshing thread: worker processes may be forked while the bar is up.
            self._live = Live(
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._live.start()
        title, rest = Text(printable(self.title)), Text(printable(figures))
        room = self._live.console.width - title.cell_len - rest.cell_len - 2
        line = Table.grid(padding=(0, 1))
        line.add_row(title, Bar(total=1, completed=share, width=max(8, min(room, 30))), rest)
        self._live.update(line, refresh=True)

    def _erase(self) -> None:
        if self._live is not None:
            self._live.stop()
            self._live = None
