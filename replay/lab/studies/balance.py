"""The balance of a game: its seats, its decks and each of its cards."""

import attrs

from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.model.cards import Card, Game
from cardsim.replay.lab.arena import PLACES
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import Estimate, quotient
from cardsim.replay.lab.studies.examples import Example, example_of
from cardsim.replay.lab.studies.figures import Figures, all_figures, card_sums
from cardsim.replay.lab.studies.findings import Finding, cautions, findings, outliers
from cardsim.replay.lab.studies.metrics import OF_CARDS, Metric, metric
from cardsim.replay.lab.studies.study import Listener, Measured, Planners, run_study, unheard
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.text.lists import first_few


@attrs.frozen
class CardBalance:
    """`played` and `stuck` are shares of the copies drawn; damage and kills are for each play."""

    card: Card
    impact: Estimate
    flag: str  # "strong", "weak" or ""
    played: Estimate
    stuck: Estimate
    hero_damage: float
    kills: float


@attrs.frozen
class Balance:
    """`cards` has the highest impact first, and `lengths` counts matches by their turns."""

    game: Game
    design: Design
    figures: dict[Metric, Estimate]  # all but the cards'
    lengths: dict[int, int]
    cards: list[CardBalance]
    findings: list[Finding]
    cautions: list[str]
    typical: Example
    planners: Planners


def balance(game: Game, design: Design, workers: Workers, heard: Listener = unheard) -> Balance:
    """Train planners, unless the design names a bot, and measure the game. No file is touched."""
    (measured,) = run_study([game], design, workers, heard)
    figures = all_figures(measured)
    flags = outliers(measured, figures)
    return Balance(
        game,
        design,
        {key: found.estimate() for key, found in figures.items() if key.kind not in OF_CARDS},
        match_lengths(measured),
        _cards(measured, figures, flags),
        findings(measured, figures, flags),
        [*design.cautions, *cautions(figures), *_left_out(game, figures), *hero_cautions(game)],
        example_of(measured, metrics.TURNS_MEDIAN, high=True),
        measured.planners,
    )


def match_lengths(measured: Measured) -> dict[int, int]:
    """How many matches lasted each number of turns."""
    counts = measured.usual.sums["lengths"].sum(axis=0)
    return {turns: int(count) for turns, count in enumerate(counts) if count}


def _cards(measured: Measured, figures: Figures, flags: dict[str, str]) -> list[CardBalance]:
    if measured.random is None:
        return []
    sums = card_sums(measured.random).sum(axis=1)
    deeds = quotient(sums[[tally.HERO_DAMAGE, tally.KILLS]], sums[tally.PLAYED]).round(PLACES)
    cards = []
    for card, (damage, kills) in zip(measured.game.cards, deeds.T.tolist(), strict=True):
        if metric("impact", card.id) in figures:
            impact, played, stuck = (figures[metric(kind, card.id)].estimate() for kind in OF_CARDS)
            flag = flags.get(card.id, "")
            cards.append(CardBalance(card, impact, flag, played, stuck, damage, kills))
    return sorted(cards, key=lambda found: -found.impact.value)


def hero_cautions(*games: Game) -> list[str]:
    if not any(deck for game in games for deck in game.hero_abilities):
        return []
    return [
        "Trainings and the figures of cards use random decks, whose heroes lack the "
        "abilities that a listed deck gives its own."
    ]


def _left_out(game: Game, figures: Figures) -> list[str]:
    notes = []
    undealt = [
        card.name
        for card in game.cards
        if card.type != "token" and metric("impact", card.id) not in figures
    ]
    if undealt:
        notes.append(f"Not measured, as no deck holds a copy: {first_few(undealt, 20)}.")
    if len(game.decks) > tally.MATCHUP_DECKS:
        notes.append(f"Matchups are left out: the game lists over {tally.MATCHUP_DECKS} decks.")
    return notes
