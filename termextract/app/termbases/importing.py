"""Import into a termbase: files are read, their concepts merged, and the result saved in one transaction."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from termextract.app.termbases.editing import Change
from termextract.app.termbases.locales import are_compatible, map_to_stored_tags
from termextract.app.termbases.merging import ConceptIndex, ConceptMerger, Conflict, Resolution
from termextract.app.termbases.projects import read_project_concepts
from termextract.errors import Message, UserError
from termextract.formats.glossaries.files import TERMBASE_EXTENSIONS
from termextract.formats.glossaries.multilingual import convert_table, read_import_tables
from termextract.formats.glossaries.tbx import read_termbase_concepts
from termextract.formats.tables.headings import Heading
from termextract.formats.tables.mapping import IGNORED_HEADING, infer_mapping
from termextract.formats.tables.reading import collect_from_tables
from termextract.formats.tables.table import Table
from termextract.languages.registry import get_language
from termextract.model.concepts import TERMBASE_SUFFIX, Concept, TermStatus, is_termbase
from termextract.progress import Run
from termextract.storage.termbases import TermbaseFile, compute_search_texts, create_concept_id

_PREVIEW_ROW_COUNT = 50
_PROGRESS_INTERVAL = 2000  # concepts
_CONCEPT_SUFFIXES = (*TERMBASE_EXTENSIONS, TERMBASE_SUFFIX, ".termextract")


class ColumnMapping(NamedTuple):
    headings: list[Heading]
    first_row_is_header: bool = False  # for a header that was not recognized as one


class TablePreview(NamedTuple):
    path: Path
    table_index: int
    table: Table  # its first rows
    headings: list[Heading]
    ambiguity: Message | None


@dataclass(frozen=True)
class ImportRequest:
    paths: Sequence[Path] = ()
    concepts: Sequence[Concept] = ()  # a job's accepted terms
    encoding: str | None = None
    mappings: Mapping[tuple[Path, int], ColumnMapping] = field(default_factory=dict)  # by table index
    default_mapping: ColumnMapping | None = None  # None infers each table's
    on_conflict: Resolution = Resolution.BOTH
    resolutions: dict[Conflict, Resolution] = field(default_factory=dict)  # these override `on_conflict`


class ImportResult(NamedTuple):
    added_count: int
    updated_count: int
    unchanged_count: int
    conflicts: list[Conflict]
    notices: list[Message]
    change: Change

    def summarize(self) -> Message:
        return Message(
            "Concepts added: {added:,}. Updated: {updated:,}. Already there: {unchanged:,}.",
            added=self.added_count,
            updated=self.updated_count,
            unchanged=self.unchanged_count,
        )


def import_concepts(
    path: Path, request: ImportRequest, run: Run | None = None, *, stop_on_conflict: bool = False
) -> ImportResult:
    """Merge `request` into the termbase at `path`, which is created if need be. It is all or nothing.

    With `stop_on_conflict`, a conflict that `request.resolutions` lacks is returned with an empty change.
    """
    run, notices = run or Run(), list[Message]()
    check_termbase_name(path)
    groups = [list(request.concepts)]
    is_from_job = [True, *(source.suffix.lower() == ".termextract" for source in request.paths)]
    for index, source in enumerate(request.paths):
        file_run = run.create_subrange(*(0.5 * step / len(request.paths) for step in (index, index + 1)))
        groups.append(_read_file(source, request, notices, file_run))
    empty_notices = [
        Message("{name} has no terms to import.", name=source.name)
        for source, group in zip(request.paths, groups[1:], strict=True)
        if not group
    ]
    if empty_notices and not any(groups):
        raise UserError(empty_notices[0])
    notices += empty_notices
    with TermbaseFile(path, create=True) as file, file.open_transaction():
        groups = [
            _adopt_stored_spellings(file, group) if is_job and group else group
            for group, is_job in zip(groups, is_from_job, strict=True)
        ]
        merger = ConceptMerger(request.on_conflict, request.resolutions)
        change, unchanged_count = _plan_change(file, groups, merger, notices, run.create_subrange(0.5, 0.7))
        if stop_on_conflict and merger.conflicts.keys() - request.resolutions.keys():
            change = Change({}, {})
        file.write_concepts(change.after, run.create_subrange(0.7, 1))
    added_count = sum(concept is None for concept in change.before.values())
    updated_count = len(change.before) - added_count
    return ImportResult(added_count, updated_count, unchanged_count, list(merger.conflicts), notices, change)


def preview_tables(paths: Sequence[Path], run: Run) -> list[TablePreview]:
    """Return the tables among `paths`, each with its inferred mapping."""
    previews = []
    for path in paths:
        if path.suffix.lower() not in _CONCEPT_SUFFIXES:
            for index, table in enumerate(read_import_tables(path, run, None, [])):
                sample = Table(
                    table.headings, table.rows[:_PREVIEW_ROW_COUNT], table.syntax, table.labels, table.name
                )
                previews.append(TablePreview(path, index, sample, *infer_mapping(table, path.name)))
    return previews


def apply_mapping(
    table: Table, mapping: ColumnMapping, file_name: str, notices: list[Message], run: Run | None = None
) -> list[Concept]:
    width = len(table.headings)
    headings = (mapping.headings + [IGNORED_HEADING] * width)[:width]
    if mapping.first_row_is_header and not table.labels:
        table = Table(table.headings, table.rows[1:], table.syntax)
    return convert_table(table, headings, file_name, notices, run)


def check_termbase_name(path: Path) -> None:
    if not is_termbase(path):
        raise UserError("{name} is not a termbase: its name must end in .termbase.", name=path.name)


def _read_file(path: Path, request: ImportRequest, notices: list[Message], run: Run) -> list[Concept]:
    if is_termbase(path):
        with TermbaseFile(path) as file:
            concepts = file.read_concepts()
    elif path.suffix.lower() == ".termextract":
        concepts = read_project_concepts(path)
    elif path.suffix.lower() in TERMBASE_EXTENSIONS:
        concepts = read_termbase_concepts(path, run, request.encoding, notices)
    else:
        tables = read_import_tables(path, run.create_subrange(0, 0.3), request.encoding, notices)
        indexes = {id(table): index for index, table in enumerate(tables)}

        def convert(table: Table) -> list[Concept]:
            mapping = request.mappings.get((path, indexes[id(table)]), request.default_mapping)
            if mapping is None:
                headings, ambiguity = infer_mapping(table, path.name)
                if ambiguity:
                    raise UserError(ambiguity)
                mapping = ColumnMapping(headings)
            return apply_mapping(table, mapping, path.name, notices, run.create_subrange(0.3, 1))

        concepts = collect_from_tables(tables, path.name, convert, notices)
    return concepts


def _adopt_stored_spellings(file: TermbaseFile, concepts: list[Concept]) -> list[Concept]:
    """Spell a job's source terms as the termbase does. A row can be a plural, or in the other script."""
    language = get_language(concepts[0].terms[0].language)
    keys = language.compute_term_keys([concept.terms[0].text for concept in concepts])
    stored = [
        term
        for concept in file.find_by_keys(language.tag, keys)
        for term in concept.terms
        if are_compatible(term.language, language.tag)
    ]
    texts = [term.text for term in stored]
    spellings = dict(zip(language.compute_term_keys(texts), texts, strict=True)) if texts else {}
    exact_texts, adopted = set(texts), []
    for key, concept in zip(keys, concepts, strict=True):
        first, *others = concept.terms
        if key and first.text not in exact_texts:
            first = first._replace(text=spellings.get(key, first.text))
        adopted.append(concept._replace(terms=(first, *(term for term in others if term[:2] != first[:2]))))
    return adopted


