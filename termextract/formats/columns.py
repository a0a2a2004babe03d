"""Selection of the columns to read from a sheet that is a job's document."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice

from termextract.errors import Message, UserError
from termextract.formats.source import SourceFile
from termextract.languages.locales import find_language, normalize_label, remove_locale_name

type Row = Mapping[int, str]  # the non-empty cells, by column index

_MAX_TITLE_ROWS = 12
_SAMPLE_ROW_COUNT = 2000
_ID_HEADING = re.compile(r"(?:\w+ )?(?:id|key|identifier)|[键鍵](?:名|值)?|[标標][识識]符?")
_SOURCE_HEADING = re.compile(r"(?:source|src|original)(?: text| string)?|原文|源文本?|源语言")
_TARGET_HEADING = re.compile(
    r"(?:target|tgt|translation|translated)(?: text| string)?|[译譯]文|翻[译譯]|目标语言"
)


class ColumnChoiceError(UserError):
    """A sheet has a text and its translation side by side, and no column was chosen."""

    choices: tuple[str, ...] = ()


class ColumnSelector:
    """Applies `source.columns` to each sheet of one file."""

    def __init__(self, source: SourceFile) -> None:
        self._source = source
        self._unmatched_names = dict.fromkeys(source.columns or ())

    def select_cells(self, rows: Iterable[Row], sheet_name: str = "") -> Iterator[str] | None:
        """Return the cells of the chosen columns, or None if the whole sheet is to be read.

        Raises `ColumnChoiceError`. If it returns None, it has consumed at most the sample of `rows`.
        """
        if self._source.columns is None:
            return None
        rows = iter(rows)
        sample = list(islice(rows, _SAMPLE_ROW_COUNT))
        if self._source.columns:
            start, columns = self._find_named_columns(sample)
            if sample and not columns and sheet_name:
                self._source.notices.append(
                    Message(
                        "The sheet {sheet} of {name} was not read, since it lacks the chosen columns.",
                        sheet=sheet_name,
                        name=self._source.name,
                    )
                )
        else:
            start, columns = self._find_source_column(sample)
            if not columns:
                return None
        return (row[column] for row in chain(sample[start:], rows) for column in columns if column in row)

    def read_cells(self, rows: Iterable[Row], sheet_name: str = "") -> Iterator[str]:
        """Like `select_cells`, but return every cell in place of None."""
        rows = iter(rows)
        sample = list(islice(rows, _SAMPLE_ROW_COUNT))
        cells = self.select_cells(chain(sample, rows), sheet_name)
        return (cell for row in chain(sample, rows) for cell in row.values()) if cells is None else cells

    def check_all_matched(self) -> None:
        if self._unmatched_names:
            raise UserError(
                "{name} has no column {column}. Give a column's heading or its letter.",
                name=self._source.name,
                column=next(iter(self._unmatched_names)),
            )

    def _find_named_columns(self, sample: list[Row]) -> tuple[int, list[int]]:
        """Return the index of the first data row, and the columns. A heading overrides a letter."""
        start, _ = _find_header(sample)
        used_columns = {column for row in sample for column in row}
        columns = set()
        for name in self._source.columns or ():
            matches = [
                (index, column)
                for index, row in enumerate(sample[:_MAX_TITLE_ROWS])
                for column, cell in row.items()
                if cell.strip().casefold() == name.strip().casefold()
            ]
            if matches:
                header_index, column = matches[0]
                start = max(start, header_index + 1)
            elif (column := _parse_column_letter(name)) not in used_columns:
                continue
            columns.add(column)
            self._unmatched_names.pop(name, None)
        return start, sorted(columns)

    def _find_source_column(self, sample: list[Row]) -> tuple[int, list[int]]:
        """Return the only filled text column of a translation table, or no column for any other sheet."""
        start, headings = _find_header(sample)
        filled = {
            column: heading
            for column, heading in headings.items()
            if any(column in row for row in sample[start:])
        }
        if len(filled) > 1:
            error = ColumnChoiceError(
                "{name} has a text and its translation side by side: {columns}. "
                "Choose the column to read with --column or in Options.",
                name=self._source.name,
                columns=", ".join(filled.values()),
            )
            error.choices = tuple(filled.values())
            raise error
        return start, list(filled)


def _find_header(sample: list[Row]) -> tuple[int, dict[int, str]]:
    """Return the index after a translation table's header, and its text columns; else 0 and no columns."""
    for index, row in enumerate(sample[:_MAX_TITLE_ROWS]):
        labels = {column: normalize_label(cell) for column, cell in row.items() if len(cell) <= 40}
        roles = {column: _remove_language(label) for column, label in labels.items()}
        sources = [column for column, role in roles.items() if _SOURCE_HEADING.fullmatch(role)]
        targets = [column for column, role in roles.items() if _TARGET_HEADING.fullmatch(role)]
        ids = [column for column, label in labels.items() if _ID_HEADING.fullmatch(label)]
        languages = [
            column
            for column, label in labels.items()
            if roles[column] in ("", "text") and column not in ids and find_language(label)
        ]
        text_columns = sorted({*sources, *targets, *languages})
        # Without a target or an id, "Source" is likelier a citation, and languages a glossary.
        if len(text_columns) > 1 and (ids or targets):
            return index + 1, {column: row[column].strip() for column in text_columns}
    return 0, {}


def _remove_language(label: str) -> str:
    """Return the normalized `label` without a language's name, or a code as in "target en gb"."""
    if find_language(label):
        return remove_locale_name(label).strip()
    return re.sub(r" [a-z]{2}(?: [a-z]{2}| han[st])?$", "", label) if not label.endswith(" id") else label


def _parse_column_letter(name: str) -> int:
    """Return the zero-based index of a column such as B or AA, or -1."""
    return parse_column_index(name) if re.fullmatch("[A-Za-z]{1,3}", name) else -1


@lru_cache(1024)
def parse_column_index(letters: str) -> int:
    """Return the zero-based index of the column `letters`: 0 for A, 26 for AA."""
    number = 0
    for letter in letters[-3:]:
        number = 26 * number + int(letter, 36) - 9
    return number - 1
