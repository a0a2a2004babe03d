"""Extracting for a review, which carries the user's decisions over to the new rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from termextract.app import settings
from termextract.app.extraction import extract_terms
from termextract.app.jobs import DocumentSource, read_job
from termextract.app.reviewed_rows import ReviewedRows
from termextract.app.term_lookup import find_table_rows
from termextract.errors import UserError
from termextract.languages.locales import get_primary_subtag
from termextract.model.documents import Job
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.model.review import Decision, ProjectData, TermList
from termextract.model.terms import Extraction, make_key_unique
from termextract.progress import Run

if TYPE_CHECKING:
    from termextract.storage.projects import StoredProject


class PreviousReview(NamedTuple):
    decisions: dict[str, Decision]
    keys: list[str]
    reranked_order: np.ndarray | None = None  # indexes into `keys`, if the new list is to keep this order

    @classmethod
    def from_rows(cls, rows: ReviewedRows, *, keep_reranking: bool = False) -> PreviousReview:
        is_order_kept = keep_reranking and rows.term_list.priority is not None
        return cls(dict(rows.decisions), rows.table.key, rows.get_default_order() if is_order_kept else None)

    def compute_priority(self, keys: Sequence[str]) -> np.ndarray | None:
        """Return `TermList.priority` for `keys`: the re-ranked order, followed by the new keys."""
        if self.reranked_order is None:
            return None
        rank_by_key = {self.keys[row]: rank for rank, row in enumerate(self.reranked_order.tolist())}
        return -np.array([rank_by_key.get(key, len(self.keys) + row) for row, key in enumerate(keys)])


def extract_for_review(
    sources: Sequence[DocumentSource], options: Options, previous: PreviousReview | None = None, *, run: Run
) -> ProjectData:
    job = read_job(sources, run.create_subrange(0, 0.3), options)
    by_path = {document.path: document for document in job.documents}  # a file added again replaces its text
    job = replace(job, documents=list(by_path.values()))
    decisions = previous.decisions if previous else {}
    extraction = extract_terms(_build_request(job, options, decisions), run.create_subrange(0.3, 1))
    extraction = replace(extraction, target_language=_choose_target_language(extraction))
    carried_extraction, decisions = _carry_over_decisions(extraction, decisions)
    new_keys = (
        frozenset(extraction.table.key).difference(previous.keys, decisions) if previous else frozenset()
    )
    priority = previous.compute_priority(carried_extraction.table.key) if previous else None
    return ProjectData(TermList(carried_extraction, new_keys=new_keys, priority=priority), decisions)


def restore_project_data(stored: StoredProject) -> ProjectData:
    """Return the stored data. If its cached list is unreadable, extract it again from the stored text."""
    if stored.data:
        return stored.data
    job, options = stored.request.job, stored.request.options
    try:
        extraction = extract_terms(_build_request(job, options, stored.decisions))
    except UserError:  # the decisions must open even if the corpus or a word list has gone
        options = replace(options, corpus=None, stopwords=(), known=(), only=())
        extraction = extract_terms(_build_request(job, options, stored.decisions))
    extraction = replace(extraction, target_language=stored.target_language)
    extraction, decisions = _carry_over_decisions(extraction, stored.decisions)
    return ProjectData(TermList(extraction), decisions, hide_known=stored.hide_known)


def _build_request(job: Job, options: Options, decisions: Mapping[str, Decision]) -> ExtractionRequest:
    word_lists = WordLists(
        stopwords=settings.get_word_list("stop_words"),
        hidden=settings.get_word_list("hidden_terms"),
        added=tuple(decision.term for decision in decisions.values()),
    )
    return ExtractionRequest(job, options, word_lists, lists_known_terms=True)


def _choose_target_language(extraction: Extraction) -> str:
    """Return the job's own choice, or else the last choice for its source language."""
    name = f"target_language/{get_primary_subtag(extraction.language)}"
    if extraction.options.target_language:
        settings.set_setting(name, extraction.target_language)
        return extraction.target_language
    return settings.get_setting(name, extraction.target_language)


def _carry_over_decisions(
    extraction: Extraction, decisions: Mapping[str, Decision]
) -> tuple[Extraction, dict[str, Decision]]:
    """Index `decisions` by the keys of `extraction`, adding a row with frequency 0 for each absent term."""
    if not decisions:
        return extraction, {}
    table = extraction.table
    terms = [decision.term for decision in decisions.values()]
    row_by_term = find_table_rows(table, terms, extraction.language)
    row_by_key = {key: row for row, key in enumerate(table.key)}
    used_keys = set(row_by_key)
    new_keys: dict[str, str] = {}
    carried: dict[str, Decision] = {}
    absent_terms: dict[str, str] = {}
    # Two decisions compete for one row when case stops mattering. A translated or accepted one wins.
    by_priority = sorted(decisions.items(), key=lambda item: (not item[1].translation, item[1].status))
    for key, decision in by_priority:
        row = row_by_term.get(decision.term, row_by_key.get(key))
        if row is None or table.key[row] in carried:
            new_key = make_key_unique(key, used_keys)
            used_keys.add(new_key)
            absent_terms[new_key] = decision.term
            decision = decision._replace(example_offset=-1)
        else:
            new_key = table.key[row]
            if decision.context:
                decision = _relocate_example(decision, table.get_occurrences(row)[:, 0], extraction.job.text)
        new_keys[key], carried[new_key] = new_key, decision
    for key, decision in carried.items():
        if decision.merged_into:
            carried[key] = decision._replace(merged_into=new_keys[decision.merged_into])
    return replace(extraction, table=table + table.create_absent_rows(absent_terms)), carried


def _relocate_example(decision: Decision, occurrence_offsets: np.ndarray, text: str) -> Decision:
    start = text.find(decision.context)
    if start < 0:
        return decision._replace(context="", example_offset=-1)
    is_inside = (occurrence_offsets >= start) & (occurrence_offsets < start + len(decision.context))
    inside = occurrence_offsets[is_inside]
    return decision._replace(example_offset=int(inside[0]) if len(inside) else start)
