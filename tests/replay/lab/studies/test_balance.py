from itertools import product
from statistics import mean

import pytest

from cardsim.kernel.model import events
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.analysis.verify import verify
from cardsim.replay.brains.fit import misfit
from cardsim.replay.lab import sizes
from cardsim.replay.lab.studies import forecast, metrics
from cardsim.replay.lab.studies.balance import balance
from cardsim.replay.lab.studies.design import design_for
from cardsim.replay.lab.studies.metrics import metric
from cardsim.replay.lab.workers import chunks as chunks
from cardsim.replay.lab.workers.pool import Workers
from support.scenario import game_of
from support.studies import DECKS, PLANTED, balance_of, by_id, design, small_game


@pytest.fixture(scope="module")
def trained():
    return balance_of(small_game(*PLANTED, decks=DECKS, hero_health=40), bot=None, matches=6000)


def finding(report, key):
    (found,) = (found for found in report.findings if found.metric == key)
    return found


def test_a_planted_overpowered_card_ranks_first_and_a_useless_one_near_last(trained):
    ranking = [found.card.id for found in trained.cards]
    assert ranking[0] == "titan"
    assert "dud" in ranking[-3:]
    assert by_id(trained)["titan"].flag == "strong"
    assert by_id(trained)["dud"].played.value == 0


def test_identical_cards_get_overlapping_intervals(trained):
    rat, twin = (by_id(trained)[card].impact for card in ("rat", "twin"))
    assert max(rat.low, twin.low) < min(rat.high, twin.high)


def test_each_training_has_its_own_seed_and_its_brain_fits_the_game(trained):
    assert len({tuple(sorted(brain.weights.items())) for brain in trained.planners.random}) == 4
    assert misfit(trained.planners.random[0], trained.game, "It") is None


def test_each_example_verifies_and_shows_its_finding(trained):
    for found in trained.findings:
        verify(found.example.recording)
    log = finding(trained, metric("impact", "titan")).example.recording.events()
    players = {e.seat for e in log if isinstance(e, events.CardPlayed) and e.card == "titan"}
    assert players == {log[-1].winner}
    assert "holds it from" in finding(trained, metric("stuck", "dud")).example.shows


def test_impact_is_the_worth_of_one_copy_in_place_of_an_average_card():
    """Seat 1 casts its whole deck at once, and wins if that deals 6. Else the match is drawn."""
    damage, pool = {"a": 1, "b": 2, "c": 4}, "aaabbc"
    spells = (f"{c} copies={pool.count(c)} play: damage {n} enemy hero" for c, n in damage.items())
    game = game_of(*spells, hero_health=6, deck_size=3, opening_hand=2, turn_limit=1)

    def score(*first):
        decks = (first + rest for rest in product(pool, repeat=3 - len(first)))
        return mean(1 if sum(map(damage.get, deck)) >= 6 else 0.5 for deck in decks)

    for card, found in by_id(balance_of(game, matches=20_000)).items():
        # Seat 2 never moves, so over the two seats a copy is worth half of what it is to seat 1.
        assert found.impact.value == pytest.approx((score(card) - score()) / 2, abs=0.004)
        assert found.impact.high - found.impact.low < 0.008


def test_a_game_of_equal_cards_has_no_outlier():
    game = game_of(*(f"c{n} 2/2 cost=1" for n in range(60)), hero_health=8, deck_size=10)
    assert not any(found.flag for found in balance_of(game, bot="random", matches=6000).cards)


def test_one_strong_card_is_found_among_two_thousand():
    cards = (f"c{n} 1/1 cost=2" for n in range(2000))
    game = game_of("doom play: damage 99 enemy hero", *cards, hero_health=8, deck_size=6)
    report = balance_of(game, bot="random", matches=60_000)
    assert [(found.card.id, found.flag) for found in report.cards if found.flag] == [
        ("doom", "strong")
    ]


def test_a_card_that_was_hardly_dealt_gets_a_wide_interval_and_no_flag():
    game = game_of(*(f"c{n} 2/2 cost=1" for n in range(300)), hero_health=8, deck_size=10)
    cards = balance_of(game, bot="random", matches=8).cards
    assert min(found.impact.high - found.impact.low for found in cards) > 0.5
    assert not any(found.flag for found in cards)


