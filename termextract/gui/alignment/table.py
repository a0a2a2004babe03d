"""The side-by-side table of sentence pairs."""

from typing import Any, override

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from termextract.gui.localization import tr
from termextract.gui.theme import get_color, get_font
from termextract.gui.widgets import format_tooltip
from termextract.model.alignment import Alignment, SentencePair

type _Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_STATUS_COLUMN = 2
_ROW_PADDING = 10  # pixels
_Role = Qt.ItemDataRole


class PairModel(QAbstractTableModel):
    """Each sentence of a side has its own line, which shows where a pair can be split."""

    def __init__(self, alignment: Alignment) -> None:
        super().__init__()
        self._alignment = alignment
        self._fonts = [
            get_font(tag, factor=1.1) for tag in (alignment.source_language, alignment.target_language)
        ]

    @override
    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._alignment.pairs)

    @override
    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else _STATUS_COLUMN + 1

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return section + 1
        return (tr("Original"), tr("Translation"), tr("Confidence"))[section]

    @override
    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        pair, column = self._alignment.pairs[index.row()], index.column()
        is_status = column == _STATUS_COLUMN
        match role:
            case _Role.DisplayRole:
                return _format_status(pair) if is_status else "\n".join(pair[:2][column])
            case _Role.FontRole if not is_status:
                return self._fonts[column]
            case _Role.BackgroundRole if pair.is_doubtful:
                return get_color("warning_tint")
            case _Role.ForegroundRole if is_status:
                return get_color("warning" if pair.is_doubtful else "muted")
            case _Role.ToolTipRole if is_status:
                return format_tooltip(self._alignment.describe_location(pair))
        return None


class PairTable(QTableView):
    """Only the visible rows are measured, so that a long document opens at once."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Sentence pairs"))
        self.setItemDelegate(_PaddedDelegate(self))
        self.setSelectionMode(self.SelectionMode.ContiguousSelection)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setHighlightSections(False)
        self._fit_timer = QTimer(self, singleShot=True, interval=0)
        self._fit_timer.timeout.connect(self._fit_visible_rows)
        self.verticalScrollBar().valueChanged.connect(lambda: self._fit_timer.start())

    def show_alignment(self, alignment: Alignment) -> None:
        self.pair_model = PairModel(alignment)
        self.setModel(self.pair_model)
        for column in range(_STATUS_COLUMN):
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(_STATUS_COLUMN, 130)
        self.select_pair(0)

    def get_selected_range(self) -> tuple[int, int]:
        """Return the first selected row and the row after the last, or else the current row's range."""
        ranges = self.selectionModel().selection().toList()
        rows = [row for item in ranges for row in (item.top(), item.bottom())] or [self.currentIndex().row()]
        return min(rows), max(rows) + 1

    def select_pair(self, row: int, column: int = 0, *, is_centered: bool = False) -> None:
        row = min(row, self.pair_model.rowCount() - 1)
        index = self.pair_model.index(row, max(column, 0))
        self.setCurrentIndex(index)
        self.selectionModel().select(index, self.selectionModel().SelectionFlag.ClearAndSelect)
        for neighbor in range(max(row - 15, 0), min(row + 15, self.pair_model.rowCount())):
            self.resizeRowToContents(neighbor)
        self.scrollTo(
            index, self.ScrollHint.PositionAtCenter if is_centered else self.ScrollHint.EnsureVisible
        )
        self._fit_timer.start()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_timer.start()

    def _fit_visible_rows(self) -> None:
        row = self.rowAt(0)
        while (
            0 <= row < self.pair_model.rowCount() and self.rowViewportPosition(row) < self.viewport().height()
        ):
            self.resizeRowToContents(row)
            row += 1


class _PaddedDelegate(QStyledItemDelegate):
    @override
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return super().sizeHint(option, index) + QSize(0, _ROW_PADDING)


def _format_status(pair: SentencePair) -> str:
    if not pair.is_complete:
        return tr("No counterpart")
    percent = f"{int(pair.confidence * 100)}%"
    return tr("Doubtful, {percent}", percent=percent) if pair.is_doubtful else percent
