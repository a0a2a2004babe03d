"""A linear model that discards most of a long job's once-only candidates before they get features.

Its score is a sum over a candidate's tokens and neighbors, so it costs a few table lookups.
"""

import numpy as np

from termextract.extraction.termhood.contexts import KIND_COUNT
from termextract.extraction.termhood.features import FeatureExtractor

_LENGTH_COUNT = 8
_TABLE_SIZES = (KIND_COUNT**2, KIND_COUNT**2, KIND_COUNT**2, _LENGTH_COUNT)
TABLE_WEIGHT_COUNT = sum(_TABLE_SIZES)


def get_table_indexes(extractor: FeatureExtractor, first: np.ndarray, length: np.ndarray) -> list[np.ndarray]:
    """Return indexes into the table weights: for each edge with its neighbor, both neighbors, the length."""
    left, right = extractor.contexts
    last, word = first + length - 1, extractor.tokens.word_index
    left_kind, right_kind = left.kind[first].astype(np.int16), right.kind[last].astype(np.int16)
    indexes = (
        left_kind * KIND_COUNT + left.word_kinds[word[first]],
        right_kind * KIND_COUNT + right.word_kinds[word[last]],
        left_kind * KIND_COUNT + right_kind,
        np.minimum(length, _LENGTH_COUNT) - 1,
    )
    return [index + sum(_TABLE_SIZES[:position]) for position, index in enumerate(indexes)]


def compute_screening_scores(
    extractor: FeatureExtractor, indexes: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Return a score for each of the candidate `indexes`; it is negative for those to discard.

    `weights` has the table weights, then those of the word features: of the first word, the last and all.
    """
    first, length = extractor.candidates.first[indexes], extractor.candidates.length[indexes]
    word = extractor.tokens.word_index
    first_scores, last_scores, inner_scores = (
        weights[TABLE_WEIGHT_COUNT:].reshape(3, -1) @ extractor.word_features.T
    )
    sums = np.append(0, np.cumsum(inner_scores[word], dtype=float))
    scores = (
        sums[first + length] - sums[first] + first_scores[word[first]] + last_scores[word[first + length - 1]]
    )
    for index in get_table_indexes(extractor, first, length):
        scores += weights[index]
    return scores
