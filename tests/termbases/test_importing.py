import pytest

from termextract.app.termbases.api import import_into_termbase, search_termbase
from termextract.app.termbases.importing import ImportRequest, import_concepts
from termextract.errors import UserError
from termextract.formats.glossaries import read_translations
from termextract.model.concepts import Concept, TermEntry
from tests.termbases.summaries import summarize_termbase

CELL = "Chinese,English\n电芯,cell\n"
ROW_PER_LANGUAGE = """ID,Language,Term,Status
1,zh-CN,电芯,
1,en,cell,preferred
1,en,core,deprecated
2,en,lug,
2,zh-CN,极耳,
"""
GERMAN = (
    "Schraubendreher,screwdriver\nDrehmoment,torque\nKugellager,ball bearing\nDichtung,gasket\nWelle,shaft\n"
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("电芯,cell; battery cell", ["zh-Hans:电芯 en:cell,~battery cell"]),
        ("電池組,battery pack", ["zh-Hant:電池組 en:battery pack"]),
        (
            "zh-CN,zh-TW,en-GB,German\n软件,軟體,software,Software",
            ["zh-CN:软件 zh-TW:軟體 en-GB:software de:Software"],
        ),
        ("Chinese,English,German\n,cell,Zelle", ["en:cell de:Zelle"]),
        ("Chinese,English,German,Do not use\n电芯,cell,Zelle,core", ["zh-Hans:电芯 en:cell,!core de:Zelle"]),
        (
            "Chinese,English,German,Forbidden (de)\n电芯,cell,Zelle,Kern",
            ["zh-Hans:电芯 en:cell de:Zelle,!Kern"],
        ),
        ("Chinese,English,Status\n电芯,core,rejected\n电芯,cell,approved", ["zh-Hans:电芯 en:cell,!core"]),
        (ROW_PER_LANGUAGE, ["zh-CN:电芯 en:cell,!core", "zh-CN:极耳 en:lug"]),
        ("Language,Term\nen,cell\nde,Zelle\nen,lug\nde,Fahne", ["en:cell de:Zelle", "en:lug de:Fahne"]),
        ("1,en,cell\n1,de,Zelle\n2,en,lug\n2,de,Fahne", ["en:cell de:Zelle", "en:lug de:Fahne"]),
        ("tire,Reifen,en,de\ntire,pneu,en,fr", ["en:tire de:Reifen fr:pneu"]),
        ("Source,Target,Locale\n轮胎,tire,en-US\n轮胎,tyre,en-GB", ["zh-Hans:轮胎 en-US:tire en-GB:tyre"]),
        ("Chinese,English\n董事会,board\n板,board", ["zh-Hans:董事会 en:board", "zh-Hans:板 en:board"]),
        (
            "English,Chinese,Domain\nbank,银行,Finance\nbank,河岸,Geography",
            ["en:bank zh-Hans:银行", "en:bank zh-Hans:河岸"],
        ),
    ],
)
def test_every_language_is_read_and_a_second_import_adds_nothing(import_text, termbase, text, expected):
    import_text(text)
    assert summarize_termbase(termbase) == expected
    concepts = search_termbase(termbase)
    assert not import_text(text).change.after
    assert search_termbase(termbase) == concepts


def test_a_headerless_glossary_in_one_script_is_read_by_language(import_text, termbase, tmp_path):
    import_text(GERMAN)
    assert summarize_termbase(termbase)[1] == "de:Drehmoment en:torque"
    assert ("torque", "Drehmoment") in read_translations(tmp_path / "glossary.csv", "en", target="de").pairs


def test_a_job_reads_one_row_per_language(tmp_path):
    (path := tmp_path / "rows.csv").write_text(ROW_PER_LANGUAGE, encoding="utf-8")
    translations = read_translations(path, "zh-Hans", target="en")
    assert (sorted(translations.pairs), translations.forbidden) == (
        [("极耳", "lug"), ("电芯", "cell")],
        [("电芯", "core")],
    )


