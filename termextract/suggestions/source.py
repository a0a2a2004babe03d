"""The protocol of a suggestion source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol, override

from termextract.errors import Message
from termextract.languages.pairs.base import LanguagePair
from termextract.model.suggestions import Suggestion
from termextract.model.terms import Extraction
from termextract.progress import Run


@dataclass(frozen=True)
class TermQuery:
    """The rows that need suggestions. A source must not modify `extraction`."""

    extraction: Extraction
    languages: LanguagePair

    @cached_property
    def term_keys(self) -> list[str]:
        """Each term's key. Its row's key can be narrower (`case_sensitive`), or a variant's (windfarm)."""
        table, language = self.extraction.table, self.languages.source.language
        if self.extraction.options.case_sensitive:
            return language.compute_term_keys(table.term)
        keys = list(table.key)
        if rows := [row for row, variants in enumerate(table.variants) if variants and " " in keys[row]]:
            for row, key in zip(
                rows, language.compute_term_keys([table.term[row] for row in rows]), strict=True
            ):
                keys[row] = key
        return keys

    def index_by_row[T](self, by_term_key: dict[str, T]) -> dict[str, T]:
        """Return the values that belong to a row, by row key."""
        rows = zip(self.extraction.table.key, self.term_keys, strict=True)
        return {
            row_key: by_term_key[key]
            for row_key, term_key in rows
            if (key := term_key if term_key in by_term_key else row_key) in by_term_key
        }

    def group_translations(self, pairs: Sequence[tuple[str, str]]) -> dict[str, list[str]]:
        """Return the distinct translations in (term, translation) `pairs`, by row key."""
        if not pairs:
            return {}
        keys = self.languages.source.language.compute_term_keys([term for term, _ in pairs])
        translations: dict[str, dict[str, None]] = {}
        for key, (_, translation) in zip(keys, pairs, strict=True):
            translations.setdefault(key, {})[translation] = None
        return {key: list(texts) for key, texts in self.index_by_row(translations).items()}


@dataclass(frozen=True, kw_only=True)
class SourceResult:
    """What one source found. Each dictionary is indexed by row key."""

    suggestions: dict[str, list[Suggestion]] = field(default_factory=dict)
    approved: dict[str, list[str]] = field(default_factory=dict)  # translations of the whole term
    forbidden: dict[str, list[str]] = field(default_factory=dict)  # no other source overrides these
    rejected: dict[str, list[str]] = field(default_factory=dict)  # any source's approval overrides these
    full_forms: dict[str, str] = field(default_factory=dict)
    abbreviations: dict[str, str] = field(default_factory=dict)
    definitions: dict[str, str] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)


class SuggestionSource(Protocol):
    @property
    def attachment_path(self) -> Path | None:
        """The attached file, if the source has one. Such a source can be skipped if it is unreadable."""
        return None

    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        """Return the result for the rows of `query`. Raises `UserError` if the source is unreadable."""


@dataclass(frozen=True)
class FileSource(SuggestionSource):
    """A source that reads one attached file."""

    path: Path

    @property
    @override
    def attachment_path(self) -> Path:
        return self.path
