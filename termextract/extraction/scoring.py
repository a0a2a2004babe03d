"""The numeric columns of the table, and the order of its rows."""

import numpy as np

from termextract.extraction import weighting
from termextract.extraction.reference import ReferenceCorpus
from termextract.extraction.scored_candidates import ScoredCandidates
from termextract.model.documents import Job
from termextract.model.options import Options, RankOrder
from termextract.model.terms import Extraction
from termextract.progress import Run

Columns = dict[str, np.ndarray]  # named as in `TermTable`


def compute_columns(
    extraction: Extraction,
    frequency: np.ndarray,
    idf: np.ndarray,
    termhood: np.ndarray,
    corpus_freq: np.ndarray,
) -> Columns:
    """Return the columns, not yet normalized."""
    words = max(extraction.words, 1)
    tf = weighting.compute_term_frequency(
        frequency, extraction.options.tf, words=words, commonest=extraction.max_word_frequency
    )
    log_likelihood = chi_square = np.full(len(frequency), np.nan)
    if extraction.reference:
        log_likelihood, chi_square = weighting.compute_keyness(
            frequency, corpus_freq, words=words, corpus_words=extraction.reference.words
        )
    return {
        "frequency": frequency,
        "corpus_freq": corpus_freq,
        "tf": tf,
        "idf": idf,
        "tfidf": tf * idf,
        "termhood": termhood,
        "score": termhood * (tf * idf),
        "log_likelihood": log_likelihood,
        "chi_square": chi_square,
    }


def normalize_columns(columns: Columns, norm: float) -> Columns:
    tfidf = columns["tfidf"] / norm
    return columns | {"tfidf": tfidf, "score": columns["termhood"] * tfidf}


def count_in_corpus(keys: list[str], reference: ReferenceCorpus, run: Run) -> tuple[np.ndarray, np.ndarray]:
    """Return the document and corpus frequency of each key. `keys` may have duplicates."""
    index: dict[str, int] = {}
    key_index = np.array([index.setdefault(key, len(index)) for key in keys], np.intp)
    doc_freq, corpus_freq = reference.count_terms(list(index), run)
    return doc_freq[key_index].astype(float), corpus_freq[key_index].astype(float)


def compute_corpus_idf(
    doc_freq: np.ndarray, rows: ScoredCandidates, job: Job, reference: ReferenceCorpus, options: Options
) -> np.ndarray:
    """Return IDF. A scheme that divides by `doc_freq` also counts job documents that the corpus lacks."""
    documents = reference.info.documents
    if options.idf in weighting.DIVIDES_BY_DOC_FREQ:
        is_new = np.array([not reference.contains_document(document) for document in job.documents])
        source = np.searchsorted(job.document_offsets, rows.spans[:, 0], "right") - 1
        pairs = np.unique((rows.span_rows << 32 | source)[is_new[source]])
        # A term that counts only inside longer words is on no word boundary, even in its own document.
        doc_freq = np.maximum(doc_freq + np.bincount(pairs >> 32, minlength=len(rows)), 1)
        documents += int(is_new.sum())
    return weighting.compute_inverse_document_frequency(doc_freq, options.idf, documents=documents)


def sort_rows(columns: Columns, rank: RankOrder) -> np.ndarray:
    """Return the row indexes by descending `rank`, then by descending score. The sort is stable."""
    by_score = np.argsort(-columns["score"], kind="stable")
    if rank == "score":
        return by_score
    return by_score[np.argsort(-columns[rank.replace("-", "_")][by_score], kind="stable")]
