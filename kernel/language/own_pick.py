"""A creature that may be its own pick. Picks are made before it enters, so that is a mode."""

from cardsim.kernel.language.drafts import PICK, SELF, block, has_form, replaced, root_of, was_found
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.faults import Fault

_WITH_SELF = (Phrase("creature"), Phrase("friendly creature"))
_ANY_TARGET = "{} or hero"
_UNCLEAR = '"even on itself" needs one pick, of any creature or any friendly one, and no choice'
_ADVICE = 'Write "another" to leave it out, or spell out the choice.'


def could_pick_self(draft: list[Phrase]) -> bool:
    picks = [x[1] for effect in draft for x in effect.within() if x.form == PICK]
    groups = [x for x in picks if root_of(x) in _WITH_SELF and not has_form((x,), "{} but self")]
    if any(x not in (root_of(x), Phrase(_ANY_TARGET, root_of(x))) for x in groups):
        raise Fault(_UNCLEAR, _ADVICE)
    return bool(groups)


def with_self_as_a_mode(effects: list[Phrase], picks: list[Phrase]) -> list[Phrase]:
    """With nothing else to pick, either mode is about the card itself."""
    if len(picks) != 1 or has_form(tuple(effects), "choose {} or {}", "choose {} or {} or {}"):
        raise Fault(_UNCLEAR, _ADVICE)
    (pick,) = picks
    other, own = block(tuple(effects)), block(tuple(replaced(x, pick, SELF) for x in effects))
    if pick[1].form != _ANY_TARGET:
        other = block((Phrase("if {} {} else {}", was_found(pick), other, own),))
    return [Phrase("choose {} or {}", other, own)]
