"""`--encoding`, and what a directory's scan skips."""

import io
import sqlite3
from contextlib import closing

import pytest

from termextract.storage.corpora.files import ensure_private_file

GREEK = "Η αντλία λειτουργεί"  # in an encoding that detection never chooses
TEXT = "正极材料决定电池容量。正极材料很贵。"
DOWNGRADE_INDEX_TO_VERSION_1 = """
    DROP INDEX noticed;
    ALTER TABLE files DROP notice;
    ALTER TABLE batches DROP language;
    ALTER TABLE summary DROP language_fractions;
    ALTER TABLE summary ADD chinese REAL DEFAULT 0;
    ALTER TABLE summary ADD english REAL DEFAULT 1;
    PRAGMA user_version = 1
"""


def test_encoding_applies_to_files_and_standard_input(termextract, tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(GREEK, "cp1253")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(GREEK.encode("cp1253"))))
    for name in ("a.txt", "-"):
        result = termextract("text", name, "--encoding", "Windows-1253", "--no-ocr")
        assert (result.out, result.err) == (GREEK + "\n", "")


def test_encoding_applies_to_word_lists(termextract, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, "utf-16-be")
    (tmp_path / "only.txt").write_text("正极材料", "utf-16-be")
    result = termextract(
        "extract", "a.txt", "--only", "only.txt", "--encoding", "utf-16be", "--format", "json"
    )
    assert [(term["term"], term["frequency"]) for term in result.json()["terms"]] == [("正极材料", 2)]


@pytest.mark.parametrize("name", ["klingon", "hex", ""])
def test_an_invalid_encoding_is_a_usage_error(termextract, name):
    result = termextract("text", "a.txt", "--encoding", name)
    assert result.exit_code == 2 and "is not the name of an encoding" in result.err


def test_a_version_1_corpus_migrates_and_remembers_its_encoding(termextract, tmp_path):
    (tmp_path / "past").mkdir()
    (tmp_path / "past/a.txt").write_text("Don’t let the pump pass 80℃.", "gbk")
    assert "encoding of a.txt is uncertain" in termextract("corpus", "add", "past", "past").err
    with closing(sqlite3.connect(ensure_private_file("catalogue.sqlite"))) as sql:
        [(corpus_id,)] = sql.execute("SELECT id FROM corpora")
        sql.executescript(
            "ALTER TABLE corpora DROP encoding; ALTER TABLE corpora DROP use_ocr; PRAGMA user_version = 1"
        )
    with closing(sqlite3.connect(ensure_private_file(f"{corpus_id}.sqlite"))) as sql:
        sql.executescript(DOWNGRADE_INDEX_TO_VERSION_1)

    def get_state():
        [corpus] = termextract("corpus", "list", "--format", "json").json()["corpora"]
        return corpus["documents"], corpus["encoding"], "uncertain" in str(corpus["notices"])

    assert get_state() == (1, None, False)
    termextract("corpus", "refresh", "past", "--encoding", "gbk")
    (tmp_path / "past/b.txt").write_text("It’s 25℃.", "gbk")
    termextract("corpus", "refresh", "past")
    assert get_state() == (2, "gb18030", False)
    termextract("corpus", "refresh", "past", "--encoding", "auto")
    assert get_state() == (2, None, True)


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.tsv", "out.txt", "out.tbx"])
def test_a_scan_skips_our_exports(termextract, tmp_path, name):
    (tmp_path / "job").mkdir()
    (tmp_path / "job/a.txt").write_text(TEXT, "utf-8")
    assert termextract("extract", "job", "-o", f"job/{name}").exit_code == 0
    result = termextract("text", "job")
    assert result.out == TEXT + "\n" and f"{name} is a TermExtract export" in result.err
    assert f"{name} is a TermExtract export" in termextract("corpus", "add", "job", "job").err
    assert "正极材料" in termextract("text", f"job/{name}").out
