"""Holding a brain file while it learns, so that nobody's work on it is silently overwritten."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from cardsim.kernel.errors import BadInput
from cardsim.replay.brain_file import Brain, brain_bytes, load_brain
from cardsim.replay.storage import check_writable, free_name, holds_data, write_atomically


class HeldBrain:
    """`with HeldBrain(path) as held:`, then `held.load()` and any number of `held.save(brain)`.

    Another holder is refused at once. The system frees the lock when its process dies, however
    that happens. Readers need no lock, since each save is atomic.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        check_writable(self.path)
        target = self.path.resolve()
        # The file itself cannot carry the lock: each save puts a new file in its place.
        mark = sha256(os.fsencode(target.name)).hexdigest()[:16]  # short, whatever the name
        self._lock = FileLock(target.with_name(f".cardsim-{mark}.lock"), blocking=False)
        self._seen: tuple[int, int, int] | None = None

    def __enter__(self) -> Self:
        try:
            self._lock.acquire()
        except Timeout:
            raise BadInput(
                f"{self.path} is in use: another cardsim is training it. "
                "Wait for that to end, or name another file."
            ) from None
        self._seen = self._stamp()
        return self

    def __exit__(self, *_: object) -> None:
        # Removed while still held: a rival that had opened it sees that it is gone, and backs off.
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()
        self._lock.release()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns

    def check_new(self, cure: str) -> None:
        """Refuse a file that holds anything."""
        if holds_data(self.path):
            raise BadInput(f"{self.path} already exists. {cure}")

    def load(self) -> Brain:
        """The brain that the file holds."""
        self._seen = self._stamp()
        return load_brain(self.path)

    def save(self, brain: Brain) -> None:
        """Replace the file, unless something that takes no lock, such as an editor, changed it."""
        data = brain_bytes(brain)
        if self._stamp() not in (None, self._seen):
            spare = free_name(self.path)
            write_atomically(spare, data)
            raise BadInput(
                f"{self.path} was changed by another program while it was learning, and is left "
                f"as it is. What it learnt is saved as {spare}."
            )
        # Should Ctrl-C land after the new file is in place, the next save must still know it.
        try:
            write_atomically(self.path, data)
        finally:
            self._seen = self._stamp()
