"""The phrases of a draft: a reading whose pronouns, picks and tokens are not yet settled."""

from typing import Any

from cardsim.kernel.model.cards import BLOCK_FORM, Phrase
from cardsim.kernel.rules.declarations import verb_of

Effects = tuple[Phrase, ...]

BUFF = "buff {:+}/{:+} {}"
ALTER_COST = "alter cost {:+} for {}"
ALTER_STATS = "alter stats {:+}/{:+} for {}"
SELF, IT, THEM = Phrase("self"), Phrase("it"), Phrase("them")
THE_OTHER = Phrase("the other")
ANY_CARD = Phrase("{} card", "any")
NOTHING = Phrase("nothing")
THAT_MUCH = Phrase("(that much)")
_DEADLY = ("damage", "kill", "fight", "let", "strike", "set", "swap")

# Forms that `references` replaces.
PICK = "<a {}>"
ANOTHER_PICK = "<another {}>"
SOME_LANE = "<some {}>"  # picked where a move can pick, and else random
VAGUE = "<{} and perhaps the hero>"
OTHERS = "<other {}>"  # than this card, unless the text has named something else
RELATIVE = "<{} from this card>"  # unless the text has named something else
SUBJECT = "<{} as a subject>"
UNSETTLED = "<the words from {} to {}>"
AMOUNT_OR_COUNT = Phrase("<a number before a plural>")
MENTION = "<mention {}>"  # an effect that only names what later ones are about
TWO_PICKS = "<two {}>"
ITSELF = Phrase("<it, which must be this card>")
THAT = Phrase("<that one>")
SAME = Phrase("<the same>")  # the target of the gift before
ATTACKER = Phrase("<the attacker>")

# Forms that `composing` replaces.
GIVE = "<give {} {}>"  # a keyword of the game file, or English in quotes
TOKEN = "<token {}>"
ALSO_PLAYED = Phrase("<another card was played>")
GETS = "<gets>"  # follows a change that would be an aura if it had no trigger


def block(effects: Effects) -> Phrase:
    return Phrase(BLOCK_FORM, *effects)


def just(form: str, *values: Any) -> Effects:
    return (Phrase(form, *values),)


def mentions(effects: Effects, *phrases: Phrase) -> bool:
    return any(inner in phrases for effect in effects for inner in effect.within())


def has_form(effects: Effects, *forms: str) -> bool:
    return any(inner[0] in forms for effect in effects for inner in effect.within())


def replaced(phrase: Phrase, old: Phrase, new: Phrase) -> Phrase:
    if phrase == old:
        return new
    return Phrase(
        phrase[0], *(replaced(x, old, new) if type(x) is Phrase else x for x in phrase[1:])
    )


def unmarked(target: Phrase) -> Phrase:
    return target[1] if target.form == SUBJECT else target


def negated(test: Phrase) -> Phrase:
    return test[1] if test.form == "not {}" else Phrase("not {}", test)


def was_found(target: Phrase) -> Phrase:
    """The test of whether a target has found anything."""
    return Phrase("({}) is ({})", target, ANY_CARD)


def may_kill(effect: Phrase) -> bool:
    if effect.form == BUFF:
        return type(effect[2]) is not int or effect[2] < 0
    return verb_of(effect.form) in _DEADLY


def is_one(target: Phrase) -> bool:
    """Whether it finds one creature, and the same each time."""
    return target in (SELF, IT, ITSELF, THAT) or target.form in (PICK, ANOTHER_PICK, "chosen {}")


def is_many(target: Phrase) -> bool:
    return target.form in ("all {}", "some {} random {}")


def root_of(target: Phrase) -> Phrase:
    """The group that it selects from, before any narrowing."""
    while inner := [x for x in target[1:] if type(x) is Phrase]:
        target = inner[0]
    return target


def is_in(target: Phrase, *piles: str) -> bool:
    """Whether its group is of cards in one of these piles."""
    form = root_of(target).form
    return form.startswith("card") and form.endswith(piles)
