"""Tests that require a subprocess: encodings, pipes, terminals and signals."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import pytest

TERMEXTRACT = [sys.executable, "-m", "termextract"]

requires_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal or signal")


def test_a_pipe_gets_utf_8_and_no_progress(sample):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([*TERMEXTRACT, "extract", sample], env=environment, capture_output=True)
    assert "电芯".encode() in result.stdout
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_short_job_imports_nothing_heavy(sample):
    command = [sys.executable, "-X", "importtime", *TERMEXTRACT[1:], "extract", sample]
    report = subprocess.run(command, capture_output=True, encoding="utf-8").stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "numpy" in imported
    assert not imported & {"PySide6", "lxml", "multiprocessing", "openpyxl", "pypdfium2", "sqlite3"}


def test_a_broken_pipe_prints_no_error(sample):
    with subprocess.Popen([*TERMEXTRACT, "extract", sample], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_prints_one_error_line(sample):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*TERMEXTRACT, "text", sample], stdout=full, stderr=PIPE)
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)


@requires_posix
def test_sigint_prints_no_error():
    def restore_sigint_handler():  # a shell's background jobs inherit SIG_IGN
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [*TERMEXTRACT, "extract", "-"], stdin=PIPE, stderr=PIPE, preexec_fn=restore_sigint_handler
    ) as process:
        process.stdin.write(b"word " * 200_000)  # more than a pipe holds, so it is reading when this returns
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@requires_posix
def test_progress_is_drawn_and_cleared_on_a_terminal(sample):
    master, slave = os.openpty()
    output = b""
    with subprocess.Popen([*TERMEXTRACT, "extract", sample], stdout=subprocess.DEVNULL, stderr=slave):
        os.close(slave)
        with suppress(OSError):  # Linux raises EIO when the terminal closes
            while chunk := os.read(master, 4096):
                output += chunk
    os.close(master)
    *bars, last, _ = output.split(b"\r")
    assert b"% Reading zh-hans.txt" in bars[0]
    assert last.isspace()
