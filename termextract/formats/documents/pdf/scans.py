"""Conversion of recognized text boxes to lines, as if they came from a PDF's text layer."""

import statistics
from importlib.util import find_spec
from typing import TYPE_CHECKING

from termextract.errors import Message
from termextract.formats.documents.pdf.lines import Line
from termextract.formats.reflow.line_joining import FIRST_CJK, get_display_width
from termextract.formats.source import SourceFile

if TYPE_CHECKING:
    from termextract.formats.ocr.pages import ScannedPage

PAGE_HEIGHT = 842.0  # the points to which each scan is scaled, as for A4

_SIZE_TOLERANCE = 0.25  # estimates within this fraction of the median are the body's font size
_MIN_COLUMN_LINES = 8


def explain_missing_ocr(source: SourceFile) -> Message | None:
    """Return the reason why scans cannot be read, or None if they can."""
    if not source.use_ocr:
        return Message("OCR is turned off.")
    if not (find_spec("rapidocr") and find_spec("onnxruntime")):
        return Message(
            'To read scans, install OCR on Python 3.14: pip install ".[ocr]" in TermExtract’s folder.'
        )
    return None


def build_scanned_lines(page: ScannedPage) -> list[Line]:
    """Return the lines of `page` in reading order, with its skew and rotation removed."""
    import numpy as np

    boxes = page.recognition.boxes
    if not boxes:
        return []
    corners = np.array([box.corners for box in boxes], float)
    direction = (corners[:, 1] - corners[:, 0]).sum(axis=0)  # weighted by the lines' lengths
    cosine, sine = direction / np.linalg.norm(direction)
    rotation = np.array([[cosine, -sine], [sine, cosine]])
    width, height = page.size
    frame = np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ rotation
    scale = PAGE_HEIGHT / np.ptp(frame[:, 1])
    corners = (corners @ rotation - frame.min(axis=0)) * scale

    lines = []
    for box, (top_left, top_right, bottom_right, bottom_left) in zip(boxes, corners.tolist(), strict=True):
        left, right = (top_left[0] + bottom_left[0]) / 2, (top_right[0] + bottom_right[0]) / 2
        top, bottom = (top_left[1] + top_right[1]) / 2, (bottom_left[1] + bottom_right[1]) / 2
        size = _estimate_font_size(box.text, right - left, bottom - top)
        lines.append(Line(box.text, left, right, (top + bottom) / 2, size, 0, page.index_in_file + 1))
    body_size = statistics.median_low(line.size for line in lines for _ in line.text)
    for line in lines:
        if abs(line.size - body_size) < _SIZE_TOLERANCE * body_size:
            line.size = body_size
    lines = _sort_lines(lines, body_size)
    for number, line in enumerate(lines):
        line.number = number
    return lines


def _estimate_font_size(text: str, width: float, height: float) -> float:
    """A box's height includes variable padding, so a long line's character width is more reliable."""
    if len(text) < 12:
        return max(height * 0.72, 1)
    cell_width = 0.5 if max(text) >= FIRST_CJK else 0.46  # of a half-width character, in font sizes
    return max(min(width / get_display_width(text) / cell_width, height), 1)


def _sort_lines(lines: list[Line], body_size: float) -> list[Line]:
    """Sort by row. On a page with two columns, each section's left column precedes its right one."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if not rows or line.y - rows[-1][0].y > 0.5 * body_size:
            rows.append([])
        rows[-1].append(line)
    ordered = [line for row in rows for line in sorted(row, key=lambda line: line.left)]
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    centre, min_width = (left + right) / 2, 0.35 * (right - left)
    column_line_counts = (
        sum(line.right < centre and line.width > min_width for line in lines),
        sum(line.left > centre and line.width > min_width for line in lines),
    )
    if min(column_line_counts) < _MIN_COLUMN_LINES:
        return ordered
    keys, section = {}, 0
    for line in ordered:
        spans_columns = line.left < centre - body_size and line.right > centre + body_size
        section += spans_columns
        keys[id(line)] = section, not spans_columns and line.left > centre - body_size
    return sorted(ordered, key=lambda line: keys[id(line)])
