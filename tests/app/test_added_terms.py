"""An added term is counted in passages. The result must equal that of analyzing the whole text."""

import random
import re

import pytest

import termextract
from termextract.app.added_terms import count_terms, strip_rows
from termextract.app.extraction import extract_terms
from termextract.app.text_search import TextIndex
from termextract.languages.registry import get_language
from termextract.model.documents import Document
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.progress import Run
from termextract.resources import RESOURCE_DIRECTORY


def read_sample(name):
    return (RESOURCE_DIRECTORY / "samples" / name).read_text(encoding="utf-8")


def assert_counted_as_in_whole_text(extraction, term):
    request = ExtractionRequest(
        extraction.job, Options(language=extraction.language), WordLists(only=(term,))
    )
    expected, actual = extract_terms(request).table, count_terms(strip_rows(extraction), [term], run=Run())
    assert actual.spans.tolist() == expected.spans.tolist(), term
    if len(expected):
        assert (actual.key, actual.term) == (expected.key, expected.term)
        assert actual.tfidf == pytest.approx(expected.tfidf)
    return len(actual.spans)


@pytest.mark.parametrize(
    ("name", "pattern"), [("zh-hans.txt", r"\w{2,4}"), ("zh-hant.txt", r"\w{2,3}"), ("en.txt", r"\w+ \w+")]
)
def test_random_substrings_are_counted_as_in_the_whole_text(name, pattern):
    text = read_sample(name)
    documents = [Document("first.txt", text[:600]), Document("second.txt", text[600:])]
    extraction = termextract.extract(documents, top=1)
    terms = random.Random(0).sample(re.findall(pattern, text), 10)
    assert sum(assert_counted_as_in_whole_text(extraction, term) for term in terms) > 0


@pytest.mark.parametrize(
    ("text", "term", "expected_count"),
    [
        ("Field mice dig. Nothing happens here.\nA field mouse sleeps. FIELD MICE", "field mouse", 3),
        ("A lithium-ion cell ages. The lithium ion cells swell.", "Lithium-ion cell", 2),
        ("We grew E. coli twice. Then E. coli died.", "E. coli", 2),
        ("The optical fibre bends.\nAn optical fiber breaks.", "optical fiber", None),
        ("电池管理系统监测电池。\n電池管理系統切断电路。", "管理系统", 2),
        ("油的粘度很高。\n水的黏度很低。", "粘度", None),
        ("采用ＢＭＳ芯片。这种BMS芯片很贵。", "BMS芯片", 2),
        ("电池管理系统监测电池。", "燃料", 0),
        ("电池〇々、㈠㎡ー・管理系统。〔电池〕ｓ ſ ß ª", "电池", 2),
    ],
)
def test_every_surface_form_is_counted(text, term, expected_count):
    count = assert_counted_as_in_whole_text(termextract.extract(Document("a.txt", text), top=1), term)
    assert count == expected_count or (expected_count is None and count > 0)


def test_only_the_passages_with_every_word_are_selected():
    text = "The cell swells.\nThe pack holds cells.\nThe pack leaks."
    passages = TextIndex(text, get_language("en")).find_passages(["cell pack"])
    assert [text[start:end] for start, end in passages] == ["The pack holds cells.\n"]


def test_an_added_term_has_its_definition():
    definition = "本法所称期货合约，是指交易场所统一制定的标准化合约。"
    extraction = termextract.extract(Document("a.txt", f"交易场所负责监管。\n{definition}"), top=1)
    assert count_terms(strip_rows(extraction), ["期货合约"], run=Run()).definition == [definition]
