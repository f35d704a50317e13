"""The settings of each kind of bot. They are held as integers, most of them in millionths."""

from collections.abc import Mapping
from typing import NamedTuple

from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.model.limits import MILLION, WEIGHT_LIMIT


class BotSetting(NamedTuple):
    default: int
    low: int
    high: int
    scale: int = MILLION  # what 1 is held as


BOT_SETTINGS: dict[str, dict[str, BotSetting]] = {
    "rollout": {"playouts": BotSetting(1000, 1, 1_000_000, scale=1)},
    "classic": {
        "margin": BotSetting(MILLION, 0, WEIGHT_LIMIT),
        "damage_reward": BotSetting(100_000, -WEIGHT_LIMIT, WEIGHT_LIMIT),
        "result_reward": BotSetting(10 * MILLION, -WEIGHT_LIMIT, WEIGHT_LIMIT),
    },
    "planner": {
        "margin": BotSetting(0, 0, WEIGHT_LIMIT),
        "width": BotSetting(24, 0, 1000, scale=1),
        "replies": BotSetting(16, 0, 1000, scale=1),
        "rate": BotSetting(40_000, 0, MILLION),
        "trace": BotSetting(600_000, 0, MILLION),
    },
}


def default_settings(kind: str) -> dict[str, int]:
    """The settings that a bot of this kind has unless others are asked for."""
    return {name: setting.default for name, setting in BOT_SETTINGS.get(kind, {}).items()}


def held_settings(kind: str, given: Mapping[str, object]) -> dict[str, int]:
    """All of a kind's settings, from the numbers that a user gave for some of them."""
    known = BOT_SETTINGS.get(kind, {})
    held = default_settings(kind)
    for name, value in given.items():
        if name not in known:
            raise BadInput(
                f'The {kind} bot has no setting "{name}".{suggestion(name, known)} '
                f"It has: {', '.join(known)}."
            )
        _, low, high, scale = known[name]
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not low <= value * scale <= high
            or (scale == 1 and value != int(value))
        ):
            raise BadInput(
                f"{name} must be a {'whole ' if scale == 1 else ''}number "
                f"from {low // scale:,} to {high // scale:,}, not {value!r}."
            )
        held[name] = round(value * scale)
    return held


def shown_settings(kind: str, held: Mapping[str, int]) -> dict[str, float]:
    """The numbers that a user would give for these settings."""
    known = BOT_SETTINGS[kind]
    return {
        name: value if known[name].scale == 1 else value / known[name].scale
        for name, value in held.items()
    }


def are_valid(kind: str, held: Mapping[str, int]) -> bool:
    """Whether these are exactly the kind's settings, each within its range."""
    known = BOT_SETTINGS.get(kind, {})
    return held.keys() == known.keys() and all(
        setting.low <= held[name] <= setting.high for name, setting in known.items()
    )
