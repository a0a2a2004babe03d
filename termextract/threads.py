"""Threads for array and segmenter work, which releases the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence

_MAX_THREADS = 4  # beyond this the GIL is the bottleneck


def map_in_threads[T, R](function: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """Yield `function(item)` in order, computing one item for each core ahead of the consumer."""
    thread_count = min(os.process_cpu_count() or 1, _MAX_THREADS, len(items))
    if thread_count < 2:
        yield from map(function, items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(thread_count) as executor:
        pending: deque[Future[R]] = deque()
        for item in items:
            pending.append(executor.submit(function, item))
            if len(pending) > thread_count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
