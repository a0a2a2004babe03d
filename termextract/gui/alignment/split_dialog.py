"""The dialog that asks where to split a pair."""

from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QTextEdit, QVBoxLayout, QWidget

from termextract.app.alignment.editing import list_sentence_offsets
from termextract.gui.localization import tr
from termextract.gui.theme import get_color
from termextract.gui.widgets import Dialog, create_muted_label
from termextract.model.alignment import SentencePair, join_sentences


class SplitDialog(Dialog):
    def __init__(self, parent: QWidget, pair: SentencePair) -> None:
        super().__init__(parent, tr("Split the Pair"))
        self.views = (
            _SplitView(pair.source_sentences, tr("Original")),
            _SplitView(pair.target_sentences, tr("Translation")),
        )
        hint = tr(
            "The highlighted text becomes the first pair. Up and Down move the cursor by a sentence, "
            "Left and Right by a character, and Tab changes sides."
        )
        sides = QHBoxLayout()
        for view in self.views:
            sides.addWidget(view)
        layout = QVBoxLayout(self)
        layout.addWidget(create_muted_label(hint, wrap=True))
        layout.addLayout(sides)
        layout.addWidget(self.buttons)
        self.resize(860, 280)
        self.views[0].setFocus()


class _SplitView(QPlainTextEdit):
    def __init__(self, sentences: tuple[str, ...], name: str) -> None:
        super().__init__(join_sentences(sentences), readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        text = join_sentences(sentences)
        # Qt counts UTF-16 units.
        self._stops = [
            len(text[:offset].encode("utf-16-le")) // 2 for offset in list_sentence_offsets(sentences)
        ]
        self.cursorPositionChanged.connect(self._highlight_first_part)
        self._move_cursor(self._stops[min(1, len(sentences))])

    def get_offset(self) -> int:
        return len(self._select_first_part().selectedText())

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        position = self.textCursor().position()
        if event.key() == Qt.Key.Key_Down:
            self._move_cursor(min((stop for stop in self._stops if stop > position), default=position))
        elif event.key() == Qt.Key.Key_Up:
            self._move_cursor(max((stop for stop in self._stops if stop < position), default=position))
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(position)
        self.setTextCursor(cursor)

    def _select_first_part(self) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.textCursor().position(), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _highlight_first_part(self) -> None:
        selection = QTextEdit.ExtraSelection()
        selection.cursor = self._select_first_part()
        selection.format.setBackground(get_color("mark"))
        self.setExtraSelections([selection])
