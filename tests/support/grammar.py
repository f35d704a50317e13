"""Lark spells out the rules of english.lark, which are stored so that no start pays for it."""

import json
import re
from pathlib import Path

from lark import Lark

from cardsim.kernel.language.standard import literal

SOURCE = Path(__file__).parents[2].resolve() / "kernel/language/english.lark"


def stored_grammar():
    """english.json, by its path. A row is a symbol, an alias, parts and their places."""
    text = SOURCE.read_text(encoding="utf-8")
    # Lark declares only terminals, so each rule that is made elsewhere gets a stand-in.
    elsewhere = re.search(r"^%declare (s_.*)$", text, re.MULTILINE)
    names = elsewhere[1].split()
    text = text.replace(elsewhere[0], "\n".join(f'{name}: "?"' for name in names))
    lark = Lark(text, parser=None, lexer="basic", start=["start", "tag"])
    _, rules, _ = lark.grammar.compile(["start", "tag"], set())
    words = {terminal.name: terminal.pattern.value for terminal in lark.terminals}
    rows = {_row(rule, words): None for rule in rules if rule.origin.name not in names}
    return {SOURCE.with_suffix(".json"): "[\n" + ",\n".join(rows) + "\n]\n"}


def _row(rule, words):
    parts, places, values = [], [], 0
    symbols = iter(rule.expansion)
    for is_missing in rule.options.empty_indices or [False] * len(rule.expansion):
        symbol = None if is_missing else next(symbols)
        if symbol is None:
            places.append(None)
        elif symbol.name in words:
            parts += literal(words[symbol.name])
        else:
            parts.append(str(symbol.name))
            places += [] if symbol.name.startswith("_") else [values]
            values += 1
    alias, is_swapped, _ = str(rule.alias or "").partition("_swapped")
    places = places[::-1] if is_swapped else places
    is_in_order = places == list(range(values))
    return json.dumps([str(rule.origin.name), alias, parts, None if is_in_order else places])
