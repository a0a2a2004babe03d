"""Office formats give the text that their programs show: no letter is changed, dropped or added."""

import io
import struct
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from termextract.formats.office.fields import render_field
from termextract.formats.office.symbols import decode_symbols
from termextract.formats.reading import read_document
from tests.formats.builders import (
    DOC,
    NAMESPACES,
    ODF,
    build_binary_doc,
    build_docx,
    build_every_format,
    build_odf,
    build_paragraph,
    build_pptx,
    build_relationships,
    build_shape,
    build_text_run,
    build_zip,
)

RUBY = r'EQ \* jc2 \* "Font:SimSun" \* hps10 \o\ad(\s\up 9(zhèng),正)'
RTF_FONTS = (
    r"{\fonttbl{\f0 Arial;}{\f1\fcharset2{\*\panose 05}Symbol{\*\falt Arial};}{\f2\fcharset2 Wingdings;}}"
)
FILES = build_every_format(["pump"])


def build_run(properties, text):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def build_field(*code_parts):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = "".join(f"<w:r><w:instrText>{part}</w:instrText></w:r>" for part in code_parts)
    return mark("begin") + code + mark("end")


def build_odf_style(name, family, properties="", parent=""):
    names = f'style:name="{name}" style:family="{family}" style:parent-style-name="{parent}"'
    return f"<style:style {names}><style:text-properties {properties}/></style:style>"


def unzip_parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize(
    ("text", "font", "expected"),
    [
        ("abgmDWz 5-", "Symbol", "αβγμΔΩζ 5-"),
        ("\uf06d\uf0b0\uf0b1\uf0a3\uf0b3\uf0d2\uf0e5\uf0f2\uf0fe", "SymbolMT", "μ°±≤≥®∑∫⎭"),
        ("µ正β", "Symbol", "µ正β"),
        ("l\uf06d", "Wingdings 2", "\t\t"),
        ("m", "Segoe UI Symbol", "m"),
        ("\uf06c 5 \uf06dg", "Arial", "\t 5 μg"),
    ],
)
def test_decode_symbols(text, font, expected):
    assert decode_symbols(text, font) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (RUBY, "正"),
        (r"eq \o(\s\up 9(a\)b);c\,d)", "c,d"),
        (r"eq \o\ac(○,印)", "印"),
        (r"eq \o(\s\up 6(股份),\s\do 2(公司))", "股份公司"),
        (r"EQ \f(1,2)", "\t"),
        (r'SYMBOL 109 \f "Symbol" \s 12', "μ"),
        (r"SYMBOL 0x6C \f Wingdings", "\t"),
        ("SYMBOL 176", "°"),
        ("MACROBUTTON NoMacro Type the name", "Type the name"),
        ('XE "pump"', ""),
        ("", ""),
    ],
)
def test_render_field(code, expected):
    assert render_field(code) == expected


