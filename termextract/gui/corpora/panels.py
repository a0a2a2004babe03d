"""Panels that query the job's corpus: the sentences of a term, and the documents similar to the job."""

from html import escape
from pathlib import Path
from typing import NamedTuple, override

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtWidgets import QStackedLayout, QTextBrowser, QTreeWidgetItem, QWidget

from termextract.app.corpora import CorpusSentence, SimilarDocument, find_sentences, find_similar_documents
from termextract.errors import Message
from termextract.gui.corpora.parts import ALIGN_RIGHT, create_table_widget, open_path
from termextract.gui.localization import render_message, tr
from termextract.gui.tasks import BackgroundTask
from termextract.gui.theme import get_color
from termextract.gui.widgets import create_muted_label, format_tooltip
from termextract.model.terms import Extraction, ReferenceInfo

_DEBOUNCE_MILLISECONDS = 120  # so that moving through rows does not start a search for each
_MAX_SENTENCES = 100
_MAX_SIMILAR_DOCUMENTS = 50


class _SentenceQuery(NamedTuple):
    corpus: str
    surface_forms: list[str]
    reference: ReferenceInfo  # changes when the corpus is reindexed


class _Panel(QWidget):
    """Shows `view`, or a hint instead of it."""

    def __init__(self, view: QWidget, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.task = BackgroundTask(self)
        self.hint = create_muted_label(wrap=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hint.setMargin(16)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.hint)
        self._pages.addWidget(view)
        self.setFocusProxy(view)
        self.task.failed.connect(self._show_hint)

    def _show_hint(self, text: str) -> None:
        self.hint.setText(text)
        self._pages.setCurrentIndex(0 if text else 1)


class CorpusSentences(_Panel):
    def __init__(self, parent: QWidget | None = None) -> None:
        self.view = QTextBrowser(openLinks=False)
        super().__init__(self.view, parent)
        self.view.setAccessibleName(tr("Sentences in the corpus"))
        self.view.anchorClicked.connect(self._open_document)
        self._sentences: list[CorpusSentence] = []
        self._query: _SentenceQuery | None = None
        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MILLISECONDS)
        self._debounce_timer.timeout.connect(self._start_search)
        self.task.finished.connect(self._show_sentences)
        self.show_term(None, None)

    def show_term(self, extraction: Extraction | None, row: int | None) -> None:
        if not (extraction and extraction.options.corpus and extraction.reference):
            self._cancel_search(tr("Choose a reference corpus to see how its documents use a term."))
        elif row is None:
            self._cancel_search(tr("Select a term to see how the corpus uses it."))
        else:
            table = extraction.table
            surface_forms = [table.term[row], *table.variants[row]]
            query = _SentenceQuery(extraction.options.corpus, surface_forms, extraction.reference)
            if query != self._query:
                self._cancel_search(tr("Searching the corpus…"))
                self._query = query
                if table.frequency[row] and table.doc_freq[row] == 0:
                    self._show_sentences([])
                else:
                    self._debounce_timer.start()

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and not self.hint.text():
            self._show_sentences(self._sentences)

    def _cancel_search(self, hint: str) -> None:
        self._query = None
        self._debounce_timer.stop()
        self.task.cancel()
        self._show_hint(hint)

    def _start_search(self) -> None:
        if self._query:
            self.task.start(find_sentences, self._query.corpus, self._query.surface_forms, _MAX_SENTENCES)

    def _show_sentences(self, sentences: list[CorpusSentence]) -> None:
        self._sentences = sentences
        term = self._query.surface_forms[0] if self._query else ""
        self._show_hint("" if sentences else tr("The corpus does not use “{term}”.", term=term))
        paragraphs = [
            f"{escape(text[:start])}"
            f'<span style="background: {get_color("mark").name()}">{escape(text[start:end])}</span>'
            f"{escape(text[end:])}&ensp;"
            f'<a href="{index}" title="{escape(escape(path))}" style="text-decoration: none">'
            f"{escape(Path(path).name)}</a>"
            for index, (path, text, start, end) in enumerate(sentences)
        ]
        if len(sentences) == _MAX_SENTENCES:
            paragraphs.append(escape(tr("Only the first {count} sentences are shown.", count=_MAX_SENTENCES)))
        self.view.setHtml(
            "".join(f'<p style="margin: 2px 4px 7px 4px">{paragraph}</p>' for paragraph in paragraphs)
        )

    def _open_document(self, link: QUrl) -> None:
        open_path(self, self._sentences[int(link.toString())].path)


class SimilarDocuments(_Panel):
    def __init__(self, parent: QWidget | None = None) -> None:
        headings = [tr("Similarity"), tr("Document"), tr("Folder")]
        self.view = create_table_widget(tr("Similar documents"), headings, wide=(1, 2), numeric=(0,))
        super().__init__(self.view, parent)
        self.view.headerItem().setToolTip(0, tr("Cosine of the TF-IDF vectors: 100% is the same words"))
        self.view.itemActivated.connect(self._open_document)
        self._query: object = None
        self.task.finished.connect(self._show_documents)
        self.task.failed.connect(self._cancel_comparison)
        self.show_job(None)

    def show_job(self, extraction: Extraction | None) -> None:
        if not (extraction and extraction.options.corpus and extraction.reference):
            self._cancel_comparison()
            self._show_hint(
                tr("Choose a reference corpus to find the past jobs that are most like this one.")
            )
        elif (query := (extraction.options.corpus, extraction.reference, extraction.job.text)) != self._query:
            self._query = query
            self._show_hint(tr("Comparing documents…"))
            self.task.start(
                find_similar_documents, extraction.options.corpus, extraction.job.text, _MAX_SIMILAR_DOCUMENTS
            )

    def _cancel_comparison(self) -> None:
        self._query = None
        self.task.cancel()

    def _show_documents(self, result: tuple[list[SimilarDocument], list[Message]]) -> None:
        documents, notices = result
        empty_result_lines = [
            tr("No document in the corpus shares a word with this job."),
            *map(render_message, notices),
        ]
        self._show_hint("" if documents else "\n".join(empty_result_lines))
        self.view.clear()
        for path, similarity in documents:
            item = QTreeWidgetItem(self.view, [f"{similarity:.0%}", Path(path).name, str(Path(path).parent)])
            item.setTextAlignment(0, ALIGN_RIGHT)
            item.setToolTip(1, format_tooltip(tr("Double-click to open {path}", path=path)))
            item.setToolTip(2, format_tooltip(tr("Double-click to open {path}", path=item.text(2))))

    def _open_document(self, item: QTreeWidgetItem, column: int) -> None:
        open_path(self, item.text(2) if column == 2 else str(Path(item.text(2), item.text(1))))
