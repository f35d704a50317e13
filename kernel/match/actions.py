"""A game's moves as numbered actions. A game pays only for the kinds of move that it has."""

from collections.abc import Iterable, Sequence
from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.model.cards import QUOTED_FORM, Ability, Game, Phrase, unquoted
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.limits import MAX_ACTIVATED
from cardsim.kernel.rules.declarations import SYNTAXES, modes_of, picks_in
from cardsim.kernel.rules.parts import BOTH_SIDES, Group
from cardsim.kernel.rules.rulebook import Rulebook, Way
from cardsim.kernel.state.codes import IN_HAND, STRIKES_CHOSEN
from cardsim.kernel.state.packing import (
    ATTACK_KIND,
    NOBODY,
    PASS,
    PLAY_KIND,
    is_hero,
    is_lane,
    move_kind,
    move_mode,
    move_pick,
    move_second_pick,
    move_slot,
    move_subject,
    thing_card,
    thing_lane,
    thing_seat,
    thing_zone,
)
from cardsim.kernel.state.position import Position

ACTION_LIMIT: Final = 1_000_000  # Each step copies a mask of this many bytes.
BOARD: Final = "board"
PERMANENTS: Final = "permanents"
LANES: Final = "lanes"
HAND: Final = "hand"
GRAVEYARD: Final = "graveyard"


@final
class Choice:
    """A way to play or activate. A pick is a kind of thing, and whether of either side."""

    def __init__(self, way: Way, effects: Sequence[Phrase]) -> None:
        first, second = picks_in(effects)
        self.mode: int = way.mode
        self.first = _reach(way.first, first)
        self.second = _reach(way.second, second) if first else []


def _reach(among: Group | None, picks: list[Phrase]) -> list[tuple[str, bool]]:
    if among is None:
        return []
    group = picks[0][1]
    while len(group) > 1 and type(group[1]) is Phrase:  # The group that it narrows comes first.
        group = group[1]
    traits = SYNTAXES[group[0]].traits
    if "card" in traits:
        kind = GRAVEYARD if "keeps past" in traits else HAND
    else:
        kind = LANES if "lanes" in traits else PERMANENTS if "permanent" in traits else BOARD
    return [(kind, among.sides() == BOTH_SIDES)]


@final
class Picks:
    """Numbers what one pick can be, from 1. A kind has a second side only if a card needs it."""

    def __init__(self, rulebook: Rulebook, reach: set[tuple[str, bool]]) -> None:
        def sides(kind: str) -> int:
            return 2 if (kind, True) in reach else int((kind, False) in reach)

        self.places: i64 = rulebook.lanes * rulebook.lane_capacity
        self.board_sides: i64 = sides(BOARD)
        self.permanent_sides: i64 = sides(PERMANENTS)
        self.graveyard_sides: i64 = sides(GRAVEYARD)
        self.heroes_at: i64 = 1 + self.board_sides * self.places
        self.permanents_at: i64 = self.heroes_at + self.board_sides
        self.lanes_at: i64 = self.permanents_at + self.permanent_sides * rulebook.permanent_max
        self.hand_at: i64 = self.lanes_at + min(sides(LANES), 1) * rulebook.lanes
        self.graveyard_at: i64 = self.hand_at + sides(HAND) * rulebook.hand_max
        self.count: i64 = self.graveyard_at + self.graveyard_sides * len(rulebook.cards)

    def number(self, position: Position, thing: i64) -> i64:
        if thing == NOBODY:
            return 0
        if thing > NOBODY:
            seat = position.seat(thing)
            if position.lane(thing):
                side = _side(position, seat, self.board_sides)
                return 1 + side * self.places + _place(position, thing)
            side = _side(position, seat, self.permanent_sides)
            first = self.permanents_at + side * position.catalog.permanent_max
            return first + _depth(position, thing)
        if is_hero(thing):
            return self.heroes_at + _side(position, -thing, self.board_sides)
        if is_lane(thing):
            return self.lanes_at + thing_lane(thing) - 1
        if thing_zone(thing) == IN_HAND:
            return self.hand_at + _slot(position, thing_card(thing))
        side = _side(position, thing_seat(thing), self.graveyard_sides)
        return self.graveyard_at + side * len(position.catalog.cards) + thing_card(thing)


def _side(position: Position, seat: i64, sides: i64) -> i64:
    return i64(sides == 2 and seat != position.active)


def _depth(position: Position, creature: i64) -> i64:
    depth: i64 = 0
    ahead = position.front(position.seat(creature), position.lane(creature))
    while ahead != creature:
        ahead = position.behind(ahead)
        depth += 1
    return depth


def _place(position: Position, creature: i64) -> i64:
    lane = position.lane(creature) - 1
    return lane * position.catalog.lane_capacity + _depth(position, creature)


def _slot(position: Position, card: i64) -> i64:
    slot: i64 = 0
    while position.own_card(slot) != card:
        slot += 1
    return slot


@final
class Block:
    """A run of actions: by source, then by mode, then by first pick and then by second."""

    def __init__(
        self, rulebook: Rulebook, start: int, sources: int, choices: list[Choice], paired: bool
    ) -> None:
        choices = [choice for choice in choices if choice.second or not paired]
        firsts = {pick for choice in choices for pick in choice.first}
        seconds = {pick for choice in choices for pick in choice.second if paired}
        self.start: i64 = start
        self.sources: i64 = sources if choices else 0
        self.modes: i64 = max([1, *[choice.mode for choice in choices]])
        self.first: Final = Picks(rulebook, firsts)
        self.second: Final = Picks(rulebook, seconds)
        self.end: i64 = start + self.sources * self.modes * self.first.count * self.second.count

    def action(self, position: Position, source: i64, move: i64) -> i64:
        way = source * self.modes + max(move_mode(move) - 1, 0)
        pick = way * self.first.count + self.first.number(position, move_pick(move))
        second = self.second.number(position, move_second_pick(move))
        return self.start + pick * self.second.count + second


