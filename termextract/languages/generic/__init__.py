"""The language of any tag that has no package: default rules, and stop words inferred from the job."""

from typing import override

import numpy as np

from termextract.languages.annotations import Vocabulary
from termextract.languages.multilingual import MultilingualDefinition
from termextract.languages.token_spans import ScriptGroup
from termextract.text.hashing import get_string_lengths

_LINKER_COUNT = 8  # the most frequent stop words may occur inside a term
# By letter count from 1: the fraction of a job's tokens, and the Zipf frequency, that make a stop word.
_MIN_STOP_FRACTIONS = (0, 0, 0.0008, 0.0025, 0.006, 1)
_MIN_STOP_ZIPF = (4.5, 4.5, 5.0, 5.4, 5.6, 5.6)
_MIN_COUNTED_TOKENS = 2_000  # in a shorter job, terms are as frequent as stop words


class Generic(MultilingualDefinition):
    subtag = "generic"
    scripts = tuple(ScriptGroup)

    @override
    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        super().annotate_vocabulary(vocabulary)
        tokens, frequency = vocabulary.tokens, vocabulary.frequency
        length_index = (get_string_lengths(tokens.words) - 2).clip(0, len(_MIN_STOP_FRACTIONS) - 1)
        is_acronym = vocabulary.has_inner_capital[tokens.surface_index]
        is_eligible = 2 * np.bincount(tokens.word_index[is_acronym], minlength=len(frequency)) < frequency
        is_eligible &= ~vocabulary.is_number & ~vocabulary.is_unspaced
        zipf = self.look_up_frequencies(vocabulary)
        if zipf is None:
            is_stop = frequency > np.take(_MIN_STOP_FRACTIONS, length_index) * max(
                len(tokens), _MIN_COUNTED_TOKENS
            )
        else:
            is_stop = zipf >= np.take(_MIN_STOP_ZIPF, length_index)
        is_stop &= is_eligible
        vocabulary.is_linker[np.argsort(-frequency * is_stop)[: min(_LINKER_COUNT, is_stop.sum())]] = True
        vocabulary.is_foreign |= vocabulary.is_unspaced  # there is no segmenter
        vocabulary.is_stop |= is_stop | vocabulary.is_foreign
        vocabulary.is_stop_token = vocabulary.is_stop[tokens.word_index]

    def look_up_frequencies(self, vocabulary: Vocabulary) -> np.ndarray | None:
        """Return each word's Zipf frequency, if the job's language is in the identification tables."""
        from termextract.languages import identification

        scores, zipf = identification.score_words(
            [word.casefold().strip() or "." for word in vocabulary.tokens.words]
        )
        zipf = zipf[:, (vocabulary.frequency @ scores).argmax()]
        is_identified = vocabulary.frequency @ (zipf > 0) >= identification.MIN_KNOWN_FRACTION * len(
            vocabulary.tokens
        )
        return zipf if is_identified else None


DEFINITION = Generic()
