from pathlib import Path

import pytest

from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.settings import Rules
from cardsim.replay.content.loading import load_game, open_game, open_version
from support.sheets import CLEAN, HEADER, opened, refusal, write_game

FAULTY = HEADER + (
    "Rat,,,1,1,1,\n"
    "Imp,,,1,1,1,play: kill oposite\n"
    "Bat,,,x,1,1,flyng; play: kill oposite\n"
    "Egg,,,1,0,1,death: summon imp\n"
    "Hen,,,1,1,1,play: summon egg\n"
)


def test_a_game_file_sets_rules_and_decks(tmp_path):
    settings = """
        [Rules]
        hero_health = 30.0
        "Mana Max" = "8"
        strikes = "Active"
        summoning_sickness = true
        [decks.ember]
        "Fire Imp" = 2
        "ВОЛК" = 1
        spark = 0
    """
    game = opened(tmp_path, CLEAN, settings).game
    assert game.rules == Rules(
        hero_health=30, mana_max=8, strikes="active", summoning_sickness=True
    )
    assert game.decks == {"ember": {"fire-imp": 2, "волк": 1}}
    assert load_game(tmp_path) == game


@pytest.mark.parametrize("name", ["cards.csv", "data/cards.csv"])
def test_a_sheet_is_opened_with_the_game_file_that_names_it(tmp_path, name):
    (tmp_path / "data").mkdir()
    file = write_game(tmp_path, CLEAN, "[rules]\nlanes = 2", name)
    loaded = open_game(tmp_path / name)
    assert (loaded.game.rules.lanes, loaded.label) == (2, str(file))
    assert loaded.files == (file, tmp_path / name)


def test_another_sheet_beside_a_game_file_says_that_it_goes_without(tmp_path):
    file = write_game(tmp_path, CLEAN, "[rules]\nlanes = 2")
    (tmp_path / "other.csv").write_text(CLEAN, encoding="utf-8")
    loaded = open_game(tmp_path / "other.csv")
    assert (loaded.game.rules, loaded.left_out) == (Rules(), (f"{file} (it names another sheet)",))


def test_a_broken_game_file_beside_a_sheet_is_not_passed_over(tmp_path):
    write_game(tmp_path, CLEAN, "[rules")
    with pytest.raises(BadInput, match="not valid TOML"):
        open_game(tmp_path / "cards.csv")


def test_a_sheet_to_compare_takes_all_but_its_cards_from_the_game(tmp_path):
    sheet = CLEAN.replace("cost", "Price").replace("flying", "airborne").encode("cp1251")
    settings = """
        encoding = "cp1251"
        rules = {lanes = 2}
        decks = {a = {spark = 9}}
        columns = {Price = "cost"}
        words = {airborne = "flying"}
    """
    loaded, copy = opened(tmp_path, sheet, settings), tmp_path / "last week.csv"
    copy.write_bytes(sheet)
    assert open_version(copy, loaded).game == loaded.game
    copy.write_bytes(sheet.replace(b"Spark", b"Bolt"))
    with pytest.raises(BadInput, match=r'(?s)unknown card "spark".*is read with the rules, decks'):
        open_version(copy, loaded)


def test_a_game_file_of_any_name_goes_with_its_sheet_unless_there_are_two(tmp_path):
    write_game(tmp_path, CLEAN, "[rules]\nlanes = 2").rename(tmp_path / "duel.toml")
    (tmp_path / "tool.toml").write_text("[broken")
    assert load_game(tmp_path / "cards.csv").rules.lanes == 2
    (tmp_path / "wide.toml").write_text('cards = "cards.csv"')
    with pytest.raises(BadInput, match=r"duel.toml and .*wide.toml each name"):
        load_game(tmp_path / "cards.csv")
    write_game(tmp_path, CLEAN, "[rules]\nlanes = 4")
    assert load_game(tmp_path / "cards.csv").rules.lanes == 4


def test_a_sheet_to_compare_keeps_a_game_file_of_its_own(tmp_path):
    (tmp_path / "new").mkdir()
    write_game(tmp_path / "new", CLEAN, "[rules]\nlanes = 4")
    loaded = opened(tmp_path, CLEAN, "[rules]\nlanes = 2")
    assert open_version(tmp_path / "new" / "cards.csv", loaded).game.rules.lanes == 4


