"""How long does `decks` take, is its best deck strong, and does it find a planted combo?

    python benchmarks/decks.py [GAME | --generated SEED] [--plain] [--times N] [--plant]

The best deck then meets the deck of the cards that `balance` ranks highest, under other planners
and on other seeds. Times are the processor's: in all, and outside the workers.
"""

import argparse
import os
import sys
from pathlib import Path
from random import Random
from typing import Any

import attrs

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))  # The tests' generator of games.

from cardsim.kernel.model.cards import Game
from cardsim.replay import api
from cardsim.replay.content.legality import Legality
from cardsim.replay.lab.decks import tables
from support.generated import random_game
from support.scenario import card

STUDY: dict[str, Any] = {"trainings": 4, "yardsticks": False}
PAIR = (
    "statue 0/1 cost=2 tribe=statue",
    "awaken cost=1 play: buff +12/+12 all allies of tribe statue",
)


def plain(game: Game) -> Game:
    """Its creatures, with no text."""
    creatures = (one for one in game.cards if one.type == "creature")
    return Game([attrs.evolve(one, keywords=(), abilities=()) for one in creatures], game.rules)


def multiplied(game: Game, times: int, dice: Random) -> Game:
    """With more versions of each card, whose numbers differ by up to 1."""

    def near(number: int) -> int:
        return number and max(1, number + dice.randint(-1, 1))

    versions = [
        attrs.evolve(
            one,
            id=f"{one.id}-{number}",
            name=f"{one.name} {number}",
            **{field: near(getattr(one, field)) for field in ("cost", "attack", "health")},
        )
        for number in range(2, times + 1)
        for one in game.cards
    ]
    return attrs.evolve(game, cards=[*game.cards, *versions])


def planted(game: Game, dice: Random) -> Game:
    """With two cards that are useless alone, anywhere among the others."""
    cards = list(game.cards)
    for text in PAIR:
        cards.insert(dice.randint(0, len(cards)), card(text))
    return attrs.evolve(game, cards=cards)


def against_best_cards(game: Game, deck: dict[str, int], seed: int) -> str:
    ranked = api.balance(game, decks="random", seed=seed, **STUDY).cards
    legality = Legality(game)
    rival = legality.best({one.card.id: [one.impact.value] * legality.size for one in ranked})
    hero = {name: text for name, text in game.hero_abilities.items() if not name}
    duel = attrs.evolve(game, decks={"found": deck, "rival": rival}, hero_abilities=hero)
    report = api.balance(duel, decks="listed", matches=4_000, seed=seed + 1, **STUDY)
    score = report.matchups["found", "rival"]
    return f"{score.value:.1%} ({score.low:.1%} to {score.high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", help="by default the starter game")
    parser.add_argument("--generated", type=int, metavar="SEED", help="use 40 random cards")
    parser.add_argument("--plain", action="store_true", help="keep only creatures, with no text")
    parser.add_argument("--times", type=int, default=1, help="multiply the number of cards")
    parser.add_argument("--plant", action="store_true", help="add Statue and Awaken")
    parser.add_argument("--no-duel", action="store_true", help="do not test the best deck")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()
    dice, game = Random(asked.seed), api.load_game(asked.game)
    if asked.generated is not None:
        game = random_game(Random(asked.generated), 40, rules=api.Rules(), decks=0)
    game = multiplied(plain(game) if asked.plain else game, asked.times, dice)
    game = planted(game, dice) if asked.plant else game
    began = os.times()
    report = api.decks(game, seed=asked.seed, workers=asked.workers)
    times = [after - before for after, before in zip(os.times(), began, strict=True)]
    size = f"{len(game.cards)} cards, {report.matches:,} matches"
    print(f"{size}: {sum(times[:4]):.0f} s, {sum(times[:2]):.0f} s of it outside the workers")
    print(*tables.answer(report), *report.cautions, sep="\n")
    for row in tables.combo_table(report).rows:
        print(*row, sep="  ", flush=True)
    if not asked.no_duel:
        score = against_best_cards(game, report.decks[0].cards, asked.seed + 1)
        print(f"Against the deck of the best cards: {score}")


if __name__ == "__main__":
    main()
