"""Converts a glossary file, such as an export that a client has edited, into review entries."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from termextract.app.term_inputs import FORBIDDEN_REMARK, TermInput
from termextract.errors import Message
from termextract.formats.glossaries.files import read_tables
from termextract.formats.glossaries.records import ConceptRecord, format_values, iter_records
from termextract.formats.tables.cells import CellSyntax, clean_texts
from termextract.formats.tables.headings import Role
from termextract.formats.tables.reading import collect_from_tables, list_encoding_languages
from termextract.formats.tables.sides import Sides, select_sides
from termextract.formats.tables.statuses import FileStatus
from termextract.formats.tables.table import Table
from termextract.model.terms import Category, Status
from termextract.progress import Run

_REVIEW_STATUSES: dict[FileStatus, Status] = {
    FileStatus.PREFERRED: "accepted",
    FileStatus.APPROVED: "accepted",
    FileStatus.ADMITTED: "accepted",
    FileStatus.PENDING: "undecided",
    FileStatus.REJECTED: "rejected",
    FileStatus.FORBIDDEN: "rejected",
}
_CATEGORIES: dict[str, Category] = {category: category for category in get_args(Category)}
# The columns that an export computes.
_COMPUTED_LABELS = (
    "Frequency|Score|Suggestions|Context|File|Termhood|TF|IDF|TF-IDF|Reference documents|Log-likelihood"
    "|Chi-square|Variants|Full form|Abbreviation|Example"
)
_ROW_NUMBER_LABELS = r"(?i)#|no\.?|t?id|[序编編][号號]"


class GlossaryImporter:
    def __init__(self, path: Path, language: str, target: str) -> None:
        self._path, self._language, self._target = path, language, target
        self.notices: list[Message] = []
        self._kept_labels: list[str] = []
        self._unknown_statuses: list[str] = []
        self._comment_count = 0

    def read_entries(self, run: Run) -> list[TermInput]:
        """Return one entry per term, and fill `notices`."""
        languages = list_encoding_languages(self._language, self._target)
        tables = read_tables(self._path, run, languages=languages, notices=self.notices, with_comments=True)
        by_term: dict[str, list[tuple[FileStatus, TermInput]]] = {}
        for item in collect_from_tables(tables, self._path.name, self._convert_table, self.notices):
            by_term.setdefault(item[1].term, []).append(item)
        self._add_notices(tables)
        entries = (_merge_entries(items) for items in by_term.values())
        return [entry for entry in entries if entry != TermInput(entry.term, "undecided")]

    def _convert_table(self, table: Table) -> list[tuple[FileStatus, TermInput]]:
        sides = select_sides(table, self._language, self._target, self._path.name)
        self.notices += sides.notices
        is_review = bool(table.list_columns(Role.TERM) and table.list_columns(Role.TRANSLATION))
        if table.is_own_export:
            table.syntax = CellSyntax.LITERAL
        field_columns = (
            _find_label(table, "note"),
            table.find_column(Role.DEFINITION),
            _find_label(table, "category") if table.is_own_export else None,
        )
        extra_columns = [index for index in _list_extra_columns(table, sides) if index not in field_columns]
        items = []
        for record in iter_records(table, sides.source, sides.target):
            if not record.sources:
                continue
            self._unknown_statuses += record.unknown_statuses
            # A rejected row of an export rejects the term, and the translation stays with it.
            keeps_rejected = table.is_own_export and record.status is FileStatus.REJECTED
            remarks = list(self._list_remarks(table, record, extra_columns))
            targets = []
            for text, status, *_ in record.targets:
                if status.is_usable or (keeps_rejected and status is FileStatus.REJECTED):
                    targets.append((text, status))
                else:
                    remarks.append(FORBIDDEN_REMARK.format(text))
            note, definition, category_text = (
                "" if index is None else record.rows[0][index] for index in field_columns
            )
            category = _CATEGORIES.get(category_text.lower().replace(" ", "_"))
            if category_text and not category:
                remarks.append(f"Category: {category_text}")
            review_status = _REVIEW_STATUSES.get(record.status)
            if not (is_review or targets or remarks or note or definition or review_status):
                continue
            for source in record.sources:
                for text, status in targets or [("", record.status)]:
                    entry = TermInput(
                        source.text,
                        review_status,
                        text,
                        note,
                        remarks=tuple(remarks),
                        definition=definition,
                        category=category,
                    )
                    items.append((status, entry._replace(keeps_status=bool(record.unknown_statuses))))
        if table.is_own_export:
            return items
        texts = clean_texts([text for _, entry in items for text in (entry.term, entry.translation)])
        return [
            (status, entry._replace(term=term, translation=translation))
            for (status, entry), term, translation in zip(items, texts[::2], texts[1::2], strict=True)
        ]

    def _list_remarks(self, table: Table, record: ConceptRecord, extra_columns: list[int]) -> Iterator[str]:
        yield from (f"Status: {status}" for status in record.unknown_statuses)
        for row in record.rows:
            for index in extra_columns:
                if row[index]:
                    self._kept_labels.append(label := _get_label(table, index))
                    yield f"{label}: {row[index]}"
            for index, comment in table.comments.pop(tuple(filter(None, row)), ()):
                self._comment_count += 1
                yield f"Comment on {_get_label(table, index)}: {comment}"

    def _add_notices(self, tables: list[Table]) -> None:
        if self._unknown_statuses:
            self.notices.append(
                Message(
                    "These statuses are unknown, so their terms keep the status they had: {statuses}.",
                    statuses=format_values(self._unknown_statuses),
                )
            )
        if self._kept_labels:
            columns = format_values(self._kept_labels)
            self.notices.append(Message("Columns added to the notes: {columns}.", columns=columns))
        if self._comment_count:
            self.notices.append(
                Message("Cell comments added to the notes: {count:,}.", count=self._comment_count)
            )
        if others := [text for table in tables for row in table.comments.values() for _, text in row]:
            self.notices.append(
                Message(
                    "Comments that belong to no term were not imported: {comments}.",
                    comments=format_values(others),
                )
            )


def _list_extra_columns(table: Table, sides: Sides) -> list[int]:
    used = {index for group in sides.source + sides.target for index in group}
    return [
        index
        for index, heading in enumerate(table.headings)
        if index not in used
        and heading.role not in (Role.STATUS, Role.FLAG, Role.TERM_INFO, Role.CONCEPT_ID)
        and (table.labels or not heading.has_terms)  # not the other languages of a TBX or TMX file
        and (table.labels or not all(row[index].isdigit() for row in table.rows))
        and not re.fullmatch(_ROW_NUMBER_LABELS, _get_label(table, index))
        and not (table.is_own_export and re.fullmatch(_COMPUTED_LABELS, _get_label(table, index)))
    ]


def _find_label(table: Table, label: str) -> int | None:
    return next((index for index, text in enumerate(table.labels) if text.lower() == label), None)


def _get_label(table: Table, index: int) -> str:
    return (table.labels[index] if index < len(table.labels) else "") or f"Column {index + 1}"


def _merge_entries(items: list[tuple[FileStatus, TermInput]]) -> TermInput:
    """Merge the entries of one term. A rejected row counts only if the term has no usable translation."""
    items = sorted(items, key=lambda item: item[0])
    entries = [entry for _, entry in items]
    usable = [entry for status, entry in items if status.is_usable and entry.translation]
    chosen = usable or entries[::-1]
    return chosen[0]._replace(
        translation="; ".join(dict.fromkeys(entry.translation for entry in chosen if entry.translation)),
        note="\n".join(dict.fromkeys(entry.note for entry in entries if entry.note)),
        definition=next((entry.definition for entry in entries if entry.definition), ""),
        remarks=tuple(dict.fromkeys(remark for entry in entries for remark in entry.remarks)),
    )
