"""An example of a finding: one of the very matches that were measured, as a match file."""

import re
from collections import Counter
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import attrs

from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.events import CardDrawn, CardPlayed, TurnStarted
from cardsim.kernel.model.shell import command_line
from cardsim.kernel.model.words import REASONS
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.kernel.state.packing import NOBODY
from cardsim.kernel.state.schema import TURN_STARTED
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.files.match_file import match_bytes, save_match
from cardsim.replay.lab.studies.estimates import Array
from cardsim.replay.lab.studies.figures import median_turns
from cardsim.replay.lab.studies.metrics import LOOPS, OF_CARDS, Metric, card_names
from cardsim.replay.lab.studies.study import Measured, Sample
from cardsim.replay.lab.studies.study_tasks import seating_for
from cardsim.replay.text.lists import first_few
from cardsim.replay.text.loops import cards_in_loop

LOOP_CARDS_NAMED = 5
LOOPS_REPLAYED = 8
CLEAR_LEAD = 0.2  # of a hero's starting health


@attrs.frozen
class Example:
    """`shows` says what to look for in the match, and `turn` where; 0 is the deal."""

    topic: str
    shows: str
    recording: Recording = attrs.field(repr=False)
    turn: int = 0

    @cached_property
    def digest(self) -> str:
        return sha256(match_bytes(self.recording)).hexdigest()[:8]

    @property
    def file_name(self) -> str:
        """It ends in a digest of the match, so that a later report never replaces it."""
        topic = "-".join(re.findall("[a-z0-9]+", self.topic))[:40]
        return f"{topic}-{self.digest}.msgpack"

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        save_match(self.recording, folder / self.file_name)

    def command(self, folder: Path) -> str:
        """What replays it, once it is saved in this folder."""
        path = (folder / self.file_name).as_posix()
        return command_line("cardsim", "replay", f"./{path}" if path.startswith("-") else path)


def example_of(measured: Measured, metric: Metric, high: bool) -> Example:
    """The first match in which the figure is pushed up, or down; else one of median length."""
    found = _first_matches(measured, metric, high)
    if found is None or found[1].min() == tally.NEVER:
        sample = measured.usual
        turns = median_turns(sample.sums["lengths"].sum(axis=0))
        recording = _recorded(sample, sample.firsts["lengths"][:, turns].min())
        return Example("typical", f"{ending(recording)}, the median length", recording)
    recording = _recorded(found[0], found[1].min())
    if metric.kind not in OF_CARDS:
        return decided_example(metric.key, recording)
    course, turn = _card_course(recording, metric, high)
    return Example(metric.key, f"{course}; {ending(recording)}", recording, turn)


def decided_example(topic: str, recording: Recording, *, names_deck: bool = True) -> Example:
    """At the turn in which the winner took a clear lead in health for good; else at the last."""
    end = snapshot(recording.final_state())
    turn = end.turn if end.winner is None else _leads_from(recording, end.winner)
    lead = f"seat {end.winner} leads clearly from turn {turn}; " * (turn < end.turn)
    return Example(topic, lead + ending(recording, names_deck=names_deck), recording, turn)


def _leads_from(recording: Recording, seat: int) -> int:
    state = snapshot(recording.final_state())
    turn, clear = state.turn, CLEAR_LEAD * recording.header.game.rules.hero_health
    for start in reversed(recording.places_of(TURN_STARTED)):
        if state.sides[seat - 1].health - state.sides[2 - seat].health < clear:
            break
        turn = state.turn
        state = snapshot(attrs.evolve(recording, rows=recording.rows[:start]).final_state())
    return turn


def loop_example(sample: Sample) -> tuple[Example, list[str]] | None:
    """A match that met the limit, if any did, and the names of the cards in several such loops."""
    firsts = sample.firsts["draws"][:, REASONS.index("effect_limit")]
    recordings = [_recorded(sample, at) for at in firsts[firsts < tally.NEVER][:LOOPS_REPLAYED]]
    if not recordings:
        return None
    cards = Counter(card for recording in recordings for card in cards_in_loop(recording))
    names, first = card_names(sample.game), recordings[0]
    return decided_example(LOOPS.key, first), [names[card] for card, _ in cards.most_common()]


