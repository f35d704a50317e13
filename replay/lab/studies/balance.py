"""The balance of a game: its seats, its decks and each of its cards."""

import attrs

from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.model.cards import Card, Game
from cardsim.replay.lab.arena import PLACES
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import Estimate, quotient
from cardsim.replay.lab.studies.examples import Example, example_of
from cardsim.replay.lab.studies.figures import Figures, all_figures, card_sums, deck_scores
from cardsim.replay.lab.studies.findings import (
    Finding,
    Flags,
    cautions,
    findings,
    matchup_remarks,
    outliers,
    too_few,
)
from cardsim.replay.lab.studies.groups import GroupBalance, groups
from cardsim.replay.lab.studies.metrics import OF_CARDS, Metric, card_names, metric
from cardsim.replay.lab.studies.study import Listener, Measured, Planners, run_study, unheard
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.text.lists import first_few


@attrs.frozen
class CardBalance:
    """`played` and `stuck` are shares of the copies drawn; damage and kills are for each play."""

    card: Card
    impact: Estimate
    flag: str  # "strong", "weak" or ""
    like_blank: bool  # it is no better than a blank card
    played: Estimate
    stuck: Estimate
    hero_damage: float
    kills: float


@attrs.frozen
class Balance:
    """`cards` has the highest impact first, and `lengths` counts matches by their turns.

    `more_findings` count what `findings` has no room for. `too_few` is also among the `cautions`.
    `deck_scores` has the best deck first, and `lopsided` the most uneven winner and loser.
    """

    game: Game = attrs.field(repr=False)
    design: Design
    figures: dict[Metric, Estimate]  # all but the cards'
    lengths: dict[int, int]
    cards: list[CardBalance]
    groups: list[GroupBalance]
    deck_scores: dict[str, Estimate]
    lopsided: list[tuple[str, ...]]
    findings: list[Finding]
    more_findings: list[str]
    too_few: str
    cautions: list[str]
    typical: Example
    planners: Planners = attrs.field(repr=False)

    @property
    def first_seat(self) -> Estimate:
        return self.figures[metrics.FIRST_SEAT]

    @property
    def matchups(self) -> dict[tuple[str, str], Estimate]:
        """Each pair of decks, both ways round."""
        scores = {}
        for key, found in self.figures.items():
            if key.kind == "matchup":
                a, b = key.subjects
                scores[a, b], scores[b, a] = found, found.complement()
        return scores


def balance(game: Game, design: Design, workers: Workers, heard: Listener = unheard) -> Balance:
    """Train planners, unless the design names a bot, and measure the game. No file is touched."""
    (measured,) = run_study([game], design, workers, heard)
    figures = all_figures(measured)
    estimates = {key: found.estimate() for key, found in figures.items()}
    flags = outliers(measured, figures)
    rough = too_few(estimates.items(), design.trainings)
    doubts = [*design.cautions, *cautions(figures), rough, *_left_out(measured, figures)]
    decks = sorted(deck_scores(figures).items(), key=lambda pair: -pair[1].value)
    return Balance(
        measured.game,
        design,
        {key: found for key, found in estimates.items() if key.kind not in OF_CARDS},
        match_lengths(measured),
        _cards(measured, estimates, flags),
        groups(measured.random, figures) if measured.random else [],
        {key.subjects[0]: found.estimate() for key, found in decks},
        [one.metric.subjects[:: 1 if one.high else -1] for one in matchup_remarks(figures)],
        *findings(measured, figures, flags),
        rough,
        [*filter(None, doubts), *hero_cautions(design, measured.game)],
        example_of(measured, metrics.TURNS_MEDIAN, high=True),
        measured.planners,
    )


def match_lengths(measured: Measured) -> dict[int, int]:
    """How many matches lasted each number of turns."""
    counts = measured.usual.sums["lengths"].sum(axis=0)
    return {turns: int(count) for turns, count in enumerate(counts) if count}


def _cards(measured: Measured, figures: dict[Metric, Estimate], flags: Flags) -> list[CardBalance]:
    if measured.random is None:
        return []
    sums = card_sums(measured.random).sum(axis=1)
    deeds = quotient(sums[[tally.HERO_DAMAGE, tally.KILLS]], sums[tally.PLAYED]).round(PLACES)
    cards = []
    for card, (damage, kills) in zip(measured.game.cards, deeds.T.tolist(), strict=True):
        if metric("impact", card.id) in figures:
            impact, played, stuck = (figures[metric(kind, card.id)] for kind in OF_CARDS)
            flag = flags.of(card.id), card.id in flags.blank
            cards.append(CardBalance(card, impact, *flag, played, stuck, damage, kills))
    return sorted(cards, key=lambda found: -found.impact.value)


def hero_cautions(design: Design, *games: Game) -> list[str]:
    if not design.matches or not any(deck for game in games for deck in game.hero_abilities):
        return []
    return [
        "The figures of cards use random decks, whose heroes lack the "
        "abilities that a listed deck gives its own."
    ]


def _left_out(measured: Measured, figures: Figures) -> list[str]:
    game, notes = measured.game, []
    names = card_names(game)
    undealt = [
        names[card.id]
        for card in game.cards
        if card.type != "token" and metric("impact", card.id) not in figures
    ]
    if undealt and measured.random:
        notes.append(f"Not measured, as no deck holds a copy: {first_few(undealt, 20)}.")
    if measured.listed and len(game.decks) > tally.MATCHUP_DECKS:
        notes.append(f"Matchups are left out: the game lists over {tally.MATCHUP_DECKS} decks.")
    return notes
