"""Random decks. Here a card is its place in the game, and a deck lists each copy."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from random import Random

from cardsim.kernel.model.cards import Game
from cardsim.replay.content.legality import Legality

Cards = tuple[int, ...]
Pair = tuple[int, int]

TRIES = 200  # at factions that fill a deck
FEWEST_STAND_INS = 3
MOST_SAMPLED = 10  # different cards


def dealer_of(game: Game) -> "Dealer":
    if Dealer not in game.derived:
        game.derived[Dealer] = Dealer(game)
    dealer: Dealer = game.derived[Dealer]
    return dealer


class Dealer:
    """Its decks hold a few cards in several copies, as players' do, so that pairs often meet."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.legality = legality = Legality(game)
        self.size = size = legality.size
        self.most = {game.places[card.id]: legality.most_of(card) for card in legality.cards}
        self.pool = list(self.most)
        usual = max(1, min(size // 4, max(3, size // 10)))
        self.playset = {card: min(most, usual) for card, most in self.most.items()}
        limit = legality.factions
        self.faction_limit = limit if limit and limit < len(legality.faction_names) else 0
        self._pools: dict[frozenset[str], list[int]] = {}

    def usual_share(self, card: int) -> float:
        """Of a dealt deck that holds it. A small set needs more than a playset of each card."""
        return max(self.playset[card] / self.size, 1 / len(self.pool))

    def factions_of(self, cards: Iterable[int]) -> frozenset[str]:
        return frozenset(self.game.cards[card].faction for card in cards) - {"neutral"}

    def pool_of(self, factions: frozenset[str]) -> list[int]:
        """The cards of these factions, and the neutral ones."""
        if factions not in self._pools:
            cards, allowed = self.game.cards, factions | {"neutral"}
            self._pools[factions] = [card for card in self.pool if cards[card].faction in allowed]
        return self._pools[factions]

    def best(self, values: Mapping[int, Sequence[float]], least: Iterable[int] = ()) -> Cards:
        """As `Legality.best`, with a playset of each of `least`. Empty if there is no such deck."""
        ids = {card: self.game.cards[card].id for card in values}
        found = self.legality.best(
            {ids[card]: worth for card, worth in values.items()},
            {ids[card]: self.playset[card] for card in least},
        )
        return self.cards_of(found)

    def cards_of(self, deck: Mapping[str, int]) -> Cards:
        places = self.game.places
        return tuple(sorted(places[card] for card, copies in deck.items() for _ in range(copies)))

    def deal(self, dice: Random, pairs: Sequence[Pair] = ()) -> list[int]:
        """A legal deck that starts with as much of the pairs as fits."""
        wanted: list[int] = []
        for pair in pairs:
            if not 0 < self.faction_limit < len(self.factions_of([*wanted, *pair])):
                wanted += pair
        for _ in range(TRIES):
            pool = self._some_factions(dice, wanted)
            deck = self._filled([*wanted, *dice.sample(pool, min(len(pool), self.size))])
            if len(deck) < self.size:
                deck = self._filled([*wanted, *dice.sample(pool, len(pool))], to_the_limit=True)
            if len(deck) == self.size:
                return deck
        return list(self.best({card: [dice.random()] * most for card, most in self.most.items()}))

    def sample(self, dice: Random, pairs: Sequence[Pair] = ()) -> list[int]:
        """A few cards that a legal deck may hold together, in as many copies as fill one.

        So a pair meets often even if copies are scarce, and is often absent even from a small set.
        """
        most = min(MOST_SAMPLED, max(2, len(self.pool) // 2))
        cards = list(dict.fromkeys(self.deal(dice, pairs)))[:most]
        return list(islice(cycle(cards), self.size))

    def _some_factions(self, dice: Random, wanted: list[int]) -> list[int]:
        if not self.faction_limit:
            return self.pool
        held = self.factions_of(wanted)
        others = [name for name in self.legality.faction_names if name not in held]
        return self.pool_of(held.union(dice.sample(others, self.faction_limit - len(held))))

    def _filled(self, order: list[int], *, to_the_limit: bool = False) -> list[int]:
        """A playset of each card in turn, and then perhaps its other copies."""
        deck: list[int] = []
        held: dict[int, int] = {}
        room = dict(self.legality.cards_by_rarity)
        for limits in (self.playset, self.most)[: 1 + to_the_limit]:
            for card in order:
                copies = min(limits[card] - held.get(card, 0), self.size - len(deck))
                if room and (rarity := self.game.cards[card].rarity) in room:
                    copies = min(copies, room[rarity])
                    room[rarity] -= copies
                deck += [card] * copies
                held[card] = held.get(card, 0) + copies
                if len(deck) == self.size:
                    return deck
        return deck

    def stand_ins(self, card: int, pair: Pair) -> list[int]:
        """The other cards of its cost, or of the nearest, that could take its place in a deck."""
        cards = self.game.cards
        pool = self.pool_of(self.factions_of(pair)) if self.faction_limit else self.pool
        gaps = {one: abs(cards[one].cost - cards[card].cost) for one in pool if one not in pair}
        widest = max(sorted(gaps.values())[:FEWEST_STAND_INS], default=0)
        return [one for one, gap in gaps.items() if gap <= widest]


def difference(one: Cards, other: Cards) -> float:
    """The share of a deck's cards that another lacks."""
    return (Counter(one) - Counter(other)).total() / len(one)
