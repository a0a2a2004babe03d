"""Tables that plain text draws with bars and rules. A cell's text may be wrapped inside it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from termextract.formats.reflow.line_joining import get_display_width, join_lines, starts_item

VERTICAL_BARS = "|│┃║"
_TABLE_LINE_STARTS = (*VERTICAL_BARS, *"┌├└┏┣┗┠╔╠╚╟╞", "+-", "+=", "+:")
_RULE = r"[-=+:| \u2500-\u257f]*"


def collapse_tables(lines: list[str]) -> list[str]:
    """Replace each table in `lines` by one item between empty lines, with a line break after each cell."""
    output: list[str] = []
    for is_table, group in groupby(lines, lambda line: line.lstrip().startswith(_TABLE_LINE_STARTS)):
        group_lines = list(group)
        sections = (
            [list(section) for is_rule, section in groupby(group_lines, _is_rule) if not is_rule]
            if is_table
            else []
        )
        if sections and sum(map(len, sections)) < len(group_lines):
            rows = (
                row for section in sections for row in _parse_rows(section, has_row_rules=len(sections) > 2)
            )
            output += ("", "".join(cell + "\n" for row in rows for cell in row), "")
        else:
            output += group_lines
    return output


def _is_rule(line: str) -> bool:
    return bool(re.fullmatch(_RULE, line) and re.search("[-=─━═]{2}", line))


def _parse_rows(section: list[str], *, has_row_rules: bool) -> Iterator[list[str]]:
    """Yield the lines between two rules as one row if `has_row_rules`, else as a row each."""
    grid = [re.split(f"[{VERTICAL_BARS}]", line.strip().strip(VERTICAL_BARS)) for line in section]
    is_filled = all(cell.strip() for line in grid for cell in line)
    if has_row_rules and len(set(map(len, grid))) == 1 and not (is_filled and grid[2:]):
        yield list(map(_join_cell_lines, zip(*grid, strict=True)))
    else:
        yield from grid


def _join_cell_lines(lines: Sequence[str]) -> str:
    texts = [text for text in map(str.strip, lines) if text]
    pieces = []
    for text, next_line in pairwise(texts):
        word_length = len(re.findall("^[!-~]*", next_line)[0])
        is_full = get_display_width(text) + word_length + 4 >= get_display_width(lines[0])
        pieces.append(join_lines(text, next_line) if is_full and not starts_item(next_line) else text + "\n")
    return "".join(pieces + texts[-1:])
