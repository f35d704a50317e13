import tomllib

import attrs
import pytest

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.model.settings import Rules
from cardsim.replay.content.legality import Legality
from cardsim.replay.content.loading import STARTER, load_game, open_game
from cardsim.replay.content.review import remarks, unplayable
from cardsim.replay.players.bot_names import player_named
from support.basic_game import BASIC


def test_it_keeps_the_ids_and_deck_names_of_the_first_release():
    game = load_game()
    assert {card.id for card in BASIC.cards} < {card.id for card in game.cards}
    assert game.decks.keys() == BASIC.decks.keys()


@pytest.mark.parametrize(
    "words",
    [
        *("of tribe ", "always: ", "dies ally: ", "play if ", "(count ", "until ", "move "),
        *("cost -", "activate ", "choose ("),
    ],
)
def test_the_listed_decks_show_the_language(words):
    game = load_game()
    assert any(words in game.card(card).text for deck in game.decks.values() for card in deck)


def test_the_listed_decks_keep_the_deck_rules():
    game = load_game()
    legality = Legality(game)
    assert (legality.size, legality.copies) == (30, 2)
    assert [breach for deck in game.decks.values() for breach in legality.breaches(deck)] == []


def test_the_expert_was_trained_on_it():
    heard = []
    player_named("expert", load_game(), warn=heard.append)
    assert heard == []


def test_all_of_it_is_read_and_playable():
    loaded = open_game()
    check_game(loaded.game)
    assert (loaded.ignored_columns, loaded.notes, unplayable(loaded.game)) == ((), (), {})
    assert remarks(loaded.game) == []


def test_every_rule_is_shown_with_its_default():
    shown = tomllib.loads((STARTER / "game.toml").read_text(encoding="utf-8"))["rules"]
    assert shown == attrs.asdict(Rules()) | {"hero_abilities": ""}
    assert load_game().hero_abilities == {}


def test_the_wolf_of_the_examples_is_in_a_deck():
    assert any("wolf" in deck for deck in load_game().decks.values())
