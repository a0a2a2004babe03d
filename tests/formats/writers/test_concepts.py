"""Synonyms, forbidden terms and descriptive fields in every layout."""

import pytest
from lxml import etree

from termextract.app.export import save_glossary
from termextract.formats.glossaries import read_concepts, read_translations
from termextract.formats.writers import LAYOUTS
from termextract.formats.writers.glossary import Glossary
from termextract.model.concepts import Concept, TermEntry, TermStatus

FORMATS = [(layout.tool, extension) for layout in LAYOUTS for extension in layout.extensions]
TERMS = (
    TermEntry("zh-Hans", "电芯", part_of_speech="noun"),
    TermEntry("en", "cell", note="usual"),
    TermEntry("en", "battery cell", TermStatus.ADMITTED),
    TermEntry("en", "core", TermStatus.FORBIDDEN),
)
CONCEPT = Concept(TERMS, "One unit of a pack.", "Batteries", "see IEC")


@pytest.mark.parametrize(("tool", "extension"), FORMATS)
def test_synonyms_are_separate_translations(export_terms, make_term, tool, extension):
    terms = [make_term("电芯", "cell", synonyms=["battery cell"]), make_term("极耳", "tab")]
    path, _ = export_terms(terms, extension, tool)
    synonyms = [] if tool == "deepl" else [("电芯", "battery cell")]
    assert sorted(read_translations(path, "zh-Hans").pairs) == [("极耳", "tab"), *synonyms, ("电芯", "cell")]
    if extension != ".xlsx":
        is_joined = tool is None and extension != ".tbx"
        assert (b"cell; battery cell" in path.read_bytes()) == is_joined


@pytest.mark.parametrize(("tool", "extension"), FORMATS)
def test_a_forbidden_term_is_never_written_as_a_translation(tmp_path, tool, extension):
    concept = CONCEPT._replace(terms=TERMS[::-1])
    save_glossary(path := tmp_path / f"a{extension}", Glossary([concept], "zh-Hans", "en"), tool=tool)
    expected = ["cell"] if tool == "deepl" else ["cell", "battery cell"]
    assert [text for _, text in read_translations(path, "zh-Hans").pairs] == expected


@pytest.mark.parametrize("tool", [None, "memoq", "trados"])
def test_tables_keep_descriptive_fields(tmp_path, tool):
    save_glossary(path := tmp_path / "a.csv", Glossary([CONCEPT], "zh-Hans", "en"), tool=tool)
    [concept] = read_concepts(path, "zh-Hans", target="en").concepts
    assert concept._replace(terms=TERMS) == CONCEPT


def test_tbx_keeps_the_whole_concept(tmp_path):
    save_glossary(path := tmp_path / "a.tbx", Glossary([CONCEPT], "zh-Hans", "en"))
    assert read_concepts(path, "zh-Hans", target="en").concepts == [CONCEPT]


def test_tbx_with_all_fields_is_valid_tbx_basic(tmp_path, shared):
    save_glossary(path := tmp_path / "a.tbx", Glossary([CONCEPT], "zh-Hans", "en"))
    schema = etree.RelaxNG(file=str(shared / "tbx-schemas/v2/TBXBasicRNGV02.rng"))
    assert schema.validate(etree.parse(path)), schema.error_log
