"""The editor for the user's word lists, which apply to every job."""

from typing import override

from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from termextract.app import settings
from termextract.gui.localization import tr
from termextract.gui.prompts import report_errors
from termextract.gui.widgets import Button, Dialog, create_bold_label, create_muted_label


class WordListsDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("My Word Lists"), Button.Save | Button.Cancel)
        descriptions: dict[settings.WordList, tuple[str, str]] = {
            "hidden_terms": (
                tr("Never show again"),
                tr("These exact terms are hidden, but not longer ones."),
            ),
            "stop_words": (tr("Stop words"), tr("No term starts or ends with one of them.")),
        }
        self._stored_words = {name: settings.get_word_list(name) for name in descriptions}
        self.editors: dict[settings.WordList, QPlainTextEdit] = {}
        layout = QGridLayout(self)
        layout.setHorizontalSpacing(14)
        for column, (name, (title, hint)) in enumerate(descriptions.items()):
            editor = self.editors[name] = QPlainTextEdit(
                "\n".join(self._stored_words[name]), tabChangesFocus=True
            )
            editor.setAccessibleName(title)
            editor.setPlaceholderText(tr("One on each line"))
            note = create_muted_label(hint, wrap=True)
            for row, widget in enumerate((create_bold_label(title), note, editor)):
                layout.addWidget(widget, row, column)
        note = create_muted_label(tr("Changes apply from the next extraction."))
        layout.addWidget(note, 3, 0)
        layout.addWidget(self.buttons, 3, 1)
        self.resize(680, 420)

    @override
    def accept(self) -> None:
        with report_errors(self):
            for name, editor in self.editors.items():
                words = [line.strip() for line in editor.toPlainText().splitlines() if line.strip()]
                settings.edit_word_list(
                    name, add=words, remove=set(self._stored_words[name]).difference(words)
                )
            super().accept()
