"""Reading a clause at a time gives what reading the whole text gives, or leaves it to that."""

import random

import pytest

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.language.clauses import read_clauses
from cardsim.kernel.language.names import CardIndex, Labels, card_index
from cardsim.kernel.language.standard import read_standard
from cardsim.kernel.language.terminals import Names, Terminals
from cardsim.kernel.language.wording import Wording, tokenize, words_of
from cardsim.kernel.model.errors import BadInput
from support.generated import random_game


def test_any_text_that_is_read_by_clauses_is_read_so_whole():
    names = Names(Wording(), CardIndex(), Labels())
    texts = {card.text for seed in range(60) for card in random_game(random.Random(seed)).cards}
    read = {text: found for text in texts - {""} if (found := read_clauses(words_of(text)))}
    assert len(read) > 100
    for text, found in read.items():
        assert read_standard(Terminals(tokenize(text), names)) == found


@pytest.mark.parametrize(
    "text",
    [
        "play: summon wolf",
        "play: kill all creatures of tribe elf",
        "play 2: draw 1",
        "play: draw 1. 0",
        "play: draw 1 then",
        "ward;",
    ],
)
def test_a_name_or_a_fault_is_left_to_the_whole_reading(text):
    assert read_clauses(words_of(text)) is None


def test_a_name_that_holds_a_clause_still_gives_two_readings():
    cards = card_index([("wolf", "Wolf"), ("odd", "Wolf then draw 1")])
    with pytest.raises(BadInput, match="two readings"):
        parse_abilities("play: summon wolf then draw 1", cards=cards)
