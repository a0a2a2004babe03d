"""A glossary's entries as `Concept`s."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from termextract.errors import Message
from termextract.formats.bilingual.registry import BILINGUAL_FORMATS
from termextract.formats.glossaries.files import TERMBASE_EXTENSIONS, read_tables
from termextract.formats.glossaries.lists import drop_instruction_sheets
from termextract.formats.glossaries.records import (
    ConceptRecord,
    RecordTerm,
    iter_records,
    list_status_notices,
)
from termextract.formats.tables.cells import CellSyntax, clean_texts, is_sentence
from termextract.formats.tables.columns import find_term_columns
from termextract.formats.tables.headings import Role
from termextract.formats.tables.reading import collect_from_tables, list_encoding_languages
from termextract.formats.tables.sides import Sides, select_sides, select_source_side
from termextract.formats.tables.statuses import FileStatus
from termextract.formats.tables.table import Row, Table
from termextract.languages.locales import Locale, LocaleDistance, get_primary_subtag, measure_locale_distance
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.progress import Run

_MAX_TMX_BYTES = 5_000_000  # a larger one is assumed to hold sentences, and is not parsed to find out
_MAX_SENTENCE_FRACTION = 0.2


class ConceptList(NamedTuple):
    concepts: list[Concept]  # in file order; rows that repeat a term stay separate concepts
    notices: list[Message]


def read_concepts(
    path: Path, language: str, run: Run | None = None, *, target: str = "", encoding: str | None = None
) -> ConceptList:
    """Return the entries of `path`, with their terms in `language` and in one target language.

    Terms are tagged `language` and `target`, unless the file has only another target locale.
    """
    return _read_pair(path, language, run, target, encoding, lambda table: True)


def read_glossary_concepts(path: Path, language: str, target: str, encoding: str | None) -> list[Concept]:
    """Return `read_concepts` for a glossary, and nothing for a translated document or a sentence memory."""
    extension = path.suffix.lower()
    if extension in BILINGUAL_FORMATS and (extension != ".tmx" or path.stat().st_size > _MAX_TMX_BYTES):
        return []
    is_selected = (lambda table: True) if extension in TERMBASE_EXTENSIONS else _has_glossary_layout
    return _read_pair(path, language, None, target, encoding, is_selected).concepts


def _has_glossary_layout(table: Table) -> bool:
    """Return whether nearly every row has a term, and not a sentence, in its first term column."""
    cells = next((column.cells for column in find_term_columns(table)), [])
    return sum(map(is_sentence, cells)) <= _MAX_SENTENCE_FRACTION * len(cells)


def _read_pair(
    path: Path,
    language: str,
    run: Run | None,
    target: str,
    encoding: str | None,
    is_selected: Callable[[Table], bool],
) -> ConceptList:
    notices: list[Message] = []
    unknown_statuses: list[str] = []

    def list_concepts(table: Table) -> list[Concept]:
        if not is_selected(table):
            return []
        if len(find_term_columns(table)) < 2:
            sides = Sides(select_source_side(table, language, path.name), [], [])
        else:
            sides = select_sides(table, language, target, path.name)
        notices.extend(sides.notices)
        if len(table.headings) == 1 and not table.labels:
            table.syntax = CellSyntax.LITERAL
        target_tag = _get_target_tag(table, sides, target)
        converter = RecordConverter(table, language, target_tag)
        records = list(iter_records(table, sides.source, sides.target))
        unknown_statuses.extend(status for record in records for status in record.unknown_statuses)
        return [concept for concept in map(converter.build_concept, records) if concept.terms]

    languages = list_encoding_languages(language, target)
    tables = read_tables(
        path, run, encoding=encoding, languages=languages, notices=notices, with_details=True
    )
    tables = drop_instruction_sheets(tables, path.name, notices)
    concepts = collect_from_tables(tables, path.name, list_concepts, notices)
    return ConceptList(concepts, notices + list_status_notices(unknown_statuses, path.name))


def _get_target_tag(table: Table, sides: Sides, target: str) -> str:
    """Return `target` if the target side is compatible with it, or else the side's own tag."""
    if not sides.target:
        return target
    column = next(column for column in find_term_columns(table) if column.position == sides.target[0][0])
    is_declared = get_primary_subtag(column.heading.language) == column.language
    locale = column.heading.locale if is_declared else Locale(column.language)
    return target if measure_locale_distance(locale, target) < LocaleDistance.OTHER_REGION else locale.tag


