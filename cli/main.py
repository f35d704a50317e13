"""The entry point: loads only the command that was asked for, and reports its errors."""

import errno
import gc
import io
import os
import sys
from collections.abc import Callable

from cardsim.kernel.model.errors import CardsimError
from cardsim.replay.files.collector import collector_paused
from cardsim.replay.files.reading import protecting_inputs

COMMANDS = (
    "run",
    "replay",
    "audit",
    "diff",
    "train",
    "arena",
    "play",
    "init",
    "check",
    "balance",
    "whatif",
    "decks",
    "tune",
    "export",
    "dataset",
)
CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended


def _loaded_app() -> Callable[..., object]:
    """With only the command that was asked for, if one was.

    What imports make lives to the end, so the collector is spared it, also at exit.
    """
    with collector_paused():
        from cardsim.cli.app import build_app

        app = build_app([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)
        gc.freeze()
    return app


def _report(error: Exception) -> None:
    from cardsim.cli.terminal.output import note

    note(f"Error: {error}")


def main() -> None:
    """Run the command line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _run()
    except (OSError, SystemExit) as error:
        # Typer and Rich answer a closed pipe with status 1, which here means a failed check.
        if not _is_closed_pipe(error if isinstance(error, OSError) else error.__context__):
            raise
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for descriptor in (1, 2):
            os.dup2(nowhere, descriptor)  # or the flush at exit would fail in its turn
        sys.exit(CLOSED_PIPE)


def _run() -> None:
    try:
        with protecting_inputs():
            _loaded_app()(prog_name="cardsim")
    except CardsimError as error:
        _report(error)
        sys.exit(error.exit_status)
    except OSError as error:
        if _is_closed_pipe(error):
            raise
        _report(error)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def _is_closed_pipe(error: BaseException | None) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None  # A bad file name has the same number.
    return isinstance(error, BrokenPipeError)
