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


def grove(text):
    return (
        "name,type,tribe,cost,attack,health,text\n"
        f'Warden,creature,Elf,3,2,2,"{text}"\n'
        "Stag,creature,Beast,1,1,1,\n"
        "Stampede,spell,Beast,2,,,Deal 1 damage to all creatures.\n"
        "Bog,permanent,,1,,,Creatures here have Guard.\n"
    )


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Play: If you control a Beast, draw 1.", "there is (friendly creature of tribe beast)"),
        (
            "Play: If you're holding another Elf, draw 1.",
            "there is (card in your hand of tribe elf)",
        ),
        (
            "Costs 1 less if you're holding another Elf.",
            "(count cards in your hand of tribe elf) >= 2",
        ),
        ("Costs 1 less for each other Elf in your hand.", "of tribe elf) minus 1)"),
        (
            "Costs 1 less for each other Beast in your hand.",
            "(0 minus (count cards in your hand of tribe beast))",
        ),
        ("When a Beast creature deals damage, draw 1.", "deals creature of tribe beast: draw 1"),
        ("When an Elf deals damage, draw 1.", "deals creature of tribe elf: draw 1"),
        ("Play: Summon a Bog in a random lane.", "side of random lane;"),
        ("Play: Summon a Stag in a random lane.", "side of random lane with room;"),
    ],
)
def test_a_text_is_read_with_the_types_and_tribes_of_its_game(tmp_path, written, meant):
    assert meant in opened(tmp_path, grove(written)).game.card("warden").text + ";"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("Play: If you control an Elf, draw 1.", "would always find this card itself"),
        ("Costs 1 less if you're holding an Elf.", "would always find this card itself"),
        ("Costs 1 less for each other 2-cost card in your hand.", "may or may not be one of those"),
        ("When a Beast deals damage, draw 1.", 'the spell "Stampede" is of that tribe'),
    ],
)
def test_what_the_tribes_of_a_game_put_in_doubt_is_refused(tmp_path, written, cause):
    assert cause in refusal(tmp_path, grove(written))
