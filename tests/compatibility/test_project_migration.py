"""The migration of projects from format 1 to format 2."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from termextract.app.project import Project
from termextract.app.project_terms import read_project_terms
from termextract.app.review import TermInput
from termextract.errors import Message

FIXTURE = Path(__file__).parents[1] / "fixtures" / "release-1.0" / "battery.termextract"

KILL_DURING_MIGRATION = """
import os, sys
from pathlib import Path
from termextract.storage.projects import ProjectFile, schema

def migrate_until_killed(sql):
    sql.execute("PRAGMA cache_size = 1")  # forces changed pages into the file before the commit
    remaining = iter(range(int(sys.argv[2])))
    sql.set_trace_callback(lambda statement: next(remaining, None) is None and os._exit(9))
    migrate(sql)
    os._exit(9)

migrate, schema.SCHEMA.migrations[1] = schema.SCHEMA.migrations[1], migrate_until_killed
ProjectFile(Path(sys.argv[1]))
"""


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(FIXTURE, tmp_path))


def execute_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        return sql.execute(statement).fetchall()


def read_all_terms(path):
    return read_project_terms(path, "all", 0)[1]


def test_reading_leaves_the_file_unchanged(path):
    assert read_all_terms(path)
    assert path.read_bytes() == FIXTURE.read_bytes()


def test_migrated_project_is_whole_before_and_after_a_save(path):
    expected = read_all_terms(path)
    with closing(Project.open(path)) as project:
        assert execute_sql(path, "PRAGMA user_version") == [(2,)]
        assert read_all_terms(path) == expected
        project.review.set_hide_known(True)
        assert project.save_error is None
    assert read_all_terms(path) == expected


@pytest.mark.parametrize("statement_count", [5, 12, 1000])
def test_kill_during_the_migration_leaves_format_1(path, statement_count):
    expected = read_all_terms(path)
    process = subprocess.run([sys.executable, "-c", KILL_DURING_MIGRATION, path, str(statement_count)])
    assert process.returncode == 9
    assert execute_sql(path, "PRAGMA user_version") == [(1,)]
    assert read_all_terms(path) == expected


def test_project_opens_in_a_copy_if_the_disk_is_too_full_to_migrate(path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        project = Project.open(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    with closing(project):
        assert project.review.decisions and "copy" in str(project.save_error)
    assert path.read_bytes() == FIXTURE.read_bytes()


def test_outdated_key_does_not_capture_another_term(path):
    """Release 1.0 left kana out of keys, so ガス管 had the key of 管."""
    shutil.copy(FIXTURE.with_name("minimal.termextract"), path)
    execute_sql(path, "DELETE FROM decisions")
    with closing(Project.open(path)) as project:
        project.review.apply_inputs(Message("Add a Term"), [TermInput("ガス管", translation="first")])
        project.review.term_list.added_rows.key[-1] = "管"
        project.review.decisions["管"] = project.review.decisions.popitem()[1]
        project.save_as(path := path.with_name("outdated.termextract"))
    execute_sql(path, "UPDATE project SET analyzer_version = 'release 1.0'")

    with closing(Project.open(path)) as project:
        project.review.apply_inputs(Message("Add a Term"), [TermInput("管", translation="second")])
    terms = read_project_terms(path, "accepted", 0)[1]
    assert {term.term: term.translation for term in terms} == {"ガス管": "first", "管": "second"}
