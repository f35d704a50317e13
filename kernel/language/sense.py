"""Card English whose literal reading is not what its writer can have meant."""

from cardsim.kernel.language.drafts import IT
from cardsim.kernel.model.cards import Ability, Phrase
from cardsim.kernel.model.faults import Fault

_OFF_BOARD = ("held", "death", "drawn", "discarded", "leaves", "covered")
_THERE_IS = "there is ({})"
_ANY_HELD = Phrase(_THERE_IS, Phrase("card in your hand"))
_ANY_STANDING = [Phrase(_THERE_IS, Phrase(x)) for x in ("creature", "friendly creature")]
_ITS_STATS = [Phrase("({} of {})", stat, IT) for stat in ("attack", "health")]


def check_sense(ability: Ability, holder: str) -> None:
    phrases = [inner for phrase in ability.phrases for inner in phrase.within()]
    trigger = ability.trigger
    if trigger == "play" and _counts_itself(phrases, holder):
        advice = 'Compare "(count your cards played this turn)", which includes it.'
        raise Fault("the cards played may or may not include this one", advice)
    is_standing = holder in ("creature", "token") and trigger not in _OFF_BOARD
    certain = [_ANY_HELD] if trigger == "held" else _ANY_STANDING if is_standing else []
    if any(test in phrases for test in certain):
        advice = 'Write "another" or "no other" to leave it out.'
        raise Fault("a condition would always find this card itself", advice)
    if "of type spell" in str(ability.subject) and any(x in phrases for x in _ITS_STATS):
        raise Fault('"its" would be the spell\'s', 'Write "this creature\'s".')


def _counts_itself(phrases: list[Phrase], holder: str) -> bool:
    """A card is among those played before its own effects run."""
    played = [x for x in phrases if x.form.endswith("{} this {}") and x[2] == "played"]
    typed = [x[1] for x in phrases if x.form == "{} of type {}" and x[2] != holder]
    return any(x not in typed for x in played)
