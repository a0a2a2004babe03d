import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import termextract
from termextract.app.termbases.clients import Client, apply_client, find_client, save_client
from termextract.app.termbases.lookup import list_attached_terms, select_occurring_keys
from termextract.errors import UserError
from termextract.model.options import Options

GLOSSARY = """Chinese,English,Forbidden,Definition
正极材料,cathode material; cathode,anode material,It stores lithium.
隔膜,separator,,"""
TEXT = "正极材料决定电池的能量密度。电池的能量密度很重要。"


def extract_terms(**options):
    return {
        term.term: term
        for term in termextract.extract(termextract.text_document(TEXT, "job"), **options).terms
    }


@pytest.mark.parametrize("name", ["acme.termbase", "glossary.csv"])
def test_an_attachment_gives_translations_definitions_and_forbidden_terms(import_text, tmp_path, name):
    import_text(GLOSSARY)
    term = extract_terms(memory=tmp_path / name, accept_suggestions=True)["正极材料"]
    assert (term.translation, term.forbidden, term.definition) == (
        "cathode material",
        ["anode material"],
        "It stores lithium.",
    )


def test_a_termbase_is_a_word_list(import_text, termbase):
    import_text(GLOSSARY)
    assert list(extract_terms(only=termbase)) == ["正极材料"]
    assert "正极材料" not in extract_terms(known=termbase, top=0)


def test_a_termbase_without_the_job_s_language_selects_nothing(import_text, termbase):
    import_text("German,English\nZelle,cell")
    extraction = termextract.extract(termextract.text_document(TEXT, "job"), only=termbase)
    assert not extraction.terms
    assert any("has no terms in zh-Hans" in str(notice) for notice in extraction.notices)


def test_an_export_never_replaces_a_termbase(import_text, termbase, tmp_path):
    import_text(GLOSSARY)
    (link := tmp_path / "link.csv").hardlink_to(termbase)
    extraction = termextract.extract(termextract.text_document(TEXT, "job"))
    with pytest.raises(UserError, match="termbase"):
        termextract.export_glossary(link, extraction, extraction.terms, force=True)


def test_a_sentence_memory_adds_no_terms(tmp_path):
    (path := tmp_path / "memory.tsv").write_text(
        "电池的能量密度很重要。\tEnergy density matters.", encoding="utf-8"
    )
    assert list_attached_terms(Options(memory=(str(path),)), "zh-Hans", TEXT) == ()


def test_no_attachment_of_one_client_reaches_another_s_job(tmp_path):
    acme = Client(str(tmp_path / "acme.termbase"), ("acme.tmx",), "Acme manuals")
    bolt = Client(str(tmp_path / "bolt.termbase"))
    save_client(acme)
    save_client(bolt)
    options = apply_client(Options(memory=("general.tmx",)), acme)
    assert (options.memory, options.corpus) == ((acme.termbase, "acme.tmx", "general.tmx"), "Acme manuals")
    assert find_client(options.memory) == acme
    assert apply_client(options, None) == Options()
    assert apply_client(options, bolt) == Options(memory=(bolt.termbase,))
    unassigned = Options(memory=("acme.tmx",), known=(acme.termbase,), corpus="Acme manuals")
    assert apply_client(unassigned, bolt) == Options(memory=(bolt.termbase,))


@given(
    st.text("电池正极材料 ,ab", max_size=40),
    st.lists(st.text("电池正极材料", min_size=1, max_size=12), max_size=6),
)
def test_exactly_the_keys_in_the_text_are_selected(text, keys):
    keys += re.findall("[电池正极材料]+", text)
    expected = {key for key in keys if key in re.sub("[ ,]", "", text)}
    assert select_occurring_keys(keys, text, "zh-Hans") == expected
