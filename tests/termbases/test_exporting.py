import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from termextract.app.termbases.api import import_into_termbase, search_termbase
from termextract.app.termbases.editing import save_concept
from termextract.app.termbases.exporting import export_termbase
from termextract.cli import main
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.storage.termbases import TermbaseFile
from tests.termbases.summaries import summarize_termbase

GLOSSARY = """zh-CN,en,German,Forbidden (en),Definition,Domain,Note,POS
电芯; 单体,cell; unit,Zelle,core,One unit.,Power,=1+1,n.
极耳,lug,,,,,,
"""
TEXTS = st.text("aB电<&|;*\"' \n", max_size=6).map(str.strip)
TERMS = st.builds(
    TermEntry,
    st.sampled_from(["zh-Hans", "zh-TW", "en", "en-GB", "nl-BE"]),
    st.text("aB电<&|;*", min_size=1, max_size=3),
    st.sampled_from(TermStatus),
    st.sampled_from(["", "noun", "n.", "量词", "other"]),
    TEXTS,
    TEXTS,
    st.booleans(),
)
CONCEPTS = st.builds(
    Concept,
    st.lists(TERMS, min_size=1, max_size=4, unique_by=lambda term: term[:2]).map(tuple),
    TEXTS,
    TEXTS,
    TEXTS,
)


@settings(max_examples=25)
@given(st.lists(CONCEPTS, min_size=1, max_size=4))
def test_tbx_makes_the_round_trip_whole(concepts):
    with tempfile.TemporaryDirectory() as directory:
        first, second, tbx = (Path(directory, name) for name in ("a.termbase", "b.termbase", "a.tbx"))
        TermbaseFile(first, create=True).close()
        for concept in concepts:
            save_concept(first, None, concept)
        export_termbase(first, tbx)
        import_into_termbase(second, tbx)
        expected, actual = (
            [item._replace(terms=set(item.terms)) for item in search_termbase(path)]
            for path in (first, second)
        )
        assert actual == expected
        assert not import_into_termbase(first, tbx).change.after


def test_tbx_is_valid(import_text, termbase, tmp_path, shared):
    import_text(GLOSSARY)
    import_into_termbase(termbase, shared / "tbx-schemas/v2/TBX-basic-sample.tbx")
    export_termbase(termbase, tmp_path / "a.tbx")
    etree.RelaxNG(file=shared / "tbx-schemas/v2/TBXBasicRNGV02.rng").assertValid(
        etree.parse(tmp_path / "a.tbx")
    )
    etree.DTD(shared / "tbx-schemas/v2/TBXBasiccoreStructV02.dtd").assertValid(
        etree.parse(tmp_path / "a.tbx")
    )


@pytest.mark.parametrize(
    ("name", "tool"),
    [("a.xlsx", None), ("a.csv", None), ("a.csv", "memoq"), ("a.xlsx", "trados"), ("a.xlsx", "phrase")],
)
def test_a_layout_keeps_synonyms_definitions_and_forbidden_terms(import_text, termbase, tmp_path, name, tool):
    import_text(GLOSSARY)
    notices = export_termbase(termbase, tmp_path / name, tool=tool)
    import_into_termbase(copy := tmp_path / "copy.termbase", tmp_path / name)
    expected = "zh-CN:电芯,~单体 en:cell,~unit,!core" + ("" if tool else " de:Zelle")
    assert summarize_termbase(copy)[0].replace("zh-Hans", "zh-CN") == expected
    assert search_termbase(copy)[0][1:4] == ("One unit.", "Power", "=1+1")
    assert any("de was left out" in str(notice) for notice in notices) == bool(tool)


def test_pair_layouts_never_offer_a_forbidden_term(import_text, termbase, tmp_path):
    import_text(GLOSSARY)
    export_termbase(termbase, tmp_path / "deepl.tsv", tool="deepl")
    assert (tmp_path / "deepl.tsv").read_text("utf-8") == "电芯\tcell\n极耳\tlug\n单体\tcell\n"
    export_termbase(termbase, tmp_path / "omegat.txt", tool="omegat", language="de", target_language="en")
    assert (tmp_path / "omegat.txt").read_text("utf-8").splitlines()[
        1
    ] == "Zelle\tcell\t=1+1 – One unit. – Not “core”"


def test_the_command_prints_json(import_text, termbase, capsys):
    import_text(GLOSSARY)
    assert main(["termbase", "search", str(termbase), "極耳", "--format", "json"]) == 0
    (concept,) = json.loads(capsys.readouterr().out)["concepts"]
    assert list(concept) == ["id", "definition", "domain", "note", "terms"]
    assert concept["terms"][1] == {
        "language": "en",
        "text": "lug",
        "status": "preferred",
        "part_of_speech": None,
        "note": None,
    }


def test_the_command_exports_one_pair_and_replaces_only_with_force(import_text, termbase, tmp_path, capsys):
    import_text(GLOSSARY)
    command = ["termbase", "export", str(termbase), "--language", "de", "--target-language", "zh-Hans"]
    assert main(command) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[:3] == ["电芯;", "单体", "Zelle"]
    command += ["-o", str(tmp_path / "pair.txt")]
    assert [main(command), main(command), main([*command, "--force"])] == [0, 1, 0]
    assert (tmp_path / "pair.txt").read_text("utf-8") == "Zelle\t电芯; 单体\n"
