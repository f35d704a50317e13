import attrs
import pytest
from hypothesis import given, settings

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.language.names import card_index
from cardsim.kernel.model.cards import Ability, Card, Phrase
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.rules.declarations import with_ids
from support.games import games

CARDS = card_index(
    [
        ("wolf", "Wolf"),
        ("2", "Dr. Boom, the Mad"),
        ("now-and-then", "Now and Then"),
        ("guard", "Guard"),
        ("a-rat", "A Rat"),
        ("airborne-scout", "Airborne Scout"),
        ("flying-scout", "Flying Scout"),
    ]
)


def standard(text, **options):
    keywords, abilities = parse_abilities(text, cards=CARDS, **options)
    return Card("x", "X", 0, keywords=keywords, abilities=abilities).text


def test_a_cell_becomes_keywords_and_abilities():
    assert parse_abilities("ward; play: kill opposite then draw 1; death: summon wolf") == (
        ("ward",),
        (
            Ability("play", (Phrase("kill {}", Phrase("opposite")), Phrase("draw {}", 1))),
            Ability("death", (Phrase("summon {}", "wolf"),)),
        ),
    )


def test_abilities_with_one_trigger_are_one_ability_in_written_order():
    written = "play: draw 2; death: draw 3; guard; play: draw 1; ward; guard"
    assert standard(written) == "ward; guard; play: draw 2 then draw 1; death: draw 3"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(games())
def test_standard_spelling_reads_back_as_the_same_card(game):
    for card in game.cards:
        assert parse_abilities(card.text) == (card.keywords, card.abilities)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(games())
def test_standard_spelling_reads_back_with_names_in_place_of_ids(game):
    index = card_index((card.id, card.name) for card in game.cards)
    for card in game.cards:
        named = [with_ids(one, lambda id_: game.card(id_).name) for one in card.abilities]
        text = attrs.evolve(card, abilities=named).text
        assert parse_abilities(text, cards=index) == (card.keywords, card.abilities)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("  WARD ;; Play :Draw  1 ;", "ward; play: draw 1"),
        ("Divine Shield, Taunt", "ward; guard"),
        ("lifesteal / trample & deathtouch|haste", "lethal; breakthrough; drain; charge"),
        ("Flying\r\nBattlecry:\nDraw a card.", "flying; play: draw 1"),
        ("Taunt. Deathrattle — draw two cards", "guard; death: draw 2"),
        ("Battlecry: Destroy an enemy minion.", "play: kill chosen enemy"),
        ("When played, take control of the opposite enemy", "play: steal opposite"),
        (
            "play: draw 1, then draw 2 and draw 3. Draw 4",
            "play: draw 1 then draw 2 then draw 3 then draw 4",
        ),
        ("play: draw 1, death: draw 2, ward", "ward; play: draw 1; death: draw 2"),
        ("play: draw 2.0", "play: draw 2"),
        ("play: Deal 2 damage to the enemy hero", "play: damage 2 enemy hero"),
        ("play: damage each enemy minion in this lane for 1", "play: damage 1 all enemies in lane"),
        ("play: restore 4 health to your hero", "play: heal 4 own hero"),
        ("play: gain 3 life", "play: heal 3 own hero"),
        ("At the end of your turn, gain +1/+1", "turn_end: buff +1/+1 self"),
        ("turn-start: buff 1/2 neighbor", "turn_start: buff +1/+2 neighbour"),
        ("play: buff −1 / +2 self", "play: buff -1/+2 self"),
        ("play: buff-1/-1 opposite", "play: buff -1/-1 opposite"),
        ("play: give self +1 attack and +2 health", "play: buff +1/+2 self"),
        (
            "play: give a friendly minion +1/+0 and taunt",
            "play: buff +1/+0 chosen ally then grant guard chosen ally",
        ),
        ("play: grant divine shield to all allies", "play: grant ward all allies"),
        ("death: Summon a Wolf.", "death: summon wolf"),
        ("death: summon two wolves", "death: summon wolf then summon wolf"),
        ("play: summon 2 then summon Dr. Boom, the Mad", "play: summon 2 then summon 2"),
        (
            "play: summon Now and Then then summon guard",
            "play: summon now-and-then then summon guard",
        ),
        ("play: summon a rat", "play: summon a-rat"),
        ("play: summon wolf pack", "play: summon wolf-pack"),
        ("play: give your other minions +1/+1", "play: buff +1/+1 all allies"),
        (
            "play: give a random ally ward and guard",
            "play: grant ward random ally then grant guard them",
        ),
        ("-", ""),
        ("None", ""),
    ],
)
def test_plain_phrasing_means_the_standard_spelling(written, meant):
    assert standard(written) == meant


def test_a_spell_needs_no_trigger():
    assert standard("Draw a card; kill opposite", spell=True) == "play: draw 1 then kill opposite"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Airborne", "flying"),
        ("Боевой клич: kill all foes", "play: kill all enemies"),
        ("howl", "death: summon wolf"),
        ("play: call airborne scout", "play: summon airborne-scout"),
        ("ward; guard", "lethal; guard"),
    ],
)
def test_a_designers_words_are_replaced_once_and_never_inside_a_name(written, meant):
    words = {
        "airborne": "flying",
        "боевой клич": "battlecry",
        "foes": "enemies",
        "howl": "death: summon wolf",
        "call": "summon",
        "ward": "lethal",
        "lethal": "drain",
    }
    assert standard(written, words=words) == meant


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("play: kill oposite", 'unknown target "oposite". Did you mean "opposite"?'),
        ("flyng", 'unknown keyword "flyng". Did you mean "flying"?'),
        ("deth: draw 1", 'unknown trigger "deth". Did you mean "death"?'),
        ("play: kil opposite", 'unknown effect "kil". Did you mean "kill"?'),
        ("play: grant wrad self", 'Did you mean "ward"?'),
        ("draw a card", "an effect has no trigger"),
        ("play: draw 1; draw 2", "an effect has no trigger"),
        ("play:", "is unfinished. Expected an effect"),
        ("play: draw 1 then", "is unfinished. Expected an effect"),
        ("play: draw", "is unfinished. Expected a number"),
        ("play: draw 1.5", '"1.5" is not a whole number'),
        ("play: draw 1,000", '"play: draw 1,000" has no one exact meaning'),
        ("play: kill", "is unfinished. Expected a target"),
        ("play: kill enemy", '"play: kill enemy" is unfinished'),
        ("play: deal 1 damage to an enemy", '"an enemy" includes the hero in some games'),
        ("play: kill opposite if it is damaged", "has no one exact meaning"),
        ("play: gain +1/+1 until dawn", '"dawn" is not understood after'),
        ("play: draw 1 for each moon", '"moon" is not understood after'),
        ("ward 2", '"ward 2" has no one exact meaning'),
        ("play: buff -1/1 self", "has no sign"),
        ("play: buff 2 self", '"self" is not understood after "play: buff 2"'),
        ("play: grant ward self, flying", "could be the card's or its target's"),
        ("play: summon 999 wolves", "Write 1 to 32"),
        ("play: summon", "or the name of a card"),
        ("__import__('os')", "unknown keyword"),
        ("play: draw " + "9" * 1900, "too many digits"),
        ("ward; " * 400, "over 2,000 characters"),
    ],
)
def test_what_is_not_understood_whole_is_refused(written, message):
    with pytest.raises(BadInput) as error:
        standard(written)
    assert message in str(error.value)
