"""`cardsim audit BRAIN`."""

from collections.abc import Sequence
from pathlib import Path

from cardsim.cli.terminal.curve_chart import sparkline
from cardsim.cli.terminal.opening import announce_game
from cardsim.cli.terminal.output import say, say_json, say_table
from cardsim.cli.terminal.progress import ProgressBar
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.story import as_argument, say_next
from cardsim.cli.terminal.training_report import manner, settings_text, tags_text
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.errors import BadInput, CheckFailed, suggestion
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.prose import counted
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.brains.brain_file import Brain, load_brain
from cardsim.replay.brains.history import (
    SNAPSHOT_REASONS,
    Stretch,
    WeightsSnapshot,
    last_training,
    read_history,
)
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.files.match_file import check_match_target, save_match
from cardsim.replay.lab.training.brain_audit import (
    CAUSES,
    BrainAudit,
    TagAccount,
    audit_brain,
    regenerate_match,
)
from cardsim.replay.players.bot_names import brain_path
from cardsim.replay.text.numbers import exact, rounded

MOST_ROWS = 30
MOST_IN_DETAIL = 3


def audit_brain_command(
    name: str,
    tag: str | None,
    match: int | None,
    output: Path | None,
    force: bool,
    workers: int | None,
    as_json: bool,
) -> None:
    """Confirm a brain's weights, explain those of `tag`, or write one match of its training."""
    if output is not None and match is None:
        raise BadInput("-o names the file for a training match. Say which one with --match N.")
    brain = load_brain(brain_path(name))
    report: dict[str, object] = {"ok": True}
    file = output or Path(f"match-{match}.msgpack")
    if match is not None:
        check_match_target(file, force=force)
    _announce_game(brain, name, as_json)
    audit = None
    with Saving() as saving:
        if match is not None:
            with ProgressBar("Re-running") as bar:
                recording = regenerate_match(
                    brain, match, workers=workers, progress=bar.update, name=name
                )
            saved = saving.save(file, lambda path: save_match(recording, path, force=force))
            report |= _report_match(recording, match, saved, as_json)
        if match is None or tag is not None:
            with ProgressBar("Re-running") as bar:
                audit = audit_brain(brain, tag=tag, workers=workers, progress=bar.update, name=name)
            if as_json:
                report |= _audit_json(audit, brain)
            else:
                _say_audit(audit, brain, name, tag)
        if as_json:
            say_json(report)
    if audit is not None and not audit.ok:
        raise CheckFailed(_failure(audit, name))


def _announce_game(brain: Brain, name: str, as_json: bool) -> None:
    if training := last_training(read_history(brain, name)):
        size = counted(len(training.game.cards), "card")
        announce_game(LoadedGame(training.game, f"the one that {name} holds ({size})"), as_json)


def _report_match(
    recording: Recording, number: int, output: Path | None, as_json: bool
) -> dict[str, object]:
    end = snapshot(recording.final_state())
    seed = recording.header.seed
    seats = [seat for seat, player in enumerate(recording.header.players, 1) if player.learns]
    if not as_json:
        result = f"seat {end.winner} won" if end.winner else "a draw"
        where = "both seats" if len(seats) == 2 else f"seat {seats[0]}"
        say(
            f"Training match {number:,}, seed {seed}, with the brain in {where}: "
            f"{result} after {counted(end.turn, 'turn')}."
        )
    if output and not as_json:
        say_next(str(output), [(f"replay {as_argument(output)} --explain", "each turn, and why")])
    figures = {"seed": seed, "seats": seats, "winner": end.winner, "turns": end.turn}
    return {"match": number, "file": output and str(output), **figures}


def _number(millionths: int | None) -> float | None:
    return None if millionths is None else millionths / MILLION


def _audit_json(audit: BrainAudit, brain: Brain) -> dict[str, object]:
    return {
        "ok": audit.ok,
        "learner": brain.learner,
        "matches": audit.matches,
        "confirmed": audit.confirmed,
        "edited": audit.edited,
        "not_rerun": audit.not_rerun,
        "history": [_stretch_text(stretch) for stretch in audit.history],
        "differences": [
            {"tag": tag, "found": _number(found), "expected": _number(expected)}
            for tag, found, expected in audit.differences
        ],
        "tags": [
            {
                "tag": account.tag,
                "uses": account.uses,
                "start": _number(account.start),
                "causes": {cause: _number(total) for cause, total in account.causes.items()},
                "weight": _number(account.weight),
                "course": [{"matches": at, "weight": _number(now)} for at, now in account.course],
            }
            for account in audit.tags
        ],
    }


def _stretch_text(stretch: Stretch) -> str:
    if isinstance(stretch, WeightsSnapshot):
        tags = counted(len(stretch.weights), "tag")
        return f"a snapshot of {tags}: {SNAPSHOT_REASONS[stretch.reason]}"
    span = f"matches {stretch.start + 1:,} to {stretch.stop:,}"
    settings = (
        f" ({settings_text(stretch.learner, stretch.settings)})" if stretch.is_current else ""
    )
    return (
        f"{span if stretch.stop > stretch.start else 'no matches yet'} {manner(stretch)}, "
        f"on a game of {counted(len(stretch.game.cards), 'card')}{settings}"
    )


