import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from attrs import evolve
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.xml.constants import ARC_CONTENT_TYPES, SHARED_STRINGS, SHEET_MAIN_NS

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.amounts import FIELDS, amounts_of, with_amounts
from cardsim.replay.content.art import find_art
from cardsim.replay.content.edited_folder import EditedFolder
from cardsim.replay.content.loading import load_game, open_game
from support.sheets import as_ods, as_tabs, as_workbook, ods_table, opened, repacked, write_game

HEADER = "name,cost,attack,health,text\n"
PING = "Battlecry: Deal 2 damage to an enemy creature."
ROWS = [
    ["name", "cost", "attack", "health", "text", "art"],
    ["Imp", "2", "2", "2", PING, "2.png"],
    ["Twin", "2", "2", "2", PING, ""],
]


def edited(game, card, amounts=None, **stats):
    new = evolve(game.card(card), **stats)
    new = with_amounts(new, amounts) if amounts else new
    return evolve(game, cards=[new if old.id == card else old for old in game.cards])


def written(folder, sheet, name="cards.csv", settings="", **options):
    """The sheet once Imp has 3 attack and 4 for its amount."""
    loaded = open_game(write_game(folder, sheet, settings, name), **options)
    game = edited(loaded.game, "imp", [4], attack=3)
    EditedFolder(loaded).write(game, folder / "out")
    assert load_game(folder / "out") == game
    return (folder / "out" / name).read_bytes()


@pytest.mark.parametrize(
    ("text", "amounts", "expected"),
    [
        (PING, [3], "Battlecry: Deal 3 damage to an enemy creature."),
        ("Deathrattle: Draw a card.", [2], "Deathrattle: Draw 2 cards."),
        ("Deathrattle: Draw two cards.", [1], "Deathrattle: Draw one card."),
        ("Battlecry: Give a creature +1/+1.", [1, 2], "Battlecry: Give a creature +1/+2."),
        ("Battlecry: Give a creature -2/-0.", [-3], "Battlecry: Give a creature -3/-0."),
        ("Armor 1", [2], "Armor 2"),
        ("activate 2: draw 2", [3, 2], "activate 3: draw 2"),
        (
            "play: damage 2 chosen enemy with attack >= 2 then draw 2",
            [2, 1],
            "play: damage 2 chosen enemy with attack >= 2 then draw 1",
        ),
    ],
)
def test_an_amount_changes_in_the_designer_s_words(tmp_path, text, amounts, expected):
    loaded = opened(tmp_path, f"{HEADER}Imp,2,2,2,{text}\n")
    card = with_amounts(loaded.game.card("imp"), amounts)
    assert EditedFolder(loaded).words_for(card) == [expected]


def test_an_amount_that_the_game_file_gives_has_no_words_on_the_card(tmp_path):
    settings = '[keywords]\nfiery = "play: damage 2 opposite"'
    loaded = opened(tmp_path, f"{HEADER}Imp,2,2,2,Fiery\n", settings)
    assert [amount.value for amount in amounts_of(loaded.game.card("imp"))] == [2]
    assert EditedFolder(loaded).words_for(with_amounts(loaded.game.card("imp"), [3])) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_sheet_differs_only_in_the_edited_numbers(tmp_path, encoding):
    sheet = (
        "Été 2;;\r\n\r\nname;art;cost;attack;health;text\r\n"
        'Wolf;"2;\r\n""2""";2;2;2;\r\n'
        'Imp;=A2;2; {}.0 ;"2";"Taunt.\r\nBattlecry: Draw {} cards."'
    )
    named = {"encoding": encoding} if encoding == "cp1252" else {}
    copy = written(tmp_path, sheet.format(2, 2).encode(encoding), **named)
    assert copy == sheet.format(3, 4).encode(encoding)


def test_a_tsv_sheet_may_hold_stray_quotes(tmp_path):
    sheet = 'name\tart\tcost\tattack\thealth\ttext\nImp\t"Hi, he said\t2\t{}\t2\tdeath: draw {}\n'
    assert written(tmp_path, sheet.format(2, 2), "cards.tsv").decode() == sheet.format(3, 4)


def test_a_json_sheet_keeps_its_layout_and_its_types(tmp_path):
    def sheet(attack, draws):
        card = {"cost": 2, "attack": attack, "health": "2", "art": {"x2": 2}, "foil": None}
        card["text"] = ["Taunt", "", f"Deathrattle:\u00a0Draw {draws} cards."]
        return json.dumps({"set": 2, "cards": {"Imp": card}}, indent=3)

    assert written(tmp_path, sheet(2, 2), "cards.json").decode() == sheet(3, 4)


