from dataclasses import replace
from itertools import count

import pytest

import termextract


@pytest.fixture(scope="session")
def extraction():
    return termextract.extract(termextract.text_document("正极材料决定电池容量。正极材料很贵。", "电池.txt"))


@pytest.fixture(scope="session")
def make_term(extraction):
    """Return a factory of `Term`s."""
    blank = replace(extraction.terms[0], variants=[])
    return lambda term="正极材料", translation="", **fields: replace(
        blank, term=term, translation=translation, **fields
    )


@pytest.fixture(scope="session")
def export_terms(extraction, tmp_path_factory):
    """Return a function that exports rows and returns the path and notices. `job` overrides fields."""
    directory, numbers = tmp_path_factory.mktemp("exports"), count()

    def export(rows, extension, tool=None, **job):
        path = directory / f"{next(numbers)}{extension}"
        notices = termextract.export_glossary(path, replace(extraction, **job), rows, tool=tool)
        return path, [str(notice) for notice in notices]

    return export
