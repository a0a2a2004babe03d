"""Pasting a spreadsheet's cells into the editable columns."""

import re
from collections.abc import Sequence

from termextract.app.columns import TAB_COLUMNS, EditableColumn
from termextract.app.review import Review
from termextract.errors import Message

# Unlike the csv module, this preserves quotes that do not enclose a whole cell, as in `"smart" grid`.
_CELL_PATTERN = re.compile(r'(?:"((?:[^"]|"")*+)"|([^\t\n]*))(\t|\n)')


def parse_cells(text: str) -> list[list[str]]:
    """Return lines of tab-separated cells, with the whitespace in each cell collapsed to single spaces."""
    if not text:
        return []
    text = re.sub(r"\r\n?|\u2029", "\n", text).removesuffix("\n") + "\n"
    lines: list[list[str]] = [[]]
    for quoted_cell, unquoted_cell, separator in _CELL_PATTERN.findall(text):
        cell = quoted_cell.replace('""', '"') or unquoted_cell
        lines[-1].append(" ".join(cell.split()))
        if separator == "\n":
            lines.append([])
    return lines[:-1]


def paste_cells(
    review: Review, text: str, column: EditableColumn, selected_rows: Sequence[int], rows_below: Sequence[int]
) -> list[Message]:
    """Paste `text` from `column` rightwards as one undo step, and return notices of omitted cells.

    One line fills all `selected_rows`. Several lines fill one row each, and continue in `rows_below`.
    If most of several lines start with a listed term, they go to those terms' rows instead.
    """
    lines = parse_cells(text)
    columns = TAB_COLUMNS[TAB_COLUMNS.index(column) :] if column in TAB_COLUMNS else (column,)
    column_names = [editable.name for editable in columns]
    rows: Sequence[int | None] = [*selected_rows, *rows_below]
    if any(len(cells) > 1 for cells in lines):
        term_rows = review.find_rows([cells[0] for cells in lines])
        is_glossary = term_rows.count(None) < len(lines) / 2
        if is_glossary:
            # A glossary's third column need not be a note, and its empty cells erase nothing.
            column_names = [column.name]
            lines = [cells[1:] if len(cells) > 1 and cells[1] else [] for cells in lines]
            if len(lines) > 1:
                rows = term_rows
    if len(lines) == 1:
        lines *= len(selected_rows)
    edits = {
        row: dict(zip(column_names, cells, strict=False))
        for row, cells in zip(rows, lines, strict=False)
        if row is not None
    }
    review.edit_cells(Message("Paste"), edits)
    cell_count = sum(bool(cell) for cells in lines for cell in cells)
    pasted_count = sum(bool(cell) for cells in edits.values() for cell in cells.values())
    if count := cell_count - pasted_count:
        return [Message("Cells not pasted, since they have no row or column here: {count:,}.", count=count)]
    return []
