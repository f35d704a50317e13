"""How much of real games' card text is read as it is written?

    python benchmarks/wording.py FOLDER [--show] [--refused] [--half {even,odd}] [--lenient]

FOLDER holds NAME.csv files with the columns name, type, attack, health, tribe and text. Each is
read with the [words] and [keywords] of benchmarks/wording/NAME.toml, if there is one. That may also
name the `factions` and `rarities` of a list with no such column, and the `hero_abilities` that give
its markers a meaning. Only cards with text count. One is read if it passes the checks too, and
has no keyword that its table ignores.
"""

import argparse
import csv
import tomllib
from pathlib import Path

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.checks import TYPES
from cardsim.kernel.language.names import Labels, card_index, to_id
from cardsim.kernel.language.text_checks import abilities_faults, text_faults
from cardsim.kernel.language.wording import PLACEHOLDERS, Wording
from cardsim.kernel.model.cards import Card
from cardsim.replay.content.texts import misdescribed
from cardsim.replay.content.tribes import tribes_in

TABLES = Path(__file__).with_suffix("")


def outline(row, kind):
    """Its card, without the text."""
    stats = (int(row[key]) if row[key].isdecimal() else 0 for key in ("attack", "health"))
    labels = {key: to_id(row[key]) for key in ("faction", "rarity") if row.get(key)}
    tribes = tribes_in(row["tribe"])
    return Card(to_id(row["name"]), row["name"], 0, *stats, kind, tribes=tribes, **labels)


def readings(path, lenient):
    """Each row with text, its card and its faults."""
    file = TABLES / f"{path.stem}.toml"
    table = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    wording = Wording(table.get("words"), table.get("keywords"))
    with path.open(encoding="utf-8-sig", newline="") as sheet:
        rows = [{key.lower(): cell for key, cell in row.items()} for row in csv.DictReader(sheet)]
    types = {to_id(row["name"]): wording.plain(row["type"]) for row in rows}
    summonable = {card: kind if kind in TYPES else "spell" for card, kind in types.items()}
    outlines = [outline(row, summonable[to_id(row["name"])]) for row in rows]
    index = card_index(((card.id, card.name) for card in outlines), outlines)

    def labels(column, declared):
        cells = (to_id(row.get(column, "")) for row in rows)
        return frozenset((*filter(None, cells), *table.get(declared, ())))

    tribes = frozenset(tribe for row in rows for tribe in tribes_in(row["tribe"]))
    known = Labels(tribes, labels("faction", "factions"), labels("rarity", "rarities"))
    hero = CardText(wording, index, known, holder="hero")
    hero.read(table.get("hero_abilities", ""))
    for fault in (*hero.faults, *abilities_faults(hero.abilities, "hero", summonable)):
        raise SystemExit(f"{file}, hero_abilities: {fault}")
    read = []
    for row in rows:
        id_ = to_id(row["name"])
        text = CardText(wording, index, known, name=row["name"], holder=types[id_])
        text.read(row["text"], "play" if types[id_] == "spell" else "")
        rules = {"keywords": text.keywords, "abilities": text.abilities}
        read.append((row, Card(id_, row["name"], 0, type=types[id_], **rules), text))
    cards = {card.id: card for _, card, _ in read}
    for row, card, text in read:
        if row["text"].strip().lower() in PLACEHOLDERS:
            continue
        tokens = {token.id: "token" for token in text.tokens}
        faults = text.faults or [
            *text_faults(card, tokens | summonable),
            *misdescribed(text.tokens, cards),
        ]
        if card.type not in TYPES:
            faults = [f"no card is of type {card.type}"]
        if not lenient:
            faults = [*faults, *(f"its keyword {name} is ignored" for name in text.ignored)]
        yield row, card, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="each card read, and its reading")
    parser.add_argument("--refused", action="store_true", help="each other card, and its fault")
    parser.add_argument("--half", choices=("even", "odd"), help="only every other card, from 0")
    parser.add_argument("--lenient", action="store_true", help="allow ignored keywords")
    options = parser.parse_args()
    for path in sorted(options.folder.glob("*.csv")):
        found = list(readings(path, options.lenient))
        if options.half:
            found = found[options.half == "odd" :: 2]
        for row, card, faults in found:
            if options.refused if faults else options.show:
                reading = faults[0] if faults else card.text
                print(f"  {card.name} ({card.type}): {row['text']!r}\n      {reading}")
        print(path.stem, sum(not faults for *_, faults in found), "of", len(found))


if __name__ == "__main__":
    main()
