"""Changing the amounts in a designer's own words. Reading the result is the only judge of it."""

import re
from collections.abc import Callable, Iterator, Sequence

from cardsim.kernel.language.wording import NUMBER_WORDS
from cardsim.kernel.model.cards import Card
from cardsim.replay.content.amounts import amounts_of, with_amounts
from cardsim.replay.content.sheets.copies import WORD

_ARTICLES = ("a", "an")
_NUMBERS = {**NUMBER_WORDS, **dict.fromkeys(_ARTICLES, 1)}
_NAMES = {value: word for word, value in NUMBER_WORDS.items()}
# What a number counts, if that is a word with a plural: "2 empty mana crystals".
_COUNTED = re.compile(r"(?i)((?: [a-z]+){0,2}? (?:card|counter|crystal|point|time))s?\b")

# Says whether some cells, read as the rules of that card, give exactly it.
Judge = Callable[[Sequence[str], Card], bool]


def reworded(cells: Sequence[str], old: Card, new: Card, says: Judge) -> list[str] | None:
    """The cells with the amounts of `new`, or `None` if no change of numbers alone says that."""
    cells, values = list(cells), [amount.value for amount in amounts_of(old)]
    for at, amount in enumerate(amounts_of(new)):
        if values[at] != amount.value:
            trials = _renumbered(cells, abs(values[at]), abs(amount.value))
            values[at] = amount.value
            meant = with_amounts(old, values)
            found = next((trial for trial in trials if says(trial, meant)), None)
            if found is None:
                return None
            cells = found
    return cells


def numerals(text: str, number: int) -> Iterator[re.Match[str]]:
    """Each word that may stand for the number."""
    for word in WORD.finditer(text):
        if _NUMBERS.get(word[0].lower()) == number or word[0].lstrip("0") == str(number):
            yield word


def _renumbered(cells: list[str], old: int, new: int) -> Iterator[list[str]]:
    for at, cell in enumerate(cells):
        for word in numerals(cell, old):
            rest = cell[word.end() :]
            if 1 in (old, new) and (counted := _COUNTED.match(rest)):
                ending = "S" if counted[1].isupper() else "s"
                rest = counted[1] + ending * (new > 1) + rest[counted.end() :]
            yield [
                *cells[:at],
                cell[: word.start()] + _spelt(new, word[0]) + rest,
                *cells[at + 1 :],
            ]


def _spelt(number: int, like: str) -> str:
    if like.lower() not in NUMBER_WORDS or number not in _NAMES:
        return str(number)
    name = _NAMES[number]
    return name.upper() if like.isupper() else name.title() if like.istitle() else name
