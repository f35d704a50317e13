"""Writing a release's files, each beside what that release read in it, to keep as fixtures.

Only the commands and the documented API are used, as a user's files come from those.
"""

import io
import json
import shutil
import tempfile
import warnings
from pathlib import Path

import attrs

from cardsim.replay import api
from support.attack_game import RUNE_GAME
from support.command import cardsim, cardsim_json
from support.rich_game import RICH_GAME
from support.sample_game import SAMPLE_GAME
from support.scenario import game_of

LEARNERS = ("classic", "planner")
# A death and each turn trigger cause every effect, and a small hand burns cards.
_EVERY_EFFECT = (
    "damage 1 all enemies then heal 1 all allies then draw 1 then summon chick"
    " then buff +1/+1 random ally then grant {} random ally then silence random enemy"
    " then steal random enemy then kill random enemy then damage 1 enemy hero then heal 1 own hero"
)
BUSY_GAME = game_of(
    f"herald 1/3 cost=1 ward; play: {_EVERY_EFFECT.format('lethal')}",
    f"martyr 1/1 cost=1 death: {_EVERY_EFFECT.format('ward')}",
    f"dawn 1/4 cost=1 ward; turn_start: {_EVERY_EFFECT.format('drain')}",
    f"dusk 1/4 cost=1 turn_end: {_EVERY_EFFECT.format('breakthrough')}",
    "mentor 0/6 cost=1 play: grant flying self then grant guard self then grant charge self",
    "chick 1/3 type=token",
    hero_health=60,
    opening_hand=4,
    hand_max=3,
    deck_size=25,
)
LOOPING_GAME = game_of("ghost 1/1 cost=1 death: summon ghost then kill neighbour")


class FirstMove:
    def choose(self, view, moves, rng):
        return moves[0]


def decoded_match(path):
    """All that the API gives of a match file."""
    recording = api.load_match(path)
    header = recording.header
    keys = ("kind", "name", "version", "settings", "weights", "learns")
    return {
        "seed": header.seed,
        "decks": header.decks,
        "game": decoded_game(header.game),
        "players": [{key: getattr(player, key) for key in keys} for player in header.players],
        "verification": attrs.asdict(api.verify(recording)),
        "changes": [
            [change.player, change.tag, change.before, change.after]
            for change in api.audit_match(recording).changes
        ],
        "events": [
            {"type": type(event).__name__, **attrs.asdict(event)} for event in recording.events()
        ],
    }


def decoded_brain(path):
    """All that the API gives of a brain file, with the result of re-running its history."""
    brain = api.load_brain(path)
    audit = api.audit_brain(brain)
    return {
        "learner": brain.learner,
        "settings": brain.settings,
        "audit": {
            "ok": audit.ok,
            "matches": audit.matches,
            "confirmed": audit.confirmed,
            "rerun": audit.not_rerun is None,
        },
        "history": [[stretch["kind"], stretch.get("reason")] for stretch in brain.history],
        "weights": brain.weights,
    }


def decoded_game(game):
    keys = ("id", "name", "type", "faction", "cost", "attack", "health", "copies", "text")
    return {
        "cards": [{key: getattr(card, key) for key in keys} for card in game.cards],
        "rules": attrs.asdict(game.rules),
        "decks": {name: dict(deck) for name, deck in game.decks.items()},
    }


def reading_of(path):
    """Where the reading of a fixture is kept."""
    return path.with_name(f"{path.stem}.read.json")


def _keep_reading(path, reading):
    """One entry of each list to a line, so that a difference can be read."""
    parts = (
        f"{json.dumps(key)}: "
        + (
            "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
            if isinstance(value, list) and value
            else json.dumps(value)
        )
        for key, value in reading.items()
    )
    reading_of(path).write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8", newline="")


def _first(game, reason, *bots, winner=...):
    """The match of the lowest seed that ends so."""
    for seed in range(5_000):
        recording = api.run(game, *bots, seed=seed)
        end = api.verify(recording)
        if end.reason == reason and winner in (..., end.winner):
            return recording
    raise AssertionError(f"no match ends by {reason}")


