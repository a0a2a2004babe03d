"""Concept-oriented terminology, as in TBX: one concept, with its terms in any number of languages."""

from enum import StrEnum
from os import PathLike, fspath
from typing import NamedTuple

TERMBASE_SUFFIX = ".termbase"


class TermStatus(StrEnum):
    PREFERRED = "preferred"
    ADMITTED = "admitted"
    FORBIDDEN = "forbidden"


_STATUS_RANKS = {status: rank for rank, status in enumerate(TermStatus)}


class TermEntry(NamedTuple):
    language: str  # a BCP 47 tag
    text: str
    status: TermStatus = TermStatus.PREFERRED
    part_of_speech: str = ""
    note: str = ""
    context: str = ""  # a sentence that contains the term
    is_variant: bool = False  # another spelling of the preferred term


class Concept(NamedTuple):
    terms: tuple[TermEntry, ...]
    definition: str = ""
    domain: str = ""
    note: str = ""
    id: str = ""  # empty until it is stored

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(term.language for term in self.terms))

    def list_terms(self, language: str) -> list[TermEntry]:
        """Return the terms whose tag is exactly `language`: preferred, then admitted, then forbidden."""
        terms = [term for term in self.terms if term.language == language]
        return sorted(terms, key=lambda term: _STATUS_RANKS[term.status]) if len(terms) > 1 else terms

    def list_texts(self, language: str, *statuses: TermStatus) -> list[str]:
        """Return the distinct texts of `list_terms` with one of `statuses`; by default, the usable ones."""
        statuses = statuses or (TermStatus.PREFERRED, TermStatus.ADMITTED)
        return list(dict.fromkeys(term.text for term in self.list_terms(language) if term.status in statuses))


def is_termbase(path: str | PathLike[str]) -> bool:
    return fspath(path).lower().endswith(TERMBASE_SUFFIX)
