"""The words of a target segment that translate a source term, by word alignment."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termextract.alignment.words import voting
from termextract.alignment.words.features import compute_features
from termextract.alignment.words.memory import build_memory
from termextract.alignment.words.occurrences import Occurrences, find_occurrences
from termextract.alignment.words.spans import CandidateSpans
from termextract.errors import Message
from termextract.languages.pairs.base import LanguagePair
from termextract.progress import Run

_CHUNK_SIZE = 4000  # occurrences that are scored together


class AlignedWording(NamedTuple):
    segment: int  # index into the aligned pairs
    key: int  # index into the term keys
    source_span: tuple[int, int]
    target_span: tuple[int, int]
    probability: float  # that this span, of all in the segment, translates the occurrence
    confidence: float  # that the wording translates the term, over all its occurrences


class WordingFinder:
    """Aligns `pairs`, which must be distinct."""

    def __init__(self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, run: Run) -> None:
        self._memory = memory = build_memory(pairs, languages, run)
        index_by_pair = {pair: index for index, pair in enumerate(pairs)}
        self._pair_indexes = np.array(
            [
                index_by_pair.get((memory.source.get_text(index), memory.target.get_text(index)), -1)
                for index in range(len(memory))
            ]
            if memory
            else [],
            np.intp,
        )

    def iter_wordings(
        self, keys: Sequence[str], run: Run, selected: Container[tuple[int, int]] | None = None
    ) -> Iterator[AlignedWording]:
        """Yield the best wording of each occurrence of the distinct `keys`.

        `selected` has the (segment, key) pairs to look at; by default, all that are inside no longer term.
        """
        if not (self._memory and keys):
            return
        occurrences = find_occurrences(self._memory, keys)
        segments = self._pair_indexes[self._memory.source.find_segments(occurrences.start)]
        if selected is None:
            is_kept = _find_outermost(occurrences)
        else:
            pairs = zip(segments.tolist(), occurrences.term.tolist(), strict=True)
            is_kept = np.array([pair in selected for pair in pairs], bool)
        is_kept &= segments >= 0
        occurrences, segments = occurrences.take(is_kept), segments[is_kept]
        starts = np.unique(occurrences.term.searchsorted(occurrences.term[::_CHUNK_SIZE])).tolist()
        for start, end in pairwise([*starts, len(segments)]):
            run.report_progress(start / len(segments), Message("Comparing translations"))
            yield from self._iter_chunk(occurrences.take(slice(start, end)), segments[start:end])

    def _iter_chunk(self, occurrences: Occurrences, segments: np.ndarray) -> Iterator[AlignedWording]:
        assert self._memory
        memory, model = self._memory, voting.load_default_weights()
        spans = CandidateSpans(memory, occurrences)
        if not len(spans.phrase):
            return
        weights, counts = np.ones(len(segments)), np.bincount(occurrences.term)[occurrences.term]
        features = compute_features(memory, occurrences, spans, weights, counts)
        tally = voting.tally_votes(spans, features, weights, model.span)
        order = np.lexsort((-tally.probability, spans.occurrence))
        best = order[np.diff(spans.occurrence[order], prepend=-1) > 0]
        rows, source, target = spans.occurrence[best], memory.source, memory.target
        first, target_first = occurrences.start[rows], spans.start[best]
        yield from map(
            AlignedWording,
            segments[rows].tolist(),
            occurrences.term[rows].tolist(),
            _list_spans(source.start[first], source.end[first + occurrences.length[rows] - 1]),
            _list_spans(target.start[target_first], target.end[target_first + spans.length[best] - 1]),
            tally.probability[best].tolist(),
            voting.compute_confidence(tally, model)[spans.phrase[best]].tolist(),
            strict=True,
        )


def _list_spans(start: np.ndarray, end: np.ndarray) -> list[tuple[int, int]]:
    return list(zip(start.tolist(), end.tolist(), strict=True))


def _find_outermost(occurrences: Occurrences) -> np.ndarray:
    """Return a mask of the occurrences that no other contains."""
    end = occurrences.start + occurrences.length
    order = np.lexsort((-end, occurrences.start))
    is_outermost = np.ones(len(end), bool)
    is_outermost[order[1:]] = end[order[1:]] > np.maximum.accumulate(end[order])[:-1]
    return is_outermost
