"""Whether a card may have its text, by what its triggers and phrases declare."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cardsim.kernel.language.idle import check_not_idle, check_suits, check_watched
from cardsim.kernel.model.cards import BLOCK_FORM, QUOTED_FORM, Ability, Card, Phrase, unquoted
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.limits import MAX_ACTIVATED, MAX_AMOUNT, MAX_EFFECTS, MAX_NESTING
from cardsim.kernel.model.prose import listed, quoted
from cardsim.kernel.model.syntax import (
    CREATURE_ID,
    IDS,
    NEEDS,
    REACHES,
    Blank,
    Number,
    Part,
    Quantity,
)
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.kernel.rules.declarations import (
    SYNTAXES,
    answers_itself,
    modes_of,
    picks_in,
)


class Facts(NamedTuple):
    """Of a sound phrase and all those within it."""

    needs: frozenset[str] = frozenset()
    reaches: frozenset[str] = frozenset()
    summons: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # of any card, those summoned too
    effects: int = 0
    quotes: tuple[Ability, ...] = ()
    placed: tuple[str, ...] = ()  # on the board, so creatures or permanents


# What each holder of abilities lacks, and how a fault names it.
HOLDERS = {
    "spell": ({"source", "standing", "body"}, "on a spell"),
    "permanent": ({"lane", "body"}, "on a permanent"),
    "hero": ({"source", "standing", "lane"}, "on a hero"),
}
IN_HAND_TRIGGERS = ("play", "held")
_ONCE_GONE = ("dies", "leaves", "covered")
_HERO_BONUSES = ("spell_power", "crystals")
_OF_BOTH = ("add {:+} {} {}", "set {} to {} for {}")
_CREATURES_ALONE = ("attack", "extra_strikes")
# All that the triggers take which neither act nor change anything.
_STANDING = {
    "rule": '"forbid", "protect", "bar" or "allow"',
    "held": '"cost", "bar" or "cover"',
    "marker": '"nothing"',
}
_RUN_OUT = ("ward", "stealth")
_TOLD_LAST = ("body", "other stands")  # They follow from other needs.
_SELF = Phrase("self")
_UNSEEN = frozenset(("dice", "hidden", "them"))


def is_within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def named_by(abilities: Iterable[Ability]) -> list[str]:
    """The ids of the cards that these abilities can bring into a match."""
    phrases = (inner for one in abilities for effect in one.effects for inner in effect.within())
    made = (phrase for phrase in phrases if phrase.form in ("summon {}", "a new {}"))
    return [phrase.values[0] for phrase in made]


def summoned_by(card: Card, triggers: Iterable[str] = TRIGGERS) -> list[str]:
    """The ids that a card summons or creates under these triggers."""
    return named_by(ability for ability in card.abilities if ability.trigger in triggers)


def text_faults(card: Card, types: Mapping[str, str]) -> Iterator[Fault]:
    """What is wrong with its keywords and abilities. `types` maps the game's ids to their types."""
    if card.keywords:
        if card.keywords != tuple(word for word in KEYWORDS if word in card.keywords):
            yield Fault("a keyword is unknown, repeated or out of order")
        if card.type in HOLDERS:
            advice = 'To give one, write "grant ward chosen ally".'
            yield Fault(f"a {card.type} cannot have keywords", advice)
    if card.abilities:
        yield from abilities_faults(card.abilities, card.type, types)


def abilities_faults(
    abilities: tuple[Ability, ...], holder: str, types: Mapping[str, str]
) -> Iterator[Fault]:
    """What is wrong with those of one holder, which is a type of card or "hero"."""
    found = _text_facts(abilities, holder)
    if not isinstance(found, Facts):
        yield from (Fault(*fault) for fault in found)
        return
    for name in dict.fromkeys(found.names):
        if name not in types:
            yield unknown("card", name, types, "Name a card of this game.")
        elif (name in found.summons and types[name] in HOLDERS) or (
            name in found.placed and types[name] == "spell"
        ):
            cause = f"it summons the {types[name]} {quoted(name)}"
            yield Fault(cause, "Summon a creature or a token.")


