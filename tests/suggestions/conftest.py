from pathlib import Path

import pytest

import termextract
from termextract.formats.reading import text_document
from termextract.model.suggestions import COMPOSED_KINDS


@pytest.fixture
def battery():
    """Model-written sentence pairs."""
    lines = Path(__file__).with_name("battery.tsv").read_text("utf-8").splitlines()
    return [tuple(line.split("\t")) for line in lines]


@pytest.fixture
def write_pairs(tmp_path):
    def write(name, pairs):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f"{source}\t{target}\n" for source, target in pairs), "utf-8")
        return path

    return write


@pytest.fixture
def extract_terms():
    """A function that returns every row of a text, by its term, without composed drafts."""

    def extract(text, **options):
        extraction = termextract.extract(text_document(text, "job.txt"), top=0, **options)
        terms = extraction.terms
        for term in terms:
            term.suggestions = [item for item in term.suggestions if item.kind not in COMPOSED_KINDS]
        return {term.term: term for term in terms}

    return extract
