"""Filtering and sorting of a review's rows."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from termextract.app.columns import TAB_COLUMNS, TRANSLATION, Column
from termextract.app.nesting import RelatedTermIndex, find_nested_rows
from termextract.app.reviewed_rows import ACCEPTED, REJECTED, UNDECIDED, ReviewedRows
from termextract.languages.base import Language
from termextract.languages.registry import get_language
from termextract.model.review import ProjectPart
from termextract.model.terms import MIN_LIKELY_TERMHOOD, Category


class RowCategory(Enum):
    ALL = auto()
    UNDECIDED = auto()
    ACCEPTED = auto()
    REJECTED = auto()
    NOT_REJECTED = auto()
    UNTRANSLATED = auto()
    NEW = auto()
    NOT_FOUND = auto()
    FORBIDDEN = auto()
    IN_GLOSSARY = auto()
    NOT_IN_GLOSSARY = auto()

    def compute_mask(self, rows: ReviewedRows) -> np.ndarray:
        """Return a new boolean array that is true for the rows in this category."""
        match self:
            case RowCategory.ALL:
                return np.ones(len(rows.table), bool)
            case RowCategory.UNDECIDED:
                return rows.status == UNDECIDED
            case RowCategory.ACCEPTED:
                return rows.status == ACCEPTED
            case RowCategory.REJECTED:
                return rows.status == REJECTED
            case RowCategory.NOT_REJECTED:
                return rows.status != REJECTED
            case RowCategory.UNTRANSLATED:
                mask = rows.status == ACCEPTED
                mask[list(TRANSLATION.get_texts_by_row(rows))] = False
                return mask
            case RowCategory.NEW:
                return rows.is_new.copy()
            case RowCategory.NOT_FOUND:
                return rows.table.frequency == 0
            case RowCategory.FORBIDDEN:
                mask = np.zeros(len(rows.table), bool)
                for row in TRANSLATION.get_texts_by_row(rows):
                    mask[row] = bool(rows.find_forbidden(row, rows.get_decision(row).translations))
                return mask
            case RowCategory.IN_GLOSSARY:
                return rows.compute_glossary_mask()
            case RowCategory.NOT_IN_GLOSSARY:
                return ~rows.compute_glossary_mask()


class TermFilter(NamedTuple):
    query: str = ""
    category: RowCategory = RowCategory.ALL
    min_frequency: int = 0
    word_count_range: tuple[int, int] | None = None  # inclusive
    likely_only: bool = False
    hide_nested: bool = False
    term_categories: tuple[Category, ...] = ()  # empty is all


@dataclass(frozen=True)
class SortOrder:
    column: Column
    is_descending: bool = False


class TermSortFilter:
    """The visible rows of a review. An edit never reorders them: only `sort_rows` and `reload_rows` do."""

    def __init__(self, rows: ReviewedRows) -> None:
        self._rows = rows
        self.filter = TermFilter()
        self.sort_order: SortOrder | None = None  # None is the default ranking
        self.pinned_key = ""  # the key of a term that is exempt from `filter`
        self.order = rows.get_default_order()
        self._revisions = rows.revisions.copy()
        self._row_by_key: dict[str, int]
        self._reset_caches()

    def reload_rows(self) -> None:
        """Update `order` after the review's table was replaced, preserving it where possible."""
        old_revisions, old_row_by_key = self._revisions, self._row_by_key
        self._revisions = self._rows.revisions.copy()
        if self._rows.row_by_key is not old_row_by_key:  # re-ranking keeps the table
            self._reset_caches()
        changed_parts = self._revisions - old_revisions
        if ProjectPart.EXTRACTION in changed_parts:
            self.sort_rows(self.sort_order)
        elif ProjectPart.PRIORITY in changed_parts:
            self.sort_rows(None)
        else:
            old_positions = np.argsort(self.order)
            extracted_count = len(self._rows.term_list.extraction.table)
            added_positions = [
                old_positions[old_row_by_key[key]] if key in old_row_by_key else -1
                for key in self._rows.table.key[extracted_count:]
            ]
            positions = np.concatenate([old_positions[:extracted_count], added_positions])
            self.order = np.argsort(positions, kind="stable")

    def move_row(self, row: int, after_row: int) -> None:
        if row != after_row:
            other_rows = self.order[self.order != row]
            self.order = np.insert(other_rows, np.flatnonzero(other_rows == after_row)[0] + 1, row)

    def sort_rows(self, sort_order: SortOrder | None) -> None:
        self.sort_order, self.order = sort_order, self._rows.get_default_order()
        if sort_order:
            sort_keys = sort_order.column.compute_sort_keys(self._rows)[self.order]
            if sort_order.is_descending:
                sort_keys = -sort_keys
            self.order = self.order[np.argsort(sort_keys, kind="stable")]

    def get_visible_rows(self) -> np.ndarray:
        rows, table = self._rows, self._rows.table
        is_visible = self.filter.category.compute_mask(rows)
        is_visible &= rows.is_listed & ~rows.get_hidden_known_mask()
        is_visible &= table.frequency >= self.filter.min_frequency
        if self.filter.word_count_range:
            min_word_count, max_word_count = self.filter.word_count_range
            is_visible &= (table.word_count >= min_word_count) & (table.word_count <= max_word_count)
        if term_categories := self.filter.term_categories:
            is_visible &= np.array([item in term_categories for item in rows.list_categories()], bool)
        if self.filter.likely_only:
            is_visible &= (table.termhood >= MIN_LIKELY_TERMHOOD) | (rows.status == ACCEPTED)
        if query := self.filter.query.strip():
            is_visible &= self._search_terms(query) | self._search_editable_cells(query)
        if self.filter.hide_nested:
            is_visible[self._get_nested_rows()] = False
        if (pinned_row := rows.row_by_key.get(self.pinned_key)) is not None:
            is_visible[pinned_row] = rows.is_listed[pinned_row]
        return self.order[is_visible[self.order]]

    def _reset_caches(self) -> None:
        self._row_by_key = self._rows.row_by_key
        self.related_terms = RelatedTermIndex(self._rows)
        self._normalized_terms: list[str] | None = None
        self._term_matches: dict[str, np.ndarray] = {}  # for the last query only
        self._accepted_mask = np.zeros(0, bool)  # the input of `_nested_rows`
        self._nested_rows = np.zeros(0, np.intp)

    def _get_nested_rows(self) -> np.ndarray:
        is_accepted = self._rows.is_listed & (self._rows.status == ACCEPTED)
        if not np.array_equal(self._accepted_mask, is_accepted):
            self._accepted_mask = is_accepted
            self._nested_rows = find_nested_rows(
                self._rows.table, np.flatnonzero(~is_accepted), np.flatnonzero(is_accepted)
            )
        return self._nested_rows

    def _search_terms(self, query: str) -> np.ndarray:
        """Return a mask of the rows whose term or variants contain `query`."""
        table, language = self._rows.table, get_language(self._rows.extraction.language)
        if self._normalized_terms is None:
            surface_forms = table.term.copy()
            for row, variants in enumerate(table.variants):
                if variants:
                    surface_forms[row] = "\t".join((surface_forms[row], *variants))
            self._normalized_terms = _normalize_texts(surface_forms, language)
        query = _normalize_text(query, language)
        if query not in self._term_matches:
            self._term_matches = {query: np.array([query in text for text in self._normalized_terms], bool)}
        return self._term_matches[query]

    def _search_editable_cells(self, query: str) -> np.ndarray:
        """Return a mask of the rows where the translation or note contains `query`, in either language."""
        extraction = self._rows.extraction
        languages = map(get_language, (extraction.language, extraction.target_language))
        language_by_analyzer = {language.analyzer_id: language for language in languages}
        is_match = np.zeros(len(self._rows.table), bool)
        for column in TAB_COLUMNS:
            texts = column.get_texts_by_row(self._rows)
            for language in language_by_analyzer.values():
                normalized_query = _normalize_text(query, language)
                normalized_cells = zip(texts, _normalize_texts(texts.values(), language), strict=True)
                is_match[[row for row, text in normalized_cells if normalized_query in text]] = True
        return is_match


def _normalize_text(text: str, language: Language) -> str:
    return language.normalize(text).lower()


def _normalize_texts(texts: Collection[str], language: Language) -> list[str]:
    """Normalize `texts` for search in one call, which is much faster than one call per text."""
    if not texts:
        return []
    normalized_texts = _normalize_text("\0".join(texts), language).split("\0")
    if len(normalized_texts) != len(texts):  # a text contains the separator
        return [_normalize_text(text, language) for text in texts]
    return normalized_texts
