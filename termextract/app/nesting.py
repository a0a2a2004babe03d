"""Containment between terms: by their keys, and by their occurrences in the text."""

import re

import numpy as np

from termextract.app.reviewed_rows import ACCEPTED, UNDECIDED, ReviewedRows
from termextract.model.terms import TermTable, concatenate_ranges
from termextract.text.spacing import is_unspaced

_MIN_RELATED_TERMHOOD = 0.05
_MAX_SUBSTRING_END = 80  # shorter terms are looked up in this many leading characters of a key


class RelatedTermIndex:
    """A substring index over term keys. It is valid until `rows.table` is replaced."""

    def __init__(self, rows: ReviewedRows) -> None:
        self._rows = rows
        keys = rows.table.key
        self._joined_keys = "\n".join(keys)
        self._key_offsets = np.append(0, np.cumsum(np.fromiter(map(len, keys), np.intp, len(keys)) + 1))

    def find_longer_rows(self, row: int, max_count: int) -> list[int]:
        """Return the highest-scoring rows whose key contains the key of `row`."""
        keys = self._rows.table.key
        match_offsets = [match.start() for match in re.finditer(re.escape(keys[row]), self._joined_keys)]
        candidates = set((self._key_offsets.searchsorted(match_offsets, "right") - 1).tolist())
        longer_rows = {candidate for candidate in candidates if _contains_key(keys[candidate], keys[row])}
        return self._select_top_rows(longer_rows - {row}, max_count)

    def find_shorter_rows(self, row: int, max_count: int) -> list[int]:
        """Return the highest-scoring rows whose key is contained in the key of `row`."""
        key, row_by_key = self._rows.table.key[row], self._rows.row_by_key
        max_end = min(len(key), _MAX_SUBSTRING_END)
        substrings = {key[start:end] for end in range(max_end + 1) for start in range(end)}
        shorter_rows = {
            row_by_key[substring]
            for substring in substrings
            if substring in row_by_key and _contains_key(key, substring)
        }
        return self._select_top_rows(shorter_rows - {row}, max_count)

    def _select_top_rows(self, candidates: set[int], max_count: int) -> list[int]:
        table = self._rows.table
        rows = np.array(sorted(candidates), np.intp)
        status = self._rows.status[rows]
        is_plausible = (status == UNDECIDED) & (table.termhood[rows] >= _MIN_RELATED_TERMHOOD)
        rows = rows[self._rows.is_listed[rows] & ((status == ACCEPTED) | is_plausible)]
        return rows[np.argsort(-table.score[rows], kind="stable")[:max_count]].tolist()


def get_occurrence_spans(table: TermTable, rows: np.ndarray) -> np.ndarray:
    """Return the (start, end) of every occurrence of `rows`, row by row."""
    first_span_indices = np.cumsum(table.frequency) - table.frequency
    return table.spans[concatenate_ranges(first_span_indices[rows], table.frequency[rows])]


def find_nested_rows(table: TermTable, rows: np.ndarray, outer_rows: np.ndarray) -> np.ndarray:
    """Return those of `rows` that occur only inside occurrences of `outer_rows`."""
    outer_spans = get_occurrence_spans(table, outer_rows)
    if not len(outer_spans):
        return rows[:0]
    outer_spans = outer_spans[np.argsort(outer_spans[:, 0])]
    outer_starts = outer_spans[:, 0].copy()
    max_ends = np.maximum.accumulate(np.concatenate([[0], outer_spans[:, 1]]))  # of the first n spans

    def compute_nested_mask(spans: np.ndarray) -> np.ndarray:
        preceding_counts = outer_starts.searchsorted(spans[:, 0], "right")
        return max_ends[preceding_counts] >= spans[:, 1]

    rows = rows[table.frequency[rows] > 0]
    rows = rows[compute_nested_mask(table.example_span[rows])]  # one occurrence eliminates most rows
    index_by_occurrence = np.repeat(np.arange(len(rows)), table.frequency[rows])
    is_nested = compute_nested_mask(get_occurrence_spans(table, rows))
    return np.delete(rows, index_by_occurrence[~is_nested])


def _contains_key(key: str, substring: str) -> bool:
    """Return whether `substring` occurs in `key` starting at a word boundary."""
    index = key.find(substring)
    while index > 0 and not _is_word_start(key, index):
        index = key.find(substring, index + 1)
    return index >= 0


def _is_word_start(key: str, index: int) -> bool:
    return key[index - 1] == " " or is_unspaced(key[index - 1]) or is_unspaced(key[index])
