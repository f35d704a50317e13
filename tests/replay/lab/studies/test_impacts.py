"""Impacts against their known truth.

Each game is one turn long. Seat 1 casts all that it can, and wins if that deals enough damage.
Else the match is drawn. Seat 2 never moves, so over both seats a copy is worth half as much.
"""

from itertools import product
from statistics import mean

import pytest
from attrs import evolve

from cardsim.kernel.model.players import built_in
from cardsim.replay.lab.studies import study_tasks
from cardsim.replay.lab.studies.crediting import Crediting, crediting_for
from cardsim.replay.lab.studies.design import design_for
from cardsim.replay.lab.studies.figures import all_figures
from cardsim.replay.lab.studies.metrics import metric
from cardsim.replay.lab.studies.study import run_study
from cardsim.replay.lab.workers.pool import Workers
from support.scenario import game_of
from support.studies import design, small_game

POOL = "aaabbx"
DAMAGE = {"a": 1, "b": 3, "x": 2}
HEALTH = 4
PLACES = 4


def game_with(text, cost=0, **rules):
    return game_of(
        "a copies=3 cost=0 play: damage 1 enemy hero",
        f"b copies=2 cost={cost} play: damage 3 enemy hero",
        f"x cost=0 play: damage 2 enemy hero{text}",
        **{"hero_health": HEALTH, "deck_size": PLACES, "opening_hand": 1, "turn_limit": 1} | rules,
    )


def impacts_of(game, **options):
    plan = design(game, blank=False, **options)
    figures = all_figures(*run_study([game], plan, Workers(1)))
    return {card.id: figures[metric("impact", card.id)] for card in game.cards}


def plain(deck):
    return sum(map(DAMAGE.get, deck[:2]))


def counting(deck):
    """x deals 1 more for each b left in the deck."""
    return plain(deck) + deck[:2].count("x") * deck[2:].count("b")


def playing_out(effect):
    """The damage of a deck, top first, in which each x does this to the hand and the deck."""

    def damage(deck):
        hand, rest, dealt = list(deck[:2]), list(deck[2:]), 0
        for card in hand:
            dealt += DAMAGE[card]
            if card == "x":
                effect(hand, rest)
        return dealt

    return damage


def search(hand, rest):
    if "b" in rest:
        rest.remove("b")
        hand.append("b")


def mill(hand, rest):
    hand += rest[1:2]
    del rest[:2]


def stack(hand, rest):
    hand += ["a", *rest[:1]]
    del rest[:1]


def mulligan(deck):
    """An opening b is replaced, and then lies at any of three places."""
    if deck[0] != "b":
        return [plain(deck)]
    return [plain((deck[1], top)) for top in ("b", deck[2], deck[2])]


def truths(damage):
    def score(deck):
        dealt = damage(deck)
        outcomes = dealt if isinstance(dealt, list) else [dealt]
        return mean(1 if one >= HEALTH else 0.5 for one in outcomes)

    scores = [(deck, score(deck)) for deck in product(POOL, repeat=PLACES)]
    usual = mean(score for _, score in scores)
    return {
        card: mean(
            mean(score for deck, score in scores if deck[place] == card) - usual
            for place in range(PLACES)
        )
        / 2
        for card in DAMAGE
    }


QUIET = {"empty_deck": "nothing"}
COUNT = " then damage (count cards in your deck named b) enemy hero"
CASES = {
    "plain": (game_with(""), plain),
    "counts": (game_with(COUNT), counting),
    "searches": (
        game_with(" then put random card in your deck named b into your hand"),
        playing_out(search),
    ),
    "mills": (
        game_with(" then put top 1 of your deck into your graveyard then draw 1", **QUIET),
        playing_out(mill),
    ),
    "adds": (
        game_with(" then put a new a into your deck top then draw 2", **QUIET),
        playing_out(stack),
    ),
    "mulligans": (game_with("", cost=1, mulligan_cost=1, mana_start=9), mulligan),
}


@pytest.mark.parametrize("case", CASES)
def test_impact_is_unbiased_whatever_is_done_to_the_deck(case):
    game, damage = CASES[case]
    truth = truths(damage)
    for card, found in impacts_of(game, matches=30_000).items():
        assert found.error < 0.0008
        assert found.value == pytest.approx(truth[card], abs=4 * found.error)


def test_a_card_that_is_only_counted_would_be_missed_were_its_deck_not_credited(monkeypatch):
    blind = Crediting([False] * 3, at_deal=False, estimates=False)
    monkeypatch.setattr(study_tasks, "crediting_for", lambda *_: blind)
    found = impacts_of(game_with(COUNT), matches=30_000)["b"]
    assert truths(counting)["b"] - found.value > 4 * found.error


def test_a_planner_s_estimates_change_no_impact_and_narrow_the_intervals(monkeypatch):
    """The same matches, credited both ways. The deal alone is unbiased by construction."""
    game = small_game("titan 7/7 cost=1", deck_size=24, mulligan_cost=4)
    at_draws = impacts_of(game, bot=None, matches=6000, trainings=8)
    whole = Crediting([False] * len(game.cards), at_deal=True, estimates=False)
    monkeypatch.setattr(study_tasks, "crediting_for", lambda *_: whole)
    at_deal = impacts_of(game, bot=None, matches=6000, trainings=8)
    gaps = [at_draws[card].minus(at_deal[card]) for card in at_deal]
    assert min(gap.p_value() for gap in gaps) > 0.01 / len(gaps)
    variances = [mean(one.error**2 for one in way.values()) for way in (at_draws, at_deal)]
    assert variances[0] < variances[1] / 2


def test_whatever_may_bring_out_a_searcher_is_one():
    game = game_of(
        "seer 1/1 death: put top 1 of your deck into your hand",
        "egg 0/1 death: summon seer",
        "hen 1/1 play: summon egg",
        "gift play: put random new card into your hand",
        "stuffer play: put a new rat into your deck then draw 1",
        "rat 1/1",
    )
    assert crediting_for(game, None) == ([True] * 4 + [False] * 2, False, True)


def test_a_far_sighted_bot_gets_credit_at_the_deal_and_more_matches():
    game = small_game()
    assert crediting_for(game, built_in("rollout"))[1:] == (True, False)
    assert crediting_for(game, built_in("classic"))[1:] == (False, False)
    assert design_for(game, bot=built_in("rollout")).matches > 2 * design_for(game).matches


def test_a_hero_that_searches_opens_the_decks_at_the_deal():
    searcher = game_of("seer play: put top 1 of your deck into your hand").cards[0]
    game = evolve(small_game(), hero_abilities={"": searcher.abilities})
    assert crediting_for(game, None).at_deal
