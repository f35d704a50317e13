"""Refusing text that is well formed, and could never do anything."""

from collections.abc import Set

from cardsim.kernel.model.cards import Ability, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import listed, quoted
from cardsim.kernel.model.syntax import KINDS, STAT, WITH_A_CARD, Part
from cardsim.kernel.model.words import TRIGGERS
from cardsim.kernel.rules.declarations import SYNTAXES, plain_effects, traits_within

_OWN_TURN = ("play", "activate", "turn_start", "turn_end")
_AFTER_MOVES = ("turn_end", "any_turn_end", "after_clash")
_NAMES = {"lanes": "a lane", "card": "a card off the board"}
# The kinds that have each stat.
_HAVING = {
    "attack": ("creature", "card"),
    **dict.fromkeys(("health", "full health"), ("hero", "creature", "card")),
    **dict.fromkeys(("wounds", "armor", "shield"), ("hero", "creature")),
    "cost": WITH_A_CARD,
    "counters": ("hero", "creature", "permanent"),
    **dict.fromkeys(("mana", "crystals", "hand", "deck"), ("hero",)),
}
# The kinds that can be of each type.
_TYPED = {
    **dict.fromkeys(("creature", "token"), ("creature", "card")),
    "permanent": ("permanent", "card"),
    "spell": ("card",),
}


def _kinds(reaches: Set[str]) -> set[str]:
    """What "your cards" means may be on the board too."""
    anywhere = WITH_A_CARD if {"unlisted", "card"} <= reaches else ()
    return {*anywhere, *(kind for kind in KINDS if kind in reaches)}


def _named(kinds: Set[str]) -> str:
    return listed([_NAMES.get(kind, f"a {kind}") for kind in KINDS if kind in kinds])


def check_suits(phrase: Phrase, blank: Part, reaches: Set[str]) -> None:
    """Whether a filter can keep, or a stat be read of, any of what fills this blank."""
    syntax = SYNTAXES[phrase.form]
    suited = blank.suits
    if STAT in syntax.blanks:
        suited = _HAVING.get(phrase.values[syntax.blanks.index(STAT)], KINDS)
    elif phrase.form == "{} of type {}":
        suited = _TYPED.get(phrase[2], KINDS)
    kinds = _kinds(reaches)
    if kinds and kinds.isdisjoint(suited):
        cause = f"{quoted(str(phrase))} asks of {_named(kinds)} what it never has"
        raise Fault(cause, f"That is for {_named(set(suited))}.")


def check_watched(trigger: str, reaches: Set[str], subject: Phrase | str) -> None:
    """`subject` is the group that it watches, or else the type of its holder."""
    watches = TRIGGERS[trigger].watches
    kinds = _kinds(reaches)
    group = subject
    while isinstance(group, Phrase) and group.form.startswith("{} "):
        if group.form == "{} of type {}" and trigger != "played":
            kinds.intersection_update(_TYPED[group[2]])
        group = group[1]
    if watches and kinds.isdisjoint(watches):
        watched = quoted(str(subject)) if isinstance(subject, Phrase) else f"a {subject}"
        raise Fault(f'"{trigger}" never fires for {watched}', f"It watches {_named(set(watches))}.")


def check_not_idle(ability: Ability) -> None:
    effects = list(plain_effects(ability.effects))
    if "them" in traits_within(effects[:1]):
        raise Fault('no effect comes before "them"', "Name the target.")
    if ability.trigger == "marker" and (not ability.keyword or ability.test):
        raise Fault('a marker has a name, and no "if"', 'Write "brave = marker: nothing".')
    if ability.trigger != "marker" and all(one.form == "nothing" for one in effects):
        raise Fault("an ability does nothing", 'For a plain keyword, write "marker: nothing".')
    paid = [one[2] for one in effects if one.form == "mana {:+} for {}"]
    if ability.trigger in _OWN_TURN and Phrase("enemy hero") in paid:
        advice = 'Try "until their next turn ends (add -1 crystals enemy hero)".'
        raise Fault("the other seat spends no mana in your turn", advice)
    if ability.trigger in _AFTER_MOVES and paid:
        advice = 'Try "until your next turn ends (add +1 crystals own hero)".'
        raise Fault("no mana is spent once a seat has passed", advice)
