import datetime

import pytest

from support.sheets import CLEAN, CLEAN_ROWS, as_workbook, opened, refusal, repacked


def setting(**cells):
    def edit(worksheet):
        for place, value in cells.items():
            worksheet[place] = value

    return edit


def second_worksheet(rows, state="visible"):
    def edit(worksheet):
        other = worksheet.parent.create_sheet("Old", 0)
        other.sheet_state = state
        worksheet.parent.active = 1
        for row in rows:
            other.append(row)

    return edit


OLD = [["name", "cost", "attack", "health"], ["Rat", 1, 1, 1]]


@pytest.mark.parametrize(
    "edit",
    [
        None,
        setting(D2=2.0000000000000004, E2=" 3 "),
        setting(XFD1048576="a stray note"),
        lambda worksheet: worksheet.move_range("A1:G5", rows=3, cols=2),
        lambda worksheet: worksheet.merge_cells("D2:D3"),
        second_worksheet([["Read me"]]),
        second_worksheet(OLD, "hidden"),
    ],
    ids=["plain", "inexact", "far-off cell", "margin", "merged", "notes", "hidden"],
)
def test_a_workbook_gives_the_same_game_as_its_csv(tmp_path, edit):
    assert opened(tmp_path, as_workbook(CLEAN_ROWS, edit)).game == opened(tmp_path, CLEAN).game


def test_two_worksheets_of_cards_need_a_choice(tmp_path):
    book = as_workbook(CLEAN_ROWS, second_worksheet(OLD))
    assert 'the worksheets "Old" and "Sheet" could each hold the cards' in refusal(tmp_path, book)
    assert [card.id for card in opened(tmp_path, book, 'worksheet = "old"').game.cards] == ["rat"]
    assert 'Did you mean "Sheet"?' in refusal(tmp_path, book, 'worksheet = "Sheet1"')


def test_a_formula_counts_by_its_saved_result_and_never_as_a_blank(tmp_path):
    book = as_workbook(CLEAN_ROWS, setting(G2="=H2"))
    assert "row 2 (Fire Imp), abilities: a formula has no saved result" in refusal(tmp_path, book)

    def calculate(xml):
        return xml.replace(b'"G2"', b'"G2" t="str"').replace(b"<v />", b"<v>guard</v>")

    assert opened(tmp_path, repacked(book, calculate)).game.cards[0].keywords == ("guard",)


def test_a_stat_that_became_a_date_is_refused(tmp_path):
    book = as_workbook(CLEAN_ROWS, setting(E2=datetime.date(2026, 3, 2)))
    assert "attack: 46083 is too high" in refusal(tmp_path, book)


def test_styles_play_no_part(tmp_path):
    book = repacked(as_workbook(CLEAN_ROWS), lambda xml: b"not XML", "xl/styles.xml")
    assert len(opened(tmp_path, book).game.cards) == 4


def test_a_merge_over_the_whole_worksheet_costs_nothing(tmp_path):
    merge = b'</sheetData><mergeCells><mergeCell ref="H1:XFD1048576"/></mergeCells>'
    book = repacked(as_workbook(CLEAN_ROWS), lambda xml: xml.replace(b"</sheetData>", merge))
    assert len(opened(tmp_path, book).game.cards) == 4


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda xml: xml + b" " * 51_000_000, "limit of 50 MB"),
        (lambda xml: xml.replace(b"<row", b"<a/>" * 500_000 + b"<row"), "XML elements"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "it is damaged"),
        (lambda xml: xml[:-30], "it is damaged"),
    ],
    ids=["zip bomb", "tags", "entities", "cut"],
)
def test_a_hostile_workbook_is_refused(tmp_path, edit, message):
    assert message in refusal(tmp_path, repacked(as_workbook(CLEAN_ROWS), edit))
