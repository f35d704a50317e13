"""The pages of `balance` and `whatif`, in headless Chromium."""

import re
from itertools import combinations
from pathlib import Path

import attrs
import pytest

from cardsim.replay.content.changes import variants
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.content.skipping import Skipped
from cardsim.replay.pages import held_matches
from cardsim.replay.pages.own_words import OwnWords
from cardsim.replay.pages.study_pages import balance_page, game_title, whatif_page
from support.pages import (
    HOSTILE,
    PHONE,
    SCREENS,
    answer,
    cards_shown,
    click,
    printed,
    screen_id,
    watched,
)
from support.studies import DECKS, PLANTED, balance_of, small_game, whatif_of


def edited(game, **changes):
    cards = [attrs.evolve(card, **changes.get(card.id, {})) for card in game.cards]
    return attrs.evolve(game, cards=cards)


GAME = edited(
    small_game(*PLANTED, decks={**DECKS, HOSTILE: {"titan": 12}}),
    titan={"name": HOSTILE},
    wolf={"name": "Élan", "faction": "wild", "tribes": ("beast", "pack"), "rarity": "rare"},
    bear={"faction": "wild", "tribes": ("beast",), "printed": "It sleeps all winter."},
    rat={"tribes": ("pack",)},
)
FOLDER = Path("/home/designer/Wild Things")
LOADED = LoadedGame(
    GAME,
    str(FOLDER / "cards.csv"),
    (Skipped("<b>Oops", 3, "no cost"),),
    files=(FOLDER / "cards.csv",),
    left_out=(f"the tab Drafts of {FOLDER / 'cards.csv'}",),
)


@pytest.fixture(scope="module")
def report():
    return balance_of(GAME, matches=1200)


@pytest.fixture(scope="module")
def content(report):
    return balance_page(report, LOADED)


@pytest.fixture(scope="module")
def large():
    more = (f"c{at} {at % 7}/{at % 5 + 1} cost={at % 4 + 1}" for at in range(240))
    game = small_game(*more)
    return balance_page(balance_of(game, matches=3000), LoadedGame(game, "large.csv"))


@pytest.fixture(scope="module")
def sweep():
    versions = (version for _, version in variants(GAME, ["titan.cost=2,4,99"]))
    return whatif_page(whatif_of(GAME, *versions, matches=600), [LOADED])


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_the_answer_comes_first_and_a_finding_opens_its_turn(opened, report, content, screen):
    page = opened(content, **screen)
    assert answer(page)[0] == f"{HOSTILE} is too strong."
    assert "<b>Oops" in page.locator("section.caution").inner_text()
    where, story = watched(page, page.locator(".watch").first)
    assert where.startswith(f"Turn {report.findings[0].example.turn} ")
    assert f"plays {HOSTILE}" in story


def test_cards_have_the_words_of_their_sheet_for_as_long_as_those_are_true(opened, report):
    loaded = LOADED._replace(written={"hawk": f"Soars. {HOSTILE}", "titan": "Towers."})
    page = opened(balance_page(report, loaded))
    page.get_by_role("searchbox").fill("soars")
    assert page.locator(".cards tbody .text").all_inner_texts() == [f"Soars. {HOSTILE}"]
    assert "Towers." in page.locator(".findings > li").first.inner_text()
    click(page, page.locator(".watch").first)
    titan = page.frame_locator("iframe").locator('.held[data-card="titan"]').first
    assert titan.get_attribute("aria-label").endswith("Towers.")

    words = OwnWords([loaded])
    assert words.faces(edited(GAME, hawk={"cost": 9}))["hawk"].text.startswith("Soars.")
    assert "hawk" not in words.faces(edited(GAME, hawk={"keywords": ()}))
    assert words.text("hawk", "ward") == "ward"


def test_escape_leaves_an_example(opened, content):
    page = opened(content)
    page.locator(".watch").first.press("Enter")
    page.frame_locator("iframe").locator("#next").press("Escape")
    page.locator("iframe").wait_for(state="detached")
    assert page.locator(".watch:focus").count() == 1


def test_cards_are_searched_filtered_and_sorted(opened, report, content):
    page = opened(content, **PHONE)
    assert cards_shown(page) == [found.card.name for found in report.cards]
    for typed, names in (("ELAN", ["Élan"]), ("flying", ["Hawk"]), ("winter sl", ["Bear"])):
        page.get_by_role("searchbox").fill(typed)
        assert cards_shown(page) == names
    page.get_by_role("searchbox").fill("")
    for by, label, names in (
        ("Tribe", "pack", {"Élan", "Rat"}),
        ("Faction", "wild", {"Élan"}),
        ("Tribe", "beast", {"Élan", "Bear"}),
        ("Rarity", "rare", {"Élan"}),
    ):
        page.get_by_label(by, exact=True).select_option(label=label)
        assert set(cards_shown(page)) == names
    assert page.locator(".cards output").inner_text() == "1 of 12 cards match: wild, beast, rare."
    page.goto(page.url)
    for first in ("Dud", HOSTILE):
        click(page, page.get_by_role("button", name="Cost"))
        assert cards_shown(page)[0] == first


