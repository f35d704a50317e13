"""The options that `balance` and `whatif` share, and the files and lines that both put out."""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from cardsim.cli.output import note, say
from cardsim.cli.progress import ProgressBar
from cardsim.kernel.content.model import Game
from cardsim.kernel.errors import BadInput
from cardsim.replay.bot_names import BOT_HELP
from cardsim.replay.lab import sizes
from cardsim.replay.lab.workers import Workers
from cardsim.replay.reports import check_not_input, check_report_target, csv_bytes, write_report
from cardsim.replay.storage import check_writable, real_path

if TYPE_CHECKING:
    from cardsim.replay.lab.design import Design
    from cardsim.replay.lab.examples import Example
    from cardsim.replay.lab.findings import Finding
    from cardsim.replay.lab.study import StudyProgress

EXAMPLES = Path("cardsim-examples")
LINE = 100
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
        help="The length of each training.",
        show_default=f"{sizes.TRAINING_MATCHES:,}",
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

    def check(self, *inputs: str | Path | None) -> None:
        """Refuse, before the work, what could not be written after it."""
        paths = [real_path(path) for path in (self.html, self.csv, self.examples) if path]
        if len(set(paths)) < len(paths):
            raise BadInput("--html, --csv and --examples each need a name of their own.")
        for path, kind in ((self.html, self.kind), (self.csv, self.columns)):
            if path:
                check_not_input(path, *inputs)
                check_report_target(path, kind, self.force)
        if self.examples:
            check_folder(self.examples, "Name another with --examples, or add --no-examples.")

    def write(
        self,
        page: Callable[[], bytes],
        rows: Iterable[Sequence[object]],
        examples: Iterable["Example"],
    ) -> None:
        if self.examples:
            for example in examples:
                example.save(self.examples)
        if self.csv:
            write_report(self.csv, self.columns, csv_bytes(self.columns, rows), self.force)
        if self.html:
            write_report(self.html, self.kind, page(), self.force)

    def say_saved(self, *more: Path) -> None:
        if saved := [str(path) for path in (self.html, self.csv, *more) if path]:
            say(f"\nSaved {' and '.join(saved)}.")

    def say_example(self, example: "Example") -> None:
        if self.examples:
            say(f"    Example: {example.shows}.")
            say(f"    {example.command(self.examples)}", colour="cyan")

    def say_findings(self, findings: Iterable["Finding"]) -> None:
        for finding in findings:
            say(f"  {finding.text}")
            self.say_example(finding.example)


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
) -> Iterator["StudyProgress"]:
    """One bar for all the stages of a study. A long one says so first: its bar is slow to move."""
    from cardsim.replay.lab.study import expected_seconds

    minutes = expected_seconds(games, design, workers) / 60 if design.trainings else 0
    if minutes >= LONG_MINUTES:
        time = f"{minutes:.0f} minutes" if minutes < 120 else f"{minutes / 60:,.0f} hours"
        note(
            f"This will take {time} or more. For a quicker look, lower --training-matches"
            f" (now {design.training_matches:,}) and --matches (now {design.matches:,})."
        )
    with ProgressBar(title, "%") as bar:

        def heard(done: int, total: int, stage: str) -> None:
            bar.status = stage
            bar.update(done, total)

        yield heard


def say_prose(text: str, colour: str | None = None) -> None:
    say(textwrap.fill(text, LINE, break_on_hyphens=False), colour=colour)
