"""What the noun phrases of english.lark mean: groups, targets and lanes.

A noun is first a row of marks, such as ("side", "your"), and becomes a group once it is whole.
"""

from typing import Any

from cardsim.kernel.language.drafts import (
    ANOTHER_PICK,
    ANY_CARD,
    ATTACKER,
    IT,
    ITSELF,
    OTHERS,
    PICK,
    RELATIVE,
    SELF,
    SOME_LANE,
    THAT,
    THEM,
    TWO_PICKS,
    UNSETTLED,
    VAGUE,
)
from cardsim.kernel.language.meanings.amounts import stat_of
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.limits import MAX_NESTING
from cardsim.kernel.rules.declarations import SYNTAXES

Noun = tuple[tuple[Any, ...], ...]
Bound = tuple[str, int]

YOURS: Noun = (("side", "your"),)
THEIRS: Noun = (("side", "their"),)
OTHER: Noun = (("other", True),)
ON_BOARD: Noun = (("place", "board"),)
OWN_HERO = Phrase("own hero")
ENEMY_HERO = Phrase("enemy hero")
BOTH_HEROES = Phrase("all {}", Phrase("{} heroes", "any"))
HERE = Phrase("here")
LANE = Phrase("lane")
ROOMY = Phrase("{} with room", LANE)
NONE_OF = "{} that is no ({})"
_ONE_OF = "{} that is ({}) or ({})"
_EITHER = ("either", True)
_IN_HAND = ("place", "hand")
_ONE_LANE = ("lanes", 1)
_CREATURES = {"your": "friendly creature", "their": "enemy", "any": "creature"}


def group(noun: Noun) -> Phrase | None:
    """In the singular. It is None if the marks contradict each other."""
    marks: dict[str, Any] = {}
    for key, value in noun:
        if key != "filter" and marks.setdefault(key, value) != value:
            return None
    filters = [value for key, value in noun if key == "filter"]
    kind, side, place = marks["kind"], marks.get("side", "any"), marks.get("place", "")
    other = "other" in marks
    if len(filters) > MAX_NESTING or (
        kind == "character" and filters and not _fits_heroes(filters)
    ):
        return None
    if place not in ("", "board") or kind in ("card", "spell"):
        if kind == "character" or place == "board":
            return None
        if other and (place == "graveyard" or isinstance(place, tuple)):
            return None  # This card may be among them, and cannot be told from its copies.
        other &= place in ("", "anywhere", "hand")
        found = _cards(place, side)
        if kind not in ("card", "tribe"):
            found = Phrase("{} of type {}", found, kind)
    elif kind == "permanent":
        found = Phrase("{} permanent", side)
        filters = [("{} within ({})", HERE) if x == ("{} in lane",) else x for x in filters]
    else:
        is_ally = side == "your" and (other or "vague" in marks or "ally" in marks)
        found = Phrase("ally" if is_ally else _CREATURES[side])
        other &= side == "any"
    if kind == "character":
        found = Phrase("{} or hero", found)
    for form, *values in filters:
        found = Phrase(form, found, *values)
    if other:
        found = Phrase("{} but self", found)
    is_vague = "vague" in marks and not place and _fits_heroes(filters)
    return Phrase(VAGUE, found) if is_vague else found


def _fits_heroes(filters: list[tuple[Any, ...]]) -> bool:
    return all("wounds" in each for each in filters)


def _cards(place: Any, side: str) -> Phrase:
    if place == "new":
        return Phrase("new card")
    if place in ("", "anywhere"):
        return Phrase("{} card", side)
    if place == "hand":
        return Phrase("card in their hand" if side == "their" else "card in your hand")
    if isinstance(place, tuple):
        return Phrase("{} card {} this {}", side, *place)
    return Phrase(f"card in {{}} {place}", side)


def plural(one: Phrase) -> Phrase:
    if one.form == VAGUE:
        return Phrase(VAGUE, plural(one[1]))
    values = list(one.values)
    if values and isinstance(values[0], Phrase):
        values[0] = plural(values[0])
    return Phrase(SYNTAXES[one.form].forms["many"], *values)


def one_in(form: str, noun: Noun) -> Phrase | None:
    found = group(noun)
    return found and Phrase(form, found if form == ANOTHER_PICK else _marked(found, noun))


def _marked(found: Phrase, noun: Noun) -> Phrase:
    return Phrase(OTHERS, found) if OTHER[0] in noun else found


def many_in(form: str, noun: Noun, *values: int) -> Phrase | None:
    found = group(noun)
    return found and Phrase(form, *values, _marked(plural(found), noun))


def narrowed(form: str, *values: Any) -> Noun:
    return (("filter", (form, *values)),)


def _kind(kind: str) -> Noun:
    return (("kind", kind),)


def _stat(stat: str, comparison: str, number: int) -> Noun:
    return narrowed("{} with {} {} {}", stat, comparison, number)


