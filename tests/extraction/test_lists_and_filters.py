import pytest

import termextract
from termextract.app.extraction import extract_terms
from termextract.model.documents import Job
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.resources import RESOURCE_DIRECTORY

TEXT = "电池管理系统监测锂电池。电池管理系统很重要。这个系统由建(构)筑物的电源供电。"
SAMPLE = RESOURCE_DIRECTORY / "samples/zh-hans.txt"


def get_frequencies(rows):
    return {term: row.frequency for term, row in rows.items()}


def test_only_scores_exactly_the_listed_terms_that_occur(extract_text):
    only = ("電池管理系統", "的", "建(构)筑物", "涡轮")
    assert get_frequencies(extract_text(TEXT, {"only": only})) == {
        "电池管理系统": 2,
        "的": 1,
        "建(构)筑物": 1,
    }


def test_a_listed_term_counts_inside_a_compound(extract_text):
    assert get_frequencies(extract_text("锂电池很轻。锂电池很贵。", {"only": ("电池",)})) == {"电池": 2}
    assert get_frequencies(extract_text(TEXT, {"only": ("电池",)})) == {"电池": 3}


def test_a_long_list_finds_its_few_terms(extract_text):
    only = (*(f"术语{number}号" for number in range(3000)), "电池", "tter")
    assert get_frequencies(extract_text("锂电池 battery", {"only": only})) == {"电池": 1}


def test_a_hidden_term_leaves_the_longer_ones(extract_text):
    rows = extract_text(TEXT, {"hidden": ("系統",)})
    assert "系统" not in rows
    assert "电池管理系统" in rows


def test_no_row_starts_or_ends_with_a_users_stop_word(extract_text):
    rows = extract_text(
        "The gear pump and the wind farm cable. A gear oil.", {"stopwords": ("Pumps", "wind farm")}
    )
    assert {"gear", "wind", "gear oil"} <= rows.keys()
    assert not {"pump", "gear pump", "wind farm", "wind farm cable"} & rows.keys()


def test_an_added_term_is_exempt_from_filters_and_top(extract_text):
    rows = extract_text(TEXT, {"added": ("很重要",), "hidden": ("很重要",)}, top=1, min_freq=2)
    assert len(rows) == 2
    assert rows["很重要"].frequency == 1


def test_words_limits_the_length(extract_text):
    rows = extract_text("The gear pump shaft broke. Replace the gear pump shaft and the seal.", words=(2, 3))
    assert "gear pump shaft" in rows
    assert {len(term.split()) for term in rows} <= {2, 3}


@pytest.mark.parametrize(("copies", "min_frequency"), [(1, 1), (2000, 2)])
def test_default_min_frequency_of_top_depends_on_job_length(copies, min_frequency):
    text = "The gear pump hums.\n" * copies + "Check the flange."
    table = termextract.extract(termextract.text_document(text, "text"), top=500).table
    assert min(table.frequency) >= min_frequency
    assert ("flange" in table.term) == (min_frequency == 1)


def test_no_option_changes_a_terms_termhood():
    job = Job([termextract.text_document(SAMPLE.read_text("utf-8"), "sample")])
    usual = extract_terms(ExtractionRequest(job, Options(top=0))).table
    expected = dict(zip(usual.term, usual.termhood, strict=True))
    for options, lists in [
        (Options(min_freq=3), WordLists()),
        (Options(), WordLists(only=tuple(usual.term[:40]))),
    ]:
        table = extract_terms(ExtractionRequest(job, options, lists)).table
        assert table.termhood.tolist() == pytest.approx([expected[term] for term in table.term], rel=1e-3)


def test_word_lists_are_read_from_files(tmp_path):
    first, second = termextract.extract(SAMPLE, top=2).table.term
    (tmp_path / "known.txt").write_text(first, "utf-8")
    assert termextract.extract(SAMPLE, known=tmp_path / "known.txt", top=1).table.term == [second]
    assert termextract.extract(SAMPLE, only=[tmp_path / "known.txt"]).table.term == [first]
