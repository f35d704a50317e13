"""The one spelling of names, ids and numbers."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple
from unicodedata import normalize

from cardsim.kernel.model.cards import Card
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import quoted

MOST_DIGITS = 15
# Pasted text brings these along: a zero-width space, a word joiner, a soft hyphen and a stray BOM.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\u00ad\ufeff"))
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("men", "man"))


def tidy(text: str) -> str:
    """The text without stray spaces or line breaks, and with its accents composed."""
    if text.isascii():
        return " ".join(text.split())
    return normalize("NFC", " ".join(text.translate(_INVISIBLE).split()))


def to_id(text: str) -> str:
    """Lower case, with `-` for spaces and underscores, since `_` separates the parts of a tag."""
    return tidy(text.lower()).replace(" ", "-").replace("_", "-")


class CardIndex(dict[str, str]):
    """The id that each id or name, spelt by `to_id`, stands for."""

    # By id, for their types, stats and labels. So "a 3/3 Bear" can name the game's own Bear.
    cards: Mapping[str, Card] = MappingProxyType({})

    def card(self, name: str) -> Card | None:
        """The one card of this name."""
        found = self.cards.get(self.get(to_id(name), ""))
        return found if found and found.name == name else None

    @cached_property
    def spells(self) -> dict[str, Card]:
        """One of each tribe that has any."""
        spells = (card for card in self.cards.values() if card.type == "spell")
        return {tribe: card for card in spells for tribe in card.tribes}

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self)

    def begins(self, text: str) -> bool:
        """Whether some id or name begins with this."""
        at = bisect_left(self._sorted, text)
        return at < len(self) and self._sorted[at].startswith(text)


class Labels(NamedTuple):
    """The tribes, factions and rarities that a game's cards have, each spelt by `to_id`."""

    tribes: frozenset[str] = frozenset()
    factions: frozenset[str] = frozenset()
    rarities: frozenset[str] = frozenset()


def card_index(ids_and_names: Iterable[tuple[str, str]], cards: Iterable[Card] = ()) -> CardIndex:
    """A name that several cards share stands for none of them."""
    pairs = list(ids_and_names)
    named: dict[str, set[str]] = {}
    for card, name in pairs:
        named.setdefault(to_id(name), set()).add(card)
    index = {name: ids.pop() for name, ids in named.items() if len(ids) == 1}
    found = CardIndex(index | {card: card for card, _ in pairs})
    found.cards = {card.id: card for card in cards}
    return found


def singulars(name: str) -> list[str]:
    """What a name that is spelt by `to_id` could be the plural of."""
    head, of, tail = name.partition("-of-")
    return [
        f"{head.removesuffix(ending)}{stem}{of}{tail}"
        for ending, stem in _PLURALS
        if head.endswith(ending)
    ]


def plurals(word: str) -> list[str]:
    """The words that have this one among their `singulars`."""
    return [f"{word.removesuffix(stem)}{end}" for end, stem in _PLURALS if word.endswith(stem)]


def whole_number(text: str, column: str = "") -> int:
    """The number in a cell such as `3`, `3.0`, `3,00` or `3.00E+00`."""
    if text.isdecimal() and len(text) <= MOST_DIGITS:
        return int(text)
    plain = text.replace("\u2212", "-").replace(",", ".")
    if "e+" in plain.lower():
        with suppress(ValueError):
            plain = str(float(plain))
    whole, _, zeros = plain.partition(".")
    digits = whole[1:] if whole.startswith(("+", "-")) else whole
    if not digits.isdecimal() or zeros.strip("0"):
        raise Fault(f"{quoted(text)} is not a whole number", "Write one, such as 3.", column)
    if len(digits) > MOST_DIGITS:
        raise Fault(f"{quoted(text)} has too many digits", "", column)
    if len(zeros) == 3 and int(whole):
        cause = f"{quoted(text)} could be {int(whole)} or {int(whole)}000"
        raise Fault(cause, "Write it with digits alone.", column)
    return int(whole)
