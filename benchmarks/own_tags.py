"""What one tag of a designer's own is worth: `python benchmarks/own_tags.py`.

In this game a spell counts Beasts, which no built-in tag tells from Knights of the same size.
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
    "Stampede,spell,,2,,,5,Deal 4 damage to the enemy hero for each Beast you control.",
]
TAGS = {"beasts": "count friendly Beasts"}
TRAINING = 4_000
SEEDS = range(1, 11)
MATCHES = 1_000
SEARCH = {"classic": {}, "planner": {"width": 4, "replies": 0}}


def main() -> None:
    with TemporaryDirectory() as folder:
        Path(folder, "cards.csv").write_text("\n".join(SHEET))
        game = api.load_game(Path(folder, "cards.csv"))
    for learner, settings in SEARCH.items():
        scores = []
        for seed in SEEDS:
            alike = {"learner": learner, "matches": TRAINING, "settings": settings}
            brains = [api.train(game, **alike, seed=seed, tags=tags) for tags in (TAGS, {})]
            scores.append(api.arena(game, *brains, matches=MATCHES, seed=100 + seed).pairs[0].score)
        each = ", ".join(f"{score:.1%}" for score in scores)
        print(f"{learner}, with the tag against without: {fmean(scores):.1%} ({each})")


if __name__ == "__main__":
    main()
