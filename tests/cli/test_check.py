import pytest

from cardsim.cli.options.games import compared_games
from cardsim.replay.lab.studies.exports import BALANCE_COLUMNS
from support.command import cardsim, cardsim_json, refusal
from support.sheets import CLEAN, HEADER, as_tabs, write_game


def test_it_tells_cards_rules_columns_and_what_can_never_be_played(tmp_path):
    write_game(tmp_path, "Card,Mana,atk,hp,Effect,Artist\nTitan,11,9,8,Taunt,Ann\n")
    lines = cardsim("check", "cards.csv", cwd=tmp_path).stdout.splitlines()
    assert lines[:2] == ["Game: cards.csv", "Ignored columns: Artist"]
    assert lines[4].split() == ["Titan", "11", "9/8", "guard"]
    assert "  Mana is read as cost." in lines
    assert "  When a seat passes, both sides strike at once." in lines
    assert "  Titan: it costs 11, and no seat ever has more than 10 mana." in lines


def test_the_default_is_the_game_in_this_folder_else_the_starter(tmp_path):
    assert cardsim_json("check", cwd=tmp_path)["game"] == "the starter game"
    write_game(tmp_path, CLEAN.encode("cp1251"), "")
    report = cardsim_json("check", "--encoding", "cp1251", cwd=tmp_path)
    assert report["game"] == "game.toml"
    assert report["cards"][1] == {
        "id": "волк",
        "name": "Волк",
        "type": "creature",
        "faction": "роща",
        "cost": 2,
        "attack": 3,
        "health": 3,
        "copies": 1,
        "abilities": "death: summon cub",
        "tribe": "",
        "rarity": "",
        "printed": "",
    }


def test_a_lone_sheet_is_the_game_and_several_need_a_choice(tmp_path):
    (tmp_path / "impacts.csv").write_text(",".join(BALANCE_COLUMNS) + "\nrat,Rat,,,1,1,1,,0.5")
    (tmp_path / "shopping.csv").write_text("item,cost\nsleeves,4")
    (tmp_path / "brain.json").write_text('{"neurons": [{"tag": "a", "weight": 1}]}')
    assert cardsim_json("check", cwd=tmp_path)["game"] == "the starter game"
    write_game(tmp_path, CLEAN, name="my set.csv")
    assert cardsim_json("check", cwd=tmp_path)["game"] == "my set.csv"
    assert cardsim_json("check", "--game", "starter", cwd=tmp_path)["game"] == "the starter game"
    write_game(tmp_path, CLEAN)
    assert "cards.csv and my set.csv could each be" in refusal("check", cwd=tmp_path)


@pytest.mark.parametrize(
    ("name", "sheet", "cause"),
    [
        ("cards.csv", "Karte,Kosten", "no header"),
        ("cards.json", "[", "not valid JSON"),
        ("ru.csv", "Имя,Цена,Атака,Здоровье".encode("cp1251"), "not UTF-8"),
        ("fr.csv", f"{HEADER}Fée,,,1,1,1".encode("cp1252"), "not UTF-8"),
        ("set.csv", f'{CLEAN}"Rat,,,1,1,1', "a stray quote"),
    ],
)
def test_a_lone_sheet_with_a_fault_does_not_give_way_to_the_starter(tmp_path, name, sheet, cause):
    write_game(tmp_path, sheet, name=name)
    assert cause in refusal("check", cwd=tmp_path)


def test_the_sheet_to_compare_with_is_not_a_rival_for_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path, CLEAN)
    copy = write_game(tmp_path, CLEAN, name="old.csv")
    labels = [loaded.label for loaded in compared_games(None, copy, None, False)]
    assert labels == ["cards.csv", str(copy)]