def test_a_lopsided_matchup_is_found_with_a_match_that_the_better_deck_won():
    decks = {"duds": {"dud": 12}, "titans": {"titan": 12}}
    report = balance_of(small_game(*PLANTED, decks=decks), matches=400)
    key = metric("matchup", "duds", "titans")
    assert report.figures[key].value == 0
    recording = finding(report, key).example.recording
    assert recording.header.decks[recording.events()[-1].winner - 1] == "titans"


def test_draws_are_told_by_reason():
    report = balance_of(small_game(turn_limit=2), matches=100)
    key = metric("draws_by", "turn_limit")
    assert report.figures[metrics.ALL_DRAWS].value == report.figures[key].value == 1
    assert report.lengths == {2: 100}
    assert finding(report, key).example.recording.events()[-1].reason == "turn_limit"


def test_a_seat_s_edge_is_found():
    report = balance_of(small_game(second_extra_cards=6, second_extra_mana_turns=9), matches=400)
    found = finding(report, metrics.FIRST_SEAT)
    assert found.text.startswith("Seat 2 has the edge")
    assert found.example.recording.events()[-1].winner == 2


def test_every_card_that_a_deck_can_hold_is_measured_and_the_rest_are_named():
    extra = ("listed 1/1 copies=0", "shelved 1/1 copies=0", "cub 1/1 type=token")
    report = balance_of(small_game(*extra, decks={"random": {"listed": 12}}), matches=100)
    assert by_id(report)["listed"].played.sample > 0
    assert not {"shelved", "cub"} & by_id(report).keys()
    assert report.cautions == [report.too_few, "Not measured, as no deck holds a copy: Shelved."]


def test_a_weak_bot_comes_with_a_caution():
    report = balance_of(small_game(), bot="random", matches=8000, yardsticks=("greedy",))
    assert report.cautions[0].startswith("The bot loses to greedy.")


def test_a_game_of_one_card_works():
    (only,) = balance_of(game_of("rat 1/1"), matches=8).cards
    assert only.impact[:3] == (0, 0, 0)


def test_the_length_of_chunks_changes_nothing(monkeypatch):
    game = small_game(*PLANTED, decks=DECKS)
    whole = balance_of(game, matches=300)
    monkeypatch.setattr(chunks, "GROWTH", 1)
    assert balance_of(game, matches=300) == whole


def test_more_cards_get_more_matches_by_default():
    large = game_of(*(f"c{n} 1/1" for n in range(1000)))
    assert design_for(small_game()).matches == sizes.MATCHES < design_for(large).matches


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bot": None, "trainings": 3}, "trainings must be a whole number from 4"),
        ({"bot": None, "training_matches": 0}, "training matches must be"),
        ({"trainings": 8}, "nothing is trained"),
        ({"matches": 7}, "matches must be a whole number from 8"),
        ({"seed": -1}, "A seed is"),
    ],
)
def test_a_senseless_design_is_refused(options, message):
    with pytest.raises(BadInput, match=message):
        design(small_game(), **options)


def test_the_length_of_the_lessons_changes_no_planner(monkeypatch):
    def planners(seconds):
        monkeypatch.setattr("cardsim.replay.lab.studies.study.LESSON_SECONDS", seconds)
        game = small_game(hero_health=3)
        return balance_of(game, bot=None, training_matches=6000, matches=8).planners

    assert planners(0) == planners(1e6)


def test_progress_allows_for_planners_that_turn_out_slow(monkeypatch):
    monkeypatch.setattr(forecast, "pace", lambda trial: 1e6 if trial[1] else 1e-3)
    game, heard = small_game(hero_health=3), []
    plan = design(game, bot=None, matches=8, blank=False)
    listener = forecast.Forecast([game], plan, lambda *told: heard.append(told))
    balance(game, plan, Workers(1), listener)
    done, total, _ = next(told for told in heard if told[2] == "measuring")
    assert done / total == pytest.approx(1 / 8, abs=0.01)
    assert heard[-1][0] == pytest.approx(heard[-1][1])
