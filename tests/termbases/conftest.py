import pytest

from termextract.app.termbases.api import import_into_termbase


@pytest.fixture
def termbase(tmp_path):
    return tmp_path / "acme.termbase"


@pytest.fixture
def import_text(tmp_path, termbase):
    def write_and_import(text, name="glossary.csv", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return import_into_termbase(termbase, tmp_path / name, **options)

    return write_and_import
