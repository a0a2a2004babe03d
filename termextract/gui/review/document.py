"""The document's text around an occurrence. One excerpt is loaded at a time, following the scroll bar."""

from typing import override

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QVBoxLayout, QWidget

from termextract.app.nesting import get_occurrence_spans
from termextract.app.reviewed_rows import ACCEPTED, ReviewedRows
from termextract.gui.localization import tr
from termextract.gui.review.text import (
    count_characters,
    count_utf16_units,
    expand_to_words,
    format_full_location,
    get_text_font,
)
from termextract.gui.theme import get_color
from termextract.gui.widgets import create_muted_label

_EXCERPT_RADIUS = 2000  # characters
_MAX_HIGHLIGHTS = 400  # of each color
_SCROLL_DEBOUNCE_MS = 80


class DocumentView(QWidget):
    """Offsets index the job's text."""

    text_selected = Signal(str)

    def __init__(self, rows: ReviewedRows) -> None:
        super().__init__()
        self._rows = rows
        self._row: int | None = None
        self._span = (0, 0)
        self._highlighted_rows = np.zeros(0, np.intp)
        self._excerpt_start = self._excerpt_end = 0
        self._document_start = self._document_end = 0
        self._location_label = create_muted_label()
        self._location_label.setMinimumWidth(1)
        self.text_edit = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text_edit.setFont(get_text_font(rows.extraction))
        self.text_edit.setAccessibleName(tr("Document"))
        self.text_edit.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text_edit.document().setDocumentMargin(8)
        self.text_edit.selectionChanged.connect(self._emit_selection)
        self._scroll_timer = QTimer(self, singleShot=True, interval=_SCROLL_DEBOUNCE_MS)
        self._scroll_timer.timeout.connect(self._load_adjacent_excerpt)
        self.text_edit.verticalScrollBar().actionTriggered.connect(lambda: self._scroll_timer.start())
        self.text_edit.verticalScrollBar().sliderReleased.connect(self._scroll_timer.start)
        self.text_edit.cursorPositionChanged.connect(self._handle_cursor_move)
        self.setFocusProxy(self.text_edit)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self._location_label)
        layout.addWidget(self.text_edit)

    def show_occurrence(self, row: int | None, span: tuple[int, int] | None) -> None:
        if span is None:
            self._row = None
            self._location_label.clear()
            self.text_edit.clear()
            return
        self._row, self._span = row, span
        self._location_label.setText(format_full_location(self._rows.extraction.job, span[0]))
        self._load_excerpt(span[0])

    def update_highlights(self) -> None:
        if not np.array_equal(self._highlighted_rows, self._get_accepted_rows()):
            self._highlight_terms()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.text_edit.centerCursor()

    def _get_accepted_rows(self) -> np.ndarray:
        return np.flatnonzero(self._rows.is_listed & (self._rows.status == ACCEPTED))

    def _highlight_terms(self) -> None:
        """Highlight the accepted terms, and the current term on top of them."""
        table, highlights = self._rows.table, []
        self._highlighted_rows = self._get_accepted_rows()
        if self._row is not None:
            center = (self._excerpt_start + self._excerpt_end) // 2
            for spans, color in (
                (get_occurrence_spans(table, self._highlighted_rows), get_color("good_tint")),
                (table.get_occurrences(self._row), get_color("mark")),
            ):
                spans = spans[(spans[:, 0] >= self._excerpt_start) & (spans[:, 1] <= self._excerpt_end)]
                nearest_spans = spans[np.argsort(np.abs(spans[:, 0] - center))[:_MAX_HIGHLIGHTS]]
                highlights += [self._create_highlight(*span, color=color) for span in nearest_spans.tolist()]
        elif self._span and not self.text_edit.document().isEmpty():  # a search match
            highlights.append(self._create_highlight(*self._span, color=get_color("mark")))
        self.text_edit.setExtraSelections(highlights)

    def _emit_selection(self) -> None:
        text, cursor = self.text_edit.toPlainText(), self.text_edit.textCursor()
        start = count_characters(text, cursor.selectionStart())
        end = count_characters(text, cursor.selectionEnd())
        self.text_selected.emit(expand_to_words(text, start, end))

    def _create_highlight(self, start: int, end: int, *, color: QColor) -> QTextEdit.ExtraSelection:
        char_format = QTextCharFormat()
        char_format.setBackground(color)
        char_format.setFontUnderline((start, end) == self._span)
        highlight = QTextEdit.ExtraSelection()
        highlight.cursor, highlight.format = self._create_cursor(start, end), char_format
        return highlight

    def _load_excerpt(self, offset: int) -> None:
        """Load the text around `offset`, extended to nearby line breaks, and center the view on it."""
        job = self._rows.extraction.job
        self._document_start = max(start for start in job.document_offsets if start <= offset)
        self._document_end = self._document_start + len(job.get_document(offset).text)
        start = max(offset - _EXCERPT_RADIUS, self._document_start)
        end = min(offset + _EXCERPT_RADIUS, self._document_end)
        previous_break = job.text.rfind("\n", max(start - _EXCERPT_RADIUS, 0), start)
        if previous_break >= 0:
            self._excerpt_start = previous_break + 1
        else:
            self._excerpt_start = max(start - _EXCERPT_RADIUS, self._document_start)
        next_break = job.text.find("\n", end, end + _EXCERPT_RADIUS)
        self._excerpt_end = next_break if next_break >= 0 else end
        self.text_edit.setPlainText(job.text[self._excerpt_start : self._excerpt_end])
        self._highlight_terms()
        self.text_edit.setTextCursor(self._create_cursor(offset, offset))
        self.text_edit.centerCursor()

    def _create_cursor(self, start: int, end: int) -> QTextCursor:
        text, cursor = self._rows.extraction.job.text, QTextCursor(self.text_edit.document())
        cursor.setPosition(count_utf16_units(text[self._excerpt_start : start]))
        cursor.setPosition(
            count_utf16_units(text[self._excerpt_start : end]), QTextCursor.MoveMode.KeepAnchor
        )
        return cursor

    def _handle_cursor_move(self) -> None:
        if self.text_edit.hasFocus():
            self._scroll_timer.start()

    def _load_adjacent_excerpt(self) -> None:
        """Recenter the excerpt if it is scrolled to one end and the document continues there."""
        scroll_bar = self.text_edit.verticalScrollBar()
        if self._row is None or scroll_bar.isSliderDown() or self.text_edit.textCursor().hasSelection():
            return
        is_at_start = (
            scroll_bar.value() == scroll_bar.minimum() and self._excerpt_start > self._document_start
        )
        is_at_end = scroll_bar.value() == scroll_bar.maximum() and self._excerpt_end < self._document_end
        if is_at_start or is_at_end:
            center_cursor = self.text_edit.cursorForPosition(
                QPoint(0, self.text_edit.viewport().height() // 2)
            )
            character_count = count_characters(self.text_edit.toPlainText(), center_cursor.position())
            self._load_excerpt(self._excerpt_start + character_count)
