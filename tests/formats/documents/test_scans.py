"""OCR. The page images are drawn here, in Pillow's built-in font."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from termextract.app import corpora, isolated_reading
from termextract.app.jobs import read_job
from termextract.errors import UserError
from termextract.formats.documents.pdf import scans
from termextract.formats.reading import read_document
from termextract.formats.source import open_source
from termextract.model.options import Options
from tests.app import pool_tasks
from tests.formats.builders import SCAN, build_pdf, draw_lines

requires_ocr = pytest.mark.skipif(not find_spec("rapidocr"), reason="needs the ocr extra")

LINES = [
    "The service engineer must drain and clean the heat",
    "exchanger before the cooling system is started, and",
    "then replace the filter.",
]
PARAGRAPH = " ".join(LINES)


def draw_page(lines=LINES, angle=0.0, font=None):
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("L", (700, 400), 255)
    font = font or ImageFont.load_default(24)
    ImageDraw.Draw(image).multiline_text((50, 120), "\n".join(lines), font=font, spacing=10)
    return image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


@requires_ocr
@pytest.mark.parametrize(("name", "angle"), [("a.png", 2), ("a.jpg", 90), ("a.tif", 180), ("a.pdf", -92)])
def test_skewed_or_rotated_scan_is_joined_into_a_paragraph(tmp_path, name, angle):
    draw_page(angle=angle).save(tmp_path / name, dpi=(150, 150))
    document = read_document(tmp_path / name, use_ocr=True)
    assert document.text == PARAGRAPH
    assert document.get_location(0).kind == "scan" and "OCR" in str(document.notices[0])


@requires_ocr
def test_only_pages_without_a_text_layer_are_recognized(tmp_path):
    import pypdfium2

    draw_page().save(tmp_path / "scan.pdf", resolution=150)
    with pypdfium2.PdfDocument(build_pdf(draw_lines(["A typed page."]))) as mixed:
        with pypdfium2.PdfDocument(tmp_path / "scan.pdf") as scan:
            mixed.import_pages(scan)
        mixed.save(tmp_path / "mixed.pdf")
    [document] = read_job([tmp_path / "mixed.pdf"]).documents
    assert document.text.split("\n") == ["A typed page.", PARAGRAPH]
    assert [location[1:] for location in document.locations] == [("page", "1"), ("scan", "2")]


@requires_ocr
def test_unreadable_script_is_reported(tmp_path):
    from PIL import ImageFont

    command = ["fc-match", "--format=%{file}", ":lang=ko"]
    font = ImageFont.truetype(subprocess.check_output(command, text=True), 24)
    draw_page(["리튬 전지의 양극재는 전지의 용량을 결정한다"] * 3, font=font).save(tmp_path / "a.png")
    with pytest.raises(UserError, match="script that OCR cannot read, such as Korean"):
        read_document(tmp_path / "a.png", use_ocr=True)


@requires_ocr
def test_recognition_neither_downloads_nor_reports(tmp_path):
    """onnxruntime's telemetry is native code, which stores its queue under the home directory."""
    draw_page().save(tmp_path / "a.png")
    code = """
import os, pathlib, sys
from termextract.formats.reading import read_document

def audit(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(3)
    if event == "import" and arguments[0] == "onnxruntime" and os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
        os._exit(4)

sys.addaudithook(audit)
assert read_document(pathlib.Path("a.png"), use_ocr=True).text and "onnxruntime" in sys.modules
"""
    (home := tmp_path / "home").mkdir()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=environment | {"HOME": str(home)}, check=True
    )
    assert not list(home.iterdir())


@requires_ocr
def test_corpus_reads_scans_unless_ocr_is_off(tmp_path):
    draw_page().save(tmp_path / "a.png")
    assert corpora.add_corpus("scans", str(tmp_path), no_ocr=True).documents == 0
    assert corpora.refresh_corpus("scans", no_ocr=False).documents == 1


@pytest.mark.parametrize(("no_ocr", "message"), [(True, "no text.*OCR is turned off"), (False, r"\[ocr\]")])
def test_scan_without_ocr_is_refused_with_the_reason(write_file, monkeypatch, no_ocr, message):
    monkeypatch.setattr(scans, "find_spec", lambda name: None)
    with pytest.raises(UserError, match=message):
        read_job([write_file("a.pdf", build_pdf(SCAN))], options=Options(no_ocr=no_ocr))


def test_library_that_hangs_is_stopped(write_file, monkeypatch):
    monkeypatch.setattr(isolated_reading, "TASK_TIMEOUT_SECONDS", 0.2)
    run_tasks = isolated_reading.WorkerTaskRunner()
    with (
        pytest.raises(UserError, match=r"a\.xls could not be read.*0\.2 seconds"),
        open_source(write_file("a.xls", "x"), None) as source,
    ):
        run_tasks([pool_tasks.run_until_cancelled], source)
    run_tasks.close()
