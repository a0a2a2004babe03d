"""A review: every action that the user takes on the list, each one step of undo."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, override

import numpy as np

from termextract.app.added_terms import UNCOUNTED, count_terms, create_uncounted_rows
from termextract.app.reviewed_rows import ACCEPTED, UNDECIDED, ReviewedRows
from termextract.app.term_inputs import TermInput, apply_input, remove_unchanged_fields
from termextract.app.term_lookup import find_table_rows
from termextract.errors import Message, UserError
from termextract.model.documents import find_sentence_span
from termextract.model.options import Options
from termextract.model.review import (
    NO_DEFINITION,
    Decision,
    ProjectData,
    ProjectPart,
    TermList,
    create_decision_id,
    split_translations,
)
from termextract.model.suggestions import Suggestion, SuggestionSet
from termextract.model.terms import Category, Status, TermTable
from termextract.progress import Run

if TYPE_CHECKING:
    from termextract.app.drafts import ReviewDrafts

RECOMMENDED_RERANK_DECISIONS = 100  # re-ranking on fewer is unreliable
_MIN_RERANK_DECISIONS_PER_STATUS = 5
_MAX_MERGED_ROWS = 50
_MAX_UNDOABLE_EXTRACTIONS = 5  # each retains a whole job in memory

type DecisionUpdates = dict[str, Decision | None]  # by term key; None deletes the decision


class Change(NamedTuple):
    label: Message
    decisions: DecisionUpdates
    term_list: TermList | None = None
    parts: ProjectPart = ProjectPart.NONE  # those that `term_list` changes or invalidates


@contextmanager
def _pause_garbage_collection() -> Iterator[None]:
    """A bulk action allocates a tuple per row and no cycles. Collection took a fifth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Review(ReviewedRows):
    def __init__(self, data: ProjectData) -> None:
        super().__init__(data)
        self.undo_stack: list[Change] = []
        self.redo_stack: list[Change] = []
        self.draft: dict[str, Decision] = {}  # the cell being edited: saved, but not yet committed
        # Called with the previous decisions of the changed keys, and the other changed parts.
        self.on_change: Callable[[DecisionUpdates, ProjectPart], None] = lambda decisions, parts: None

    @cached_property
    def _drafts(self) -> ReviewDrafts:
        from termextract.app.drafts import ReviewDrafts

        return ReviewDrafts(self)

    @override
    def get_suggestions(self, row: int) -> list[Suggestion]:
        """Return the sources' suggestions, then drafts composed from the terms accepted so far."""
        return [] if self.data.suggestion_set is None else self._drafts.get_suggestions(row)

    def complete_translation(self, row: int, text: str) -> str:
        """Return the characters that would complete the last word of `text`, which is being typed.

        An empty `text` is completed to the first suggestion, so that the user can correct it.
        """
        if not text:
            return next((suggestion.text for suggestion in self.get_suggestions(row)), "")
        completions = self._drafts.complete_word(row, text)
        return completions[0][len(text) :] if completions else ""

    def set_status(self, rows: Sequence[int], status: Status) -> None:
        labels = {
            "accepted": Message("Accept"),
            "rejected": Message("Reject"),
            "undecided": Message("Mark as Undecided"),
        }
        self._set_fields(labels[status], rows, status=status, is_hidden=False)

    def hide_permanently(self, rows: Sequence[int]) -> None:
        self._set_fields(Message("Never Show Again"), rows, status="rejected", is_hidden=True)

    def set_translation(self, rows: Sequence[int], text: str) -> None:
        self._set_fields(Message("Translation"), rows, **_parse_cell("translation", text))

    def set_note(self, rows: Sequence[int], note: str) -> None:
        self._set_fields(Message("Note"), rows, **_parse_cell("note", note))

    def set_definition(self, rows: Sequence[int], text: str) -> None:
        rows = rows if text.strip() else [row for row in rows if self.get_definition(row)]
        self._set_fields(Message("Definition"), rows, **_parse_cell("definition", text))

    def set_category(self, rows: Sequence[int], category: Category) -> None:
        rows = [row for row in rows if self.get_category(row) != category]
        self._set_fields(Message("Category"), rows, category=category)

    def set_example(self, row: int, start: int, end: int) -> None:
        text = self.extraction.job.text
        sentence_start, sentence_end = find_sentence_span(text, start, end)
        sentence = text[sentence_start:sentence_end].strip()
        self._set_fields(Message("Choose Sentence"), [row], context=sentence, example_offset=start)

    @_pause_garbage_collection()
    def edit_cells(self, label: Message, edits: Mapping[int, Mapping[str, str]]) -> None:
        """`edits` maps each row to its new texts, by column name."""
        updates: DecisionUpdates = {}
        for row, cells in edits.items():
            decision = self.get_decision(row)
            for column, text in cells.items():
                decision = decision._replace(**_parse_cell(column, text))
            updates[self.table.key[row]] = decision
        self._commit(Change(label, updates))

    def set_draft(self, row: int, column: str, text: str) -> None:
        key = self.table.key[row]
        self.draft[key] = _assign_id(self.get_decision(row)._replace(**_parse_cell(column, text)))
        self._notify({key: self.decisions.get(key)})

    def discard_draft(self) -> None:
        keys, self.draft = self.draft, {}
        if keys:
            self._notify({key: self.decisions.get(key) for key in keys})

    def accept_suggestions(self, rows: Sequence[int], index: int) -> None:
        """For several rows at once, only confident suggestions are taken, and only into empty cells."""
        updates: DecisionUpdates = {}
        for row in rows:
            # Drafts are weak, so a bulk action need not compose them.
            suggestions = self.get_suggestions(row) if len(rows) == 1 else super().get_suggestions(row)
            decision = self.get_decision(row)
            if index >= len(suggestions):
                continue
            is_doubtful = suggestions[index].weak or decision.translation or decision.status == "rejected"
            if len(rows) == 1 or not is_doubtful:
                updates[self.table.key[row]] = decision._replace(
                    translation=suggestions[index].text, synonyms=(), status="accepted", is_hidden=False
                )
        self._commit(Change(Message("Take Suggestions"), updates))

    def merge_rows(self, rows: Sequence[int]) -> str:
        """Make `rows` variants of one of them, and return its key."""
        if len(rows) > _MAX_MERGED_ROWS:
            raise UserError("At most {most} rows can be merged at once.", most=_MAX_MERGED_ROWS)
        rows = sorted(rows, key=lambda row: (self.status[row] != ACCEPTED, -self.table.frequency[row]))
        main_key, decisions = self.table.key[rows[0]], [self.get_decision(row) for row in rows]
        updates: DecisionUpdates = {
            key: self._get_decision_by_key(key)._replace(merged_into=main_key, has_variants=False)
            for row in rows
            for key in (self.table.key[row], *self.get_merged_keys(row))
        }
        translations = dict.fromkeys(text for decision in decisions for text in decision.translations)
        translation, *synonyms = translations or [""]
        updates[main_key] = decisions[0]._replace(
            translation=translation,
            synonyms=tuple(synonyms),
            note="; ".join(dict.fromkeys(decision.note for decision in decisions if decision.note)),
            definition=next((decision.definition for decision in decisions if decision.definition), ""),
            category=next((decision.category for decision in decisions if decision.category), ""),
            has_variants=len(updates) > 1,
        )
        self._commit(Change(Message("Merge"), updates))
        return main_key

    def split_rows(self, rows: Sequence[int]) -> None:
        """Undo the merges of `rows`. Each variant takes its own translations with it."""
        updates: DecisionUpdates = {}
        for row in rows:
            variants = {
                key: self.decisions[key]._replace(merged_into="") for key in self.get_merged_keys(row)
            }
            if variants:
                main = self.get_decision(row)
                moved = {text for variant in variants.values() for text in variant.translations}
                synonyms = tuple(text for text in main.synonyms if text not in moved)
                updates |= variants
                updates[self.table.key[row]] = main._replace(synonyms=synonyms, has_variants=False)
        self._commit(Change(Message("Split"), updates))

    def apply_inputs(self, label: Message, inputs: Sequence[TermInput]) -> int:
        """Apply `inputs`, adding an uncounted row for each new term. Return the number of changed terms."""
        terms = [term_input.term for term_input in inputs]
        placeholder_rows = create_uncounted_rows(terms, self.extraction)
        placeholder_by_term = find_table_rows(placeholder_rows, terms, self.extraction.language)
        updates: DecisionUpdates = {}
        new_rows: dict[int, None] = {}
        for term_input, row in zip(inputs, self.find_rows(terms), strict=True):
            if row is not None:
                key, decision = self.table.key[row], self.get_decision(row)
                term_input = remove_unchanged_fields(self, row, term_input)
            elif (placeholder := placeholder_by_term.get(term_input.term)) is not None:
                key, decision = placeholder_rows.key[placeholder], Decision(term_input.term, is_added=True)
                new_rows[placeholder] = None
            else:
                continue
            decision = updates.get(key) or decision
            if term_input.replaces in self.row_by_key and term_input.replaces != key:
                replaced = self._get_decision_by_key(term_input.replaces)
                updates[term_input.replaces] = replaced._replace(status="rejected")
                term_input = term_input._replace(
                    translation=decision.translation_text or replaced.translation_text,
                    note=decision.note or replaced.note,
                    definition=decision.definition or replaced.definition,
                    category=decision.category or replaced.category or None,
                )
            updates[key] = apply_input(decision, term_input)
        if not new_rows:
            return self._commit(Change(label, updates))
        added_rows = placeholder_rows.take(list(new_rows))
        if self.term_list.added_rows:
            added_rows = self.term_list.added_rows + added_rows
        term_list = replace(self.term_list, added_rows=added_rows)
        return self._commit(Change(label, updates, term_list, ProjectPart.ADDED_ROWS))

    def get_uncounted_terms(self) -> list[str]:
        added = self.term_list.added_rows
        return [added.term[row] for row in np.flatnonzero(added.word_count == UNCOUNTED)] if added else []

    def set_counts(self, counted: TermTable) -> None:
        """Replace the uncounted rows with those of `counted`. This is not a step of undo."""
        added = self.term_list.added_rows
        row_by_term = find_table_rows(counted, self.get_uncounted_terms(), self.extraction.language)
        if not (added and row_by_term):
            return
        rows = [
            len(added) + row_by_term[term] if term in row_by_term else row
            for row, term in enumerate(added.term)
        ]
        added = replace((added + counted).take(rows), key=added.key)
        self._update({}, replace(self.term_list, added_rows=added), ProjectPart.ADDED_ROWS)
        self._notify({}, ProjectPart.ADDED_ROWS)

    def count_added_terms(self, run: Run) -> None:
        """Call this before an export, which must not report an uncounted term as absent."""
        if terms := self.get_uncounted_terms():
            self.set_counts(count_terms(self.term_list.extraction, terms, run=run))

    @property
    def can_rerank(self) -> bool:
        undecided, accepted, rejected = self.count_by_status()
        return undecided > 1 and min(accepted, rejected) >= _MIN_RERANK_DECISIONS_PER_STATUS

    def get_training_labels(self) -> np.ndarray:
        """Return each row's status, or undecided for a row that re-ranking cannot learn from."""
        return np.where(self.is_listed & (self.table.frequency > 0), self.status, UNDECIDED)

    def rerank_rows(self, scores: np.ndarray) -> None:
        """Order the undecided rows by `scores`, after the decided ones."""
        order, status = self.get_default_order(), self.status.copy()
        status[list(self._main_rows.values())] = status[list(self._main_rows)]
        order = order[order < len(self.term_list.extraction.table)]
        is_undecided = status[order] == UNDECIDED
        undecided_rows = order[is_undecided]
        undecided_rows = undecided_rows[np.argsort(-scores[undecided_rows], kind="stable")]
        priority = -np.argsort(np.concatenate([order[~is_undecided], undecided_rows]))
        term_list = replace(self.term_list, priority=priority)
        self._commit(Change(Message("Re-rank"), {}, term_list, ProjectPart.PRIORITY))

    def replace_data(self, data: ProjectData) -> None:
        """Take the result of extracting again."""
        updates = {**dict.fromkeys(self.decisions), **data.decisions}
        self._commit(Change(Message("Extract Again"), updates, data.term_list, ProjectPart.ALL))
        indexes = [
            index for index, step in enumerate(self.undo_stack) if ProjectPart.EXTRACTION in step.parts
        ]
        if len(indexes) > _MAX_UNDOABLE_EXTRACTIONS:
            del self.undo_stack[: indexes[0] + 1]

    def set_suggestion_options(self, options: Options) -> None:
        """Take `options` that change only the suggestions, and so need no new extraction."""
        extraction = self.term_list.extraction
        extraction = replace(extraction, request=replace(extraction.request, options=options))
        term_list = replace(self.term_list, extraction=extraction)
        self._commit(Change(Message("Attach"), {}, term_list, ProjectPart.OPTIONS | ProjectPart.SUGGESTIONS))

    def set_suggestions(self, suggestion_set: SuggestionSet) -> None:
        self.data.suggestion_set = suggestion_set
        self._apply_suggestions()
        self._notify({}, ProjectPart.SUGGESTIONS)
        # An unreadable glossary could forbid a suggestion.
        if self.extraction.options.accept_suggestions and not suggestion_set.unreadable:
            updates: DecisionUpdates = {
                key: self._get_decision_by_key(key)._replace(translation=suggestions[0].text)
                for key, suggestions in suggestion_set.suggestions.items()
                if suggestions and not suggestions[0].weak and key in self.row_by_key
                if not self._get_decision_by_key(key).translation
            }
            self._commit(Change(Message("Take Suggestions"), updates))

    def set_hide_known(self, hide_known: bool) -> None:
        self.data.hide_known = hide_known
        self._notify({}, ProjectPart.HIDE_KNOWN)

    def undo(self) -> Change:
        change = self.undo_stack.pop()
        self.redo_stack.append(self._apply_change(change))
        return change

    def redo(self) -> Change:
        change = self.redo_stack.pop()
        self.undo_stack.append(self._apply_change(change))
        return change

    def _get_decision_by_key(self, key: str) -> Decision:
        return self.get_decision(self.row_by_key[key])

    @_pause_garbage_collection()
    def _set_fields(self, label: Message, rows: Iterable[int], **fields: Any) -> None:
        keys, terms = self.table.key, self.table.term
        _, _, *new_fields = Decision("", **fields)  # `_make` is several times faster than keywords
        updates: DecisionUpdates = {
            keys[row]: decision._replace(**fields)
            if (decision := self.decisions.get(keys[row]))
            else Decision._make((terms[row], create_decision_id(), *new_fields))
            for row in rows
        }
        self._commit(Change(label, updates))

    def _commit(self, change: Change) -> int:
        """Apply `change` as a step of undo, if it has any effect. Return the number of changed decisions."""
        updates: DecisionUpdates = {}
        get_decision = self.decisions.get
        for key, decision in change.decisions.items():
            if decision and decision.status == "undecided" and decision.is_blank:
                decision = None
            if decision != get_decision(key):
                updates[key] = decision if not decision or decision.id else _assign_id(decision)
        if updates or change.term_list:
            self.redo_stack.clear()
            self.undo_stack.append(self._apply_change(change._replace(decisions=updates)))
        return len(updates)

    def _apply_change(self, change: Change) -> Change:
        """Apply `change`, and return its inverse."""
        previous = dict(zip(change.decisions, map(self.decisions.get, change.decisions), strict=True))
        inverse = change._replace(decisions=previous, term_list=change.term_list and self.term_list)
        self._update(change.decisions, change.term_list, change.parts)
        if "_drafts" in vars(self):
            self._drafts.invalidate()
        self._notify(previous, change.parts)
        return inverse

    def _notify(self, previous_decisions: DecisionUpdates, parts: ProjectPart = ProjectPart.NONE) -> None:
        self.revisions.update(parts)
        self.on_change(previous_decisions, parts)


def _assign_id(decision: Decision) -> Decision:
    return decision if decision.id else decision._replace(id=create_decision_id())


def _parse_cell(column: str, text: str) -> dict[str, Any]:
    """Return the fields of `Decision` that typing `text` in `column` sets. A translation accepts its term."""
    if column == "definition":
        return {column: text.strip() or NO_DEFINITION}
    if column != "translation":
        return {column: text.strip()}
    translation, synonyms = split_translations(text)
    fields = {"translation": translation, "synonyms": synonyms}
    return fields | {"status": "accepted", "is_hidden": False} if translation else fields
