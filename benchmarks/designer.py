"""How long do `decks` and `tune` take, and does a separate study bear them out?

    python benchmarks/designer.py decks|tune [GAME | --generated SEED] [--times N] [--plant]

The best deck of `decks` meets the deck of the cards that `balance` ranks highest. The game of
`tune` is measured before and after by a default `balance`. Both use other planners and seeds.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import stdev
from typing import Any

import attrs

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))  # The tests' generator of games.

from cardsim.kernel.model.cards import Game
from cardsim.replay import api
from cardsim.replay.content.legality import Legality
from cardsim.replay.lab.decks import tables
from support.scenario import card
from timed.fixed_games import fixed_game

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


def against_best_cards(game: Game, deck: dict[str, int], seed: int, workers: int) -> str:
    study = {**STUDY, "workers": workers}
    ranked = api.balance(game, decks="random", seed=seed, **study).cards
    legality = Legality(game)
    rival = legality.best({one.card.id: [one.impact.value] * legality.size for one in ranked})
    hero = {name: text for name, text in game.hero_abilities.items() if not name}
    duel = attrs.evolve(game, decks={"found": deck, "rival": rival}, hero_abilities=hero)
    report = api.balance(duel, decks="listed", matches=4_000, seed=seed + 1, **study)
    score = report.matchups["found", "rival"]
    return f"{score.value:.1%} ({score.low:.1%} to {score.high:.1%})"


def find_decks(game: Game, seed: int, workers: int) -> None:
    began = time.perf_counter()
    report = api.decks(game, seed=seed, workers=workers)
    print(f"{report.matches:,} matches in {time.perf_counter() - began:.0f} s")
    print(*tables.answer(report), *report.cautions, sep="\n")
    for row in tables.combo_table(report).rows:
        print(*row, sep="  ", flush=True)
    score = against_best_cards(game, report.decks[0].cards, seed + 1, workers)
    print(f"Against the deck of the best cards: {score}")


def tune(game: Game, seed: int, workers: int) -> None:
    began = time.perf_counter()
    tuning = api.tune(game, seed=seed, workers=workers)
    edited = {edit.card for edit in tuning.edits}
    seconds = time.perf_counter() - began
    print(f"{len(tuning.edits)} edits to {len(edited)} cards in {seconds:.0f} s", flush=True)
    for name, version in (("Before", game), ("After", tuning.game)):
        report = api.balance(version, yardsticks=False, seed=seed + 1, workers=workers)
        spread = stdev(100 * one.impact.value for one in report.cards)
        print(f"{name}: spread {spread:.2f}, seat 1 {report.first_seat.value:.1%}")


def main() -> None:
    jobs = {"decks": find_decks, "tune": tune}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=jobs)
    parser.add_argument("game", nargs="?", help="by default the starter game")
    parser.add_argument("--generated", type=int, metavar="SEED", help="use 40 random cards")
    parser.add_argument("--plain", action="store_true", help="keep only creatures, with no text")
    parser.add_argument("--times", type=int, default=1, help="multiply the number of cards")
    parser.add_argument("--plant", action="store_true", help="add Statue and Awaken")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    dice, game = Random(asked.seed), api.load_game(asked.game)
    if asked.generated is not None:
        game = fixed_game(asked.generated, 40, api.Rules())
    game = multiplied(plain(game) if asked.plain else game, asked.times, dice)
    game = planted(game, dice) if asked.plant else game
    print(f"{len(game.cards)} cards", flush=True)
    jobs[asked.job](game, asked.seed, asked.workers)


if __name__ == "__main__":
    main()
