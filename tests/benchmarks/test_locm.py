"""The scripts for Legends of Code and Magic, on a made-up card list."""

import importlib
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cardsim.replay import api

SCRIPTS = Path(__file__).parents[2] / "benchmarks" / "locm"
CARDS = """\
1 ; Mite ; creature ; 1 ; 2 ; 1 ; -C---- ; 0 ; -1 ; 0 ; text
2 ; Wall ; creature ; 2 ; 1 ; 4 ; ---G-W ; 0 ; 0 ; 1 ; text
3 ; Brute ; creature ; 3 ; 6 ; 3 ; B-D--- ; -1 ; 0 ; 0 ; text
4 ; Tonic ; itemGreen ; 1 ; 1 ; 1 ; ----L- ; 0 ; 0 ; 0 ; text
5 ; Rust ; itemRed ; 1 ; -1 ; -2 ; ---G-- ; 0 ; 0 ; 0 ; text
6 ; Spark ; itemBlue ; 1 ; 0 ; -2 ; ------ ; 0 ; 0 ; 0 ; text
7 ; Salve ; itemBlue ; 0 ; 0 ; 0 ; ------ ; 2 ; 0 ; 0 ; text
"""
# Picks the first card, and then only ever attacks with what it does not have.
CLUMSY = """\
import sys
for line in sys.stdin:
    input()
    [input() for _ in range(int(input().split()[1]))]
    [input() for _ in range(int(input()))]
    print("PASS" if line.split()[1] == "0" else "PASS; ATTACK 99 -1 take that;", flush=True)
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads another process's clock.")


def script(name, *arguments):
    command = [sys.executable, SCRIPTS / f"{name}.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return importlib.import_module


@pytest.fixture
def folder(tmp_path, load):
    (tmp_path / "list.txt").write_text(CARDS)
    load("convert").convert(tmp_path / "list.txt", tmp_path)
    return tmp_path


@pytest.fixture
def battle(folder, load):
    """Seat 1 holds 1, 1, 7, 1 and 3, and seat 2 holds walls."""
    cards = {int(card.number): card for card in load("convert").read_cards(folder / "list.txt")}
    decks = {1: [cards[number] for number in (1, 1, 7, 1, 3) * 6], 2: [cards[2]] * 30}
    return load("protocol").Battle(api.load_game(folder), decks)


def test_the_second_seat_is_told_what_the_official_referee_would_tell(battle):
    actions = [("SUMMON", 3, 1), ("SUMMON", 1, 0), ("ATTACK", 3, -1)]
    assert [battle.act(action) for action in actions] == [True, False, True]
    battle.end_turn()
    assert battle.input() == [
        "27 2 24 25 1",
        "30 1 25 25 1",
        "4 2",
        "1 SUMMON 3 1",
        "1 ATTACK 3 -1",
        "7",
        *(f"2 {instance} 0 0 2 1 4 ---G-W 0 0 1 -1 " for instance in range(2, 13, 2)),
        "1 3 -1 0 1 2 1 -C---- 0 0 0 1 ",
    ]


def test_a_blue_item_that_needs_no_creature_may_be_aimed_at_an_enemy(battle):
    battle.end_turn()
    battle.act(("SUMMON", 2, 0))
    battle.end_turn()
    assert battle.input()[:2] == ["30 2 24 25 1", "30 2 24 25 2"]
    assert battle.act(("USE", 5, 2))
    assert battle.match.snapshot().sides[0].health == 32


def test_the_agent_drafts_by_the_weights_of_its_brain(folder, load):
    weights = {"holding_2": 5, "holding_3": -1, "my_hand_2": 9}
    values = load("agent").draft_values(api.load_game(folder), weights)
    assert values == {**dict.fromkeys("1234567", 0), "2": 5, "3": -1}


@pytest.mark.parametrize(("legal", "fault"), [(3, ""), (4, "legal moves is 4 in the record")])
def test_a_record_is_checked_in_its_number_of_legal_moves(folder, legal, fault):
    # Both decks are empty after the opening hands, so each turn breaks a rune.
    steps = [{"legal": legal, "move": ["pass"]}, *[{"legal": 3, "move": ["pass"]}] * 9]
    record = {"decks": [[1] * 4, [1] * 5], "steps": steps, "winner": 2, "health": [0, 5]}
    (folder / "games.jsonl").write_text(json.dumps(record))
    done = script("check", folder, folder / "games.jsonl")
    assert done.returncode == bool(fault)
    assert (fault or "1 of 1 battles agree, over 10 steps") in done.stdout


@on_linux
@pytest.mark.parametrize("options", [(), ("--own-drafts", "--workers", "2")])
def test_the_agent_beats_a_rival_whose_actions_are_all_skipped(folder, options):
    rival = shlex.join([sys.executable, "-c", CLUMSY])
    done = script("versus", folder / "list.txt", "greedy", rival, "--matches", "4", *options)
    score, _, agent, rival = done.stdout.splitlines()
    assert score.startswith("Score: 100.0%")
    assert "; 0 of" in agent.rpartition("clock")[2]
    illegal, _, actions, *_ = rival.rpartition("; ")[2].split()
    assert illegal == actions != "0"


@on_linux
def test_a_deal_in_which_the_rival_crashes_is_replaced(folder):
    once = f"import os\nif not os.path.exists(p := {str(folder / 'ran')!r}): os.mkdir(p); exit()\n"
    rival = shlex.join([sys.executable, "-c", once + CLUMSY])
    done = script("versus", folder / "list.txt", "greedy", rival, "--matches", "2")
    assert "over 2 matches" in done.stdout
    assert done.stdout.endswith("could not be read: 1.\n")


@on_linux
def test_a_bot_against_itself_scores_a_half_and_makes_no_illegal_move(folder):
    itself = shlex.join([sys.executable, str(SCRIPTS / "agent.py"), str(folder), "random"])
    done = script("versus", folder / "list.txt", "random", itself, "--matches", "2")
    assert done.stdout.startswith("Score: 50.0%")
    assert done.stdout.count("by the clock; 0 of") == 2


@on_linux
@pytest.mark.parametrize(
    ("code", "cause"),
    [("pass", "The rival ended without an answer"), ("print('HELLO')", "not in the protocol")],
)
def test_a_broken_rival_stops_the_run(folder, code, cause):
    done = script("versus", folder / "list.txt", "random", shlex.join([sys.executable, "-c", code]))
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("good", "bad"),
    [("Wall ;", "Wall"), ("creature ; 2", "spell ; 2"), ("G-W", "G-X"), ("; 4", "; x")],
)
def test_a_line_that_is_no_card_is_named(tmp_path, load, good, bad):
    (tmp_path / "list.txt").write_text(CARDS.replace(good, bad))
    with pytest.raises(api.BadInput, match="line 2, is not a card"):
        load("convert").convert(tmp_path / "list.txt", tmp_path)


def test_a_game_is_converted_again_unless_that_would_lose_an_edit(folder):
    assert script("convert", folder / "list.txt", folder).returncode == 0
    (folder / "game.toml").write_text("mine")
    done = script("convert", folder / "list.txt", folder)
    assert (done.returncode, (folder / "game.toml").read_text()) == (1, "mine")
    assert done.stderr.endswith("game.toml would be replaced. Delete it, or name another folder.\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("{", "Expecting"), ("{}", "no 'decks'"), ('{"decks": [[1], [99]]}', 'no card "99"')],
)
def test_a_record_that_cannot_be_read_is_named(folder, load, line, cause):
    (folder / "games.jsonl").write_text(line)
    with pytest.raises(api.BadInput, match=f"battle 1, cannot be read.*{cause}"):
        load("check").check(folder, folder / "games.jsonl")
