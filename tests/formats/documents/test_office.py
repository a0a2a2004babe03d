from pathlib import Path

import pytest

from termextract.formats.office.xlsx import Workbook
from termextract.formats.package import open_package
from termextract.formats.reading import read_document
from termextract.formats.source import open_source
from tests.formats.builders import (
    DOC,
    build_docx,
    build_odf,
    build_paragraph,
    build_pptx,
    build_relationships,
    build_shape,
    build_text_run,
    build_xlsx,
    build_zip,
)


def build_field(code, result):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return f"{mark('begin')}{code}{mark('separate')}{build_text_run(result)}{mark('end')}"


BOX = f"<w:txbxContent>{build_paragraph('文本框')}</w:txbxContent>"


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ("", ["热交换器"]),
        ("<w:del><w:r><w:delText>旧</w:delText><w:tab/></w:r></w:del>", ["热交换器"]),
        (
            f"<w:moveFrom>{build_text_run('旧')}</w:moveFrom><w:ins>{build_text_run('新')}</w:ins>",
            ["热交新换器"],
        ),
        ("<w:r><w:rPr><w:vanish/></w:rPr><w:t>隐藏</w:t></w:r>", ["热交换器"]),
        ('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>新</w:t></w:r>', ["热交新换器"]),
        (
            build_field("<w:r><w:instrText>IF</w:instrText></w:r>" + build_field("", "码"), "果"),
            ["热交果换器"],
        ),
        (
            f"<w:ruby><w:rt>{build_text_run('xīn')}</w:rt><w:rubyBase>{build_text_run('新')}</w:rubyBase></w:ruby>",
            ["热交新换器"],
        ),
        ("<w:r><w:tab/></w:r>", ["热交\t换器"]),
        ("<w:r><w:br/></w:r>", ["热交", "换器"]),
        (f"<mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>", ["文本框", "热交换器"]),
        ("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr></w:p><w:p>", ["热交换器"]),
    ],
)
def test_separator_between_runs(read_paragraphs, inside, expected):
    assert (
        read_paragraphs(
            "a.docx", build_docx(f"<w:p>{build_text_run('热交')}{inside}{build_text_run('换器')}</w:p>")
        )
        == expected
    )


def test_word_gives_cells_notes_and_each_header_once(read_paragraphs):
    cells = "".join(f"<w:tc>{build_paragraph(text)}</w:tc>" for text in ("正极", "材料"))
    table = f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
    header = ("header", "w:hdr", build_paragraph("页眉"))
    parts = [header, header, ("footnotes", "w:footnotes", build_paragraph("脚注"))]
    parts += [
        ("comments", "w:comments", build_paragraph("批注")),
        ("footer", "w:ftr", build_paragraph("页脚")),
    ]
    parts += [("diagramData", "a:dataModel", build_shape("流程图"))]
    assert read_paragraphs("a.docx", build_docx(table, *parts)) == [
        "正极",
        "材料",
        "流程图",
        "脚注",
        "页眉",
        "页脚",
    ]


def test_an_unclosed_field_does_not_hide_the_rest(read_paragraphs):
    body = '<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r></w:p>' + build_paragraph("正极")
    assert read_paragraphs("a.docx", build_docx(body)) == ["正极"]


def test_imported_html_parts(write_file, read_paragraphs):
    archive = "MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
    archive += "<p>heat=20pu=\nmp"
    assert read_paragraphs("a.doc", archive) == ["heat pump"]
    imported = {"a.mht": archive, "b.html": "<p>valve", "c.docx": "x"}
    parts = {"_rels/.rels": build_relationships(("officeDocument", "d.xml")), "d.xml": "<document/>"}
    parts["_rels/d.xml.rels"] = build_relationships(*(("aFChunk", name) for name in imported))
    document = read_document(write_file("a.docx", build_zip(parts | imported)))
    assert document.text == "heat pump\nvalve"
    assert "was not read" in str(document.notices[0])


def test_a_document_longer_than_one_chunk_loses_nothing(read_paragraphs):
    texts = [f"第{number}段" for number in range(20_000)]
    assert read_paragraphs("a.docx", build_docx("".join(map(build_paragraph, texts)))) == texts
    assert (
        read_paragraphs(
            "a.odt",
            build_odf("".join(f"<text:p>{t[0]}<text:span>{t[1:]}</text:span></text:p>" for t in texts)),
        )
        == texts
    )


def test_slides_are_read_in_order_with_notes(write_file):
    footer = build_shape("机密", "ftr")
    layout = build_shape("单击此处编辑", "title") + build_shape("公司口号")
    document = read_document(
        write_file(
            "a.pptx",
            build_pptx([build_shape("甲") + footer, build_shape("乙") + footer], build_shape("备注"), layout),
        )
    )
    assert document.text.split("\n") == ["甲", "机密", "备注", "公司口号", "乙"]
    assert [document.get_location(document.text.index(t))[1:] for t in "注乙"] == [
        ("slide", "1"),
        ("slide", "2"),
    ]


def test_cell_locations_name_the_sheet(write_file):
    document = read_document(
        write_file("a.xlsx", build_xlsx(零件=[["正极", 3, "材料"], ["=1+1"]], 空=[], Notes=[["正极"]]))
    )
    assert document.text == "正极\n材料\n正极"
    assert document.locations == [(0, "sheet", "零件"), (6, "sheet", "Notes")]


