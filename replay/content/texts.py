"""Reading and writing abilities among a game's own names: its cards, labels and words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.checks import card_faults
from cardsim.kernel.language.names import Labels, card_index, to_id
from cardsim.kernel.language.terminals import Names
from cardsim.kernel.language.text_checks import abilities_faults
from cardsim.kernel.language.wording import MAX_TEXT, Wording
from cardsim.kernel.model.cards import Ability, Card, Game, Phrase
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.rules.declarations import with_ids

HERO_ABILITIES = "hero_abilities"


def hero_place(deck: str) -> str:
    """The key of a deck's hero, in a game file and in a change; with no deck, that of any hero."""
    return f"decks.{deck}.{HERO_ABILITIES}" if deck else f"rules.{HERO_ABILITIES}"


def implied_trigger(holder: str) -> str:
    """That of effects which name none. A card of an unknown type is read as a spell."""
    return "" if holder in ("creature", "token", "permanent", "hero") else "play"


def with_tokens(cards: Iterable[Card], tokens: Iterable[Card]) -> tuple[Card, ...]:
    """The cards, then once each the tokens that texts describe."""
    found = {card.id: card for card in cards}
    for token in tokens:
        found.setdefault(token.id, token)
    return tuple(found.values())


def misdescribed(tokens: Iterable[Card], cards: Mapping[str, Card]) -> Iterator[Fault]:
    """A card of the game that a text describes must have the keywords that it is said to have."""
    for token in tokens:
        card = cards.get(token.id, token)
        if not {*token.keywords, *token.abilities} <= {*card.keywords, *card.abilities}:
            cause = f"{quoted(card.name)} is a card of this game, and is not as described"
            yield Fault(cause, "Leave out its keywords, or give it another name.")


class Lexicon:
    """All that a text may name. Of `cards` it uses ids, names, types, stats and labels."""

    def __init__(self, cards: Sequence[Card], wording: Wording) -> None:
        self._wording = wording
        self.types = {card.id: card.type for card in cards}
        self.index = card_index(((card.id, card.name) for card in cards), cards)
        self._labels = Labels(
            frozenset(tribe for card in cards for tribe in card.tribes),
            frozenset(card.faction for card in cards),
            frozenset(card.rarity for card in cards if card.rarity),
        )

    def text(self, name: str, holder: str) -> CardText:
        """One to read a card's cells into."""
        return CardText(self._wording, self.index, self._labels, name=name, holder=holder)

    def token_faults(self, text: CardText) -> Iterator[Fault]:
        """What is wrong with the tokens that a text describes. They join `types`."""
        for token in text.tokens:
            self.types.setdefault(token.id, token.type)
        for token in text.tokens:
            for fault in card_faults(token, self.types):
                yield Fault(f"in the token {token.name}, {fault.cause}", fault.advice, "abilities")

    def hero(self, written: str, place: str) -> tuple[CardText, list[Fault]]:
        """A hero's abilities, and what is wrong with them."""
        text = self.text("", "hero")
        text.read(written, "", place)
        faults = [*text.faults, *self.token_faults(text)]
        if text.keywords:
            faults.append(Fault("a hero cannot have keywords", "Write abilities with triggers."))
        if text.abilities:
            faults += abilities_faults(text.abilities, "hero", self.types)
        for fault in faults:
            fault.column = place
        return text, faults

    def tag(self, name: str, written: object) -> Phrase:
        """A brain's own tag, not yet checked. Raises a `Fault`."""
        from cardsim.kernel.language.reading import read_tag

        try:
            if not isinstance(written, str) or not 0 < len(written.strip()) <= MAX_TEXT:
                advice = f'Write up to {MAX_TEXT:,} characters, such as "count friendly Beasts".'
                raise Fault("it is not an amount or a test", advice)
            names = Names(self._wording, self.index, self._labels, "")
            return read_tag(written.strip().rstrip("."), names)
        except Fault as fault:
            fault.column = f"tags.{name}"
            raise


def read_tags(written: Mapping[str, object], game: Game, wording: Wording) -> dict[str, Phrase]:
    """Tags that are asked for outside the game file. Raises `BadInput`."""
    lexicon = Lexicon(game.cards, wording)
    try:
        return {name: lexicon.tag(name, text) for name, text in written.items()}
    except Fault as fault:
        raise BadInput(f"{fault.column}: {fault}") from None


class Speller:
    """Standard spelling that calls a card by its name, unless that would mean another card."""

    def __init__(self, cards: Sequence[Card]) -> None:
        index = card_index((card.id, card.name) for card in cards)
        names = ((card.id, to_id(card.name)) for card in cards)
        self._names: Mapping[str, str] = {
            card: name for card, name in names if name != card and index.get(name) == card
        }

    def abilities(self, abilities: Iterable[Ability]) -> str:
        return "; ".join(map(str, map(self._named, abilities)))

    def card(self, card: Card) -> str:
        """Its keywords and abilities."""
        if not self._names:
            return card.text
        return evolve(card, abilities=map(self._named, card.abilities)).text

    def _named(self, ability: Ability) -> Ability:
        return with_ids(ability, lambda card: self._names.get(card, card))
