"""Finished work is shown, and saved where it can be."""

import json
import re
import subprocess
import sys

import pytest

from cardsim.replay import api
from support.command import cardsim, cardsim_json, environment, refusal
from support.systems import words_of
from support.workplace import furnish

STUDY = "--seed 1 --no-yardsticks --bot random --matches 200 --workers 1"

# As on Windows, where a file that another program has open cannot be replaced.
WITH_A_LOCK = """
import os, pathlib, re, sys
from cardsim.cli.main import main
from cardsim.replay.files import storage
locked, refusals = sys.argv.pop(1), int(sys.argv.pop(1))
replace = pathlib.Path.replace
def refusing(draft, target):
    global refusals
    if re.fullmatch(locked, os.path.relpath(target)) and refusals:
        refusals -= 1
        raise PermissionError(13, "Access is denied")
    return replace(draft, target)
pathlib.Path.replace = refusing
storage.sleep = lambda seconds: None
main()
"""


@pytest.fixture
def folder(tmp_path):
    for name in ("work", "temporary"):
        (tmp_path / name).mkdir()
    return furnish(tmp_path / "work")


def locked(pattern, command, folder, refusals=-1):
    done = subprocess.run(
        [sys.executable, "-c", WITH_A_LOCK, pattern, str(refusals), *command.split()],
        cwd=folder,
        env=environment(TMPDIR=str(folder.parent / "temporary")),
        input="quit\n",
        text=True,
        capture_output=True,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("run --seed 1 -o out", "It took"),
        ("play --seed 1 --against random --hints random -o out", "play --from out-2"),
        ("replay match.msgpack --html out", "Wrote out-2"),
        ("diff one.json two.json --html out", "Wrote out-2"),
        ("audit one.json --match 1 -o out", "replay out-2"),
        ("train --seed 1 --matches 20 -o out", "Saved out-2: 20 matches"),
        ("train --seed 1 --matches 20 --force --csv out", "Saved out-2"),
        ("arena random greedy --seed 1 --matches 20 --workers 1 --csv out", "95% interval"),
        (f"balance {STUDY} --csv out", "Findings"),
        (f"whatif wolf.cost=1 {STUDY} --csv out", "What if"),
    ],
)
def test_a_lock_is_waited_out_or_else_the_same_file_is_saved_beside_it(command, shown, folder):
    done = locked("out", command, folder)
    assert (done.returncode, shown in done.stdout) == (2, True)
    assert "Cannot write out: Access is denied. The work is saved as out-2" in done.stderr
    assert locked("out", command, folder, refusals=3).returncode == 0
    assert (folder / "out").read_bytes() == (folder / "out-2").read_bytes()


def test_each_file_of_a_study_is_saved_though_another_is_not(folder):
    study = STUDY.replace("--bot random", "--trainings 4 --training-matches 1")
    command = f"balance {study} --examples e --keep k --csv t.csv --html p.html --json"
    done = locked(r"e/.*|k/planner-3.json|t\.csv", command, folder)
    assert re.findall(r"saved as (\S+)", done.stderr) == ["e-2", "k-2", "t-2.csv"]
    replay = json.loads(done.stdout)["typical"]["command"]
    assert "Verified" in cardsim(*words_of(replay)[1:], cwd=folder).stdout
    assert '<button class="watch"' in (folder / "p.html").read_text("utf-8")
    assert len(list(folder.glob("k-2/planner-*.json"))) == 4


def test_with_no_room_in_its_folder_a_match_goes_to_the_temporary_one(folder):
    done = locked("[^/]*", "run --seed 1 --json -o out", folder)
    file = json.loads(done.stdout)["file"]
    assert file.startswith(str(folder.parent / "temporary"))
    assert file in done.stderr
    assert api.verify(api.load_match(file)).seed == 1


def test_with_no_room_anywhere_the_result_is_still_shown(folder):
    done = locked(".*", f"balance {STUDY} --csv t.csv", folder)
    assert (done.returncode, "Findings" in done.stdout) == (2, True)
    assert not re.search("Saved|cardsim replay", done.stdout)
    assert "anywhere else" in done.stderr
    assert list((folder.parent / "temporary").iterdir()) == []


def test_with_no_room_anywhere_a_training_still_shows_its_result(folder):
    command = "train --seed 1 --matches 20 -o out"
    done, as_json = (locked(".*", command + option, folder) for option in ("", " --json"))
    assert (done.returncode, as_json.returncode) == (2, 2)
    assert "anywhere else" in done.stderr
    assert not re.search("Saved|cardsim run", done.stdout)
    result, _, ending = done.stdout.partition("The brain was not saved")
    assert "The brain after 20 matches" in result
    assert ending.startswith(": 20 matches")
    assert cardsim(*command.split(), cwd=folder).stdout.startswith(result)
    saved = cardsim_json(*command.split(), "--force", cwd=folder)
    assert json.loads(as_json.stdout) == saved | {"file": None}


def test_a_pupil_that_cannot_be_updated_is_saved_aside_and_so_is_the_match(folder):
    command = "play --against one.json --learn --hints random --seat 2 --seed 4"
    script = WITH_A_LOCK.replace(
        "main()\n", "import io; sys.stdin = io.StringIO('p\\n' * 99); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "one.json", "-1", *command.split()],
        cwd=folder,
        env=environment(),
        text=True,
        capture_output=True,
    )
    assert "saved as one-2.json" in done.stderr
    assert "Saved play.msgpack" in done.stdout
    before, after = (api.load_brain(folder / name) for name in ("one.json", "one-2.json"))
    assert before.weights != after.weights


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_a_report_is_replaced_until_it_is_edited(option, folder):
    command = ("balance", *STUDY.split(), option, "report")
    report = folder / "report"
    cardsim(*command, "--seed=2", cwd=folder)
    first = report.read_bytes()
    cardsim(*command, cwd=folder)
    assert report.read_bytes() != first
    edited = report.read_bytes().replace(b"Wolf", b"Wolf (ask Ann)")
    report.write_bytes(edited)
    assert "report has been edited" in refusal(*command, cwd=folder)
    assert report.read_bytes() == edited
