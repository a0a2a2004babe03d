"""The glossary for people: a table to edit in a spreadsheet and import back."""

from collections.abc import Sequence
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import get_args

from termextract import __version__
from termextract.formats.writers.columns import CORPUS_COLUMNS, SCORE_COLUMNS
from termextract.formats.writers.delimited import render_quoted, render_unquoted
from termextract.formats.writers.glossary import Glossary, flatten_text
from termextract.formats.writers.workbook import Column, render_workbook
from termextract.model.concepts import Concept, TermStatus
from termextract.model.options import get_default_min_freq
from termextract.model.terms import Category, Extraction, Status, Term

_SYNONYM_SEPARATOR = "; "
_APPROVAL_CHOICES = ("approved", "rejected", "pending")
# The default columns after the first four.
_EXTRACTION_COLUMNS: tuple[str, ...] = (
    *("frequency", "score", "suggestions", "context", "file", "termhood", "tf", "idf", "tfidf"),
    *CORPUS_COLUMNS,
    *("variants", "full-form", "abbreviation"),
)
_TERMBASE_COLUMNS = ("definition", "domain", "forbidden", "context", "variants")

type _FilledColumn = tuple[Column, Sequence[object]]


def render_table(glossary: Glossary, extension: str, column_names: Sequence[str] | None = None) -> bytes:
    """`column_names` are keys of `COLUMN_TITLES`. None selects the default columns."""
    is_client_sheet = "approval" in (column_names or ())
    available = _build_columns(glossary, is_client_sheet)
    column_names = column_names or _list_default_columns(glossary, available)
    columns = [available[name][0] for name in column_names]
    rows = list(zip_longest(*(available[name][1] for name in column_names)))
    if extension == ".xlsx":
        scores = glossary.scores if set(SCORE_COLUMNS).intersection(column_names) else None
        settings = _list_settings(scores.extraction) if scores else []
        return render_workbook(glossary, columns, rows, settings, is_printable=is_client_sheet)
    rows.insert(0, tuple(column.heading for column in columns))
    return render_quoted(glossary.iter_with_progress(rows), extension, guard_formulas=True)


def render_term_list(glossary: Glossary) -> bytes:
    lines = []
    for row in glossary.iter_with_progress(glossary.build_rows()):
        source, target = flatten_text(row.source), flatten_text(_SYNONYM_SEPARATOR.join(row.translations))
        lines.append([source, target] if target else [source])
    return render_unquoted(lines)


def _list_default_columns(glossary: Glossary, available: dict[str, _FilledColumn]) -> list[str]:
    """Return the four columns that the user edits, then the others that are not empty."""
    optional = _EXTRACTION_COLUMNS if glossary.scores else _TERMBASE_COLUMNS
    if glossary.scores and glossary.scores.extraction.options.names_only:
        optional = ("category", *optional)
    filled = [name for name in optional if any(value not in (None, "") for value in available[name][1])]
    return ["term", "translation", "status", "note", *filled]


