"""The words and tables of the report on decks, for the terminal and the page alike."""

from collections.abc import Iterable, Sequence

from cardsim.kernel.model.prose import counted, listed
from cardsim.replay.content.legality import Legality
from cardsim.replay.lab.decks.report import DeckReport, Rival
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.metrics import card_names, points
from cardsim.replay.lab.studies.tables import Table
from cardsim.replay.text.lists import first_few

MOST_NAMED = 40  # cards
MOST_DECKS = 8  # that a sentence names
FAR_BEHIND = 0.4  # the score against the field of a listed deck that players would drop
BEST_CARDS = "the best cards"

DECK_KEY = (
    "Share is how much of the field plays a deck once no player gains by switching. "
    "A score is the row's, over both seats, and counts a draw as half a win."
)
RIVAL_KEY = f'"{BEST_CARDS.capitalize()}" is the legal deck of the cards that are best one by one.'
COMBO_KEY = (
    "Synergy is the win chance, in points, that two cards give a deck beyond what their separate "
    "effects predict. The intervals all hold at once, 95% of the time."
)


def answer(report: DeckReport) -> list[str]:
    """The findings, a sentence each."""
    return [*filter(None, (_field(report), _listed(report), _combos(report)))]


def _field(report: DeckReport) -> str:
    best, *others = report.decks
    if best.share < 1:
        shared = sum(deck.share > 0 for deck in report.decks)
        return (
            f"No one deck is best: {shared} share the field, and {best.name} has the most of it, "
            f"{best.share:.0%}."
        )
    if not best.matchups:
        return f"The best deck is {best.name}."
    least = min(found.value for found in best.matchups.values())
    close = f"{len(others)} of them can" if others else "None of them is shown to"
    return (
        f"The best deck is {best.name}: it scores {least:.0%} or more against the other decks that "
        f"were found. {close} compete with it."
    )


def _listed(report: DeckReport) -> str:
    best = report.decks[0].name
    others = {name: rival for name, rival in report.listed.items() if name != best}
    if not others:
        return ""
    wins = sorted(1 - rival.against_best.value for rival in others.values())
    span = " to ".join(dict.fromkeys(f"{score:.0%}" for score in (wins[0], wins[-1])))
    which = "other listed" if best in report.listed else "listed"
    text = f"{best} scores {span} against the {which} deck{'s' * (len(others) > 1)}."
    behind = [name for name, rival in others.items() if rival.against_field.high < FAR_BEHIND]
    return f"{text} Players would drop {_some(behind)}." if behind else text


def _combos(report: DeckReport) -> str:
    if not report.combos:
        tried = f"No combo was found among {counted(report.pairs_tried, 'pair')} of cards."
        return tried if report.pairs_tried else ""
    best, count = report.combos[0], len(report.combos)
    which = f"strongest of {count} combos" if count > 1 else "one combo"
    return (
        f"The {which} is {pair_name(report, best.cards)}: together they win "
        f"{100 * best.synergy:.1f} points more than apart."
    )


def method(report: DeckReport) -> list[str]:
    """The rules of the search, and its size."""
    return [
        " ".join(Legality(report.game).sentences()),
        f"Planners that learnt the decks played {counted(report.matches, 'match')}, in "
        f"{counted(report.rounds, 'round')}. Every score is from fresh deals. Seed: {report.seed}.",
    ]


def deck_table(report: DeckReport) -> Table:
    """Shares and matchups. Its columns number the decks, since their names are long."""
    decks = [*report.decks, *report.runners_up]
    rows: list[Sequence[str]] = [
        (
            f"{number} {deck.name}",
            f"{deck.share:.0%}",
            _score(deck.score),
            *(
                f"{deck.matchups[other.name].value:.0%}" if other is not deck else "-"
                for other in decks
            ),
        )
        for number, deck in enumerate(decks, 1)
    ]
    header = ("Deck", "Share", "Against the field", *(f"v {n + 1}" for n in range(len(decks))))
    return Table(header, rows, "<" + ">" * (len(header) - 1))


def rival_table(report: DeckReport) -> Table:
    def row(name: str, rival: Rival) -> Sequence[str]:
        return name, _score(rival.against_best), _score(rival.against_field)

    rows = [row(*one) for one in (*report.listed.items(), (BEST_CARDS, report.best_cards))]
    return Table(("Deck", f"Against {report.decks[0].name}", "Against the field"), rows, "<>>")


def breaches(report: DeckReport) -> list[str]:
    return [
        f"The listed deck {name} is not legal: {'; '.join(rival.breaches)}."
        for name, rival in report.listed.items()
        if rival.breaches
    ]


def combo_table(report: DeckReport) -> Table:
    rows: list[Sequence[str]] = [
        (
            pair_name(report, combo.cards),
            points(combo.synergy),
            f"{points(combo.low)} to {points(combo.high)}",
        )
        for combo in report.combos
    ]
    return Table(("Combo", "Synergy", "Interval"), rows, "<>>")


def card_table(report: DeckReport) -> Table:
    """The copies of each card in each top deck, cheapest first."""
    names = card_names(report.game)
    held = {card for deck in report.decks for card in deck.cards}
    cards = sorted((card for card in report.game.cards if card.id in held), key=lambda c: c.cost)
    rows: list[Sequence[str]] = [
        (names[card.id], str(card.cost), *(str(x.cards.get(card.id, "")) for x in report.decks))
        for card in cards
    ]
    header = ("Card", "Cost", *(f"Deck {n + 1}" for n in range(len(report.decks))))
    return Table(header, rows, "<" + ">" * (len(header) - 1))


def staples(report: DeckReport) -> list[str]:
    """The cards in every top deck, and those in none."""
    groups = {"In every top deck": report.in_every_deck, "In no top deck": report.in_no_deck}
    return [
        f"{title} ({len(cards):,}): {first_few(_names(report, cards), MOST_NAMED) or 'none'}."
        for title, cards in groups.items()
    ]


def pair_name(report: DeckReport, cards: Iterable[str]) -> str:
    return " + ".join(_names(report, cards))


def _names(report: DeckReport, cards: Iterable[str]) -> list[str]:
    names = card_names(report.game)
    return [names[card] for card in cards]


def _some(names: Sequence[str]) -> str:
    return listed(names, "and") if len(names) <= MOST_DECKS else first_few(names, MOST_DECKS)


def _score(found: Estimate) -> str:
    return f"{found.value:.1%} ± {100 * found.margin:.1f}" if found.sample else "-"
