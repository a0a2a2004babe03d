import codecs
import csv
import shutil
import subprocess
from dataclasses import replace

import openpyxl
import pytest
from lxml import etree
from translate.storage.tbx import tbxfile

from termextract import UserError
from termextract.model.options import Options
from termextract.model.suggestions import Suggestion

FORMULAS = ["=1+1", "==", "+A1", "-2+3", "@SUM(A1)", "＝1+1"]


def test_the_workbook_is_ready_to_work_in(export_terms, make_term):
    rows = [
        make_term(suggestions=[Suggestion("cathode", "a.tmx", weak=True)]),
        make_term("电池", "battery", frequency=7),
    ]
    book = openpyxl.load_workbook(export_terms(rows, ".xlsx")[0])
    sheet = book["Glossary"]
    header, *values = sheet.values
    first, second = (dict(zip(header, cells, strict=True)) for cells in values)
    assert header[:4] == ("Term (zh-Hans)", "Translation (en)", "Status", "Note")
    assert (first["Translation (en)"], first["Suggestions"]) == (None, "cathode (weak)")
    assert (second["Translation (en)"], second["Frequency"], second["File"]) == ("battery", 7, "电池.txt")
    assert (first["Score"], first["Context"]) == (pytest.approx(rows[0].score, rel=1e-12), rows[0].context)
    assert "Chi-square" not in header
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", sheet.dimensions)
    assert sheet.column_dimensions["B"].number_format == "@"


def test_the_settings_are_recorded_without_directories(export_terms, make_term, extraction):
    options = Options(tf="count", words=(2, 4), memory=("/clients/other/old.tmx",))
    settings = dict(
        openpyxl.load_workbook(
            export_terms([make_term()], ".xlsx", request=replace(extraction.request, options=options))[0]
        )["Settings"].values
    )
    assert [settings[name] for name in ("TF formula", "Words in a term", "Memory")] == [
        "count",
        "2-4",
        "old.tmx",
    ]
    assert (settings["Terms extracted, at most"], settings["Least occurrences"]) == ("the likely terms", "1")


def test_text_stays_text_in_a_workbook(export_terms, make_term):
    texts = [*FORMULAS, "#N/A", "007", "TRUE"]
    sheet = openpyxl.load_workbook(export_terms([make_term(text, text) for text in texts], ".xlsx")[0]).active
    for column in "AB":
        assert [(cell.value, cell.data_type) for cell in sheet[column][1:]] == [(text, "s") for text in texts]


def test_what_excel_cannot_hold_does_not_stop_the_export(export_terms, make_term):
    path, notices = export_terms([make_term("a\x00\x1bb\ud800", "c\x0bd", note="𠮷" * 20_000)], ".xlsx")
    term, translation, _, note, *_ = list(openpyxl.load_workbook(path).active.values)[1]
    assert (term, translation, note) == ("ab", "c\nd", "𠮷" * 16_383)
    assert notices == ["Cells cut to Excel's limit of 32,767 characters: 1."]


def test_more_rows_than_excel_holds_are_refused(export_terms, make_term, monkeypatch):
    monkeypatch.setattr("termextract.formats.writers.workbook.MAX_ROW_COUNT", 2)
    with pytest.raises(UserError, match="at most 2 rows"):
        export_terms([make_term()] * 3, ".xlsx")


@pytest.mark.parametrize(("extension", "delimiter"), [(".csv", ","), (".tsv", "\t")])
def test_delimited_text_has_a_bom_and_guards_formulas(export_terms, make_term, extension, delimiter):
    path, _ = export_terms([make_term(text, log_likelihood=-1.5) for text in FORMULAS], extension)
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines(), delimiter=delimiter))
    assert [cells["Term (zh-Hans)"] for cells in rows] == ["'" + text for text in FORMULAS]
    assert rows[0]["Log-likelihood"] == "-1.5"


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_shows_every_workbook_as_written(export_terms, make_term, tmp_path):
    texts = [*FORMULAS, "1,3-丁二烯", '"a" <&>', "two\nlines", "a_x0041_b", "1/2"]
    paths = [
        export_terms([make_term(text, text) for text in texts], ".xlsx", tool)[0]
        for tool in (None, "trados", "phrase")
    ]
    profile, as_utf_8 = (
        f"-env:UserInstallation={tmp_path.as_uri()}",
        "csv:Text - txt - csv (StarCalc):44,34,76",
    )
    subprocess.run(["soffice", profile, "--convert-to", as_utf_8, "--outdir", tmp_path, *paths], check=True)
    for path in paths:
        with (tmp_path / f"{path.stem}.csv").open(encoding="utf-8", newline="") as file:
            assert [cells[:2] for cells in csv.reader(file)][1:] == [[text, text] for text in texts]


@pytest.fixture
def termbase_path(export_terms, make_term):
    rows = [
        make_term("正極材料", '"a" <&> b', variants=["正极材料"], note="x\x01y"),
        make_term("電池", context=""),
    ]
    return export_terms(rows, ".tbx", language="zh-Hant")[0]


def test_tbx_is_valid_tbx_basic(termbase_path, shared):
    directory, tree = shared / "tbx-schemas" / "v2", etree.parse(termbase_path)
    etree.RelaxNG(file=str(directory / "TBXBasicRNGV02.rng")).assertValid(tree)
    etree.DTD(str(directory / "TBXBasiccoreStructV02.dtd")).assertValid(tree)


def test_translate_toolkit_reads_the_tbx(termbase_path):
    units = tbxfile.parsestring(termbase_path.read_bytes()).units
    assert [(unit.source, unit.target or "") for unit in units] == [("正極材料", '"a" <&> b'), ("電池", "")]


def test_tbx_has_the_source_first_with_its_variants(termbase_path):
    entry = etree.parse(termbase_path).find(".//termEntry")
    sides = [
        (side.xpath("string(@xml:lang)"), side.xpath("tig/term/text()")) for side in entry.iter("langSet")
    ]
    assert sides == [("zh-TW", ["正極材料", "正极材料"]), ("en", ['"a" <&> b'])]


def test_the_list_has_a_translation_only_where_there_is_one(export_terms, make_term):
    path, _ = export_terms([make_term(translation="cathode\nmaterial"), make_term("电池")], ".txt")
    assert path.read_text(encoding="utf-8") == "正极材料\tcathode material\n电池\n"
