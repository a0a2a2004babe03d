"""A PDF page's text as lines with positions. A wide gap, between cells or columns, ends a line."""

import ctypes
import math
import re
from bisect import bisect_left
from dataclasses import dataclass, replace

import pypdfium2
import pypdfium2.raw as pdfium

from termextract.formats.documents.pdf.borders import find_borders
from termextract.formats.reflow.line_joining import FIRST_CJK, format_superscript, get_display_width

_LINE = re.compile(r"[^\s\x02\ufffe](?:[^\r\n\x02\ufffe]{0,1000}[^\s\x02\ufffe])?[\x02\ufffe]?")
_SPACES = re.compile(r"[ \t\u3000]++(?!\. \.)")  # but not between the dots of a leader
_SPACES_IN_CJK = re.compile(" (?<=[\u2e80-\uffef] ) *(?=[\u2e80-\uffef])")
_HAN, _NON_SPACE = re.compile("[\u4e00-\u9fff]"), re.compile(r"\S")
_POSSIBLE_NOTE_NUMBER = re.compile(r"\d(?<=[A-Za-z]{3}\d)")
_LEADING_NOTE_MARK = re.compile(r"[\d*∗†‡①-⑳]{1,3} ?(?=[^\W\d])")
_LONE_HAN = re.compile("\n[\u4e00-\u9fff]\r")
_CELL_GAP, _TIGHT_CELL_GAP, _MIN_CELL_GAP = 1.3, 0.7, 0.36  # in multiples of the font size
_BULLET_GAP = 4


@dataclass(slots=True)
class Line:
    """Positions are in points, along and across the direction of writing; `y` grows towards later lines."""

    text: str
    left: float
    right: float
    y: float
    size: float
    angle: int  # degrees
    page: int
    starts_cell: bool = False
    number: int = 0  # in the order of drawing, which is nearly always the order of reading
    font: bytes = b""  # the name of its first and last character's font, if they share one

    @property
    def width(self) -> float:
        return self.right - self.left


