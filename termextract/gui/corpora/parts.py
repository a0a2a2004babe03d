"""Table and file helpers that the corpus and suggestion widgets share."""

from pathlib import Path
from typing import override

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QWidget,
)

from termextract.gui.localization import tr
from termextract.gui.prompts import show_error

Index = QModelIndex | QPersistentModelIndex
ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _PaddedItemDelegate(QStyledItemDelegate):
    @override
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(super().sizeHint(option, index).width() + 14, option.fontMetrics.height() + 10)


def create_table_widget(
    name: str, headings: list[str], wide: tuple[int, ...], numeric: tuple[int, ...] = ()
) -> QTreeWidget:
    """Return a table whose `wide` columns stretch and whose `numeric` columns have right-aligned headers."""
    view = QTreeWidget()
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setAllColumnsShowFocus(True)
    view.setItemDelegate(_PaddedItemDelegate(view))
    view.setAccessibleName(name)
    view.setHeaderLabels(headings)
    view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    view.header().setStretchLastSection(False)
    view.header().setSectionsMovable(False)
    view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    for column in wide:
        view.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
    for column in numeric:
        view.headerItem().setTextAlignment(column, ALIGN_RIGHT)
    return view


def open_path(parent: QWidget, path: str) -> None:
    """Open `path` in the system's default application, or show an error."""
    try:
        Path(path).stat()
    except OSError:
        show_error(
            parent, tr("{path} cannot be reached. It may have been moved, or its drive unplugged.", path=path)
        )
        return
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        show_error(parent, tr("There is no program to open {path} with.", path=path))
