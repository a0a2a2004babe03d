"""The built-in reference: a term's expected document frequency in general language."""

import numpy as np

from termextract.extraction.scored_candidates import ScoredCandidates
from termextract.languages import lexicon
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language

DOCUMENT_COUNT = 2_000  # the size of the hypothetical corpus; a much larger one ranks rare words too high
_WORDS_PER_DOCUMENT = 1_000
_ADJACENCY_COST = 3.0  # -ln of the probability that two words of one document are adjacent


def estimate_doc_freq(rows: ScoredCandidates, vocabulary: Vocabulary, language: Language) -> np.ndarray:
    """Return an estimate for each of `rows`. It is at least 1, and need not be an integer."""
    sums = np.append(0, np.cumsum(_compute_idf(vocabulary.entry["zipf"])[vocabulary.tokens.word_index]))
    idf_from_words = sums[rows.first + rows.length] - sums[rows.first] + _ADJACENCY_COST * (rows.length - 1)
    zipf = language.look_up_entries(rows.hashes)["zipf"]
    return 1 + (DOCUMENT_COUNT - 1) * np.exp(-np.where(zipf > 0, _compute_idf(zipf), idf_from_words.round(4)))


def _compute_idf(zipf: np.ndarray) -> np.ndarray:
    """Return ln(N / df) of a word with a Poisson distribution over documents."""
    return -np.log(-np.expm1(-_WORDS_PER_DOCUMENT * 10 ** (zipf / lexicon.STEPS - 9)))
