"""The one place where work is spread: over this process, local processes or a Dask cluster."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Self, TypeVar

from cardsim.kernel.model.errors import BadInput
from cardsim.replay.lab.workers.protocol import WAIT_SECONDS, Pool, Result, WorkersFailed

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

Task = TypeVar("Task")

WORKER_LIMIT = 1024
# Results come in order, so a worker needs this many tasks in hand to get past a slow neighbour.
TASKS_AHEAD = 4


class Workers:
    """Use in a `with` block. `count` is how many tasks run at once: all usable cores by default.

    With a `scheduler` the cluster decides that. Functions, tasks and results must pickle.
    """

    def __init__(self, count: int | None = None, scheduler: str | None = None) -> None:
        if count is not None and (not isinstance(count, int) or not 1 <= count <= WORKER_LIMIT):
            raise BadInput(f"Workers must number from 1 to {WORKER_LIMIT:,}, not {count!r}.")
        self.count = count or usable_cores()
        self._scheduler = scheduler
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        if self._scheduler is not None:
            from cardsim.replay.lab.workers.cluster import Cluster

            self._pool = Cluster(self._scheduler)
            self.count = self._pool.count
        elif self.count > 1:
            self._pool = _Processes(self.count)
        return self

    def __exit__(self, *_: object) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.close()

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """The result of each task, in order. Tasks are taken only a few ahead of the results."""
        pool = self._pool
        if pool is None:
            yield from map(function, tasks)
            return
        running: deque[Future[Result]] = deque()
        for task in tasks:
            running.append(pool.submit(partial(function, task)))
            if len(running) >= TASKS_AHEAD * pool.count:
                yield pool.result(running.popleft())
        while running:
            yield pool.result(running.popleft())


def usable_cores() -> int:
    """The cores that this process may use, within its affinity and any container's quota."""
    from loky import cpu_count

    return int(cpu_count())


class _Processes:
    """Local processes. Loky starts them fresh and without running the caller's script again."""

    def __init__(self, count: int) -> None:
        from multiprocessing import Pipe

        from loky import ProcessPoolExecutor

        self.count = count
        self._watched, self._held = Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(count, initializer=_serve, initargs=(self._watched,))

    def submit(self, job: Callable[[], Result]) -> "Future[Result]":
        with _deaths_reported(), _interrupts_held():
            future: Future[Result] = self._executor.submit(job)
        return future

    def result(self, future: "Future[Result]") -> Result:
        from concurrent.futures import wait

        while not wait([future], WAIT_SECONDS).done:
            pass
        with _deaths_reported():
            return future.result()

    def close(self) -> None:
        with self._watched, self._held:
            self._executor.shutdown(kill_workers=True)
        # Loky leaves the thread that fed its queue to end by itself, and to free its semaphores.
        # If the program ends in the middle of that, loky warns the user of a leak.
        for thread in threading.enumerate():
            if thread.name == "QueueFeederThread":
                thread.join(WAIT_SECONDS)


@contextmanager
def _deaths_reported() -> Iterator[None]:
    from loky.process_executor import TerminatedWorkerError

    try:
        yield
    except TerminatedWorkerError as error:
        raise WorkersFailed(
            "A worker process died: it was killed, perhaps for lack of memory. "
            "Run again, with fewer --workers if memory is short."
        ) from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that is started here inherits the mask, so Ctrl-C cannot hit it while it loads."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _serve(watched: "Connection") -> None:
    """In a worker: leave Ctrl-C to the parent, and end when its end of the pipe closes."""

    def end_with_parent() -> None:
        try:
            watched.poll(None)
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
