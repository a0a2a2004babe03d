"""The dialog that shows an import's conflicts, before anything is saved."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from termextract.app.termbases.merging import Conflict, Resolution
from termextract.gui.localization import tr
from termextract.gui.termbases.labels import get_status_labels
from termextract.gui.termbases.model import configure_table, fit_columns
from termextract.gui.widgets import Button, Dialog, create_bold_label, create_muted_label, format_tooltip
from termextract.model.concepts import TermStatus

_RESOLUTION_COLUMN = 4


class ConflictDialog(Dialog):
    def __init__(self, parent: QWidget, conflicts: Sequence[Conflict]) -> None:
        super().__init__(parent, tr("Conflicts"))
        self._conflicts = conflicts
        self.resolutions = dict.fromkeys(conflicts, Resolution.BOTH)
        self._labels = {
            Resolution.BOTH: tr("Keep Both"),
            Resolution.KEEP: tr("Keep the Termbase’s"),
            Resolution.REPLACE: tr("Prefer the New One"),
        }
        kinds = {
            "translation": tr("Translation"),
            "status": tr("Status"),
            "definition": tr("Definition"),
            "domain": tr("Domain"),
        }
        statuses = get_status_labels()
        self.table = QTableWidget(len(conflicts), _RESOLUTION_COLUMN + 1)
        self.table.setHorizontalHeaderLabels(
            [tr("Term"), tr("Field"), tr("In the termbase"), tr("New"), tr("Decision")]
        )
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        configure_table(self.table, tr("Conflicts"))
        fit_columns(self.table)
        for row, (kind, term, *values) in enumerate(conflicts):
            texts = [statuses[TermStatus(value)] if kind == "status" else value for value in values]
            for column, text in enumerate((term, kinds[kind], *texts)):
                self.table.setItem(row, column, item := QTableWidgetItem(text))
                item.setToolTip(format_tooltip(text))
            self._set_row_resolution(row, Resolution.BOTH)
        choices = QHBoxLayout()
        choices.addWidget(create_muted_label(tr("For the selected rows:")))
        for resolution, label in self._labels.items():
            choices.addWidget(button := QPushButton(label, autoDefault=False))
            button.clicked.connect(partial(self.resolve_selection, resolution))
        choices.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(
            create_bold_label(tr("Conflicts with the termbase: {count:,}", count=len(conflicts)))
        )
        hint = tr("Nothing is saved yet. Keep Both leaves the preferred translation, and admits the new one.")
        layout.addWidget(create_muted_label(hint, wrap=True))
        layout.addWidget(self.table, 1)
        layout.addLayout(choices)
        layout.addWidget(self.buttons)
        self.buttons.button(Button.Ok).setText(tr("Save"))
        self.table.selectRow(0)
        self.resize(920, 480)

    def resolve_selection(self, resolution: Resolution) -> None:
        for index in self.table.selectionModel().selectedRows():
            self._set_row_resolution(index.row(), resolution)

    def _set_row_resolution(self, row: int, resolution: Resolution) -> None:
        conflict = self._conflicts[row]
        if conflict.kind == "status" and resolution is Resolution.BOTH:  # a term has one status
            resolution = Resolution.KEEP
        self.resolutions[conflict] = resolution
        self.table.setItem(row, _RESOLUTION_COLUMN, QTableWidgetItem(self._labels[resolution]))
