"""Small operations on arrays."""

from functools import cache
from pathlib import Path

import numpy as np


@cache
def load_array(path: Path) -> np.ndarray:
    """Return the .npy file at `path`, memory-mapped: a short job reads little of it."""
    return np.asarray(np.load(path, mmap_mode="r"))


def shift_right(values: np.ndarray) -> np.ndarray:
    """Return the previous value at each index. The first index gets the last value."""
    return np.roll(values, 1)


def shift_left(values: np.ndarray) -> np.ndarray:
    """Return the next value at each index. The last index gets the first value."""
    return np.roll(values, -1)


def get_range_starts(lengths: np.ndarray) -> np.ndarray:
    """Return the start of each of the consecutive ranges with these `lengths`."""
    return np.cumsum(lengths) - lengths


def count_in_ranges(mask: np.ndarray, first: np.ndarray, length: np.ndarray) -> np.ndarray:
    """Return the number of true values of `mask` in each range of `length` items from `first`."""
    sums = np.zeros(len(mask) + 1, np.int32)
    np.cumsum(mask, out=sums[1:])
    return sums[first + length] - sums[first]
