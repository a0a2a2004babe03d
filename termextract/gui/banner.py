"""A dismissible banner above the table, for warnings and results."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QToolButton

from termextract.gui.localization import tr
from termextract.gui.prompts import show_text
from termextract.gui.theme import load_icon

_MAX_VISIBLE_LINES = 3


class Banner(QFrame):
    def __init__(self, *, is_success: bool = False) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setProperty("success", is_success)
        self.lines: list[str] = []
        self._buttons: list[QPushButton] = []
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        icon_label = QLabel()
        icon_label.setPixmap(load_icon("accept" if is_success else "warning").pixmap(18))
        close_button = QToolButton()
        close_button.setIcon(load_icon("close"))
        close_button.setToolTip(tr("Dismiss"))
        close_button.setAccessibleName(tr("Dismiss"))
        close_button.clicked.connect(self.hide)
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(10, 3, 4, 3)
        self._layout.addWidget(icon_label)
        self._layout.addWidget(self._label, 1)
        self._layout.addWidget(close_button)
        self.hide()

    def show_messages(
        self, lines: Sequence[str], buttons: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        """Show `lines`, or hide the banner if empty. It stays dismissed until `lines` change."""
        if list(lines) == self.lines:
            return
        self.lines, buttons = list(lines), dict(buttons or {})
        if len(lines) > _MAX_VISIBLE_LINES:
            buttons[tr("Show all {count:,}", count=len(lines))] = self._show_all_lines
        self._label.setText("\n".join(lines[:_MAX_VISIBLE_LINES]))
        while self._buttons:
            self._buttons.pop().deleteLater()
        for text, callback in buttons.items():
            self._buttons.append(button := QPushButton(text, flat=True))
            button.clicked.connect(lambda _=False, callback=callback: callback())
            self._layout.insertWidget(self._layout.count() - 1, button)
        self.setVisible(bool(lines))

    def _show_all_lines(self) -> None:
        show_text(self, tr("Notices"), "\n\n".join(self.lines))
