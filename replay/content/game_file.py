"""Reading `game.toml`."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardsim.kernel.language.checks import MAX_NAME, deck_rule_faults, rule_faults
from cardsim.kernel.language.names import tidy, to_id, whole_number
from cardsim.kernel.language.wording import MAX_TEXT
from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import listed, quoted
from cardsim.kernel.model.settings import SETTINGS, Rules
from cardsim.replay.content.sheets.columns import FIELDS, IGNORE, MAX_COLUMNS, field_of
from cardsim.replay.content.sheets.delimited import decode
from cardsim.replay.content.texts import HERO_ABILITIES, hero_place
from cardsim.replay.files.reading import read_bytes

MAX_MEGABYTES = 1
MAX_DOTS = 50  # in one line: tomllib's cost grows with the square of a dotted key's length
MAX_WORDS = 1_000
TEXTS = ("cards", "encoding", "worksheet")
TABLES = ("rules", "deck_rules", "decks", "columns", "words", "keywords", "tags")
DECK_RULES = ("size", "copies", "factions", "copies_by_rarity", "cards_by_rarity")
_MEANINGS = {
    "words": (
        MAX_NAME,
        "words",
        f'Write airborne = "flying", with at most {MAX_NAME} characters a side.',
    ),
    "keywords": (
        MAX_TEXT,
        "abilities",
        'Write "regenerate N" = "turn_start: heal N self", or prophecy = "ignore", with at most'
        f" {MAX_NAME} characters on the left and {MAX_TEXT:,} on the right.",
    ),
}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class GameFile(NamedTuple):
    """What a game file says. Decks and heroes are as written, since the cards are not yet known."""

    cards: str = ""
    encoding: str | None = None
    worksheet: str | None = None
    rules: Rules = Rules()
    decks: Mapping[str, Mapping[str, Any]] = {}
    columns: tuple[tuple[str, str], ...] = ()
    words: Mapping[str, str] = {}
    keywords: Mapping[str, str] = {}
    heroes: Mapping[str, str] = {}  # by deck, and under "" for any other
    deck_rules: DeckRules = DeckRules()
    tags: Mapping[str, object] = {}


def read_game_file(path: Path) -> tuple[GameFile, list[Fault]]:
    """All that could be read, and what could not. Raises a `Fault` if it is not TOML at all."""
    faults: list[Fault] = []
    settings = _settings(_parse(read_bytes(path, MAX_MEGABYTES)), faults)
    if "cards" not in settings and not any(fault.column == "cards" for fault in faults):
        advice = 'Put cards = "cards.csv" at the top, above every [table].'
        faults.append(Fault("it names no card sheet", advice))
    rules, decks = settings.get("rules", {}), _decks(settings.get("decks", {}), faults)
    heroes = _take_heroes({"": rules, **decks}, faults)
    game_file = GameFile(
        settings.get("cards", "").replace("\\", "/"),
        settings.get("encoding"),
        settings.get("worksheet"),
        _rules(rules, faults),
        decks,
        tuple(dict.fromkeys(_columns(settings.get("columns", {}), faults))),
        _meanings("words", settings.get("words", {}), faults),
        _meanings("keywords", settings.get("keywords", {}), faults),
        heroes,
        _deck_rules(settings.get("deck_rules", {}), faults),
        settings.get("tags", {}),
    )
    return game_file, faults


def is_hero_key(key: str) -> bool:
    return to_id(key) == to_id(HERO_ABILITIES)


def rule_setting(key: str, value: object) -> tuple[str, Any]:
    """A rule's standard name and value, from a game file or the command line; not range-checked."""
    name = _key(key)
    if name not in SETTINGS:
        names = (*SETTINGS, HERO_ABILITIES)
        raise unknown("rule", key, names, f"The rules are {listed(names, 'and')}.", "rules")
    if isinstance(SETTINGS[name].values, range):
        return name, count(value, f"rules.{name}")
    if isinstance(value, str):
        value = tidy(value).lower()
        return name, _TRUTHS.get(value, value)
    return name, value


def count(value: object, place: str) -> Any:
    """The whole number in a value such as 3.0 or "3". The checks refuse any other kind."""
    if isinstance(value, str):
        return whole_number(tidy(value), place)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _key(written: str) -> str:
    return to_id(written).replace("-", "_")


def _parse(data: bytes) -> dict[str, Any]:
    text = decode(data, cure="Save it as UTF-8.").replace("\r\n", "\n").replace("\r", "\n")
    for number, line in enumerate(text.split("\n"), 1):
        if line.replace("..", "").count(".") > MAX_DOTS:
            raise Fault(f"line {number:,} has more than the limit of {MAX_DOTS} dots", "Split it.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = (
            "Text takes straight quotes, as do keys with spaces or letters beyond a-z:"
            ' "Fire Imp" = 2. A path takes / between folders.'
        )
        raise Fault(f"it is not valid TOML: {str(error)[-200:]}", advice) from None
    except (RecursionError, ValueError):
        raise Fault("a value is too long, or is nested too deeply") from None


