"""The terminals of the grammar: numbers, and the names that one game has."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardsim.kernel.language.names import CardIndex, Labels, plurals, singulars, to_id, whole_number
from cardsim.kernel.language.parsing import Readings
from cardsim.kernel.language.wording import (
    KEYWORD_PHRASES,
    NUMBER_WORDS,
    Token,
    Wording,
    keyword_name,
    words_of,
)
from cardsim.kernel.model.faults import Fault

LONGEST_NAME = 24  # words and marks
LONGEST_LABEL = 6
STOPS = frozenset(("", ";", ".", "\n", ",", "then", "and", ")", '"', ":"))
_ANYWHERE = ("AT", "CARD_NAME", "LABEL", "KEYWORD_NAME", "NEW_NAME")
# No name that a text makes up holds one of these, so "a 1/1 Imp Here" is no "Imp Here".
_NO_NAME = STOPS | set(
    words_of(
        "a an the with without in into on onto to for at if unless when while until here there next"
        " that which or each this instead from copy copies random enemy friendly your opposite"
        " adjacent creature creatures token tokens ( / twice again"
    )
)


class Names(NamedTuple):
    """What a text may name. `own` is the name of its card."""

    wording: Wording
    cards: CardIndex
    labels: Labels
    own: str = ""


class OwnKeyword(NamedTuple):
    """A use of a line of `[keywords]`. `meaning` has the number filled in."""

    name: str
    number: str
    meaning: tuple[Token, ...]


@lru_cache(maxsize=8)
def _labels(labels: Labels) -> tuple[dict[str, list[tuple[str, str]]], set[str]]:
    """The forms that narrow a group by each label, and the words that could begin a label."""
    forms: dict[str, list[tuple[str, str]]] = {}
    for kind, names in zip(("tribe", "faction", "rarity"), labels, strict=True):
        for name in names:
            forms.setdefault(name, []).append((f"{{}} of {kind} {{}}", name))
    firsts = {word for name in forms for word in words_of(name)[:1]}
    return forms, firsts.union(*map(plurals, firsts))


class Terminals:
    """The words of one text. With `guesses`, a name that no card has is taken for a card's."""

    def __init__(self, tokens: list[Token], names: Names, *, keywords: bool = True) -> None:
        self.tokens = tokens
        self.names = names
        self.guesses = False
        self.sought_card = False
        self.words = (*[token.word for token in tokens], "")
        self._labels, firsts = _labels(names.labels)
        anywhere = (*_ANYWHERE, "ABILITY_NAME") if "=" in self.words else _ANYWHERE
        own = words_of(names.own)[:1] if names.own else ()
        opens = names.wording.keywords.opens
        self.openers: list[tuple[str, ...]] = []
        for word, text, written in tokens:
            found: tuple[str, ...] = anywhere
            if word[-1].isdecimal() or word in NUMBER_WORDS:
                found += ("NUMBER", "SIGNED", "COUNT")
            if own and (word == own[0] or written is not text):
                found += ("OWN_NAME",)
            if word in firsts:
                found += ("KIND", "KINDS")
            if keywords and opens(word):
                found += ("OWN_KEYWORD",)
            if word == "\n":
                found = ("AT", "BREAK")
            self.openers.append(found)
        self.openers.append(("AT",))

    @cached_property
    def has_if_as_heading(self) -> bool:
        """Whether a heading such as "Combo:", which may cover several sentences, became an "if"."""
        written = ""
        for token in self.tokens:
            written = token.written or written
            if token.word == "if" and written.endswith(":"):
                return True
        return False

    def redefined(self, keyword: str) -> str:
        """The word of this text for a built-in keyword, if `[keywords]` gives it a meaning."""
        places = (at for at, found in enumerate(self.openers) if "OWN_KEYWORD" in found)
        names = (own.name for at in places for own, _ in self._own_keyword(at))
        return next((x for x in names if KEYWORD_PHRASES.get(words_of(x)) == keyword), "")

    def match(self, terminal: str, at: int) -> Readings:
        return list(getattr(self, f"_{terminal.lower()}")(at))

    def written(self, start: int, end: int) -> str:
        """The user's own words, from one place up to another."""
        while 0 < start < len(self.tokens) and not self.tokens[start].written:
            start -= 1
        return "".join(token.written for token in self.tokens[start:end]).strip(" _\n")

    def stop_after(self, at: int, stops: Collection[str] = STOPS) -> int:
        """The place of the next of these words, at least one word on."""
        ends = range(at + 1, len(self.tokens))
        return next((end for end in ends if self.words[end] in stops), len(self.tokens))

    def _at(self, at: int) -> Readings:
        """It takes no word, and tells a meaning where it stands."""
        return [(at, at)]

    def _break(self, at: int) -> Readings:
        return [(";", at + 1)]

    def _number(self, at: int) -> Readings:
        word = self.words[at]
        if word in NUMBER_WORDS:
            return [(NUMBER_WORDS[word], at + 1)]
        if not word.lstrip("+-").isdecimal():
            return []
        if self.words[at + 1] == "." and self.tokens[at + 2 : at + 3]:
            decimals = self.tokens[at + 2].text
            if decimals.isdecimal():
                return [(whole_number(f"{word}.{decimals}"), at + 3)]
        if self.words[at - 1] == "/" and self.words[at - 2][:1] == "-" and word[0] in "123456789":
            raise Fault("one half of a buff has no sign", 'Write "-1/+1" or "-1/-1".')
        return [(whole_number(word), at + 1)]

    def _signed(self, at: int) -> Readings:
        return self._number(at) if self.words[at][0] in "+-" else []

    def _count(self, at: int) -> Readings:
        return [] if self.words[at][0] in "+-" else self._number(at)

    def _spellings(self, at: int, end: int) -> Iterator[str]:
        """As written, and then with the designer's words replaced."""
        tokens = self.tokens[at:end]
        written = "".join(token.written for token in tokens)
        if tokens[0].written and (end == len(self.tokens) or self.tokens[end].written):
            yield to_id(written.lstrip(" _-"))
        if (meant := "".join(token.text for token in tokens)) != written:
            yield to_id(meant.lstrip(" _-"))

    def _ends(self, at: int, most: int) -> range:
        return range(at + 1, min(at + most, len(self.tokens)) + 1)

    def _unspaced(self, at: int) -> Readings:
        """One word of the standard spelling, such as `dire-wolf-2`."""
        end = at + 1
        while self.words[end] not in STOPS - {"and", "then"} and self.tokens[end].text[0] != " ":
            end += 1
        return [] if self.words[at] in STOPS else [(next(self._spellings(at, end), ""), end)]

    def _card_name(self, at: int) -> Readings:
        """A name may hold any word or mark. It is a plural only after a number."""
        self.sought_card = True
        cards, found = self.names.cards, {}
        counted = self.words[at - 1] in NUMBER_WORDS or self.words[at - 1].isdecimal()
        for end in self._ends(at, LONGEST_NAME):
            names = list(self._spellings(at, end))
            names += [one for name in names if counted for one in singulars(name)]
            if known := next(filter(cards.__contains__, names), ""):
                found[end] = cards[known]
            if names and not any(map(cards.begins, names)):
                break
        is_count = self.words[at] in ("a", "an", *NUMBER_WORDS) or self.words[at].isdecimal()
        if self.guesses and self.words[at] not in STOPS:
            guesses = self._unspaced(at)
            end = self.stop_after(at, _NO_NAME | {"of", "named", "except", "but", "within"})
            if not is_count and self.words[end] in STOPS:
                guesses += [(name, end) for name in list(self._spellings(at, end))[-1:]]
            found = {end: name for name, end in guesses} | found
        return [(card, end) for end, card in found.items()]

    def _among(self, at: int, names: Collection[str]) -> Readings:
        ends = self._ends(at, LONGEST_LABEL)
        return [(name, end) for end in ends for name in self._spellings(at, end) if name in names]

    def _label(self, at: int) -> Readings:
        return self._among(at, self._labels) or self._unspaced(at)

    def _keyword_name(self, at: int) -> Readings:
        names = {to_id(name): name for name in self.names.wording.keyword_names}
        return [(names[name], end) for name, end in self._among(at, names)] or self._unspaced(at)

    def _ability_name(self, at: int) -> Readings:
        end = self.stop_after(at, {"=", ";", ":", '"', "(", "\n"})
        is_name = self.words[end] == "=" and self.words[at][0].isalpha()
        return [(self.written(at, end).lower(), end)] if is_name else []

    def _own_name(self, at: int) -> Readings:
        """Not in quotes, where `self` is whoever is given the ability."""
        if self.words[:at].count('"') % 2:
            return []
        own = to_id(self.names.own), to_id(self.names.own.partition(",")[0])
        ends = self._ends(at, LONGEST_NAME)
        most = len(own[0]) + 1
        ends = range(at + 1, min(ends.stop, at + most // 2 + 2))
        return [(True, end) for end in ends if any(x in own for x in self._spellings(at, end))]

    def _kind(self, at: int) -> Readings:
        return [(x, end) for name, end in self._among(at, self._labels) for x in self._labels[name]]

    def _kinds(self, at: int) -> Readings:
        """A tribe in the plural, which may be spelt as the singular is: "your Undead"."""
        return [
            (label, end)
            for end in self._ends(at, LONGEST_LABEL)
            for name in self._spellings(at, end)
            for one in (name, *singulars(name))
            for label in self._labels.get(one, ())
            if "tribe" in label[0]
        ]

    def _own_keyword(self, at: int) -> Readings:
        found = self.names.wording.keywords.find(self.words[:-1], at)
        if not found:
            return []
        phrase, number, meaning, end = found
        return [(OwnKeyword(keyword_name(phrase), number, tuple(meaning)), end)]

    def _new_name(self, at: int) -> Readings:
        """One word, or several that have capitals."""
        end = at
        while end - at < LONGEST_LABEL and self._is_in_name(end, first=end == at):
            end += 1
        while end > at and self.words[end - 1] in ("of", "the"):
            end -= 1
        return [(self.written(at, end), end)] if end > at else []

    def _is_in_name(self, at: int, *, first: bool) -> bool:
        word = self.words[at]
        if not first and (word == "of" or (word, self.words[at - 1]) == ("the", "of")):
            return True
        if word in _NO_NAME or not word[0].isalpha() or (word,) in KEYWORD_PHRASES:
            return False
        if "OWN_KEYWORD" in self.openers[at] and self._own_keyword(at):
            return False
        return first or not self.tokens[at].text.lstrip(" _")[0].islower()
