"""How strong the bots are, as Markdown tables: `python benchmarks/strength.py [PART...]`.

No seed here was used in tuning the planner or the starter game.
"""

import sys
from pathlib import Path

import attrs

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))  # The tests' generator of games.

from cardsim.replay import api
from cardsim.replay.brains.expert import EXPERT
from cardsim.replay.brains.practice import DECKS
from support.basic_game import BASIC
from timed.bench import table
from timed.fixed_games import fixed_game

SEED = 31415
MATCHES = 2_000
ROLLOUT_MATCHES = 4_000
OTHER_TRAINING = 40_000
OTHER_GAMES = {
    "30 cards, 2 lanes of 4, active strikes, summoning sickness, 25 health": (
        30,
        api.Rules(2, 4, hero_health=25, strikes="active", summoning_sickness=True),
    ),
    "80 cards, 5 lanes of 2, active strikes, 30 health": (
        80,
        api.Rules(5, 2, hero_health=30, strikes="active"),
    ),
}


def duel(
    game: api.Game, bot: api.AnyBot, rival: api.AnyBot, matches: int = MATCHES, **decks: str
) -> list[str]:
    """The first bot's score with its interval, then each bot's time per move."""
    result = api.arena(game, bot, rival, matches=matches, seed=SEED, workers=None, **decks)
    (pair,) = result.pairs
    seconds = {standing.bot: standing.seconds_per_move or 0 for standing in result.standings}
    times = [f"{seconds[name] * 1e6:,.1f} µs" for name in (pair.a, pair.b)]
    return [f"{pair.score:.1%} ({pair.low:.1%} to {pair.high:.1%})", *times]


def trained(game: api.Game, learner: str, **options: object) -> api.Brain:
    return api.train(game, learner=learner, seed=SEED, workers=None, **options)


def planner() -> None:
    game = BASIC
    brain = trained(game, "planner")
    rivals = {
        "`random`": ("random", MATCHES),
        "classic, 50,000 matches of self-play": (trained(game, "classic"), MATCHES),
        "classic, 50,000 matches against `random`": (
            trained(game, "classic", against="random"),
            MATCHES,
        ),
        "`greedy`": ("greedy", MATCHES),
        "`rollout:1000`": ("rollout:1000", ROLLOUT_MATCHES),
    }
    table(
        "A planner trained with default settings",
        "On the basic game.",
        ["against", "matches", "its score", "its time per move", "the rival's"],
        (
            [name, f"{matches:,}", *duel(game, brain, rival, matches)]
            for name, (rival, matches) in rivals.items()
        ),
    )


def classic() -> None:
    game = BASIC

    def scores(brains: list[api.Brain], deck: str | None = None) -> str:
        on = {"matches": 2000, "seed": SEED, "deck1": deck, "deck2": deck}
        found = [api.arena(game, brain, "random", **on).pairs[0].score for brain in brains]
        return f"{sum(found) / len(found):.0%} ({min(found):.0%} to {max(found):.0%})"

    def row(decks: str) -> list[str]:
        young, older, full = (
            [api.train(game, matches=size, decks=decks, seed=SEED + n) for n in range(10)]
            for size in (50, 2_000, None)
        )
        by_deck = (scores(full, deck) for deck in game.decks)
        return [f"`{decks}`", *map(scores, (young, older, full)), *by_deck]

    table(
        "The classic learner against `random`",
        "The mean and the range over ten trainings by self-play, with 2,000 matches for each.",
        ["`--decks`", "after 50 matches", "after 2,000", "after 50,000", *game.decks],
        map(row, DECKS),
    )


def search() -> None:
    game, expert = api.load_game(), api.load_brain(EXPERT)

    def searching(width: int, replies: int) -> api.Brain:
        return attrs.evolve(
            expert, settings={**expert.settings, "width": width, "replies": replies}
        )

    table(
        "What the search adds",
        f"The expert's weights, against the same weights one play ahead, over {MATCHES:,} matches.",
        ["`width`", "`replies`", "score", "time per move"],
        (
            [str(width), str(replies), *duel(game, searching(width, replies), searching(0, 0))[:2]]
            for width, replies in ((4, 0), (24, 0), (24, 16))
        ),
    )


def others() -> None:
    def row(name: str, cards: int, rules: api.Rules) -> list[str]:
        game = fixed_game(SEED + cards, cards, rules)
        brain = trained(game, "planner", matches=OTHER_TRAINING)
        return [
            name,
            *(duel(game, brain, rival)[0] for rival in (trained(game, "classic"), "greedy")),
        ]

    table(
        "Other games",
        f"Generated cards in random decks, over {MATCHES:,} matches, after {OTHER_TRAINING:,} of "
        "training.",
        ["game", "against classic, 50,000 matches", "against `greedy`"],
        (row(name, *shape) for name, shape in OTHER_GAMES.items()),
    )


PARTS = {part.__name__: part for part in (planner, classic, search, others)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
