"""Running one match between two bots."""

import shlex
from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.bot import Bot
from cardsim.kernel.errors import BotFailed
from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.deal import Deck
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.generator import BOT_STREAM, mixed_seed
from cardsim.kernel.game.packing import PASS
from cardsim.kernel.game.rules import abandon, make_move, start_match, start_turn
from cardsim.kernel.game.view import View


@final
class Referee:
    """Can be used for one match after another; each `start` wipes the state and the log."""

    def __init__(self, catalog: Catalog, first: Bot, second: Bot, deck1: Deck, deck2: Deck) -> None:
        engine = Engine(catalog)
        self.engine: Final = engine
        self.state: Final = engine.state
        self.view: Final = View(engine.state)
        self.first = first
        self.second = second
        self.deck1: Final = deck1
        self.deck2: Final = deck2
        self.lineup: list[str] = []  # the options of `run` that seat these bots, if any do
        self.seed: i64 = 0
        self.first_stream: i64 = 0
        self.second_stream: i64 = 0

    def bot(self, seat: i64) -> Bot:
        return self.first if seat == 1 else self.second

    def start(self, seed: i64) -> None:
        """Deal the match of this seed, up to its first decision."""
        self.seed = seed
        self.first_stream = mixed_seed(seed, BOT_STREAM + 1)
        self.second_stream = mixed_seed(seed, BOT_STREAM + 2)
        self.state.log.clear()
        self.first.begin(1, self.state.log, 0)
        self.second.begin(2, self.state.log, 0)
        start_match(self.engine, seed, self.deck1, self.deck2)
        self._learn_if_over()

    def look(self) -> View:
        """The view of the seat to move. Its dice depend only on the seed, seat and move number."""
        stream = self.first_stream if self.state.active == 1 else self.second_stream
        self.view.refresh(stream + self.state.moves_made)
        return self.view

    def decide(self) -> i64:
        """Let the bot that is to move make one move, and return it."""
        move = self.ask()
        self.accept(move)
        return move

    def ask(self) -> i64:
        """The choice of the bot that is to move. An error or Ctrl-C here changes nothing."""
        try:
            return self.bot(self.state.active).choose(self.look())
        except BotFailed as failure:
            failure.args = (f"{failure}\n{self._whereabouts()}",)
            raise

    def _whereabouts(self) -> str:
        match = [
            "--seed",
            str(self.seed),
            "--deck1",
            self.deck1.name(),
            "--deck2",
            self.deck2.name(),
        ]
        where = f"It had seat {self.state.active}, in turn {self.state.turn}"
        if not self.lineup:
            return f"{where} of the match with seed {self.seed}."
        command = shlex.join(["cardsim", "run", *match, *self.lineup])
        return f"{where}. With the same game and brains, this repeats it:\n  {command}"

    def accept(self, move: i64) -> None:
        """Make the move that `ask` has just given."""
        bot = self.bot(self.state.active)
        self._make(move, bot.tags, bot.score)

    def make(self, move: i64) -> None:
        """Make a legal move for the seat to move, without asking its bot."""
        self._make(move, Buffer(), 0)

    def _make(self, move: i64, tags: Buffer, score: i64) -> None:
        state = self.state
        state.log.move_chosen(state.active, tags, score)
        make_move(self.engine, move)
        if move == PASS and not state.is_over():
            self.bot(state.active).learn(state.log)
            start_turn(self.engine)
        self._learn_if_over()

    def _learn_if_over(self) -> None:
        if self.state.is_over():
            self.first.learn(self.state.log)
            self.second.learn(self.state.log)

    def finish(self) -> None:
        """Let the bots play on to the end."""
        while not self.state.is_over():
            self.decide()

    def abandon(self) -> None:
        abandon(self.state)
        self._learn_if_over()

    def hand_over(self, seat: i64, bot: Bot, player: i64) -> None:
        """Give a seat to another bot, which is this player of the match file."""
        self.state.log.control_changed(seat, player)
        self.lineup = []
        if seat == 1:
            self.first = bot
        else:
            self.second = bot
        bot.begin(seat, self.state.log, self.state.turn)
