import errno
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

from termextract import Cancelled, Run, UserError, export_glossary

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has real locks, and other permissions"
)


@pytest.fixture
def existing_path(tmp_path):
    """A file that must survive, with nothing left beside it."""
    path = tmp_path / "glossary.xlsx"
    path.write_text("my translations")
    yield path
    assert path.read_text() == "my translations"
    assert list(tmp_path.iterdir()) == [path]


def test_an_existing_file_needs_force(existing_path, extraction):
    with pytest.raises(UserError, match=r"glossary\.xlsx already exists"):
        export_glossary(existing_path, extraction, extraction.terms)


@pytest.mark.parametrize(("code", "cause"), [(errno.EACCES, "open in another"), (errno.ENOSPC, "is full")])
def test_a_failed_save_keeps_the_file(existing_path, extraction, monkeypatch, code, cause):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(UserError, match=cause):
        export_glossary(existing_path, extraction, extraction.terms, force=True)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks open files")
def test_a_file_that_is_open_survives(existing_path, extraction):
    with existing_path.open(), pytest.raises(UserError, match="open in another program"):
        export_glossary(existing_path, extraction, extraction.terms, force=True)


@posix_only
@pytest.mark.parametrize("marker", ["~$glossary.xlsx", ".~lock.glossary.xlsx#"])
def test_a_file_that_is_marked_as_open_survives(existing_path, extraction, marker):
    existing_path.with_name(marker).touch()
    with pytest.raises(UserError, match="open in another program"):
        export_glossary(existing_path, extraction, extraction.terms, force=True)
    existing_path.with_name(marker).unlink()


def test_cancelling_leaves_no_rows_behind(existing_path, extraction, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(existing_path.parent))
    answers = iter([False, True])
    with pytest.raises(Cancelled):
        export_glossary(
            existing_path,
            extraction,
            extraction.terms * 300,
            force=True,
            run=Run(cancelled=lambda: next(answers)),
        )


def test_no_terms_replace_nothing(existing_path, extraction):
    with pytest.raises(UserError, match="no terms"):
        export_glossary(existing_path, extraction, [], force=True)


def test_a_file_that_appears_meanwhile_is_kept(tmp_path, extraction):
    path = tmp_path / "late.csv"
    with pytest.raises(UserError, match="already exists"):
        export_glossary(path, extraction, extraction.terms, run=Run(lambda *_: path.write_text("theirs")))
    assert path.read_text() == "theirs"


def test_a_workbook_needs_no_temporary_directory(tmp_path, extraction, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    export_glossary(tmp_path / "glossary.xlsx", extraction, extraction.terms)
    assert load_workbook(tmp_path / "glossary.xlsx").sheetnames == ["Glossary", "Settings"]


@posix_only
@pytest.mark.parametrize("name", ["glossary.xlsx", "glossary.csv", "glossary.tbx"])
def test_a_write_that_fails_midway_prints_one_sentence(tmp_path, name):
    program = (
        "import resource, runpy; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100));"
        "runpy.run_module('termextract', run_name='__main__')"
    )
    (directory := tmp_path / "output").mkdir()
    command = [sys.executable, "-B", "-c", program, "extract", "-", "-o", directory / name]
    result = subprocess.run(command, input="正极材料决定电池容量。".encode(), capture_output=True)
    [line] = result.stderr.decode().splitlines()
    assert result.returncode == 1
    assert f"{name} cannot be saved" in line
    assert list(directory.iterdir()) == []


@posix_only
def test_replacing_keeps_a_link_and_the_permissions(tmp_path, extraction):
    path, link = tmp_path / "private.txt", tmp_path / "link.txt"
    path.touch(0o600)
    link.symlink_to(path)
    export_glossary(link, extraction, extraction.terms, force=True)
    assert "正极材料" in path.read_text(encoding="utf-8")
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("name", "cause"),
    [("no/a.csv", "folder does not exist"), ("a.doc", "must end in"), ("x" * 300 + ".csv", "saved")],
)
def test_a_bad_name_gets_its_cause(tmp_path, extraction, name, cause):
    with pytest.raises(UserError, match=cause):
        export_glossary(tmp_path / name, extraction, extraction.terms)