def _build_columns(glossary: Glossary, is_client_sheet: bool) -> dict[str, _FilledColumn]:
    """Return every column by name. A column that `glossary` has no data for has no values."""
    rows = glossary.build_rows()
    terms = glossary.scores.terms if glossary.scores else ()
    translations = [_SYNONYM_SEPARATOR.join(row.translations) for row in rows]
    statuses = [term.status for term in terms] or [
        "accepted" if text else "undecided" for text in translations
    ]
    file_names = {path: Path(path).name for path in {term.file for term in terms}}
    context_column = Column("Example", 44) if is_client_sheet else Column("Context", 80)
    return {
        "term": (
            Column(f"Term ({glossary.source_language})", 22 if is_client_sheet else 28),
            [row.source for row in rows],
        ),
        "translation": (Column(f"Translation ({glossary.target_language})", 34, "@"), translations),
        "status": (Column("Status", 11, choices=get_args(Status)), statuses),
        "note": (Column("Note", 22, "@"), [row.concept.note for row in rows]),
        "category": (Column("Category", 14, choices=get_args(Category)), [term.category for term in terms]),
        "definition": (Column("Definition", 40, "@"), [row.concept.definition for row in rows]),
        "domain": (Column("Domain", 18), [row.concept.domain for row in rows]),
        "forbidden": (Column("Forbidden"), [_format_forbidden(glossary, row.concept) for row in rows]),
        "context": (context_column, [row.context for row in rows]),
        "approval": (Column("Approval", 13, choices=_APPROVAL_CHOICES), ()),
        "comment": (Column("Comment", 28, "@"), ()),
        "variants": (Column("Variants"), [" | ".join(row.variants) for row in rows]),
        "full-form": (Column("Full form"), [term.full_form for term in terms]),
        "abbreviation": (Column("Abbreviation", 16), [term.abbreviation for term in terms]),
        "suggestions": (Column("Suggestions", 34), list(map(_format_suggestions, terms))),
        "file": (Column("File", 22), [file_names[term.file] for term in terms]),
        "frequency": _build_number_column("Frequency", [term.frequency for term in terms]),
        "score": _build_number_column("Score", [term.score for term in terms]),
        "termhood": _build_number_column("Termhood", [term.termhood for term in terms], "0.00"),
        "tf": _build_number_column("TF", [term.tf for term in terms]),
        "idf": _build_number_column("IDF", [term.idf for term in terms]),
        "tfidf": _build_number_column("TF-IDF", [term.tfidf for term in terms]),
        "doc-freq": _build_number_column("Reference documents", [term.doc_freq for term in terms]),
        "log-likelihood": _build_number_column("Log-likelihood", [term.log_likelihood for term in terms]),
        "chi-square": _build_number_column("Chi-square", [term.chi_square for term in terms]),
    }


def _format_forbidden(glossary: Glossary, concept: Concept) -> str:
    return _SYNONYM_SEPARATOR.join(
        term.text
        for term in concept.terms
        if term.status is TermStatus.FORBIDDEN and term.language == glossary.target_language
    )


def _build_number_column(
    heading: str, values: Sequence[float | None], small_format: str = "0.0000"
) -> _FilledColumn:
    """`small_format` applies if all `values` are below 1."""
    if not values or isinstance(values[0], int):
        number_format = ""
    else:
        number_format = small_format if max(abs(value or 0) for value in values) < 1 else "0.00"
    return Column(heading, max(len(heading) + 4, 9), number_format), values


def _format_suggestions(term: Term) -> str:
    return " | ".join(f"{item.text} (weak)" if item.weak else item.text for item in term.suggestions)


def _list_settings(extraction: Extraction) -> list[tuple[str, str]]:
    """Omit directories: a workbook is sent to clients, and a path can name other clients."""
    options, reference = extraction.options, extraction.reference
    is_default_list = options.top is None and not options.only
    min_frequency = options.min_freq or (
        1 if options.only or is_default_list else get_default_min_freq(len(extraction.job.text))
    )
    settings: dict[str, object] = {
        "Made by": f"TermExtract {__version__}",
        "Saved": f"{datetime.now():%Y-%m-%d %H:%M}",
        "Language": extraction.language,
        "Target language": extraction.target_language,
        "Running words": extraction.words,
        "Reference corpus": Path(reference.name).name if reference else "built-in general language",
        "Reference documents": reference and reference.documents,
        "Terms extracted, at most": "the likely terms" if is_default_list else options.top or "all",
        "Least occurrences": min_frequency,
        "Words in a term": "{}-{}".format(*options.words),
        "Least reference documents": options.min_doc_freq,
        "Greatest share of them": options.max_doc_share,
        "Case-sensitive": "yes" if options.case_sensitive else "no",
        "Ranked by": options.rank,
        "TF formula": options.tf,
        "IDF formula": options.idf,
        "Norm": options.norm,
        "Confident suggestions taken": "yes" if options.accept_suggestions else "no",
    }
    files = {
        "Stop words": options.stopwords,
        "Known terms": options.known,
        "Only these terms": options.only,
        "Memory": options.memory,
        "Document": [document.path for document in extraction.job.documents],
    }
    rows = [(name, str(value)) for name, value in settings.items() if value is not None]
    return rows + [(name, Path(path).name) for name, paths in files.items() for path in paths]
