"""Flat views of a glossary: its terms in one language, and its pairs of a text and a translation."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from termextract.errors import Message
from termextract.formats.glossaries.files import read_tables
from termextract.formats.glossaries.records import iter_records, list_status_notices
from termextract.formats.tables.cells import CellSyntax, clean_texts, split_status_label, split_terms
from termextract.formats.tables.headings import Role
from termextract.formats.tables.reading import collect_from_tables, list_encoding_languages
from termextract.formats.tables.sides import Sides, select_sides, select_source_side
from termextract.formats.tables.statuses import FileStatus
from termextract.formats.tables.table import Table
from termextract.progress import Run


class Translations(NamedTuple):
    pairs: list[tuple[str, str]]  # preferred before admitted; none is forbidden
    forbidden: list[tuple[str, str]]  # source text, forbidden or rejected translation
    notices: list[Message]
    admitted: Sequence[tuple[str, str]] = ()  # the members of `pairs` that are only admitted


def read_terms(
    path: Path, language: str, *, encoding: str | None = None, notices: list[Message] | None = None
) -> list[str]:
    """Return the distinct terms in `language`, with synonyms and every regional variant."""

    def list_terms(table: Table) -> list[str]:
        columns = [index for group in select_source_side(table, language, path.name) for index in group]
        terms = [row[index] for row in table.rows for index in columns]
        if len(table.headings) > 1 or any(table.labels):  # a bare list has one literal term per line
            terms = [
                split_status_label(term)[0] for cell in terms for term in split_terms(cell, table.syntax)
            ]
        variants_column = table.find_column(Role.VARIANTS)
        if variants_column is not None and table.find_column(Role.TERM) in columns:
            terms += [term for row in table.rows for term in re.split("[|;；]", row[variants_column])]
        return terms

    notices = [] if notices is None else notices
    languages = list_encoding_languages(language, "")
    tables = read_tables(path, encoding=encoding, languages=languages, notices=notices)
    tables = drop_instruction_sheets(tables, path.name, notices)
    terms = collect_from_tables(tables, path.name, list_terms, notices)
    return list(dict.fromkeys(filter(None, clean_texts(terms))))


def read_translations(
    path: Path, language: str, run: Run | None = None, *, target: str = "", encoding: str | None = None
) -> Translations:
    """Return each text in `language` with each of its translations, in `target` if there is a choice."""
    notices: list[Message] = []
    unknown_statuses: list[str] = []

    def list_pairs(table: Table) -> list[tuple[str, str, FileStatus]]:
        sides = select_sides(table, language, target, path.name)
        notices.extend(sides.notices)
        if _has_one_pair_per_row(table, sides):
            source_index, target_index = sides.source[0][0], sides.target[0][0]
            return [(row[source_index], row[target_index], FileStatus.UNSPECIFIED) for row in table.rows]
        pairs = []
        for record in iter_records(table, sides.source, sides.target):
            unknown_statuses.extend(record.unknown_statuses)
            pairs += [
                (source.text, translation.text, translation.status)
                for source in record.sources
                for translation in record.targets
            ]
        return pairs

    languages = list_encoding_languages(language, target)
    tables = read_tables(path, run, encoding=encoding, languages=languages, notices=notices)
    items = collect_from_tables(tables, path.name, list_pairs, notices)
    texts = clean_texts([text for item in items for text in item[:2]])
    by_status: dict[FileStatus, list[tuple[str, str]]] = {status: [] for status in FileStatus}
    for source, translation, (_, _, status) in zip(texts[::2], texts[1::2], items, strict=True):
        if source and translation:
            by_status[status].append((source, translation))
    forbidden = dict.fromkeys(by_status.pop(FileStatus.REJECTED) + by_status.pop(FileStatus.FORBIDDEN))
    pairs = [pair for group in by_status.values() for pair in group if pair not in forbidden]
    admitted = set(by_status[FileStatus.ADMITTED]).difference(forbidden, by_status[FileStatus.PREFERRED])
    notices += list_status_notices(unknown_statuses, path.name)
    return Translations(pairs, list(forbidden), notices, sorted(admitted))


def drop_instruction_sheets(tables: list[Table], file_name: str, notices: list[Message]) -> list[Table]:
    """Beside a glossary, a sheet with one column and no header usually holds instructions."""
    glossaries = [table for table in tables if len(table.headings) > 1 or table.list_columns(Role.TERM)]
    if not glossaries:
        return tables
    notices += [
        Message(
            "Sheet “{sheet}” of {name} was skipped, since it has one column and no header.",
            sheet=table.name,
            name=file_name,
        )
        for table in tables
        if table not in glossaries
    ]
    return glossaries


def _has_one_pair_per_row(table: Table, sides: Sides) -> bool:
    """Return whether the rows need no parsing into records, as in most large memories."""
    return (
        table.syntax is CellSyntax.LITERAL
        and all(len(side) == 1 and len(side[0]) == 1 for side in (sides.source, sides.target))
        and all(heading.has_terms for heading in table.headings)
    )
