"""Join hard-wrapped lines into paragraphs, and leave alone a text of one paragraph or item a line.

Text is wrapped when it is prose, and many of its lines stop in mid-sentence at about the same width.
"""

import re
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from termextract.formats.reflow.headings import find_heading_breaks
from termextract.formats.reflow.line_joining import (
    FIRST_CJK,
    ends_in_hyphen,
    ends_sentence,
    find_split_words,
    get_display_width,
    is_prose,
    is_punctuated,
    join_lines,
    mark_ambiguous_break,
    resolve_line_breaks,
    starts_item,
)
from termextract.formats.reflow.ruled_tables import VERTICAL_BARS, collapse_tables
from termextract.languages.scripts import Script, get_layout_rules

_MIN_WIDTH, _MAX_WIDTH = 16, 200  # columns
_MIN_FILL_RATIO = 0.82  # of the margin: text copied from a page of proportional type is this ragged
_MAX_SHORT_BLOCK_LINES = 6
_FULL_WIDTH_INDENT = "\u3000\u3000"


class _Margin(NamedTuple):
    width: int
    measure: Callable[[str], int]
    is_exact: bool = False  # wrapped by a program: a line ends only where the next word does not fit

    def is_reached(self, line: str, next_line: str) -> bool:
        """Return whether the first word of `next_line` would not fit on `line`."""
        width = self.measure(line)
        word = next_line.lstrip().partition(" ")[0]
        word_width = len(word) + 1 if word.isascii() else len(re.findall("^[!-~]*", word)[0]) + 4
        if not self.width / 2 <= width <= self.width * 1.3:
            return False
        if self.is_exact and not word[0].islower():
            return width + word_width > self.width
        return width >= self.width * _MIN_FILL_RATIO or width + word_width >= self.width * 0.9


def unwrap_lines(text: str) -> str:
    if "\n>" in text:  # a quoted message
        text = re.sub(r"(?m)^(?:>+(?: |(?=\r?$)))+", "", text)
    lines = list(map(str.rstrip, text.splitlines()))
    if any(bar in text for bar in VERTICAL_BARS):
        lines = collapse_tables(lines)
    margin = _detect_margin(lines)
    if not margin and lines.count("") >= 0.45 * len(lines) - 1:  # an empty line may follow every line
        single_spaced = [line for previous, line in pairwise(["", *lines]) if line or not previous]
        if margin := _detect_margin(single_spaced):
            lines = single_spaced
    blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
    return resolve_line_breaks(
        "\n".join(_join_block(block, margin, len(blocks) > 1) if block[1:] else block[0] for block in blocks)
    )


def join_source_lines(text: str, *, keep_lists: bool = False) -> str:
    """Join the lines of one paragraph of markup, in which a line break is only white space."""
    if "\n" in text:
        lines = [line for line in map(str.strip, text.split("\n")) if line]
        if keep_lists and not is_prose(lines) and not any(map(is_punctuated, lines)):
            return "\n".join(lines)
        pieces = [" " if text[0].isspace() else ""]
        for line, next_line in pairwise(lines):
            if keep_lists and (starts_item(next_line) or _is_label(line, next_line)):
                pieces.append(line + "\n")
            else:
                needs_no_space = min(line[-1], next_line[0]) >= FIRST_CJK or ends_in_hyphen(line)
                pieces.append(line if needs_no_space else line + " ")
        text = "".join([*pieces, *lines[-1:], " " if text[-1].isspace() else ""])
    return re.sub("  +", " ", text) if "  " in text else text


def _is_label(line: str, next_line: str) -> bool:
    is_short = get_display_width(line) < _MIN_WIDTH and not re.search("[，：,:]", line)
    return is_short and line[-1].isalnum() and not next_line[0].islower()


def _join_block(block: list[str], margin: _Margin | None, has_own_margin: bool) -> str:
    if has_own_margin and len(block) > 3:
        margin = _detect_margin(block) or margin
    is_short = (
        len(block) <= _MAX_SHORT_BLOCK_LINES and not all(map(ends_sentence, block[:-1])) and is_prose(block)
    )
    is_hyphenated = len(block) <= 5 * _MAX_SHORT_BLOCK_LINES and any(map(ends_in_hyphen, block))
    if not (margin or is_short or is_hyphenated):
        return "\n".join(block)
    pieces = []
    heading_breaks = find_heading_breaks(block, lambda index: _precedes_indent(block, index))
    for index, (line, next_line) in enumerate(pairwise(block)):
        text, next_text = line.lstrip(), next_line.lstrip()
        if "\t" in text or _is_rule(text) or _is_rule(next_text):
            pieces.append(text + "\n")  # a table's row, or a rule
        elif index in heading_breaks:
            pieces.append(mark_ambiguous_break(text, next_text))
        elif (
            (ends_in_hyphen(text) and next_text[0].islower() and (margin or " " in text))
            or (margin and _continues_paragraph(line, next_line, margin))
            or (is_short and _is_mid_sentence(text, next_text))
        ):
            pieces.append(join_lines(text, next_text))
        elif is_short and max(10, get_display_width(next_text) / 3) <= get_display_width(text) <= _MAX_WIDTH:
            pieces.append(mark_ambiguous_break(text, next_text))
        else:
            pieces.append(text + "\n")
    return "".join([*pieces, block[-1].lstrip()])


