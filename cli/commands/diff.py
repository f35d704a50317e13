"""`cardsim diff`: where two brains differ."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import attrs
import typer

from cardsim.cli.options.common import ForceOption, JsonOption
from cardsim.cli.terminal.opening import Cautions, say_cautions
from cardsim.cli.terminal.output import say, say_json, say_table, table
from cardsim.cli.terminal.reasons import option_json
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.story import say_page_written, say_stored_game
from cardsim.cli.terminal.training_report import tags_text
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.bot_settings import shown_settings
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.prose import counted
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.replay.analysis.diff import (
    Disagreement,
    MatchDiff,
    Preference,
    diff_match,
    diff_weights,
    tags_changed,
)
from cardsim.replay.files.match_file import load_match
from cardsim.replay.files.reports import check_report_target
from cardsim.replay.players.bot_names import brain_named
from cardsim.replay.text.moves import move_text
from cardsim.replay.text.numbers import exact, rounded

DISAGREEMENTS_LISTED = 10
WEIGHTS_LISTED = 30
MOVES_LISTED = 3
TAGS_LISTED = 6
UNLIKE_UNITS = (
    "These learners have different tags and units, so their weights cannot be compared. "
    "Add a match file to compare their choices."
)


def diff(
    first: Annotated[str, typer.Argument(metavar="BRAIN", help="A brain file, expert or classic.")],
    second: Annotated[str, typer.Argument(metavar="BRAIN", help="The brain to compare it with.")],
    match: Annotated[
        Path | None,
        typer.Argument(metavar="[MATCH]", help="Compare their choices in this match's positions."),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            "--top",
            metavar="N",
            min=1,
            help="List the N largest differences.",
            show_default=f"{DISAGREEMENTS_LISTED} positions or {WEIGHTS_LISTED} weights",
        ),
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Write the comparison as a page.")
    ] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Compare two brains: their choices in each position of a match, or else their weights."""
    recording = load_match(match) if match else None
    game = recording.header.game if recording else None
    cautions = Cautions()
    brains = [
        attrs.evolve(brain_named(name, game, warn=cautions.warn), name=name)
        for name in (first, second)
    ]
    if html:
        check_report_target(html, "diff", force)
    if game and not as_json:
        say_stored_game(game)
    if recording is None and brains[0].kind != brains[1].kind:
        cautions.warn(UNLIKE_UNITS)
    result = None
    if recording and html:
        from cardsim.replay.pages.viewer import options_shown

        result = diff_match(brains[0], brains[1], recording, options_shown(recording))
    elif recording:
        result = diff_match(brains[0], brains[1], recording)
    with Saving() as saving:
        page = html and saving.report(
            html, "diff", _page(brains, recording, result, top, cautions), force
        )
        if game and result:
            _tell_choices(brains, game, result, top, cautions, as_json, listing=not html)
        else:
            _tell_weights(brains, top, cautions, as_json)
        if not as_json:
            say_cautions(cautions)
            if page:
                say_page_written(page)


def _page(
    brains: list[Player],
    recording: Recording | None,
    result: MatchDiff | None,
    top: int | None,
    cautions: list[str],
) -> bytes:
    from cardsim.replay.pages.viewer import diff_page, weights_page

    first, second = brains
    if recording and result:
        return diff_page(first, second, recording, result, cautions, top)
    return weights_page(first, second, top, cautions)


def _tell_weights(
    brains: list[Player], top: int | None, cautions: list[str], as_json: bool
) -> None:
    first, second = brains
    changed = tags_changed(first, second)
    differences = diff_weights(first, second, top if as_json else top or WEIGHTS_LISTED)
    if as_json:
        weights = [{"tag": tag, "a": a / MILLION, "b": b / MILLION} for tag, a, b in differences]
        say_json({"tags_changed": changed, "weights": weights, "cautions": cautions})
        return
    _say_brains(brains, changed)
    if differences:
        say()
        rows = [(tag, exact(a), exact(b), exact(b - a, signed=True)) for tag, a, b in differences]
        say_table(("Tag", "A", "B", "B - A"), rows, "<>>>")
        _say_left_out(changed, len(rows))
        say("\nAdd a match file to see where they would choose differently.")


