"""Refusing a snapshot that no match of a game could be at, with the cause."""

import reprlib
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.model.limits import (
    DECK_GROWTH,
    EVENT_LIMIT,
    MAX_CREATURES,
    MAX_DECK,
    MAX_DEFERRED,
    MAX_GIFTS,
    MAX_TURNS,
    MOVE_LIMIT,
    STAT_LIMIT,
)
from cardsim.kernel.model.snapshot import Creature, Modifier, PastCard, Side, Snapshot
from cardsim.kernel.model.words import KEYWORDS, QUALITIES, REASONS

DEEDS = ("died", "discarded", "played")
BODY_QUALITIES = tuple(word for word in QUALITIES if not word.startswith("held_"))
NOT_AMOUNTS = ("attack", "health", "used", "aim", "ability", *KEYWORDS)
AMOUNTS = tuple(word for word in BODY_QUALITIES if word not in NOT_AMOUNTS)
HERO_QUALITIES = tuple(
    word for word in BODY_QUALITIES if word not in ("attack", "health", "lane", "aim")
)


def impossible(where: str, cause: str) -> BadInput:
    return BadInput(f"That position is impossible: {where}{cause}.")


def ability_numbers(game: Game) -> dict[str, int]:
    """By the standard spelling, which is how a snapshot holds an ability."""
    if Modifier not in game.derived:
        game.derived[Modifier] = {str(one): number for one, number in game.abilities.items()}
    numbers: dict[str, int] = game.derived[Modifier]
    return numbers


def check_snapshot(game: Game, snapshot: Snapshot) -> None:
    """Each value by itself. Whether the modifiers add up shows when the position is set up."""
    if not isinstance(snapshot, Snapshot):
        raise BadInput(f"Expected a Snapshot, not a {type(snapshot).__name__}.")
    _number("", "turn", snapshot.turn, 1, game.rules.turn_limit)
    _number("", "active", snapshot.active, 1, 2)
    if snapshot.active != 2 - snapshot.turn % 2:
        raise impossible("", f"turn {snapshot.turn} is not seat {snapshot.active}'s")
    _number("", "moves", snapshot.moves, 0, EVENT_LIMIT)
    _number("", "entered", snapshot.entered, 0, MAX_CREATURES)
    if snapshot.reason is not None:
        _word("", "reason", snapshot.reason, REASONS[1:])
    if snapshot.winner is not None:
        _number("", "winner", snapshot.winner, 1, 2)
        if snapshot.reason is None:
            raise impossible("", "it has a winner, but no reason")
    if len(_items("", "sides", snapshot.sides, Side)) != 2:
        raise impossible("", "it needs two sides")
    checker = _Checker(game, snapshot)
    for seat, side in enumerate(snapshot.sides, 1):
        checker.check_side(seat, side)


