"""Minimal valid documents, as test input."""

import subprocess
import zipfile
from html import escape
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_SCHEMAS = "http://schemas.openxmlformats.org"


def write_docx(path: Path, text: str) -> None:
    body = "".join(f"<w:p><w:r><w:t>{escape(line)}</w:t></w:r></w:p>" for line in text.splitlines())
    content_type = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Override PartName="/word/document.xml" ContentType="{content_type}"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="r1" '
        f'Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/document.xml": f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main">'
        f"<w:body>{body}</w:body></w:document>",
    }
    with zipfile.ZipFile(path, "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)


def find_chinese_font() -> str:
    return subprocess.check_output(["fc-match", "--format", "%{file}", ":lang=zh-cn"], text=True)


def write_scan(path: Path, *page_texts: str) -> None:
    """Write a skewed 150 dpi image of each of `page_texts`, in the format that the suffix of `path` names."""
    font, pages = ImageFont.truetype(find_chinese_font(), 26), []
    for text in page_texts:
        page = Image.new("L", (800, 400), 255)
        ImageDraw.Draw(page).multiline_text((60, 120), text, font=font, spacing=12)
        pages.append(page.rotate(1.5, Image.Resampling.BICUBIC, fillcolor=255))
    pages[0].save(path, dpi=(150, 150), save_all=len(pages) > 1, append_images=pages[1:])


def write_pdf(path: Path, line: str) -> None:
    """Write a PDF with the ASCII text `line`. PDFium does not require a cross-reference table."""
    page = f"BT /F 12 Tf 20 100 Td ({line}) Tj ET"
    path.write_bytes(
        f"""%PDF-1.4
1 0 obj <</Type/Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type/Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type/Page /Parent 2 0 R /MediaBox [0 0 600 200] /Contents 4 0 R
    /Resources <</Font <</F <</Type/Font /Subtype/Type1 /BaseFont/Helvetica>> >> >> >> endobj
4 0 obj <</Length {len(page)}>> stream\n{page}\nendstream endobj
trailer <</Root 1 0 R>>
""".encode("ascii")
    )
