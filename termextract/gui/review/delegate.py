"""Painting and editing of the term table's cells."""

import re
from functools import partial
from typing import override

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from termextract.app.added_terms import UNCOUNTED
from termextract.app.columns import (
    DEFINITION,
    EXAMPLE,
    SCORE,
    TRANSLATION,
    CategoryColumn,
    ExampleColumn,
    NumberColumn,
    StatusColumn,
    TermColumn,
)
from termextract.app.reviewed_rows import ACCEPTED, REJECTED
from termextract.gui.localization import render_message, tr
from termextract.gui.review.model import ModelIndex, TermModel
from termextract.gui.review.translation_editor import TranslationEditor
from termextract.gui.theme import get_color, load_icon, scale_font
from termextract.model.review import split_translations

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_TRUNCATED_WORD_PATTERN = re.compile(r"^…[A-Za-z]* ")
_MIN_BADGE_WIDTH = 40
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class TermItemDelegate(QStyledItemDelegate):
    text_edited = Signal()  # at each keystroke in an editor

    def __init__(self, model: TermModel, table: QTableView) -> None:
        super().__init__(table)
        self._model, self._review, self._table = model, model.review, table
        self._status_icons = {ACCEPTED: load_icon("accept"), REJECTED: load_icon("reject")}

    @override
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: ModelIndex) -> QWidget:
        row = int(self._model.rows[index.row()])
        if self._model.columns[index.column()] is TRANSLATION:
            editor: QLineEdit = TranslationEditor(
                parent, partial(self._review.complete_translation, row), partial(self._is_forbidden, row)
            )
        else:
            editor = QLineEdit(parent)
        editor.setFont(self._table.font())
        editor.setAccessibleName(render_message(self._model.columns[index.column()].title))
        editor.textEdited.connect(self.text_edited)
        return editor

    @override
    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            is_ctrl_d = (
                event.key() == Qt.Key.Key_D and event.modifiers() & Qt.KeyboardModifier.ControlModifier
            )
            if is_ctrl_d and event.type() == QEvent.Type.ShortcutOverride:
                return True  # Ctrl+D rejects the term; on Linux, the editor would delete a character
            if event.key() in ENTER_KEYS and event.type() == QEvent.Type.KeyPress:
                # Qt would queue the commit, and keystrokes already in the queue would go to this cell.
                self.commitData.emit(editor)
                self.closeEditor.emit(editor, self.EndEditHint.SubmitModelCache)
                return True
        return super().eventFilter(editor, event)

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        row, column = int(self._model.rows[index.row()]), self._model.columns[index.column()]
        status = int(self._review.status[row])
        if option.state & QStyle.StateFlag.State_Selected:
            background = get_color("selection")
        else:
            background = get_color("stripe" if index.row() % 2 else "base")
        is_muted = (
            status == REJECTED
            or isinstance(column, NumberColumn | ExampleColumn | CategoryColumn)
            or column is DEFINITION
        )
        painter.save()
        painter.setClipRect(option.rect)
        painter.fillRect(option.rect, background)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(option.font)
        painter.setPen(get_color("muted" if is_muted else "text"))
        rect = option.rect.adjusted(7, 0, -7, 0)
        match column:
            case StatusColumn():
                self._draw_status(painter, option.rect, status)
            case TermColumn():
                self._draw_term(painter, rect, row)
            case ExampleColumn():
                self._draw_example(painter, rect, row)
            case CategoryColumn():
                if self._review.get_category(row) != "term" or option.state & QStyle.StateFlag.State_Selected:
                    _draw_text(painter, rect, self._model.format_cell(row, column))
            case NumberColumn():
                if column is SCORE:
                    self._draw_score_bar(painter, rect, row)
                painter.drawText(rect, _ALIGN_RIGHT, self._model.format_cell(row, column))
            case _:
                is_current = index == self._table.currentIndex()
                if column is TRANSLATION and status != REJECTED:
                    self._draw_forbidden(painter, rect, row)
                if text := self._model.format_cell(row, column):
                    _draw_text(painter, rect, text)
                elif column is TRANSLATION and status != REJECTED:
                    self._draw_suggestions(painter, rect, row, is_current)
                if is_current and self._table.hasFocus():
                    painter.setPen(get_color("accent"))
                    painter.drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5))
        painter.restore()

    def _is_forbidden(self, row: int, text: str) -> bool:
        translation, synonyms = split_translations(text)
        return bool(self._review.find_forbidden(row, (translation, *synonyms)))

    def _draw_forbidden(self, painter: QPainter, rect: QRect, row: int) -> None:
        """Draw the forbidden wordings at the right of `rect`, or flag the translation if it is one."""
        review = self._review
        if not (forbidden := review.get_forbidden(row)):
            return
        decision = review.get_decision(row)
        if review.find_forbidden(row, decision.translations):
            _draw_badge(painter, rect, tr("forbidden"), get_color("bad"))
            painter.setPen(get_color("bad"))
            return
        free_width = rect.width() - painter.fontMetrics().horizontalAdvance(decision.translation_text) - 20
        if (max_width := min(free_width, rect.width() * 2 // 5)) > _MIN_BADGE_WIDTH:
            text = painter.fontMetrics().elidedText(
                "; ".join(forbidden), Qt.TextElideMode.ElideRight, max_width
            )
            _draw_badge(painter, rect, text, get_color("bad"), is_struck_out=True)

    def _draw_status(self, painter: QPainter, cell_rect: QRect, status: int) -> None:
        icon_rect = QRect(0, 0, 16, 16)
        icon_rect.moveCenter(cell_rect.center())
        if status in self._status_icons:
            self._status_icons[status].paint(painter, icon_rect)
        else:
            painter.setPen(QPen(get_color("faint"), 1.2))
            painter.drawEllipse(icon_rect.adjusted(3, 3, -3, -3))

    def _get_badges(self, row: int) -> list[tuple[str, QColor]]:
        """Return the text and color of the badges of `row`, from right to left."""
        review, badges = self._review, []
        if review.table.word_count[row] == UNCOUNTED:
            badges.append((tr("not counted yet"), get_color("muted")))
        elif not review.table.frequency[row]:
            badges.append((tr("not found"), get_color("bad")))
        if review.is_new[row]:
            badges.append((tr("new"), get_color("accent")))
        if review.is_known[row]:
            badges.append((tr("known"), get_color("good")))
        if merged_keys := review.get_merged_keys(row):
            badges.append((f"+{len(merged_keys)}", get_color("accent")))
        return badges

    def _draw_term(self, painter: QPainter, rect: QRect, row: int) -> None:
        font, pen, status = QFont(painter.font()), painter.pen(), int(self._review.status[row])
        for text, color in self._get_badges(row):
            _draw_badge(painter, rect, text, color)
        font.setStrikeOut(status == REJECTED)
        painter.setFont(font)
        painter.setPen(get_color("good") if status == ACCEPTED else pen)
        _draw_text(painter, rect, self._review.table.term[row])

    def _draw_suggestions(self, painter: QPainter, rect: QRect, row: int, is_current: bool) -> None:
        """Draw all suggestions in the current cell, and only the first in the others."""
        if suggestions := self._review.get_suggestions(row):
            font = QFont(painter.font())
            font.setItalic(True)
            painter.setFont(font)
            for number, suggestion in enumerate(suggestions if is_current else suggestions[:1], 1):
                text = f"{suggestion.text} ?" if suggestion.weak else suggestion.text
                if number > 1:
                    text = f"   {number}: {text}"
                painter.setPen(get_color("muted" if suggestion.weak else "accent"))
                _draw_text(painter, rect, text)
                rect.setLeft(rect.left() + painter.fontMetrics().horizontalAdvance(text))
        elif is_current:
            painter.setPen(get_color("faint"))
            _draw_text(painter, rect, tr("Type a translation"))

    def _draw_score_bar(self, painter: QPainter, rect: QRect, row: int) -> None:
        scores = self._review.table.score
        max_width = rect.width() - painter.fontMetrics().horizontalAdvance("000.0")
        if max_width > 0 and scores[row] > 0:
            bar_rect = QRectF(rect.left(), rect.center().y() - 2, max_width, 6)
            _fill_rounded_rect(painter, bar_rect, get_color("faint"), alpha=60)
            bar_rect.setWidth(max(max_width * float(scores[row] / scores.max()), 3))
            color = get_color("faint" if self._review.status[row] == REJECTED else "accent")
            _fill_rounded_rect(painter, bar_rect, color, alpha=220)

    def _draw_example(self, painter: QPainter, rect: QRect, row: int) -> None:
        prefix, term, suffix = EXAMPLE.split_sentence(self._review, row)
        metrics, muted_pen = painter.fontMetrics(), painter.pen()
        context_width = rect.width() - metrics.horizontalAdvance(term)
        prefix_width = max(context_width // 2, context_width - metrics.horizontalAdvance(suffix), 0)
        prefix = metrics.elidedText(prefix, Qt.TextElideMode.ElideLeft, prefix_width)
        prefix = _TRUNCATED_WORD_PATTERN.sub("…", prefix)
        for text, pen in ((prefix, muted_pen), (term, QPen(get_color("text"))), (suffix, muted_pen)):
            painter.setPen(pen)
            _draw_text(painter, rect, text)
            rect.setLeft(rect.left() + metrics.horizontalAdvance(text))


def _draw_text(painter: QPainter, rect: QRect, text: str) -> None:
    if rect.width() <= 0:
        return
    line = text.replace("\n", " ")
    elided_line = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, _ALIGN_LEFT | Qt.TextFlag.TextSingleLine, elided_line)


def _draw_badge(
    painter: QPainter, rect: QRect, text: str, color: QColor, *, is_struck_out: bool = False
) -> None:
    """Draw `text` at the right of `rect`, and shrink `rect` to the remaining space."""
    font = scale_font(painter.font(), 0.85)
    font.setStrikeOut(is_struck_out)
    painter.save()
    painter.setFont(font)
    text_size = painter.fontMetrics().size(0, text)
    badge_rect = QRect(0, 0, text_size.width() + 10, min(text_size.height() + 2, rect.height() - 6))
    badge_rect.moveCenter(rect.center())
    badge_rect.moveRight(rect.right())
    _fill_rounded_rect(painter, QRectF(badge_rect), color, alpha=36)
    painter.setPen(color)
    painter.drawText(badge_rect, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
    rect.setRight(badge_rect.left() - 4)


def _fill_rounded_rect(painter: QPainter, rect: QRectF, color: QColor, alpha: int) -> None:
    fill_color = QColor(color)
    fill_color.setAlpha(alpha)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill_color)
    painter.drawRoundedRect(rect, 3, 3)
    painter.restore()