def _tell_choices(
    brains: list[Player],
    game: Game,
    result: MatchDiff,
    top: int | None,
    cautions: list[str],
    as_json: bool,
    *,
    listing: bool,
) -> None:
    first, second = brains
    found, changed = result.disagreements, tags_changed(first, second)
    if as_json:
        counts = {"decisions": len(result.decisions), "disagreements": len(found)}
        positions = [_disagreement_json(disagreement) for disagreement in found[:top]]
        say_json({"tags_changed": changed, **counts, "positions": positions, "cautions": cautions})
        return
    _say_brains(brains, changed)
    say(f"They disagree in {len(found):,} of {counted(len(result.decisions), 'decision')}.")
    if found and listing:
        if first.kind != second.kind:
            say("Their units differ, so each gap is ranked against that brain's own mean gap.")
        listed = found[: top or DISAGREEMENTS_LISTED]
        for rank, disagreement in enumerate(listed, 1):
            _say_disagreement(game, rank, disagreement)
        _say_left_out(len(found), len(listed))
        say("\nAdd --html FILE to see each of these on the board.")


def _say_brains(brains: Sequence[Player], changed: int) -> None:
    for letter, brain in zip("AB", brains, strict=True):
        settings = shown_settings(brain.kind, brain.settings).items()
        shown = ", ".join(f"{name} {value:.10g}" for name, value in settings)
        say(f"{letter}: {brain.name} ({brain.kind}, {counted(len(brain.weights), 'tag')}; {shown})")
        if brain.own_tags:
            say(f"   Its own tags: {tags_text(brain.own_tags)}.")
    say(f"The weights differ in {counted(changed, 'tag')}.")


def _say_left_out(count: int, listed: int) -> None:
    if count > listed:
        say(f"\n{count - listed:,} more, none larger; --top {count} lists them all.")


def _say_disagreement(game: Game, rank: int, disagreement: Disagreement) -> None:
    position = disagreement.position
    made = move_text(game, position, disagreement.made)
    say(f"\n{rank}. Turn {position.turn}, seat {position.active} (in the match: {made})", bold=True)
    for letter, preference in zip("AB", disagreement.preferences, strict=True):
        say(f"   {letter} {preference.sentence(game, position)}")
        for line in [*_accepts(game, position, preference), *_tag_lines(preference)]:
            say(f"       {line}")


def _accepts(game: Game, position: Snapshot, preference: Preference) -> list[str]:
    moves = preference.accepts
    if len(moves) == 1:
        return []
    more = f"; and {len(moves) - MOVES_LISTED:,} more" if len(moves) > MOVES_LISTED else ""
    told = "; ".join(move_text(game, position, move) for move in moves[:MOVES_LISTED])
    return [f"accepts {told}{more}"]


def _tag_lines(preference: Preference) -> list[str]:
    tags = [term for term in preference.tags if term[1]]
    rows = [
        (rounded(weight * times, signed=True), f"{'with' if times > 0 else 'without'} {tag}")
        for tag, weight, times in tags[:TAGS_LISTED]
    ]
    if rest := tags[TAGS_LISTED:]:
        total = sum(weight * times for _, weight, times in rest)
        rows.append((rounded(total, signed=True), f"from {counted(len(rest), 'more tag')}"))
    return table(rows[0], rows[1:], "><") if rows else []


def _disagreement_json(disagreement: Disagreement) -> dict[str, object]:
    sides = {
        letter: {
            "accepts": [move.as_dict() for move in preference.accepts],
            "own": option_json(preference.own),
            "other": option_json(preference.other),
            "gap": preference.gap / MILLION,
            "tags": [
                {"tag": tag, "weight": weight / MILLION, "times": times}
                for tag, weight, times in preference.tags
            ],
        }
        for letter, preference in zip("ab", disagreement.preferences, strict=True)
    }
    return {
        "event": disagreement.event,
        "turn": disagreement.position.turn,
        "seat": disagreement.position.active,
        "made": disagreement.made.as_dict(),
        "size": disagreement.size,
        **sides,
    }
