"""The page of `tune`, in headless Chromium."""

import attrs
import pytest

from cardsim.replay import api
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.lab.tuning.best_deck import BestDeck
from cardsim.replay.lab.tuning.report import CardEdit
from cardsim.replay.lab.tuning.telling import cautions
from cardsim.replay.pages.tune_page import tune_page
from support.pages import HOSTILE, SCREENS, answer, cards_shown, printed, screen_id, watched
from support.studies import small_game

PLAIN = small_game("brute 4/4 cost=1", "titan 4/4 cost=1", hero_health=8, lanes=1)
GAME = attrs.evolve(PLAIN, cards=[*PLAIN.cards[:-1], attrs.evolve(PLAIN.cards[-1], name=HOSTILE)])
LOADED = LoadedGame(GAME, "/home/designer/set.csv")


@pytest.fixture(scope="module")
def report():
    small = {"matches": 3000, "trainings": 4, "training_matches": 1, "rounds": 2, "seed": 1}
    return api.tune(GAME, lock=["titan"], best_deck=False, **small)


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_the_answer_comes_first_and_an_unfixed_card_opens_its_turn(opened, report, screen):
    page = opened(tune_page(report, LOADED), **screen)
    outcome, left, *_ = answer(page)
    assert outcome.startswith(f"{len(report.edits)} edits ")
    assert HOSTILE in left
    tile = page.locator(".findings > li").first
    assert "It is locked." in tile.inner_text()
    assert f"plays {HOSTILE}" in watched(page, tile.locator(".watch"))[1]


def test_every_edit_is_listed_printed_and_a_filter(opened, report):
    page = opened(tune_page(report, LOADED))
    lines = sorted(f"{field} {before} → {after}" for _, field, before, after in report.edits)
    assert lines
    assert sorted(page.locator(".edits p").all_inner_texts()) == lines
    paper = " ".join(" ".join(printed(page)).split())
    assert all(line in paper for line in lines)
    page.get_by_label("Verdict").select_option(label="edited")
    assert set(cards_shown(page)) == {GAME.card(edit.card).name for edit in report.edits}


def test_only_the_words_that_change_are_marked(report):
    edit = CardEdit("wolf", "abilities", "Flying. Draw a card.", "Flying. Draw 2 cards.")
    page = tune_page(attrs.evolve(report, edits=[edit]), LOADED).decode()
    assert "<p>Flying. Draw <span><del>a</del> → <ins>2</ins></span> " in page


def test_a_card_has_the_words_of_the_tuned_sheet(opened, report):
    edits = [
        CardEdit("wolf", "abilities", "Draw a card.", "Draw 2 cards."),
        CardEdit("bear", "abilities", "play: draw 1", "play: draw 2"),
    ]
    loaded = LOADED._replace(written={"wolf": "Ward\nDraw a card.", "bear": "Draw a card."})
    cards = opened(tune_page(attrs.evolve(report, edits=edits), loaded)).inner_text(".cards")
    assert "Ward Draw 2 cards." in " ".join(cards.split())
    assert "Draw a card." not in cards


def test_the_gain_is_the_fall_in_spread_and_none_is_claimed_without_one(report):
    def page(share):
        after = report.after._replace(spread=share * report.before.spread)
        return tune_page(attrs.evolve(report, after=after), LOADED)

    assert b"brought the cards 75% closer in strength." in page(0.25)
    assert b"did not bring the cards closer" in page(1.1)


def test_an_interrupted_tuning_claims_nothing(opened, report):
    stopped = attrs.evolve(report, after=None, findings=(), more_findings=(), finished=False)
    page = opened(tune_page(stopped, LOADED))
    assert answer(page) == [f"{len(report.edits)} edits so far, unconfirmed."]
    assert page.locator("header + .caution").inner_text().startswith("Stopped after")


def test_a_deck_that_is_too_good_has_its_list_and_its_match(opened, report):
    best = BestDeck(api.decks(GAME, matches=2_000, rounds=1, combos=False, seed=1))
    page = opened(
        tune_page(attrs.evolve(report, best_deck=best, findings=[best.finding()]), LOADED)
    )
    assert answer(page)[1] == "The best deck is still too good."
    assert page.locator(".listing li").count() == len(best.deck.cards)
    assert watched(page, page.locator(".watch"))[0].startswith(f"Turn {best.deck.example.turn} ")


def test_a_stop_calls_no_edit_confirmed_and_doubts_none_that_was_not_made(report):
    stopped = attrs.evolve(report, finished=False)
    assert "confirmed" not in " ".join(cautions(stopped))
    early = attrs.evolve(stopped, edits=[], after=None, rounds=report.rounds[:1])
    assert cautions(early) == ["Stopped after 0 rounds."]
