"""Players seated at a game: builds their bots and a referee, and records what they play."""

from collections.abc import Callable

import attrs

from cardsim.kernel.bots.bot import KernelBot
from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.recording import Header, Recording
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.limits import SEED_LIMIT
from cardsim.kernel.model.players import PERSON, Player
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.log import list_in
from cardsim.kernel.state.schema import KIND, MOVE_CHOSEN, MOVE_CHOSEN_TAGS

Decks = tuple[DeckChoice, DeckChoice]
BotMaker = Callable[[Player, Rulebook, Weights], KernelBot]


def checked_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type."""
    if seed is None:
        import os

        return int.from_bytes(os.urandom(4))
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < SEED_LIMIT:
        raise BadInput(f"A seed is a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}.")
    return int(seed)  # It may be one of numpy's.


def _named(player: Player) -> str:
    """As `run` takes it. A player does not know the name of its brain's file."""
    brain, at, level = player.name.partition("@")
    return f"BRAIN.json{at}{level}" if player.weights and brain == player.kind else player.name


class Seating:
    """`players[i]` plays on `weights[i]`, its own copy of its brain unless the two share one."""

    def __init__(
        self,
        game: Game,
        first: Player,
        second: Player,
        decks: Decks = (None, None),
        *,
        shuffle: bool = True,
        shared_brain: bool = False,
        bot_maker: BotMaker = make_bot,
        tags: Tags | None = None,
    ) -> None:
        self.game = game
        self.shared_brain = shared_brain
        self.bot_maker = bot_maker
        self.tags = tags or Tags()
        self.players: list[Player] = []
        self.weights: list[Weights] = []
        self.seated = [0, 1]  # which of the players has each seat
        rulebook = rulebook_of(game)
        bots = self._add(first), self._add(second)
        deck1, deck2 = (Deck(rulebook, deck, shuffle) for deck in decks)
        self.referee = Referee(rulebook, *bots, deck1, deck2)
        self.referee.is_seed_secret = PERSON.kind in (first.kind, second.kind)
        if shuffle and not {first.kind, second.kind} & {"person", "caller"}:
            frozen = [] if first.learns or second.learns else ["--frozen"]
            self.referee.lineup = ["--p1", _named(first), "--p2", _named(second), *frozen]

    def _add(self, player: Player) -> KernelBot:
        shares = self.shared_brain and len(self.players) == 1
        self.players.append(player)
        self.weights.append(self.weights[0] if shares else Weights(self.tags, player.weights))
        return self.bot_maker(player, rulebook_of(self.game), self.weights[-1])

    def player(self, seat: int) -> Player:
        """Who has the seat now."""
        return self.players[self.seated[seat - 1]]

    def weights_of(self, seat: int) -> Weights:
        """The table of whoever has the seat now."""
        return self.weights[self.seated[seat - 1]]

    def hand_over(self, seat: int, player: Player) -> None:
        """Let another player take a seat, at a decision of the present match."""
        self.seated[seat - 1] = len(self.players)
        self.referee.hand_over(seat, self._add(player), self.seated[seat - 1])
        self.referee.is_seed_secret |= player.kind == PERSON.kind

    def play(self, seed: int) -> Recording:
        """Play and record one match."""
        self.referee.start(seed)
        self.referee.finish()
        return self.recording()

    def recording(self) -> Recording:
        """The match so far. Its starting weights are right only for a seating's first match."""
        referee = self.referee
        players = tuple(
            attrs.evolve(player, weights=dict(sorted(weights.read().items())), make_chooser=None)
            for player, weights in zip(self.players, self.weights, strict=True)
        )
        decks = (referee.deck1.name(), referee.deck2.name())
        header = Header(
            referee.seed,
            self.game,
            decks,
            players,
            self.shared_brain,
            shuffled=referee.deck1.shuffles,
        )
        # Slots depend on what else a process has looked at, so tags are numbered by first use.
        places: dict[int, int] = {}
        rows = referee.state.log.rows()
        for row in rows:
            if row[KIND] == MOVE_CHOSEN:
                tags = list_in(row, MOVE_CHOSEN_TAGS)
                row[tags] = [places.setdefault(slot, len(places)) for slot in row[tags]]
        return Recording(header, [self.tags.names[slot] for slot in places], rows)
