"""Running one match between two bots."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.bot import KernelBot
from cardsim.kernel.model.errors import BotFailed
from cardsim.kernel.model.shell import command_line
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import BOT_STREAM, mixed_seed
from cardsim.kernel.rules.moves.legal import make_move
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.turns import abandon, start_match, start_turn
from cardsim.kernel.rules.view import View
from cardsim.kernel.state import emit
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import PASS


@final
class Referee:
    """Can be used for one match after another; each `start` wipes the state and the log."""

    def __init__(
        self, rulebook: Rulebook, first: KernelBot, second: KernelBot, deck1: Deck, deck2: Deck
    ) -> None:
        engine = Engine(rulebook)
        self.engine: Final = engine
        self.state: Final = engine.state
        self.view: Final = View(engine)
        self.first = first
        self.second = second
        self.deck1: Final = deck1
        self.deck2: Final = deck2
        self.lineup: list[str] = []  # the options of `run` that seat these bots, if any do
        self.is_seed_secret = False  # from a person, to whom it would give away the other hand
        self.seed: i64 = 0
        self.first_stream: i64 = 0
        self.second_stream: i64 = 0

    def bot(self, seat: i64) -> KernelBot:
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
        where = f"It had seat {self.state.active}, in turn {self.state.turn}"
        if self.is_seed_secret:
            return f"{where}."
        if not self.lineup:
            return f"{where} of the match with seed {self.seed}."
        decks = ["--deck1", self.deck1.name(), "--deck2", self.deck2.name()]
        command = command_line("cardsim", "run", "--seed", str(self.seed), *decks, *self.lineup)
        return f"{where}. With the same game and brains, this repeats it:\n  {command}"

    def accept(self, move: i64) -> None:
        """Make the move that `ask` has just given."""
        seat = self.state.active
        bot = self.bot(seat)
        self._make(move, bot.tags, bot.score)
        if bot.scored.size:
            self._note_scores(seat, bot.scored)

    def _note_scores(self, seat: i64, scored: Buffer) -> None:
        for at in range(i64(0), scored.size, 2):
            emit.option_scored(self.state.log, seat, scored.at(at), scored.at(at + 1))

    def make(self, move: i64) -> None:
        """Make a legal move for the seat to move, without asking its bot."""
        self._make(move, Buffer(), 0)

    def _make(self, move: i64, tags: Buffer, score: i64) -> None:
        state = self.state
        emit.move_chosen(state.log, state.active, tags, score)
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

    def hand_over(self, seat: i64, bot: KernelBot, player: i64) -> None:
        """Give a seat to another bot, which is this player of the match file."""
        emit.control_changed(self.state.log, seat, player)
        self.lineup = []
        if seat == 1:
            self.first = bot
        else:
            self.second = bot
        bot.begin(seat, self.state.log, self.state.turn)
