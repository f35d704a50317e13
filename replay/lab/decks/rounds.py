"""The double oracle: find the mix that no known deck beats, then look for a deck that does."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.climbing import Climb, climbed, first_climb
from cardsim.replay.lab.decks.combos import Combo
from cardsim.replay.lab.decks.dealing import Cards, Dealer, difference
from cardsim.replay.lab.decks.league import Entrant, League, Mix, field_of
from cardsim.replay.lab.decks.sizes import CLIMBS
from cardsim.replay.lab.studies.estimates import Array

MOST_OF_A_KIND = 6  # first decks: listed ones, those of a faction, or those of a combo
TILTS = (-0.008, 0.008)  # added to a card's value for each mana that it costs
MOST_KEPT = 12
ALIKE = 0.25  # Decks that differ in less than this share of their cards are of one kind.
WEARINESS = 0.1  # the score that a kind of deck loses, as a start, each time that it is climbed
FADING = 0.7
QUIET_ROUNDS = 2
WORTH_FINDING = 0.52  # the score against the field of a deck that counts as beating it


class Found(NamedTuple):
    """`ranked` starts with the mix. `challenge` is the best score of the last round's new decks."""

    ranked: list[Entrant]
    mix: Mix
    rounds: int
    is_settled: bool
    challenge: float


def best_cards(dealer: Dealer, values: Array, least: Iterable[int] = ()) -> Cards:
    """The legal deck of the cards that are best one by one."""
    return dealer.best({card: [values[card]] * most for card, most in dealer.most.items()}, least)


def first_decks(dealer: Dealer, values: Array, combos: Sequence[Combo]) -> list[Entrant]:
    """The best cards; the same around each combo, faction and curve; and legal listed decks."""
    game = dealer.game

    def strongest(decks: Iterable[Entrant]) -> list[Entrant]:
        legal = dict.fromkeys(deck for deck in decks if deck.cards)
        return sorted(legal, key=lambda deck: -values[list(deck.cards)].sum())[:MOST_OF_A_KIND]

    def of_factions() -> Iterator[Entrant]:
        for name in dealer.legality.faction_names:
            own = np.array([card.faction == name for card in game.cards])
            favour = 1 if dealer.faction_limit == 1 else values[dealer.pool].std()
            yield Entrant(best_cards(dealer, values + own * favour))

    costs = np.minimum([card.cost for card in game.cards], game.rules.mana_max)
    pairs = ([game.places[card] for card in combo.cards] for combo in combos[:MOST_OF_A_KIND])
    decks = [
        *(Entrant(best_cards(dealer, values + tilt * costs)) for tilt in (0, *TILTS)),
        *strongest(Entrant(best_cards(dealer, values, pair)) for pair in pairs),
        *strongest(of_factions()),
        *strongest(
            Entrant(dealer.cards_of(deck), name)
            for name, deck in game.decks.items()
            if not dealer.legality.breaches(deck)
        ),
    ]
    return list(dict.fromkeys(decks))


class Rounds:
    def __init__(self, bench: Bench, values: Array, first: Sequence[Entrant]) -> None:
        self._bench = bench
        self._league = League(bench)
        self._climbs = {deck: first_climb(deck.cards, values) for deck in first}
        self._starts: list[Cards] = []
        self._has_led: set[Entrant] = set()
        self._mix: Mix = {}

    def run(self, afterwards: int) -> Found:
        """`afterwards` is how many matches the search will play once this is done."""
        bench, sizes = self._bench, self._bench.sizes
        bench.practise(field_of(dict.fromkeys(self._climbs, 1)), 2 * sizes.practice)
        self._settle()
        done = quiet = 0
        challenge = 0.5
        while done < sizes.rounds and quiet < QUIET_ROUNDS:
            bench.begin(f"round {done + 1}", (sizes.rounds - done) * sizes.round + afterwards)
            challenge, is_beaten = self._round()
            done, quiet = done + 1, 0 if is_beaten else quiet + 1
        return Found(self._ranked(), self._mix, done, quiet > 0, challenge)

    def _round(self) -> tuple[float, bool]:
        bench, league, mix = self._bench, self._league, self._mix
        climbs = climbed(bench, self._next_starts(), field_of(mix))
        found = {Entrant(climb.deck): climb for climb in climbs}
        self._climbs |= found
        lesson = {deck: mix.get(deck, 0) + (deck in found) / len(found) for deck in (*mix, *found)}
        bench.practise(field_of(lesson), bench.sizes.practice)
        league.fade(FADING)
        league.play_field(found, mix, bench.sizes.trial)
        scores = [league.against(deck, mix) for deck in found]
        self._settle()
        is_beaten = any(score.low > 0.5 and score.value >= WORTH_FINDING for score in scores)
        return max(score.value for score in scores), is_beaten

    def _next_starts(self) -> list[Climb]:
        """The leader, and then the strongest kinds of deck that have been tried the least."""

        def promise(deck: Entrant) -> tuple[bool, float]:
            is_new = is_new_kind(deck, chosen)
            tries = sum(difference(deck.cards, start) < ALIKE for start in self._starts)
            return is_new, self._league.against(deck, self._mix).value - WEARINESS * tries

        chosen = [next(iter(self._mix))]
        while len(chosen) < min(CLIMBS, len(self._climbs)):
            chosen.append(max((deck for deck in self._climbs if deck not in chosen), key=promise))
        self._starts += (deck.cards for deck in chosen)
        return [self._climbs[deck] for deck in chosen]

    def _settle(self) -> None:
        """Find the mix, with most matches among the decks near it, and drop the spare decks."""
        league, sizes, decks = self._league, self._bench.sizes, list(self._climbs)
        league.play(
            (one, other, sizes.meeting)
            for one in decks
            for other in decks
            if not league.matches(one, other)
        )
        for _ in range(2):
            mix = league.mix(decks)
            near = [deck for deck in decks if league.against(deck, mix).high >= 0.5]
            league.play_field(near, mix, sizes.trial // 2)
        self._mix = league.mix(decks)
        self._has_led |= self._mix.keys()
        ranked = self._ranked()
        spare = [
            deck
            for at, deck in enumerate(ranked)
            if deck not in self._mix and not is_new_kind(deck, ranked[:at])
        ]
        # A deck that once led is what keeps the search from going round in a circle.
        spare.sort(key=lambda deck: deck not in self._has_led)
        for deck in spare[::-1][: max(0, len(decks) - MOST_KEPT)]:
            del self._climbs[deck]

    def _ranked(self) -> list[Entrant]:
        others = [deck for deck in self._climbs if deck not in self._mix]
        others.sort(key=lambda deck: -self._league.against(deck, self._mix).value)
        return [*self._mix, *others]


def is_new_kind(deck: Entrant, others: Iterable[Entrant]) -> bool:
    return all(difference(deck.cards, other.cards) >= ALIKE for other in others)
