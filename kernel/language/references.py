"""Settling what "it", "them" and "a creature" stand for, within one ability in card English."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cardsim.kernel.language.certain import is_among
from cardsim.kernel.language.drafts import (
    ALSO_PLAYED,
    ALTER_COST,
    ALTER_STATS,
    AMOUNT_OR_COUNT,
    ANOTHER_PICK,
    ANY_CARD,
    ATTACKER,
    BUFF,
    IT,
    ITSELF,
    MENTION,
    OTHERS,
    PICK,
    RELATIVE,
    SAME,
    SELF,
    SOME_LANE,
    SUBJECT,
    THAT,
    THAT_MUCH,
    THE_OTHER,
    THEM,
    TWO_PICKS,
    UNSETTLED,
    VAGUE,
    has_form,
    is_in,
    is_many,
    may_kill,
    root_of,
    unmarked,
)
from cardsim.kernel.language.meanings.nouns import plural
from cardsim.kernel.model.cards import BLOCK_FORM, QUOTED_FORM, Card, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.limits import MAX_NESTING
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.model.syntax import Part
from cardsim.kernel.model.words import TRIGGERS
from cardsim.kernel.rules.declarations import SYNTAXES

_WITHOUT_SELF = {"friendly creature": "ally", "friendly creatures": "allies"}
_REPEATABLE = ("self", "it", "the other", "chosen {}", "second chosen {}")
_MAKERS = ("summon {}", "summon {} onto {} side of {}", "clone {} into {}", "draw {}")
_FROM_HERE = ("here", "summon {}", "{} in lane", "{} adjacent")
_NO_CREATURES = ("hero", "lane", "here")
_UNREACHABLE = ("there is ({})", "(count {})", "draw {} for {}", "draw {} next turn")
_BY_PLACE = ("opposite", "neighbour", "{} in front", "{} next to ({})")
_UPON_ANOTHER = ("strikes", "attacked", "hits", "deals")
_OF_CARDS = ("played", "drawn", "discarded")
_ITS_STATS = [Phrase("({} of {})", stat, IT) for stat in ("attack", "health")]
_OTHER_THAN_WHAT = (
    '"other" could leave out this card or the one named before',
    'Say which with "except", as in "all creatures except (chosen creature)".',
)
_IT_OR_HERO = '"it" could mean the hero', 'Name what is meant, such as "this creature".'
_STALE = Phrase("<gone>")


class References:
    """`written` gives the user's words between two places. `own` may be of type "hero"."""

    def __init__(
        self,
        trigger: str,
        own: Card,
        written: Callable[[int, int], str],
        earlier: Iterable[Phrase] = (),
    ) -> None:
        """`earlier` has the picks that the same move has already."""
        self.picks = list(earlier)
        self.mentioned: list[Phrase] = []  # what a pronoun could stand for
        self.attackers = 0
        self._trigger = trigger
        self._written = written
        self._own = own
        self._has_self = own.type not in ("spell", "hero") and trigger != "death"
        self._can_pick_self = own.type in ("creature", "token") and trigger != "play"
        self._last = SELF
        self._in_loop = False
        self._them = ""  # "one", "many" or "drawn": what the standard `them` would now reach
        self._has_hero = False
        self._may_be_hero = False  # whether some target is of creatures and heroes alike
        self._has_looked = False  # at something that no pronoun can reach, as a count does
        self._is_crowded = False  # whether an earlier effect has
        self._has_amount = False
        self._has_drawn = False
        self._drew_many = False  # whether the last effect did
        self._just_held = False  # whether all that "it" could mean has just gone into a hand

    def settled(self, effects: Iterable[Phrase], depth: int = MAX_NESTING) -> list[Phrase]:
        found = []
        for effect in effects:
            before = len(self.mentioned)
            is_blow = effect.form in ("damage {} {}", "heal {} {}")
            if is_blow and effect[-1] == IT and self._has_hero:
                raise Fault(*_IT_OR_HERO)
            if altered := self._altered(effect):
                found.append(altered)
                self._last, self._them = THEM, "drawn"
                continue
            is_first = not self._has_drawn and not [x for x in self.mentioned if x != SELF]
            harms_it = self._trigger in _UPON_ANOTHER and _harms(effect, IT)
            effect = self.phrase(effect, depth)
            if harms_it and _harms(effect, SELF):
                cause = '"it" could mean this card, or the one that it fights'
                raise Fault(cause, 'Write "this", or name the other in the trigger.')
            if effect.form != MENTION and may_kill(effect) and has_form((self._last,), *_BY_PLACE):
                self._last = THEM  # Another may have taken its place.
            self._drew_many = effect.form == "draw {}" and effect[1] != 1
            fills_hand = effect.form == "draw {}" or effect[-1] == "hand"
            self._just_held = (
                fills_hand and is_first and (effect[1] == SELF or SELF not in self.mentioned)
            )
            self._has_drawn |= effect.form.startswith("draw") or effect[-1] == "hand"
            self._is_crowded = self._has_looked
            self._has_amount |= is_blow and effect[1] != THAT_MUCH
            if self._them == "drawn" and THEM in effect and effect.form != "put {} into {} {}":
                raise Fault("a card in a hand can be given only a cost and stats")
            if effect.form != MENTION:
                found.append(effect)
            if not any(isinstance(x, Phrase) and x.form == BLOCK_FORM for x in effect):
                if THEM not in effect:
                    self._forget_them(0, before)
                if effect.form in _MAKERS:
                    self.mentioned.append(THEM)
                    self._them = "drawn" if effect.form == "draw {}" else "one"
                elif effect.form in (ALTER_COST, ALTER_STATS):
                    self._them = "drawn"
                elif effect.form == "put {} into {} {}":
                    # Only the very next effect can reach it, by way of `_altered`.
                    self.mentioned.append(_STALE)
            elif effect.form != "until {} {}":
                self._forget_them(0, len(self.mentioned))
        return found

    def _altered(self, effect: Phrase) -> Phrase | None:
        """The change of a card that the effect before has put into a hand."""
        target = unmarked(effect[-1]) if effect.form in (BUFF, ALTER_COST) else None
        if target not in (IT, THEM, THAT):
            return None
        if self._just_held and all(type(x) is int for x in effect[1:-1]):
            return Phrase(ALTER_STATS if effect.form == BUFF else ALTER_COST, *effect[1:-1], THEM)
        if effect.form == ALTER_COST:
            raise Fault('"it" is not the one card that has just gone into a hand')
        return None

    def condition(self, test: Phrase) -> Phrase:
        """That of the trigger, in which `it` is the standard word."""
        self._in_loop = True
        found = self.phrase(test)
        self._has_hero |= any(inner.form == "{} hero" for inner in test.within())
        self._in_loop = False
        self.mentioned = [x for x in self.mentioned if x == SELF]
        return found

    def _forget_them(self, start: int, end: int) -> None:
        """The standard `them` reaches back by one effect only."""
        self.mentioned[start:end] = [_STALE if x == THEM else x for x in self.mentioned[start:end]]

    def phrase(self, phrase: Phrase, depth: int = MAX_NESTING) -> Phrase:
        form = phrase[0]
        if not depth:
            raise Fault(f"phrases lie more than {MAX_NESTING} deep within each other")
        if form == QUOTED_FORM:
            return phrase
        if form == BLOCK_FORM:
            return Phrase(form, *self.settled(phrase[1:], depth - 1))
        if form.startswith("choose"):
            return self._modes(phrase, depth)
        if form == "if {} {} else {}":
            return self._branches(phrase, depth - 1)
        self._has_looked |= form in _UNREACHABLE and not self._in_loop
        if form == UNSETTLED:
            raise _hero_or_not(self._written(*phrase[1:]))
        if phrase == AMOUNT_OR_COUNT:
            advice = 'Write it like "heal all creatures for 2", or "heal two creatures for 1".'
            raise Fault("a number could be the amount, or count the targets", advice)
        if form == TWO_PICKS:
            raise Fault("two picks cannot share this effect", 'Write "a" and then "another".')
        if form == OTHERS and self._means_but_the_pick(phrase[1]):
            group = _without_self(self.phrase(phrase[1], depth))
            return Phrase("{} except ({})", group, self.picks[0])
        if form in ("(count {})", "there is ({})") and _are_others_held(phrase[1]):
            return self._others_held(form, phrase[1], depth)
        if phrase == ITSELF:
            return self._itself()
        if phrase == ALSO_PLAYED and self._trigger != "play":
            raise Fault('"another card" can be told from this one only under "play"')
        self._check_against_the_named(phrase)
        if form in (VAGUE, OTHERS, SUBJECT, RELATIVE):
            return self.phrase(phrase[1], depth)
        if form in _WITHOUT_SELF and not self._has_self:
            return Phrase(_WITHOUT_SELF[form])
        if phrase in (IT, THEM, THAT):
            self._last = IT if self._in_loop and phrase == IT else self._pronoun(phrase)
            return self._last
        if phrase == SAME:
            return self._last
        if phrase == ATTACKER:
            return self._attacker()
        was_in_loop = self._in_loop
        self._in_loop |= form == "for each of {} {}"
        values: list[Any] = [self.phrase(x, depth - 1) if type(x) is Phrase else x for x in phrase]
        self._in_loop = was_in_loop
        if form == SOME_LANE:
            can_pick = "pick" in TRIGGERS[self._trigger].offers
            return self._pick(values[1]) if can_pick else Phrase("random {}", values[1])
        if form in (PICK, ANOTHER_PICK):
            return self._mention(self._pick(values[1], another=form == ANOTHER_PICK))
        found = Phrase(*values)
        if form == "{} {} {}" and phrase[1] in _ITS_STATS and not self._in_loop:
            return self._of_a_creature(found)
        if form == "chosen {}" and found not in self.picks:
            self.picks.append(found)
        is_target = form in SYNTAXES and SYNTAXES[form].forms.get("target") == form
        return self._mention(found) if is_target else found

    def _of_a_creature(self, comparison: Phrase) -> Phrase:
        """A spell has no attack to be low, and nor has a pick that was not made."""
        (_, stat, target), sign, bound = comparison[1:]
        if stat == "health" and target == SELF and self._has_hero:
            raise Fault(*_IT_OR_HERO)
        is_sure = target in (SELF, THE_OTHER) or (target == IT and self._trigger not in _OF_CARDS)
        if is_sure or (self._may_be_hero and stat == "health") or sign not in ("<=", "="):
            return comparison
        creature = Phrase("{} of type {}", ANY_CARD, "creature")
        return Phrase(
            "({}) is ({})", target, Phrase("{} with {} {} {}", creature, stat, sign, bound)
        )

    def _means_but_the_pick(self, group: Phrase) -> bool:
        """ "Other" leaves out the one pick where this card could not be in the group anyway."""
        named = [x for x in self.mentioned if x != SELF]
        if len(named) != 1 or named != self.picks or (self._has_hero and "hero" in str(group)):
            return False
        return not self._has_self or str(group).lstrip("<").startswith("enem")

    def _others_held(self, form: str, others: Phrase, depth: int) -> Phrase:
        """The card is still in the hand while its cost is worked out."""
        self._check_against_the_named(others)
        group = self.phrase(_without_self(others[1]), depth - 1)
        is_counted = self._trigger in ("held", "drawn") and is_among(self._own, group)
        if is_counted is None:
            advice = "Use the standard spelling, which includes it if it fits."
            raise Fault("this card may or may not be one of those in the hand", advice)
        if not is_counted:
            return Phrase(form, group)
        if form == "(count {})":
            return Phrase("({} {} {})", Phrase(form, group), "minus", 1)
        return Phrase("{} {} {}", Phrase("(count {})", plural(group)), ">=", 2)

    def _itself(self) -> Phrase:
        if self._has_hero or self._pronoun(IT) != SELF:
            raise Fault("a pronoun could mean this card or something else", "Name what is meant.")
        return self._mention(SELF)

    def _check_against_the_named(self, phrase: Phrase) -> None:
        """Some words are about this card or its trigger only while nothing else has been named."""
        form = phrase.form
        named = [x for x in self.mentioned if x != SELF]
        if form in (OTHERS, ANOTHER_PICK):
            is_clear = not named or (form == ANOTHER_PICK and named == self.picks)
            if not is_clear or (self._has_hero and "hero" in str(phrase)):
                raise Fault(*_OTHER_THAN_WHAT)
        elif self._could_count_from_a_picked_lane(form):
            cause = "a lane could be counted from this card, or from the lane that is picked"
            raise Fault(cause, "Name it first, or use the standard spelling.")
        elif form == RELATIVE or (
            form == "{} adjacent" and (phrase[1].form != "lane" or not self._has_self)
        ):
            # A pick does not move "opposite" or "the neighbour" from this card's lane, if it
            # stands in one.
            anchors = ("it", "the other") if form == RELATIVE and self._has_self else _REPEATABLE
            if any(x.form in anchors or SELF in phrase or self._them == "many" for x in named):
                cause = "a target could be counted from this card or from the one named before"
                raise Fault(cause, "Name it first, or use the standard spelling.")
        elif form == "{} in lane" and not self._has_self and any(map(_is_picked_anywhere, named)):
            cause = '"this lane" could be where the card is played, or that of its pick'
            raise Fault(cause, "Name it first, or use the standard spelling.")
        elif phrase == THAT_MUCH and self._has_amount:
            raise Fault('"that much" could mean more than one amount', "Put that effect first.")

    def _could_count_from_a_picked_lane(self, form: str) -> bool:
        is_relative = form == "{} elsewhere" or (form in _FROM_HERE and not self._has_self)
        return is_relative and any(root_of(pick).form == "lane" for pick in self.picks)

    def _branches(self, phrase: Phrase, depth: int) -> Phrase:
        """What the first makes or finds is not there in the second."""
        test = self.phrase(phrase[1], depth)
        before = len(self.mentioned)
        first = self.phrase(phrase[2], depth)
        self._forget_them(before, len(self.mentioned))
        return Phrase(phrase.form, test, first, self.phrase(phrase[3], depth))

    def _modes(self, phrase: Phrase, depth: int) -> Phrase:
        """Each mode has picks of its own."""
        picks, mentioned, blocks = self.picks, self.mentioned, []
        most = picks
        for block in phrase[1:]:
            self.picks, self.mentioned = list(picks), list(mentioned)
            blocks.append(self.phrase(block, depth - 1))
            most = max(most, self.picks, key=len)
        self.picks, self.mentioned = most, [_STALE]
        return Phrase(phrase.form, *blocks)

    def _pick(self, group: Phrase, *, another: bool = False) -> Phrase:
        if len(self.picks) > 1:
            raise Fault(
                "the text has more than two picks", 'Say "it" for one that is made already.'
            )
        if self._has_drawn and "hand" in str(group):
            advice = "Put the pick first, or make it random."
            raise Fault("a card in the hand is picked before any is drawn or added", advice)
        if self._trigger == "play":
            group = _before_entering(group)
        if another and self.picks:
            if self._can_pick_self and _spares_self(group) and not _spares_self(self.picks[0]):
                raise Fault(*_OTHER_THAN_WHAT)
            group = Phrase("{} except ({})", group, self.picks[0])
        self.picks.append(Phrase("second chosen {}" if self.picks else "chosen {}", group))
        return self.picks[-1]

    def _mention(self, target: Phrase) -> Phrase:
        is_fixed = target.form in _REPEATABLE
        is_aura = self._trigger == "always"
        self._last = target if is_fixed or is_aura or _is_steady(target) else THEM
        if _may_be_creatures(target) and not (is_fixed and target in self.mentioned):
            self.mentioned.append(target if is_fixed else THEM)
            if not is_fixed:
                self._them = "many" if is_many(target) else "one"
        self._may_be_hero |= has_form((target,), "{} or hero")
        self._has_hero |= target.form in ("own hero", "enemy hero")
        return target

    def _pronoun(self, word: Phrase) -> Phrase:
        candidates = [x for x in self.mentioned if word == IT or x != SELF]
        if len(candidates) != 1 or candidates == [_STALE]:
            name = "that" if word == THAT else str(word)
            doubt = (
                "could mean more than one thing" if candidates[1:] else "stands for nothing here"
            )
            raise Fault(f'"{name}" {doubt}', 'Name what is meant, such as "this creature".')
        if candidates == [SELF] and self._is_crowded:
            advice = 'Name what is meant, such as "this creature".'
            raise Fault('"it" could mean this card, or what was counted, sought or drawn', advice)
        are_many = candidates == [THEM] and (self._them == "many" or self._drew_many)
        if (word == IT and are_many) or (word == THEM and candidates != [THEM]):
            raise Fault(
                f'"{word}" does not fit what was named', 'Write "it" for one, "them" for more.'
            )
        return candidates[0]

    def _attacker(self) -> Phrase:
        self.attackers += 1
        if self._trigger not in ("damaged", "attacked"):
            advice = 'Begin with "When this is attacked" or "When this takes damage".'
            raise Fault('"the attacker" stands for nothing here', advice)
        return self._mention(THE_OTHER)


