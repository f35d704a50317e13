"""The pictures that a sheet names for its cards."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from cardsim.kernel.model.prose import quoted
from cardsim.replay.content.loading import LoadedGame

IMAGE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".svg": "image/svg+xml",
}
_ART_HEADER = r"(?i)\b(?:art|artwork|image|img|picture|illustration|арт|картинка|иллюстрация)"


class Art(NamedTuple):
    """`files` are by card id. Each of `problems` is a picture that is named and is not shown."""

    column: str
    files: dict[str, Path]
    problems: list[str]


def find_art(loaded: LoadedGame) -> Art:
    """From a column of image files' names. Of several, one with a header such as Image or Art."""
    named = {
        (header, card): cell.strip()
        for card, cells in loaded.extras.items()
        for header, cell in cells.items()
        if cell.strip().lower().endswith(tuple(IMAGE_TYPES))
    }
    headers = dict.fromkeys(header for header, _ in named)
    art = Art(min(headers, key=lambda one: not re.search(_ART_HEADER, one), default=""), {}, [])
    for (header, card), name in named.items():
        if header != art.column:
            continue
        folders = [file.parent for file in loaded.files]
        found = (_image_in(folders[0], folder / name.replace("\\", "/")) for folder in folders)
        if file := next(filter(None, found), None):
            art.files[card] = file
        else:
            art.problems.append(f"{quoted(name)} ({loaded.game.card(card).name})")
    return art


def art_places(loaded: LoadedGame, sheet_folder: Path) -> dict[Path, Path]:
    """Each picture, by its place in a copy of the game whose sheet is in `sheet_folder`."""
    art, home = find_art(loaded), loaded.files[0].parent
    places = {}
    for card, file in art.files.items():
        name = loaded.extras[card][art.column].strip().replace("\\", "/")
        start = Path() if _image_in(home, home / name) else sheet_folder
        places[Path(os.path.normpath(start / name))] = file
    return places


def _image_in(folder: Path, path: Path) -> Path | None:
    """A sheet from someone else must not reach other files, by `..`, a full path or a link."""
    try:
        file = path.resolve()
        is_inside = file.is_relative_to(folder.resolve()) and file.is_file()
    except (OSError, ValueError, RuntimeError):
        return None
    return file if is_inside and file.suffix.lower() in IMAGE_TYPES else None
