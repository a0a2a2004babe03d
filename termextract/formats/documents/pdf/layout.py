"""Groups the lines of a PDF into blocks and paragraphs, by their positions."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import compress, pairwise

from termextract.formats.documents.pdf.lines import Line
from termextract.formats.reflow.headings import find_heading_breaks
from termextract.formats.reflow.line_joining import (
    FIRST_CJK,
    ends_in_hyphen,
    ends_sentence,
    is_prose,
    is_punctuated,
    join_lines,
    mark_ambiguous_break,
    starts_item,
)

Block = list[Line]  # evenly spaced lines of one size, each under the last

_CONTENTS_LINE = re.compile(r"[.…·](?: ?[.…·]){3} *\w{1,4}$", re.ASCII)

# Distances are multiples of the font size.
_MAX_LEADING = 3.0
_MIN_COLUMN_WIDTH = 11  # anything narrower is a cell or a list
_MAX_LOOKBACK = 12  # earlier blocks or paragraphs that are searched for a predecessor


@dataclass
class Paragraph:
    lines: list[Line]
    order: tuple[int, int]
    is_unfinished: bool = False  # its last line fills the column and stops in mid-sentence
    is_indented: bool = False
    ambiguous_breaks: set[int] = field(default_factory=set)  # indexes of lines joined only inside a word

    def get_line_texts(self) -> list[str]:
        """Return the text of each line, followed by its separator."""
        texts = [
            (mark_ambiguous_break if index in self.ambiguous_breaks else join_lines)(
                line.text, next_line.text
            )
            for index, (line, next_line) in enumerate(pairwise(self.lines))
        ]
        return [*texts, self.lines[-1].text + "\n"]


def build_blocks(lines: list[Line]) -> list[Block]:
    blocks: list[Block] = []
    for line in lines:
        for block in reversed(blocks[-_MAX_LOOKBACK:]):
            if _is_directly_below(block[-1], line):
                block.append(line)
                break
        else:
            blocks.append([line])
    return [part for block in blocks for part in _split_at_vertical_gaps(block)]


def build_paragraphs(pages: list[list[Block]]) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    edge_counts = Counter(
        _get_right_edge_bin(line) for page in pages for block in page for line in block if _is_wide(line)
    )
    for blocks in pages:
        cell_positions = sorted(line.y for block in blocks for line in block if not _is_wide(line))
        page_paragraphs = [
            paragraph
            for block in blocks
            for paragraph in _split_paragraphs(block, edge_counts, cell_positions)
        ]
        for paragraph in sorted(page_paragraphs, key=lambda paragraph: paragraph.order):
            if earlier := _find_continued_paragraph(paragraphs, paragraph):
                earlier.ambiguous_breaks |= {
                    index + len(earlier.lines) for index in paragraph.ambiguous_breaks
                }
                earlier.lines += paragraph.lines
                earlier.is_unfinished = paragraph.is_unfinished
            else:
                paragraphs.append(paragraph)
    return paragraphs


def _is_directly_below(line: Line, next_line: Line) -> bool:
    return (
        0.7 * line.size < next_line.y - line.y < _MAX_LEADING * line.size
        and next_line.left < line.right
        and line.left < next_line.right + 3 * line.size  # a short last line may end left of an indent
        and _has_matching_font_size(line, next_line)
    )


def _has_matching_font_size(line: Line, other: Line) -> bool:
    if line.angle != other.angle or abs(line.size - other.size) > 0.16 * line.size:
        return False
    if abs(line.size - other.size) <= 0.11 * line.size:
        return True
    is_other_script = not all(re.search("[\u4e00-\u9fff]", text) for text in (line.text, other.text))
    return is_other_script and max(line.text + other.text) > "\u3000"


def _split_at_vertical_gaps(block: Block) -> list[Block]:
    leadings = [next_line.y - line.y for line, next_line in pairwise(block)]
    parts = [block[:1]]
    for index, leading in enumerate(leadings):
        if leading > 1.4 * min(leadings[max(index - 1, 0) : index + 2]):
            parts.append([])
        parts[-1].append(block[index + 1])
    return parts


def _is_wide(line: Line) -> bool:
    return line.width >= _MIN_COLUMN_WIDTH * line.size


def _get_right_edge_bin(line: Line) -> int:
    return round(line.right / 6)


def _split_paragraphs(
    block: Block, edge_counts: Counter[int], cell_positions: list[float]
) -> list[Paragraph]:
    margin, left = max(line.right for line in block), min(line.left for line in block)
    texts = [line.text for line in block]
    reaches_margin = [
        _reaches_margin(line, next_line, margin)
        for line, next_line in zip(block, [*texts[1:], ""], strict=True)
    ]
    # A list's longest item is not a margin: a margin is shared by several lines of prose.
    edge_bin = round(margin / 6)
    has_margin = (
        sum(reaches_margin[:-1]) > 1
        or edge_counts[edge_bin - 1] + edge_counts[edge_bin] + edge_counts[edge_bin + 1] > 2
    )
    has_margin = has_margin or any(map(_is_long_clause, compress(block, reaches_margin[:-1])))
    is_column = has_margin and margin - left >= 7 * block[0].size and (is_prose(texts) or _has_clauses(block))
    paragraphs = [Paragraph(block[:1], (0, 0), is_indented=block[0].left > left + block[0].size)]
    heading_breaks = find_heading_breaks(texts, lambda index: _has_heading_layout(block, index))
    for index, (line, next_line) in enumerate(pairwise(block)):
        current = paragraphs[-1]
        is_full = (is_column and reaches_margin[index]) or _is_justified(
            line, block[max(index - 1, 0) : index + 2]
        )
        # A narrow line either wraps around an image or is merely right-aligned.
        is_full = is_full and (line.width > (margin - left) / 2 or _is_running_text(line))
        may_wrap = line.width > next_line.width - 2 * line.size and next_line.y - line.y < 1.9 * line.size
        may_be_cell = may_wrap and reaches_margin[index] and not is_column
        is_same_cell = may_be_cell and _is_same_cell(current.lines[0], line, next_line, cell_positions)
        is_continued = _continues_paragraph(
            line, next_line, is_full, reaches_margin[index], current.lines[0].text
        )
        if is_same_cell or (is_continued and index not in heading_breaks):
            current.lines.append(next_line)
        elif may_wrap and min(line.text[-1], next_line.text[0]) >= "\u3400":
            current.ambiguous_breaks.add(len(current.lines) - 1)  # a cell's text, or a list
            current.lines.append(next_line)
        else:
            paragraphs.append(Paragraph([next_line], (0, 0), is_indented=True))
    last = block[-1]
    is_finished = ends_sentence(last.text) or _CONTENTS_LINE.search(last.text[-16:])
    paragraphs[-1].is_unfinished = has_margin and reaches_margin[-1] and _is_wide(last) and not is_finished
    is_text_column = is_column and 2 * len(paragraphs) <= len(block)  # otherwise a table column, read by rows
    for paragraph in paragraphs:
        paragraph.order = (
            block[0].number if is_text_column else paragraph.lines[0].number,
            paragraph.lines[0].number,
        )
    return paragraphs


def _has_heading_layout(block: Block, index: int) -> bool:
    """Return whether the line after `block[index]` has another font or size, or a first-line indent."""
    line, next_line, *rest = block[index : index + 3]
    scripts = {
        character >= FIRST_CJK for text in (line.text, next_line.text) for character in text[0] + text[-1]
    }
    is_other_font = bool(line.font and next_line.font) and line.font != next_line.font
    if len(scripts) == 1 and (is_other_font or line.size > 1.04 * next_line.size):
        return True
    is_indented = bool(rest) and next_line.left > max(line.left, rest[0].left) + 0.9 * line.size
    return is_indented and next_line.right > line.right - line.size and not ends_sentence(next_line.text)


def _is_same_cell(first: Line, line: Line, next_line: Line, cell_positions: list[float]) -> bool:
    """Return whether a row's other cells are beside `first` to `line`, and not beside `next_line`."""
    tolerance = line.size / 4
    top, middle, bottom = (
        bisect_left(cell_positions, y)
        for y in (first.y - tolerance, next_line.y - tolerance, next_line.y + tolerance)
    )
    own_line_count = round((next_line.y - first.y) / (next_line.y - line.y))
    # `cell_positions` includes this cell's own lines, unless they are wide.
    beside_count = middle - top - (0 if _is_wide(line) else own_line_count)
    below_count = bottom - middle - (0 if _is_wide(next_line) else 1)
    is_text = line.text[-1].isalpha() and next_line.text[0].isalpha() and not starts_item(next_line.text)
    return (
        is_text and beside_count > 2 * below_count and (beside_count > 1 or not next_line.text[0].isupper())
    )