def test_a_scrolled_table_keeps_its_header_and_its_names(opened, large):
    page = opened(large, **PHONE)
    frame = page.locator(".cards .scroll")
    assert all(frame.evaluate("n => (n.scrollTo(999, 999), [n.scrollLeft, n.scrollTop])"))
    corner = frame.bounding_box()
    assert frame.locator("thead").bounding_box()["y"] == pytest.approx(corner["y"], abs=2)
    assert frame.locator("tbody th").first.bounding_box()["x"] == pytest.approx(corner["x"], abs=2)


def test_a_long_list_is_whole_for_the_search_and_on_request(opened, large):
    assert len(large) < 3_000_000
    page = opened(large)
    assert len(cards_shown(page)) == 200
    last = page.locator(".cards tbody b").last.text_content()
    page.get_by_role("searchbox").fill(last)
    assert last in cards_shown(page)
    page.get_by_role("searchbox").fill("")
    click(page, page.get_by_role("button", name="Show them all"))
    assert len(cards_shown(page)) == 250


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_paper_has_every_card_under_its_header_in_dark_ink(opened, large, scheme):
    page = opened(large, color_scheme=scheme)
    sheets = [sheet for sheet in printed(page) if re.search(r"\d% +\d+% +\d+\.\d", sheet)]
    assert len(set(re.findall(r"^ *(C\d+)\b", "".join(sheets), re.M))) == 240
    assert all(re.search("Card +Impact .* Kills", sheet) for sheet in sheets)
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(34, 36, 43)"
    bar = page.locator(".range i").first
    assert bar.evaluate("node => getComputedStyle(node).printColorAdjust") == "exact"


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_a_chart_s_labels_cover_nothing_and_its_points_have_tips(opened, content, screen):
    page = opened(content, **screen)
    chart = page.locator(".plot").first
    boxes = "all => all.map(node => node.getBoundingClientRect().toJSON())"
    labels, dots = (chart.locator(s).evaluate_all(boxes) for s in (".label:visible", "circle"))
    assert labels
    for a, b in [*combinations(labels, 2), *((label, dot) for label in labels for dot in dots)]:
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) < 3
    click(page, chart.locator("circle.strong"))
    assert page.locator("#tip").inner_text().startswith(f"{HOSTILE}: +")


def test_only_lopsided_matchups_are_tinted(opened, report):
    for lopsided in (report.lopsided, []):
        page = opened(balance_page(attrs.evolve(report, lopsided=lopsided), LOADED))
        assert page.locator("td.strong").count() == page.locator("td.weak").count() == len(lopsided)
    assert report.lopsided


def test_a_page_holds_no_time_and_none_of_its_maker_s_folders(report, content):
    assert balance_page(report, LOADED) == content
    assert b"<title>Balance of Wild Things</title>" in content
    assert b"the tab Drafts of cards.csv" in content
    assert b"/designer" not in content
    assert game_title(LoadedGame(GAME, "/home/designer/Spring set.xlsx")) == "Spring set.xlsx"


def test_examples_that_find_no_room_are_left_out_last_first(report, monkeypatch):
    examples = [finding.example for finding in report.findings]
    first = held_matches.HeldMatches(examples[:1], OwnWords([])).pieces
    monkeypatch.setattr(held_matches, "MOST_BYTES", sum(map(len, first.values())))
    assert held_matches.HeldMatches(examples, OwnWords([])).pieces == first
    assert b"This page had no room for it." in balance_page(report, LOADED)


@pytest.mark.parametrize("screen", SCREENS[:2], ids=screen_id)
def test_a_sweep_names_and_charts_the_fairest_value(opened, sweep, screen):
    page = opened(sweep, **screen)
    assert answer(page)[0] == f"{HOSTILE} is fairest with cost 4."
    assert page.locator(".plot circle").count() == page.locator(".plot .span").count() == 4
    assert page.locator("circle.fairest").get_attribute("data-tip").startswith("cost=4: ")
    assert page.locator("circle.present").get_attribute("data-tip").startswith("cost=1: ")
    assert "the aim: 0" in page.locator("figcaption").inner_text()
    button = page.locator(".watch:visible", has_text="turn").first
    assert watched(page, button)[0].startswith(button.inner_text().replace("Watch t", "T") + " ")


def test_paper_has_the_versions_that_were_folded_away(opened, sweep):
    page = opened(sweep)
    assert len(re.findall("Edited +Before", "".join(printed(page)))) == 3
    assert page.locator("details:not(.rest)[open]").count() == 1


def test_a_what_if_page_warns_at_its_top_and_marks_what_moved(opened):
    game = edited(GAME, titan={"cost": 9})
    report = whatif_of(GAME, attrs.evolve(game, cards=game.cards[:-1]), matches=600)
    (version,) = report.versions
    warned = attrs.evolve(version, cautions=["The bot loses to random."])
    page = opened(whatif_page(attrs.evolve(report, versions=[warned]), [LOADED]), **PHONE)
    assert answer(page)[0].startswith(f"{HOSTILE} gets weaker")
    assert page.locator("header + .caution").inner_text() == "The bot loses to random."
    marked = page.locator("tr:has(.marked) th").all_inner_texts()
    assert set(marked) == {found.label for found in version.differences if found.real}
    assert page.get_by_text("In one version only").count() == 1