@pytest.mark.parametrize(
    ("on_conflict", "expected"), [("both", "cell,~core"), ("keep", "cell"), ("replace", "core,~cell")]
)
def test_a_conflicting_translation_is_reported(import_text, termbase, on_conflict, expected):
    import_text(CELL)
    result = import_text("zh-CN,en\n电芯,core", on_conflict=on_conflict)
    assert result.conflicts == [("translation", "电芯", "cell", "core")]
    assert summarize_termbase(termbase) == [f"zh-Hans:电芯 en:{expected}"]


def test_a_conflict_is_found_in_a_glossary_of_the_other_direction(import_text, termbase):
    import_text(CELL)
    result = import_text("English,Chinese\ncore,电芯")
    assert [conflict[2:] for conflict in result.conflicts] == [("cell", "core")]
    assert summarize_termbase(termbase) == ["zh-Hans:电芯 en:cell,~core"]


def test_an_import_does_not_lift_a_prohibition(import_text, termbase):
    import_text("Chinese,English,Forbidden\n电芯,cell,core")
    assert import_text("Chinese,English\n电芯,core").conflicts == [
        ("status", "core", "forbidden", "preferred")
    ]
    assert summarize_termbase(termbase) == ["zh-Hans:电芯 en:cell,!core"]


def test_another_pair_extends_the_concept(import_text, termbase):
    import_text(CELL)
    import_text("German,English,Definition\nZelle,cell,One unit.")
    assert summarize_termbase(termbase) == ["zh-Hans:电芯 en:cell de:Zelle"]
    assert search_termbase(termbase)[0].definition == "One unit."


def test_an_ambiguous_table_needs_its_columns_named(import_text, termbase):
    text = "电芯,cell,unit\n极耳,lug,tab\n"
    with pytest.raises(UserError, match="ambiguous"):
        import_text(text)
    assert not termbase.exists()
    import_text(text, columns=["zh-CN", "forbidden:en", "en"])
    assert summarize_termbase(termbase)[0] == "zh-CN:电芯 en:unit,!cell"


def test_an_unreadable_file_stops_the_whole_import(import_text, termbase, tmp_path):
    import_text(CELL)
    (tmp_path / "more.csv").write_text("Chinese,English\n极耳,lug", encoding="utf-8")
    with pytest.raises(UserError):
        import_into_termbase(termbase, [tmp_path / "more.csv", tmp_path / "missing.csv"])
    assert summarize_termbase(termbase) == ["zh-Hans:电芯 en:cell"]


@pytest.mark.parametrize(
    ("text", "language", "target"),
    [
        ("Welle,shaft", "de", "en"),
        ("Rotor,rotor\nBremse,brake", "de", "en"),
        ("pompe,pump", "fr", "en"),
        ("bomba,pompe", "es", "fr"),
        ("насос,pump", "ru", "en"),
        ("電池,battery\n充電,charging", "ja", "en"),
        ("배터리,电池", "ko", "zh-Hans"),
        ("盲肠,caecum\n回肠,ileum", "zh-Hans", "en"),
    ],
)
def test_the_job_s_languages_decide_a_short_headerless_glossary(tmp_path, text, language, target):
    (path := tmp_path / "short.csv").write_text(text, encoding="utf-8")
    pairs = [tuple(line.split(",")) for line in text.splitlines()]
    assert read_translations(path, language, target=target).pairs == pairs
    assert read_translations(path, target, target=language).pairs == [pair[::-1] for pair in pairs]


def test_a_job_s_plural_joins_the_stored_concept(import_text, termbase):
    import_text("English,Chinese\nbattery,电池")
    accepted = Concept((TermEntry("en", "Batteries"), TermEntry("zh-Hans", "电池")), note="checked")
    result = import_concepts(termbase, ImportRequest(concepts=[accepted]))
    assert (result.updated_count, result.conflicts) == (1, [])
    assert summarize_termbase(termbase) == ["en:battery zh-Hans:电池"]
