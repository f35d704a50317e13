"""The greedy yardstick: the move that leaves the best difference in health and board."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.bot import ScoringBot
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.legal import make_move
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.view import View
from cardsim.kernel.signals import check_signals
from cardsim.kernel.state.codes import STRIKES_CHOSEN
from cardsim.kernel.state.packing import PASS
from cardsim.kernel.state.position import Position, other

WINNING: Final = 500_000_000  # more than any difference


@final
class GreedyBot(ScoringBot):
    def __init__(self, rulebook: Rulebook) -> None:
        super().__init__(0)
        self.sample: Final = Engine(rulebook)
        self.trial: Final = Engine(rulebook)

    def consider(self, view: View) -> None:
        check_signals()
        self.options.clear()
        view.sample(self.sample, view.generator)
        state = self.trial.state
        for index in range(view.moves.size):
            move = view.moves.at(index)
            self.trial.copy(self.sample)
            make_move(self.trial, move)
            if move != PASS and not state.is_over():
                make_move(self.trial, PASS)
            lead = _worth(state, view.seat) - _worth(state, other(view.seat))
            if state.winner:
                lead = WINNING if state.winner == view.seat else -WINNING
            self.options.add(move, lead * MILLION)


def _worth(position: Position, seat: i64) -> i64:
    """A hero's health, plus the attack and health of its creatures.

    Under chosen attacks, attack counts twice. Else no kill would be worth more than the same blow
    at the hero.
    """
    weight = 1 + i64(position.catalog.strikes == STRIKES_CHOSEN)
    worth = position.hero_health(seat)
    for lane in range(i64(1), position.catalog.lanes + 1):
        creature = position.front(seat, lane)
        while creature:
            worth += weight * position.attack(creature) + position.health(creature)
            creature = position.behind(creature)
    return worth
