"""`cardsim balance`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardsim.cli.options import studies as study
from cardsim.cli.options.common import ForceOption, JsonOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.options.workers import SchedulerOption, WorkersOption
from cardsim.cli.terminal.opening import announce_game, game_json, say_cautions
from cardsim.cli.terminal.output import say, say_json, say_prose, say_table
from cardsim.cli.terminal.saving import Saving
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.files.reports import csv_bytes
from cardsim.replay.files.storage import check_writable
from cardsim.replay.lab.sizes import YARDSTICKS
from cardsim.replay.lab.workers.pool import Workers

if TYPE_CHECKING:
    from cardsim.replay.lab.studies.balance import Balance

MOST_CARDS_SHOWN = 80
MOST_DECKS_SHOWN = 12
MOST_GROUPS_SHOWN = 40
PLANNER_FILE = "planner-{}.json"
LISTED = "-listed"  # ends the name of a planner that went on to learn the listed decks


def balance(
    game: GameOption = None,
    bot: study.BotOption = None,
    matches: study.MatchesOption = None,
    trainings: study.TrainingsOption = None,
    training_matches: study.TrainingMatchesOption = None,
    decks: study.DecksOption = None,
    deck: study.DeckOption = None,
    keep: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the trained planners here.")
    ] = None,
    no_yardsticks: study.NoYardsticksOption = False,
    seed: SeedOption = None,
    html: study.HtmlOption = None,
    csv: study.CsvOption = None,
    groups_csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the figures by faction, tribe, rarity and cost."),
    ] = None,
    examples: study.ExamplesOption = study.EXAMPLES,
    no_examples: study.NoExamplesOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Find what is too strong or too weak: cards, decks and seats."""
    from cardsim.replay.lab.studies import exports
    from cardsim.replay.lab.studies.balance import balance as measure_balance
    from cardsim.replay.lab.studies.design import design_for

    loaded = chosen_game(game, encoding, skip_invalid)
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
        yardsticks=() if no_yardsticks else tuple(YARDSTICKS),
        cautions=cautions,
    )
    folder = None if no_examples else examples
    if groups_csv and not design.matches:
        raise BadInput("Groups of cards are measured on random decks. Add --decks both.")
    columns = exports.balance_columns(loaded) if design.matches else exports.MATCHUP_COLUMNS
    outputs = study.Outputs("balance", columns, html, csv, folder, force, groups_csv)
    outputs.check()
    if keep:
        _check_keep(keep, design.trainings, force)
    announce_game(loaded, as_json)
    with (
        Workers(workers, scheduler) as pool,
        study.study_bar("Balance", [loaded.game], design, pool) as heard,
    ):
        report = measure_balance(loaded.game, design, pool, heard)
    with Saving() as saving:
        shown = [report.typical, *(finding.example for finding in report.findings)]
        outputs = outputs.with_examples(saving, shown)
        try:
            if as_json:
                say_json(game_json(loaded) | exports.balance_json(report, outputs.examples))
            else:
                _say_report(report, outputs)
        finally:
            kept = keep and saving.save(keep, lambda folder: _keep(report, folder, force))
            grouped = groups_csv and _save_groups(saving, groups_csv, report, loaded, force)
            rows = (exports.balance_rows if design.matches else exports.matchup_rows)(
                report, loaded
            )
            saved = outputs.save(saving, lambda: _page(report, loaded), rows)
        if not as_json:
            study.say_saved([*saved, grouped, kept and kept / PLANNER_FILE.format("*")])


def _check_keep(folder: Path, count: int, force: bool) -> None:
    if not count:
        raise BadInput("With --bot nothing is trained, so there is nothing to --keep.")
    study.check_folder(folder, "Name another with --keep.")
    names = (f"{number}{ending}" for number in range(1, count + 1) for ending in ("", LISTED))
    files = [folder / PLANNER_FILE.format(name) for name in names]
    for file in filter(Path.exists, files):
        check_writable(file)
        if not force:
            raise BadInput(f"{file} exists. Name another folder, or replace it with --force.")


def _keep(report: "Balance", folder: Path, force: bool) -> None:
    from cardsim.replay.brains.locking import save_brain

    folder.mkdir(exist_ok=True)
    for ending, brains in zip(("", LISTED), filter(None, report.planners), strict=False):
        for number, brain in enumerate(brains, 1):
            save_brain(brain, folder / PLANNER_FILE.format(f"{number}{ending}"), force=force)


def _save_groups(
    saving: Saving, path: Path, report: "Balance", loaded: LoadedGame, force: bool
) -> Path | None:
    from cardsim.replay.lab.studies.exports import GROUP_COLUMNS, group_rows

    table = csv_bytes(GROUP_COLUMNS, group_rows(report, loaded))
    return saving.report(path, GROUP_COLUMNS, table, force)


def _page(report: "Balance", loaded: LoadedGame) -> bytes:
    from cardsim.replay.pages.study_pages import balance_page

    return balance_page(report, loaded)


def _say_report(report: "Balance", outputs: study.Outputs) -> None:
    from cardsim.replay.lab.studies import tables

    say("\n".join([*tables.method(report.game, report.design), ""]))
    say_table(*tables.overview(report))
    if report.matchups:
        say()
        if len(report.game.decks) <= MOST_DECKS_SHOWN:
            say_table(*tables.matchup_table(report))
            say_prose(tables.matchup_note(report))
        else:
            say(f"The matchups of {len(report.game.decks)} decks are in --html and --json.")
        if len(report.deck_scores) > 2:
            say()
            say_table(*tables.deck_table(report))
    if report.groups:
        say()
        _say_groups(report)
    if report.cards:
        say()
        _say_cards(report)
    say_cautions(report.cautions)
    say("\nFindings", bold=True)
    outputs.say_findings(report.findings, report.more_findings)
    if not report.findings:
        say(f"  {tables.no_finding(report)}")
    if outputs.examples:
        say("  A typical match:")
        outputs.say_example(report.typical)


def _say_groups(report: "Balance") -> None:
    from cardsim.replay.lab.studies import tables

    largest = sorted(report.groups, key=lambda found: -len(found.cards))[:MOST_GROUPS_SHOWN]
    say_table(*tables.group_table([found for found in report.groups if found in largest]))
    if hidden := len(report.groups) - len(largest):
        say(f"({hidden:,} smaller groups: --groups-csv)")
    say_prose(tables.GROUP_KEY)


def _say_cards(report: "Balance") -> None:
    from cardsim.replay.lab.studies import tables

    cards, half = report.cards, MOST_CARDS_SHOWN // 2
    hidden = len(cards) - MOST_CARDS_SHOWN
    shown = cards[:half] + cards[-half:] if hidden > 0 else cards
    header, rows, align = tables.card_table(report.game, shown)
    if hidden > 0:
        rows.insert(half, [f"({hidden:,} more: --csv)", *[""] * (len(header) - 1)])
    say_table(header, rows, align)
    say_prose(f"{tables.CARD_KEY} {tables.precision(report)}")
