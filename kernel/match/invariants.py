"""What must hold after every event of every match, checked by folding its log one row at a time."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.errors import CheckFailed
from cardsim.kernel.game import kinds
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.fold import blank_state, fold_row
from cardsim.kernel.game.log import Log
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import EVENT_LIMIT, STAT_LIMIT
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.series import Tally


@final
class Inspector(Tally):
    """Raises `CheckFailed` at the first event that breaks an invariant."""

    def __init__(self, catalog: Catalog) -> None:
        self.state: Final = blank_state(catalog)
        self.matches: i64 = 0
        self.events: i64 = 0  # in all the matches
        self.event: i64 = 0  # in this one
        self.deaths: i64 = 0
        # By seat: the sum of the marks of the cards that it was dealt and has not played.
        self.owed = vec[i64]([0, 0, 0])

    def add(self, referee: Referee) -> None:
        self.inspect(referee.state.log)

    def inspect(self, log: Log) -> None:
        """Check the log of a whole match."""
        state = self.state
        state.reset()
        self.event = 0
        self.deaths = 0
        self.owed = vec[i64]([0, 0, 0])
        at: i64 = 0
        while at < log.size:
            self.event += 1
            kind = log.words[at]
            self._before(log, at)
            at = fold_row(state, log, at)
            if kind < kinds.FIRST_NOTE:
                self._check_seat(1)
                self._check_seat(2)
                self._check_board()
        self._require(state.is_over(), "the match has no end")
        self.matches += 1
        self.events += self.event

    def _require(self, holds: bool, otherwise: str) -> None:
        if not holds:
            raise CheckFailed(f"at event {self.event}, {otherwise}")

    def _before(self, log: Log, at: i64) -> None:
        state = self.state
        kind = log.words[at]
        seat = log.words[at + 1]
        if state.is_over():
            self._require(kinds.MOVE_CHOSEN < kind < kinds.CONTROL_CHANGED, "play follows the end")
        elif kind == kinds.DECK_SHUFFLED:
            for index in range(at + 3, log.after(at)):
                self.owed[seat] += _mark(log.words[index])
        elif kind == kinds.CARD_DRAWN or kind == kinds.CARD_BURNED:
            self._require(state.top_card(seat) == log.words[at + 2], "a card is not the top one")
        elif kind == kinds.CARD_PLAYED:
            self.owed[seat] -= _mark(log.words[at + 2])
        elif kind == kinds.CREATURE_DIED:
            self._require(state.is_dying(log.words[at + 1]), "a creature dies of nothing")
            self.deaths += 1
        elif kind == kinds.MOVE_CHOSEN:
            self._check_decision(seat)

    def _check_decision(self, seat: i64) -> None:
        state = self.state
        self._require(seat == state.active, "a seat moves out of turn")
        self._require(state.dying == 0, "a dying creature has stayed for the next move")
        self._require(
            state.hero_health(1) > 0 and state.hero_health(2) > 0, "a fallen hero plays on"
        )
        self._require(
            state.turn <= state.catalog.turn_limit and state.log.events <= EVENT_LIMIT,
            "the match goes on past a limit",
        )

    def _check_seat(self, seat: i64) -> None:
        state = self.state
        catalog = state.catalog
        self._require(0 <= state.mana(seat) <= catalog.mana_max + 1, "mana is out of bounds")
        self._require(0 <= state.hand_size(seat) <= catalog.hand_max, "a hand is out of bounds")
        self._require(state.deck_size(seat) >= 0, "a deck is overdrawn")
        self._require(abs(state.hero_health(seat)) <= STAT_LIMIT, "a hero is out of bounds")
        held = _marks(state, state.hand_start(seat), state.hand_size(seat))
        rest = _marks(state, state.deck_start(seat), state.deck_size(seat) + state.burned(seat))
        self._require(held + rest == self.owed[seat], "a card has appeared or vanished")

    def _check_board(self) -> None:
        state = self.state
        standing: i64 = 0
        dying: i64 = 0
        for lane in range(i64(1), state.catalog.lanes + 1):
            for seat in range(i64(1), i64(3)):
                crowd = state.crowd(seat, lane)
                self._require(0 <= crowd <= state.catalog.lane_capacity, "a lane is out of bounds")
                creature = state.front(seat, lane)
                for _ in range(crowd):
                    self._check_creature(creature, seat, lane)
                    dying += i64(state.is_dying(creature))
                    creature = state.behind(creature)
                self._require(creature == 0, "a lane holds more than its count")
                standing += crowd
        self._require(
            standing == state.creatures - self.deaths and dying == state.dying,
            "a creature has appeared or vanished",
        )

    def _check_creature(self, creature: i64, seat: i64, lane: i64) -> None:
        state = self.state
        health = state.health(creature)
        self._require(
            creature > 0 and state.seat(creature) == seat and state.lane(creature) == lane,
            "a creature is not where it is said to be",
        )
        self._require(
            0 <= state.attack(creature) <= STAT_LIMIT
            and -STAT_LIMIT <= health <= state.full_health(creature) <= STAT_LIMIT
            and (health > 0 or state.is_dying(creature)),
            "a creature's stats are out of bounds",
        )


def _mark(card: i64) -> i64:
    """Cubed, so that two wrong cards all but never make up for each other."""
    return (card + 1) * (card + 2) * (card + 3)


def _marks(state: State, start: i64, count: i64) -> i64:
    total: i64 = 0
    for at in range(start, start + count):
        total += _mark(state.cell(at))
    return total
