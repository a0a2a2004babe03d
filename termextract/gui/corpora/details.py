"""The lower half of the corpus manager: a corpus's directory, its notices and its skipped files."""

import os
from typing import Any, override

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QLabel, QSizePolicy, QTableView, QVBoxLayout, QWidget

from termextract.app.corpora import Corpus
from termextract.gui.corpora.parts import Index
from termextract.gui.localization import render_message, tr
from termextract.gui.widgets import create_muted_label, format_tooltip

Role = Qt.ItemDataRole
_ROOT_INDEX = QModelIndex()


class SkippedFilesModel(QAbstractTableModel):
    """Renders rows on demand, because a directory of scans can have tens of thousands of skipped files."""

    def __init__(self) -> None:
        super().__init__()
        self._corpus = Corpus("", "", False)

    def show_corpus(self, corpus: Corpus) -> None:
        self.beginResetModel()
        self._corpus = corpus
        self.endResetModel()

    @override
    def rowCount(self, parent: Index = _ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self._corpus.skipped)

    @override
    def columnCount(self, parent: Index = _ROOT_INDEX) -> int:
        return 0 if parent.isValid() else 2

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return tr("Reason") if section else tr("Skipped file")
        return None

    @override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        path, reason = self._corpus.skipped[index.row()]
        text = (
            render_message(reason)
            if index.column()
            else path.removeprefix(self._corpus.directory).lstrip(os.sep)
        )
        return text if role == Role.DisplayRole else format_tooltip(text)


class CorpusDetails(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.directory_label = create_muted_label(wrap=True)
        self.notices_label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.directory_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.notices_label.setObjectName("banner")
        self.notices_label.setMargin(8)
        self.model = SkippedFilesModel()
        self.skipped_view = QTableView(showGrid=False, wordWrap=False)
        self.skipped_view.setTabKeyNavigation(False)
        self.skipped_view.setAccessibleName(tr("Skipped files"))
        self.skipped_view.setModel(self.model)
        self.skipped_view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.skipped_view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.skipped_view.setColumnWidth(0, 220)
        self.skipped_view.verticalHeader().hide()
        self.skipped_view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.skipped_view.horizontalHeader()
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.directory_label)
        layout.addWidget(self.notices_label)
        layout.addWidget(self.skipped_view, 1)
        layout.addStretch()
        self.show_hint("")

    def show_corpus(self, corpus: Corpus) -> None:
        self.directory_label.setText(tr("Folder: {folder}", folder=corpus.directory))
        self.notices_label.setText("\n".join(map(render_message, corpus.notices)))
        self.notices_label.setVisible(bool(corpus.notices))
        self.model.show_corpus(corpus)
        self.skipped_view.setVisible(bool(corpus.skipped))

    def show_hint(self, text: str) -> None:
        self.directory_label.setText(text)
        self.notices_label.hide()
        self.skipped_view.hide()
