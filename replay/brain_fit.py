"""Whether a brain is used on the game that it was trained on, by the plain data of its history."""

from typing import Any

from cardsim.kernel.content.model import Game
from cardsim.kernel.players import VERSIONS
from cardsim.replay.brain_file import Brain
from cardsim.replay.embedded import converter
from cardsim.replay.numbers import counted


def misfit(brain: Brain, game: Game, name: str) -> str | None:
    """What to tell a user whose brain learnt on another game, or with another release's tags."""
    with_game = [part for part in brain.history if part.get("game")]
    if not with_game:
        return None
    # A few matches of play on another game do not outweigh a training.
    latest = ([part for part in with_game if part.get("kind") == "training"] or with_game)[-1]
    try:
        present = converter().unstructure(game)
        if not latest["game"]["decks"]:
            present["decks"] = {}  # it learnt on random decks, and so for any deck
        differences = _differences(latest["game"], present)
    except (LookupError, TypeError, AttributeError):
        return f"{name} has a damaged history, so it may have been trained on another game."
    if differences:
        return (
            f"{name} was not trained on this game ({differences}), so it may play badly. "
            "`cardsim train` makes a brain for this one."
        )
    if latest.get("learner_version", VERSIONS[brain.learner]) != VERSIONS[brain.learner]:
        return (
            f"{name} was trained by another version of the {brain.learner} learner, so it may "
            "play badly. `cardsim train` makes a new brain."
        )
    return None


def game_differences(old: Game, new: Game) -> str:
    """In a few words; empty if nothing that a bot could learn differs."""
    return _differences(converter().unstructure(old), converter().unstructure(new))


def _differences(old: dict[str, Any], new: dict[str, Any]) -> str:
    if old == new:
        return ""
    counts = {
        "card": _count_changed(_cards(old), _cards(new)),
        "rule": _count_changed(old["rules"], new["rules"]),
        "deck": _count_changed(old["decks"], new["decks"]),
    }
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    return f"it differs in {', '.join(parts)}" if parts else ""


def _cards(game: dict[str, Any]) -> dict[str, Any]:
    """Tags know a card by its id, so a new name changes nothing."""
    return {card["id"]: {**card, "name": ""} for card in game["cards"]}


def _count_changed(old: dict[str, Any], new: dict[str, Any]) -> int:
    return sum(old.get(key) != new.get(key) for key in old.keys() | new.keys())
