import tomllib

import pytest

from support.command import cardsim, cardsim_json, refusal
from support.systems import words_of

SHEET = """\
id,name,cost,attack,health
1,Rat,1,2,1
2,Crab,1,1,2
"a,b",Wolf,2,3,2
4,Boar,2,2,3
5,Bear,3,3,4
6,Dud,5,0,1
титан,"Mr. ""Titan"" Jr.",1,7,7
"""
GAME = """\
cards = "cards.csv"
rules = { hero_health = 12, lanes = 2 }
deck_rules = { size = 8, copies = 2 }
[decks.duds]
Dud = 8"""
SMALL = ("--matches=3000", "--rounds=1", "--seed=1", "--workers=1")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, encoding="utf-8")
    (tmp_path / "game.toml").write_text(GAME)
    return tmp_path


def test_the_written_decks_go_into_the_game_file_and_an_example_replays(folder):
    report = cardsim_json("decks", *SMALL, "-o", "found", "--html=found/a.html", cwd=folder)
    best = report["decks"][0]
    assert best["cards"]["титан"] == 2
    assert sum(deck["share"] for deck in report["decks"]) == pytest.approx(1, abs=1e-4)
    assert f"Players will build {best['name']}." in (folder / "found/a.html").read_text("utf-8")
    tables = (folder / "found/decks.toml").read_text("utf-8")
    assert tomllib.loads(tables)["decks"] == {x["name"]: x["cards"] for x in report["decks"]}
    match = cardsim_json(*words_of(best["command"])[1:], cwd=folder)
    assert (match["verified"], match["winner"]) == (True, 1)
    (folder / "game.toml").write_text(GAME + tables, encoding="utf-8")
    played = cardsim_json("run", "--deck1", best["name"], "--deck2=duds", "--seed=1", cwd=folder)
    assert played["winner"] == 1


def test_the_answer_comes_first_and_an_illegal_listed_deck_is_named(folder):
    said = cardsim("decks", *SMALL, "--no-examples", cwd=folder).stdout
    assert said.split("\n\n")[1].startswith(("The best deck is ", "No one deck is best: "))
    assert "Players would drop duds." in " ".join(said.split())
    assert "The listed deck duds is not legal: it has 8 Dud (at most 2)." in said
    assert sorted(file.name for file in folder.iterdir()) == ["cards.csv", "game.toml"]


def test_rules_that_no_deck_can_meet_are_refused_before_the_work(folder):
    (folder / "game.toml").write_text(GAME.replace("size = 8", "size = 15"))
    said = refusal("decks", "--matches=10000000", "-o", "found", cwd=folder)
    assert "no deck can have 15 cards: 7 cards at 2 copies each give only 14" in said
    assert not (folder / "found").exists()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--matches=10", "from 2,000"),
        ("--rounds=0", "from 1"),
        ("--html=cards.csv", "reads it"),
        ("--html=cardsim-examples", "a name of their own"),
        ("--html=kept/decks.toml", "is not a decks page"),
        ("--output=cards.csv", "is not a folder"),
        ("--output=kept", "exists. Name another folder, or replace it with --force."),
    ],
)
def test_a_bad_option_is_refused_before_the_work(folder, option, cause):
    (folder / "kept").mkdir()
    (folder / "kept/decks.toml").write_text("# mine")
    assert cause in refusal("decks", "--matches=10000000", option, cwd=folder)
    assert (folder / "kept/decks.toml").read_text() == "# mine"
