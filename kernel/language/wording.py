"""Other ways to write the game's words: the usual ones, and a designer's own."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardsim.kernel.language.names import tidy
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.model.words import KEYWORD_TABLE, TRIGGERS

MAX_TEXT = 2_000  # characters in one cell of abilities
MAX_TOKENS = 1_000_000  # in one sheet, once its own words are replaced

Phrases = dict[tuple[str, ...], str]

# A gap, then a mark or a word. `-` is a gap inside a word, and a sign before a digit.
_TOKEN = re.compile(
    r"((?:[ _]|(?<=\w)-(?=[^\W\d]))*+"
    r"('s\b|[+-]?(?:[^ _\n;:,.!|&/()\"%'+-]|'(?!s\b))+|.|\n|$))"
)
_STAT_BAR = re.compile(r"(?<=\d)\|(?=[+-]?\d)")  # as in +1|+1
# Dashes and curly apostrophes, then the wide forms that East Asian keyboards type.
_TYPOGRAPHY = str.maketrans("\u2212\u2013\u2014\u2011\u2019\u201c\u201d", '----\'""') | {
    0xFEE0 + code: code for code in range(ord("!"), ord("~"))
}
_SLOTS = ("N", "+N", "-N")
_SAME_WORD = {
    "minion": "creature",
    "minions": "creatures",
    "neighbor": "neighbour",
    "allied": "friendly",
    "whenever": "when",
    "cannot": "can't",
    "each": "all",
    "every": "all",
    "&": "and",
    "!": ".",
    "|": ";",
    "dmg": "damage",
    "hp": "health",
    "atk": "attack",
}


class Token(NamedTuple):
    """A word or mark. `text` holds its gap too; `written` is what it replaced, or else `text`."""

    word: str
    text: str
    written: str


def tokenize(text: str) -> list[Token]:
    """The words and marks of a text. A line break is a mark."""
    text = "\n".join(filter(None, map(tidy, text.splitlines())))
    plain = _STAT_BAR.sub("/", _plain(text))
    if plain == text:
        return [_token(*found) for found in _TOKEN.findall(text) if found[1]]
    return [_token(text[slice(*x.span())], x[2]) for x in _TOKEN.finditer(plain) if x[2]]


@lru_cache(maxsize=4096)
def _token(written: str, word: str) -> Token:
    word = word.lower()
    return Token(_SAME_WORD.get(word, word), written, written)


def words_of(text: str) -> tuple[str, ...]:
    if text.isascii() and text.replace(" ", "").isalpha():  # as are most pieces of a grammar
        return tuple([_SAME_WORD.get(word, word) for word in text.lower().split()])
    return tuple([token.word for token in tokenize(text)])


def _plain(text: str) -> str:
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


def check_length(texts: Iterable[str]) -> None:
    """Refuse too many words before any is parsed, which takes far longer than counting them."""
    texts = list(texts)
    if sum(map(len, texts)) <= MAX_TOKENS:  # No word is shorter than a character.
        return
    count = 0
    for text in texts:
        count += len(_TOKEN.findall(_plain(text))) - 1  # The end matches too.
        _check_count(count)


def _check_count(tokens: int) -> None:
    if tokens > MAX_TOKENS:
        cause = f"its abilities have more than the limit of {MAX_TOKENS:,} words and marks"
        raise Fault(cause, "Split the game.")


class _Table:
    """The phrases on the left of a table of the game file. A capital N in one is any number."""

    def __init__(self, lines: Mapping[str, str], table: str) -> None:
        self.lines: dict[tuple[str, ...], tuple[str, list[Token]]] = {}
        self.sizes: dict[str, set[int]] = {}
        self.found: set[str] = set()  # the phrases that some text has held
        for phrase, meaning in lines.items():
            words = tuple(map(_slot, tokenize(phrase)))
            meant = tokenize(f"_{meaning}")
            slots = sum(word in _SLOTS for word in words)
            if slots > 1 or (not slots and any(_slot(token) in _SLOTS for token in meant)):
                cause = f"{quoted(phrase)} must have one N, to stand for a number"
                raise Fault(cause, 'Write it like "mend N" = "turn_end: heal N self".', table)
            if words:
                self.lines[words] = phrase, meant
                self.sizes.setdefault(words[0], set()).add(len(words))

    def opens(self, word: str) -> bool:
        return word in self.sizes or (word[-1:].isdecimal() and _shape(word) in self.sizes)

    def find(self, words: Sequence[str], at: int) -> tuple[str, str, list[Token], int] | None:
        """The longest phrase here: its left side, its number, its meaning and its end."""
        sizes = {*self.sizes.get(words[at], ()), *self.sizes.get(_shape(words[at]), ())}
        for size in sorted(sizes, reverse=True):
            found = tuple(words[at : at + size])
            ways = [(found, "")] + [
                ((*found[:place], _shape(word), *found[place + 1 :]), word.lstrip("+-"))
                for place, word in enumerate(found)
                if _shape(word) != word
            ]
            for way, number in ways:
                if way in self.lines:
                    phrase, meant = self.lines[way]
                    self.found.add(phrase)
                    return phrase, number, [_filled(x, number) for x in meant], at + len(found)
        return None


def _slot(token: Token) -> str:
    written = token.text.strip(" _")
    return written if written in _SLOTS else token.word


def _shape(word: str) -> str:
    """The slot that a number fits. Any other word is itself."""
    digits = word.lstrip("+-")
    return f"{word.removesuffix(digits)}N" if digits.isdecimal() else word


def _filled(token: Token, number: str) -> Token:
    if _slot(token) not in _SLOTS:
        return token
    return Token(token.word.replace("n", number), token.text.replace("N", number), token.written)


def keyword_name(phrase: str) -> str:
    """What a line of `[keywords]` is called on the board: "spell damage" for "Spell Damage +N"."""
    tokens = (token for token in tokenize(phrase) if _slot(token) not in _SLOTS)
    return " ".join(t.text.strip(" _-").lower() for t in tokens if t.word[0].isalnum())


class Wording:
    """A game file's `[words]` and `[keywords]`.

    A phrase of `[words]` is replaced whole, the longest first, and only once. Under `rules`
    with chosen attacks, not every creature that strikes is "the attacker".
    """

    def __init__(
        self,
        words: Mapping[str, str] | None = None,
        keywords: Mapping[str, str] | None = None,
        rules: Rules | None = None,
    ) -> None:
        self.hits_back = rules is not None and rules.strikes == "chosen"
        self._words = _Table(words or {}, "words")
        self._count = 0
        self._own = [*(words or {})], [*(keywords or {})]
        for phrase, meaning in (keywords or {}).items():
            if not keyword_name(phrase)[:1].isalpha() or not meaning.strip():
                advice = 'Write it like "mend N" = "turn_end: heal N self", or omen = "ignore".'
                raise Fault(f"{quoted(phrase)} needs a name and a meaning", advice, "keywords")
            if len(meaning) > MAX_TEXT:
                cause = f"{quoted(phrase)} is over {MAX_TEXT:,} characters long"
                raise Fault(cause, "", "keywords")
        lines = {**DEFAULT_KEYWORDS, **(keywords or {})}
        self.keywords = _Table(lines, "keywords")
        self.keyword_names = frozenset(map(keyword_name, lines))

    def tokens(self, text: str) -> list[Token]:
        """The text's tokens, with the designer's phrases replaced."""
        tokens = self.replaced(tokenize(text))
        self._count += len(tokens)
        _check_count(self._count)
        return tokens

    def replaced(self, tokens: list[Token]) -> list[Token]:
        if not self._words.lines:
            return tokens
        words = tuple(token.word for token in tokens)
        result: list[Token] = []
        at = 0
        while at < len(tokens):
            if found := self._words.opens(words[at]) and self._words.find(words, at):
                *_, meant, end = found
                written = "".join(token.text for token in tokens[at:end])
                for token in meant:
                    result.append(token._replace(written=written))
                    written = ""
                at = end
            else:
                result.append(tokens[at])
                at += 1
        return result

    def unused(self) -> dict[str, list[str]]:
        """The designer's phrases, by table, that no text has held so far."""
        return {
            "words": [x for x in self._own[0] if x not in self._words.found],
            "keywords": [x for x in self._own[1] if x not in self.keywords.found],
        }

    def plain(self, text: str) -> str:
        """The text's words, so replaced, with one space between them."""
        return " ".join(token.word for token in self.tokens(text))


