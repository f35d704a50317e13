"""Against a real `dask scheduler` and real `dask worker` processes, on loopback."""

import json
import socket
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from cardsim.kernel.model.errors import BadInput
from cardsim.replay import api
from cardsim.replay.lab.studies.balance import balance
from cardsim.replay.lab.studies.exports import balance_json
from cardsim.replay.lab.tuning.telling import tuning_json
from cardsim.replay.lab.workers import cluster
from cardsim.replay.lab.workers.pool import Workers
from cardsim.replay.lab.workers.protocol import WorkersFailed
from support.command import cardsim, refusal
from support.interrupt import stops_without_being_woken
from support.studies import DECKS, PLANTED, SHEET, design, small_game

distributed = pytest.importorskip("distributed")

ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Dask:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []

    def start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def start_scheduler(self):
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", "at.json")
        file, deadline = self.folder / "at.json", time.monotonic() + 120
        while not (file.exists() and file.read_text().rstrip().endswith("\n}")):
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.1)
        self.address = json.loads(file.read_text())["address"]

    def start_workers(self, count):
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", str(self.folder))
        workers = [self.start("worker", self.address, *options) for _ in range(count)]
        with distributed.Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)
        return workers


@pytest.fixture
def dask(tmp_path):
    started = Dask(tmp_path)
    try:
        started.start_scheduler()
        yield started
    finally:
        for process in started.processes:
            process.kill()
            process.wait()


def test_results_are_the_same_everywhere_even_when_a_worker_is_killed(dask, tmp_path):
    victim, _ = dask.start_workers(2)
    game = small_game(*PLANTED, decks=DECKS)
    plan = design(game, bot=None, matches=600, yardsticks=("random",))
    heard = []

    def kill_one(step):
        heard.append(step.stage)
        if len(heard) == 1:
            victim.kill()

    def report(workers, *listener):
        with workers:
            return balance_json(balance(game, plan, workers, *listener), Path("examples"))

    on_cluster = report(Workers(scheduler=dask.address), kill_one)
    assert victim.poll() is not None
    assert heard[:2] == ["training", "training"]
    assert on_cluster == report(Workers(1)) == report(Workers(2))

    (tmp_path / "cards.csv").write_text(SHEET)
    command = (
        "arena",
        "greedy",
        "random",
        "--game=cards.csv",
        "--matches=40",
        "--seed=1",
        "--json",
    )
    remote = cardsim(*command, "--scheduler", dask.address, cwd=tmp_path)
    assert remote.stdout == cardsim(*command, "--workers=1", cwd=tmp_path).stdout

    small = {"matches": 400, "trainings": 4, "training_matches": 1, "rounds": 1, "seed": 1}
    far, near = (api.tune(game, **small, scheduler=at) for at in (dask.address, None))
    assert far.edits
    assert tuning_json(far, None) == tuning_json(near, None)


def test_a_search_for_decks_gives_the_same_report_on_a_cluster(dask):
    dask.start_workers(1)
    search = partial(api.decks, small_game(*PLANTED), matches=2_000, rounds=1, seed=1)
    assert search(scheduler=dask.address) == search()


def test_a_cluster_that_cannot_do_the_work_says_why(dask, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "WORKERLESS_SECONDS", 0.2)
        with pytest.raises(WorkersFailed, match="no workers"), Workers(scheduler=dask.address):
            pass
    dask.start_workers(1)
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    with Workers(scheduler=dask.address) as workers:
        results = workers.map(time.sleep, [0, *[0.5] * 100])
        next(results)
        dask.scheduler.kill()
        with pytest.raises(WorkersFailed, match="Lost the Dask scheduler"):
            list(results)


def test_ctrl_c_does_not_wait_for_a_task_on_windows(dask, tmp_path):
    dask.start_workers(1)
    with Workers(scheduler=dask.address) as workers:
        assert stops_without_being_woken(workers, tmp_path)


def test_an_address_with_no_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(BadInput, match="No Dask scheduler answers"), Workers(scheduler=address):
            pass


def test_a_malformed_address_is_refused_with_no_traceback(tmp_path):
    message = refusal("arena", "greedy", "random", "--scheduler=tpc://127.0.0.1:0", cwd=tmp_path)
    assert "No Dask scheduler answers" in message


def test_without_dask_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput, match="pip install"), Workers(scheduler="tcp://127.0.0.1:0"):
        pass
