"""The figures of a study: their keys, their names for people, and how their values are written."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from cardsim.kernel.model.cards import Game

DRAW_REASONS = {
    "health": "equal health",
    "turn_limit": "the turn limit",
    "effect_limit": "the effect or event limit",
}
_LABELS = {
    "first_seat": "Seat 1's score",
    "turns_median": "Median length in turns",
    "turns_mean": "Mean length in turns",
    "draws": "Share of draws",
    "draws_by": "Draws by {}",
    "unspent_mana": "Unspent mana a turn",
    "matchup": "Deck {} against {}",
    "deck": "Score of deck {}",
    "best_deck": "Score of the best deck",
    "strength": "Bot against {}",
    "blank": "Impact of a blank card",
    "impact": "Impact of {}",
    "played": "Played share of {}",
    "stuck": "Stuck share of {}",
}
OF_CARDS = ("impact", "played", "stuck")
_PLAIN_NUMBERS = ("turns_median", "turns_mean", "unspent_mana")


class Metric(NamedTuple):
    """What a figure measures, and of which card, decks, yardstick or reason."""

    kind: str
    subjects: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Such as `first_seat` or `impact:wolf`."""
        return ":".join((self.kind, *self.subjects))

    def label(self, card_names: Mapping[str, str]) -> str:
        names = card_names if self.kind in OF_CARDS else {}
        names = DRAW_REASONS if self.kind == "draws_by" else names
        return _LABELS[self.kind].format(*(names.get(word, word) for word in self.subjects))

    def text(self, value: float) -> str:
        """An impact is written in points: hundredths of a win."""
        if self.kind in ("impact", "blank"):
            return points(value)
        return f"{value:.{self._places}f}" if self.kind in _PLAIN_NUMBERS else f"{value:.1%}"

    def change_text(self, change: float) -> str:
        """A change in a share is written in points too."""
        return f"{change:+z.{self._places}f}" if self.kind in _PLAIN_NUMBERS else points(change)

    @property
    def _places(self) -> int:
        return 0 if self.kind == "turns_median" else 2


def card_names(game: Game) -> dict[str, str]:
    """By id. Cards that share a name are told apart by their ids."""
    uses = Counter(card.name for card in game.cards)
    return {
        card.id: card.name if uses[card.name] == 1 else f"{card.name} ({card.id})"
        for card in game.cards
    }


def points(share: float) -> str:
    return f"{100 * share:+z.1f}"


def metric(kind: str, *subjects: str) -> Metric:
    return Metric(kind, subjects)


FIRST_SEAT = metric("first_seat")
TURNS_MEDIAN = metric("turns_median")
TURNS_MEAN = metric("turns_mean")
ALL_DRAWS = metric("draws")
BEST_DECK = metric("best_deck")
BLANK = metric("blank")
LOOPS = metric("draws_by", "effect_limit")
UNSPENT_MANA = metric("unspent_mana")
