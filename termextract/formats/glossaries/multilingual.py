"""A glossary's entries in all its languages, for import into a termbase."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from termextract.errors import Message
from termextract.formats.glossaries.concepts import RecordConverter
from termextract.formats.glossaries.files import read_tables
from termextract.formats.glossaries.lists import drop_instruction_sheets
from termextract.formats.glossaries.records import is_term_text, iter_records, list_status_notices
from termextract.formats.tables.cells import CellSyntax
from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.language_rows import split_by_language_labels
from termextract.formats.tables.mapping import IGNORED_HEADING
from termextract.formats.tables.reading import list_encoding_languages
from termextract.formats.tables.table import Table
from termextract.languages.locales import get_primary_subtag
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.progress import Run

_PROGRESS_INTERVAL = 2000  # rows


def read_import_tables(path: Path, run: Run, encoding: str | None, notices: list[Message]) -> list[Table]:
    languages = list_encoding_languages("", "")
    tables = read_tables(path, run, encoding=encoding, languages=languages, notices=notices)
    tables = drop_instruction_sheets(tables, path.name, notices)
    return [part for table in tables for part in split_by_language_labels(table)]


def convert_table(
    table: Table, mapping: list[Heading], file_name: str, notices: list[Message], run: Run | None = None
) -> list[Concept]:
    """Return the concepts of `table` under the headings `mapping`. The first language is the source."""
    columns_by_tag: dict[str, list[int]] = defaultdict(list)
    for index, heading in enumerate(mapping):
        if heading.has_terms:
            columns_by_tag[heading.locale.tag].append(index)
    if not columns_by_tag:
        return []
    if len(mapping) == 1 and not table.labels:
        table = replace(table, syntax=CellSyntax.LITERAL)
    source, *targets = columns_by_tag
    unknown_statuses: list[str] = []
    listing_columns = [
        index
        for index, heading in enumerate(mapping)
        if heading.role is Role.FLAG
        and not heading.language
        and any(is_term_text(row[index]) for row in table.rows)
    ]

    def iter_pair_concepts(language: str, target: str, is_main_pair: bool) -> Iterator[Concept]:
        headings = [
            heading
            if _is_applicable(heading, target, is_main_pair, list(columns_by_tag))
            else IGNORED_HEADING
            for heading in mapping
        ]
        if not is_main_pair:  # a list of forbidden terms that names no language is in the first target
            for index in listing_columns:
                headings[index] = IGNORED_HEADING
        pair_table = replace(table, headings=headings)
        converter = RecordConverter(pair_table, language, target)
        sides = [[columns_by_tag[tag]] if tag else [] for tag in (language, target)]
        for record in iter_records(pair_table, *sides):
            unknown_statuses.extend(record.unknown_statuses)
            yield converter.build_concept(record)

    # Reading the source as a target once more finds its own forbidden terms.
    has_source_flags = any(item.role is Role.FLAG and item.locale.tag == source for item in mapping)
    streams = [iter_pair_concepts(source, next(iter(targets), ""), True)]
    streams += [iter_pair_concepts("", tag, False) for tag in [*targets[1:], *[source] * has_source_flags]]
    concepts = []
    for index, (concept, *others) in enumerate(zip(*streams, strict=True)):
        if run and not index % _PROGRESS_INTERVAL:
            run.report_progress(index / len(table.rows), Message("Reading {name}", name=file_name))
        if others:
            terms: dict[tuple[str, str], TermEntry] = {}
            for term in (term for part in (concept, *others) for term in part.terms):
                terms.setdefault((term.language, term.text), term)
            concept = concept._replace(terms=tuple(terms.values()))
        if any(term.status is not TermStatus.FORBIDDEN for term in concept.terms):
            concepts.append(concept)
    notices += list_status_notices(unknown_statuses, file_name)
    return concepts


def _is_applicable(heading: Heading, target: str, is_main_pair: bool, tags: list[str]) -> bool:
    """Return False for a column of another language's forbidden terms."""
    if heading.role is not Role.FLAG or not heading.language:
        return True
    if heading.locale.tag in tags:
        return heading.locale.tag == target or (is_main_pair and heading.locale.tag == tags[0])
    return get_primary_subtag(heading.language) == get_primary_subtag(target)
