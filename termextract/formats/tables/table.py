"""Rows of cells as a `Table`: without the title, and with the header parsed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from termextract.formats.tables.cells import CellSyntax
from termextract.formats.tables.comments import Comments
from termextract.formats.tables.headings import UNKNOWN_HEADING, Heading, Role, parse_heading
from termextract.formats.tables.statuses import parse_flag, parse_status
from termextract.languages.locales import MEMOQ_LANGUAGES
from termextract.languages.pairs.typed_lists import parse_typed_lines

MAX_COLUMN_COUNT = 200

_MAX_TITLE_ROW_COUNT = 12
_TITLE = (
    r"(?i:glossary|terminology|term ?base|(?:term|word) ?list|list of)"
    r"|[术術词詞][语語汇彙]?[表库庫]|[对對]照表|中英[文对對]"
)
_MEMOQ_OR_PHRASE_LABEL = (
    rf"Entry_\w+|Term_(?:Info|Example)|(?:{'|'.join(MEMOQ_LANGUAGES)})_[A-Z]\w+|[CT]ID|concept_\w+"
)

type Row = list[str]


@dataclass
class Table:
    headings: list[Heading]  # one per column; unknown if there is no header
    rows: list[Row]  # below the header, none empty, all as long as `headings`
    syntax: CellSyntax = CellSyntax.SYNONYMS
    labels: list[str] = field(default_factory=list)  # the header's cells, if there is a header
    name: str = ""  # of the sheet
    comments: Comments = field(default_factory=dict)
    file_rows: Sequence[Row] = ()  # all rows as read; `rows` shares these objects
    file_row_numbers: Sequence[int] = ()  # of `file_rows`; empty if they count from 1
    expected_languages: Sequence[str] = ()  # the job's, which decide where the cells are too few

    @property
    def is_own_export(self) -> bool:
        return any(re.fullmatch(r"Term \([a-z]{2,3}(?:-\w+)*\)", label) for label in self.labels)

    def find_column(self, role: Role) -> int | None:
        return next(iter(self.list_columns(role)), None)

    def list_columns(self, role: Role) -> list[int]:
        return [index for index, heading in enumerate(self.headings) if heading.role is role]

    def sample_rows(self, max_count: int) -> list[Row]:
        """Return at most `max_count` evenly spaced rows."""
        return self.rows[:: len(self.rows) // max_count + 1]

    def list_row_numbers(self) -> list[int]:
        """Return each row's number in the file, or its ordinal if it was split from a longer row."""
        file_numbers = self.file_row_numbers or range(1, len(self.file_rows) + 1)
        numbers = dict(zip(map(id, self.file_rows), file_numbers, strict=False))
        return [numbers.get(id(row), ordinal) for ordinal, row in enumerate(self.rows, 1)]


def build_table(raw_rows: Iterable[Row], *, is_typed: bool = False, is_workbook: bool = False) -> Table:
    """`is_typed` says that the rows are from a plain text file, which can be a free-form list."""
    file_rows = [list(map(str.strip, row[:MAX_COLUMN_COUNT])) for row in raw_rows]
    rows = list(filter(any, file_rows))
    width = max(map(len, rows), default=0)
    if is_typed and len(rows) == 1 and width > 2 and len({cell.isascii() for cell in rows[0]}) == 1:
        return Table([UNKNOWN_HEADING], [[cell] for cell in rows[0]])  # a list typed on one line
    title_row_count = _count_separated_title_rows(file_rows)
    if width == 1:
        rows = parse_typed_lines([row[0] for row in rows])
        width = max(map(len, rows), default=0)
    for row in rows:
        if len(row) < width:
            row += [""] * (width - len(row))
    header_index = _find_header_row(rows, is_typed)
    if header_index is None:
        if title_row_count:
            del rows[:title_row_count]
        elif len(rows) > 1 and _count_filled_cells(rows[0]) == 1 and re.search(_TITLE, "".join(rows[0])):
            del rows[0]
        return Table(_infer_status_columns([UNKNOWN_HEADING] * width, rows), rows, file_rows=file_rows)
    header, rows = _stack_column_blocks(rows[header_index], rows[header_index + 1 :])
    rows = [row for row in rows if row != header]
    headings = _infer_status_columns(list(map(parse_heading, header)), rows)
    table = Table(headings, rows, labels=header, file_rows=file_rows)
    table.syntax = _detect_syntax(table, is_workbook)
    return table


def _count_separated_title_rows(rows: list[Row]) -> int:
    """Return the number (at most 2) of leading one-cell rows that an empty row separates from the table."""
    cell_counts = "".join(str(min(_count_filled_cells(row), 2)) for row in rows[:_MAX_TITLE_ROW_COUNT])
    match = re.match("0*(1{1,2})0+2", cell_counts)
    return len(match[1]) if match else 0


