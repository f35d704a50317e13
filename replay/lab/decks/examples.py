"""Matches that show a found deck or a combo at work."""

from collections.abc import Iterator
from itertools import product

import attrs

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.events import CardPlayed, TurnStarted
from cardsim.replay.lab.decks.bench import Bench
from cardsim.replay.lab.decks.league import Entrant
from cardsim.replay.lab.studies.examples import Example, decided_example, ending
from cardsim.replay.lab.studies.metrics import card_names

TRIES = 40


def deck_example(bench: Bench, deck: tuple[str, Entrant], other: tuple[str, Entrant]) -> Example:
    """A win of the named deck, unless it has none in `TRIES` matches."""
    for recording in _matches(bench, deck[1], other[1]):
        if _is_won(recording):
            break
    example = decided_example(deck[0], recording, names_deck=False)
    return attrs.evolve(example, shows=f"{deck[0]} in seat 1 against {other[0]}; {example.shows}")


def combo_example(bench: Bench, pair: tuple[str, str], deck: Entrant, other: Entrant) -> Example:
    """If there is one, a win in which the two cards are played soonest after each other."""

    def distance(recording: Recording) -> tuple[bool, bool, int]:
        turns = _turns_played(recording, pair)
        return not turns, not _is_won(recording), abs(turns[0] - turns[1]) if turns else 0

    recording = min(_matches(bench, deck, other), key=distance)
    first, second = map(card_names(bench.game).get, pair)
    course = f"seat 1's deck has {first} and {second}"
    if turns := _turns_played(recording, pair):
        course = f"seat 1 plays {first} on turn {turns[0]} and {second} on turn {turns[1]}"
    shows = f"{course}; {ending(recording, names_deck=False)}"
    return Example(f"combo {first} {second}".lower(), shows, recording, min(turns or [0]))


def _matches(bench: Bench, first: Entrant, second: Entrant) -> Iterator[Recording]:
    game, player = bench.game, bench.planners[0].player(bench.game)
    one, two = (deck.listed or [game.cards[at].id for at in deck.cards] for deck in (first, second))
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
