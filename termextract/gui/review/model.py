"""The Qt model of the term table: an array of the review's row indices."""

from typing import Any, override

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from termextract.app.columns import COLUMNS, STATUS, TERM, TRANSLATION, Column, EditableColumn, NumberColumn
from termextract.app.review import Review
from termextract.gui.localization import render_message
from termextract.gui.suggestions.panel import describe_source
from termextract.gui.widgets import format_tooltip
from termextract.languages.registry import get_language

type ModelIndex = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROOT_INDEX = QModelIndex()

_READ_ONLY_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE_FLAGS = _READ_ONLY_FLAGS | Qt.ItemFlag.ItemIsEditable
_TEXT_ROLES = {Role.DisplayRole.value, Role.EditRole.value, Role.AccessibleTextRole.value}


class TermModel(QAbstractTableModel):
    cell_edited = Signal(int, EditableColumn, str)  # the review's row, the column and the new text

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review
        self.columns = COLUMNS
        self.rows = np.zeros(0, np.intp)

    def set_rows(self, rows: np.ndarray) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def is_editable(self, section: int) -> bool:
        return isinstance(self.columns[section], EditableColumn)

    def format_cell(self, row: int, column: Column) -> str:
        text = column.format_cell(self.review, row)
        return text if isinstance(text, str) else render_message(text)

    @override
    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    @override
    def columnCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.columns)

    @override
    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE_FLAGS if self.is_editable(index.column()) else _READ_ONLY_FLAGS

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        match role:
            case Role.DisplayRole if column is TRANSLATION:
                language = get_language(self.review.extraction.target_language)
                return f"{render_message(column.title)} · {render_message(language.display_name)}"
            case Role.DisplayRole:
                return "" if column is STATUS else render_message(column.title)
            case Role.AccessibleTextRole:
                return render_message(column.title)
            case Role.ToolTipRole:
                return render_message(column.tooltip)
            case Role.TextAlignmentRole if isinstance(column, NumberColumn):
                return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            case Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return None

    @override
    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = int(self.rows[index.row()]), self.columns[index.column()]
        if role == Role.AccessibleTextRole and column is TRANSLATION:
            # A screen reader announces only the current cell, which is usually in this column.
            texts = [self.format_cell(row, announced) for announced in (TERM, STATUS, TRANSLATION)]
            return ", ".join(filter(None, texts))
        if role in _TEXT_ROLES:
            return self.format_cell(row, column)
        if role == Role.ToolTipRole and column is TRANSLATION and not self.format_cell(row, column):
            lines = [f"{item.text} — {describe_source(item)}" for item in self.review.get_suggestions(row)]
            return format_tooltip(*lines) if lines else None
        if role == Role.ToolTipRole and not isinstance(column, NumberColumn):
            variants = self.review.table.variants[row] if column is TERM else ()
            text = " · ".join((self.format_cell(row, column), *variants))
            return format_tooltip(text) if text else None
        return None

    @override
    def setData(self, index: ModelIndex, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or not self.is_editable(index.column()):
            return False
        if value != self.data(index):
            self.cell_edited.emit(int(self.rows[index.row()]), self.columns[index.column()], value)
        return True
