import os
import signal
import subprocess
import sys
import threading
from itertools import count, islice

import psutil
import pytest

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.lab.workers.pool import TASKS_AHEAD, Workers
from cardsim.replay.lab.workers.protocol import WorkersFailed
from support.interrupt import stops_without_being_woken

# It has no main guard, as a user's script may not.
SCRIPT = """
import os
from cardsim.replay.lab.workers.pool import Workers

def spin(_):
    os.write(1, b"%d\\n" % os.getpid())
    while True:
        pass

try:
    with Workers(2) as workers:
        list(workers.map(spin, range(50)))
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("size", [1, 2])
def test_results_come_in_order_and_tasks_are_taken_only_a_few_ahead(size):
    tasks = count(-1, -1)
    with Workers(size) as workers:
        assert list(islice(workers.map(abs, tasks), 30)) == list(range(1, 31))
    assert -next(tasks) <= 31 + TASKS_AHEAD * size


def test_one_worker_is_this_process():
    with Workers(1) as workers:
        assert list(workers.map(lambda _: os.getpid(), [0])) == [os.getpid()]


def test_a_task_s_error_reaches_the_caller_and_a_dead_worker_is_named():
    with Workers(2) as workers:
        with pytest.raises(BadInput, match="Workers must number"):
            list(workers.map(Workers, [0]))
        with pytest.raises(WorkersFailed, match="worker process died"):
            list(workers.map(os._exit, [1]))


def test_ctrl_c_does_not_wait_for_a_task_on_windows(tmp_path):
    with Workers(2) as workers:
        assert stops_without_being_woken(workers, tmp_path)


@pytest.mark.parametrize("size", [0, -1, 1025, 1.5])
def test_a_senseless_count_is_refused(size):
    with pytest.raises(BadInput, match="from 1 to 1,024"):
        Workers(size)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("how", ["Ctrl-C", "kill -9"])
def test_no_worker_outlives_its_parent(tmp_path, how):
    (tmp_path / "script.py").write_text(SCRIPT)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "script.py"]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as parent:
        workers = [psutil.Process(int(parent.stdout.readline())) for _ in range(2)]
        if how == "Ctrl-C":
            os.killpg(parent.pid, signal.SIGINT)
        else:
            parent.kill()
        # The workers hold these pipes too, so they close only when the last one has ended.
        _, errors = parent.communicate(timeout=60)
    assert len({worker.pid for worker in workers}) == 2
    assert "Traceback" not in errors
    _, left = psutil.wait_procs(workers, timeout=0.5)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)


def test_no_thread_outlives_the_workers(monkeypatch):
    """One that is cut short as the program ends makes loky warn of a leaked semaphore."""
    monkeypatch.setattr("cardsim.replay.lab.workers.pool.WAIT_SECONDS", 2)
    before = set(threading.enumerate())
    for _ in range(8):
        with Workers(2) as workers:
            assert list(workers.map(abs, [-1, -2])) == [1, 2]
        assert set(threading.enumerate()) <= before