def _is_long_clause(line: Line) -> bool:
    return (
        line.width > 2 * _MIN_COLUMN_WIDTH * line.size
        and is_punctuated(line.text)
        and not ends_sentence(line.text)
    )


def _has_clauses(block: Block) -> bool:
    return any(_is_wide(line) and is_punctuated(line.text) and max(line.text) >= FIRST_CJK for line in block)


def _is_running_text(line: Line) -> bool:
    return bool(re.search("[a-z] [a-z]+ [a-z]", line.text)) or _has_clauses([line])


def _reaches_margin(line: Line, next_line: str, margin: float) -> bool:
    """Return whether the first word of `next_line` would not fit between `line` and `margin`."""
    word_length = (
        len(next_line.partition(" ")[0]) if next_line.isascii() else len(re.findall("^[!-~]*", next_line)[0])
    )
    word_width = line.size * max(2.2, 0.6 * (word_length + 1))
    is_ragged = line.text[-1] < FIRST_CJK and not next_line[:1].isupper()
    tolerance = 0.2 * line.width if is_ragged else 0
    return margin - line.right <= word_width + tolerance


def _is_justified(line: Line, neighbours: Block) -> bool:
    """Return whether `line` ends at the same position as an adjacent line of prose."""
    aligned = [other for other in neighbours if abs(other.right - line.right) < 0.3 * line.size]
    return (
        len(aligned) > 1
        and _is_wide(line)
        and (is_prose(other.text for other in aligned) or _has_clauses(aligned))
    )


