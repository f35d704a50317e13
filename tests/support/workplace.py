"""A folder with a small game, a match and two brains, for commands to work on."""

import json

from cardsim.replay import api
from cardsim.replay.files.match_file import match_bytes
from support.match_files import altered

SHEET = """\
name,cost,attack,health,abilities
Rat,1,1,1,
Wolf,2,3,2,
Owl,2,1,2,play: draw 1
Siren,3,1,2,play: steal opposite
Bear,4,4,4,breakthrough
"""
STUDY = "--seed 1 --no-yardsticks --no-examples"
LONG_COMMANDS = (
    "run --p1 rollout:1000000 --p2 rollout:1000000",
    "replay slow.msgpack",
    "audit slow.msgpack",
    "diff one.json two.json slow.msgpack",
    "play --against rollout:1000000 --hints random --seat 2 --seed 2",
    "train --matches 100000000 -o classic.json",
    "train --learner planner --matches 100000000 --workers 2 -o planner.json",
    "audit long.json",
    "arena rollout:1000000 random --workers 2",
    f"balance {STUDY} --matches 10000000 --workers 2",
    f"whatif wolf.cost=1 {STUDY} --matches 10000000 --workers 2",
    "decks --seed 1 --no-examples --matches 10000000 --workers 2",
    "tune -o tuned --matches 10000000 --workers 2",
)


def furnish(folder):
    """`slow.msgpack` and `long.json` claim work that would take very long to do again."""
    (folder / "cards.csv").write_text(SHEET)
    (folder / "game.toml").write_text('cards = "cards.csv"\nrules = { hero_health = 15 }\n')
    game = api.load_game(folder)
    api.save_match(api.run(game, seed=1), folder / "match.msgpack")
    for name, seed in (("one.json", 1), ("two.json", 2)):
        api.save_brain(api.train(game, matches=20, seed=seed), folder / name)
    slow = match_bytes(api.run(game, "rollout:1", "rollout:1", seed=1))
    for player in (0, 1):
        slow = altered(slow, "header", "players", player, "settings", "playouts", to=1_000_000)
    (folder / "slow.msgpack").write_bytes(slow)
    long = json.loads((folder / "one.json").read_bytes())
    long["history"][0].update(stop=10**8, goal=10**8)
    (folder / "long.json").write_text(json.dumps(long))
    return folder


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
