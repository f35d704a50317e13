"""Whom each target reaches."""

from collections import Counter

import pytest

from cardsim.kernel.model.events import CreatureBuffed, CreatureKilled
from support.scenario import scenario

MINE = {1: ["m1 0/9"], 2: ["m2 0/9", "m3 0/9"]}
THEIRS = {1: ["t1 0/9"], 2: ["t2 0/9", "t3 0/9"]}


def reached(card, seed=0, lane=2):
    """The creatures that the card buffs, in order."""
    match = scenario(hand=[card], mine=MINE, theirs=THEIRS, seed=seed)
    match.play(card.split()[0], lane)
    lanes = match.me.lanes + match.them.lanes
    names = {creature.number: creature.card for lane in lanes for creature in lane}
    return [names[event.creature] for event in match.events(CreatureBuffed)]


@pytest.mark.parametrize(
    ("target", "creatures"),
    [
        ("opposite", ["t2"]),
        ("neighbour", ["m2"]),
        ("self", ["imp"]),
        ("all enemies", ["t1", "t2", "t3"]),
        ("all allies", ["m1", "m2", "m3"]),
        ("all enemies in lane", ["t2", "t3"]),
        ("all allies in lane", ["m2", "m3"]),
    ],
)
def test_a_creature_played_in_lane_2_reaches_these_in_board_order(target, creatures):
    assert reached(f"imp 1/1 play: buff +1/+1 {target}") == creatures


@pytest.mark.parametrize(
    ("target", "creatures"),
    [
        ("random enemy", {"t1", "t2", "t3"}),
        ("random ally", {"m1", "m2", "m3"}),
        ("random enemy in lane", {"t2", "t3"}),
        ("random ally in lane", {"m2", "m3"}),
    ],
)
def test_a_random_target_is_any_one_of_these_and_never_the_source(target, creatures):
    card = f"imp 1/1 play: buff +1/+1 {target}"
    counts = Counter(name for seed in range(90) for name in reached(card, seed))
    assert (counts.keys(), counts.total()) == (creatures, 90)
    assert min(counts.values()) > 50 / len(creatures)


@pytest.mark.parametrize(
    "target", ["opposite", "neighbour", "all enemies in lane", "random ally in lane"]
)
def test_an_effect_with_no_target_does_nothing_and_the_card_is_still_played(target):
    assert reached(f"imp 1/1 play: buff +1/+1 {target}", lane=3) == []


def test_a_spells_neighbour_is_the_front_ally():
    assert reached("blessing play: buff +1/+1 neighbour") == ["m2"]


def test_a_creatures_neighbour_is_directly_behind_it_wherever_it_stands():
    match = scenario(mine={1: ["boulder", "monk 0/1 turn_end: buff +0/+1 neighbour", "wall"]})
    match.end_turn()
    assert (match.stats("boulder"), match.stats("wall")) == ((0, 1), (0, 6))


def test_under_death_the_neighbour_is_the_front_ally():
    match = scenario(
        hand=["doom play: kill chosen ally"],
        mine={1: ["rat", "martyr 0/1 death: buff +1/+1 neighbour", "wall"]},
    )
    match.play("doom", pick="martyr")
    assert (match.stats("rat"), match.stats("wall")) == ((2, 2), (0, 5))


def test_each_effect_finds_its_targets_when_it_starts():
    match = scenario(hand=["call play: summon rat then buff +1/+1 all allies then summon wolf"])
    match.play("call")
    assert (match.stats("rat"), match.stats("wolf")) == ((2, 2), (2, 2))


@pytest.mark.parametrize("target", ["self", "neighbour"])
def test_a_source_that_has_left_gives_no_target(target):
    match = scenario(hand=[f"moth 1/1 play: kill self then kill {target}"], mine={1: ["rat"]})
    match.play("moth")
    assert (match.mine(), len(match.events(CreatureKilled))) == (["rat"], 1)


def test_a_source_that_has_left_still_has_its_lane():
    match = scenario(hand=["moth 1/1 play: kill self then kill opposite"], theirs={2: ["rat"]})
    match.play("moth", lane=2)
    assert match.theirs(2) == []


@pytest.mark.parametrize("seat", [1, 2])
def test_heroes_are_named_from_the_controllers_side(seat):
    match = scenario(hand=["pact play: damage 3 enemy hero then damage 1 own hero"], seat=seat)
    match.play("pact")
    assert match.heroes == (19, 17)


@pytest.mark.parametrize(
    ("pick", "reached"),
    [("cub", {"cub", "were"}), ("were", {"cub", "were", "elf"}), ("rat", set())],
)
def test_one_tribe_in_common_is_enough_and_the_tribeless_share_none(pick, reached):
    howl = "howl play: grant ward all allies sharing a tribe with (chosen ally)"
    pack = ["cub 1/1 tribe=beast", "were 1/1 tribe=beast,elf", "elf 1/1 tribe=elf"]
    match = scenario(hand=[howl], mine={1: pack, 2: ["rat"]})
    match.play("howl", 1, pick)
    assert {each.card for each in match.board if "ward" in each.keywords} == reached