def _detect_syntax(table: Table, is_workbook: bool) -> CellSyntax:
    if table.is_own_export:
        return CellSyntax.SEMICOLONS
    stem_label = _MEMOQ_OR_PHRASE_LABEL
    if is_workbook:  # Phrase takes no CSV
        stem_label += "|[a-z]{2}_[a-z]{2,4}"
    if any(re.fullmatch(stem_label, label) for label in table.labels):
        return CellSyntax.STEMS
    if any(re.fullmatch(r"[a-z]{2}(?:[-_]\w+)?", label) for label in table.labels):
        return CellSyntax.STEMS_OR_SYNONYMS
    return CellSyntax.SYNONYMS


def _infer_status_columns(headings: list[Heading], rows: list[Row]) -> list[Heading]:
    """Assign a role by content to unknown columns of statuses, and to "Preferred" columns of translations."""
    inferred = list(headings)
    for index, heading in enumerate(headings):
        is_positive_flag = heading.role is Role.FLAG and heading.status.is_usable
        if not is_positive_flag and (heading.role is not Role.UNKNOWN or index < 2):
            continue
        cells = list(islice(filter(None, (row[index] for row in rows)), 200))
        status_count = sum(
            bool(parse_status(cell, is_exact=True)) or (is_positive_flag and parse_flag(cell) is not None)
            for cell in cells
            if len(cell) < 40
        )
        if status_count > len(cells) / 2:
            inferred[index] = heading if is_positive_flag else Heading(Role.STATUS)
        elif is_positive_flag and cells:
            inferred[index] = heading._replace(role=Role.TRANSLATION)
    return inferred


def _stack_column_blocks(header: Row, rows: list[Row]) -> tuple[Row, list[Row]]:
    """If `header` repeats one block of columns side by side, return one block's header and all their rows."""
    first_label = next(filter(None, header))
    starts = [index for index, label in enumerate(header) if label == first_label]
    width = starts[1] - starts[0] if len(starts) > 1 else 0

    def get_block(row: Row, start: int) -> Row:
        return (row + [""] * width)[start : start + width]

    block_header = get_block(header, starts[0])
    term_headings = {heading for heading in map(parse_heading, block_header) if heading.has_terms}
    if len(term_headings) < 2 or any(get_block(header, start) != block_header for start in starts):
        return header, rows
    return block_header, list(filter(any, (get_block(row, start) for start in starts for row in rows)))


def _find_header_row(rows: list[Row], is_typed: bool) -> int | None:
    """Return the header's index. 术语,term can be an entry, so a row below entries needs more evidence."""
    max_cell_count = max(map(_count_filled_cells, rows[:100]), default=0)
    for index, row in enumerate(rows[:_MAX_TITLE_ROW_COUNT]):
        known = [heading for cell in row if cell and (heading := parse_heading(cell)).role != Role.UNKNOWN]
        if _is_entry(row, known, rows[max(index - 1, 0) : index + 2]):
            continue
        cell_count, text = _count_filled_cells(row), "".join(row)
        term_heading_count = sum(heading.has_terms for heading in known)
        follows_only_titles = all(
            _count_filled_cells(title) < cell_count or re.search(_TITLE, "".join(title))
            for title in rows[:index]
        )
        if not term_heading_count:
            following_rows = rows[index + 1 : index + 4]
            is_header = follows_only_titles and bool(known) and _labels_number_column(row, following_rows)
        elif cell_count == 1:
            is_list_item = is_typed and text.islower()
            is_last = index == len(rows) - 1
            is_header = max_cell_count == 1 and follows_only_titles and not is_list_item and not is_last
        else:
            has_distinct_headings = len(set(known)) > 1 and (follows_only_titles or term_heading_count > 1)
            resembles_labels = not text.islower() and (len(known) == cell_count or text.isascii())
            is_header = has_distinct_headings or (follows_only_titles and resembles_labels)
        if is_header:
            return index
    return None


def _is_entry(row: Row, known: list[Heading], neighbors: list[Row]) -> bool:
    """Return whether `row` is a term with its translation (来源,Source), or shares a cell with a neighbor."""
    is_pair = sorted(cell.isascii() for cell in row if cell) == [False, True]
    is_repeated = any(
        cell and cell == other_cell
        for neighbor in neighbors
        if neighbor != row
        for cell, other_cell in zip(row, neighbor, strict=True)
    )
    return is_repeated or (is_pair and len(known) > 1 and sum(heading.has_terms for heading in known) == 1)


def _labels_number_column(row: Row, following_rows: list[Row]) -> bool:
    return bool(following_rows) and any(
        cell and not cell.isdigit() and all(other[index].isdigit() for other in following_rows)
        for index, cell in enumerate(row)
    )


def _count_filled_cells(row: Row) -> int:
    return len(row) - row.count("")
