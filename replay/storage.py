"""Reading and writing whole files, so that a failure at any point loses nothing that existed."""

import os
from itertools import chain, count
from pathlib import Path

from cardsim.kernel.errors import BadInput


def real_path(path: Path) -> Path:
    """Where its links lead. Before Python 3.13, `Path.resolve` raises on a loop of links."""
    return Path(os.path.realpath(path))


def check_writable(path: Path) -> None:
    """Refuse, before any work is done, a path that `write_atomically` could not write."""
    target = real_path(path)
    folder = target.parent
    if target.is_symlink():
        raise BadInput(f"Cannot write {path}: it is a link that leads back to itself.")
    if path.exists() and not path.is_file():
        raise BadInput(f"Cannot write {path}: it is not a regular file. Name a file.")
    if not folder.is_dir():
        raise BadInput(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise BadInput(f"Cannot write {path}: it or its folder is read-only.")


def holds_data(path: Path) -> bool:
    """Whether replacing it would lose anything. An empty file, as `mktemp` leaves, would not."""
    return path.exists() and path.stat().st_size > 0


def free_name(path: Path) -> Path:
    """The path, or if that is taken, the first of `name-2`, `name-3`... that is not."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in chain([path], numbered) if not os.path.lexists(name))


def write_atomically(path: Path, data: bytes) -> None:
    """Leave `path` with either its old content or all of `data`."""
    check_writable(path)
    target = real_path(path)
    draft = target.with_name(f".cardsim-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
