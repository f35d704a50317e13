from random import Random

import attrs
import pytest

from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.replay import api
from cardsim.replay.content.legality import Legality
from cardsim.replay.lab.decks import exports, tables
from cardsim.replay.lab.decks.dealing import Dealer
from cardsim.replay.lab.decks.search import checked_sizes
from support.generated import random_game
from support.scenario import game_of
from support.studies import DECKS, FAIR, PLANTED, small_game

SMALL = {"matches": 2_000, "rounds": 1, "seed": 1}


def under(game, **rules):
    return attrs.evolve(game, deck_rules=DeckRules(**rules))


def with_factions():
    red = [f"{card} faction=red" for card in (*FAIR[:4], "titan 7/7 cost=1 rarity=rare")]
    blue = [f"{card} faction=blue" for card in (*FAIR[6:], "wyrm 6/6 cost=1 rarity=rare")]
    game = game_of(*red, *blue, "imp 5/5 cost=1 rarity=rare", hero_health=12)
    return under(game, size=10, copies=3, factions=1, cards_by_rarity={"rare": 2})


def test_a_far_too_good_card_is_in_every_top_deck_and_a_useless_one_in_none():
    report = api.decks(small_game(*PLANTED, decks=DECKS), matches=12_000, combos=False, seed=1)
    assert "titan" in report.in_every_deck
    assert "dud" in report.in_no_deck
    assert all(rival.against_best.high < 0.5 for rival in report.listed.values())
    assert (report.combos, report.pairs_tried) == ([], 0)


def test_every_deck_that_is_dealt_or_found_keeps_the_rules():
    game = with_factions()
    report, dealer, dice = api.decks(game, **SMALL), Dealer(game), Random(1)
    decks = [deck.cards for deck in (*report.decks, *report.runners_up, report.best_cards)]
    for _ in range(50):
        ids = [game.cards[card].id for card in dealer.deal(dice, [(4, 9), (4, 10)])]
        decks.append({card: ids.count(card) for card in ids})
    assert [Legality(game).breaches(deck) for deck in decks] == [[]] * len(decks)


def test_the_workers_change_nothing_and_the_progress_ends_at_its_total():
    game, heard = small_game(*PLANTED, decks=DECKS), []
    alone = api.decks(game, **SMALL, progress=lambda *figures: heard.append(figures))
    assert alone == api.decks(game, **SMALL, workers=2)
    assert [done for done, _ in heard] == sorted(done for done, _ in heard)
    assert heard[-1] == (alone.matches, alone.matches)


def test_a_game_with_one_legal_deck_gives_that_deck():
    report = api.decks(game_of("rat 1/1", hero_health=5, deck_size=6), **SMALL)
    assert [(deck.cards, deck.share) for deck in report.decks] == [({"rat": 6}, 1)]
    assert tables.answer(report) == ["The best deck is rat-deck."]
    assert "no [deck_rules]" in report.cautions[0]


@pytest.mark.parametrize("seed", range(3))
def test_a_generated_game_gives_legal_decks_and_examples_that_verify(seed):
    rules = api.Rules(hero_health=8, deck_size=8, turn_limit=8, lanes=1, mana_max=3)
    game = random_game(Random(seed), rules=rules)
    report = api.decks(game, **SMALL)
    for deck in exports.decks_json(report, None)["decks"]:
        assert Legality(game).breaches(deck["cards"]) == []
    assert all(api.verify(example.recording) for example in report.examples)


def test_a_game_of_long_turns_gets_fewer_matches():
    slow = small_game(strikes="chosen", hero_health=60, lanes=1, lane_capacity=6, deck_size=30)
    assert checked_sizes(slow).matches < checked_sizes(small_game()).matches


def test_an_example_calls_a_found_deck_by_its_name():
    report = api.decks(small_game(*PLANTED), **SMALL, combos=False)
    assert report.decks[0].example.recording.header.decks[1] == "the-best-cards"
    for deck in report.decks:
        header = deck.example.recording.header
        assert (header.decks[0], header.game.decks[deck.name]) == (deck.name, deck.cards)