def _matches():
    classic, planner = (api.train(SAMPLE_GAME, learner=k, matches=1000, seed=1) for k in LEARNERS)
    yield "classic", api.run(SAMPLE_GAME, classic, "greedy", seed=1)
    yield "planner", api.run(SAMPLE_GAME, planner, "greedy", seed=1)
    yield "learners", api.run(SAMPLE_GAME, planner, classic, seed=2, deck1="random")
    yield "planners", api.run(SAMPLE_GAME, planner, planner, seed=3)
    yield "level-draw", _first(SAMPLE_GAME, "health", planner, classic, winner=None)
    brief = attrs.evolve(SAMPLE_GAME, rules=attrs.evolve(SAMPLE_GAME.rules, turn_limit=6))
    yield "turn-limit", _first(brief, "turn_limit", planner, classic)
    yield "rollout", api.run(SAMPLE_GAME, "rollout:20", "random", seed=4)
    yield "python-bot", api.run(SAMPLE_GAME, FirstMove, "greedy", seed=5)
    yield "branch", api.branch(api.run(SAMPLE_GAME, seed=6), 3, "greedy", classic)
    yield "starter", api.run(api.load_game(), "expert", "classic", seed=7)
    for seed in range(1, 4):
        yield f"busy-{seed}", api.run(BUSY_GAME, "classic", "random", seed=seed)
    thin = attrs.evolve(SAMPLE_GAME, rules=attrs.evolve(SAMPLE_GAME.rules, deck_size=3))
    yield "fatigue", api.run(thin, seed=1, deck1="random", deck2="random")
    yield "effect-limit", _first(LOOPING_GAME, "effect_limit", "random", "random")
    stepped = api.new_match(SAMPLE_GAME, seed=8)
    for _ in range(8):
        stepped.step(stepped.legal_moves()[0])
    yield "stepped", stepped


def add_matches(folder):
    """Those of later rules, each unless the folder has it. No frozen file is written again."""
    for name, game in {"language": RICH_GAME, "attacks": RUNE_GAME}.items():
        if not (path := folder / f"{name}.msgpack").exists():
            played = (api.run(game, "random", "classic", seed=seed) for seed in range(10))
            api.save_match(max(played, key=lambda one: len(set(map(type, one.events())))), path)
            _keep_reading(path, decoded_match(path))