def _say_audit(audit: BrainAudit, brain: Brain, name: str, pattern: str | None) -> None:
    say(f"{name} is a {brain.learner} brain of {counted(len(brain.weights), 'tag')}.")
    if brain.own_tags:
        say(f"Its own tags: {tags_text(brain.own_tags)}.")
    if audit.history:
        say("Its history:")
        for number, stretch in enumerate(audit.history, 1):
            say(f"  {number}. {_stretch_text(stretch)}")
    training = last_training(audit.history)
    if training is not None and training.is_current and training.settings != brain.settings:
        say(
            f"Its settings have since been changed: {settings_text(brain.learner, brain.settings)}."
        )
    if training is not None and training.own_tags != brain.own_tags:
        say(
            f"Its own tags have since been changed, from: {tags_text(training.own_tags) or 'none'}."
        )
    if pattern is not None and audit.not_rerun is None:
        _say_tags(audit.tags, brain, pattern)
    say()
    if audit.differences:
        shown = [
            (tag, *("absent" if weight is None else exact(weight) for weight in weights))
            for tag, *weights in audit.differences[:MOST_ROWS]
        ]
        say_table(("Tag", "In the file", "From its history"), shown, "<>>")
        _say_rest(len(audit.differences), "--json lists them all")
    elif audit.not_rerun is not None:
        say(f"No weight was confirmed: {audit.not_rerun}.", colour="yellow")
        if audit.history and not audit.edited:
            say("By their checksum, the weights are still those that its training ended on.")
    else:
        _say_confirmed(audit)


def _say_confirmed(audit: BrainAudit) -> None:
    weights = f"All {audit.confirmed:,} weights" if audit.confirmed > 1 else "Its weights"
    trusts = any(isinstance(stretch, WeightsSnapshot) for stretch in audit.history)
    if trusts and not audit.matches:
        say(f"{weights} are those of the last snapshot, which is taken on trust.", colour="green")
        return
    start = " from the last snapshot, which is taken on trust" if trusts else ""
    rerun = counted(audit.matches, "match")
    say(f"Re-ran {rerun}{start}. {weights} are confirmed exactly.", colour="green")


def _say_rest(count: int, cure: str) -> None:
    if count > MOST_ROWS:
        say(f"... and {count - MOST_ROWS:,} more; {cure}.")


def _failure(audit: BrainAudit, name: str) -> str:
    if not audit.differences:
        return (
            f"The weights of {name} were edited after its training: their checksum differs. "
            "Which ones cannot be told without a re-run."
        )
    count = len(audit.differences)
    cause = (
        "The weights were edited after the history was written."
        if audit.edited
        else "They are as they were saved, so it is the history that is wrong."
    )
    return (
        f"{counted(count, 'weight')} of {name} no longer follow{'s' * (count == 1)} from its "
        f'history; the first is "{audit.differences[0].tag}". {cause} The brain still plays.'
    )


def _say_tags(accounts: Sequence[TagAccount], brain: Brain, pattern: str) -> None:
    if not accounts:
        hint = suggestion(pattern, brain.weights) if len(brain.weights) < 50_000 else ""
        say(f'\nNo tag that was learnt matches "{pattern}".{hint}')
    elif len(accounts) <= MOST_IN_DETAIL:
        for account in accounts:
            _say_tag(account)
    else:
        _say_tag_table(accounts[:MOST_ROWS])
        _say_rest(len(accounts), "narrow the pattern, or use --json")


def _say_tag(account: TagAccount) -> None:
    say(f"\n{account.tag}: {counted(account.uses, 'use')}", bold=True)
    causes = [(f"  {cause}", exact(total, signed=True)) for cause, total in account.causes.items()]
    rows = [("  at the start", exact(account.start)), *causes, ("  weight", exact(account.weight))]
    say_table(("  Cause", "Total"), rows, "<>")
    say()
    blocks = sparkline([weight for _, weight in account.course])
    course = [
        (f"  {matches:,}", rounded(weight), block * 3)
        for (matches, weight), block in zip(account.course, blocks, strict=True)
    ]
    say_table(("  Matches", "Weight", ""), course, ">><")


def _say_tag_table(accounts: Sequence[TagAccount]) -> None:
    causes = [cause for cause in CAUSES if any(cause in account.causes for account in accounts)]
    starts = any(account.start for account in accounts)
    rows = [
        (
            account.tag,
            f"{account.uses:,}",
            *[rounded(account.start)] * starts,
            *(rounded(account.causes.get(cause, 0), signed=True) for cause in causes),
            rounded(account.weight),
            sparkline([weight for _, weight in account.course]),
        )
        for account in accounts
    ]
    header = ("Tag", "Uses", *["Start"] * starts, *map(str.capitalize, causes), "Weight", "Course")
    say()
    say_table(header, rows, "<" + ">" * (len(header) - 2) + "<")
