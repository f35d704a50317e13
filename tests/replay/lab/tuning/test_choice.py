"""The model and the solver, on made-up worths: no match is played."""

import numpy as np
import pytest

from cardsim.replay.lab.tuning.choice import Goal, Terms, choose
from cardsim.replay.lab.tuning.plan import plan_for
from cardsim.replay.lab.tuning.worth import Reading, Worth, fit_worths
from support.scenario import game_of

PLAIN = [f"c{n} {n + 1}/{n + 2} cost={n % 5 + 2}" for n in range(12)]


def cards_of(*cards, **options):
    return plan_for(game_of(*cards), **options).cards


def worths(cards, own):
    """A point of attack or health is worth 1, and one of cost 2."""
    gains = ((card.numbers - card.numbers[0]) @ [-2, 1, 1] for card in cards)
    return [Worth(own.get(at, 0) + x, np.zeros(len(x))) for at, x in enumerate(gains)]


def chosen(cards, own, goals=(), most_edits=None):
    terms = Terms(0.5, most_edits, caution=1, held=np.zeros(len(cards), int))
    picks = choose(cards, worths(cards, own), goals, terms)
    return {at: cards[at][pick] for at, pick in enumerate(picks) if pick}


def test_level_cards_get_no_edit():
    assert chosen(cards_of(*PLAIN), {0: 0.4, 1: -0.4}) == {}


def test_one_step_is_preferred_to_two():
    (card,) = chosen(cards_of(*PLAIN), {3: 2}).values()
    assert (card.cost, card.attack, card.health) == (6, 4, 5)


def test_a_cap_spends_its_edits_on_the_worst_cards():
    own = {0: 1, 1: -4, 2: 1.5, 3: 4}
    assert chosen(cards_of(*PLAIN), own, most_edits=2).keys() == {1, 3}


def test_the_curve_holds_though_every_cheap_card_is_strong():
    cheap = [f"r{n} 1/{n + 1} cost=1" for n in range(6)]
    cards = cards_of(*cheap, *PLAIN, lock=["attack", "health"])
    edited = chosen(cards, dict.fromkeys(range(6), 2))
    assert sum(at < 6 for at in edited) == 2


def test_no_cost_loses_over_half_of_its_cards():
    cards = cards_of("a 1/1 cost=1", "b 1/2 cost=1", *PLAIN, lock=["attack", "health"])
    assert len(chosen(cards, {0: 2, 1: 2}).keys() & {0, 1}) == 1


def test_no_card_becomes_the_twin_of_another():
    cards = cards_of("a 3/3 cost=3", "b 3/3 cost=4", *PLAIN, lock=["b"])
    card = chosen(cards, {0: 2})[0]
    assert (card.cost, card.attack + card.health) == (3, 4)


def test_a_lopsided_matchup_is_worth_an_edit():
    cards = cards_of(*PLAIN)
    gains = [worth.means for worth in worths(cards, {})]
    goal = Goal(offset=9, weights=6.0 * (np.arange(len(cards)) == 4), effects=gains, gap=6)
    ((at, card),) = chosen(cards, {}, [goal]).items()
    assert (at, card.attack + card.health) == (4, 10)


def test_what_some_cards_teach_holds_for_the_others_whatever_a_round_s_shift():
    cards = cards_of(*(f"c{n} 3/5 cost=3" for n in range(20)))
    stronger = cards[0].numbers.tolist().index([3, 4, 5])
    tried = np.arange(20) < 10
    noise = np.full(20, 0.01)
    readings = [
        Reading(np.zeros(20, int), np.zeros(20), noise),
        Reading(tried * stronger, 1.5 * tried - 0.75, noise),
    ]
    first, *_, last = fit_worths(cards, readings, 30)
    assert first.means[stronger] - first.means[0] == pytest.approx(1.5, abs=0.15)
    assert last.means[stronger] - last.means[0] == pytest.approx(1.5, abs=0.15)
    assert first.variances[stronger] < last.variances[stronger]
