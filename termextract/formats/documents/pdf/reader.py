"""PDF files: pages with a text layer, and scanned pages."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from termextract.errors import Message, UserError
from termextract.formats.documents.pdf.gibberish import is_gibberish
from termextract.formats.documents.pdf.layout import Block, Paragraph, build_blocks, build_paragraphs
from termextract.formats.documents.pdf.lines import Line, TextPage
from termextract.formats.documents.pdf.scans import PAGE_HEIGHT, build_scanned_lines, explain_missing_ocr
from termextract.formats.reflow.line_joining import PAGE_MARKER, resolve_line_breaks
from termextract.formats.source import Passage, SourceFile, check_length
from termextract.languages.scripts import Script, get_layout_rules

if TYPE_CHECKING:
    from termextract.formats.ocr.pages import ScannedPage

MAX_SCANNED_PAGES = 2000

_MAX_UNREPORTED_LINES = 2  # unreadable lines on an otherwise readable page, such as signatures
_MARGIN_FRACTION = 0.13  # of the page height, at the top and at the bottom
_MAX_STAMP_LENGTH = 60  # of a scanner's stamp or a page number
_AMOUNT = re.compile(r"\W*\d+(?:(?:[,.]\d+)+\W*|%)")  # in a table at the edge of a page


class _MarginLine(NamedTuple):
    """A line at the top or bottom of a page, which may be a running head."""

    line: Line
    block: Block
    adjacent_text: str  # the next line towards the page's centre, if it is in the same block


class _Page(NamedTuple):
    blocks: list[Block]
    margin_lines: list[_MarginLine]
    is_image: bool


SCANNED_PAGE = _Page([], [], True)


def read_passages(source: SourceFile) -> Iterator[Passage]:
    return assemble_pages(source, list(_read_pages(source)), None)


def assemble_pages(
    source: SourceFile, pages: list[_Page], recognize_page: Callable[..., ScannedPage] | None
) -> Iterator[Passage]:
    """Recognize the scans among `pages`, by default as PDF pages, and join all lines into paragraphs."""
    scan_indexes = [index for index, page in enumerate(pages) if page.is_image]
    missing_ocr = explain_missing_ocr(source) if scan_indexes else None
    recognized_numbers = []
    if scan_indexes and not missing_ocr:
        recognized_numbers = _recognize_pages(source, pages, scan_indexes, recognize_page)
    heads = _extract_running_heads(pages)
    if missing_ocr and (
        unread := [index + 1 for index in scan_indexes if _count_characters(pages[index].blocks) < 10]
    ):
        if not any(page.blocks for page in pages):
            raise UserError(
                "{name} has no text that can be read, as in a scan. {reason}",
                name=source.name,
                reason=missing_ocr,
            )
        source.notices.append(
            Message(
                "Pages of {name} that have no readable text, as in a scan, were not read: {pages}. {reason}",
                name=source.name,
                pages=_format_ranges(unread),
                reason=missing_ocr,
            )
        )
    paragraphs = build_paragraphs([page.blocks for page in pages])
    return _build_passages(
        paragraphs + [Paragraph([line], (0, 0)) for line in heads], set(recognized_numbers)
    )


def _recognize_pages(
    source: SourceFile,
    pages: list[_Page],
    indexes: list[int],
    recognize_page: Callable[..., ScannedPage] | None,
) -> list[int]:
    """Replace `pages` at `indexes` with their recognized text. Return the numbers of those that have some."""
    from termextract.formats.ocr.pages import recognize_pdf_page

    if len(indexes) > MAX_SCANNED_PAGES:
        raise UserError(
            "{name} is over the limit of {limit:,} scanned pages.", name=source.name, limit=MAX_SCANNED_PAGES
        )
    tasks = [partial(recognize_page or recognize_pdf_page, source.path, index) for index in indexes]
    recognized_numbers, unreadable_numbers = [], []
    for scan in sorted(source.run_tasks(tasks, source), key=lambda scan: scan.index_in_file):
        if lines := build_scanned_lines(scan):
            pages[scan.index_in_file] = _find_margin_lines(lines, {0: (0, PAGE_HEIGHT)}, is_image=False)
            recognized_numbers.append(scan.index_in_file + 1)
        if scan.recognition.unreadable_line_count > (_MAX_UNREPORTED_LINES if lines else 0):
            unreadable_numbers.append(scan.index_in_file + 1)
    if unreadable_numbers:
        notice = Message(
            "Some text of {name} was not read (pages: {pages}). It is illegible, or in a script that OCR "
            "cannot read, such as Korean, Cyrillic, Greek, Arabic, Hebrew or Thai.",
            name=source.name,
            pages=_format_ranges(unreadable_numbers),
        )
        if not any(page.blocks for page in pages):
            raise UserError(notice)
        source.notices.append(notice)
    if recognized_numbers:
        source.notices.append(
            Message(
                "{name} was read by OCR (pages: {pages}). Check the spelling of its terms against the scan.",
                name=source.name,
                pages=_format_ranges(recognized_numbers),
            )
        )
    return recognized_numbers


def _read_pages(source: SourceFile) -> Iterator[_Page]:
    try:
        document = pypdfium2.PdfDocument(source.path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise source.create_password_error() from error
        raise
    length = 0
    with closing(document):
        for index in range(len(document)):
            source.report_progress(0.9 * index / len(document))
            with closing(document[index]) as page:
                text_page = TextPage(page, index + 1)
                length += text_page.length
                check_length(length, source.name)
                yield _analyze_page(page, text_page.read_lines())


def _analyze_page(page: pypdfium2.PdfPage, lines: list[Line]) -> _Page:
    text = "".join(line.text for line in lines)
    if is_gibberish(" ".join(line.text for line in lines)):
        return SCANNED_PAGE
    for line in lines:
        if not line.text.isascii():  # PDFium returns surrogate pairs
            line.text = line.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    left, bottom, right, top = page.get_bbox()
    limits = {0: (-top, -bottom), 90: (left, right), 180: (bottom, top), 270: (-right, -left)}
    is_image = len(text) < _MAX_STAMP_LENGTH and _is_image(page, has_text=bool(text))
    return _find_margin_lines(lines, limits, is_image=is_image)


def _find_margin_lines(lines: list[Line], limits: dict[int, tuple[float, float]], *, is_image: bool) -> _Page:
    """`limits` has the page's first and last `y` for each angle of writing."""

    def is_in_margin(line: Line) -> bool:
        if line.angle not in limits:
            return True  # a watermark
        first, last = limits[line.angle]
        return min(line.y - first, last - line.y) < _MARGIN_FRACTION * (last - first)

    blocks = build_blocks(lines)
    margin_blocks = [block for block in blocks if len(block) <= 3 and all(map(is_in_margin, block))]
    if len(margin_blocks) == len(blocks) and not is_image:  # the page has no other text
        return _Page(blocks, [], False)
    margin_lines = [_MarginLine(line, block, "") for block in margin_blocks for line in block]
    for block in (block for block in blocks if len(block) > 3):
        ends = ((block[0], block[1]), (block[-1], block[-2]))
        margin_lines += [_MarginLine(line, block, inner.text) for line, inner in ends if is_in_margin(line)]
    return _Page(blocks, margin_lines, is_image)


