"""The features of the model that the languages other than Chinese and English share. None names a word."""

from copy import copy
from typing import override

import numpy as np

from termextract.extraction.candidates import Candidates
from termextract.extraction.termhood.features import FeatureExtractor, Features
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language
from termextract.languages.definition import Definition
from termextract.languages.lexicon import STEPS
from termextract.languages.multilingual import MultilingualDefinition
from termextract.languages.tagging import has_tag
from termextract.text.hashing import group_values, hash_strings

_MAX_INSPECTED_TOKENS = 6
_AFFIX_LENGTH = 5  # words that share this many leading or trailing letters are taken to be related
_WORD_CLASSES = (
    ("noun", "verbal noun", "idiom", "bound"),
    ("adjective",),
    ("participle",),
    ("verb", "adverb"),
    ("name",),
    ("time", "position", "number", "measure"),
    ("preposition",),
)


class MultilingualFeatureExtractor(FeatureExtractor):
    def __init__(self, vocabulary: Vocabulary, candidates: Candidates, language: Language) -> None:
        definition, tokens = language.definition, vocabulary.tokens
        assert isinstance(definition, MultilingualDefinition)
        tags = definition.tag_tokens(tokens)
        if definition.has_capitalized_nouns:  # for the model, a capital marks a name
            vocabulary = copy(vocabulary)
            vocabulary.is_capitalized = vocabulary.is_capitalized.copy()
            vocabulary.is_capitalized[tokens.surface_index[has_tag(tags, "noun")]] = False
            vocabulary.is_capitalized |= vocabulary.has_inner_capital
        super().__init__(vocabulary, candidates, language)
        self._word_classes = np.array([has_tag(tags, *names) for names in _WORD_CLASSES])
        self._language_flags = (
            definition.has_leading_heads,
            definition.lexicon_directory is None,
            not definition.has_spaced_words,
        )
        self._word_statistics = self._compute_word_statistics()

    @override
    def compute_features(self, indexes: np.ndarray, definition: Definition) -> Features:
        first, length = self.candidates.first[indexes], self.candidates.length[indexes]
        last, frequency = first + length - 1, self.candidates.frequency[indexes]
        offsets = np.arange(_MAX_INSPECTED_TOKENS)[:, None]
        token_index = np.minimum(first + offsets, last)  # padded with the last token
        is_content = (offsets < length) & ~self.vocabulary.is_stop_token[token_index] | (offsets == 0)
        weights = (is_content / is_content.sum(0)).astype(np.float32)
        statistics = self._word_statistics[
            :, self.tokens.word_index[np.where(is_content, token_index, first)]
        ]
        head, modifier = (first, last) if self._language_flags[0] else (last, first)
        return super().compute_features(indexes, definition) | {
            "language type": [np.full(len(indexes), flag) for flag in self._language_flags],
            "word classes": [
                (self._word_classes[:, token_index] * weights).sum(1),
                self._word_classes[:, head],
                self._word_classes[:, modifier],
                self._word_classes[0, token_index].any(0),
            ],
            "content words": [
                statistics.min(1),
                statistics.max(1),
                (statistics * weights).sum(1),
                self._word_statistics[:, self.tokens.word_index[head]],
                is_content.sum(0) == np.arange(1, 4)[:, None],
            ],
            "nesting": [
                np.log(frequency * 1e4 / len(self.tokens)),
                *self._compute_nesting(first, length, frequency),
            ],
        }

    def _compute_nesting(
        self, first: np.ndarray, length: np.ndarray, frequency: np.ndarray
    ) -> list[np.ndarray]:
        """Return how a candidate's frequency compares with that of its parts, and of its extensions."""
        candidates, columns = self.candidates, []
        for offset, added in ((0, -1), (1, -1), (0, 1), (-1, 1), (0, 2), (-2, 2)):
            other = candidates.find_indexes((first + offset).clip(max=len(self.tokens)), length + added)
            # Singletons count as absent, so that the minimum frequency changes no feature.
            other_frequency = np.where(other >= 0, candidates.frequency[other], 0)
            ratio = np.minimum(frequency, other_frequency) / np.maximum(frequency, other_frequency)
            columns.append(np.sqrt(ratio) * (other_frequency > 1))
        for edge in (first, first + length - 1):
            columns.append(np.log(frequency / self.vocabulary.frequency[self.tokens.word_index[edge]]))
        return columns

    def _compute_word_statistics(self) -> np.ndarray:
        """Return a column for each word: its rarity in general language, and its use in this job."""
        tokens, vocabulary = self.tokens, self.vocabulary
        count, zipf = vocabulary.frequency.clip(1), vocabulary.entry["zipf"] / STEPS
        keyness = np.log10(count / len(tokens)) + 9 - np.maximum(zipf, 2)
        sample_tokens = np.zeros(len(tokens.surface_forms), np.intp)
        sample_tokens[tokens.surface_index] = np.arange(len(tokens))
        form_counts = np.bincount(tokens.word_index[sample_tokens], minlength=len(count))
        is_medial = ~vocabulary.starts_sentence
        is_medial_capital = is_medial & vocabulary.is_capitalized[tokens.surface_index]
        capital_fraction = np.bincount(tokens.word_index[is_medial_capital], minlength=len(count)) / count
        columns = [zipf, np.log(count), keyness, np.log1p(form_counts), capital_fraction]
        columns.append(np.log([len(word) for word in tokens.words]))
        for part in (slice(_AFFIX_LENGTH), slice(-_AFFIX_LENGTH - 1, None)):  # compounds and derivatives
            groups = group_values(hash_strings([word[part] for word in tokens.words]))
            family_keyness = np.bincount(groups.group_index, count * keyness) / np.bincount(
                groups.group_index, count
            )
            columns += [np.log(groups.sizes[groups.group_index]), family_keyness[groups.group_index]]
        return np.array(columns, np.float32)
