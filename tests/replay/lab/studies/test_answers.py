"""What a study says first, which version of a sweep is the fairest, and where an example opens."""

import attrs
import pytest

from cardsim.kernel.model.events import CardPlayed, TurnStarted
from cardsim.replay.api import match_at
from cardsim.replay.content.changes import variants
from cardsim.replay.lab.studies.answers import balance_answer, sweep_answer, version_answer
from cardsim.replay.lab.studies.exports import balance_json, whatif_json
from cardsim.replay.lab.studies.tables import card_table
from support.studies import DECKS, PLANTED, balance_of, small_game, whatif_of

TITAN = small_game("titan 5/5 cost=1")


def changed(game, *changes, matches=1500):
    return whatif_of(game, *(version for _, version in variants(game, changes)), matches=matches)


def said(report):
    return list(sweep_answer(report, report.sweep).sentences)


@pytest.fixture(scope="module")
def planted():
    return balance_of(small_game(*PLANTED, decks={**DECKS, "titans": {"titan": 12}}))


def test_the_answer_names_the_outlying_cards_and_decks(planted):
    assert balance_answer(planted).sentences[:2] == [
        "Titan is too strong.",
        f"Deck titans wins too often, and {[*planted.deck_scores][-1]} too seldom.",
    ]
    assert balance_json(planted, None)["answer"].startswith("Titan is too strong. Deck")


def test_too_few_matches_are_no_clean_bill_of_health():
    assert balance_answer(balance_of(small_game(), matches=16)).sentences == [
        "Too few matches to tell."
    ]


def test_a_deck_s_overall_score_is_its_mean_against_the_others(planted):
    for deck, found in planted.deck_scores.items():
        own = [score.value for (a, _), score in planted.matchups.items() if a == deck]
        assert found.value == pytest.approx(sum(own) / 2, abs=1e-5)
        assert found.low < found.high


def test_a_card_s_example_opens_where_it_is_first_played(planted):
    example = planted.findings[0].example
    turn, turns = 0, []
    for event in example.recording.events():
        turn = event.turn if isinstance(event, TurnStarted) else turn
        turns += [turn] * (isinstance(event, CardPlayed) and event.card == "titan")
    assert example.turn == turns[0]


def test_a_matchup_s_example_opens_where_the_winner_took_a_clear_lead_for_good(planted):
    examples = [found.example for found in planted.findings if found.metric.kind == "matchup"]
    assert examples
    for example in examples:
        end = match_at(example.recording, example.turn).snapshot()
        events = [*example.recording.events()]
        winner, last = events[-1].winner, max(e.turn for e in events if isinstance(e, TurnStarted))
        leads = []
        for turn in range(end.turn, last + 1):
            sides = match_at(example.recording, turn).snapshot().sides
            leads.append(sides[winner - 1].health - sides[2 - winner].health >= 12 / 5)
        assert leads == [False] + [True] * (last - example.turn)


def test_cards_of_one_name_are_told_apart():
    game = small_game(*PLANTED)
    cards = [attrs.evolve(c, name="Wolf") if c.id == "titan" else c for c in game.cards]
    report = balance_of(attrs.evolve(game, cards=cards), matches=600)
    assert report.findings[0].claim == "Wolf (titan) is strong"
    names = {row[0] for row in card_table(report.game, report.cards).rows}
    assert {"Wolf (titan)", "Wolf (wolf)", "Rat"} <= names


def test_a_change_is_told_by_what_it_does():
    (version,) = changed(TITAN, "titan.cost=5", "titan.attack=1").versions
    assert version_answer(version).sentences[0] == "Titan gets weaker, and ends up below average."


def test_a_sweep_names_the_fairest_value_and_the_present_one():
    report = changed(TITAN, "titan.cost=99,3,2")
    assert said(report) == ["Titan is fairest with cost 3."]
    sweep = whatif_json(report, None)["sweep"]
    assert "where 0 is fair. The present cost=1 gives +" in sweep["answer"]
    assert sweep["fairest"]["values"] == {"titan.cost": 3}
    assert [(p["values"]["titan.cost"], p["present"]) for p in sweep["points"]] == [
        (1, True),
        (2, False),
        (3, False),
        (99, False),
    ]


def test_the_present_value_can_be_the_fairest():
    report = changed(small_game(), "wolf.attack=0,12")
    assert said(report) == ["Wolf is fairest with attack 3, as it is now."]


def test_a_sweep_says_when_no_value_goes_far_enough():
    assert said(changed(TITAN, "titan.attack=6,7"))[-1] == (
        "Impact of Titan is too high in every version tried."
    )


def test_a_sweep_says_when_its_values_cannot_be_told_apart():
    report = changed(small_game(), "giant.health=5,6", matches=64)
    assert "But the others are within noise of it." in said(report)


@pytest.mark.parametrize(
    ("change", "aim"),
    [("rules.hero_health=6,20", "first_seat"), ("decks.big.hero_abilities=", None)],
)
def test_a_rule_is_judged_by_the_seats_and_one_version_is_no_sweep(change, aim):
    sweep = changed(small_game(decks=DECKS), change, matches=64).sweep
    assert (sweep and sweep.aims[0].metric.key) == aim


def test_versions_that_can_do_nothing_have_no_fairest():
    assert changed(small_game(), "wolf.rarity=rare,epic", matches=16).sweep is None