def freeze_matches(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, match in _matches():
        api.save_match(match, folder / f"{name}.msgpack", force=True)
    with tempfile.TemporaryDirectory() as scratch:
        options = ("--seed", 9, "--against", "greedy", "--force", "-o", folder / "person.msgpack")
        cardsim("play", *options, cwd=scratch, input="pass\npass\nquit\n")
        api.save_brain(api.train(SAMPLE_GAME, matches=50, seed=1), Path(scratch, "brain.json"))
        options = ("--match", 40, "--force", "-o", folder / "shared-brain.msgpack")
        cardsim("audit", "brain.json", *options, cwd=scratch)
    for path in folder.glob("*.msgpack"):
        _keep_reading(path, decoded_match(path))


def _brains(learner):
    def train(game=SAMPLE_GAME, matches=1000, **options):
        return api.train(game, learner=learner, matches=matches, **options)

    plain = train(seed=1)
    yield learner, plain
    yield f"{learner}-random-decks", train(attrs.evolve(SAMPLE_GAME, decks={}), seed=2)
    yield f"{learner}-against-bot", train(seed=3, against="greedy", settings={"margin": 0.5})
    yield f"{learner}-against-brain", train(seed=4, against=plain)
    yield f"{learner}-against-python", train(seed=5, against=FirstMove)
    yield f"{learner}-imported", train(seed=6, start_from=plain)
    edited = attrs.evolve(plain, weights=plain.weights | {"by_hand": 500_000})
    yield f"{learner}-edited", train(matches=3000, resume=edited)
    older = attrs.evolve(plain, history=[{**plain.history[0], "learner_version": 0}])
    yield f"{learner}-unrepeatable", train(matches=3000, resume=older)
    yield f"{learner}-no-history", attrs.evolve(plain, history=[])
    yield f"{learner}-played", plain


def freeze_brains(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for learner in LEARNERS:
        for name, brain in _brains(learner):
            api.save_brain(brain, folder / f"{name}.json", force=True)
        with tempfile.TemporaryDirectory() as scratch:
            api.save_match(api.run(SAMPLE_GAME, seed=1), Path(scratch, "match.msgpack"))
            pupil = ("--against", folder / f"{learner}-played.json", "--learn")
            start = ("--from", "match.msgpack", "--turn", 1)
            cardsim("play", *start, *pupil, cwd=scratch, input="pass\n" * 40)
    for path in stored_files(folder, ".json"):
        _keep_reading(path, decoded_brain(path))


_OWN_WORDS = """\
cards = "cards.csv"
encoding = "cp1251"

[rules]
hero_health = "30"
strikes = "Active"
summoning_sickness = true

[decks.pack]
"волк" = 20
"Den Mother" = 10

[columns]
Price = "cost"
attack = "Might"
Lore = "ignore"

[words]
airborne = "flying"
unit = "creature"
howl = "death: summon волк"
"""
_OWN_SHEET = """\
My cards, third draft
Card Name;Kind;Colour;Price;Might;HP;Qty;Keywords;Effect;Lore;Artist
Волк;unit;роща;2;3;3,0;x2;;;Draw a card, they said.;A. N.
Den Mother;Creature - Beast;роща;4;3;3;1;Taunt, airborne;howl;;
Spark;Sorcery;;1;-;-;1;;Deal 2 damage to target enemy or hero;;
Sage;Minion;;2;1;3;1;Divine Shield;Battlecry: Draw a card.;;
Captain;Minion;;3;2;2;1;;play: give a friendly minion +1/+1 and taunt;;
Priest;Minion;;3;2;2;1;Lifesteal;At the start of your turn, restore 2 health to your hero;;
Breeder;Minion;;5;2;2;1;Haste;Deathrattle: Summon two cubs.;;
Cub;Token;;;1;2;;;;;
Total;;;20;14;17;;;;;
"""
_TICKED_ROWS = (
    ("id", "name", "cost", "attack", "health", "Ward", "Battlecry", "On Death"),
    (1, "Imp", 2, 3, 2, "x", "damage 1 opposite", None),
    (2, "Nest", 1, 0, 2, None, None, "summon 1"),
)


def _workbook():
    from openpyxl import Workbook

    book = Workbook()
    for sheet, rows in (
        (book.active, _TICKED_ROWS[:2]),
        (book.create_sheet("Set 1"), _TICKED_ROWS),
    ):
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def freeze_games(folder):
    games = {
        "own-words": {"game.toml": _OWN_WORDS.encode(), "cards.csv": _OWN_SHEET.encode("cp1251")},
        "workbook": {
            "game.toml": b'cards = "cards.xlsx"\nworksheet = "Set 1"\n',
            "cards.xlsx": _workbook(),
        },
        "no-header": {
            "game.toml": b'cards = "cards.tsv"\n[columns]\n'
            b'1 = "name"\n2 = "cost"\n3 = "attack"\n4 = "health"\n5 = "abilities"\n',
            "cards.tsv": "Rat\t1\t1\t1\t\nAsp\t2\t1\t1\tlethal\n".encode("utf-16"),
        },
        "description": {
            "game.toml": b'cards = "cards.csv"\n',
            "cards.csv": b"name,cost,atk,def,description\nRat,1,1,1,\nWall,2,0,5,Taunt\n",
        },
        "flavour": {
            "game.toml": b'cards = "cards.csv"\n',
            "cards.csv": b"name,cost,atk,def,ability,description,artist,rarity,set\n"
            b"Rat,1,1,1,,It bites.,A. N.,Common,Core\n"
            b"Wall,2,0,5,guard,Nothing gets past it.,A. N.,Rare,Core\n",
        },
    }
    shutil.rmtree(folder, ignore_errors=True)
    for name, files in games.items():
        (folder / name).mkdir(parents=True)
        for file, content in files.items():
            (folder / name / file).write_bytes(content)
    cardsim_json("init", "starter", cwd=folder)
    (folder / "starter/example_bot.py").unlink()
    for path in stored_files(folder, ""):
        _keep_reading(path, decoded_game(api.load_game(path)))


def stored_files(folder, suffix):
    """The fixtures of one format version, without their readings. A game is a folder."""
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix == suffix and not path.name.endswith(".read.json")
    )


def freeze(kind, folder):
    with warnings.catch_warnings(action="ignore"):
        {"match": freeze_matches, "brain": freeze_brains, "game": freeze_games}[kind](folder)
