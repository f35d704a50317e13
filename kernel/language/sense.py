"""Card English whose literal reading is not what its writer can have meant."""

from cardsim.kernel.language.drafts import BUFF, IT, SELF, THEM
from cardsim.kernel.model.cards import Ability, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.rules.declarations import verb_of

_OFF_BOARD = ("held", "death", "drawn", "discarded", "leaves", "covered")
_AFTER_BLOWS = ("damaged", "hits", "struck", "deals", "kills", "dies", "loses", "after_clash")
_DEADLY = ("damage", "kill", "fight", "let", "strike", "set", "swap")
_THERE_IS = "there is ({})"
_ANY_HELD = Phrase(_THERE_IS, Phrase("card in your hand"))
_ANY_STANDING = [Phrase(_THERE_IS, Phrase(x)) for x in ("creature", "friendly creature")]
_ANY_DEAD = [
    Phrase(_THERE_IS, Phrase("{} of type {}", Phrase("{} card {} this {}", *words), "creature"))
    for words in ((side, "died", span) for side in ("your", "any") for span in ("turn", "game"))
]
_DEAD = Phrase("{} that died", Phrase("creature"))
_ITS_STATS = [Phrase("({} of {})", stat, IT) for stat in ("attack", "health")]
_ON_CREATURES = (BUFF, "damage {} {}", "heal {} {}", "grant {} {}", "kill {}", "freeze {}")
# The words of a filter whose outcome each verb can change.
_CHANGES = {
    **dict.fromkeys(("damage", "heal"), ("wounds", "health")),
    **dict.fromkeys(("buff", "set", "swap"), ("attack", "health")),
    "freeze": ("frozen",),
    "move": ("in lane", "adjacent"),
}


def check_sense(ability: Ability, holder: str) -> None:
    phrases = [inner for phrase in ability.phrases for inner in phrase.within()]
    trigger = ability.trigger
    if trigger == "play" and _counts_itself(phrases, holder):
        advice = 'Compare "(count your cards played this turn)", which includes it.'
        raise Fault("the cards played may or may not include this one", advice)
    if any(test in phrases for test in _certain(trigger, holder)):
        advice = 'Write "another" or "no other" to leave it out.'
        raise Fault("a condition would always find this card itself", advice)
    if trigger == "played" and any(_finds_the_played(x, ability.subject) for x in phrases):
        advice = 'Compare "(count your cards played this turn)", which includes it.'
        raise Fault("a condition would always find the card just played", advice)
    if "of type spell" in str(ability.subject) and any(map(_takes_it_for_a_creature, phrases)):
        raise Fault('"it" would be the spell', 'Write "this creature".')
    if trigger == "held" and all(x.form == "cost {:+}" for x in phrases):
        advice = 'For another card write "it costs", and for this one change its cost.'
        raise Fault("the card would always cost the same", advice)
    is_asked = _DEAD in phrases and trigger not in _AFTER_BLOWS
    if is_asked and not any(map(_may_kill, phrases[: phrases.index(_DEAD)])):
        advice = 'For later, write "when this dies" or "when this survives damage".'
        raise Fault('"if it dies" or "survives" follows nothing that could kill it', advice)
    _check_order(ability.effects)


def _certain(trigger: str, holder: str) -> list[Phrase]:
    """The tests that the card itself passes."""
    if trigger == "held":
        return [_ANY_HELD]
    if holder not in ("creature", "token"):
        return []
    return _ANY_DEAD if trigger == "death" else [] if trigger in _OFF_BOARD else _ANY_STANDING


def _counts_itself(phrases: list[Phrase], holder: str) -> bool:
    """A card is among those played before its own effects run."""
    played = [x for x in phrases if x.form.endswith("{} this {}") and x[2] == "played"]
    typed = [x[1] for x in phrases if x.form == "{} of type {}" and x[2] != holder]
    return any(x not in typed for x in played)


def _finds_the_played(test: Phrase, subject: Phrase | None) -> bool:
    watched = str(subject).removesuffix(" but self").replace("card", "card played this turn", 1)
    return test.form == _THERE_IS and str(test[1]) == watched


def _takes_it_for_a_creature(phrase: Phrase) -> bool:
    return phrase in _ITS_STATS or (phrase.form in _ON_CREATURES and phrase[-1] == IT)


def _may_kill(effect: Phrase) -> bool:
    if effect.form == BUFF:
        return type(effect[2]) is not int or effect[2] < 0
    return verb_of(effect.form) in _DEADLY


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
            if asked.form.endswith("chosen {}") and asked not in named and _alters(done, asked):
                cause = "a pick is made before the effect that would make something fit it"
                raise Fault(cause, 'Put the pick first, or write "a random" or "all".')


def _target_of(effect: Phrase) -> object:
    return effect[1 if verb_of(effect.form) in ("put", "move") else -1]


def _decides(effect: Phrase, asked: Phrase) -> bool:
    verb, same = verb_of(effect.form), (_target_of(effect), THEM)
    if asked.form == "(count {})":
        return verb in ("kill", "put") and Phrase("all {}", asked[1]) in same
    if asked.form == "hero of ({})":
        return verb == "steal" and asked[1] in same
    if asked.form == "({} of {})":
        return verb == "damage" and asked[1] == "wounds" and asked[2] in same
    if asked.form != "({}) is ({})" or asked[1] not in same:
        return False
    if asked[2].form == "{} with {}" and verb in ("grant", "remove", "freeze"):
        return bool(asked[2][2] == ("frozen" if verb == "freeze" else effect[1]))
    return verb == "silence" and asked[2].form in ("{} with {}", "{} with keyword {}")


def _alters(effect: Phrase, pick: Phrase) -> bool:
    verb, target = verb_of(effect.form), _target_of(effect)
    if target == SELF or str(target) in ("own hero", "enemy hero") or "except" in pick[1].form:
        return False
    words = (effect[1],) if verb in ("grant", "remove") else _CHANGES.get(verb, ())
    return any(word in str(pick) for word in words)
