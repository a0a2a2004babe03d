"""Release 1.0 stored the language "und" for a text that it did not support."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from termextract.app.project import Project
from termextract.app.project_terms import read_project_terms

FIXTURE = Path(__file__).parents[1] / "fixtures" / "release-1.0" / "battery.termextract"


def test_a_project_in_an_undetermined_language_keeps_its_terms_and_decisions(tmp_path):
    path = Path(shutil.copy(FIXTURE, tmp_path))
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.execute("UPDATE parts SET value = json_set(value, '$.language', 'und') WHERE name = 'listing'")
    with closing(Project.open(path)) as project:
        assert project.review.extraction.language == "und"
    actual, expected = (
        [(term.term, term.status, term.translation) for term in read_project_terms(each, "all", 0)[1]]
        for each in (path, FIXTURE)
    )
    assert actual == expected
