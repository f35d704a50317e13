import random

import pytest
from attrs import evolve

from cardsim.replay.content.review import never_in_play, unplayable
from cardsim.replay.content.texts import Speller
from support.generated import random_game
from support.scenario import scenario
from support.sheets import as_text, opened, refusal


@pytest.mark.parametrize("seed", range(8))
def test_what_check_prints_reads_back_as_the_same_cards(tmp_path, seed):
    game = random_game(random.Random(seed))
    cards = [evolve(card, name=f"Card {chr(65 + at)}x") for at, card in enumerate(game.cards)]
    speller = Speller(cards)
    fields = ("id", "name", "type", "faction", "rarity", "cost", "attack", "health")
    rows = [
        [*(getattr(card, field) for field in fields), ",".join(card.tribes), speller.card(card)]
        for card in cards
    ]
    again = opened(tmp_path, as_text([[*fields, "tribe", "simulate as"], *rows])).game
    assert [(c.keywords, set(c.abilities)) for c in again.cards] == [
        (c.keywords, set(c.abilities)) for c in cards
    ]
    assert never_in_play(again).keys() <= unplayable(again).keys()


def test_a_creature_that_hits_back_is_not_the_attacker(tmp_path):
    sheet = "name,cost,attack,health,text\nBriar,1,1,9,{}: Destroy the attacker.\n"
    rules = '[rules]\nstrikes = "chosen"'
    (briar,) = opened(tmp_path, sheet.format("When this takes damage"), rules).game.cards
    match = scenario(mine={1: [f"briar 1/9 {briar.text}"]}, theirs={1: ["bear"]}, strikes="chosen")
    match.attack("briar", "bear")
    assert match.theirs() == ["bear"]
    match.end_turn()
    match.attack("bear", "briar")
    assert [each.card for each in match.board] == ["briar"]
    either_side = sheet.format("When a creature takes damage")
    assert "could be the creature that is hurt" in refusal(tmp_path, either_side, rules)
