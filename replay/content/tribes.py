"""The tribes in a cell. "Human Soldier" is two of them, and "Dragon-Slayer" is one."""

import re

from cardsim.kernel.language.names import tidy, to_id
from cardsim.kernel.language.wording import PLACEHOLDERS


def tribes_in(cell: str) -> tuple[str, ...]:
    """In the order written. Each word is one, but a name such as "Bird of Prey" stays whole."""
    if tidy(cell).lower() in PLACEHOLDERS:
        return ()
    found: list[str] = []
    for part in re.split(r"[,;/|&+\n\u3001\uff0c]| and ", cell.lower()):
        if tidy(part) not in PLACEHOLDERS:
            words = [*map(to_id, tidy(part).split())]
            found += ["-".join(words)] if {"of", "the"} & {*words} else words
    return tuple(dict.fromkeys(word for word in found if word not in PLACEHOLDERS))
