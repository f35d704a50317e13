"""Every class that declares a piece of card text, by its form, and walking phrases by them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final

from cardsim.kernel.model.cards import BLOCK_FORM, QUOTED_FORM, Ability, Phrase, unquoted
from cardsim.kernel.model.limits import MAX_AMOUNT
from cardsim.kernel.model.syntax import IDS, Number, Part, Syntax, Word
from cardsim.kernel.rules import amounts, conditions, filters, groups, places, selections, targets
from cardsim.kernel.rules.effects import (
    board,
    changes,
    control,
    health,
    held,
    permissions,
    resources,
)

MODULES: Final = [
    *(health, board, changes, resources, held, permissions, control),
    *(targets, selections, groups, filters, places, amounts, conditions),
]


def _classes() -> dict[str, Any]:
    classes: dict[str, Any] = {}
    for each in [each for module in MODULES for each in vars(module).values()]:
        if isinstance(each, type) and "SYNTAX" in vars(each):
            for form in vars(each)["SYNTAX"].forms.values():
                if classes.setdefault(form, each) is not each:
                    raise ValueError(f"two parts have the form {form!r}")
    return classes


CLASSES: Final = _classes()
SYNTAXES: Final[dict[str, Syntax]] = {form: each.SYNTAX for form, each in CLASSES.items()}
# The parts that read nothing but who stands where, as which card. An aura made only of these is not
# run again until that changes. To leave a part out costs only time.
_LINEUP_PARTS: Final = {
    *(changes.Buff, changes.Grant, changes.Remove, changes.Teach, changes.Add, resources.Costs),
    *(control.If, control.IfElse, selections.Everyone),
    *(targets.Opposite, targets.Neighbour, targets.Itself, targets.Here),
    *(targets.EnemyHero, targets.OwnHero, targets.HeroOf, targets.NumberedLane),
    *(groups.Enemies, groups.Allies, groups.FriendlyCreatures, groups.AllCreatures, groups.Found),
    *(groups.Heroes, groups.WithHero, groups.Permanents, groups.Lanes, groups.AnyCards),
    *(places.InLane, places.Elsewhere, places.Adjacent, places.InFront, places.WithRoom),
    *(places.Within, places.ClearOf, places.NextTo),
    *(filters.OfTribe, filters.OfFaction, filters.OfRarity, filters.OfType, filters.Named),
    *(filters.ButSelf, filters.Except, filters.Outside, filters.InEither, filters.Kindred),
    *(amounts.Count, amounts.Arithmetic, conditions.Comparison, conditions.Exists),
    *(conditions.Belongs, conditions.Not, conditions.Both, conditions.Either),
}


def forms_of(category: str) -> list[str]:
    """Such as the forms of every "effect"."""
    return [form for form, syntax in SYNTAXES.items() if syntax.forms.get(category) == form]


def answers_itself(ability: Ability) -> bool:
    """Whether it fires off the board, as its own card is drawn or discarded."""
    return ability.subject is None and ability.trigger in ("drawn", "discarded")


def verb_of(form: str) -> str:
    """An effect's first word."""
    return form.partition(" ")[0]


def filled_blanks(phrase: Phrase) -> list[tuple[Any, Any]]:
    """Each value of a sound phrase, after its blank. A quoted ability has those of its phrases."""
    if phrase[0] == BLOCK_FORM:
        return [(Part("effect"), effect) for effect in phrase[1:]]
    if phrase[0] == QUOTED_FORM:
        blanks = [Word("TRIGGER"), Part("one"), Part("test"), Number(0, MAX_AMOUNT), Word("LABEL")]
        return list(zip(blanks + [Part("effect")] * len(phrase), phrase[1:], strict=False))
    return list(zip(SYNTAXES[phrase[0]].blanks, phrase[1:], strict=True))


def with_values(phrase: Phrase, new_value: Callable[[Any, Any], Any]) -> Phrase:
    """The phrase with each number and word, however deep, replaced: `new_value(blank, value)`."""
    values = [
        with_values(value, new_value) if type(value) is Phrase else new_value(blank, value)
        for blank, value in filled_blanks(phrase)
    ]
    return Phrase(phrase[0], *values)


def with_ids(ability: Ability, new_id: Callable[[str], str]) -> Ability:
    """The ability with each card that it names replaced."""
    renamed = with_values(ability.quoted(), lambda blank, x: new_id(x) if blank in IDS else x)
    return unquoted(renamed)


@lru_cache(maxsize=8192)
def _own_phrases(phrase: Phrase) -> tuple[Phrase, ...]:
    """It and the declared phrases that it holds, but not those of an ability in quotes."""
    if phrase[0] == QUOTED_FORM:
        return ()
    inner = [one for value in phrase if type(value) is Phrase for one in _own_phrases(value)]
    return tuple(inner) if phrase[0] == BLOCK_FORM else (phrase, *inner)


def traits_within(phrases: Iterable[Phrase]) -> set[str]:
    forms = {inner[0] for phrase in phrases for inner in _own_phrases(phrase)}
    return {trait for form in forms for trait in SYNTAXES[form].traits}


def reads_only_lineup(ability: Ability) -> bool:
    forms = {inner[0] for phrase in ability.phrases for inner in _own_phrases(phrase)}
    return all(CLASSES[form] in _LINEUP_PARTS for form in forms)


def plain_effects(effects: Iterable[Phrase]) -> Iterator[Phrase]:
    """The effects, each of those that hold others replaced by these."""
    for effect in effects:
        blocks = [value for value in effect if type(value) is Phrase and value[0] == BLOCK_FORM]
        for block in blocks:
            yield from plain_effects(block[1:])
        if not blocks:
            yield effect


def modes_of(effects: Sequence[Phrase]) -> dict[int, list[Phrase]]:
    """The effects that run in each mode, from 1; or under 0, if there is no choice."""
    for at, effect in enumerate(effects):
        if "mode" in SYNTAXES[effect[0]].traits:
            return {
                mode: [*effects[:at], *block[1:], *effects[at + 1 :]]
                for mode, block in enumerate(effect[1:], 1)
            }
    return {0: list(effects)}


def picks_in(effects: Iterable[Phrase]) -> tuple[list[Phrase], list[Phrase]]:
    """The different phrases that name a first pick, and those that name a second."""
    first: dict[Phrase, None] = {}
    second: dict[Phrase, None] = {}
    for effect in effects:
        for phrase in _own_phrases(effect):
            traits = SYNTAXES[phrase[0]].traits
            if "pick" in traits:
                (second if "second pick" in traits else first)[phrase] = None
    return list(first), list(second)
