"""One extraction, from a job's text to its ranked table."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termextract.errors import Message
from termextract.extraction import general, scoring, weighting
from termextract.extraction.candidates import count_words
from termextract.extraction.listed import compute_listed_keys
from termextract.extraction.names.annotator import RowAnnotator
from termextract.extraction.reference import ReferenceCorpus
from termextract.extraction.scored_candidates import ScoredCandidates
from termextract.extraction.selection import Selection, select_candidates
from termextract.extraction.surface_forms import SurfaceFormSelector, get_case_pattern
from termextract.languages.base import Language
from termextract.languages.registry import get_language
from termextract.model.request import ExtractionRequest, WordLists
from termextract.model.terms import Extraction, TermTable
from termextract.progress import Run
from termextract.text.tokens import Tokens


def run_pipeline(
    request: ExtractionRequest,
    lists: WordLists,
    *,
    language: str,
    reference: ReferenceCorpus | None,
    notices: Sequence[Message],
    run: Run,
) -> Extraction:
    """Return the extraction for the tag `language`."""
    job, options = request.job, request.options
    source_language = get_language(language)
    tokens = source_language.tokenize(job.text, run.create_subrange(0, 0.35))
    extraction = Extraction(
        request=request,
        language=language,
        target_language=options.target_language or source_language.default_target_tag,
        words=tokens.word_count,
        max_word_frequency=int(np.bincount(tokens.word_index).max(initial=0)),
        reference=reference.info if reference else None,
        norm=1.0,
        candidate_count=0,
        notices=list(notices),
        table=TermTable.create_empty(),
    )
    if not len(tokens):
        return extraction
    selector = SurfaceFormSelector(job.text, source_language.build_vocabulary(tokens))
    annotator = RowAnnotator(job.text, selector.vocabulary, source_language, options, lists)
    lists = annotator.extend_lists(run.create_subrange(0.35, 0.5))
    selection = select_candidates(selector, source_language, options, lists, run.create_subrange(0.5, 0.8))
    columns = _compute_columns(
        extraction, selector, source_language, selection.rows, reference, run.create_subrange(0.8, 0.9)
    )
    run.report_progress(0.9, Message("Ranking terms"))
    extraction = _add_table(extraction, selector, source_language, selection, columns, options.top or 0)
    return annotator.annotate_rows(extraction)


def _compute_columns(
    extraction: Extraction,
    selector: SurfaceFormSelector,
    language: Language,
    rows: ScoredCandidates,
    reference: ReferenceCorpus | None,
    run: Run,
) -> scoring.Columns:
    if reference:
        doc_freq, corpus_freq = scoring.count_in_corpus(
            _get_keys(selector.tokens, rows, language), reference, run
        )
        idf = scoring.compute_corpus_idf(doc_freq, rows, extraction.job, reference, extraction.options)
    else:
        doc_freq = corpus_freq = np.full(len(rows), np.nan)
        estimate = general.estimate_doc_freq(rows, selector.vocabulary, language)
        idf = weighting.compute_inverse_document_frequency(
            estimate, extraction.options.idf, documents=general.DOCUMENT_COUNT
        )
    columns = scoring.compute_columns(extraction, rows.frequency, idf, rows.termhood, corpus_freq)
    return columns | {"doc_freq": doc_freq}


def _add_table(
    extraction: Extraction,
    selector: SurfaceFormSelector,
    language: Language,
    selection: Selection,
    columns: scoring.Columns,
    top: int,
) -> Extraction:
    """Filter by the corpus, normalize, sort and truncate to `top`; then select the surface forms."""
    rows, is_added, is_extra, omitted_count = selection
    options, reference = extraction.options, extraction.reference
    ranked = scoring.sort_rows(columns, options.rank)
    if reference:
        doc_fraction = columns["doc_freq"] / reference.documents
        max_doc_fraction = 1 if options.max_doc_share is None else options.max_doc_share
        is_in_range = (columns["doc_freq"] >= (options.min_doc_freq or 0)) & (
            doc_fraction <= max_doc_fraction
        )
        ranked = ranked[(is_added | is_in_range)[ranked]]
    is_counted = ~is_extra[ranked]  # extra rows change neither the norm nor which rows are in the top
    norm = weighting.compute_vector_norm(columns["tfidf"][ranked[is_counted]], options.norm)
    extraction = replace(extraction, candidate_count=len(ranked) + omitted_count, norm=norm)
    if top:
        ranked = ranked[is_added[ranked] | (np.cumsum(is_counted) <= top)]
    if not len(ranked):
        return extraction
    rows = rows.take(ranked)
    terms, variants = selector.select_forms(rows, keep_case=options.case_sensitive)
    keys = _get_keys(selector.tokens, rows, language)
    if options.case_sensitive:
        keys = [f"{key}|{get_case_pattern(term)}".rstrip("|") for key, term in zip(keys, terms, strict=True)]
    table = TermTable(
        key=keys,
        term=terms,
        variants=variants,
        category=["term"] * len(keys),
        definition=[""] * len(keys),
        word_count=count_words(selector.tokens, rows.first, rows.length),
        example_span=selector.select_examples(rows),
        embeddings=rows.embeddings,
        spans=rows.spans,
        **scoring.normalize_columns(
            {name: column[ranked] for name, column in columns.items()}, extraction.norm
        ),
    )
    return replace(extraction, table=table)


def _get_keys(tokens: Tokens, rows: ScoredCandidates, language: Language) -> list[str]:
    keys = np.array(tokens.get_span_keys(rows.first, rows.length), object)
    is_listed = rows.listed_form != ""
    keys[is_listed] = compute_listed_keys(rows.listed_form[is_listed].tolist(), language)
    return keys.tolist()