class TextPage:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._page = page.get_textpage()
        self._raw = self._page.raw
        self._page_number = number
        self._borders = find_borders(page)
        self._x, self._y, self._matrix = ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX()
        self._box = pdfium.FS_RECTF()
        self._font_name = ctypes.create_string_buffer(128)
        self._cos, self._sin = 1.0, 0.0
        self.length: int = self._page.count_chars()

    def read_lines(self) -> list[Line]:
        text = self._read_text()
        # PDFium marks a hyphen at the end of a line with one of these.
        plain_text = text.replace("\x02", "-").replace("\ufffe", "-")
        lines: list[Line] = []
        position = 0
        is_after_border = False
        is_vertical = len(_LONE_HAN.findall(text)) > max(text.count("\n") / 2, 20)
        while match := _LINE.search(text, position):
            start = match.start()
            full_line = self._measure_line(plain_text, start, match.end(), lines[-1] if lines else None)
            if cell_end := self._find_cell_end(full_line, start):
                full_line = self._measure_line(plain_text, start, cell_end, lines[-1] if lines else None)
            full_line.starts_cell = is_after_border or (
                bool(lines) and self._has_border_between(lines[-1], full_line)
            )
            is_after_border = bool(cell_end)
            position = start + len(full_line.text)
            previous_lines = lines[-12:]
            pieces = (
                self._split_cells(full_line, plain_text, start, previous_lines)
                if self._may_have_gaps(full_line, start, previous_lines)
                else []
            )
            if not pieces:
                full_line.text = self._separate_note_numbers(plain_text, start, position)
                pieces = [full_line]
            follows_column = bool(lines) and lines[-1].angle == 270 and full_line.text >= FIRST_CJK
            for line in map(_rotate_to_vertical, pieces) if is_vertical or follows_column else pieces:
                if lines and _is_same_line(lines[-1], line):
                    _extend_line(lines[-1], line)
                else:
                    line.number = len(lines)
                    lines.append(line)
        return lines

    def _get_borders(self, line: Line, left: float, right: float) -> list[float]:
        """Return the positions of the table borders that cross `line` between `left` and `right`."""
        if line.angle or not self._borders:
            return []
        first, last = (bisect_left(self._borders, (x,)) for x in (left, right))
        baseline = -line.y
        return [
            x
            for x, bottom, top in self._borders[first:last]
            if bottom <= baseline and baseline + 0.7 * line.size <= top
        ]

    def _has_border_between(self, line: Line, next_line: Line) -> bool:
        is_same_baseline = abs(line.y - next_line.y) < 0.6 * line.size
        return is_same_baseline and bool(self._get_borders(next_line, line.right, next_line.left))

    def _find_cell_end(self, line: Line, start: int) -> int | None:
        """Return the end offset of the text before the first border in a gap of `line`, if any."""
        for x in self._get_borders(line, line.left, line.right):
            offsets = [start + letter.start() for letter in _NON_SPACE.finditer(line.text)]
            index = bisect_left(offsets, x - 0.1, key=lambda offset: self._get_origin(offset)[0])
            if 0 < index < len(offsets):
                gap_left, gap_right = (
                    self._get_right_edge(offsets[index - 1]),
                    self._get_origin(offsets[index])[0],
                )
                if gap_left <= x + 0.1 and gap_right - gap_left > 0.05 * line.size:
                    return offsets[index - 1] + 1
        return None

    def _read_text(self) -> str:
        """Return the page's text, in which each offset equals PDFium's character index."""
        text = self._page.get_text_range(errors="replace")
        if len(text) == self.length:
            return text
        codes = (pdfium.FPDFText_GetUnicode(self._raw, index) for index in range(self.length))
        return "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)

    def _split_cells(self, full_line: Line, text: str, start: int, previous_lines: list[Line]) -> list[Line]:
        """Return the cells of `full_line`, or an empty list if it is unchanged."""
        end = start + len(full_line.text)
        spaces = [space.span() for space in _SPACES.finditer(text, start, end)]
        edges = [
            (self._get_right_edge(space_start - 1), *self._get_origin(space_end))
            for space_start, space_end in spaces
        ]
        gaps = [(gap_right - gap_left) / full_line.size for gap_left, gap_right, _ in edges]
        cell_gap_threshold = min(_CELL_GAP, max(_TIGHT_CELL_GAP, 2.4 * min(gaps)))
        cell_lefts = [other.left for other in previous_lines if other.starts_cell]
        if max(gaps) <= (_MIN_CELL_GAP if cell_lefts else cell_gap_threshold) and full_line.text.isascii():
            return []
        lines = [replace(full_line, text="")]
        for (space_start, space_end), (gap_left, gap_right, y), gap in zip(spaces, edges, gaps, strict=True):
            is_han = min(text[space_start - 1], text[space_end]) >= FIRST_CJK
            if gap <= _MIN_CELL_GAP and not is_han:
                continue
            is_single = space_start - start == 1 or text[space_start - 2] == " "
            lines[-1].text += self._separate_note_numbers(text, start, space_start)
            start = space_end
            is_letter_spaced = is_han and is_single and text[space_end + 1 : space_end + 2] <= " "
            if is_letter_spaced or len(lines[-1].text) == 1:
                is_cell = gap > _BULLET_GAP and not is_letter_spaced
            elif abs(y - lines[-1].y) > 0.45 * full_line.size or any(
                abs(gap_right - x) < 0.2 for x in cell_lefts
            ):
                is_cell = gap > _MIN_CELL_GAP  # it is centred in its row, or starts under another cell
            else:
                is_cell = gap > (
                    cell_gap_threshold if text[space_start - 1].isalpha() and not is_han else _CELL_GAP
                )
            if is_cell:
                lines[-1].right = gap_left
                lines.append(replace(full_line, text="", left=gap_right, y=y, starts_cell=True))
            elif not (is_han and self._is_letter_spacing(space_start, gap, is_letter_spaced)):
                lines[-1].text += " "
        lines[-1].text += self._separate_note_numbers(text, start, end)
        return [] if lines[1:] and _is_stretched(full_line, gaps, previous_lines) else lines

    def _may_have_gaps(self, line: Line, start: int, previous_lines: list[Line]) -> bool:
        """Return whether `line` may have wide gaps. This prefilter avoids measuring every space."""
        if not _SPACES.search(line.text):
            return False
        if any(cell.starts_cell and line.left < cell.left < line.right for cell in previous_lines[-4:]):
            return True
        character_width = line.width / line.size / get_display_width(line.text)
        if not line.text.isascii() and _SPACES_IN_CJK.search(line.text):
            return True
        is_fixed_width = abs(character_width - 0.6) < 0.01
        if (character_width > 0.52 and not is_fixed_width) or "   " in line.text:
            return True
        return character_width > 0.4 and pdfium.FPDFText_CountRects(self._raw, start, len(line.text)) > 1

    def _is_letter_spacing(self, index: int, gap: float, is_between_single_characters: bool) -> bool:
        """Return whether the space at `index` is only the letter spacing of justified CJK text."""
        if gap < 0.15 or (is_between_single_characters and gap < _CELL_GAP):
            return True
        return gap < 0.4 and pdfium.FPDFText_IsGenerated(self._raw, index) == 1

    def _get_font_size(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self._raw, index, self._matrix)
        return abs(pdfium.FPDFText_GetFontSize(self._raw, index)) * math.hypot(self._matrix.a, self._matrix.b)

    def _estimate_font_size(self, text: str, start: int, end: int, previous_line: Line | None) -> float:
        """Return the median font size of three characters, and leave one's matrix in `_matrix`."""
        letters = (
            _HAN if _HAN.search(text, start, end) else _NON_SPACE
        )  # Latin type is often set in another size
        sizes = []
        for sixths in (3, 1, 5):
            sample_offset = start + (end - start) * sixths // 6
            letter = letters.search(text, sample_offset, end) or letters.search(text, start, end)
            sizes.append(self._get_font_size(letter.start() if letter else start))
            if previous_line and sizes[-1] == previous_line.size:
                return previous_line.size
        return sorted(sizes)[1] or 10.0

    def _set_direction(self, angle: float) -> int:
        """Set the writing direction of later measurements to `angle` radians. Return it in degrees."""
        self._cos, self._sin = math.cos(angle), math.sin(angle)
        return round(math.degrees(angle)) % 360

    def _measure_line(self, text: str, start: int, end: int, previous_line: Line | None) -> Line:
        size = self._estimate_font_size(text, start, end, previous_line)
        angle = self._set_direction(math.atan2(self._matrix.b, self._matrix.a))
        left, y = self._get_origin(start)
        right = self._get_right_edge(end - 1)
        if angle or not self._box.bottom <= -y <= self._box.top:  # the last character may be on another line
            second_left, second_y = self._get_origin(min(start + 1, end - 1))
            if second_y - y > size / 2 and abs(second_left - left) < size * 0.7 and text[start] >= FIRST_CJK:
                angle = self._set_direction(math.radians(angle - 90))  # vertical writing
                left, y = self._get_origin(start)
            end = self._find_line_end(text, start, end, y, size)
            right = self._get_right_edge(end - 1)
        if (mark := _LEADING_NOTE_MARK.match(text, start, end)) and self._get_font_size(start) < 0.85 * size:
            y = self._get_origin(mark.end())[1]  # a superscript note number is above the baseline
        font = self._get_font(start)
        font = font if font == self._get_font(end - 1) else b""
        return Line(text[start:end], left, right, y, size, angle, self._page_number, font=font)

    def _get_font(self, index: int) -> bytes:
        """Return the font name of the character at `index`, without its subset prefix."""
        length = pdfium.FPDFText_GetFontInfo(self._raw, index, self._font_name, len(self._font_name), None)
        return self._font_name.value.rpartition(b"+")[2] if 0 < length <= len(self._font_name) else b""

    def _separate_note_numbers(self, text: str, start: int, end: int) -> str:
        """Return `text[start:end]` with a tab before each superscript note number."""
        pieces = []
        for digit in _POSSIBLE_NOTE_NUMBER.finditer(text, start, end):
            index = digit.start()
            if self._get_origin(index - 1)[1] - self._get_origin(index)[1] > 0.2 * self._get_font_size(
                index - 1
            ):
                pieces.append(text[start:index])
                start = index
        return "\t".join([*pieces, text[start:end]])

    def _find_line_end(self, text: str, start: int, end: int, y: float, size: float) -> int:
        """Return the offset at which the baseline leaves `y`: PDFium misses some line breaks."""
        if abs(self._get_origin(end - 1)[1] - y) > 0.7 * size:
            for letter in _NON_SPACE.finditer(text, start + 1, end):
                if abs(self._get_origin(letter.start())[1] - y) > 0.7 * size:
                    return start + len(text[start : letter.start()].rstrip())
        return end

    def _get_origin(self, index: int) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._raw, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return x * self._cos + y * self._sin, x * self._sin - y * self._cos

    def _get_right_edge(self, index: int) -> float:
        box = self._box
        pdfium.FPDFText_GetLooseCharBox(self._raw, index, box)
        if not self._sin and self._cos > 0:
            return box.right
        return max(box.left * self._cos, box.right * self._cos) + max(
            box.top * self._sin, box.bottom * self._sin
        )


