import pytest

import termextract
from termextract.app.extraction import extract_terms
from termextract.model.documents import Job
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest, WordLists


@pytest.fixture
def extract_text():
    """Return every row of a text, by its term. `lists` holds the fields of `WordLists`."""

    def extract(text, lists=None, **options):
        job = Job([termextract.text_document(text, "text")])
        settings = Options(**{"top": 0, "min_freq": 1} | options)
        return {
            row.term: row
            for row in extract_terms(ExtractionRequest(job, settings, WordLists(**lists or {}))).terms
        }

    return extract
