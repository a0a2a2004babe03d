"""The units of a bilingual or multilingual file, and their conversion to a table."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from termextract.formats.tables.cells import CellSyntax
from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.table import MAX_COLUMN_COUNT, Table
from termextract.languages.locales import parse_tag


class Unit(NamedTuple):
    id: str
    # Each text has its language tag. A field with a role instead describes the last text before it.
    fields: list[tuple[str | Role, str]]
    source_language: str = ""  # set by formats whose texts come in any order
    is_doubtful: bool = False  # its sides may be misaligned


class _ColumnKey(NamedTuple):
    tag: str | None  # None for a field that precedes all texts, and so describes the unit
    occurrence: int  # distinguishes the texts that have one tag
    role: Role


def build_unit_table(units: Iterable[Unit], syntax: CellSyntax = CellSyntax.LITERAL) -> Table:
    """Return a table with a column for each language and synonym, followed by those that describe it.

    Doubtful units are omitted.
    """
    column_ids: dict[_ColumnKey, int] = {}
    layouts: dict[tuple[str | Role, ...], list[int]] = {}
    rows: list[tuple[tuple[str | Role, ...], tuple[str, ...]]] = []
    for _, fields, _, is_doubtful in units:
        if is_doubtful or not fields:
            continue
        names, texts = zip(*fields[:MAX_COLUMN_COUNT], strict=True)
        if names not in layouts:
            layouts[names] = [column_ids.setdefault(key, len(column_ids)) for key in _list_column_keys(names)]
        rows.append((names, texts))
    keys = sorted(
        islice(column_ids, MAX_COLUMN_COUNT), key=lambda key: column_ids.get(key._replace(role=Role.TERM), -1)
    )
    headings = [
        Heading(key.role, *parse_tag(key.tag or "")) if key.role is Role.TERM else Heading(key.role)
        for key in keys
    ]
    ordered_ids = [column_ids[key] for key in keys]
    # For each layout, the index of the field in each column, or -1.
    field_indexes = {
        names: [ids.index(column_id) if column_id in ids else -1 for column_id in ordered_ids]
        for names, ids in layouts.items()
    }
    cells = [
        [texts[index].strip() if index >= 0 else "" for index in field_indexes[names]]
        for names, texts in rows
    ]
    return Table(headings, cells, syntax)


def _list_column_keys(names: tuple[str | Role, ...]) -> list[_ColumnKey]:
    keys = []
    text_key = _ColumnKey(None, 0, Role.TERM)
    for index, name in enumerate(names):
        if isinstance(name, Role):
            keys.append(text_key._replace(role=name))
        else:
            keys.append(text_key := _ColumnKey(name, names[:index].count(name), Role.TERM))
    return keys
