"""Runes, draws that wait a turn, decks that run out of time, and extra mana that is spent."""

import pytest

from support.scenario import dealt, game_of, scenario


def test_deferred_draws_come_at_the_start_of_the_next_turn_only():
    match = scenario(hand=["omen play: draw 2 next turn"])
    match.play("omen")
    assert (match.me.hand_size, match.me.deferred) == (0, 2)
    match.end_turn(2)
    assert (match.me.hand_size, match.me.deferred) == (3, 0)
    match.end_turn(2)
    assert match.me.hand_size == 4


def test_each_rune_that_a_hero_falls_to_breaks_once_and_defers_a_draw():
    hand = ["bolt play: damage 10 enemy hero", "gift play: heal 10 enemy hero", "bolt"]
    match = scenario(hand=hand, rune_health=5)
    assert match.them.rune == 15
    for card in ("bolt", "gift", "bolt"):
        match.play(card)
    assert (match.them.rune, match.them.deferred) == (5, 2)
    match.end_turn()
    assert match.them.hand_size == 3


def test_an_empty_deck_takes_the_hero_from_rune_to_rune_and_then_to_0():
    match = scenario(their_deck=[], rune_health=8, empty_deck="rune")
    left = []
    while match.now.reason is None:
        match.end_turn()
        if match.now.active == 2:
            left.append(match.them.health)
    assert left == [16, 8, 0]


def test_a_deck_counts_as_empty_after_its_turns():
    match = scenario(deck_turns=1)
    match.end_turn(3)
    assert (match.them.hand_size, match.heroes) == (1, (19, 19))


def test_extra_mana_lasts_until_seat_2_passes_with_none_left():
    game = game_of("ox 0/1 cost=3", second_extra_mana_turns=99, extra_mana_until_spent=True)
    match = dealt(game)
    match.end_turn(3)
    assert match.them.mana == 3
    match.play("ox")
    match.end_turn(2)
    assert (match.them.mana, match.them.spent_extra) == (3, True)


@pytest.mark.parametrize(("rule", "winner"), [("healthier", 2), ("active", 1)])
def test_if_both_heroes_fall_the_rules_name_the_winner(rule, winner):
    match = scenario(hand=["quake play: damage 9 all any heroes"], heroes=(2, 3), both_fall=rule)
    match.play("quake")
    assert match.result == (winner, "health")
