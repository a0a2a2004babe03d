"""Glossaries and memories in formats that are not plain tables: Word, RTF, legacy sheets and JSON."""

import json

from termextract.errors import UserError
from termextract.formats.source import SourceFile
from termextract.formats.tables.table import MAX_COLUMN_COUNT, Table, build_table

EMBEDDED_EXTENSIONS = (".docx", ".rtf", ".ods", ".xls", ".json")

type _Rows = list[list[str]]

_JSON_KEY_HEADINGS = {"src": "Source", "dst": "Target", "from": "Source", "to": "Target", "info": "Note"}


def read_embedded_tables(source: SourceFile) -> list[Table]:
    tables = []
    for name, rows in _read_named_rows(source):
        table = build_table(rows, is_workbook=True)
        table.name = name
        tables.append(table)
    if not any(table.rows for table in tables):
        raise UserError("{name} holds no table of terms.", name=source.name)
    return tables


def _read_named_rows(source: SourceFile) -> list[tuple[str, _Rows]]:
    extension = source.path.suffix.lower()
    if extension == ".json":
        return [("", _convert_json(json.loads(source.read_text(), strict=False)))]
    if extension in (".ods", ".xls"):
        from termextract.formats.documents.spreadsheets import read_sheets

        return [
            (
                name,
                [
                    [row.get(index, "") for index in range(min(max(row) + 1, MAX_COLUMN_COUNT))]
                    for row in rows
                ],
            )
            for name, rows in read_sheets(source)
        ]
    from termextract.formats.documents import docx, rtf

    read_table_rows = docx.read_table_rows if source.read_head(2) == b"PK" else rtf.read_table_rows
    return [(str(number), rows) for number, rows in enumerate(read_table_rows(source), 1)]


def _convert_json(tree: object) -> _Rows:
    """Accept a map of terms to translations, a list of pairs or of records, or an object around one."""
    match tree:
        case [dict(), *_]:
            records = [record for record in tree if isinstance(record, dict)]
            keys = list(dict.fromkeys(key for record in records for key in record))[:MAX_COLUMN_COUNT]
            header = [_JSON_KEY_HEADINGS.get(key, key) for key in keys]
            return [header, *([_format_value(record.get(key)) for key in keys] for record in records)]
        case list():
            return [list(map(_format_value, item if isinstance(item, list) else [item])) for item in tree]
        case dict():
            nested = [value for value in tree.values() if _is_collection(value)]
            if len(nested) == 1:
                return _convert_json(nested[0])
            return [[term, _format_value(value)] for term, value in tree.items()]
    return []


def _is_collection(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(item, dict | list) for item in value)
    )


def _format_value(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_format_value, value)))
    return "" if value is None or isinstance(value, dict) else str(value)
