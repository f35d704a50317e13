"""Text is refused where the card, or what it has just done, would decide what it asks."""

import pytest

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.names import Labels, card_index
from cardsim.kernel.language.text_checks import name_of
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Card
from cardsim.kernel.rules.declarations import SYNTAXES
from support.reading import meaning
from support.scenario import scenario

OGRE = Card("ogre", "Ogre", 3, 4, 5, tribes=("giant",))
CRAB = Card("crab", "Crab", 1, 1, 1, tribes=("beast",))


def fault_of(written, keywords=None):
    """Of the text of Ogre, in a game that knows its cards' stats and tribes."""
    cards = card_index([(x.id, x.name) for x in (OGRE, CRAB)], (OGRE, CRAB))
    labels = Labels(frozenset(("giant", "beast")))
    text = CardText(Wording(None, keywords), cards, labels, name="Ogre")
    text.read(written)
    return text.faults[0].cause if text.faults else ""


DOUBTS = {
    "would always find this card": [
        (
            "Play: If you control a creature with 4 or more attack, draw 1.",
            "Play: If you control a creature with 5 or more attack, draw 1.",
        ),
        (
            "Play: If you control a creature with Guard, draw 1. Guard",
            "Play: If you control a creature with Guard, draw 1. Flying",
        ),
    ],
    "among the dead": [
        (
            "On death: Summon a random creature from your graveyard.",
            "On death: Return a random spell from your graveyard to your hand.",
        ),
        (
            "On death: Draw a card for each Giant that died this game.",
            "On death: Draw a card for each Beast that died this game.",
        ),
    ],
    "may or may not be this card itself": [
        ("Play: Destroy a random friendly creature.", "Play: Destroy another random ally."),
        (
            "When this is summoned, give two random friendly Giants +1/+1.",
            "When this is summoned, give two random friendly Beasts +1/+1.",
        ),
    ],
    "may or may not include this one": [
        (
            "When this is summoned, if you've played a creature this turn, draw 1.",
            "When this is summoned, if you've played a spell this turn, draw 1.",
        ),
    ],
    "its own trigger": [
        ("When this is summoned, summon a copy of this.", "Play: Summon a copy of this."),
        ("When this is summoned, summon an Ogre.", "When this is summoned, summon a Crab."),
        (
            "When you summon another Beast, summon a Crab.",
            "When you summon another Giant, summon a Crab.",
        ),
        (
            "When you summon another creature in this lane, summon a 1/1 Imp.",
            "When you summon another creature in this lane, summon a 1/1 Imp for your opponent.",
        ),
        ("When you draw a card, draw a card.", "When your opponent draws a card, draw a card."),
        ("When you gain life, gain 1 life.", "When you gain life, heal this for 1."),
    ],
    "has just been summoned": [
        (
            "Play: Summon a Crab. If you control a Beast, draw 1.",
            "Play: Summon a 1/1 Imp. If you control a Beast, draw 1.",
        ),
    ],
    'what one "if" does': [
        (
            "Play: If your hand is empty, draw 2. If you're holding a card, gain 3 life.",
            "Play: If your hand is empty, gain 3 life. If you're holding a card, draw 2.",
        ),
    ],
    "a pick is made before": [
        (
            "Play: If your hand is empty, summon a Crab. Give a friendly creature Guard.",
            "Play: If your hand is empty, summon a Crab. Give an enemy creature Guard.",
        ),
    ],
    "an effect decides": [
        (
            "Play: Set a creature's health to 1. If it's damaged, draw 1.",
            "Play: Set a creature's attack to 1. If it's damaged, draw 1.",
        ),
    ],
    "has left the board": [
        (
            "Play: Destroy all creatures. Gain +2/+2.",
            "Play: Destroy all other creatures. Gain +2/+2.",
        ),
    ],
    "does not fit": [
        (
            "Play: Draw 2 cards. If it's a spell, gain 2 life.",
            "Play: Draw a card. If it's a spell, gain 2 life.",
        ),
    ],
    "the one that it fights": [
        ("When this strikes, destroy it.", "When this strikes, destroy this."),
        ("When this attacks, give it -1/-0.", "When this attacks, give it +1/+0."),
    ],
    '"this turn" has': [
        (
            "At the start of your turn, if an enemy creature died this turn, draw 1.",
            "At the end of your turn, if an enemy creature died this turn, draw 1.",
        ),
        (
            "After combat, gain +1/+1 this turn.",
            "After combat, gain +1/+1 until your next turn.",
        ),
        (
            "On death: Give all enemy creatures Frozen this turn.",
            "On death: Freeze all enemy creatures.",
        ),
    ],
}


