"""Reading a user's file, within a limit on its size."""

from pathlib import Path

from cardsim.kernel.errors import BadInput


def read_bytes(path: Path, megabytes: int) -> bytes:
    """The whole file, or an error that says why it cannot be had."""
    limit = megabytes * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is larger than the limit of {megabytes} MB for its kind.")
    return data