def _plan_change(
    file: TermbaseFile, groups: list[list[Concept]], merger: ConceptMerger, notices: list[Message], run: Run
) -> tuple[Change, int]:
    """Return the change that adds `groups`, one for each file, and the number of concepts it leaves alone."""
    tags = file.list_languages()
    groups = [map_to_stored_tags(group, tags) for group in groups]
    imported = [concept for group in groups for concept in group]
    texts = [term.text for concept in imported for term in concept.terms]
    found = file.find_by_search_texts(compute_search_texts(texts)) if file.count_concepts() else []
    stored = {concept.id: concept for concept in found}
    used_ids = set(file.find_by_ids(concept.id for concept in imported if concept.id))
    index = ConceptIndex(found, imported)
    touched_ids: dict[str, None] = {}
    done_count = 0
    for group in groups:
        declared_ids: set[str] = set()  # a file that has ids says that its concepts are distinct
        for concept in group:
            if not (done_count := done_count + 1) % _PROGRESS_INTERVAL:
                run.report_progress(done_count / len(imported), Message("Comparing with the termbase"))
            candidates = [other for other in index.list_candidates(concept) if other.id not in declared_ids]
            if match := index.find_match(concept, candidates):
                result = match if match[:4] == concept[:4] else merger.merge(match, concept)
            else:
                is_usable_id = concept.id not in used_ids and re.fullmatch(
                    r"[A-Za-z_][\w.-]*", concept.id, re.A
                )
                result = Concept(*concept[:4], concept.id if is_usable_id else create_concept_id())
                used_ids.add(result.id)
                if any(other.id in stored and index.is_homonym(concept, other) for other in candidates):
                    notices.append(_describe_homonym(concept, index, candidates))
            index.add_concept(result)
            touched_ids[result.id] = None
            if concept.id:
                declared_ids.add(result.id)
    changed_ids = [item for item in touched_ids if index.concepts[item] != stored.get(item)]
    change = Change(
        {item: stored.get(item) for item in changed_ids}, {item: index.concepts[item] for item in changed_ids}
    )
    return change, len(touched_ids) - len(changed_ids)


def _describe_homonym(concept: Concept, index: ConceptIndex, candidates: list[Concept]) -> Message:
    def format_terms(item: Concept) -> str:
        return " = ".join(term.text for term in item.terms if term.status is TermStatus.PREFERRED)

    return Message(
        "“{imported}” was added beside “{stored}”, as a concept of its own with another meaning.",
        imported=format_terms(concept),
        stored=format_terms(next(other for other in candidates if index.is_homonym(concept, other))),
    )
