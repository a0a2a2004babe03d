"""Tasks that render a page of a PDF or an image file, and recognize it."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from termextract.formats.ocr.engine import Recognition, recognize_image
from termextract.progress import Run

_MAX_IMAGE_SIZE = (2400, 8000)  # a long screenshot keeps its width
_MAX_PAGE_PIXELS = 16_000_000
_MAX_PDF_SCALE = 200 / 72


class ScannedPage(NamedTuple):
    index_in_file: int
    size: tuple[int, int]  # pixels
    recognition: Recognition


def recognize_pdf_page(path: Path, index: int, *, run: Run) -> ScannedPage:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(path)) as document, closing(document[index]) as page:
        scale = min((_MAX_PAGE_PIXELS / (page.get_width() * page.get_height())) ** 0.5, _MAX_PDF_SCALE)
        image = page.render(scale=scale).to_pil().copy()
    return ScannedPage(index, image.size, recognize_image(image))


def recognize_image_frame(path: Path, index: int, *, run: Run) -> ScannedPage:
    from PIL import Image, ImageOps

    with Image.open(path) as file:
        file.seek(index)
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I;16"):
            image = image.point(lambda value: value / 256)
        image = image.convert("RGBA")
    image.thumbnail(_MAX_IMAGE_SIZE)
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return ScannedPage(index, image.size, recognize_image(image))


def count_image_frames(path: Path) -> int:
    from PIL import Image

    with Image.open(path, formats=["PNG", "JPEG", "TIFF"]) as file:
        return getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
