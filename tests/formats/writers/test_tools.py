import csv

import openpyxl
import pytest

from termextract import UserError


def read_cells(path):
    if path.suffix == ".xlsx":
        return [[value or "" for value in values] for values in openpyxl.load_workbook(path).active.values]
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.fixture
def rows(make_term):
    return [
        make_term("正极", "cathode", variants=["正極"], note="N", context="C"),
        make_term("-5级", context=""),
    ]


def test_memoq_repeats_the_language_for_synonyms(export_terms, rows):
    assert read_cells(export_terms(rows, ".csv", "memoq")[0]) == [
        ["Entry_Note", "Chinese_PRC", "Term_Example", "Chinese_PRC", "English"],
        ["N", "正极", "C", "正極", "cathode"],
        ["", "-5级", "", "", ""],
    ]


@pytest.mark.parametrize("extension", [".xlsx", ".csv"])
def test_trados_joins_synonyms_and_counts_a_term_that_it_would_split(
    export_terms, rows, make_term, extension
):
    path, notices = export_terms([*rows, make_term("A|B")], extension, "trados")
    assert read_cells(path) == [
        ["Chinese (Simplified)", "English", "Note", "Context"],
        ["正极|正極", "cathode", "N", "C"],
        ["-5级", "", "", ""],
    ]
    assert notices == ["Rows left out because Trados would split the term at its |: 1."]


def test_phrase_heads_columns_with_codes(export_terms, rows):
    assert read_cells(export_terms(rows, ".xlsx", "phrase")[0]) == [
        ["zh_cn", "zh_cn", "en", "concept_note"],
        ["正极", "正極", "cathode", "N"],
        ["-5级", "", "", ""],
    ]


@pytest.mark.parametrize(
    ("language", "memoq", "phrase"),
    [
        ("zh-Hant", "Chinese_Taiwan", "zh_tw"),
        ("ZH_tw", "Chinese_Taiwan", "zh_tw"),
        ("zh-Hant-HK", "Chinese_Hong_Kong", "zh_hk"),
        ("zh", "Chinese_PRC", "zh_cn"),
        ("en-gb", "English_United_Kingdom", "en_gb"),
        ("pt-br", "Portuguese_Brazil", "pt_br"),
    ],
)
def test_languages_follow_the_job(export_terms, make_term, language, memoq, phrase):
    assert read_cells(export_terms([make_term()], ".csv", "memoq", language=language)[0])[0][1] == memoq
    assert (
        read_cells(export_terms([make_term()], ".xlsx", "phrase", target_language=language)[0])[0][1]
        == phrase
    )


def test_omegat_would_drop_no_row(export_terms, rows, make_term):
    path, _ = export_terms(
        [*rows, make_term("#标签", "tag\tline\nbreak"), make_term("电池", " ", context="句子")],
        ".txt",
        "omegat",
    )
    assert path.read_text(encoding="utf-8").splitlines() == [
        "# -*- coding: utf-8 -*-",
        "正极\tcathode\tN",
        "-5级\t\tTo translate",
        " #标签\ttag line break\t",
        "电池\t\t句子",
    ]


@pytest.mark.parametrize(
    ("extension", "content"),
    [(".csv", '正极,cathode\r\n"1,3-丁二烯","a ""b"""\r\n'), (".tsv", '正极\tcathode\n1,3-丁二烯\ta "b"\n')],
)
def test_deepl_gets_only_rows_that_it_takes(export_terms, rows, make_term, extension, content):
    invalid_rows = [
        make_term("正极 ", "anode"),
        make_term("长", "字" * 342),
        make_term("空", "\x01"),
        make_term("1,3-丁二烯", ' a\n"b"\x9f '),
    ]
    path, notices = export_terms([*rows, *invalid_rows], extension, "deepl")
    assert path.read_bytes() == content.encode()
    assert [notice.removeprefix("Rows left out because DeepL ") for notice in notices] == [
        "needs a translation: 2.",
        "takes each term once: 1.",
        "takes at most 1,024 bytes a side: 1.",
    ]


def test_deepl_gets_no_empty_file(export_terms, make_term):
    with pytest.raises(UserError, match="needs a translation: 2"):
        export_terms([make_term(), make_term("电池")], ".csv", "deepl")


def test_a_tool_gets_only_formats_that_it_reads(export_terms, rows):
    assert b"<martif" in export_terms(rows, ".TBX", "phrase")[0].read_bytes()
    with pytest.raises(UserError, match=r"one of \.tbx, \.xlsx"):
        export_terms(rows, ".csv", "phrase")
    with pytest.raises(UserError, match=r"one of \.csv, \.tsv"):
        export_terms(rows, ".tbx", "deepl")
