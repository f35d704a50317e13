"""Abilities that would set off their own trigger, or meet their own condition."""

from collections.abc import Callable

from cardsim.kernel.language.certain import SIDES, is_among
from cardsim.kernel.language.drafts import IT, SELF, root_of
from cardsim.kernel.language.meanings.nouns import HERE, OWN_HERO
from cardsim.kernel.model.cards import Ability, Card, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.rules.declarations import plain_effects

Lookup = Callable[[str], Card | None]


def check_feedback(ability: Ability, own: Card, card_of: Lookup) -> None:
    """`own` has the ability. `card_of` finds a card or a token by its id."""
    if _loops(ability, own, card_of):
        advice = 'Try "when you play", or use the standard spelling, which does repeat.'
        raise Fault("the effect would set off its own trigger, again and again", advice)
    for at, effect in enumerate(ability.effects):
        later = (inner for each in ability.effects[at + 1 :] for inner in each.within())
        sought = (x[1] for x in later if x.form == "there is ({})")
        if any(_summons_one_of(group, effect, own, card_of) for group in sought):
            cause = "a condition would find the creature that has just been summoned"
            raise Fault(cause, "Put the condition first.")


def _loops(ability: Ability, own: Card, card_of: Lookup) -> bool:
    trigger, subject = ability.trigger, ability.subject
    if trigger == "enters":
        effects = [x for x in plain_effects(ability.effects) if _made_by(x)]
        if subject:
            return any(_summons_one_of(subject, x, own, card_of) for x in effects)
        return any(_made_by(x) in (SELF, IT, own.id) for x in effects)
    if ability.test:
        return False
    if (trigger, str(subject)) == ("drawn", "your card"):
        return any(x.form == "draw {}" for x in ability.effects)
    is_healed = (trigger, str(subject)) == ("healed", "your hero")
    return is_healed and any(x.form == "heal {} {}" and x[2] == OWN_HERO for x in ability.effects)


def _made_by(effect: Phrase) -> Phrase | str:
    """The id that it summons, or the target that it takes or copies."""
    if not effect.form.startswith(("summon", "clone")):
        return ""
    made: Phrase | str = effect[1]
    return (
        made[1] if isinstance(made, Phrase) and made.form in ("a new {}", "copy of ({})") else made
    )


def _summons_one_of(group: Phrase, effect: Phrase, own: Card, card_of: Lookup) -> bool:
    made, root = _made_by(effect), root_of(group)
    side = "their" if "their" in effect else "your"
    if not made or root.values or SIDES.get(root.form) not in (side, "any"):
        return False
    is_here = effect.form == "summon {}" or effect[-1] == HERE
    while group.form == "{} but self" or (is_here and group.form == "{} in lane"):
        group = group[1]
    card = card_of(made) if isinstance(made, str) else own if made == SELF else None
    return made == IT or group == root or bool(card and is_among(card, group))
