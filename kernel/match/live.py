"""A match that Python code steps by hand, and what one seat may see of it."""

from random import Random
from typing import Any, Final, final

from mypy_extensions import i64

from cardsim.kernel.match.move_cache import NOT_LISTED, MoveCache, index_of_move, move_cache_of
from cardsim.kernel.match.recording import Header, Recording
from cardsim.kernel.match.trail import DeckLists, LogPart, Play, cards_played, plays_in, rows_up_to
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.deck_lists import place_of
from cardsim.kernel.model.errors import BadInput, IllegalMove
from cardsim.kernel.model.events import Event
from cardsim.kernel.model.moves import Move, why_illegal
from cardsim.kernel.model.players import CALLER
from cardsim.kernel.model.snapshot import Side, Snapshot
from cardsim.kernel.model.words import REASONS
from cardsim.kernel.rules.auras import cost_of
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import Generator
from cardsim.kernel.rules.moves.legal import list_moves, step
from cardsim.kernel.rules.turns import abandon, start_match
from cardsim.kernel.rules.view import View
from cardsim.kernel.state import emit
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.packing import NOBODY, PLAY_KIND, move_kind, move_subject
from cardsim.kernel.state.position import other
from cardsim.kernel.state.snapshots import snapshot

NO_TAGS: Final = Buffer()


@final
class Match:
    """A match at a decision, or at its end. `new_match` makes one."""

    def __init__(
        self,
        engine: Engine,
        moves: MoveCache,
        start: Recording | None,
        plays: Play | None,
        decks: DeckLists,
    ) -> None:
        self._engine = engine
        self._moves = moves
        self._start: Any = start  # all that precedes its own logs; None if it has no deal
        self._past: LogPart | None = None
        self._plays = plays
        self._decks = decks
        self._packed = Buffer()
        self._legal: Any = None

    @property
    def game(self) -> Game:
        return self._moves.rulebook.game

    @property
    def seed(self) -> int | None:
        """None in a sample, and in a match from a snapshot."""
        return None if self._start is None else int(self._start.header.seed)

    @property
    def turn(self) -> int:
        return self._engine.state.turn

    @property
    def active(self) -> int:
        """The seat to move, 1 or 2."""
        return self._engine.state.active

    @property
    def is_over(self) -> bool:
        return self._engine.state.is_over()

    @property
    def winner(self) -> int | None:
        """None in a draw, and until the match is over."""
        return int(self._engine.state.winner) or None

    @property
    def reason(self) -> str | None:
        """Why the match ended, or None until it has."""
        return REASONS[self._engine.state.reason] or None

    def score(self, seat: int) -> float:
        """1 if the seat has won, 0 if it has lost, and otherwise a half."""
        winner = self._engine.state.winner
        won = winner == _checked_seat(seat)
        return 0.5 if winner == NOBODY else float(won)

    def cost(self, card_id: str, seat: int | None = None) -> int:
        """What a card in a seat's hand costs now; by default, for the seat to move."""
        holder = self._engine.state.active if seat is None else _checked_seat(seat)
        return cost_of(self._engine, holder, place_of(self.game, card_id))

    def legal_moves(self) -> tuple[Move, ...]:
        """Plays in hand order, then activations, the pass last. None once the match is over."""
        if self._legal is None:
            list_moves(self._engine, self._packed)
            self._legal = self._moves.moves(self._packed)
        moves: tuple[Move, ...] = self._legal
        return moves

    def step(self, move: object) -> None:
        """Make a `Move`, and go on to the next decision. `IllegalMove` changes nothing."""
        place = index_of_move(move, self.legal_moves())
        if place == NOT_LISTED:
            raise IllegalMove(why_illegal(move, self.legal_moves()))
        packed = self._packed.at(place)
        state = self._engine.state
        if move_kind(packed) == PLAY_KIND:
            self._plays = Play(state.active, move_subject(packed), self._plays)
        self._legal = None
        emit.move_chosen(state.log, state.active, NO_TAGS, 0)
        step(self._engine, packed)

    def clone(self) -> "Match":
        """An independent copy with the same hidden cards, dice and events."""
        engine = Engine(self._moves.rulebook)
        engine.copy(self._engine)
        twin = Match(engine, self._moves, None, self._plays, self._decks)
        twin._start = self._start
        twin._past = self._trail()
        return twin

    def __copy__(self) -> "Match":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.clone()

    def snapshot(self) -> Snapshot:
        """The position, with both hands open."""
        return snapshot(self._engine.state)

    def view(self, seat: int | None = None) -> "SeatView":
        """What a seat may see now; by default, the seat to move."""
        state = self._engine.state
        seen_by = state.active if seat is None else _checked_seat(seat)
        return SeatView(self._engine, seen_by, self._moves, self._plays, self._decks)

    def events(self) -> list[Event]:
        """Every event so far. One that starts at a position has only those since."""
        start: Recording | None = self._start
        rows = rows_up_to(self._trail())
        if start is None:
            return Codec(self._moves.rulebook, []).events(rows)
        return Codec(self._moves.rulebook, start.tags).events(start.rows + rows)

    def recording(self) -> Recording:
        """The match as its file would hold it. If it is not over, the copy ends as abandoned."""
        start: Recording | None = self._start
        if start is None:
            raise BadInput(
                "A sampled match cannot be saved, nor one from `match_from`: a file holds a match "
                "from its deal on. Save the match that the view or the snapshot came from."
            )
        ended = self.clone()
        if not ended.is_over:
            abandon(ended._engine.state)
        return Recording(start.header, start.tags, start.rows + rows_up_to(ended._trail()))

    def _trail(self) -> LogPart | None:
        log = self._engine.state.log
        return LogPart(log, self._past) if log.size else self._past

    def __repr__(self) -> str:
        stage = f"over ({self.reason})" if self.is_over else f"seat {self.active} to move"
        return f"<Match, turn {self.turn}, {stage}>"


