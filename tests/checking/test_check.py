"""Checks of whole files: the command, the choices, the report and bad input."""

import json
import re

import pytest
from openpyxl import load_workbook

from termextract.app.checking.choices import CheckReview
from termextract.app.checking.running import check_translation
from termextract.app.termbases.lookup import read_pair_concepts
from termextract.cli import main
from termextract.errors import UserError
from termextract.qa import checker
from tests.checking.inputs import GLOSSARY, PAIRS, write_rows


@pytest.fixture
def job(tmp_path):
    return write_rows(tmp_path / "job.tsv", PAIRS)


@pytest.fixture
def glossary(tmp_path):
    return write_rows(tmp_path / "glossary.tsv", GLOSSARY)


def list_segments(issues):
    return [issue.segment for issue in issues]


def test_command_lists_each_kind(job, glossary, capsys):
    assert main(["check", str(job), "--glossary", str(glossary), "--format", "json"]) == 3
    output = json.loads(capsys.readouterr().out)
    names = ("kind", "segment", "term", "expected", "found")
    assert output["segments"] == 9
    assert [tuple(issue[name] for name in names) for issue in output["issues"]] == [
        ("forbidden", 2, "正极材料", ["cathode material"], "anode material"),
        ("missing", 4, "电池", ["battery"], "accumulator"),
        ("inconsistent", 8, "隔膜", ["separator"], "diaphragm"),
        ("missing", 9, "电池", ["battery"], "accumulator"),
    ]


def test_clean_file_exits_with_0_and_counts_untranslated_segments(tmp_path, glossary, capsys):
    path = write_rows(tmp_path / "clean.tsv", [PAIRS[0], PAIRS[2], ("电池很重。", "")])
    assert main(["check", str(path), "--glossary", str(glossary)]) == 0
    assert "Untranslated segments, not checked: 1." in capsys.readouterr().err


def test_inconsistency_needs_no_glossary(job):
    issues = check_translation(job).issues
    assert ("隔膜", "diaphragm") in [(issue.term, issue.found) for issue in issues]
    assert {issue.kind for issue in issues} == {"inconsistent"}


def test_long_file_has_all_inconsistencies_only_if_thorough(job, glossary, monkeypatch):
    monkeypatch.setattr(checker, "MAX_QUICK_SEGMENTS", 3)
    quick = check_translation(job, glossary=glossary)
    assert (list_segments(quick.issues), quick.is_complete, len(quick.notices)) == ([2, 4, 9], False, 1)
    assert list_segments(check_translation(job, glossary=glossary, thorough=True).issues) == [2, 4, 8, 9]


def test_repeated_label_with_another_translation(tmp_path):
    labels = [("设置", "Settings"), ("设置", "settings"), ("设置", "Preferences"), PAIRS[0]]
    [issue] = check_translation(write_rows(tmp_path / "labels.tsv", labels)).issues
    assert (issue.segment, issue.expected, issue.found) == (3, ("Settings",), "Preferences")


def test_two_documents(tmp_path, glossary):
    paths = [
        write_rows(tmp_path / name, [[pair[side]] for pair in PAIRS[:5]])
        for side, name in enumerate(("zh.txt", "en.txt"))
    ]
    issues = check_translation(*paths, glossary=glossary).issues
    assert [(issue.term, issue.file, issue.location) for issue in issues] == [
        ("正极材料", str(paths[1]), "paragraph 2"),
        ("电池", str(paths[1]), "paragraph 4"),
    ]


def test_ignored_issue_survives_a_revision_until_its_wording_changes(job, glossary, tmp_path):
    review = CheckReview(check_translation(job, glossary=glossary))
    review.ignore_issues([review.result.issues[1]])
    assert list_segments(review.result.ignored) == [4, 9]
    revised = [
        PAIRS[2],
        (PAIRS[3][0], "Replace the accumulator yearly."),
        (PAIRS[3][0], "Replace the pile yearly."),
    ]
    result = check_translation(write_rows(tmp_path / "revised.tsv", revised), glossary=glossary)
    assert (list_segments(result.ignored), list_segments(result.issues)) == ([2], [3])
    CheckReview(result).restore_issues(result.ignored)
    assert check_translation(job, glossary=glossary).ignored == []


def test_admitted_wordings_survive_and_leave_the_glossary_unchanged(job, glossary, tmp_path):
    content, review = glossary.read_bytes(), CheckReview(check_translation(job, glossary=glossary))
    for _ in range(3):
        review.admit_wording(review.result.issues[0])
    assert review.result.issues == check_translation(job, glossary=glossary).issues == []
    assert glossary.read_bytes() == content
    other_glossary = write_rows(tmp_path / "other-client.tsv", GLOSSARY)
    assert list_segments(check_translation(job, glossary=other_glossary).issues) == [2, 4, 9]
    review.undo_choice()
    assert (
        list_segments(review.result.issues)
        == list_segments(check_translation(job, glossary=glossary).issues)
        == [8]
    )


