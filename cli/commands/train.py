"""`cardsim train`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.options.common import ForceOption, JsonOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.options.trained_games import trained_game
from cardsim.cli.options.workers import WorkersOption
from cardsim.cli.terminal.opening import announce_game, game_json
from cardsim.cli.terminal.output import note, say_json
from cardsim.cli.terminal.progress import ProgressBar
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.training_report import say_outcome, say_plan, training_json
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.brains.brain_file import Brain, load_brain
from cardsim.replay.brains.locking import LockedBrain, SetAside
from cardsim.replay.brains.practice import DEFAULT_DECKS
from cardsim.replay.brains.schedule import CHOSEN_ATTACKS_MATCHES, DEFAULT_MATCHES
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.content.texts import read_tags
from cardsim.replay.files.reports import check_report_target, csv_bytes
from cardsim.replay.files.storage import real_path
from cardsim.replay.lab.training.checkpoints import Checkpoints
from cardsim.replay.lab.training.curve import Point
from cardsim.replay.lab.training.requests import Request, new_plan, resumed_plan
from cardsim.replay.lab.training.trainer import Trainer, workers_for
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.players.bot_names import BOT_HELP, brain_path, player_named

CSV_HEADER = (*Point._fields, "skipped_cards")
INTERRUPTED = 130


def train(
    learner: Annotated[
        str | None,
        typer.Option(metavar="classic|planner", help="How to learn.", show_default="classic"),
    ] = None,
    matches: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="In all, with any played before --resume.",
            show_default=", ".join(f"{kind} {count:,}" for kind, count in DEFAULT_MATCHES.items())
            + f" or, with chosen attacks, {CHOSEN_ATTACKS_MATCHES:,}",
        ),
    ] = None,
    decks: Annotated[
        str | None,
        typer.Option(
            metavar="listed|random|both",
            help="What to practise on.",
            show_default=", ".join(f"{kind} {decks}" for kind, decks in DEFAULT_DECKS.items()),
        ),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="BOT", help=BOT_HELP, show_default="self-play")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="NAME=VALUE", help="A setting, such as margin=2. Repeatable."
        ),
    ] = None,
    tags: Annotated[
        list[str] | None,
        typer.Option(
            "--tag",
            metavar="NAME=TEXT",
            help='Something more to notice, such as "beasts=count friendly Beasts". Repeatable.',
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on training the output file, as it was trained.")
    ] = False,
    start_from: Annotated[
        str | None, typer.Option("--from", metavar="BRAIN", help="Start from this brain's weights.")
    ] = None,
    seed: SeedOption = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Where to save the brain.")
    ] = Path("brain.json"),
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the curve.")] = None,
    force: ForceOption = False,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train a brain, by self-play or against a bot. Ctrl-C saves it, and --resume goes on."""
    if resume and start_from is not None:
        raise BadInput("--resume goes on with a brain and --from starts a new one. Give only one.")
    given = dict(map(_setting, settings or ()))
    with LockedBrain(output) as held:
        brain = _brain_to_resume(held) if resume else None
        kept = None if brain is None or game else trained_game(brain, str(output))
        loaded = kept or chosen_game(game, encoding, skip_invalid)
        opponent = None if against is None else player_named(against, loaded.game, warn=note)
        own = _own_tags(tags or [], loaded)
        request = Request(loaded.game, learner, matches, seed, opponent, given, decks, own)
        if brain is not None:
            plan = resumed_plan(request, brain, str(output))
        elif start_from is not None:
            plan = new_plan(request, load_brain(brain_path(start_from)), start_from)
        else:
            plan = new_plan(request)
        # Only now is all read that must not be written over.
        if brain is None:
            cure = "Go on with --resume, name another file, or replace it with --force."
            held.check_new(cure, force=force)
        if csv:
            _check_csv(csv, output, force)
        pool = workers_for(plan.training.learner, workers)
        announce_game(loaded, as_json)
        if not as_json:
            say_plan(plan)
        trainer = Trainer(plan)
        checkpoints = Checkpoints(trainer, held, warn=note)
        interrupted, aside = _run(trainer, checkpoints, pool)
    file = aside.path if aside else output
    with Saving() as saving:
        if aside:
            saving.add_problem(str(aside))
        if csv:
            skipped = "; ".join(card.name for card in loaded.skipped)
            rows = [(*point, skipped) for point in trainer.curve()]
            csv = saving.report(csv, CSV_HEADER, csv_bytes(CSV_HEADER, rows), force)
        if as_json:
            say_json(training_json(trainer, file, interrupted) | game_json(loaded))
        else:
            is_new = aside is not None or checkpoints.saved is not None
            say_outcome(trainer, file, csv, game, is_new=is_new)
    if interrupted:
        raise typer.Exit(INTERRUPTED)


def _setting(text: str) -> tuple[str, object]:
    """A value that is no number is passed on, to be refused with its setting's range."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise BadInput(f'--set takes NAME=VALUE, such as margin=2, not "{text}".')
    try:
        return name, float(value)
    except ValueError:
        return name, value


def _own_tags(texts: list[str], loaded: LoadedGame) -> dict[str, Phrase]:
    written: dict[str, str] = {}
    for text in texts:
        name, equals, meaning = (part.strip() for part in text.partition("="))
        if not equals or " " in name or name in written:
            raise BadInput(
                f'--tag takes NAME=TEXT, with a name of one word for each, not "{text}".'
            )
        written[name] = meaning
    wording = Wording(loaded.settings.words, loaded.settings.keywords)
    return read_tags(written, loaded.game, wording) if written else {}


def _check_csv(csv: Path, output: Path, force: bool) -> None:
    if real_path(csv) == real_path(output):
        raise BadInput(f"{csv} cannot be both the brain and the curve. Name another file.")
    check_report_target(csv, CSV_HEADER, force)


def _brain_to_resume(held: LockedBrain) -> Brain:
    if not held.path.exists():
        raise BadInput(f"There is no {held.path} to resume. Name it with -o, or drop --resume.")
    return held.load()


def _run(trainer: Trainer, checkpoints: Checkpoints, pool: Workers) -> tuple[bool, SetAside | None]:
    """Whether it was interrupted, and what became of a brain that its file would not take."""
    aside = None
    bar = ProgressBar("Training", start=trainer.step.matches)

    def show(done: int, total: int) -> None:
        if point := trainer.latest_point():
            bar.status = f"{point.score:.0%} against {point.against}"
        bar.update(done, total)

    try:
        with _one_interrupt(), pool, bar:
            try:
                if trainer.step.matches < trainer.training.goal:
                    checkpoints.run(pool, show)
            except SetAside as error:
                aside = error
            if trainer.step.matches < trainer.training.goal:
                return True, aside
            trainer.measure_ending(pool)
    except KeyboardInterrupt:
        return True, aside
    return False, aside


@contextmanager
def _one_interrupt() -> Iterator[None]:
    """A second Ctrl-C, or one that a launcher repeats, must not spoil the save after the first."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is stop:
            signal.signal(signal.SIGINT, signal.default_int_handler)