def test_a_workbook_keeps_its_styles_formulas_and_other_parts(tmp_path):
    def style(tab):
        tab["C2"].font = Font(bold=True)
        tab["F3"] = "=C3+D3"

    old = as_workbook(ROWS, style)
    new = written(tmp_path, old, "cards.xlsx")
    tab = load_workbook(io.BytesIO(new)).active
    assert (tab["C2"].value, tab["C2"].font.bold, tab["F3"].value) == (3, True, "=C3+D3")
    assert (tab["E2"].value, tab["E3"].value) == (PING.replace("2", "4"), PING)
    was, now = ZipFile(io.BytesIO(old)), ZipFile(io.BytesIO(new))
    changed = {name for name in was.namelist() if was.read(name) != now.read(name)}
    assert changed <= {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"}


def test_a_string_that_two_cells_share_changes_in_one(tmp_path):
    own = f'<c r="E{{}}" t="inlineStr"><is><t>{PING}</t></is></c>'
    part = "/xl/sharedStrings.xml"

    def shared(xml):
        for row in (2, 3):
            assert own.format(row).encode() in xml
            xml = xml.replace(own.format(row).encode(), b'<c r="E%d" t="s"><v>0</v></c>' % row)
        return xml

    entry = f'<Override PartName="{part}" ContentType="{SHARED_STRINGS}"/></Types>'.encode()
    book = repacked(as_workbook(ROWS), shared)
    file = io.BytesIO(repacked(book, lambda x: x.replace(b"</Types>", entry), ARC_CONTENT_TYPES))
    with ZipFile(file, "a") as archive:
        archive.writestr(part[1:], f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{PING}</t></si></sst>')
    tab = load_workbook(io.BytesIO(written(tmp_path, file.getvalue(), "cards.xlsx"))).active
    assert (tab["E2"].value, tab["E3"].value) == (PING.replace("2", "4"), PING)


def test_a_cost_that_is_a_formula_is_left_alone(tmp_path):
    cost = (
        '<table:table-cell table:formula="of:=[.C2]" office:value-type="float" office:value="2"/>'
    )
    book = as_ods(ods_table([ROWS[0], ["Imp", cost, "2", "2"], ROWS[2]]))
    fixed = EditedFolder(open_game(write_game(tmp_path, book, name="cards.ods"))).fixed
    assert fixed == {"imp": dict.fromkeys(FIELDS, "its cost is a formula or a merged cell")}


def test_a_bold_amount_stays_bold(tmp_path):
    def style(tab):
        bold = TextBlock(InlineFont(b=True), "2")
        tab["E2"] = CellRichText("Deathrattle: Draw ", bold, " cards.")

    new = written(tmp_path, as_workbook(ROWS, style), "cards.xlsx")
    _, bold, _ = load_workbook(io.BytesIO(new), rich_text=True).active["E2"].value
    assert (bold.text, bold.font.b) == ("4", True)


def test_the_right_tab_is_edited(tmp_path):
    tabs = as_tabs(Beasts=f"{HEADER}Wolf,2,2,2,{PING}", Demons=f"{HEADER}Imp,2,2,2,{PING}")
    book = load_workbook(io.BytesIO(written(tmp_path, tabs, "cards.xlsx")))
    assert [tab["C2"].value for tab in book] == [2, 3]


def test_one_of_a_run_of_like_cells_changes_in_an_ods_workbook(tmp_path):
    twos = (
        '<table:table-cell table:number-columns-repeated="3" office:value-type="float"'
        ' office:value="2"><text:p>2</text:p></table:table-cell>'
    )
    text = 'Deathrattle:<text:s/>Draw <text:span text:style-name="b">2</text:span> cards.'
    book = as_ods(ods_table([ROWS[0], ["Twin", twos, PING], ["Imp", twos, text]]))
    content = ZipFile(io.BytesIO(written(tmp_path, book, "cards.ods"))).read("content.xml").decode()
    assert text.replace("2", "4") in content
    assert 'office:value="3"><text:p>3</text:p>' in content


def test_a_merged_cell_is_left_alone(tmp_path):
    book = as_workbook([*ROWS, ["Wolf", "2", "2", "2"]], lambda tab: tab.merge_cells("B2:B3"))
    fixed = EditedFolder(open_game(write_game(tmp_path, book, name="cards.xlsx"))).fixed
    reasons = dict.fromkeys(FIELDS, "its cost is a formula or a merged cell")
    assert fixed == {"imp": reasons, "twin": reasons}


def test_what_another_text_repeats_is_left_alone(tmp_path):
    sheet = (
        "name,cost,attack,health,text,simulate as\n"
        "Bear,3,3,3,,\nDruid,4,1,1,Battlecry: Summon a 3/3 Bear.,\n"
        "Seer,2,1,1,Scry 2 and draw.,play: draw 2\n"
        "Wolf,2,2,2,,\nPack,4,1,1,Battlecry: Summon a Wolf.,\n"
    )
    fixed = EditedFolder(opened(tmp_path, sheet)).fixed
    assert {card: [*fields] for card, fields in fixed.items()} == {
        "bear": ["attack", "health", "abilities"],
        "seer": ["abilities"],
    }


@pytest.mark.parametrize(
    ("old", "new"), [("'data/set.csv'", "'data/set.csv'"), ("'../set.csv'", '"set.csv"')]
)
def test_a_sheet_keeps_its_place_unless_that_is_outside_the_folder(tmp_path, old, new):
    (tmp_path / "game" / "data").mkdir(parents=True)
    sheet, settings = tmp_path / "game" / old[1:-1], "# Mine\ncards = {} # here\n[rules]\nlanes = 2"
    sheet.write_text(f"{HEADER}Imp,2,2,2,\n")
    (tmp_path / "game" / "mine.toml").write_text(settings.format(old))
    loaded = open_game(tmp_path / "game" / "mine.toml")
    EditedFolder(loaded).write(edited(loaded.game, "imp", cost=3), tmp_path / "out")
    assert (tmp_path / "out" / "game.toml").read_text() == settings.format(new)
    assert load_game(tmp_path / "out").card("imp").cost == 3
    assert sheet.read_text() == f"{HEADER}Imp,2,2,2,\n"


def test_the_original_is_never_a_target_and_another_game_only_by_force(tmp_path):
    loaded = opened(tmp_path, f"{HEADER}Imp,2,2,2,\n")
    folder, game = EditedFolder(loaded), edited(loaded.game, "imp", cost=3)
    with pytest.raises(BadInput, match="holds the game itself"):
        folder.write(game, tmp_path, force=True)
    folder.write(loaded.game, tmp_path / "out")
    with pytest.raises(BadInput, match="--force"):
        folder.write(game, tmp_path / "out")
    folder.write(game, tmp_path / "out", force=True)
    assert load_game(tmp_path / "out") == game


@pytest.mark.parametrize("spelling", ["game", "game/data", "game/data/..", "game/new/..", "link"])
def test_no_folder_that_holds_a_file_of_the_game_is_a_target(tmp_path, spelling):
    (tmp_path / "game" / "data").mkdir(parents=True)
    (tmp_path / "game" / "data" / "set.csv").write_text(f"{HEADER}Imp,2,2,2,\n")
    (tmp_path / "game" / "mine.toml").write_text("cards = 'data/set.csv'")
    (tmp_path / "link").symlink_to("game")
    folder = EditedFolder(open_game(tmp_path / "game" / "mine.toml"))
    with pytest.raises(BadInput, match="holds the game itself"):
        folder.check_target(tmp_path / spelling, force=True)


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_nothing_is_written_through_a_link_to_the_original(tmp_path, link):
    folder = EditedFolder(opened(tmp_path, f"{HEADER}Imp,2,2,2,\n"))
    (tmp_path / "out").mkdir()
    link(tmp_path / "out" / "game.toml", tmp_path / "cards.csv")
    with pytest.raises(BadInput, match="a link to the game itself"):
        folder.check_target(tmp_path / "out", force=True)


def test_a_game_that_the_sheet_cannot_say_is_not_written(tmp_path):
    loaded = opened(tmp_path, f"{HEADER}Imp,2,2,2,\n")
    with pytest.raises(BadInput, match="reads as another game"):
        EditedFolder(loaded).write(edited(loaded.game, "imp", keywords=["ward"]), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def pictured(folder, named, place):
    """A game whose sheet is in `data`, with a picture of Imp."""
    (folder / "data").mkdir(parents=True)
    (folder / "data" / "set.csv").write_text(f"name,cost,attack,health,art\nImp,2,2,2,{named}\n")
    (folder / "game.toml").write_text("cards = 'data/set.csv'")
    (folder / place).parent.mkdir(exist_ok=True)
    (folder / place).write_bytes(b"imp")
    return open_game(folder)


@pytest.mark.parametrize(
    ("named", "place"),
    [("art\\imp.png", "art/imp.png"), ("imp.png", "data/imp.png"), ("../imp.png", "imp.png")],
)
def test_the_pictures_that_the_sheet_names_come_along(tmp_path, named, place):
    loaded = pictured(tmp_path / "game", named, place)
    EditedFolder(loaded).write(loaded.game, tmp_path / "out")
    (copy,) = find_art(open_game(tmp_path / "out")).files.values()
    assert (copy, copy.read_bytes()) == ((tmp_path / "out" / place).resolve(), b"imp")


def test_a_picture_is_replaced_only_by_force_and_a_link_to_the_original_stays(tmp_path):
    loaded = pictured(tmp_path / "game", "imp.png", "imp.png")
    folder, copy = EditedFolder(loaded), tmp_path / "out" / "imp.png"
    copy.parent.mkdir()
    copy.write_bytes(b"other")
    for force, content in ((False, b"other"), (True, b"imp")):
        folder.write(loaded.game, copy.parent, force)
        assert copy.read_bytes() == content
    copy.unlink()
    copy.hardlink_to(original := tmp_path / "game" / "imp.png")
    folder.write(loaded.game, copy.parent, force=True)
    assert copy.samefile(original)


def test_no_picture_is_written_outside_the_new_folder(tmp_path):
    loaded = pictured(tmp_path / "game", "../game/imp.png", "imp.png")
    (tmp_path / "tries").mkdir()
    EditedFolder(loaded).write(loaded.game, tmp_path / "tries" / "out")
    assert not list((tmp_path / "tries").rglob("*.png"))
