"""The user's commands on the terms of a workbench."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QModelIndex, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QInputDialog, QMenu

from termextract.app import review_tasks, workbooks
from termextract.app.added_terms import count_terms, strip_rows
from termextract.app.columns import CATEGORY, CATEGORY_LABELS, COLUMNS, STATUS, TRANSLATION, EditableColumn
from termextract.app.paste import paste_cells
from termextract.app.review import Change
from termextract.app.reviewed_rows import ACCEPTED, UNDECIDED
from termextract.app.term_inputs import TermInput, preview_inputs
from termextract.errors import Message
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import show_error
from termextract.gui.review.import_preview import ImportPreviewDialog
from termextract.gui.review.workbench import Workbench
from termextract.gui.tasks import BackgroundTask
from termextract.gui.widgets import run_dialog
from termextract.model.review import ProjectPart
from termextract.model.terms import Category, Status, TermTable

_RETRY_INTERVAL_MS = 200


class TermActions(QObject):
    status_posted = Signal(str)  # for the status bar
    imported = Signal(str)  # a summary, then one line per notice

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self._workbench, self._review, self._table = workbench, workbench.review, workbench.table
        self._pending_results: list[Callable[[], None]] = []  # deferred while a cell is being edited
        self._import_path = Path()
        self._counted_revision: int | None = None  # of the added rows, when `count_task` last started
        self._row_before_rerank: int | None = None
        self._retry_timer = QTimer(self, singleShot=True, interval=_RETRY_INTERVAL_MS)
        self._retry_timer.timeout.connect(self._apply_pending_results)
        self.import_task = self._create_task(self._apply_import)
        self.count_task = self._create_task(self._apply_counts)
        self.rerank_task = self._create_task(self._apply_rerank_scores)
        self.tasks = self.import_task, self.count_task, self.rerank_task
        workbench.changed.connect(self.count_added_terms)
        workbench.model.cell_edited.connect(self._set_cell_text)
        self._table.clear_requested.connect(self._clear_cells)
        self._table.paste_requested.connect(self._paste_cells)
        self._table.clicked.connect(self._toggle_status)
        self._table.clicked.connect(self._show_category_menu)
        workbench.filters.search_box.returnPressed.connect(self._add_searched_text)
        workbench.context.occurrences.example_chosen.connect(self._set_example)
        workbench.context.add_button.clicked.connect(self.add_term)
        workbench.context.replace_button.clicked.connect(self.replace_term)
        workbench.details.suggestions.suggestion_accepted.connect(self._set_current_translation)

    def cancel_tasks(self) -> None:
        for task in self.tasks:
            task.cancel()
        self._pending_results, self._counted_revision = [], None

    def count_added_terms(self) -> None:
        """Start computing the frequencies and scores of added terms, which are listed without them."""
        revision = self._review.revisions[ProjectPart.ADDED_ROWS]
        if revision != self._counted_revision:
            self._counted_revision = revision
            if terms := self._review.get_uncounted_terms():
                self.count_task.start(count_terms, strip_rows(self._review.extraction), terms)

    def set_status(self, status: Status) -> None:
        with self._workbench.edit_selection(advance=status != "undecided") as rows:
            self._review.set_status(rows, status)
        self._table.setFocus()

    def set_category(self, category: Category) -> None:
        with self._workbench.edit_selection() as rows:
            self._review.set_category(rows, category)
        self._workbench.update_controls()

    def fill_category_menu(self, menu: QMenu) -> None:
        row = self._table.get_current_row()
        for category, label in CATEGORY_LABELS.items():
            action = menu.addAction(render_message(label), partial(self.set_category, category))
            action.setCheckable(True)
            action.setChecked(row is not None and self._review.get_category(row) == category)

    def hide_permanently(self) -> None:
        with self._workbench.edit_selection(advance=True) as rows:
            self._review.hide_permanently(rows)
        self.status_posted.emit(
            tr("Rejected here, and hidden in later jobs. Edit the list in Tools → My Word Lists.")
        )

    def accept_suggestion(self, index: int) -> None:
        with self._workbench.edit_selection(advance=True) as rows:
            self._review.accept_suggestions(rows, index)
        self._table.setFocus()

    def add_term(self) -> None:
        self._table.finish_editing()
        query = self._workbench.sort_filter.filter.query.strip()
        if term := self._workbench.selected_text or self._prompt_for_term(tr("Add a Term"), query):
            self._add_input(TermInput(term, "accepted"))

    def replace_term(self) -> None:
        self._table.finish_editing()
        if (row := self._table.get_current_row()) is None:
            return
        old_term, old_key = self._review.table.term[row], self._review.table.key[row]
        if term := self._workbench.selected_text or self._prompt_for_term(tr("Correct the Term"), old_term):
            self._add_input(TermInput(term, "accepted", replaces=old_key))

    def import_workbook(self, path: Path) -> None:
        self._import_path = path
        extraction = self._review.extraction
        self.import_task.start(
            workbooks.import_glossary, path, extraction.language, extraction.target_language
        )

    def merge_terms(self) -> None:
        with self._workbench.edit_selection() as rows:
            key = self._review.merge_rows(rows)
        self._workbench.select_rows([self._review.row_by_key[key]])

    def split_terms(self) -> None:
        with self._workbench.edit_selection() as rows:
            self._review.split_rows(rows)

    def rerank_terms(self) -> None:
        self._table.finish_editing()
        self._row_before_rerank = self._table.get_current_row()
        self.rerank_task.start(
            review_tasks.learn_rerank_scores, self._review.table, self._review.get_training_labels()
        )

    def select_next_undecided(self) -> None:
        self._table.finish_editing()
        next_position = self._table.currentIndex().row() + 1
        self._select_first_undecided(np.roll(self._workbench.model.rows, -next_position))

    def undo(self) -> None:
        self.cancel_tasks()  # pending results might not match the restored rows
        with self._workbench.edit_selection():
            change = self._review.undo()
        self._select_changed_rows(change)
        self.status_posted.emit(tr("Undone: {action}", action=change.label))

    def redo(self) -> None:
        self.cancel_tasks()
        with self._workbench.edit_selection():
            # Committing the open editor may have cleared `redo_stack`.
            change = self._review.redo() if self._review.redo_stack else None
        if change:
            self._select_changed_rows(change)
            self.status_posted.emit(tr("Redone: {action}", action=change.label))

    def _select_first_undecided(self, rows: np.ndarray) -> None:
        undecided_rows = rows[self._review.status[rows] == UNDECIDED]
        self._workbench.select_rows(undecided_rows[:1].tolist())

    def _select_changed_rows(self, change: Change) -> None:
        row_by_key = self._review.row_by_key
        self._workbench.select_rows([row_by_key[key] for key in change.decisions if key in row_by_key])

    def _set_cell_text(self, row: int, column: EditableColumn, text: str) -> None:
        column.set_text(self._review, [row], text)
        translations = self._review.get_decision(row).translations if column is TRANSLATION else ()
        if forbidden := self._review.find_forbidden(row, translations):
            term = self._review.table.term[row]
            self.status_posted.emit(tr("“{text}” is forbidden for {term}.", text=forbidden[0], term=term))

    def _add_searched_text(self) -> None:
        if not len(self._workbench.model.rows) and self._workbench.selected_text:
            self.add_term()

    def _show_category_menu(self, index: QModelIndex) -> None:
        if COLUMNS[index.column()] is CATEGORY and len(self._table.get_selected_positions()) == 1:
            menu = QMenu(self._table)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.fill_category_menu(menu)
            menu.popup(self._table.viewport().mapToGlobal(self._table.visualRect(index).bottomLeft()))

    def _clear_cells(self, column: EditableColumn) -> None:
        with self._workbench.edit_selection() as rows:
            column.set_text(self._review, rows, "")

    def _paste_cells(self, column: EditableColumn, text: str) -> None:
        rows_below = self._table.get_rows_below_selection()
        with self._workbench.edit_selection() as rows:
            notices = paste_cells(self._review, text, column, rows, rows_below)
        for notice in notices:
            self.status_posted.emit(render_message(notice))

    def _set_current_translation(self, text: str) -> None:
        if (row := self._table.get_current_row()) is not None:
            with self._workbench.edit_selection(advance=True):
                self._review.set_translation([row], text)
            self._table.setFocus()

    def _toggle_status(self, index: QModelIndex) -> None:
        if COLUMNS[index.column()] is STATUS:
            with self._workbench.edit_selection() as rows:
                if len(rows) == 1:
                    is_accepted = self._review.status[rows[0]] == ACCEPTED
                    self._review.set_status(rows, "undecided" if is_accepted else "accepted")

    def _set_example(self, start: int, end: int) -> None:
        if (row := self._table.get_current_row()) is not None:
            with self._workbench.edit_selection():
                self._review.set_example(row, start, end)

    def _prompt_for_term(self, title: str, default_text: str) -> str:
        """Return the entered term, or an empty string if the dialog is cancelled."""
        text, is_confirmed = QInputDialog.getText(self._workbench, title, tr("Term:"), text=default_text)
        return text.strip() if is_confirmed else ""

    def _apply_inputs(self, label: Message, inputs: list[TermInput]) -> int:
        """Apply `inputs` as one undo step, and return the number of changed terms."""
        with self._workbench.edit_selection():
            return self._review.apply_inputs(label, inputs)

    def _add_input(self, term_input: TermInput) -> None:
        self._apply_inputs(Message("Add a Term"), [term_input])
        [row] = self._review.find_rows([term_input.term])
        if row is None:
            self.status_posted.emit(tr("“{text}” holds no word.", text=term_input.term))
        else:
            self._workbench.reveal_row(row)
            self.status_posted.emit(tr("Added “{term}”.", term=term_input.term))

    def _create_task(self, apply_result: Callable[..., None]) -> BackgroundTask:
        task = BackgroundTask(self)
        task.finished.connect(partial(self._enqueue_result, apply_result))
        task.failed.connect(self._show_failure)
        return task

    def _show_failure(self, text: str) -> None:
        show_error(self._workbench, text)

    def _enqueue_result(self, apply_result: Callable[..., None], result: object) -> None:
        self._pending_results.append(partial(apply_result, result))
        self._apply_pending_results()

    def _apply_pending_results(self) -> None:
        if self._table.is_editing:  # a model reset would close the editor
            self._retry_timer.start()
            return
        while self._pending_results:
            apply_result = self._pending_results.pop(0)
            apply_result()

    def _apply_import(self, glossary: workbooks.ImportedGlossary) -> None:
        count = 0
        if previews := preview_inputs(self._review, glossary.entries):
            dialog = ImportPreviewDialog(
                self._workbench, self._import_path.name, previews, self._table.font()
            )
            if not run_dialog(dialog):
                return
            count = self._apply_inputs(Message("Import"), dialog.get_inputs())
            self._workbench.update_controls()
        summary = tr("Imported {name}. Terms changed: {count:,}.", name=self._import_path.name, count=count)
        self.imported.emit("\n".join([summary, *map(render_message, glossary.notices)]))

    def _apply_counts(self, counted_rows: TermTable) -> None:
        with self._workbench.edit_selection() as rows:
            self._review.set_counts(counted_rows)
        if len(rows) > 1:
            self._workbench.select_rows(rows)

    def _apply_rerank_scores(self, scores: np.ndarray) -> None:
        has_cursor_moved = self._table.get_current_row() != self._row_before_rerank
        with self._workbench.edit_selection():
            self._review.rerank_rows(scores)
        if not has_cursor_moved:
            self._select_first_undecided(self._workbench.model.rows)
        self.status_posted.emit(tr("The undecided terms are now ordered by what you accepted and rejected."))
