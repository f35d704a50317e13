"""What a balance report credits under chosen attacks."""

from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.rules.building import rulebook_of
from support.scenario import dealt, game_of


def test_an_attack_and_a_hit_back_are_each_their_cards_and_a_fall_to_a_rune_is_nobodys():
    rules = {"strikes": "chosen", "rune_health": 5, "empty_deck": "rune", "deck_turns": 1}
    decks = {"a": {"wolf": 12}, "b": {"asp": 12}}
    game = game_of("wolf 2/2", "asp 2/1", decks=decks, **rules)
    match = dealt(game, decks=("a", "b"))
    match.play("wolf")
    match.attack("wolf")
    match.end_turn()
    match.play("asp")
    match.attack("asp", "wolf")
    while not match.now.reason:
        match.end_turn()
    counted = tally.CardTally(rulebook_of(game), 0)
    counted.add(match.seating.referee)
    sums = counted.sums()["cards"]
    assert sums[tally.HERO_DAMAGE :: tally.CARD_SUMS] == [2, 0]
    assert sums[tally.KILLS :: tally.CARD_SUMS] == [1, 1]
