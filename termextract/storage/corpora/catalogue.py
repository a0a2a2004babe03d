"""The list of corpora, and the lock that a writer of a corpus holds."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from termextract.errors import UserError
from termextract.storage.corpora.files import decode_path, encode_path, ensure_private_file
from termextract.storage.database import Database, DatabaseLockedError, Schema

_SCHEMA = Schema(
    b"TxCc",
    [
        """CREATE TABLE corpora (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, folder BLOB NOT NULL,
            named INTEGER NOT NULL, is_default INTEGER NOT NULL DEFAULT 0
        )""",
        "ALTER TABLE corpora ADD COLUMN encoding TEXT",
        "ALTER TABLE corpora ADD COLUMN use_ocr INTEGER NOT NULL DEFAULT 1",
    ],
)
_LOCK_SCHEMA = Schema(b"TxCl", [""])


class CatalogueEntry(NamedTuple):
    id: str  # the stem of its file names
    name: str
    directory: str
    has_user_name: bool  # false if the name was derived from the directory
    is_default: bool = False
    encoding: str | None = None  # of its text files; None means detection
    use_ocr: bool = True


class Catalogue(Database):
    def __init__(self) -> None:
        super().__init__(ensure_private_file("catalogue.sqlite"), _SCHEMA, wait=10)

    def list_entries(self) -> list[CatalogueEntry]:
        with self.read() as sql:
            rows = sql.execute(
                "SELECT id, name, folder, named, is_default, encoding, use_ocr FROM corpora ORDER BY rowid"
            ).fetchall()
        return [
            CatalogueEntry(
                corpus_id, name, decode_path(path), bool(named), bool(is_default), encoding, bool(use_ocr)
            )
            for corpus_id, name, path, named, is_default, encoding, use_ocr in rows
        ]

    def find_by_name(self, name: str) -> CatalogueEntry | None:
        key = name.strip().casefold()
        return next((entry for entry in self.list_entries() if entry.name.casefold() == key), None)

    def find_by_directory(self, directory: str) -> CatalogueEntry | None:
        return next(
            (entry for entry in self.list_entries() if Path(entry.directory) == Path(directory)), None
        )

    def add_entry(self, name: str, directory: str, *, has_user_name: bool) -> CatalogueEntry:
        entry = CatalogueEntry(os.urandom(8).hex(), name, directory, has_user_name)
        with self.write() as sql:
            self._require_unique_name(entry)
            sql.execute(
                "INSERT INTO corpora (id, name, folder, named) VALUES (?, ?, ?, ?)",
                (entry.id, name, encode_path(directory), has_user_name),
            )
        return entry

    def set_name(self, entry: CatalogueEntry, name: str) -> CatalogueEntry:
        entry = entry._replace(name=name, has_user_name=True)
        with self.write() as sql:
            self._require_unique_name(entry)
            sql.execute("UPDATE corpora SET name = ?, named = 1 WHERE id = ?", (name, entry.id))
        return entry

    def set_directory(self, entry: CatalogueEntry, directory: str) -> None:
        with self.write() as sql:
            sql.execute("UPDATE corpora SET folder = ? WHERE id = ?", (encode_path(directory), entry.id))

    def set_use_ocr(self, entry: CatalogueEntry, use_ocr: bool) -> CatalogueEntry:
        with self.write() as sql:
            sql.execute("UPDATE corpora SET use_ocr = ? WHERE id = ?", (use_ocr, entry.id))
        return entry._replace(use_ocr=use_ocr)

    def set_encoding(self, entry: CatalogueEntry, encoding: str | None) -> CatalogueEntry:
        with self.write() as sql:
            sql.execute("UPDATE corpora SET encoding = ? WHERE id = ?", (encoding, entry.id))
        return entry._replace(encoding=encoding)

    def set_default(self, entry: CatalogueEntry | None) -> None:
        with self.write() as sql:
            sql.execute("UPDATE corpora SET is_default = id IS ?", (entry.id if entry else None,))

    def remove_entry(self, entry: CatalogueEntry) -> None:
        with self.write() as sql:
            sql.execute("DELETE FROM corpora WHERE id = ?", (entry.id,))

    def _require_unique_name(self, entry: CatalogueEntry) -> None:
        if (other := self.find_by_name(entry.name)) and other.id != entry.id:
            raise UserError("There is already a corpus named {name}.", name=other.name)


@contextmanager
def lock_corpus(entry: CatalogueEntry, on_wait: Callable[[], None]) -> Iterator[CatalogueEntry]:
    """Hold the corpus's write lock, and yield its current entry. A process's exit releases the lock.

    `on_wait` is called repeatedly while another process holds the lock, and may raise to stop waiting.
    The lock is an SQLite write transaction, which also excludes a running release 1.0.
    """
    path = ensure_private_file(f"{entry.id}.lock")
    try:
        with ExitStack() as stack:
            while not _try_acquire_lock(path, stack):
                on_wait()
            if not (current_entry := _reload_entry(entry)):
                raise UserError("The corpus {name} has been removed.", name=entry.name)
            yield current_entry
    finally:
        if not _reload_entry(entry):
            with suppress(OSError):  # Windows cannot delete a file that another process has open
                path.unlink()


def _try_acquire_lock(path: Path, stack: ExitStack) -> bool:
    with suppress(DatabaseLockedError), ExitStack() as attempt:
        database = attempt.enter_context(Database(path, _LOCK_SCHEMA, wait=0.1))
        attempt.enter_context(database.write())
        stack.push(attempt.pop_all())
        return True
    return False


def _reload_entry(entry: CatalogueEntry) -> CatalogueEntry | None:
    with Catalogue() as catalogue:
        return next((other for other in catalogue.list_entries() if other.id == entry.id), None)
