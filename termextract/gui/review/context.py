"""The context pane: the current term, its related terms and its occurrences."""

from html import escape
from typing import override

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from termextract.app.reviewed_rows import ReviewedRows
from termextract.app.sort_filter import TermSortFilter
from termextract.app.text_search import MAX_MATCH_COUNT
from termextract.gui.localization import tr
from termextract.gui.review.dispersion import DispersionPlot
from termextract.gui.review.occurrences import ConcordanceView
from termextract.gui.review.text import describe_absence, get_text_font
from termextract.gui.rich_text import format_muted_html
from termextract.gui.theme import get_color
from termextract.gui.widgets import format_tooltip

_MAX_RELATED_TERMS = 12  # of each kind
_MAX_SHORTER_WIDTH_RATIO = 0.45  # of the line, if there are longer terms too
_MAX_NOTE_LINES = 2
_SPACER_HTML = "&nbsp;" * 3


class ContextPane(QWidget):
    related_row_activated = Signal(int)

    def __init__(self, rows: ReviewedRows, sort_filter: TermSortFilter) -> None:
        super().__init__()
        self._rows, self._sort_filter = rows, sort_filter
        self._note_texts = ("", "", "")  # definition, forbidden translations and note, before elision
        self._shorter_rows: list[int] = []
        self._longer_rows: list[int] = []
        font = get_text_font(rows.extraction)
        self.title_label = QLabel(textFormat=Qt.TextFormat.RichText)
        self.title_label.setFont(font)
        self.related_label = QLabel(textFormat=Qt.TextFormat.RichText)
        self.related_label.setAccessibleName(tr("Related terms"))
        self.related_label.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.related_label.linkActivated.connect(
            lambda row: self.related_row_activated.emit(int(row)), Qt.ConnectionType.QueuedConnection
        )
        for label in (self.title_label, self.related_label):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            label.setFixedHeight(max(self.fontMetrics().height() + 8, 26))
        self.definition_label = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.forbidden_label = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.note_label = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        for label in (self.definition_label, self.forbidden_label, self.note_label):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            label.hide()
        self.add_button, self.replace_button = QPushButton(flat=True), QPushButton(flat=True)
        self.dispersion_plot = DispersionPlot()
        self.dispersion_plot.offset_clicked.connect(self._open_nearest_occurrence)
        self.occurrences = ConcordanceView(font)

        heading_layout = QHBoxLayout()
        heading_layout.addWidget(self.title_label, 1)
        heading_layout.addSpacing(12)
        heading_layout.addWidget(self.dispersion_plot)
        related_layout = QHBoxLayout()
        related_layout.addWidget(self.add_button)
        related_layout.addWidget(self.replace_button)
        related_layout.addWidget(self.related_label, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(heading_layout)
        layout.addWidget(self.definition_label)
        layout.addWidget(self.forbidden_label)
        layout.addWidget(self.note_label)
        layout.addLayout(related_layout)
        layout.addWidget(self.occurrences, 1)
        self.show_selection("")

    def show_term(self, row: int | None) -> None:
        table, job = self._rows.table, self._rows.extraction.job
        if row is None:
            spans, example_span = table.spans[:0], None
            self._shorter_rows, self._longer_rows = [], []
        else:
            spans, example_span = table.get_occurrences(row), self._rows.get_example_span(row)
            self._shorter_rows = self._sort_filter.related_terms.find_shorter_rows(row, _MAX_RELATED_TERMS)
            self._longer_rows = self._sort_filter.related_terms.find_longer_rows(row, _MAX_RELATED_TERMS)
        self.show_heading(row)
        self.show_notes(row)
        self.dispersion_plot.show_term(job, spans)
        self.occurrences.show_term(job, spans, example_span[0] if example_span else -1)
        self.show_selection("")

    def show_matches(self, query: str, spans: np.ndarray) -> None:
        """Show the `spans` of a search `query` that matches no row."""
        if len(spans) == MAX_MATCH_COUNT:
            summary = tr("The first {count:,} matches in the documents", count=len(spans))
        else:
            summary = tr("Matches in the documents: {count:,}", count=len(spans))
        self.title_label.setText(_format_title(query, summary))
        self.dispersion_plot.show_term(self._rows.extraction.job, spans)
        self.occurrences.show_term(self._rows.extraction.job, spans, -1)

    def show_notes(self, row: int | None) -> None:
        """Show the definition, the forbidden translations and the note of `row`."""
        definition = "" if row is None else self._rows.get_definition(row)
        forbidden = "" if row is None else "; ".join(self._rows.get_forbidden(row))
        note = "" if row is None else " · ".join(self._rows.get_decision(row).note.splitlines())
        self._note_texts = definition, forbidden, note
        self._elide_notes()

    def _elide_notes(self) -> None:
        definition, forbidden, note = self._note_texts
        for label, title, text, color in (
            (self.definition_label, tr("Definition:"), definition, "text"),
            (self.forbidden_label, tr("Forbidden:"), forbidden, "bad"),
            (self.note_label, tr("Note:"), note, "text"),
        ):
            max_width = _MAX_NOTE_LINES * self.width() - 200  # leaves room for the title and for wrapping
            elided_text = escape(label.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max_width))
            text_html = f'<span style="color: {get_color(color).name()}">{elided_text}</span>'
            label.setText(f"{format_muted_html(title)} {text_html}")
            label.setToolTip(format_tooltip(text))
            label.setVisible(bool(text))

    def show_heading(self, row: int | None) -> None:
        self.title_label.setText("" if row is None else self._format_heading(row))
        self.title_label.setToolTip(self.title_label.text())  # the label may be clipped

    def show_selection(self, text: str, *, can_replace: bool = True) -> None:
        """Show the buttons that act on the selected `text`, or the related terms if it is empty."""
        elided_text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 220)
        self.add_button.setText(tr("Add “{text}” as a term", text=elided_text.replace("&", "&&")))
        self.replace_button.setText(tr("Replace the current term with it"))
        self.add_button.setVisible(bool(text))
        self.replace_button.setVisible(bool(text) and can_replace)
        self.related_label.setText("" if text else self._format_related_links())

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide_notes()
        if self.add_button.isHidden():
            self.related_label.setText(self._format_related_links())

    def _format_heading(self, row: int) -> str:
        suggestion_set, table = self._rows.extraction.suggestion_set, self._rows.table
        key, count = table.key[row], int(table.frequency[row])
        details = [tr("Occurrences: {count:,}", count=count) if count else describe_absence(table, row)]
        if full_form := suggestion_set.full_forms.get(key):
            details.append(tr("Short for {full_form}", full_form=full_form))
        if abbreviation := suggestion_set.abbreviations.get(key):
            details.append(tr("Abbreviated as {abbreviation}", abbreviation=abbreviation))
        if table.variants[row]:
            details.append(tr("Also: {terms}", terms=", ".join(table.variants[row])))
        return _format_title(table.term[row], " · ".join(details))

    def _format_related_links(self) -> str:
        """Return HTML links to as many related terms as fit on one line."""
        metrics, terms = self.fontMetrics(), self._rows.table.term
        shorter_width_ratio = _MAX_SHORTER_WIDTH_RATIO if self._longer_rows else 1
        groups: list[str] = []
        used_width = 0
        for label, rows, width_ratio in (
            (tr("Shorter:"), self._shorter_rows, shorter_width_ratio),
            (tr("Longer:"), self._longer_rows, 1),
        ):
            if not rows:
                continue
            links: list[str] = []
            used_width += metrics.horizontalAdvance(f"{label}       ")
            for row in rows:
                link_width = metrics.horizontalAdvance(f"{terms[row]} · ")
                if links and used_width + link_width > self.width() * width_ratio:
                    break
                used_width += link_width
                links.append(f'<a href="{row}" style="text-decoration: none">{escape(terms[row])}</a>')
            groups.append(f"{format_muted_html(label)} {format_muted_html(' · ').join(links)}")
        if not groups:
            return format_muted_html(tr("Select words in a sentence to add them as a term."))
        return (2 * _SPACER_HTML).join(groups)

    def _open_nearest_occurrence(self, offset: int) -> None:
        self.occurrences.select_nearest_occurrence(offset)
        self.occurrences.open_current_occurrence()


def _format_title(term: str, details: str) -> str:
    return f"<big><b>{escape(term)}</b></big>{_SPACER_HTML}{format_muted_html(details)}"
