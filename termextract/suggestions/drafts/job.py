"""The addition of drafts to a job's suggestions."""

from collections.abc import Sequence
from dataclasses import replace

from termextract.errors import Message
from termextract.model.suggestions import SuggestionSet
from termextract.progress import Run
from termextract.suggestions.drafts.drafter import Drafter, append_drafts, list_row_terms
from termextract.suggestions.drafts.known_terms import KnownTerm
from termextract.suggestions.source import TermQuery


def add_drafts(
    query: TermQuery,
    suggestion_set: SuggestionSet,
    glossary_terms: Sequence[KnownTerm],
    run: Run,
    max_row_count: int | None = None,
) -> SuggestionSet:
    """Return `suggestion_set` with drafts for the rows that have no confident suggestion."""
    table, stage = query.extraction.table, Message("Drafting translations")
    drafter = Drafter(query.extraction, suggestion_set)
    row_terms = list_row_terms(query.extraction, query.term_keys, suggestion_set)
    row_keys = {term.key for term in row_terms}
    other_terms = [term for term in glossary_terms if term.key not in row_keys]
    drafter.update_known_terms(row_terms + other_terms)
    by_row = dict(suggestion_set.suggestions)
    for row, (row_key, term_key) in enumerate(zip(table.key[:max_row_count], query.term_keys, strict=False)):
        if row % 256 == 0:
            run.report_progress(row / len(table), stage)
        suggestions = by_row.get(row_key, ())
        if suggestions and not suggestions[0].weak:
            continue
        if drafts := drafter.draft_term(term_key, table.term[row], table.category[row]):
            by_row[row_key] = append_drafts(suggestions, drafts)
    return replace(suggestion_set, suggestions=by_row)
