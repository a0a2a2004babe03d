"""Export of a review to a glossary file, and import of an edited glossary. Both run in a worker."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from termextract.app.review import Review
from termextract.app.term_inputs import TermInput
from termextract.errors import Message
from termextract.model.review import ProjectData
from termextract.progress import Run


class ImportedGlossary(NamedTuple):
    entries: list[TermInput]
    notices: list[Message]


def export_rows(
    data: ProjectData,
    keys: Sequence[str],
    path: Path,
    tool: str | None,
    force: bool,
    columns: Sequence[str] | None = None,
    *,
    run: Run,
) -> list[Message]:
    from termextract.app.export import export_glossary

    review = Review(data)
    review.count_added_terms(run.create_subrange(0, 0))
    terms = [review.build_term(review.row_by_key[key]) for key in keys]
    return export_glossary(path, review.extraction, terms, tool=tool, columns=columns, force=force, run=run)


def import_glossary(path: Path, language: str, target: str, *, run: Run) -> ImportedGlossary:
    """Read a glossary's translations, statuses and notes. Its other cells and comments become remarks."""
    from termextract.app.glossary_import import GlossaryImporter

    importer = GlossaryImporter(path, language, target)
    return ImportedGlossary(importer.read_entries(run), importer.notices)
