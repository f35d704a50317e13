"""The options that `balance` and `whatif` share, and the files and lines that both put out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from cardsim.cli.terminal.opening import Cautions
from cardsim.cli.terminal.output import note, say
from cardsim.cli.terminal.progress import ProgressBar
from cardsim.cli.terminal.saving import Saving
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import Player
from cardsim.replay.files.reports import check_report_target, csv_bytes
from cardsim.replay.files.storage import check_writable, real_path
from cardsim.replay.lab import sizes
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.players.bot_names import BOT_HELP, player_named

if TYPE_CHECKING:
    from cardsim.replay.lab.studies.design import Design
    from cardsim.replay.lab.studies.examples import Example
    from cardsim.replay.lab.studies.findings import Finding
    from cardsim.replay.lab.studies.study import Listener

EXAMPLES = Path("cardsim-examples")
LONG_MINUTES = 5

BotOption = Annotated[
    str | None,
    typer.Option("--bot", metavar="BOT", help=f"Train nothing, and measure with {BOT_HELP}"),
]
MatchesOption = Annotated[
    int | None,
    typer.Option(
        "--matches",
        metavar="N",
        help="On randomised decks. The listed decks get half as many besides.",
        show_default=f"{sizes.MATCHES:,}, or more for many cards",
    ),
]
TrainingsOption = Annotated[
    int | None,
    typer.Option(
        "--trainings",
        metavar="N",
        help="Planners to train, each on its own seed; at least 4.",
        show_default=str(sizes.TRAININGS),
    ),
]
TrainingMatchesOption = Annotated[
    int | None,
    typer.Option(
        "--training-matches",
        metavar="N",
        help="The length of each training. Half as many follow on the listed decks.",
        show_default=f"{sizes.TRAINING_MATCHES:,}",
    ),
]
DecksOption = Annotated[
    str | None,
    typer.Option(
        "--decks",
        metavar="listed|random|both",
        help="What to measure on. Cards are measured on random decks, matchups on listed ones.",
        show_default="both",
    ),
]
DeckOption = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        metavar="NAME",
        help="Measure only this deck: a name, or cards as in rat:20,ogre:10. "
        "Give two for a duel, or more.",
    ),
]
NoYardsticksOption = Annotated[
    bool, typer.Option("--no-yardsticks", help="Do not measure how strong the bot is.")
]
HtmlOption = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Save an offline page with charts.")
]
CsvOption = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Save the table.")]
ExamplesOption = Annotated[
    Path, typer.Option("--examples", metavar="DIR", help="Where each finding's example is saved.")
]
NoExamplesOption = Annotated[bool, typer.Option("--no-examples", help="Save no example matches.")]


class Outputs(NamedTuple):
    """The files that a study was asked for. `kind` and `columns` mark its page and its table."""

    kind: str
    columns: Sequence[str]
    html: Path | None
    csv: Path | None
    examples: Path | None
    force: bool
    groups_csv: Path | None = None

    def check(self) -> None:
        """Refuse, before the work, what could not be written after it."""
        from cardsim.replay.lab.studies.exports import GROUP_COLUMNS

        files = ((self.html, self.kind), (self.csv, self.columns), (self.groups_csv, GROUP_COLUMNS))
        paths = [real_path(path) for path, _ in (*files, (self.examples, "")) if path]
        if len(set(paths)) < len(paths):
            raise BadInput("The page, the tables and the examples each need a name of their own.")
        for path, kind in files:
            if path:
                check_report_target(path, kind, self.force)
        if self.examples:
            check_folder(self.examples, "Name another with --examples, or add --no-examples.")

    def with_examples(self, saving: Saving, examples: Sequence["Example"]) -> "Outputs":
        """Save them, and give the outputs with the folder that they are in, if any took them."""

        def write(folder: Path) -> None:
            for example in examples:
                example.save(folder)

        return self._replace(examples=self.examples and saving.save(self.examples, write))

    def save(
        self, saving: Saving, page: Callable[[], bytes], rows: Iterable[Sequence[object]]
    ) -> list[Path | None]:
        """Where the page and the table went. The page comes last, since it is slow to draw."""
        columns = self.columns
        csv = self.csv and saving.report(self.csv, columns, csv_bytes(columns, rows), self.force)
        return [self.html and saving.report(self.html, self.kind, page(), self.force), csv]

    def say_example(self, example: "Example") -> None:
        if self.examples:
            say(f"    Example: {example.shows}.")
            say(f"    {example.command(self.examples)}", colour="cyan")

    def say_findings(self, findings: Iterable["Finding"], more: Iterable[str]) -> None:
        for finding in findings:
            say(f"  {finding.text}")
            self.say_example(finding.example)
        for line in more:
            say(f"  {line}")


def measuring_bot(name: str | None, game: Game) -> tuple[Player | None, list[str]]:
    """The bot of `--bot`, and cautions about it, less its folder: a report is sent to others."""
    if name is None:
        return None, []
    cautions = Cautions()
    bot = player_named(name, game, warn=cautions.warn)
    return bot, [caution.replace(name, Path(name).name) for caution in cautions]


def say_saved(files: Iterable[Path | None]) -> None:
    if saved := [str(file) for file in files if file]:
        say(f"\nSaved {' and '.join(saved)}.")


def check_page(
    html: Path, kind: str, folder: Path | None, others: Iterable[Path | None], force: bool
) -> None:
    """It may go into a new `folder`, but takes neither its name nor that of one of the `others`."""
    if real_path(html) in (real_path(path) for path in (folder, *others) if path):
        raise BadInput("The page and the other outputs each need a name of their own.")
    if folder is None or folder.exists() or real_path(html).parent != real_path(folder):
        check_report_target(html, kind, force)


def check_folder(folder: Path, cure: str) -> None:
    """Refuse a folder that cannot be made or written to."""
    try:
        if folder.is_dir():
            check_writable(folder / ".cardsim")
        elif folder.exists() or folder.is_symlink():
            raise BadInput(f"{folder} is not a folder.")
        else:
            check_writable(folder)
    except BadInput as error:
        raise BadInput(f"{error} {cure}") from None


@contextmanager
def study_bar(
    title: str, games: Sequence[Game], design: "Design", workers: Workers
) -> Iterator["Listener"]:
    """One bar for all the stages of a study. A long one says so first: its bar is slow to move."""
    from cardsim.replay.lab.studies.forecast import Forecast

    bar = ProgressBar(title, "%")
    forecast = Forecast(games, design, bar.show)
    minutes = forecast.seconds(workers) / 60 if design.trainings else 0
    if minutes >= LONG_MINUTES:
        time = f"{minutes:.0f} minutes" if minutes < 120 else f"{minutes / 60:,.0f} hours"
        length = design.training_matches or design.deck_training_matches
        note(
            f"This will take {time} or more. For a quicker look, lower --training-matches"
            f" (now {length:,}) and --matches (now {design.matches or design.listed_matches:,})."
        )
    with bar:
        yield forecast
