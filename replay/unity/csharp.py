"""Cardsim.cs, with its constants and the spelling of its tags filled in from the kernel's own."""

from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, StrictUndefined

from cardsim.kernel.bots import buckets, classic_families, planner_families, planner_tags
from cardsim.kernel.bots.plans import CERTAIN
from cardsim.kernel.brain.options import EARLY_PASS, SLIP_STEPS
from cardsim.kernel.model.limits import WEIGHT_LIMIT
from cardsim.kernel.model.words import KEYWORDS

HERE = Path(__file__).parent
_TABLES = {
    name.title(): words for name, words in vars(planner_families).items() if type(words) is tuple
}
_TABLE_NAMES = {words: name for name, words in _TABLES.items()}


class _Method(NamedTuple):
    """One that spells a family's tags. `text` is an interpolated string."""

    name: str
    parameters: list[str]
    text: str


def library() -> str:
    source = (HERE / "Cardsim.cs").read_text(encoding="utf-8")
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return jinja.from_string(source).render(
        certain=CERTAIN,
        weight_limit=WEIGHT_LIMIT,
        early_pass=EARLY_PASS,
        slip_steps=SLIP_STEPS,
        stage_turns=planner_tags.STAGE_TURNS,
        last_stage=planner_tags.LAST_STAGE,
        low_deck=planner_tags.LOW_DECK,
        fine=buckets.FINE,
        top=buckets.TOP,
        tables={"Keywords": KEYWORDS, **_TABLES},
        spellers={
            "Classic": [_classic(*pair) for pair in _named(classic_families)],
            "Planner": [_planner(*pair) for pair in _named(planner_families)],
        },
    )


def example() -> str:
    return (HERE / "Example.cs").read_text(encoding="utf-8")


def _named(module: Any) -> list[tuple[str, int]]:
    """The constants that number a module's families. Each is the last of its value there."""
    names = {value: name for name, value in vars(module).items() if type(value) is int}
    return [(names[family].title().replace("_", ""), family) for family in module.FAMILIES]


def _classic(name: str, family: int) -> _Method:
    parameters, blanks = [], {}
    for blank in classic_families.BLANKS[family]:
        if words := classic_families.EITHER.get(blank):
            parameters.append(f"bool {blank}")
            blanks[blank] = f'{{Words.Either({blank}, "{words[0]}", "{words[1]}")}}'
        else:
            parameters.append(f"{'int' if blank in classic_families.NUMBERS else 'string'} {blank}")
            blanks[blank] = f"{{{blank}}}"
    return _Method(name, parameters, classic_families.FAMILIES[family].format_map(blanks))


def _planner(name: str, family: int) -> _Method:
    text, a, b, details = planner_families.FAMILIES[family]
    parameters = ["bool my"] if "{my}" in text else []
    blanks = {"my": "{Words.My(my)}", "their": "{Words.My(!my)}"}
    for blank, spelling in ("detail", details), ("a", a), ("b", b):
        if f"{{{blank}}}" not in text:
            continue
        parameters.append(f"{'string' if isinstance(spelling, str) else 'int'} {blank}")
        if isinstance(spelling, int):
            blanks[blank] = f"{{Words.Span({blank}, {spelling})}}"
        elif isinstance(spelling, tuple):
            blanks[blank] = f"{{Words.{_TABLE_NAMES[spelling]}[{blank}]}}"
        else:
            blanks[blank] = f"{{{blank}}}"
    return _Method(name, parameters, text.format_map(blanks))