@pytest.mark.parametrize(
    ("cause", "doubtful", "clear"),
    [(cause, *pair) for cause, pairs in DOUBTS.items() for pair in pairs],
)
def test_a_doubt_is_refused_and_its_near_twin_is_read(cause, doubtful, clear):
    assert cause in fault_of(doubtful)
    assert not fault_of(clear)


@pytest.mark.parametrize(
    "written", ["Play: An enemy creature loses Trample.", "When this gains Trample, draw 1."]
)
def test_a_redefined_keyword_is_not_taken_for_the_built_in_one(written):
    assert not fault_of(written)
    assert "keyword of the game file" in fault_of(written, {"trample": "hits: draw 1"})


def test_a_heading_that_stands_for_an_if_may_cover_the_next_sentence():
    words = {"alone:": "play: if your hand is empty,"}
    assert "may or may not belong" in meaning("Alone: Gain 2 life. Draw 1.", words=words)
    assert meaning("Draw 1. Alone: Gain 2 life.", "spell", words).startswith("play: draw 1 then if")


def test_a_second_gift_does_not_pass_to_the_creature_behind_one_that_died():
    hexer = "hexer 1/1 Play: Give the creature opposite -2/-2 and Defender."
    match = scenario(hand=[hexer, hexer], theirs={1: ["rat", "bear"], 2: ["dragon"]})
    match.play("hexer", lane=1)
    match.play("hexer", lane=2)
    assert match.theirs(1) == ["bear"]
    assert "defender" not in match["bear"].keywords
    assert "defender" in match["dragon"].keywords


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Battlecry and Deathrattle: Draw a card.", "play: draw 1; death: draw 1"),
        ("When your hero is hurt on your turn, draw 1.", "damaged your hero if your turn: draw 1"),
        (
            "When a Pirate dies before this, draw 1.",
            "dies creature of tribe pirate but self: draw 1",
        ),
        ("Play: Gain a Ward. Draw another card.", "play: grant ward self then draw 1"),
        ("When this gains a Ward, draw 1.", "gains if the keyword is ward: draw 1"),
        ("Play: Gain +1/+0 this turn only.", "play: until this turn ends (buff +1/+0 self)"),
        ("Play: Each player gains 2 health.", "play: heal 2 all any heroes"),
        ("Play: You gain health equal to my attack.", "play: heal (attack of self) own hero"),
        ("Play: Deal 1 damage to this twice.", "play: repeat 2 (damage 1 self)"),
        (
            "Play: Deal 1 damage to a random enemy creature 3 times.",
            "play: repeat 3 (damage 1 random enemy)",
        ),
        ("Upkeep: Transform into a Wolf.", "turn_start: transform self into a new wolf"),
        ("Play: Your opponent summons a Wolf.", "play: summon a new wolf onto their side of here"),
        (
            "Play: Destroy all creatures that cost (2) or less.",
            "play: kill all creatures with cost <= 2",
        ),
        (
            "Play: Banish a card from your opponent's graveyard.",
            "play: put chosen card in their graveyard into its exile",
        ),
        (
            "Activate if your hand is empty, destroy this: Draw 2.",
            "activate 0 if not there is (card in your hand): kill self then draw 2",
        ),
    ],
)
def test_a_plain_wording_is_read(written, meant):
    assert meaning(written) == meant


def test_cards_with_no_place_are_refused_in_plain_words():
    assert "needs to say where the cards are" in meaning("Play: If you have no cards, draw 1.")


def test_no_fault_names_a_part_by_its_blanks():
    assert not [form for form in SYNTAXES if not name_of(form).replace(" ", "").isalpha()]
