"""The window's preferences and the user's own word lists: JSON values by name."""

import json
from collections.abc import Callable
from typing import Any

from termextract.storage.data_directory import ensure_data_subdirectory
from termextract.storage.database import Database, Schema

SCHEMA = Schema(b"TXst", ["CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)"])


def read_setting(name: str, default: Any) -> Any:
    with _open_database() as database, database.read() as sql:
        return _read_value(sql, name, default)


def change_setting(name: str, default: Any, change: Callable[[Any], Any]) -> None:
    """Read and write in one transaction, since another window may be changing the same list."""
    with _open_database() as database, database.write() as sql:
        value = change(_read_value(sql, name, default))
        sql.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


def _open_database() -> Database:
    return Database(ensure_data_subdirectory("settings") / "settings.sqlite", SCHEMA)


def _read_value(sql: Any, name: str, default: Any) -> Any:
    stored = sql.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return json.loads(stored[0]) if stored else default
