"""Small modal dialogs. They use plain text, because a file name or a term may contain markup."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QPlainTextEdit, QVBoxLayout, QWidget

from termextract.errors import UserError
from termextract.gui.localization import render_message
from termextract.gui.widgets import Button, Dialog, run_dialog


def show_error(parent: QWidget | None, text: str) -> None:
    message_box = create_message_box(parent, QMessageBox.Icon.Warning, text)
    message_box.addButton(QMessageBox.StandardButton.Ok)
    message_box.open()


@contextmanager
def report_errors(parent: QWidget) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        show_error(parent, render_message(error.message))


def show_text(parent: QWidget, title: str, text: str) -> None:
    dialog, view = Dialog(parent, title, Button.Close), QPlainTextEdit(text, readOnly=True)
    view.setAccessibleName(title)
    layout = QVBoxLayout(dialog)
    layout.addWidget(view)
    layout.addWidget(dialog.buttons)
    dialog.resize(640, 400)
    run_dialog(dialog)


def confirm(parent: QWidget, question: str, button_text: str) -> bool:
    """Return whether the user confirms an irreversible action with the button `button_text`."""
    message_box = create_message_box(parent, QMessageBox.Icon.Question, question)
    confirm_button = message_box.addButton(button_text, QMessageBox.ButtonRole.DestructiveRole)
    message_box.setDefaultButton(message_box.addButton(QMessageBox.StandardButton.Cancel))
    answers = []
    message_box.buttonClicked.connect(lambda button: answers.append(button is confirm_button))
    message_box.exec()
    return any(answers)


def create_message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    message_box = QMessageBox(icon, "TermExtract", text, parent=parent)
    message_box.setTextFormat(Qt.TextFormat.PlainText)
    message_box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return message_box
