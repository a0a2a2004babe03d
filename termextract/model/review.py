"""The contents of a project: a list of terms, and the user's decisions about them."""

import re
import time
from dataclasses import dataclass, field
from enum import Flag, auto
from itertools import count
from typing import Literal, NamedTuple

import numpy as np

from termextract.model.suggestions import SuggestionSet
from termextract.model.terms import Category, Extraction, Status, TermTable

NO_DEFINITION = " "  # a `Decision.definition` that removes the extracted or attached one

_decision_ids = count(time.time_ns())  # increasing, so that a project never reuses an id


def create_decision_id() -> int:
    return next(_decision_ids)


class Decision(NamedTuple):
    """The user's work on one concept. It belongs to `id` and `term`; the term key only indexes it."""

    term: str
    id: int = 0  # 0 until the decision is committed
    status: Status = "undecided"
    translation: str = ""  # the preferred one
    synonyms: tuple[str, ...] = ()  # the admitted translations
    note: str = ""
    definition: str = ""  # overrides the extracted one
    category: Category | Literal[""] = ""  # likewise
    context: str = ""  # the sentence chosen for export
    example_offset: int = -1  # of the term in that sentence, in the job's text
    is_added: bool = False
    is_hidden: bool = False  # in later jobs too
    has_variants: bool = False  # other decisions are merged into this one
    merged_into: str = ""  # the key of the term that this is a variant of

    @property
    def is_blank(self) -> bool:
        return self[2:] == _BLANK_FIELDS

    @property
    def translations(self) -> tuple[str, ...]:
        return (self.translation, *self.synonyms) if self.translation else ()

    @property
    def translation_text(self) -> str:
        """All translations, as the user types them."""
        return "; ".join(self.translations)


_BLANK_FIELDS = Decision("")[2:]


def split_translations(text: str) -> tuple[str, tuple[str, ...]]:
    """Return the preferred translation and the synonyms in `text`, which semicolons separate."""
    translations = dict.fromkeys(filter(None, map(str.strip, re.split("[;；]", text))))
    preferred, *synonyms = translations or [""]
    return preferred, tuple(synonyms)


@dataclass(frozen=True, eq=False)
class TermList:
    """The rows under review. Decided terms that no longer occur are rows with frequency 0."""

    extraction: Extraction
    added_rows: TermTable | None = None  # added after the extraction
    new_keys: frozenset[str] = frozenset()  # absent from the previous extraction
    priority: np.ndarray | None = None  # after re-ranking: one number per extracted row, higher first


@dataclass
class ProjectData:
    term_list: TermList
    decisions: dict[str, Decision] = field(default_factory=dict)  # by term key
    suggestion_set: SuggestionSet | None = None  # None until the sources have been searched
    hide_known: bool = False


class ProjectPart(Flag):
    """The parts of `ProjectData`, other than its decisions, that are saved separately."""

    NONE = 0
    EXTRACTION = auto()  # the documents and the extracted table
    OPTIONS = auto()
    ADDED_ROWS = auto()
    PRIORITY = auto()
    SUGGESTIONS = auto()
    HIDE_KNOWN = auto()
    ALL = EXTRACTION | OPTIONS | ADDED_ROWS | PRIORITY | SUGGESTIONS | HIDE_KNOWN
