"""A table's rows as concept records: the terms of two languages, each with its status in the file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from termextract.errors import Message
from termextract.formats.tables.cells import CellSyntax, is_sentence, split_status_label, split_terms
from termextract.formats.tables.headings import Role
from termextract.formats.tables.sides import Side, list_filled_columns
from termextract.formats.tables.statuses import FileStatus, combine_statuses, parse_flag, parse_status
from termextract.formats.tables.table import Row, Table
from termextract.languages.locales import get_primary_subtag

_MAX_LISTED_VALUE_COUNT = 5


class RecordTerm(NamedTuple):
    text: str
    status: FileStatus
    row: Row
    column: int


@dataclass(slots=True)
class ConceptRecord:
    rows: list[Row] = field(default_factory=list)
    sources: list[RecordTerm] = field(default_factory=list)
    targets: list[RecordTerm] = field(default_factory=list)
    status: FileStatus = FileStatus.UNSPECIFIED  # of the whole row; already applied to `targets`
    unknown_statuses: list[str] = field(default_factory=list)


def iter_records(table: Table, source_side: Side, target_side: Side) -> Iterator[ConceptRecord]:
    """Yield one record per row, or per concept ID where adjacent rows share one, as in Phrase's layout."""
    parser = _RowParser(table, source_side, target_side)
    id_column = table.find_column(Role.CONCEPT_ID)
    record, previous_id = ConceptRecord(), ""
    for row in table.rows:
        concept_id = "" if id_column is None else row[id_column]
        if record.rows and not (concept_id and concept_id == previous_id):
            yield record
            record = ConceptRecord()
        parser.add_row(record, row)
        previous_id = concept_id
    if record.rows:
        yield record


def list_status_notices(unknown_statuses: list[str], file_name: str) -> list[Message]:
    if not unknown_statuses:
        return []
    notice = Message(
        "{name} has unknown statuses, which were ignored: {statuses}.",
        name=file_name,
        statuses=format_values(unknown_statuses),
    )
    return [notice]


def format_values(values: Sequence[str]) -> str:
    """Quote the first distinct `values` for a notice."""
    distinct = list(dict.fromkeys(values))
    listed = ", ".join(f"“{value[:40]}”" for value in distinct[:_MAX_LISTED_VALUE_COUNT])
    return listed + (", …" if len(distinct) > _MAX_LISTED_VALUE_COUNT else "")


