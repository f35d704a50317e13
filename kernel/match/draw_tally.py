"""What impacts are made of: how much better than expected each card's matches ended.

Each place of a random deck is credited once, when its card first can matter: with its seat's
result, less the estimate of that result just before. Until then the card has moved neither the
match nor the estimate, so taking the estimate away removes noise and adds no bias. A card that
never leaves its deck would add only noise, and gets nothing.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.brain.odds import chance
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.series import Tally
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.state import schema
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import IN_DECK
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.packing import NO_CARD, NOBODY

# The sums of one card in one seat. A surprise is a result less its estimate, in millionths.
CREDITS: Final = 0
SURPRISE: Final = 1
SEAT_SUMS: Final = 2


@final
class DrawTally(Tally):
    """`searchers` says of each card whether it may look into a deck.

    Once one is out, every card left in both decks can matter, and is credited. With `at_deal`,
    that holds from the start. Without `estimates` in the log, each is an even chance.
    """

    def __init__(self, searchers: list[bool], at_deal: bool, estimates: bool) -> None:
        self.searchers: Final = searchers
        self.at_deal: Final = at_deal
        self.estimates: Final = estimates
        self.sums = vec[i64]([0] * (len(searchers) * 2 * SEAT_SUMS))  # by card, then seat

        # Of the match being read. A deck has NO_CARD for a card that was credited or put there.
        self.first_deck: Final = Buffer()
        self.second_deck: Final = Buffer()
        self.surprise: i64 = 0  # seat 1's

    def totals(self) -> list[int]:
        """Those of several chunks add up."""
        return list(self.sums)

    def add(self, referee: Referee) -> None:
        log = referee.state.log
        winner = referee.state.winner
        result: i64 = MILLION // 2
        if winner != NOBODY:
            result = MILLION * i64(winner == 1)
        self.surprise = result - MILLION // 2
        at: i64 = 0
        while at < log.size:
            if log.kind(at) != schema.MOVE_CHOSEN:
                self._read_event(log, at)
            elif self.estimates:
                score = log.field(at, schema.MOVE_CHOSEN_SCORE)
                is_first = log.field(at, schema.MOVE_CHOSEN_SEAT) == 1
                self.surprise = result - chance(score if is_first else -score)
            at = log.after(at)

    def _read_event(self, log: Log, at: i64) -> None:
        kind = log.kind(at)
        if kind == schema.CARD_DRAWN:
            self._take_top(log.field(at, schema.CARD_DRAWN_SEAT))
        elif kind == schema.CARD_BURNED:
            self._take_top(log.field(at, schema.CARD_BURNED_SEAT))
        elif kind == schema.DECK_SHUFFLED:
            seat = log.field(at, schema.DECK_SHUFFLED_SEAT)
            self._deck(seat).clear()
            log.read_list(at, schema.DECK_SHUFFLED_CARDS, self._deck(seat))
            if self.at_deal:
                self._credit_deck(seat)
        elif kind in (schema.CARD_MOVED, schema.CARD_MOVED_UNSEEN):
            if log.field(at, schema.CARD_MOVED_ZONE) == IN_DECK:
                seat = log.field(at, schema.CARD_MOVED_SEAT)
                self._take(seat, log.field(at, schema.CARD_MOVED_PLACE))
            if log.field(at, schema.CARD_MOVED_TO_ZONE) == IN_DECK:
                seat = log.field(at, schema.CARD_MOVED_TO_SEAT)
                self._put(seat, log.field(at, schema.CARD_MOVED_TO_PLACE))

    def _deck(self, seat: i64) -> Buffer:
        return self.first_deck if seat == 1 else self.second_deck

    def _take_top(self, seat: i64) -> None:
        self._take(seat, self._deck(seat).size - 1)

    def _take(self, seat: i64, place: i64) -> None:
        deck = self._deck(seat)
        card = deck.at(place)
        deck.size -= 1
        for index in range(place, deck.size):
            deck.items[index] = deck.at(index + 1)
        self._credit(seat, card)
        if card != NO_CARD and self.searchers[card]:
            self._credit_deck(1)
            self._credit_deck(2)

    def _put(self, seat: i64, place: i64) -> None:
        deck = self._deck(seat)
        deck.push(NO_CARD)
        for index in range(deck.size - 1, place, -1):
            deck.items[index] = deck.at(index - 1)
        deck.items[place] = NO_CARD

    def _credit_deck(self, seat: i64) -> None:
        deck = self._deck(seat)
        for index in range(deck.size):
            self._credit(seat, deck.at(index))
            deck.items[index] = NO_CARD

    def _credit(self, seat: i64, card: i64) -> None:
        if card != NO_CARD:
            at = (2 * card + seat - 1) * SEAT_SUMS
            self.sums[at + CREDITS] += 1
            self.sums[at + SURPRISE] += self.surprise if seat == 1 else -self.surprise
