"""Reading standard spelling a clause at a time, so that a clause that cards share is read once.

A clause that names nothing of its game means the same in every game, and ends at the next `;`, `:`
or `then`. A name may hold those words, so a text with any other clause must be read whole.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardsim.kernel.language.names import CardIndex, Labels
from cardsim.kernel.language.parsing import Readings
from cardsim.kernel.language.standard import read_standard
from cardsim.kernel.language.terminals import Names, Terminals
from cardsim.kernel.language.wording import Token, Wording
from cardsim.kernel.model.cards import Ability
from cardsim.kernel.model.faults import Fault

_NO_NAMES = Names(Wording(), CardIndex(), Labels())


def read_clauses(words: Sequence[str]) -> tuple[str | Ability, ...] | None:
    """What `read_standard` would give, or None if only it can tell."""
    items = []
    for item in " ".join(words).split(" ; "):
        head, colon, body = item.partition(" : ")
        if colon:
            fields = _clause(head, "s_head")
            effects = [_clause(effect, "s_effect") for effect in body.split(" then ")]
            found = fields and all(effects) and Ability(effects=effects, **fields)
        else:
            found = _clause(item, "s_keyword")
        if not found:
            return None
        items.append(found)
    return tuple(items)


class _Nameless(Terminals):
    def match(self, terminal: str, at: int) -> Readings:
        if terminal != "NUMBER" or "." in self.words:  # Whether a point is spaced is not known.
            raise Fault("the clause cannot be read alone")
        return self._number(at)


@lru_cache(maxsize=4096)
def _clause(text: str, symbol: str) -> Any:
    tokens = [Token(word, word, word) for word in text.split(" ")]
    try:
        return read_standard(_Nameless(tokens, _NO_NAMES), symbol)
    except Fault:
        return None
