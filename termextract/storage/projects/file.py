"""Loading and saving a project file."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from termextract.errors import UserError
from termextract.languages.registry import get_language
from termextract.model.request import ExtractionRequest
from termextract.model.review import Decision, ProjectData, ProjectPart
from termextract.storage import serializers
from termextract.storage.database import CorruptFileError, Database
from termextract.storage.projects import concepts
from termextract.storage.projects.rekeying import update_term_keys
from termextract.storage.projects.schema import DECODING_ERRORS, SCHEMA


class StoredProject(NamedTuple):
    request: ExtractionRequest
    target_language: str
    decisions: dict[str, Decision]
    hide_known: bool
    data: ProjectData | None  # None if the cached list is missing or corrupt


class ProjectFile:
    def __init__(self, path: Path, *, create: bool = False, read_only: bool = False) -> None:
        self.path = path
        with self._report_corruption():
            self._database = Database(path, SCHEMA, create=create, read_only=read_only)
        self._data_version: int | None = None
        self._stored_ids: dict[str, int] | None = None  # by term key; None makes the next save a full one

    def close(self) -> None:
        self._database.close()

    def reopen(self, path: Path) -> None:
        """Continue with this file after it was closed and renamed to `path`."""
        self.path, self._database = path, Database(path, SCHEMA, create=False)
        with self._database.read() as sql:
            self._data_version = _get_data_version(sql)

    def load(self) -> StoredProject | None:
        """Return None if the project has no documents yet."""
        with self._database.read() as sql, self._report_corruption():
            self._data_version = _get_data_version(sql)
            row = sql.execute(
                "SELECT language, target_language, options, omitted_files, hide_known, analyzer_version"
                " FROM project"
            ).fetchone()
            if not row:
                return None
            language, target_language, options, omitted_files, hide_known, analyzer_version = row
            document_rows = sql.execute("SELECT about, text FROM documents ORDER BY position")
            job = serializers.load_job(
                [serializers.load_document(*row) for row in document_rows], omitted_files
            )
            request = ExtractionRequest(job, serializers.load_options(json.loads(options)))
            decisions = concepts.read_decisions(sql)
            caches = dict(sql.execute("SELECT name, value FROM caches"))
        data = None
        with suppress(*DECODING_ERRORS):
            data = ProjectData(
                serializers.load_term_list(caches, request, language, target_language),
                decisions,
                caches["hints"] and serializers.load_suggestion_set(caches["hints"]),
                bool(hide_known),
            )
        if data and analyzer_version == _get_analyzer_version(language):
            self._stored_ids = {key: decision.id for key, decision in decisions.items()}
        elif data:
            data = update_term_keys(data)
            decisions = data.decisions
        return StoredProject(request, target_language, decisions, bool(hide_known), data)

    def save(self, data: ProjectData, keys: Collection[str], parts: ProjectPart = ProjectPart.ALL) -> None:
        """Store `parts` and the decisions of `keys`, in one transaction."""
        decisions, stored_ids = data.decisions, self._stored_ids
        with self._database.write() as sql:
            data_version = _get_data_version(sql)
            if self._data_version not in (None, data_version):
                raise UserError("{file} has been changed by another program.", file=self.path)
            if stored_ids is None:
                sql.execute("DELETE FROM concepts")
                stored_ids, keys, parts = {}, decisions, ProjectPart.ALL
            _write_parts(sql, data, parts)
            concepts.delete_decisions(sql, (stored_ids[key] for key in keys if key in stored_ids))
            concepts.insert_decisions(sql, decisions, (key for key in keys if key in decisions))
        for key in keys:
            if decision := decisions.get(key):
                stored_ids[key] = decision.id
            else:
                stored_ids.pop(key, None)
        self._data_version, self._stored_ids = data_version, stored_ids

    def read_summary(self) -> tuple[list[str], int]:
        """Return the documents' paths and the number of decisions."""
        with self._database.read() as sql, self._report_corruption():
            rows = sql.execute("SELECT about, '' FROM documents ORDER BY position")
            paths = [serializers.load_document(*row).path for row in rows]
            return paths, sql.execute("SELECT count(*) FROM concepts").fetchone()[0]

    @contextmanager
    def _report_corruption(self) -> Iterator[None]:
        try:
            yield
        except DECODING_ERRORS as error:
            raise CorruptFileError("{file} is damaged.", file=self.path) from error


def read_project(path: Path) -> StoredProject | None:
    """The file is not changed, even if it is in an older format."""
    with closing(ProjectFile(path, read_only=True)) as file:
        return file.load()


def read_summary(path: Path) -> tuple[list[str], int]:
    with closing(ProjectFile(path, read_only=True)) as file:
        return file.read_summary()


def _write_parts(sql: sqlite3.Connection, data: ProjectData, parts: ProjectPart) -> None:
    term_list, extraction = data.term_list, data.term_list.extraction
    caches: dict[str, object] = {}
    if parts & (ProjectPart.EXTRACTION | ProjectPart.OPTIONS | ProjectPart.HIDE_KNOWN):
        row = (
            extraction.language,
            extraction.target_language,
            json.dumps(serializers.dump_options(extraction.options)),
            serializers.dump_omitted_files(extraction.job),
            data.hide_known,
            _get_analyzer_version(extraction.language),
        )
        sql.execute("REPLACE INTO project VALUES (1, ?, ?, ?, ?, ?, ?)", row)
    if ProjectPart.EXTRACTION in parts:
        sql.execute("DELETE FROM documents")
        document_rows = map(serializers.dump_document, extraction.job.documents)
        sql.executemany("INSERT INTO documents (about, text) VALUES (?, ?)", document_rows)
        caches["table"] = serializers.dump_table(extraction.table)
    if parts & (ProjectPart.EXTRACTION | ProjectPart.PRIORITY):
        caches["summary"] = serializers.dump_list_summary(term_list)
    if ProjectPart.ADDED_ROWS in parts:
        caches["added"] = serializers.dump_table(term_list.added_rows)
    if ProjectPart.SUGGESTIONS in parts:
        caches["hints"] = data.suggestion_set and serializers.dump_suggestion_set(data.suggestion_set)
    sql.executemany("REPLACE INTO caches VALUES (?, ?)", caches.items())


def _get_analyzer_version(language: str) -> str:
    return str(get_language(language).analyzer_version)


def _get_data_version(sql: sqlite3.Connection) -> int:
    """Return a number that changes when another connection writes."""
    return sql.execute("PRAGMA data_version").fetchone()[0]
