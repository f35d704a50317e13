import pytest

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.amounts import amounts_of
from cardsim.replay.lab.tuning.plan import plan_for
from support.scenario import game_of

GAME = game_of("wall 0/4 cost=1", "wolf 3/2 cost=10 play: buff -1/+0 opposite")


def versions(card, **options):
    (found,) = (one for one in plan_for(GAME, **options).cards if one.card.id == card)
    return [found[at] for at in range(len(found))]


def test_every_version_keeps_the_card_s_character():
    assert {card.attack for card in versions("wall")} == {0}
    assert {card.cost for card in versions("wall")} == {1, 2, 3}
    wolves = versions("wolf")
    assert all(card.attack >= card.health >= 1 and card.cost <= 10 for card in wolves)
    assert {amount.value for card in wolves for amount in amounts_of(card)} == {-1, -2, -3}


def test_a_lock_is_a_card_a_field_or_both():
    assert versions("wolf", lock=["Wolf"]) == [GAME.card("wolf")]
    wolves = versions("wolf", lock=["mana", "wolf.abilities"])
    assert {(card.cost, card.text) for card in wolves} == {(10, GAME.card("wolf").text)}
    assert len({card.attack for card in wolves}) > 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lock": ["wall", "wolf"]}, "The locks leave nothing to edit"),
        ({"lock": ["cost", "health", "wolf"]}, "The locks leave nothing to edit"),
        ({"lock": ["wofl"]}, 'Did you mean "wolf"'),
        ({"lock": ["wofl.cost"]}, 'Did you mean "wolf"'),
        ({"lock": ["wolf.name"]}, "only cost, attack, health and abilities"),
        ({"lock": "wolf"}, "as a list"),
        ({"max_edits": 0}, "--max-edits must be"),
        ({"tolerance": float("nan")}, "--tolerance is in points"),
        ({"rounds": 0}, "rounds must be"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, message):
    with pytest.raises(BadInput, match=message):
        plan_for(GAME, **options)


def test_the_confirmation_shares_no_seed_with_the_search():
    plan = plan_for(GAME, seed=1)
    seeds = {plan.round(number).seed for number in range(plan.rounds + 1)} | {plan.design.seed}
    assert len(seeds) == plan.rounds + 2
