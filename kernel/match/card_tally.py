"""What a balance report needs from a series: sums by card and by pair of decks, from the log."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.match.credits import Credits
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.series import Tally
from cardsim.kernel.model.words import REASONS
from cardsim.kernel.state import schema
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import Catalog
from cardsim.kernel.state.codes import BY_SETTING, IN_HAND, OF_ABILITY
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.packing import NO_CARD, NOBODY, by_rule
from cardsim.kernel.state.position import other

STUCK_TURNS: Final = 3  # that its holder passed with it in hand
MATCHUP_DECKS: Final = 64  # more than this many listed decks are not told apart
NEVER: Final = 1 << 62  # in place of the index of a match

# A card's sums.
DRAWN: Final = 0
PLAYED: Final = 1
STUCK: Final = 2
HERO_DAMAGE: Final = 3
KILLS: Final = 4
CARD_SUMS: Final = 5

# A card's first matches.
WON_WITH: Final = 0  # the winner played it, and the loser never drew it
LOST_WITH: Final = 1  # the loser drew it, and the winner did not
STUCK_WITH: Final = 2
CARD_FIRSTS: Final = 3

# The sums over all matches. Points are seat 1's: 2, 1 or 0. Each reason of a draw has one more.
MATCHES: Final = 0
POINTS: Final = 1
TURNS: Final = 2
PASSES: Final = 3
UNSPENT: Final = 4
DRAWS: Final = 5

PLAYED_BIT: Final = 4  # times the seat, as the bit for a drawn card is the seat itself

# A bit for each kind of event that `_read_card_text` reads, so that the others cost one test.
OF_CARD_TEXT: Final[i64] = sum(
    [
        1 << kind
        for kind in (
            *(schema.CARD_MOVED, schema.CARD_MOVED_UNSEEN, schema.MANA_CHANGED),
            *(schema.ABILITY_ACTIVATED, schema.NAMED_ABILITY_FIRED, schema.MODIFIER_ADDED),
            schema.CREATURE_TRANSFORMED,
        )
    ]
)


def _filled(value: int, count: int) -> vec[i64]:
    return vec[i64]([value] * count)


@final
class CardTally(Tally):
    """Each `first_` vector holds the index of the first match of some kind, as an example of it.

    A card counts as drawn whenever it comes to a hand, unless a mulligan sends it back.
    """

    def __init__(self, catalog: Catalog, start: i64) -> None:
        cards = len(catalog.cards)
        decks = len(catalog.decks) if len(catalog.decks) <= MATCHUP_DECKS else 0
        self.catalog = catalog
        self.decks: i64 = decks
        self.index = start
        self.totals = _filled(0, DRAWS + len(REASONS))
        self.cards = _filled(0, cards * CARD_SUMS)
        self.lengths = _filled(0, catalog.turn_limit + 1)
        # By seat 1's deck, then seat 2's: the matches, and seat 1's points.
        self.pairs = _filled(0, decks * decks * 2)
        self.first_cards = _filled(NEVER, cards * CARD_FIRSTS)
        self.first_lengths = _filled(NEVER, catalog.turn_limit + 1)
        self.first_wins = _filled(NEVER, decks * decks)  # by winning, then losing deck
        self.first_winners = _filled(NEVER, 3)
        self.first_draws = _filled(NEVER, len(REASONS))

        # Of the match being read.
        self.dealt = Buffer()
        self.seen = _filled(0, cards)
        self.draws = (
            Buffer()
        )  # a seat, a card and that seat's passes so far; leaving the hand ends it
        self.passes = _filled(0, 3)
        self.credits: Final = Credits(catalog)
        self.active: i64 = NOBODY
        self.mana: i64 = 0

    def add(self, referee: Referee) -> None:
        state = referee.state
        winner = state.winner
        points: i64 = 1
        if winner != NOBODY:
            points = 2 if winner == 1 else 0
        self._read(state.log)
        self._add_stuck_cards()
        self._add_dealt_cards(winner)
        self._add_decks(referee.deck1.dealt, referee.deck2.dealt, winner, points)
        self.totals[MATCHES] += 1
        self.totals[POINTS] += points
        self.totals[TURNS] += state.turn
        self.totals[PASSES] += self.passes[1] + self.passes[2]
        self.lengths[state.turn] += 1
        self._example(self.first_lengths, state.turn)
        self._example(self.first_winners, winner)
        if winner == NOBODY:
            self.totals[DRAWS + state.reason] += 1
            self._example(self.first_draws, state.reason)
        self.index += 1

    def sums(self) -> dict[str, list[int]]:
        """Those of several chunks add up."""
        return {
            "totals": list(self.totals),
            "cards": list(self.cards),
            "lengths": list(self.lengths),
            "pairs": list(self.pairs),
        }

    def firsts(self) -> dict[str, list[int]]:
        """Of those of several chunks, the least holds."""
        return {
            "cards": list(self.first_cards),
            "lengths": list(self.first_lengths),
            "wins": list(self.first_wins),
            "winners": list(self.first_winners),
            "draws": list(self.first_draws),
        }

    def _example(self, firsts: vec[i64], place: i64) -> None:
        if firsts[place] == NEVER:
            firsts[place] = self.index

    def _read(self, log: Log) -> None:
        self.dealt.clear()
        self.draws.clear()
        self.credits.clear()
        self.passes[1] = 0
        self.passes[2] = 0
        at: i64 = 0
        while at < log.size:
            self._read_event(log, at)
            at = log.after(at)

    def _read_event(self, log: Log, at: i64) -> None:
        kind = log.kind(at)
        if kind == schema.DECK_SHUFFLED:
            log.read_list(at, schema.DECK_SHUFFLED_CARDS, self.dealt)
        elif kind == schema.TURN_STARTED:
            self.active = log.field(at, schema.TURN_STARTED_SEAT)
            self.credits.active = self.active
            self.mana = log.field(at, schema.TURN_STARTED_MANA)
        elif kind == schema.TURN_PASSED:
            self.passes[self.active] += 1
            self.totals[UNSPENT] += self.mana
        elif kind == schema.CARD_DRAWN:
            seat = log.field(at, schema.CARD_DRAWN_SEAT)
            self._drawn(seat, log.field(at, schema.CARD_DRAWN_CARD))
        elif kind == schema.CARD_PLAYED:
            self._played(self.active, log.field(at, schema.CARD_PLAYED_CARD))
        elif kind == schema.CREATURE_ENTERED:
            seat = log.field(at, schema.CREATURE_ENTERED_SEAT)
            self.credits.enter(seat, log.field(at, schema.CREATURE_ENTERED_CAUSE))
        elif kind == schema.CREATURE_STOLEN:
            creature = log.field(at, schema.CREATURE_STOLEN_CREATURE)
            seat = log.field(at, schema.CREATURE_STOLEN_SEAT)
            self.credits.enlist(creature, seat, log.field(at, schema.CREATURE_STOLEN_CAUSE))
        elif kind == schema.HERO_DAMAGED:
            cause = log.field(at, schema.HERO_DAMAGED_CAUSE)
            amount = log.field(at, schema.HERO_DAMAGED_AMOUNT)
            self._credit(cause, log.field(at, schema.HERO_DAMAGED_SEAT), HERO_DAMAGE, amount)
        elif kind == schema.CREATURE_DIED:
            cause = log.field(at, schema.CREATURE_DIED_CAUSE)
            self._credit(cause, log.field(at, schema.CREATURE_DIED_SEAT), KILLS, 1)
        elif kind == schema.ABILITY_FIRED:
            self.credits.end_loan()
        elif OF_CARD_TEXT >> kind & 1:
            self._read_card_text(log, at)

    def _read_card_text(self, log: Log, at: i64) -> None:
        kind = log.kind(at)
        if kind == schema.MANA_CHANGED:
            if log.field(at, schema.MANA_CHANGED_SEAT) == self.active:
                self.mana += log.field(at, schema.MANA_CHANGED_AMOUNT)
        elif kind == schema.ABILITY_ACTIVATED:
            self.mana -= log.field(at, schema.ABILITY_ACTIVATED_COST)
        elif kind == schema.NAMED_ABILITY_FIRED:
            self.credits.fire(
                log.field(at, schema.NAMED_ABILITY_FIRED_CREATURE),
                log.field(at, schema.NAMED_ABILITY_FIRED_SEAT),
                log.field(at, schema.NAMED_ABILITY_FIRED_CARD),
                log.field(at, schema.NAMED_ABILITY_FIRED_ABILITY),
            )
        elif kind == schema.MODIFIER_ADDED:
            if log.field(at, schema.MODIFIER_ADDED_QUALITY) == OF_ABILITY:
                self.credits.teach(
                    log.field(at, schema.MODIFIER_ADDED_CREATURE),
                    log.field(at, schema.MODIFIER_ADDED_SEAT),
                    log.field(at, schema.MODIFIER_ADDED_ABILITY),
                    log.field(at, schema.MODIFIER_ADDED_CAUSE),
                )
        elif kind == schema.CREATURE_TRANSFORMED:
            creature = log.field(at, schema.CREATURE_TRANSFORMED_CREATURE)
            self.credits.transform(creature, log.field(at, schema.CREATURE_TRANSFORMED_CAUSE))
        else:
            self._moved(log, at)

    def _moved(self, log: Log, at: i64) -> None:
        card = log.field(at, schema.CARD_MOVED_CARD)
        if log.field(at, schema.CARD_MOVED_ZONE) == IN_HAND:
            seat = log.field(at, schema.CARD_MOVED_SEAT)
            self._add_if_stuck(seat, card, self._left_hand(seat, card))
            if log.field(at, schema.CARD_MOVED_CAUSE) == by_rule(BY_SETTING):
                self.cards[card * CARD_SUMS + DRAWN] -= 1
        if log.field(at, schema.CARD_MOVED_TO_ZONE) == IN_HAND:
            self._drawn(log.field(at, schema.CARD_MOVED_TO_SEAT), card)
        self.dealt.push(card)  # It may be new to the match, and must be wiped with the rest.

    def _drawn(self, seat: i64, card: i64) -> None:
        self.cards[card * CARD_SUMS + DRAWN] += 1
        self.seen[card] |= seat
        self.draws.push(seat)
        self.draws.push(card)
        self.draws.push(self.passes[seat])

    def _played(self, seat: i64, card: i64) -> None:
        self.cards[card * CARD_SUMS + PLAYED] += 1
        self.seen[card] |= seat * PLAYED_BIT
        self.mana -= self.catalog.cards[card].cost
        self._left_hand(seat, card)

    def _left_hand(self, seat: i64, card: i64) -> i64:
        """End the draw of the oldest copy, and give the seat's passes before that draw."""
        at: i64 = 0
        while self.draws.at(at) != seat or self.draws.at(at + 1) != card:
            at += 3
        self.draws.items[at] = NOBODY
        return self.draws.at(at + 2)

    def _credit(self, cause: i64, victim: i64, deed: i64, amount: i64) -> None:
        """Harm to a card's own side is not counted."""
        card = self.credits.card_of(cause)
        if card != NO_CARD and victim != self.credits.seat_of(cause):
            self.cards[card * CARD_SUMS + deed] += amount

    def _add_stuck_cards(self) -> None:
        draws = self.draws
        for at in range(i64(0), draws.size, 3):
            if draws.at(at) != NOBODY:
                self._add_if_stuck(draws.at(at), draws.at(at + 1), draws.at(at + 2))

    def _add_if_stuck(self, seat: i64, card: i64, passes_before: i64) -> None:
        if self.passes[seat] - passes_before >= STUCK_TURNS:
            self.cards[card * CARD_SUMS + STUCK] += 1
            self._example(self.first_cards, card * CARD_FIRSTS + STUCK_WITH)

    def _add_dealt_cards(self, winner: i64) -> None:
        """Each card is wiped as it is added, so its further copies add nothing."""
        loser = other(winner)
        for index in range(self.dealt.size):
            card = self.dealt.at(index)
            seen = self.seen[card]
            self.seen[card] = 0
            if winner == NOBODY:
                continue
            if seen & (winner * PLAYED_BIT) and not seen & loser:
                self._example(self.first_cards, card * CARD_FIRSTS + WON_WITH)
            elif seen & loser and not seen & winner:
                self._example(self.first_cards, card * CARD_FIRSTS + LOST_WITH)

    def _add_decks(self, first: i64, second: i64, winner: i64, points: i64) -> None:
        decks = self.decks
        if decks == 0 or first < 0 or second < 0:
            return
        self.pairs[(first * decks + second) * 2] += 1
        self.pairs[(first * decks + second) * 2 + 1] += points
        if winner == 1:
            self._example(self.first_wins, first * decks + second)
        elif winner == 2:
            self._example(self.first_wins, second * decks + first)
