"""Workbooks, delimited text and typed lists as tables."""

import re
from collections.abc import Callable, Iterable, Iterator

from termextract.errors import Message, UserError
from termextract.formats import delimited
from termextract.formats.source import SourceFile
from termextract.formats.tables.comments import read_commented_sheets
from termextract.formats.tables.table import MAX_COLUMN_COUNT, Row, Table, build_table
from termextract.languages.locales import DEFAULT_GLOSSARY_LANGUAGES

WORKBOOK_EXTENSIONS = (".xlsx", ".xlsm")
_TYPED_EXTENSIONS = (".txt", ".utf8", ".tab", ".text", ".lst", ".dic", "")
TABLE_EXTENSIONS = (*WORKBOOK_EXTENSIONS, ".csv", ".tsv", *_TYPED_EXTENSIONS)

_FORMULA_GUARD = r"'(?='*[=+\-@\t\r\n＝＋－＠])"  # keeps a spreadsheet from evaluating a cell
_SETTINGS_HEADER = ["Setting", "Value"]  # of the second sheet of an exported workbook


def read_sheets(source: SourceFile, *, with_comments: bool = False) -> list[Table]:
    """Return the non-empty tables of `source`, whose extension is in `TABLE_EXTENSIONS`."""
    extension = source.path.suffix.lower()
    if extension in WORKBOOK_EXTENSIONS:
        return [table for table in _read_workbook(source, with_comments) if table.rows]
    table = _read_text_table(source, extension)
    return [table] if table.rows else []


def list_encoding_languages(language: str, target: str) -> tuple[str, ...]:
    """Return the languages whose encodings a table for the pair `language`, `target` can have."""
    return tuple(dict.fromkeys(filter(None, (language, target, *DEFAULT_GLOSSARY_LANGUAGES))))


def collect_from_tables[T](
    tables: list[Table], file_name: str, convert: Callable[[Table], list[T]], notices: list[Message]
) -> list[T]:
    """Concatenate `convert(table)`. A sheet that fails gets a notice; if no sheet gives anything, raise."""
    items: list[T] = []
    failures = []
    for table in tables:
        try:
            items += convert(table)
        except UserError as error:
            failures.append((table, error))
    if failures and not items:
        _, widest_table_error = max(failures, key=lambda failure: len(failure[0].headings))
        raise widest_table_error
    notices += [
        Message(
            "Sheet “{sheet}” of {name} was skipped. {cause}",
            sheet=table.name,
            name=file_name,
            cause=error.message,
        )
        for table, error in failures
    ]
    return items


def _read_workbook(source: SourceFile, with_comments: bool) -> Iterator[Table]:
    from termextract.formats.office.xlsx import Workbook
    from termextract.formats.package import open_package

    with open_package(source) as package:
        workbook = Workbook(package, is_job=False)
        has_comments = with_comments and any(
            package.get_related_parts(sheet.part, "comments") for sheet in workbook.sheets
        )
        commented_sheets = read_commented_sheets(source.path) if has_comments else {}
        for sheet in workbook.sheets:
            if sheet.is_hidden:
                source.notices.append(
                    Message(
                        "Sheet “{sheet}” of {name} was skipped, since it is hidden.",
                        sheet=sheet.name,
                        name=source.name,
                    )
                )
                continue
            rows, row_numbers = [], []
            for row_number, cells in workbook.iter_numbered_rows(sheet, numbers=True):
                rows.append([cells.get(index, "") for index in range(min(max(cells) + 1, MAX_COLUMN_COUNT))])
                row_numbers.append(row_number)
            package.check_size(sum(sum(map(len, row)) for row in rows))  # many cells can share one string
            if rows and rows[0] != _SETTINGS_HEADER:
                rows, comments = commented_sheets.get(sheet.name, (rows, {}))
                table = build_table(rows, is_workbook=True)
                table.name, table.comments, table.file_row_numbers = sheet.name, comments, row_numbers
                yield table


def _read_text_table(source: SourceFile, extension: str) -> Table:
    text = source.read_text()
    is_typed = extension in _TYPED_EXTENSIONS
    if re.match(r"#.*coding: ", text):  # OmegaT's layout, which has no quoting
        lines = (line for line in text.splitlines() if not line.startswith("#"))
        return build_table([["Source", "Target", "Note"], *(line.split("\t")[:3] for line in lines)])
    text = re.sub(r"`(?<![^\n]`)``\w*\s*?(?![^\n])", "", text)  # a Markdown fence
    if re.search(r"\n *\|[:| ]*--[-:| ]*\r?\n", text):  # a Markdown table
        lines = (line.strip() for line in text.splitlines() if line.strip("-:| "))
        return build_table(line.removeprefix("|").removesuffix("|").split("|") for line in lines)
    delimiters = "\t" if is_typed else "\t,;"
    text = re.sub(rf"#(?<![^\n]#) [^\n{delimiters}]*(?![^\n])", "", text)  # comment lines
    unclosed_lines: list[int] = []
    min_row_fraction = 0 if extension == ".csv" else 0.7
    rows: Iterable[Row] = delimited.parse_rows(text, "\t,;", min_row_fraction, unclosed_lines=unclosed_lines)
    if unclosed_lines:
        source.notices.append(
            Message(
                "{name} has an unclosed quotation mark on line {line}, which was ignored.",
                name=source.name,
                line=unclosed_lines[0],
            )
        )
    if not is_typed and re.search(_FORMULA_GUARD, text):
        rows = (
            [cell[1:] if cell[:1] == "'" and re.match(_FORMULA_GUARD, cell) else cell for cell in row]
            for row in rows
        )
    return build_table(rows, is_typed=is_typed)
