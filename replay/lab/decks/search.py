"""The search for what players will build, from start to finish.

    report = search_decks(game, workers, seed=1, matches=100_000, combos=False)
    best = report.decks[0]  # its `cards` and `share`
    report.listed["ember"].against_best  # an `Estimate` of the listed deck's score

Nothing here prints or touches a file, and results depend on neither the workers nor the clock.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cardsim.kernel.language.names import to_id
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_rules import DeckRules
from cardsim.replay.content.legality import Legality
from cardsim.replay.lab.arena import PLACES
from cardsim.replay.lab.decks.bench import Bench, Listener
from cardsim.replay.lab.decks.combos import SIFTS, Combo, is_clear, measured_pairs
from cardsim.replay.lab.decks.examples import combo_example, deck_example
from cardsim.replay.lab.decks.league import Entrant, League, field_of
from cardsim.replay.lab.decks.report import DeckReport, FoundCombo, FoundDeck, Rival
from cardsim.replay.lab.decks.rounds import Found, Rounds, best_cards, first_decks, is_new_kind
from cardsim.replay.lab.decks.sizes import (
    FEWEST_MATCHES,
    MOST_MATCHES,
    MOST_ROUNDS,
    PLANNERS,
    ROUGH_MATCHES,
    ROUNDS,
    Sizes,
    default_matches,
)
from cardsim.replay.lab.decks.survey import Survey
from cardsim.replay.lab.decks.tables import BEST_CARDS
from cardsim.replay.lab.decks.tasks import plans_in_a_match
from cardsim.replay.lab.studies.estimates import Array
from cardsim.replay.lab.workers.chunks import checked_count
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.text.lists import first_few

SHOWN = 5  # decks, unless the mix has more
CONTENDER = 0.45  # A deck with no share is still a top one if it scores this against the field.
MOST_LISTED = 8  # that get a full sample; more decks share as many matches
FEW_DECKS = 500  # of the survey that hold a pair
MOST_LETTERS = 24  # of a card's name, in the name of a deck


def checked_sizes(game: Game, matches: int | None = None, rounds: int | None = None) -> Sizes:
    """With the defaults. Refuses deck rules that no deck can meet, and sizes out of range."""
    legality = Legality(game)
    legality.check()
    rounds = checked_count("rounds", ROUNDS if rounds is None else rounds, 1, MOST_ROUNDS)
    if matches is None:
        matches = default_matches(len(legality.cards), plans_in_a_match(game))
    return Sizes(checked_count("matches", matches, FEWEST_MATCHES, MOST_MATCHES), rounds)


def search_decks(
    game: Game,
    workers: Workers,
    *,
    seed: int | None = None,
    matches: int | None = None,
    rounds: int | None = None,
    combos: bool = True,
    heard: Listener | None = None,
) -> DeckReport:
    """`matches` scales every stage, and is about the most that the default `rounds` will play."""
    seed, sizes = checked_seed(seed), checked_sizes(game, matches, rounds)
    bench = Bench(game, sizes, seed, workers, heard)
    ending = sizes.final * (SHOWN * (SHOWN - 1) // 2 + 2 * min(len(game.decks) + 1, MOST_LISTED))
    search = sizes.rounds * sizes.round + ending
    pairing = combos * (len(SIFTS) * sizes.sifting + 4 * sizes.pair_deals)
    bench.begin("training", PLANNERS * sizes.schooling + sizes.survey + pairing + search)
    bench.practise((), sizes.schooling)
    bench.begin("valuing cards", sizes.survey + pairing + search)
    survey = Survey(bench)
    bench.begin("combos", pairing + search)
    pairs = measured_pairs(bench, survey) if combos else []
    clear = [pair for pair in pairs if is_clear(pair, bench.dealer)]
    bench.begin("first decks", search)
    first = first_decks(bench.dealer, survey.values, clear)
    found = Rounds(bench, survey.values, first).run(ending)
    bench.begin("fresh deals", ending)
    decks, rivals = _final_figures(bench, found, first[0], survey.values)
    bench.end()
    top = [deck for deck in decks if deck.share or deck.score.value >= CONTENDER]
    held = Counter(card for deck in top for card in deck.cards)
    ids = [card.id for card in bench.dealer.legality.cards]
    return DeckReport(
        game=game,
        seed=seed,
        matches=bench.played,
        rounds=found.rounds,
        is_settled=found.is_settled,
        challenge=found.challenge,
        decks=top,
        runners_up=decks[len(top) :],
        listed=dict(zip(game.decks, rivals[1:], strict=True)),
        best_cards=rivals[0],
        in_every_deck=[card for card in ids if held[card] == len(top)],
        in_no_deck=[card for card in ids if not held[card]],
        combos=[_shown(bench, combo, survey.values) for combo in clear],
        unproven=[pair for pair in pairs if pair not in clear],
        pairs_tried=survey.pairs_seen * combos,
        cautions=list(_cautions(game, sizes, found, survey.decks_a_pair if combos else None)),
    )


def _cautions(game: Game, sizes: Sizes, found: Found, decks_a_pair: float | None) -> Iterator[str]:
    if game.deck_rules == DeckRules():
        rules = Legality(game).sentences()[0]
        yield f"The game has no [deck_rules], so these were assumed. {rules}"
    if heroes := [name for name in game.hero_abilities if name]:
        yield (
            "A found deck has the hero of [rules]. These listed decks played with their own: "
            f"{first_few(heroes, MOST_LISTED)}."
        )
    if sizes.matches < ROUGH_MATCHES:
        yield "With so few matches, stronger decks and combos are easily missed."
        return
    if decks_a_pair and decks_a_pair < FEW_DECKS:
        yield (
            f"With so many cards, a pair met in only {decks_a_pair:,.0f} decks, so combos are "
            "easily missed. More matches would help."
        )
    if not found.is_settled:
        yield (
            f"The last round still found a deck that scored {found.challenge:.0%} against the "
            "field. More rounds may find stronger ones."
        )


def _shown(bench: Bench, combo: Combo, values: Array) -> FoundCombo:
    """Among the best cards, against a deck of those alone."""
    dealer, (first, second) = bench.dealer, (bench.game.places[card] for card in combo.cards)
    deck = best_cards(dealer, values, (first, second)) or dealer.deal(Random(0), [(first, second)])
    decks = Entrant(tuple(deck)), Entrant(best_cards(dealer, values))
    return FoundCombo(*combo, combo_example(bench, combo.cards, *decks))


def _final_figures(
    bench: Bench, found: Found, plain: Entrant, values: Array
) -> tuple[list[FoundDeck], list[Rival]]:
    """From a new league, since the old one's results chose these decks, and flatter them."""
    game, dealer, final = bench.game, bench.dealer, bench.sizes.final
    decks = list(found.mix)
    for deck in found.ranked:
        if len(decks) < SHOWN and not deck.listed and is_new_kind(deck, decks):
            decks.append(deck)
    rivals = [plain, *(Entrant(dealer.cards_of(d), name) for name, d in game.decks.items())]
    thinning = min(1, MOST_LISTED / len(rivals))
    lesson = dict.fromkeys(rivals, thinning) | dict.fromkeys(decks, 1)
    bench.practise(field_of(lesson), 2 * bench.sizes.practice)
    league = League(bench)
    league.play_all(decks, final)
    mix = league.mix(decks)
    decks.sort(key=lambda deck: (-mix.get(deck, 0), -league.against(deck, mix).value))
    for field in ({decks[0]: 1.0}, mix):
        league.play_field(rivals, field, round(final * thinning))
    names = _names(game, decks, values)
    opponents = [(names[deck], deck) for deck in decks] + [(BEST_CARDS, plain)]
    return [
        FoundDeck(
            names[deck],
            _by_id(game, deck),
            round(mix.get(deck, 0.0), PLACES),
            league.against(deck, mix),
            {names[other]: league.against(deck, {other: 1}) for other in decks if other != deck},
            bool(deck.listed),
            deck_example(bench, (names[deck], deck), opponents[deck == decks[0]]),
        )
        for deck in decks
    ], [
        Rival(
            _by_id(game, deck),
            league.against(deck, mix),
            league.against(deck, {decks[0]: 1}),
            dealer.legality.breaches(_by_id(game, deck)),
        )
        for deck in rivals
    ]


def _by_id(game: Game, deck: Entrant) -> dict[str, int]:
    """Cheapest first."""
    cards = sorted((game.cards[card] for card in deck.cards), key=lambda card: card.cost)
    return dict(Counter(card.id for card in cards))


def _names(game: Game, decks: Sequence[Entrant], values: Array) -> Mapping[Entrant, str]:
    """A found deck is called after the card that most sets it apart."""
    everywhere = Counter(card for deck in decks for card in deck.cards)
    names: dict[Entrant, str] = {}
    for deck in decks:
        held = Counter(deck.cards)
        marks = {card: (n * n / everywhere[card], values[card]) for card, n in held.items()}
        card = game.cards[max(marks, key=marks.__getitem__)]
        stem = to_id(f"{card.name[:MOST_LETTERS]} deck")
        name, number = stem, 1
        while name in game.decks or name in names.values():
            number += 1
            name = f"{stem}-{number}"
        names[deck] = deck.listed or name
    return names
