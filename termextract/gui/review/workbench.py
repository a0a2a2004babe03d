"""The workbench: filters, table and panes, synchronized with one review."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QByteArray, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from termextract.app import settings
from termextract.app.columns import CATEGORY, TERM, TRANSLATION
from termextract.app.review import Review
from termextract.app.reviewed_rows import UNDECIDED
from termextract.app.sort_filter import SortOrder, TermSortFilter
from termextract.app.text_search import TextIndex
from termextract.gui.localization import tr
from termextract.gui.review.context import ContextPane
from termextract.gui.review.details import DetailTabs
from termextract.gui.review.filters import FilterBar
from termextract.gui.review.model import TermModel
from termextract.gui.review.table import TermsView
from termextract.gui.review.text import expand_to_words
from termextract.gui.widgets import bind_key
from termextract.languages.registry import get_language
from termextract.model.review import ProjectPart

_TERM_LIST_PARTS = (
    ProjectPart.EXTRACTION | ProjectPart.OPTIONS | ProjectPart.ADDED_ROWS | ProjectPart.PRIORITY
)
_MAX_TERM_LENGTH = 200
_MAX_COMPARED_MATCHES = 50
_MAX_RESELECTED_ROWS = 1000
_MAX_FALLBACK_ROWS = 100  # candidates for the cursor if a reload removes the current row


class Workbench(QWidget):
    changed = Signal()  # the review, the visible rows or the selection

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review, self.sort_filter = review, TermSortFilter(review)
        self.selected_text = ""  # the selection in a pane, if it is valid as a term
        self._text_to_copy = ""
        self._loaded_table, self._loaded_revisions = review.table, review.revisions.copy()
        self._pane_row: int | None = None  # the row that the panes show
        self._key_history: list[str] = []  # for `go_back`
        self._key_before_filter = ""  # restores the cursor after a filter that matched nothing
        self._text_index: TextIndex | None = None  # built by the first search that matches no row
        self.filters, self.model = FilterBar(), TermModel(review)
        self.table = TermsView(self.model)
        self.context, self.details = ContextPane(review, self.sort_filter), DetailTabs(review)
        self._build_layout()

        self.filters.changed.connect(self._apply_filter)
        self.filters.hide_known.clicked.connect(self._set_hide_known)
        self.filters.scores_button.clicked.connect(self.table.set_scores_visible)
        self.table.scores_visibility_changed.connect(self.filters.scores_button.setChecked)
        self.filters.search_box.returnPressed.connect(self.focus_table)
        self.table.sort_requested.connect(self._apply_sort_order)
        self.table.current_row_changed.connect(self._handle_cursor_move)
        self.table.editing_finished.connect(self.refresh)
        self.table.selectionModel().selectionChanged.connect(self.changed)
        self.context.related_row_activated.connect(self.jump_to_row)
        self.context.occurrences.occurrence_opened.connect(self.details.open_occurrence)
        self.context.occurrences.text_selected.connect(self._set_selected_text)
        self.details.document.text_selected.connect(self._set_selected_text)
        for pane in (self.filters, self._pane_splitter):
            bind_key(pane, Qt.Key.Key_Escape, self.focus_table)
        bind_key(self.filters.search_box, Qt.Key.Key_Down, self.focus_table)
        self.update_controls()
        order = self.sort_filter.order
        self._update_rows(order[review.status[order] == UNDECIDED])  # resume at the first undecided row

    @contextmanager
    def edit_selection(self, *, advance: bool = False) -> Iterator[list[int]]:
        """Yield the selected rows, then refresh. With `advance`, the cursor moves past the selection."""
        positions, visible_rows = self.table.get_selected_positions(), self.model.rows
        with QSignalBlocker(self.table):  # commit the open editor without filtering its row out yet
            self.table.finish_editing()
        try:
            yield visible_rows[positions].tolist()
        finally:
            if advance and len(positions):
                self._update_rows(_order_from_position(visible_rows, int(positions[-1]) + 1))
            self.refresh()

    def refresh(self) -> None:
        """Show changes of the review. The filter is not reapplied while a cell is being edited."""
        review = self.review
        changed_parts = review.revisions - self._loaded_revisions
        if review.table is not self._loaded_table or any(part in _TERM_LIST_PARTS for part in changed_parts):
            self._reload_table()
        elif not self.table.is_editing and self._are_rows_stale():
            self._update_rows(_order_from_position(self.model.rows, self._get_current_position()))
        if self._pane_row is not None and (example_span := review.get_example_span(self._pane_row)):
            self.context.occurrences.example_offset = example_span[0]
        self.context.show_notes(self._pane_row)
        if self.details.current_panel is self.details.document:
            self.details.document.update_highlights()
        elif self.details.current_panel is self.details.suggestions:
            self.details.update_panel()  # drafts follow the accepted terms
        self.table.viewport().update()
        self.context.occurrences.viewport().update()
        self.changed.emit()

    def show_current_term(self) -> None:
        self._pane_row = row = self.table.get_current_row()
        self.context.show_term(row)
        self.details.show_term(row)
        self._set_selected_text("")
        if row is None:
            self._show_text_matches()

    def show_suggestions(self) -> None:
        """Show newly computed suggestions, without affecting the selection or an open editor."""
        self.update_controls()
        if self._pane_row is not None:
            self.context.show_heading(self._pane_row)
        if self.details.current_panel is self.details.suggestions:
            self.details.update_panel()

    def select_rows(self, rows: Sequence[int], *, clear_filters: bool = False) -> None:
        """Select those of `rows` that are visible. If none is, `clear_filters` makes them visible first."""
        is_requested = np.zeros(len(self.review.table), bool)
        is_requested[np.asarray(rows, np.intp)] = True
        positions = np.flatnonzero(is_requested[self.model.rows])
        if len(positions):
            self.table.select_position(int(positions[0]))
            if 1 < len(positions) <= _MAX_RESELECTED_ROWS:
                self.table.select_positions(positions)
        elif clear_filters:
            self.filters.clear_filters()
            if self.review.get_hidden_known_mask()[rows].any():
                self._set_hide_known(False)
            self.select_rows(rows)

    def reveal_row(self, row: int) -> None:
        """Move `row` after the current row and select it, regardless of the filter."""
        if (current_row := self.table.get_current_row()) is not None:
            self.sort_filter.move_row(row, after_row=current_row)
        self.sort_filter.pinned_key = self.review.table.key[row]
        self._update_rows([row])
        self.table.setFocus()
        self.changed.emit()

    def jump_to_row(self, row: int) -> None:
        if (current_row := self.table.get_current_row()) is not None:
            self._key_history.append(self.review.table.key[current_row])
        self.select_rows([row], clear_filters=True)
        self.table.setFocus()

    @property
    def can_go_back(self) -> bool:
        return bool(self._key_history)

    def go_back(self) -> None:
        if (row := self.review.row_by_key.get(self._key_history.pop())) is not None:
            self.select_rows([row], clear_filters=True)
        self.changed.emit()

    def copy_selection(self) -> None:
        """Copy the text selected in a pane, or else the selected terms and translations, tab-separated."""
        lines = []
        for row in self.table.get_selected_rows():
            cells = TERM.format_cell(self.review, row), TRANSLATION.format_cell(self.review, row)
            lines.append("\t".join(" ".join(cell.split()) for cell in cells if cell))
        QGuiApplication.clipboard().setText(self._text_to_copy or "\n".join(lines))

    def show_tab(self, index: int) -> None:
        self.details.setCurrentIndex(index)

    def focus_table(self) -> None:
        self.table.setFocus()

    def focus_next_pane(self) -> None:
        panes = [self.table, self.context.occurrences, self.details.current_panel]
        focused_widget = self.focusWidget()
        for pane, next_pane in pairwise(panes):
            if pane is focused_widget or pane.isAncestorOf(focused_widget):
                next_pane.setFocus()
                return
        panes[0].setFocus()

    def save_layout(self) -> None:
        states = [splitter.saveState().toBase64().toStdString() for splitter in self._splitters]
        settings.set_setting("splitters", states)

    def _build_layout(self) -> None:
        self._pane_splitter = QSplitter(childrenCollapsible=False, handleWidth=12)
        self._pane_splitter.addWidget(self.context)
        self._pane_splitter.addWidget(self.details)
        self._pane_splitter.setSizes([5600, 4400])
        main_splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=6)
        main_splitter.addWidget(self.table)
        main_splitter.addWidget(self._pane_splitter)
        main_splitter.setSizes([6000, 4000])
        self._splitters = main_splitter, self._pane_splitter
        for splitter, state in zip(self._splitters, settings.get_setting("splitters", ()), strict=False):
            splitter.restoreState(QByteArray.fromBase64(state.encode()))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 2, 10, 0)
        layout.addWidget(self.filters)
        layout.addWidget(main_splitter, 1)

    def _get_current_position(self) -> int:
        return max(self.table.currentIndex().row(), 0)

    def _are_rows_stale(self) -> bool:
        return not np.array_equal(self.sort_filter.get_visible_rows(), self.model.rows)

    def _reload_table(self) -> None:
        review, old_table = self.review, self._loaded_table
        is_new_extraction = ProjectPart.EXTRACTION in review.revisions - self._loaded_revisions
        self._loaded_table, self._loaded_revisions = review.table, review.revisions.copy()
        preferred_rows = []
        if self.table.get_current_row() is not None and (review.decisions or not is_new_extraction):
            old_rows = self.model.rows[self._get_current_position() :][:_MAX_FALLBACK_ROWS]
            keys = [old_table.key[row] for row in old_rows]
            preferred_rows = [review.row_by_key[key] for key in keys if key in review.row_by_key]
        if is_new_extraction:
            self._text_index = None
        self._pane_row = None  # the panes must not be laid out with row indices of `old_table`
        self.context.show_term(None)
        self.details.show_term(None)
        self.sort_filter.reload_rows()
        self._update_rows(preferred_rows, force_reset=True)
        self.update_controls()
        self.show_current_term()

    def update_controls(self) -> None:
        self.table.update_columns()
        self.table.show_sort_order(self.sort_filter.sort_order)
        self.filters.hide_known.setVisible(bool(self.review.extraction.options.known))
        self.filters.hide_known.setChecked(self.review.data.hide_known)
        self.filters.set_has_names(CATEGORY.has_content(self.review))

    def _show_text_matches(self) -> None:
        """While no row is visible, show where the text has the search query, and offer to add it."""
        extraction, query = self.review.extraction, self.sort_filter.filter.query.strip()
        self.table.placeholder_text = (
            tr("No term matches the filters.") if len(self.review.table) else tr("No terms were found.")
        )
        if not query or len(query) > _MAX_TERM_LENGTH:
            return
        text = extraction.job.text
        self._text_index = self._text_index or TextIndex(text, get_language(extraction.language))
        spans = self._text_index.find_matches(query)
        self.context.show_matches(query, spans)
        if not len(spans):
            return
        forms = [expand_to_words(text, *span) for span in spans[:_MAX_COMPARED_MATCHES].tolist()]
        term = min(forms, key=len)  # completes a partly typed word
        self._set_selected_text(term)
        self.details.show_span(*spans[0].tolist())
        self.table.placeholder_text = tr(
            "No row matches, but the documents have “{text}”. Press Enter to add it as a term.", text=term
        )
        self.table.viewport().update()

    def _update_rows(self, preferred_rows: Sequence[int] | np.ndarray, *, force_reset: bool = False) -> None:
        """Reapply the filter, and select the first visible row of `preferred_rows`, or else the top row."""
        visible_rows = self.sort_filter.get_visible_rows()
        column = self.table.get_current_column() if force_reset else TRANSLATION
        if force_reset or not np.array_equal(visible_rows, self.model.rows):
            scroll_position = self.table.verticalScrollBar().value()
            self.model.set_rows(visible_rows)
            self.table.doItemsLayout()
            self.table.verticalScrollBar().setValue(scroll_position)
        position_by_row = np.full(len(self.review.table), -1)
        position_by_row[visible_rows] = np.arange(len(visible_rows))
        positions = position_by_row[np.asarray(preferred_rows, np.intp)]
        positions = positions[positions >= 0]
        self.table.select_position(int(positions[0]) if len(positions) else 0, column)
        self._handle_cursor_move()

    def _handle_cursor_move(self) -> None:
        row = self.table.get_current_row()
        if row != self.review.row_by_key.get(self.sort_filter.pinned_key):
            self.sort_filter.pinned_key = ""
        if row != self._pane_row or row is None:
            self.show_current_term()

    def _apply_filter(self) -> None:
        self.table.finish_editing()
        old_filter, new_filter = self.sort_filter.filter, self.filters.get_filter()
        self.sort_filter.filter, self.sort_filter.pinned_key = new_filter, ""
        row = self.table.get_current_row()
        if row is None:
            row = self.review.row_by_key.get(self._key_before_filter)
        elif not old_filter.query:
            self._key_before_filter = self.review.table.key[row]
            if new_filter.query:
                self._key_history.append(self._key_before_filter)
        is_new_query = new_filter.query not in ("", old_filter.query)
        self._update_rows([] if row is None or is_new_query else [row])
        self.changed.emit()

    def _set_hide_known(self, hide_known: bool) -> None:
        self.review.set_hide_known(hide_known)
        self.filters.hide_known.setChecked(hide_known)
        self.refresh()

    def _apply_sort_order(self, sort_order: SortOrder | None) -> None:
        self.table.finish_editing()
        self.sort_filter.sort_rows(sort_order)
        self.table.show_sort_order(sort_order)
        self._update_rows([])

    def _set_selected_text(self, text: str) -> None:
        self._text_to_copy = text
        self.selected_text = text if len(text) <= _MAX_TERM_LENGTH and "\n" not in text else ""
        self.context.show_selection(self.selected_text, can_replace=self._pane_row is not None)


def _order_from_position(rows: np.ndarray, position: int) -> np.ndarray:
    """Return `rows` from `position` forwards, followed by the preceding rows in reverse."""
    return np.concatenate([rows[position:], rows[:position][::-1]])
