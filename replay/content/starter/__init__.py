"""The starter game, and the copying of it or of another example for a user to edit."""

from pathlib import Path

from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.prose import listed, quoted

_HERE = Path(__file__).parent
EXAMPLES = {name: _HERE.with_name(name) for name in ("starter", "basic", "duel")}


def copy_example(name: str, folder: Path) -> list[Path]:
    """Write all of its files into the folder, or none. No file that exists is replaced."""
    if name not in EXAMPLES:
        raise BadInput(f"There is no example {quoted(name)}. It is {listed(EXAMPLES)}.")
    game = EXAMPLES[name]
    sources = [game / "cards.csv", _HERE / "example_bot.py.txt", game / "game.toml"]
    # The example bot is stored as text: it imports from outside the kernel.
    copies = [folder / source.name.removesuffix(".txt") for source in sources]
    if taken := [copy.name for copy in copies if copy.exists() or copy.is_symlink()]:
        raise BadInput(f"{folder} already holds {', '.join(taken)}. Name another folder.")
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source, copy in zip(sources, copies, strict=True):
            with copy.open("xb") as file:
                written.append(copy)
                file.write(source.read_bytes())
    except OSError as error:
        for copy in written:
            copy.unlink()
        raise BadInput(f"Cannot write to {folder}: {error.strerror}.") from None
    return copies
