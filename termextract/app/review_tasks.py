"""Work that the window runs in a worker process for an open review."""

from importlib import import_module
from pathlib import Path

import numpy as np

from termextract.app.extraction import extract_terms
from termextract.app.jobs import DocumentSource, StaleDocument
from termextract.app.own_files import explain_own_file
from termextract.app.reviewed_rows import ACCEPTED, REJECTED
from termextract.languages.registry import get_language
from termextract.model.documents import Document, Job
from termextract.model.request import ExtractionRequest
from termextract.model.suggestions import SuggestionSet
from termextract.model.terms import Extraction, TermTable
from termextract.progress import Run


def preload_models() -> None:
    """Run a tiny mixed-language job, so that a worker's first real job loads nothing."""
    for text in ("电池管理系统监测电池。", "The battery management system watches the battery."):
        extract_terms(ExtractionRequest(Job([Document("", text)])))


def preload_drafts(language: str, target_language: str) -> None:
    """Load what a review's first draft and first search need. Call it in a thread of the window."""
    import_module("termextract.app.drafts")
    for tag in (language, target_language):
        get_language(tag).compute_term_keys(["terms"])


def find_suggestions(extraction: Extraction, *, run: Run) -> SuggestionSet:
    from termextract.app.suggestions import collect_suggestions

    return collect_suggestions(extraction, run, interactive=True)


def learn_rerank_scores(table: TermTable, status: np.ndarray, *, run: Run) -> np.ndarray:
    from termextract.extraction.rerank import compute_rerank_scores

    accepted_rows, rejected_rows = (np.flatnonzero(status == code).tolist() for code in (ACCEPTED, REJECTED))
    return compute_rerank_scores(table, accepted_rows, rejected_rows)


def list_sources_to_reread(job: Job) -> list[DocumentSource]:
    """Return sources that read each of the job's files again if it still exists, skipped files included."""

    def is_file(path: str) -> bool:
        return Path(path).is_absolute() and Path(path).is_file()

    sources: list[DocumentSource] = [
        StaleDocument(document) if is_file(document.path) else document for document in job.documents
    ]
    sources += [Path(path) for path in job.duplicates if is_file(path)]
    skipped_paths = [Path(skipped.path) for skipped in job.skipped if is_file(skipped.path)]
    return sources + [path for path in skipped_paths if not explain_own_file(path)]
