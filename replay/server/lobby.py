"""What a person may choose before a match. The page names each choice only by its place."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.prose import counted
from cardsim.replay.pages.viewer_data import Data, faction_colours
from cardsim.replay.play.opponents import with_level
from cardsim.replay.players.levels import LEVELS

DEAREST = 7  # the last bar of a mana curve, which counts all dearer cards too
YARDSTICKS = {
    "rollout": "Tries each move in random playouts",
    "greedy": "Takes what gains most at once",
    "random": "Moves at random",
}
_ABOUT = {"expert": "Plans its whole turn, and has trained on this game", **YARDSTICKS}
_LEVELS = {"easy": "Many small mistakes", "medium": "A few mistakes", "hard": "Full strength"}


class Choice(NamedTuple):
    """A deck of None is left to the seed."""

    deck: str | None
    their_deck: str | None
    opponent: str
    level: str
    seat: int


class Lobby:
    """`chosen` starts as the command's options, and is then the latest choice.

    `brains` are those of the opponents that have levels.
    """

    def __init__(
        self, game: Game, opponents: list[str], brains: Collection[str], chosen: Choice
    ) -> None:
        self.game = game
        self._brains = brains
        self.chosen = chosen
        usual = [None, *game.decks, "random"] if game.decks else [None]
        decks = [*dict.fromkeys([*usual, chosen.deck, chosen.their_deck])]
        self._offers: tuple[list[Any], ...] = decks, decks, opponents, [*LEVELS], [1, 2]

    @property
    def opponent(self) -> str:
        """The one that is chosen, with its level."""
        name = self.chosen.opponent
        return with_level(name, self.chosen.level) if name in self._brains else name

    def choose(self, places: Mapping[str, object]) -> None:
        """Take what the page asked for, by the place of each field's value among those offered."""
        values = []
        for field, offers in zip(Choice._fields, self._offers, strict=True):
            place = places.get(field)
            if type(place) is not int or not 0 <= place < len(offers):
                raise BadInput(f"Give {field} as a number from 0 to {len(offers) - 1}.")
            values.append(offers[place])
        self.chosen = Choice(*values)

    def data(self) -> Data:
        """It names no card."""
        decks, _, opponents, levels, _ = self._offers
        fields = zip(Choice._fields, self._offers, self.chosen, strict=True)
        return {
            "decks": [*map(self._deck, decks)],
            "opponents": [*map(self._opponent, opponents)],
            "levels": [{"name": name, "about": _LEVELS[name]} for name in levels],
            "chosen": {field: offers.index(value) for field, offers, value in fields},
        }

    def _opponent(self, name: str) -> Data:
        is_brain = name in self._brains
        about = _ABOUT.get(name, "A trained brain" if is_brain else "The bot that you named")
        return {"name": name, "about": about, "levels": is_brain}

    def _deck(self, name: str | None) -> Data:
        game = self.game
        if name is None and game.decks:
            return {"name": "any", "about": "One of these, by lot"}
        if name is None or name not in game.decks:
            label = deck_label(game, name or "random")
            about = "Dealt from all the cards" if label == "random" else "The list that you gave"
            return {"name": label, "about": about}
        costs, factions, colours = Counter[int](), Counter[int](), faction_colours(game)
        for card, copies in ((game.card(id), copies) for id, copies in game.decks[name].items()):
            costs[min(max(card.cost, 1), DEAREST)] += copies
            if card.faction in colours:
                factions[colours[card.faction]] += copies
        return {
            "name": name,
            "about": counted(costs.total(), "card"),
            "colour": max(factions, key=factions.__getitem__, default=None),
            "curve": [costs[cost] for cost in range(1, DEAREST + 1)],
        }
