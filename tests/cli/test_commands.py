import csv
import io
import re
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unicodedata import east_asian_width

import pytest

from termextract import __version__, extract
from termextract.app.project import Project
from termextract.app.project_terms import read_project_terms
from termextract.app.review_extraction import extract_for_review
from termextract.model.options import Options
from termextract.progress import Run
from termextract.resources import RESOURCE_DIRECTORY

FIELDS = {
    *("term", "variants", "frequency", "doc_freq", "tf", "idf", "tfidf", "termhood", "score"),
    *("log_likelihood", "chi_square", "context", "suggestions"),
}


@pytest.fixture
def project(tmp_path, sample):
    """A review whose first term is accepted, and whose second is rejected."""
    path = tmp_path / "job.termextract"
    with closing(Project.open(path, create=True)) as project:
        project.set_data(extract_for_review([sample], Options(top=20), run=Run()))
        project.review.set_translation([0], "first\nline")
        project.review.set_note([0], '"quoted" note')
        project.review.set_status([1], "rejected")
    return path


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.setattr("termextract.cli.window.sys", SimpleNamespace(platform="linux"))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def test_version(termextract):
    assert termextract("--version").out == f"TermExtract {__version__}\n"


def test_json_equals_the_unrounded_api_result(termextract, sample):
    result = termextract("extract", sample, "--format", "json", "--top", 5, "--tf", "share").json()
    expected = extract(sample, top=5, tf="share")
    assert (result["language"], result["words"], result["reference"]) == ("zh-Hans", expected.words, None)
    assert [(row["term"], row["tfidf"]) for row in result["terms"]] == [
        (t.term, t.tfidf) for t in expected.terms
    ]
    first = result["terms"][0]
    assert first.keys() >= FIELDS
    assert first["doc_freq"] is first["log_likelihood"] is first["chi_square"] is None


@pytest.mark.parametrize(
    ("options", "rows"), [("--min-freq 9999", 0), ("--top 200", 200), ("--top 401", 401)]
)
def test_json_is_valid_across_batch_boundaries(termextract, sample, options, rows):
    assert len(termextract("extract", sample, "--format", "json", *options.split()).json()["terms"]) == rows


def test_a_corpus_fills_its_fields_and_the_table_shows_the_rank(termextract, sample):
    command = [
        "extract",
        sample,
        "--corpus",
        RESOURCE_DIRECTORY / "samples" / "corpus",
        "--rank",
        "chi-square",
    ]
    result = termextract(*command, "--format", "json").json()
    assert result["reference"]["documents"] > 1
    keyness = [row["chi_square"] for row in result["terms"]]
    assert keyness == sorted(keyness, reverse=True)
    assert "Chi-square" in termextract(*command).out.splitlines()[0]


def test_table_is_aligned_by_display_width(termextract):
    Path("mixed.txt").write_text("正极材料和BMS模块。\n" * 12 + "电解液、SOC。\n" * 3, encoding="utf-8")
    header, *rows = termextract("extract", "mixed.txt").out.splitlines()
    assert len(rows) > 2
    expected = header.index("TF-IDF") + len("TF-IDF")
    through_numbers = [re.match(r".*\d\.\d+", row)[0] for row in rows]
    assert {sum(1 + (east_asian_width(c) in "WF") for c in row) for row in through_numbers} == {expected}


def test_files_may_follow_options_and_lists_may_repeat(termextract):
    for name, text in {"a": "正极材料很好。", "b": "电解液也好。", "1": "正极材料", "2": "电解液"}.items():
        Path(f"{name}.txt").write_text(text, encoding="utf-8")
    result = termextract(
        "extract", "a.txt", "--only", "1.txt", "b.txt", "--only", "2.txt", "--format", "json"
    )
    assert {row["term"] for row in result.json()["terms"]} == {"正极材料", "电解液"}


def test_a_name_may_start_with_a_hyphen(termextract):
    Path("-a.txt").write_text("正极材料", encoding="utf-8")
    assert termextract("text", "--", "-a.txt").out == "正极材料\n"


def test_an_empty_result_prints_a_notice(termextract, sample):
    result = termextract("extract", sample, "--min-freq", 1000)
    assert result.exit_code == 0
    assert "No terms were found." in result.err


def test_notices_are_printed_when_the_export_fails(termextract):
    Path("thai.txt").write_text("กรุณาปิดเครื่องยนต์ก่อนเปิดปั๊มน้ำ และตรวจสอบวาล์วทุกครั้ง", encoding="utf-8")
    result = termextract("extract", "thai.txt", "-o", "out.xlsx")
    assert result.exit_code == 1
    assert "spaces" in result.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_standard_input(termextract, sample, monkeypatch, encoding):
    piped = sample.read_text(encoding="utf-8").encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    assert termextract("text", "-").out == termextract("text", sample).out != ""


