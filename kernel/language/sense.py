"""Card English whose literal reading is not what its writer can have meant."""

from typing import Any

from cardsim.kernel.language.drafts import BUFF, IT, SELF, THE_OTHER, THEM, is_in, root_of
from cardsim.kernel.model.cards import Ability, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.rules.declarations import verb_of

_AFTER_BLOWS = ("damaged", "hits", "struck", "deals", "kills", "dies", "loses", "after_clash")
_DEADLY = ("damage", "kill", "fight", "let", "strike", "set", "swap")
_IS, _STAT, _COMPARISON = "({}) is ({})", "({} of {})", "{} {} {}"
_DEAD = Phrase("{} that died", Phrase("creature"))
_ITS_STATS = [Phrase(_STAT, stat, IT) for stat in ("attack", "health")]
_ON_CREATURES = (BUFF, "damage {} {}", "heal {} {}", "grant {} {}", "kill {}", "freeze {}")
_HURT = ("wounds", "health")
# The words of a filter whose outcome each verb can change.
_CHANGES = {
    "damage": (*_HURT, "with ward"),
    "heal": _HURT,
    **dict.fromkeys(("buff", "set", "swap"), ("attack", "health")),
    "freeze": ("frozen",),
    "move": ("in lane", "adjacent"),
    "silence": ("that is no",),
    "transform": (" with ", " of "),
}
# Who has been hurt or healed by the time that each trigger fires.
_PATIENTS = {
    **dict.fromkeys(("damaged", "healed", "dies"), IT),
    **dict.fromkeys(("hits", "deals", "kills"), THE_OTHER),
    "death": SELF,
}


def check_sense(ability: Ability) -> None:
    phrases = [inner for phrase in ability.phrases for inner in phrase.within()]
    trigger = ability.trigger
    if "of type spell" in str(ability.subject) and any(map(_takes_it_for_a_creature, phrases)):
        raise Fault('"it" would be the spell', 'Write "this creature".')
    if trigger == "held" and all(x.form == "cost {:+}" for x in phrases):
        advice = 'For another card write "it costs", and for this one change its cost.'
        raise Fault("the card would always cost the same", advice)
    is_asked = _DEAD in phrases and trigger not in _AFTER_BLOWS
    if is_asked and not any(map(_may_kill, phrases[: phrases.index(_DEAD)])):
        advice = 'For later, write "when this dies" or "when this survives damage".'
        raise Fault('"if it dies" or "survives" follows nothing that could kill it', advice)
    if _asks_too_late(ability, phrases):
        advice = 'Write "its full health", or use the standard spelling, which asks afterwards.'
        raise Fault("a trigger asks about what its own event has just changed", advice)
    _check_order(ability.effects)


def _takes_it_for_a_creature(phrase: Phrase) -> bool:
    return phrase in _ITS_STATS or (phrase.form in _ON_CREATURES and phrase[-1] == IT)


def _may_kill(effect: Phrase) -> bool:
    if effect.form == BUFF:
        return type(effect[2]) is not int or effect[2] < 0
    return verb_of(effect.form) in _DEADLY


def _asks_too_late(ability: Ability, phrases: list[Phrase]) -> bool:
    """In "when a damaged creature is healed", the writer means what it was before."""
    trigger, subject = ability.trigger, ability.subject
    lost = [x[1] for x in phrases if x.form == "the keyword is {}" and trigger == "loses"]
    if any(
        f"with {keyword}" in str(subject) for keyword in lost + ["stealth"] * (trigger == "hits")
    ):
        return True
    if trigger not in _PATIENTS:
        return False
    patient = _PATIENTS[trigger]
    is_dead = trigger in ("dies", "kills", "death")
    tests = phrases if is_dead else ability.test.within() if ability.test else ()
    groups = [x[2] for x in tests if x.form == _IS and x[1] == patient]
    groups += [subject] if subject and patient == IT else []
    if any(x.form == "{} with {} {} {}" and x[2] in _HURT for g in groups for x in g.within()):
        return True
    return is_dead and any(Phrase(_STAT, stat, patient) in phrases for stat in _HURT)


def _check_order(effects: tuple[Phrase, ...]) -> None:
    """In "silence a creature. If it has Guard", the writer means what it had before."""
    named: set[Phrase] = set()
    for at, effect in enumerate(effects[:-1]):
        named.update(effect.within())
        done = effect[2][1] if effect.form == "until {} {}" else effect
        for asked in (inner for later in effects[at + 1 :] for inner in later.within()):
            if _decides(done, asked):
                cause = "an effect decides what a later one asks about"
                raise Fault(cause, "Put the one that asks first.")
            if _removes_self(done) and asked.form in _ON_CREATURES and asked[-1] == SELF:
                advice = 'For a card in a hand, write "it gets +1/+1".'
                raise Fault("this card has left the board before it is changed", advice)
            if asked.form.endswith("chosen {}") and asked not in named and _alters(done, asked):
                cause = "a pick is made before the effect that would make something fit it"
                raise Fault(cause, 'Put the pick first, or write "a random" or "all".')


def _target_of(effect: Phrase) -> Any:
    return effect[1 if verb_of(effect.form) in ("put", "move", "transform") else -1]


def _removes_self(effect: Phrase) -> bool:
    return verb_of(effect.form) in ("kill", "put") and _target_of(effect) == SELF


def _decides(effect: Phrase, asked: Phrase) -> bool:
    verb, same = verb_of(effect.form), (_target_of(effect), THEM)
    if asked.form == "(count {})":
        return verb in ("kill", "put") and Phrase("all {}", asked[1]) in same
    if asked.form == "hero of ({})":
        return verb == "steal" and asked[1] in same
    if asked.form == _STAT and asked[2] in same:
        is_set = verb == "transform" or (verb == "set" and effect[1] == asked[1])
        return is_set or (verb in ("damage", "heal") and asked[1] == "wounds")
    if asked.form != _IS:
        # "Deal 2 damage to it. If it has 1 or less health" plainly means what is left.
        is_amount = verb == "damage" and asked.form != _COMPARISON
        return is_amount and any(Phrase(_STAT, "health", x) in asked for x in same)
    if asked[1] not in same:
        return False
    form, word = asked[2].form, asked[2][2:3]
    if verb == "silence":
        return form in ("{} with {}", "{} with keyword {}")
    changed = effect[1:2] if verb in ("grant", "remove", "set") else ()
    changed = {"freeze": ("frozen",), "damage": ("ward",)}.get(verb, changed)
    return verb == "transform" or (form.startswith("{} with {}") and word == changed)


def _alters(effect: Phrase, pick: Phrase) -> bool:
    verb, target = verb_of(effect.form), _target_of(effect)
    if is_in(pick, "graveyard"):
        return verb == "kill" or (verb == "put" and effect[-1] == "graveyard")
    if target == SELF or str(target) in ("own hero", "enemy hero") or "except" in pick[1].form:
        return False
    if verb in ("summon", "clone", "steal") and "their side" not in str(effect):
        return root_of(pick).form in ("ally", "friendly creature")
    words = (effect[1],) if verb in ("grant", "remove") else _CHANGES.get(verb, ())
    return any(word in str(pick) for word in words)
