import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import termextract
from termextract.formats.reading import text_document


def get_confident_pairs(terms):
    return {
        (term, suggestion.text)
        for term, row in terms.items()
        for suggestion in row.suggestions
        if not suggestion.weak
    }


@pytest.mark.parametrize(
    ("text", "term", "translation"),
    [
        ("正极材料（cathode material）决定电池容量。", "正极材料", "cathode material"),
        (
            "首先利用经验模态分解(empirical mode decomposition)处理信号。",
            "经验模态分解",
            "empirical mode decomposition",
        ),
        ("我们比较正极材料 (cathode material) 的价格。", "正极材料", "cathode material"),
        ("這種「固態電解質」（英語：solid electrolyte）不會洩漏。", "固態電解質", "solid electrolyte"),
        (
            "电池管理系统（battery management system，简称BMS）监测电压。",
            "电池管理系统",
            "battery management system",
        ),
        (
            "电池管理系统（BMS, battery management system）监测电压。",
            "电池管理系统",
            "battery management system",
        ),
        ("图纸把它叫做 current collector（集流体），集流体由铜箔制成。", "集流体", "current collector"),
        ("We test each cathode material (正极材料) before it is stored.", "cathode material", "正极材料"),
        ("The drawing says 隔膜 (separator), and the separator is made of plastic.", "separator", "隔膜"),
    ],
)
def test_a_gloss_goes_to_the_whole_term_and_no_other(extract_terms, text, term, translation):
    actual = extract_terms(text)
    assert get_confident_pairs(actual) == {(term, translation)}
    suggestion = actual[term].suggestions[0]
    example = suggestion.examples[0]
    assert (suggestion.source, suggestion.kind) == ("job.txt", "gloss")
    assert example.source[slice(*example.source_span)] == term
    assert example.target[slice(*example.target_span)] == translation


@pytest.mark.parametrize(
    "text",
    [
        "正极材料（Smith et al., 2019）决定电池容量。",
        "正极材料（Wang 2020）决定电池容量。",
        "额定功率（kW）和工作压力（MPa）见铭牌，标称容量（mAh/g）也在其中。",
        "正极材料（see Figure 3）决定电池容量。",
        "散热风扇（optional）装在背面。",
        "正极材料（a）和负极材料（ii）都很重要。",
        "地铁站设有出口C1（东南）和出口D（西南）。",
        "The cathode material (这是最贵的) sets the capacity.",
    ],
)
def test_other_brackets_are_not_glosses(extract_terms, text):
    assert get_confident_pairs(extract_terms(text)) == set()


@pytest.mark.parametrize(
    ("text", "full_form", "abbreviation"),
    [
        ("Our new battery management system (BMS) checks each cell.", "battery management system", "BMS"),
        ("The BMS (battery management system) checks each cell.", "battery management system", "BMS"),
        ("It estimates the state of charge (SOC) every second.", "state of charge", "SOC"),
        ("Ask the European Central Bank (hereinafter “ECB”) first.", "European Central Bank", "ECB"),
        ("Wrap it in polyvinyl chloride (PVC) film.", "polyvinyl chloride", "PVC"),
        ("车上的电池管理系统（BMS）监测电压。", "电池管理系统", "BMS"),
        ("电池管理系统（battery management system, BMS）监测电压。", "电池管理系统", "BMS"),
        ("车上的BMS（电池管理系统）监测电压。", "电池管理系统", "BMS"),
        ("本办法由证券交易所（以下简称“证交所”）解释。", "证券交易所", "证交所"),
    ],
)
def test_an_abbreviation_is_linked_to_its_full_form(extract_terms, text, full_form, abbreviation):
    actual = extract_terms(text)
    assert (actual[abbreviation].full_form, actual[full_form].abbreviation) == (full_form, abbreviation)


@pytest.mark.parametrize(
    "text", ["It falls under Regulation (EU) 2019/943.", "See Regulation (EU, Euratom) on the budget."]
)
def test_letters_that_spell_nothing_are_not_linked(extract_terms, text):
    assert not any(row.full_form or row.abbreviation for row in extract_terms(text).values())


def test_glosses_that_disagree_are_counted(extract_terms):
    text = "电芯（cell）很小。\n每个电芯（cell）都有编号。\n损坏的电芯（battery cell）要回收。"
    assert [(s.text, s.count) for s in extract_terms(text)["电芯"].suggestions] == [
        ("cell", 2),
        ("battery cell", 1),
    ]


def test_an_english_gloss_is_not_suggested_for_french(extract_terms):
    assert (
        get_confident_pairs(extract_terms("正极材料（cathode material）决定电池容量。", target_language="fr"))
        == set()
    )


def test_a_gloss_in_the_corpus_names_its_file(extract_terms, tmp_path):
    (tmp_path / "old.txt").write_text("我们去年采购的正极材料（cathode material）已经用完。", "utf-8")
    suggestion = extract_terms("正极材料决定电池容量。", corpus=tmp_path)["正极材料"].suggestions[0]
    assert (suggestion.text, suggestion.source, suggestion.weak) == ("cathode material", "old.txt", False)


def test_a_gloss_in_the_job_precedes_those_in_the_corpus(extract_terms, tmp_path):
    (tmp_path / "old.txt").write_text(
        "每个电芯（cell）都有编号。\n损坏的电芯（battery cell）要回收。", "utf-8"
    )
    first, second = extract_terms("电芯（battery cell）很小。", corpus=tmp_path)["电芯"].suggestions
    assert (first.text, first.source, first.also, first.count) == ("battery cell", "job.txt", ("old.txt",), 2)
    assert (second.text, second.source) == ("cell", "old.txt")


def test_abbreviations_are_linked_for_any_target_language(extract_terms):
    actual = extract_terms("It estimates the state of charge (SOC) every second.", target_language="fr")
    assert actual["SOC"].full_form == "state of charge"


def test_a_job_without_a_memory_loads_no_aligner():
    code = (
        "import sys, termextract; from termextract.formats.reading import text_document as d;"
        "termextract.extract(d('\\u7535\\u82af(cell)', 'a'));"
        "sys.exit(any(name.endswith(('.alignment', '.memory_cache')) for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


_PIECES = [
    *"（）()，, \n\t“”的-İ1",
    "正极材料",
    "电芯",
    "cell",
    "BMS",
    "battery management system",
    "简称",
    "of",
]


@given(st.lists(st.sampled_from(_PIECES), max_size=25))
def test_highlights_lie_in_their_sentence(pieces):
    text = "电芯（cell）" + "".join(pieces)
    extraction = termextract.extract(text_document(text, "job.txt"), top=0)
    for suggestion in (
        suggestion
        for suggestions in extraction.suggestion_set.suggestions.values()
        for suggestion in suggestions
        if suggestion.kind == "gloss"
    ):
        for example in suggestion.examples:
            for start, end in (example.source_span, example.target_span):
                assert 0 <= start < end <= len(example.source)
