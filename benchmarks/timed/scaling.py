"""Whether time and memory grow no faster than the job."""

from collections.abc import Iterator

from timed.bench import Bench, Run, table, verdict
from timed.commands import ALONE, CAP, STUDY, TIMED
from timed.inputs import Shape, folder_of

# What grows, its usual size, and the commands that feel it.
INPUTS = (
    ("cards", 45, ("check", "run", "replay", "train, 1,000 matches", "balance --bot, 1,000")),
    ("turns", 20, ("run", "replay", "replay --html", "audit MATCH", "diff MATCH", "arena, 1,000")),
    ("tags", 10_000, ("run", "audit BRAIN", "diff", "train, 1,000 matches")),
)
SERIES = (
    ("train", 5_000, f"train {ALONE} -o new.json --force"),
    ("arena", 2_000, f"arena a.json random {ALONE}"),
    ("balance --bot", 2_000, f"balance {STUDY}"),
)
STEPS = (1, 10, 100)


def tenfold(bench: Bench) -> None:
    table(
        "Ten times the job",
        "Time and peak memory of the whole process, and how much each grew in the last step.",
        ["what grows", "command", "usual", "10×", "100×", "time", "memory", "target"],
        _rows(bench),
    )


def _rows(bench: Bench) -> Iterator[list[object]]:
    capped = bench._replace(cap=2 * CAP)
    for what, usual, names in INPUTS:
        usual = bench.size(usual) if what == "tags" else usual
        folders = [folder_of(bench, Shape(**{what: usual * step})) for step in STEPS]
        for name in names:
            yield _row(what, usual, name, [capped.cardsim(TIMED[name], each) for each in folders])
    for name, usual, command in SERIES:
        usual, folder = bench.size(usual), folder_of(bench, Shape())
        runs = [bench.cardsim(f"{command} --matches {usual * step}", folder) for step in STEPS]
        yield _row("matches", usual, name, runs)


def _row(what: str, usual: int, name: str, runs: list[Run]) -> list[object]:
    growth = runs[-1].seconds / runs[-2].seconds, runs[-1].megabytes / runs[-2].megabytes
    met = runs[-1].finished and max(growth) <= 10
    shown = [f"{factor:.1f}×" for factor in growth]
    return [f"{what}, from {usual:,}", name, *runs, *shown, verdict("10×", met)]
