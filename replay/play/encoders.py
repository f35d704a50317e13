"""A seat's view as the environments show it, so that a policy trained in them can be a bot."""

from threading import get_ident
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardsim.kernel.match.encoding import Encoder
from cardsim.kernel.match.live import SeatView
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.moves.legal import unpacked

Observation = dict[str, NDArray[Any]]

_INT32 = np.dtype(np.int32)
_FLOAT32 = np.dtype(np.float32)


def mask_of(encoder: Encoder) -> NDArray[np.int8]:
    """It changes as the encoder moves on."""
    return np.frombuffer(memoryview(encoder.mask), np.int8)


def observation_of(encoder: Encoder, mask: NDArray[np.int8], seat: int) -> Observation:
    """The mask of a seat that is waiting allows nothing."""
    state = encoder.state
    row: Any = encoder.observe(seat)
    may_act = state.active == seat or state.is_over()
    return {
        "observation": np.frombuffer(row, _INT32).astype(_FLOAT32),
        "action_mask": mask.copy() if may_act else np.zeros_like(mask),
    }


def encode(view: SeatView) -> Observation:
    """The `observation` and the `action_mask` that an environment would give this seat."""
    encoder = _following(view)
    return observation_of(encoder, mask_of(encoder), view.seat)


def actions_of(view: SeatView) -> dict[int, Move]:
    """Each action that the mask allows, and the move that it stands for."""
    encoder = _following(view)
    if encoder.state.active != view.seat or encoder.state.is_over():
        return {}
    rulebook = encoder.engine.rulebook
    moves = (unpacked(rulebook, move) for move in encoder.moves.to_list())
    return dict(zip(encoder.actions.to_list(), moves, strict=True))


def _following(view: SeatView) -> Encoder:
    if not isinstance(view, SeatView):
        raise BadInput(
            f"Expected a seat's view, as from match.view(), not a {type(view).__name__}."
        )
    encoder = _encoder(view.game, get_ident())
    encoder.follow(view._engine)
    return encoder


def _encoder(game: Game, thread: int) -> Encoder:
    """A Dask worker may have several threads."""
    encoders: dict[int, Encoder] = game.derived.setdefault(Encoder, {})
    if thread not in encoders:
        encoders[thread] = Encoder(rulebook_of(game))
    return encoders[thread]
