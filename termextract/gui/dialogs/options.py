"""The dialog for the job's documents and every option of `extract`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from termextract.app.jobs import DocumentSource
from termextract.gui.dialogs.file_list import FileList
from termextract.gui.dialogs.forms import set_column_layout
from termextract.gui.dialogs.option_pages import (
    GlossariesPage,
    OptionPage,
    ReadingPage,
    ScoringPage,
    TermsPage,
    WordListsPage,
)
from termextract.gui.files import build_document_filter
from termextract.gui.localization import tr
from termextract.gui.widgets import Button, Dialog, create_muted_label
from termextract.model.documents import Document
from termextract.model.options import Options


class OptionsDialog(Dialog):
    def __init__(self, parent: QWidget, options: Options, documents: Sequence[Document]) -> None:
        super().__init__(parent, tr("Options"))
        self._documents_by_path = {document.path: document for document in documents}
        self._options = options
        self._pages: dict[str, OptionPage] = {
            tr("Terms"): TermsPage(options),
            tr("Glossaries and memories"): GlossariesPage(options),
            tr("Word lists"): WordListsPage(options),
            tr("Reading"): ReadingPage(options),
            tr("Scoring"): ScoringPage(options),
        }
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Options"))
        for title, page in self._pages.items():
            self.tabs.addTab(page, title)
        self.document_list = FileList(
            tr("Documents"),
            tr("They make one list. Decisions are kept when documents come and go."),
            build_document_filter(),
            list(self._documents_by_path),
        )
        set_column_layout(documents_page := QWidget(), self.document_list)
        documents_index = self.tabs.insertTab(1, documents_page, tr("Documents"))
        self.tabs.setTabVisible(documents_index, bool(documents))

        if documents:
            self.buttons.button(Button.Ok).setText(tr("Extract Again"))
        note = create_muted_label(tr("Your decisions and translations are kept.") if documents else "")
        footer = QHBoxLayout()
        footer.addWidget(note)
        footer.addWidget(self.buttons)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addLayout(footer)
        self.resize(620, 430)

    def get_sources(self) -> list[DocumentSource]:
        return [self._documents_by_path.get(path) or Path(path) for path in self.document_list.get_paths()]

    def get_options(self) -> Options:
        values = {name: value for page in self._pages.values() for name, value in page.get_values().items()}
        return replace(self._options, **values)