WORD_STYLES = (
    '<w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:styleId="Child"><w:basedOn w:val="Hidden"/></w:style>'
    '<w:style w:styleId="Cycle"><w:basedOn w:val="Cycle"/></w:style>'
    '<w:style w:styleId="Greek"><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:style>'
)
HIDDEN_PARAGRAPH = '<w:pPr><w:pStyle w:val="Child"/></w:pPr>'


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + build_text_run("g"), "μg"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F06D"/></w:r>' + build_text_run("g"), "g"),
        (build_run('<w:rFonts w:ascii="Symbol"/>', "m") + build_text_run("g"), "μg"),
        (build_run('<w:rFonts w:ascii="Arial" w:hAnsi="Symbol" w:cs="Symbol"/>', "m"), "m"),
        (build_run('<w:rStyle w:val="Greek"/>', "m") + build_text_run("g"), "μg"),
        (build_run('<w:rStyle w:val="Greek"/><w:rFonts w:ascii="Arial"/>', "m"), "m"),
        ('<w:pPr><w:rPr><w:rFonts w:ascii="Symbol"/><w:vanish/></w:rPr></w:pPr>' + build_text_run("m"), "m"),
        (build_run('<w:rStyle w:val="Child"/>', "a") + build_run('<w:rStyle w:val="Cycle"/>', "b"), "b"),
        (HIDDEN_PARAGRAPH + build_text_run("a") + build_run('<w:vanish w:val="0"/>', "b"), "b"),
        (HIDDEN_PARAGRAPH + build_text_run("a") + build_run('<w:rStyle w:val="Hidden"/>', "b"), "b"),
        (build_text_run("a") + "<w:r><w:rPr><w:vanish/></w:rPr><w:br/></w:r>" + build_text_run("b"), "ab"),
        (build_field(RUBY[:40], RUBY[40:]) + build_text_run("极"), "正极"),
        (r'<w:fldSimple w:instr="SYMBOL 109 \f Symbol"/>' + build_text_run("g"), "μg"),
        (rf'<w:fldSimple w:instr="SYMBOL 109 \f Symbol">{build_text_run("μ")}</w:fldSimple>', "μ"),
        ('<w:r><w:pict><textpath string="热失控"/><textpath on="t"/></w:pict></w:r>', "热失控"),
        ('<w:ddList><w:listEntry w:val="pump"/></w:ddList>', "pump"),
        (
            f"<oMath>{build_text_run('x=')}<num>{build_text_run('净')}{build_text_run('利润')}</num></oMath>",
            "净利润",
        ),
        (f"<oMath>{build_text_run('x=')}{build_run('<nor/>', 'cost')}</oMath>", "cost"),
        (
            build_text_run("X") + "<w:r><w:noBreakHyphen/><w:t>ra</w:t><w:softHyphen/><w:t>y</w:t></w:r>",
            "X-ray",
        ),
    ],
)
def test_docx_runs(read_paragraphs, content, expected):
    assert read_paragraphs(
        "a.docx", build_docx(f"<w:p>{content}</w:p>", ("styles", "w:styles", WORD_STYLES))
    ) == [expected]


def test_docx_imports_other_documents(read_paragraphs):
    imported = {"a.docx": build_docx(build_paragraph("pump")), "b.rtf": r"{\rtf1 valve}", "c.txt": "fan"}
    parts = {"_rels/.rels": build_relationships(("officeDocument", "d.xml")), "d.xml": "<document/>"}
    parts["_rels/d.xml.rels"] = build_relationships(*(("aFChunk", name) for name in imported))
    assert read_paragraphs("a.docx", build_zip(parts | imported)) == ["pump", "valve", "fan"]


def test_extended_chart_categories(read_paragraphs):
    data = "<strDim><lvl><pt>pump</pt></lvl></strDim><numDim><lvl><pt>5</pt></lvl></numDim>"
    assert read_paragraphs("a.docx", build_docx("", ("chartEx", "chartSpace", data))) == ["pump"]


@pytest.mark.parametrize(
    ("properties", "text", "expected"),
    [
        ('<a:latin typeface="Symbol"/>', "m", "5 μg"),
        ('<a:sym typeface="Symbol"/>', "\uf06cm", "5 λmg"),
        ('<a:sym typeface="Wingdings"/>', "\uf0e0", "5 \tg"),
    ],
)
def test_pptx_symbols(read_paragraphs, properties, text, expected):
    middle = f"</a:t></a:r><a:r><a:rPr>{properties}</a:rPr><a:t>{text}</a:t></a:r><a:r><a:t>"
    assert read_paragraphs("a.pptx", build_pptx([build_shape(f"5 {middle}g")])) == [expected]


