"""The dialog that lists and erases the cached alignments of translation memories."""

from datetime import datetime
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QTreeWidgetItem, QVBoxLayout, QWidget

from termextract.errors import UserError
from termextract.gui.corpora.parts import ALIGN_RIGHT, create_table_widget
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import confirm, show_error
from termextract.gui.widgets import create_muted_label, format_tooltip
from termextract.model.suggestions import MemoryInfo

_PATH_COLUMNS = (0, 1)
_NUMERIC_COLUMNS = (2, 3)


class MemoryManager(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Cached Translation Memories"))
        self.resize(720, 360)
        self._memories: list[MemoryInfo] = []
        description_label = create_muted_label(
            tr(
                "TermExtract keeps an aligned copy of each memory or glossary that you attach, so that the "
                "next job starts at once. A copy is used only for jobs that its file is attached to."
            ),
            wrap=True,
        )
        headings = [tr("File"), tr("Folder"), tr("Pairs"), tr("Size"), tr("Last used")]
        self.table = create_table_widget(
            tr("Cached translation memories"), headings, wide=_PATH_COLUMNS, numeric=_NUMERIC_COLUMNS
        )
        self.table.setSelectionMode(self.table.SelectionMode.ExtendedSelection)
        self.empty_label = create_muted_label(tr("No translation memory is cached."))
        self.erase_button = QPushButton(tr("Erase"), autoDefault=False)
        self.erase_all_button = QPushButton(tr("Erase All"), autoDefault=False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        for button in (self.erase_button, self.erase_all_button):
            buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 14, 16, 14)
        layout.setSpacing(10)
        for widget in (description_label, self.table, self.empty_label, buttons):
            layout.addWidget(widget)

        buttons.rejected.connect(self.reject)
        self.erase_button.clicked.connect(self._erase_selected)
        self.erase_all_button.clicked.connect(self._erase_all)
        self.table.itemSelectionChanged.connect(self._update_controls)
        QShortcut(QKeySequence("Del"), self, self.erase_button.click)
        self._reload_memories()

    def _erase_selected(self) -> None:
        paths = [self._memories[index.row()].path for index in self.table.selectionModel().selectedRows()]
        names = ", ".join(Path(path).name for path in paths)
        if confirm(
            self, tr("Erase the copy of {names}? Your own files are not touched.", names=names), tr("Erase")
        ):
            self._erase_memories(paths)

    def _erase_all(self) -> None:
        if confirm(
            self,
            tr("Erase every cached translation memory? Your own files are not touched."),
            tr("Erase All"),
        ):
            self._erase_memories(None)

    def _erase_memories(self, paths: list[str] | None) -> None:
        """Erase the cache entries of `paths`, or all entries if it is `None`."""
        from termextract.app.memories import erase_all_memories, erase_memories

        try:
            if paths is None:
                erase_all_memories()
            else:
                erase_memories(paths)
        except UserError as error:
            show_error(self, render_message(error.message))
        self._reload_memories()

    def _reload_memories(self) -> None:
        from termextract.app.memories import list_memories

        try:
            self._memories = list_memories()
        except UserError as error:
            self._memories = []
            self.empty_label.setText(render_message(error.message))
        self.table.clear()
        self.table.addTopLevelItems(list(map(_create_item, self._memories)))
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self._update_controls()

    def _update_controls(self) -> None:
        self.empty_label.setVisible(not self._memories)
        self.erase_button.setEnabled(bool(self.table.selectedItems()))
        self.erase_all_button.setEnabled(bool(self._memories))


def _create_item(info: MemoryInfo) -> QTreeWidgetItem:
    path = Path(info.path)
    size = tr("{size:,.1f} MB", size=max(info.byte_count / 1e6, 0.1))
    last_used = f"{datetime.fromtimestamp(info.last_used_time):%Y-%m-%d %H:%M}"
    item = QTreeWidgetItem([path.name, str(path.parent), f"{info.pair_count:,}", size, last_used])
    for column in _PATH_COLUMNS:
        item.setToolTip(column, format_tooltip(info.path))
    for column in _NUMERIC_COLUMNS:
        item.setTextAlignment(column, ALIGN_RIGHT)
    return item
