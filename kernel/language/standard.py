"""The grammar of the standard spelling, which follows from the declarations."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from typing import Any

from cardsim.kernel.language.drafts import block
from cardsim.kernel.language.parsing import Grammar, Parse, Rule, Source
from cardsim.kernel.language.wording import words_of
from cardsim.kernel.model import syntax
from cardsim.kernel.model.cards import Ability, Phrase
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.kernel.rules.declarations import SYNTAXES

# The terminal of each blank that takes one of the game's own names.
_NAMES = {
    syntax.CREATURE_ID: "CARD_NAME",
    syntax.CARD_ID: "CARD_NAME",
    syntax.OWN_KEYWORD: "KEYWORD_NAME",
}


@cache
def literal(text: str) -> tuple[str, ...]:
    """The parts of a rule that match just this text."""
    return tuple([f'"{word}"' for word in words_of(text)])


def constant(value: Any) -> Callable[..., Any]:
    return lambda *_: value


def same(value: Any) -> Any:
    return value


def row(*values: Any) -> tuple[Any, ...]:
    return values


def longer(values: tuple[Any, ...], *more: Any) -> tuple[Any, ...]:
    return values + more


def read_standard(source: Source, symbol: str = "s_text") -> Any:
    """The one reading of all the words in standard spelling, or None."""
    found = Parse(_grammar(), source).whole(symbol)
    return found[0] if len(found) == 1 else None


@cache
def _grammar() -> Grammar:
    return Grammar(standard_rules())


@cache
def standard_rules() -> list[Rule]:
    """The symbol of a category is `s_` and its name. `s_text` is all that a card says."""
    return [
        *_declared(),
        *_abilities(),
        *_choices("s_keyword", KEYWORDS),
        Rule("s_quantity", ["NUMBER"], same),
        Rule("s_quantity", ["s_amount"], same),
        Rule("s_quantity", ['"+"', "s_amount"], same),
        Rule("s_quantity", ['"-"', "s_amount"], partial(Phrase, "({} {} {})", 0, "minus")),
        Rule("s_effects", ["s_effect"], row),
        Rule("s_effects", ["s_effects", '"then"', "s_effect"], longer),
        Rule("s_block", ['"("', "s_effects", '")"'], block),
        Rule("s_ability", ['"""', "s_named", '"""'], Ability.quoted),
        Rule("s_item", ["s_keyword"], same),
        Rule("s_item", ["s_named"], same),
        Rule("s_text", ["s_item"], row),
        Rule("s_text", ["s_text", '";"', "s_item"], longer),
    ]


def _choices(symbol: str, choices: tuple[str, ...]) -> Iterator[Rule]:
    return (Rule(symbol, literal(choice), constant(choice)) for choice in choices)


def _declared() -> Iterator[Rule]:
    lists: dict[tuple[str, ...], str] = {}
    for form, declared in SYNTAXES.items():
        for category in (name for name, spelt in declared.forms.items() if spelt == form):
            first, *pieces = form.replace("{:+}", "{}").split("{}")
            parts = [*literal(first)]
            for blank, piece in zip(declared.blanks_in(category), pieces, strict=True):
                parts += [_symbol(blank, lists), *literal(piece)]
            yield Rule(f"s_{category}", parts, partial(Phrase, form))
    for choices, symbol in lists.items():
        yield from _choices(symbol, choices)


def _symbol(blank: syntax.Blank, lists: dict[tuple[str, ...], str]) -> str:
    if isinstance(blank, syntax.Part):
        return f"s_{blank.category}"
    if not isinstance(blank, syntax.Word):
        return "NUMBER" if isinstance(blank, syntax.Number) else "s_quantity"
    if blank.choices:
        return lists.setdefault(blank.choices, f"s_word_{len(lists)}")
    return _NAMES.get(blank, "LABEL")


def _abilities() -> Iterator[Rule]:
    yield from _choices("s_trigger", tuple(TRIGGERS))
    optional = {
        "keyword": ["ABILITY_NAME", '"="'],
        "trigger": ["s_trigger"],
        "subject": ["s_one"],
        "cost": ["NUMBER"],
        "test": ['"if"', "s_test"],
    }
    for kept in product((True, False), repeat=len(optional)):
        fields = [field for field, keep in zip(optional, kept, strict=True) if keep]
        if "trigger" in fields:
            parts = [part for field in fields for part in optional[field]]
            yield Rule("s_named", [*parts, '":"', "s_effects"], partial(_ability, fields))
            yield Rule("s_head", parts, partial(_head, fields))


def _head(fields: list[str], *values: Any) -> dict[str, Any] | None:
    """The fields of an ability that stand before its colon."""
    head = dict(zip(fields, values, strict=False))
    return head if head["trigger"] == "activate" or "cost" not in head else None


def _ability(fields: list[str], *values: Any) -> Ability | None:
    head = _head(fields, *values)
    return Ability(effects=values[-1], **head) if head else None
