"""Rows as an Excel workbook."""

import io
import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from termextract.errors import Message, UserError
from termextract.formats.writers.glossary import Glossary, sanitize_text

MAX_ROW_COUNT = 1_048_575  # under the header
_A4_PAPER_SIZE = 9
_MAX_CELL_LENGTH = 32_767  # UTF-16 units
_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # Excel reads _x0041_ as A
_FORMULA_PREFIXES = ("=", "+", "-", "@", "#")  # formulas, and errors such as #N/A


class Column(NamedTuple):
    heading: str
    width: int = 28
    number_format: str = ""  # "@" keeps what the user types as text: 1/2 does not become a date
    choices: tuple[str, ...] = ()


class _Archive(ZipFile):
    def write(self, *_arguments: Any, **_keywords: Any) -> None:
        """openpyxl copies each sheet's temporary file with this. `_add_sheet` has stored it already."""


def render_workbook(
    glossary: Glossary,
    columns: Sequence[Column],
    rows: Sequence[Sequence[object]],
    settings: Sequence[tuple[str, object]] = (),
    *,
    is_printable: bool = False,
    title: str = "Glossary",
) -> bytes:
    """`is_printable` wraps and outlines the cells, and fits them to the width of a landscape page."""
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    if len(rows) > MAX_ROW_COUNT:
        raise UserError(
            "Excel holds at most {limit:,} rows, and this glossary has {count:,}. Save it as CSV or TBX.",
            limit=MAX_ROW_COUNT,
            count=len(rows),
        )
    book = Workbook(write_only=True)
    book.properties.creator = "TermExtract"
    buffer = io.BytesIO()
    with _Archive(buffer, "w", ZIP_DEFLATED) as archive:
        truncated_count = _add_sheet(
            archive, book, title, columns, glossary.iter_with_progress(rows), len(rows), is_printable
        )
        if settings:
            _add_sheet(archive, book, "Settings", [Column("Setting"), Column("Value", 80)], settings)
        ExcelWriter(book, archive).save()
    if truncated_count:
        glossary.notices.append(
            Message(
                "Cells cut to Excel's limit of {limit:,} characters: {count:,}.",
                limit=_MAX_CELL_LENGTH,
                count=truncated_count,
            )
        )
    return buffer.getvalue()


def _add_sheet(
    archive: ZipFile,
    book: Any,
    title: str,
    columns: Sequence[Column],
    rows: Iterable[Sequence[object]],
    filter_row_count: int = 0,
    is_printable: bool = False,
) -> int:
    """Return the number of truncated cells. The autofilter covers `filter_row_count` rows.

    The sheet streams into `archive`. openpyxl's default writer would use the system's temporary directory.
    """
    from openpyxl.worksheet._writer import WorksheetWriter

    sheet = book.create_sheet(title)
    header = _configure_sheet(sheet, columns, filter_row_count)
    if is_printable:
        _configure_page(sheet)
    with archive.open(f"xl/worksheets/sheet{len(book.worksheets)}.xml", "w") as part:
        sheet._writer = writer = WorksheetWriter(sheet, part)
        writer.cleanup = lambda: None  # there is no temporary file to remove
        writer.write_top()
        with closing(sheet):
            sheet.append(header)
            return _append_rows(sheet, columns, rows, is_printable)


def _append_rows(
    sheet: Any, columns: Sequence[Column], rows: Iterable[Sequence[object]], is_printable: bool
) -> int:
    # Each row is written as it is appended, so one cell can carry a column's format down all of them.
    formatted_cells = {
        index: _create_cell(sheet, column, is_printable)
        for index, column in enumerate(columns)
        if column.number_format or is_printable
    }
    truncated_count = 0
    for row in rows:
        cells = list(row)
        for index, value in enumerate(row):
            if isinstance(value, str):
                escaped = _ESCAPE.sub("_x005F_", sanitize_text(value))
                text = _truncate_cell(escaped)
                truncated_count += text != escaped
                cells[index] = text or None
                if text.startswith(_FORMULA_PREFIXES):
                    cells[index] = cell = _create_cell(sheet, columns[index], is_printable)
                    cell.value = text
                    cell.data_type, cell.quotePrefix = "s", True
                    continue
                if not is_printable:
                    continue
            if index in formatted_cells:
                formatted_cells[index].value, cells[index] = cells[index], formatted_cells[index]
        sheet.append(cells)
    return truncated_count


def _configure_sheet(sheet: Any, columns: Sequence[Column], filter_row_count: int) -> list[Any]:
    """Set widths, formats and filters, and return the header's cells."""
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    header = []
    for column_number, column in enumerate(columns, 1):
        letter = get_column_letter(column_number)
        sheet.column_dimensions[letter].width = column.width
        sheet.column_dimensions[letter].number_format = column.number_format or "General"
        if column.choices:
            cells = f"{letter}2:{letter}{MAX_ROW_COUNT + 1}"
            choices = '"' + ",".join(column.choices) + '"'
            sheet.data_validations.append(DataValidation("list", choices, allow_blank=True, sqref=cells))
        header.append(cell := WriteOnlyCell(sheet, column.heading))
        cell.font, cell.fill = Font(name="Calibri", size=11, bold=True), PatternFill("solid", "FFDDE6F3")
    if filter_row_count:
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{filter_row_count + 1}"
    sheet.freeze_panes = "A2"
    return header


def _configure_page(sheet: Any) -> None:
    from openpyxl.worksheet.page import PageMargins
    from openpyxl.worksheet.properties import PageSetupProperties

    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.orientation, sheet.page_setup.paperSize = "landscape", _A4_PAPER_SIZE
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1, 0  # 0 is any number of pages
    sheet.page_margins = PageMargins(left=0.4, right=0.4, top=0.5, bottom=0.7, footer=0.3)
    sheet.print_title_rows = "1:1"
    sheet.oddFooter.center.text = "&P / &N"


def _create_cell(sheet: Any, column: Column, is_printable: bool) -> Any:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Border, Side

    cell = WriteOnlyCell(sheet)
    cell.number_format = column.number_format or "General"
    if is_printable:
        side = Side("thin", "FFB0B7C3")
        cell.alignment, cell.border = (
            Alignment(vertical="top", wrap_text=True),
            Border(side, side, side, side),
        )
    return cell


def _truncate_cell(text: str) -> str:
    if len(text) * 2 <= _MAX_CELL_LENGTH:
        return text
    return text.encode("utf-16-le")[: 2 * _MAX_CELL_LENGTH].decode("utf-16-le", "ignore")
