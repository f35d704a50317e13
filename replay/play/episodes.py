"""One match after another as arrays and numbered actions: the core of both environments."""

import operator
from typing import Any, NamedTuple, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardsim.kernel.match.columns import MATCH_FIELDS
from cardsim.kernel.match.encoding import NO_SUCH_ACTION, Encoder
from cardsim.kernel.match.live import resume
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Decks, Seating, checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput, IllegalMove
from cardsim.kernel.model.limits import STAT_LIMIT
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import CALLER, Player
from cardsim.kernel.model.words import REASONS
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.state.fold import blank_state
from cardsim.kernel.state.packing import NOBODY, PASS
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.play.encoders import Observation, mask_of, observation_of


class Lineup(NamedTuple):
    """Who sits where, with which decks."""

    first: Player
    second: Player
    decks: Decks


class _Pickled(NamedTuple):
    """All that a copy is rebuilt from. None of it ever changes, so copies can share it."""

    game: Game
    illegal: str
    lineups: tuple[Lineup, ...]
    series: int
    dealt: int
    started: tuple[int, int] | None  # the lineup and the seed of the present match
    moves: tuple[int, ...]


class Episodes:
    """Call `start` first. A match that is over at its first look still takes one pass."""

    def __init__(self, game: Game, illegal: str, *lineups: Lineup) -> None:
        if illegal not in ("raise", "pass"):
            raise BadInput(f'illegal is "raise" or "pass", not {illegal!r}.')
        self.game = game
        self.state = blank_state(rulebook_of(self.game))
        self._illegal = illegal
        self._lineups = lineups
        self._seatings = [Seating(game, *lineup) for lineup in lineups]
        self._seating: Seating | None = None
        self._moves: list[int] = []
        self._series = checked_seed(None)
        self._dealt = 0
        self._encoder = Encoder(rulebook_of(self.game))
        self._mask = mask_of(self._encoder)

    def __getstate__(self) -> _Pickled:
        seating = self._seating
        started = (self._seatings.index(seating), seating.referee.seed) if seating else None
        setup = self.game, self._illegal, self._lineups
        return _Pickled(*setup, self._series, self._dealt, started, tuple(self._moves))

    def __setstate__(self, saved: _Pickled) -> None:
        """The compiled kernel does not pickle, so the match is played again from its seed."""
        Episodes.__init__(self, saved.game, saved.illegal, *saved.lineups)
        self._series, self._dealt = saved.series, saved.dealt
        if saved.started is None:
            return
        self.start(*saved.started)
        seating = self._started()
        for move in saved.moves:
            if seating.player(self.state.active).kind == CALLER.kind:
                seating.referee.make(move)
            else:
                seating.referee.ask()  # which brings back the bot's memory and its reasons
                seating.referee.accept(move)
        self._moves = list(saved.moves)
        self._encoder.refresh()

    def __deepcopy__(self, memo: object) -> Self:
        copy = object.__new__(type(self))
        copy.__setstate__(self.__getstate__())
        return copy

    def observation_space(self) -> "spaces.Space[Any]":
        values = spaces.Box(-STAT_LIMIT, STAT_LIMIT, (len(self._encoder.blank),), np.float32)
        mask = spaces.Box(0, 1, self._mask.shape, np.int8)
        return spaces.Dict({"observation": values, "action_mask": mask})

    def action_space(self) -> "spaces.Space[Any]":
        return spaces.Discrete(len(self._mask))

    def seed_for(self, given: int | None) -> int:
        """The seed given, or else the next of a series that starts from the last one given."""
        if given is None:
            self._dealt += 1
            return mixed_seed(self._series, self._dealt)
        self._series = checked_seed(given)
        self._dealt = 0
        return self._series

    def start(self, lineup: int, seed: int) -> None:
        """Deal a match for the lineup of this index."""
        self._seating = seating = self._seatings[lineup]
        seating.referee.start(seed)
        self._moves = []
        self.state = seating.referee.state
        self._encoder.follow(seating.referee.engine)

    def observe(self, seat: int) -> Observation:
        if self._seating is None:
            raise _not_started()
        return observation_of(self._encoder, self._mask, seat)

    def legal_actions(self) -> list[int]:
        return self._encoder.actions.to_list()

    def move(self, action: int) -> Move:
        return unpacked(rulebook_of(self.game), self._packed(action, False))

    def act(self, action: Any) -> None:
        referee = self._started().referee
        move = self._packed(action, self._illegal == "pass")
        if not self.state.is_over():
            referee.make(move)
            self._moves.append(move)
            self._encoder.refresh()

    def let_bot_move(self, seat: int) -> None:
        """Let the bot of a seat play until the other seat is to move."""
        state = self.state
        if state.active == seat:
            referee = self._started().referee
            while state.active == seat and not state.is_over():
                self._moves.append(referee.decide())
            self._encoder.refresh()

    def reward(self, seat: int) -> float:
        winner = self.state.winner
        return 0.0 if winner == NOBODY else 1.0 if winner == seat else -1.0

    def result(self) -> dict[str, Any]:
        """Of a finished match: only now may an agent learn the seed."""
        state, seed = self.state, self._started().referee.seed
        return {"seed": seed, "reason": REASONS[state.reason], "turns": state.turn}

    def recording(self) -> Recording:
        seating = self._started()
        return resume(seating.referee.engine, seating.recording()).recording()

    def drawing(self, seen_by: int | None) -> list[str]:
        from cardsim.replay.text.attacks import ready_creatures
        from cardsim.replay.text.board import draw_board
        from cardsim.replay.text.costs import hand_costs

        self._started()
        position = snapshot(self.state, seen_by)
        costs, ready = hand_costs(self.state), ready_creatures(self.state)
        return draw_board(self.game, position, near=seen_by or 1, costs=costs, ready=ready)

    def split(self, values: NDArray[Any]) -> Observation:
        shapes = self._encoder.shapes
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
        parts = np.split(values, ends[:-1], axis=-1)
        return {
            name: part.reshape(*values.shape[:-1], *shape)
            for (name, shape), part in zip(shapes.items(), parts, strict=True)
        }

    def columns(self) -> dict[str, list[str]]:
        columns = self._encoder.columns
        names = {"match": MATCH_FIELDS, "heroes": columns.hero, "hand": columns.card}
        names |= dict.fromkeys(("board", "permanents"), columns.creature)
        ids = [card.id for card in self.game.cards]
        return {part: list(names.get(part, ids)) for part in self._encoder.shapes}

    def action_shapes(self) -> dict[str, tuple[int, int, int, int]]:
        return self._encoder.numbering.shapes()

    def _started(self) -> Seating:
        if self._seating is None:
            raise _not_started()
        return self._seating

    def _packed(self, action: Any, or_pass: bool) -> int:
        try:
            move = self._encoder.move(operator.index(action))
        except TypeError:
            raise IllegalMove(f"An action is a whole number, not {action!r}.") from None
        if move != NO_SUCH_ACTION:
            return move
        if or_pass:
            return PASS
        raise IllegalMove(
            f'Action {action} is not legal now. Take one that "action_mask" allows, '
            'or make the environment with illegal="pass".'
        )


def _not_started() -> BadInput:
    return BadInput("There is no match yet. Call reset() first.")
