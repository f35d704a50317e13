"""Triggers: the words that say when an ability fires."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    IT,
    SELF,
    THE_OTHER,
    VAGUE,
    mentions,
)
from cardsim.kernel.language.meanings import nouns
from cardsim.kernel.language.meanings.nouns import ENEMY_HERO, OWN_HERO, Noun
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault


class Head(NamedTuple):
    """A trigger. `about` is what its words name, for a later "it"."""

    trigger: str
    subject: Phrase | None = None
    test: Phrase | None = None
    cost: int = 0
    about: tuple[Phrase, ...] = ()


CONSTANTS: dict[str, Any] = {
    "each_turn_start": Head("any_turn_start"),
    "each_turn_end": Head("any_turn_end"),
    "hero_healed": Head("healed", Phrase("{} hero", "your")),
    "when_it_dies": Head("death", about=(IT,)),
}
_OF_ITS_OWN = ("enters", "moves", "damaged", "healed")


def opened_by(head: Head, pause: str = "") -> Head | None:
    """With no pause after it, a word such as "damaged" is no trigger."""
    is_plain = head.trigger in ("play", "death") or "turn" in head.trigger
    return head if pause or is_plain or head.subject or SELF in head.about else None


def activated(*values: Any) -> Head:
    return Head("activate", cost=values[0] if len(values) > 1 else 0)


def named_event(trigger: str) -> Head:
    return Head(trigger, about=(IT,) if trigger in _OF_ITS_OWN else ())


def _subject(watched: Phrase | Noun) -> Phrase | None:
    if isinstance(watched, Phrase):
        side = {OWN_HERO: "your", ENEMY_HERO: "their"}.get(watched)
        return Phrase("{} hero", side or "any")
    return nouns.group(watched)


def event(watched: Phrase | Noun, happens: str) -> Head | None:
    trigger = {"attacks": "strikes", "survives": "damaged"}.get(happens, happens)
    test = None
    if happens == "attacks":
        test = Phrase("your turn") if watched == SELF or nouns.YOURS[0] in watched else None
        if test is None:
            return None
    elif happens == "survives":
        test = Phrase("{} {} {}", Phrase("({} of {})", "health", IT), ">=", 1)
    if watched == SELF:
        trigger = {"dies": "death", "played": "play"}.get(trigger, trigger)
        return Head(trigger, test=test, about=(SELF,))
    if trigger == "played" and not isinstance(watched, Phrase):
        return player_event("any", trigger, watched)
    subject = _subject(watched)
    if subject is None or (subject.form == VAGUE and trigger in ("damaged", "healed")):
        return None
    return Head(trigger, subject, test, about=(IT,))


def own_event(happens: str) -> Head | None:
    return event(SELF, happens)


def event_upon(watched: Phrase | Noun, trigger: str, victim: Phrase | Noun) -> Head | None:
    head, whom = event(watched, trigger), _subject(victim)
    if head is None or whom is None or (whom.form == VAGUE and trigger != "kills"):
        return None
    about = head.about if isinstance(victim, Phrase) else (*head.about, THE_OTHER)
    return head._replace(test=Phrase("({}) is ({})", THE_OTHER, whom), about=about)


def own_event_upon(trigger: str, victim: Phrase | Noun) -> Head | None:
    return event_upon(SELF, trigger, victim)


def player_event(side: str, trigger: str, watched: Phrase | Noun) -> Head | None:
    """A card is not yet there to see itself played."""
    if isinstance(watched, Phrase):
        own = {"played": "play", "enters": "enters"}.get(trigger)
        return Head(own, about=(SELF,)) if own and side == "your" else None
    if side != "any":
        if trigger == "enters" and ("side", "their" if side == "your" else "your") in watched:
            return None
        watched += (("side", side),)
    if trigger != "enters":
        is_spell = ("kind", "spell") in watched
        watched += (("place", "anywhere"),) + nouns.OTHER * (trigger == "played" and not is_spell)
    subject = nouns.group(watched)
    if trigger == "enters" and subject and mentions((subject,), Phrase("friendly creature")):
        advice = 'Write "another", or "When a friendly creature is summoned" to include it.'
        raise Fault(
            '"when you summon a" includes this card in some games and not in others', advice
        )
    return Head(trigger, subject, about=(IT,)) if subject else None
