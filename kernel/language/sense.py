"""Card English whose literal reading is not what its writer can have meant."""

from itertools import combinations, product
from typing import Any

from cardsim.kernel.language.drafts import BUFF, IT, SELF, THE_OTHER, THEM, is_in, may_kill, root_of
from cardsim.kernel.model.cards import Ability, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.rules.declarations import plain_effects, verb_of

_AFTER_BLOWS = ("damaged", "hits", "struck", "deals", "kills", "dies", "loses", "after_clash")
_IS, _STAT, _COMPARISON = "({}) is ({})", "({} of {})", "{} {} {}"
_SET = "set {} to {} for {}"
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
# The verbs that can change what a condition measures.
_OF_THE_BOARD = ("summon", "clone", "kill", "put", "steal", "transform", "damage")
_CHANGERS = {
    "hand": ("draw", "put"),
    "crystals": ("add",),
    **dict.fromkeys(("attack", *_HURT), ("buff", "set", "swap", "damage", "heal")),
}
_WITH_SELF = (SELF, *(Phrase("all {}", Phrase(x)) for x in ("creatures", "friendly creatures")))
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
    if is_asked and not any(map(may_kill, phrases[: phrases.index(_DEAD)])):
        advice = 'For later, write "when this dies" or "when this survives damage".'
        raise Fault('"if it dies" or "survives" follows nothing that could kill it', advice)
    if _asks_too_late(ability, phrases):
        advice = 'Write "its full health", or use the standard spelling, which asks afterwards.'
        raise Fault("a trigger asks about what its own event has just changed", advice)
    if any(_is_mistimed(trigger, phrase) for phrase in phrases):
        advice = "Give it another trigger, or another time."
        raise Fault('"this turn" has only just begun by then, or is all but over', advice)
    _check_order(ability.effects)
    _check_alternatives(ability.effects)


def _takes_it_for_a_creature(phrase: Phrase) -> bool:
    return phrase in _ITS_STATS or (phrase.form in _ON_CREATURES and phrase[-1] == IT)


def _is_mistimed(trigger: str, phrase: Phrase) -> bool:
    if phrase.form == "until {} {}" and phrase[1] == "this turn ends":
        freezes = any(x[:2] == ("grant {} {}", "frozen") for x in phrase.within())
        return trigger == "after_clash" or (freezes and trigger in (*_AFTER_BLOWS, "death"))
    is_history = phrase.form.endswith("{} this {}") and phrase[-1] == "turn"
    return is_history and trigger in ("turn_start", "any_turn_start")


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
        later = (inner for each in effects[at + 1 :] for inner in each.within())
        for done, asked in product(plain_effects((effect,)), later):
            if _decides(done, asked):
                cause = "an effect decides what a later one asks about"
                raise Fault(cause, "Put the one that asks first.")
            if _removes_self(done) and asked.form in _ON_CREATURES and asked[-1] == SELF:
                advice = 'For a card in a hand, write "it gets +1/+1".'
                raise Fault("this card has left the board before it is changed", advice)
            if asked.form.endswith("chosen {}") and asked not in named and _alters(done, asked):
                cause = "a pick is made before the effect that would make something fit it"
                raise Fault(cause, 'Put the pick first, or write "a random" or "all".')


def _check_alternatives(effects: tuple[Phrase, ...]) -> None:
    """In "if your hand is empty, draw 2. If it is not", the writer means one or the other."""
    branches = (effect for effect in effects if effect.form.startswith("if "))
    for first, second in combinations(branches, 2):
        verbs = {verb_of(done.form) for done in plain_effects((first,))}
        for measure in _measures(first[1]) & _measures(second[1]):
            if not verbs.isdisjoint(_CHANGERS.get(measure, _OF_THE_BOARD)):
                cause = 'what one "if" does could decide the next'
                raise Fault(cause, 'Write "otherwise", or put the second one first.')


def _measures(test: Phrase) -> set[str]:
    """The stats that it reads, and where it looks for cards."""
    groups = [x[1] for x in test.within() if x.form in ("there is ({})", "(count {})")]
    places = {"hand" if is_in(group, "hand") else "board" for group in groups}
    return places | {x[1] for x in test.within() if x.form == _STAT}


def _target_of(effect: Phrase) -> Any:
    return effect[1 if verb_of(effect.form) in ("put", "move", "transform") else -1]


def _removes_self(effect: Phrase) -> bool:
    return verb_of(effect.form) in ("kill", "put") and _target_of(effect) in _WITH_SELF


def _decides(effect: Phrase, asked: Phrase) -> bool:
    verb, same = verb_of(effect.form), (_target_of(effect), THEM)
    if asked.form == "(count {})":
        return verb in ("kill", "put") and Phrase("all {}", asked[1]) in same
    if asked.form == "hero of ({})":
        return verb == "steal" and asked[1] in same
    if asked.form == _STAT and asked[2] in same:
        is_set = verb == "transform" or (verb == "set" and effect[1] == asked[1])
        is_hurt = verb in ("damage", "heal", "swap") or effect[:2] == (_SET, "health")
        return is_set or (is_hurt and asked[1] == "wounds")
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
