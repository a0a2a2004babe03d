"""OCR of real Chinese PDFs, scanned at 150 dpi with a skew, beside the same pages' text layer."""

import tempfile
import time
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import termextract

PDF_DIRECTORY = Path(__file__).resolve().parents[2] / "shared" / "files" / "pdf"
NAMES = ("chrome-chemistry-zh", "report-wrapped-zh", "two-column-zh", "word365-zh")
MAX_PAGES = 6
SKEW_DEGREES = 1.8


def write_excerpt_and_scan(source: Path, directory: Path) -> int:
    """Write original.pdf and scan.pdf with the first pages of `source`. Return their page count."""
    with pypdfium2.PdfDocument(source) as document, pypdfium2.PdfDocument.new() as excerpt:
        indexes = list(range(min(len(document), MAX_PAGES)))
        excerpt.import_pages(document, indexes)
        excerpt.save(directory / "original.pdf")
        images = [document[index].render(scale=150 / 72).to_pil().convert("L") for index in indexes]
    first, *others = (
        image.rotate(SKEW_DEGREES * (-1) ** index, Image.Resampling.BICUBIC, fillcolor=255).filter(
            ImageFilter.GaussianBlur(0.5)
        )
        for index, image in enumerate(images)
    )
    first.save(directory / "scan.pdf", save_all=True, append_images=others, resolution=150, quality=60)
    return len(images)


def main() -> None:
    for name in NAMES:
        with tempfile.TemporaryDirectory() as directory_name:
            directory = Path(directory_name)
            page_count = write_excerpt_and_scan(PDF_DIRECTORY / f"{name}.pdf", directory)
            expected = set(termextract.extract(directory / "original.pdf", top=30).table.key)
            start = time.perf_counter()
            actual = set(termextract.extract(directory / "scan.pdf", top=100).table.key)
            seconds = (time.perf_counter() - start) / page_count
        fraction = len(expected & actual) / len(expected)
        print(f"{name}, {page_count} pages: {fraction:.0%} of the first 30 terms, {seconds:.1f} s a page")


if __name__ == "__main__":
    main()
