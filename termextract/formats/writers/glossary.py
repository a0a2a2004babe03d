"""The input of every writer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from termextract.errors import Message
from termextract.languages.locales import ToolNames, get_tool_names
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.model.terms import Extraction, Term
from termextract.progress import Run

_LINE_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_PROGRESS_INTERVAL = 200  # rows


class TermScores(NamedTuple):
    """The extraction that a glossary is from. Only the plain table shows it."""

    extraction: Extraction
    terms: Sequence[Term]  # one per concept


class GlossaryRow(NamedTuple):
    """A concept's terms in one language pair, by their use."""

    concept: Concept
    source: str
    variants: list[str]  # the other source terms
    translations: list[str]  # the preferred one first
    context: str
    synonyms: Sequence[str] = ()  # the `variants` that are other terms, and not other spellings
    forbidden_sources: Sequence[str] = ()
    forbidden_translations: Sequence[str] = ()

    @property
    def translation(self) -> str:
        return self.translations[0] if self.translations else ""


@dataclass
class Glossary:
    concepts: Sequence[Concept]
    source_language: str  # as in `TermEntry.language`; terms with other tags are not written
    target_language: str
    run: Run = field(default_factory=Run)
    scores: TermScores | None = None
    notices: list[Message] = field(default_factory=list)  # of the writer
    languages: Sequence[str] = ()  # of a termbase: the tags for the layouts that take any number

    @property
    def tool_names(self) -> tuple[ToolNames, ToolNames]:
        return get_tool_names(self.source_language), get_tool_names(self.target_language)

    @property
    def has_rows(self) -> bool:
        if self.languages:
            return bool(self.concepts)
        return any(_list_usable_texts(self.split_terms(concept)[0]) for concept in self.concepts)

    def split_terms(self, concept: Concept) -> tuple[list[TermEntry], list[TermEntry]]:
        """Return the source terms and the target terms of `concept`, each in order of preference."""
        sources, targets = concept.list_terms(self.source_language), concept.list_terms(self.target_language)
        if self.source_language != self.target_language:
            return sources, targets
        # With one tag for both sides, the spelling variants of the first term are the only other sources.
        variants = [term for term in sources[1:] if term.is_variant]
        return sources[:1] + variants, [term for term in sources[1:] if not term.is_variant]

    def build_rows(self) -> list[GlossaryRow]:
        """Return a row for each concept that has a usable source term."""
        rows = []
        for concept in self.concepts:
            sources, targets = self.split_terms(concept)
            if texts := _list_usable_texts(sources):
                translations = _list_usable_texts(targets)
                synonyms = _list_usable_texts([term for term in sources[1:] if not term.is_variant])
                forbidden = (
                    [term.text for term in side if term.status is TermStatus.FORBIDDEN]
                    for side in (sources, targets)
                )
                rows.append(
                    GlossaryRow(
                        concept, texts[0], texts[1:], translations, sources[0].context, synonyms, *forbidden
                    )
                )
        return rows

    def iter_with_progress[T](self, items: Sequence[T]) -> Iterator[T]:
        for start in range(0, len(items), _PROGRESS_INTERVAL):
            self.run.report_progress(start / len(items), Message("Writing the glossary"))
            yield from items[start : start + _PROGRESS_INTERVAL]


def sanitize_text(text: str) -> str:
    """Return `text` with LF line breaks, and without the control characters that XML and Excel refuse."""
    return text if text.isprintable() else _UNWRITABLE.sub("", _LINE_BREAK.sub("\n", text))


def flatten_text(text: str) -> str:
    """Return `text` without tabs and line breaks, which end a cell in formats that have no quoting."""
    return " ".join(sanitize_text(text).split())


def _list_usable_texts(terms: list[TermEntry]) -> list[str]:
    return [term.text for term in terms if term.status is not TermStatus.FORBIDDEN]
