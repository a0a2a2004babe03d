"""The term table. Its current cell is always editable, so that an input method stays enabled."""

from collections.abc import Sequence
from functools import partial
from typing import override

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

from termextract.app import settings
from termextract.app.columns import (
    COLUMNS,
    EDITABLE_COLUMNS,
    EXAMPLE,
    SCORE_COLUMNS,
    STATUS,
    TAB_COLUMNS,
    TERM,
    TRANSLATION,
    Column,
    EditableColumn,
    NumberColumn,
)
from termextract.app.sort_filter import SortOrder
from termextract.gui.localization import render_message, tr
from termextract.gui.review.delegate import ENTER_KEYS, TermItemDelegate
from termextract.gui.review.model import ModelIndex, TermModel
from termextract.gui.review.text import get_text_font
from termextract.gui.theme import get_color
from termextract.languages.registry import get_language

EndEditHint = QAbstractItemDelegate.EndEditHint
CursorAction = QAbstractItemView.CursorAction
SelectionFlag = QItemSelectionModel.SelectionFlag

_DRAFT_SAVE_DELAY_MS = 200
_NARROW_TRANSLATION_RATIO = 0.55  # of its width, while scores are shown
_SELECT_ROWS = SelectionFlag.ClearAndSelect | SelectionFlag.Rows


