"""A folder of results, into which a command writes several files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.files.storage import WriteFailed, check_writable, holds_data


@contextmanager
def new_files(folder: Path, names: Iterable[str], *, force: bool) -> Iterator[list[Path]]:
    """The paths, once each is known to be free. A folder that was made in vain is removed."""
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteFailed(f"Cannot make the folder {folder}: {error.strerror}.") from None
    files = [folder / name for name in names]
    try:
        for file in files:
            check_writable(file)
            if holds_data(file) and not force:
                raise BadInput(f"{file} exists. Name another folder, or replace it with --force.")
        yield files
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
