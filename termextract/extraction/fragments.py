"""Detects candidates that occur only as a fragment of a longer term."""

import numpy as np

from termextract.extraction.candidates import Candidates
from termextract.text.batching import split_batches
from termextract.text.tokens import BREAK, Tokens

# Ratios of the longer term's termhood to the fragment's
_DEFAULT_MIN_RATIO, _TRUNCATED_MIN_RATIO = 4, 0.9
_MIN_LONGER_TERMHOOD = 0.2
_MAX_WEAK_TERMHOOD = 0.35
_MAX_ADDED_TOKENS = 4


def find_fragments(
    tokens: Tokens,
    candidates: Candidates,
    scored: np.ndarray,
    termhood: np.ndarray,
    indexes: np.ndarray,
    *,
    is_strict: bool = False,
) -> np.ndarray:
    """Return a mask of the `indexes` that always occur inside one of `scored` with much higher `termhood`.

    The threshold is far lower for a phrase that ends at a one-character token, or repeatedly omits one, as
    射线衍射 omits X. A single word is a fragment only in the second case: 磷酸铁 of 磷酸铁锂.
    If `is_strict`, any higher termhood suffices for a repeated candidate whose own is low.
    """
    detector = _FragmentDetector(tokens, candidates, scored, termhood)
    is_fragment = np.zeros(len(indexes), bool)
    for batch in split_batches(candidates.frequency[indexes]):
        is_fragment[batch] = detector.classify_batch(indexes[batch], is_strict=is_strict)
    return is_fragment


class _FragmentDetector:
    def __init__(
        self, tokens: Tokens, candidates: Candidates, scored: np.ndarray, termhood: np.ndarray
    ) -> None:
        self._tokens, self._candidates = tokens, candidates
        # Each array has a final zero, for index -1.
        self._termhood = np.zeros(len(candidates) + 1)
        self._termhood[scored] = termhood
        self._frequency = np.append(candidates.frequency, 0)
        self._is_single_character = np.append(tokens.end - tokens.start == 1, False)

    def classify_batch(self, indexes: np.ndarray, *, is_strict: bool) -> np.ndarray:
        first, length = self._candidates.first[indexes], self._candidates.length[indexes]
        frequency, termhood = self._frequency[indexes], self._termhood[indexes]
        is_fragment = np.zeros(len(indexes), bool)
        is_weak = is_strict & (frequency > 1) & (termhood < _MAX_WEAK_TERMHOOD)
        for edge, step in ((first, -1), (first + length - 1, 1)):
            longer_termhood = np.zeros(len(indexes))
            for added in range(1, _MAX_ADDED_TOKENS + 1):
                longer = self._candidates.find_indexes(first - added if step < 0 else first, length + added)
                covers_all = self._frequency[longer] >= frequency
                longer_termhood = np.maximum(longer_termhood, np.where(covers_all, self._termhood[longer], 0))
            has_short_edge = self._is_single_character[edge]
            truncated = np.flatnonzero(has_short_edge & (frequency > 1))
            extended_termhood = self._compute_extended_termhood(indexes[truncated], step)
            longer_termhood[truncated] = np.maximum(longer_termhood[truncated], extended_termhood)

            omission_count = np.where(self._is_single_character[edge + step], frequency, 0)
            ratio = np.where(omission_count > 1, _TRUNCATED_MIN_RATIO, _DEFAULT_MIN_RATIO)
            phrase_threshold = np.maximum(ratio * termhood, _MIN_LONGER_TERMHOOD)
            phrase_threshold = np.where(has_short_edge, termhood / np.minimum(frequency, 3), phrase_threshold)
            word_threshold = np.where(omission_count > 2, np.maximum(termhood, _MIN_LONGER_TERMHOOD), 1)
            is_fragment |= longer_termhood > np.where(length > 1, phrase_threshold, word_threshold)
            is_fragment |= is_weak & (longer_termhood > termhood)
        return is_fragment

    def _compute_extended_termhood(self, indexes: np.ndarray, step: int) -> np.ndarray:
        """Return the termhood with one more character on side `step` if it is always the same one, else 0.

        The segmenter may sometimes attach it to the next word: 磷酸铁|锂 but 磷酸铁|锂电池.
        """
        tokens, is_left = self._tokens, step < 0
        owner, first, last = self._candidates.get_occurrences(indexes)
        neighbor = (first - 1 if is_left else last + 1) % len(tokens)
        words, word_index = np.unique(tokens.word_index[neighbor], return_inverse=True)
        adjacent_codes = [ord(tokens.words[word][-1 if is_left else 0]) for word in words.tolist()]
        character = np.array(adjacent_codes, int)[word_index]
        character[tokens.link[first if is_left else neighbor] == BREAK] = 0
        longer = self._candidates.find_indexes(first - 1 if is_left else first, last - first + 2)
        termhood = np.zeros(len(indexes))
        np.maximum.at(
            termhood, owner, np.where(self._is_single_character[neighbor], self._termhood[longer], 0)
        )
        has_other_character = (np.diff(owner) == 0) & (np.diff(character) != 0)
        termhood[owner[1:][has_other_character]] = 0
        return termhood
