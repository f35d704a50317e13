"""Ctrl-C stops every long command at once, and leaves no worker behind."""

import os

import pytest

from support.interrupt import interrupted
from support.workplace import LONG_COMMANDS, files_in, furnish

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs process groups")


@pytest.mark.parametrize("command", LONG_COMMANDS)
def test_it_stops_within_a_second_of_work_and_harms_no_file(command, tmp_path):
    before = files_in(furnish(tmp_path))
    has_workers = "--workers 2" in command
    stopped = interrupted(*command.split(), cwd=tmp_path, after=2 if has_workers else 0.7)
    status = 0 if command.startswith("play") else 130  # In `play`, it is a way to quit.
    assert (stopped.status, stopped.survivors) == (status, [])
    assert "Traceback" not in stopped.stderr
    assert stopped.cpu_seconds < 1
    assert stopped.helpers >= 2 or not has_workers
    assert before.items() <= files_in(tmp_path).items()
