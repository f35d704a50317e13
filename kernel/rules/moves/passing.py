"""Passing: the turn's last abilities, the clash if there is one, and the end of the turn."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.clash import clash
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.kind import MoveKind
from cardsim.kernel.rules.queueing import queue_all
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.triggers import empty_queue, fire_trigger
from cardsim.kernel.rules.turns import check_end, wind_down
from cardsim.kernel.state import emit, schema
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import (
    FOR_TURN_LIMIT,
    HAS_AFTER_CLASH,
    ON_AFTER_CLASH,
    ON_ANY_TURN_END,
    ON_TURN_END,
    STRIKES_CHOSEN,
)
from cardsim.kernel.state.packing import NOBODY, PASS, move_kind
from cardsim.kernel.state.position import Position


@final
class PassTurn(MoveKind):
    """Every plan ends with it, so no plan goes on with it."""

    def __init__(self) -> None:
        super().__init__(move_kind(PASS), schema.TURN_PASSED, 0)

    def add_legal(self, engine: Engine, moves: Buffer) -> None:
        moves.push(PASS)

    def make(self, engine: Engine, move: i64) -> None:
        state = engine.state
        emit.turn_passed(state, state.active)
        if state.catalog.extra_mana_until_spent and _has_spent_extra(state):
            emit.extra_mana_spent(state, state.active)
        fire_trigger(engine, ON_TURN_END, ON_ANY_TURN_END)
        if state.catalog.strikes != STRIKES_CHOSEN:
            clash(engine)
        if state.traits_seen & HAS_AFTER_CLASH:
            queue_all(engine, ON_AFTER_CLASH, NOBODY, NOBODY, 0)
            empty_queue(engine)
        if len(state.modifiers) or state.catalog.wounds_heal:
            wind_down(engine)
        check_end(engine)
        if state.is_over():
            return
        if state.turn == state.catalog.turn_limit:
            emit.match_ended(state, NOBODY, FOR_TURN_LIMIT)
        else:
            emit.turn_ended(state, state.active)

    def unpacked(self, rulebook: Rulebook, move: i64) -> Move:
        return Move()

    def is_recorded_by(self, row: list[int], move: i64) -> bool:
        return True

    def may_be_planned(self, engine: Engine, known: i64) -> bool:
        return False

    def can_be_planned(self, engine: Engine, move: i64, known: i64) -> bool:
        return False


def _has_spent_extra(position: Position) -> bool:
    seat = position.active
    return position.mana(seat) == 0 and position.has_extra_mana(seat, position.turn >> 1)
