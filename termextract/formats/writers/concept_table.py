"""A termbase as a table for people: one concept a row, and a group of columns for each language."""

from termextract.formats.writers.delimited import render_quoted
from termextract.formats.writers.glossary import Glossary
from termextract.formats.writers.workbook import Column, render_workbook
from termextract.model.concepts import TermStatus


def render_concept_table(glossary: Glossary, extension: str) -> bytes:
    """The preferred term is the first in its cell. Empty columns are omitted."""
    concepts = glossary.concepts
    terms, details = [], []
    for index, tag in enumerate(glossary.languages):
        heading = f"Translation ({tag})" if index else f"Term ({tag})"
        terms.append((Column(heading, 34, "@"), ["; ".join(concept.list_texts(tag)) for concept in concepts]))
        forbidden = ["; ".join(concept.list_texts(tag, TermStatus.FORBIDDEN)) for concept in concepts]
        terms.append((Column(f"Forbidden ({tag})", 24, "@"), forbidden))
        entries = [concept.list_terms(tag)[:1] for concept in concepts]
        parts_of_speech = [first[0].part_of_speech if first else "" for first in entries]
        details.append((Column(f"Part of speech ({tag})", 22), parts_of_speech))
        details.append((Column(f"Term note ({tag})"), [first[0].note if first else "" for first in entries]))
    fields = [
        (Column("Definition", 60), [concept.definition for concept in concepts]),
        (Column("Domain", 18), [concept.domain for concept in concepts]),
        (Column("Note", 30, "@"), [concept.note for concept in concepts]),
    ]
    columns = {column: cells for column, cells in (*terms, *fields, *details) if any(cells)}
    rows = list(zip(*columns.values(), strict=True))
    if extension == ".xlsx":
        return render_workbook(glossary, list(columns), rows)
    rows.insert(0, tuple(column.heading for column in columns))
    return render_quoted(glossary.iter_with_progress(rows), extension, guard_formulas=True)
