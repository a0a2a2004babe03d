"""Multi-file jobs, language detection, progress, and invariants for any text."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import termextract
from termextract.app import jobs
from termextract.app.extraction import extract_terms
from termextract.extraction.merging import merge_table_rows
from termextract.languages.detection import detect_language
from termextract.languages.registry import get_language
from termextract.model.documents import Document, Job
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.resources import RESOURCE_DIRECTORY, read_word_file
from termextract.text.tokens import GUESSED

CHINESE = get_language("zh")
SAMPLES = RESOURCE_DIRECTORY / "samples"
PIECES = [
    *"电池的了灯珠型年體，。、·()-/.'+#& \n\t12aAIsßİ𬭊é😀ア",
    "系统",
    "管理",
    "pump",
    "Pumps",
    " of ",
    "IT",
    "GPT-3",
    "'s",
    "@",
    "://",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


def test_several_files_make_one_list_and_copies_count_once(tmp_path):
    for name, text in [
        ("a.txt", "The gear pump hums."),
        ("b.txt", "Oil the gear pump."),
        ("c.txt", "The gear pump hums."),
    ]:
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    result = termextract.extract([tmp_path, tmp_path / "gone.docx"])
    assert {row.term: row.frequency for row in result.terms}["gear pump"] == 2
    assert ["photo.jpg" in str(result.notices[0]), "gone.docx" in str(result.notices[1])] == [True, True]


def test_a_job_with_nothing_to_read_names_the_cause(tmp_path):
    with pytest.raises(termextract.UserError, match="holds no document"):
        termextract.extract(tmp_path)
    with pytest.raises(termextract.UserError, match=r"gone\.txt"):
        termextract.extract(tmp_path / "gone.txt")


def test_a_job_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(jobs, "MAX_JOB_CHARACTERS", 10)
    with pytest.raises(termextract.UserError, match="second takes the job past its limit of 10"):
        termextract.extract([Document("first", "gear pump"), Document("second", "oil seal")])


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("请先安装 Python、NumPy 和 SciPy，再运行 setup 脚本。", "zh-Hans"),
        ("這套作業系統很穩定。", "zh-Hant"),
        ("The word 电池 means battery, and it is used in every chapter of this manual.", "en"),
        ("gear pump\nde facto standard\nnon-return valve", "en"),
        ("Le moteur doit être arrêté avant toute intervention sur la pompe.", "fr"),
        ("Vor dem Öffnen der Pumpe muss der Motor abgeschaltet werden.", "de"),
        ("Antes de abrir la bomba, apague el motor y cierre las válvulas.", "es"),
        ("ポンプを開ける前に、必ず電源を切ってください。", "ja"),
        ("펌프를 열기 전에 전원을 끄십시오.", "ko"),
        ("Перед открытием насоса выключите двигатель.", "ru"),
    ],
)
def test_language_is_detected(text, language):
    assert detect_language(text) == language
    result = termextract.extract(termextract.text_document(text, "text"))
    assert result.terms and not result.notices


def test_a_mixed_job_lists_the_terms_of_both_languages():
    terms = termextract.extract([SAMPLES / "zh-hans.txt", SAMPLES / "en.txt"], top=60).table.term
    assert 10 < sum(term.isascii() for term in terms) < 50


def test_progress_rises_and_cancel_stops():
    fractions = []
    termextract.extract(
        SAMPLES / "en.txt", run=termextract.Run(lambda fraction, _: fractions.append(fraction))
    )
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < fractions[-1] <= 1
    with pytest.raises(termextract.Cancelled):
        termextract.extract(SAMPLES / "en.txt", run=termextract.Run(cancelled=lambda: True))


def test_every_run_gives_the_same_list():
    command = [sys.executable, "-m", "termextract", "extract", SAMPLES / "zh-hant.txt", "--format", "json"]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1


def test_segmentation_agrees_with_jieba(tmp_path):
    command = [
        sys.executable,
        "-W",
        "ignore",
        "-X",
        "utf8",
        "-m",
        "jieba",
        "-q",
        "-d",
        "|",
        SAMPLES / "zh-hans.txt",
    ]
    peer = subprocess.check_output(command, encoding="utf-8", env=os.environ | {"TMPDIR": str(tmp_path)})
    expected = {word for word in peer.split("|") if len(word) > 1 and all("一" <= c <= "鿿" for c in word)}
    tokens = CHINESE.tokenize((SAMPLES / "zh-hans.txt").read_text("utf-8"))
    starts = np.flatnonzero(tokens.link != GUESSED)
    actual = set(tokens.get_span_keys(starts, np.diff(starts, append=len(tokens))))
    assert len(expected & actual) > 0.98 * len(expected)


def test_each_chinese_stop_word_is_one_word():
    assert [
        word for word in read_word_file("languages/zh/stop-words.txt") if len(CHINESE.tokenize(word)) > 1
    ] == []


def test_merged_rows_count_a_nested_occurrence_once():
    text = "The gear pump hums. Oil the pump. The gear pump is old."
    result = termextract.extract(termextract.text_document(text, "text"))
    merged = merge_table_rows(result, [result.table.term.index(term) for term in ("gear pump", "pump")])
    assert (merged.term, merged.variants) == (["gear pump"], [("pump",)])
    assert [text[a:b] for a, b in merged.get_occurrences(0)] == ["gear pump", "pump", "gear pump"]
    assert merged.tf[0] == pytest.approx(1 + np.log(3))


@given(TEXTS, st.booleans())
def test_any_text_gives_consistent_rows(text, case_sensitive):
    result = termextract.extract(
        Document("text", text + " pump"), top=0, language="zh", case_sensitive=case_sensitive
    )
    table = result.table
    assert len(set(table.key)) == len(table)
    assert ((table.termhood > 0) & (table.termhood < 1) & np.isfinite(table.score)).all()
    for row, term in enumerate(result.terms):
        forms = {result.job.text[a:b].lower() for a, b in table.get_occurrences(row)}
        assert forms == {form.lower() for form in (term.term, *term.variants)}
        assert any(form in term.context.lower() for form in forms)


@given(TEXTS, st.data())
def test_any_selection_of_whole_tokens_can_be_added(text, data):
    text = termextract.text_document(text + " pump", "text").text
    tokens = CHINESE.tokenize(text)
    first = data.draw(st.integers(0, len(tokens) - 1))
    last = data.draw(st.integers(first, len(tokens) - 1))
    selected = text[tokens.start[first] : tokens.end[last]].split("\n")[0].strip()
    lists = WordLists(only=(selected,))
    table = extract_terms(
        ExtractionRequest(Job([Document("text", text)]), Options(language="zh"), lists)
    ).table
    assert len(table) == bool(CHINESE.compute_term_keys([selected])[0])
