"""The concordance: one line per occurrence of the current term, centered on the term."""

from typing import Any, NamedTuple, override

import numpy as np
from PySide6.QtCore import QAbstractListModel, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QLinearGradient, QMouseEvent, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from termextract.gui.localization import tr
from termextract.gui.review.model import ROOT_INDEX, ModelIndex, Role
from termextract.gui.review.text import (
    count_characters,
    count_utf16_units,
    expand_to_words,
    format_full_location,
    format_location,
    get_file_name,
)
from termextract.gui.theme import get_color, load_icon, scale_font
from termextract.gui.widgets import format_tooltip
from termextract.model.documents import Job
from termextract.text.spacing import is_unspaced

# Characters on each side of the term.
_CONTEXT_LENGTH = 120
_UNSPACED_CONTEXT_LENGTH = 45
_STAR_WIDTH = 26


class ConcordanceLine(NamedTuple):
    """Offsets in the job's text."""

    start: int
    term_start: int
    term_end: int
    end: int


class _DragSelection(NamedTuple):
    position: int  # of the line
    anchor_offset: int
    cursor_offset: int

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor_offset, self.cursor_offset), max(self.anchor_offset, self.cursor_offset)


class ConcordanceModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.job = Job([])
        self.spans = np.zeros((0, 2), int)

    def set_spans(self, job: Job, spans: np.ndarray) -> None:
        self.beginResetModel()
        self.job, self.spans = job, spans
        self.endResetModel()

    def get_line(self, position: int) -> ConcordanceLine:
        text = self.job.text
        term_start, term_end = self.spans[position].tolist()
        context_length = _UNSPACED_CONTEXT_LENGTH if is_unspaced(text[term_start]) else _CONTEXT_LENGTH
        min_start, max_end = max(term_start - context_length, 0), min(term_end + context_length, len(text))
        start = max(text.rfind("\n", min_start, term_start) + 1, min_start)
        next_break = text.find("\n", term_end, max_end)
        return ConcordanceLine(start, term_start, term_end, end=next_break if next_break >= 0 else max_end)

    @override
    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.spans)

    @override
    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        line = self.get_line(index.row())
        location = format_full_location(self.job, line.term_start)
        if role == Role.ToolTipRole:
            return format_tooltip(location)
        return f"{self.job.text[line.start : line.end]} ({location})"


