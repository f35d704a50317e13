"""Parsing a card's abilities."""

from cardsim.kernel.content.model import Ability, Effect
from cardsim.kernel.content.problems import Fault, quoted
from cardsim.kernel.game.vocabulary import KEYWORDS, TRIGGERS


def parse_abilities(text: str) -> tuple[tuple[str, ...], tuple[Ability, ...]]:
    """The keywords, in vocabulary order, and one ability for each trigger."""
    keywords = set()
    effects: dict[str, list[Effect]] = {}
    for clause in filter(None, map(str.strip, text.lower().split(";"))):
        trigger, _, body = clause.partition(":")
        if clause in KEYWORDS:
            keywords.add(clause)
        elif trigger in TRIGGERS:
            effects.setdefault(trigger, []).extend(map(_effect, body.split(" then ")))
        else:
            raise Fault(f"unknown keyword or trigger {quoted(trigger)}")
    return (
        tuple(word for word in KEYWORDS if word in keywords),
        tuple(Ability(name, tuple(effects[name])) for name in TRIGGERS if name in effects),
    )


def _effect(text: str) -> Effect:
    verb, *rest = text.split()
    if verb == "buff":
        attack, health = rest[0].split("/")
        return Effect(verb, " ".join(rest[1:]), int(attack), int(health))
    if verb in ("draw", "damage", "heal"):
        return Effect(verb, " ".join(rest[1:]), int(rest[0]))
    if verb in ("summon", "grant"):
        return Effect(verb, " ".join(rest[1:]), word=rest[0])
    return Effect(verb, " ".join(rest))
