"""How a piece of card text declares its spelling, its limits and its meaning.

The parser, the checks, the manual and the tests' generated games all read these declarations.
"""

import re
from typing import NamedTuple

from cardsim.kernel.model.limits import MAX_AMOUNT, STAT_LIMIT
from cardsim.kernel.model.words import KEYWORDS

# What a phrase may use only where it is offered. A fault's blank takes the place, as in
# 'under "death"' or "on a spell".
NEEDS = {
    "pick": ('"chosen" works only under "play" and "activate"', 'Try "random" or "highest".'),
    "mode": ('"choose" works only at the top of "play" and "activate"', 'Try "if".'),
    "source": ('{} there is no "self"', 'Try "neighbour", "chosen ally" or "own hero".'),
    "standing": ('{} there is no "self"', 'Try "neighbour", "chosen ally" or "own hero".'),
    "lane": ("{} there is no lane of its own", 'Name the lanes, as in "within (chosen lane)".'),
    "second pick": ("{} there is no second pick", ""),
    "them": ('{} there is no "them"', "Name the target again."),
    "it": ('{} there is no "it"', 'Try "self", or "them" for what the last effect reached.'),
    "other": ('{} there is no "the other"', "Only strikes, damage and kills have one."),
    "it stands": ('{} "it" is not on the board', 'Read it, "put" it, "summon" it or copy it.'),
    "other stands": ('{} "the other" is not on the board', 'Read it, "put" it or copy it.'),
    "body": ('{} "self" is no creature', "Aim it at a creature."),
    "much": ('{} there is no "that much"', "Only damage and healing have one."),
    "dice": ("{} nothing can be random", ""),
    "hidden": ("{} hidden cards cannot be looked at", "A deck and the other hand are hidden."),
    "act": ("{} only a change of stats, keywords or abilities can stand", ""),
    "once": (
        "{} a ward, stealth, a shield or counters would never run out",
        "Give them by a trigger.",
    ),
    "change": ("{} no stat, keyword or ability can change", 'Try "always".'),
    "discount": ('the costs of cards change only under "always"', ""),
    "rule": ('"forbid", "allow", "protect" and "bar ... from" stand only under "rule"', ""),
    "own place": ('a card says where it may be played only under "held"', ""),
    "beneath": ('there is a "beneath" only under "play"', 'Under "covered", try "it".'),
    "keyword": ('only "gains" and "loses" are about a keyword', 'Try "with", as in "with ward".'),
    "own cost": ('a card changes its own cost only under "held"', ""),
}
# Whom a target may reach, where a blank bars that.
REACHES = {
    "hero": ('"{}" cannot target a hero', "Aim it at a creature."),
    "ally": ('"{}" cannot target an ally', 'Try "opposite" or "chosen enemy".'),
    "creature": ('"{}" cannot target a creature', ""),
    "permanent": ('"{}" cannot target a permanent', ""),
    "card": ('"{}" cannot target a card that is not on the board', ""),
    "lanes": ('"{}" cannot target a lane', ""),
    "pool": ('"{}" cannot take every card of the game', 'Try "random new card".'),
    "past": ('"{}" cannot take cards that were played or have died', "Try a graveyard."),
    "piled": ('"{}" takes only cards in a hand', 'Put it there first, and then aim at "them".'),
    "derived": ('"{}" cannot pick from "one of"', "Name the group itself."),
    "unlisted": ("the text needs to say where the cards are", 'Add "in your hand", or the like.'),
}
KINDS = ("hero", "creature", "permanent", "card", "lanes")
WITH_A_CARD = ("creature", "permanent", "card")


class Number(NamedTuple):
    """A blank for a whole number."""

    low: int
    high: int

    @property
    def shown(self) -> str:
        return "±N" if self.low < 0 else "N"


class Quantity(NamedTuple):
    """A blank for a whole number, or for a phrase of the category "amount" that works one out."""

    least: int
    most: int

    @property
    def shown(self) -> str:
        return "±AMOUNT" if self.least < 0 else "AMOUNT"


class Word(NamedTuple):
    """A blank for one of the `choices`. With none, it is a card's id or a label, like a tribe."""

    shown: str
    choices: tuple[str, ...] = ()


class Part(NamedTuple):
    """A blank for a phrase of a category, that has none of the `barred` traits.

    It `offers` some of `NEEDS` to that phrase. With `passes`, that phrase's `REACHES` become those
    of the one that holds it. It is of no use unless it reaches one of the kinds that it `suits`.
    """

    category: str
    barred: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    passes: bool = False
    suits: tuple[str, ...] = KINDS

    @property
    def shown(self) -> str:
        return self.category.upper()


Blank = Number | Quantity | Word | Part


