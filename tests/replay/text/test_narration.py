import re
from random import Random

import attrs
import pytest
from hypothesis import given

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model import events
from cardsim.replay.text.narration import Narrator
from cardsim.replay.text.numbers import exact, rounded
from cardsim.replay.text.turns import turns
from support.generated import random_game
from support.matches import matches
from support.rich_game import RICH_GAME
from support.sample_game import SAMPLE_GAME
from support.scenario import bot, game_of
from support.stories import duel, sample_match


def narrate(recording, seen_by=None):
    names = [player.name for player in recording.header.players]
    return Narrator(recording.header.game, seen_by, names).tell(recording.rows)


def told(recording, seen_by=None):
    return [line.text for line in narrate(recording, seen_by)]


def test_a_match_reads_as_it_was_played():
    first = told(duel())[4].removesuffix(".")[-1]  # The seed decides between two empty lanes.
    assert told(duel())[:12] == [
        "Seat 1 opens with Wolf.",
        "Seat 2 opens with Wolf.",
        "Turn 1: seat 1, 1 mana",
        "Seat 1 draws Wolf.",
        f"Seat 1 plays Wolf #1 in lane {first}.",
        "Seat 1 passes.",
        "Wolf #1 strikes seat 2's hero for 2 (2 left).",
        "Seat 1 learns: +0.2 per engaged tag (damage dealt).",
        "Turn 2: seat 2, 1 mana",
        "Seat 2 draws Wolf.",
        "Seat 2 passes.",
        "Seat 2 learns: -0.2 per engaged tag (damage taken).",
    ]


def test_every_kind_of_event_that_a_reader_needs_gets_a_sentence():
    seen, narrated = set(), set()
    for seed in range(400):
        recording = Seating(random_game(Random(seed)), bot("random"), bot("random")).play(seed)
        kinds = [type(event) for event in recording.events()]
        seen.update(kinds)
        narrated.update(kinds[line.event] for line in narrate(recording))
    silent = {events.DeckShuffled, events.MoveChosen, events.CreatureStruck, events.TurnEnded}
    assert seen - narrated == silent
    other_bots = {events.Rewarded, events.TurnRevalued, events.ControlChanged, events.OptionScored}
    assert seen == set(events.EVENT_TYPES) - other_bots


def test_a_seat_hears_nothing_of_the_other_hand_of_burned_cards_or_of_the_other_brain():
    decks = {"mine": {"wolf": 9}, "theirs": {"secret": 9}}
    game = game_of("wolf 1/1 cost=9", "secret 1/1 cost=9", decks=decks, hand_max=5, mana_max=1)
    learner = bot("classic", learns=True)
    recording = Seating(game, learner, learner, ("mine", "theirs")).play(1)
    everything, heard = "\n".join(told(recording)), "\n".join(told(recording, seen_by=1))
    for hidden in ("Secret", "Wolf is burned", "Seat 2 learns"):
        assert hidden in everything
        assert hidden not in heard
    for known in (
        "Seat 1 draws Wolf.",
        "Seat 2 draws a card.",
        "Seat 1 learns",
        "a card is burned",
    ):
        assert known in heard


def test_a_match_told_in_pieces_reads_the_same():
    recording = sample_match()
    narrator = Narrator(SAMPLE_GAME)
    cut = len(recording.rows) // 2
    pieces = narrator.tell(recording.rows[:cut]) + narrator.tell(recording.rows[cut:])
    assert pieces == narrate(recording)


@given(matches())
def test_the_turns_of_any_match_hold_all_its_lines_and_end_in_its_final_position(match):
    seating, seed = match
    recording = seating.play(seed)
    played = list(turns(recording))
    assert [line for turn in played for line in turn.lines] == narrate(recording)
    assert all(line.turn == turn.number for turn in played for line in turn.lines)
    assert played[-1].after.sides[0].health == seating.referee.state.hero_health(1)


def test_a_handover_names_the_new_player():
    seating = Seating(SAMPLE_GAME, bot("random"), bot("random"))
    seating.referee.start(1)
    seating.hand_over(2, attrs.evolve(bot("greedy"), name="the heir"))
    assert told(seating.recording())[-1] == "Seat 2 is taken over by the heir."


@pytest.mark.parametrize(
    ("millionths", "in_full", "short"),
    [
        (0, "0", "0"),
        (10_000_000, "+10", "+10"),
        (-100_000, "-0.1", "-0.1"),
        (1_234_567, "+1.234567", "+1.235"),
        (-3, "-0.000003", "-0.000003"),
        (10**15 - 1, "+999999999.999999", "+1000000000"),
    ],
)
def test_weights_are_written_exactly_and_never_rounded_to_nothing(millionths, in_full, short):
    assert exact(millionths, signed=True) == in_full
    assert rounded(millionths, signed=True) == short


def test_new_moves_are_told_with_names_and_their_parts_below_them():
    lines = [
        (line.depth, re.sub(r"#\d+|(?<=[Ss]eat )\d|(?<=lane )\d", "N", line.text))
        for seed in range(6)
        for line in narrate(Seating(RICH_GAME, bot("random"), bot("random")).play(seed))
    ]
    assert not [text for _, text in lines if "1007" in text or "_strike" in text or "used" in text]
    assert not [text for _, text in lines if not text[0].isupper()]
    for line in [
        (1, "Seat N plays Tower N."),
        (1, "Seat N activates its hero's ability for 2 mana."),
        (2, "Seat N picks lane N."),
        (2, "Seat N chooses option 2."),
        (2, "Fork, play: choose (damage 2 chosen any hero) or (summon Spirit Wolf)."),
        (2, "Knight N gets +1 armor under its own aura."),
    ]:
        assert line in lines


def test_a_seat_hears_nothing_of_the_other_seats_mulligan_or_search():
    seek = "seek play: put random card in your deck into your hand"
    decks = {"mine": {"wolf": 20}, "theirs": {"secret": 16, "seek": 4}}
    game = game_of(
        "wolf 1/1 cost=9", "secret 1/1 cost=9", seek, decks=decks, mana_max=1, mulligan_cost=5
    )
    recording = Seating(game, bot("random"), bot("random"), ("mine", "theirs")).play(1)
    for sentence in (
        "puts {} from its hand into its deck.",
        "takes {} from its deck into its hand.",
    ):
        assert f"Seat 2 {sentence.format('Secret')}" in told(recording, seen_by=2)
        assert f"Seat 2 {sentence.format('a card')}" in told(recording, seen_by=1)
    assert "Secret" not in "".join(told(recording, seen_by=1))