def _lanes(*narrowings: str) -> Phrase:
    found = LANE
    for words in narrowings:
        found = Phrase(f"{{}} {words}", found)
    return found


_NEAR = (Phrase(form, Phrase("creature")) for form in ("{} in lane", "{} adjacent"))
_EMPTY = Phrase("{} clear of ({})", LANE, Phrase("all {}", Phrase("creatures")))
# The aliases that always mean the same.
CONSTANTS: dict[str, Any] = {
    **{kind: _kind(kind) for kind in ("creature", "character", "card", "spell", "permanent")},
    "enemy": (*_kind("creature"), *THEIRS, ("vague", True)),
    "ally": (*_kind("creature"), *YOURS, ("vague", True)),
    "creature_or_hero": (*_kind("character"), _EITHER),
    "enemy_character": _kind("character") + THEIRS,
    "friendly_character": (*_kind("character"), *YOURS, ("ally", True)),
    "friendly": YOURS,
    "allied": (*YOURS, ("ally", True)),
    "hostile": THEIRS,
    "other": OTHER,
    "wounded": _stat("wounds", ">=", 1),
    "unwounded": _stat("wounds", "=", 0),
    "in_this_lane": narrowed("{} in lane"),
    "in_adjacent_lanes": narrowed("{} adjacent"),
    "in_an_adjacent_lane": (*narrowed("{} adjacent"), _ONE_LANE),
    "in_near_lanes": narrowed(_ONE_OF, *_NEAR),
    "in_a_lane": narrowed("{} within ({})", Phrase(PICK, LANE)),
    "just_entered": narrowed("{} just entered"),
    "on_board": ON_BOARD,
    "in_a_hand": (_IN_HAND,),
    "in_your_hand": (_IN_HAND, *YOURS),
    "in_their_hand": (_IN_HAND, *THEIRS),
    "in_your_deck": (("place", "deck"), *YOURS),
    "in_their_deck": (("place", "deck"), *THEIRS),
    "in_your_graveyard": (("place", "graveyard"), *YOURS),
    "in_their_graveyard": (("place", "graveyard"), *THEIRS),
    "self": SELF,
    "it": IT,
    "it_as_self": ITSELF,
    "its_hero": Phrase("hero of ({})", IT),
    "them": THEM,
    "that_one": THAT,
    "attacker": ATTACKER,
    "itself": Phrase(RELATIVE, SELF),
    "opposite": Phrase(RELATIVE, Phrase("opposite")),
    "neighbour": Phrase(RELATIVE, Phrase("neighbour")),
    "own_hero": OWN_HERO,
    "enemy_hero": ENEMY_HERO,
    "both_heroes": BOTH_HEROES,
    "any_target": Phrase(PICK, Phrase("{} or hero", Phrase("creature"))),
    "any_hero": Phrase(PICK, Phrase("{} hero", "any")),
    "roomy_lane": Phrase(SOME_LANE, ROOMY),
    "here": HERE,
    "each_lane": Phrase("all {}", plural(LANE)),
    "each_other_lane": Phrase("all {}", plural(_lanes("elsewhere"))),
    "each_adjacent_lane": Phrase("all {}", plural(_lanes("adjacent"))),
    "a_lane": Phrase(SOME_LANE, LANE),
    "another_lane": Phrase(SOME_LANE, _lanes("elsewhere")),
    "adjacent_lane": Phrase(SOME_LANE, _lanes("adjacent")),
    "empty_lane": Phrase(SOME_LANE, _EMPTY),
    "random_lane": Phrase("random {}", ROOMY),
}


def joined(first: Noun, second: Noun) -> Noun | None:
    """The "non" of "non-Dark Elf" may cover both words, and the "Dark" of "Dark Elf or Orc" too."""
    is_denied = first[0][0] == "filter" and first[0][1][0] == NONE_OF
    if is_denied and "of tribe" in str(second):
        return None
    for either, other in ((first, second), (second, first)):
        if _EITHER in either and any(key == "filter" for key, _ in other):
            return None
    return first + second


def yours(noun: Noun) -> Noun:
    return YOURS + noun


def theirs(noun: Noun) -> Noun:
    return THEIRS + noun


def tribe(label: tuple[str, str]) -> Noun | None:
    return _kind("tribe") + narrowed(*label) if "tribe" in label[0] else None


def either_tribe(*labels: tuple[str, str]) -> Noun | None:
    if not all(map(tribe, labels)):
        return None
    first, second, *third = (Phrase(form, ANY_CARD, name) for form, name in labels)
    if third:
        second = Phrase(_ONE_OF, ANY_CARD, second, *third)
    return (*_kind("tribe"), *narrowed(_ONE_OF, first, second), _EITHER)


def labelled(label: tuple[str, str]) -> Noun:
    return narrowed(*label)


def not_labelled(label: tuple[str, str]) -> Noun:
    return narrowed(NONE_OF, Phrase(label[0], ANY_CARD, label[1]))


