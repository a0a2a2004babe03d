"""Widgets and helpers that pages and dialogs share."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QLabel, QPushButton, QWidget

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """A dialog with connected standard `buttons`, which the caller adds to the layout."""

    def __init__(self, parent: QWidget, title: str, buttons: Button = Button.Ok | Button.Cancel) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)


def run_dialog(dialog: QDialog) -> bool:
    """Run `dialog` modally and return whether it was accepted. The event loop then deletes it."""
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def create_bold_label(text: str) -> QLabel:
    return QLabel(f"<b>{escape(text)}</b>")


def create_muted_label(text: str = "", *, wrap: bool = False) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("muted", True)
    return label


def create_primary_button(text: str) -> QPushButton:
    button = QPushButton(text, autoDefault=True)
    button.setProperty("primary", True)
    return button


def create_frame(object_name: str) -> QFrame:
    """Return a frame that the style sheet selects by `object_name`."""
    frame = QFrame()
    frame.setObjectName(object_name)
    return frame


def format_tooltip(*lines: str) -> str:
    """Return `lines` as escaped rich text, so that a tooltip does not interpret markup in them."""
    return f"<p>{'<br>'.join(map(escape, lines))}</p>"


def parse_shortcuts(shortcuts: str) -> list[QKeySequence]:
    """Return the key sequences in the space-separated `shortcuts`."""
    return [QKeySequence(shortcut) for shortcut in shortcuts.split()]


def bind_key(widget: QWidget, key: Qt.Key, callback: Callable[[], object]) -> None:
    """Call `callback` when `key` is pressed while `widget` or a descendant has the focus."""
    shortcut = QShortcut(key, widget)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(callback)
