"""SQLite files that know their kind and version, and whose environment errors become `UserError`."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from termextract.errors import UserError

# SQL statements separated by semicolons, or a function for what SQL cannot do.
Migration = str | Callable[[sqlite3.Connection], None]


class DatabaseLockedError(UserError):
    """Another program holds the file's lock."""


class CorruptFileError(UserError):
    """The file is corrupt, or has another application id."""


class Schema(NamedTuple):
    """One kind of file. Its version is the number of its migrations: append to them, never edit one."""

    application_id: bytes  # four bytes
    migrations: Sequence[Migration]


class Database:
    """An open file at the current version. All SQL runs inside `read()` or `write()`.

    `wait` is the lock timeout in seconds. `concurrent` enables WAL mode, which needs a local disk.
    With `read_only`, a file of an older version is migrated in memory and left unchanged.
    """

    def __init__(
        self,
        path: Path,
        schema: Schema,
        *,
        create: bool = True,
        wait: float = 2.0,
        concurrent: bool = False,
        read_only: bool = False,
    ) -> None:
        self.path = path
        if not create and not path.exists():
            raise UserError("{file} does not exist.", file=path)
        with self._translate_errors():
            self._connection = _connect(path, wait)
        try:
            self._prepare(schema, create, concurrent, read_only)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def read(self) -> AbstractContextManager[sqlite3.Connection]:
        """Open a transaction that reads a consistent snapshot."""
        return self._open_transaction("BEGIN")

    def write(self) -> AbstractContextManager[sqlite3.Connection]:
        """Open an atomic write transaction."""
        return self._open_transaction("BEGIN IMMEDIATE")

    def execute_pragma(self, setting: str) -> None:
        """Execute a pragma that is not allowed inside a transaction, such as `synchronous = NORMAL`."""
        with self._translate_errors():
            self._connection.execute(f"PRAGMA {setting}").fetchall()

    def _prepare(self, schema: Schema, create: bool, concurrent: bool, read_only: bool) -> None:
        self.execute_pragma(
            "temp_store = MEMORY"
        )  # clients' text must not reach the system's temporary directory
        with self.read() as sql:
            version = self._read_version(sql, schema, create)
        if read_only and version < len(schema.migrations):
            self._copy_to_memory()
        self.execute_pragma("foreign_keys = ON")
        self.execute_pragma("secure_delete = ON")  # deleted rows can contain a client's text
        if version == 0:
            self.execute_pragma("auto_vacuum = FULL")
        if concurrent:
            self.execute_pragma("journal_mode = WAL")
        if version == len(schema.migrations):
            return
        with self.write() as sql:
            # Another process may have migrated the file in the meantime.
            for migration in schema.migrations[self._read_version(sql, schema, create) :]:
                _run_migration(sql, migration)
            sql.execute(f"PRAGMA application_id = {int.from_bytes(schema.application_id, signed=True)}")
            sql.execute(f"PRAGMA user_version = {len(schema.migrations)}")

    def _copy_to_memory(self) -> None:
        with self._translate_errors(), closing(self._connection) as file:
            self._connection = sqlite3.connect(":memory:", isolation_level=None)
            file.backup(self._connection)
        self.execute_pragma("temp_store = MEMORY")

    def _read_version(self, sql: sqlite3.Connection, schema: Schema, create: bool) -> int:
        application_id, version, table_count = sql.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if create and not (application_id or version or table_count):
            return 0
        if application_id != int.from_bytes(schema.application_id, signed=True):
            raise _create_wrong_kind_error(self.path)
        if version > len(schema.migrations):
            raise UserError(
                "{file} was saved by a newer version of TermExtract. Update TermExtract to open it.",
                file=self.path,
            )
        return version

    @contextmanager
    def _open_transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._translate_errors():
            if self._connection.in_transaction:  # an inner one is part of the outer one
                yield self._connection
                return
            self._connection.execute(begin)
            with self._connection:
                yield self._connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if user_error := _create_user_error(getattr(error, "sqlite_errorcode", 0) & 0xFF, self.path):
                raise user_error from error
            raise


def has_schema(path: Path, schema: Schema) -> bool:
    """Return whether the file's header has the schema's application ID. Raises `OSError`."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3\0") and header[68:] == schema.application_id


def _connect(path: Path, wait: float) -> sqlite3.Connection:
    connect = partial(sqlite3.connect, path, timeout=wait, isolation_level=None, check_same_thread=False)
    connection = connect()
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        connection.close()
        if error.sqlite_errorcode not in (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE):
            raise
        # The disk has no space for the shared-memory file, which exclusive mode does not need.
        connection = connect()
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _run_migration(sql: sqlite3.Connection, migration: Migration) -> None:
    if callable(migration):
        migration(sql)
        return
    statement = ""
    for fragment in migration.split(";"):  # `executescript` would commit first
        statement += fragment + ";"
        if sqlite3.complete_statement(statement):
            sql.execute(statement)
            statement = ""
    sql.execute(statement)


def _create_wrong_kind_error(path: Path) -> CorruptFileError:
    return CorruptFileError("{file} is damaged, or is not the kind of file that was expected.", file=path)


def _create_user_error(code: int, path: Path) -> UserError | None:
    """Return None for an error `code` that indicates a bug."""
    match code:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_PROTOCOL:
            return DatabaseLockedError(
                "{file} is in use by another program. Try again when it has finished.", file=path
            )
        case sqlite3.SQLITE_FULL:
            return UserError("{file} cannot be saved: the disk is full.", file=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return UserError("{file} cannot be saved: it is read-only, or has been moved.", file=path)
        case sqlite3.SQLITE_CANTOPEN:
            return UserError(
                "{file} cannot be opened: its folder is missing, or access is denied.", file=path
            )
        case sqlite3.SQLITE_IOERR:
            return UserError(
                "{file} cannot be read or saved: the disk is full, faulty or unplugged.", file=path
            )
        case sqlite3.SQLITE_CORRUPT:
            return CorruptFileError("{file} is damaged.", file=path)
        case sqlite3.SQLITE_NOTADB:
            return _create_wrong_kind_error(path)
    return None