def test_xlsx_symbols(read_paragraphs):
    workbook = Workbook()
    sheet = workbook.active
    sheet["A1"] = CellRichText("5 ", TextBlock(InlineFont(rFont="Symbol"), "m"), "g")
    sheet["A2"] = CellRichText("b", TextBlock(InlineFont(rFont="Arial"), "-lactam"))
    sheet["A3"], sheet["A4"] = "W", "W"
    sheet["A2"].font = sheet["A3"].font = Font(name="Symbol")
    workbook.save(buffer := io.BytesIO())
    assert read_paragraphs("a.xlsx", buffer.getvalue()) == ["5 μg", "β-lactam", "Ω", "W"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"5 {\f1 m}g {\f1\'b3\u-3998?}{\f2 l}x", ["5 μg ≥β\tx"]),
        (r'{\field{\*\fldinst{\f1 SYMBOL 109 \\f "Symbol"}}{\fldrslt\f1\fs24}}g', ["μg"]),
        (r'{\field{\*\fldinst SYMBOL 109 \\f "Symbol"}{\fldrslt\f1 m}}g', ["μg"]),
        (r"{\field{\*\fldinst EQ \\o\\ad(\\s\\up 9(zheng),{\u27491?})}{\fldrslt}}\u26497?", ["正极"]),
        (r"a {\b0\*\cs7\cf0 b} {\*\cs7 c} {d\*\unknown e}{\b\*\bkmkstart f}", ["a b c de"]),
        (r"{\shp{\*\shpinst{\sp{\sn gtextUNICODE}{\sv art}}{\sp{\sn gtextFont}{\sv Arial}}}}", ["art"]),
        (r"a\u8212\emdash b", ["a—b"]),
        (r"\mac caf\'8e", ["café"]),
    ],
)
def test_rtf_runs(read_paragraphs, body, expected):
    assert read_paragraphs("a.rtf", r"{\rtf1\ansi" + RTF_FONTS + body + "}") == expected


DOC_STYLES = [(1, 0xFFF, ""), (2, 0xFFF, "3c0801"), (2, 1, ""), (2, 0xFFF, "4f4a0100"), (1, 0, "3c0801")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    ("text", "properties", "expected"),
    [
        ("m", "4f4a0100", "5 μg"),
        ("(", "096a01006df0", "5 μg"),
        ("(", "096a02006df0", "5 \tg"),
        ("m", "304a0300", "5 μg"),
        ("m", "304a0200", "5 g"),
        ("m", "304a0200 3c0881", "5 mg"),
        ("m", "3c0881", "5 g"),
        ("\x13SYMBOL 109 \\f Symbol\x15", "", "5 μg"),
        ("\x13EQ \\o\\ad(\\s\\up 9(kilo),k)\x15", "", "5 kg"),
    ],
)
def test_doc_runs(read_paragraphs, text, properties, expected, encoding):
    runs = [("5 ", ""), (text, properties), ("g", "")]
    assert read_paragraphs("a.doc", build_binary_doc(runs, DOC_STYLES, encoding=encoding)) == [expected]


def test_doc_hidden_paragraph_style(read_paragraphs):
    assert read_paragraphs(
        "a.doc", build_binary_doc([("a", ""), ("b", "3c0800")], DOC_STYLES, paragraph_style=4)
    ) == ["b"]


def test_doc_word_art(read_paragraphs):
    def build_shape(text):
        value = (text + "\0").encode("utf-16-le")
        record = struct.pack("<HHIHI", 0x13, 0xF00B, 6 + len(value), 0xC0C0, len(value)) + value
        return struct.pack("<HHI", 0xF, 0xF004, len(record)) + record

    drawings = struct.pack("<HHIx", 0xF, 0xF000, 0) + build_shape("floating")
    data = struct.pack("<IH62x", 0, 68) + build_shape("inline")
    content = build_binary_doc([("pump", ""), ("\1", "036a00000000")], drawings=drawings, data=data)
    assert read_paragraphs("a.doc", content) == ["pump", "floating", "inline"]


def test_opendocument_styles(read_paragraphs):
    styles = build_odf_style("Hidden", "paragraph", 'text:display="none"')
    styles += build_odf_style("Greek", "text", 'style:font-name="Symbol1"')
    body = (
        build_odf_style("P1", "paragraph", parent="Hidden") + '<text:p text:style-name="P1">a</text:p>'
        '<text:section text:display="none"><text:p>b</text:p></text:section>'
        '<text:p><text:hidden-paragraph text:is-hidden="true"/>c</text:p>'
        '<text:section><text:p>5 <text:span text:style-name="Greek">m</text:span>g</text:p></text:section>'
        "<text:p><text:ruby><text:ruby-base>正</text:ruby-base><text:ruby-text>d</text:ruby-text></text:ruby></text:p>"
    )
    assert read_paragraphs("a.odt", build_odf(body, styles)) == ["5 μg", "正"]