def _rotate_to_vertical(line: Line) -> Line:
    """Convert a single upright character, as word processors draw vertical text, to a vertical line."""
    if line.angle or len(line.text) > 1:
        return line
    return replace(line, left=line.y - line.size, right=line.y, y=-line.left, angle=270)


def _is_stretched(line: Line, gaps: list[float], previous_lines: list[Line]) -> bool:
    """Return whether these single words are a justified line of a narrow column, and not cells."""
    if max(gaps) - min(gaps) > 0.3 or max(line.text) >= FIRST_CJK or line.width > 30 * line.size:
        return False
    is_flush = any(
        abs(other.left - line.left) + abs(other.right - line.right) < line.size / 2
        for other in previous_lines
    )
    return is_flush or (len(gaps) > 1 and max(gaps) < 4)


def _is_same_line(line: Line, piece: Line) -> bool:
    """Return whether `piece` continues `line`: PDFium breaks lines at superscripts and subscripts."""
    size = max(line.size, piece.size)
    is_same_baseline = piece.angle == line.angle and abs(piece.y - line.y) < 0.6 * size
    return is_same_baseline and not piece.starts_cell and -0.6 * size < piece.left - line.right < size


def _extend_line(line: Line, piece: Line) -> None:
    is_spaced = piece.left - line.right > 0.2 * line.size and min(line.text[-1], piece.text[0]) < FIRST_CJK
    text = format_superscript(line.text, piece.text) if piece.y < line.y - 0.2 * line.size else piece.text
    if piece.width > line.width:
        line.y, line.size = piece.y, piece.size
    line.text += " " + text if is_spaced else text
    line.right = piece.right
    line.font = line.font if line.font == piece.font else b""
