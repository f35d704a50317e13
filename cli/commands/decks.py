"""`cardsim decks`."""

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
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.files.storage import check_writable, holds_data, write_atomically
from cardsim.replay.lab.decks import sizes
from cardsim.replay.lab.workers.pool import Workers

if TYPE_CHECKING:
    from cardsim.replay.lab.decks.report import DeckReport

KIND = "decks"
DECKS_FILE = "decks.toml"


def decks(
    game: GameOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="DIR", help=f"Save the top decks here, as {DECKS_FILE}."
        ),
    ] = None,
    matches: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="About how many to play in all. Every stage scales with it.",
            show_default=f"{sizes.MATCHES:,}, more for many cards, fewer for slow matches",
        ),
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="The most times to look for decks that beat those found so far.",
            show_default=str(sizes.ROUNDS),
        ),
    ] = None,
    no_combos: Annotated[bool, typer.Option("--no-combos", help="Look for no combos.")] = False,
    seed: SeedOption = None,
    html: study.HtmlOption = None,
    examples: study.ExamplesOption = study.EXAMPLES,
    no_examples: study.NoExamplesOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Find what players will build: the strongest legal decks, and combos."""
    from cardsim.replay.lab.decks import exports
    from cardsim.replay.lab.decks.search import checked_sizes, search_decks

    loaded = chosen_game(game, encoding, skip_invalid)
    seed = checked_seed(seed)
    outputs = study.Outputs(KIND, (), None, None, None if no_examples else examples, force)
    outputs.check()
    if output:
        _check_output(output, force)
    if html:
        others = output and output / DECKS_FILE, outputs.examples
        study.check_page(html, KIND, output, others, force)
    matches, rounds = checked_sizes(loaded.game, matches, rounds)
    announce_game(loaded, as_json)
    with Workers(workers, scheduler) as pool, ProgressBar("Decks", "%") as bar:
        report = search_decks(
            loaded.game,
            pool,
            seed=seed,
            matches=matches,
            rounds=rounds,
            combos=not no_combos,
            heard=bar.show,
        )
    with Saving() as saving:
        outputs = outputs.with_examples(saving, report.examples)
        try:
            if as_json:
                say_json(game_json(loaded) | exports.decks_json(report, outputs.examples))
            else:
                _say_report(report, outputs)
        finally:
            tables = exports.decks_toml(report)
            kept = output and saving.save(output, lambda folder: _write(folder, tables, force))
            page = html and saving.report(html, KIND, _page(report, loaded), force)
        if not as_json:
            study.say_saved([kept and kept / DECKS_FILE, page])


def _page(report: "DeckReport", loaded: LoadedGame) -> bytes:
    from cardsim.replay.pages.decks_page import decks_page

    return decks_page(report, loaded)


def _check_output(folder: Path, force: bool) -> None:
    study.check_folder(folder, "Name another with -o.")
    if (file := folder / DECKS_FILE).exists():
        check_writable(file)
        if holds_data(file) and not force:
            raise BadInput(f"{file} exists. Name another folder, or replace it with --force.")


def _write(folder: Path, tables: bytes, force: bool) -> None:
    _check_output(folder, force)
    folder.mkdir(exist_ok=True)
    write_atomically(folder / DECKS_FILE, tables)


def _say_report(report: "DeckReport", outputs: study.Outputs) -> None:
    from cardsim.replay.lab.decks import tables

    say()
    say_prose("\n".join(tables.answer(report)))
    say_cautions(report.cautions)
    say()
    say_table(*tables.deck_table(report))
    say_prose(tables.DECK_KEY)
    say()
    say_table(*tables.card_table(report))
    say_prose("\n".join(tables.staples(report)))
    say()
    say_table(*tables.rival_table(report))
    say_prose("\n".join([tables.RIVAL_KEY, *tables.breaches(report)]))
    if report.combos:
        say()
        say_table(*tables.combo_table(report))
        say_prose(tables.COMBO_KEY)
    if outputs.examples:
        say("\nMatches to watch", bold=True)
        for example in report.examples:
            outputs.say_example(example)
    say()
    say_prose("\n".join(tables.method(report)))
