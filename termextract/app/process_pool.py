"""The process pool. It keeps the window responsive, uses every core, and isolates crashes and hangs."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, Queue
from typing import Self

from termextract.app.worker_process import POLL_SECONDS, TaskAbortedError, WorkerProcess
from termextract.progress import Run

_GRACE_SECONDS = 0.35  # between cancelling a call and killing its worker
_MAX_IDLE_WORKERS = 2
_MAX_PARALLELISM = 8  # beyond this the disk is the bottleneck, and each worker takes memory


@dataclass(frozen=True)
class Task[T]:
    """One item of `ProcessPool.map_unordered`."""

    function: Callable[..., T]  # picklable, and called with the keyword `run`
    timeout: float | None = None  # seconds
    # Returns the tasks that replace this one if it is aborted. Without it, the error ends the map.
    on_abort: Callable[[TaskAbortedError], Sequence[Task[T]]] | None = None
    may_run_in_process: bool = False  # it cannot crash or hang, so a thread of this process may run it


def get_parallelism() -> int:
    """Return the maximum number of tasks that `map_unordered` runs at once."""
    return min(os.process_cpu_count() or 1, _MAX_PARALLELISM)


class ProcessPool:
    """Runs each task in an idle worker, and starts another if all are busy.

    It is thread-safe, and a task may use a pool of its own. Workers terminate when their parent does.
    """

    def __init__(self) -> None:
        self._warm_up: Callable[[], object] | None = None
        self._lock = threading.RLock()
        self._idle: list[WorkerProcess] = []
        self._busy: set[WorkerProcess] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pids(self) -> list[int]:
        with self._lock:
            return [worker.pid for worker in (*self._busy, *self._idle)]

    def start_idle_worker(self, warm_up: Callable[[], object] | None = None) -> None:
        """Ensure that a worker is idle. From now on, each new worker calls `warm_up` first."""
        with self._lock:
            self._warm_up = warm_up or self._warm_up
            for worker in [worker for worker in self._idle if not worker.is_usable]:
                self._idle.remove(worker)
                worker.kill()
            if not self._idle:
                self._idle.append(WorkerProcess(self._warm_up))

    def call[T](self, function: Callable[..., T], run: Run, *, timeout: float | None = None) -> T:
        """Return `function(run=...)`, computed in a worker. `timeout` is in seconds, after start-up.

        Raises `UserError` (including `TaskAbortedError`), `Cancelled`, or `WorkerCrashError` for a bug.
        """
        worker = self._acquire_worker()
        try:
            return worker.call(function, run, timeout, _GRACE_SECONDS)
        finally:
            with self._lock:
                is_closed = worker not in self._busy
                self._release_worker(worker)
                if not is_closed:
                    self.start_idle_worker()

    def map_unordered[T](self, tasks: Sequence[Task[T]], on_poll: Callable[[], None]) -> Generator[T]:
        """Run `tasks` in parallel, and yield their results in order of completion.

        `on_poll` is called frequently, to report progress or raise `Cancelled`. An exception, or closing
        the generator, kills the running tasks without a grace period.
        """
        pending = deque(tasks)
        stop_event = threading.Event()
        # A result in a tuple, an error, or None when a thread ends. The bound limits memory use.
        outcomes: Queue[tuple[T] | Exception | None] = Queue(get_parallelism())

        def run_thread(is_first: bool) -> None:
            try:
                for result in self._run_pending(pending, Run(cancelled=stop_event.is_set), is_first):
                    outcomes.put((result,))
            except Exception as error:
                outcomes.put(error)
            finally:
                outcomes.put(None)

        thread_count = min(get_parallelism(), len(tasks))
        for index in reversed(range(thread_count)):  # the first thread competes for the GIL: start it last
            threading.Thread(target=run_thread, args=(index == 0,), daemon=True).start()
        try:
            while thread_count:
                on_poll()
                try:
                    outcome = outcomes.get(timeout=POLL_SECONDS)
                except Empty:
                    continue
                if outcome is None:
                    thread_count -= 1
                elif isinstance(outcome, Exception):
                    raise outcome
                else:
                    yield outcome[0]
        finally:
            stop_event.set()
            while thread_count:
                if outcomes.get() is None:
                    thread_count -= 1

    def close(self) -> None:
        """Kill every worker. A later call starts a new one."""
        with self._lock:
            for worker in (*self._idle, *self._busy):
                worker.kill()
            self._idle, self._busy = [], set()

    def _run_pending[T](self, pending: deque[Task[T]], run: Run, allow_in_process: bool) -> Iterator[T]:
        """Yield the results of the tasks that this thread takes from `pending`, reusing one worker."""
        worker = None
        try:
            while not run.cancelled() and (task := _pop_task(pending)):
                if allow_in_process and task.may_run_in_process:
                    yield task.function(run=run)
                    continue
                worker = worker or self._acquire_worker()
                try:
                    yield worker.call(task.function, run, task.timeout, grace_seconds=0)
                except TaskAbortedError as error:
                    if not task.on_abort:
                        raise
                    pending.extendleft(task.on_abort(error))
                    self._release_worker(worker)
                    worker = None
        finally:
            if worker:
                self._release_worker(worker)

    def _acquire_worker(self) -> WorkerProcess:
        with self._lock:
            self.start_idle_worker()
            worker = self._idle.pop()
            self._busy.add(worker)
            return worker

    def _release_worker(self, worker: WorkerProcess) -> None:
        with self._lock:
            self._busy.discard(worker)
            if worker.is_usable and len(self._idle) < _MAX_IDLE_WORKERS:
                self._idle.append(worker)
            else:
                worker.kill()


def _pop_task[T](pending: deque[Task[T]]) -> Task[T] | None:
    with suppress(IndexError):
        return pending.popleft()
    return None
