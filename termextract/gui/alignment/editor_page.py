"""The page that shows an alignment, with the commands that correct it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QToolBar, QVBoxLayout, QWidget

from termextract.app.alignment.editing import AlignmentEditor
from termextract.gui.alignment.split_dialog import SplitDialog
from termextract.gui.alignment.table import PairTable
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import report_errors
from termextract.gui.widgets import create_muted_label, create_primary_button, parse_shortcuts, run_dialog


class EditorPage(QWidget):
    edited = Signal()

    def __init__(self, editor: AlignmentEditor) -> None:
        super().__init__()
        self.editor, self.table, self._tool_bar = editor, PairTable(), QToolBar()
        self.summary_label, self._location_label = create_muted_label(), create_muted_label()
        self.attach_button = QPushButton(tr("Use as a Memory for This Job…"))
        self.excel_button = QPushButton(tr("Save as Excel…"))
        self.save_button = create_primary_button(tr("Save as TMX…"))
        self.save_button.setShortcut(QKeySequence("Ctrl+S"))
        self._pair_actions: list[QAction] = []
        self._build_tool_bar()
        footer = QHBoxLayout()
        footer.setContentsMargins(10, 0, 10, 8)
        footer.addWidget(self.summary_label)
        footer.addSpacing(16)
        footer.addWidget(self._location_label, 1)
        for button in (self.attach_button, self.excel_button, self.save_button):
            footer.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._tool_bar)
        layout.addWidget(self.table)
        layout.addLayout(footer)
        self.table.show_alignment(editor.alignment)
        self.table.selectionModel().currentChanged.connect(self._show_location)
        if editor.undo_stack:
            self.table.select_pair(editor.undo_stack[-1].start, is_centered=True)
        self._refresh_state()

    def _build_tool_bar(self) -> None:
        def add_action(text: str, keys: str, command: Callable[[], object]) -> QAction:
            shortcuts = parse_shortcuts(keys)
            action = self._tool_bar.addAction(
                f"{text}\n{shortcuts[0].toString(QKeySequence.SequenceFormat.NativeText)}"
            )
            action.setShortcuts(shortcuts)
            action.setToolTip(text)
            action.triggered.connect(lambda: command())
            return action

        groups: list[list[tuple[str, str, Callable[[], object]]]] = [
            [
                (tr("Next Doubtful"), "Ctrl+G", partial(self._select_doubtful, 1)),
                (tr("Previous"), "Ctrl+Shift+G", partial(self._select_doubtful, -1)),
                (tr("Confirm"), "Ctrl+Return Ctrl+Enter", self._confirm_pairs),
            ],
            [
                (tr("Merge"), "Ctrl+M", self._merge_pairs),
                (tr("Split…"), "Ctrl+T", self._split_pair),
                (tr("Sentence Up"), "Alt+Up", partial(self._move_sentence, -1)),
                (tr("Sentence Down"), "Alt+Down", partial(self._move_sentence, 1)),
                (tr("Delete"), "Del Ctrl+D", self._delete_pairs),
            ],
        ]
        for group in groups:
            self._pair_actions += [add_action(*entry) for entry in group]
            self._tool_bar.addSeparator()
        self._undo_action = add_action(tr("Undo"), "Ctrl+Z", lambda: self._apply_edit(self.editor.undo))
        self._redo_action = add_action(
            tr("Redo"), "Ctrl+Y Ctrl+Shift+Z", lambda: self._apply_edit(self.editor.redo)
        )

    def _select_doubtful(self, step: Literal[-1, 1]) -> None:
        index = self.table.currentIndex()
        if (row := self.editor.find_doubtful_pair(index.row(), step)) is None:
            self._location_label.setText(tr("No doubtful pair is left."))
        else:
            self.table.select_pair(row, index.column(), is_centered=True)

    def _confirm_pairs(self) -> None:
        start, end = self.table.get_selected_range()
        self._apply_edit(partial(self.editor.confirm_pairs, start, end))
        self._select_doubtful(1)

    def _merge_pairs(self) -> None:
        start, end = self.table.get_selected_range()
        self._apply_edit(partial(self.editor.merge_pairs, start, max(end, start + 2)))

    def _delete_pairs(self) -> None:
        self._apply_edit(partial(self.editor.delete_pairs, *self.table.get_selected_range()))

    def _split_pair(self) -> None:
        row = self.table.currentIndex().row()
        if run_dialog(dialog := SplitDialog(self, self.editor.pairs[row])):
            source_view, target_view = dialog.views
            self._apply_edit(
                partial(self.editor.split_pair, row, source_view.get_offset(), target_view.get_offset())
            )

    def _move_sentence(self, step: Literal[-1, 1]) -> None:
        index = self.table.currentIndex()
        self._apply_edit(partial(self.editor.move_sentence, index.row(), 1 if index.column() else 0, step))

    def _apply_edit(self, edit: Callable[[], int | None]) -> None:
        """Call `edit`, which may return the row to select."""
        model, scroll_bar = self.table.pair_model, self.table.verticalScrollBar()
        row, column = self.table.get_selected_range()[0], self.table.currentIndex().column()
        position = scroll_bar.value()
        with report_errors(self):
            model.beginResetModel()
            try:
                changed_row = edit()
            finally:
                model.endResetModel()
            row = row if changed_row is None else changed_row
            self.edited.emit()
        self.table.doItemsLayout()
        scroll_bar.setValue(position)
        self.table.select_pair(row, column)
        self._refresh_state()

    def _refresh_state(self) -> None:
        self.summary_label.setText(render_message(self.editor.alignment.summarize()))
        self._undo_action.setEnabled(bool(self.editor.undo_stack))
        self._redo_action.setEnabled(bool(self.editor.redo_stack))
        for action in self._pair_actions:
            action.setEnabled(bool(self.editor.pairs))
        self._show_location()

    def _show_location(self) -> None:
        row = self.table.currentIndex().row()
        self._location_label.setText(
            self.editor.alignment.describe_location(self.editor.pairs[row]) if row >= 0 else ""
        )
