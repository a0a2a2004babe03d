"""A project's extracted, added and merged rows as one table, with their decisions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import compress, count
from operator import add

import numpy as np

from termextract.app.term_lookup import find_table_rows
from termextract.languages.registry import get_language
from termextract.model.review import Decision, ProjectData, ProjectPart, TermList
from termextract.model.suggestions import Suggestion, SuggestionSet
from termextract.model.terms import Category, Extraction, Term, TermTable

STATUSES = ("undecided", "accepted", "rejected")
UNDECIDED, ACCEPTED, REJECTED = range(3)

_BLANK_DECISION = Decision("")


@lru_cache(4096)
def _compute_target_key(text: str, language: str) -> str:
    return get_language(language).compute_term_keys([text])[0] or text


class ReviewedRows:
    """Row indexes are valid until `table` is replaced. A merged row has the key of its main term."""

    def __init__(self, data: ProjectData) -> None:
        self.data = data
        self.decisions = data.decisions
        self.revisions: Counter[ProjectPart] = Counter()  # how often each part has changed
        self.extraction: Extraction
        self._indexed_table: TermTable | None = None  # the one that `_extracted_row_by_key` indexes
        self._rebuild_table()

    @property
    def term_list(self) -> TermList:
        return self.data.term_list

    @property
    def table(self) -> TermTable:
        return self.extraction.table

    def get_decision(self, row: int) -> Decision:
        return self.decisions.get(self.table.key[row]) or Decision(self.table.term[row])

    def get_merged_keys(self, row: int) -> list[str]:
        """Return the keys of the terms that were merged into `row`."""
        return self._merged_keys.get(self.table.key[row], [])

    def get_suggestions(self, row: int) -> list[Suggestion]:
        return self.extraction.suggestion_set.suggestions.get(self.table.key[row], [])

    def get_category(self, row: int) -> Category:
        return self.decisions.get(self.table.key[row], _BLANK_DECISION).category or self.table.category[row]

    def list_categories(self) -> list[Category]:
        """Return the category of every row."""
        categories = self.table.category.copy()
        for key, decision in self.decisions.items():
            if decision.category:
                categories[self.row_by_key[key]] = decision.category
        return categories

    def get_definition(self, row: int) -> str:
        """Return the user's definition, or else an attachment's, or else the job's defining sentence."""
        if definition := self.decisions.get(self.table.key[row], _BLANK_DECISION).definition:
            return definition.strip()
        attached = self.extraction.suggestion_set.definitions
        keys = (self.table.key[row], *self.get_merged_keys(row))
        return next((attached[key] for key in keys if attached.get(key)), self.table.definition[row])

    def list_definitions(self) -> dict[int, str]:
        """Return the non-empty definitions, by row."""
        keys = [key for key, decision in self.decisions.items() if decision.definition]
        keys += [*self.extraction.suggestion_set.definitions, *self._merged_keys]
        rows = {self.row_by_key[key] for key in keys if key in self.row_by_key}
        rows.update(compress(range(len(self.table)), self.table.definition))
        return {row: definition for row in rows if (definition := self.get_definition(row))}

    def get_forbidden(self, row: int) -> list[str]:
        """Return the translations that an attachment forbids for `row` or a term merged into it."""
        forbidden = self.extraction.suggestion_set.forbidden
        keys = (self.table.key[row], *self.get_merged_keys(row))
        return list(dict.fromkeys(text for key in keys for text in forbidden.get(key, ())))

    def find_forbidden(self, row: int, translations: Sequence[str]) -> list[str]:
        """Return those of `translations` that are forbidden for `row`, in any surface form.

        A form that is still suggested is allowed: a glossary can prefer lithium-ion and forbid lithium ion.
        """
        if not (translations and (forbidden := self.get_forbidden(row))):
            return []
        language = self.extraction.target_language
        forbidden_keys = {_compute_target_key(text, language) for text in forbidden}
        suggestions = self.extraction.suggestion_set.suggestions.get(self.table.key[row], ())
        allowed = {suggestion.text.casefold() for suggestion in suggestions}
        return [
            text
            for text in translations
            if text in forbidden
            or (_compute_target_key(text, language) in forbidden_keys and text.casefold() not in allowed)
        ]

    def count_by_status(self) -> list[int]:
        """Return the numbers of undecided, accepted and rejected rows."""
        is_counted = self.is_listed & ~self.get_hidden_known_mask()
        return [int(np.count_nonzero(is_counted & (self.status == code))) for code in range(len(STATUSES))]

    def get_hidden_known_mask(self) -> np.ndarray:
        return self.is_known & (self.status == UNDECIDED) & self.data.hide_known

    def compute_glossary_mask(self) -> np.ndarray:
        """Return a mask of the rows that an attached termbase, glossary or project translates."""
        return self._build_mask(
            [
                key
                for key, suggestions in self.extraction.suggestion_set.suggestions.items()
                if any(item.kind in ("glossary", "project") and not item.weak for item in suggestions)
            ]
        )

    def get_example_span(self, row: int) -> tuple[int, int] | None:
        """Return the occurrence whose sentence is exported, or None if the term does not occur."""
        spans = self.table.get_occurrences(row)
        if not len(spans):
            return None
        offset = self.get_decision(row).example_offset
        chosen_spans = spans[spans[:, 0] == offset] if offset >= 0 else spans[:0]
        start, end = chosen_spans[0] if len(chosen_spans) else self.table.example_span[row]
        return int(start), int(end)

    def build_term(self, row: int) -> Term:
        term, decision = self.extraction.build_term(row), self.get_decision(row)
        term.status, term.note = decision.status, decision.note
        term.translation, term.synonyms = decision.translation, list(decision.synonyms)
        term.category = decision.category or term.category
        term.definition, term.forbidden = self.get_definition(row) or None, self.get_forbidden(row)
        if decision.context or not term.frequency:
            offset = decision.example_offset
            term.context = decision.context
            term.file = self.extraction.job.get_document(offset).path if offset >= 0 else ""
        return term

    def get_default_order(self) -> np.ndarray:
        """Return the rows in the order of the job's ranking, or as re-ranked."""
        if self.term_list.priority is None:
            values = self.table.get_rank_column(self.extraction.options.rank)
            values = np.where(self.table.frequency > 0, np.nan_to_num(values), -np.inf)
        else:
            values = np.ones(len(self.table))  # rows added after re-ranking come first
            values[: len(self.term_list.priority)] = self.term_list.priority
            for merged_row, main_row in self._main_rows.items():
                values[merged_row] = values[main_row]
        return np.argsort(-values, kind="stable")

    def find_rows(self, terms: Sequence[str]) -> list[int | None]:
        """Return the listed row of each term, in any of its surface forms."""
        row_by_term = find_table_rows(self.table, terms, self.extraction.language)
        keys = [self.table.key[row_by_term[term]] if term in row_by_term else "" for term in terms]
        main_keys = [self.decisions.get(key, _BLANK_DECISION).merged_into or key for key in keys]
        return [self.row_by_key.get(key) for key in main_keys]

    def _update(
        self, decisions: Mapping[str, Decision | None], term_list: TermList | None, parts: ProjectPart
    ) -> None:
        old_merges = {key: main_key for main_key, keys in self._merged_keys.items() for key in keys}
        old_merges = {key: main_key for key, main_key in old_merges.items() if key in decisions}
        new_merges = {key: item.merged_into for key, item in decisions.items() if item and item.merged_into}
        for key, decision in decisions.items():
            if decision:
                self.decisions[key] = decision
            else:
                self.decisions.pop(key, None)
        old_term_list = self.term_list
        if term_list:
            self.data.term_list = term_list
            if ProjectPart.SUGGESTIONS in parts:
                self.data.suggestion_set = None
        has_same_extraction = self.term_list.extraction is old_term_list.extraction
        has_same_rows = has_same_extraction and self.term_list.added_rows is old_term_list.added_rows
        if old_merges != new_merges or not has_same_rows or parts & ~ProjectPart.PRIORITY:
            self._rebuild_table()
        else:
            self._update_statuses(decisions)

    def _apply_suggestions(self) -> None:
        notices = self.term_list.extraction.notices
        suggestion_set = self.data.suggestion_set or SuggestionSet()
        self.extraction = replace(self.extraction, notices=notices).add_suggestions(suggestion_set)

    def _rebuild_table(self) -> None:
        extraction, added_rows = self.term_list.extraction, self.term_list.added_rows
        self.extraction = (
            replace(extraction, table=extraction.table + added_rows) if added_rows else extraction
        )
        if self._indexed_table is not extraction.table:  # copying the index is much faster than building it
            self._indexed_table = extraction.table
            self._extracted_row_by_key = {key: row for row, key in enumerate(extraction.table.key)}
        self.row_by_key = self._extracted_row_by_key.copy()
        if added_rows:
            self.row_by_key.update(zip(added_rows.key, count(len(extraction.table))))
        self._merged_keys: dict[str, list[str]] = defaultdict(list)
        for key, decision in self.decisions.items():
            if decision.merged_into:
                self._merged_keys[decision.merged_into].append(key)
        groups = [
            [self.row_by_key[key] for key in (main_key, *keys)]
            for main_key, keys in self._merged_keys.items()
        ]
        # Each group gets a row at the end of the table, and its members are no longer listed.
        self._main_rows = {len(self.table) + index: rows[0] for index, rows in enumerate(groups)}
        if groups:
            merged_rows = reduce(add, map(self._build_merged_row, groups))
            self.extraction = replace(extraction, table=self.table + merged_rows)
            self.row_by_key.update(zip(merged_rows.key, self._main_rows, strict=True))
        self.is_listed = np.ones(len(self.table), bool)
        self.is_listed[[row for rows in groups for row in rows]] = False
        self.is_new = self._build_mask(self.term_list.new_keys)
        self.is_known = self._build_mask(extraction.known_keys)
        self.status = np.zeros(len(self.table), np.int8)
        self._update_statuses(self.decisions)
        self._apply_suggestions()

    def _build_merged_row(self, rows: list[int]) -> TermTable:
        from termextract.extraction.merging import merge_table_rows

        table = self.table
        occurring_rows = [row for row in rows if table.frequency[row]]
        merged = merge_table_rows(self.extraction, occurring_rows) if occurring_rows else table.take(rows[:1])
        term, *variants = dict.fromkeys(
            form for row in rows for form in (table.term[row], *table.variants[row])
        )
        return replace(
            merged,
            key=[table.key[rows[0]]],
            term=[term],
            variants=[tuple(variants)],
            category=[next((table.category[row] for row in rows if table.category[row] != "term"), "term")],
            definition=[next((table.definition[row] for row in rows if table.definition[row]), "")],
        )

    def _build_mask(self, keys: Collection[str]) -> np.ndarray:
        mask = np.zeros(len(self.table), bool)
        mask[[self.row_by_key[key] for key in keys if key in self.row_by_key]] = True
        return mask

    def _update_statuses(self, decisions: Mapping[str, Decision | None]) -> None:
        codes = {status: code for code, status in enumerate(STATUSES)}
        rows = np.fromiter(map(self.row_by_key.__getitem__, decisions), np.intp, len(decisions))
        self.status[rows] = [codes[item.status] if item else UNDECIDED for item in decisions.values()]
