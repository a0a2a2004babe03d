"""The Help menu's dialogs, and the crash dialog."""

from contextlib import suppress
from html import escape
from types import TracebackType

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QMenu,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from termextract import __version__
from termextract.app import crashes
from termextract.errors import UserError
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import create_message_box, show_error
from termextract.gui.widgets import Button, Dialog, run_dialog


def format_shortcut(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


def show_shortcuts(window: QMainWindow) -> None:
    table_shortcuts = [
        (tr("Translate and accept"), tr("Just type")),
        (tr("Finish, and go to the next term"), "Enter"),
        (tr("Finish, and write a note"), "Tab"),
        (tr("Back to the table"), "Esc"),
    ]
    groups = {tr("In the table"): table_shortcuts}
    for menu in window.menuBar().findChildren(QMenu):
        if shortcuts := [
            (action.text().rstrip("…"), format_shortcut(action))
            for action in menu.actions()
            if format_shortcut(action)
        ]:
            groups[menu.title().split("(")[0].replace("&", "")] = shortcuts
    columns = ["", "", ""]
    for title, shortcuts in sorted(groups.items(), key=lambda group: -len(group[1])):
        rows = "".join(
            f"<tr><td>{escape(text)}&nbsp;&nbsp;&nbsp;</td><td>{escape(key)}</td></tr>"
            for text, key in shortcuts
        )
        shortest_index = min(range(len(columns)), key=lambda index: columns[index].count("<tr>"))
        columns[shortest_index] += f"<tr><td><b>{escape(title)}</b></td></tr>{rows}<tr><td></td></tr>"
    dialog, row = Dialog(window, tr("Keyboard Shortcuts"), Button.Close), QHBoxLayout()
    row.setSpacing(28)
    for column in columns:
        row.addWidget(QLabel(f'<table cellpadding="2">{column}</table>', alignment=Qt.AlignmentFlag.AlignTop))
    layout = QVBoxLayout(dialog)
    layout.setContentsMargins(20, 16, 20, 14)
    layout.addLayout(row)
    layout.addWidget(dialog.buttons)
    run_dialog(dialog)


def show_about(window: QWidget) -> None:
    lines = (
        tr("Term extraction and glossary building for translators. It never uses the internet."),
        tr("Free software under the MIT licence. It uses Qt under the LGPL, version 3."),
    )
    QMessageBox.about(
        window, tr("About TermExtract"), f"<h3>TermExtract {__version__}</h3><p>{'<p>'.join(lines)}"
    )


def show_crash(
    error_type: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    """Handle an uncaught exception as `sys.excepthook`. At most one crash dialog is open at a time."""
    window = QApplication.activeWindow()
    if isinstance(error, UserError):
        show_error(window, render_message(error.message))
        return
    if any(
        widget.objectName() == "crash" and widget.isVisible() for widget in QApplication.topLevelWidgets()
    ):
        return
    description = crashes.describe_exception(error)
    text = tr("TermExtract ran into a bug. The changes that you made before it are saved.")
    message_box = create_message_box(window, QMessageBox.Icon.Critical, text)
    message_box.setObjectName("crash")
    message_box.setDetailedText(description)
    message_box.setDefaultButton(message_box.addButton(QMessageBox.StandardButton.Close))
    with suppress(OSError, UserError):
        log_path = crashes.write_crash_log(description)
        message_box.setInformativeText(
            tr(
                "The details are in {path}. That log holds none of your text, and is sent nowhere.",
                path=log_path,
            )
        )
        button = message_box.addButton(tr("Show Folder"), QMessageBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(log_path.parent)))
    message_box.exec()