class _RowParser:
    def __init__(self, table: Table, source_side: Side, target_side: Side) -> None:
        self._table, self._source_side, self._target_side = table, source_side, target_side
        self._term_status_columns, self._row_status_columns = _assign_status_columns(table)
        sample = table.sample_rows(200)
        columns = [group[0] for group in source_side[:1] + target_side[:1]]
        sentence_count = sum(any(is_sentence(row[index]) for index in columns) for row in sample)
        self._is_memory = sentence_count > len(sample) / 2
        self._note_columns = table.list_columns(Role.NOTE) if table.labels else []
        # Columns such as "Do not use" or "Preferred", which hold either flags or further translations.
        source_languages, target_languages = (
            {get_primary_subtag(table.headings[group[0]].language) for group in side} - {""}
            for side in (source_side, target_side)
        )
        self._listing_columns = [
            index
            for index, heading in enumerate(table.headings)
            if heading.role is Role.FLAG
            and (language := get_primary_subtag(heading.language)) not in source_languages
            and (not language or not target_languages or language in target_languages)
        ]

    def add_row(self, record: ConceptRecord, row: Row) -> None:
        statuses = [self._parse_status(record, row[index], index) for index in self._row_status_columns]
        statuses += [FileStatus.FORBIDDEN for index in self._note_columns if _is_prohibition(row[index])]
        record.status = combine_statuses(statuses)
        record.rows.append(row)
        source_columns = list_filled_columns(self._source_side, row)
        target_columns = list_filled_columns(self._target_side, row)
        syntax = self._table.syntax
        if syntax is CellSyntax.SYNONYMS:
            cells = [row[index] for index in source_columns + target_columns]
            separated_count = sum(bool(re.search("[|｜;；]", cell)) for cell in cells)
            if separated_count and (
                any(map(is_sentence, cells)) or (self._is_memory and separated_count > 1)
            ):
                syntax = CellSyntax.LITERAL
        record.sources += self._parse_terms(record, row, source_columns, syntax, FileStatus.UNSPECIFIED)
        record.targets += self._parse_terms(record, row, target_columns, syntax, record.status)
        for index in self._listing_columns:
            status = self._table.headings[index].status
            if not status.is_usable and is_term_text(row[index]):
                texts = split_terms(row[index].replace("\n", ";"), CellSyntax.SYNONYMS)
                if self._table.syntax is not CellSyntax.SEMICOLONS:  # a comma may separate, or be in a term
                    listed = re.sub("[\n、，]|, | / ", ";", row[index])
                    texts = [*split_terms(listed, CellSyntax.SYNONYMS), *texts]
                record.targets += [RecordTerm(text, status, row, index) for text in dict.fromkeys(texts)]

    def _parse_terms(
        self, record: ConceptRecord, row: Row, columns: list[int], syntax: CellSyntax, row_status: FileStatus
    ) -> Iterator[RecordTerm]:
        for index in columns:
            texts = split_terms(row[index], syntax)
            for synonym_index, text in enumerate(texts):
                statuses = [row_status, self._table.headings[index].status]
                for column in self._term_status_columns.get(index, ()):
                    parts = row[column].split("|")  # Trados lists one status per synonym
                    cell = parts[synonym_index] if len(parts) == len(texts) else row[column]
                    statuses.append(self._parse_status(record, cell, column))
                label = FileStatus.UNSPECIFIED
                if syntax is not CellSyntax.LITERAL:
                    text, label = split_status_label(text)
                yield RecordTerm(text, combine_statuses([*statuses, label]), row, index)

    def _parse_status(self, record: ConceptRecord, cell: str, index: int) -> FileStatus:
        heading = self._table.headings[index]
        if heading.role is Role.FLAG:
            if is_term_text(cell) or not cell:
                return FileStatus.UNSPECIFIED
            flag = parse_flag(cell)
            if flag is None:
                return parse_status(cell) or FileStatus.UNSPECIFIED
            if heading.status is FileStatus.APPROVED:
                return parse_status(cell) or (FileStatus.APPROVED if flag else FileStatus.REJECTED)
            return heading.status if flag else FileStatus.UNSPECIFIED
        if heading.role is Role.TERM_INFO:  # memoQ's matching options
            return FileStatus.FORBIDDEN if "nonterm" in cell.lower() else FileStatus.UNSPECIFIED
        if (status := parse_status(cell)) is None:
            record.unknown_statuses.append(cell)
        return status or FileStatus.UNSPECIFIED


def _assign_status_columns(table: Table) -> tuple[dict[int, list[int]], list[int]]:
    """Return the status columns of each term column, and those of the whole row."""
    term_columns: dict[int, list[int]] = {}
    row_columns: list[int] = []
    term_column = None
    for index, heading in enumerate(table.headings):
        if heading.has_terms:
            term_column = index
        elif heading.role in (Role.STATUS, Role.FLAG, Role.TERM_INFO):
            if heading.language:
                for other, candidate in enumerate(table.headings):
                    if candidate.has_terms and candidate.language == heading.language:
                        term_columns.setdefault(other, []).append(index)
                if any(index in columns for columns in term_columns.values()):
                    continue
            is_repeated = table.headings.count(heading) > 1 or heading.role is Role.TERM_INFO
            if term_column is not None and is_repeated:
                term_columns.setdefault(term_column, []).append(index)
            else:
                row_columns.append(index)
    if len(term_columns) == 1 and not any(heading.role is Role.TERM_INFO for heading in table.headings):
        (columns,) = term_columns.values()
        if not table.headings[columns[0]].language:  # such as "Status" and "Review status" at the row's end
            return {}, row_columns + columns
    return term_columns, row_columns


def is_term_text(cell: str) -> bool:
    return parse_flag(cell) is None and any(map(str.isalpha, cell)) and not parse_status(cell, is_exact=True)


def _is_prohibition(note: str) -> bool:
    first_clause = re.split(r"[,，;；.。]| [-–—] ", note, maxsplit=1)[0]
    return len(first_clause) < 30 and parse_status(first_clause, is_exact=True) is FileStatus.FORBIDDEN
