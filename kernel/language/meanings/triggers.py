"""Triggers: the words that say when an ability fires."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    IT,
    SELF,
    THE_OTHER,
    VAGUE,
    negated,
    root_of,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.conditions import SURVIVED
from cardsim.kernel.language.meanings.nouns import ENEMY_HERO, OWN_HERO, Noun
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault


class Head(NamedTuple):
    """A trigger. `about` is what its words name, for a later "it".

    `held` is what the same words say about playing the card: a test, if any, and an effect.
    With `picks_self`, the card may be its own pick. With `may_watch_spells`, its words could
    take in the spells of a tribe, which its trigger never sees. `also` has the same effects.
    """

    trigger: str
    subject: Phrase | None = None
    test: Phrase | None = None
    cost: int = 0
    about: tuple[Phrase, ...] = ()
    held: tuple[Phrase | None, Phrase] | None = None
    picks_self: bool = False
    may_watch_spells: bool = False
    also: "Head | None" = None


CONSTANTS: dict[str, Any] = {
    "each_turn_start": Head("any_turn_start"),
    "each_turn_end": Head("any_turn_end"),
    "their_turn_start": Head("any_turn_start", test=Phrase("not {}", Phrase("your turn"))),
    "their_turn_end": Head("any_turn_end", test=Phrase("not {}", Phrase("your turn"))),
    "after_combat": Head("after_clash"),
    "hero_healed": Head("healed", Phrase("{} hero", "your")),
    "picking_itself": Head("play", picks_self=True),
    "when_it_dies": Head("death", about=(IT,)),
}
_WITH_SELF = ("creature", "friendly creature")
_OF_ITS_OWN = ("enters", "moves", "damaged", "healed")


def opened_by(head: Head, pause: str = "") -> Head | None:
    """With no pause after it, a word such as "damaged" is no trigger."""
    is_plain = head.trigger in ("play", "death") or "turn" in head.trigger
    return head if pause or is_plain or head.subject or SELF in head.about else None


def activated(*values: Any) -> Head:
    return Head("activate", cost=values[0] if len(values) > 1 else 0)


def activated_if(cost: int | None, test: Phrase) -> Head:
    return Head("activate", test=test, cost=cost or 0)


def named_event(trigger: str) -> Head:
    about = (IT,) if trigger in _OF_ITS_OWN else (THE_OTHER,) if trigger == "covered" else ()
    return Head(trigger, about=about)


def play_and_death(first: str, second: str) -> Head | None:
    return Head(first, also=Head(second)) if {first, second} == {"play", "death"} else None


def _subject(watched: Phrase | Noun) -> Phrase | None:
    if isinstance(watched, Phrase):
        side = {OWN_HERO: "your", ENEMY_HERO: "their"}.get(watched)
        return Phrase("{} hero", side or "any")
    return nouns.group(watched)


def turn_of(subject: Phrase | None) -> Phrase | None:
    """The test of its controller's turn, if it is of one side. None is the card itself."""
    root = str(root_of(subject or SELF))
    if root in ("self", "ally", "friendly creature", "your hero"):
        return Phrase("your turn")
    return negated(Phrase("your turn")) if root in ("enemy", "their hero") else None


def event(watched: Phrase | Noun, happens: str) -> Head | None:
    """A creature attacks in its controller's turn and is attacked in the other, in any clash."""
    trigger = {"attacks": "strikes", "survives": "damaged"}.get(happens, happens)
    test = None
    if happens in ("attacks", "attacked"):
        turn = turn_of(None if watched == SELF else _subject(watched))
        if turn is None:
            return None
        test = turn if happens == "attacks" else negated(turn)
    elif happens == "survives":
        test = SURVIVED
    if watched == SELF:
        trigger = {"dies": "death", "played": "play"}.get(trigger, trigger)
        return Head(trigger, test=test, about=(SELF,))
    if trigger in ("played", "drawn", "discarded") and not isinstance(watched, Phrase):
        return player_event("any", trigger, watched)
    subject = _subject(watched)
    if subject is None or (subject.form == VAGUE and trigger in ("damaged", "healed", "attacked")):
        return None
    is_loose = trigger in ("deals", "kills") and ("kind", "tribe") in watched
    return Head(trigger, subject, test, about=(IT,), may_watch_spells=is_loose)