def test_wording_is_admitted_into_a_termbase(job, glossary, tmp_path):
    termbase = tmp_path / "own.termbase"
    assert main(["termbase", "import", str(termbase), str(glossary)]) == 0

    def list_texts():
        concepts = read_pair_concepts(termbase, "zh", "en").concepts
        return [term.text for concept in concepts for term in concept.terms if term.status == "admitted"]

    review = CheckReview(check_translation(job, glossary=termbase))
    review.admit_wording(review.result.issues[1])
    assert list_texts() == ["accumulator"]
    assert list_segments(check_translation(job, glossary=termbase).issues) == [2, 8]
    review.undo_choice()
    assert list_texts() == []


def test_report_has_locations_and_keeps_text_as_text(tmp_path, glossary):
    path, report = (
        write_rows(tmp_path / "job.tsv", [PAIRS[0], ("更换电池。", "=1+1 Replace it.")]),
        tmp_path / "report.xlsx",
    )
    assert main(["check", str(path), "--glossary", str(glossary), "-o", str(report)]) == 3
    header, row = load_workbook(report).worksheets[0].iter_rows()
    cells = {heading.value: cell for heading, cell in zip(header, row, strict=True)}
    assert [cells[name].value for name in ("Term", "File", "Location", "Segment")] == [
        "电池",
        "job.tsv",
        "2",
        2,
    ]
    assert (cells["Target"].value, cells["Target"].data_type) == ("=1+1 Replace it.", "s")


def test_report_never_replaces_an_input(job, glossary, tmp_path):
    link, content = tmp_path / "link.xlsx", glossary.read_bytes()
    link.hardlink_to(glossary)
    assert main(["check", str(job), "--glossary", str(glossary), "-o", str(link), "--force"]) == 1
    assert link.read_bytes() == content


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("Chinese", "English"), *((source, "") for source, _ in PAIRS)], "not translated"),
        ([(source, source) for source, _ in PAIRS], "not translated"),
    ],
)
def test_untranslated_file_is_refused(tmp_path, glossary, rows, message):
    with pytest.raises(UserError, match=message):
        check_translation(write_rows(tmp_path / "bad.tsv", rows), glossary=glossary)


def test_swapped_sides_are_refused(tmp_path, glossary):
    units = "".join(
        f'<trans-unit id="{index}"><source>{target}</source><target>{source}</target></trans-unit>'
        for index, (source, target) in enumerate(PAIRS)
    )
    path = tmp_path / "swapped.xlf"
    content = f'<file source-language="zh-CN" target-language="en"><body>{units}</body></file>'
    path.write_text(f'<xliff version="1.2">{content}</xliff>', encoding="utf-8")
    with pytest.raises(UserError, match="swapped"):
        check_translation(path, glossary=glossary)


@pytest.mark.parametrize(
    "rows",
    [
        [("German", "French"), ("Batterie", "pile")],
        [("Chinese", "German"), ("电池", "Batterie")],
        [("电池",), ("隔膜",)],
    ],
)
def test_glossary_without_the_language_pair_is_refused(job, tmp_path, rows):
    with pytest.raises(UserError, match=re.escape("other.tsv")):
        check_translation(job, glossary=write_rows(tmp_path / "other.tsv", rows))


def test_glossary_that_is_never_followed_is_refused(tmp_path):
    pairs = [(f"The part{index} is in the box.", f"零件{index}在盒子里。") for index in range(30)]
    rows = [("English", "Chinese"), *((f"part{index}", f"阀门{index}") for index in range(30))]
    with pytest.raises(UserError, match="Hardly any"):
        check_translation(
            write_rows(tmp_path / "job.tsv", pairs), glossary=write_rows(tmp_path / "terms.tsv", rows)
        )


def test_headerless_glossary_in_another_target_language_is_refused(job, tmp_path):
    rows = [("电池", "Batterie"), ("隔膜", "Trennschicht"), ("电解液", "Elektrolytlösung")]
    with pytest.raises(UserError, match="another language"):
        check_translation(job, glossary=write_rows(tmp_path / "german.tsv", rows))


def test_document_without_its_translation_is_refused(tmp_path):
    with pytest.raises(UserError, match="give its translation"):
        check_translation(write_rows(tmp_path / "manual.md", [["电池很重。"]]))
