import csv

import pytest

from support.command import cardsim, cardsim_json, refusal
from support.studies import SHEET
from support.systems import words_of

SMALL = ("--matches=1200", "--seed=1", "--workers=1", "--no-yardsticks")
QUICK = ("--bot=greedy", *SMALL)
TRAINED = ("--trainings=4", "--training-matches=1", *SMALL)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET)
    rules = "[rules]\nhero_health = 12\ndeck_size = 12\n"
    decks = "[decks.a]\nrat = 12\n[decks.b]\nwolf = 12\n"
    (tmp_path / "game.toml").write_text(f'cards = "cards.csv"\n{rules}{decks}')
    return tmp_path


def rows(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


def replayed(finding, folder):
    """The events of the match that a finding's command replays, once they fit its description."""
    match = cardsim_json(*words_of(finding["command"])[1:], cwd=folder)
    assert match["verified"]
    assert finding["example"].endswith(f"seat {match['winner']} wins on turn {match['turns']}")
    return match["events"]


def test_a_finding_s_command_replays_it_and_a_kept_planner_plays(folder):
    report = cardsim_json("balance", *TRAINED, "--keep=kept", "--examples=my games", cwd=folder)
    assert {"score", "low", "high"} <= report["first_seat"].keys()
    assert {"a", "b", "matches", "score", "low", "high"} == report["matchups"][0].keys()
    assert 0 <= report["draws"] < 1 < report["turns_median"]
    assert report["cards"][0]["id"] == "titan"
    assert report["findings"][0]["metric"] == "impact:titan"
    played = [
        e["card"] for e in replayed(report["findings"][0], folder) if "target" in e and "card" in e
    ]
    assert "titan" in played
    assert cardsim("run", "--p1=kept/planner-4.json", cwd=folder).stderr == ""
    assert "planner-1.json exists" in refusal("balance", *TRAINED, "--keep=kept", cwd=folder)


def test_a_what_if_s_command_replays_the_changed_game(folder):
    report = cardsim_json("whatif", "Titan.cost=99", *QUICK, "--csv=out.csv", cwd=folder)
    (change,) = (found for found in report["changes"] if found["metric"] == "impact:titan")
    assert change["delta"] == pytest.approx(change["after"] - change["before"], abs=2e-6)
    assert change["high"] < 0
    assert [row["metric"] for row in rows(folder / "out.csv")] == [
        found["metric"] for found in report["changes"]
    ]
    log = replayed(report["versions"][0]["findings"][0], folder)
    assert {event["type"] for event in log if event.get("card") == "titan"} == {"CardDrawn"}


def test_another_game_can_be_compared_and_a_copy_is_called_the_same(folder):
    (folder / "other.toml").write_text((folder / "game.toml").read_text())
    text = cardsim("whatif", "--to=other.toml", *QUICK, cwd=folder).stdout
    assert "What if: other.toml" in text
    assert "The two versions are the same game." in text


def test_another_game_s_edits_are_in_every_form(folder):
    (folder / "other.toml").write_text(
        (folder / "game.toml").read_text().replace("h = 12", "h = 9")
    )
    command = ("whatif", "--to=other.toml", *QUICK)
    text = cardsim(*command, "--csv=out.csv", "--html=out.html", cwd=folder).stdout
    assert ["rules.hero_health", "12", "9"] in map(str.split, text.splitlines())
    assert ">rules.hero_health</th>" in (folder / "out.html").read_text("utf-8")
    assert rows(folder / "out.csv")[-1]["label"] == "rules.hero_health"
    (version,) = cardsim_json(*command, cwd=folder)["versions"]
    assert version["edits"] == [{"what": "rules.hero_health", "before": 12, "after": 9}]


def test_groups_of_cards_are_in_every_form(folder):
    text = cardsim("balance", *QUICK, "--groups-csv=by.csv", "--html=out.html", cwd=folder).stdout
    groups = cardsim_json("balance", *QUICK, cwd=folder)["groups"]
    assert [(one["name"], one["cards"]) for one in groups] == list(
        zip("1234", (3, 2, 2, 1), strict=True)
    )
    assert [float(row["impact"]) for row in rows(folder / "by.csv")] == [
        g["impact"] for g in groups
    ]
    assert ["Cost", "1", "3"] in (line.split()[:3] for line in text.splitlines())
    assert "<th>Cost</th>" in (folder / "out.html").read_text("utf-8")


def test_one_deck_against_another_saves_the_matchup_and_speaks_of_no_card(folder):
    files = ("--csv=out.csv", "--html=out.html")
    text = cardsim("balance", "--deck=b", "--deck=a", *QUICK, *files, cwd=folder).stdout
    (row,) = rows(folder / "out.csv")
    assert (row["a"], row["b"], row["matches"]) == ("b", "a", "1200")
    assert "Matches: 1,200 on the listed decks." in text
    assert "Impact" not in text
    assert "<h2>Cards</h2>" not in (folder / "out.html").read_text("utf-8")


def test_a_sweep_ends_with_its_versions_side_by_side(folder):
    text = cardsim("whatif", "wolf.cost=1,3", "ogre.remove", *QUICK, cwd=folder).stdout
    assert "What if: wolf.cost=3 ogre.remove" in text
    assert ["wolf.cost", "Before", "1", "3"] in map(str.split, text.splitlines())
    assert "Impact of Ogre  before" in text
    assert "Wolf is fairest with cost " in text


def test_names_stay_text_and_every_report_lists_skipped_cards(folder):
    sheet = SHEET.replace("Titan", "=1+1").replace("Ogre", "<script>") + "Broken,x,1,1\n"
    (folder / "cards.csv").write_text(sheet)
    files = ("--csv=out.csv", "--html=out.html", "--skip-invalid", "--no-examples")
    text = cardsim("balance", *QUICK, *files, cwd=folder).stdout
    page, table = (folder / "out.html").read_text("utf-8"), rows(folder / "out.csv")
    assert "=1+1 is strong" in text
    assert "<b>&lt;script&gt;</b>" in page
    assert page.count("<script") == page.count("</script>")
    assert table[0]["name"] == "'=1+1"
    assert "Broken" in text
    assert "Broken" in page
    assert table[-1]["flag"].startswith("skipped")
    assert not (folder / "cardsim-examples").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("balance", "--csv=cards.csv", "--force"), "reads it"),
        (("balance", "--html=notes.txt"), "is not a balance page"),
        (("balance", "--html=x", "--csv=x"), "a name of their own"),
        (("balance", "--examples=notes.txt"), "is not a folder"),
        (("balance", "--bot=greedy", "--keep=kept"), "nothing to --keep"),
        (("whatif",), "No change was given"),
        (("whatif", "wlf.cost=3"), 'Did you mean "wolf"'),
    ],
)
def test_a_refusal_comes_before_the_work(folder, arguments, message):
    (folder / "notes.txt").write_text("mine")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert message in refusal(*arguments, "--matches=1000000000", cwd=folder)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_sweep_gives_every_figure_of_the_present_value(folder):
    text = cardsim("whatif", "wolf.cost=2,3", *QUICK, cwd=folder).stdout
    rows = text.partition("Side by side")[2].splitlines()
    (played,) = (row.split()[4:] for row in rows if row.startswith("Played share of Wolf"))
    assert played[0] == played[1] != played[2]


def test_a_new_card_s_headline_is_said_once_with_its_example(folder):
    (folder / "more.csv").write_text(f"{SHEET}Wyrm,1,9,9\n")
    text = cardsim("whatif", "--to=more.csv", *QUICK, cwd=folder).stdout
    _, after = text.split("New card Wyrm is above average")
    assert "impact-wyrm-" in after.partition("cardsim replay")[2].splitlines()[0]
