"""The cell comments of a workbook."""

import re
import warnings
from pathlib import Path

# A row's non-empty cells, to the column index and text of each comment in that row.
Comments = dict[tuple[str, ...], list[tuple[int, str]]]

_THREAD_PREAMBLE = r"(?s)^\[.*?linkid=870924\s*\w+[:：]"  # Excel writes it before a threaded comment


def read_commented_sheets(path: Path) -> dict[str, tuple[list[list[str]], Comments]]:
    """Return the rows and comments of each sheet, by name. Slower than the streaming reader."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        workbook = load_workbook(file, data_only=True)
    sheets = {}
    for sheet in workbook.worksheets:
        cells_by_row: dict[int, dict[int, str]] = {}
        comments_by_row: dict[int, list[tuple[int, str]]] = {}
        # iter_rows() would create every empty cell up to the last formatted one.
        for (row, column), cell in sorted(sheet._cells.items()):  # type: ignore[attr-defined,unused-ignore]
            if cell.value is not None and cell.data_type != "e":
                cells_by_row.setdefault(row, {})[column - 1] = str(cell.value).strip()
            if cell.comment and (text := " ".join(re.sub(_THREAD_PREAMBLE, "", cell.comment.text).split())):
                comments_by_row.setdefault(row, []).append((column - 1, text))
        comments: Comments = {}
        for row, row_comments in comments_by_row.items():
            key = tuple(filter(None, cells_by_row.get(row, {}).values()))
            comments.setdefault(key, []).extend(row_comments)
        rows = [[cells.get(index, "") for index in range(max(cells) + 1)] for cells in cells_by_row.values()]
        sheets[sheet.title] = rows, comments
    return sheets