def _check_time(word: str, happens: str) -> None:
    if word == "after" and happens in ("attacks", "attacked"):
        advice = 'Write "when" for before the blow, or "when this strikes" or "after combat".'
        raise Fault("the triggers on attacks fire before the attack, and not after it", advice)


def timed_event(word: str, watched: Phrase | Noun, happens: str) -> Head | None:
    _check_time(word, happens)
    return event(watched, happens)


def death_of_another(watched: Noun) -> Head | None:
    return event(watched + nouns.OTHER, "dies")


def event_here(word: str, watched: Noun, happens: str) -> Head | None:
    return timed_event(word, watched + nouns.CONSTANTS["in_this_lane"], happens)


def _also(head: Head, test: Phrase | None) -> Head:
    both = head.test and test and Phrase("({} and {})", head.test, test)
    return head._replace(test=both or head.test or test)


def event_in_turn(word: str, watched: Phrase | Noun, happens: str, turn: Phrase) -> Head | None:
    """A card's own `play` and `death` are named with no time."""
    head = (
        None
        if happens in ("played", "dies") and watched == SELF
        else timed_event(word, watched, happens)
    )
    return head and _also(head, turn)


def keyword_event(watched: Phrase | Noun, trigger: str, keyword: str) -> Head | None:
    head = event(watched, trigger)
    return head and _also(head, Phrase("the keyword is {}", keyword))


def frozen_event(watched: Phrase | Noun) -> Head | None:
    return keyword_event(watched, "gains", "frozen")


def broken_event(watched: Phrase, keyword: str) -> Head | None:
    return keyword_event(watched, "loses", keyword) if keyword == "ward" else None


def own_event(happens: str) -> Head | None:
    return event(SELF, happens)


def event_upon(
    watched: Phrase | Noun, trigger: str, victim: Phrase | Noun, turn: Phrase | None = None
) -> Head | None:
    head, whom = event(watched, trigger), _subject(victim)
    if head is None or whom is None or (whom.form == VAGUE and trigger != "kills"):
        return None
    if watched != SELF and nouns.OTHER[0] in victim:  # than the one that does it
        anyone = nouns.group(tuple(mark for mark in victim if mark not in nouns.OTHER))
        whom = Phrase("{} except ({})", anyone or whom, IT)
    about = head.about if isinstance(victim, Phrase) else (*head.about, THE_OTHER)
    return _also(_also(head._replace(about=about), Phrase("({}) is ({})", THE_OTHER, whom)), turn)


def timed_event_upon(word: str, watched: Phrase | Noun, trigger: str, *rest: Any) -> Head | None:
    _check_time(word, trigger)
    return event_upon(watched, trigger, *rest)


def own_event_upon(trigger: str, victim: Phrase | Noun) -> Head | None:
    return event_upon(SELF, trigger, victim)


def player_event(
    side: str, trigger: str, watched: Phrase | Noun, turn: Phrase | None = None
) -> Head | None:
    """A card is not yet there to see itself played."""
    if isinstance(watched, Phrase):
        own = "play" if trigger == "played" else trigger
        return Head(own, about=(SELF,)) if side == "your" and not turn else None
    if side != "any":
        if trigger == "enters" and ("side", "their" if side == "your" else "your") in watched:
            return None
        watched += (("side", side),)
    if trigger != "enters":
        is_spell = ("kind", "spell") in watched
        has_lane = trigger == "played" and nouns.CONSTANTS["in_this_lane"][0] in watched
        watched += () if has_lane else (("place", "anywhere"),)
        watched += nouns.OTHER * (trigger == "played" and not is_spell)
    subject = nouns.group(watched)
    may_be_own = nouns.OTHER[0] not in watched
    if trigger == "enters" and subject and may_be_own and root_of(subject).form in _WITH_SELF:
        advice = 'Write "another", or "When a friendly creature is summoned" to include it.'
        raise Fault(
            '"when you summon a" includes this card in some games and not in others', advice
        )
    return Head(trigger, subject, turn, about=(IT,)) if subject else None
