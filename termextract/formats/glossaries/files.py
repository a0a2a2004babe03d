"""Any word list, glossary or translation memory as tables."""

from collections.abc import Sequence
from pathlib import Path

from termextract.errors import Message, UserError
from termextract.formats.bilingual.registry import BILINGUAL_FORMATS, read_units
from termextract.formats.bilingual.units import build_unit_table
from termextract.formats.glossaries.embedded_tables import EMBEDDED_EXTENSIONS, read_embedded_tables
from termextract.formats.source import SourceFile, open_source
from termextract.formats.tables.cells import CellSyntax
from termextract.formats.tables.columns import SAMPLE_ROW_COUNT
from termextract.formats.tables.headings import UNKNOWN_HEADING, Role
from termextract.formats.tables.language_rows import pivot_language_rows
from termextract.formats.tables.reading import TABLE_EXTENSIONS, WORKBOOK_EXTENSIONS, read_sheets
from termextract.formats.tables.table import Table
from termextract.languages.pairs.typed_lists import repair_swapped_rows
from termextract.model.bitext import DOUBTFUL_STATUS
from termextract.progress import Run

TERMBASE_EXTENSIONS = (".tbx", ".xml")  # TBX and MultiTerm
_TEXT_EXTENSIONS = (".csv", ".tsv", ".txt", ".utf8", ".tab")
LIST_EXTENSIONS = (
    *WORKBOOK_EXTENSIONS,
    *_TEXT_EXTENSIONS,
    *sorted([*BILINGUAL_FORMATS, *TERMBASE_EXTENSIONS, *EMBEDDED_EXTENSIONS]),
)


def read_tables(
    path: Path,
    run: Run | None = None,
    *,
    encoding: str | None = None,
    languages: Sequence[str] = (),
    notices: list[Message] | None = None,
    with_comments: bool = False,
    with_details: bool = False,
) -> list[Table]:
    """Return the non-empty tables of `path`, and append the reader's notices to `notices`.

    `with_comments` reads a workbook's cell comments, and `with_details` the descriptive fields of TBX.
    """
    with open_source(path, run, encoding=encoding, languages=languages) as source:
        source.report_progress(0)
        tables = _read_source(source, with_comments, with_details)
    tables = [pivot_language_rows(table) for table in tables if table.rows]
    for table in tables:
        table.expected_languages = languages
        if table.headings == [UNKNOWN_HEADING] * 2:  # it can be merged from glossaries of both directions
            repair_swapped_rows(table.rows, table.sample_rows(SAMPLE_ROW_COUNT))
    if notices is not None:
        notices += source.notices
    return tables


def _drop_doubtful_rows(table: Table) -> Table:
    """Empty the rows that an alignment marks as doubtful. The others keep their row numbers."""
    for column in table.list_columns(Role.STATUS):
        for row in table.rows:
            if row[column] == DOUBTFUL_STATUS:
                row[:] = [""] * len(row)
    return table


def _read_source(source: SourceFile, with_comments: bool, with_details: bool) -> list[Table]:
    extension = source.path.suffix.lower()
    if extension in TERMBASE_EXTENSIONS:
        from termextract.formats.glossaries.tbx import read_entries

        return [build_unit_table(read_entries(source, with_details), CellSyntax.STEMS_OR_SYNONYMS)]
    if file_format := BILINGUAL_FORMATS.get(extension):
        return [build_unit_table(read_units(source, file_format))]
    if extension in EMBEDDED_EXTENSIONS:
        return read_embedded_tables(source)
    if extension in TABLE_EXTENSIONS:
        return list(map(_drop_doubtful_rows, read_sheets(source, with_comments=with_comments)))
    raise UserError(
        "{name} cannot be read as a list of terms: save it as .xlsx, .csv, .txt, .tbx or .tmx.",
        name=source.name,
    )
