"""A text and its translation, segment by segment."""

from dataclasses import dataclass, field
from typing import NamedTuple

from termextract.errors import Message

DOUBTFUL_STATUS = "doubtful"  # in a table's Status column: the row's sides may be misaligned


class Segment(NamedTuple):
    source: str
    target: str  # empty if untranslated
    location: str = ""  # the unit's id or row number in its file
    confidence: float = 1.0  # that the two sides translate each other
    is_rejected: bool = False  # by a reviewer


@dataclass(frozen=True)
class Bitext:
    path: str
    source_language: str  # BCP 47 tags, empty if the file does not say
    target_language: str
    segments: list[Segment]  # in the file's order, repeats included
    notices: list[Message] = field(default_factory=list)
