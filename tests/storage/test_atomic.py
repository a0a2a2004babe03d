import os
import subprocess
import sys

import pytest

from termextract.storage.atomic import write_atomically

WRITER = """
import sys
from pathlib import Path
from termextract.storage.atomic import write_atomically

with write_atomically(Path(sys.argv[1])) as draft:
    draft.write_text("client text")
    Path(f"{draft}-journal").write_text("client text")
    print(flush=True)
    sys.stdin.read()
"""


def write_file(path):
    with write_atomically(path) as draft:
        draft.write_text("new")


@pytest.mark.parametrize("next_directory", ["first", "second"])
def test_a_draft_is_removed_only_after_its_writer_is_killed(tmp_path, next_directory):
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
    directory, next_path = tmp_path / "first", tmp_path / next_directory / "next.csv"
    command = [sys.executable, "-c", WRITER, directory / "killed.csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        write_file(next_path)
        live_file_count = len(list(directory.glob(".*")))
        writer.kill()
    assert live_file_count == 3
    write_file(next_path)
    assert set(directory.iterdir()) <= {next_path}


def test_stale_drafts_of_release_1_0_are_removed(tmp_path):
    stale = [f".termextract-{'a' * 12}.tmp", f".{'b' * 32}.termextract", f".{'b' * 32}.termextract-journal"]
    recent = f".termextract-{'c' * 12}.tmp"
    (directory := tmp_path / "output").mkdir()
    for name in (*stale, ".mine.termextract"):
        (directory / name).touch()
        os.utime(directory / name, (0, 0))
    (directory / recent).touch()
    write_file(directory / "next.csv")
    assert {path.name for path in directory.iterdir()} == {recent, ".mine.termextract", "next.csv"}
