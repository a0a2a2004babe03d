"""Second-stage features: word embeddings, and their similarity to the job's topic."""

import numpy as np

from termextract.extraction.termhood.features import FeatureExtractor, Features
from termextract.extraction.termhood.network import get_spec
from termextract.languages.definition import Definition
from termextract.model.terms import concatenate_ranges
from termextract.text.arrays import get_range_starts, load_array
from termextract.text.hashing import find_sorted_indexes

QUANTIZATION_SCALE = 24  # stored integer units in one standard deviation
_NEIGHBOR_DIMENSIONS = 16
_TOPIC_TERM_COUNT = 200
_BATCH_WORDS = 20_000


class EmbeddingFeatures:
    """The job's topic is the mean vector of the best `core` candidates, weighted by `weights`."""

    def __init__(
        self, extractor: FeatureExtractor, definition: Definition, core: np.ndarray, weights: np.ndarray
    ) -> None:
        self._extractor = extractor
        words, hashes = extractor.tokens.words, extractor.tokens.hashes
        batches = [slice(start, start + _BATCH_WORDS) for start in range(0, len(words), _BATCH_WORDS)]
        # Words with equal vectors share a row, as most codes and numbers of a catalog do.
        row_by_vector: dict[bytes, int] = {}
        rows = [
            row_by_vector.setdefault(vector, len(row_by_vector))
            for batch in batches
            for vector in _split_rows(_load_word_vectors(definition, words[batch], hashes[batch]))
        ]
        self._row_of_word = np.array([*rows, -1], np.int32)  # word -1 is punctuation
        self._vectors = np.frombuffer(b"".join(row_by_vector), np.float32).reshape(len(row_by_vector), -1)
        self._scores = np.zeros(len(extractor.candidates) + 1, np.float32)  # with a zero for index -1
        self._scores[core] = weights
        first, length = extractor.candidates.first[core], extractor.candidates.length[core]
        # By word: the total score of the phrases that start with it, and of those that end with it
        self._phrase_scores = [
            np.bincount(extractor.tokens.word_index[edge], weights * (length > 1), len(words))
            for edge in (first, first + length - 1)
        ]
        best = np.argsort(-weights, kind="stable")[:_TOPIC_TERM_COUNT]
        means = self.compute_mean_vectors(core[best])
        topic = (weights[best] / _compute_norms(means)) @ means
        self._topic = topic / _compute_norms(topic)
        self._similarity = (self._vectors @ self._topic / _compute_norms(self._vectors))[
            self._row_of_word[:-1]
        ]
        self._neighbor_vectors = np.zeros((_NEIGHBOR_DIMENSIONS, len(self._vectors) + 1), np.float32)
        self._neighbor_vectors[:, :-1] = self._vectors[:, :_NEIGHBOR_DIMENSIONS].T

    def compute_mean_vectors(self, indexes: np.ndarray) -> np.ndarray:
        first, length = self._extractor.candidates.first[indexes], self._extractor.candidates.length[indexes]
        words = self._extractor.tokens.word_index[concatenate_ranges(first, length)]
        return _average_rows(self._vectors, self._row_of_word[words], length)

    def compute_features(self, indexes: np.ndarray, mean_vectors: np.ndarray) -> Features:
        tokens, candidates = self._extractor.tokens, self._extractor.candidates
        first, length = candidates.first[indexes], candidates.length[indexes]
        frequency = candidates.frequency[indexes]
        edge_words = tokens.word_index[first], tokens.word_index[first + length - 1]
        word_similarity = self._similarity[tokens.word_index[concatenate_ranges(first, length)]]
        _, *edges = candidates.get_occurrences(indexes)
        neighbor_means = []
        for context, edge in zip(self._extractor.contexts, edges, strict=True):
            vectors = self._neighbor_vectors.take(self._row_of_word[context.word[edge]], 1)
            neighbor_means.append(np.add.reduceat(vectors, get_range_starts(frequency), 1) / (frequency + 1))
        return {
            "topic": [
                mean_vectors @ self._topic / _compute_norms(mean_vectors),
                *(self._similarity[word] for word in edge_words),
                np.minimum.reduceat(word_similarity, get_range_starts(length)),
            ],
            "related candidates": self._compute_related_scores(indexes, edge_words),
            "edge vectors": [self._vectors.take(self._row_of_word[word], 0).T for word in edge_words],
            "neighbor vectors": neighbor_means,
        }

    def _compute_related_scores(
        self, indexes: np.ndarray, edge_words: tuple[np.ndarray, ...]
    ) -> list[np.ndarray]:
        """Return the first stage's scores of the core candidates that overlap each one, or share a word."""
        candidates = self._extractor.candidates
        first, length = candidates.first[indexes], candidates.length[indexes]
        one = np.ones_like(length)
        spans = [(first, one), (first + length - 1, one), (first, length - 1), (first + 1, length - 1)]
        spans += [(first - shift, length + added) for added in (1, 2) for shift in (0, added)]
        own_scores = self._scores[indexes] * (length > 1)
        return [
            *(np.sqrt(self._scores[candidates.find_indexes(*span)]) for span in spans),
            *(
                np.log1p(np.maximum(scores[word] - own_scores, 0))
                for scores, word in zip(self._phrase_scores, edge_words, strict=True)
            ),
        ]


def truncate_hashes(hashes: np.ndarray) -> np.ndarray:
    """Return the high 32 bits of `hashes`, which index the stored vectors."""
    return (hashes >> np.uint64(32)).astype(np.uint32)


def _load_word_vectors(definition: Definition, words: list[str], hashes: np.ndarray) -> np.ndarray:
    directory = get_spec(definition).directory
    table, stored_hashes = load_array(directory / "vectors.npy"), load_array(directory / "words.npy")
    rows = find_sorted_indexes(stored_hashes, truncate_hashes(hashes))
    vectors = table.take(rows, 0).astype(np.float32)  # row -1 is zeros
    unknown = np.flatnonzero(rows < 0)
    fallback_hashes, counts = definition.get_fallback_vector_keys(
        [words[index] for index in unknown.tolist()]
    )
    vectors[unknown] = _average_rows(
        table, find_sorted_indexes(stored_hashes, truncate_hashes(fallback_hashes)), counts
    )
    vectors /= QUANTIZATION_SCALE
    return vectors


def _average_rows(vectors: np.ndarray, rows: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return the mean of each consecutive range of `vectors[rows]`. On short ranges this beats `reduceat`."""
    starts = get_range_starts(lengths)
    sums = vectors.take(rows[starts], 0).astype(np.float32, copy=False)
    for offset in range(1, int(lengths.max(initial=0))):
        longer = np.flatnonzero(lengths > offset)
        sums[longer] += vectors.take(rows[starts[longer] + offset], 0)
    sums /= lengths[:, None].astype(np.float32)
    return sums


def _split_rows(vectors: np.ndarray) -> list[bytes]:
    return vectors.view(f"V{vectors[0].nbytes}").ravel().tolist()


def _compute_norms(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors)) + np.float32(1e-6)
