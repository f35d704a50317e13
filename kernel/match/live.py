"""A match that Python code steps by hand, and what one seat may see of it."""

from random import Random
from typing import Any, Final, final

from mypy_extensions import i64

from cardsim.kernel.content.model import Card, Game
from cardsim.kernel.errors import BadInput, IllegalMove, suggestion
from cardsim.kernel.events import Event
from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.deal import Deck
from cardsim.kernel.game.engine import Engine
from cardsim.kernel.game.generator import Generator
from cardsim.kernel.game.moves import list_moves
from cardsim.kernel.game.packing import PASS, move_card
from cardsim.kernel.game.position import other
from cardsim.kernel.game.rules import abandon, start_match, step
from cardsim.kernel.game.state import State
from cardsim.kernel.game.view import View
from cardsim.kernel.game.vocabulary import NOBODY, REASONS
from cardsim.kernel.match.codec import Codec
from cardsim.kernel.match.menu import NOT_LISTED, Menu, menu_of, place_of
from cardsim.kernel.match.trail import Play, Stretch, cards_played, plays_in, rows_up_to
from cardsim.kernel.move import Move, why_illegal
from cardsim.kernel.players import CALLER
from cardsim.kernel.recording import Header, Recording
from cardsim.kernel.snapshot import Side, Snapshot, snapshot

NO_TAGS: Final = Buffer()


@final
class Match:
    """A match at a decision, or at its end. `new_match`, `match_at` and `view.sample` make one."""

    def __init__(
        self, engine: Engine, menu: Menu, start: Recording | None, plays: Play | None
    ) -> None:
        self._engine = engine
        self._menu = menu
        self._start: Any = start  # all that precedes the stretches; None in a sample
        self._past: Stretch | None = None
        self._plays = plays
        self._packed = Buffer()
        self._legal: Any = None

    @property
    def game(self) -> Game:
        return self._menu.catalog.game

    @property
    def seed(self) -> int | None:
        """None in a sample."""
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

    def legal_moves(self) -> tuple[Move, ...]:
        """In hand order, then lane order, the pass last. There are none once the match is over."""
        if self._legal is None:
            list_moves(self._engine.state, self._packed)
            self._legal = self._menu.moves(self._packed)
        moves: tuple[Move, ...] = self._legal
        return moves

    def step(self, move: object) -> None:
        """Make a `Move`, and go on to the next decision. `IllegalMove` changes nothing."""
        place = place_of(move, self.legal_moves())
        if place == NOT_LISTED:
            raise IllegalMove(why_illegal(move, self.legal_moves()))
        packed = self._packed.at(place)
        state = self._engine.state
        if packed != PASS:
            self._plays = Play(state.active, move_card(packed), self._plays)
        self._legal = None
        state.log.move_chosen(state.active, NO_TAGS, 0)
        step(self._engine, packed)

    def clone(self) -> "Match":
        """An independent copy with the same hidden cards, dice and events."""
        engine = Engine(self._menu.catalog)
        engine.copy(self._engine)
        twin = Match(engine, self._menu, None, self._plays)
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
        return SeatView(state, seen_by, self._menu, self._plays)

    def events(self) -> list[Event]:
        """Every event so far. A sample has only those since it was dealt."""
        start: Recording | None = self._start
        rows = rows_up_to(self._trail())
        if start is None:
            return Codec(self._menu.catalog, []).events(rows)
        return Codec(self._menu.catalog, start.tags).events(start.rows + rows)

    def recording(self) -> Recording:
        """The match as its file would hold it. If it is not over, the copy ends as abandoned."""
        start: Recording | None = self._start
        if start is None:
            raise BadInput(
                "A sampled match cannot be saved: its hidden cards follow from no seed. "
                "Save the match that the view came from."
            )
        ended = self.clone()
        if not ended.is_over:
            abandon(ended._engine.state)
        return Recording(start.header, start.tags, start.rows + rows_up_to(ended._trail()))

    def _trail(self) -> Stretch | None:
        log = self._engine.state.log
        return Stretch(log, self._past) if log.size else self._past

    def __repr__(self) -> str:
        stage = f"over ({self.reason})" if self.is_over else f"seat {self.active} to move"
        return f"<Match, turn {self.turn}, {stage}>"


@final
class SeatView:
    """What one seat may see at one moment. It stays the same when its match moves on."""

    def __init__(self, state: State, seat: i64, menu: Menu, plays: Play | None) -> None:
        # Re-dealt at once, so that the true hand and deck order are not even held here.
        self._state = _redealt(state, seat, 0).state
        self._seat = seat
        self._menu = menu
        self._plays = plays
        self._snapshot: Snapshot | None = None

    @property
    def game(self) -> Game:
        return self._menu.catalog.game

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
        index_of = self._menu.catalog.index_of
        if card_id not in index_of:
            raise BadInput(f'There is no card "{card_id}".{suggestion(card_id, index_of)}')
        return self.game.cards[index_of[card_id]]

    def played(self, seat: int) -> tuple[str, ...]:
        """The cards that a seat has played, oldest first."""
        return self._ids(cards_played(self._plays, _checked_seat(seat)))

    def deck_list(self, seat: int) -> tuple[str, ...]:
        """Every card that a seat started with, in the order of the game's cards."""
        owner = _checked_seat(seat)
        unplayed = self._state.deck_and_burned(owner) + self._state.hand(owner)
        return self._ids(sorted(unplayed + cards_played(self._plays, owner)))

    def sample(self, rng: Random) -> Match:
        """A match that looks the same from this seat, with hidden cards and dice from `rng`."""
        engine = _redealt(self._state, self._seat, rng.getrandbits(53))
        return Match(engine, self._menu, None, self._plays)

    def _ids(self, cards: list[int]) -> tuple[str, ...]:
        return tuple([self._menu.catalog.cards[card].id for card in cards])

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
        self.cursor: i64 = 0

    def look(self, view: View) -> tuple[SeatView, Any]:
        """The view, and its legal moves."""
        state = view._state
        self.plays = plays_in(state.log, self.cursor, self.plays)
        self.cursor = state.log.size
        menu = menu_of(state.catalog)
        return SeatView(state, view.seat, menu, self.plays), menu.moves(view.moves)


def deal(game: Game, seed: int, deck1: str | None, deck2: str | None) -> Match:
    """The match of a checked game and seed, at its first decision."""
    catalog = game.catalog
    engine = Engine(catalog)
    first = Deck(catalog, deck1)
    second = Deck(catalog, deck2)
    start_match(engine, seed, first, second)
    header = Header(seed, game, (first.name(), second.name()), (CALLER, CALLER))
    return Match(engine, menu_of(catalog), Recording(header, [], []), None)


def resume(source: Engine, so_far: Recording) -> Match:
    """A match that goes on from an engine, given the recording of its log."""
    catalog = source.state.catalog
    engine = Engine(catalog)
    engine.copy(source)
    return Match(engine, menu_of(catalog), so_far, plays_in(source.state.log, 0, None))


def _redealt(state: State, seat: i64, seed: i64) -> Engine:
    view = View(state)
    view.seat = seat
    engine = Engine(state.catalog)
    view.sample(engine, Generator(seed))
    return engine


def _checked_seat(seat: int) -> i64:
    if seat not in (1, 2):
        raise BadInput(f"A seat is 1 or 2, not {seat}.")
    return seat