def _first_matches(measured: Measured, metric: Metric, high: bool) -> tuple[Sample, Array] | None:
    """The first of each replicate."""
    usual, random = measured.usual, measured.random
    match metric.kind, metric.subjects:
        case "first_seat", _:
            return usual, usual.firsts["winners"][:, 1 if high else 2]
        case "draws", _ if high:
            return usual, usual.firsts["winners"][:, NOBODY]
        case "draws_by", (reason,) if high:
            return usual, usual.firsts["draws"][:, REASONS.index(reason)]
        case "matchup", decks:
            names = list(measured.game.decks)
            winner, loser = map(names.index, decks if high else reversed(decks))
            return usual, usual.firsts["wins"][:, winner * len(names) + loser]
        case "impact" | "played" | "stuck", (card,) if random:
            place = measured.game.places[card] * tally.CARD_FIRSTS
            return random, random.firsts["cards"][:, place + _card_case(metric, high)]
    return None


def _card_case(metric: Metric, high: bool) -> int:
    if metric.kind == "impact":
        return tally.WON_WITH if high else tally.LOST_WITH
    return tally.STUCK_WITH if high == (metric.kind == "stuck") else tally.WON_WITH


def _recorded(sample: Sample, index: int) -> Recording:
    part = next(part for part in sample.parts if int(index) in part.deals)
    return seating_for(part, int(index)).play(mixed_seed(part.seed, int(index)))


def ending(recording: Recording, *, names_deck: bool = True) -> str:
    """Who won, and when."""
    end = snapshot(recording.final_state())
    turns, winner = end.turn, end.winner
    if winner is None:
        names = [card_names(recording.header.game)[card] for card in cards_in_loop(recording)]
        loop = f", in a loop of {first_few(names, LOOP_CARDS_NAMED)}" if names else ""
        return f"a draw on turn {turns}{loop}"
    header = recording.header
    deck = f" ({header.decks[winner - 1]})" if names_deck and header.game.decks else ""
    how = ", as the other deck runs out" if end.reason == "empty_deck" else ""
    return f"seat {winner}{deck} wins on turn {turns}{how}"


def _card_course(recording: Recording, metric: Metric, high: bool) -> tuple[str, int]:
    """Who played the card first, or who has held a copy for longest at the end; and when."""
    (card,) = metric.subjects
    held: list[tuple[int, int]] = []
    turn = 0
    for event in recording.events():
        if isinstance(event, TurnStarted):
            turn = event.turn
        elif isinstance(event, CardDrawn) and event.card == card:
            held.append((event.seat, turn))
        elif isinstance(event, CardPlayed) and event.card == card:
            if _card_case(metric, high) != tally.STUCK_WITH:
                return f"seat {event.seat} plays it on turn {turn}", turn
            held = _without_one(held, event.seat)
    # Text may have discarded a drawn copy, or created the one that is held.
    sides = snapshot(recording.final_state()).sides
    holders = [seat for seat, one in enumerate(sides, 1) if card in (one.hand or ())]
    for seat, drawn in held:
        if seat in holders:
            since = f"turn {drawn}" if drawn else "the deal"
            return f"seat {seat} holds it from {since} to the end", drawn
    if holders:
        return f"seat {holders[0]} holds it at the end", turn
    return "it leaves a hand unplayed", held[0][1] if held else 0


def _without_one(held: list[tuple[int, int]], seat: int) -> list[tuple[int, int]]:
    """Without that seat's oldest copy, if it drew any."""
    at = next((at for at, copy in enumerate(held) if copy[0] == seat), len(held))
    return held[:at] + held[at + 1 :]
