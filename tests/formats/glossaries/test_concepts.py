import pytest

from termextract.formats.glossaries import read_concepts
from termextract.model.concepts import Concept, TermEntry, TermStatus


def test_a_table_row_is_a_concept(write_file):
    text = (
        "Chinese,English,Do not use,Part of speech,Definition,Domain,Note\n"
        "电芯,cell; battery cell,core,noun,One unit of a pack.,Batteries,see IEC\n"
        "极耳,,,,,,\n"
    )
    concepts, notices = read_concepts(write_file("a.csv", text), "zh-Hans", target="en")
    terms = (
        TermEntry("zh-Hans", "电芯", TermStatus.PREFERRED, "noun"),
        TermEntry("en", "cell", TermStatus.PREFERRED, "noun"),
        TermEntry("en", "battery cell", TermStatus.ADMITTED, "noun"),
        TermEntry("en", "core", TermStatus.FORBIDDEN, "noun"),
    )
    assert concepts == [
        Concept(terms, "One unit of a pack.", "Batteries", "see IEC"),
        Concept((TermEntry("zh-Hans", "极耳"),)),
    ]
    assert notices == []


def test_tbx_details_stay_with_their_terms(write_file):
    content = """<martif><termEntry><descrip type="subjectField">Batteries</descrip><note>Do not use</note>
    <langSet xml:lang="zh"><descripGrp><descrip type="definition">一个单元</descrip></descripGrp>
    <tig><term>电芯</term></tig></langSet><langSet xml:lang="en">
    <tig><term>core</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote>
    <note>too vague</note></tig>
    <tig><term>cell</term><termNote type="partOfSpeech">noun</termNote></tig>
    </langSet></termEntry></martif>"""
    terms = (
        TermEntry("zh", "电芯"),
        TermEntry("en", "cell", part_of_speech="noun"),
        TermEntry("en", "core", TermStatus.FORBIDDEN, note="too vague"),
    )
    concepts = read_concepts(write_file("a.tbx", content), "zh").concepts
    assert concepts == [Concept(terms, "一个单元", "Batteries", "Do not use")]


def test_a_word_list_gives_monolingual_concepts(write_file):
    concepts = read_concepts(write_file("a.txt", "正极\n负极"), "zh").concepts
    assert [concept.terms for concept in concepts] == [(TermEntry("zh", text),) for text in ("正极", "负极")]


@pytest.mark.parametrize(
    ("heading", "expected"), [("French", "fr"), ("English", "en-GB"), ("en-US", "en-US")]
)
def test_another_target_locale_keeps_its_own_tag(write_file, heading, expected):
    [concept] = read_concepts(
        write_file("a.csv", f"Chinese,{heading}\n电池,pile"), "zh", target="en-GB"
    ).concepts
    assert concept.terms[1] == TermEntry(expected, "pile")
