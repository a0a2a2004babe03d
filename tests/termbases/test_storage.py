import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from termextract.app.termbases import editing
from termextract.app.termbases.api import search_termbase
from termextract.app.termbases.lookup import read_listed_terms
from termextract.errors import UserError
from termextract.model.concepts import Concept, TermEntry, TermStatus
from tests.termbases.summaries import summarize_termbase

GLOSSARY = "Chinese,English\n电池组,battery pack\n电池,battery\n锂电池,lithium battery\n"
LARGE_WRITE = """
import os, sys
from pathlib import Path
from termextract.model.concepts import Concept, TermEntry
from termextract.storage.termbases import TermbaseFile
concepts = {{f"c{{n}}": Concept((TermEntry("en", f"term {{n}}"),), "text " * 200) for n in range(3000)}}
with TermbaseFile(Path(sys.argv[1])) as file, file._database.write():
    {before}
    file.write_concepts(concepts)
    {after}
"""
LIMIT_FILE_SIZE = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))"


@pytest.mark.parametrize(
    ("query", "expected"), [("電池", ["电池", "电池组", "锂电池"]), ("ＰＡＣＫ", ["电池组"]), ("%", [])]
)
def test_search_lists_exact_matches_first(import_text, termbase, query, expected):
    import_text(GLOSSARY)
    assert [concept.terms[0].text for concept in search_termbase(termbase, query)] == expected


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
@pytest.mark.parametrize(
    ("before", "after", "error"), [("", "os._exit(9)", ""), (LIMIT_FILE_SIZE, "", "the disk is full")]
)
def test_a_kill_or_a_full_disk_loses_nothing(import_text, termbase, before, after, error):
    import_text(GLOSSARY)
    expected = search_termbase(termbase)
    command = [sys.executable, "-c", LARGE_WRITE.format(before=before, after=after), termbase]
    process = subprocess.run(command, capture_output=True, text=True, check=False)
    assert process.returncode == (1 if error else 9)
    assert error in process.stderr
    assert search_termbase(termbase) == expected


def test_a_stale_edit_is_refused(import_text, termbase):
    import_text(GLOSSARY)
    first, second, _ = search_termbase(termbase)
    editing.save_concept(termbase, first, first._replace(note="one window"))
    with pytest.raises(UserError, match="another window"):
        editing.save_concept(termbase, first, first._replace(note="another"))
    editing.save_concept(termbase, second, second._replace(note="another"))
    assert [concept.note for concept in search_termbase(termbase)] == ["one window", "another", ""]


def test_duplicates_merge_and_the_merge_is_undone(import_text, termbase):
    import_text("Chinese,English\n电芯,cell; core\n板,board\n董事会,board")
    terms = TermEntry("zh-CN", "电芯"), TermEntry("en", "unit"), TermEntry("en", "core", TermStatus.FORBIDDEN)
    editing.save_concept(termbase, None, Concept(terms, "One unit."))
    before = set(search_termbase(termbase))
    change = editing.merge_concepts(termbase, editing.find_duplicates(termbase))
    assert summarize_termbase(termbase) == [
        "zh-Hans:电芯 en:cell,~unit,!core",
        "zh-Hans:板 en:board",
        "zh-Hans:董事会 en:board",
    ]
    editing.apply_change(termbase, change.invert())
    assert set(search_termbase(termbase)) == before


def test_an_admitted_term_joins_the_concept_of_any_surface_form(import_text, termbase):
    import_text(GLOSSARY)
    editing.add_admitted_term(termbase, "Batteries", "en", "蓄电池", "zh-CN")
    assert summarize_termbase(termbase)[1] == "zh-Hans:电池,~蓄电池 en:battery"


def test_keys_of_another_analyzer_are_recomputed(import_text, termbase):
    import_text(GLOSSARY)
    with closing(sqlite3.connect(termbase)) as connection:
        connection.executescript("UPDATE terms SET term_key = 'old'; UPDATE languages SET analyzer = 'old'")
    assert read_listed_terms(termbase, "en", "Two batteries") == ["battery"]


def test_another_file_is_never_turned_into_a_termbase(import_text, termbase):
    termbase.write_text("my notes")
    with pytest.raises(UserError, match="not the kind of file"):
        import_text(GLOSSARY)
    assert termbase.read_text() == "my notes"