@final
class Actions:
    """The pass is 0. Then plays and activations, each first without a second pick, and attacks."""

    def __init__(self, rulebook: Rulebook) -> None:
        game = rulebook.game
        plays, activations = _play_choices(rulebook), _activation_choices(rulebook)
        has_permanents = any(card.type == "permanent" for card in game.cards)
        self.creatures_at: i64 = 1 + int(has_permanents) * rulebook.permanent_max
        self.abilities: i64 = _most_activated(game)
        slots = rulebook.hand_max * rulebook.lanes
        holders = self.creatures_at + rulebook.lanes * rulebook.lane_capacity
        sources = holders * self.abilities
        self.plays: Final = Block(rulebook, 1, slots, plays, False)
        self.paired_plays: Final = Block(rulebook, self.plays.end, slots, plays, True)
        self.activations: Final = Block(
            rulebook, self.paired_plays.end, sources, activations, False
        )
        self.paired_activations: Final = Block(
            rulebook, self.activations.end, sources, activations, True
        )
        is_chosen = rulebook.strikes == STRIKES_CHOSEN
        self.attackers: i64 = rulebook.lanes * rulebook.lane_capacity * i64(is_chosen)
        self.targets: i64 = rulebook.lane_capacity + 1  # the enemies of one lane, then the hero
        self.count: i64 = self.paired_activations.end + self.attackers * self.targets
        if self.count > ACTION_LIMIT:
            raise BadInput(
                f"This game would need {int(self.count):,} actions, and an environment has at most"
                f" {ACTION_LIMIT:,}. Lower hand_max, lanes or lane_capacity, or leave out the cards"
                " that pick twice or pick from a graveyard. A Match lists the moves of any game."
            )

    def shapes(self) -> dict[str, tuple[int, int, int, int]]:
        """Of the blocks that the game has, in order."""
        blocks = {
            "plays": self.plays,
            "plays with two picks": self.paired_plays,
            "activations": self.activations,
            "activations with two picks": self.paired_activations,
        }
        shapes: dict[str, tuple[int, int, int, int]] = {
            name: (block.sources, block.modes, block.first.count, block.second.count)
            for name, block in blocks.items()
            if block.sources
        }
        if self.attackers:
            shapes["attacks"] = (int(self.attackers), 1, int(self.targets), 1)
        return shapes

    def of(self, position: Position, move: i64) -> i64:
        """The action of a legal move of the seat to move."""
        if move == PASS:
            return 0
        if move_kind(move) == ATTACK_KIND:
            return self._attack(position, move_subject(move), move_pick(move))
        is_paired = move_second_pick(move) != NOBODY
        if move_kind(move) == PLAY_KIND:
            lane = max(move_slot(move) - 1, 0)
            source = _slot(position, move_subject(move)) * position.catalog.lanes + lane
            if is_paired:
                return self.paired_plays.action(position, source, move)
            return self.plays.action(position, source, move)
        source = self._holder(position, move_subject(move)) * self.abilities + move_slot(move) - 1
        if is_paired:
            return self.paired_activations.action(position, source, move)
        return self.activations.action(position, source, move)

    def _attack(self, position: Position, attacker: i64, target: i64) -> i64:
        pick = self.targets - 1 if is_hero(target) else _depth(position, target)
        return self.paired_activations.end + _place(position, attacker) * self.targets + pick

    def _holder(self, position: Position, creature: i64) -> i64:
        if creature == NOBODY:
            return 0
        if position.lane(creature):
            return self.creatures_at + _place(position, creature)
        return 1 + _depth(position, creature)


def _choices(ways: Iterable[Way], effects: Sequence[Phrase]) -> list[Choice]:
    modes = modes_of(effects)
    return [Choice(way, modes[way.mode]) for way in ways]


def _play_choices(rulebook: Rulebook) -> list[Choice]:
    choices = []
    for place, card in enumerate(rulebook.game.cards):
        on_play = [one for one in card.abilities if one.trigger == "play"]
        effects = [effect for one in on_play for effect in one.effects]
        choices += _choices(list(rulebook.texts[place].ways), effects)
    return choices


def _activation_choices(rulebook: Rulebook) -> list[Choice]:
    choices = []
    for number, ability in enumerate(rulebook.abilities):
        choices += _choices(list(rulebook.specs[number].ways), ability.effects)
    return choices


def _most_activated(game: Game) -> int:
    """The most different abilities that one holder could have to activate."""
    effects = [effect for ability in game.abilities for effect in ability.effects]
    phrases = [phrase for effect in effects for phrase in effect.within()]
    taught = _activated([unquoted(phrase) for phrase in phrases if phrase[0] == QUOTED_FORM])
    printed = [*[card.abilities for card in game.cards], *game.hero_abilities.values()]
    return min(max([len(taught | _activated(each)) for each in printed]), MAX_ACTIVATED)


def _activated(abilities: Iterable[Ability]) -> set[Ability]:
    return {ability for ability in abilities if ability.trigger == "activate"}
