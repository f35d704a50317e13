"""The classic bot: one option for each card and lane, scored by the tags of the move itself."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.brain_bot import BrainBot
from cardsim.kernel.bots.classic_tags import ClassicTagger
from cardsim.kernel.brain.learner import Learner
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.packing import differ_only_in_pick


@final
class ClassicBot(BrainBot):
    def __init__(
        self,
        rulebook: Rulebook,
        weights: Weights,
        learner: Learner | None,
        margin: i64,
        own_tags: dict[str, Phrase],
    ) -> None:
        super().__init__(weights, learner, margin)
        self.tagger: Final = ClassicTagger(rulebook, weights, self.options.slots, own_tags)

    def consider(self, view: View) -> None:
        self.options.clear()
        moves = view.moves
        start: i64 = 0
        while start < moves.size:
            move = moves.at(start)
            end = start + 1
            while end < moves.size and differ_only_in_pick(move, moves.at(end)):
                end += 1
            if end > start + 1:
                self._add_heaviest_pick(view, start, end)
            else:
                self.options.add(move, self.tagger.describe(view, move))
            start = end

    def _add_heaviest_pick(self, view: View, start: i64, end: i64) -> None:
        """On a tie, the first in board order. The first is often that, so its tags are kept."""
        slots = self.options.slots
        before = slots.size
        heaviest = start
        best = self.tagger.describe(view, view.moves.at(start))
        kept = slots.size
        for index in range(start + 1, end):
            score = self.tagger.describe(view, view.moves.at(index))
            slots.size = kept
            if score > best:
                heaviest = index
                best = score
        if heaviest != start:
            slots.size = before
            self.tagger.describe(view, view.moves.at(heaviest))
        self.options.add(view.moves.at(heaviest), best)
