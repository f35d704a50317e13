"""The pages of `balance` and `whatif`, in headless Chromium."""

from pathlib import Path

import attrs
import pytest

from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.content.skipping import Skipped
from cardsim.replay.pages.study_pages import balance_page, whatif_page
from support.studies import DECKS, PLANTED, balance_of, small_game, whatif_of

HOSTILE = "</svg><script>$x$龍<img src=x onerror=alert(1)>{{7*7}}"
PHONE = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}


def with_titan(game, **changes):
    cards = (attrs.evolve(card, **changes) if card.id == "titan" else card for card in game.cards)
    return attrs.evolve(game, cards=tuple(cards))


GAME = with_titan(small_game(*PLANTED, decks={**DECKS, HOSTILE: {"titan": 12}}), name=HOSTILE)
LOADED = LoadedGame(GAME, "/home/designer/cards.csv", (Skipped("<b>Oops", 3, "no cost"),))


@pytest.fixture(scope="module")
def report():
    return balance_of(GAME, matches=1200)


@pytest.fixture(scope="module")
def content(report):
    return balance_page(report, LOADED, Path("examples"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_balance_page_has_its_charts_and_keeps_names_as_text(opened, report, content):
    page = opened(content)
    assert page.locator(".cards .name").all_inner_texts() == [c.card.name for c in report.cards]
    assert page.locator("svg:visible").count() == 2
    assert page.locator("svg.wide title").first.text_content().startswith(HOSTILE)
    assert page.locator("svg.wide text", has_text=HOSTILE[:17]).count() == 1
    assert page.locator(".heat tbody td").count() == 9
    assert "<b>Oops" in page.locator("section.caution").inner_text()
    assert page.locator("script, img").count() == 0
    assert page.locator(".command").first.inner_text().startswith("cardsim replay examples/")


def test_a_dark_phone_gets_charts_that_it_can_read(opened, content):
    page = opened(content, **PHONE)
    assert fits(page)
    assert page.locator("svg:visible").count() == page.locator("svg.narrow").count()
    label = page.locator("svg.narrow text", has_text="Cost")
    muted = page.locator(".muted").first.evaluate("node => getComputedStyle(node).color")
    assert label.evaluate("node => getComputedStyle(node).fill") == muted


def test_a_page_holds_no_time_and_none_of_its_maker_s_folders(report, content):
    assert balance_page(report, LOADED, Path("examples")) == content
    assert b"designer" not in content


def test_the_what_if_page_marks_what_moved(opened):
    fewer = attrs.evolve(GAME, cards=GAME.cards[:-1])
    report = whatif_of(GAME, with_titan(GAME, cost=9), fewer, matches=600)
    page = opened(whatif_page(report, [LOADED], Path("examples")), **PHONE)
    assert fits(page)
    assert f"Impact of {HOSTILE}" in page.locator("tr.moved td:first-child").all_inner_texts()
    assert page.locator("svg:visible").count() == 4
    assert page.get_by_text("In one version only").count() == 1
    assert page.locator("script, img").count() == 0
