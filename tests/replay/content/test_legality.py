import pickle

import attrs
import pytest

from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.legality import Legality
from cardsim.replay.content.loading import load_game
from cardsim.replay.files.plain_data import packed_game
from support.basic_game import BASIC

SHEET = """name,type,faction,rarity,cost,attack,health,copies
Ant,creature,red,common,1,1,1,1
Bee,creature,red,Legendary,1,1,1,1
Cat,creature,red,Legendary,1,1,1,1
Dog,creature,red,Legendary,1,1,1,1
Eel,creature,blue,common,1,1,1,1
Fox,creature,blue,common,1,1,1,1
Gnu,creature,neutral,common,1,1,1,1
Hen,token,neutral,common,1,1,1,1
Imp,creature,neutral,common,1,1,1,0
"""


def worth(*values):
    ids = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu"]
    return {card: [value] * 3 for card, value in zip(ids, values, strict=True)}


@pytest.fixture
def under(tmp_path):
    def legality(rules):
        (tmp_path / "cards.csv").write_text(SHEET)
        (tmp_path / "game.toml").write_text(f'cards = "cards.csv"\n[deck_rules]\n{rules}')
        found = Legality(load_game(tmp_path))
        found.check()
        return found

    return legality


def test_without_rules_a_deck_has_thirty_cards_and_three_copies():
    legality = Legality(BASIC)
    assert (legality.size, legality.copies) == (30, 3)


def test_the_default_copies_are_enough_to_fill_a_deck(under):
    assert under("").copies == 5


def test_the_default_size_is_that_of_the_listed_decks(under):
    assert under("[decks.a]\nant = 12").size == 12


def test_tokens_and_cards_that_are_never_dealt_are_in_no_deck(under):
    assert "".join(card.id[0] for card in under("").cards) == "abcdefg"


def test_the_best_deck_keeps_every_rule(under):
    legality = under(
        "size = 6\ncopies = 3\nfactions = 1\n"
        "copies_by_rarity = { Legendary = 1 }\ncards_by_rarity = { legendary = 2 }"
    )
    assert legality.best(worth(2, 9, 8, 7, 3, 1, 1)) == {"ant": 3, "bee": 1, "cat": 1, "gnu": 1}
    assert legality.best(worth(*[0] * 7), {"ant": 1, "eel": 1}) == {}


def test_a_small_faction_may_be_the_only_one_that_fills_a_deck(under):
    legality = under("size = 9\ncopies = 3\nfactions = 1\ncards_by_rarity = { legendary = 2 }")
    assert legality.best(worth(*[1] * 7)) == {"eel": 3, "fox": 3, "gnu": 3}


def test_each_breach_is_named(under):
    legality = under("size = 6\ncopies = 2\nfactions = 1\ncards_by_rarity = { legendary = 2 }")
    assert legality.breaches({"ant": 2, "bee": 2, "gnu": 2}) == []
    assert legality.breaches({"bee": 3, "eel": 1}) == [
        "it has 4 cards, not 6",
        "it has 3 Bee (at most 2)",
        "it has blue and red (at most 1 faction)",
        "it has 3 legendary cards (at most 2)",
    ]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("copies = 2", "no deck can have 30 cards: 7 cards at 2 copies each give only 14"),
        ("copies = 5\nfactions = 1", "with 1 faction in a deck, the largest has only 25"),
        ("copies = 5\nfactions = 0", "with 0 factions in a deck, the largest has only 5"),
        ("copies = 5\ncards_by_rarity = { legendary = 1 }", "rarities leave only 21"),
        ("copies_by_rarity = { common = 0, legendary = 0 }", "rarities leave only 0"),
        ("copies_by_rarity = { legendry = 1 }", 'Did you mean "legendary"'),
        ("copies_by_rarity = 1", "it is not a table"),
        ("cards_by_rarity = { common = -1 }", "cards_by_rarity.common: -1 is too low"),
        ("size = 0", "deck_rules.size: 0 is too low"),
        ("factions = true", "true is not a whole number"),
        ("copys = 2", 'Did you mean "copies"'),
    ],
)
def test_rules_that_no_deck_can_meet_are_refused_with_the_cause(under, rules, cause):
    with pytest.raises(BadInput, match=cause):
        under(rules)


def test_deck_rules_reach_a_worker_but_no_file():
    strict = attrs.evolve(BASIC, deck_rules=DeckRules(copies=1))
    assert pickle.loads(pickle.dumps(strict)).deck_rules.copies == 1
    assert strict == BASIC
    assert packed_game(strict) == packed_game(BASIC)