def test_only_a_sheet_of_cards_is_taken_for_the_game_and_the_reason_is_given(tmp_path):
    (tmp_path / "out.json").write_text(cardsim("check", "--json", cwd=tmp_path).stdout)
    (tmp_path / "money.csv").write_text("name,cost\nsleeves,4")
    (tmp_path / "shop.csv").write_bytes("name,cost\ncafé,4".encode("cp1252"))
    (tmp_path / "tool.toml").write_text("width = 80")
    assert cardsim_json("check", cwd=tmp_path)["game"] == "the starter game"
    write_game(tmp_path, CLEAN, name="set.csv")
    assert "Using set.csv, the only card sheet" in cardsim("check", cwd=tmp_path).stderr
    (tmp_path / "duel.toml").write_text('cards = "set.csv"\n[rules]\nlanes = 2')
    assert cardsim_json("check", cwd=tmp_path)["rules"]["lanes"] == 2


def test_a_bare_sheet_takes_the_game_file_that_it_is_compared_with(tmp_path):
    sheet = CLEAN.replace("cost", "Price")
    old = write_game(tmp_path, sheet, name="old.csv")
    file = write_game(tmp_path, sheet, 'rules = {lanes = 2}\ncolumns = {Price = "cost"}')
    before, after = compared_games(old, file, None, False)
    assert (before.label, before.game) == (str(old), after.game)


def test_a_sheet_whose_name_the_locale_cannot_spell_is_found(tmp_path):
    write_game(tmp_path, CLEAN, "", "карты.csv")
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert len(cardsim_json("check", cwd=tmp_path, env=env)["cards"]) == 4


def test_tabs_are_named_in_what_is_skipped_or_left_out(tmp_path):
    book = as_tabs(Cards=CLEAN, Spells="name,cost,text\nZap,x,draw 1", About="Third draft")
    write_game(tmp_path, book, name="set.xlsx")
    said = cardsim("check", "--skip-invalid", cwd=tmp_path).stdout
    assert 'Left out: tab "About" (no header of cards)' in said
    assert 'tab "Spells", row 2 (Zap): cost' in said
    report = cardsim_json("check", "--skip-invalid", cwd=tmp_path)
    assert (report["skipped"][0]["tab"], len(report["left_out"])) == ("Spells", 1)


def test_a_bad_card_is_refused_or_listed_as_skipped(tmp_path):
    write_game(tmp_path, CLEAN + "Bat,,,1,1,1,flyng\n", "")
    assert refusal("check", cwd=tmp_path).splitlines() == [
        'Error: cards.csv, row 6 (Bat), abilities: unknown keyword "flyng". Did you mean "flying"?',
        "To go on without the cards in these rows, add --skip-invalid.",
    ]
    reason = 'abilities: unknown keyword "flyng".'
    assert f"row 6 (Bat): {reason}" in cardsim("check", "--skip-invalid", cwd=tmp_path).stdout
    skipped = cardsim_json("check", "--skip-invalid", cwd=tmp_path)["skipped"]
    assert skipped == [{"name": "Bat", "row": 6, "reason": reason}]


def test_names_stay_text_in_a_terminal(tmp_path):
    write_game(tmp_path, HEADER + "\x1b[2J[bold]<script>,,,99,1,1\n=1+1,,,1,1,1\n", "")
    said = cardsim("check", cwd=tmp_path, env={"LC_ALL": "C"}).stdout
    assert "\x1b" not in said
    assert "\\x1b[2J[bold]<script>" in said
    assert "=1+1" in said


def test_it_names_the_decks_that_break_the_deck_rules(tmp_path):
    decks = "[deck_rules]\nsize = 2\ncopies = 1\n[decks.a]\nant = 2\n[decks.b]\nant = 1\nbee = 1"
    write_game(tmp_path, "name,cost,attack,health\nAnt,1,1,1\nBee,1,1,1\n", decks)
    lines = cardsim("check", cwd=tmp_path).stdout.splitlines()
    assert "  a: 2 cards. It is not legal: it has 2 Ant (at most 1)." in lines
    assert "  b: 2 cards" in lines


def test_deck_rules_that_no_deck_can_meet_are_refused(tmp_path):
    write_game(tmp_path, "name,cost,attack,health\nAnt,1,1,1\n", "[deck_rules]\ncopies = 3")
    assert "no deck can have 30 cards" in refusal("check", cwd=tmp_path)
