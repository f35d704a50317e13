"""A move in words."""

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.snapshot import Creature, Snapshot
from cardsim.kernel.state.packing import HERO
from cardsim.replay.text.abilities import activated, on_board

Pick = tuple[int | str | None, int | None]  # what was picked, and whose it is


def move_text(game: Game, position: Snapshot, move: Move) -> str:
    """A move of the seat to move, by the names of its card and of what it picks."""
    text = move_name(game, position, move)
    if move.kind == "attack":
        return f"{text} {pick_text(game, position, (move.target, None))}"
    if move.lane and game.rules.lanes > 1:
        text += f" in lane {move.lane}"
    if has_ability_to_name(game, position, move):
        text += f", ability {move.ability}"
    if move.mode:
        text += f", option {move.mode}"
    picks = [pick_text(game, position, pick) for pick in picks_of(move) if pick[0] is not None]
    return f"{text} on {' and '.join(picks)}" if picks else text


def move_name(game: Game, position: Snapshot, move: Move) -> str:
    """The card that it plays, what it activates, or who attacks."""
    if move.kind == "attack":
        return f"{pick_text(game, position, (move.creature, None))} attacks"
    if move.kind == "activate":
        return f"use {pick_text(game, position, (move.creature or HERO, None))}"
    return "pass" if move.card is None else game.card(move.card).name


def picks_of(move: Move) -> tuple[Pick, Pick]:
    return (move.target, move.target_seat), (move.second, move.second_seat)


def pick_text(game: Game, position: Snapshot, pick: Pick) -> str:
    thing, seat = pick
    whose = f"seat {seat}'s " if seat else ""
    if isinstance(thing, str):
        return whose + game.card(thing).name if thing in game.places else thing
    if thing == HERO:
        return f"{whose or 'the '}hero"
    # A later move of a plan may name a creature that has yet to enter.
    creature = numbered(position, thing)
    return f"{game.card(creature.card).name} #{thing}" if creature else f"#{thing}"


def numbered(position: Snapshot, number: int | None) -> Creature | None:
    return next((one for one in on_board(*position.sides) if one.number == number), None)


def has_ability_to_name(game: Game, position: Snapshot, move: Move) -> bool:
    """Whether it activates one of several abilities of its holder."""
    if move.ability is None:
        return False
    side = position.sides[position.active - 1]
    holder = numbered(position, move.creature) if move.creature else side
    return move.ability > 1 or (holder is not None and len(activated(game, holder)) > 1)
