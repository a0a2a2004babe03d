"""The terms of an attached glossary are rows, however rare or unlikely."""

import pytest

import termextract
from termextract.model.documents import Document
from tests.app import reviews

RARE_TERM, REPEATED_TERM = "遇水会分解", "系统"


@pytest.fixture
def glossary_path(tmp_path):
    path = tmp_path / "client.csv"
    path.write_text(
        f"zh,en\n{RARE_TERM},hydrolyse\n{REPEATED_TERM},system\n燃料电池,fuel cell\n", encoding="utf-8"
    )
    return path


def list_terms(**options):
    return {term.term for term in termextract.extract(Document("a.txt", reviews.TEXT), **options).terms}


def test_the_default_list_gains_the_attached_terms_that_occur(glossary_path):
    default_terms = list_terms()
    assert RARE_TERM not in default_terms
    assert list_terms(memory=glossary_path) == default_terms | {RARE_TERM, REPEATED_TERM}


def test_options_filter_the_attached_terms(glossary_path, tmp_path):
    (word_list := tmp_path / "list.txt").write_text(REPEATED_TERM, encoding="utf-8")
    attached = {RARE_TERM, REPEATED_TERM}
    assert list_terms(memory=glossary_path, min_freq=2) & attached == {REPEATED_TERM}
    assert list_terms(memory=glossary_path, known=word_list) & attached == {RARE_TERM}
    assert list_terms(memory=glossary_path, only=word_list) == {REPEATED_TERM}
    assert list_terms(memory=glossary_path, top=2) == list_terms(top=2)


def test_a_review_lists_the_attached_terms_with_any_top(glossary_path):
    assert RARE_TERM in reviews.create_review(memory=(str(glossary_path),), top=2).table.term
