"""Every public function of the Python API, on small and large inputs."""

import inspect
import random
from collections.abc import Callable
from pathlib import Path

from cardsim.replay import api
from cardsim.replay.environments import AgainstBotEnv, TwoSeatEnv, encode
from timed.bench import Bench, duration, table
from timed.inputs import folder_of, shapes

LONG = {"decks", "tune"}  # Each is all but the whole of its command, which is timed with a limit.
Calls = dict[str, Callable[[], object]]


class FirstMove:
    def choose(self, view, moves, rng):
        return moves[0]


def functions(folder: Path) -> Calls:
    game = api.load_game(folder)
    brain, other = api.load_brain(folder / "a.json"), api.load_brain(folder / "b.json")
    recording = api.load_match(folder / "match.msgpack")
    study = {"bot": brain, "matches": 200, "yardsticks": False, "seed": 1}
    return {
        "load_game": lambda: api.load_game(folder),
        "load_match": lambda: api.load_match(folder / "match.msgpack"),
        "save_match": lambda: api.save_match(recording, folder / "new.msgpack", force=True),
        "load_brain": lambda: api.load_brain(folder / "a.json"),
        "save_brain": lambda: api.save_brain(brain, folder / "new.json", force=True),
        "new_match": lambda: api.new_match(game, 1),
        "match_at": lambda: api.match_at(recording, 3),
        "run": lambda: api.run(game, brain, brain, seed=1),
        "run, a bot in Python": lambda: api.run(game, FirstMove, FirstMove, seed=1),
        "branch": lambda: api.branch(recording, 3, "greedy", "random"),
        "verify": lambda: api.verify(recording),
        "cards_in_loop": lambda: api.cards_in_loop(recording),
        "train, 100 matches": lambda: api.train(game, matches=100, seed=1, start_from=brain),
        "audit_match": lambda: api.audit_match(recording),
        "audit_brain": lambda: api.audit_brain(brain),
        "diff_match": lambda: api.diff_match(brain, other, recording),
        "diff_weights": lambda: api.diff_weights(brain, other),
        "arena, 100 matches": lambda: api.arena(game, brain, "random", matches=100, seed=1),
        "balance, 200 matches": lambda: api.balance(game, **study),
        "whatif, 200 matches": lambda: api.whatif(game, "card-0.cost=6", **study),
        "dataset, 100 matches": lambda: api.dataset(
            game, brain, "random", out=folder / "data", matches=100, seed=1, force=True
        ),
        "advisor": lambda: api.advisor(game, brain),
        "Recording.events": recording.events,
        **methods(game, recording),
        **any_game(brain),
    }


def methods(game: api.Game, recording: api.Recording) -> Calls:
    """Of a match in its last turn but one, when its log is longest."""
    match = api.match_at(recording, api.verify(recording).turns - 1)
    view, move, rng = match.view(), match.legal_moves()[0], random.Random(1)
    position, planner = view.snapshot(), api.advisor(game, api.Brain("planner"))
    both, one = TwoSeatEnv(game), AgainstBotEnv(game)

    def step_both() -> None:
        if not both.agents or both.terminations[both.agent_selection]:
            both.reset(1)
        both.last()
        both.step(rng.choice(both.legal_actions()))

    def step_one() -> None:
        if one.step(rng.choice(one.legal_actions()))[2]:
            one.reset(seed=1)

    both.reset(1)
    one.reset(seed=1)
    return {
        "match_from": lambda: api.match_from(game, position, 1),
        "Advisor.move, a planner": lambda: planner.move(match),
        "encode": lambda: encode(view),
        "Match.clone": match.clone,
        "Match.clone, legal_moves and step": lambda: match.clone().step(move),
        "Match.snapshot": match.snapshot,
        "Match.events": match.events,
        "Match.view": match.view,
        "SeatView.sample": lambda: view.sample(rng),
        "SeatView.deck_list": lambda: view.deck_list(1),
        "TwoSeatEnv.step": step_both,
        "AgainstBotEnv.step": step_one,
    }


def any_game(start: api.Brain) -> Calls:
    brain = api.ClassicBrain(1, start=start)
    options = [[f"move_{move}", "any_move"] for move in range(5)]

    def one_match() -> None:
        seat = brain.sit()
        for _ in range(20):
            seat.choose(options)
            seat.damage(1)
        seat.finish("win")

    return {"ClassicBrain, a match of 20 choices": one_match}


def every_entry_point(bench: Bench) -> None:
    columns = []
    for shape in shapes(bench).values():
        calls = functions(folder_of(bench, shape))
        columns.append({name: duration(bench.per_call(call)) for name, call in calls.items()})
    public = {name for name in api.__all__ if inspect.isfunction(getattr(api, name))}
    untimed = public - LONG - {name.split(",")[0] for name in columns[0]}
    assert not untimed, f"Add these to entry_points.py: {untimed}"
    table(
        "The Python API",
        "CPU time for one call, on the same inputs.",
        ["call", *shapes(bench)],
        ([name, *(column[name] for column in columns)] for name in columns[0]),
    )
