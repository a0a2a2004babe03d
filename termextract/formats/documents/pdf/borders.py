"""The vertical borders of a PDF page's tables, which separate cells even where their texts nearly touch."""

import ctypes
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

_MAX_SEGMENTS = 5000  # a page with more is a drawing
_MAX_THICKNESS, _MIN_HEIGHT = 2, 6  # points


class Border(NamedTuple):
    x: float
    bottom: float
    top: float


def find_borders(page: pypdfium2.PdfPage) -> list[Border]:
    """Return the thin filled rectangles and vertical stroked segments of `page`, sorted by `x`."""
    borders = []
    segment_count = 0
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    fill_mode, is_stroked = ctypes.c_int(), ctypes.c_int()
    for index in range(pdfium.FPDFPage_CountObjects(page.raw)):
        path = pdfium.FPDFPage_GetObject(page.raw, index)
        if pdfium.FPDFPageObj_GetType(path) != pdfium.FPDF_PAGEOBJ_PATH:
            continue
        segment_count += pdfium.FPDFPath_CountSegments(path)
        if segment_count > _MAX_SEGMENTS:
            break
        pdfium.FPDFPageObj_GetBounds(path, left, bottom, right, top)
        if top.value - bottom.value < _MIN_HEIGHT:
            continue
        if right.value - left.value <= _MAX_THICKNESS:
            borders.append(Border((left.value + right.value) / 2, bottom.value, top.value))
        elif pdfium.FPDFPath_GetDrawMode(path, fill_mode, is_stroked) and is_stroked.value:
            borders += _find_vertical_segments(path)
    return sorted(borders)


def _find_vertical_segments(path: pdfium.FPDF_PAGEOBJECT) -> Iterator[Border]:
    matrix, raw_x, raw_y = pdfium.FS_MATRIX(), ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPageObj_GetMatrix(path, matrix)
    transform = pypdfium2.PdfMatrix.from_raw(matrix)
    previous_x = previous_y = 0.0
    for index in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, raw_x, raw_y)
        x, y = transform.on_point(raw_x.value, raw_y.value)
        is_line = pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO
        if is_line and abs(x - previous_x) < 0.5 and abs(y - previous_y) >= _MIN_HEIGHT:
            yield Border(x, min(y, previous_y), max(y, previous_y))
        previous_x, previous_y = x, y
