"""Effects that make cards, and take them between the board, hands, decks and graveyards."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    PICK,
    TOKEN,
    Effects,
    just,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.nouns import HERE, Noun
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.limits import MAX_EFFECTS

FORMS = {"draw": "draw {}"}
CONSTANTS: dict[str, Any] = {
    "your_hand": ("your", "hand"),
    "their_hand": ("their", "hand"),
    "its_hand": ("its", "hand"),
    "your_deck": ("your", "deck"),
    "their_deck": ("their", "deck"),
}


class Described(NamedTuple):
    """A token as a text describes it."""

    name: str
    is_plural: bool
    attack: int
    health: int
    keywords: tuple[str | OwnKeyword, ...]


def draw_for(hero: Phrase, amount: int | Phrase) -> Effects:
    return just("draw {} for {}", amount, hero)


def _put(target: Phrase | None, whose: str, pile: str) -> Effects | None:
    return target and just("put {} into {} {}", target, whose, pile)


def draw_kind(noun: Noun) -> Effects | None:
    return _put(nouns.random(noun + nouns.CONSTANTS["in_your_deck"]), "your", "hand")


def draw_dead(noun: Noun) -> Effects | None:
    return _put(nouns.random(noun + nouns.CONSTANTS["in_your_graveyard"]), "your", "hand")


def discard_one() -> Effects | None:
    return _put(Phrase("random {}", Phrase("card in your hand")), "your", "graveyard")


def discard_some(count: int) -> Effects | None:
    cards = Phrase("some {} random {}", count, Phrase("cards in your hand"))
    return _put(cards, "your", "graveyard")


def discard_hand() -> Effects | None:
    return _put(Phrase("all {}", Phrase("cards in your hand")), "your", "graveyard")


def _in_graveyard(phrase: Phrase) -> Phrase:
    """What died this game can be taken only if it still lies in a graveyard."""
    if phrase.form == "{} card {} this {}" and phrase[2:] == ("died", "game"):
        return Phrase("{} that died", Phrase("card in {} graveyard", phrase[1]))
    return Phrase(*(_in_graveyard(x) if type(x) is Phrase else x for x in phrase))  # type: ignore[arg-type]


def to_hand(target: Phrase, hand: tuple[str, str]) -> Effects | None:
    return _put(_in_graveyard(target), *hand)


def put_in_hand(target: Phrase, hand: tuple[str, str]) -> Effects | None:
    """ "Add a Pirate to your hand" could make one, or take one from the board."""
    is_indefinite = target.form in (PICK, "random {}", "some {} random {}")
    is_placed = any("card" in inner.form for inner in target.within())
    return None if is_indefinite and not is_placed else to_hand(target, hand)


def copy_to_hand(target: Phrase, hand: tuple[str, str]) -> Effects | None:
    """ "A random creature" could be one on the board, or any of the game."""
    is_placed = any(
        "card in" in inner.form or "cards in" in inner.form for inner in target.within()
    )
    if "random" in target.form and not is_placed:
        return None
    return create(just("copy of ({})", target), hand)


def draw_copy(target: Phrase) -> Effects | None:
    return copy_to_hand(target, CONSTANTS["your_hand"])


def bounce(target: Phrase) -> Effects | None:
    return _put(target, "its", "hand")


def exile(target: Phrase) -> Effects | None:
    return _put(target, "its", "exile")


def _copies(count: int, card: Phrase) -> Effects:
    if not 1 <= count <= MAX_EFFECTS:
        raise Fault(f"it makes {count:,} cards", f"Write 1 to {MAX_EFFECTS}.")
    return (card,) * count


def named_cards(count: int | None, card: str) -> Effects:
    return _copies(1 if count is None else count, Phrase("a new {}", card))


def tokens(count: int, attack: int, health: int, name: str, keywords: Any) -> Effects:
    token: Any = Described(name, count > 1, attack, health, keywords or ())
    return _copies(count, Phrase("a new {}", Phrase(TOKEN, token)))


def random_cards(count: int, noun: Noun) -> Effects | None:
    """Of all the game's cards. "A random ally" would be one that is there already."""
    if any(key in ("side", "place", "other") for key, _ in noun):
        return None
    found = nouns.group((*noun, ("place", "new")))
    return found and _copies(count, Phrase("random {}", found))


def create(cards: Effects, pile: tuple[str, str]) -> Effects | None:
    if pile[0] == "its":
        return None
    return tuple(Phrase("put {} into {} {}", card, *pile) for card in cards)


def _creature(card: Phrase) -> Phrase:
    """Only a creature can be summoned, so a random card of a tribe is one."""
    if card.form != "random {}" or card[1].form == "{} of type {}":
        return card
    return Phrase(card.form, Phrase("{} of type {}", card[1], "creature"))


def summon(cards: Effects, lanes: Phrase | None, side: str = "your") -> Effects | None:
    is_random = cards[0].form == "random {}"
    if lanes and (
        (cards[1:] and lanes.form != "all {}" and lanes != HERE)
        or (is_random and lanes.form == "all {}")
    ):
        return None  # One draw for all of them, or one each?
    if lanes in (None, HERE) and side == "your" and not is_random:
        return tuple(Phrase("summon {}", card[1]) for card in cards)
    form = "summon {} onto {} side of {}"
    return tuple(Phrase(form, _creature(card), side, lanes or HERE) for card in cards)


def summon_for_them(cards: Effects) -> Effects | None:
    return summon(cards, None, "their")


def summon_copy(target: Phrase, lanes: Phrase | None) -> Effects:
    return just("clone {} into {}", target, lanes or HERE)


def transform(target: Phrase, cards: Effects) -> Effects | None:
    is_shared = cards[0].form == "random {}" and target.form in ("all {}", "some {} random {}")
    if cards[1:] or is_shared:
        return None
    return just("transform {} into {}", target, _creature(cards[0]))
