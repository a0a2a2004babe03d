"""Rows for the terms that the user adds to a review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from termextract.app.extraction import extract_terms
from termextract.app.term_lookup import find_table_rows
from termextract.app.text_search import TextIndex
from termextract.extraction import scoring, weighting
from termextract.languages.registry import get_language
from termextract.model.documents import Document, Job
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.model.suggestions import SuggestionSet
from termextract.model.terms import Extraction, TermTable
from termextract.progress import Run
from termextract.text.arrays import get_range_starts

UNCOUNTED = -1  # the `word_count` of an added row that has not been searched for in the text yet
_MAX_SEARCHED_TERM_COUNT = 30  # for more, analyzing the whole text is faster

_get_text_index = lru_cache(1)(TextIndex)


def create_uncounted_rows(terms: Sequence[str], extraction: Extraction) -> TermTable:
    """Return placeholder rows, to be used until `count_terms` has returned."""
    rows = extraction.table.create_absent_rows(_index_by_key(terms, extraction.language))
    return replace(rows, word_count=np.full(len(rows), UNCOUNTED))


def strip_rows(extraction: Extraction) -> Extraction:
    """Return what `count_terms` needs of `extraction`, which is quick to send to a worker."""
    return replace(extraction, table=extraction.table.take([]), suggestion_set=SuggestionSet())


def count_terms(extraction: Extraction, terms: Sequence[str], *, run: Run) -> TermTable:
    """Return a row for each term, scored like those of `extraction`. An absent term has frequency 0.

    Only the passages that can contain `terms` are analyzed, so termhood is estimated from those alone.
    """
    options = Options(
        corpus=extraction.options.corpus if extraction.reference else None,
        case_sensitive=extraction.options.case_sensitive,
        language=extraction.language,
        tf=extraction.options.tf,
        idf=extraction.options.idf,
    )
    request = ExtractionRequest(extraction.job, options, WordLists(only=tuple(terms)))
    counts_job_documents = options.corpus and options.idf in weighting.DIVIDES_BY_DOC_FREQ
    if counts_job_documents or len(terms) > _MAX_SEARCHED_TERM_COUNT:
        table = extract_terms(request, run).table
    else:
        table = _extract_from_passages(request, terms, run)
    embeddings, dimensions = table.embeddings, extraction.table.embeddings.shape[1:]
    if embeddings.shape[1:] != dimensions:  # the project is from another release
        embeddings = np.zeros((len(table), *dimensions), embeddings.dtype)
    columns = scoring.compute_columns(
        extraction, table.frequency, table.idf, table.termhood, table.corpus_freq
    )
    changes: dict[str, Any] = scoring.normalize_columns(columns, extraction.norm)
    table = replace(table, embeddings=embeddings, **changes)
    found_rows = find_table_rows(table, terms, extraction.language)
    absent_terms = [term for term in terms if term not in found_rows]
    return table + table.create_absent_rows(_index_by_key(absent_terms, extraction.language))


def _extract_from_passages(request: ExtractionRequest, terms: Sequence[str], run: Run) -> TermTable:
    """Run `request` on the passages that can contain `terms`. The rows have offsets in the whole text."""
    text = request.job.text
    passages = _get_text_index(text, get_language(request.options.language or "")).find_passages(terms)
    excerpt = "".join(text[start:end] for start, end in passages.tolist())
    table = extract_terms(replace(request, job=Job([Document("", excerpt)])), run).table
    lengths = passages[:, 1] - passages[:, 0]
    excerpt_starts = get_range_starts(lengths)

    def map_to_text(spans: np.ndarray) -> np.ndarray:
        indexes = excerpt_starts.searchsorted(spans[:, 0], "right") - 1
        return spans + (passages[:, 0] - excerpt_starts)[indexes, None].astype(spans.dtype)

    return replace(table, spans=map_to_text(table.spans), example_span=map_to_text(table.example_span))


def _index_by_key(terms: Sequence[str], language: str) -> dict[str, str]:
    keys = get_language(language).compute_term_keys(terms)
    return {key: term for key, term in zip(keys, terms, strict=True) if key}
