"""The spans of target tokens that may translate an occurrence of a term."""

from typing import NamedTuple

import numpy as np

from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.occurrences import Occurrences
from termextract.alignment.words.segments import MAX_SPAN_LENGTH, TokenizedSegments
from termextract.model.terms import concatenate_ranges
from termextract.text.hashing import find_sorted_indexes, hash_strings
from termextract.text.tokens import BREAK, GLUED, GUESSED

_MAX_ANCHORS = 3  # target tokens, for each occurrence, that a span may be built around
_WINDOW_WIDTH = 2 * MAX_SPAN_LENGTH + 1


class LinkWeights(NamedTuple):
    """One item for each target token that an occurrence is linked to."""

    occurrence: np.ndarray
    token: np.ndarray
    measures: dict[str, np.ndarray]


class CandidateSpans:
    """Each span lies in a window around an anchor token, which also contains its two neighbors.

    The methods take an array with one row for each window, and return one value for each span.
    """

    def __init__(self, memory: AlignedMemory, occurrences: Occurrences) -> None:
        source = memory.source
        sizes = source.word_size[source.word_index[concatenate_ranges(occurrences.start, occurrences.length)]]
        self.term_size = np.add.reduceat(sizes, np.cumsum(occurrences.length) - occurrences.length)
        self.link_weights = _sum_link_weights(memory, occurrences, self.term_size)
        # One row for each window. Windows wrap around the memory's end, where the first token is a break.
        self.window_occurrence, anchor = _select_anchors(memory.target, self.link_weights)
        self.window = (anchor[:, None] + np.arange(-MAX_SPAN_LENGTH, MAX_SPAN_LENGTH + 1)) % len(
            memory.target.word_index
        )
        self.word, self.link = memory.target.word_index[self.window], memory.target.link[self.window]
        codes = self.window_occurrence[:, None] << 32 | self.window
        indexes = find_sorted_indexes(
            self.link_weights.occurrence << 32 | self.link_weights.token, codes.ravel()
        ).reshape(codes.shape)
        self.window_weights = {
            name: np.append(measure, 0).astype(np.float32)[indexes]
            for name, measure in self.link_weights.measures.items()
        }
        # One item for each span, sorted by occurrence
        row, low, high = self._enumerate_spans(memory.target)
        self.occurrence, self.start, self.length = (
            self.window_occurrence[row],
            self.window[row, low],
            high - low,
        )
        self.hashes = memory.target.hash_spans(self.start, self.length)
        # A phrase groups the spans of one term that have the same key.
        codes = self.hashes + occurrences.term[self.occurrence].astype(np.uint64)
        _, self.representative, self.phrase = np.unique(codes, return_index=True, return_inverse=True)
        self._first, self._after = row * _WINDOW_WIDTH + low, row * _WINDOW_WIDTH + high

    def take_before(self, values: np.ndarray) -> np.ndarray:
        return values.take(self._first - 1)

    def take_first(self, values: np.ndarray) -> np.ndarray:
        return values.take(self._first)

    def take_last(self, values: np.ndarray) -> np.ndarray:
        return values.take(self._after - 1)

    def take_after(self, values: np.ndarray) -> np.ndarray:
        return values.take(self._after)

    def sum_values(self, values: np.ndarray) -> np.ndarray:
        sums = np.cumsum(values, axis=1, dtype=np.float32)
        return self.take_last(sums) - self.take_before(sums)

    def _enumerate_spans(self, target: TokenizedSegments) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the window and bounds of each distinct span. None crosses punctuation or is too long."""
        word, link, is_stop_word = self.word, self.link, target.is_stop_word[self.word]
        bounds = [
            (start, end)
            for start in range(1, MAX_SPAN_LENGTH + 1)
            for end in range(MAX_SPAN_LENGTH + 1, start + MAX_SPAN_LENGTH + 1)
        ]
        low, high = np.array(bounds).T
        break_counts, sizes = np.cumsum(link == BREAK, axis=1), np.cumsum(target.word_size[word], axis=1)
        is_valid = (
            sizes[:, high - 1] - sizes[:, low - 1] <= 1.5 * self.term_size[self.window_occurrence, None] + 1.6
        )
        is_valid = (is_valid | (high - low == 1)) & (break_counts[:, high - 1] == break_counts[:, low])
        # No stop word is at an edge, unless it is part of a word (built-in), or is linked to the term.
        is_free_stop_word = is_stop_word & (link < GUESSED) & (np.roll(link, -1, axis=1) < GUESSED)
        is_free_stop_word &= ~target.is_ideographic[word] | (
            (target.lengths[word] == 1) & (self.window_weights["agreement"] < 0.4)
        )
        is_free_stop_word[:, MAX_SPAN_LENGTH] = False
        is_glued = (link == GLUED) & (is_stop_word | np.roll(is_stop_word, 1, axis=1))
        is_glued &= target.hashes[word] != hash_strings(["'s "])[0]
        row, bounds_index = np.nonzero(
            is_valid
            & ~(is_free_stop_word | is_glued)[:, low]
            & ~is_free_stop_word[:, high - 1]
            & ~is_glued[:, high]
        )
        low, high = low[bounds_index], high[bounds_index]
        _, unique_indexes = np.unique(
            self.window_occurrence[row] << 36 | self.window[row, low] << 4 | high - low, return_index=True
        )
        return row[unique_indexes], low[unique_indexes], high[unique_indexes]


def _sum_link_weights(memory: AlignedMemory, occurrences: Occurrences, size: np.ndarray) -> LinkWeights:
    links, source = memory.links, memory.source
    occurrence, link = links.find_outgoing(occurrences.start, occurrences.length)
    forward, backward, prior, dice = (
        measure[link] / 255
        for measure in (links.forward, links.backward, links.dictionary_prior, links.dice_score)
    )
    offset = links.source[link] - occurrences.start[occurrence]
    size_ratio = source.word_size[source.word_index[links.source[link]]] / size[occurrence]
    measures = {
        "forward": forward,
        "agreement": np.sqrt(forward * backward),
        "prior": prior,
        "dice": np.sqrt(dice) * forward,
        "backward": backward * size_ratio,
        "backward_prior": prior * backward * size_ratio,
        "backward_dice": np.sqrt(dice) * backward * size_ratio,
        "first_word": backward * (offset == 0),
        "last_word": backward * (offset == occurrences.length[occurrence] - 1),
    }
    codes, inverse = np.unique(occurrence << 32 | links.target[link], return_inverse=True)
    summed = {
        name: np.minimum(np.bincount(inverse, values, len(codes)), 1) for name, values in measures.items()
    }
    return LinkWeights(codes >> 32, codes & 0xFFFFFFFF, summed)


def _select_anchors(target: TokenizedSegments, link_weights: LinkWeights) -> tuple[np.ndarray, np.ndarray]:
    strength = (
        link_weights.measures["forward"]
        + link_weights.measures["backward"]
        + 0.3 * link_weights.measures["prior"]
    )
    strength = strength * np.where(target.is_stop_word[target.word_index[link_weights.token]], 0.05, 1)
    order = np.lexsort((-strength, link_weights.occurrence))
    best_index = link_weights.occurrence.searchsorted(link_weights.occurrence)
    selected = order[
        (np.arange(len(order)) - best_index < _MAX_ANCHORS)
        & (strength[order] >= 0.05 * strength[order[best_index]])
    ]
    return link_weights.occurrence[selected], link_weights.token[selected]
