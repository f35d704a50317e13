"""`cardsim tune`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardsim.cli.options import studies as study
from cardsim.cli.options.common import ForceOption, JsonOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.options.workers import SchedulerOption, WorkersOption
from cardsim.cli.terminal.opening import announce_game, game_json, say_cautions
from cardsim.cli.terminal.output import say, say_json, say_prose, say_table
from cardsim.cli.terminal.progress import ProgressBar
from cardsim.cli.terminal.saving import Saving
from cardsim.kernel.model.shell import command_line
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.lab import sizes
from cardsim.replay.lab.workers.pool import Workers

if TYPE_CHECKING:
    from cardsim.replay.lab.tuning.report import Tuning

KIND = "tune"


def tune(
    out: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the edited game.")
    ],
    game: GameOption = None,
    lock: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help="Leave a card or a field alone: wolf, cost, wolf.cost."),
    ] = None,
    max_edits: Annotated[
        int | None, typer.Option(metavar="N", help="Make at most so many edits.")
    ] = None,
    tolerance: Annotated[
        float | None,
        typer.Option(
            metavar="POINTS",
            help="How far from level a card may be without an edit. More gives fewer edits.",
            show_default="a quarter of the spread",
        ),
    ] = None,
    rounds: Annotated[
        int, typer.Option(metavar="N", help="How often to edit and measure again.")
    ] = sizes.TUNING_ROUNDS,
    matches: study.MatchesOption = None,
    trainings: study.TrainingsOption = None,
    training_matches: study.TrainingMatchesOption = None,
    no_best_deck: Annotated[
        bool, typer.Option("--no-best-deck", help="Do not search for the best deck afterwards.")
    ] = False,
    seed: SeedOption = None,
    html: study.HtmlOption = None,
    no_examples: study.NoExamplesOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Find a few small edits that level the cards, seats and decks."""
    from cardsim.replay.content.edited_folder import EditedFolder
    from cardsim.replay.lab.tuning.plan import plan_for
    from cardsim.replay.lab.tuning.tuner import Tuner

    loaded = chosen_game(game, encoding, skip_invalid)
    folder = EditedFolder(loaded)
    folder.check_target(out, force)
    if html:
        study.check_page(html, KIND, out, [out / study.EXAMPLES, *folder.paths_in(out)], force)
    plan = plan_for(
        loaded.game,
        folder,
        lock=lock or (),
        max_edits=max_edits,
        tolerance=tolerance,
        rounds=rounds,
        matches=matches,
        trainings=trainings,
        training_matches=training_matches,
        best_deck=not no_best_deck,
        seed=seed,
    )
    announce_game(loaded, as_json)
    bar = ProgressBar("Tuning", "%")

    def show(done: int, total: int, stage: str) -> None:
        bar.status = stage
        bar.update(done, total)

    def finish(report: "Tuning") -> None:
        with Saving() as saving:
            saved = saving.save(out, lambda to: folder.write(report.game, to, force))
            shown = [finding.example for finding in report.findings]
            examples = saved / study.EXAMPLES if saved and shown and not no_examples else None
            outputs = study.Outputs(KIND, (), html, None, examples, force)
            outputs = outputs.with_examples(saving, shown)
            try:
                (_say_json if as_json else _say_report)(report, loaded, saved, outputs)
            finally:
                page = html and saving.report(html, KIND, _page(report, loaded), force)
            if not as_json:
                study.say_saved([saved, page])

    tuner = Tuner(plan, show)
    try:
        with Workers(workers, scheduler) as pool, bar:
            tuner.run(pool)
    finally:
        if tuner.report:
            finish(tuner.report)


def _page(report: "Tuning", loaded: LoadedGame) -> bytes:
    from cardsim.replay.pages.tune_page import tune_page

    return tune_page(report, loaded)


def _say_json(
    report: "Tuning", loaded: LoadedGame, folder: Path | None, outputs: study.Outputs
) -> None:
    from cardsim.replay.lab.tuning.telling import tuning_json

    found = tuning_json(report, outputs.examples)
    say_json(game_json(loaded) | found | {"folder": folder and str(folder)})


def _say_report(
    report: "Tuning", loaded: LoadedGame, folder: Path | None, outputs: study.Outputs
) -> None:
    from cardsim.replay.lab.tuning import telling

    say(f"Seed: {report.design.seed}. Tolerance: {report.tolerance:.2f} points.\n")
    if report.edits:
        say_table(*telling.edit_table(report))
        say()
        say_table(*telling.curve_table(report))
        say()
    say_table(*telling.figure_table(report))
    say_prose(telling.KEY)
    say()
    say_prose(telling.summary(report))
    say_cautions(telling.cautions(report))
    if report.after:
        say("\nNot fixed", bold=True)
        outputs.say_findings(report.findings, report.more_findings)
        if not report.unfixed:
            say(f"  {telling.ALL_LEVEL}")
    if folder:
        words = ("balance", "--game", str(folder), *["--skip-invalid"] * bool(loaded.skipped))
        say(f"\nFor the edited game's full report: {command_line('cardsim', *words)}")
