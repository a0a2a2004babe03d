"""TF-IDF and keyness. These are pure functions of counts."""

import numpy as np

from termextract.model.options import IdfScheme, Norm, TfScheme

DIVIDES_BY_DOC_FREQ = ("plain", "unsmoothed")


def compute_term_frequency(count: np.ndarray, scheme: TfScheme, *, words: int, commonest: int) -> np.ndarray:
    """Return TF. `words` is the job's word count, and `commonest` the frequency of its most frequent word."""
    count = count.astype(float)
    match scheme:
        case "log":
            return 1 + np.log(count)
        case "count":
            return count
        case "share":
            return count / words
        case "max":
            return count / commonest
        case "boolean":
            return np.ones_like(count)


def compute_inverse_document_frequency(
    doc_freq: np.ndarray, scheme: IdfScheme, *, documents: float
) -> np.ndarray:
    """Return IDF (Spärck Jones 1972). `smooth` and `unsmoothed` are scikit-learn's two forms."""
    match scheme:
        case "smooth":
            return np.log((1 + documents) / (1 + doc_freq)) + 1
        case "unsmoothed":
            return np.log(documents / doc_freq) + 1
        case "plain":
            return np.log(documents / doc_freq)
        case "plus-one":
            return np.log10(documents / (doc_freq + 1))
        case "none":
            return np.ones(len(doc_freq))


def compute_vector_norm(tfidf: np.ndarray, norm: Norm) -> float:
    """Return the divisor for `tfidf`: its `norm`, or 1 if that is "none" or the vector is zero."""
    return 1.0 if norm == "none" else float(np.linalg.norm(tfidf, 1 if norm == "l1" else 2)) or 1.0


def compute_keyness(
    count: np.ndarray, corpus_count: np.ndarray, *, words: int, corpus_words: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return Dunning's G² (1993) and Pearson's χ², negative if the term is more frequent in the corpus.

    Both are over the 2×2 table of the term against all other words:
    G² = 2 Σ O ln(O / E), and χ² = Σ (O − E)² / E.
    """
    observed = np.array([[count, words - count], [corpus_count, corpus_words - corpus_count]], float).clip(0)
    expected = observed.sum(1, keepdims=True) * observed.sum(0, keepdims=True) / observed.sum((0, 1))
    ratio = np.divide(observed, expected, out=np.ones_like(observed), where=observed > 0)
    squares = np.divide((observed - expected) ** 2, expected, out=np.zeros_like(observed), where=expected > 0)
    sign = np.where(observed[0, 0] < expected[0, 0], -1, 1)
    return sign * 2 * (observed * np.log(ratio)).sum((0, 1)), sign * squares.sum((0, 1))