@final
class SeatView:
    """What one seat may see at one moment. It stays the same when its match moves on."""

    def __init__(
        self, source: Engine, seat: i64, moves: MoveCache, plays: Play | None, decks: DeckLists
    ) -> None:
        # Re-dealt at once, so that the true hand and deck order are not even held here.
        self._engine = _redealt(source, seat, 0)
        self._state = self._engine.state
        self._seat = seat
        self._moves = moves
        self._plays = plays
        self._decks = decks.read()
        self._snapshot: Snapshot | None = None

    @property
    def game(self) -> Game:
        return self._moves.rulebook.game

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def mine(self) -> Side:
        """This seat's hero, mana, hand and creatures."""
        return self.snapshot().sides[self._seat - 1]

    @property
    def theirs(self) -> Side:
        """The other seat's, with `hand` None."""
        return self.snapshot().sides[other(self._seat) - 1]

    def snapshot(self) -> Snapshot:
        """The position, with the other hand hidden."""
        if self._snapshot is None:
            self._snapshot = snapshot(self._state, self._seat)
        return self._snapshot

    def card(self, card_id: str) -> Card:
        """The card of this id, with its cost, stats and abilities."""
        return self.game.cards[place_of(self.game, card_id)]

    def cost(self, card_id: str) -> int:
        """What a card in this seat's hand costs now."""
        return cost_of(self._engine, self._seat, place_of(self.game, card_id))

    def played(self, seat: int) -> tuple[str, ...]:
        """The cards that a seat has played, oldest first."""
        return self._ids(cards_played(self._plays, _checked_seat(seat)))

    def deck_list(self, seat: int) -> tuple[str, ...]:
        """Every card that a seat started with, in the order of the game's cards."""
        return self._ids(self._decks.cards[_checked_seat(seat) - 1])

    def sample(self, rng: Random) -> Match:
        """A match that looks the same from this seat, with hidden cards and dice from `rng`."""
        engine = _redealt(self._engine, self._seat, rng.getrandbits(53))
        return Match(engine, self._moves, None, self._plays, self._decks)

    def _ids(self, cards: list[int]) -> tuple[str, ...]:
        return tuple([self._moves.rulebook.cards[card].id for card in cards])

    def __copy__(self) -> "SeatView":
        return self

    def __deepcopy__(self, memo: object) -> "SeatView":
        return self

    def __repr__(self) -> str:
        return f"<SeatView of seat {self.seat}, turn {self.turn}>"


@final
class Onlooker:
    """Turns a referee's views of one match, which it reuses, into views that can be kept."""

    def __init__(self) -> None:
        self.plays: Play | None = None
        self.decks: DeckLists | None = None
        self.cursor: i64 = 0

    def look(self, view: View) -> tuple[SeatView, Any]:
        """The view, and its legal moves."""
        state = view._state
        decks = self.decks = self.decks or DeckLists(state.log)
        self.plays = plays_in(state.log, self.cursor, self.plays)
        self.cursor = state.log.size
        cache = move_cache_of(view._engine.rulebook)
        return SeatView(view._engine, view.seat, cache, self.plays, decks), cache.moves(view.moves)


def deal(game: Game, seed: int, deck1: object, deck2: object, shuffle: bool = True) -> Match:
    """The match of a checked game and seed, at its first decision."""
    rulebook = rulebook_of(game)
    engine = Engine(rulebook)
    first = Deck(rulebook, deck1, shuffle)
    second = Deck(rulebook, deck2, shuffle)
    start_match(engine, seed, first, second)
    header = Header(seed, game, (first.name(), second.name()), (CALLER, CALLER), shuffled=shuffle)
    decks = DeckLists(engine.state.log)
    return Match(engine, move_cache_of(rulebook), Recording(header, [], []), None, decks)


def resume(source: Engine, so_far: Recording) -> Match:
    """A match that goes on from an engine, given the recording of its log."""
    rulebook = source.rulebook
    engine = Engine(rulebook)
    engine.copy(source)
    log = source.state.log
    return Match(engine, move_cache_of(rulebook), so_far, plays_in(log, 0, None), DeckLists(log))


def _redealt(source: Engine, seat: i64, seed: i64) -> Engine:
    view = View(source)
    view.seat = seat
    engine = Engine(source.rulebook)
    view.sample(engine, Generator(seed))
    return engine


def _checked_seat(seat: int) -> i64:
    if seat not in (1, 2):
        raise BadInput(f"A seat is 1 or 2, not {seat}.")
    return seat
