"""Glossaries in Word, RTF, ODS, JSON and MultiTerm files."""

import json

import pytest

from termextract.errors import UserError
from termextract.formats.glossaries import read_translations
from tests.formats.builders import ODF, build_docx, build_paragraph, build_zip

PAIRS = [("正极材料", "cathode material"), ("隔膜", "separator")]
ROWS = [("中文", "English"), *PAIRS]


def join_rows(row_template, format_cell):
    return "".join(row_template.format("".join(map(format_cell, row))) for row in ROWS)


def escape_rtf(text):
    return "".join(character if character.isascii() else f"\\u{ord(character)}?" for character in text)


def build_multiterm_section(tag, term, status=""):
    description = f'<descripGrp><descrip type="Status">{status}</descrip></descripGrp>' if status else ""
    group = f"<termGrp><term>{term}</term>{description}</termGrp>"
    return f'<languageGrp><language lang="{tag}"/>{group}</languageGrp>'


WORD_ROWS = join_rows("<w:tr>{}</w:tr>", lambda text: f"<w:tc>{build_paragraph(text)}</w:tc>")
RTF_ROWS = join_rows("\\trowd\\pard\\intbl {}\\row ", lambda text: escape_rtf(text) + "\\cell ")
ODS_ROWS = join_rows(
    "<table:table-row>{}</table:table-row>",
    lambda text: f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>',
)
ODS_BODY = f'<office:body><office:spreadsheet><table:table table:name="A">{ODS_ROWS}</table:table>'
FILES = {
    "a.docx": build_docx(
        f"{build_paragraph('Agreed terms')}<w:tbl>{WORD_ROWS}</w:tbl>{build_paragraph('End')}"
    ),
    "a.rtf": "{\\rtf1 Agreed terms\\par " + RTF_ROWS + "\\pard End\\par}",
    "a.ods": build_zip(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {ODF}>{ODS_BODY}"
            "</office:spreadsheet></office:body></office:document-content>",
        }
    ),
    "map.json": json.dumps(dict(PAIRS)),
    "pairs.json": json.dumps(PAIRS),
    "records.json": json.dumps(
        {"version": 1, "terms": [{"dst": b, "src": a, "info": "x"} for a, b in PAIRS]}
    ),
    "languages.json": json.dumps([{"en": b, "zh": a} for a, b in PAIRS]),
    "multiterm.xml": "<mtf>"
    + "".join(
        f"<conceptGrp>{build_multiterm_section('ZH-CN', a)}"
        f"{build_multiterm_section('EN', 'thing', 'Forbidden')}"
        f"{build_multiterm_section('EN', b)}</conceptGrp>"
        for a, b in PAIRS
    )
    + "</mtf>",
}


@pytest.mark.parametrize("name", FILES)
def test_pairs_are_read(tmp_path, name):
    content = FILES[name]
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    assert read_translations(tmp_path / name, "zh-Hans", target="en").pairs == PAIRS


def test_document_without_a_table_is_refused(tmp_path):
    (tmp_path / "a.docx").write_bytes(build_docx(build_paragraph("Only prose.")))
    with pytest.raises(UserError, match="no table"):
        read_translations(tmp_path / "a.docx", "zh-Hans", target="en")