def _harms(effect: Phrase, target: Phrase) -> bool:
    if effect.form == BUFF:
        is_loss = any(type(x) is int and x < 0 for x in effect[1:3])
        return is_loss and unmarked(effect[-1]) == target
    return (
        effect.form in ("kill {}", "damage {} {}", "freeze {}", "silence {}") and target in effect
    )


def _is_picked_anywhere(target: Phrase) -> bool:
    is_standing = not is_in(target, "hand", "graveyard") and not has_form((target,), "{} in lane")
    return target.form.endswith("chosen {}") and is_standing


def _is_steady(target: Phrase) -> bool:
    """Whether a gift leaves it finding the same creatures."""
    unsteady = ("random", "with", "highest", "lowest")
    return not any(word in inner.form for inner in target.within() for word in unsteady)


def _may_be_creatures(target: Phrase) -> bool:
    target = root_of(target)
    is_made = target.form in ("a new {}", "new card", "new cards")
    return not is_made and not any(word in target.form for word in _NO_CREATURES)


def _are_others_held(group: Phrase) -> bool:
    return group.form == OTHERS and root_of(group).form.endswith("in your hand")


def _spares_self(group: Phrase) -> bool:
    return root_of(group).form == "ally" or has_form((group,), "{} but self")


def _without_self(group: Phrase) -> Phrase:
    return group[1] if group.form == "{} but self" else group


def _before_entering(group: Phrase) -> Phrase:
    """A card's picks are made while it is still in the hand, so none can be the card itself."""
    if group.form == "{} but self":
        return _before_entering(group[1])
    blanks = SYNTAXES[group.form].blanks
    if blanks and isinstance(blanks[0], Part):
        return Phrase(group.form, _before_entering(group[1]), *group[2:])
    return Phrase(_WITHOUT_SELF.get(group.form, group.form), *group.values)


def _hero_or_not(words: str) -> Fault:
    def line(noun: str) -> str:
        said = re.sub(r"\b(enemy|ally)\b", rf"\1 {noun}", words.lower())
        return quoted("to " + re.sub(r"\b(enem|all)ies\b", rf"\1y {noun}s", said))

    advice = (
        f"Say which, or settle it under [words]: {quoted(f'to {words.lower()}')} ="
        f" {line('creature')}, or {line('character')} to include the hero."
    )
    return Fault(f"{quoted(words)} includes the hero in some games and not in others", advice)
