"""The parent's handle to one worker process.

A worker is a plain child interpreter: `multiprocessing` would run a library user's script again in it.
"""

import math
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from types import SimpleNamespace
from typing import IO, Any

from termextract.app import process_group
from termextract.app.worker_main import Reply, iter_frames, serve_tasks, write_frame
from termextract.errors import Cancelled, UserError
from termextract.progress import Run

POLL_SECONDS = 0.02

_BOOTSTRAP_CODE = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    f"from {serve_tasks.__module__} import {serve_tasks.__name__} as main; main()"
)


class TaskAbortedError(UserError):
    """The task crashed its worker, exhausted its memory or exceeded its timeout."""


class TaskTimeoutError(TaskAbortedError):
    """The task exceeded its timeout, and its worker was killed."""


class WorkerProcess:
    """Runs one task at a time. Any thread may call `kill`."""

    def __init__(self, warm_up: Callable[[], object] | None) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        self._process = Popen(
            [sys.executable, *_get_interpreter_flags(), "-c", _BOOTSTRAP_CODE, *sys.path],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            start_new_session=not process_group.is_worker(),
        )
        assert self._process.stdin
        self.pid = self._process.pid
        self._request_pipe = self._process.stdin
        self._replies: SimpleQueue[bytes | None] = SimpleQueue()  # None marks the end of the pipe
        self._is_ready = self._is_killed = False
        self._kill_lock = threading.Lock()
        self._reader = threading.Thread(target=self._read_replies, args=(self._process.stdout,), daemon=True)
        self._reader.start()
        self._send_frame(_pickle_in_chunks(warm_up))

    @property
    def is_usable(self) -> bool:
        return not self._is_killed and self._reader.is_alive()

    def call[T](self, function: Callable[..., T], run: Run, timeout: float | None, grace_seconds: float) -> T:
        """Return `function(run=...)`. A cancelled task that outlasts `grace_seconds` is killed."""
        self._wait_until_ready(run)
        chunks = _pickle_in_chunks(function)
        try:
            self._send_frame(chunks)
            kind, content = self._wait_for_outcome(run, timeout, grace_seconds)
        except BaseException:
            self.kill()  # the task may still be running
            raise
        if kind is Reply.ERROR:
            raise content
        return content

    def kill(self) -> None:
        with self._kill_lock:
            if self._is_killed:
                return
            self._is_killed = True
            process_group.kill_group(self.pid)
            self._process.kill()  # a nested worker leads no group
            self._process.wait()
            with suppress(OSError):
                self._request_pipe.close()

    def _read_replies(self, pipe: IO[bytes]) -> None:
        try:
            with pipe:
                for frame in iter_frames(pipe):
                    self._replies.put(frame)
        finally:
            self._replies.put(None)

    def _send_frame(self, chunks: list[bytes]) -> None:
        with suppress(OSError, ValueError):  # the process has ended, which `_poll_reply` reports
            write_frame(self._request_pipe, chunks)

    def _poll_reply(self) -> tuple[Reply | None, Any]:
        try:
            frame = self._replies.get(timeout=POLL_SECONDS)
        except Empty:
            return None, None
        if frame is not None:
            return pickle.loads(frame)
        self.kill()
        error = UserError(
            "The background process stopped, perhaps for lack of memory. Nothing was lost: try again."
        )
        # A failure at start-up is not the task's fault.
        raise TaskAbortedError(error.message) if self._is_ready else error

    def _wait_until_ready(self, run: Run) -> None:
        while not self._is_ready:
            if run.cancelled():
                raise Cancelled
            kind, _ = self._poll_reply()
            self._is_ready = kind is Reply.READY

    def _wait_for_outcome(self, run: Run, timeout: float | None, grace_seconds: float) -> tuple[Reply, Any]:
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        is_cancelled = False
        while True:
            kind, content = self._poll_reply()
            match kind:
                case Reply.RESULT | Reply.ERROR:
                    return kind, content
                case Reply.OUT_OF_MEMORY:
                    error = UserError("There is not enough memory. Close other programs and try again.")
                    raise TaskAbortedError(error.message)
                case Reply.PROGRESS:
                    run.report(*content)
            if not is_cancelled and run.cancelled():
                is_cancelled, deadline = True, time.monotonic() + grace_seconds
                self._send_frame([])
            if time.monotonic() >= deadline:
                if is_cancelled:
                    raise Cancelled
                raise TaskTimeoutError(
                    "The task was stopped because it took more than {seconds:g} seconds.", seconds=timeout
                )


def _get_interpreter_flags() -> list[str]:
    """Return the options that isolate this interpreter from its environment, for a child to inherit."""
    options = {
        "-E": sys.flags.ignore_environment,
        "-s": sys.flags.no_user_site,
        "-B": sys.flags.dont_write_bytecode,
        "-Xutf8": sys.flags.utf8_mode,
    }
    return [option for option, is_set in options.items() if is_set]


def _pickle_in_chunks(value: object) -> list[bytes]:
    """Unlike `pickle.dumps`, let the GUI thread take the GIL between chunks."""
    chunks: list[bytes] = []
    # The lambda is what yields: a built-in method runs no bytecode.
    pickle.dump(value, SimpleNamespace(write=lambda chunk: chunks.append(chunk)), protocol=4)
    return chunks
