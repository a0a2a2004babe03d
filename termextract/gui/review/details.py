"""The tabs beside the context pane. Only the visible one is updated for the current term."""

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from termextract.app.reviewed_rows import ReviewedRows
from termextract.gui.corpora.panels import CorpusSentences, SimilarDocuments
from termextract.gui.localization import tr
from termextract.gui.review.document import DocumentView
from termextract.gui.review.explanation import Explanation
from termextract.gui.suggestions.panel import SuggestionPanel


class DetailTabs(QTabWidget):
    def __init__(self, rows: ReviewedRows) -> None:
        super().__init__()
        self._rows = rows
        self._row: int | None = None
        self._span: tuple[int, int] | None = None
        self.document = DocumentView(rows)
        self.suggestions = SuggestionPanel(self)
        self.explanation = Explanation()
        self._corpus_sentences, self._similar_documents = CorpusSentences(self), SimilarDocuments(self)
        self._panels: list[QWidget] = [
            self.document,
            self.suggestions,
            self.explanation,
            self._corpus_sentences,
            self._similar_documents,
        ]
        for panel, title in zip(self._panels, get_tab_titles(), strict=True):
            page = QWidget()
            layout = QVBoxLayout(page)
            layout.setContentsMargins(0, 4, 0, 0)
            layout.addWidget(panel)
            self.addTab(page, title)
        self.setUsesScrollButtons(False)
        self.tabBar().setAccessibleName(tr("Details"))
        self.show_panel(self.suggestions if rows.extraction.options.memory else self.document)
        self.currentChanged.connect(self.update_panel)

    @property
    def current_panel(self) -> QWidget:
        return self._panels[self.currentIndex()]

    def show_panel(self, panel: QWidget) -> None:
        self.setCurrentIndex(self._panels.index(panel))

    def show_term(self, row: int | None) -> None:
        self._row = row
        self._span = None if row is None else self._rows.get_example_span(row)
        self.update_panel()

    def show_span(self, start: int, end: int) -> None:
        """Show text that belongs to no row, if the document is the current panel."""
        self._span = start, end
        self.update_panel()

    def open_occurrence(self, start: int, end: int) -> None:
        if self.current_panel is not self.document or self._span != (start, end):
            self._span = start, end
            self.show_panel(self.document)
            self.update_panel()

    def update_panel(self) -> None:
        extraction, panel = self._rows.extraction, self.current_panel
        if isinstance(panel, DocumentView):
            panel.show_occurrence(self._row, self._span)
        elif isinstance(panel, SimilarDocuments):
            panel.show_job(self._rows.term_list.extraction)
        elif isinstance(panel, SuggestionPanel):
            suggestions = [] if self._row is None else self._rows.get_suggestions(self._row)
            panel.show_term(extraction, self._row, suggestions)
        elif isinstance(panel, Explanation | CorpusSentences):
            panel.show_term(extraction, self._row)


def get_tab_titles() -> list[str]:
    return [
        tr("Document"),
        tr("Suggestions"),
        tr("Why this score?"),
        tr("In the corpus"),
        tr("Similar documents"),
    ]
