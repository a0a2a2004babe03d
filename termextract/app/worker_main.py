"""The child side of the process pool, and the framing of its two pipes.

The parent sends a pickled warm-up function, then pickled tasks; an empty frame cancels the current task.
The child sends pickled `(Reply, content)` pairs.
"""

import os
import pickle
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import IO

from termextract.app import process_group
from termextract.errors import Cancelled, UserError
from termextract.progress import Run

_HEADER_BYTES = 8


class Reply(Enum):
    READY = auto()
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()
    OUT_OF_MEMORY = auto()


def write_frame(pipe: IO[bytes], chunks: Sequence[bytes]) -> None:
    pipe.write(sum(map(len, chunks)).to_bytes(_HEADER_BYTES))
    pipe.writelines(chunks)
    pipe.flush()


def iter_frames(pipe: IO[bytes]) -> Iterator[bytes]:
    """Yield each complete frame until the other process closes `pipe`."""
    while len(header := pipe.read(_HEADER_BYTES)) == _HEADER_BYTES:
        size = int.from_bytes(header)
        if len(frame := pipe.read(size)) < size:
            return
        yield frame


def serve_tasks() -> None:
    """Run tasks until the parent's pipe closes, which terminates the process even during a task."""
    request_pipe, reply_pipe = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Libraries may print, and on Windows loading one can block while standard input is being read.
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    process_group.initialize_worker()
    requests: SimpleQueue[bytes] = SimpleQueue()
    cancel_event, reply_lock = threading.Event(), threading.Lock()

    def receive_requests() -> None:
        try:
            for frame in iter_frames(request_pipe):
                if frame:
                    cancel_event.clear()
                    requests.put(frame)
                else:
                    cancel_event.set()
        finally:
            process_group.exit_worker()

    def send_reply(kind: Reply, content: object) -> None:
        data = pickle.dumps((kind, content))
        with reply_lock:
            write_frame(reply_pipe, [data])

    threading.Thread(target=receive_requests, daemon=True).start()
    if warm_up := pickle.loads(requests.get()):
        with suppress(UserError):  # the first task raises it again, and that is reported
            warm_up()
    send_reply(Reply.READY, None)
    while True:
        _run_task(requests.get(), send_reply, cancel_event)


def _run_task(
    pickled_task: bytes, send_reply: Callable[[Reply, object], None], cancel_event: threading.Event
) -> None:
    run = Run(lambda fraction, stage: send_reply(Reply.PROGRESS, (fraction, stage)), cancel_event.is_set)
    try:
        send_reply(Reply.RESULT, pickle.loads(pickled_task)(run=run))
    except (UserError, Cancelled) as error:
        send_reply(Reply.ERROR, error)
    except MemoryError:
        send_reply(Reply.OUT_OF_MEMORY, None)
    except Exception as error:
        from termextract.app.crashes import WorkerCrashError, describe_exception

        send_reply(Reply.ERROR, WorkerCrashError(describe_exception(error)))
