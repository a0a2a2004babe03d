"""The evidence that words give for a bead, as a log-likelihood ratio against unrelated text.

In a true bead, a word finds a linked word on the other side with probability q, its reliability, or else
by chance, with probability c. A match multiplies the odds by 1 - q + q / c, and a miss by 1 - q.
"""

from functools import partial
from operator import call

import numpy as np

from termextract.alignment.sentences.lattice import Lattice
from termextract.alignment.sentences.links import Links, list_bead_words
from termextract.alignment.sentences.texts import Text
from termextract.model.terms import concatenate_ranges
from termextract.threads import map_in_threads

_PRIOR_RELIABILITY = 0.6
_PRIOR_BEAD_COUNT = 4  # the weight of the prior reliability
_MAX_RELIABILITY = 0.9
_BLOCK_ROWS = 32
_FILTER_MASK = (1 << 20) - 1


class WordEvidence:
    """How well the words of `given` explain the words of `explained`."""

    def __init__(self, given: Text, explained: Text, links: Links) -> None:
        self._given, self._explained = given, explained
        given_counts = np.bincount(given.words, minlength=links.source.max(initial=0) + 1)
        counts = np.bincount(explained.words, minlength=links.target.max(initial=0) + 1)
        present = np.flatnonzero((given_counts[links.source] > 0) & (counts[links.target] > 0))
        order = present[np.argsort(links.source[present], kind="stable")]
        source, self._link_targets, strength = (column[order] for column in links)
        self._link_offsets = source.searchsorted(np.arange(len(given_counts) + 1))
        best = np.zeros(len(counts))
        np.maximum.at(best, self._link_targets, strength)
        self._link_strengths = (strength / np.maximum(best[self._link_targets], 1e-9)).astype(np.float32)
        supply = np.bincount(self._link_targets, self._link_strengths * given_counts[source], len(counts))
        self._rates = (np.maximum(supply, 1) / max(len(given.words), 1)).astype(np.float32)
        self._reliability = _PRIOR_RELIABILITY * np.sqrt(best) * np.minimum(supply / np.maximum(counts, 1), 1)

    def fit_reliability(self, given_ranges: tuple[np.ndarray, ...], ranges: tuple[np.ndarray, ...]) -> None:
        """Update each word's reliability from beads, which are given as starts and ends on each side."""
        given_owners, given_words = list_bead_words(self._given, *given_ranges)
        owners, words = list_bead_words(self._explained, *ranges)
        if not len(words):
            return
        size = len(self._rates)
        link_owners, links = self._expand_links(given_owners, given_words)
        keys, link_keys = owners * size + words, link_owners * size + self._link_targets[links]
        may_be_key = np.zeros(_FILTER_MASK + 1, bool)  # most links match nothing, and this is quicker to ask
        may_be_key[keys & _FILTER_MASK] = True
        kept = np.flatnonzero(may_be_key[link_keys & _FILTER_MASK])
        link_keys, links = link_keys[kept], links[kept]
        index = np.minimum(keys.searchsorted(link_keys), len(keys) - 1)
        matches = np.bincount(index, self._link_strengths[links] * (keys[index] == link_keys), len(keys))
        expected = self._rates[words] * np.bincount(given_owners, minlength=owners[-1] + 1)[owners]
        chance = expected / (1 + expected)
        excess = np.bincount(words, np.minimum(matches, 1) - chance, size)
        reliability = (excess + _PRIOR_BEAD_COUNT * self._reliability) / (
            np.bincount(words, 1 - chance, size) + _PRIOR_BEAD_COUNT
        )
        self._reliability = np.clip(reliability, 0, _MAX_RELIABILITY)

    def sum_misses(self) -> np.ndarray:
        """Return, at each boundary of `explained`, the cumulative score if no word matches."""
        sums = np.append(0, np.cumsum(np.log1p(-self._reliability)[self._explained.words]))
        return sums[self._explained.word_offsets]

    def sum_matches(self, rows: np.ndarray, columns: np.ndarray, shapes: np.ndarray) -> np.ndarray:
        """Return what matches add to `sum_misses`, for each shape ending at each (`rows`, `columns`)."""
        scores = np.zeros((len(shapes), len(rows)), np.float32)
        odds = (self._reliability / (1 - self._reliability)).astype(np.float32)
        max_rows, max_columns = shapes.max(axis=0)
        order = np.argsort(rows // _BLOCK_ROWS, kind="stable")
        for cells in np.split(order, np.flatnonzero(np.diff(rows[order] // _BLOCK_ROWS)) + 1):
            row, column = rows[cells], columns[cells]
            top, left = max(row.min() - max_rows, 0), max(column.min() - max_columns, 0)
            given = self._given.select_range(top, row.max())
            words, strengths, counts = self._build_block(
                given, self._explained.select_range(left, column.max())
            )
            row, column = row - top, column - left
            ends = np.arange(len(given) + 1)
            starts = np.maximum(ends - np.arange(1, max_rows + 1)[:, None], 0)
            sizes = np.maximum(given.word_offsets - given.word_offsets[starts], 1).astype(np.float32)
            gains, factors = strengths[starts], (odds[words] / self._rates[words]) / sizes[:, :, None]
            np.minimum(np.subtract(strengths, gains, out=gains), 1, out=gains)
            factors += odds[words]
            gains *= factors
            gains += 1
            sums = (np.log(gains, out=gains).reshape(sizes.size, -1) @ counts).reshape(max_rows, -1)
            sums = np.cumsum(sums.reshape(max_rows, len(ends), -1), axis=2).reshape(max_rows, -1)
            end_index = row * counts.shape[1] + column
            start_index = end_index - np.minimum(shapes[:, 1:], column)
            windows = shapes[:, :1] - 1
            scores[:, cells] = sums[windows, end_index] - sums[windows, start_index]
        return scores

    def _build_block(self, given: Text, explained: Text) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the words that can match, their cumulative link strength by row, and counts by column."""
        rows, links = self._expand_links(_list_item_ends(given), given.words)
        linked = self._link_targets[links]
        is_linked, is_present = np.zeros((2, len(self._rates)), bool)
        is_linked[linked] = is_present[explained.words] = True
        words = np.flatnonzero(is_linked & is_present & (self._reliability > 0.01))
        size = len(words) + 1  # the last index collects all other words
        local = np.full(len(self._rates), size - 1)
        local[words] = np.arange(size - 1)
        strengths = np.zeros((len(given) + 1, size), np.float32)
        np.add.at(strengths.ravel(), rows * size + local[linked], self._link_strengths[links])
        counts = np.zeros((size, len(explained) + 1), np.float32)
        cells = local[explained.words] * counts.shape[1] + _list_item_ends(explained)
        np.add.at(counts.ravel(), cells, np.ones(len(cells), np.float32))
        return words, np.cumsum(strengths[:, :-1], axis=0), counts[:-1]

    def _expand_links(self, owners: np.ndarray, words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        first = self._link_offsets[words]
        sizes = self._link_offsets[words + 1] - first
        return np.repeat(owners, sizes), concatenate_ranges(first, sizes)


def sum_both_matches(forward: WordEvidence, backward: WordEvidence, lattice: Lattice) -> np.ndarray:
    calls = (
        partial(forward.sum_matches, lattice.rows, lattice.columns, lattice.shapes),
        partial(backward.sum_matches, lattice.columns, lattice.rows, lattice.shapes[:, ::-1]),
    )
    forward_scores, backward_scores = map_in_threads(call, calls)
    return forward_scores + backward_scores


def _list_item_ends(text: Text) -> np.ndarray:
    """Return for each of `text.words` the boundary at which its item ends."""
    return np.repeat(np.arange(1, len(text) + 1), np.diff(text.word_offsets))
