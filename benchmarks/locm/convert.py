"""Writes the battle of Legends of Code and Magic 1.2 as a game folder.

python benchmarks/locm/convert.py CARDLIST DIR
"""

import argparse
import csv
import io
import sys
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from cardsim.replay import api

KEYWORDS = {
    "B": "breakthrough",
    "C": "charge",
    "D": "drain",
    "G": "guard",
    "L": "lethal",
    "W": "ward",
}
TARGETS = {
    "itemGreen": "chosen ally",
    "itemRed": "chosen enemy",
    "itemBlue": "chosen enemy or hero",
}
OFFERED = 3  # cards, for each pick of a draft
SAMPLE = "1 ; Mite ; creature ; 1 ; 2 ; 1 ; -C---- ; 0 ; -1 ; 0 ; text"
GAME = """\
cards = "cards.csv"

[rules]
lanes = 2
lane_capacity = 3
strikes = "chosen"
summoning_sickness = true
harmless_attacks = true
needs_target = "spells"
hero_health = 30
both_fall = "active"
rune_health = 5
mana_max = 12
second_extra_mana_turns = 10000
extra_mana_until_spent = true
opening_hand = 4
second_extra_cards = 1
hand_max = 8
full_hand = "skip"
deck_size = 30
deck_turns = 50
empty_deck = "rune"
"""


class Listed(NamedTuple):
    """A line of the card list. An item's attack, defence and keywords are what it changes."""

    number: str
    name: str
    type: str
    cost: int
    attack: int
    defence: int
    keywords: list[str]
    own_health: int
    enemy_health: int
    draws: int


def read_card(line: str) -> Listed:
    number, name, kind, cost, attack, defence, marks, own, enemy, draws = (
        cell.strip() for cell in line.split(";")[:10]
    )
    if kind != "creature" and kind not in TARGETS:
        raise ValueError(kind)
    keywords = [KEYWORDS[letter] for letter in marks.replace("-", "")]
    stats = map(int, (cost, attack, defence))
    return Listed(number, name, kind, *stats, keywords, int(own), int(enemy), int(draws))


def item_effects(card: Listed) -> list[str]:
    target = TARGETS[card.type]
    if card.type == "itemGreen":
        buff = [f"buff {card.attack:+}/{card.defence:+}"] if card.attack or card.defence else []
        effects = [*buff, *(f"grant {keyword}" for keyword in card.keywords)]
    else:
        strips_all = len(card.keywords) == len(KEYWORDS)
        effects = ["silence"] if strips_all else [f"remove {word}" for word in card.keywords]
        effects += [f"buff {card.attack:+}/+0"] if card.attack else []
        effects += [f"damage {-card.defence}"] if card.defence else []
    return [f"{effect} {target}" for effect in effects]


def play_effects(card: Listed) -> list[str]:
    effects = [] if card.type == "creature" else item_effects(card)
    for change, hero in ((card.own_health, "own hero"), (card.enemy_health, "enemy hero")):
        if change:
            effects.append(f"{'heal' if change > 0 else 'damage'} {abs(change)} {hero}")
    return effects + ([f"draw {card.draws} next turn"] if card.draws else [])


def row(card: Listed) -> list[object]:
    effects = play_effects(card)
    play = [f"play: {' then '.join(effects)}"] if effects else []
    if card.type != "creature":
        return [card.number, card.name, "spell", card.cost, "", "", *play]
    text = "; ".join([*card.keywords, *play])
    return [card.number, card.name, "creature", card.cost, card.attack, card.defence, text]


def read_cards(card_list: Path) -> list[Listed]:
    lines = card_list.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    cards = []
    for number, line in enumerate(lines, 1):
        try:
            cards += [read_card(line)] if line.strip() else []
        except (KeyError, ValueError):
            raise api.BadInput(
                f"{card_list}, line {number}, is not a card of version 1.2, such as:\n  {SAMPLE}"
            ) from None
    if len(cards) < OFFERED:
        raise api.BadInput(f"{card_list} has too few cards: a draft offers {OFFERED} at a time.")
    return cards


def letters(keywords: Collection[str]) -> str:
    """As the card list and the protocol write them."""
    return "".join(letter if word in keywords else "-" for letter, word in KEYWORDS.items())


def convert(card_list: Path, folder: Path) -> None:
    header = ["id", "name", "type", "cost", "attack", "health", "abilities"]
    sheet = io.StringIO()
    csv.writer(sheet).writerows([header, *map(row, read_cards(card_list))])
    files = {folder / "cards.csv": sheet.getvalue().encode(), folder / "game.toml": GAME.encode()}
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            raise api.BadInput(f"{path} would be replaced. Delete it, or name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        path.write_bytes(content)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("card_list", type=Path)
    parser.add_argument("folder", type=Path)
    try:
        convert(**vars(parser.parse_args()))
    except (OSError, api.CardsimError) as error:
        sys.exit(str(error))
