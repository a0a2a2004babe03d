"""A list of files, with Add and Remove buttons."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from termextract.gui.files import choose_files
from termextract.gui.localization import tr
from termextract.gui.review.text import get_file_name
from termextract.gui.widgets import create_bold_label, create_muted_label, format_tooltip


class FileList(QWidget):
    def __init__(self, title: str, hint: str, name_filter: str, paths: Sequence[str]) -> None:
        super().__init__()
        self._list = QListWidget()
        self._list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self._list.setAccessibleName(title)
        self._list.setMinimumHeight(56)
        note = create_muted_label(hint, wrap=True)
        add_button = QPushButton(tr("Add…"), autoDefault=False)
        remove_button = QPushButton(tr("Remove"), autoDefault=False)
        remove_button.setEnabled(False)
        add_button.clicked.connect(
            lambda: self.add_paths([str(path) for path in choose_files(self, title, name_filter)])
        )
        remove_button.clicked.connect(self._remove_selected)
        self._list.itemSelectionChanged.connect(
            lambda: remove_button.setEnabled(bool(self._list.selectedItems()))
        )
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setVerticalSpacing(3)
        layout.addWidget(create_bold_label(title), 0, 0, 1, 2)
        layout.addWidget(note, 1, 0, 1, 2)
        layout.addWidget(self._list, 2, 0, 3, 1)
        layout.addWidget(add_button, 2, 1)
        layout.addWidget(remove_button, 3, 1)
        layout.setRowStretch(4, 1)
        self.add_paths(paths)

    def get_paths(self) -> tuple[str, ...]:
        return tuple(self._list.item(row).data(Qt.ItemDataRole.UserRole) for row in range(self._list.count()))

    def add_paths(self, paths: Sequence[str]) -> None:
        listed_paths = set(self.get_paths())
        for path in paths:
            if path not in listed_paths:
                item = QListWidgetItem(get_file_name(path), self._list)
                item.setData(Qt.ItemDataRole.UserRole, path)
                item.setToolTip(format_tooltip(path))

    def _remove_selected(self) -> None:
        for item in self._list.selectedItems():
            self._list.takeItem(self._list.row(item))
