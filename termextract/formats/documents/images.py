"""PNG, JPEG and TIFF files, read by OCR."""

from collections.abc import Iterator

from termextract.errors import UserError
from termextract.formats.documents.pdf import reader
from termextract.formats.documents.pdf.scans import explain_missing_ocr
from termextract.formats.ocr.pages import count_image_frames, recognize_image_frame
from termextract.formats.source import Passage, SourceFile


def read_passages(source: SourceFile) -> Iterator[Passage]:
    if reason := explain_missing_ocr(source):
        raise UserError(
            "{name} is a picture, and has no text layer. {reason}", name=source.name, reason=reason
        )
    pages = [reader.SCANNED_PAGE] * count_image_frames(source.path)
    return reader.assemble_pages(source, pages, recognize_image_frame)
