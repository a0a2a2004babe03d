"""Everything that release 1.0.0 stored opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from termextract.app import corpora, settings
from termextract.cli import main
from termextract.resources import RESOURCE_DIRECTORY

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-1.0"


@pytest.fixture
def data_directory(home):
    shutil.copytree(FIXTURES / "data", home, dirs_exist_ok=True)
    shutil.copy(FIXTURES / "battery.termextract", home)
    return home


def read_expected(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def run_json(capsys, *arguments):
    assert main([*map(str, arguments), "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)


def select_fields(actual, expected):
    """Return `actual` without the fields that were added after `expected` was recorded."""
    if isinstance(expected, dict):
        return {name: select_fields(actual[name], value) for name, value in expected.items()}
    if isinstance(expected, list) and len(actual) == len(expected):
        return list(map(select_fields, actual, expected, strict=True))
    return actual


@pytest.mark.parametrize(
    ("pattern", "expected_name"), [("*.termextract", "battery.json"), ("unnamed/*", "unnamed.json")]
)
def test_project_exports_as_in_the_release(data_directory, capsys, pattern, expected_name):
    [path] = data_directory.glob(pattern)
    actual = run_json(capsys, "export", path, "--status", "all", "--top", "0")
    expected = read_expected(expected_name)
    for term in expected["terms"]:
        if term["translation"] == "cell; battery cell":  # merged rows
            term |= {"translation": "cell", "synonyms": ["battery cell"]}
    assert select_fields(actual, expected) == expected


def test_corpus_is_listed_and_usable_without_its_directory(data_directory, capsys):
    [expected] = read_expected("corpora.json")["corpora"]
    [actual] = run_json(capsys, "corpus", "list")["corpora"]
    for name in ("name", "folder", "language", "documents", "words", "default"):
        assert actual[name] == expected[name]
    assert [skipped["reason"] for skipped in actual["skipped"]] == [expected["skipped"][0]["reason"]]

    sample = RESOURCE_DIRECTORY / "samples" / "zh-hans.txt"
    stored = run_json(capsys, "extract", sample, "--corpus", "references")
    rebuilt = run_json(capsys, "extract", sample, "--corpus", RESOURCE_DIRECTORY / "samples" / "corpus")
    assert stored["terms"] == rebuilt["terms"]
    assert corpora.find_sentences("references", ["电池"])


def test_cached_memory_is_listed_and_erased(data_directory, capsys):
    [expected] = read_expected("memories.json")["memories"]
    [actual] = run_json(capsys, "memory", "list")["memories"]
    assert actual | {"used": None} == expected | {"used": None}
    assert main(["memory", "remove", "memory.tsv"]) == 0
    assert not list((data_directory / "memories").iterdir())


def test_settings_are_kept(data_directory):
    assert (settings.get_setting("theme"), settings.get_setting("language")) == ("dark", "zh_CN")
    assert settings.get_setting("hidden_columns") == ["tf", "idf"]
    assert settings.get_setting("target_language/zh") == "en-GB"
    assert settings.get_recent_files() == ["/jobs/battery/manual.txt"]
    assert settings.get_word_list("stop_words") == ("本说明书",)
    assert settings.get_word_list("hidden_terms")[0] == "工商业园区"
