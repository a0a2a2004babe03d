"""First-stage features of a candidate: counts, form, neighbors and general-language frequency."""

import numpy as np

from termextract.extraction.candidates import Candidates
from termextract.extraction.termhood import contexts
from termextract.extraction.termhood.contexts import NeighborContext
from termextract.extraction.termhood.network import get_spec
from termextract.languages import lexicon
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language
from termextract.languages.definition import Definition
from termextract.languages.lexicon import STEPS, TAGS
from termextract.text.arrays import get_range_starts
from termextract.text.tokens import GLUED, GUESSED

# By group: arrays whose last axis is the candidates.
Features = dict[str, list[np.ndarray]]

_BIN_COUNT = 30  # equal parts of the job, for measuring burstiness
_PASSAGE_TOKENS = 150  # tokens
_MAX_INSPECTED_TOKENS = 8  # of a candidate


def stack_features(features: Features) -> np.ndarray:
    """Return a matrix with a row for each feature and a column for each candidate."""
    return np.vstack([values for group in features.values() for values in group], dtype=np.float32)


class FeatureExtractor:
    """Computes the features of any batch of a job's candidates, from statistics of the job."""

    def __init__(self, vocabulary: Vocabulary, candidates: Candidates, language: Language) -> None:
        self.tokens, self.vocabulary, self.candidates = vocabulary.tokens, vocabulary, candidates
        self.language = language
        self.contexts = NeighborContext(vocabulary, -1), NeighborContext(vocabulary, 1)
        self.word_features = self._compute_word_features()

    def group_by_language(self, indexes: np.ndarray) -> dict[Definition, np.ndarray]:
        """Return the candidate `indexes` that each language's model scores."""
        first = self.candidates.first[indexes]
        owners = self.language.assign_owners(
            self.vocabulary, first, first + self.candidates.length[indexes] - 1
        )
        return {
            definition: indexes[owners == index] for index, definition in enumerate(self.language.definitions)
        }

    def compute_features(self, indexes: np.ndarray, definition: Definition) -> Features:
        """Return the feature groups that the model of `definition` takes, in its order."""
        first, length = self.candidates.first[indexes], self.candidates.length[indexes]
        features = self._compute_shared_features(indexes) | definition.compute_features(
            self.vocabulary, first, length
        )
        if get_spec(definition).has_embeddings:
            features["structure"] = self._compute_structure_features(indexes)
        return {name: features[name] for name in get_spec(definition).feature_groups or features}

    def _compute_shared_features(self, indexes: np.ndarray) -> Features:
        first, length = self.candidates.first[indexes], self.candidates.length[indexes]
        frequency = self.candidates.frequency[indexes]
        count = frequency.astype(np.float32)
        owner, *edges = self.candidates.get_occurrences(indexes)
        context_edges = list(zip(self.contexts, edges, strict=True))
        kinds = [contexts.count_kinds(context, owner, edge, len(indexes)) for context, edge in context_edges]
        frames = contexts.count_frames(self.contexts, owner, edges[0], edges[1], len(indexes))
        entry = self.language.look_up_entries(self.candidates.hashes[indexes])
        return {
            "dispersion": self._compute_dispersion(owner, edges[0], frequency),
            "case and number": self._compute_case_features(owner, edges[0], edges[1], count),
            # Fractions, since counts mislead the networks on a job's most frequent terms.
            "neighbors": [np.sqrt(context / count) for context in kinds],
            "frames": [np.sqrt(frames / count)],
            "entropy": [
                value
                for context, edge in context_edges
                for value in contexts.compute_branching_features(context, owner, edge, count)
            ],
            "edge words": [
                self.word_features.take(self.tokens.word_index[edge], 0).T
                for edge in (first, first + length - 1)
            ],
            "general language": [
                value for name in ("zipf", "dictionary") for value in (entry[name] / STEPS, entry[name] > 0)
            ],
            "form": self._compute_form_features(first, length),
        }

    def _compute_structure_features(self, indexes: np.ndarray) -> list[np.ndarray]:
        """Return how the first occurrence divides: its inner words, and the pairs at and across its edges."""
        candidates, word = self.candidates, self.tokens.word_index
        first, length, count = (
            candidates.first[indexes],
            candidates.length[indexes],
            candidates.frequency[indexes],
        )
        last, is_phrase = first + length - 1, length > 1

        def get_log_frequency(start: np.ndarray, size: np.ndarray) -> np.ndarray:
            index = candidates.find_indexes(start, size)
            return np.log(
                np.where((index >= 0) & candidates.is_generated[index], candidates.frequency[index], 1),
                dtype=np.float32,
            )

        pair_length = np.full(len(first), 2)
        kinds = self.contexts[0].word_kinds
        inner_kinds = np.arange(contexts.NUMBER, contexts.KIND_COUNT)[:, None]
        return [
            *(
                np.maximum(get_log_frequency(start, length - 1) - np.log(count), 0)
                for start in (first, first + 1)
            ),
            *(get_log_frequency(start, pair_length) * is_phrase for start in (first, last - 1)),
            *(get_log_frequency(start, pair_length) for start in (first - 1, last)),
            *(
                (kinds[word[np.clip(token, first, last)]] == inner_kinds) & (length > 2)
                for token in (first + 1, last - 1)
            ),
        ]

    def _compute_dispersion(
        self, owner: np.ndarray, first: np.ndarray, frequency: np.ndarray
    ) -> list[np.ndarray]:
        size, tokens = len(frequency), len(self.tokens)
        ends = np.cumsum(frequency)
        earliest, latest = first[ends - frequency] / tokens, first[ends - 1] / tokens
        is_new_passage = np.diff(first, prepend=0) > _PASSAGE_TOKENS
        is_new_passage[ends - frequency] = True
        starts = np.flatnonzero(np.diff(owner * _BIN_COUNT + first * _BIN_COUNT // tokens, prepend=-1))
        bin_counts = np.bincount(owner[starts], minlength=size)
        max_bin_frequency = np.maximum.reduceat(
            np.diff(starts, append=len(owner)), get_range_starts(bin_counts)
        )
        expected_bins = _BIN_COUNT * -np.expm1(frequency * np.log1p(-1 / _BIN_COUNT))
        return [
            np.log(
                [
                    frequency,
                    max_bin_frequency,
                    bin_counts,
                    bin_counts / expected_bins,
                    1 + earliest * frequency,
                ]
            ),
            np.array([frequency == 1, frequency == 2]),
            np.full(size, np.log(np.clip(tokens, 500, 70_000))),  # the range of the training texts
            earliest,
            latest - earliest,
            np.bincount(owner[is_new_passage], minlength=size) / frequency,
        ]

    def _compute_case_features(
        self, owner: np.ndarray, first: np.ndarray, last: np.ndarray, count: np.ndarray
    ) -> list[np.ndarray]:
        vocabulary, surface_index = self.vocabulary, self.tokens.surface_index
        is_capitalized = vocabulary.is_capitalized[surface_index[first]]
        flags = (
            is_capitalized,
            is_capitalized & ~vocabulary.starts_sentence[first],
            vocabulary.is_inflected[surface_index[last]],
        )
        return [np.bincount(owner[flag], minlength=len(count)) / count for flag in flags]

    def _compute_form_features(self, first: np.ndarray, length: np.ndarray) -> list[np.ndarray]:
        """Return features of the tokens of the first occurrence."""
        tokens, vocabulary = self.tokens, self.vocabulary
        last = first + length - 1
        inspected_count = np.minimum(length, _MAX_INSPECTED_TOKENS).astype(np.float32)
        offsets = np.arange(int(inspected_count.max()))[:, None]
        token_index, is_in_candidate = (
            np.minimum(first + offsets, last),
            offsets < length,
        )  # padded with the last token
        word, surface_index, link = (
            tokens.word_index[token_index],
            tokens.surface_index[token_index],
            tokens.link[token_index],
        )
        characters = tokens.end[last] - tokens.start[first]
        is_unspaced = vocabulary.is_unspaced[word]
        flags = (
            is_unspaced,
            vocabulary.is_stop_token[token_index],
            vocabulary.is_number[word],
            vocabulary.is_capitalized[surface_index],
            vocabulary.has_inner_capital[surface_index],
            vocabulary.is_inflected[surface_index] & (token_index < last),
            (link == GUESSED) & (token_index > first),
            (link == GLUED) & (token_index > first),
            tokens.end[token_index] - tokens.start[token_index] == 1,
        )
        return [
            length == np.arange(1, 5)[:, None],
            is_unspaced.all(0) & (characters == np.arange(2, 6)[:, None]),
            inspected_count,
            np.log(characters),
            *((flag & is_in_candidate).sum(0) / inspected_count for flag in flags),
        ]

    def _compute_word_features(self) -> np.ndarray:
        """Return a row for each word: its lexicon entry, and its usage in this job."""
        tokens, vocabulary = self.tokens, self.vocabulary
        entry, count = vocabulary.entry, vocabulary.frequency.clip(1)
        zipf = entry["zipf"] / STEPS
        columns: list[np.ndarray] = [zipf, np.log(count)]
        columns += [np.log10(count / len(tokens)) + 9 - np.maximum(zipf, 1.5)]
        columns += [
            entry["dictionary"] / STEPS,
            np.log(tokens.end[vocabulary.sample_token] - tokens.start[vocabulary.sample_token]),
        ]
        columns += [zipf == 0, vocabulary.is_unspaced, vocabulary.is_number | vocabulary.is_numeral]
        columns += [entry["flags"] & flag > 0 for flag in (lexicon.NOUN, lexicon.VERB, lexicon.ADJECTIVE)]
        word = tokens.word_index.astype(np.intp)
        for context in self.contexts:
            pairs = np.sort((word << 32 | context.word)[~context.is_boundary])
            distinct_counts = np.bincount(pairs[np.diff(pairs, prepend=-1) != 0] >> 32, minlength=len(count))
            neighbor_masks = (
                context.kind < contexts.GLUE,
                context.kind == contexts.ARTICLE,
                (context.kind == contexts.STOP) | (context.kind == contexts.LINKER),
            )
            fractions = (
                np.bincount(word[mask], minlength=len(count)) / (count + 1) for mask in neighbor_masks
            )
            columns += [column.astype(np.float32) for column in (np.log1p(distinct_counts), *fractions)]
        columns += [entry["tag"] == tag for tag in range(len(TAGS))]
        return np.stack(columns, 1, dtype=np.float32)
