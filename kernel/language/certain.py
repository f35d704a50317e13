"""Conditions and counts that would find the card itself, or the one that its trigger is about."""

import operator
from collections.abc import Iterable, Iterator
from typing import Any

from cardsim.kernel.language.drafts import is_in, root_of
from cardsim.kernel.model.cards import Ability, Card, Phrase
from cardsim.kernel.model.faults import Fault

Filters = set[tuple[Any, ...]]

_TYPE, _TRIBE = "{} of type {}", "{} of tribe {}"
_LABELS = (_TYPE, _TRIBE, "{} of faction {}", "{} of rarity {}")
_CREATURE = (_TYPE, "creature")
_HERE: Filters = {("{} in lane",), ("{} within ({})", Phrase("here"))}
_FRESH: Filters = {("{} just entered",), ("{} with {} {} {}", "wounds", "=", 0)}
_STANDING = {"your": "friendly creature", "their": "enemy", "any": "creature"}
SIDES = {
    "ally": "your",
    **{group: side for side, group in _STANDING.items()},
    **{f"{side} {noun}": side for side in _STANDING for noun in ("card", "permanent")},
}
_OF_A_GROUP = ("(count ", "there is ", "all ", "random ", "some ", "highest ", "lowest ")
_COMPARISONS = {"<=": operator.le, "=": operator.eq, ">=": operator.ge}
_PLAYED = 'Compare "(count your cards played this turn)", which includes it.'


def check_certain(ability: Ability, card: Card, keywords: Iterable[str]) -> None:
    """`card` has the ability and the keywords. Of it, this uses the type, stats and labels."""
    phrases = [inner for phrase in ability.phrases for inner in phrase.within()]
    trigger, subject, own = ability.trigger, ability.subject, _labels(card)
    is_arriving = trigger in ("play", "enters") and not subject
    if is_arriving and any(_is_among_the_played(x, card) for x in _groups(phrases)):
        raise Fault("the cards played may or may not include this one", _PLAYED)
    if (card.type, trigger) == ("spell", "play") and _finds_in_graveyard(phrases, own):
        advice = "Make it a pick, or use the standard spelling, which includes it."
        raise Fault("a spell is in the graveyard as it is cast, and would find itself", advice)
    if trigger == "death" and _finds_among_the_dead(phrases, own):
        advice = "Use the standard spelling, which includes it."
        raise Fault("the card is among the dead by then, and would find itself", advice)
    own |= {(form, name) for name in keywords for form in ("{} with {}", "{} with keyword {}")}
    if is_arriving:
        own |= _FRESH | _printed_stats(phrases, card)
    if is_arriving and _CREATURE in own and _may_roll_itself(phrases, own):
        advice = 'Write "another" or "other", or use the standard spelling, which includes it.'
        raise Fault("a random friendly creature may or may not be this card itself", advice)
    sought = [x[1] for x in phrases if x.form == "there is ({})"]
    own |= _HERE
    if _finds(sought, _places("" if subject else trigger, "your", own), own):
        advice = 'Write "another" or "no other" to leave it out.'
        raise Fault("a condition would always find this card itself", advice)
    if subject and (side := SIDES.get(str(root_of(subject)))):
        known = _filters(subject)
        is_standing = root_of(subject).form in ("ally", *_STANDING.values())
        if is_standing or any(each[0] == _TRIBE for each in known):
            known.add(_CREATURE)
        if _finds(sought, _places(trigger, side, known), known):
            advice = 'Count them, as in "if you control 2 or more creatures".'
            raise Fault("a condition would always find what the trigger is about", advice)


def is_among(card: Card, group: Phrase) -> bool | None:
    """Whether it passes the group's filters, if that is known. With no id, only its type is."""
    told = _LABELS if card.id else (_TYPE,)
    asked = _filters(group)
    return asked <= _labels(card) if all(each[0] in told for each in asked) else None


def _labels(card: Card) -> Filters:
    """The filters that it passes, wherever it is."""
    kind = "creature" if card.type == "token" else card.type
    values = (kind,), card.tribes, (card.faction,), (card.rarity,)
    return {(form, value) for form, some in zip(_LABELS, values, strict=True) for value in some}


def _printed_stats(phrases: list[Phrase], card: Card) -> Filters:
    """Of the filters on attack and health among these phrases, those that it passes as printed."""
    stats = {"attack": card.attack, "health": card.health} if card.id else {}
    asked = (x[2:] for x in phrases if x.form == "{} with {} {} {}" and type(x[4]) is int)
    return {
        ("{} with {} {} {}", stat, sign, bound)
        for stat, sign, bound in asked
        if stat in stats and sign in _COMPARISONS and _COMPARISONS[sign](stats[stat], bound)
    }


def _may_roll_itself(phrases: list[Phrase], own: Filters) -> bool:
    rolled = (x[-1] for x in phrases if x.form.startswith(("random ", "some ")))
    return any(
        root_of(x).form.startswith("friendly creature") and _filters(x) <= own | _HERE
        for x in rolled
    )


def _finds_among_the_dead(phrases: list[Phrase], own: Filters) -> bool:
    """A condition that would find it has a fault of its own."""
    taken = [x for x in phrases if x.form != "there is ({})"]
    dead = (x for x in _groups(taken) if root_of(x)[1:3] in (("your", "died"), ("any", "died")))
    return _finds_in_graveyard(taken, own | {("{} that died",)}) or any(
        _filters(x) <= own for x in dead
    )


def _filters(group: Phrase) -> Filters:
    found: Filters = set()
    while group.values and type(group[1]) is Phrase:
        found.add((group.form, *group[2:]))
        group = group[1]
    return found


def _finds(sought: list[Phrase], places: set[str], known: Filters) -> bool:
    return any(str(root_of(group)) in places and _filters(group) <= known for group in sought)


def _places(trigger: str, side: str, known: Filters) -> set[str]:
    """The groups that hold a card of that side, when the trigger is about it."""
    sides = {side, "any"}

    def history(deed: str) -> set[str]:
        return {f"{x} card {deed} this {span}" for x in sides for span in ("turn", "game")}

    if trigger in ("held", "drawn"):
        return {f"card in {side} hand"}
    if trigger in ("death", "dies", "discarded"):
        deed = "discarded" if trigger == "discarded" else "died"
        return history(deed) | {f"card in {x} graveyard" for x in sides}
    found = history("played") if trigger == "played" else set()
    if trigger not in ("leaves", "covered"):
        found |= {_STANDING[x] for x in sides if _CREATURE in known}
        found |= {f"{x} permanent" for x in sides if (_TYPE, "permanent") in known}
    return found


def _groups(phrases: list[Phrase]) -> Iterator[Phrase]:
    """Those that are counted, looked into or selected from, except by a pick."""
    return (phrase[-1] for phrase in phrases if phrase.form.startswith(_OF_A_GROUP))


def _is_among_the_played(group: Phrase, card: Card) -> bool:
    root = root_of(group)
    is_history = root.form.endswith("{} this {}") and root[2] == "played"
    return is_history and all(x[1] == card.type for x in _filters(group) if x[0] == _TYPE)


def _finds_in_graveyard(phrases: list[Phrase], own: Filters) -> bool:
    for group in _groups(phrases):
        if is_in(group, "graveyard") and root_of(group)[1] != "their":
            asked = {x for x in _filters(group) if x[0] in (*_LABELS, "{} that died")}
            if asked <= own:
                return True
    return False