def tag_facts(phrase: Phrase) -> Facts:
    """Of a brain's own tag, which is an amount or a test of what one seat can see."""
    is_test = phrase.form in SYNTAXES and "test" in SYNTAXES[phrase.form].forms
    facts = _facts(phrase, "test" if is_test else "amount", MAX_NESTING)
    _bar(facts, NEEDS.keys() - {"lane"}, "tag", "in a tag")
    return facts


@lru_cache(maxsize=4096)
def _text_facts(abilities: tuple[Ability, ...], holder: str) -> Facts | list[tuple[str, str]]:
    """Or else the cause and the advice of each fault. Many cards share a text."""
    facts, faults = [], []
    for ability in abilities:
        try:
            facts.append(_ability_facts(ability, holder, MAX_NESTING))
        except Fault as fault:
            faults.append((fault.cause, fault.advice))
    try:
        if not faults:
            _check_together(abilities, _joined(facts))
    except Fault as fault:
        faults.append((fault.cause, fault.advice))
    return faults or _joined(facts)


def _check_together(abilities: tuple[Ability, ...], facts: Facts) -> None:
    bare = [ability.trigger for ability in abilities if ability.is_bare]
    if len(set(bare)) < len(bare):
        raise Fault("two abilities have one trigger", "Join them.")
    waits = any(one.trigger == "activated" and one.subject is None for one in abilities)
    if waits and not any(one.trigger == "activate" for one in abilities):
        advice = 'For an ability that a player uses, write "activate".'
        raise Fault('"activated" waits for an ability to activate, and there is none', advice)
    if facts.effects > MAX_EFFECTS:
        raise Fault(f"a card may have at most {MAX_EFFECTS} effects")
    if sum(ability.trigger == "activate" for ability in abilities) > MAX_ACTIVATED:
        raise Fault(f"a card may have at most {MAX_ACTIVATED} abilities to activate")
    if "pick" in facts.needs or "mode" in facts.needs:
        _check_choices([e for one in abilities if one.trigger == "play" for e in one.effects])


def _check_choices(effects: Sequence[Phrase]) -> None:
    """Of all the effects that one move runs."""
    if sum("mode" in SYNTAXES[effect.form].traits for effect in effects) > 1:
        raise Fault('one move has "choose" twice', "A move has one mode.")
    for chosen in modes_of(effects).values():
        first, second = picks_in(chosen)
        for picks in (first, second):
            if len(picks) > 1:
                both = listed(sorted(quoted(str(pick)) for pick in picks), "and")
                advice = 'Give every "chosen" the same words, and call another "second chosen".'
                raise Fault(f"one card has two kinds of pick, {both}", advice)
        if second and not first:
            raise Fault('there is a "second chosen" but no first', 'Write "chosen".')


def _ability_facts(ability: Ability, holder: str, depth: int, *, is_taught: bool = False) -> Facts:
    """`holder` is "" for an ability in quotes, which anything may be given."""
    _check_head(ability, holder)
    trigger = ability.trigger
    parts = [_facts(effect, "effect", depth) for effect in ability.effects]
    if ability.subject is not None:
        parts.append(_facts(ability.subject, "one", depth))
        _bar(parts[-1], ("dice", "them", "lanes", "past", "pool"), trigger, "in a trigger")
        check_watched(trigger, parts[-1].reaches, ability.subject)
    elif holder and not answers_itself(ability):
        check_watched(trigger, {"creature" if holder == "token" else holder}, holder)
    if ability.test is not None:
        parts.append(_facts(ability.test, "test", depth))
        unseen = _UNSEEN if trigger == "activate" else ("them",)
        _bar(parts[-1], (*unseen, "pick"), "if", f'in the "if" of "{trigger}"')
    facts = _joined(parts)
    lacks, place = HOLDERS.get(holder, (set(), ""))
    if holder == "permanent" and not is_taught:
        lacks = lacks - {"lane"}  # It is then played onto one.
    _bar(facts, lacks, trigger, place)
    if answers_itself(ability):
        _bar(facts, ("source", "standing", "lane"), trigger, "off the board")
    elif ability.subject is None and trigger in _ONCE_GONE:
        _bar(facts, ("standing",), trigger, f'under "{trigger}"')
    if "beneath" in facts.needs and "other stands" in facts.needs:
        raise Fault('"beneath" is not on the board', 'Read it, "put" it, "summon" it or copy it.')
    if trigger in _STANDING and not facts.needs.isdisjoint(("act", "change")):
        raise Fault(f'"{trigger}" takes only {_STANDING[trigger]}', 'Try "play" or "always".')
    _bar(facts, NEEDS.keys() - TRIGGERS[trigger].offers, trigger, f'under "{trigger}"')
    if trigger == "always" and any(inner.trigger == "always" for inner in facts.quotes):
        raise Fault("an aura cannot give an aura", "Give its changes directly.")
    if "discount" in facts.needs:
        _bar(facts, ("hidden",), trigger, "in a change of costs")
    if trigger == "rule" and any(map(_looks_at_hand, ability.phrases)):
        advice = 'The other seat must know its legal moves. Try "(hand of own hero)".'
        raise Fault('under "rule" the cards in a hand cannot be looked at', advice)
    if trigger == "activate":
        _check_choices(ability.effects)
    check_not_idle(ability)
    return facts


