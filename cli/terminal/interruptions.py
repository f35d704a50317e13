"""Stopping `play` only where nothing is lost."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

from cardsim.cli.terminal.windows_console import closing_as_ctrl_c


class Interruptions:
    """Holds Ctrl-C, a closed terminal and a request to end, until no move or file is half made."""

    def __init__(self) -> None:
        self._came = False
        self._allowed = False
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if number := getattr(signal, name, None):
                self._undo.callback(signal.signal, number, signal.signal(number, self._heard))
        self._undo.enter_context(closing_as_ctrl_c())
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _heard(self, *_: object) -> None:
        self._came = True
        if self._allowed:
            self._allowed = False
            raise KeyboardInterrupt

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Within this, each of them raises KeyboardInterrupt, and so does one that was held."""
        self._allowed = True
        try:
            if self._came:
                raise KeyboardInterrupt
            yield
        finally:
            self._allowed = False
