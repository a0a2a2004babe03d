"""`DefinitionFinder`: where a text defines a term. The default knows the parentheses of contracts."""

import re
from collections.abc import Iterator
from typing import ClassVar

Span = tuple[int, int]

# Patterns stay strings until a cue needs them: compiling them all would slow down a short job.
QUOTED = r"""[“"„«「『‘] ?([^“”"„«»「」『』‘\n]{1,70}?)[,.]? ?(?:[”"“»」』]|’(?!\w))"""
_MAX_LENGTH_BEFORE, _MAX_LENGTH_AFTER = 500, 900  # of a defining sentence, around its term
_MAX_GLOSSARY_GAP = 2  # consecutive lines that are not entries
_SHORT_NAME = (
    r"[(（](?i:nachfolgend|im folgenden|ci-après|en adelante|en lo sucesivo|di seguito|doravante|hierna|далее"
    r"|dalej|以下|이하)[^()（）\n]{1,120}[)）]"
)


class DefinitionFinder:
    sentence_end: ClassVar[str] = r"[。！？]|[.!?][\"”’)]* (?![a-z0-9(])"
    list_item: ClassVar[str] = r"[(（]?\w{1,4}[.)）、]|[-•]"  # continues a sentence that ends in a colon

    def find_terms(self, text: str) -> Iterator[Span]:
        """Yield the span of each term where `text` defines it, in any order."""
        for match in re.finditer(_SHORT_NAME, text):
            yield from find_quoted_spans(text, *match.span())

    def get_sentence(self, text: str, start: int, end: int) -> str:
        """Return the sentence that defines `text[start:end]`, with any list or line it introduces."""
        boundary = re.compile(rf"\n|{self.sentence_end}")
        first, limit = max(start - _MAX_LENGTH_BEFORE, 0), min(end + _MAX_LENGTH_AFTER, len(text))
        for previous in boundary.finditer(text, first, start + 1):
            first = previous.end() if previous.end() <= start else first
        last, is_list = end, False
        while match := boundary.search(text, last, limit):
            last = match.end()
            rest = text[end:last].strip()
            is_list |= rest.endswith((":", "：", "—"))
            is_heading = len(re.findall(r"[^\W\d]", rest)) < 2 or (match[0] == "\n" and self.is_gloss(rest))
            if not is_heading and not (is_list and re.match(self.list_item, text[last : last + 8])):
                break
        else:
            last = limit
        return " ".join(text[first:last].split())

    def is_gloss(self, rest: str) -> bool:
        """Return whether `rest`, which follows a term in its line, leaves the definition to the next line."""
        return False


def find_quoted_spans(text: str, start: int, end: int) -> list[Span]:
    return [match.span(1) for match in re.compile(QUOTED).finditer(text, start, end)]


def get_line_start(text: str, offset: int, max_distance: int) -> int:
    """Return the start of the line of `offset`, at most `max_distance` characters before it."""
    limit = max(offset - max_distance, 0)
    return max(text.rfind("\n", limit, offset) + 1, limit)


def find_glossary_entries(text: str, heading_ends: list[int], entry: str, sub_item: str) -> Iterator[Span]:
    """Yield group 1 of `entry` in the lines after each heading, for as long as such lines continue.

    A line that matches `sub_item` belongs to the entry above it.
    """
    offset = 0
    for heading_end in heading_ends:
        if heading_end < offset:
            continue
        offset, gap = heading_end, 0
        while gap <= _MAX_GLOSSARY_GAP and (offset := text.find("\n", offset) + 1):
            if match := re.compile(entry).match(text, offset):
                gap = 0
                yield match.span(1)
            elif not re.compile(sub_item).match(text, offset):
                gap += 1
        if not offset:
            return
