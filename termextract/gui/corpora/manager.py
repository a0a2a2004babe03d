"""The dialog in which corpora are added, refreshed, renamed and removed."""

from collections.abc import Callable
from pathlib import Path
from typing import override

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QInputDialog,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from termextract.app import corpora
from termextract.errors import UserError
from termextract.gui.corpora.details import CorpusDetails
from termextract.gui.corpora.parts import ALIGN_RIGHT, create_table_widget
from termextract.gui.encoding_box import EncodingComboBox
from termextract.gui.language_names import get_source_language_names
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import confirm, show_error
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.gui.theme import load_icon
from termextract.gui.widgets import Dialog, create_muted_label, format_tooltip, run_dialog
from termextract.languages.registry import UNDETERMINED

_NUMERIC_COLUMNS = (2, 3, 4, 5)


class CorpusManager(QDialog):
    closed = Signal(object)  # the names of the corpora that were indexed while it was open

    def __init__(self, parent: QWidget | None = None, selected_name: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Reference Corpora"))
        self.resize(920, 540)
        self._indexed_names: set[str] = set()
        self._corpora: list[corpora.Corpus] = []
        self._selected_name = selected_name
        self.list_task, self.index_task = BackgroundTask(self), BackgroundTask(self)

        headings = [tr("Name"), tr("Language"), tr("Documents"), tr("Words"), tr("Skipped"), tr("Refreshed")]
        self.table = create_table_widget(
            tr("Reference corpora"), headings, wide=(0,), numeric=_NUMERIC_COLUMNS
        )
        self.details = CorpusDetails()
        self.add_button = _create_button(tr("&Add Folder…"), self._add_corpus)
        self.refresh_button = _create_button(tr("&Refresh"), self._refresh_corpus)
        self.rename_button = _create_button(tr("Re&name…"), self._rename_corpus)
        self.relocate_button = _create_button(tr("&Locate Folder…"), self._relocate_corpus)
        self.remove_button = _create_button(tr("Re&move…"), self._remove_corpus)
        self.encoding_button = _create_button(tr("&Encoding…"), self._choose_encoding)
        self.default_check_box = QCheckBox(tr("&Use for new jobs"))
        self.add_button.setProperty("primary", True)
        self.refresh_button.setToolTip(tr("Read what was added or changed, and drop what is gone"))
        self.relocate_button.setToolTip(tr("Point the corpus at the place that its folder has moved to"))
        self._build_layout()

        self.table.currentItemChanged.connect(self._show_current)
        self.default_check_box.clicked.connect(self._set_default)
        self.list_task.finished.connect(self._show_corpora)
        self.list_task.failed.connect(self.details.show_hint)
        self.index_task.failed.connect(self._show_error)
        self.index_task.finished.connect(self._record_indexed)
        self.index_task.running_changed.connect(self._handle_running_changed)
        for shortcut, button in (
            ("F5", self.refresh_button),
            ("F2", self.rename_button),
            ("Del", self.remove_button),
        ):
            QShortcut(QKeySequence(shortcut), self, button.click)
        self._handle_running_changed(False)

    def get_current_corpus(self) -> corpora.Corpus | None:
        row = self.table.currentIndex().row()
        return self._corpora[row] if 0 <= row < len(self._corpora) else None

    def _add_corpus(self) -> None:
        directory = QFileDialog.getExistingDirectory(self, tr("Choose a Folder of Reference Documents"))
        suggested_name = directory and self._call_and_report(corpora.suggest_corpus_name, directory)
        if suggested_name and (name := self._prompt_name(tr("Add Corpus"), suggested_name)):
            self.table.setCurrentIndex(QModelIndex())
            self.details.show_hint(tr("Folder: {folder}", folder=directory))
            self._selected_name = name
            self.index_task.start(corpora.add_corpus, name, directory)

    def _refresh_corpus(self) -> None:
        self.index_task.start(corpora.refresh_corpus, self._selected_name)

    def _choose_encoding(self) -> None:
        if not (corpus := self.get_current_corpus()):
            return
        dialog, encoding_box = Dialog(self, tr("Encoding of text files")), EncodingComboBox(corpus.encoding)
        layout = QVBoxLayout(dialog)
        layout.addWidget(encoding_box)
        layout.addWidget(dialog.buttons)
        if run_dialog(dialog):
            self.index_task.start(
                corpora.refresh_corpus, corpus.name, encoding=encoding_box.currentData() or "auto"
            )

    def _rename_corpus(self) -> None:
        name = self._prompt_name(tr("Rename Corpus"), self._selected_name)
        if name and (stored_name := self._call_and_report(corpora.rename_corpus, self._selected_name, name)):
            self._selected_name = stored_name
            self._reload()

    def _relocate_corpus(self) -> None:
        corpus = self.get_current_corpus()
        title = tr("Where Is the Folder of {name} Now?", name=self._selected_name)
        if corpus and (
            directory := QFileDialog.getExistingDirectory(self, title, str(Path(corpus.directory).parent))
        ):
            self.index_task.start(corpora.relocate_corpus, corpus.name, directory)

    def _remove_corpus(self) -> None:
        question = tr(
            "Remove the corpus {name}? TermExtract's copy of its text is erased. Your files are not touched.",
            name=self._selected_name,
        )
        if confirm(self, question, tr("Remove")):
            self.index_task.start(corpora.remove_corpus, self._selected_name)

    @override
    def done(self, result: int) -> None:
        question = tr("Stop indexing? What has been read is kept, and a refresh goes on from there.")
        if not self.index_task.is_running or confirm(self, question, tr("Stop")):
            self.index_task.cancel()
            self.list_task.cancel()
            super().done(result)
            self.closed.emit(self._indexed_names)

    def _build_layout(self) -> None:
        description = create_muted_label(wrap=True)
        description.setText(
            tr("A corpus is a folder of past jobs. What is common in it ranks lower, so new terms stand out.")
        )
        buttons = QVBoxLayout()
        for button in (self.add_button, *self._get_corpus_controls()):
            buttons.addWidget(button)
        buttons.insertSpacing(1, 10)
        buttons.addStretch()
        button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        button_box.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        button_box.rejected.connect(self.reject)
        footer = QHBoxLayout()
        footer.addWidget(TaskProgressBar(self.index_task), 1)
        footer.addWidget(button_box, 0, Qt.AlignmentFlag.AlignRight)
        layout = QGridLayout(self)
        layout.setContentsMargins(16, 14, 16, 14)
        layout.setSpacing(10)
        layout.addWidget(description, 0, 0, 1, 2)
        layout.addWidget(self.table, 1, 0)
        layout.addLayout(buttons, 1, 1)
        layout.addWidget(self.details, 2, 0, 1, 2)
        layout.addLayout(footer, 3, 0, 1, 2)
        layout.setColumnStretch(0, 1)
        layout.setRowStretch(1, 3)
        layout.setRowStretch(2, 2)

    def _get_corpus_controls(self) -> list[QWidget]:
        return [
            self.refresh_button,
            self.rename_button,
            self.relocate_button,
            self.encoding_button,
            self.remove_button,
            self.default_check_box,
        ]

    def _prompt_name(self, title: str, name: str) -> str:
        name, accepted = QInputDialog.getText(self, title, tr("Name of the corpus:"), text=name)
        return name.strip() if accepted else ""

    def _call_and_report(self, action: Callable[..., str | None], *arguments: str | None) -> str | None:
        """Call a catalogue-only `action` in this process. On a `UserError`, show it and return `None`."""
        try:
            return action(*arguments)
        except UserError as error:
            show_error(self, render_message(error.message))
            return None

    def _set_default(self, checked: bool) -> None:
        self._call_and_report(corpora.set_default_corpus, self._selected_name if checked else None)
        self._reload()

    def _show_error(self, text: str) -> None:
        show_error(self, text)

    def _record_indexed(self, corpus: corpora.Corpus | None) -> None:
        if corpus:
            self._selected_name = corpus.name
            self._indexed_names.add(corpus.name)

    def _reload(self) -> None:
        self.list_task.start(corpora.list_corpora)
        self._update_enabled()

    def _handle_running_changed(self, is_running: bool) -> None:
        if is_running:
            self.list_task.cancel()
            self._update_enabled()
        else:
            self._reload()

    def _show_corpora(self, listed_corpora: list[corpora.Corpus]) -> None:
        row = next(
            (row for row, corpus in enumerate(listed_corpora) if corpus.name == self._selected_name), 0
        )
        self._corpora = []
        self.table.clear()
        self._corpora = listed_corpora
        self.table.addTopLevelItems(list(map(_create_item, listed_corpora)))
        self.table.setCurrentIndex(self.table.model().index(row, 0))
        self._show_current()

    def _show_current(self) -> None:
        if corpus := self.get_current_corpus():
            self._selected_name = corpus.name
            self.details.show_corpus(corpus)
        else:
            self.details.show_hint(tr("There is no corpus yet. Add a folder: its subfolders are read too."))
        self.default_check_box.setChecked(bool(corpus and corpus.is_default))
        self._update_enabled()

    def _update_enabled(self) -> None:
        self.add_button.setEnabled(not self.index_task.is_running)
        current = self.get_current_corpus()
        for control in self._get_corpus_controls():
            control.setEnabled(
                bool(current and current.name == self._selected_name and not self.index_task.is_running)
            )


def _create_button(text: str, action: Callable[[], None]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(action)
    return button


def _create_item(corpus: corpora.Corpus) -> QTreeWidgetItem:
    language_names = get_source_language_names() | {UNDETERMINED: tr("Other language")}
    name = tr("{name} (default)", name=corpus.name) if corpus.is_default else corpus.name
    cells = [name, "", "", "", "", tr("Unfinished")]
    if corpus.refreshed:
        counts = (f"{count:,}" for count in (corpus.documents, corpus.words, len(corpus.skipped)))
        cells[1:] = [
            language_names.get(corpus.language or "", ""),
            *counts,
            f"{corpus.refreshed:%Y-%m-%d %H:%M}",
        ]
    item = QTreeWidgetItem(cells)
    item.setToolTip(0, format_tooltip(corpus.directory))
    if corpus.notices:
        item.setIcon(0, load_icon("warning"))
    for column in _NUMERIC_COLUMNS:
        item.setTextAlignment(column, ALIGN_RIGHT)
    return item
