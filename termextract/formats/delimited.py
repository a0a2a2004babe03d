"""CSV and tab-separated text, as Excel saves them in any country or as people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from termextract.formats.columns import ColumnSelector
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length
from termextract.model.documents import MAX_JOB_CHARACTERS

_SAMPLE_LENGTH = 100_000  # characters
_QUOTED = r'"(?:[^"]|"")*+"'


def read_passages(source: SourceFile) -> Iterator[Passage]:
    check_length(source.size // 4, source.name)
    rows = (
        {column: cell for column, cell in enumerate(row) if any(map(str.isalpha, cell))}
        for row in parse_rows(source.read_text(), "\t,;")
    )
    selector = ColumnSelector(source)
    cells = selector.read_cells(filter(None, rows))
    selector.check_all_matched()
    return batch_paragraphs(cells)


def parse_rows(
    text: str, delimiters: str, min_row_fraction: float = 0.0, *, unclosed_lines: list[int] | None = None
) -> Iterator[list[str]]:
    """Split `text` at the best of `delimiters` that occurs in more than `min_row_fraction` of the rows.

    The line number of the first quotation mark that is never closed is appended to `unclosed_lines`.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if hint := re.match(r'"?sep=(.)"?[\t,;]*\n', text):
        text, delimiter = text[hint.end() :], hint[1]
    else:
        delimiter = _detect_delimiter(text[:_SAMPLE_LENGTH], delimiters, min_row_fraction)
    if '"' not in text or (delimiter == "\t" and not _is_quoted(text)):
        return (line.split(delimiter) for line in text.split("\n"))
    text = _remove_unclosed_quotes(text, delimiter, [] if unclosed_lines is None else unclosed_lines)
    csv.field_size_limit(MAX_JOB_CHARACTERS)
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def _remove_unclosed_quotes(text: str, delimiter: str, unclosed_lines: list[int]) -> str:
    """Remove unclosed opening quotes, after which the csv module would read all rows as one cell."""
    boundary = rf"\n{re.escape(delimiter)}"
    closed = rf'(?:[^"]++|"")*+" *+(?![^{boundary}])|(?:[^"\n]++|"")*+"'

    def replace_match(match: re.Match[str]) -> str:
        if match[1] and not _is_closed_by_inch_mark(match, delimiter):
            return match[0]
        if not unclosed_lines:
            unclosed_lines.append(text.count("\n", 0, match.start()) + 1)
        return match[1] or ""

    return re.sub(rf'(?<![^{boundary}]) *+"({closed})?', replace_match, text)


def _is_closed_by_inch_mark(quoted_cell: re.Match[str], delimiter: str) -> bool:
    """Return whether `quoted_cell` spans complete rows and ends after a digit, as in `pipe 3"`.

    A delimiter before a space or between digits is punctuation, as in a real multi-line cell.
    """
    content, text = quoted_cell[1].rstrip(), quoted_cell.string
    if "\n" not in content or not content[-2].isdigit():
        return False
    start = text.rfind("\n", 0, quoted_cell.start()) + 1
    end = text.find("\n", quoted_cell.end())
    lines = filter(None, text[start : end if end >= 0 else None].split("\n"))
    escaped = re.escape(delimiter)
    separator = escaped if delimiter == "\t" else rf"(?!(?<=\d){escaped}\d){escaped}(?! )"
    separator_counts = {len(re.findall(separator, line)) for line in lines}
    return len(separator_counts) == 1 and 0 not in separator_counts


def _detect_delimiter(sample: str, delimiters: str, min_row_fraction: float) -> str:
    """Return the delimiter that gives the most rows the same cell count, or a tab if none occurs."""
    not_delimiters = rf"(?<![^\n,;\t ]){_QUOTED}(?![^\n,;\t ])|\d(?:,\d){{1,6}}-"  # 1,2-丙二醇
    unquoted = [line for line in re.sub(not_delimiters, "x", sample).split("\n") if line.strip()]
    if sum("\t" in line.strip() for line in unquoted) > len(unquoted) / 2:
        return "\t"

    def score_delimiter(delimiter: str) -> tuple[int, int, int]:
        counts = Counter(line.count(delimiter) for line in unquoted)
        if counts.total() - counts.pop(0, 0) <= (
            0 if delimiter == "\t" else min_row_fraction * len(unquoted)
        ):
            return 0, 0, 0
        # In a tie, a delimiter between Han and Latin text wins; then any but a comma, which is often text.
        script_change = rf"[\u3400-\u9fff]{delimiter} ?[A-Za-z]|[A-Za-z]{delimiter} ?[\u3400-\u9fff]"
        return max(counts.values()), len(re.findall(script_change, sample)), delimiter != ","

    best = max(delimiters, key=score_delimiter)
    return best if score_delimiter(best)[0] else "\t"


def _is_quoted(text: str) -> bool:
    """Return whether the quotes in `text` enclose cells, as Excel writes them, and are not literal."""
    cells = re.finditer(r'"(?<![^\t\n]")(?:((?:[^"]|"")*+)"(?![^\t\n]))?', text)
    quoted_cells = [cell[1] for cell in cells]
    if None in quoted_cells:
        return False
    # Excel quotes every cell that contains a quote, so an unquoted one means another writer.
    return sum(cell.count('"') + 2 for cell in quoted_cells) == text.count('"')
