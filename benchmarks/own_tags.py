"""What one tag of a designer's own is worth: `python benchmarks/own_tags.py`.

In this game a payoff counts Beasts, which no built-in tag can tell from other creatures.
"""

from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from cardsim.replay import api

BODIES = [(cost, cost + lean, cost + 1 - lean) for cost in (1, 2, 3, 4) for lean in (0, 1)]
SHEET = [
    "name,type,tribe,cost,attack,health,copies,text",
    *(
        f"{tribe} {number},creature,{tribe},{cost},{attack},{health},1,"
        for tribe in ("Beast", "Knight")
        for number, (cost, attack, health) in enumerate(BODIES, 1)
    ),
    "Stampede,spell,,3,,,2,Deal 4 damage to the enemy hero for each Beast you control.",
    "Snipe,spell,,2,,,3,Destroy an enemy creature.",
]
TAGS = {"beasts": "count friendly Beasts", "prey": "count enemy Beasts"}
TRAININGS = {"classic": 50_000, "planner": 20_000}
SEEDS = (1, 2, 3)
MATCHES = 2_000
SEARCH = {"classic": {}, "planner": {"width": 4, "replies": 0}}


def main() -> None:
    with TemporaryDirectory() as folder:
        Path(folder, "cards.csv").write_text("\n".join(SHEET))
        game = api.load_game(Path(folder, "cards.csv"))
    for learner, matches in TRAININGS.items():
        scores = []
        for seed in SEEDS:
            alike = {"learner": learner, "matches": matches, "settings": SEARCH[learner]}
            brains = [api.train(game, **alike, seed=seed, tags=tags) for tags in (TAGS, {})]
            scores.append(api.arena(game, *brains, matches=MATCHES, seed=100 + seed).pairs[0].score)
        each = ", ".join(f"{score:.1%}" for score in scores)
        print(f"{learner}, with the tags against without: {fmean(scores):.1%} ({each})")


if __name__ == "__main__":
    main()
