from cardsim.kernel.content.checks import check_game
from cardsim.kernel.content.loading import load_game, open_game
from cardsim.kernel.content.review import unplayable
from cardsim.kernel.game.vocabulary import KEYWORDS, TARGETS, TRIGGERS, VERBS


def test_every_mechanic_appears():
    cards = load_game().cards
    abilities = [ability for card in cards for ability in card.abilities]
    effects = [effect for ability in abilities for effect in ability.effects]
    assert {word for card in cards for word in card.keywords} == set(KEYWORDS)
    assert {ability.trigger for ability in abilities} == set(TRIGGERS)
    assert {effect.verb for effect in effects} == set(VERBS)
    assert {effect.target for effect in effects} == set(TARGETS)


def test_all_of_it_is_read_and_playable():
    loaded = open_game()
    check_game(loaded.game)
    assert (loaded.ignored_columns, loaded.notes, unplayable(loaded.game)) == ((), (), {})
    assert len(loaded.game.decks) == 3


def test_the_wolf_of_the_examples_is_in_a_deck():
    assert any("wolf" in deck for deck in load_game().decks.values())
