"""Finding the examples of a Markdown page, and running them as a reader would.

A page's blocks run in order, in one folder that starts empty:

- `python` blocks share one namespace. `pycon` blocks are doctests in that namespace.
- In `sh` blocks, the `cardsim` lines run and must succeed, and `cd`, `cp` and `mv` are followed.
  Other lines, such as installing, are left out. So are lines that need a cluster, and usage lines
  with placeholders such as `BOT` or `[--json]`.
- `console` blocks are the same, with or without a `$` prompt. Their output is not compared.
- `<!-- file: NAME -->` above a block of any language saves it under that name instead.
- `<!-- edit: NAME -->` above a `diff` block puts each `+` line in place of a `-` line of that file.
- `<!-- refused -->` above a block says that its commands must refuse their input.
- `<!-- not run: REASON -->` above a block leaves it out.

Long jobs are made short by `SHORTENED`, and `play` is told to quit.
"""

import doctest
import os
import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from support.command import cardsim

_BLOCK = re.compile(r"^(?:<!-- (.*?) -->\n+)?```(\w*)\n((?s:.*?))^```$", re.MULTILINE)
_PLACEHOLDER = re.compile(r"\[.*|[A-Z]+(…|\.\.\.)?|…|\.\.\.")

# Appended to a command. Where an option is given twice, the later one counts.
_STUDY = "--matches 400 --workers 1 --no-yardsticks"
_TRAININGS = "--trainings 4 --training-matches 64"
SHORTENED = {
    "arena": "--matches 4 --workers 1",
    "export": "--matches 4 --workers 1",
    "balance": _STUDY,
    "whatif": _STUDY,
    "decks": "--matches 2000 --rounds 1 --workers 1",
    "tune": f"--matches 400 --workers 1 --rounds 1 --no-best-deck {_TRAININGS}",
}
PLANNER_SHARE = 100  # of the matches asked for, so that a later `--resume` still asks for more
CLASSIC_MOST = 100_000


class Block(NamedTuple):
    line: int
    mark: str
    language: str
    text: str


def blocks(page: str) -> list[Block]:
    return [
        Block(page.count("\n", 0, found.start(3)), found[1] or "", found[2], found[3])
        for found in _BLOCK.finditer(page)
    ]


def run_page(path: Path) -> int:
    """Run a page in the current folder, and say how many blocks and commands that was."""
    namespace, ran = {"__name__": "example"}, 0
    for block in blocks(path.read_text(encoding="utf-8")):
        if block.mark.startswith("not run:"):
            continue
        if block.mark.startswith("file:"):
            Path(block.mark.removeprefix("file:").strip()).write_text(block.text, encoding="utf-8")
        elif block.mark.startswith("edit:"):
            _edit(Path(block.mark.removeprefix("edit:").strip()), block.text)
        elif block.language == "python":
            # Padded, so that a traceback gives the line of the page.
            exec(compile("\n" * block.line + block.text, str(path), "exec"), namespace)
            ran += 1
        elif block.language == "pycon":
            _run_doctest(block, path, namespace)
            ran += 1
        elif block.language in ("sh", "bash", "shell", "console"):
            status = 2 if block.mark == "refused" else 0
            lines = block.text.replace("\\\n", " ").splitlines()
            ran += sum(_run_line(line, status) for line in lines)
    return ran


def _edit(path, diff):
    lines = path.read_text(encoding="utf-8").splitlines()
    old, new = (re.findall(f"^[{sign}](.*)", diff, re.MULTILINE) for sign in "-+")
    for before, after in zip(old, new, strict=True):
        lines[lines.index(before)] = after
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _run_doctest(block, path, namespace):
    test = doctest.DocTestParser().get_doctest(block.text, {}, path.name, str(path), block.line)
    test.globs = namespace
    assert not doctest.DocTestRunner().run(test, clear_globs=False).failed


def _run_line(line, status):
    return sum(_run_command(command, status) for command in line.removeprefix("$ ").split(" && "))


def _run_command(command, status):
    if not re.match(r"\s*(\S*/)?(cardsim|cd|cp|mv) ", command):
        return 0
    program, *words = shlex.split(command, comments=True)
    for sign in {">", "|"}.intersection(words):
        words = words[: words.index(sign)] if sign in words else words
    if program == "cd":
        if Path(words[0]).is_dir():  # and not a checkout, which a line that was left out makes
            os.chdir(words[0])
    elif program == "cp":
        (shutil.copytree if Path(words[-2]).is_dir() else shutil.copy)(*words[-2:])
    elif program == "mv":
        shutil.move(*words)
    elif "--scheduler" not in words and not any(map(_PLACEHOLDER.fullmatch, words)):
        cardsim(*words, *_shortening(words), cwd=Path.cwd(), status=status, input="quit\n")
        return 1
    return 0


def _shortening(words):
    if "--help" in words:
        return []
    if words[0] == "train":
        return _shorter_training(words)
    trains = words[0] in ("balance", "whatif") and "--bot" not in words
    return f"{SHORTENED.get(words[0], '')} {_TRAININGS if trains else ''}".split()


def _shorter_training(words):
    asked = int(_option(words, "--matches", "20000"))
    files = (Path(_option(words, name, "brain.json")) for name in ("-o", "--from"))
    if "planner" in words or any(
        file.exists() and b'"learner": "planner"' in file.read_bytes() for file in files
    ):
        return ["--matches", max(1, asked // PLANNER_SHARE), "--workers", 1]
    return ["--matches", CLASSIC_MOST] if asked > CLASSIC_MOST else []


def _option(words, name, default):
    return words[words.index(name) + 1] if name in words else default
