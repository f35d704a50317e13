"""Parsing a card's abilities. Text is understood whole or refused, and is never evaluated."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from cardsim.kernel.language.clauses import read_clauses
from cardsim.kernel.language.names import CardIndex, Labels
from cardsim.kernel.language.standard import read_standard
from cardsim.kernel.language.terminals import Names, Terminals
from cardsim.kernel.language.wording import MAX_TEXT as MAX_TEXT
from cardsim.kernel.language.wording import PLACEHOLDERS, Token, Wording
from cardsim.kernel.model.cards import Ability, Card
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS

MAX_FAULTS = 8  # found in one cell
_TRIGGER_ORDER = list(TRIGGERS).index
_MARKS = frozenset(";,./\n")


def parse_abilities(
    text: str,
    *,
    spell: bool = False,
    words: Mapping[str, str] | None = None,
    cards: Mapping[str, str] | None = None,
) -> tuple[tuple[str, ...], tuple[Ability, ...]]:
    """The keywords, in vocabulary order, and the abilities; else `BadInput`.

    A spell may leave out `play:`. `words` is a game file's `[words]`, and `cards` is a
    `card_index`, which lets `summon` take names. Whether the card may have these abilities is
    for `checks` to say.
    """
    found = CardText(
        Wording(words), CardIndex(cards or {}), holder="spell" if spell else "creature"
    )
    found.read(text, "play" if spell else "")
    if found.faults:
        raise found.faults[0]
    if found.tokens:
        raise Fault("a new token cannot be described here", "Name a card of the game.")
    return found.keywords, found.abilities


class CardText:
    """What one card's cells say, and all that was not understood in them."""

    def __init__(
        self,
        wording: Wording,
        cards: CardIndex,
        labels: Labels | None = None,
        *,
        name: str = "",
        holder: str = "creature",
    ) -> None:
        """`name` is the card's own, and `holder` is its type, or "hero"."""
        self.tokens: list[Card] = []  # that its text describes, as in "summon a 3/3 Bear"
        self.ignored: list[str] = []  # the game file's keywords that it has, and that do nothing
        self._names = Names(wording, cards, labels or Labels(), name)
        self._holder = holder
        self._keywords: set[str] = set()
        self._bare: dict[str, Ability] = {}  # by trigger
        self._others: list[Ability] = []
        self.faults: list[Fault] = []

    @property
    def keywords(self) -> tuple[str, ...]:
        """In vocabulary order."""
        return tuple(filter(self._keywords.__contains__, KEYWORDS))

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """The bare ones in trigger order, each trigger's joined; then the others as written."""
        triggers = sorted(self._bare, key=_TRIGGER_ORDER)
        return (*map(self._bare.__getitem__, triggers), *self._others)

    def read(self, text: str, trigger: str = "", column: str = "abilities") -> None:
        """Add a cell. `trigger` is that of effects which name none."""
        if text.strip().lower() in PLACEHOLDERS:
            return
        tokens = self._names.wording.tokens(text[: MAX_TEXT + 1])
        if max(len(text), len(tokens)) > MAX_TEXT:
            self.faults.append(Fault(f"the text is over {MAX_TEXT:,} characters long", "", column))
            return
        try:
            self._add(self._items(tokens, trigger))
        except Fault as fault:
            for each in self._faults(fault, tokens, trigger):
                each.column = column
                self.faults.append(each.with_traceback(None))

    def _items(self, tokens: list[Token], trigger: str) -> Sequence[str | Ability]:
        words = [token.word for token in tokens]
        if _MARKS.issuperset(words):
            return ()
        wording = self._names.wording
        if not wording.keywords.opens(words[0]) or "=" in words:
            spelt = read_clauses(words) or read_standard(Terminals(tokens, self._names))
            if spelt and wording.keyword_names.isdisjoint(x for x in spelt if type(x) is str):
                return spelt
        # A game in standard spelling starts sooner without these rules.
        from cardsim.kernel.language.reading import read_english

        found = read_english(Terminals(tokens, self._names), trigger, self._holder, self.abilities)
        self.tokens = list(dict.fromkeys((*self.tokens, *found.tokens)))
        self.ignored = list(dict.fromkeys((*self.ignored, *found.ignored)))
        return [*found.keywords, *found.abilities]

    def _add(self, items: Sequence[str | Ability]) -> None:
        bare: dict[str, Ability] = {}
        others = []
        for item in items:
            if isinstance(item, str):
                self._keywords.add(item)
            elif not item.is_bare:
                others.append(item)
            elif item.effects:
                _join(bare, item)
        earlier = (*self._bare.values(), *self._others)
        if earlier and any(added in earlier for added in (*bare.values(), *others)):
            advice = 'Say it once, or set one column to "ignore" under [columns].'
            raise Fault("two columns give the same ability", advice)
        self._others += others
        for added in bare.values():
            _join(self._bare, added)

    def _faults(self, first: Fault, tokens: list[Token], trigger: str) -> list[Fault]:
        """It, and the unknown words of the other clauses, so that all can be mended in one go."""
        faults = {first.cause: first}
        is_list = all(token.word != ":" for token in tokens) and "unknown keyword" in first.cause
        marks = (";", "\n", ",") if is_list else (";",)
        clauses = [list(run) for cut, run in groupby(tokens, lambda x: x.word in marks) if not cut]
        for clause in clauses[: 4 * MAX_FAULTS] if clauses[1:] else ():
            try:
                self._items(clause, trigger)
            except Fault as fault:
                if fault.cause.startswith("unknown"):
                    faults.setdefault(fault.cause, fault)
        return list(faults.values())[:MAX_FAULTS]


def _join(bare: dict[str, Ability], added: Ability) -> None:
    held = bare.get(added.trigger)
    bare[added.trigger] = Ability(added.trigger, held.effects + added.effects) if held else added
