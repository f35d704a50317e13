"""The grammar of card English: english.lark, as stored in english.json, with its meanings."""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardsim.kernel.language.drafts import GIVE, just
from cardsim.kernel.language.meanings import (
    actions,
    amounts,
    auras,
    conditions,
    gifts,
    items,
    nouns,
    restrictions,
    sentences,
    triggers,
    zones,
)
from cardsim.kernel.language.parsing import Grammar, Rule
from cardsim.kernel.language.standard import constant, longer, row, same, standard_rules
from cardsim.kernel.language.wording import KEYWORD_PHRASES, TRIGGER_PHRASES, words_of
from cardsim.kernel.model.cards import Phrase

Meaning = Callable[..., Any]

STORED = Path(__file__).with_name("english.json")
MODULES = (
    actions,
    amounts,
    auras,
    conditions,
    gifts,
    items,
    nouns,
    restrictions,
    sentences,
    triggers,
    zones,
)
_RANKS = {"first": 1, "last": -1, "spelt_out": 1, "spelt_effect": 1, "when_it_dies": 1}
_RANKS |= {"named_event": 2, "create": 1}


@cache
def english_grammar() -> Grammar:
    own_grant = Rule("s_effect", ['"grant"', "OWN_KEYWORD", "s_target"], partial(Phrase, GIVE))
    return Grammar([*standard_rules(), own_grant, *_tables(), *_stored()])


def _tables() -> Iterator[Rule]:
    for symbol, table in (("named_keyword", KEYWORD_PHRASES), ("named_trigger", TRIGGER_PHRASES)):
        for words, name in table.items():
            if words != words_of("when it dies"):
                yield Rule(symbol, [f'"{word}"' for word in words], constant(name))


def _stored() -> Iterator[Rule]:
    meanings = dict(declared_meanings())
    for symbol, alias, parts, places in json.loads(STORED.read_text(encoding="utf-8")):
        if alias.startswith("is_") or symbol.startswith("_"):
            build = constant(alias.removeprefix("is_").replace("_", " "))
        else:
            build = meanings[alias]
        yield Rule(symbol, parts, _arranged(build, places), _RANKS.get(alias, 0))


def declared_meanings() -> Iterator[tuple[str, Meaning]]:
    """Each module's own functions, its `CONSTANTS`, and the effects of its `FORMS`."""
    yield from {"": same, "first": same, "last": same, "row": row, "longer": longer}.items()
    for module in MODULES:
        found = vars(module)
        yield from ((name, constant(x)) for name, x in found.get("CONSTANTS", {}).items())
        yield from ((name, partial(just, x)) for name, x in found.get("FORMS", {}).items())
        for name, value in found.items():
            if name[0] != "_" and getattr(value, "__module__", "") == module.__name__:
                yield name, value


def _arranged(build: Meaning, places: list[int | None] | None) -> Meaning:
    """`places` says which value each argument is, unless they are all in their order."""
    if places is None:
        return build
    return lambda *values: build(*[None if at is None else values[at] for at in places])
