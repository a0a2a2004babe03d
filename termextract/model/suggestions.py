"""Suggested translations."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from termextract.errors import Message

MAX_SUGGESTIONS = 3  # for one term
MAX_EXAMPLES = 3  # for one suggestion

SuggestionKind = Literal[
    "glossary", "project", "gloss", "memory", "composition", "dictionary", "transliteration", "model"
]
COMPOSED_KINDS = ("composition", "dictionary", "transliteration")
ACCEPTED_SOURCE = "accepted terms"  # the `source` of a draft that uses the open project's decisions


@dataclass(frozen=True)
class Example:
    """The sentences behind a suggestion. A gloss has one sentence, so its two sides are the same."""

    source: str
    target: str
    source_span: tuple[int, int]  # the term
    target_span: tuple[int, int]  # its translation
    file: str = ""


@dataclass(frozen=True)
class Suggestion:
    text: str
    source: str  # the name of the file that it came from
    weak: bool = False
    kind: SuggestionKind = "glossary"
    count: int = 1  # how often the term is translated this way
    confidence: float = 1.0
    examples: tuple[Example, ...] = ()
    also: tuple[str, ...] = ()  # other files that agree; `count` includes them
    admitted: bool = False  # its glossary allows it, but does not prefer it
    definition: str = ""  # of the term, drafted by a language model


@dataclass(frozen=True)
class SuggestionSet:
    """What the suggestion sources found. The dictionaries are indexed by term key."""

    suggestions: dict[str, list[Suggestion]] = field(default_factory=dict)
    full_forms: dict[str, str] = field(default_factory=dict)
    abbreviations: dict[str, str] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)
    forbidden: dict[str, list[str]] = field(default_factory=dict)
    definitions: dict[str, str] = field(default_factory=dict)  # from termbases and glossaries
    unreadable: list[str] = field(default_factory=list)  # names of the attachments that were skipped


class MemoryInfo(NamedTuple):
    """A memory whose alignment is cached."""

    path: str
    pair_count: int
    byte_count: int  # of the cache
    last_used_time: float  # when a job last attached it, in seconds since 1970
