"""Whether a game may be played. The compiled kernel trusts whatever passes here."""

from collections.abc import Iterator, Mapping

from cardsim.kernel.content.model import Card, Effect, Game, Rules
from cardsim.kernel.content.names import to_id
from cardsim.kernel.content.problems import Fault, listed, quoted, unknown
from cardsim.kernel.errors import BadInput
from cardsim.kernel.game.vocabulary import (
    KEYWORDS,
    MAX_CARDS,
    MAX_EFFECTS,
    MAX_LANES,
    STAT_LIMIT,
    TARGETS,
    TRIGGERS,
    VERBS,
)

MAX_AMOUNT = 999
MAX_DRAW = 20
MAX_DECK = 1_000  # cards in one deck
MAX_DECKS = 1_000
MAX_COPIES = 1_000
MAX_NAME = 200  # characters in a name, an id or a faction

TYPES = ("creature", "spell", "token")
STRIKES = ("both", "active")
RULE_RANGES = {
    "lanes": (1, MAX_LANES),
    "lane_capacity": (1, 8),
    "hero_health": (1, STAT_LIMIT),
    "mana_max": (1, MAX_AMOUNT),
    "opening_hand": (0, 100),
    "hand_max": (1, 100),
    "second_extra_cards": (0, 100),
    "second_extra_mana_turns": (0, 10_000),
    "deck_size": (1, MAX_DECK),
    "turn_limit": (1, 10_000),
}

_CREATURES = tuple(target for target in TARGETS if target and "hero" not in target)
TARGETS_OF = {
    **dict.fromkeys(VERBS, _CREATURES),
    "steal": tuple(target for target in _CREATURES if target == "opposite" or "enem" in target),
    "damage": TARGETS[1:],
    "heal": TARGETS[1:],
    "draw": ("",),
    "summon": ("",),
}
_AMOUNTS = {
    "buff": (-MAX_AMOUNT, MAX_AMOUNT),
    "damage": (0, MAX_AMOUNT),
    "heal": (0, MAX_AMOUNT),
    "draw": (0, MAX_DRAW),
}


def check_game(game: Game) -> None:
    """Raise `BadInput`, naming the first fault, unless the game may be played."""
    for place, fault in game_faults(game):
        raise BadInput(f"{place}: {fault}")


def game_faults(game: Game) -> Iterator[tuple[str, Fault]]:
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


def rule_faults(rules: Rules) -> Iterator[Fault]:
    """Each setting that is out of its range."""
    for name, (low, high) in RULE_RANGES.items():
        if not _within(getattr(rules, name), low, high):
            yield _out_of_range(getattr(rules, name), low, high, f"rules.{name}")
    if rules.strikes not in STRIKES:
        advice = 'Write "both" or "active".'
        yield Fault(f"{quoted(rules.strikes)} is not a way to strike", advice, "rules.strikes")
    if type(rules.summoning_sickness) is not bool:
        cause = f"{quoted(rules.summoning_sickness)} is neither true nor false"
        yield Fault(cause, "Write true or false, without quotes.", "rules.summoning_sickness")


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
            if not _within(copies, 0, MAX_DECK):
                yield _out_of_range(copies, 0, MAX_DECK, f"{place}.{card}")
        if all(_within(copies, 0, MAX_DECK) for copies in deck.values()):
            size = sum(deck.values())
            if not 1 <= size <= MAX_DECK:
                advice = f"A deck holds 1 to {MAX_DECK:,}."
                yield Fault(f"the deck has {size:,} cards", advice, place)


def card_faults(card: Card, types: Mapping[str, str]) -> Iterator[Fault]:
    """What is wrong with one card. `types` maps the game's ids to their types."""
    if not _is_name(card.name):
        yield _bad_name(card.name, "name")
    for column, text in (("id", card.id), ("faction", card.faction)):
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
    spell = card.type == "spell"
    for column, value, low, high in (
        ("cost", card.cost, 0, MAX_AMOUNT),
        ("attack", card.attack, 0, 0 if spell else MAX_AMOUNT),
        ("health", card.health, 0 if spell else 1, 0 if spell else MAX_AMOUNT),
        ("copies", card.copies, 0, MAX_COPIES),
    ):
        if not _within(value, low, high):
            yield _out_of_range(value, low, high, column)
    for fault in _text_faults(card, types):
        fault.column = "abilities"
        yield fault


def summoned_by(card: Card, triggers: tuple[str, ...] = TRIGGERS) -> list[str]:
    """The ids that a card summons under these triggers."""
    effects = (
        e for ability in card.abilities if ability.trigger in triggers for e in ability.effects
    )
    return [effect.word for effect in effects if effect.verb == "summon"]


