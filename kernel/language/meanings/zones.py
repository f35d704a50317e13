"""Effects that make cards, and take them between the board, hands, decks and graveyards."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    ALTER_COST,
    IT,
    PICK,
    SAME,
    SELF,
    TOKEN,
    Effects,
    block,
    has_form,
    is_in,
    is_many,
    is_one,
    just,
    replaced,
    root_of,
    unmarked,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.amounts import stat_of
from cardsim.kernel.language.meanings.nouns import ENEMY_HERO, HERE, OWN_HERO, Noun
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.limits import MAX_EFFECTS

SUMMON = "summon {} onto {} side of {}"
_LARGEST_LANE = 8
FORMS = {"draw": "draw {}", "draw_later": "draw {} next turn"}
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


def draw_pick(noun: Noun) -> Effects | None:
    """ "Draw a spell" from a deck is a random one in some games, and a pick in others."""
    is_dead = {*nouns.CONSTANTS["in_your_graveyard"]} <= {*noun}
    return _put(nouns.pick(noun), "your", "hand") if is_dead else None


def draw_random(noun: Noun) -> Effects | None:
    """It comes from your deck, unless the text says your graveyard."""
    if noun == nouns.CONSTANTS["card"]:
        return None  # It may be a plain draw.
    place = "in_your_graveyard" if ("place", "graveyard") in noun else "in_your_deck"
    return _put(nouns.random((*noun, *nouns.CONSTANTS[place])), "your", "hand")


def both_draw(amount: int | Phrase) -> Effects:
    return draw_for(nouns.BOTH_HEROES, amount)


def draw_up_to(size: int) -> Effects:
    return just("draw {}", Phrase("({} {} {})", size, "minus", stat_of(OWN_HERO, "hand")))


def _held(noun: Noun) -> Noun:
    return (*noun, *nouns.CONSTANTS["in_your_hand"])


def held_pick(noun: Noun) -> Phrase | None:
    return nouns.pick(_held(noun))


def held_random(noun: Noun) -> Phrase | None:
    return nouns.random(_held(noun))


def held_some(count: int, noun: Noun) -> Phrase | None:
    return nouns.some_random(count, _held(noun))


def discard(cards: Phrase) -> Effects | None:
    return _put(cards, "your", "graveyard")


def discard_for(hero: Phrase, cards: Phrase) -> Effects | None:
    """The other seat makes no pick in your move."""
    hero, own = unmarked(hero), discard(cards)
    if hero not in (ENEMY_HERO, nouns.BOTH_HEROES) or cards.form == PICK or not own:
        return None
    for noun in ("card", "cards"):
        cards = replaced(cards, Phrase(f"{noun} in your hand"), Phrase(f"{noun} in their hand"))
    theirs = Phrase("put {} into {} {}", cards, "their", "graveyard")
    return (theirs,) if hero == ENEMY_HERO else (*own, theirs)


def top_cards(count: int, deck: tuple[str, str]) -> Phrase:
    return Phrase("top {} of {} deck", count, deck[0])


def top_card(deck: tuple[str, str]) -> Phrase:
    return top_cards(1, deck)


def mill(cards: Phrase) -> Effects | None:
    return _put(cards, cards[2], "graveyard")


def discard_hand() -> Effects | None:
    return _put(Phrase("all {}", Phrase("cards in your hand")), "your", "graveyard")


def _in_graveyard(phrase: Phrase) -> Phrase:
    """What died this game can be taken only if it still lies in a graveyard."""
    if phrase.form == "{} card {} this {}" and phrase[2:] == ("died", "game"):
        return Phrase("{} that died", Phrase("card in {} graveyard", phrase[1]))
    return Phrase(phrase[0], *(_in_graveyard(x) if type(x) is Phrase else x for x in phrase[1:]))


def to_hand(target: Phrase, hand: tuple[str, str]) -> Effects | None:
    return _put(_in_graveyard(target), *hand)


def returned(target: Phrase, hand: tuple[str, str]) -> Effects | None:
    """ "Return a creature to your hand" is seldom meant to take an enemy."""
    root = root_of(target)
    if hand[0] != "its" and (root.form in ("creature", "creatures") or "any" in root):
        advice = 'Write "friendly" or "enemy", or "to its owner\'s hand".'
        raise Fault('"return" could take a card of either side into one hand', advice)
    return to_hand(target, hand)


def put_in_hand(target: Phrase, hand: tuple[str, str]) -> Effects | None:
    """ "Add a Pirate to your hand" could make one, or take one from the board."""
    is_indefinite = target.form in (PICK, "random {}", "some {} random {}")
    is_placed = any("card" in inner.form for inner in target.within())
    return None if is_indefinite and not is_placed else to_hand(target, hand)


def copies(count: int, target: Phrase) -> Effects | None:
    """ "A random creature" could be one on the board, or any of the game."""
    is_placed = is_in(target, "hand", "deck", "graveyard")
    if ("random" in target.form and not is_placed) or (count > 1 and not is_one(target)):
        return None
    first, *others = _copies(count, Phrase("copy of ({})", target))
    return None if others and target != SELF else (first, *others)


def draw_copies(cards: Effects) -> Effects | None:
    return create(cards, CONSTANTS["your_hand"])


def to_deck(target: Phrase) -> Effects | None:
    return _put(target, "its", "deck")


def discount(target: Phrase, amount: int) -> Effects | None:
    return just(ALTER_COST, -amount, target) if is_in(target, "hand") else None


def reprice_them(amount: int) -> Effects:
    return just(ALTER_COST, amount, IT)


def discount_them(amount: int) -> Effects:
    return reprice_them(-amount)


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


def named_card(card: str) -> Effects:
    return named_cards(1, card)


def each_token(attack: int, health: int, name: str, keywords: Any) -> Effects | None:
    """One of them, named in the plural."""
    token: Any = Described(name, True, attack, health, keywords or ())
    return just("a new {}", Phrase(TOKEN, token)) if name.endswith("s") else None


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
    if card.form != "random {}" or has_form((card,), "{} of type {}"):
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
    return tuple(Phrase(SUMMON, _creature(card), side, lanes or HERE) for card in cards)


def summon_for_them(cards: Effects) -> Effects | None:
    return summon(cards, None, "their")


def summon_anywhere(cards: Effects, lanes: Phrase | None) -> Effects | None:
    return summon(cards, lanes or nouns.CONSTANTS["roomy_lane"])


def summon_both(first: Effects, second: Effects) -> Effects | None:
    found = summon(first, None), summon(second, None)
    return found[0] and found[1] and found[0] + found[1]


def summon_beside(cards: Effects) -> Effects | None:
    return summon(cards, nouns.CONSTANTS["each_adjacent_lane"])


def fill(cards: Effects, lanes: Phrase) -> Effects | None:
    """A summons that finds no room does nothing."""
    once = summon(cards, lanes)
    return once and just("repeat {} {}", _LARGEST_LANE, block(once))


def summon_from(target: Phrase, lanes: Phrase | None = None) -> Effects | None:
    """A card that is in a hand, a deck or a graveyard. A deck offers no pick."""
    if not is_in(target, "hand", "deck", "graveyard") or (lanes and lanes.form == "all {}"):
        return None
    if target.form == "random {}":
        target = _creature(target)
    elif "of type creature" not in str(target):
        return None
    return just(SUMMON, target, "your", lanes or HERE)


def summon_clone(target: Phrase, lanes: Phrase | None) -> Effects | None:
    return just("clone {} into {}", target, lanes or HERE) if is_one(target) else None


def summon_copy(target: Phrase, lanes: Phrase | None) -> Effects | None:
    """A copy of another creature has its changes in some games, and is as printed in others."""
    if target == SELF:
        return summon_clone(target, lanes)
    is_off_board = target.form == "random {}" and "of type creature" in str(target)
    if not is_off_board or (lanes and lanes.form == "all {}"):
        return None
    return just(SUMMON, Phrase("copy of ({})", target), "your", lanes or HERE)


def evolve(target: Phrase, noun: Noun, more: int) -> Effects | None:
    """Into a random card whose cost is counted from that of each one transformed."""
    target = unmarked(target)
    each = IT if is_many(target) else SAME
    cost = Phrase("({} {} {})", stat_of(each, "cost"), "plus" if more > 0 else "minus", abs(more))
    cards = random_cards(1, noun + nouns.narrowed("{} with {} {} {}", "cost", "=", cost))
    if not cards or not (is_many(target) or is_one(target)):
        return None
    once = just("transform {} into {}", IT if is_many(target) else target, _creature(cards[0]))
    return just("for each of {} {}", target, block(once)) if is_many(target) else once


def transform_self(cards: Effects) -> Effects | None:
    return transform(SELF, cards)


def transform_each(target: Phrase, cards: Effects) -> Effects | None:
    return transform(target, cards) if target.form == "all {}" else None


def transform(target: Phrase, cards: Effects) -> Effects | None:
    target = unmarked(target)
    is_shared = cards[0].form == "random {}" and is_many(target)
    if cards[1:] or is_shared:
        return None
    return just("transform {} into {}", target, _creature(cards[0]))
