from support.command import cardsim, cardsim_json, refusal
from support.sheets import CLEAN, HEADER, write_game


def test_it_tells_cards_rules_columns_and_what_can_never_be_played(tmp_path):
    write_game(tmp_path, "Card,Mana,atk,hp,Effect,Artist\nTitan,11,9,8,Taunt,Ann\n")
    lines = cardsim("check", "cards.csv", cwd=tmp_path).stdout.splitlines()
    assert lines[:2] == ["Game: cards.csv", "Ignored columns: Artist"]
    assert lines[4].split() == ["titan", "Titan", "creature", "neutral", "11", "9/8", "guard"]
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
    }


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
