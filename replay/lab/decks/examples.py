"""Matches that show a found deck or a combo at work."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import attrs

from cardsim.kernel.language.names import to_id
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.kernel.model.events import CardPlayed, TurnStarted
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.league import Entrant
from cardsim.replay.lab.studies.examples import Example, decided_example, ending
from cardsim.replay.lab.studies.metrics import card_names

TRIES = 40


def deck_example(bench: Bench, deck: tuple[str, Entrant], other: tuple[str, Entrant]) -> Example:
    """A win of the named deck, unless it has none in `TRIES` matches."""
    game, first = _listing(bench.game, *deck)
    game, second = _listing(game, *other)
    for recording in _matches(bench, game, first, second):
        if _is_won(recording):
            break
    example = decided_example(deck[0], recording, names_deck=False)
    return attrs.evolve(example, shows=f"{deck[0]} in seat 1 against {other[0]}; {example.shows}")


def combo_example(bench: Bench, pair: tuple[str, str], deck: Entrant, other: Entrant) -> Example:
    """If there is one, a win in which the two cards are played soonest after each other."""

    def distance(recording: Recording) -> tuple[bool, bool, int]:
        turns = _turns_played(recording, pair)
        return not turns, not _is_won(recording), abs(turns[0] - turns[1]) if turns else 0

    decks = (_ids(bench.game, entrant) for entrant in (deck, other))
    recording = min(_matches(bench, bench.game, *decks), key=distance)
    first, second = map(card_names(bench.game).get, pair)
    course = f"seat 1's deck has {first} and {second}"
    if turns := _turns_played(recording, pair):
        course = f"seat 1 plays {first} on turn {turns[0]} and {second} on turn {turns[1]}"
    shows = f"{course}; {ending(recording, names_deck=False)}"
    return Example(f"combo {first} {second}".lower(), shows, recording, min(turns or [0]))


def _ids(game: Game, deck: Entrant) -> list[str]:
    return [game.cards[at].id for at in deck.cards]


def _listing(game: Game, name: str, deck: Entrant) -> tuple[Game, DeckChoice]:
    """The game with that deck listed, so that a replay calls it by its name."""
    name = to_id(name)
    if deck.listed or name in game.decks:
        return game, deck.listed or _ids(game, deck)
    return attrs.evolve(game, decks={**game.decks, name: dict(Counter(_ids(game, deck)))}), name


def _matches(bench: Bench, game: Game, one: DeckChoice, two: DeckChoice) -> Iterator[Recording]:
    player = bench.planners[0].player(game)
    for _ in range(TRIES):
        yield Seating(game, player, player, (one, two)).play(bench.next_seed())


def _is_won(recording: Recording) -> bool:
    return recording.final_state().winner == 1


def _turns_played(recording: Recording, pair: tuple[str, str]) -> tuple[int, int] | None:
    """The two nearest turns in which seat 1 played the one card and the other."""
    turns: dict[str, list[int]] = {card: [] for card in pair}
    turn = 0
    for event in recording.events():
        if isinstance(event, TurnStarted):
            turn = event.turn
        elif isinstance(event, CardPlayed) and event.seat == 1 and event.card in turns:
            turns[event.card].append(turn)
    both = product(turns[pair[0]], turns[pair[1]])
    return min(both, key=lambda two: abs(two[0] - two[1]), default=None)