def _is_image(page: pypdfium2.PdfPage, *, has_text: bool) -> bool:
    """Return whether a page with little or no text is a scan, or has its text converted to outlines."""
    objects = list(page.get_objects())
    images = [item.get_bounds() for item in objects if item.type == pdfium.FPDF_PAGEOBJ_IMAGE]
    if not has_text:
        return bool(images) or len(objects) > 20
    image_area = sum((right - left) * (top - bottom) for left, bottom, right, top in images)
    return image_area > page.get_width() * page.get_height() / 2


def _extract_running_heads(pages: list[_Page]) -> list[Line]:
    """Remove page numbers and running heads from `pages`. Return one line for each distinct head."""

    def mask_numbers(text: str) -> str:
        return text if _AMOUNT.fullmatch(text) else re.sub(r"\d+", "#", text).strip("# ")

    margin_counts = Counter(
        text
        for page in pages
        for text in {mask_numbers(margin_line.line.text) for margin_line in page.margin_lines}
    )
    line_counts = Counter(line.text for page in pages for block in page.blocks for line in block)
    adjacent_counts = Counter(
        mask_numbers(margin_line.adjacent_text) for page in pages for margin_line in page.margin_lines
    )
    size_counts = Counter(round(line.size) for page in pages for block in page.blocks for line in block)
    body_size = max(size_counts, key=size_counts.__getitem__, default=0)
    heads: dict[str, Line] = {}
    for page in pages:
        for line, block, adjacent_text in page.margin_lines:
            repeat_count = margin_counts[mask_numbers(line.text)]
            if repeat_count < min(len(pages), line_counts[line.text]) / 3:
                repeat_count = 1  # a frequent heading that only sometimes falls in the margin
            if adjacent_text:  # may be the first body line of similar pages
                is_running = (
                    repeat_count >= max(2, len(pages) / 3)
                    and adjacent_counts[mask_numbers(adjacent_text)] < repeat_count
                )
            elif line.size > 1.25 * body_size:  # may be a title shared by several slides
                is_running = repeat_count >= max(2, len(pages) * 0.6)
            else:
                is_running = repeat_count >= (2 if len(pages) < 6 else 3)
            pattern = re.sub(r"\d+", "#", line.text)
            is_number = _compile_page_number_pattern().fullmatch(pattern) and not _AMOUNT.fullmatch(line.text)
            is_title = (
                page is pages[0] and line.size > 1.25 * body_size
            )  # which later pages repeat in small type
            if (is_running and not is_title) or (is_number and not adjacent_text):
                block.remove(line)
                if not is_number:
                    heads.setdefault(mask_numbers(line.text), line)
        page.blocks[:] = filter(None, page.blocks)
    return list(heads.values())