class ConcordanceView(QTableView):
    """Dragging along a line selects its text. A star marks the exported example."""

    occurrence_opened = Signal(int, int)  # start and end offsets
    example_chosen = Signal(int, int)
    text_selected = Signal(str)

    def __init__(self, font: QFont) -> None:
        super().__init__()
        self.setFont(font)
        self._model = ConcordanceModel()
        self.example_offset = -1
        self._drag: _DragSelection | None = None
        self._star_icon = load_icon("star")
        self.setModel(self._model)
        self.setItemDelegate(_ConcordanceDelegate(self))
        self.setAccessibleName(tr("Occurrences"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus in the term table
        self.setShowGrid(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(max(self.fontMetrics().height() + 3, 23))
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self.activated.connect(self.open_current_occurrence)

    def show_term(self, job: Job, spans: np.ndarray, example_offset: int) -> None:
        self._drag, self.example_offset = None, example_offset
        self._model.set_spans(job, spans)
        self.select_nearest_occurrence(example_offset)

    def select_nearest_occurrence(self, offset: int) -> None:
        if len(spans := self._model.spans):
            distances = np.abs(spans[:, 0] - offset)
            self.setCurrentIndex(self._model.index(int(distances.argmin())))

    def open_current_occurrence(self) -> None:
        if span := self._get_current_span():
            self.occurrence_opened.emit(*span)

    def choose_current_example(self) -> None:
        if span := self._get_current_span():
            self.example_chosen.emit(*span)

    @override
    def currentChanged(self, current: ModelIndex, previous: ModelIndex) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus():
            self.open_current_occurrence()

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        position = self.rowAt(point.y())
        if event.button() == Qt.MouseButton.LeftButton and position >= 0:
            offset = self._get_offset_at(position, point)
            self._drag = _DragSelection(position, anchor_offset=offset, cursor_offset=offset)
            self.open_current_occurrence()
            self.text_selected.emit("")
            self.viewport().update()
            if point.x() < _STAR_WIDTH:
                self.choose_current_example()

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.buttons() & Qt.MouseButton.LeftButton:
            offset = self._get_offset_at(self._drag.position, event.position().toPoint())
            self._drag = self._drag._replace(cursor_offset=offset)
            self.text_selected.emit(expand_to_words(self._model.job.text, *self._drag.span))
            self.viewport().update()

    def draw_line(self, painter: QPainter, cell_rect: QRect, position: int, is_selected: bool) -> None:
        term_start = int(self._model.spans[position, 0])
        background = get_color("hover" if is_selected else "base")
        painter.fillRect(cell_rect, background)
        is_example = term_start == self.example_offset
        if is_example or is_selected:
            painter.setOpacity(1 if is_example else 0.3)
            self._star_icon.paint(painter, QRect(cell_rect.left() + 6, cell_rect.center().y() - 7, 15, 15))
            painter.setOpacity(1)
        layout, origin, text_rect = self._lay_out_line(position, cell_rect)
        location_rect = QRect(text_rect.topRight(), cell_rect.bottomRight()).adjusted(12, 0, -6, 0)
        self._draw_location(painter, location_rect, term_start)
        painter.setPen(get_color("text"))
        painter.setClipRect(text_rect)
        layout.draw(painter, origin)
        _fade_edges(painter, text_rect, background)

    def _get_current_span(self) -> tuple[int, int] | None:
        index = self.currentIndex()
        return tuple(self._model.spans[index.row()].tolist()) if index.isValid() else None

    def _draw_location(self, painter: QPainter, rect: QRect, offset: int) -> None:
        job = self._model.job
        location = format_location(job, offset)
        painter.setFont(scale_font(self.font(), 0.86))
        if len(job.documents) > 1:
            metrics, file_name = painter.fontMetrics(), get_file_name(job.get_document(offset).path)
            name_width = rect.width() - metrics.horizontalAdvance(f" · {location}")
            location = (
                f"{metrics.elidedText(file_name, Qt.TextElideMode.ElideMiddle, name_width)} · {location}"
            )
        painter.setPen(get_color("muted"))
        painter.drawText(rect, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, location)

    def _lay_out_line(self, position: int, cell_rect: QRect) -> tuple[QTextLayout, QPointF, QRect]:
        """Return the line's layout, the origin that centers its term, and its clip rectangle."""
        text, line = self._model.job.text, self._model.get_line(position)

        def to_utf16_index(offset: int) -> int:
            return count_utf16_units(text[line.start : offset])

        highlights = [((line.term_start, line.term_end), get_color("mark"))]
        if self._drag and self._drag.position == position:
            highlights.append((self._drag.span, get_color("chosen")))
        layout = QTextLayout(text[line.start : line.end].replace("\t", " "), self.font())
        layout.setFormats(
            [
                _create_highlight(to_utf16_index(start), to_utf16_index(end), color)
                for (start, end), color in highlights
            ]
        )
        layout.beginLayout()
        text_line = layout.createLine()
        layout.endLayout()
        location_digit_count = 21 if len(self._model.job.documents) > 1 else 11
        location_width = self.fontMetrics().horizontalAdvance("0" * location_digit_count)
        text_rect = cell_rect.adjusted(_STAR_WIDTH, 0, -location_width, 0)
        # PySide returns (x, cursor position), which its type stubs do not declare.
        term_left: Any = text_line.cursorToX(to_utf16_index(line.term_start))
        term_right: Any = text_line.cursorToX(to_utf16_index(line.term_end))
        x = text_rect.center().x() - (term_left[0] + term_right[0]) / 2
        y = text_rect.top() + (text_rect.height() - text_line.height()) / 2
        return layout, QPointF(x, y), text_rect

    def _get_offset_at(self, position: int, point: QPoint) -> int:
        layout, origin, _ = self._lay_out_line(position, self.visualRect(self._model.index(position)))
        utf16_index = layout.lineAt(0).xToCursor(point.x() - origin.x())
        return self._model.get_line(position).start + count_characters(layout.text(), utf16_index)


class _ConcordanceDelegate(QStyledItemDelegate):
    def __init__(self, view: ConcordanceView) -> None:
        super().__init__(view)
        self._view = view

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        self._view.draw_line(painter, option.rect, index.row(), is_selected)
        painter.restore()


def _create_highlight(start: int, end: int, color: QColor) -> QTextLayout.FormatRange:
    char_format = QTextCharFormat()
    char_format.setBackground(color)
    highlight = QTextLayout.FormatRange()
    highlight.start, highlight.length, highlight.format = start, end - start, char_format
    return highlight


def _fade_edges(painter: QPainter, rect: QRect, background: QColor) -> None:
    transparent = QColor(background)
    transparent.setAlpha(0)
    gradient = QLinearGradient(rect.topLeft(), rect.topRight())
    for stop, color in ((0, background), (0.04, transparent), (0.96, transparent), (1, background)):
        gradient.setColorAt(stop, color)
    painter.fillRect(rect, gradient)