class RecordConverter:
    def __init__(self, table: Table, language: str, target: str) -> None:
        self._language, self._target = language, target
        self._columns = {role: table.list_columns(role) for role in Role}
        cells = list(
            {
                row[index]
                for index, item in enumerate(table.headings)
                if item.has_terms or item.role is Role.UNKNOWN
                for row in table.rows
            }
        )
        self._cleaned_cells = dict(zip(cells, clean_texts(cells), strict=True))  # one pass is much faster
        self._term_details = {
            (index, role): _list_detail_columns(table, index, role)
            for index in range(len(table.headings))
            for role in (Role.PART_OF_SPEECH, Role.TERM_NOTE)
        }

    def build_concept(self, record: ConceptRecord) -> Concept:
        sources = [*record.sources, *self._iter_variants(record)]
        terms = (
            *self._iter_entries(sources, self._language),
            *self._iter_entries(record.targets, self._target),
        )
        return Concept(
            terms,
            definition=_join_cells(record.rows, self._columns[Role.DEFINITION]),
            domain=_join_cells(record.rows, self._columns[Role.DOMAIN], "; "),
            note=_join_cells(record.rows, self._columns[Role.NOTE]),
        )

    def _iter_variants(self, record: ConceptRecord) -> Iterator[RecordTerm]:
        """Yield the terms of a Variants column, which belongs to the first term column."""
        if record.sources and [record.sources[0].column] == self._columns[Role.TERM][:1]:
            first = record.sources[0]
            for index in self._columns[Role.VARIANTS][:1]:
                for text in re.split("[|;；]", first.row[index]):
                    yield first._replace(text=text, status=max(first.status, FileStatus.ADMITTED))

    def _iter_entries(self, terms: list[RecordTerm], language: str) -> Iterator[TermEntry]:
        """Yield the distinct `terms`, best first. Only the first can be preferred."""
        if len(terms) > 1:
            terms = sorted(terms, key=lambda term: term.status)
        texts = [self._cleaned_cells.get(term.text) or clean_texts([term.text])[0] for term in terms]
        forbidden = {text for text, term in zip(texts, terms, strict=True) if not term.status.is_usable}
        seen: set[str] = set()
        for text, term in zip(texts, terms, strict=True):
            if not text or text in seen or (text in forbidden and term.status.is_usable):
                continue
            if text in forbidden:
                status = TermStatus.FORBIDDEN
            else:
                is_preferred = not seen and term.status < FileStatus.ADMITTED
                status = TermStatus.PREFERRED if is_preferred else TermStatus.ADMITTED
            seen.add(text)
            part_of_speech = _join_cells([term.row], self._term_details[term.column, Role.PART_OF_SPEECH])
            note = _join_cells([term.row], self._term_details[term.column, Role.TERM_NOTE])
            yield TermEntry(language, text, status, part_of_speech, note)


def _list_detail_columns(table: Table, term_column: int, role: Role) -> list[int]:
    """Return the columns of `role` for `term_column`. A repeated heading describes the term on its left."""
    columns = table.list_columns(role)
    term_language = table.headings[term_column].language
    if any(table.headings[index].language for index in columns):
        return [index for index in columns if table.headings[index].language == term_language]
    if len(columns) < 2:
        return columns
    following = range(term_column + 1, len(table.headings))
    adjacent = takewhile(lambda index: not table.headings[index].has_terms, following)
    return [index for index in adjacent if index in columns]


def _join_cells(rows: Iterable[Row], columns: list[int], separator: str = "\n") -> str:
    if not columns:
        return ""
    return separator.join(dict.fromkeys(row[index] for row in rows for index in columns if row[index]))
