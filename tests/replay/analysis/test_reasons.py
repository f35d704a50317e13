from hypothesis import given, settings

from cardsim.kernel.bots.explain import REPLIES
from cardsim.kernel.bots.planner_families import FAMILIES
from cardsim.kernel.match.seating import Seating
from cardsim.replay.analysis.decisions import explain_match
from cardsim.replay.analysis.reasons import chance_of, percent, reason
from cardsim.replay.text.tag_words import PLANNER, meaning
from support.matches import matches
from support.scenario import bot
from support.stories import DUEL, duel


def reasons(recording):
    game = recording.header.game
    decisions = (one for one in explain_match(recording) if one.weighing)
    return [reason(game, one.position, one.weighing, one.made) for one in decisions]


def test_a_classic_move_is_told_by_the_tags_that_part_it_from_a_different_one():
    first, forced, idle, third, *_ = reasons(duel())
    assert first.endswith(
        "scores +55, against 0 for “pass”. It is favoured for playing Wolf with 1 mana at hand."
    )
    assert forced == "“pass” is the only move."
    assert idle.endswith("It is favoured for passing with 1 mana left.")
    assert third.endswith("It is favoured for playing neutral into an empty lane.")


def test_a_planner_gives_its_chance_of_winning_and_what_the_move_leaves():
    planner = bot("planner", {"my_front_attack_2": 1}, replies=0)
    recording = Seating(DUEL, planner, bot("classic", {"nothing_1": 50})).play(0)
    first = next(explain_match(recording))
    assert round(chance_of(first.weighing, first.weighing.options[0]), 2) == 0.73
    told = reasons(recording)
    assert told[0].endswith(
        "puts the chance of winning at 73%, against 50% for “pass”. "
        "It leaves a friendly front creature with 2 attack."
    )
    assert told[-1].endswith("wins the match.")


def test_a_reason_does_not_say_one_thing_twice():
    weights = {"my_front_attack_2": 4, "my_front_health_2": 3, "my_hand_1": 2}
    planner = bot("planner", weights, replies=0)
    recording = Seating(DUEL, planner, bot("classic", {"nothing_1": 50})).play(0)
    assert reasons(recording)[0].endswith(
        "It leaves a friendly front creature with 2 attack, and a friendly hand of 1 rather than 2."
    )


def test_a_gain_that_its_kindred_tags_cancel_is_no_reason():
    weights = {"my_front_attack_2": 3, "my_front_health_2": -3, "my_hand_1": 1}
    planner = bot("planner", weights, replies=0)
    recording = Seating(DUEL, planner, bot("classic", {"nothing_1": 50})).play(0)
    assert reasons(recording)[0].endswith("It leaves a friendly hand of 1 rather than 2.")


def test_an_estimate_never_reads_as_a_certainty():
    assert [*map(percent, (0.0, 0.5, 0.996))] == ["under 1%", "50%", "over 99%"]


def test_every_family_of_the_planner_has_words():
    assert len(PLANNER) == len(FAMILIES)


@settings(max_examples=25)
@given(matches(["classic", "planner"]))
def test_every_decision_has_a_reason_and_every_tag_has_words(match):
    seating, seed = match
    recording = seating.play(seed)
    game = recording.header.game
    for one in (one for one in explain_match(recording, most=4) if one.weighing):
        assert reason(game, one.position, one.weighing, one.made).endswith(".")
        tags = {tag for option in one.weighing.options for tag, _ in option.tags} - {REPLIES}
        assert [tag for tag in tags if str(meaning(game, one.weighing.kind, tag)) == tag] == []
