"""Whatever invalidates a report is in every form of it."""

import csv
import html
import json

import pytest

from support.command import cardsim
from support.workplace import SHEET, STUDY, furnish

SMALL = f"{STUDY} --matches 100 --workers 1"
STALE = "expert was not trained on this game"
BOTH = ("--csv=out.csv", "--html=out.html")


@pytest.fixture
def folder(tmp_path):
    return furnish(tmp_path)


def forms(command, files, folder):
    """The terminal's, the JSON's, each row's of the table, and the page's text."""
    done = cardsim(*command.split(), "--json", cwd=folder)
    texts = [json.dumps(json.loads(done.stdout))]
    texts.append(" ".join(cardsim(*command.split(), *files, cwd=folder).stdout.split()))
    if "--csv=out.csv" in files:
        lines = (folder / "out.csv").read_text("utf-8-sig").splitlines()
        texts += {row["cautions"] for row in csv.DictReader(lines)}
    if "--html=out.html" in files:
        texts.append(html.unescape((folder / "out.html").read_text("utf-8")))
    assert len(texts) == 2 + len(files)
    return texts


@pytest.mark.parametrize(
    ("command", "files", "caution"),
    [
        (f"balance {SMALL} --bot expert", BOTH, STALE),
        (f"whatif wolf.cost=1 {SMALL} --bot expert", BOTH, STALE),
        (f"whatif wolf.cost=1 {SMALL} --bot one.json", BOTH, "learns none of the changes"),
        (f"whatif wolf.abilities+=charge {SMALL} --bot greedy", BOTH, "summoning_sickness is"),
        (f"whatif wolf.name=Dog wolf.cost=1 {SMALL} --bot greedy", BOTH, "Part of this change"),
        ("arena expert random --matches 4 --workers 1", BOTH[:1], STALE),
        ("diff expert one.json match.msgpack", BOTH[1:], STALE),
        ("diff expert one.json", BOTH[1:], "weights cannot be compared"),
    ],
)
def test_a_caution_is_in_every_form(command, files, caution, folder):
    assert [text for text in forms(command, files, folder) if caution not in text] == []


def test_a_change_that_can_do_nothing_is_never_called_no_effect(folder):
    with (folder / "game.toml").open("a") as file:
        file.write("[decks.pack]\nwolf = 30\n")
    for text in forms(f"whatif wolf.copies=0 {SMALL} --bot greedy", BOTH, folder):
        assert "use wolf.remove" in text
        assert "No effect found" not in text


def test_an_ignored_column_is_in_every_form(folder):
    header, *rows = SHEET.splitlines()
    (folder / "cards.csv").write_text("\n".join([f"{header},Artist", *(f"{r},Ann" for r in rows)]))
    assert all("Artist" in text for text in forms(f"balance {SMALL} --bot random", BOTH, folder))


def test_a_caution_does_not_give_away_a_brain_s_folder(folder):
    (folder / "cards.csv").write_text(SHEET.replace("Wolf,2", "Wolf,3"))
    (folder / "private").mkdir()
    brain = (folder / "one.json").rename(folder / "private" / "one.json")
    for text in forms(f"balance {SMALL} --bot {brain}", BOTH, folder):
        assert "one.json was not trained" in text
        assert "private" not in text
        assert folder.parent.name not in text
