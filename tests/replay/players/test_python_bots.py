import pickle
import re
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import attrs
import pytest
from distributed import LocalCluster

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model import shell
from cardsim.kernel.model.players import built_in
from cardsim.replay import api
from cardsim.replay.analysis.decisions import explain_match
from cardsim.replay.players.python_bots import python_player
from support.command import cardsim, cardsim_json, refusal
from support.sample_game import SAMPLE_GAME
from support.systems import words_of

COUNTING = """
from helper import STRIDE

class Counting:
    def __init__(self):
        self.asked = 0

    def choose(self, view, moves, rng):
        self.asked += STRIDE
        print("thinking")
        return moves[(self.asked + rng.randrange(2)) % len(moves)]

ready = Counting()
"""
FRAGILE = """
class Bot:
    def choose(self, view, moves, rng):
        1 / rng.randrange(300)
        return moves[0]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(COUNTING)
    (tmp_path / "helper.py").write_text("STRIDE = 1")
    return tmp_path


class Keeper:
    def __init__(self):
        self.seen = []

    def __deepcopy__(self, memo):
        return self

    def choose(self, view, moves, rng):
        self.seen.append((view, view.snapshot(), view.played(1), view.sample(Random(1)).snapshot()))
        rng.shuffle(moves)
        return moves[0]


def test_a_bot_repeats_under_a_seed_and_its_match_verifies():
    first, again, other = (api.run(SAMPLE_GAME, Keeper, Keeper, seed=seed) for seed in (4, 4, 5))
    assert first == again != other
    assert api.verify(first).not_rerun == (f"the bot {Keeper.__module__}:Keeper",)


def test_an_object_is_copied_for_each_match_so_workers_change_nothing():
    class Tiring:
        asked = 0

        def choose(self, view, moves, rng):
            self.asked += 1
            return moves[0 if self.asked < 100 else -1]

    bot = Tiring()
    one, two = (
        api.arena(SAMPLE_GAME, bot, "random", matches=40, seed=1, workers=n) for n in (1, 2)
    )
    assert (one, bot.asked) == (two, 0)


def test_a_dask_cluster_gives_the_same_result(folder):
    arena = ("arena", "mine:Counting", "random", "--matches", 40, "--seed", 2)
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        remote = cardsim_json(*arena, "--scheduler", cluster.scheduler_address, cwd=folder)
    assert remote["pairs"] == cardsim_json(*arena, "--workers", 1, cwd=folder)["pairs"]


def test_a_view_that_a_bot_keeps_outlives_its_match_and_the_next():
    bot = Keeper()
    seating = Seating(SAMPLE_GAME, built_in("random"), python_player(bot))
    recordings = [seating.play(seed) for seed in (1, 2)]
    for view, position, played, sampled in bot.seen:
        assert (view.seat, view.theirs.hand, view.played(1)) == (2, None, played)
        assert view.sample(Random(1)).snapshot() == sampled
        assert view.sample(Random(2)).view().snapshot() == position
    plays = [event for event in recordings[1].events() if isinstance(event, api.events.CardPlayed)]
    last = bot.seen[-1][2]
    assert last
    assert list(last) == [play.card for play in plays if play.seat == 1][: len(last)]


@pytest.mark.parametrize(
    ("choose", "said"),
    [
        (lambda *_: None, "None is not a Move"),
        (lambda *_: api.Move("chick", 1), "made an illegal move"),
        (lambda *_: {}["lane"], "KeyError: 'lane'"),
        (lambda *_: sys.exit(0), "SystemExit"),
        (lambda self: None, "takes 1 positional argument"),
    ],
)
def test_a_failure_names_its_cause_the_seed_and_the_decks(choose, said):
    with pytest.raises(api.BotFailed, match=said) as failure:
        api.run(SAMPLE_GAME, "random", type("Bad", (), {"choose": choose}), seed=8, deck1="wild")
    crossed = pickle.loads(pickle.dumps(failure.value))
    assert "seat 2, in turn 2" in str(crossed)
    assert "--seed 8 --deck1 wild --deck2 " in str(crossed)


@pytest.mark.parametrize(("system", "typed"), [("linux", "'my deck'"), ("win32", '"my deck"')])
def test_the_command_that_repeats_a_failure_suits_the_users_shell(monkeypatch, system, typed):
    monkeypatch.delenv("MSYSTEM", raising=False)
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=system))
    game = attrs.evolve(SAMPLE_GAME, decks={"my deck": SAMPLE_GAME.decks["wild"]})
    with pytest.raises(api.BotFailed, match=f"--deck1 {typed} --deck2 {typed} --p1 random"):
        api.run(game, "random", type("Bad", (), {"choose": lambda *_: None}), seed=8)


def test_a_failure_on_a_worker_gives_a_command_that_repeats_it(tmp_path):
    (tmp_path / "fragile.py").write_text(FRAGILE)
    said = refusal("arena", "greedy", "fragile:Bot", "--seed", 1, "--workers", 2, cwd=tmp_path)
    assert 'fragile.py", line 4, in choose' in said
    command = words_of(re.search(r"cardsim (run .*)", said)[1])
    assert refusal(*command, cwd=tmp_path).split("Error:")[1] == said.split("Error:")[1]
    assert not (tmp_path / "match.msgpack").exists()


def test_workers_never_change_what_a_bot_with_a_memory_does(folder):
    arena = ("arena", "mine:Counting", "mine:ready", "random", "--matches", 60, "--seed", 2)
    one, two = (cardsim_json(*arena, "--workers", count, cwd=folder) for count in (1, 2))
    assert one["pairs"] == two["pairs"]
    assert one["pairs"][0]["score"] == 0.5


def test_a_worker_elsewhere_runs_the_code_that_was_sent_even_after_an_edit(
    folder, tmp_path_factory
):
    send = (
        "import pickle, sys\n"
        "from cardsim.replay.api import load_game\n"
        "from cardsim.replay.api.arguments import player_for\n"
        "sys.stdout.buffer.write(pickle.dumps(player_for('mine:Counting', load_game())))"
    )
    work = (
        "import pickle, sys\n"
        "while sys.stdin.buffer.peek(1):\n"
        "    pickle.load(sys.stdin.buffer).make_chooser()\n"
        "    print(sys.modules['mine'].STRIDE)"
    )
    sent = b""
    for stride in (1, 22):
        (folder / "helper.py").write_text(f"STRIDE = {stride}")
        sent += subprocess.check_output([sys.executable, "-c", send], cwd=folder)
    for name in ("mine.py", "helper.py"):
        (folder / name).unlink()
    elsewhere = tmp_path_factory.mktemp("worker")
    said = subprocess.check_output([sys.executable, "-c", work], input=sent, cwd=elsewhere)
    assert said.split() == [b"1", b"22"]


def test_opening_a_match_never_imports_the_bot_that_played_it(folder):
    cardsim("run", "--p1", "mine:Counting", cwd=folder)
    (folder / "mine.py").write_text("open('imported', 'w')")
    assert "mine:Counting" in cardsim("replay", "match.msgpack", cwd=folder).stdout
    branch = ("run", "--from", "match.msgpack", "--turn", 3)
    assert "code of mine:Counting" in refusal(*branch, cwd=folder)
    cardsim(*branch, "--p1", "random", cwd=folder)
    assert not (folder / "imported").exists()


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("absent:Bot", 'There is no module "absent"'),
        ("mine:Countng", 'Did you mean "Counting"?'),
        ("mine:STRIDE", "mine:STRIDE is not a bot"),
        ("broken:Bot", "No module named 'absent'"),
    ],
)
def test_a_name_that_gives_no_bot_is_refused(folder, name, said):
    (folder / "broken.py").write_text("import absent")
    assert said in refusal("run", "--p1", name, cwd=folder)


def test_the_example_bot_that_init_writes_beats_random(tmp_path):
    cardsim("init", ".", cwd=tmp_path)
    arena = ("arena", "example_bot:SearchBot", "random", "--matches", 30, "--workers", 1)
    assert cardsim_json(*arena, "--seed", 1, cwd=tmp_path)["pairs"][0]["score"] > 0.6


class Scoring:
    """It takes its first move, whatever the scores."""

    def __init__(self, score=lambda place: place / 4):
        self.score = score

    def choose(self, view, moves, rng):
        return moves[0], {move: self.score(place) for place, move in enumerate(moves)}


def test_a_bots_scores_are_saved_and_explained(tmp_path):
    recording = api.run(SAMPLE_GAME, Scoring, "classic", seed=1)
    api.save_match(recording, tmp_path / "m.msgpack")
    assert api.audit_match(api.load_match(tmp_path / "m.msgpack")).ok
    match = api.new_match(SAMPLE_GAME, 1)
    for decision in explain_match(api.load_match(tmp_path / "m.msgpack")):
        if decision.position.active == 1:
            scores = [(option.move, option.score) for option in decision.weighing.options]
            assert scores[::-1] == [(x, 250_000 * n) for n, x in enumerate(match.legal_moves())]
        match.step(decision.made)
    assert match.is_over
    cardsim("replay", "m.msgpack", "--html", "m.html", cwd=tmp_path)
    assert '"score":0.25' in (tmp_path / "m.html").read_text(encoding="utf-8")
    told = cardsim("replay", "m.msgpack", "--explain", cwd=tmp_path).stdout
    assert "A python score is" in told
    assert re.search(r"scores \+?0\S*, against \+0\.", told)


def test_a_branch_keeps_the_scores_of_its_past():
    recording = api.run(SAMPLE_GAME, Scoring, "random", seed=1)
    branch = api.branch(recording, 4, "random")
    assert any(isinstance(event, api.events.OptionScored) for event in branch.events())
    assert api.verify(branch).turns >= 4


@pytest.mark.parametrize("score", ["1", None, float("nan"), 1j, 10**400])
def test_a_score_that_is_no_number_is_refused(score):
    with pytest.raises(api.BotFailed, match="which is no number"):
        api.run(SAMPLE_GAME, Scoring(lambda _: score), seed=1)


def test_an_infinite_score_stops_at_the_limit():
    events = api.run(SAMPLE_GAME, Scoring(lambda _: float("-inf")), seed=1).events()
    assert {one.score for one in events if isinstance(one, api.events.OptionScored)} == {-1e9}
