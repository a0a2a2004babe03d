"""End-to-end steps on an installed TermExtract, shared by all platforms."""

import json
import os
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from installer.bootstrap import ROOT, log_message
from installer.bundle.runtime import DIST
from installer.checks.documents import write_docx, write_pdf

Command = Callable[..., str]  # takes termextract's arguments, checks the exit code and returns the output

NON_ASCII_DIRECTORY = "术语 工具"  # a name with Chinese and a space
DOCUMENT, PROJECT, CORPUS = "说明 书.docx", "项目 一.termextract", "参考"
SAMPLES = ROOT / "resources" / "samples"

_IMPORT_ALL = """
import ast, importlib, os, pathlib, pkgutil, sys, termextract
os.environ['ORT_DISABLE_TELEMETRY'] = '1'
posix_only = {'fcntl', 'resource'} if sys.platform == 'win32' else set()
for module in pkgutil.walk_packages(termextract.__path__, 'termextract.'):
    source = pathlib.Path(importlib.import_module(module.name).__file__).read_bytes()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, 'module', node.names[0].name)
            if name not in posix_only:
                importlib.import_module(name)
"""


def find_newest_package(pattern: str) -> Path:
    packages = list(DIST.glob(pattern))
    if not packages:
        sys.exit(f"There is no {pattern} in {DIST}. Build it first.")
    return max(packages, key=lambda path: path.stat().st_mtime)


def log_success(step: str) -> None:
    log_message(f"ok: {step}")


def wait_until(condition: Callable[[], object], description: str, timeout_seconds: int = 180) -> None:
    deadline = time.monotonic() + timeout_seconds
    while not condition():
        assert time.monotonic() < deadline, f"Timed out after {timeout_seconds} s waiting for {description}."
        time.sleep(1)


@contextmanager
def use_virtual_display() -> Iterator[None]:
    """Start Xvfb and set DISPLAY to it."""
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24"], stdout=subprocess.PIPE
    ) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            yield
        finally:
            server.terminate()


def find_windows_by_title(title: str) -> list[str]:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return subprocess.run(search, capture_output=True, text=True).stdout.split()


def close_window(title: str, shortcut: str = "ctrl+q") -> None:
    """Send `shortcut` to the window. Without a window manager, keys go to the window under the pointer."""
    window = find_windows_by_title(title)[0]
    actions = [
        "mousemove",
        "--window",
        window,
        "200",
        "200",
        "windowfocus",
        window,
        "sleep",
        "1",
        "key",
        shortcut,
    ]
    subprocess.run(["xdotool", *actions], check=True)
    wait_until(lambda: not find_windows_by_title(title), "the window to close")


def check_main_job(termextract: Command, directory: Path) -> None:
    """Leave `DOCUMENT` in `directory`, the command's working directory, and register `CORPUS`."""
    write_docx(directory / DOCUMENT, (SAMPLES / "zh-hans.txt").read_text(encoding="utf-8"))
    termextract("corpus", "add", CORPUS, os.path.relpath(SAMPLES / "corpus", directory))
    result = json.loads(termextract("extract", DOCUMENT, "--corpus", CORPUS, "--format", "json"))
    assert result["reference"]["name"] == CORPUS
    assert "电芯" in [row["term"] for row in result["terms"][:20]]
    log_success("extract from a docx with a corpus")

    write_pdf(directory / "附录.pdf", "The battery cell stores energy.")
    assert "battery cell" in termextract("text", "附录.pdf")
    termextract("corpus", "add", "both", ".")
    corpora = json.loads(termextract("corpus", "list", "--format", "json"))["corpora"]
    assert [corpus["documents"] for corpus in corpora if corpus["name"] == "both"] == [2]
    termextract("corpus", "remove", "both")
    log_success("read a PDF, and index it with the docx")

    (directory / "memory.tsv").write_text("电芯\tcell\n", encoding="utf-8")
    termextract("extract", DOCUMENT, "--memory", "memory.tsv", "--accept-suggestions", "-o", "术语表.xlsx")
    with zipfile.ZipFile(directory / "术语表.xlsx") as workbook:
        assert b"<t>cell</t>" in workbook.read("xl/worksheets/sheet1.xml")
    assert "电芯" in termextract("text", "术语表.xlsx")
    log_success("export a workbook with a suggestion, and read it")


def check_imports(python: Command) -> None:
    """Import every module: imports are lazy, so the main job would not detect a trimmed dependency."""
    python("-c", _IMPORT_ALL)
    log_success("import every module, and every library that they name")


def wait_for_review(termextract: Command) -> None:
    """Wait until the window's worker has saved terms in `PROJECT`."""

    def has_terms() -> bool:
        try:
            return "电芯" in termextract("export", PROJECT)
        except subprocess.CalledProcessError:
            return False

    wait_until(has_terms, "the window's terms")


def check_review(termextract: Command) -> None:
    assert "电芯" in termextract("export", PROJECT)
    assert CORPUS in termextract("corpus", "list")
