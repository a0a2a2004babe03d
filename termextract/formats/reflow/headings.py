"""Detects headings that fill their line, which the margin alone cannot distinguish from wrapped prose."""

from collections.abc import Callable, Iterator, Sequence

from termextract.formats.reflow.line_joining import ends_sentence, get_display_width, starts_item
from termextract.languages.layout import HeadingCandidate
from termextract.languages.scripts import detect_script, get_layout_rules

_MAX_HEADING_LINES = 2


def find_heading_breaks(lines: Sequence[str], has_heading_layout: Callable[[int], bool]) -> set[int]:
    """Return the indexes of `lines` that end a heading or precede one.

    `has_heading_layout(index)` returns whether font or indentation distinguishes that line from the next.
    """
    breaks: set[int] = set()
    for start, end in _find_candidates(lines, breaks):
        text, next_line = " ".join(map(str.strip, lines[start : end + 1])), lines[end + 1].strip()
        candidate = HeadingCandidate(
            text=text,
            last_line=lines[end].strip(),
            next_line=next_line,
            has_heading_layout=has_heading_layout(end),
            is_list_item=starts_item(text),
            precedes_list_item=starts_item(next_line),
        )
        if get_layout_rules(detect_script(text)).is_heading(candidate):
            breaks |= {start - 1, end}
    return breaks


def _find_candidates(lines: Sequence[str], breaks: set[int]) -> Iterator[tuple[int, int]]:
    """Yield the line ranges that start a sentence and do not end one. `breaks` grows during iteration."""
    for start in range(len(lines) - 1):
        previous = lines[start - 1]
        is_start = not start or start - 1 in breaks or ends_sentence(previous)
        if is_start or get_display_width(previous) < 0.6 * get_display_width(lines[start]):
            for end in range(start, min(start + _MAX_HEADING_LINES, len(lines) - 1)):
                if end - 1 in breaks and end > start:
                    break
                if not (lines[end][-1].isalnum() or lines[end][-1] in ")）") or "。" in lines[end]:
                    break
                yield start, end
