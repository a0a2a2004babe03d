"""The project format and its migrations.

User data is in SQL columns. `caches` holds only what can be computed again from the stored text.
A migration uses no serializer, since those follow the latest version.
"""

import io
import json
import sqlite3
import zipfile
from typing import Any

import numpy as np

from termextract.storage.database import Schema

_VERSION_1 = """
    CREATE TABLE documents (position INTEGER PRIMARY KEY, about TEXT NOT NULL, text TEXT NOT NULL);
    CREATE TABLE parts (name TEXT PRIMARY KEY, value);
    CREATE TABLE decisions (
        key TEXT PRIMARY KEY, term TEXT NOT NULL, status TEXT NOT NULL, translation TEXT NOT NULL,
        note TEXT NOT NULL, context TEXT NOT NULL, example INTEGER NOT NULL, added INTEGER NOT NULL,
        merged_into TEXT NOT NULL, never_show INTEGER NOT NULL
    ) WITHOUT ROWID
"""

_VERSION_2_TABLES = (
    """CREATE TABLE project (
        id INTEGER PRIMARY KEY CHECK (id = 1), language TEXT NOT NULL, target_language TEXT NOT NULL,
        options TEXT NOT NULL, omitted_files TEXT NOT NULL, hide_known INTEGER NOT NULL,
        analyzer_version TEXT NOT NULL
    )""",
    """CREATE TABLE concepts (
        id INTEGER PRIMARY KEY, term TEXT NOT NULL, term_key TEXT NOT NULL,
        status TEXT NOT NULL DEFAULT 'undecided', note TEXT NOT NULL DEFAULT '',
        definition TEXT NOT NULL DEFAULT '', category TEXT NOT NULL DEFAULT '',
        context TEXT NOT NULL DEFAULT '', example_offset INTEGER NOT NULL DEFAULT -1,
        is_added INTEGER NOT NULL DEFAULT 0, is_hidden INTEGER NOT NULL DEFAULT 0, merged_into INTEGER
    )""",
    # Position 0 is the preferred translation, and the others are admitted.
    """CREATE TABLE translations (
        concept INTEGER NOT NULL REFERENCES concepts ON DELETE CASCADE, position INTEGER NOT NULL,
        text TEXT NOT NULL, PRIMARY KEY (concept, position)
    ) WITHOUT ROWID""",
    "ALTER TABLE parts RENAME TO caches",
)

DECODING_ERRORS = (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile)


def _migrate_to_version_2(sql: sqlite3.Connection) -> None:
    for statement in _VERSION_2_TABLES:
        sql.execute(statement)
    if parts := dict(sql.execute("SELECT name, value FROM caches")):
        _migrate_listing(sql, parts)
        _migrate_decisions(sql, parts)
    sql.execute("DROP TABLE decisions")


def _migrate_listing(sql: sqlite3.Connection, parts: dict[str, Any]) -> None:
    listing = json.loads(parts["listing"])
    omitted_files = {"skipped": listing.pop("skipped"), "duplicates": listing.pop("duplicates", [])}
    sql.execute(
        "INSERT INTO project VALUES (1, ?, ?, ?, ?, ?, 'release 1.0')",
        (
            listing.pop("language"),
            listing.pop("target_language"),
            json.dumps(listing.pop("options")),
            json.dumps(omitted_files),
            parts["hide_known"],
        ),
    )
    sql.execute("DELETE FROM caches WHERE name IN ('listing', 'hide_known')")
    sql.execute("INSERT INTO caches VALUES ('summary', ?)", (json.dumps(listing),))


def _migrate_decisions(sql: sqlite3.Connection, parts: dict[str, Any]) -> None:
    sql.execute(
        """INSERT INTO concepts (term, term_key, status, note, context, example_offset, is_added, is_hidden)
        SELECT term, key, status, note, context, example, added, never_show FROM decisions"""
    )
    merges = dict(sql.execute("SELECT key, merged_into FROM decisions WHERE merged_into != ''"))
    ids = dict(sql.execute("SELECT term_key, id FROM concepts"))
    merge_targets = set(merges.values())
    if undecided_targets := sorted(merge_targets - ids.keys()):  # version 1 stored no row for these
        terms = _read_terms(parts["table"]) | (_read_terms(parts["added"]) if parts["added"] else {})
        for key in undecided_targets:
            insert = sql.execute("INSERT INTO concepts (term, term_key) VALUES (?, ?)", (terms[key], key))
            ids[key] = insert.lastrowid
    sql.executemany(
        "UPDATE concepts SET merged_into = ? WHERE id = ?",
        [(ids[target], ids[key]) for key, target in merges.items()],
    )
    for key, text in sql.execute("SELECT key, translation FROM decisions WHERE translation != ''").fetchall():
        # Version 1 joined the translations of merged rows.
        translations = dict.fromkeys(filter(None, text.split("; "))) if key in merge_targets else [text]
        sql.executemany(
            "INSERT INTO translations VALUES (?, ?, ?)",
            [(ids[key], position, translation) for position, translation in enumerate(translations)],
        )


def _read_terms(table: bytes) -> dict[str, str]:
    with np.load(io.BytesIO(table)) as arrays:
        texts = json.loads(arrays["texts"].tobytes())
    return dict(zip(texts["key"], texts["term"], strict=True))


SCHEMA = Schema(b"TXpr", [_VERSION_1, _migrate_to_version_2])