def _text_faults(card: Card, types: Mapping[str, str]) -> Iterator[Fault]:
    if card.keywords:
        if card.keywords != tuple(word for word in KEYWORDS if word in card.keywords):
            yield Fault("a keyword is unknown, repeated or out of order")
        if card.type == "spell":
            yield Fault(
                "a spell cannot have keywords", 'To give one, write "grant ward chosen ally".'
            )
    if not card.abilities:
        return
    if len({ability.trigger for ability in card.abilities}) < len(card.abilities):
        yield Fault("two abilities have one trigger", "Join them.")
    if sum(len(ability.effects) for ability in card.abilities) > MAX_EFFECTS:
        yield Fault(f"a card may have at most {MAX_EFFECTS} effects")
        return
    picks = set()
    for ability in card.abilities:
        if ability.trigger not in TRIGGERS:
            yield Fault(f"unknown trigger {quoted(ability.trigger)}")
        elif card.type == "spell" and ability.trigger != "play":
            yield Fault(f'a spell cannot have a "{ability.trigger}" ability', 'It has only "play".')
        if not ability.effects:
            yield Fault("an ability has no effect")
        for effect in ability.effects:
            if wrong := _effect_fault(effect, types):
                yield wrong
            elif effect.target.startswith("chosen"):
                picks.add(effect.target)
                if ability.trigger != "play":
                    yield Fault('"chosen" works only under "play"', 'Try "random" in its place.')
            elif effect.target == "self" and card.type == "spell":
                yield Fault(
                    'a spell has no "self"', 'Try "neighbour", "chosen ally" or "own hero".'
                )
            elif effect.target == "self" and ability.trigger == "death":
                yield Fault(
                    'under "death" there is no "self"', 'The creature has left. Try "neighbour".'
                )
    if len(picks) > 1:
        both = " and ".join(map(quoted, sorted(picks)))
        yield Fault(
            f"one card has two kinds of pick, {both}", 'Give every "chosen" the same words.'
        )


def _effect_fault(effect: Effect, types: Mapping[str, str]) -> Fault | None:
    verb = effect.verb
    if verb not in VERBS:
        return Fault(f"unknown effect {quoted(verb)}")
    if effect.target not in TARGETS_OF[verb]:
        return _misfit(verb, effect.target)
    low, high = _AMOUNTS.get(verb, (0, 0))
    health = (low, high) if verb == "buff" else (0, 0)
    if not (_within(effect.amount, low, high) and _within(effect.health, *health)):
        return Fault(f'an amount of "{verb}" is out of range', f"Write {low} to {high}.")
    if verb == "summon":
        if effect.word not in types:
            return unknown("card", effect.word, types, "Summon a creature or token of this game.")
        if types[effect.word] == "spell":
            return Fault(
                f"it summons the spell {quoted(effect.word)}", "Summon a creature or a token."
            )
    elif effect.word not in (KEYWORDS if verb == "grant" else ("",)):
        return Fault(f'"{verb}" cannot take the word {quoted(effect.word)}')
    return None


def _misfit(verb: str, target: str) -> Fault:
    if target not in TARGETS:
        return Fault(f"unknown target {quoted(target)}")
    if not target:
        return Fault(f'"{verb}" has no target', 'Add one, such as "opposite" or "chosen enemy".')
    if TARGETS_OF[verb] == ("",):
        return Fault(f'"{verb}" takes no target')
    if "hero" in target:
        return Fault(f'"{verb}" cannot target a hero', 'Only "damage" and "heal" can.')
    return Fault("an ally cannot be stolen", 'Try "opposite" or "chosen enemy".')


def _within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _out_of_range(value: object, low: int, high: int, column: str) -> Fault:
    if type(value) is not int:
        cause = f"{quoted(value)} is not a whole number"
    else:
        cause = f"{quoted(value)} is too {'low' if value < low else 'high'}"
    return Fault(cause, f"Write {low:,} to {high:,}." if high else "A spell has no stats.", column)


def _is_name(text: object) -> bool:
    """A lone surrogate, which JSON can spell, could not be written to a match file."""
    return (
        type(text) is str
        and 0 < len(text) <= MAX_NAME
        and (text.isprintable() or not any("\ud800" <= letter <= "\udfff" for letter in text))
    )


def _bad_name(text: object, column: str) -> Fault:
    return Fault(f"{quoted(text)} is not a name", f"Write 1 to {MAX_NAME} characters.", column)
