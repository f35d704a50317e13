import os
import re
import signal
import subprocess
import sys

import pytest

from cardsim.replay import api
from cardsim.replay.analysis.audit import audit_match
from cardsim.replay.brains.locking import LockedBrain
from support import closed_console
from support.command import CARDSIM, cardsim, cardsim_json, environment, refusal
from support.stories import write_brain

if os.name == "posix":
    import pexpect

PROMPT = r"Turn \d+, \d+ mana> "
QUICK = ("--against", "random", "--hints", "greedy")
DECKS = ("--deck1", "mine", "--deck2", "theirs")
SLOW_BOT = "class Bot:\n def choose(self, *_):\n  print('pondering')\n  while True: pass"
SHEET = """name,cost,attack,health,abilities
Wolf,1,3,3,ward; death: draw 1
Secret Dragon,99,9,9,
"""
GAME = """cards = "cards.csv"
rules = { hero_health = 12 }
decks = { mine = { wolf = 20 }, theirs = { secret-dragon = 20 } }
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET)
    (tmp_path / "game.toml").write_text(GAME)
    return tmp_path


@pytest.fixture
def terminal(folder):
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    started = []

    def start(*arguments):
        child = pexpect.spawn(
            CARDSIM, ["play", *arguments], cwd=folder, env=environment(), encoding="utf-8"
        )
        child.timeout = 120
        child.delaybeforesend = None
        started.append(child)
        return child

    yield start
    for child in started:
        child.close(force=True)


def answer(child, text):
    child.sendline(text)
    child.expect([PROMPT, pexpect.EOF])
    return child.before


def verified(path):
    return api.verify(api.load_match(path))


def test_a_person_plays_a_whole_match_without_seeing_what_is_hidden(folder, terminal):
    child = terminal(*QUICK, *DECKS)
    child.expect(PROMPT)
    seen = child.before
    assert "ward; death: draw 1" in seen
    assert "ward: cancels" in seen
    assert 'Did you mean "wolf"?' in answer(child, "wlof 1")
    assert "goes in lane 1, 2 or 3" in answer(child, "1 9")
    assert "Wolf #1" in answer(child, "wolf 3")
    assert "Took back Wolf in lane 3" in answer(child, "undo")
    while "You win" not in seen:
        typed = re.search(r"Hint: (?:pass|.*\(type (.*)\))", answer(child, "hint"))[1]
        seen += answer(child, typed or "pass")
    child.close()
    result = verified(folder / "play.msgpack")
    assert (child.exitstatus, result.winner, result.not_rerun) == (0, 1, ("a person",))
    assert "Secret" not in seen
    assert seen.index(str(result.seed)) > seen.index("You win")


@pytest.mark.parametrize(
    "leave",
    [
        lambda child: child.sendline("quit"),
        lambda child: child.sendeof(),
        lambda child: child.sendintr(),
        lambda child: child.kill(signal.SIGHUP),
    ],
    ids=["quit", "end of input", "Ctrl-C", "hang-up"],
)
def test_leaving_halfway_saves_the_match_and_keeps_the_seed_back(folder, terminal, leave):
    child = terminal(*QUICK, *DECKS)
    child.expect(PROMPT)
    answer(child, "pass")
    leave(child)
    child.expect(pexpect.EOF)
    child.close()
    result = verified(folder / "play.msgpack")
    assert (child.exitstatus, result.reason, result.turns) == (0, "abandoned", 3)
    assert str(result.seed) not in child.before


@pytest.mark.parametrize(
    ("against", "ready"), [("random", "mana> "), ("slow:Bot", "pondering")], ids=["person", "bot"]
)
def test_closing_a_windows_console_saves_the_match_whoever_is_to_move(folder, against, ready):
    (folder / "slow.py").write_text(SLOW_BOT)
    options = ("--against", against, "--hints", "random", "--seat", "2")
    done = subprocess.run(
        [sys.executable, closed_console.__file__, ready, "play", *options],
        cwd=folder,
        capture_output=True,
        timeout=120,
    )
    assert done.returncode == closed_console.ENDED_BY_WINDOWS, done.stderr
    assert verified(folder / "play.msgpack").reason == "abandoned"


def test_the_default_opponent_is_the_expert_only_on_the_game_that_it_knows(folder):
    assert "Opponent: rollout" in cardsim("play", input="hint\n", cwd=folder).stdout
    assert (
        "Opponent: expert"
        in cardsim("play", "--game", "starter", input="hint\n", cwd=folder).stdout
    )


@pytest.mark.parametrize(
    ("against", "wins", "advice"),
    [
        ("rival.json", True, ["an easier match: --against rival.json@easy, or @medium."]),
        ("rival.json@easy", True, ["a harder match: --against rival.json@medium"]),
        ("rival.json@medium", True, ["a harder match: --against rival.json"]),
        ("rival.json@hard", False, ["an easier match: --against rival.json@medium"]),
        ("rival.json@easy", False, []),
        ("greedy", False, []),
    ],
)
def test_the_levels_of_a_brain_are_offered_and_then_the_next_one(folder, against, wins, advice):
    write_brain(folder / "rival.json", {"play_wolf_1_1": 5})
    decks = DECKS if wins else ("--deck1", "theirs", "--deck2", "mine")
    moves = "wolf 1\npass\n" * 40
    said = cardsim("play", "--against", against, *decks, input=moves, cwd=folder).stdout
    assert ("You win" if wins else "You lose") in said
    assert re.findall("^For (.*)", said, re.MULTILINE) == advice


@pytest.mark.skipif(os.name != "posix", reason="needs preexec_fn")
def test_having_no_input_at_all_counts_as_quitting(folder):
    cardsim("play", *QUICK, cwd=folder, preexec_fn=lambda: os.close(0))
    assert verified(folder / "play.msgpack").reason == "abandoned"


def test_ctrl_c_stops_a_bot_that_never_answers(folder, terminal):
    (folder / "slow.py").write_text(SLOW_BOT)
    child = terminal("--against", "slow:Bot", "--hints", "random", "--seat", "2")
    child.expect("pondering")
    child.sendintr()
    child.expect(pexpect.EOF)
    assert verified(folder / "play.msgpack").reason == "abandoned"


def test_a_match_is_saved_when_the_opponent_fails(folder):
    (folder / "bad.py").write_text("class Bot:\n def choose(self, *_): return 7")
    said = refusal("play", "--against", "bad:Bot", "--hints", "random", input="pass\n", cwd=folder)
    assert "7 is not a Move" in said
    assert verified(folder / "play.msgpack").turns == 2


@pytest.mark.parametrize(
    "options",
    [
        "--seed 918273 --against bad:Bot",
        "--seed 918273 --against bad:Bot --seat 2",
        "--from bots.msgpack --turn 1 --against bad:Bot",
    ],
)
def test_an_opponents_failure_does_not_give_away_the_seed(folder, options):
    (folder / "bad.py").write_text("class Bot:\n def choose(self, *_): return 7")
    api.save_match(api.run(api.load_game(folder), seed=918273), folder / "bots.msgpack")
    command = ("play", "--hints", "random", *options.split())
    done = cardsim(*command, input="pass\n", cwd=folder, status=2)
    assert re.search(r"7 is not a Move.*It had seat", done.stderr, re.DOTALL)
    assert "918273" not in done.stdout + done.stderr


def test_the_command_given_on_quitting_goes_on_from_there_into_a_new_file(folder):
    first = cardsim("play", *QUICK, *DECKS, "--seat", 1, input="1 2\nq\n", cwd=folder)
    before = (folder / "play.msgpack").read_bytes()
    again = re.search(r"cardsim (play --from .*)", first.stdout)[1].split()
    second = cardsim(*again, "--hints", "random", input="pass\n" * 20, cwd=folder)
    assert "You win" in second.stdout
    assert "Secret" not in second.stdout
    assert (folder / "play.msgpack").read_bytes() == before
    assert verified(folder / "play-2.msgpack").winner == 1


def test_a_person_takes_over_the_seat_that_is_to_move_in_a_bots_match(folder):
    cardsim("run", *DECKS, "--seed", 1, cwd=folder)
    branch = ("play", "--from", "match.msgpack", "--turn", 2, "--hints", "random")
    assert "You: seat 2" in cardsim(*branch, input="p\n", cwd=folder).stdout
    assert audit_match(api.load_match(folder / "play.msgpack")).ok


def test_with_learn_the_brain_file_takes_exactly_the_changes_that_the_match_audits(folder):
    path = folder / "brain.json"
    api.save_brain(api.train(api.load_game(folder), matches=5, seed=1), path)
    before = api.load_brain(path).weights
    options = ("play", "--against", "brain.json", "--hints", "random", "--deck1", "mine")
    cardsim(*options, input="1 1\n" + "p\n" * 200, cwd=folder)
    assert api.load_brain(path).weights == before
    cardsim(*options, "--learn", "--deck2", "theirs", input="1 1\n" + "p\n" * 200, cwd=folder)
    changes = audit_match(api.load_match(folder / "play-2.msgpack")).changes
    assert changes
    assert api.load_brain(path).weights == before | {one.tag: one.after for one in changes}


def test_a_brain_that_is_being_trained_is_refused_before_the_match(folder):
    api.save_brain(api.Brain(), folder / "brain.json")
    with LockedBrain(folder / "brain.json"):
        assert "in use" in refusal("play", "--against", "brain.json", "--learn", cwd=folder)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--against", "expert", "--learn"), "brain file of yours"),
        (("-o", "cards.csv"), "this command reads it"),
        (("--turn", 3), "--turn needs --from"),
    ],
)
def test_a_refusal_comes_before_the_match(folder, options, said):
    assert said in refusal("play", *options, input="", cwd=folder)
    assert sorted(file.name for file in folder.iterdir()) == ["cards.csv", "game.toml"]


def test_run_from_never_replaces_its_source_or_an_earlier_branch(folder):
    cardsim("run", "--seed", 1, *DECKS, cwd=folder)
    source = (folder / "match.msgpack").read_bytes()
    branch = ("run", "--turn", 2, "--p1", "greedy", "--from")
    first = cardsim_json(*branch, "match.msgpack", cwd=folder)
    second = cardsim_json(*branch, first["file"], cwd=folder)
    assert (first["file"], second["file"]) == ("branch.msgpack", "branch-2.msgpack")
    assert verified(folder / second["file"]).seed == second["seed"] == 1
    assert "reads it" in refusal(*branch, "match.msgpack", "-o", "match.msgpack", cwd=folder)
    assert "keeps the game, seed" in refusal(*branch, "match.msgpack", "--seed", 0, cwd=folder)
    assert (folder / "match.msgpack").read_bytes() == source
