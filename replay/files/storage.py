"""Reading and writing whole files, so that a failure at any point loses nothing that existed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from time import sleep
from typing import BinaryIO

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.files.reading import refuse_input

# In seconds. Windows cannot replace a file while a spreadsheet or a virus scanner has it open.
WAITS_FOR_A_LOCK = (0.05, 0.1, 0.2, 0.4, 0.75, 0.75, 0.75)


class WriteFailed(BadInput):
    """A file that cannot be written as things stand, such as on a full disk."""


def real_path(path: Path) -> Path:
    """Where its links lead. Before Python 3.13, `Path.resolve` raises on a loop of links."""
    return Path(os.path.realpath(path))


def check_writable(path: Path, *, is_update: bool = False) -> None:
    """Refuse, before any work is done, a path that `write_atomically` could not write.

    A command calls this once it has read its inputs. Only an update may replace one of them.
    """
    target = real_path(path)
    folder = target.parent
    if target.is_symlink():
        raise WriteFailed(f"Cannot write {path}: it is a link that leads back to itself.")
    if not is_update:
        refuse_input(path)
    if path.exists() and not path.is_file():
        raise WriteFailed(f"Cannot write {path}: it is not a regular file. Name a file.")
    if not folder.is_dir():
        raise WriteFailed(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise WriteFailed(f"Cannot write {path}: it or its folder is read-only.")


def holds_data(path: Path) -> bool:
    """Whether replacing it would lose anything. An empty file, as `mktemp` leaves, would not."""
    return path.exists() and path.stat().st_size > 0


def free_name(path: Path) -> Path:
    """The path, or if that is taken, its `spare_name`."""
    return spare_name(path) if os.path.lexists(path) else path


def spare_name(path: Path) -> Path:
    """The first of `name-2`, `name-3`... that is not taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in numbered if not os.path.lexists(name))


def write_atomically(path: Path, data: bytes, *, is_update: bool = False) -> None:
    """Leave `path` with either its old content or all of `data`."""
    with replacing(path, is_update=is_update) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, is_update: bool = False) -> Iterator[BinaryIO]:
    """A draft to write, which takes the place of `path` if the block ends well."""
    check_writable(path, is_update=is_update)
    target = real_path(path)
    draft = target.with_name(f".cardsim-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    except OSError as error:
        is_locked = isinstance(error, PermissionError) and target.exists()
        hint = " Is it open in another program?" if is_locked else ""
        raise WriteFailed(f"Cannot write {path}: {error.strerror}.{hint}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    for seconds in WAITS_FOR_A_LOCK:
        with suppress(PermissionError):
            draft.replace(target)
            return
        sleep(seconds)
    draft.replace(target)
