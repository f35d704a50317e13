"""What a tuning found."""

from collections.abc import Sequence
from typing import NamedTuple

import attrs
import numpy as np

from cardsim.kernel.model.cards import Card, Game
from cardsim.replay.content.amounts import STATS
from cardsim.replay.content.texts import Speller
from cardsim.replay.lab.arena import PLACES
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.figures import all_figures
from cardsim.replay.lab.studies.findings import Finding
from cardsim.replay.lab.studies.metrics import FIRST_SEAT, TURNS_MEAN, Metric
from cardsim.replay.lab.studies.study import Measured
from cardsim.replay.lab.tuning.best_deck import BestDeck
from cardsim.replay.lab.tuning.plan import Plan


class CardEdit(NamedTuple):
    """`card` is an id. For "abilities" the values are text: the sheet's own, if there is one."""

    card: str
    field: str
    before: int | str
    after: int | str


class Round(NamedTuple):
    """A game that the search measured."""

    edits: int
    spread: float


class Levels(NamedTuple):
    """How level a game is. `spread` is the standard deviation of its impacts.

    `noise` is the spread that luck alone would give to cards that are all as good.
    """

    spread: float
    noise: float
    impacts: dict[str, Estimate]
    figures: dict[Metric, Estimate]  # seat 1's score, the length and the matchups


@attrs.frozen
class Tuning:
    """`game` is `original` with the `edits`. `after` is from bots and deals that chose no edit.

    If the tuning was interrupted, `finished` is false and `after` may be `None`.
    """

    original: Game = attrs.field(repr=False)
    game: Game = attrs.field(repr=False)
    design: Design
    tolerance: float  # in points
    edits: list[CardEdit]
    rounds: list[Round]
    before: Levels
    after: Levels | None = None
    findings: Sequence[Finding] = ()  # of what is still uneven, each with a match that shows it
    more_findings: Sequence[str] = ()
    best_deck: BestDeck | None = attrs.field(default=None, repr=False)
    finished: bool = False

    @property
    def unfixed(self) -> list[str]:
        """A sentence on each thing that is still uneven."""
        return [*(finding.text for finding in self.findings), *self.more_findings]


def levels_of(measured: Measured) -> Levels:
    figures = all_figures(measured)
    impacts = {key.subjects[0]: found for key, found in figures.items() if key.kind == "impact"}
    spread = np.std([found.value for found in impacts.values()])
    noise = np.sqrt(np.mean([found.error**2 for found in impacts.values()]))
    shown = [key for key in figures if key in (FIRST_SEAT, TURNS_MEAN) or key.kind == "matchup"]
    return Levels(
        round(float(spread), PLACES),
        round(float(noise), PLACES),
        {card: found.estimate() for card, found in impacts.items()},
        {key: figures[key].estimate() for key in shown},
    )


def edits_to(game: Game, plan: Plan) -> list[CardEdit]:
    """In the order of the cards."""
    speller = Speller(game.cards)

    def text(card: Card) -> str:
        cells = plan.folder and plan.folder.words_for(card)
        return "; ".join(cells) if cells else speller.card(card)

    edits = []
    for old, new in zip(plan.game.cards, game.cards, strict=True):
        for field in STATS:
            if getattr(old, field) != getattr(new, field):
                edits.append(CardEdit(old.id, field, getattr(old, field), getattr(new, field)))
        if old.abilities != new.abilities:
            edits.append(CardEdit(old.id, "abilities", text(old), text(new)))
    return edits
