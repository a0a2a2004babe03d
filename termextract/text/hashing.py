"""64-bit polynomial hashes of strings, in arrays.

They compose: hash(a + b) = hash(a) + scale(a) × hash(b). So an n-gram has the hash of its
string under any tokenization, and no string needs to be built to count it or look it up.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from termextract.model.terms import concatenate_ranges
from termextract.text.arrays import get_range_starts
from termextract.text.batching import split_batches
from termextract.text.characters import encode_code_points

_BASE = np.uint64(0x9E3779B97F4A7C15)
_BATCH_CHARACTERS = 100_000


def compute_hash_scales(lengths: np.ndarray) -> np.ndarray:
    return _compute_powers(int(lengths.max(initial=0)))[lengths]


def _compute_powers(max_exponent: int) -> np.ndarray:
    factors = np.full(max_exponent + 1, _BASE)
    factors[0] = 1
    return np.cumprod(factors)


def extend_hashes(hashes: np.ndarray, length: int, codes: np.ndarray) -> np.ndarray:
    """Return the hashes of strings of `length` characters, after one of `codes` is appended to each."""
    return hashes + _compute_powers(length + 1)[-1] * codes


def compute_prefix_hashes(codes: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return, for the strings concatenated in `codes`, the hash of the prefix that ends at each character."""
    starts = get_range_starts(lengths)
    sums = _compute_cumulative_sums(codes, starts, lengths)
    return sums[1:] - np.repeat(sums[starts], lengths)


def hash_substrings(codes: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return the hashes of the strings concatenated in `codes`."""
    starts = get_range_starts(lengths)
    sums = _compute_cumulative_sums(codes, starts, lengths)
    return sums[starts + lengths] - sums[starts]


def hash_spans(codes: np.ndarray, starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return the hashes of spans of `codes`. They may overlap, so their total length is unbounded."""
    hashes = np.empty(len(starts), np.uint64)
    for batch in split_batches(lengths, _BATCH_CHARACTERS):
        hashes[batch] = hash_substrings(
            codes[concatenate_ranges(starts[batch], lengths[batch])], lengths[batch]
        )
    return hashes


def _compute_cumulative_sums(codes: np.ndarray, starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    exponents = np.arange(1, len(codes) + 1) - np.repeat(starts, lengths)
    sums = np.zeros(len(codes) + 1, np.uint64)
    np.cumsum(_compute_powers(int(lengths.max(initial=0)))[exponents] * codes, out=sums[1:])
    return sums


def get_string_lengths(strings: Sequence[str]) -> np.ndarray:
    return np.fromiter(map(len, strings), np.intp, len(strings))


def hash_strings(strings: Sequence[str]) -> np.ndarray:
    return hash_substrings(encode_code_points("".join(strings)), get_string_lengths(strings))


def find_sorted_indexes(sorted_values: np.ndarray, hashes: np.ndarray) -> np.ndarray:
    """Return the index of each of `hashes` in `sorted_values`, or -1."""
    if not len(sorted_values):
        return np.full(len(hashes), -1)
    indexes = np.minimum(sorted_values.searchsorted(hashes), len(sorted_values) - 1)
    return np.where(sorted_values[indexes] == hashes, indexes, -1)


class Groups(NamedTuple):
    """Groups of equal values, sorted by value."""

    values: np.ndarray
    sizes: np.ndarray
    group_index: np.ndarray  # each item's group
    first_index: np.ndarray  # each group's first item


def sort_hashes(hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the stable sort order, the distinct hashes, and the start of each in that order.

    Sorting with each index in place of a hash's low bits is several times faster than `argsort`.
    """
    bits = np.uint64(len(hashes).bit_length())
    packed = hashes >> bits
    packed <<= bits
    packed |= np.arange(len(hashes), dtype=np.uint64)
    packed.sort()
    packed &= (np.uint64(1) << bits) - np.uint64(1)
    order = packed.view(np.int64)
    sorted_values = hashes[order]
    if (sorted_values[1:] < sorted_values[:-1]).any():  # some differ only in their low bits
        correction = np.argsort(sorted_values, kind="stable")
        order, sorted_values = order[correction], sorted_values[correction]
    return order, *_find_distinct(sorted_values)


def _find_distinct(sorted_values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    is_new = np.ones(len(sorted_values), bool)
    np.not_equal(sorted_values[1:], sorted_values[:-1], out=is_new[1:])
    starts = np.flatnonzero(is_new)
    return sorted_values[starts], starts


def group_values(values: np.ndarray) -> Groups:
    """Return all results of `np.unique`, several times faster. uint64 values are assumed to be hashes."""
    if values.dtype == np.uint64:
        order, distinct, starts = sort_hashes(values)
    else:
        order = np.argsort(values)
        distinct, starts = _find_distinct(values[order])
    sizes = np.diff(starts, append=len(values))
    group_index = np.empty(len(values), np.int32)
    group_index[order] = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    return Groups(distinct, sizes, group_index, np.minimum.reduceat(order, starts))
