"""A command imports only what it uses."""

import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from cardsim.cli.main import main
main()
"""
ENGLISH, SHEETS = "cardsim.kernel.language.english", "cardsim.replay.content.loading"


@pytest.mark.parametrize(
    ("command", "spared"),
    [
        ("init new", {SHEETS, "attrs"}),
        ("check", {ENGLISH, "cattrs", "cardsim.kernel.model.events"}),
        ("run --seed 1", {ENGLISH, "numpy"}),
        ("diff classic expert", {SHEETS, "numpy"}),
    ],
)
def test_a_command_is_spared_what_it_has_no_use_for(tmp_path, command, spared):
    arguments = [sys.executable, "-c", PROGRAM, *command.split()]
    done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = set(done.stderr.split())
    assert f"cardsim.cli.commands.{command.split()[0]}" in imported
    assert not imported & spared