def test_a_game_file_as_windows_saves_it(tmp_path):
    (tmp_path / "data").mkdir()
    sheet = write_game(tmp_path / "data", CLEAN)
    (tmp_path / "GAME.TOML").write_bytes("cards = 'data\\cards.csv'\r\n".encode("utf-8-sig"))
    assert load_game(tmp_path / "GAME.TOML") == load_game(sheet)


@pytest.mark.parametrize(
    ("sheet", "columns"),
    [
        ("Имя,Цена,atk,hp\nRat,1,2,3", '"имя" = "name"\n"Цена" = "cost"'),
        ("Имя,Цена,atk,hp\nRat,1,2,3", 'name = "Имя"\ncost = "Цена"'),
        ("Rat,x,1,2,3", '1 = "name"\n3 = "cost"\n4 = "attack"\n5 = "health"'),
        ("Rat;1;2;3", "name = 1\ncost = 2\nattack = 3\nhealth = 4"),
        ("name,cost,atk,hp\nRat,1,2,3", "name = 1\ncost = 2\nattack = 3\nhealth = 4"),
        ("name,cost,Power,ATK,hp\nRat,1,9,2,3", 'ATK = "attack"'),
        ("name,cost,Power,ATK,hp\nRat,1,9,2,3", 'Power = "ignore"'),
        ("name,cost,cost,atk,hp\nRat,9,1,2,3", '3 = "cost"'),
        ("name,cost,atk,hp,Idea\nRat,1,2,3,ward", 'Idea = "ignore"'),
        ("name,cost,atk,hp,Effect,Text\nRat,1,2,3,,Squeaks.", 'Effect = "abilities"'),
    ],
)
def test_columns_can_be_mapped(tmp_path, sheet, columns):
    (rat,) = opened(tmp_path, sheet, f"[columns]\n{columns}").game.cards
    assert (rat.name, rat.cost, rat.attack, rat.health, rat.text) == ("Rat", 1, 2, 3, "")


def test_words_map_types_and_abilities(tmp_path):
    sheet = HEADER + "Bat,Unit,,1,1,1,Airborne"
    (bat,) = opened(tmp_path, sheet, '[words]\nairborne = "flying"\nunit = "creature"').game.cards
    assert (bat.type, bat.text) == ("creature", "flying")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[rules]\nlanes = 9", "game.toml, rules.lanes: 9 is too high. Write 1 to 8."),
        ("[rules]\nlanes = 2.5", "2.5 is not a whole number"),
        ("[rules]\nlanes = true", "true is not a whole number"),
        ("[rules]\nlanes = nan", "is not a whole number"),
        ("[rules]\nlanes = 0x" + "f" * 5000, "is too high"),
        ("[rules]\nlanes = " + "9" * 5000, "too long"),
        ("[rules]\nhero_helth = 9", 'Did you mean "hero_health"?'),
        ("[rules]\nlanes = 1\nLanes = 2", "set twice"),
        ("lanes = 2", "Put it under [rules]"),
        ("[deck.a]", 'unknown key "deck". Did you mean "decks"?'),
        ("rules = 3", "it is not a table"),
        ("[decks]\nspark = 2", "decks.spark: it is not a deck"),
        ("[decks.a]\nsprak = 2", 'unknown card "sprak". Did you mean "spark"?'),
        ("[decks.a]\nfire-imp = 2\nfire_imp = 1", '"fire-imp" is listed twice'),
        ("[decks.a]\ndr.boom = 2", "Put quotes around a name with a dot"),
        ("[decks.a]\ncub = 2", "a token cannot be in a deck"),
        ("[decks.a]\nволк = 2", "(at line 3, column 1)"),
        ('[columns]\nPrice = "cots"', 'Did you mean "cost"?'),
        ('[columns]\nPrice = "cost"', '[columns] names "Price", which it lacks'),
        ("[words]\nairborne = 3", "is not mapped to words"),
        ("a" + ".a" * 9000 + " = 1", "limit of 50 dots"),
        ("a = " + "[" * 9000, "nested too deeply"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_game_file_is_refused(tmp_path, settings, message):
    assert message in refusal(tmp_path, CLEAN, settings)


def test_a_path_that_holds_no_game_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"has no game\.toml"):
        load_game(tmp_path)
    with pytest.raises(BadInput, match="No such file"):
        load_game(tmp_path / "cards.csv")
    (tmp_path / "game.toml").write_text("[rules]")
    with pytest.raises(BadInput, match="it names no card sheet"):
        load_game(tmp_path)


