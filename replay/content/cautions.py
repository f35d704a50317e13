"""What a table or a page must say of how its game was read, since it travels without the sheet."""

from cardsim.kernel.model.prose import counted
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.text.lists import first_few

MOST_NAMED = 12


def unread_parts(loaded: LoadedGame) -> list[str]:
    """A sentence for the ignored columns, and one for whatever else was left out, if any was."""
    parts = {
        "Columns of the sheet that were ignored": (loaded.ignored_columns, ", "),
        "Left out of the sheet": (loaded.left_out, "; "),
    }
    return [
        f"{title}: {first_few(names, MOST_NAMED, between)}."
        for title, (names, between) in parts.items()
        if names
    ]


def left_out_of(loaded: LoadedGame) -> list[str]:
    """The skipped cards and the ignored columns, in a sentence each."""
    skipped = f"The game was played without {counted(len(loaded.skipped), 'skipped card')}."
    return [*[skipped] * bool(loaded.skipped), *unread_parts(loaded)]