def _phrases(ways: Mapping[str, str]) -> Phrases:
    """Each standard word, and each of its comma-separated other spellings, to that word."""
    return {
        words_of(phrase): standard
        for standard, others in ways.items()
        for phrase in (standard, *others.split(","))
        if phrase.strip() and phrase.strip() not in DISPUTED
    }


# Words on which games disagree: how they do, and a line of `[words]` that settles it.
DISPUTED = {
    "barrier": ("lasts for good in some games, and for a turn in others", 'barrier = "ward"'),
    "adjacent": (
        "means the next lanes in some games, and the next places in others",
        '"adjacent creatures" = "friendly creatures in adjacent lanes"',
    ),
}
DEFAULT_KEYWORDS = {
    "armor N": "always: add +N armor self",
    "armour N": "always: add +N armor self",
    "spell damage +N": "always: add +N spell_power own hero",
    "regenerate N": "turn_start: heal N self",
}
KEYWORD_PHRASES = _phrases({keyword.name: keyword.also for keyword in KEYWORD_TABLE})
TRIGGER_PHRASES = _phrases({name: trigger.also for name, trigger in TRIGGERS.items()})
NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    )
}
# What people write in a cell to show that it is empty.
PLACEHOLDERS = frozenset(("", "-", "--", "\u2013", "\u2014", "n/a", "none"))
