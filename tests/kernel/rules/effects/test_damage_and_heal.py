"""The effects `damage` and `heal`."""

import pytest

from cardsim.kernel.model.events import CreatureHealed
from support.scenario import scenario


def test_damage_kills_those_with_no_more_health_than_it():
    match = scenario(hand=["fire play: damage 2 all enemies"], theirs={1: ["rat", "wolf", "bear"]})
    match.play("fire")
    assert (match.theirs(), match.stats("bear"), match.heroes) == (["bear"], (3, 1), (20, 20))


@pytest.mark.parametrize(("amount", "regained"), [(1, 1), (3, 3), (9, 3)])
def test_a_creature_heals_up_to_its_full_health(amount, regained):
    card = f"trial play: damage 3 neighbour then heal {amount} neighbour"
    match = scenario(hand=[card], mine={1: ["wall"]})
    match.play("trial")
    assert match.stats("wall") == (0, 2 + regained)
    assert [event.amount for event in match.events(CreatureHealed)] == [regained]


def test_a_buff_raises_the_health_that_a_creature_can_heal_to():
    card = "trial play: buff +0/+2 neighbour then damage 6 neighbour then heal 99 neighbour"
    match = scenario(hand=[card], mine={1: ["wall"]})
    match.play("trial")
    assert match.stats("wall") == (0, 7)


def test_either_hero_heals_above_its_starting_health():
    match = scenario(hand=["rain play: heal 5 own hero then heal 2 enemy hero"])
    match.play("rain")
    assert match.heroes == (25, 22)


def test_setting_the_health_of_a_hero_is_neither_damage_nor_healing():
    match = scenario(
        hand=["even play: store +9 shield enemy hero then set health to 15 for all any heroes"],
        mine={1: ["owl 0/1 damaged any hero: draw 1; healed any hero: draw 1"]},
        heroes=(10, 20),
    )
    match.play("even")
    assert (match.heroes, match.fired()) == ((15, 15), ["even"])
