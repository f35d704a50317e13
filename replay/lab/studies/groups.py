"""The figures of groups of cards: by faction, tribe, rarity and cost."""

from collections.abc import Callable, Iterable

import attrs

from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.model.cards import Card
from cardsim.replay.lab.studies.estimates import Estimate, share
from cardsim.replay.lab.studies.figures import Figures, card_sums
from cardsim.replay.lab.studies.impacts import card_chances, weighted
from cardsim.replay.lab.studies.metrics import metric
from cardsim.replay.lab.studies.study import Sample

GROUPINGS: dict[str, Callable[[Card], Iterable[str | int]]] = {
    "faction": lambda card: [card.faction],
    "tribe": lambda card: card.tribes,
    "rarity": lambda card: [card.rarity],
    "cost": lambda card: [card.cost],
}


@attrs.frozen
class GroupBalance:
    """`impact` is that of a random one of the group's copies. `cards` are their ids."""

    by: str
    name: str
    cards: tuple[str, ...]
    impact: Estimate
    played: Estimate
    stuck: Estimate


def groups(sample: Sample, figures: Figures) -> list[GroupBalance]:
    """A group of all the cards says nothing, and is left out."""
    cards, chances, sums = sample.game.cards, card_chances(sample), card_sums(sample)
    dealt = chances.nonzero()[0].tolist()

    def group(by: str, name: str | int, places: list[int]) -> GroupBalance:
        ids = tuple(cards[place].id for place in places)
        weights = (chances[places] / chances[places].sum()).tolist()
        impact = weighted([figures[metric("impact", card)] for card in ids], weights)
        own = sums[:, :, places].sum(axis=2)
        played, stuck = (share(own[kind], own[tally.DRAWN]) for kind in (tally.PLAYED, tally.STUCK))
        return GroupBalance(by, str(name), ids, *(f.estimate() for f in (impact, played, stuck)))

    found = []
    for by, names_of in GROUPINGS.items():
        members: dict[str | int, list[int]] = {}
        for place in dealt:
            for name in set(names_of(cards[place])) - {""}:
                members.setdefault(name, []).append(place)
        found += [
            group(by, name, places)
            for name, places in sorted(members.items())
            if len(places) < len(dealt)
        ]
    return found
