import sqlite3
from contextlib import closing

import pytest

from termextract.errors import UserError
from termextract.storage.database import Database, Schema

FIRST = Schema(b"TeSt", ["CREATE TABLE notes (text); -- one; two\nINSERT INTO notes VALUES ('a;b')"])
SECOND = Schema(b"TeSt", [*FIRST.migrations, lambda sql: sql.execute("INSERT INTO notes VALUES ('c')")])


@pytest.fixture
def path(tmp_path):
    Database(tmp_path / "a 库#%.db", FIRST).close()
    return tmp_path / "a 库#%.db"


def notes(path, schema):
    with Database(path, schema) as database, database.read() as sql:
        return [text for (text,) in sql.execute("SELECT text FROM notes")]


def test_each_migration_runs_once(path):
    assert notes(path, FIRST) == ["a;b"]
    assert notes(path, SECOND) == notes(path, SECOND) == ["a;b", "c"]


def test_failed_migration_changes_nothing_and_stays_a_traceback(path):
    with pytest.raises(sqlite3.OperationalError):
        Database(path, Schema(b"TeSt", [*SECOND.migrations, "DROP TABLE absent"]))
    assert notes(path, FIRST) == ["a;b"]


def test_newer_file_is_refused_undamaged(path):
    Database(path, SECOND).close()
    before = path.read_bytes()
    with pytest.raises(UserError, match="newer version"):
        Database(path, FIRST, concurrent=True)
    assert path.read_bytes() == before


def test_other_files_are_refused_undamaged(tmp_path):
    (tmp_path / "text").write_text("not a database\n" * 20)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE theirs (x)")
    for path in list(tmp_path.iterdir()):
        before = path.read_bytes()
        with pytest.raises(UserError, match="not the kind of file"):
            Database(path, FIRST, concurrent=True)
        assert path.read_bytes() == before


def test_missing_file_is_not_made_unless_asked(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        Database(tmp_path / "absent", FIRST, create=False)
    with pytest.raises(UserError, match="folder is missing"):
        Database(tmp_path / "no" / "folder", FIRST)
    assert not list(tmp_path.iterdir())


def test_locked(path):
    with Database(path, FIRST) as one, Database(path, FIRST, wait=0) as two, one.write():  # noqa: SIM117
        with pytest.raises(UserError, match="in use"), two.write():
            pass


@pytest.mark.parametrize(
    ("setting", "told"), [("max_page_count = 5", "full"), ("query_only = 1", "read-only")]
)
def test_failed_write_is_explained_and_undone(path, setting, told):
    with Database(path, FIRST) as database:
        database.execute_pragma(setting)
        with pytest.raises(UserError, match=told), database.write() as sql:
            sql.executemany("INSERT INTO notes VALUES (?)", [("x",), ("x" * 100_000,)])
    assert notes(path, FIRST) == ["a;b"]


def test_corrupt(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xff" * 4096)
    with pytest.raises(UserError, match="is damaged"):
        notes(path, FIRST)