class Syntax(NamedTuple):
    """`forms` maps each category that it belongs to, to its standard spelling there.

    The values that fill the `blanks` are the arguments of the class that declares it. `traits` come
    from `NEEDS` and `REACHES`; "keeps past" makes a game remember its graveyards, "grows decks"
    gives its decks room, "places" makes it ask where a card may be played, "protects" whom an
    effect may reach, "aims" whether a striker is aimed, and "alters" whether a card was changed in
    the hand. `example` is the text of a creature, whose last clause shows the part at work; the
    manual plays it.
    """

    forms: dict[str, str]
    blanks: tuple[Blank, ...]
    meaning: str
    example: str
    traits: tuple[str, ...] = ()

    def usage(self, form: str) -> str:
        """One of its forms, as the manual shows it."""
        return re.sub("{.*?}", "{}", form).format(*(blank.shown for blank in self.blanks))

    def blanks_in(self, category: str) -> tuple[Blank, ...]:
        """Its blanks, in that category. A group within a group is spelt in the same number."""
        return tuple(
            blank._replace(category=category)
            if isinstance(blank, Part) and blank.category == "group"
            else blank
            for blank in self.blanks
        )


def only(*kinds: str, also_barred: tuple[str, ...] = (), offers: tuple[str, ...] = ()) -> Part:
    """A blank for a target that reaches nothing but these of `KINDS`."""
    return Part("target", (*(kind for kind in KINDS if kind not in kinds), *also_barred), offers)


AMOUNT = Quantity(0, MAX_AMOUNT)
CHANGE = Quantity(-MAX_AMOUNT, MAX_AMOUNT)
MEASURE = Quantity(0, STAT_LIMIT)
KEYWORD = Word("KEYWORD", KEYWORDS)
WHOSE = Word("WHOSE", ("your", "their", "any"))
STAT = Word(
    "STAT",
    (
        *("attack", "health", "full health", "wounds", "cost"),
        *("counters", "armor", "shield", "mana", "crystals", "hand", "deck"),
    ),
)
COMPARISON = Word("COMPARISON", ("<", "<=", "=", ">=", ">"))
CREATURE_ID = Word("ID")  # of a card that is a creature or a token
CARD_ID = Word("CARD")
IDS = (CREATURE_ID, CARD_ID)
TRIBE = Word("TRIBE")
FACTION = Word("FACTION")
RARITY = Word("RARITY")
OWN_KEYWORD = Word("NAME")
TYPE = Word("TYPE", ("creature", "spell", "permanent", "token"))

# What a blank offers if it can take something that is not on the board.
OFF_BOARD = ("standing", "it stands", "other stands")
ANY_TARGET = only("hero", "creature")
CREATURES = only("creature")
HEROES = only("hero")
ON_BOARD = only("creature", "permanent")
LANES = only("lanes", "creature", offers=OFF_BOARD)  # A creature stands for its lane.
CARDS = only("creature", "permanent", "card", offers=OFF_BOARD)
READ = Part("target", offers=OFF_BOARD)  # What has left is read as it last was.
TEST = Part("test")
BLOCK = Part("block", ("mode",))
ABILITY = Part("ability")


def effect(
    form: str, *blanks: Blank, means: str, example: str, traits: tuple[str, ...] = ("act",)
) -> Syntax:
    return Syntax({"effect": form}, blanks, means, example, traits)


def change(form: str, *blanks: Blank, means: str, example: str) -> Syntax:
    """An effect that can also last for a time, or be an aura."""
    return effect(form, *blanks, means=means, example=example, traits=("change",))


def target(
    form: str, *blanks: Blank, means: str, example: str, traits: tuple[str, ...] = ()
) -> Syntax:
    return Syntax({"target": form}, blanks, means, example, traits)


def group(
    one: str, many: str, *blanks: Blank, means: str, example: str, traits: tuple[str, ...] = ()
) -> Syntax:
    """A group is spelt for one of it, or for all."""
    return Syntax({"one": one, "many": many}, blanks, means, example, traits)


def narrowing(
    words: str,
    *blanks: Blank,
    means: str,
    example: str,
    traits: tuple[str, ...] = (),
    barred: tuple[str, ...] = (),
    suits: tuple[str, ...] = KINDS,
) -> Syntax:
    """A group that is another group, with none of the `barred` traits, and then these words."""
    form = f"{{}} {words}"
    return group(
        form,
        form,
        Part("group", barred, passes=True, suits=suits),
        *blanks,
        means=means,
        example=example,
        traits=traits,
    )


def amount(
    form: str, *blanks: Blank, means: str, example: str, traits: tuple[str, ...] = ()
) -> Syntax:
    return Syntax({"amount": form}, blanks, means, example, traits)


def condition(
    form: str, *blanks: Blank, means: str, example: str, traits: tuple[str, ...] = ()
) -> Syntax:
    return Syntax({"test": form}, blanks, means, example, traits)