def test_opendocument_text(read_paragraphs):
    body = (
        "<text:tracked-changes><text:p>删除</text:p></text:tracked-changes>"
        "<text:h>热交<text:span>换</text:span><text:note><text:note-citation>1</text:note-citation>"
        "<text:p>脚注</text:p></text:note>器<office:annotation><text:p>批注</text:p></office:annotation></text:h>"
        "<text:p>heat<text:s/>pump</text:p>"
    )
    header = "<style:header><text:p>页眉</text:p></style:header>"
    assert read_paragraphs("a.odt", build_odf(body, header * 2)) == ["热交换器", "脚注", "heat pump", "页眉"]


def test_opendocument_slides_and_sheets(write_file):
    slides = build_odf("<draw:page/><draw:page><text:p>甲</text:p></draw:page>")
    table = '<table:table table:name="零件"><text:p>甲</text:p></table:table>'
    assert read_document(write_file("a.odp", slides)).locations == [(0, "slide", "2")]
    sheets = build_odf(f"<office:spreadsheet>{table}</office:spreadsheet>")
    assert read_document(write_file("a.ods", sheets)).locations == [(0, "sheet", "零件")]


def test_word_97(read_paragraphs):
    expected = ["热交换器需要清洗。", "See the manual.", "正极", "材料", "文本框", "脚注", "页眉"]
    assert read_paragraphs("a.doc", DOC) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"\f1 \'c8\'c8\'bd" + "\r\n" + r"\'bb{\b \'bb\'bb}\u22120?", ["热交换器"]),
        (r"\f2 \'b3\\\'a5\'5c", ["許功"]),
        (r"\uc2\u28909\'c8\'c8 caf\'e9 \uc0\u-10176\u-9216", ["热 café 𠀀"]),
        (r"\u28909?\u20132\'3f{\uc0\u22909?\u21527?}", ["热交好?吗?"]),
        (r"a{\deleted b}{\v c}{\*\unknown d}{\*\annotation e}{\pict\bin3 }}}}f", ["af"]),
        (r"{\field{\*\fldinst HYPERLINK x}{\fldrslt link}}\cell next\cell\row", ["link", "next"]),
        (r"{\headerl top}{\headerr top}heat{\*\footnote note} pump", ["heat pump", "note", "top"]),
        (r"{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt box}}{\shprslt{\*\do{\dptxbxtext box}}}}", ["box"]),
    ],
)
def test_rtf(read_paragraphs, body, expected):
    fonts = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset134 SimSun;}{\f2\fcharset136 MingLiU;}}"
    assert read_paragraphs("a.rtf", r"{\rtf1\ansi\deff0" + fonts + body + "}") == expected


@pytest.mark.parametrize(
    "content",
    [r"{\rtf1 pump}", "<HTML><p>pump", build_docx(build_paragraph("pump"))],
    ids=["rtf", "html", "docx"],
)
def test_another_format_named_doc(read_paragraphs, content):
    assert read_paragraphs("a.doc", content) == ["pump"]


def test_superscript_number_is_not_part_of_a_word(read_paragraphs):
    word = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r>'
    slide = '</a:t></a:r><a:r><a:rPr baseline="30000"/><a:t>2</a:t></a:r><a:r><a:t>'
    span = '<text:span text:style-name="T1">2</text:span>'
    style = '<style:style style:name="T1"><style:text-properties style:text-position="super"/></style:style>'
    for name, content in {
        "a.docx": build_docx(f"<w:p>{build_text_run('pump')}{word}{build_text_run(' of 5 m')}{word}</w:p>"),
        "a.pptx": build_pptx([build_shape(f"pump{slide} of 5 m{slide}")]),
        "a.odt": build_odf(f"{style}<text:p>pump{span} of 5 m{span}</text:p>"),
        "a.rtf": r"{\rtf1 pump{\super 2} of 5 m{\super 2}}",
        "b.rtf": r"{\rtf1 pump\up6 2\up0  of 5 m\up6 2}",
    }.items():
        assert read_paragraphs(name, content) == ["pump\t2 of 5 m2"], name


def test_superscript_number_in_word_97():
    text = read_document(Path(__file__).with_name("superscript.doc")).text
    assert text == "The pump of 5 m2 takes CO2 and NaHCO3."


def test_text_that_was_once_hidden_is_read(read_paragraphs):
    change = "<w:rPr><w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange></w:rPr>"
    body = f"<w:p><w:pPr>{change}</w:pPr><w:r>{change}<w:t>正极</w:t></w:r></w:p>{build_paragraph('负极')}"
    assert read_paragraphs("a.docx", build_docx(body)) == ["正极", "负极"]


def test_a_column_break_in_rtf(read_paragraphs):
    assert read_paragraphs("a.rtf", r"{\rtf1 pump\column fan}") == ["pump", "fan"]


def test_row_numbers_count_empty_rows(write_file):
    path = write_file("a.xlsx", build_xlsx(Sheet=[["pump"], [], [None, "fan"]]))
    with open_source(path, None) as source, open_package(source) as package:
        workbook = Workbook(package, is_job=False)
        rows = list(workbook.iter_numbered_rows(workbook.sheets[0], numbers=True))
    assert rows == [(1, {0: "pump"}), (3, {1: "fan"})]