def _settings(document: dict[str, Any], faults: list[Fault]) -> dict[str, Any]:
    settings = {}
    for written, value in document.items():
        key = _key(written)
        if key in (*SETTINGS, HERO_ABILITIES):
            faults.append(Fault("a rule is out of place", "Put it under [rules].", written))
        elif key in DECK_RULES:
            faults.append(
                Fault("a deck rule is out of place", "Put it under [deck_rules].", written)
            )
        elif key not in (*TEXTS, *TABLES):
            advice = f"The keys are {listed((*TEXTS, *TABLES), 'and')}."
            faults.append(unknown("key", written, (*TEXTS, *TABLES), advice))
        elif key in settings:
            faults.append(Fault("it is set twice", "Keep one.", key))
        elif key in TEXTS and not (isinstance(value, str) and value.strip() and "\0" not in value):
            faults.append(Fault("it is not a name", "Write one name, in quotes.", key))
        elif key in TABLES and not isinstance(value, dict):
            faults.append(Fault("it is not a table", f"Write [{key}] on a line of its own.", key))
        else:
            settings[key] = value.strip() if key in TEXTS else value
    return settings


def _take_heroes(tables: dict[str, dict[str, Any]], faults: list[Fault]) -> dict[str, str]:
    """Remove the hero's text from each table that has one. A list is several abilities."""
    heroes = {}
    for deck, table in tables.items():
        for key in [*filter(is_hero_key, table)]:
            value = table.pop(key)
            lines = value if isinstance(value, list) else [value]
            if deck in heroes:
                faults.append(Fault("it is set twice", "Keep one.", hero_place(deck)))
            elif all(isinstance(line, str) for line in lines):
                heroes[deck] = "; ".join(lines)
            else:
                advice = 'Write abilities in quotes, such as "activate 2: draw 1".'
                faults.append(Fault("it is not text", advice, hero_place(deck)))
    return heroes


def _rules(table: dict[str, Any], faults: list[Fault]) -> Rules:
    values = {}
    for key, written in table.items():
        try:
            name, value = rule_setting(key, written)
        except Fault as fault:
            faults.append(fault)
            continue
        if name in values:
            faults.append(Fault("it is set twice", "Keep one.", f"rules.{name}"))
        values[name] = value
    rules = Rules(**values)
    faults += rule_faults(rules)
    return rules


def _deck_rules(table: dict[str, Any], faults: list[Fault]) -> DeckRules:
    values: dict[str, Any] = {}
    for key, written in table.items():
        name = _key(key)
        place = f"deck_rules.{name}"
        try:
            if name not in DECK_RULES:
                advice = f"The deck rules are {listed(DECK_RULES, 'and')}."
                raise unknown("deck rule", key, DECK_RULES, advice, "deck_rules")
            if name in values:
                raise Fault("it is set twice", "Keep one.", place)
            values[name] = (_by_rarity if name.endswith("rarity") else count)(written, place)
        except Fault as fault:
            faults.append(fault)
    rules = DeckRules(**values)
    faults += deck_rule_faults(rules)
    return rules


def _by_rarity(value: object, place: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Fault("it is not a table", "Give each rarity a limit: { legendary = 1 }.", place)
    limits = {to_id(rarity): count(limit, f"{place}.{rarity}") for rarity, limit in value.items()}
    if len(limits) < len(value):
        raise Fault("a rarity is listed twice", "Keep one.", place)
    return limits


def _decks(table: dict[str, Any], faults: list[Fault]) -> dict[str, dict[str, Any]]:
    decks = {}
    for written, deck in table.items():
        name = tidy(written)
        if not isinstance(deck, dict):
            advice = "Write [decks.NAME], then a line such as wolf = 2 for each card."
            faults.append(Fault("it is not a deck", advice, f"decks.{name}"))
        elif name in decks:
            faults.append(Fault("it is listed twice", "Keep one.", f"decks.{name}"))
        else:
            decks[name] = deck
    return decks


def _columns(table: dict[str, Any], faults: list[Fault]) -> Iterator[tuple[str, str]]:
    pairs = [
        (key, item)
        for key, value in table.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    if len(pairs) > MAX_COLUMNS:
        faults.append(
            Fault(f"it has more than the limit of {MAX_COLUMNS:,} entries", "", "columns")
        )
        return
    for key, item in pairs:
        if type(item) is int and 0 < item < 100_000:
            item = str(item)
        if not isinstance(item, str) or "0" in (key, item):
            advice = 'Write "Header" = "cost", or count columns from 1: 2 = "cost".'
            faults.append(Fault("it names no field or column", advice, f"columns.{key}"))
        elif field_of(key) or field_of(item):
            yield key.strip(), item.strip()
        else:
            advice = f"Write {listed((*FIELDS, IGNORE))}."
            faults.append(unknown("field", item, (*FIELDS, IGNORE), advice, f"columns.{key}"))


def _meanings(name: str, table: dict[str, Any], faults: list[Fault]) -> dict[str, str]:
    """The entries of `[words]` or of `[keywords]`."""
    if len(table) > MAX_WORDS:
        faults.append(Fault(f"it has more than the limit of {MAX_WORDS:,} entries", "", name))
        return {}
    longest, what, advice = _MEANINGS[name]
    meanings = {}
    for phrase, meaning in table.items():
        is_short = isinstance(meaning, str) and len(meaning) <= longest and len(phrase) <= MAX_NAME
        if is_short and phrase.strip():
            meanings[phrase] = meaning
        else:
            faults.append(Fault(f"{quoted(phrase)} is not mapped to {what}", advice, name))
    return meanings
