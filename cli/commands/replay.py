"""`cardsim replay`: verify a match, and tell it."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.options.common import ForceOption, JsonOption
from cardsim.cli.terminal.output import say, say_json
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.story import (
    loop_json,
    say_lines,
    say_not_rerun,
    say_page_written,
    say_seats,
    say_stored_game,
)
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.errors import BadInput, Diverged
from cardsim.kernel.model.events import as_json as event_json
from cardsim.kernel.model.prose import counted
from cardsim.kernel.state.schema import KIND, MOVE_CHOSEN
from cardsim.replay.analysis.verify import Verification, verify
from cardsim.replay.files.match_file import load_match
from cardsim.replay.files.reports import check_report_target
from cardsim.replay.text.narration import ending
from cardsim.replay.text.outline import turn_events
from cardsim.replay.text.turns import Turn, turns

OPTIONS_LISTED = 12


def replay(
    match: Annotated[Path, typer.Argument(metavar="MATCH", help="A match file.")],
    turn: Annotated[
        int | None, typer.Option("--turn", metavar="N", help="Only this turn. A page opens at it.")
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each decision's options, tags and weights.")
    ] = False,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Write a page to watch it on.")
    ] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Verify a match, then tell it turn by turn."""
    recording = load_match(match)
    if html:
        check_report_target(html, "replay", force)
    if not as_json:
        say_stored_game(recording.header.game)
    verification = _verified(recording, as_json)
    if turn is not None and not 1 <= turn <= verification.turns:
        raise BadInput(f"{match} has no turn {turn}. Its turns are 1 to {verification.turns}.")
    with Saving() as saving:
        if html:
            from cardsim.replay.pages.viewer import replay_page

            page = saving.report(html, "replay", replay_page(recording, turn), force)
        if as_json:
            say_json(_report(recording, verification, turn, explain))
            return
        say_seats(recording)
        say(f"Verified: all {len(recording.rows):,} events follow from the seed and the moves.")
        say_not_rerun(verification.not_rerun)
        if not html:
            _tell(recording, turn, explain)
            if turn is None:
                length = counted(verification.turns, "turn")
                say(f"\n{ending(recording)} It took {length}.", bold=True)
        elif page:
            say_page_written(page)


def _verified(recording: Recording, as_json: bool) -> Verification:
    try:
        return verify(recording)
    except Diverged as error:
        if as_json:
            unknown = {"winner": None, "turns": None, "verified": False, "events": ()}
            say_json({"seed": recording.header.seed, **unknown, "problem": str(error)})
        raise


def _report(
    recording: Recording, verification: Verification, turn: int | None, explain: bool
) -> dict[str, object]:
    events = recording.events()
    if turn is not None:
        events = [events[index] for index in turn_events(recording)[turn]]
    report: dict[str, object] = {
        "seed": verification.seed,
        "winner": verification.winner,
        "reason": verification.reason,
        **loop_json(recording),
        "turns": verification.turns,
        "verified": True,
        "not_rerun": verification.not_rerun,
        "events": [event_json(event) for event in events],
    }
    if explain:
        from cardsim.cli.terminal.reasons import decision_json
        from cardsim.replay.analysis.decisions import explain_match

        decisions = explain_match(recording, turn=turn)
        report["decisions"] = [decision_json(recording.header.game, one) for one in decisions]
    return report


def _tell(recording: Recording, only: int | None, explain: bool) -> None:
    say_turn = _explainer(recording, only) if explain else lambda turn: say_lines(turn.lines)
    for turn in turns(recording):
        if only is not None and turn.number == only - 1:
            say(f"\nBefore turn {only}", bold=True)
            _say_board(recording, turn)
        elif only is None and turn.number == 0:
            say("\nThe deal", bold=True)
            say_lines(turn.lines)
        elif only in (None, turn.number):
            say_turn(turn)
            say()
            _say_board(recording, turn)


def _explainer(recording: Recording, only: int | None) -> Callable[[Turn], None]:
    """A function that prints the next turn, with each decision before the move that it led to."""
    from cardsim.cli.terminal.reasons import say_decision, say_legend
    from cardsim.replay.analysis.decisions import explain_match

    say_legend(recording.header)
    decisions = explain_match(recording, turn=only, most=None if only else OPTIONS_LISTED)

    def say_turn(turn: Turn) -> None:
        for line in turn.lines:
            if recording.rows[line.event - 1][KIND] == MOVE_CHOSEN:
                say_decision(recording.header.game, next(decisions))
            say_lines([line])

    return say_turn


def _say_board(recording: Recording, turn: Turn) -> None:
    from cardsim.replay.text.board import draw_board

    board = draw_board(recording.header.game, turn.after, costs=turn.costs)
    say("\n".join(f"  {line}" for line in board))
