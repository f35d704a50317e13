"""The settings and keywords that can do nothing under a game's other rules, and why."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from cardsim.kernel.language.mentions import Mentions
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.model.syntax import KEYWORD
from cardsim.replay.content.review import keywords_sought

_CHARGE = "charge matters only under summoning sickness, and rules.summoning_sickness is false."
_GUARDLESS = "under chosen attacks {} matters only against or with guard, which no card has."


def idle_keywords(games: Sequence[Game], said: Mentions) -> dict[str, str]:
    """Those that can do nothing in any of these games, whose texts have `said` so much."""
    if said.has_trait("them"):  # A grant of any keyword may decide who "them" are.
        return {}
    idle = {}
    if not any(game.rules.summoning_sickness for game in games):
        idle["charge"] = _CHARGE
    printed = {word for game in games for card in game.cards for word in card.keywords}
    has_guards = "guard" in printed | said.words(KEYWORD)
    is_chosen = all(game.rules.strikes == "chosen" for game in games)
    # These effects find their victim as a clash does.
    if is_chosen and not said.has_verb("strike", "let") and not has_guards:
        idle |= {word: _GUARDLESS.format(word) for word in ("flying", "cannot_block")}
    return {word: why for word, why in idle.items() if word not in keywords_sought(said)}


def in_effect(rules: Rules) -> tuple[Rules, dict[str, str]]:
    """Rules that play the same, with the idle settings at fixed values; and why each is idle."""
    own_turns = rules.turn_limit // 2  # of seat 2, and at most 1 fewer than those of seat 1
    cases = {
        "harmless_attacks": (
            rules.strikes != "chosen",
            False,
            'it matters only where rules.strikes is "chosen".',
        ),
        "extra_mana_until_spent": (
            rules.second_extra_mana_turns == 0,
            False,
            "seat 2 has no extra mana, as rules.second_extra_mana_turns is 0.",
        ),
        "second_extra_mana_turns": (
            rules.second_extra_mana_turns > own_turns + 1,
            own_turns + 1,
            f"seat 2 has at most {own_turns:,} turns.",
        ),
        "rune_health": (
            rules.rune_health >= rules.hero_health,
            0,
            "a rune must lie below rules.hero_health.",
        ),
        "deck_turns": (
            2 * rules.deck_turns >= rules.turn_limit,
            0,
            "rules.turn_limit ends the match first.",
        ),
    }
    idle = {name: case for name, case in cases.items() if case[0]}
    fixed: dict[str, Any] = {name: value for name, (_, value, _) in idle.items()}
    return evolve(rules, **fixed), {name: why for name, (_, _, why) in idle.items()}
