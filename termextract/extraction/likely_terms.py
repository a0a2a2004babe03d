"""Decides which candidates the default list has."""

import numpy as np

from termextract.extraction.termhood.features import FeatureExtractor
from termextract.extraction.termhood.network import get_spec
from termextract.languages.definition import Definition

MAX_SCRAP_TERMHOOD = 0.55  # above it, most phrases with the form of a scrap are terms
_JOB_TOKEN_RANGE = (3_000, 20_000)  # a short job and a long one; thresholds are interpolated between them


def compute_min_termhood(definition: Definition, frequency: np.ndarray, token_count: int) -> np.ndarray:
    """Return the default list's threshold for each `frequency`, in a job of `token_count` tokens."""
    spec = get_spec(definition)
    thresholds = spec.min_singleton_termhood or (spec.min_likely_termhood,) * 2
    singleton_threshold = np.interp(np.log(token_count), np.log(_JOB_TOKEN_RANGE), thresholds)
    return np.where(frequency == 1, singleton_threshold, spec.min_likely_termhood)


def find_likely_terms(extractor: FeatureExtractor, indexes: np.ndarray, termhood: np.ndarray) -> np.ndarray:
    """Return a mask of the sorted candidate `indexes` that reach the threshold and are not scraps."""
    candidates = extractor.candidates
    is_likely = termhood >= compute_min_termhood(
        extractor.language.definition, candidates.frequency[indexes], len(extractor.tokens)
    )
    doubtful = indexes[is_likely & (termhood < MAX_SCRAP_TERMHOOD)]
    for definition, group in extractor.group_by_language(doubtful).items():
        if len(group):
            is_scrap = definition.find_scraps(
                extractor.vocabulary,
                candidates.first[group],
                candidates.length[group],
                candidates.frequency[group],
            )
            is_likely[indexes.searchsorted(group[is_scrap])] = False
    return is_likely
