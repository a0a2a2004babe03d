"""The lock that keeps a second window from writing to an open project."""

import hashlib
import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from termextract.errors import UserError
from termextract.storage.data_directory import ensure_data_subdirectory


class ProjectLock:
    """The operating system releases it when the process ends.

    It is an SQLite lock, as in release 1.0, so that windows of both releases exclude each other.
    """

    def __init__(self, project_path: Path) -> None:
        name = hashlib.sha256(os.fsencode(os.path.normcase(project_path.resolve()))).hexdigest()[:32]
        self._resources = ExitStack()
        self._path: Path | None = None
        try:
            path = ensure_data_subdirectory("locks") / name
            connection = sqlite3.connect(path, timeout=0, isolation_level=None)
            self._resources.enter_context(closing(connection))
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            self._path = path
        except (UserError, sqlite3.OperationalError) as error:
            self._resources.close()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise UserError("{file} is open in another window.", file=project_path) from None
            # If the lock file cannot be created, `ProjectFile.save` still detects another writer.

    def release(self) -> None:
        self._resources.close()
        if self._path:
            with suppress(OSError):
                self._path.unlink()
