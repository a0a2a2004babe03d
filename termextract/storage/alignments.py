"""Alignments under correction: one file each in the data directory, with the original pairs and the edits."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from termextract.errors import UserError
from termextract.model.alignment import Alignment, PairEdit, SentencePair
from termextract.storage.atomic import write_atomically
from termextract.storage.data_directory import ensure_data_subdirectory, get_data_directory
from termextract.storage.database import Database, Schema

_DIRECTORY_NAME, _SUFFIX = "alignments", ".alignment"
SCHEMA = Schema(
    b"TXal",
    [
        """CREATE TABLE alignment (header TEXT NOT NULL, pairs TEXT NOT NULL);
        CREATE TABLE edits (id INTEGER PRIMARY KEY, start_index INTEGER NOT NULL, end_index INTEGER NOT NULL,
            pairs TEXT NOT NULL)"""
    ],
)


class StoredAlignment(NamedTuple):
    path: Path
    alignment: Alignment  # before `edits`
    edits: list[PairEdit]


class AlignmentInfo(NamedTuple):
    path: Path
    source_path: str
    target_path: str
    edit_count: int
    modified_time: float  # seconds since 1970


class AlignmentStore:
    """Each edit is one transaction, so a kill loses none that was shown."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def append_edit(self, edit: PairEdit) -> None:
        with _open_database(self.path) as database, database.write() as sql:
            sql.execute(
                "INSERT INTO edits VALUES (NULL, ?, ?, ?)",
                (edit.start, edit.end, _serialize_pairs(edit.pairs)),
            )

    def remove_last_edit(self) -> None:
        with _open_database(self.path) as database, database.write() as sql:
            sql.execute("DELETE FROM edits WHERE id = (SELECT max(id) FROM edits)")

    def erase(self) -> None:
        try:
            for path in (self.path, self.path.with_name(f"{self.path.name}-journal")):
                path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(
                "{file} cannot be erased: {cause}.", file=self.path, cause=error.strerror
            ) from error


def store_alignment(alignment: Alignment) -> StoredAlignment:
    path = ensure_data_subdirectory(_DIRECTORY_NAME) / f"{os.urandom(8).hex()}{_SUFFIX}"
    header = {
        "paths": [alignment.source_path, alignment.target_path],
        "languages": [alignment.source_language, alignment.target_language],
        "files": alignment.files,
    }
    try:
        with (
            write_atomically(path, mode=0o600) as draft,
            Database(draft, SCHEMA) as database,
            database.write() as sql,
        ):
            sql.execute(
                "INSERT INTO alignment VALUES (?, ?)", (json.dumps(header), _serialize_pairs(alignment.pairs))
            )
    except OSError as error:
        raise UserError("{file} cannot be saved: {cause}.", file=path, cause=error.strerror) from error
    return StoredAlignment(path, alignment, [])


def load_alignment(path: Path) -> StoredAlignment:
    with _open_database(path) as database, database.read() as sql:
        header_text, pairs = sql.execute("SELECT header, pairs FROM alignment").fetchone()
        rows = sql.execute("SELECT start_index, end_index, pairs FROM edits ORDER BY id").fetchall()
    header = json.loads(header_text)
    (source, target), (language, target_language) = header["paths"], header["languages"]
    files = [(left, right) for left, right in header["files"]]
    alignment = Alignment(source, target, language, target_language, files, _deserialize_pairs(pairs))
    return StoredAlignment(
        path, alignment, [PairEdit(start, end, _deserialize_pairs(text)) for start, end, text in rows]
    )


def list_alignments() -> list[AlignmentInfo]:
    """Return the readable alignments, most recently changed first."""
    found = []
    for path in (get_data_directory() / _DIRECTORY_NAME).glob(f"*{_SUFFIX}"):
        with suppress(UserError, OSError), _open_database(path) as database, database.read() as sql:
            header, edit_count = sql.execute(
                "SELECT header, (SELECT count(*) FROM edits) FROM alignment"
            ).fetchone()
            source, target = json.loads(header)["paths"]
            found.append(AlignmentInfo(path.absolute(), source, target, edit_count, path.stat().st_mtime))
    return sorted(found, key=lambda info: -info.modified_time)


def _open_database(path: Path) -> Database:
    return Database(path, SCHEMA, create=False)


def _serialize_pairs(pairs: list[SentencePair]) -> str:
    rows = [
        (pair.source_sentences, pair.target_sentences, pair.confidence, pair.document_index, pair.location)
        for pair in pairs
    ]
    return json.dumps(rows, ensure_ascii=False)


def _deserialize_pairs(text: str) -> list[SentencePair]:
    rows: list[list[Any]] = json.loads(text)
    return [
        SentencePair(tuple(sources), tuple(targets), confidence, (), (), document_index, location)
        for sources, targets, confidence, document_index, location in rows
    ]
