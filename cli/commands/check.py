"""`cardsim check`: show how a game was understood."""

from functools import partial
from pathlib import Path
from typing import Annotated

import attrs
import typer

from cardsim.cli.options.common import ForceOption, JsonOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.terminal.opening import game_json, say_game
from cardsim.cli.terminal.output import note, say, say_json, say_table
from cardsim.kernel.language.names import to_id
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.prose import counted
from cardsim.replay.content.legality import Legality
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.content.refused import refused_sheet
from cardsim.replay.content.review import remarks, unplayable
from cardsim.replay.content.sheets.card_reader import Entry
from cardsim.replay.content.texts import Speller
from cardsim.replay.files.reports import csv_bytes, write_report


def check(
    path: Annotated[
        Path | None, typer.Argument(help="A game file, its folder or a card sheet.")
    ] = None,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    refused: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help='Save the refused rows, to fill in "simulate as".'),
    ] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show how each card and rule of a game was understood, or all that is wrong with it."""
    if path and game:
        raise BadInput("Name the game once: as PATH or with --game.")
    on_refused = partial(_save_refused, refused, force) if refused else None
    loaded = chosen_game(path or game, encoding, skip_invalid, on_refused)
    if legality := _given_rules(loaded.game):
        legality.check()
    if as_json:
        say_json(check_json(loaded))
        return
    say_game(loaded)
    say()
    _say_cards(loaded.game.cards)
    _say_section("Rules", loaded.game.rules.sentences())
    heroes = _heroes(loaded.game).items()
    _say_section(
        "Heroes", [f"{deck or 'Any deck'}: {text or 'no abilities'}" for deck, text in heroes]
    )
    _say_section("Deck rules", legality.sentences() if legality else [])
    illegal = _illegal_decks(loaded.game)
    decks = [
        f"{name}: {sum(deck.values()):,} cards"
        + (f". It is not legal: {'; '.join(illegal[name])}." if name in illegal else "")
        for name, deck in loaded.game.decks.items()
    ]
    _say_section("Decks", decks or ["None is listed, so each match deals random ones."])
    _say_section("Columns", _renamed(loaded))
    names = {card.id: card.name for card in loaded.game.cards}
    never = [f"{names[card]}: {reason}." for card, reason in unplayable(loaded.game).items()]
    _say_section("Can never be played", never)
    _say_section("Notes", [*loaded.notes, *remarks(loaded.game)])
    skipped = f", {len(loaded.skipped):,} skipped" if loaded.skipped else ""
    say(f"\nCards understood: {len(names):,}{skipped}.", colour="yellow" if skipped else "green")


def _save_refused(file: Path, force: bool, entries: list[Entry]) -> None:
    if not entries:
        note(f"No row was refused, so {file} was not written.")
        return
    header, rows = refused_sheet(entries)
    write_report(file, header, csv_bytes(header, rows), force)
    note(f'Saved {counted(len(rows), "refused row")} to {file}. Fill in their "simulate as".')


def _given_rules(game: Game) -> Legality | None:
    return None if game.deck_rules == DeckRules() else Legality(game)


def _illegal_decks(game: Game) -> dict[str, list[str]]:
    if not (legality := _given_rules(game)):
        return {}
    return {name: why for name, deck in game.decks.items() if (why := legality.breaches(deck))}


def _heroes(game: Game) -> dict[str, str]:
    speller = Speller(game.cards)
    return {deck: speller.abilities(own) for deck, own in game.hero_abilities.items()}


def check_json(loaded: LoadedGame) -> dict[str, object]:
    """All that `check` tells, as data."""
    game = loaded.game
    speller = Speller(game.cards)
    return {
        **game_json(loaded),
        "cards": [_card_json(card, speller) for card in game.cards],
        "rules": attrs.asdict(game.rules),
        "decks": game.decks,
        "deck_rules": Legality(game).plain(),
        "illegal_decks": _illegal_decks(game),
        "hero_abilities": _heroes(game),
        "unplayable": [{"id": card, "reason": why} for card, why in unplayable(game).items()],
        "notes": [*loaded.notes, *remarks(game)],
    }


def _card_json(card: Card, speller: Speller) -> dict[str, object]:
    fields = ("id", "name", "type", "faction", "cost", "attack", "health", "copies")
    return {
        **{field: getattr(card, field) for field in fields},
        "abilities": speller.card(card),
        "tribe": ", ".join(card.tribes),
        "rarity": card.rarity,
        "printed": card.printed,
    }


def _say_cards(cards: tuple[Card, ...]) -> None:
    """A column is shown only if it tells something of some card."""
    shown = {
        "id": any(card.id != to_id(card.name) for card in cards),
        "name": True,
        "type": any(card.type != "creature" for card in cards),
        "faction": any(card.faction != "neutral" for card in cards),
        "tribe": any(card.tribes for card in cards),
        "rarity": any(card.rarity for card in cards),
        "cost": True,
        "stats": True,
        "copies": any(card.copies != 1 for card in cards),
        "abilities": True,
    }
    header = [column for column, tells in shown.items() if tells]
    speller = Speller(cards)
    rows = (_card_json(card, speller) | {"stats": _stats(card)} for card in cards)
    align = "".join(">" if column in ("cost", "stats", "copies") else "<" for column in header)
    say_table(header, ([row[column] for column in header] for row in rows), align)


def _stats(card: Card) -> str:
    return "" if card.type in ("spell", "permanent") else f"{card.attack}/{card.health}"


def _renamed(loaded: LoadedGame) -> list[str]:
    lines = (
        f"{column.header} is read as {column.keyword or column.trigger or column.field}."
        for column in loaded.columns
        if column.header.lower() != column.field
    )
    return list(dict.fromkeys(lines))


def _say_section(title: str, lines: list[str]) -> None:
    if lines:
        say(f"\n{title}", bold=True)
        say("\n".join(f"  {line}" for line in lines))