def _looks_at_hand(phrase: Phrase) -> bool:
    return any(inner.form.endswith(" in your hand") for inner in phrase.within())


def _check_recipient(phrase: Phrase, reaches: Set[str], depth: int) -> None:
    """Whether what an effect gives would work on all that its last blank reaches."""
    gives_a_bonus = phrase.form == "add {:+} {} {}" and phrase[2] in _HERO_BONUSES
    if gives_a_bonus and ("creature" in reaches or phrase[-1] == _SELF):
        raise Fault(f'only a hero has "{phrase[2]}"', 'Aim it at "own hero".')
    is_of_creatures = phrase.form in _OF_BOTH and not set(phrase).isdisjoint(_CREATURES_ALONE)
    if is_of_creatures and "hero" in reaches:
        word = next(word for word in _CREATURES_ALONE if word in phrase)
        raise Fault(f'only a creature has "{word}"', "Aim it at a creature.")
    if phrase.form == "teach {} {}":
        for holder in sorted(HOLDERS.keys() & reaches):
            _ability_facts(unquoted(phrase[1]), holder, depth, is_taught=True)


def _check_head(ability: Ability, holder: str) -> None:
    trigger = ability.trigger
    if trigger not in TRIGGERS:
        raise Fault(f"unknown trigger {quoted(trigger)}")
    off_board = trigger in IN_HAND_TRIGGERS or answers_itself(ability)
    if holder == "spell" and not off_board and trigger != "marker":
        advice = 'It has only "play", "held", "marker", and "drawn" or "discarded" with no group.'
        raise Fault(f'a spell cannot have a "{trigger}" ability', advice)
    if holder == "hero" and (off_board or trigger == "death"):
        raise Fault(f'a hero cannot have a "{trigger}" ability')
    if not holder and off_board:
        raise Fault(f'a "{trigger}" ability cannot be given', "It would come too late.")
    if not ability.effects:
        raise Fault("an ability has no effect")
    if ability.subject is not None and "it" not in TRIGGERS[trigger].offers:
        raise Fault(f'"{trigger}" watches no other cards', 'For a death, write "dies".')
    if ability.subject is None and trigger == "played":
        raise Fault(f'"{trigger}" needs the cards that it watches', f'Write "{trigger} your card".')
    if not is_within(ability.cost, 0, MAX_AMOUNT if trigger == "activate" else 0):
        raise Fault("the cost of an ability is out of range", f"Write 0 to {MAX_AMOUNT}.")
    if type(ability.keyword) is not str or not ability.keyword.isprintable():
        raise Fault("the name of a keyword is not text")


def _bar(facts: Facts, traits: Iterable[str], name: str, place: str) -> None:
    for trait in sorted((facts.needs | facts.reaches).intersection(traits), key=_TOLD_LAST.count):
        if trait in NEEDS:
            raise Fault(NEEDS[trait][0].format(place), NEEDS[trait][1])
        raise Fault(REACHES[trait][0].format(name), REACHES[trait][1])


def _joined(parts: Sequence[Facts]) -> Facts:
    if len(parts) == 1:
        return parts[0]
    needs, reaches, summons, names, effects, quotes, placed = zip(Facts(), *parts, strict=True)
    return Facts(
        frozenset().union(*needs),
        frozenset().union(*reaches),
        sum(summons, ()),
        sum(names, ()),
        sum(effects),
        sum(quotes, ()),
        sum(placed, ()),
    )


