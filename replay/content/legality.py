"""Which decks are legal: a game's deck rules with their defaults, applied to its cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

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
        return 0 if barred else min(copies, self.cards_by_rarity.get(card.rarity, copies))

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
            most = sum(self.best([1.0] * len(self.cards), full=False))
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
        self, values: Sequence[float], least: Mapping[int, int] = {}, *, full: bool = True
    ) -> list[int]:
        """The copies of each of `cards` in the legal deck of the highest total value.

        `least` demands copies of the cards at some places; the list is empty if no deck has them.
        """
        import numpy as np
        from scipy.optimize import Bounds, LinearConstraint, milp
        from scipy.sparse import lil_array

        # The unknowns are each card's copies, then whether each faction is used.
        cards, names = self.cards, self.faction_names if self.factions else []
        most = [self.most_of(card) for card in cards]
        if not cards or any(copies > most[at] for at, copies in least.items()):
            return []
        rows: list[tuple[dict[int, int], int]] = [(dict.fromkeys(range(len(cards)), 1), self.size)]
        for rarity, limit in self.cards_by_rarity.items():
            rows.append(({at: 1 for at, card in enumerate(cards) if card.rarity == rarity}, limit))
        for used, name in enumerate(names, len(cards)):
            own = {at: 1 for at, card in enumerate(cards) if card.faction == name}
            rows.append((own | {used: -self.size}, 0))
        width = len(cards) + len(names)
        rows.append((dict.fromkeys(range(len(cards), width), 1), self.factions or 0))
        matrix = lil_array((len(rows), width))
        for index, (row, _) in enumerate(rows):
            matrix[index, list(row)] = list(row.values())
        lowest = [self.size * full, *[-np.inf] * (len(rows) - 1)]
        found = milp(
            -np.pad(values, (0, len(names))),
            integrality=np.ones(width),
            bounds=Bounds([least.get(at, 0) for at in range(width)], most + [1] * len(names)),
            constraints=LinearConstraint(matrix, lowest, [limit for _, limit in rows]),
        )
        return [round(copies) for copies in found.x[: len(cards)]] if found.success else []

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
