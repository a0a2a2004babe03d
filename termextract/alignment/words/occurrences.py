"""The occurrences of terms in a memory, and a sample of them for detailed scoring."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from termextract.alignment.words.memory import AlignedMemory
from termextract.model.terms import concatenate_ranges
from termextract.text.arrays import get_range_starts
from termextract.text.hashing import group_values
from termextract.text.matching import TermMatcher
from termextract.text.tokens import BREAK

_SAMPLE_SIZE = 24
_MIN_CERTAIN_STRENGTH = 384  # the sum of a link's two probabilities, up to 510


class Occurrences(NamedTuple):
    """One item for each occurrence, sorted by term."""

    term: np.ndarray
    start: np.ndarray  # source token
    length: np.ndarray
    anchor: np.ndarray  # the target token that it is most strongly linked to, or -1
    is_certain: np.ndarray  # whether that link reaches `_MIN_CERTAIN_STRENGTH`
    repeat_count: np.ndarray  # of its segment

    def take(self, rows: np.ndarray | slice) -> Occurrences:
        return Occurrences(*(column[rows] for column in self))


def find_occurrences(
    memory: AlignedMemory, keys: Sequence[str], punctuated_terms: Sequence[int] = ()
) -> Occurrences:
    """Return the occurrences of `keys`. `punctuated_terms` indexes those with inner punctuation."""
    side = memory.source
    is_joined = np.ones(len(side.word_index) + 1, bool)
    is_joined[side.token_bounds] = False
    term, start, length = TermMatcher(keys).find_in_arrays(
        side.word_index, is_joined[:-1], side.hashes, side.scales
    )
    break_counts = np.cumsum(side.link == BREAK, dtype=np.int32)
    is_unbroken = (break_counts[start + length - 1] == break_counts[start]) | np.isin(term, punctuated_terms)
    order = np.flatnonzero(is_unbroken)[np.argsort((term.astype(np.int64) << 32 | start)[is_unbroken])]
    term, start, length = term[order], start[order], length[order]

    tokens = concatenate_ranges(start, length)
    packed = memory.statistics.best_link_strength[tokens].astype(np.int64) << 32 | tokens
    best = np.maximum.reduceat(packed, get_range_starts(length))
    repeat_count = np.repeat(memory.statistics.repeat_count, np.diff(side.token_bounds))[start]
    anchor = memory.statistics.best_target[best & 0xFFFFFFFF]
    return Occurrences(term, start, length, anchor, best >> 32 >= _MIN_CERTAIN_STRENGTH, repeat_count)


def sample_occurrences(memory: AlignedMemory, occurrences: Occurrences) -> tuple[np.ndarray, np.ndarray]:
    """Return the indexes of a sample for each term, and the number of occurrences that each represents.

    The sample is stratified by the linked target word, so that it includes rare translations.
    """
    word = np.where(occurrences.is_certain, memory.target.word_index[occurrences.anchor], -1)
    groups = group_values(occurrences.term.astype(np.int64) << 32 | word + 1)
    term = occurrences.term[groups.first_index]
    by_size = np.lexsort((-groups.sizes, term))
    rank = np.empty(len(term), np.intp)
    rank[by_size] = np.arange(len(term)) - term.searchsorted(term)
    term_counts = np.bincount(occurrences.term)[term]
    min_counts = np.where((rank < _SAMPLE_SIZE // 3) | (term_counts <= _SAMPLE_SIZE), 1, 0)
    sample_counts = np.minimum(
        np.maximum(_SAMPLE_SIZE * groups.sizes // term_counts, min_counts), groups.sizes
    )
    steps = np.repeat(groups.sizes / np.maximum(sample_counts, 1), sample_counts)
    offsets = ((concatenate_ranges(np.zeros_like(sample_counts), sample_counts) + 0.5) * steps).astype(
        np.intp
    )
    members = np.argsort(groups.group_index, kind="stable")
    return members[np.repeat(np.cumsum(groups.sizes) - groups.sizes, sample_counts) + offsets], steps