class _Checker:
    def __init__(self, game: Game, snapshot: Snapshot) -> None:
        self.game = game
        self.turn = snapshot.turn
        self.is_over = snapshot.reason is not None
        self.least_health = -STAT_LIMIT if self.is_over else 1
        self.numbers: set[int] = set()

    def check_side(self, seat: int, side: Side) -> None:
        rules, where = self.game.rules, f"for seat {seat}, "
        _number(where, "health", side.health, self.least_health, STAT_LIMIT)
        _number(where, "mana", side.mana, 0, STAT_LIMIT)
        _number(where, "fatigue", side.fatigue, 0, STAT_LIMIT)
        _number(where, "deferred", side.deferred, 0, MAX_DEFERRED)
        if side.spent_extra and not (seat == 2 and rules.extra_mana_until_spent):
            raise impossible(where, "spent_extra is set, but it has no extra mana to spend")
        self._check_rune(where, side)
        self._check_cards(where, side)
        self._check_holder(where, side, HERO_QUALITIES)
        if len(_items(where, "lanes", side.lanes, object)) != rules.lanes:
            raise impossible(where, f"lanes has {len(side.lanes)}, and the game has {rules.lanes}")
        for lane, creatures in enumerate((side.permanents, *side.lanes)):
            name = f"lane {lane}" if lane else "permanents"
            room = rules.lane_capacity if lane else rules.permanent_max
            if len(_items(where, name, creatures, Creature)) > room:
                raise impossible(where, f"{name} holds {len(creatures)}, with room for {room}")
            for creature in creatures:
                _word(f"in seat {seat}'s {name}, ", "card", creature.card, self.game.places)
                self._check_creature(
                    f"for {creature.card} in seat {seat}'s {name}, ", creature, lane
                )

    def _check_rune(self, where: str, side: Side) -> None:
        rules = self.game.rules
        _number(where, "rune", side.rune, 0, rules.hero_health - 1 if rules.rune_health else 0)
        if side.rune and side.rune % rules.rune_health:
            raise impossible(where, f"rune is {side.rune}, not a multiple of {rules.rune_health}")
        if side.rune >= side.health and side.deferred < MAX_DEFERRED and not self.is_over:
            raise impossible(where, f"at {side.health} health the rune at {side.rune} is broken")

    def _check_cards(self, where: str, side: Side) -> None:
        _number(where, "hand_size", side.hand_size, 0, self.game.rules.hand_max)
        _number(where, "deck_size", side.deck_size, 0, MAX_DECK + DECK_GROWTH)
        for name in ("shown", "graveyard") + (() if side.hand is None else ("hand",)):
            for card in _items(where, name, getattr(side, name), str):
                _word(where, "card", card, self.game.places)
        if side.hand is not None and len(side.hand) != side.hand_size:
            raise impossible(where, f"hand has {len(side.hand)}, but hand_size is {side.hand_size}")
        is_lacking = side.shown and side.hand and Counter(side.shown) - Counter(side.hand)
        if len(side.shown) > side.hand_size or is_lacking:
            raise impossible(where, "shown has a card that the hand lacks")
        for change in _items(where, "altered", side.altered, tuple):
            if len(change) != 4:
                raise impossible(where, "altered must hold (card, cost, attack, health)")
            _word(where, "card", change[0], self.game.places)
            for amount in change[1:]:
                _number(where, "an alteration", amount, -STAT_LIMIT, STAT_LIMIT)
        if side.altered and Counter(change[0] for change in side.altered) - Counter(side.shown):
            raise impossible(where, "altered has a card that shown lacks")
        self._check_gifts(where, side)
        for past in _items(where, "past", side.past, PastCard):
            _word(where, "card", past.card, self.game.places)
            _word(where, "deed", past.deed, DEEDS)
        buried = [past.card for past in side.past if past.in_graveyard]
        if side.past and buried != list(side.graveyard):
            raise impossible(where, "graveyard differs from what past has in it")

    def _check_gifts(self, where: str, side: Side) -> None:
        for gift in _items(where, "gifts", side.gifts, tuple):
            if len(gift) != 3:
                raise impossible(where, "gifts must hold (card, copy, keyword or ability)")
            _word(where, "card", gift[0], self.game.places)
            if gift[0] not in side.shown or not self.game.card(gift[0]).health:
                raise impossible(where, "gifts has a card that is no creature in shown")
            _number(where, "a gift's copy", gift[1], 1, side.shown.count(gift[0]))
            if gift[2] not in KEYWORDS:
                _word(where, "keyword or ability", gift[2], ability_numbers(self.game))
        most = max(Counter(gift[:2] for gift in side.gifts).values(), default=0)
        _number(where, "the number of one card's gifts", most, 0, MAX_GIFTS)

    def _check_creature(self, where: str, creature: Creature, lane: int) -> None:
        card = self.game.card(creature.card)
        if card.type == "spell" or (card.type == "permanent") != (lane == 0):
            raise impossible(where, f"a {card.type} cannot be there")
        _number(where, "number", creature.number, 0, MAX_CREATURES)
        if creature.number and creature.number in self.numbers:
            raise impossible(where, f"another has the number {creature.number}")
        self.numbers.add(creature.number)
        least = self.least_health if lane else min(self.least_health, 0)
        _number(where, "attack", creature.attack, 0, STAT_LIMIT)
        _number(where, "full_health", creature.full_health, least, STAT_LIMIT)
        _number(where, "health", creature.health, least, creature.full_health)
        _number(
            where,
            "attacks",
            creature.attacks,
            0,
            MOVE_LIMIT * (self.game.rules.strikes == "chosen"),
        )
        if creature.own_attack is not None:
            _number(where, "own_attack", creature.own_attack, 0, STAT_LIMIT)
        for keywords in (creature.keywords, creature.own_keywords or ()):
            for keyword in _items(where, "keywords", keywords, str):
                _word(where, "keyword", keyword, KEYWORDS)
        if creature.dying and not self.is_over:
            raise impossible(where, "it is dying, and the dying leave before the next decision")
        if creature.has_abilities and not card.abilities:
            raise impossible(where, "has_abilities is set, but its card has none")
        self._check_holder(where, creature, BODY_QUALITIES)
        aims = [one for one in creature.modifiers if one.quality == "aim"]
        if len(aims) > 1 or any(one.until or one.amount < -1 or not lane for one in aims):
            raise impossible(where, "only a creature has an aim, of -1 or a number, and only one")
        placed = [one.amount for one in creature.modifiers if one.quality == "lane"]
        if lies_in := sum(placed) or dict(creature.amounts).get("lane"):
            _number(where, "its amount of lane", lies_in, 0, 0 if lane else self.game.rules.lanes)

    def _check_holder(self, where: str, holder: Side | Creature, qualities: Sequence[str]) -> None:
        for text in _items(where, "granted", holder.granted, str):
            _word(where, "ability", text, ability_numbers(self.game))
        for pair in _items(where, "amounts", holder.amounts, object):
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise impossible(where, 'amounts must hold pairs, such as ("armor", 1)')
            _word(where, "amount", pair[0], AMOUNTS)
            least = 0 if pair[0] in ("shield", "counters") else -STAT_LIMIT
            _number(where, pair[0], pair[1], least, STAT_LIMIT)
        for modifier in _items(where, "modifiers", holder.modifiers, Modifier):
            _word(where, "quality", modifier.quality, qualities)
            _number(where, "a modifier's amount", modifier.amount, -STAT_LIMIT, STAT_LIMIT)
            _number(where, "a modifier's until", modifier.until, -1, MAX_TURNS + 3)
            if 0 < modifier.until < self.turn and not self.is_over:
                raise impossible(where, f"a modifier ended with turn {modifier.until}")
            if modifier.quality in ("ability", "used"):
                _word(where, "ability", modifier.ability, ability_numbers(self.game))
            elif modifier.ability is not None:
                raise impossible(where, f"a modifier of {modifier.quality} has no ability")


def _number(where: str, name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        allowed = f"a whole number from {low:,} to {high:,}" if low < high else f"{low:,}"
        raise impossible(where, f"{name} is {reprlib.repr(value)}, and must be {allowed}")


def _word(where: str, name: str, value: object, known: Collection[str]) -> None:
    if not isinstance(value, str) or value not in known:
        fault = impossible(where, f"there can be no {name} {reprlib.repr(value)}")
        raise BadInput(f"{fault}{suggestion(str(value), known)}")


def _items(where: str, name: str, value: object, kind: type) -> Sequence[Any]:
    if not isinstance(value, tuple | list) or not all(isinstance(one, kind) for one in value):
        of_what = "" if kind is object else f" of {kind.__name__}"
        raise impossible(where, f"{name} must be a tuple{of_what}, not {reprlib.repr(value)}")
    return value
