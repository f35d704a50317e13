"""Going back to a turn of a recorded match, so that other players can take it over."""

from collections.abc import Callable

import attrs

from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import CALLER, LEARNERS, PERSON, VERSIONS, Player
from cardsim.kernel.state.schema import (
    KIND,
    MOVE_CHOSEN,
    MOVE_CHOSEN_SEAT,
    TURN_STARTED,
    TURN_STARTED_TURN,
)
from cardsim.replay.analysis.verify import Rerun, is_quitting, verify
from cardsim.replay.players.bot_names import player_named, strongest_player


def rewind(recording: Recording, turn: int | None) -> Seating:
    """Verify a match, and play it again up to the first decision of a turn.

    With no turn, an abandoned match is played up to where it was left. Before going on, the
    caller must `hand_over` each seat whose player is not `is_held_whole`.
    """
    verify(recording)
    rerun = Rerun(recording)
    for _ in rerun.decisions(until=_place_of(recording.rows, turn)):
        pass
    rerun.seating.bot_maker = make_bot
    return rerun.seating


def _place_of(rows: list[list[int]], turn: int | None) -> int:
    firsts: dict[int, int] = {}
    now = 0
    for place, row in enumerate(rows):
        if row[KIND] == TURN_STARTED:
            now = row[TURN_STARTED_TURN]
        elif turn is None and is_quitting(row):
            return place
        elif row[KIND] == MOVE_CHOSEN or is_quitting(row):
            firsts.setdefault(now, place)
    if not firsts:
        raise BadInput("That match ended before its first move, so nobody can take it over.")
    if turn not in firsts:
        cause = "was played to its end" if turn is None else f"has no move in turn {turn}"
        raise BadInput(f"That match {cause}. Name a turn from 1 to {max(firsts)}.")
    return firsts[turn]


def is_held_whole(recording: Recording, index: int) -> bool:
    """Whether a match file has all of one of its players, counted from 0.

    Of a brain it has only the weights that were read, so it has all only of an empty one. A brain
    that never moved has read none, and may not have been empty.
    """
    player = recording.header.players[index]
    if player.kind not in LEARNERS:
        return player.can_be_rerun
    is_plain = player.can_be_rerun and player.name == "classic" and not player.weights
    return is_plain and any(
        recording.holder(recording.rows[place][MOVE_CHOSEN_SEAT], place) == index
        for place in recording.places_of(MOVE_CHOSEN)
    )


def branch(
    recording: Recording,
    turn: int | None,
    successors: tuple[Player | None, Player | None],
    *,
    learns: bool,
    warn: Callable[[str], None],
) -> Seating:
    """The match played on to its end from a turn. A seat with no successor keeps its bot.

    A seat that no bot held gets the strongest, and `warn` is told. A bot that cannot be had again
    needs a successor, since the result against any stand-in would be taken for its own.
    """
    seating = rewind(recording, turn)
    for seat, successor in enumerate(successors, 1):
        present = seating.player(seat)
        if successor is not None:
            seating.hand_over(seat, successor)
        elif not is_held_whole(recording, seating.seated[seat - 1]):
            seating.hand_over(seat, _stand_in(seating, seat, learns, warn))
        elif present.learns and not learns:
            learnt = seating.weights_of(seat).table()
            seating.hand_over(seat, attrs.evolve(present, weights=learnt, learns=False))
    seating.referee.finish()
    return seating


def _stand_in(seating: Seating, seat: int, learns: bool, warn: Callable[[str], None]) -> Player:
    present = seating.player(seat)
    if present.kind in (PERSON.kind, CALLER.kind):
        strongest = strongest_player(seating.game)
        warn(f"No bot held seat {seat}, so {strongest.name} takes it. To choose, name p{seat}.")
        return strongest
    if present.name.partition("@")[0] == "expert" and present.can_be_rerun:
        return player_named(present.name, seating.game, learns=learns and present.learns, warn=warn)
    if present.can_be_rerun:
        lacking = f"holds only the weights that seat {seat}'s {present.kind} brain read"
    elif present.kind in VERSIONS:
        lacking = f"has another version of the {present.kind} bot in seat {seat}"
    else:
        lacking = f"does not hold the code of {present.name}, in seat {seat}"
    raise BadInput(
        f"That match {lacking}, so that bot cannot play on from the file. "
        f"Name it, or any other bot, with --p{seat} (in Python, p{seat})."
    )
