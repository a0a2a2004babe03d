"""Extracting a job's terms."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from termextract.app.job_languages import resolve_target_language
from termextract.app.language_notices import list_language_notices
from termextract.app.term_lookup import find_table_rows
from termextract.errors import Message
from termextract.extraction import pipeline
from termextract.extraction.listed import compute_listed_keys
from termextract.extraction.reference import ReferenceCorpus
from termextract.languages.detection import measure_languages
from termextract.languages.registry import get_language
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.model.terms import Extraction
from termextract.progress import Run


def extract_terms(request: ExtractionRequest, run: Run | None = None) -> Extraction:
    """The only extraction path: the window, the command line and the API all call it."""
    run, job, options = run or Run(), request.job, request.options
    profile = measure_languages(job.text)
    language = options.language or profile.language
    request = resolve_target_language(request, language)
    notices = [Message("Skipped: {reason}", reason=skipped.reason) for skipped in job.skipped]
    notices += [notice for document in job.documents for notice in document.notices]
    notices += list_language_notices(job, language, profile)
    file_lists = _read_word_lists(options, language, job.text, notices)
    known_terms = file_lists.hidden if request.lists_known_terms else ()
    word_lists = WordLists(
        stopwords=file_lists.stopwords + request.word_lists.stopwords,
        hidden=file_lists.hidden + request.word_lists.hidden,
        only=file_lists.only if options.only else request.word_lists.only,
        added=known_terms + request.word_lists.added,
    )
    requested_terms, attached_terms = word_lists.added, _list_attached_terms(request, word_lists, language)
    word_lists = replace(word_lists, added=attached_terms + requested_terms)
    indexing_fraction = 0.5 if options.corpus else 0
    with _open_reference(options, language, run.create_subrange(0, indexing_fraction)) as (
        reference,
        corpus_notices,
    ):
        notices += corpus_notices
        if options.needs_corpus and not reference:
            notices.append(
                Message("Keyness and the document filters need a corpus, so they were not applied.")
            )
        extraction = pipeline.run_pipeline(
            request,
            word_lists,
            language=language,
            reference=reference,
            notices=notices,
            run=run.create_subrange(indexing_fraction, 1),
        )
    if attached_terms and options.min_freq:
        extraction = _remove_rare_rows(extraction, options.min_freq, requested_terms)
    if not known_terms:
        return extraction
    known_rows = find_table_rows(extraction.table, known_terms, language).values()
    return replace(extraction, known_keys=frozenset(extraction.table.key[row] for row in known_rows))


def _list_attached_terms(request: ExtractionRequest, word_lists: WordLists, language: str) -> tuple[str, ...]:
    """Return the attached glossaries' terms that the default list, or any list for review, must include."""
    options = request.options
    has_fixed_length = options.top is not None and not request.lists_known_terms
    if not options.memory or has_fixed_length or options.names_only or word_lists.only is not None:
        return ()
    from termextract.app.termbases.lookup import list_attached_terms

    terms = list_attached_terms(options, language, request.job.text)
    if not (terms and word_lists.hidden):
        return terms
    hidden_keys = set(compute_listed_keys(word_lists.hidden, get_language(language)))
    keys = compute_listed_keys(terms, get_language(language))
    return tuple(term for term, key in zip(terms, keys, strict=True) if key not in hidden_keys)


def _remove_rare_rows(extraction: Extraction, min_frequency: int, kept_terms: tuple[str, ...]) -> Extraction:
    """Apply `min_frequency` to the attached terms, which `WordLists.added` exempts from it."""
    is_kept = extraction.table.frequency >= min_frequency
    is_kept[list(find_table_rows(extraction.table, kept_terms, extraction.language).values())] = True
    return replace(
        extraction,
        table=extraction.table.take(is_kept.nonzero()[0]),
        candidate_count=extraction.candidate_count - int((~is_kept).sum()),
    )


def _read_word_lists(options: Options, language: str, text: str, notices: list[Message]) -> WordLists:
    """Read the files that `options` names, appending their notices to `notices`."""

    def read_files(paths: tuple[str, ...]) -> tuple[str, ...]:
        if not paths:
            return ()
        from termextract.app.termbases.lookup import read_listed_terms

        return tuple(
            term
            for path in paths
            for term in read_listed_terms(
                Path(path), language, text, encoding=options.get_encoding(path), notices=notices
            )
        )

    only = read_files(options.only) if options.only else None
    return WordLists(stopwords=read_files(options.stopwords), hidden=read_files(options.known), only=only)


def _open_reference(
    options: Options, language: str, run: Run
) -> AbstractContextManager[tuple[ReferenceCorpus | None, list[Message]]]:
    if not options.corpus:
        return nullcontext((None, []))
    from termextract.app.corpora import open_reference

    return open_reference(options.corpus, language, run)
