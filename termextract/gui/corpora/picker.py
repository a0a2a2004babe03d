"""The combo box that selects a job's reference corpus."""

from contextlib import suppress
from pathlib import Path
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from termextract.app.corpora import CorpusChoice, list_corpus_choices
from termextract.errors import UserError
from termextract.gui.localization import tr
from termextract.gui.widgets import format_tooltip

_POPUP_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_End)


class CorpusPicker(QComboBox):
    """Selects general language, a stored corpus or a directory. The default corpus is preselected."""

    corpus_changed = Signal()  # the user selected another corpus, or reindexed the current one

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._choices: list[CorpusChoice] = []
        self._current_choice: CorpusChoice | None = None  # its id is empty if it is not in the catalogue
        self._follows_default = True  # until a corpus is selected explicitly
        self.setAccessibleName(tr("Reference corpus"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self.setMaxVisibleItems(20)
        self.activated.connect(self._handle_activated)
        self._reload(to_default=True)

    def get_corpus(self) -> str | None:
        """Return the value for `Options.corpus`."""
        return self._current_choice.option if self._current_choice else None

    def set_corpus(self, corpus: str | None) -> None:
        self._follows_default = False
        self._current_choice = (
            CorpusChoice("", Path(corpus).name or corpus, corpus, corpus, False) if corpus else None
        )
        self.reload()

    def reload(self) -> None:
        """Reload the catalogue. A renamed or relocated corpus stays selected."""
        self._reload(to_default=False)

    def choose_directory(self) -> None:
        if directory := QFileDialog.getExistingDirectory(self, tr("Choose a Folder of Reference Documents")):
            previous = self.get_corpus()
            self.set_corpus(str(Path(directory).resolve()))
            if self.get_corpus() != previous:
                self.corpus_changed.emit()

    def open_manager(self) -> None:
        from termextract.gui.corpora.manager import CorpusManager

        manager = CorpusManager(self.window(), self._current_choice.name if self._current_choice else "")
        manager.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        manager.closed.connect(self._handle_manager_closed)
        manager.open()

    @override
    def showPopup(self) -> None:
        self.reload()
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 500))
        super().showPopup()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._reload(to_default=self._follows_default)
        super().showEvent(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Open the popup on navigation keys: each selection change would start an extraction."""
        if event.key() in _POPUP_KEYS:
            self.showPopup()
        else:
            super().keyPressEvent(event)

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _reload(self, *, to_default: bool) -> None:
        with suppress(UserError):  # general language still works, and the manager reports the error
            self._choices = list_corpus_choices()
        if to_default:
            self._current_choice = next((choice for choice in self._choices if choice.is_default), None)
        elif self._current_choice:
            self._current_choice = self._find_choice(self._current_choice)
        if self._current_choice and self._current_choice not in self._choices:
            self._choices.append(self._current_choice)
        self._populate_items()

    def _find_choice(self, target: CorpusChoice) -> CorpusChoice | None:
        if target.id:
            return next((choice for choice in self._choices if choice.id == target.id), None)
        by_name = (choice for choice in self._choices if choice.name.casefold() == target.option.casefold())
        by_directory = (choice for choice in self._choices if choice.directory == target.option)
        return next(by_name, None) or next(by_directory, target)

    def _populate_items(self) -> None:
        self.clear()
        self.addItem(tr("General language"))
        tooltip = tr("Built-in tables of general language")
        self.setItemData(0, tooltip, Qt.ItemDataRole.ToolTipRole)
        for row, choice in enumerate(self._choices, 1):
            self.addItem(choice.name)
            self.setItemData(row, format_tooltip(choice.directory), Qt.ItemDataRole.ToolTipRole)
        self.insertSeparator(self.count())
        self.addItems([tr("Choose a Folder…"), tr("Manage Corpora…")])
        self._select_current_choice()

    def _select_current_choice(self) -> None:
        self.setCurrentIndex(self._choices.index(self._current_choice) + 1 if self._current_choice else 0)
        self.setToolTip(self.currentData(Qt.ItemDataRole.ToolTipRole))

    def _handle_activated(self, row: int) -> None:
        previous = self._current_choice
        if row <= len(self._choices):
            self._current_choice, self._follows_default = [None, *self._choices][row], False
        self._select_current_choice()
        if row == self.count() - 2:
            self.choose_directory()
        elif row == self.count() - 1:
            self.open_manager()
        elif self._current_choice != previous:
            self.corpus_changed.emit()

    def _handle_manager_closed(self, indexed_names: set[str]) -> None:
        previous = self.get_corpus()
        self._reload(to_default=self._follows_default)
        if self.get_corpus() != previous or (
            self._current_choice and self._current_choice.name in indexed_names
        ):
            self.corpus_changed.emit()
