"""The page of `decks`, in headless Chromium."""

import attrs
import pytest

from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.replay import api
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.pages.decks_page import decks_page
from support.pages import HOSTILE, SCREENS, answer, cards_shown, printed, screen_id, watched
from support.scenario import game_of

PLAIN = game_of(
    "titan 12/12 cost=2 turn_end: kill self",
    "hush cost=1 play: silence chosen ally",
    "wolf 3/2 cost=2",
    "dud 0/1 cost=9",
    decks={"duds": {"dud": 12}},
    deck_size=12,
    hero_health=20,
    summoning_sickness=True,
)
GAME = attrs.evolve(
    PLAIN,
    cards=[*PLAIN.cards[:3], attrs.evolve(PLAIN.cards[3], name=HOSTILE)],
    deck_rules=DeckRules(copies=4),
)
LOADED = LoadedGame(GAME, "/home/designer/set.csv")


@pytest.fixture(scope="module")
def report():
    return api.decks(GAME, matches=20_000, rounds=1, seed=1)


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_the_answer_comes_first_and_a_combo_opens_where_it_begins(opened, report, screen):
    page = opened(decks_page(report, LOADED), **screen)
    build, *rest = answer(page)
    assert build.endswith(f" {report.decks[0].name}.")
    assert rest == ["That deck beats every listed deck.", "Titan and Hush are a combo."]
    combo = page.locator(".findings > li", has_text="Titan + Hush")
    assert "silence chosen ally" in combo.inner_text()
    assert "Seat 1 plays Titan" in watched(page, combo.locator(".watch"))[1]


def test_a_top_deck_has_its_list_and_its_match_on_screen_and_paper(opened, report):
    page, best = opened(decks_page(report, LOADED)), report.decks[0]
    tile = page.locator(".findings > li").first
    listing = [f"{copies}× {GAME.card(card).name}" for card, copies in best.cards.items()]
    assert tile.locator(".listing li").all_inner_texts() == listing
    assert watched(page, tile.locator(".watch"))[0].startswith(f"Turn {best.example.turn} ")
    assert all(line in printed(page)[0] for line in listing)


def test_the_cards_that_no_deck_wants_are_a_filter(opened, report):
    page = opened(decks_page(report, LOADED))
    page.get_by_label("Verdict").select_option(label="unused")
    assert HOSTILE in cards_shown(page)
    assert len(cards_shown(page)) == len(report.in_no_deck)
    assert page.locator("tr", has_text="duds").locator("td.weak").count()


def test_a_lone_top_deck_has_one_column_of_copies(opened, report):
    lone = attrs.evolve(report, decks=[report.decks[0]._replace(share=1.0)], runners_up=[])
    page = opened(decks_page(lone, LOADED))
    assert page.locator(".cards thead th").all_inner_texts() == ["Card", "Copies", "Cost"]
    most = str(max(report.decks[0].cards.values()))
    assert page.locator(".cards tbody td").first.inner_text() == most


def test_a_shared_field_has_a_column_of_its_own(report):
    best = report.decks[0]
    decks = [best._replace(share=0.6), best._replace(name="other", share=0.4)]
    shared = decks_page(attrs.evolve(report, decks=decks), LOADED).decode()
    assert f"Players will build 2 decks, most of all {best.name}." in shared
    assert "against the field</th>" in shared
    alone = attrs.evolve(report, decks=[best._replace(share=1)])
    assert b"against the field</th>" not in decks_page(alone, LOADED)