def test_oversized_standard_input_is_rejected(termextract, monkeypatch):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(read=lambda size: b"y" * size)))
    result = termextract("extract", "-")
    assert result.exit_code == 1
    assert "20 million" in result.err


@pytest.mark.parametrize(
    "arguments",
    [
        *("--top -1", "--top many", "--words 3-2", "--words 0-2", "--max-doc-share 50", "--tf nope"),
        *("--language 中文", "--for deepl", "--rank chi-square", "--min-doc-freq 2", "--nope"),
    ],
)
def test_usage_errors_exit_with_2(termextract, sample, arguments):
    result = termextract("extract", sample, *arguments.split())
    assert (result.exit_code, result.out) == (2, "")


@pytest.mark.parametrize("command", ["extract", "text", "export"])
def test_a_missing_file_gets_one_line_that_names_it(termextract, command):
    result = termextract(command, "缺少.txt")
    assert (result.exit_code, result.out, result.err.count("\n")) == (1, "", 1)
    assert "缺少.txt" in result.err


def test_an_existing_file_is_refused_before_the_work_and_replaced_by_force(termextract, sample):
    Path("out.csv").write_text("mine")
    refused = termextract("extract", "never read.txt", "-o", "out.csv")
    assert refused.exit_code == 1
    assert "--force" in refused.err
    assert Path("out.csv").read_text() == "mine"
    forced = termextract("extract", sample, "-o", "out.csv", "--force")
    assert (forced.exit_code, forced.out) == (0, "")
    assert "电芯" in Path("out.csv").read_text(encoding="utf-8")


def test_suggestions_reach_the_target_column_only_when_accepted(termextract, sample):
    Path("memory.tsv").write_text("电芯\tcell\n", encoding="utf-8")
    command = ["extract", sample, "--memory", "memory.tsv", "-o", "out.tsv", "--for", "deepl"]
    assert termextract(*command).exit_code == 1
    result = termextract(*command, "--accept-suggestions")
    assert "电芯\tcell\n" in Path("out.tsv").read_text(encoding="utf-8")
    assert "DeepL needs a translation" in result.err


@pytest.mark.parametrize(
    ("options", "statuses"),
    [
        ("", ["accepted"]),
        ("--status rejected", ["rejected"]),
        ("--status undecided --top 3", ["undecided"] * 3),
        ("--status all --top 1", ["accepted", "rejected", "undecided"]),
    ],
)
def test_export_filters_rows_by_status(termextract, project, options, statuses):
    rows = termextract("export", project, "--format", "json", *options.split()).json()["terms"]
    assert [row["status"] for row in rows] == statuses


def test_tsv_has_one_line_a_row_and_reads_as_csv(termextract, project):
    lines = termextract("export", project, "--format", "tsv").out.splitlines()
    (row,) = csv.DictReader(lines, delimiter="\t")
    assert row.keys() >= FIELDS
    assert (row["translation"], row["note"], row["doc_freq"]) == ("first line", '"quoted" note', "")


def test_terms_are_printed_without_a_display(termextract, sample, project, no_display):
    english = sample.with_name("en.txt")
    for default_arguments, command in [
        ([], ["extract", sample]),
        ([english], ["extract", english]),
        ([project], ["export", project]),
    ]:
        result = termextract(*default_arguments)
        assert (result.exit_code, result.out) == (0, termextract(*command).out)
        assert "no screen" in result.err


@pytest.mark.parametrize("arguments", [["a.docx", "--project", "p.termextract"], ["p.termextract", "a.docx"]])
def test_window_opens_with_a_display(termextract, monkeypatch, arguments):
    calls = []
    monkeypatch.setitem(sys.modules, "termextract.gui.main", SimpleNamespace(run=lambda *a: calls.append(a)))
    termextract(*arguments)
    assert calls == [(["a.docx"], "p.termextract")]


def test_export_prints_synonyms(termextract, project, monkeypatch):
    extraction, (term,) = read_project_terms(project, "accepted", 0)
    term = replace(term, translation="cell", synonyms=["battery cell", "core"])
    monkeypatch.setattr("termextract.app.project_terms.read_project_terms", lambda *_: (extraction, [term]))
    (row,) = termextract("export", project, "--format", "json").json()["terms"]
    assert row["synonyms"] == ["battery cell", "core"]
    header, line = termextract("export", project, "--format", "tsv").out.splitlines()
    assert dict(zip(header.split("\t"), line.split("\t"), strict=True))["synonyms"] == "battery cell | core"
    header, line = termextract("export", project).out.splitlines()
    assert "Translation Synonyms" in " ".join(header.split())
    assert "cell battery cell; core" in " ".join(line.split())