@cache
def _compile_page_number_pattern() -> re.Pattern[str]:
    """Return a pattern for page numbers in which each number is masked as "#", such as "page # of #"."""
    all_rules = [get_layout_rules(script) for script in Script]
    prefix = "|".join(word for rules in all_rules for word in rules.page_prefixes)
    suffix = "|".join(word for rules in all_rules for word in rules.page_suffixes)
    total_prefix = "|".join(word for rules in all_rules for word in rules.page_total_prefixes)
    number = f" ?# ?(?:{suffix})?"
    return re.compile(
        rf"\W*(?:(?:{prefix})?{number}\W*(?:(?:{total_prefix})?{number})?|[ivx]{{1,6}})\W*", re.I
    )


def _build_passages(paragraphs: list[Paragraph], scanned_numbers: set[int]) -> Iterator[Passage]:
    pieces, page_numbers = [], [0]
    for paragraph in paragraphs:
        for line, text in zip(paragraph.lines, paragraph.get_line_texts(), strict=True):
            if line.page != page_numbers[-1]:
                page_numbers.append(line.page)
                pieces.append(PAGE_MARKER)
            pieces.append(text.replace(PAGE_MARKER, ""))
    separator = "\n"
    for number, text in zip(
        page_numbers[1:], resolve_line_breaks("".join(pieces)).split(PAGE_MARKER)[1:], strict=True
    ):
        yield Passage(text, "scan" if number in scanned_numbers else "page", str(number), separator)
        separator = text[-1:] if text[-1:].isspace() else ""


def _count_characters(blocks: list[Block]) -> int:
    return sum(len(line.text) for block in blocks for line in block)


def _format_ranges(page_numbers: list[int]) -> str:
    """Format ascending `page_numbers` as ranges, such as "1–3, 7"."""
    consecutive = groupby(enumerate(page_numbers), lambda pair: pair[1] - pair[0])
    ranges = ([number for _, number in group] for _, group in consecutive)
    return ", ".join(f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0]) for pages in ranges)