def _continues_paragraph(
    line: Line, next_line: Line, is_full: bool, is_longest: bool, first_line_text: str
) -> bool:
    if ends_in_hyphen(line.text) and next_line.text[0].islower():
        return True
    if starts_item(next_line.text) or _CONTENTS_LINE.search(line.text[-16:]):
        return False
    if ends_sentence(line.text):
        return is_full and next_line.left < line.left + line.size
    is_close = next_line.y - line.y < 1.7 * line.size
    is_item = first_line_text[0].islower() and line.width < 2 * _MIN_COLUMN_WIDTH * line.size
    return is_full or (is_longest and is_close and next_line.text[0].islower() and not is_item)


def _find_continued_paragraph(paragraphs: list[Paragraph], paragraph: Paragraph) -> Paragraph | None:
    """Return the paragraph of the previous column or page that `paragraph` continues, if any."""
    first = paragraph.lines[0]
    if (paragraph.is_indented and not first.text[0].islower()) or starts_item(first.text):
        return None
    for earlier in reversed(paragraphs[-_MAX_LOOKBACK:]):
        last = earlier.lines[-1]
        if _has_matching_font_size(last, first) and (earlier.is_unfinished or _is_wide(last)):
            is_next_column = first.page == last.page and first.y < last.y and first.left > last.right
            is_next = is_next_column or first.page == last.page + 1
            is_heading = first.text[0].isupper() and not _is_wide(first) and not is_prose([first.text])
            is_mid_sentence = (
                first.text[0].islower() and len(earlier.lines) > 1 and not ends_sentence(last.text)
            )
            return (
                earlier if (earlier.is_unfinished or is_mid_sentence) and is_next and not is_heading else None
            )
    return None
