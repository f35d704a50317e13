import random

import pytest
from attrs import evolve

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.language.checks import check_game
from cardsim.kernel.model.cards import Ability, Card, Game, Phrase
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.limits import MAX_CARDS, MAX_NESTING
from cardsim.kernel.model.settings import SETTINGS, Rules
from support.generated import FLAVOURS, random_game

WOLF = Card("wolf", "Wolf", 2, 3, 3)
SPARK = Card("spark", "Spark", 1, type="spell")
CUB = Card("cub", "Cub", 0, 1, 1, "token")
SELF = Phrase("self")
DRAW = Phrase("draw {}", 1)


def refusal(game):
    with pytest.raises(BadInput) as error:
        check_game(game)
    return str(error.value)


@pytest.mark.parametrize("flavour", FLAVOURS)
def test_generated_games_pass(flavour):
    for seed in range(40):
        game = random_game(random.Random(seed), 1 + seed, flavour=flavour)
        check_game(game)
        assert len(game.cards) == 1 + seed


@pytest.mark.parametrize(
    ("card", "text", "message"),
    [
        (WOLF, "death: kill chosen enemy", '"chosen" works only under "play"'),
        (WOLF, "play: kill chosen enemy then heal 1 chosen ally", "two kinds of pick"),
        (WOLF, "play: kill chosen enemy then damage 1 chosen enemy or hero", "two kinds of pick"),
        (WOLF, "death: buff +1/+1 self", 'there is no "self"'),
        (SPARK, "play: kill self", 'on a spell there is no "self"'),
        (SPARK, "ward", "a spell cannot have keywords"),
        (SPARK, "death: draw 1", 'a spell cannot have a "death" ability'),
        (WOLF, "play: steal neighbour", '"steal" cannot target an ally'),
        (WOLF, "play: steal self", '"steal" cannot target an ally'),
        (WOLF, "play: steal all allies in lane", '"steal" cannot target an ally'),
        (WOLF, "play: kill enemy hero", '"kill" cannot target a hero'),
        (WOLF, "play: summon spark", 'it summons the spell "spark"'),
        (WOLF, "play: summon cup", 'unknown card "cup". Did you mean "cub"?'),
        (WOLF, "play: draw 21", "Write 0 to 20"),
        (WOLF, "play: damage 1000 opposite", "Write 0 to 999"),
        (WOLF, "play: heal -1 self", "Write 0 to 999"),
        (WOLF, "play: buff +0/-1000 self", "Write -999 to 999"),
        (WOLF, "play: draw 1;" * 33, "at most 32 effects"),
    ],
)
def test_abilities_that_the_rules_refuse(card, text, message):
    keywords, abilities = parse_abilities(text)
    odd = evolve(card, id="odd", keywords=keywords, abilities=abilities)
    assert message in refusal(Game((odd, SPARK, CUB)))


def in_lane(times):
    return Phrase("{} in lane", in_lane(times - 1)) if times else Phrase("enemies")


def on_play(*effects):
    return {"abilities": (Ability("play", effects),)}


@pytest.mark.parametrize(
    "altered",
    [
        {"cost": -1},
        {"cost": 2**70},
        {"cost": True},
        {"attack": -1},
        {"attack": 1.0},
        {"health": 0},
        {"health": 1000},
        {"copies": -1},
        {"copies": 1001},
        {"type": "spell"},
        {"type": "hero"},
        {"id": ""},
        {"id": "a_b"},
        {"id": "Wolf"},
        {"name": "\ud800"},
        {"name": "x" * 201},
        {"faction": "null"},
        {"faction": "a b"},
        {"keywords": ("rush",)},
        {"keywords": ("ward", "ward")},
        {"abilities": (Ability("dawn", (DRAW,)),)},
        {"abilities": (Ability("play", (DRAW,)),) * 2},
        on_play(),
        on_play("draw 1"),
        on_play(SELF),
        on_play(Phrase("eat {}", SELF)),
        on_play(Phrase("kill {}")),
        on_play(Phrase("kill {}", "self")),
        on_play(Phrase("kill {}", DRAW)),
        on_play(Phrase("kill {}", Phrase("everything"))),
        on_play(Phrase("kill {}", Phrase("all {}", Phrase("enemy")))),
        on_play(Phrase("kill {}", SELF, 1)),
        on_play(Phrase("damage {} {}", 2**70, SELF)),
        on_play(Phrase("draw {}", SELF)),
        on_play(Phrase("draw {}", "ward")),
        on_play(Phrase("grant {} {}", "rush", SELF)),
        on_play(Phrase("summon {}", 1)),
        on_play(Phrase("kill {}", Phrase("all {}", in_lane(MAX_NESTING)))),
    ],
    ids=ascii,
)
def test_a_card_that_only_an_altered_file_could_hold_is_refused(altered):
    assert refusal(Game((evolve(WOLF, **altered), SPARK))).startswith("card ")


@pytest.mark.parametrize(
    "rule", [name for name in SETTINGS if type(SETTINGS[name].values) is range]
)
def test_a_rule_may_reach_each_end_of_its_range_and_no_further(rule):
    low, high = SETTINGS[rule].values[0], SETTINGS[rule].values[-1]
    for inside, outside in ((low, low - 1), (high, high + 1)):
        check_game(Game((WOLF,), Rules(**{rule: inside})))
        assert refusal(Game((WOLF,), Rules(**{rule: outside}))).startswith(f"rules.{rule}:")


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (Game(()), "nothing to build a deck from"),
        (Game((CUB, evolve(WOLF, copies=0))), "nothing to build a deck from"),
        (Game((WOLF, WOLF)), 'the id "wolf" is repeated'),
        (Game((WOLF,) * (MAX_CARDS + 1)), "at most 20,000 cards"),
        (
            Game((WOLF,), Rules(strikes="all")),
            '"all" is not a choice. Write "both", "active" or "chosen".',
        ),
        (Game((WOLF,), Rules(summoning_sickness=1)), "1 is not a choice. Write false or true."),
        (Game((WOLF, CUB), decks={"a": {"cub": 1}}), "a token cannot be in a deck"),
        (Game((WOLF,), decks={"a": {"fox": 1}}), 'unknown card "fox"'),
        (Game((WOLF,), decks={"a": {}}), "the deck has 0 cards"),
        (Game((WOLF, SPARK), decks={"a": {"wolf": 1000, "spark": 1}}), "1,001 cards"),
        (Game((WOLF, SPARK), decks={"a": {"wolf": 5, "spark": -1}}), "-1 is too low"),
    ],
)
def test_games_that_are_refused(game, message):
    assert message in refusal(game)


def test_a_listed_deck_needs_no_copies_in_the_sheet():
    cards = (evolve(WOLF, copies=0),)
    check_game(Game(cards, decks={"a": {"wolf": 1}}))
    assert "nothing to build a deck from" in refusal(Game(cards))