def test_odp_footers_and_master_pages(write_file):
    frame = '<draw:frame presentation:class="{}"><text:p>{}</text:p></draw:frame>'.format
    master = '<style:master-page style:name="{}">{}</style:master-page>'.format
    styles = master("Used", frame("title", "prompt") + frame("", "motto")) + master("Unused", frame("", "no"))
    slide = '<draw:page draw:master-page-name="Used" presentation:use-footer-name="f">'
    slide += "<text:p>pump</text:p></draw:page>"
    footer = '<presentation:footer-decl presentation:name="f">footer</presentation:footer-decl>'
    document = read_document(write_file("a.odp", build_odf(footer + slide * 2, styles)))
    assert document.text.split("\n") == ["pump", "footer", "motto", "pump"]
    assert document.get_location(document.text.index("motto")).label == "1"


def test_opendocument_embedded_chart(read_paragraphs):
    frames = '<draw:object xlink:href="./Chart"/><draw:object xlink:href="./Formula"/>'
    parts = unzip_parts(build_odf(f"<text:p>pump{frames}</text:p>"))
    parts["Chart/content.xml"] = unzip_parts(build_odf("<text:p>flow</text:p><text:p>5</text:p>"))[
        "content.xml"
    ]
    assert read_paragraphs("a.odt", build_zip(parts | {"Formula/content.xml": "<math>x</math>"})) == [
        "pump",
        "flow",
    ]


@pytest.mark.parametrize(
    ("base", "extensions"),
    [
        (".docx", "dotx dotm dot"),
        (".pptx", "potx potm ppsm"),
        (".xlsx", "xltx xltm"),
        (".odt", "ott otp ots"),
    ],
)
def test_templates(read_paragraphs, base, extensions):
    for extension in extensions.split():
        assert read_paragraphs(f"a.{extension}", FILES[base]) == ["pump"]


FLAT_PARTS = "".join(
    f'<pkg:part pkg:name="/{name}"><pkg:xmlData>{content}</pkg:xmlData></pkg:part>'
    for name, content in unzip_parts(FILES[".docx"]).items()
)
COMMENT = f'<w:annotation w:type="Word.Comment">{build_paragraph("comment")}</w:annotation>'
MISNAMED = {
    "html fragment": '<meta charset="utf-8"><p>pump',
    "xhtml": '<?xml version="1.0"?><html><p>pump</p></html>',
    "utf-16 html": "<html><p>pump".encode("utf-16"),
    "mhtml": "Subject: a\r\n b\r\nMIME-Version: 1.0\r\nContent-Type: text/html\r\n\r\n<p>pump",
    "word 2003": f"<w:wordDocument {NAMESPACES}>{WORD_STYLES}<w:p>{build_text_run('pump')}{COMMENT}</w:p>"
    f"<w:p>{HIDDEN_PARAGRAPH}{build_text_run('hidden')}</w:p></w:wordDocument>",
    "flat opc": f'<pkg:package xmlns:pkg="http://schemas.microsoft.com/office/2006/xmlPackage">{FLAT_PARTS}</pkg:package>',
    "flat odf": f"<office:document {ODF}><text:p>pump</text:p></office:document>",
    **{extension: FILES[extension] for extension in (".docx", ".odt", ".xlsx", ".rtf", ".pdf")},
}


@pytest.mark.parametrize("extension", [".doc", ".docx", ".rtf"])
@pytest.mark.parametrize("kind", MISNAMED)
def test_content_decides_the_format(read_paragraphs, kind, extension):
    assert read_paragraphs("a" + extension, MISNAMED[kind]) == ["pump"]


def test_plain_text_named_doc_and_doc_named_docx(read_paragraphs):
    assert read_paragraphs("a.doc", "pump") == ["pump"]
    assert read_paragraphs("a.docx", DOC) == read_paragraphs("a.doc", DOC)
