"""Documents as read, and the job that they make together."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from termextract.errors import Message

MAX_JOB_CHARACTERS = 20_000_000

LocationKind = Literal["page", "scan", "slide", "sheet", "paragraph"]  # a scan is a page that was read by OCR

_SENTENCE_END = re.compile(  # one leading character class lets the search skip other characters quickly
    r"[\n。！？；.!?;](?:(?<=\n)|(?<=[。！？；])[”’」』）]*|(?<=[.!?;])[\"”’)]* (?![a-z0-9]))"
)
_MAX_CONTEXT_CHARACTERS = 200  # on each side of a term


class Location(NamedTuple):
    """A page, slide, sheet or paragraph, and where it starts in its document's text."""

    offset: int
    kind: LocationKind
    label: str


class _SnapshotPickling:
    def __getstate__(self) -> dict[str, object]:
        """Return a copy: another thread may set a `cached_property` while this object is being pickled."""
        return vars(self).copy()


@dataclass
class Document(_SnapshotPickling):
    path: str
    text: str  # one paragraph per line, with no empty line and no final line break
    locations: list[Location] = field(default_factory=list)  # in order; without any, paragraphs are numbered
    notices: list[Message] = field(default_factory=list)

    def get_location(self, offset: int) -> Location:
        if self.locations:
            return self.locations[
                max(bisect_right(self.locations, offset, key=lambda location: location.offset) - 1, 0)
            ]
        number = bisect_right(self._paragraph_offsets, offset)
        return Location(self._paragraph_offsets[number - 1], "paragraph", str(number))

    @cached_property
    def _paragraph_offsets(self) -> list[int]:
        return _compute_line_offsets(self.text.split("\n"))


class SkippedFile(NamedTuple):
    path: str
    reason: Message


@dataclass
class Job(_SnapshotPickling):
    """The documents that make one list. Every offset in a result points into `text`."""

    documents: list[Document]
    skipped: list[SkippedFile] = field(default_factory=list)
    duplicates: list[str] = field(default_factory=list)  # paths of files with the text of another document

    @cached_property
    def text(self) -> str:
        return "\n".join(document.text for document in self.documents)

    @cached_property
    def document_offsets(self) -> list[int]:
        return _compute_line_offsets([document.text for document in self.documents])

    def get_document(self, offset: int) -> Document:
        return self.documents[bisect_right(self.document_offsets, offset) - 1]

    def get_location(self, offset: int) -> Location:
        index = bisect_right(self.document_offsets, offset) - 1
        return self.documents[index].get_location(offset - self.document_offsets[index])


def find_sentence_span(text: str, start: int, end: int) -> tuple[int, int]:
    """Return the span of the sentence that contains `text[start:end]`, truncated if it is very long."""
    first = max(start - _MAX_CONTEXT_CHARACTERS, 0)
    first = max(first, text.rfind("\n", first, start))
    for boundary in _SENTENCE_END.finditer(text, first, start + 1):
        if boundary.end() <= start:
            first = boundary.end()
    last = min(end + _MAX_CONTEXT_CHARACTERS, len(text))
    if following := _SENTENCE_END.search(text, end, last):
        last = following.start() + len(following[0].rstrip())
    return first, last


def _compute_line_offsets(texts: list[str]) -> list[int]:
    return [0, *accumulate(len(text) + 1 for text in texts[:-1])]
