"""A blank card, which does nothing: the mark that a useless card is held against."""

import attrs

from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.limits import MAX_AMOUNT
from cardsim.replay.lab.sizes import BLANK_PLACES
from cardsim.replay.lab.studies.crediting import dealt_copies


def with_blank(game: Game) -> Game:
    """With a last card that costs more than a turn's mana, under an id that is free."""
    copies = max(1, round(sum(dealt_copies(game)) / (BLANK_PLACES - 1)))
    name = "blank"
    while name in game.places:
        name += "-card"
    cost = min(game.rules.mana_max + 2, MAX_AMOUNT)
    blank = Card(name, name, cost, type="spell", copies=copies)
    return attrs.evolve(game, cards=(*game.cards, blank))
