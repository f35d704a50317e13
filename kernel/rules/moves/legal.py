"""The legal moves, of every kind, and making one. In the kernel a move is a packed integer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import MOVE_LIMIT
from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.activate import Activate
from cardsim.kernel.rules.moves.attack import Attack
from cardsim.kernel.rules.moves.choices import has_choices
from cardsim.kernel.rules.moves.kind import MoveKind
from cardsim.kernel.rules.moves.passing import PassTurn
from cardsim.kernel.rules.moves.play import PlayCard
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.turns import start_turn
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import HAS_ACTIVATE, STRIKES_CHOSEN
from cardsim.kernel.state.packing import MOVE_KIND_BITS, PASS, check_fits, move_kind
from cardsim.kernel.state.schema import KIND

NOT_A_MOVE: Final = -1
MOVE_ROWS: Final = 4  # its own event, its mode and two picks
PASSING: Final = PassTurn()
ACTIVATING: Final = Activate()
PLAYING: Final = PlayCard()
ATTACKING: Final = Attack()
KINDS: Final = vec[MoveKind]([PASSING, ACTIVATING, PLAYING, ATTACKING])  # by number
check_fits(len(KINDS) - 1, MOVE_KIND_BITS)


def kind_of(move: i64) -> MoveKind:
    number = move_kind(move)
    return KINDS[number]


def list_moves(engine: Engine, moves: Buffer) -> None:
    """Fill `moves` with those of the seat to move. The pass comes last."""
    moves.clear()
    if engine.state.is_over():
        return
    moves_in_turn = engine.state.moves_made - engine.state.moves_before
    if moves_in_turn < MOVE_LIMIT or not engine.rulebook.limits_moves:
        PLAYING.add_legal(engine, moves)
        if engine.state.traits_seen & HAS_ACTIVATE:
            ACTIVATING.add_legal(engine, moves)
        if engine.rulebook.strikes == STRIKES_CHOSEN:
            ATTACKING.add_legal(engine, moves)
    PASSING.add_legal(engine, moves)


def make_move(engine: Engine, move: i64) -> None:
    """Resolve a legal move. After a pass, the next turn has yet to start."""
    engine.begin_step(move)
    kind_of(move).make(engine, move)


def step(engine: Engine, move: i64) -> None:
    """Make a legal move, and go on to the next decision."""
    make_move(engine, move)
    if move == PASS and not engine.state.is_over():
        start_turn(engine)


def may_plan_on(engine: Engine, known: i64) -> bool:
    """Whether a plan that knows the first `known` cards in hand may have a further move."""
    for kind in KINDS:  # noqa: SIM110 (a generator is slower)
        if kind.may_be_planned(engine, known):
            return True
    return False


def unpacked(rulebook: Rulebook, move: i64) -> Move:
    """The `Move` that a packed one stands for."""
    return kind_of(move).unpacked(rulebook, move)


def recorded_move(rows: list[list[int]], moves: Buffer) -> i64:
    """Which of these moves is recorded by the stored rows that start so, or NOT_A_MOVE.

    It reads at most MOVE_ROWS of them.
    """
    for index in range(moves.size if rows else i64(0)):
        move = moves.at(index)
        kind = kind_of(move)
        is_its_row = int(kind.event) == rows[0][KIND] and kind.is_recorded_by(rows[0], move)
        if is_its_row and has_choices(rows[1:], move):
            return move
    return NOT_A_MOVE
