"""End-to-end steps for the features that depend on optional libraries, data tables or worker processes."""

import json
import os
import subprocess
from pathlib import Path

from installer.checks.documents import write_docx, write_scan
from installer.checks.usage import SAMPLES, Command, log_success

TERMBASE = "客户 Acme.termbase"
TERMBASE_TITLE = "Acme"  # part of its window's title in every interface language

_ISSUES_FOUND_EXIT_CODE = 3
_SENTENCE_PAIRS = {
    "正极材料决定电池的容量。": "The cathode material determines the capacity of the battery.",
    "每12个月更换一次电解液。": "Replace the fluid every 12 months.",
    "系统的额定功率为2.5 MW。": "The rated power of the system is 2.5 MW.",
}
# A term of each sample in a language that has its own tokenizer or lemma tables.
_EXPECTED_TERMS = {"ja": "圧縮機", "ko": "압축기", "de": "Wärmepumpe"}


def check_features(termextract: Command, directory: Path) -> None:
    """Leave `TERMBASE` in `directory`, the command's working directory."""
    _check_scans(termextract, directory)
    _check_languages(termextract, directory)
    _check_termbase(termextract, directory)
    _check_alignment(termextract, directory)
    _check_translation(termextract)


def _check_scans(termextract: Command, directory: Path) -> None:
    lines = list(_SENTENCE_PAIRS)[:2]
    write_scan(directory / "扫描 件.pdf", *lines)
    write_scan(directory / "照片.jpg", "储能系统在用电低谷时充电。")
    text = termextract("text", "扫描 件.pdf", "照片.jpg")
    assert all(term in text for term in ("正极材料", "电解液", "储能系统")), text
    log_success("recognize a scanned PDF and a JPEG")


def _check_languages(termextract: Command, directory: Path) -> None:
    for language, term in _EXPECTED_TERMS.items():
        sample = os.path.relpath(SAMPLES / f"{language}.txt", directory)
        result = json.loads(termextract("extract", sample, "--top", "30", "--format", "json"))
        assert result["language"] == language and not result["notices"], result
        assert term in [row["term"] for row in result["terms"]], result
    log_success("extract from Japanese, Korean and German")


def _check_termbase(termextract: Command, directory: Path) -> None:
    glossary = "zh,en\n正极材料,cathode material\n电解液,electrolyte\n"
    (directory / "词汇.csv").write_text(glossary, encoding="utf-8")
    termextract("termbase", "import", TERMBASE, "词汇.csv")
    assert "electrolyte" in termextract("termbase", "search", TERMBASE, "电解液")
    (directory / "术语库.tbx").touch()
    termextract("termbase", "export", TERMBASE, "-o", "术语库.tbx", "--force")
    assert "cathode material" in (directory / "术语库.tbx").read_text(encoding="utf-8")
    assert not list(directory.glob(".termextract-*")), "An atomic write left its draft or lock file."
    log_success("create and search a termbase, and export it over an existing file")


def _check_alignment(termextract: Command, directory: Path) -> None:
    write_docx(directory / "原文.docx", "".join(_SENTENCE_PAIRS))
    write_docx(directory / "译文.docx", " ".join(_SENTENCE_PAIRS.values()))
    result = json.loads(termextract("align", "原文.docx", "译文.docx", "-o", "对齐.tmx", "--format", "json"))
    assert {pair["source"]: pair["target"] for pair in result["pairs"]} == _SENTENCE_PAIRS, result
    log_success("align a document with its translation")


def _check_translation(termextract: Command) -> None:
    try:
        termextract("check", "对齐.tmx", "--glossary", TERMBASE, "--format", "json")
    except subprocess.CalledProcessError as error:
        assert error.returncode == _ISSUES_FOUND_EXIT_CODE, error
        issues = json.loads(error.stdout)["issues"]
    else:
        issues = []
    assert [(issue["kind"], issue["term"]) for issue in issues] == [("missing", "电解液")], issues
    log_success("check the translation against the termbase")
