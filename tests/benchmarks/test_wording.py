"""The tables of benchmarks/wording/ give words the meaning that their own games do."""

import tomllib
from pathlib import Path

import pytest

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.names import CardIndex, Labels
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Card
from support.scenario import scenario

FOLDER = Path(__file__).parents[2] / "benchmarks" / "wording"
TABLES = {x.stem: tomllib.loads(x.read_text(encoding="utf-8")) for x in FOLDER.glob("*.toml")}


def read(game, written, holder="creature"):
    table = TABLES[game]
    labels = Labels(factions=frozenset(table.get("factions", ())))
    text = CardText(Wording(table["words"], table["keywords"]), CardIndex(), labels, holder=holder)
    text.read(written)
    return text


def spelt(game, written, holder="creature"):
    text = read(game, written, holder)
    assert not text.faults
    card = Card("x", "X", 0, keywords=text.keywords, abilities=text.abilities)
    return card.text.replace("team up", "teamup")  # A scenario has no table to part its words by.


def lawn(**position):
    rules = spelt("pvzh", TABLES["pvzh"]["hero_abilities"], "hero")
    cards = [f"duck 1/1 {spelt('pvzh', 'Amphibious')}", f"pal 1/1 {spelt('pvzh', 'Team-Up')}"]
    return scenario(lanes=5, lane_capacity=2, hero_abilities=rules, cards=cards, **position)


def lanes_for(match, card):
    return {move.lane for move in match.moves() if move.card == card}


@pytest.mark.parametrize("game", TABLES)
def test_a_table_has_at_most_60_lines(game):
    assert len(TABLES[game]["words"]) + len(TABLES[game]["keywords"]) <= 60


@pytest.mark.parametrize(
    ("game", "written"),
    [
        ("hearthstone", "Battlecry: Silence a friendly minion."),
        ("hearthstone", "Deathrattle: Take control of a random enemy minion."),
        ("hearthstone", "Whenever you cast a spell, gain 2 Armor."),
        ("tesl", "Last Gasp: Steal a random enemy creature."),
        ("pvzh", "Start of Turn: This moves to a random lane."),
        ("pvzh", "When this hurts a Plant, Freeze that Plant."),
    ],
)
def test_what_a_game_means_otherwise_is_refused(game, written):
    assert read(game, written).faults


def test_two_share_a_lane_only_if_one_has_team_up():
    match = lawn(hand=["rat", "pal", "duck"], mine={1: ["wolf"], 2: ["pal"]})
    assert lanes_for(match, "rat") == {2, 3, 4}
    assert lanes_for(match, "pal") == {1, 2, 3, 4}
    assert lanes_for(match, "duck") == {2, 3, 4, 5}


def test_an_environment_lies_on_the_ground_and_replaces_the_other_seats():
    text = "type=permanent always: buff +1/+0 all creatures in lane"
    match = lawn(hand=[f"mud {text}", f"ice {text}"], their_hand=[f"fog {text}"])
    assert lanes_for(match, "mud") == {2, 3, 4}
    match.play("mud", lane=2)
    match.play("ice", lane=3)
    match.end_turn()
    match.play("fog", lane=2)
    assert {each.card for each in match.board} == {"ice", "fog"}


def test_the_end_of_a_turn_comes_after_its_combat():
    text = spelt("pvzh", "End of Turn: Destroy all Zombies here.")
    match = scenario(mine={1: [f"maw 0/5 {text}"]}, theirs={1: ["imp 2/2 faction=zombie"]})
    match.end_turn()
    assert (match.stats("maw"), match.theirs()) == ((0, 3), [])


def test_a_freeze_lasts_for_one_combat_and_is_seen():
    text = spelt("pvzh", "When played: Freeze a Zombie. This gets +1/+1 when a Zombie is frozen.")
    match = scenario(hand=[f"sleet 0/5 {text}"], theirs={1: ["imp 2/9 faction=zombie"]})
    match.play("sleet", pick="imp")
    match.end_turn(2)
    assert match.stats("sleet") == (1, 4)


def test_a_unit_with_no_power_attacks():
    match = scenario(mine={1: [f"log 0/5 {spelt('lor', 'Attack: Grant me +2|+0.')}"]})
    match.end_turn()
    assert match.heroes == (20, 18)


def test_a_unit_that_cannot_block_is_still_blocked():
    text = spelt("lor", "Can't Block")
    match = scenario(mine={1: [f"raider 1/5 {text}"]}, theirs={1: ["bear"]})
    match.end_turn(2)
    assert (match.stats("raider"), match.heroes) == ((1, 2), (17, 20))


def test_a_creature_cannot_use_mobility_as_it_enters():
    match = scenario(hand=[f"hare 1/1 {spelt('solforge', 'Mobility 1')}"])
    match.play("hare")
    assert not any(move.ability for move in match.moves())
    match.end_turn(2)
    match.activate("hare", pick="lane 2")
    assert match.mine(2) == ["hare"]


def test_lethal_kills_by_an_ability_too_and_slays_once():
    text = spelt("tesl", "Lethal. Summon: Deal 1 damage. Slay: Gain 1 health.")
    match = scenario(hand=[f"asp 1/9 {text}"], theirs={1: ["bear", "wall"]}, strikes="chosen")
    match.play("asp", mode=1, pick="bear")
    match.attack("asp", "wall")
    assert (match.theirs(), match.heroes) == ([], (22, 20))