class TermsView(QTableView):
    """A `position` is an index into the visible rows; a `row` is an index into the review's table."""

    current_row_changed = Signal()
    sort_requested = Signal(object)  # a SortOrder, or None for the default ranking
    clear_requested = Signal(EditableColumn)  # in all selected rows
    paste_requested = Signal(EditableColumn, str)  # with the clipboard's text
    editing_finished = Signal()
    scores_visibility_changed = Signal(bool)

    def __init__(self, model: TermModel) -> None:
        super().__init__()
        self._model, self._review = model, model.review
        self._sort_order: SortOrder | None = None
        self.placeholder_text = ""
        self._has_visible_scores = False
        self._requested_columns: set[Column] = set()  # shown even without content
        self.setFont(get_text_font(model.review.extraction))
        self.horizontalHeader().setFont(QGuiApplication.font())
        self.setModel(model)
        delegate = TermItemDelegate(model, self)
        delegate.text_edited.connect(self._schedule_draft_save)
        self.setItemDelegate(delegate)
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_SAVE_DELAY_MS)
        self._draft_timer.timeout.connect(self._save_draft)
        self.setAccessibleName(tr("Terms"))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.AnyKeyPressed | self.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.doubleClicked.connect(self._handle_double_click)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(max(self.fontMetrics().height() + 6, 26))
        self._configure_header(self.horizontalHeader())

    @property
    def is_editing(self) -> bool:
        return self.state() == self.State.EditingState

    def get_current_row(self) -> int | None:
        index = self.currentIndex()
        return int(self._model.rows[index.row()]) if index.isValid() else None

    def get_current_column(self) -> EditableColumn:
        index = self.currentIndex()
        column = COLUMNS[index.column()] if index.isValid() else None
        return column if isinstance(column, EditableColumn) else TRANSLATION

    def get_selected_positions(self) -> np.ndarray:
        is_selected = np.zeros(len(self._model.rows), bool)
        for selection_range in self.selectionModel().selection().toList():
            is_selected[selection_range.top() : selection_range.bottom() + 1] = True
        return np.flatnonzero(is_selected)

    def get_selected_rows(self) -> list[int]:
        return self._model.rows[self.get_selected_positions()].tolist()

    def get_rows_below_selection(self) -> list[int]:
        """Return the visible rows after the selection, or none if it is not contiguous."""
        positions = self.get_selected_positions()
        if not len(positions) or positions[-1] - positions[0] >= len(positions):
            return []
        return self._model.rows[positions[-1] + 1 :].tolist()

    def select_position(self, position: int, column: EditableColumn = TRANSLATION) -> None:
        """Make the cell at `position` current, and scroll so that the following rows are visible too."""
        if not len(self._model.rows):
            return
        last_position, section = len(self._model.rows) - 1, COLUMNS.index(column)
        lookahead_count = self.viewport().height() // self.rowHeight(0) // 3
        self.scrollTo(self._model.index(min(position + lookahead_count, last_position), section))
        index = self._model.index(min(position, last_position), section)
        self.selectionModel().setCurrentIndex(index, _SELECT_ROWS)
        self.scrollTo(index)

    def select_positions(self, positions: np.ndarray) -> None:
        """Select `positions`, which must be sorted and non-empty."""
        selection = QItemSelection()
        range_starts = np.flatnonzero(np.diff(positions) > 1) + 1
        for contiguous_positions in np.split(positions, range_starts):
            top, bottom = int(contiguous_positions[0]), int(contiguous_positions[-1])
            selection.select(self._model.index(top, 0), self._model.index(bottom, 0))
        self.selectionModel().select(selection, _SELECT_ROWS)

    def finish_editing(self) -> None:
        if self.is_editing and (editor := self.indexWidget(self.currentIndex())):
            QGuiApplication.inputMethod().commit()
            self.commitData(editor)
            self.closeEditor(editor, EndEditHint.NoHint)

    def start_editing(self, column: EditableColumn) -> None:
        self.finish_editing()
        if self.currentIndex().isValid():
            self.setFocus()
            self._requested_columns.add(column)
            self.showColumn(COLUMNS.index(column))
            self.select_position(self.currentIndex().row(), column)
            self.edit(self.currentIndex())

    def show_sort_order(self, sort_order: SortOrder | None) -> None:
        self._sort_order = sort_order
        section = COLUMNS.index(sort_order.column) if sort_order else -1
        is_descending = sort_order and sort_order.is_descending
        direction = Qt.SortOrder.DescendingOrder if is_descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(section, direction)

    def cycle_sort_order(self, section: int) -> None:
        """Cycle through the column's initial order (descending for numbers), its reverse, and the ranking."""
        column = COLUMNS[section]
        starts_descending = isinstance(column, NumberColumn)
        if self._sort_order is None or self._sort_order.column is not column:
            self.sort_requested.emit(SortOrder(column, starts_descending))
        elif self._sort_order.is_descending == starts_descending:
            self.sort_requested.emit(SortOrder(column, not starts_descending))
        else:
            self.sort_requested.emit(None)

    def update_columns(self) -> None:
        """Apply the `hidden_columns` setting, except to a column that the user chose to rank by."""
        extraction = self._review.extraction
        rank_column_name = extraction.options.rank.replace("-", "_")
        hidden_names = _load_hidden_column_names()
        self._make_room_for_scores(any(column.name not in hidden_names for column in SCORE_COLUMNS))
        hidden_names -= {rank_column_name} - {"score"}
        for section, column in enumerate(COLUMNS):
            is_hidden = column.name in hidden_names or not self._is_available(column)
            is_hidden = is_hidden or not (
                column in self._requested_columns or column.has_content(self._review)
            )
            if self.is_editing and section == self.currentIndex().column():
                continue
            self.setColumnHidden(section, is_hidden)
            if isinstance(column, NumberColumn) and not is_hidden and len(extraction.table):
                self.setColumnWidth(section, max(self.columnWidth(section), self._measure_numbers(column)))

    def set_scores_visible(self, is_visible: bool) -> None:
        self._set_columns_visible(SCORE_COLUMNS, is_visible)
        self.setFocus()

    def fill_column_menu(self, menu: QMenu) -> None:
        for section, column in enumerate(COLUMNS):
            if column not in (STATUS, TERM, TRANSLATION):
                action = menu.addAction(render_message(column.title))
                action.setCheckable(True)
                action.setChecked(not self.isColumnHidden(section))
                action.setEnabled(self._is_available(column))
                action.toggled.connect(partial(self._set_columns_visible, [column]))

    def fill_sort_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Ranking"), lambda: self.sort_requested.emit(None))
        for section, column in enumerate(COLUMNS):
            if not self.isColumnHidden(section) or column in SCORE_COLUMNS:
                menu.addAction(render_message(column.title), partial(self.cycle_sort_order, section))

    @override
    def currentChanged(self, current: ModelIndex, previous: ModelIndex) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._model.is_editable(current.column()):
            translation_index = current.sibling(current.row(), COLUMNS.index(TRANSLATION))
            self.selectionModel().setCurrentIndex(translation_index, SelectionFlag.NoUpdate)
        else:
            self.current_row_changed.emit()

    @override
    def moveCursor(self, action: CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        current = self.currentIndex()
        sections = [
            section for section in map(COLUMNS.index, EDITABLE_COLUMNS) if not self.isColumnHidden(section)
        ]
        match action:
            case CursorAction.MoveLeft:
                left_sections = [section for section in sections if section < current.column()]
                return current.siblingAtColumn(max(left_sections, default=current.column()))
            case CursorAction.MoveRight:
                right_sections = [section for section in sections if section > current.column()]
                return current.siblingAtColumn(min(right_sections, default=current.column()))
            case CursorAction.MoveHome:
                return current.siblingAtRow(0)
            case CursorAction.MoveEnd:
                return current.siblingAtRow(len(self._model.rows) - 1)
        return super().moveCursor(action, modifiers)

    @override
    def closeEditor(self, editor: QWidget, hint: EndEditHint) -> None:
        """Move as a spreadsheet does: to the next row on Enter, and to the next editable column on Tab."""
        position, column = self.currentIndex().row(), self.get_current_column()
        column_index = TAB_COLUMNS.index(column) if column in TAB_COLUMNS else len(TAB_COLUMNS)
        super().closeEditor(editor, EndEditHint.NoHint)
        self._review.discard_draft()
        if hint == EndEditHint.EditNextItem and column_index + 1 < len(TAB_COLUMNS):
            self.start_editing(TAB_COLUMNS[column_index + 1])
        elif hint == EndEditHint.EditPreviousItem:
            self.start_editing(TAB_COLUMNS[max(column_index - 1, 0)])
        else:
            if hint in (EndEditHint.SubmitModelCache, EndEditHint.EditNextItem):
                self.select_position(position + 1)
            self.editing_finished.emit()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.is_editing or not self.currentIndex().isValid():
            super().keyPressEvent(event)
        elif event.key() in ENTER_KEYS:
            self.edit(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.clear_requested.emit(self.get_current_column())
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste_requested.emit(self.get_current_column(), QGuiApplication.clipboard().text())
        else:
            super().keyPressEvent(event)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self._model.rows):
            with QPainter(self.viewport()) as painter:
                painter.setPen(get_color("muted"))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder_text)

    def _configure_header(self, header: QHeaderView) -> None:
        # A header that shares the table's selection model queries every selected row at each repaint.
        for header_view in (header, self.verticalHeader()):
            header_view.setSelectionModel(QItemSelectionModel(self._model, header_view))
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.sectionClicked.connect(self.cycle_sort_order)
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._show_column_menu)
        metrics = header.fontMetrics()
        # A term is longer in a script that separates words with spaces.
        wide_column = TERM if get_language(self._review.extraction.language).has_spaced_words else TRANSLATION
        for section, column in enumerate(COLUMNS):
            width = metrics.horizontalAdvance("0" * column.width)
            if column is not STATUS:
                width = max(width, metrics.horizontalAdvance(render_message(column.title)) + 18)
            header.resizeSection(section, width * 4 // 3 if column is wide_column else width)
        header.setSectionResizeMode(COLUMNS.index(EXAMPLE), QHeaderView.ResizeMode.Stretch)
        self.show_sort_order(None)

    def _make_room_for_scores(self, has_visible_scores: bool) -> None:
        if has_visible_scores != self._has_visible_scores:
            self._has_visible_scores, section = has_visible_scores, COLUMNS.index(TRANSLATION)
            factor = _NARROW_TRANSLATION_RATIO if has_visible_scores else 1 / _NARROW_TRANSLATION_RATIO
            self.setColumnWidth(section, round(self.columnWidth(section) * factor))
            self.scores_visibility_changed.emit(has_visible_scores)

    def _is_available(self, column: Column) -> bool:
        return not column.requires_corpus or self._review.extraction.reference is not None

    def _measure_numbers(self, column: NumberColumn) -> int:
        """Return the width in pixels that the minimum and maximum of `column` require."""
        values = np.nan_to_num(column.get_values(self._review.table))
        texts = [column.format_cell(self._review, int(row)) for row in (values.argmin(), values.argmax())]
        return max(map(self.fontMetrics().horizontalAdvance, texts)) + 16

    def _show_column_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fill_column_menu(menu)
        menu.popup(self.horizontalHeader().mapToGlobal(point))

    def _set_columns_visible(self, columns: Sequence[Column], is_visible: bool) -> None:
        self._requested_columns.update(columns)
        hidden_names, names = _load_hidden_column_names(), {column.name for column in columns}
        hidden_names = hidden_names - names if is_visible else hidden_names | names
        settings.set_setting("hidden_columns", sorted(hidden_names))
        self.update_columns()

    def _schedule_draft_save(self) -> None:
        if not self._draft_timer.isActive():
            self._draft_timer.start()

    def _save_draft(self) -> None:
        row, editor = self.get_current_row(), self.indexWidget(self.currentIndex())
        if row is not None and isinstance(editor, QLineEdit) and editor.isModified():
            self._review.set_draft(row, self.get_current_column().name, editor.text())

    def _handle_double_click(self, index: QModelIndex) -> None:
        if COLUMNS[index.column()] is not STATUS:
            self.edit(self.currentIndex())
            if isinstance(editor := self.indexWidget(self.currentIndex()), QLineEdit):
                editor.deselect()


def _load_hidden_column_names() -> set[str]:
    default_names = tuple(column.name for column in COLUMNS if column.is_hidden_by_default)
    return set(settings.get_setting("hidden_columns", default_names))
