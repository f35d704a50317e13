"""The games and players that match files and brain files embed, to and from plain data."""

from collections.abc import Sequence
from functools import cache

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from cardsim.kernel.brain.weights import WEIGHT_LIMIT
from cardsim.kernel.content.model import Ability, Card, Effect
from cardsim.kernel.players import LEARNERS, Player
from cardsim.kernel.settings import are_valid


@cache
def converter() -> Converter:
    """Between plain data and the games, players and headers that files embed."""
    made = Converter(
        detailed_validation=False,
        forbid_extra_keys=True,
        unstruct_collection_overrides={tuple: list, Sequence: list},
    )
    # Rules are written in full, so that a later change of their defaults cannot alter a file.
    for part in (Effect, Ability, Card):
        made.register_unstructure_hook_factory(
            lambda wanted, part=part: wanted is part,  # type: ignore[misc]
            lambda wanted: make_dict_unstructure_fn(wanted, made, _cattrs_omit_if_default=True),
        )
    code = override(omit=True)
    made.register_unstructure_hook_factory(
        lambda wanted: wanted is Player,
        lambda _: make_dict_unstructure_fn(Player, made, make_chooser=code),
    )
    made.register_structure_hook_factory(
        lambda wanted: wanted is Player,
        lambda _: make_dict_structure_fn(Player, made, make_chooser=code),
    )
    return made


def check_player(player: Player) -> None:
    """Raise ValueError unless a player read from a file is safe to build a bot from."""
    if player.can_be_rerun and (
        not are_valid(player.kind, player.settings)
        or (player.learns and player.kind not in LEARNERS)
    ):
        raise ValueError(f"the settings of its {player.kind} bot are not valid")
    if any(abs(weight) > WEIGHT_LIMIT for weight in player.weights.values()):
        raise ValueError("a weight is out of range")
