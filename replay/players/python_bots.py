"""Bots written in Python: what they must offer, and the checks between them and the referee."""

import copy
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from math import isnan
from random import Random
from typing import Protocol, SupportsFloat

from cardsim.kernel.match.live import Onlooker, SeatView
from cardsim.kernel.match.move_cache import NOT_LISTED, index_of_move
from cardsim.kernel.model.errors import BadInput, BotFailed, suggestion
from cardsim.kernel.model.limits import MILLION, WEIGHT_LIMIT
from cardsim.kernel.model.moves import Move, why_illegal
from cardsim.kernel.model.players import Player
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.buffer import Buffer
from cardsim.replay.players.bot_code import BotCode

FRAMES_SHOWN = 8
_NOT_THE_BOT = ("cardsim.", "contextlib", "importlib")
SHAPE = "A bot is a class with a method choose(self, view, moves, rng)."

Choice = Move | tuple[Move, Mapping[Move, float]]


class Bot(Protocol):
    """Any class with this method is a bot. It need not inherit from anything."""

    def choose(self, view: SeatView, moves: Sequence[Move], rng: Random, /) -> Choice:
        """One of `moves`, or that and a score for any of them, to be shown with the match.

        Draw all randomness from `rng`, and the match's seed repeats it.
        """
        ...


def python_player(bot: Bot | type[Bot]) -> Player:
    """The bot that a class or an object stands for."""
    kind = bot if isinstance(bot, type) else type(bot)
    name = f"{kind.__module__}:{kind.__qualname__}"
    _check_shape(bot, name)
    return Player("python", name, make_chooser=partial(_CheckedBot, name, partial(_fresh, bot)))


def named_python_player(name: str) -> Player:
    """The bot `module:name`."""
    module, _, attribute = name.partition(":")
    try:
        with redirect_stdout(sys.stderr):
            code = BotCode.read(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BadInput(
                f'There is no module "{module}", in the current folder or installed, '
                f"for the bot {name}."
            ) from None
        raise BadInput(f"The bot {name} cannot be imported.\n{_traceback_text(error)}") from error
    found = code.imported()
    if not hasattr(found, attribute):
        where = getattr(found, "__file__", None) or module
        raise BadInput(f'{where} has no "{attribute}".{suggestion(attribute, vars(found))} {SHAPE}')
    _check_shape(getattr(found, attribute), name)
    make = partial(_NamedBot, code, attribute)
    return Player("python", name, make_chooser=partial(_CheckedBot, name, make))


def _check_shape(bot: object, name: str) -> None:
    if not callable(getattr(bot, "choose", None)):
        raise BadInput(f"{name} is not a bot. {SHAPE}")


def _fresh(bot: Bot | type[Bot]) -> Bot:
    """Nothing carries over between matches, so it does not matter which worker plays which."""
    return bot() if isinstance(bot, type) else copy.deepcopy(bot)


class _NamedBot:
    """What it prints goes to standard error, which leaves a command's own output whole."""

    def __init__(self, code: BotCode, attribute: str) -> None:
        with redirect_stdout(sys.stderr):
            self.bot = _fresh(getattr(code.imported(), attribute))

    def choose(self, view: SeatView, moves: Sequence[Move], rng: Random) -> Choice:
        with redirect_stdout(sys.stderr):
            return self.bot.choose(view, moves, rng)


class _CheckedBot:
    """One bot in one match. The referee adds to a failure the seed and decks that repeat it."""

    def __init__(self, name: str, make: Callable[[], Bot]) -> None:
        self.name = name
        self.rng: Random | None = None
        self.onlooker = Onlooker()
        with self._failures_reported():
            self.bot = make()

    def __call__(self, view: View, scored: Buffer) -> int:
        if self.rng is None:
            self.rng = Random(view.generator.next_seed())
        seen, moves = self.onlooker.look(view)
        with self._failures_reported():
            move = self.bot.choose(seen, list(moves), self.rng)
        if isinstance(move, tuple) and len(move) == 2 and isinstance(move[1], Mapping):
            move, scores = move
            for option, score in scores.items():
                scored.push(self._place(option, moves, "scored"))
                scored.push(self._millionths(score, option))
        return view.moves.at(self._place(move, moves, "made"))

    def _place(self, move: object, moves: tuple[Move, ...], deed: str) -> int:
        place = index_of_move(move, moves)
        if place == NOT_LISTED:
            why = why_illegal(move, moves)
            raise BotFailed(f"The bot {self.name} {deed} an illegal move. {why}")
        return place

    def _millionths(self, score: object, move: Move) -> int:
        """An infinite or a huge score stops at the limit of a weight."""
        with suppress(TypeError, ValueError, OverflowError, RuntimeError):
            if isinstance(score, SupportsFloat) and not isnan(number := float(score) * MILLION):
                return round(max(-WEIGHT_LIMIT, min(number, WEIGHT_LIMIT)))
        raise BotFailed(
            f'The bot {self.name} scored "{move}" {reprlib.repr(score)}, which is no number.'
        )

    @contextmanager
    def _failures_reported(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise BotFailed(f"The bot {self.name} failed.\n{_traceback_text(error)}") from error


def _traceback_text(error: BaseException) -> str:
    """The last lines of the bot's own code that led to an exception, and then the exception."""
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "cardsim.").startswith(_NOT_THE_BOT)
    ]
    lines = traceback.StackSummary.extract(iter(frames[-FRAMES_SHOWN:])).format()
    return "".join([*lines, *traceback.format_exception_only(error)]).rstrip()
