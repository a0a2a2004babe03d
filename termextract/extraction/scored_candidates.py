"""Candidates with their termhood, before they become a `TermTable`."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from termextract.extraction.candidates import Candidates
from termextract.model.terms import concatenate_ranges
from termextract.text.batching import split_batches
from termextract.text.tokens import Tokens


@dataclass(kw_only=True)
class ScoredCandidates:
    hashes: np.ndarray  # of the keys
    first: np.ndarray  # the tokens of one occurrence
    length: np.ndarray
    frequency: np.ndarray
    termhood: np.ndarray
    embeddings: np.ndarray
    listed_form: np.ndarray  # strings: the user's surface form, or "" for a generated candidate
    spans: np.ndarray  # not by row: (start, end) of every row's occurrences, row after row

    def __len__(self) -> int:
        return len(self.hashes)

    @property
    def span_rows(self) -> np.ndarray:
        """The row of each span."""
        return np.repeat(np.arange(len(self)), self.frequency)

    def take(self, indexes: np.ndarray) -> ScoredCandidates:
        """Return the rows that `indexes`, which may also be a mask, selects."""
        starts, frequency = (np.cumsum(self.frequency) - self.frequency)[indexes], self.frequency[indexes]
        spans = _gather_spans(
            frequency, lambda batch: self.spans.take(concatenate_ranges(starts[batch], frequency[batch]), 0)
        )
        columns = {f.name: getattr(self, f.name)[indexes] for f in fields(self) if f.name != "spans"}
        return ScoredCandidates(**columns, spans=spans)

    def split(self, part: np.ndarray) -> ScoredCandidates:
        """Return one row for each value that `part`, a small integer for each span, has within a row."""
        pairs = self.span_rows << 32 | part
        distinct, frequency = np.unique(pairs, return_counts=True)
        columns = {f.name: getattr(self, f.name)[distinct >> 32] for f in fields(self) if f.name != "spans"}
        return replace(
            ScoredCandidates(**columns, spans=self.spans[np.argsort(pairs, kind="stable")]),
            frequency=frequency,
        )

    def __add__(self, other: ScoredCandidates) -> ScoredCandidates:
        columns: dict[str, Any] = {
            f.name: np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self)
        }
        return ScoredCandidates(**columns)


def build_scored_candidates(
    tokens: Tokens, candidates: Candidates, indexes: np.ndarray, termhood: np.ndarray, embeddings: np.ndarray
) -> ScoredCandidates:
    def get_spans(batch: slice) -> np.ndarray:
        _, first, last = candidates.get_occurrences(indexes[batch])
        return np.column_stack([tokens.start[first], tokens.end[last]])

    return ScoredCandidates(
        hashes=candidates.hashes[indexes],
        first=candidates.first[indexes],
        length=candidates.length[indexes],
        frequency=candidates.frequency[indexes],
        termhood=termhood,
        embeddings=embeddings,
        listed_form=np.full(len(indexes), "", object),
        spans=_gather_spans(candidates.frequency[indexes], get_spans),
    )


def _gather_spans(frequency: np.ndarray, get_spans: Callable[[slice], np.ndarray]) -> np.ndarray:
    """Concatenate `get_spans` over batches of the rows that `frequency` counts."""
    spans, offset = np.empty((frequency.sum(), 2), np.int32), 0
    for batch in split_batches(frequency):
        part = get_spans(batch)
        spans[offset : offset + len(part)] = part
        offset += len(part)
    return spans