def test_all_problems_are_reported_at_once_and_grouped_by_cause(tmp_path):
    assert refusal(tmp_path, FAULTY, "[rules]\nlanes = 0").splitlines() == [
        "5 problems were found.",
        "  game.toml, rules.lanes: 0 is too low. Write 1 to 8.",
        '  cards.csv, rows 3 (Imp) and 4 (Bat), abilities: unknown target "oposite".'
        ' Did you mean "opposite"?',
        '  cards.csv, row 4 (Bat), cost: "x" is not a whole number. Write one, such as 3.',
        '  cards.csv, row 4 (Bat), abilities: unknown keyword "flyng". Did you mean "flying"?',
    ]


def test_many_rows_with_one_cause_are_given_as_ranges(tmp_path):
    rows = (f"C{row},,,1,1,1,{'' if row == 9 else 'rush'}\n" for row in range(2, 200))
    assert "rows 2-8 and 10-199, abilities: unknown" in refusal(tmp_path, HEADER + "".join(rows))


def test_skipping_a_card_skips_its_summoners_and_shortens_its_decks(tmp_path):
    loaded = opened(tmp_path, FAULTY, "[decks.a]\nrat = 5\nhen = 2", skip_invalid=True)
    assert [card.id for card in loaded.game.cards] == ["rat"]
    assert loaded.game.decks == {"a": {"rat": 5}}
    assert [(card.name, card.row) for card in loaded.skipped] == [
        ("Imp", 3),
        ("Bat", 4),
        ("Egg", 5),
        ("Hen", 6),
    ]
    assert loaded.skipped[-1].reason == (
        'it summons "Egg", which was skipped. This takes 2 from the deck "a".'
    )


@pytest.mark.parametrize(
    ("sheet", "settings", "message"),
    [
        (FAULTY, "[decks.a]\nhen = 2", "decks.a: the deck has 0 cards"),
        (FAULTY.replace("Rat,,", "Rat,token,"), "", "nothing to build a deck from"),
        (FAULTY, "[decks.a]\nrat = 1\nfox = 2", 'unknown card "fox"'),
        (FAULTY, "[rules]\nlanes = 0", "rules.lanes"),
    ],
)
def test_skipping_excuses_only_cards(tmp_path, sheet, settings, message):
    assert message in refusal(tmp_path, sheet, settings, skip_invalid=True)


def test_words_cannot_multiply_a_small_sheet_without_limit(tmp_path):
    rows = (f"C{row},,,1,1,1,{'a ' * 999}\n" for row in range(9))
    message = refusal(tmp_path, HEADER + "".join(rows), f'[words]\na = "{";" * 200}"')
    assert "limit of 1,000,000 words and marks" in message


def test_each_unknown_keyword_of_a_list_is_reported(tmp_path):
    message = refusal(tmp_path, HEADER + 'Knight,,,1,1,1,"Banding, taunt, Vigilance"')
    assert 'unknown keyword "banding"' in message.lower()
    assert 'unknown keyword "vigilance"' in message.lower()


def test_too_many_words_are_refused_before_any_is_parsed(tmp_path, monkeypatch):
    monkeypatch.delattr("cardsim.kernel.language.abilities.CardText.read")
    rows = (f"C{row},,,1,1,1,{'a ' * 999}\n" for row in range(1002))
    assert "limit of 1,000,000 words and marks" in refusal(tmp_path, HEADER + "".join(rows))


def test_a_creature_may_name_its_tribe_but_a_token_or_a_trap_is_not_guessed(tmp_path):
    (card,) = opened(tmp_path, HEADER + "Wolf,Minion \u2014 Beast,,1,1,1,").game.cards
    assert (card.type, card.tribes) == ("creature", ("beast",))
    for kind in ("Creature - Token", "Spell - Trap"):
        assert "unknown type" in refusal(tmp_path, HEADER + f"Wolf,{kind},,1,1,1,")


def test_the_word_starter_is_the_starter_game_unless_a_folder_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    starter = open_game()
    assert open_game("starter") == open_version(Path("starter"), starter) == starter
    (tmp_path / "starter").mkdir()
    write_game(tmp_path / "starter", CLEAN, "")
    assert load_game("starter") == load_game(tmp_path / "starter") != starter.game
