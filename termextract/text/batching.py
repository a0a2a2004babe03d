"""Batches of bounded size, which keep temporary arrays small whatever the input."""

from collections.abc import Iterator
from sys import maxsize

import numpy as np


def split_batches(sizes: np.ndarray, max_total: int = 300_000, max_count: int = maxsize) -> Iterator[slice]:
    """Yield consecutive slices of up to `max_count` items whose `sizes` sum to at most `max_total`.

    An item larger than `max_total` is a batch by itself.
    """
    totals = np.cumsum(sizes)
    start = 0
    while start < len(sizes):
        end = int(totals.searchsorted(totals[start] - sizes[start] + max_total, "right"))
        end = min(max(end, start + 1), start + max_count)
        yield slice(start, end)
        start = end
