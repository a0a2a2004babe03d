"""The whole job in one call, for programs and the command line."""

import os
from collections.abc import Sequence
from typing import Any

from termextract.app.extraction import extract_terms
from termextract.app.jobs import DocumentSource, read_job
from termextract.app.suggestions import collect_suggestions
from termextract.errors import UserError
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest
from termextract.model.terms import Extraction
from termextract.progress import Run


def extract(
    sources: DocumentSource | Sequence[DocumentSource], *, run: Run | None = None, **options: Any
) -> Extraction:
    """Rank the terms of files, directories or documents, and suggest their translations.

    The keywords are the fields of `Options`. A path may be a `Path`, and a single path may replace a list.
    """
    for name in ("stopwords", "known", "only", "memory", "column"):
        options[name] = tuple(map(os.fspath, _ensure_list(options.get(name) or ())))
    options["memory_pair"] = tuple(tuple(map(os.fspath, pair)) for pair in options.get("memory_pair") or ())
    if options.get("corpus"):
        options["corpus"] = os.fspath(options["corpus"])
    settings, run = Options(**options), run or Run()
    if settings.model_url:
        from termextract.app.model_drafts import validate_server_url

        validate_server_url(settings.model_url)
    elif settings.model:
        raise UserError("A model needs the address of its server: --model-url.")
    job = read_job(_ensure_list(sources), run.create_subrange(0, 0.2), settings)
    extraction_end = 0.5 if settings.memory or settings.memory_pair or settings.model_url else 1.0
    extraction = extract_terms(ExtractionRequest(job, settings), run.create_subrange(0.2, extraction_end))
    return extraction.add_suggestions(collect_suggestions(extraction, run.create_subrange(extraction_end, 1)))


def _ensure_list(items: Any) -> list[Any]:
    return [items] if isinstance(items, DocumentSource) else list(items)
