"""Do the 95% intervals of `arena`, `balance` and `whatif` hold the truth 95% of the time?

    python benchmarks/coverage.py [--runs N] [--workers N]

Each experiment is repeated on many seeds. A run's truth is the mean of all the other runs, or
exactly 0 where a change has no effect. It exits with 1 if any coverage is surely below 95%.
"""

import argparse
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, stdev

import attrs

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.players import built_in
from cardsim.kernel.model.settings import Rules
from cardsim.replay.lab.arena import arena
from cardsim.replay.lab.studies.balance import balance
from cardsim.replay.lab.studies.design import design_for
from cardsim.replay.lab.studies.metrics import BLANK
from cardsim.replay.lab.studies.whatif import whatif
from cardsim.replay.lab.workers.pool import Workers

CARDS = (
    ("rat", 1, 2, 1, ""),
    ("crab", 1, 1, 3, ""),
    ("imp", 1, 1, 1, "play: draw 1"),
    ("wolf", 2, 3, 2, ""),
    ("hawk", 2, 2, 1, "flying"),
    ("asp", 2, 1, 1, "lethal"),
    ("bear", 3, 3, 4, ""),
    ("knight", 3, 3, 2, "ward"),
    ("siren", 4, 1, 1, "play: steal opposite"),
    ("troll", 4, 4, 5, ""),
    ("giant", 5, 6, 6, "breakthrough"),
    ("dud", 5, 0, 1, ""),
)
GAME = Game(
    tuple(
        Card(name, name, cost, attack, health, "creature", "neutral", *parse_abilities(text))
        for name, cost, attack, health, text in CARDS
    ),
    Rules(lanes=2, hero_health=10, deck_size=12),
    {"fast": {"rat": 4, "wolf": 4, "hawk": 4}, "slow": {"crab": 4, "bear": 4, "troll": 4}},
)
GREEDY = built_in("greedy")
MATCHES = 1200
# The shortest trainings and the fewest are the noisiest, and so the hardest case.
TRAINED = {"trainings": 4, "training_matches": 2000}
GAME_FIGURES = ("first_seat", "turns_mean", "unspent_mana", "matchup")


def edited(card_id, **changes):
    cards = (attrs.evolve(card, **changes) if card.id == card_id else card for card in GAME.cards)
    return attrs.evolve(GAME, cards=tuple(cards))


def arena_run(seed):
    players = (GREEDY, built_in("random"), built_in("classic"))
    pairs = arena(GAME, players, Workers(1), matches=200, seed=seed).pairs
    return {("score", pair.a, pair.b): (pair.score, pair.low, pair.high) for pair in pairs}, None


def balance_run(seed, who, game=GAME):
    design = design_for(game, matches=MATCHES, seed=seed, yardsticks=(), **who)
    report = balance(game, design, Workers(1))
    found = {("impacts", card.card.id): card.impact[:3] for card in report.cards}
    for group in report.groups:
        found["groups, blank", group.name] = group.impact[:3]
    found["groups, blank", "blank"] = report.figures[BLANK][:3]
    for key, estimate in report.figures.items():
        if key.kind in GAME_FIGURES:
            found["game figures", key] = estimate[:3]
    return found, None


def whatif_run(seed, who, version):
    design = design_for(GAME, matches=MATCHES, seed=seed, yardsticks=(), **who)
    (compared,) = whatif(GAME, [("", version)], design, Workers(1)).versions
    changes = {
        ("changes", found.metric): found.delta[:3]
        for found in compared.differences
        if found.metric.kind in ("impact", *GAME_FIGURES)
    }
    return changes, any(found.real for found in compared.differences)


def fixed_balance(seed):
    return balance_run(seed, {"bot": GREEDY})


def trained_balance(seed):
    return balance_run(seed, TRAINED)


def searching_balance(seed):
    _, search = parse_abilities("play: put random card in your deck with cost >= 4 into your hand")
    rules = attrs.evolve(GAME.rules, deck_size=24, mulligan_cost=4)
    game = attrs.evolve(edited("imp", abilities=search), rules=rules, decks={})
    return balance_run(seed, TRAINED, game)


def real_change(seed):
    return whatif_run(seed, {"bot": GREEDY}, edited("wolf", cost=3))


def no_change(seed):
    """A new id moves a card to the end of the list: other deals and brains, but the same game."""
    return whatif_run(seed, TRAINED, edited("imp", id="elf"))


# A title, an experiment, its share of the runs, and its truth where that is known.
EXPERIMENTS = (
    ("arena", arena_run, 4, None),
    ("balance, greedy", fixed_balance, 2, None),
    ("balance, trained", trained_balance, 1, None),
    ("balance, trained, searches", searching_balance, 1, None),
    ("whatif, greedy, a real change", real_change, 1, None),
    ("whatif, trained, no effect", no_change, 0.5, 0.0),
)


def coverages(runs, known):
    """For each kind of figure, the share of each run's intervals that hold the truth."""
    totals = {key: sum(run[key][0] for run in runs) for key in runs[0]}
    shares = defaultdict(list)
    for run in runs:
        held = defaultdict(list)
        for key, (value, low, high) in run.items():
            truth = (totals[key] - value) / (len(runs) - 1) if known is None else known
            held[key[0]].append(low <= truth <= high)
        for kind, hits in held.items():
            shares[kind].append(fmean(hits))
    return shares


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=140, help="of the trained balance")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    too_low = False
    with Workers(options.workers) as workers:
        for title, experiment, share, known in EXPERIMENTS:
            seeds = range(max(3, round(options.runs * share)))
            runs, alarms = zip(*workers.map(experiment, seeds), strict=True)
            for kind, shares in coverages(runs, known).items():
                error = stdev(shares) / sqrt(len(shares))
                too_low |= fmean(shares) + 3 * error < 0.95
                covered = f"{fmean(shares):.1%} ± {196 * error:.1f}"
                print(f"{title:31}{kind:14}{len(runs):5} runs  {covered}", flush=True)
            if known is not None:
                print(f"{title:31}{'false alarms':14}{len(runs):5} runs  {sum(alarms)}")
    return int(too_low)


if __name__ == "__main__":
    sys.exit(main())