def _facts(phrase: object, category: str, depth: int) -> Facts:
    if not isinstance(phrase, Phrase):
        raise Fault(f"{quoted(phrase)} is not a phrase")
    if depth == 0:
        raise Fault(f"phrases lie more than {MAX_NESTING} deep within each other")
    return _phrase_facts(phrase, category, depth)


@lru_cache(maxsize=8192)
def _phrase_facts(phrase: Phrase, category: str, depth: int) -> Facts:
    if (category, phrase.form) == ("block", BLOCK_FORM) and phrase.values:
        return _joined([_facts(effect, "effect", depth - 1) for effect in phrase.values])
    if (category, phrase.form) == ("ability", QUOTED_FORM) and len(phrase.values) >= 5:
        ability = unquoted(phrase)
        if ability.quoted() != phrase:
            raise Fault("an ability in quotes is malformed")
        facts = _ability_facts(ability, "", depth - 1)
        return facts._replace(needs=frozenset(), quotes=(ability,))
    syntax = SYNTAXES.get(phrase.form)
    if syntax is None or syntax.forms.get(category) != phrase.form:
        raise Fault(f"unknown {category} {quoted(_blanked(phrase.form))}")
    if len(phrase.values) != len(syntax.blanks):
        raise Fault(f"{quoted(_blanked(phrase.form))} does not have one value for each blank")
    own = frozenset(syntax.traits)
    facts = Facts(own.intersection(NEEDS), own.intersection(REACHES), effects=category == "effect")
    pairs = zip(syntax.blanks_in(category), phrase.values, strict=True)
    return _joined([facts, *(_value_facts(phrase, *pair, depth - 1) for pair in pairs)])


def _in_place(phrase: Phrase, blank: Part, value: Any, facts: Facts) -> Facts:
    """The facts of a sound value, and what follows from the blank that it fills."""
    if value == _SELF and "permanent" in blank.barred:
        return facts._replace(needs=facts.needs | {"body"})
    if value.form == "a new {}" and phrase.form == "transform {} into {}":
        return facts._replace(summons=facts.names)
    if value.form == "a new {}" and phrase.form == "summon {} onto {} side of {}":
        return facts._replace(placed=facts.names)
    if phrase.form == "set {} to {} for {}" and "hero" in facts.reaches:
        return facts._replace(needs=facts.needs | {"act"})  # It can be neither an aura nor brief.
    if phrase.form == "{} that died" and "creature" in facts.reaches:
        return facts._replace(reaches=facts.reaches | {"unlisted"})  # The board has no dead.
    return facts


def _blanked(form: str) -> str:
    return re.sub("{.*?}", "...", form)


@cache
def name_of(form: str) -> str:
    """Its first words, by which a fault speaks of it."""
    words = re.search(r"[a-z]+(?: [a-z]+)*", form)
    return words[0] if words else "this"


def _value_facts(phrase: Phrase, blank: Blank, value: object, depth: int) -> Facts:
    name = name_of(phrase.form)
    if isinstance(blank, Part):
        facts = _facts(value, blank.category, depth)
        _bar(facts, blank.barred, name, f'in "{name}"')
        check_suits(phrase, blank, facts.reaches)
        if blank.category == "target":
            _check_recipient(phrase, facts.reaches, depth)
        facts = _in_place(phrase, blank, value, facts)
        reaches = facts.reaches if blank.passes else frozenset()
        return facts._replace(needs=facts.needs.difference(blank.offers), reaches=reaches)
    if isinstance(blank, Quantity) and isinstance(value, Phrase):
        return _facts(value, "amount", depth)
    if isinstance(blank, Number | Quantity):
        if not is_within(value, *blank):
            advice = f"Write {blank[0]} to {blank[1]}."
            raise Fault(f'an amount of "{name}" is out of range', advice)
        return Facts()
    is_word = type(value) is str and value.isprintable() and value
    if not isinstance(value, str) or not is_word or (blank.choices and value not in blank.choices):
        raise Fault(f'"{name}" cannot take the word {quoted(value)}')
    if blank in IDS:
        return Facts(summons=(value,) if blank == CREATURE_ID else (), names=(value,))
    # An aura would renew a ward as soon as it was spent.
    runs_out = phrase.form == "grant {} {}" and value in _RUN_OUT
    return Facts(frozenset(("once",))) if runs_out else Facts()
