"""The editor of a translation cell. It flags forbidden wordings, and offers to complete a word."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from termextract.gui.localization import tr
from termextract.gui.review.text import count_utf16_units
from termextract.gui.theme import get_color


class TranslationEditor(QLineEdit):
    """A completion is only painted until Right inserts it, so neither an input method nor Enter sees it."""

    def __init__(
        self, parent: QWidget, complete_text: Callable[[str], str], is_forbidden: Callable[[str], bool]
    ) -> None:
        """`complete_text` returns the characters to append to the editor's text."""
        super().__init__(parent)
        self._complete_text, self._is_forbidden = complete_text, is_forbidden
        self._is_composing = self.has_forbidden_text = False
        self.textChanged.connect(self._update_flag)

    def get_completion(self) -> str:
        is_typing_at_end = self.isModified() and self.cursorPosition() == count_utf16_units(self.text())
        if self._is_composing or self.hasSelectedText() or (self.text() and not is_typing_at_end):
            return ""
        return self._complete_text(self.text())

    @override
    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._is_composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_right = (
            event.key() == Qt.Key.Key_Right and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        )
        if is_right and (completion := self.get_completion()):
            self.insert(completion)
        else:
            super().keyPressEvent(event)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            if completion := self.get_completion():
                rect = self.rect().adjusted(self.cursorRect().center().x() + 1, 0, 0, 0)
                painter.setPen(get_color("faint"))
                painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, f"{completion}  →")
            if self.has_forbidden_text:
                painter.setPen(get_color("bad"))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
                alignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(self.rect().adjusted(0, 0, -8, 0), alignment, tr("forbidden"))

    def _update_flag(self, text: str) -> None:
        self.has_forbidden_text = self._is_forbidden(text)
        self.setAccessibleDescription(tr("forbidden") if self.has_forbidden_text else "")
