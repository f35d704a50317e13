"""Replays recorded battles, and compares every step with the record.

python benchmarks/locm/check.py DIR GAMES
"""

import argparse
import gzip
import json
import sys
from pathlib import Path
from typing import Any

from convert import letters

from cardsim.replay import api


class Disagreement(Exception):
    pass


def distinct_moves(match: api.Match) -> dict[tuple[Any, ...], api.Move]:
    """The legal moves, as a record writes them. An item does the same in either lane."""
    moves: dict[tuple[Any, ...], api.Move] = {}
    for move in match.legal_moves():
        if move.kind == "attack":
            moves["attack", move.creature, move.target] = move
        elif move.card is None:
            moves["pass",] = move
        elif match.game.card(move.card).type == "creature":
            moves["summon", int(move.card), move.lane] = move
        else:
            moves["use", int(move.card), move.target] = move
    return moves


def position(match: api.Match) -> dict[str, Any]:
    sides = match.snapshot().sides
    return {
        "health": [side.health for side in sides],
        "mana": sides[match.active - 1].mana,
        "hands": [sorted(map(int, side.hand or ())) for side in sides],
        "board": sorted(
            [one.number, seat, lane, one.attack, one.health, letters(one.keywords).replace("-", "")]
            for seat, side in enumerate(sides, 1)
            for lane, creatures in enumerate(side.lanes, 1)
            for one in creatures
        ),
    }


def expect(what: str, recorded: object, found: object) -> None:
    if recorded != found:
        raise Disagreement(f"{what} is {recorded} in the record, and {found} here")


def replay(game: api.Game, battle: dict[str, Any]) -> None:
    deck1, deck2 = ([str(card) for card in deck] for deck in battle["decks"])
    match = api.new_match(game, 0, deck1=deck1, deck2=deck2, shuffle=False)
    for number, step in enumerate(battle["steps"], 1):
        moves = distinct_moves(match)
        expect(f"at step {number}, the number of legal moves", step["legal"], len(moves))
        if tuple(step["move"]) not in moves:
            raise Disagreement(f"at step {number}, {step['move']} is not legal here")
        match.step(moves[tuple(step["move"])])
        for key, recorded in step.get("after", {}).items():
            expect(f"after step {number}, {key}", recorded, position(match)[key])
    expect("the winner", battle["winner"], match.winner)
    expect("at the end, health", battle["health"], position(match)["health"])


def check(folder: Path, games: Path) -> bool:
    game = api.load_game(folder)
    with (gzip.open if games.suffix == ".gz" else open)(games, "rb") as file:
        lines = [line for line in file if line.strip()]
    agreed = []
    for number, line in enumerate(lines, 1):
        try:
            battle = json.loads(line)
            replay(game, battle)
            agreed.append(len(battle["steps"]))
        except Disagreement as disagreement:
            print(f"Battle {number}: {disagreement}.")
        except (LookupError, TypeError, ValueError) as error:
            cause = f"It has no {error}." if isinstance(error, KeyError) else error
            raise api.BadInput(f"{games}, battle {number}, cannot be read. {cause}") from None
    print(f"{len(agreed)} of {len(lines)} battles agree, over {sum(agreed):,} steps.")
    return len(agreed) == len(lines) > 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", type=Path)
    try:
        sys.exit(not check(**vars(parser.parse_args())))
    except (EOFError, OSError, api.CardsimError) as error:
        sys.exit(str(error))
