"""What a search asks of its workers. A task's result follows from the task alone."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, cast

import attrs

from cardsim.kernel.bots.planner import PlannerBot
from cardsim.kernel.match.draw_tally import SEAT_SUMS, DrawTally
from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import Tally, play_series
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.players import Player, built_in
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.state.buffer import buffer_of
from cardsim.kernel.state.packing import NOBODY
from cardsim.replay.brains.schedule import training_settings
from cardsim.replay.lab.decks.dealing import Pair, dealer_of
from cardsim.replay.lab.studies.crediting import crediting_for

SEARCH = {"width": 4, "replies": 0}
# The schedule is for batches of averaged shards. One table that learns alone must settle sooner.
SCHEDULE_PACE = 6
PAIRS_IN_A_DECK = 4
PILOT_MATCHES = 100
STRAYS = 0.1  # of the cards in a deck that is practised, so that no card is forgotten

AnyDeck = str | Sequence[int]  # A listed deck goes by its name, and so keeps its hero.


class Planner(NamedTuple):
    weights: dict[str, int]
    matches: int = 0  # that it has learnt from

    def player(self, game: Game, *, learns: bool = False) -> Player:
        player = built_in("planner", learns=learns)
        settings = player.settings | SEARCH
        if learns:
            settings = training_settings(settings, self.matches * SCHEDULE_PACE)
        return attrs.evolve(player, settings=settings, weights=self.weights, own_tags={**game.tags})


class Task(NamedTuple):
    game: Game
    planner: Planner
    seed: int
    deals: int


class Field(NamedTuple):
    """Decks, and how often each is met."""

    decks: Sequence[AnyDeck]
    shares: Sequence[float]

    def draw(self, dice: Random) -> AnyDeck:
        return dice.choices(self.decks, self.shares)[0]


class Table:
    """One planner in both seats, with other decks at each match."""

    def __init__(self, task: Task, *, learns: bool = False) -> None:
        player = task.planner.player(task.game, learns=learns)
        self.task = task
        self.dice = Random(task.seed)
        self.dealer = dealer = dealer_of(task.game)
        self._unnamed = [dealer.legality.cards[0].id] * dealer.size
        self.seating = Seating(task.game, player, player, shared_brain=True)
        self._referees: dict[tuple[str | None, ...], Referee] = {}
        self._nobody = Tally()

    def play(self, deal: int, own: AnyDeck, other: AnyDeck, tally: Tally | None = None) -> int:
        """The points of `own`: 2 for a win and 1 for a draw. It has seat 1 in the even deals."""
        seat = 1 + deal % 2
        referee = self.referee((own, other) if seat == 1 else (other, own))
        play_series(referee, self.task.seed, deal, deal + 1, tally or self._nobody)
        winner = referee.state.winner
        return 1 if winner == NOBODY else 2 * (winner == seat)

    def referee(self, decks: tuple[AnyDeck, AnyDeck]) -> Referee:
        names = tuple(deck if isinstance(deck, str) else None for deck in decks)
        if names not in self._referees:
            rulebook, seated = rulebook_of(self.task.game), self.seating.referee
            first, second = (Deck(rulebook, name or self._unnamed) for name in names)
            self._referees[names] = Referee(rulebook, seated.first, seated.second, first, second)
        referee = self._referees[names]
        for deck, dealt in zip(decks, (referee.deck1, referee.deck2), strict=True):
            if not isinstance(deck, str):
                dealt.given = buffer_of(list(deck))
        return referee


def practise(task: Task, lesson: Field | Sequence[Pair]) -> Planner:
    """On a field's decks, or else on random ones with some of these pairs."""
    table = Table(task, learns=True)
    dice, dealer = table.dice, table.dealer

    def deck() -> AnyDeck:
        if not isinstance(lesson, Field):
            return dealer.deal(dice, _some(dice, lesson, 1))
        if isinstance(drawn := lesson.draw(dice), str):
            return drawn
        return [dice.choice(dealer.pool) if dice.random() < STRAYS else card for card in drawn]

    for deal in range(task.deals):
        table.play(deal, deck(), deck())
    return Planner(table.seating.weights[0].table(), task.planner.matches + task.deals)


def _some(dice: Random, pairs: Sequence[Pair], most: int) -> list[Pair]:
    return dice.sample(pairs, min(most, len(pairs)))


def plans_in_a_match(game: Game) -> float:
    """How many a planner weighs: a measure of a match's time that needs no clock."""
    pilot = Task(game, Planner({}), 0, PILOT_MATCHES)
    table = Table(pilot._replace(planner=practise(pilot, ())))
    plans = 0
    for deal in range(pilot.deals):
        referee = table.referee((table.dealer.deal(table.dice), table.dealer.deal(table.dice)))
        referee.start(deal)
        turn = 0
        while not referee.state.is_over():
            bot = cast("PlannerBot", referee.bot(referee.state.active))
            # Later in a turn it mostly keeps the plans that it has.
            is_new, turn = referee.state.turn > turn, referee.state.turn
            referee.decide()
            plans += bot.plans.reached.size * is_new
    return plans / pilot.deals


def survey(task: Task, pairs: Sequence[Pair]) -> tuple[list[int], list[int]]:
    """Of matches between random decks: the cards of both, end to end, and seat 1's points."""
    table = Table(task)
    dice = table.dice
    cards, points = [], []
    for deal in range(task.deals):
        first, second = (
            table.dealer.sample(dice, _some(dice, pairs, PAIRS_IN_A_DECK)) for _ in "12"
        )
        cards += first + second
        points.append(table.play(2 * deal, first, second))
    return cards, points


def contrast(task: Task, pair: Pair) -> list[list[int]]:
    """For each deal, the points with both cards, with each alone, and with neither.

    The four matches share their shuffles, their opponent and the rest of the deck.
    """
    table = Table(task)
    dice, dealer = table.dice, table.dealer
    stand_ins = {card: dealer.stand_ins(card, pair) or [card] for card in pair}
    found = []
    for deal in range(task.deals):
        both, other = dealer.deal(dice, [pair]), dealer.deal(dice)
        neither = [dice.choice(stand_ins[card]) if card in pair else card for card in both]
        alone = (
            [card if card == kept else spare for card, spare in zip(both, neither, strict=True)]
            for kept in pair
        )
        found.append([table.play(deal, deck, other) for deck in (both, *alone, neither)])
    return found


def meet(task: Task, decks: tuple[AnyDeck, AnyDeck]) -> int:
    """The first one's points."""
    table = Table(task)
    return sum(table.play(deal, *decks) for deal in range(task.deals))


def probe(task: Task, subject: tuple[dict[int, float], Field]) -> list[int]:
    """`DrawTally`'s sums for each card, in decks that are drawn by these odds and meet a field."""
    odds, field = subject
    table = Table(task)
    size = table.dealer.size
    cards = table.dice.choices(list(odds), list(odds.values()), k=size * task.deals)
    seats = [DrawTally(*crediting_for(task.game, None)) for _ in "12"]
    for deal in range(task.deals):
        deck = cards[deal * size : (deal + 1) * size]
        table.play(deal, deck, field.draw(table.dice), seats[deal % 2])
    first, second = (tally.totals() for tally in seats)
    starts = range(0, len(first), 2 * SEAT_SUMS)
    return [first[at + n] + second[at + SEAT_SUMS + n] for at in starts for n in range(SEAT_SUMS)]


def run(job: tuple[Callable[[Task, Any], object], Task, object]) -> object:
    function, task, subject = job
    return function(task, subject)
