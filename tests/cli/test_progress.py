import sys

import pytest

from cardsim.cli.terminal import progress
from cardsim.cli.terminal.progress import ProgressBar


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(progress, "monotonic", lambda: now[0])
    monkeypatch.setattr(progress, "COMPILED", True)
    return now


def test_a_log_gets_a_line_now_and_then_with_the_time_left_of_this_run(clock, capsys):
    with ProgressBar("Training", start=1000) as bar:
        bar.status = "60% against random"
        for clock[0], done in ((1, 1010), (10, 1100), (11, 1110)):
            bar.update(done, 2000)
    assert capsys.readouterr() == (
        "",
        "Training: 1,100/2,000 matches, 01:30 left, 60% against random\n",
    )


def test_a_terminal_gets_a_bar_and_its_cursor_back(clock, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with ProgressBar("[red]Arena") as bar:
        clock[0] = 1
        bar.update(5, 10)
    shown = capsys.readouterr().err
    for part in ("[red]Arena", "━", "5/10 matches, 00:01 left", "\x1b[?25h"):
        assert part in shown


def test_a_long_job_on_the_uncompiled_kernel_says_once_how_to_get_the_fast_one(
    clock, capsys, monkeypatch
):
    monkeypatch.setattr(progress, "COMPILED", False)
    monkeypatch.setattr(ProgressBar, "_has_advised", False)
    for _ in range(2):
        with ProgressBar("Training") as bar:
            clock[0] += 3
            bar.update(1, 2)
    assert capsys.readouterr().err.count("pip install") == 1


@pytest.mark.parametrize(("seconds", "lines"), [(20, 4), (600, 19), (7200, 42)])
def test_the_lines_of_a_long_job_thin_out_but_never_stop(clock, capsys, seconds, lines):
    with ProgressBar("Tuning") as bar:
        for clock[0] in range(seconds + 1):
            bar.update(clock[0], seconds)
    assert capsys.readouterr().err.count("\n") == lines
