"""Which decks are legal: a game's deck rules with their defaults, applied to its cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress

from cardsim.kernel.language.checks import deck_rule_faults
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import counted, listed
from cardsim.replay.content.review import dealt
from cardsim.replay.text.lists import first_few

USUAL_COPIES = 3
MOST_NAMED = 4


class Legality:
    """`cards` are those that a deck may hold: no token, and none that no match ever deals."""

    def __init__(self, game: Game) -> None:
        rules = game.deck_rules
        for fault in deck_rule_faults(rules):
            raise _refusal(fault)
        self.game = game
        sizes = {sum(deck.values()) for deck in game.decks.values()}
        self.size = rules.size or (sizes.pop() if len(sizes) == 1 else game.rules.deck_size)
        self.factions = rules.factions
        self.copies_by_rarity = dict(rules.copies_by_rarity)
        self.cards_by_rarity = dict(rules.cards_by_rarity)
        ids = dealt(game)
        self._dealt = [card for card in game.cards if card.id in ids]
        self.copies = rules.copies or max(USUAL_COPIES, -(-self.size // max(len(ids), 1)))

    @cached_property
    def cards(self) -> list[Card]:
        return [card for card in self._dealt if self.most_of(card)]

    @cached_property
    def faction_names(self) -> list[str]:
        return sorted({card.faction for card in self.cards} - {"neutral"})

    def most_of(self, card: Card) -> int:
        copies = self.copies_by_rarity.get(card.rarity, self.copies)
        barred = self.factions == 0 and card.faction != "neutral"
        room = self.cards_by_rarity.get(card.rarity, self.size)
        return 0 if barred else min(copies, self.size, room)

    def check(self) -> None:
        """Raise `BadInput`, with the cause, unless some deck is legal."""
        rarities = sorted({card.rarity for card in self.game.cards} - {""})
        for table, limits in self.game.deck_rules.by_rarity.items():
            for rarity in (rarity for rarity in limits if rarity not in rarities):
                advice = f"The cards have {first_few(rarities, 12) or 'no rarities'}."
                raise _refusal(unknown("rarity", rarity, rarities, advice, f"deck_rules.{table}"))
        room = Counter[str]()
        for card in self.cards:
            room[card.faction] += self.most_of(card) * (card.faction != "neutral")
        largest = {"neutral", *(name for name, _ in room.most_common(self.factions))}
        if self._room([card for card in self.cards if card.faction in largest]) < self.size:
            most = sum(self.best({c.id: [1] * self.size for c in self.cards}, full=False).values())
            if most < self.size:
                raise _refusal(self._too_few(most))

    def _room(self, cards: Sequence[Card]) -> int:
        room = Counter[str]()
        for card in cards:
            room[card.rarity] += self.most_of(card)
        return sum(min(n, self.cards_by_rarity.get(rarity, n)) for rarity, n in room.items())

    def _too_few(self, most: int) -> Fault:
        plain = len(self._dealt) * self.copies
        if most == plain:
            why = f"{counted(len(self._dealt), 'card')} at {_copies(self.copies)} each give"
            cure = "raise copies"
        elif self._room(self._dealt) < self.size and self.factions != 0:
            why, cure = "the limits on copies and rarities leave", "raise those limits"
        else:
            why = f"with {counted(self.factions or 0, 'faction')} in a deck, the largest has"
            cure = "raise factions or copies"
        cause = f"no deck can have {counted(self.size, 'card')}: {why} only {most:,}"
        return Fault(cause, f"Lower size, {cure}, or add cards.", "deck_rules")

    def best(
        self,
        values: Mapping[str, Sequence[float]],
        least: Mapping[str, int] = {},
        *,
        full: bool = True,
    ) -> dict[str, int]:
        """The legal deck of the highest value, or nothing if no deck has the copies in `least`.

        `values` has, for each card that may be used, what each further copy is worth: never more.
        """
        import numpy as np
        from scipy.optimize import Bounds, LinearConstraint, milp
        from scipy.sparse import csr_array, vstack

        # The unknowns are whether each copy is taken, and then whether each faction is.
        copies = [
            (card, value, copy < least.get(card.id, 0))
            for card in self.cards
            for copy, value in enumerate(values.get(card.id, ())[: self.most_of(card)])
        ]
        if not copies:
            return {}
        cards, worth, needed = zip(*copies, strict=True)
        names = self.faction_names if self.factions else []
        rarities = np.array([card.rarity for card in cards])
        factions = np.array([card.faction for card in cards])
        used, unused = np.eye(len(names)), np.zeros(len(names))
        rows = [
            (np.ones(len(cards)), unused, self.size),
            (np.zeros(len(cards)), unused + 1, self.factions or 0),
            *((rarities == name, unused, limit) for name, limit in self.cards_by_rarity.items()),
            *((factions == name, -self.size * used[at], 0) for at, name in enumerate(names)),
        ]
        matrix = vstack([csr_array(np.concatenate(row[:2])[None]) for row in rows])
        lowest = [self.size * full, *[-np.inf] * (len(rows) - 1)]
        found = milp(
            -np.concatenate([worth, unused]),
            integrality=1,
            bounds=Bounds(np.concatenate([needed, unused]), 1),
            constraints=LinearConstraint(matrix, lowest, [limit for *_, limit in rows]),
        )
        taken = found.x[: len(cards)] > 0.5 if found.success else ()
        return dict(Counter(card.id for card in compress(cards, taken)))

    def breaches(self, deck: Mapping[str, int]) -> list[str]:
        """Each way in which a deck breaks the rules, as a phrase."""
        return list(self._breaches({self.game.card(card): n for card, n in deck.items() if n}))

    def _breaches(self, deck: Mapping[Card, int]) -> Iterator[str]:
        if sum(deck.values()) != self.size:
            yield f"it has {counted(sum(deck.values()), 'card')}, not {self.size:,}"
        limits = {card: self.copies_by_rarity.get(card.rarity, self.copies) for card in deck}
        over = [f"{n:,} {c.name} (at most {limits[c]:,})" for c, n in deck.items() if n > limits[c]]
        if over:
            yield f"it has {first_few(over, MOST_NAMED)}"
        factions = sorted({card.faction for card in deck} - {"neutral"})
        if self.factions is not None and len(factions) > self.factions:
            yield f"it has {listed(factions, 'and')} (at most {counted(self.factions, 'faction')})"
        for rarity, limit in self.cards_by_rarity.items():
            if (held := sum(n for card, n in deck.items() if card.rarity == rarity)) > limit:
                yield f"it has {counted(held, f'{rarity} card')} (at most {limit:,})"

    def sentences(self) -> list[str]:
        """The rules in force."""
        factions = "any factions"
        if self.factions is not None:
            factions = f"at most {counted(self.factions, 'faction')} besides neutral"
        return [
            f"A deck has {counted(self.size, 'card')}, at most {_copies(self.copies)} of each, "
            f"from {factions}.",
            *(f"At most {_copies(n)} of each {r} card." for r, n in self.copies_by_rarity.items()),
            *(
                f"At most {counted(n, f'{rarity} card')} in all."
                for rarity, n in self.cards_by_rarity.items()
            ),
        ]

    def plain(self) -> dict[str, object]:
        """The rules in force, under the game file's keys."""
        numbers = {"size": self.size, "copies": self.copies, "factions": self.factions}
        return {**numbers, **self.game.deck_rules.by_rarity}


def _copies(count: int) -> str:
    return f"{count:,} {'copy' if count == 1 else 'copies'}"


def _refusal(fault: Fault) -> BadInput:
    return BadInput(f"{fault.column}: {fault}")
