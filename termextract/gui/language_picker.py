"""The toolbar's box that shows the job's source language, and corrects it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox

from termextract.gui.language_names import get_source_language_names
from termextract.gui.localization import render_message, tr
from termextract.languages.registry import UNDETERMINED, get_language


class LanguagePicker(QComboBox):
    language_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=20)
        self.setAccessibleName(tr("Source language"))
        self.setToolTip(tr("The source language. Choose another to find the terms again."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.set_language(UNDETERMINED)
        self.activated.connect(self._emit_choice)

    def set_language(self, tag: str) -> None:
        names = get_source_language_names() | {UNDETERMINED: tr("Other language")}
        names.setdefault(tag, render_message(get_language(tag).display_name))
        self._tag = tag
        self.clear()
        for item_tag, name in names.items():
            self.addItem(name, item_tag)
        self.setCurrentIndex(self.findData(tag))

    def _emit_choice(self) -> None:
        if self.currentData() != self._tag:
            self.language_chosen.emit(self.currentData())
