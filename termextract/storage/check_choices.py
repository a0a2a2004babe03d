"""The issues that the user ignored and the wordings that they admitted, for all later checks."""

from collections.abc import Iterable
from typing import NamedTuple

from termextract.storage.data_directory import ensure_data_subdirectory, get_data_directory
from termextract.storage.database import Database, Schema

_DIRECTORY_NAME, _FILE_NAME = "checks", "choices.sqlite"
_SCHEMA = Schema(
    b"TXqa",
    [
        """CREATE TABLE ignored_issue (fingerprint TEXT PRIMARY KEY, wording TEXT NOT NULL);
        CREATE TABLE admitted_wording (
            scope TEXT NOT NULL, languages TEXT NOT NULL, term TEXT NOT NULL, wording TEXT NOT NULL,
            PRIMARY KEY (scope, languages, term, wording)
        )"""
    ],
)


class Admission(NamedTuple):
    scope: str  # the path of the glossary, or else of the checked file's directory
    languages: str  # the primary subtags of the source and the target, such as "zh en"
    term: str
    wording: str


class Choices(NamedTuple):
    ignored: dict[str, str]  # by fingerprint: the wording that was found, or an empty string
    admissions: list[Admission]


def read_choices() -> Choices:
    if not (get_data_directory() / _DIRECTORY_NAME / _FILE_NAME).exists():
        return Choices({}, [])
    with _open_database() as database, database.read() as sql:
        rows = sql.execute("SELECT scope, languages, term, wording FROM admitted_wording ORDER BY rowid")
        admissions = list(map(Admission._make, rows))
        return Choices(dict(sql.execute("SELECT fingerprint, wording FROM ignored_issue")), admissions)


def add_choices(choices: Choices) -> None:
    _execute_statements(
        ("INSERT OR REPLACE INTO ignored_issue VALUES (?, ?)", choices.ignored.items()),
        ("INSERT OR IGNORE INTO admitted_wording VALUES (?, ?, ?, ?)", choices.admissions),
    )


def remove_choices(choices: Choices) -> None:
    _execute_statements(
        ("DELETE FROM ignored_issue WHERE fingerprint = ?", zip(choices.ignored)),
        (
            "DELETE FROM admitted_wording WHERE (scope, languages, term, wording) = (?, ?, ?, ?)",
            choices.admissions,
        ),
    )


def _execute_statements(*statements: tuple[str, Iterable[tuple[str, ...]]]) -> None:
    with _open_database() as database, database.write() as sql:
        for statement, rows in statements:
            sql.executemany(statement, rows)


def _open_database() -> Database:
    return Database(ensure_data_subdirectory(_DIRECTORY_NAME) / _FILE_NAME, _SCHEMA)
