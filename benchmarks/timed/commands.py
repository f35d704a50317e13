"""Every command, on small and large inputs."""

from collections.abc import Iterator

from cardsim.cli.main import COMMANDS
from timed.bench import Bench, table
from timed.inputs import folder_of, shapes

ALONE = "--seed 1 --workers 1"
STUDY = f"{ALONE} --bot a.json --matches 1000 --no-yardsticks --no-examples"
SMALL_TUNE = "--rounds 1 --matches 400 --trainings 4 --training-matches 64 --no-best-deck"
TIMED = {
    "check": "check",
    "run": "run --seed 1 --p1 a.json --p2 a.json -o new.msgpack",
    "run --from": "run --from match.msgpack --turn 3 --p1 greedy --p2 greedy -o new.msgpack",
    "replay": "replay match.msgpack",
    "replay --explain": "replay match.msgpack --explain",
    "replay --html": "replay match.msgpack --html replay.html",
    "audit MATCH": "audit match.msgpack",
    "audit BRAIN": "audit a.json --workers 1",
    "diff": "diff a.json b.json",
    "diff MATCH": "diff a.json b.json match.msgpack",
    "diff --html": "diff a.json b.json match.msgpack --html diff.html",
    "train, 1,000 matches": f"train {ALONE} --from a.json --matches 1000 -o new.json --force",
    "train a planner, 2,000": f"train {ALONE} --learner planner --matches 2000 -o new.json --force",
    "run, planners": "run --seed 1 --p1 planner.json --p2 planner.json -o new.msgpack",
    "arena, 1,000": f"arena a.json random {ALONE} --matches 1000",
    "balance --bot, 1,000": f"balance {STUDY}",
    "whatif --bot, 1,000": f"whatif card-0.cost=6 {STUDY}",
    "decks, 2,000": f"decks {ALONE} --matches 2000 --rounds 1",
    "tune, one small round": f"tune {ALONE} {SMALL_TUNE} -o tuned --force",
    "run, a level": "run --seed 1 --p1 a.json@easy -o new.msgpack",
    "train --tag, 1,000": f"train {ALONE} --tag 'foes=count enemies' --matches 1000 --force",
    "export": "export a.json --matches 20 --workers 1 -o exported --force",
    "dataset, 1,000": f"dataset a.json random {ALONE} --matches 1000 -o data --force",
    "play, only passing": "play --against a.json --hints random --seed 1 -o played.msgpack --force",
}
CAP = 10
PASSES = b"pass\n" * 200


def every_command(bench: Bench) -> None:
    assert {command.split()[0] for command in TIMED.values()} | {"init"} == set(COMMANDS)
    table(
        "Every command",
        "Time and peak memory of the whole process, on generated games, with one worker. Brains "
        f"are classic unless a row says otherwise. A command is stopped after {CAP} s.",
        ["command", *shapes(bench)],
        _rows(bench),
    )


def _rows(bench: Bench) -> Iterator[list[object]]:
    folders = [folder_of(bench, shape) for shape in shapes(bench).values()]
    yield ["init", bench.cardsim("init new", bench.folder), *[""] * (len(folders) - 1)]
    capped = bench._replace(cap=CAP)
    for name, command in TIMED.items():
        yield [name, *(capped.typical(command, folder, PASSES) for folder in folders)]