def _precedes_indent(block: list[str], index: int) -> bool:
    """Return whether the line after `block[index]` has a first-line indent, and not a hanging one."""
    indents = [
        get_display_width(line) - get_display_width(line.lstrip()) for line in block[index : index + 3]
    ]
    return (
        len(indents) == 3
        and indents[1] > max(indents[0], indents[2]) + 1
        and not ends_sentence(block[index + 1])
    )


def _is_rule(line: str) -> bool:
    return len(line) > 2 and not any(map(str.isalnum, line))


def _detect_margin(lines: list[str]) -> _Margin | None:
    """Return the width, in columns or characters, at which `lines` were wrapped, or `None`."""
    if len(lines) > 3000:  # ten samples are enough
        lines = [
            line for start in range(0, len(lines), len(lines) // 10) for line in lines[start : start + 300]
        ]
    lines = [line for line in lines if "\n" not in line]  # without the tables
    filled = [line for line in lines if line]
    if sum(map(_is_unfinished, filled[:-1])) < max(2, len(filled) / 5):
        return None
    best, best_count = None, 0
    for measure, min_width in ((get_display_width, _MIN_WIDTH), (len, _MIN_WIDTH / 2)):
        widths = sorted(map(measure, filled))
        percentile_95 = len(widths) * 19 // 20
        margin = _Margin(widths[percentile_95 - 1 if len(widths) > 5 else percentile_95], measure)
        if min_width <= margin.width <= _MAX_WIDTH:
            full_widths = [
                width for width in widths if margin.width * _MIN_FILL_RATIO <= width <= margin.width * 1.1
            ]
            if (
                sum(full_widths) >= 0.45 * sum(widths)
                and len(full_widths) > best_count
                and _is_wrapped(lines, margin)
            ):
                best, best_count = margin, len(full_widths)
    if best:
        exact = best._replace(is_exact=True)
        unfinished_pairs = [
            (line, next_line)
            for line, next_line in pairwise(lines)
            if line and next_line and best.is_reached(line, next_line) and _is_unfinished(line)
        ]
        early_break_count = sum(
            not exact.is_reached(line, next_line.upper()) for line, next_line in unfinished_pairs
        )
        return (
            exact if len(unfinished_pairs) >= 20 and early_break_count <= len(unfinished_pairs) / 12 else best
        )
    return None


def _is_unfinished(line: str) -> bool:
    return line[-1].isalnum() or ends_in_hyphen(line)


def _is_wrapped(lines: list[str], margin: _Margin) -> bool:
    full_pairs = [
        (line.lstrip(), next_line.lstrip())
        for line, next_line in pairwise(lines)
        if line and next_line and margin.is_reached(line, next_line)
    ]
    unfinished_pairs = [
        (line, next_line)
        for line, next_line in full_pairs
        if _is_unfinished(line) and "\t" not in line and not starts_item(next_line)
    ]
    if len(unfinished_pairs) < max(2, len(full_pairs) / 2):
        return False
    capitalized_count = sum(
        next_line[0].isupper() and not next_line[:12].isupper() for _, next_line in unfinished_pairs
    )
    if (
        capitalized_count > 0.6 * len(unfinished_pairs)
        or sum(is_prose([line]) for line in lines) < len(unfinished_pairs) / 12
    ):
        return False
    # A list's items may be equally long too. But prose has punctuation inside its lines, or breaks words.
    if (
        sum(is_punctuated(line + next_line) for line, next_line in unfinished_pairs)
        >= len(unfinished_pairs) / 3
    ):
        return True
    return (
        sum(_is_mid_sentence(*pair) for pair in unfinished_pairs) >= len(unfinished_pairs) / 4
        or sum(find_split_words(unfinished_pairs)) >= len(unfinished_pairs) / 4
    )


def _continues_paragraph(line: str, next_line: str, margin: _Margin) -> bool:
    next_text = next_line.lstrip()
    if not margin.is_reached(line, next_line) or starts_item(next_text):
        return False
    if ends_sentence(line):
        is_indented = len(next_line) - len(next_text) > len(line) - len(line.lstrip())
        return not is_indented and (
            ends_sentence(next_text) or margin.measure(next_line) >= margin.width * _MIN_FILL_RATIO
        )
    return (
        not next_line.startswith(_FULL_WIDTH_INDENT)
        or line.startswith(_FULL_WIDTH_INDENT)
        or starts_item(line.lstrip())
    )


def _is_mid_sentence(line: str, next_line: str) -> bool:
    """Return whether the words alone show that `next_line` continues the sentence of `line`."""
    if not _is_unfinished(line) or starts_item(next_line) or get_display_width(line) > _MAX_WIDTH:
        return False
    if ends_in_hyphen(line):
        return next_line[0].isalpha()
    if line[-1] >= FIRST_CJK:
        min_width = 2 * _MIN_WIDTH if is_punctuated(line) else 44  # a heading is seldom longer
        return get_display_width(line) >= max(
            min_width, _MIN_FILL_RATIO * get_display_width(next_line)
        ) and is_prose([line, next_line])
    if line.count(" ") >= 2 and get_layout_rules(Script.LATIN).ends_in_function_word(line):
        return True
    is_sentence = get_display_width(line) >= 2 * _MIN_WIDTH or is_prose([next_line])
    is_item = line.count(" ") < 2 or (line.islower() and not is_punctuated(line))
    return next_line[0].islower() and is_sentence and not is_item
