"""`cardsim whatif`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardsim.cli.options import studies as study
from cardsim.cli.options.common import ForceOption, JsonOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, compared_games
from cardsim.cli.options.workers import SchedulerOption, WorkersOption
from cardsim.cli.terminal.opening import announce_game, game_json, say_cautions
from cardsim.cli.terminal.output import note, say, say_json, say_prose, say_table
from cardsim.cli.terminal.saving import Saving
from cardsim.kernel.model.cards import Game
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.lab.sizes import WHATIF_YARDSTICKS
from cardsim.replay.lab.workers.pool import Workers

if TYPE_CHECKING:
    from cardsim.replay.lab.studies.whatif import Version, WhatIf

MOST_ROWS_SHOWN = 60


def whatif(
    changes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="CHANGE...",
            help="Such as wolf.cost=3, wolf.cost=2,3,4, wolf.abilities=ward, wolf.remove, "
            "rules.hero_health=30 or decks.grove.wolf=1.",
        ),
    ] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Compare with this game file or sheet.")
    ] = None,
    game: GameOption = None,
    bot: study.BotOption = None,
    matches: study.MatchesOption = None,
    trainings: study.TrainingsOption = None,
    training_matches: study.TrainingMatchesOption = None,
    decks: study.DecksOption = None,
    deck: study.DeckOption = None,
    no_yardsticks: study.NoYardsticksOption = False,
    seed: SeedOption = None,
    html: study.HtmlOption = None,
    csv: study.CsvOption = None,
    examples: study.ExamplesOption = study.EXAMPLES,
    no_examples: study.NoExamplesOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Measure what a change to the game would do."""
    from cardsim.replay.lab.studies import exports
    from cardsim.replay.lab.studies.design import design_for
    from cardsim.replay.lab.studies.idle_changes import idle_changes
    from cardsim.replay.lab.studies.whatif import whatif as measure_whatif

    loadings = compared_games(game, to, encoding, skip_invalid)
    loaded = loadings[0]
    versions = _versions(loadings, changes or [])
    player, cautions = study.measuring_bot(bot, loaded.game)
    design = design_for(
        loaded.game,
        bot=player,
        matches=matches,
        trainings=trainings,
        training_matches=training_matches,
        seed=seed,
        decks=decks,
        only=deck or (),
        blank=False,
        yardsticks=() if no_yardsticks else WHATIF_YARDSTICKS,
        cautions=cautions,
    )
    for _, version in versions:
        design.narrowed(version)
    folder = None if no_examples else examples
    outputs = study.Outputs("what-if", exports.WHATIF_COLUMNS, html, csv, folder, force)
    outputs.check()
    for one in loadings:
        announce_game(one, as_json)
    games = [loaded.game]
    for label, version in versions:
        idle = idle_changes(loaded.game, version, design.bot)
        games += [] if idle.whole else [version]
        for sentence in idle.sentences():
            note(f"{label}: {sentence}")
    with (
        Workers(workers, scheduler) as pool,
        study.study_bar("What if", games, design, pool) as heard,
    ):
        report = measure_whatif(loaded.game, versions, design, pool, heard)
    with Saving() as saving:
        shown = [finding.example for version in report.versions for finding in version.findings]
        outputs = outputs.with_examples(saving, shown)
        try:
            if as_json:
                other = {"to": game_json(loadings[1])} if to else {}
                say_json(game_json(loaded) | other | exports.whatif_json(report, outputs.examples))
            else:
                _say_report(report, outputs)
        finally:
            rows = exports.whatif_rows(report, loadings)
            saved = outputs.save(saving, lambda: _page(report, loadings), rows)
        if not as_json:
            study.say_saved(saved)


def _versions(loadings: list[LoadedGame], changes: list[str]) -> list[tuple[str, Game]]:
    """With `--to`, any changes apply to that game."""
    from cardsim.replay.content.changes import variants

    last = loadings[-1]
    changed = [("", last.game)]
    if changes or len(loadings) == 1:
        changed = variants(last.game, changes, words=last.words, keywords=last.settings.keywords)
    if len(loadings) == 1:
        return changed
    return [(f"{last.label} {label}".strip(), version) for label, version in changed]


def _page(report: "WhatIf", loadings: list[LoadedGame]) -> bytes:
    from cardsim.replay.pages.study_pages import whatif_page

    return whatif_page(report, loadings)


def _say_report(report: "WhatIf", outputs: study.Outputs) -> None:
    from cardsim.replay.lab.studies import tables
    from cardsim.replay.lab.studies.answers import sweep_answer

    say("\n".join(tables.method(report.game, report.design)))
    say_prose(tables.noise_note(report))
    say_cautions(report.cautions)
    for version in report.versions:
        _say_version(version, outputs)
    if len(report.versions) > 1:
        say("\nSide by side (* is beyond noise)", bold=True)
        say_table(*tables.narrow_sweep_table(report))
    if report.sweep:
        sentences, detail = sweep_answer(report, report.sweep)
        say("\n" + "\n".join(sentences), bold=True)
        say_prose(detail)


def _say_version(version: "Version", outputs: study.Outputs) -> None:
    from cardsim.replay.lab.studies import tables

    say(f"\nWhat if: {version.label}", bold=True)
    if version.idle:
        say_prose(tables.summary(version), "yellow")
        return
    for header, rows, align in (
        tables.edit_table(version),
        tables.difference_table(tables.shown(version)),
        tables.lone_table(version),
    ):
        if rows:
            say_table(header, rows[:MOST_ROWS_SHOWN], align)
            if len(rows) > MOST_ROWS_SHOWN:
                say(f"({len(rows) - MOST_ROWS_SHOWN:,} more: --csv)")
            say()
    if quiet := len(tables.others(version)):
        say(f"Other cards whose impact is within noise: {quiet:,}. --csv and --html list them.")
    for caution in version.cautions:
        say_prose(caution, "yellow")
    say(tables.summary(version), bold=True)
    if first := tables.headline(version):
        outputs.say_example(first.example)
    outputs.say_findings(version.findings[bool(first) :], version.more_findings)
