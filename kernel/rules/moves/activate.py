"""Activating an ability of a creature, a permanent or the hero."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_ACTIVATED
from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.choices import (
    add_picks,
    list_picks,
    log_choices,
    pick_fields,
    queue_picks,
)
from cardsim.kernel.rules.moves.kind import MoveKind
from cardsim.kernel.rules.queueing import list_holders, passes, queue_all, turn_to
from cardsim.kernel.rules.rulebook import Rulebook, Way
from cardsim.kernel.rules.triggers import empty_queue, run_ability
from cardsim.kernel.rules.turns import check_end
from cardsim.kernel.state import emit, schema
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import (
    HAS_ACTIVATE,
    HAS_ACTIVATED,
    HAS_PICKED,
    OF_USED,
    ON_ACTIVATE,
    ON_ACTIVATED,
)
from cardsim.kernel.state.modifiers import amount_of, list_abilities
from cardsim.kernel.state.packing import (
    ACTIVATE_KIND,
    FOR_GOOD,
    NO_ABILITY,
    NOBODY,
    move_mode,
    move_pick,
    move_second_pick,
    move_slot,
    move_subject,
    pack_modifier,
    pack_move,
    with_mode,
)
from cardsim.kernel.state.position import Position


def _ability_in(engine: Engine, holder: i64, slot: i64) -> i64:
    """Which of its different `activate` abilities has that place, from 1; or NO_ABILITY."""
    found = engine.found
    start = found.size
    list_abilities(engine.state, holder, HAS_ACTIVATE, found)
    ability: i64 = NO_ABILITY
    for index in range(start, found.size):
        first = start
        while found.at(first) != found.at(index):
            first += 1
        if first == index:
            slot -= 1
            if slot == 0:
                ability = found.at(index)
                break
    found.size = start
    return ability


def holder_of(position: Position, move: i64) -> i64:
    return move_subject(move) or -position.active


def ability_of(engine: Engine, move: i64) -> i64:
    return _ability_in(engine, holder_of(engine.state, move), move_slot(move))


@final
class Activate(MoveKind):
    def __init__(self) -> None:
        super().__init__(ACTIVATE_KIND, schema.ABILITY_ACTIVATED, 0)

    def add_legal(self, engine: Engine, moves: Buffer) -> None:
        """In board order, then by ability, mode and picks. Each pick needs something to pick."""
        found = engine.found
        list_holders(engine, engine.state.active, HAS_ACTIVATE)
        holders = found.items[: found.size]
        found.clear()
        for holder in holders:
            for slot in range(i64(1), MAX_ACTIVATED + 1):
                ability = _ability_in(engine, holder, slot)
                if ability == NO_ABILITY:
                    break
                if _is_ready(engine, holder, ability):
                    move = pack_move(ACTIVATE_KIND, max(holder, NOBODY), slot)
                    for way in engine.rulebook.specs[ability].ways:
                        _add_way(engine, way, with_mode(move, way.mode), moves)

    def make(self, engine: Engine, move: i64) -> None:
        state = engine.state
        ability = ability_of(engine, move)
        cost = engine.rulebook.specs[ability].cost
        emit.ability_activated(
            state, state.active, move_subject(move), move_slot(move), ability, cost
        )
        log_choices(state, move, False)
        holder = holder_of(state, move)
        if state.traits_seen & (HAS_ACTIVATED | HAS_PICKED):
            queue_all(engine, ON_ACTIVATED, holder, NOBODY, 0)
            queue_picks(engine, move, holder)
        turn_to(engine, ON_ACTIVATE, holder)
        run_ability(engine, ability)
        empty_queue(engine)
        check_end(engine)

    def unpacked(self, rulebook: Rulebook, move: i64) -> Move:
        first = pick_fields(rulebook, move_pick(move), True)
        second = pick_fields(rulebook, move_second_pick(move), True)
        mode = int(move_mode(move)) or None
        creature = int(move_subject(move)) or None
        return Move(None, None, *first, *second, mode, creature, int(move_slot(move)))

    def is_recorded_by(self, row: list[int], move: i64) -> bool:
        creature = row[schema.ABILITY_ACTIVATED_CREATURE]
        number = row[schema.ABILITY_ACTIVATED_NUMBER]
        return creature == int(move_subject(move)) and number == int(move_slot(move))

    def may_be_planned(self, engine: Engine, known: i64) -> bool:
        if engine.state.traits_seen & HAS_ACTIVATE == 0:
            return False
        moves = Buffer()
        self.add_legal(engine, moves)
        return moves.size > 0

    def can_be_planned(self, engine: Engine, move: i64, known: i64) -> bool:
        return True


def _is_ready(engine: Engine, holder: i64, ability: i64) -> bool:
    state = engine.state
    spec = engine.rulebook.specs[ability]
    if spec.cost > state.mana(state.active):
        return False
    turn_to(engine, ON_ACTIVATE, holder)
    is_used = amount_of(state, pack_modifier(holder, OF_USED, ability, FOR_GOOD, 1)) > 0
    return not is_used and passes(engine, spec)


def _add_way(engine: Engine, way: Way, move: i64, moves: Buffer) -> None:
    among = way.first
    if among is None:
        moves.push(move)
    else:
        list_picks(engine, among, NOBODY)
        add_picks(engine, way, move, NOBODY, True, moves)
        engine.found.clear()
