"""Conditions and counts that would find the card itself, or the one that its trigger is about."""

from collections.abc import Iterator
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
_SIDES = {
    "ally": "your",
    **{group: side for side, group in _STANDING.items()},
    **{f"{side} {noun}": side for side in _STANDING for noun in ("card", "permanent")},
}
_OF_A_GROUP = ("(count ", "there is ", "all ", "random ", "some ", "highest ", "lowest ")
_PLAYED = 'Compare "(count your cards played this turn)", which includes it.'


def check_certain(ability: Ability, card: Card) -> None:
    """Of `card`, which has the ability, this uses the type and the labels."""
    phrases = [inner for phrase in ability.phrases for inner in phrase.within()]
    trigger, subject, own = ability.trigger, ability.subject, _labels(card)
    if trigger == "play" and any(_is_among_the_played(x, card) for x in _groups(phrases)):
        raise Fault("the cards played may or may not include this one", _PLAYED)
    if (card.type, trigger) == ("spell", "play") and _finds_in_graveyard(phrases, own):
        advice = "Make it a pick, or use the standard spelling, which includes it."
        raise Fault("a spell is in the graveyard as it is cast, and would find itself", advice)
    sought = [x[1] for x in phrases if x.form == "there is ({})"]
    own |= _HERE | (_FRESH if trigger in ("play", "enters") and not subject else set())
    if _finds(sought, _places("" if subject else trigger, "your", own), own):
        advice = 'Write "another" or "no other" to leave it out.'
        raise Fault("a condition would always find this card itself", advice)
    if subject and (side := _SIDES.get(str(root_of(subject)))):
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
