"""When `DrawTally` may credit a card, for a game and a bot: as late as leaves no bias."""

from collections.abc import Iterable
from typing import NamedTuple

from cardsim.kernel.language.mentions import Mentions
from cardsim.kernel.model.cards import Ability, Game
from cardsim.kernel.model.players import Player

# These look at most two turns ahead. Any other bot may play to what is left in the decks.
SHORT_SIGHTED = ("random", "greedy", "classic", "planner")


class Crediting(NamedTuple):
    """The arguments of a `DrawTally`."""

    searchers: list[bool]
    at_deal: bool
    estimates: bool


def crediting_for(game: Game, bot: Player | None) -> Crediting:
    """`None` is a planner. Only its scores are log-odds of a win."""
    kind = bot.kind if bot else "planner"
    if Crediting not in game.derived:
        game.derived[Crediting] = _searchers(game)
    searchers = game.derived[Crediting]
    heroes = [ability for abilities in game.hero_abilities.values() for ability in abilities]
    at_deal = kind not in SHORT_SIGHTED or _may_search(heroes, searchers)
    return Crediting([card.id in searchers for card in game.cards], at_deal, kind == "planner")


def dealt_copies(game: Game) -> list[int]:
    """Each card's share of a random deck."""
    return [0 if card.type == "token" else card.copies for card in game.cards]


def _searchers(game: Game) -> set[str]:
    """The cards that look into a deck, or that may bring out one that does."""
    found: set[str] = set()
    while more := [
        card.id
        for card in game.cards
        if card.abilities and card.id not in found and _may_search(card.abilities, found)
    ]:
        found.update(more)
    return found


def _may_search(abilities: Iterable[Ability], searchers: set[str]) -> bool:
    said = Mentions(abilities)
    if any("deck" in form for form in said.forms):
        return True
    return bool(searchers) and (said.has_trait("pool") or not searchers.isdisjoint(said.cards()))
