"""Running the `cardsim` command as a process, as a user does."""

import json
import os
import subprocess
import sysconfig
from pathlib import Path

CARDSIM = str(Path(sysconfig.get_path("scripts"), "cardsim"))


def environment(**changes):
    """This process's environment, less whatever would colour or reflow the output."""
    colours = ("FORCE_COLOR", "PY_COLORS", "GITHUB_ACTIONS")
    kept = {name: value for name, value in os.environ.items() if name not in colours}
    return {**kept, "COLUMNS": "100", **changes}


def cardsim(*arguments, cwd, status=0, env=None, **options):
    """The finished process, which must exit with `status` (None for any) and show no traceback.

    `env` adds to the environment, and other options, such as `input`, go to `subprocess.run`.
    """
    done = subprocess.run(
        [CARDSIM, *map(str, arguments)],
        cwd=cwd,
        env=environment(**(env or {})),
        **{"capture_output": True, "encoding": "utf-8", "timeout": 600, **options},
    )
    said = f"exit status {done.returncode}\n{done.stdout}\n{done.stderr}"
    assert "Traceback" not in (done.stderr or ""), said
    assert status in (None, done.returncode), said
    return done


def cardsim_json(*arguments, **options):
    """The object that the command prints with `--json`."""
    return json.loads(cardsim(*arguments, "--json", **options).stdout)


def refusal(*arguments, **options):
    """The message of a command that must refuse its input."""
    return cardsim(*arguments, status=2, **options).stderr
