"""Builders of small test files in each format."""

import io
import json
import struct
import zipfile
from pathlib import Path

from openpyxl import Workbook

OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main" '
    f'xmlns:p="{OFFICE}/presentationml/2006/main" xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:mc="{OFFICE}/markup-compatibility/2006"'
)
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "draw", "style", "presentation", "xlink")
)
# Saved by LibreOffice from a text written for these tests.
DOC = (Path(__file__).parent / "manual.doc").read_bytes()


def build_zip(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def build_relationships(*pairs):
    kinds = f"{OFFICE}/officeDocument/2006/relationships"
    items = "".join(
        f'<Relationship Id="r{n}" Type="{kinds}/{kind}" Target="{target}"/>'
        for n, (kind, target) in enumerate(pairs)
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{items}</Relationships>'


def build_text_run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def build_paragraph(text):
    return f"<w:p>{build_text_run(text)}</w:p>"


def build_docx(body, *parts, prologue=""):
    """Each further part is its kind, its root element and its content."""
    contents = {
        f"word/{n}.xml": f"<{root} {NAMESPACES}>{xml}</{root}>" for n, (_, root, xml) in enumerate(parts)
    }
    return build_zip(
        {
            "_rels/.rels": build_relationships(("officeDocument", "word/document.xml")),
            "word/document.xml": f"{prologue}<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": build_relationships(
                *((part[0], f"{n}.xml") for n, part in enumerate(parts))
            ),
            **contents,
        }
    )


def build_compound_file(streams):
    """An OLE container of up to 60 kB. Each stream is padded to 4096 bytes, so there is no mini stream."""
    end_of_chain, free = 0xFFFFFFFE, 0xFFFFFFFF

    def build_entry(name, kind, sibling, child, sector, size):
        encoded = (name + "\0").encode("utf-16-le")
        return struct.pack(
            "<64sHBB3I36xIQ", encoded, len(encoded), kind, 1, free, sibling, child, sector, size
        )

    allocation, sectors = [0xFFFFFFFD, end_of_chain], b""
    directory = build_entry("Root Entry", 5, free, 1, end_of_chain, 0)
    for index, (name, content) in enumerate(streams.items(), 1):
        sector_count, first_sector = max(len(content) // 512 + 1, 8), len(allocation)
        sibling = index + 1 if index < len(streams) else free
        directory += build_entry(name, 2, sibling, free, first_sector, 512 * sector_count)
        allocation += [*range(first_sector + 1, first_sector + sector_count), end_of_chain]
        sectors += content.ljust(512 * sector_count, b"\0")
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x9I", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end_of_chain, 0, end_of_chain, 0, 0
    )
    table = struct.pack(f"<{len(allocation)}I", *allocation)
    return header.ljust(512, b"\xff") + table.ljust(512, b"\xff") + directory.ljust(512, b"\0") + sectors


def build_binary_doc(runs, styles=(), paragraph_style=0, drawings=b"", data=b"", encoding="utf-16-le"):
    """A Word 97 file. A run is its text and properties; a style is its kind, base index and properties.

    Properties are hexadecimal. The fonts are Arial, Symbol and Wingdings, in that order.
    """
    text, bounds, page, offsets = b"", [2048], bytearray(512), []
    for index, (run_text, properties) in enumerate(runs):
        text += run_text.encode(encoding)
        bounds.append(2048 + len(text))
        offsets.append(100 + 10 * index)
        encoded = bytes.fromhex(properties)
        page[2 * offsets[-1] : 2 * offsets[-1] + 1 + len(encoded)] = bytes([len(encoded)]) + encoded
    page[: 5 * len(runs) + 4] = struct.pack(f"<{len(bounds)}I", *bounds) + bytes(offsets)
    page[511] = len(runs)
    paragraph_page = struct.pack("<IIB191xBBH307xB", 2048, bounds[-1], 100, 0, 1, paragraph_style, 1)
    style_sheet = struct.pack("<3H", 4, len(styles), 10)
    for kind, base_index, properties in styles:
        encoded = bytes.fromhex(properties)
        entry = struct.pack("<2xH10x", base_index << 4 | kind) + b"\2\0\0\0" * (kind == 1)
        entry += struct.pack("<H", len(encoded)) + encoded + bytes(len(encoded) % 2)
        style_sheet += struct.pack("<H", len(entry)) + entry
    names = [bytes(39) + name.encode("utf-16-le") for name in ("Arial\0", "Symbol\0", "Wingdings\0")]
    length = len(text) // len("a".encode(encoding))
    sections = {
        0xA2: style_sheet,
        0xFA: struct.pack("<3I", 2048, bounds[-1], 2),
        0x102: struct.pack("<3I", 2048, bounds[-1], 3),
        0x112: b"\3\0\0\0" + b"".join(bytes([len(name)]) + name for name in names),
        0x1A2: struct.pack("<B3I2xI2x", 2, 16, 0, length, 2048 if encoding == "utf-16-le" else 0x40001000),
        0x22A: drawings,
    }
    header, table = bytearray(struct.pack("<HH72xI944x", 0xA5EC, 0xC1, length)), b""
    for pointer, section in sections.items():
        struct.pack_into("<II", header, pointer, len(table), len(section))
        table += section
    document = bytes(header + page) + paragraph_page + text
    return build_compound_file({"Data": data, "0Table": table, "WordDocument": document})


def build_shape(text, placeholder=""):
    mark = f'<p:nvSpPr><p:nvPr><p:ph type="{placeholder}"/></p:nvPr></p:nvSpPr>' if placeholder else ""
    return f"<p:sp>{mark}<p:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>"


def build_pptx(slides, notes="", layout=""):
    """The slides are stored in reverse, and the first has the notes."""
    numbers = range(len(slides))
    order = "".join(f'<p:sldId id="{256 + n}" r:id="r{n}"/>' for n in numbers)
    section = '<p:section><p:sldId id="256"/></p:section>'
    parts = {
        "_rels/.rels": build_relationships(("officeDocument", "/ppt/main.xml")),
        "ppt/main.xml": f"<p:presentation {NAMESPACES}>{order}{section}</p:presentation>",
        "ppt/_rels/main.xml.rels": build_relationships(*(("slide", f"slides/{n}.xml") for n in numbers)),
        "ppt/notes.xml": f"<p:notes {NAMESPACES}>{notes}</p:notes>",
        "ppt/layout.xml": f"<p:sldLayout {NAMESPACES}>{layout}</p:sldLayout>",
    }
    for n in reversed(numbers):
        parts[f"ppt/slides/{n}.xml"] = f"<p:sld {NAMESPACES}>{slides[n]}</p:sld>"
        relationships = [("slideLayout", "../layout.xml")]
        if n == 0:
            relationships.append(("notesSlide", "../notes.xml"))
        parts[f"ppt/slides/_rels/{n}.xml.rels"] = build_relationships(*relationships)
    return build_zip(parts)


def build_xlsx(**sheets):
    book = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def build_odf(body, styles=""):
    return build_zip(
        {
            "content.xml": f"<office:document-content {ODF}>{body}</office:document-content>",
            "styles.xml": f"<office:document-styles {ODF}>{styles}</office:document-styles>",
        }
    )


def build_epub(*chapters, **metadata_parts):
    items = "".join(f'<item id="c{n}" href="text/c%20{n}.xhtml"/>' for n in range(len(chapters)))
    spine = "".join(f'<itemref idref="c{n}"/>' for n in range(len(chapters)))
    page = "<html><head><title/></head><body>{}</body></html>"
    return build_zip(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/a.opf"/></container>',
            "book/a.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{
                f"book/text/c {n}.xhtml": page.format(text) for n, text in reversed(list(enumerate(chapters)))
            },
            **{f"META-INF/{name}.xml": content for name, content in metadata_parts.items()},
        }
    )


SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def draw_lines(texts, x=72, y=700, size=10, leading=14):
    """Return the PDF operators that draw `texts` as consecutive lines."""
    commands = []
    for number, text in enumerate(texts):
        font, code = ("L", text.encode()) if text.isascii() else ("C", text.encode("utf-16-be"))
        commands.append(f"BT /{font} {size} Tf {x} {y - number * leading} Td <{code.hex()}> Tj ET\n")
    return "".join(commands)


def build_pdf(*pages, trailer=""):
    chinese = (
        "/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font"
        "/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)"
        "/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]"
    )
    page_references = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{page_references}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        f"<</Type/Font{chinese}>>",
    ]
    for content in pages:
        page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</L 3 0 R/C 4 0 R>>>>"
        objects.append(f"<<{page}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(text)}\n%%EOF"
    return (text + table + end).encode()


def build_xliff(units, languages='source-language="zh-CN" target-language="en"'):
    return f'<xliff version="1.2" xmlns:mq="MQXliff"><file {languages}><body>{units}</body></file></xliff>'


def build_tmx(units, source="zh-CN"):
    """Each unit maps languages to segments."""
    body = "".join(
        "<tu>" + "".join(f'<tuv xml:lang="{k}"><seg>{v}</seg></tuv>' for k, v in unit.items()) + "</tu>\n"
        for unit in units
    )
    return f'<?xml version="1.0"?><tmx version="1.4"><header srclang="{source}"/><body>{body}</body></tmx>'


def build_tbx(entries, language="zh-CN"):
    """Each entry maps languages to lists of terms."""
    body = "".join(
        "<termEntry>"
        + "".join(
            f'<langSet xml:lang="{tag}">{"".join(f"<tig><term>{t}</term></tig>" for t in terms)}</langSet>'
            for tag, terms in entry.items()
        )
        + "<note>备注</note></termEntry>"
        for entry in entries
    )
    return f'<martif xml:lang="{language}"><text><body>{body}</body></text></martif>'


def build_every_format(texts):
    """Return a file of each format, by extension, that contains the paragraphs `texts`."""
    joined = "\n".join(texts)
    page = "".join(f"<p>{text}</p>\n" for text in texts)
    escaped = ("".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text) for text in texts)
    cues = "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n{text}\n\n" for n, text in enumerate(texts, 1))
    xliff = build_xliff("".join(f"<trans-unit><source>{text}</source></trans-unit>" for text in texts))
    files = {
        ".txt": joined,
        ".md": "\n\n".join(texts),
        ".csv": "".join(f'"{text}",1\n' for text in texts),
        ".html": page,
        ".epub": build_epub(page),
        ".docx": build_docx("".join(map(build_paragraph, texts))),
        ".pptx": build_pptx(["".join(map(build_shape, texts[n : n + 10])) for n in range(0, len(texts), 10)]),
        ".xlsx": build_xlsx(Sheet=[[text] for text in texts]),
        ".odt": build_odf("".join(f"<text:p>{text}</text:p>" for text in texts)),
        ".rtf": "{\\rtf1 " + "\\par\n".join(escaped) + "}",
        ".pdf": build_pdf(*(draw_lines(texts[n : n + 15], leading=35) for n in range(0, len(texts), 15))),
        ".srt": cues,
        ".vtt": "WEBVTT\n\n" + cues,
        ".po": "".join(f'msgid "{text}"\nmsgstr "x"\n\n' for text in texts),
        ".xlf": xliff,
        ".tmx": build_tmx({"zh-CN": text, "en": "x"} for text in texts),
        ".json": json.dumps(texts),
        ".yml": "".join(f"- {json.dumps(text, ensure_ascii=False)}\n" for text in texts),
        ".properties": "".join(f"key = {text}\n" for text in texts),
        ".strings": "".join(f'"key" = "{text}";\n' for text in texts),
        ".resx": "<root>" + "".join(f"<data><value>{text}</value></data>" for text in texts) + "</root>",
        ".dita": f"<topic>{page}</topic>",
        ".idml": build_idml("".join(f"<Content>{text}</Content><Br/>" for text in texts)),
        ".ass": "[Events]\n" + "".join(f"Dialogue: 0,0:00:01.00,0:00:02.00,,,0,0,0,,{t}\n" for t in texts),
        ".mqxlz": build_zip({"document.mqxliff": xliff}),
        ".tbx": build_tbx({"zh-CN": [text]} for text in texts),
    }
    return {key: file.encode() if isinstance(file, str) else file for key, file in files.items()}


def build_idml(content):
    characters = f"<CharacterStyleRange>{content}</CharacterStyleRange>"
    story = f"<Story><ParagraphStyleRange>{characters}</ParagraphStyleRange></Story>"
    return build_zip(
        {"designmap.xml": '<Document><Story src="Stories/a.xml"/></Document>', "Stories/a.xml": story}
    )
