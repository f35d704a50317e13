"""The page of `decks`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardsim.kernel.model.prose import listed
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.lab.decks import tables
from cardsim.replay.lab.decks.report import DeckReport, FoundDeck
from cardsim.replay.lab.studies.answers import Answer
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.findings import MATCHUP_GAP
from cardsim.replay.lab.studies.metrics import card_names, points
from cardsim.replay.lab.studies.tables import Table
from cardsim.replay.pages.card_lists import CardList, card_list, faces
from cardsim.replay.pages.study_pages import game_title, study_page
from cardsim.replay.pages.study_views import Tones, score_cell
from cardsim.replay.pages.tiles import Tile, deck_listing

MOST_DECKS = 8  # that get a column in the list of cards


def decks_page(report: DeckReport, loaded: LoadedGame) -> bytes:
    return study_page(
        "decks",
        f"The best decks of {game_title(loaded)}",
        Answer([*_headlines(report)], " ".join(tables.answer(report))),
        [loaded],
        report.cautions,
        tables.method(report),
        report.examples,
        report=report,
        telling=tables,
        decks=[_deck_tile(report, deck) for deck in report.decks],
        combos=_combo_tiles(report),
        matchups=_matchups(report),
        rivals=_rivals(report),
        cards=_cards(report),
    )


def _headlines(report: DeckReport) -> Iterator[str]:
    best, built = report.decks[0], sum(deck.share > 0 for deck in report.decks)
    which = f"{built} decks, most of all {best.name}" if built > 1 else best.name
    yield f"Players will build {which}."
    rivals = [rival for name, rival in report.listed.items() if name != best.name]
    if beaten := sum(rival.against_best.high < 0.5 for rival in rivals):
        which = f"{'other ' * best.is_listed}listed deck"
        share = (
            f"every {which}"
            if beaten == len(rivals)
            else f"at least {beaten} of {len(rivals)} {which}s"
        )
        yield f"That deck beats {share}."
    if report.combos:
        names = card_names(report.game)
        pair = listed([names[card] for card in report.combos[0].cards], "and")
        count = len(report.combos)
        yield f"{pair} are {f'the best of {count} combos' if count > 1 else 'a combo'}."


def _deck_tile(report: DeckReport, deck: FoundDeck) -> Tile:
    is_best = deck is report.decks[0]
    rest = f" is {deck.share:.0%} of the field."
    if not deck.share:
        rest = f" has no share of the field, but scores {deck.score.value:.0%} against it."
    return Tile(
        ("Best deck" if is_best else "Top deck") + ", listed" * deck.is_listed,
        "strong" * is_best,
        deck.name,
        rest,
        example=deck.example,
        listing=deck_listing(report.game, deck.cards),
    )


def _combo_tiles(report: DeckReport) -> list[Tile]:
    cards = faces(report.game)
    return [
        Tile(
            "Combo",
            "strong",
            tables.pair_name(report, combo.cards),
            f": together they win {100 * combo.synergy:.1f} points more than apart "
            f"({points(combo.low)} to {points(combo.high)}).",
            [cards[card] for card in combo.cards],
            combo.example,
        )
        for combo in report.combos
    ]


def _matchups(report: DeckReport) -> tuple[Table, Tones]:
    """Of the top decks and the runners-up."""
    decks = [*report.decks, *report.runners_up]
    scores = {
        deck.name: {"the field": deck.score}
        | {other.name: deck.matchups.get(other.name) for other in decks}
        for deck in decks
    }
    return _score_table(report, scores.items())


def _rivals(report: DeckReport) -> tuple[Table, Tones]:
    rivals = [*report.listed.items(), (tables.BEST_CARDS, report.best_cards)]
    best = report.decks[0].name
    scores = [(name, {"the field": x.against_field, best: x.against_best}) for name, x in rivals]
    return _score_table(report, scores)


def _score_table(
    report: DeckReport, scores: Iterable[tuple[str, Mapping[str, Estimate | None]]]
) -> tuple[Table, Tones]:
    """Each deck's, by opponent. The field comes first, and is left out if it is one deck."""
    names, figures = zip(*scores, strict=True)
    others = [*figures[0]][report.decks[0].share == 1 :]
    rows: list[Sequence[str]] = [
        (name, *(score_cell(own[other]) for other in others))
        for name, own in zip(names, figures, strict=True)
    ]
    tones = {
        (row, column): "strong" if found.value > 0.5 else "weak"
        for row, own in enumerate(figures)
        for column, found in enumerate(map(own.get, others), 1)
        if found and max(found.low - 0.5, 0.5 - found.high) > MATCHUP_GAP
    }
    header = ("Deck", *(f"against {other}" for other in others))
    return Table(header, rows, "<" + ">" * len(others)), tones


def _cards(report: DeckReport) -> CardList:
    """Every card that a deck may hold, the most played first."""
    decks = report.decks
    flags = dict.fromkeys(report.in_every_deck, "staple")
    flags |= dict.fromkeys(report.in_no_deck, "unused")
    usual = {
        card: sum(deck.share * deck.cards.get(card, 0) for deck in decks)
        for card in (*(card for deck in decks for card in deck.cards), *report.in_no_deck)
    }
    ids = sorted(usual, key=lambda card: -usual[card])
    shown = decks[:MOST_DECKS] if decks[1:] else []  # A lone deck's copies are the mean.
    rows: list[Sequence[str]] = [
        (
            f"{usual[card]:.1f}" if shown else f"{usual[card]:.0f}",
            str(report.game.card(card).cost),
            *(str(deck.cards.get(card, "-")) for deck in shown),
        )
        for card in ids
    ]
    header = ("Mean copies" if shown else "Copies", "Cost", *(f"in {deck.name}" for deck in shown))
    table = Table(header, rows, ">" * len(header))
    return card_list(report.game, ids, table, flags=[flags.get(card, "") for card in ids])
