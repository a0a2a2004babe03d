"""Controls that choose documents and their translations."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from termextract.gui import files
from termextract.gui.localization import tr
from termextract.gui.widgets import Button, Dialog, create_bold_label, format_tooltip, run_dialog


class PairChooser(QWidget):
    """Two path fields, each with buttons for a document and for a directory."""

    completeness_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.fields = QLineEdit(), QLineEdit()
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for row, (field, title) in enumerate(
            zip(self.fields, (tr("Original"), tr("Translation")), strict=True)
        ):
            field.setAccessibleName(title)
            field.textChanged.connect(lambda: self.completeness_changed.emit(all(self.get_paths())))
            layout.addWidget(QLabel(title), row, 0)
            layout.addWidget(field, row, 1)
            for is_directory, text in ((False, tr("Document…")), (True, tr("Folder…"))):
                button = QPushButton(text, autoDefault=False)
                button.clicked.connect(
                    lambda _=False, row=row, is_directory=is_directory: self._browse(row, is_directory)
                )
                layout.addWidget(button, row, 2 + is_directory)

    def get_paths(self) -> tuple[str, str]:
        """Return absolute paths, or "" for an empty field. Windows quotes a copied path."""
        texts = (field.text().strip().strip('"') for field in self.fields)
        source, target = (text and str(Path(text).absolute()) for text in texts)
        return source, target

    def _browse(self, row: int, is_directory: bool) -> None:
        title = self.fields[row].accessibleName()
        if is_directory:
            path = files.choose_directory(self, title)
        else:
            path = files.choose_file(self, title, files.build_document_filter())
        if path:
            self.fields[row].setText(str(path))


def choose_pair(parent: QWidget) -> tuple[str, str] | None:
    dialog, chooser = Dialog(parent, tr("Attach a Document and Its Translation")), PairChooser()
    layout = QVBoxLayout(dialog)
    layout.addWidget(chooser)
    layout.addWidget(dialog.buttons)
    dialog.buttons.button(Button.Ok).setEnabled(False)
    chooser.completeness_changed.connect(dialog.buttons.button(Button.Ok).setEnabled)
    dialog.resize(640, 0)
    return chooser.get_paths() if run_dialog(dialog) else None


class PairList(QWidget):
    """The `memory_pair` option, with Add and Remove buttons."""

    def __init__(self, pairs: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        title = tr("Suggest from documents and their translations")
        self._list = QListWidget()
        self._list.setAccessibleName(title)
        self._list.setMinimumHeight(56)
        add_button, remove_button = (
            QPushButton(text, autoDefault=False) for text in (tr("Add…"), tr("Remove"))
        )
        add_button.clicked.connect(lambda: self._add_pair(choose_pair(self)))
        remove_button.clicked.connect(lambda: self._list.takeItem(self._list.currentRow()))
        remove_button.setEnabled(False)
        self._list.currentRowChanged.connect(lambda row: remove_button.setEnabled(row >= 0))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setVerticalSpacing(3)
        layout.addWidget(create_bold_label(title), 0, 0, 1, 2)
        layout.addWidget(self._list, 1, 0, 3, 1)
        layout.addWidget(add_button, 1, 1)
        layout.addWidget(remove_button, 2, 1)
        for pair in pairs:
            self._add_pair(pair)

    def get_pairs(self) -> tuple[tuple[str, str], ...]:
        items = map(self._list.item, range(self._list.count()))
        return tuple(dict.fromkeys(tuple(item.data(Qt.ItemDataRole.UserRole)) for item in items))

    def _add_pair(self, pair: tuple[str, str] | None) -> None:
        if pair:
            item = QListWidgetItem(format_pair_name(*pair), self._list)
            item.setData(Qt.ItemDataRole.UserRole, list(pair))
            item.setToolTip(format_tooltip(*pair))


def format_pair_name(source: str, target: str) -> str:
    return f"{Path(source).name} → {Path(target).name}"
