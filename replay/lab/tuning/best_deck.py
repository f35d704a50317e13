"""Whether the best deck is too good. Level cards do not rule that out, since decks add them up."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsim.replay.lab.decks.report import DeckReport, FoundDeck
from cardsim.replay.lab.decks.tables import FAR_BEHIND
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.findings import Finding
from cardsim.replay.lab.studies.metrics import BEST_DECK, card_names
from cardsim.replay.text.lists import first_few

MOST_NAMED = 6  # cards


class BestDeck(NamedTuple):
    """The best deck of a `search`, which is too good if it surely beats all of a kind of rival."""

    search: DeckReport

    @property
    def deck(self) -> FoundDeck:
        return self.search.decks[0]

    @property
    def is_too_good(self) -> bool:
        return any(
            all(score.low > 1 - FAR_BEHIND for score in scores)
            for scores in self._scores().values()
        )

    @property
    def text(self) -> str:
        verdict = "is still too good" if self.is_too_good else "is not shown to be too good"
        scores = [f"{_span(scores)} against {kind}" for kind, scores in self._scores().items()]
        why = f": it scores {', and '.join(scores)}" if scores else ", but it has no rival to meet"
        return f"The best deck that a quick search finds {verdict}{why}."

    def finding(self) -> Finding:
        by_id, cards = card_names(self.search.game), self.deck.cards
        names = [by_id[card] for card in sorted(cards, key=lambda card: -cards[card])]
        advice = "Tighter [deck_rules] may help, and `cardsim decks` shows more."
        text = f"The best deck is too good. It holds {first_few(names, MOST_NAMED)}. {advice}"
        return Finding(BEST_DECK, text, self.deck.example)

    def _scores(self) -> dict[str, list[Estimate]]:
        listed = self.search.listed
        kinds = {
            f"the {'other ' * self.deck.is_listed}listed decks": [
                rival.against_best.complement()
                for name, rival in listed.items()
                if name != self.deck.name
            ],
            "the next best that it finds": [
                score for name, score in self.deck.matchups.items() if name not in listed
            ],
        }
        return {kind: scores for kind, scores in kinds.items() if scores}


def _span(scores: Sequence[Estimate]) -> str:
    values = [score.value for score in scores]
    return " to ".join(dict.fromkeys(f"{end(values):.0%}" for end in (min, max)))
