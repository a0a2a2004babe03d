"""Tables in which a column, and not the header, names the languages."""

import re
from collections import defaultdict
from dataclasses import replace

from termextract.formats.tables.columns import SAMPLE_ROW_COUNT, find_term_columns
from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.table import MAX_COLUMN_COUNT, Row, Table
from termextract.languages.locales import LANGUAGE_LABEL, get_primary_subtag, normalize_label, parse_tag

_LANGUAGE_HEADING = r"(?:term )?(?:lang|language|locale)(?: code| tag)?|[语語][言种種](?:代[码碼])?"
_ID_HEADING = (
    r"(?:(?:concept|entry) ?)?(?:c?id|no|nr|number|key|#)|concept|entry"
    r"|(?:概念|[条條]目)?(?:[序编編][号號]| ?id)"
)
_CONCEPT_ROLES = (Role.DEFINITION, Role.DOMAIN, Role.NOTE)
_TERM_DETAIL_ROLES = (Role.STATUS, Role.FLAG, Role.PART_OF_SPEECH, Role.TERM_NOTE)


def pivot_language_rows(table: Table) -> Table:
    """Return a table with one term a row as one concept a row. Any other table is returned unchanged."""
    if not (columns := _find_pivot_columns(table)):
        return table
    id_column, language_column, term_column = columns
    details = [index for index, heading in enumerate(table.headings) if heading.role in _TERM_DETAIL_ROLES]
    shared = [index for index, heading in enumerate(table.headings) if heading.role in _CONCEPT_ROLES]
    blocks: dict[tuple[str, int], int] = {}  # the ordinal of each language's nth term
    concepts = []
    for rows in _group_rows(table.rows, id_column, language_column):
        counts: dict[str, int] = defaultdict(int)
        cells_by_block = {}
        for row in rows:
            label = row[language_column].lower()
            block = blocks.setdefault((label, counts[label]), len(blocks))
            counts[label] += 1
            cells_by_block[block] = [row[term_column], *(row[index] for index in details)]
        fields = ["\n".join(dict.fromkeys(filter(None, (row[index] for row in rows)))) for index in shared]
        concepts.append((fields, cells_by_block))
    headings = [table.headings[index] for index in shared]
    for label, _ in blocks:
        headings += [Heading(Role.TERM, *parse_tag(label)), *(table.headings[index] for index in details)]
    if len(headings) > MAX_COLUMN_COUNT:
        return table
    empty_block = [""] * (1 + len(details))
    rows = [
        fields + [cell for block in blocks.values() for cell in cells_by_block.get(block, empty_block)]
        for fields, cells_by_block in concepts
    ]
    return Table(headings, rows, table.syntax, name=table.name)


def split_by_language_labels(table: Table) -> list[Table]:
    """Split pairs whose rows name their languages, as DeepL's do, into tables whose headings name them."""
    label_columns = [index for index in range(2, len(table.headings)) if _has_language_labels(table, index)]
    if not label_columns or any(heading.language for heading in table.headings):
        return [table]
    groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in table.rows:
        groups[tuple(row[index] for index in label_columns[:2])].append(row)
    tables = []
    for labels, rows in groups.items():
        part = replace(table, headings=list(table.headings), rows=rows)
        columns = find_term_columns(part)[:2]
        is_source_label = bool(columns) and columns[0].language == get_primary_subtag(
            parse_tag(labels[0]).tag
        )
        labelled_columns = columns if len(labels) > 1 or is_source_label else columns[1:]
        for column, label in zip(labelled_columns, labels, strict=False):
            part.headings[column.position] = Heading(Role.TERM, *parse_tag(label))
        tables.append(part)
    return tables


def _find_pivot_columns(table: Table) -> tuple[int | None, int, int] | None:
    """Return the columns of the concept's id, of the language and of the term."""
    width = len(table.headings)
    if table.labels:
        labels = list(map(normalize_label, table.labels))
        languages = [index for index in range(width) if re.fullmatch(_LANGUAGE_HEADING, labels[index])]
        ids = [index for index in range(width) if re.fullmatch(_ID_HEADING, labels[index])]
        terms = [
            index for index in range(width) if table.headings[index].has_terms and index not in languages
        ]
        if any(table.headings[index] == Heading(Role.TERM) for index in terms):  # Source is then provenance
            terms = [index for index in terms if not table.headings[index].ambiguity]
        if len(languages) != 1 or len(terms) != 1:
            return None
        values = {row[languages[0]] for row in table.rows}
        has_languages = all(parse_tag(value).language for value in values if value)
        return (next(iter(ids), None), languages[0], terms[0]) if has_languages and any(values) else None
    if width not in (2, 3) or not _has_language_labels(table, width - 2):
        return None
    if width == 3 and len({row[0] for row in table.rows}) == len(table.rows):
        return None
    return 0 if width == 3 else None, width - 2, width - 1


def _has_language_labels(table: Table, index: int) -> bool:
    rows = table.sample_rows(SAMPLE_ROW_COUNT)
    return not table.headings[index].language and all(
        re.fullmatch(LANGUAGE_LABEL, row[index]) for row in rows
    )


def _group_rows(rows: list[Row], id_column: int | None, language_column: int) -> list[list[Row]]:
    """An empty id continues the row above. Without ids, the first language starts each group."""
    ids = [row[id_column] for row in rows] if id_column is not None else []
    has_ids = any(ids) and len(set(ids)) < len(ids)  # distinct ones only number the rows
    is_multilingual = len({row[language_column] for row in rows}) > 1
    groups: dict[object, list[Row]] = defaultdict(list)
    key: object = None
    for index, row in enumerate(rows):
        if has_ids:
            key = ids[index] or key
        elif row[language_column] == rows[0][language_column] and not (
            is_multilingual and index and rows[index - 1][language_column] == row[language_column]
        ):
            key = index
        groups[key].append(row)
    return list(groups.values())
