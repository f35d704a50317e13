"""Whether a game may be played. The compiled kernel trusts whatever passes here."""

from collections.abc import Iterator, Mapping
from typing import TypeGuard

from cardsim.kernel.language.names import to_id
from cardsim.kernel.language.text_checks import abilities_faults, is_within, text_faults
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.limits import MAX_AMOUNT, MAX_CARDS, MAX_DECK
from cardsim.kernel.model.prose import listed, quoted
from cardsim.kernel.model.settings import SETTINGS, Rules

MAX_DECKS = 1_000
MAX_COPIES = 1_000
MAX_NAME = 200  # characters in a name, an id or a faction

TYPES = ("creature", "spell", "token", "permanent")


def check_game(game: Game) -> None:
    """Raise `BadInput`, naming the first fault, unless the game may be played."""
    if Fault not in game.derived:
        for place, fault in _game_faults(game):
            raise BadInput(f"{place}: {fault}")
        game.derived[Fault] = None


def _game_faults(game: Game) -> Iterator[tuple[str, Fault]]:
    """Everything wrong with a game, each with its place."""
    for fault in rule_faults(game.rules):
        yield fault.column, fault
    types = {card.id: card.type for card in game.cards}
    for fault in pool_faults(game.cards, game.decks):
        yield "cards", fault
    seen = set()
    for card in game.cards:
        if card.id in seen:
            yield "cards", Fault(f"the id {quoted(card.id)} is repeated")
        seen.add(card.id)
        for fault in card_faults(card, types):
            yield f"card {quoted(card.id)}, {fault.column}", fault
    for fault in deck_faults(game.decks, types):
        yield fault.column, fault
    for deck, abilities in game.hero_abilities.items():
        place = f"decks.{deck}.hero_abilities" if deck else "rules.hero_abilities"
        if deck and deck not in game.decks:
            yield place, unknown("deck", deck, game.decks, "")
        for fault in abilities_faults(abilities, "hero", types):
            yield place, fault


def rule_faults(rules: Rules) -> Iterator[Fault]:
    """Each setting that is out of its range."""
    for name, setting in SETTINGS.items():
        value, values = getattr(rules, name), setting.values
        if isinstance(values, range):
            if not is_within(value, values[0], values[-1]):
                yield _out_of_range(value, values[0], values[-1], f"rules.{name}")
        elif type(value) is not type(values[0]) or value not in values:
            choices = listed(quoted(choice) for choice in values)
            yield Fault(f"{quoted(value)} is not a choice", f"Write {choices}.", f"rules.{name}")


def deck_rule_faults(rules: DeckRules) -> Iterator[Fault]:
    """Each deck rule that is out of its range."""
    given = [("size", rules.size, 1), ("copies", rules.copies, 1), ("factions", rules.factions, 0)]
    for table, limits in rules.by_rarity.items():
        given += ((f"{table}.{rarity}", limit, 0) for rarity, limit in limits.items())
    for name, value, low in given:
        if value is not None and not is_within(value, low, MAX_DECK):
            yield _out_of_range(value, low, MAX_DECK, f"deck_rules.{name}")


def pool_faults(cards: tuple[Card, ...], decks: Mapping[str, object]) -> Iterator[Fault]:
    """What is wrong with the cards taken together."""
    if len(cards) > MAX_CARDS:
        yield Fault(f"a game may have at most {MAX_CARDS:,} cards", "Split it into smaller games.")
    if not any(card.type != "token" and (card.copies or decks) for card in cards):
        advice = "A game needs a creature or a spell with at least one copy."
        yield Fault("there is nothing to build a deck from", advice)


def deck_faults(
    decks: Mapping[str, Mapping[str, int]], types: Mapping[str, str]
) -> Iterator[Fault]:
    """What is wrong with the listed decks. `types` maps the game's ids to their types."""
    if len(decks) > MAX_DECKS:
        yield Fault(f"a game may list at most {MAX_DECKS:,} decks", "", "decks")
        return
    for name, deck in decks.items():
        place = f"decks.{name}"
        if not _is_name(name):
            yield _bad_name(name, "decks")
        for card, copies in deck.items():
            if card not in types:
                yield unknown("card", card, types, "Use a card's id or name.", place)
            elif types[card] == "token":
                advice = "Take it out, or make it a creature."
                yield Fault("a token cannot be in a deck", advice, f"{place}.{card}")
            if not is_within(copies, 0, MAX_DECK):
                yield _out_of_range(copies, 0, MAX_DECK, f"{place}.{card}")
        if all(is_within(copies, 0, MAX_DECK) for copies in deck.values()):
            size = sum(deck.values())
            if not 1 <= size <= MAX_DECK:
                advice = f"A deck holds 1 to {MAX_DECK:,}."
                yield Fault(f"the deck has {size:,} cards", advice, place)


def card_faults(card: Card, types: Mapping[str, str]) -> Iterator[Fault]:
    """What is wrong with one card. `types` maps the game's ids to their types."""
    if not _is_name(card.name):
        yield _bad_name(card.name, "name")
    if not _is_text(card.printed):
        yield Fault("its printed text is not text", "", "abilities")
    labels = [("id", card.id), ("faction", card.faction), *(("tribe", t) for t in card.tribes)]
    if card.rarity != "":
        labels.append(("rarity", card.rarity))
    for column, text in labels:
        if not _is_name(text):
            yield _bad_name(text, column)
        elif text != to_id(text):
            yield Fault(f"{quoted(text)} is misspelt", f"Write {quoted(to_id(text))}.", column)
    if card.faction == "null":
        advice = "Tags use that word for an empty lane. Choose another."
        yield Fault('a faction cannot be called "null"', advice, "faction")
    if card.type not in TYPES:
        advice = f"Write {listed(TYPES)}, or map your word under [words] in the game file."
        yield unknown("type", card.type, TYPES, advice, "type")
    least, most = (0, 0) if card.type in ("spell", "permanent") else (1, MAX_AMOUNT)
    for column, value, low, high in (
        ("cost", card.cost, 0, MAX_AMOUNT),
        ("attack", card.attack, 0, most),
        ("health", card.health, least, most),
        ("copies", card.copies, 0, MAX_COPIES),
    ):
        if not is_within(value, low, high):
            yield _out_of_range(value, low, high, column)
    for fault in text_faults(card, types):
        fault.column = "abilities"
        yield fault


def _out_of_range(value: object, low: int, high: int, column: str) -> Fault:
    if type(value) is not int:
        cause = f"{quoted(value)} is not a whole number"
    else:
        cause = f"{quoted(value)} is too {'low' if value < low else 'high'}"
    return Fault(
        cause,
        f"Write {low:,} to {high:,}." if high else "A spell or a permanent has no stats.",
        column,
    )


def _is_text(text: object) -> TypeGuard[str]:
    """A lone surrogate, which JSON can spell, could not be written to a match file."""
    return type(text) is str and (
        text.isprintable() or not any("\ud800" <= letter <= "\udfff" for letter in text)
    )


def _is_name(text: object) -> bool:
    return _is_text(text) and 0 < len(text) <= MAX_NAME


def _bad_name(text: object, column: str) -> Fault:
    return Fault(f"{quoted(text)} is not a name", f"Write 1 to {MAX_NAME} characters.", column)