def with_keyword(keyword: str | OwnKeyword) -> Noun | None:
    """A keyword of the game file shows on a creature only through the abilities that it names."""
    if isinstance(keyword, str):
        return narrowed("{} with {}", keyword)
    has_abilities = any(token.word == ":" for token in keyword.meaning)
    fits = has_abilities and not keyword.number
    return narrowed("{} with keyword {}", keyword.name) if fits else None


def with_stat(bound: Bound, stat: str) -> Noun:
    return _stat(stat, *bound)


def with_at_most(number: int, stat: str) -> Noun:
    return _stat(stat, "<=", number)


def with_at_least(number: int, stat: str) -> Noun:
    return _stat(stat, ">=", number)


def with_cost_at_most(number: int) -> Noun:
    return _stat("cost", "<=", number)


def with_cost_at_least(number: int) -> Noun:
    return _stat("cost", ">=", number)


def with_exact_cost(number: int) -> Noun:
    return _stat("cost", "=", number)


def with_stat_against(word: str, stat: str, target: Phrase) -> Noun:
    comparison = ">" if word == "more" else "<"
    return narrowed("{} with {} {} {}", stat, comparison, stat_of(target, stat))


def without_keyword(keyword: str | OwnKeyword) -> Noun | None:
    having = with_keyword(keyword)
    return having and narrowed(NONE_OF, group(_kind("creature") + having))


def with_none(stat: str) -> Noun:
    return _stat(stat, "=", 0)


def with_cost(bound: Bound) -> Noun:
    return _stat("cost", *bound)


def in_lane(number: int) -> Noun:
    return narrowed("{} within ({})", Phrase("lane {}", number))


def not_in_lane(number: int) -> Noun:
    return narrowed("{} clear of ({})", Phrase("lane {}", number))


def next_to(target: Phrase) -> Noun:
    return narrowed("{} next to ({})", target)


def that_died(span: str) -> Noun:
    return (("place", ("died", span)),)


def you_played(span: str) -> Noun:
    return (("place", ("played", span)), *YOURS)


def another_of(noun: Noun) -> Noun:
    return noun + OTHER


def that(noun: Noun) -> Phrase | None:
    return THAT if noun[0][1] in ("creature", "tribe", "character") else None


def random(noun: Noun) -> Phrase | None:
    return one_in("random {}", noun)


def another_random(noun: Noun) -> Phrase | None:
    return random(noun + OTHER)


def some_random(count: int, noun: Noun) -> Phrase | None:
    return many_in("some {} random {}", noun, count)


def extreme(noun: Noun, which: str, stat: str) -> Phrase | None:
    found = group(noun)
    return found and Phrase(f"{which} {{}} {{}}", stat, _marked(found, noun))


def by_cost(which: str, noun: Noun) -> Phrase | None:
    return extreme(noun, which, "cost")


def every(noun: Noun) -> Phrase | None:
    """All those "in an adjacent lane" could be those of one lane, or of both."""
    return None if _ONE_LANE in noun else many_in("all {}", noun)


def every_bare(noun: Noun) -> Phrase | None:
    """A lone tribe could be one card of that name, or one creature of the tribe."""
    return None if len(noun) == 2 and noun[0] == ("kind", "tribe") else every(noun)


def pick(noun: Noun) -> Phrase | None:
    return one_in(PICK, noun)


def pick_or_hero(noun: Noun, hero: Phrase) -> Phrase | None:
    """A group can take in only the hero of its own side."""
    side = {OWN_HERO: YOURS, ENEMY_HERO: THEIRS}.get(hero)
    found = group(noun + ON_BOARD) if side and side[0] in noun and OTHER[0] not in noun else None
    if not found or ("kind", "character") in noun or ("kind", "permanent") in noun:
        return None
    return Phrase(PICK, Phrase("{} or hero", found))


def two_picks(noun: Noun) -> Phrase | None:
    is_on_board = all(key not in ("place", "other") for key, _ in noun)
    is_named = ("kind", "creature") in noun or ("kind", "tribe") in noun
    return one_in(TWO_PICKS, noun) if is_on_board and is_named else None


def pick_another(noun: Noun) -> Phrase | None:
    return one_in(ANOTHER_PICK, noun + OTHER)


def chosen(noun: Noun) -> Phrase | None:
    """ "Chosen enemy" is the standard spelling, and so no hero."""
    found = group(noun)
    return found and Phrase("chosen {}", found[1] if found.form == VAGUE else found)


def count_of(noun: Noun) -> Phrase | None:
    """Cards "in hand" could be either player's, and those "that entered" could have left since."""
    is_open = _IN_HAND in noun and all(key != "side" for key, _ in noun)
    is_open |= CONSTANTS["just_entered"][0] in noun
    return None if is_open else many_in("(count {})", noun)


def reached(start: int, target: Phrase, end: int) -> Phrase:
    """The target of damage or healing, where it matters whether "an enemy" may be a hero."""
    is_vague = any(inner.form == VAGUE for inner in target.within())
    return Phrase(UNSETTLED, start, end) if is_vague else target
