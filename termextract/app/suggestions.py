"""Collection of the suggestions for a list of terms from all sources."""

from dataclasses import replace
from pathlib import Path

from termextract.app.suggestion_sources.corpus import CorpusGlossSource
from termextract.app.suggestion_sources.document_pair import DocumentPairSource
from termextract.app.suggestion_sources.memory import MemorySource
from termextract.app.suggestion_sources.own_translations import list_own_sources
from termextract.app.suggestion_sources.project import ProjectSource
from termextract.errors import Message, UserError
from termextract.languages.pairs.registry import get_language_pair
from termextract.model.concepts import is_termbase
from termextract.model.documents import Job
from termextract.model.options import Options
from termextract.model.suggestions import SuggestionSet
from termextract.model.terms import Extraction
from termextract.progress import Run
from termextract.suggestions.combining import combine_results
from termextract.suggestions.drafts.job import add_drafts
from termextract.suggestions.drafts.known_terms import KnownTerm
from termextract.suggestions.glosses import JobGlossSource
from termextract.suggestions.source import SourceResult, SuggestionSource, TermQuery

# Drafts learn the parts of attached terms that are not rows, within these limits.
_MAX_LEARNED_ENTRIES = 2000
_MAX_LEARNED_FILE_BYTES = 4_000_000
_MAX_DEFAULT_DRAFT_ROWS = 500  # a long job's default list has thousands of rows
_MAX_STORED_DRAFT_ROWS = 2000  # the window composes the drafts of later rows when it shows them


def list_sources(options: Options, job: Job) -> list[SuggestionSource]:
    """Return the sources of a job. Among equal suggestions, an earlier source's comes first."""
    paths = {Path(name).resolve(): Path(name) for name in options.memory}.values()
    return [
        *map(_create_attachment_source, paths),
        *(DocumentPairSource(*map(Path, pair)) for pair in dict.fromkeys(options.memory_pair)),
        *list_own_sources(job, options),
        JobGlossSource(),
        CorpusGlossSource(),
    ]


def collect_suggestions(extraction: Extraction, run: Run, *, interactive: bool = False) -> SuggestionSet:
    """Return the suggestions, forbidden translations, full forms and abbreviations of the rows.

    An unreadable attachment is skipped with a notice. Unless `interactive`, it raises `UserError` instead
    if it is missing, if no attachment is readable, or if `options.accept_suggestions` is set.
    """
    options = extraction.options
    query = TermQuery(extraction, get_language_pair(extraction.language, extraction.target_language))
    sources = list_sources(options, extraction.job)
    attachment_count = sum(source.attachment_path is not None for source in sources)
    results: list[SourceResult] = []
    unreadable: list[str] = []
    progress = 0.0
    for source in sources:
        path, start = source.attachment_path, progress
        if path is not None:  # attachments take nearly all the time
            progress = min(progress + (0.2 if options.model_url else 1) / attachment_count, 1)
        try:
            results.append(source.find_suggestions(query, run.create_subrange(start, progress)))
        except UserError as error:
            if path is None:
                raise
            unreadable.append(path.name)
            is_fatal = options.accept_suggestions or len(unreadable) == attachment_count or not path.exists()
            if is_fatal and not interactive:
                raise
            notice = Message(
                "{reason} The attachment {name} was skipped: its translations are missing, "
                "and any that it forbids may be suggested by other sources.",
                reason=error.message,
                name=path.name,
            )
            results.append(SourceResult(notices=[notice]))
    if unreadable and options.accept_suggestions:
        notice = Message("No suggestion is taken automatically until every attachment can be read.")
        results.append(SourceResult(notices=[notice]))
    suggestion_set = combine_results(results, query.languages.target.language, unreadable)
    suggestion_set = add_drafts(
        query,
        suggestion_set,
        _list_glossary_terms(query),
        run.create_subrange(progress, progress),
        _get_max_draft_rows(options, interactive),
    )
    if options.model_url and not interactive:  # the window has a command for it
        from termextract.app.model_drafts import add_model_drafts

        return add_model_drafts(extraction, suggestion_set, run.create_subrange(progress, 1))
    return suggestion_set


def _get_max_draft_rows(options: Options, interactive: bool) -> int | None:
    if interactive:
        return _MAX_STORED_DRAFT_ROWS
    if options.only or options.names_only:
        return None
    return _MAX_DEFAULT_DRAFT_ROWS if options.top is None else _MAX_STORED_DRAFT_ROWS


def _create_attachment_source(path: Path) -> SuggestionSource:
    if is_termbase(path):
        from termextract.app.suggestion_sources.termbase import TermbaseSource

        return TermbaseSource(path)
    return ProjectSource(path) if path.suffix.lower() == ".termextract" else MemorySource(path)


def _list_glossary_terms(query: TermQuery) -> list[KnownTerm]:
    """Return the terms of the attached glossaries, termbases and projects, with preferred translations."""
    extraction = query.extraction
    language, target = extraction.language, extraction.target_language
    names = tuple(
        name
        for name in extraction.options.memory
        if Path(name).is_file() and Path(name).stat().st_size <= _MAX_LEARNED_FILE_BYTES
    )
    if not names:
        return []
    from termextract.app.termbases.lookup import list_attached_concepts

    entries = [
        (term, translation, path.name)
        for path, concept in list_attached_concepts(
            replace(extraction.options, memory=names), language, target
        )
        for translation in concept.list_texts(target)[:1]
        for term in concept.list_texts(language)
    ][:_MAX_LEARNED_ENTRIES]
    keys = query.languages.source.language.compute_term_keys([term for term, _, _ in entries])
    return [KnownTerm(key, *entry) for key, entry in zip(keys, entries, strict=True) if key]
