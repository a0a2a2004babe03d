"""Excel 97–2003 workbooks, and the columns of OpenDocument spreadsheets, through calamine."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from termextract.formats.columns import ColumnSelector, Row
from termextract.formats.documents import opendocument
from termextract.formats.ole import check_not_encrypted
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length
from termextract.progress import Run


def read_xls_passages(source: SourceFile) -> Iterator[Passage]:
    check_not_encrypted(source)
    selector = ColumnSelector(source)
    for name, rows in read_sheets(source):
        yield from batch_paragraphs(selector.read_cells(rows, name), "sheet", name)
    selector.check_all_matched()


def read_ods_passages(source: SourceFile) -> Iterator[Passage]:
    """The OpenDocument reader also finds drawings and headers, so it is used unless columns are selected."""
    passages = list(opendocument.read_passages(source))  # also checks the size limit and the password
    if source.columns is None:
        return iter(passages)
    selector = ColumnSelector(source)
    for name, rows in read_sheets(source):
        if (cells := selector.select_cells(rows, name)) is not None:
            passages = [passage for passage in passages if passage.label != name]
            passages += batch_paragraphs(cells, "sheet", name)
    selector.check_all_matched()
    return iter(passages)


def read_sheets(source: SourceFile) -> list[tuple[str, list[Row]]]:
    """Return each sheet's name and its rows of text cells."""
    [sheets] = source.run_tasks([partial(_load_sheets, source.path)], source)
    if sheets is None:
        raise source.create_password_error()
    return sheets


def _load_sheets(path: Path, *, run: Run) -> list[tuple[str, list[Row]]] | None:
    """Return None if the workbook has a password."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum

    try:
        with path.open("rb") as file:  # by content, since the extension may be wrong
            workbook = CalamineWorkbook.from_filelike(file)
    except PasswordError:
        return None
    sheets, length = [], 0
    for metadata in workbook.sheets_metadata:
        if metadata.typ != SheetTypeEnum.WorkSheet:
            continue
        rows: list[Row] = []
        for cells in workbook.get_sheet_by_name(metadata.name, load_merged_cells=False).to_python(
            skip_empty_area=False
        ):
            if row := {column: cell for column, cell in enumerate(cells) if cell and isinstance(cell, str)}:
                rows.append(row)
                length += sum(map(len, row.values()))
                check_length(length, path.name)
        sheets.append((metadata.name, rows))
    return sheets
