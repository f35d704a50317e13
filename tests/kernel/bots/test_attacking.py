"""The built-in bots under chosen attacks."""

import pytest

from cardsim.kernel.model.moves import Move
from cardsim.replay import api
from support.attack_game import DUEL
from support.scenario import bot, scenario


def table(player, theirs, **more):
    return scenario(mine={1: ["bear"]}, theirs={1: theirs}, strikes="chosen", player=player, **more)


def tags(match):
    (attack,) = (option for option in match.options() if option.move.kind == "attack")
    return [tag for tag, _ in attack.tags]


def test_an_attack_on_the_hero_has_one_classic_tag():
    assert tags(table(bot("classic"), [])) == ["attack_with_bear_hero"]


@pytest.mark.parametrize(
    ("stats", "size", "trade"),
    [
        ("2/3", 5, "kills_survives"),
        ("3/3", 6, "kills_dies"),
        ("2/4", 6, "wounds_survives"),
        ("3/4", 7, "wounds_dies"),
    ],
)
def test_an_attack_on_a_creature_names_it_its_keywords_and_the_trade(stats, size, trade):
    assert tags(table(bot("classic"), [f"ox {stats} guard"])) == [
        "attack_with_bear_creature",
        f"use_attack_ox_{size}",
        "attack_guard",
        f"attack_{trade}",
    ]


def test_the_heaviest_target_stands_for_a_classic_attacker():
    match = table(bot("classic", {"attack_kills_survives": 2}), ["dragon", "rat"])
    assert [one.move for one in match.options()] == [Move(creature=1, target=2), Move()]


def test_the_classic_bot_learns_to_beat_random():
    brain = api.train(DUEL, matches=1000, seed=1)
    ends = [api.verify(api.run(DUEL, "random", brain, seed=n, frozen=True)) for n in range(100)]
    assert sum(end.winner == 2 for end in ends) > 60


def test_greedy_takes_the_good_trade():
    match = table(bot("greedy"), ["dragon", "ox 2/3"])
    match.decide()
    assert (match.mine(), match.theirs()) == (["bear"], ["dragon"])


@pytest.mark.parametrize("player", [bot("greedy"), bot("rollout", playouts=60)])
def test_a_yardstick_takes_the_win(player):
    match = table(player, ["dragon", "ox 2/3"], heroes=(3, 3))
    match.decide()
    assert match.result == (1, "health")


@pytest.mark.parametrize("health", [3, 5])
def test_a_planner_puts_off_no_win(health):
    board = {"mine": {1: ["bear", "wolf", "rat"]}, "theirs": {1: ["wall"]}, "hand": ["rat"]}
    match = scenario(**board, strikes="chosen", player=bot("planner"), heroes=(20, health))
    winning = [one for one in match.options() if one.acceptable]
    assert {len(one.plan) for one in winning} == {0 if health == 3 else 1}
    assert {one.move.target for one in winning} == {0}
