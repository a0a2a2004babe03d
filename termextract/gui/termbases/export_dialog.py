"""The dialog that selects the layout and the languages of a termbase's export."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from termextract.formats.writers import LAYOUTS, Layout, Writer
from termextract.gui.dialogs.forms import create_combo_box, set_form_layout
from termextract.gui.localization import render_message, tr
from termextract.gui.termbases.labels import format_language
from termextract.gui.widgets import Button, Dialog


class TermbaseExportDialog(Dialog):
    def __init__(self, parent: QWidget, languages: list[str]) -> None:
        super().__init__(parent, tr("Export Termbase"))
        self._names = {tag: format_language(tag) for tag in languages}
        layouts = {
            index: f"{render_message(item.name)} ({item.extension})" for index, item in enumerate(LAYOUTS)
        }
        self.format_box = create_combo_box(layouts, 0)
        self.source_box = create_combo_box(self._names, languages[0])
        self.target_box = create_combo_box({}, "")
        fields = {
            tr("Format"): self.format_box,
            tr("Source language"): self.source_box,
            tr("Target language"): self.target_box,
        }
        set_form_layout(form := QWidget(), fields)
        layout = QVBoxLayout(self)
        layout.addWidget(form)
        layout.addWidget(self.buttons)
        self.buttons.button(Button.Ok).setText(tr("Export…"))
        self.setMinimumWidth(440)
        for box in (self.format_box, self.source_box):
            box.currentIndexChanged.connect(self._list_targets)
        self._list_targets()

    def get_export_layout(self) -> Layout:
        return LAYOUTS[self.format_box.currentIndex()]

    def get_languages(self) -> tuple[str | None, str | None]:
        """Return the source and the target. Both are `None` for the whole termbase."""
        source, target = self.source_box.currentData(), self.target_box.currentData()
        return source if target or self.source_box.currentIndex() else None, target

    def _list_targets(self) -> None:
        self.target_box.clear()
        if self.get_export_layout().writer in (Writer.TABLE, Writer.TBX):
            self.target_box.addItem(tr("All other languages"), None)
        for tag, name in self._names.items():
            if tag != self.source_box.currentData():
                self.target_box.addItem(name, tag)
