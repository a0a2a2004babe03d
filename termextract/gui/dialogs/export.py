"""The dialog that selects the rows, the format and the columns of an export."""

from collections.abc import Collection
from typing import override

import numpy as np
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from termextract.app import settings
from termextract.app.reviewed_rows import ACCEPTED, REJECTED
from termextract.app.sort_filter import RowCategory
from termextract.formats.writers import LAYOUTS, Layout, Writer
from termextract.formats.writers.columns import CLIENT_COLUMNS, COLUMN_SETS, COLUMN_TITLES, CORPUS_COLUMNS
from termextract.gui.localization import render_message, tr
from termextract.gui.review.workbench import Workbench
from termextract.gui.widgets import Button, Dialog, create_bold_label, create_muted_label

_CHECKBOXES_PER_LINE = 5


class ColumnChooser(QWidget):
    """A preset and one checkbox per column of a plain table."""

    def __init__(self, has_corpus: bool) -> None:
        super().__init__()
        names = [name for name in COLUMN_TITLES if has_corpus or name not in CORPUS_COLUMNS]
        self._presets = [
            CLIENT_COLUMNS,
            ("term", "translation"),
            tuple(name for name in COLUMN_SETS["all"] if name in names),
        ]
        self.preset_box = QComboBox(placeholderText=tr("My own choice"))
        self.preset_box.setAccessibleName(tr("Columns"))
        self.preset_box.addItems(
            [
                tr("A sheet for the client to approve"),
                tr("Terms and translations"),
                tr("Everything, with scores"),
            ]
        )
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.addWidget(create_bold_label(tr("Columns")), 0, 0)
        layout.addWidget(self.preset_box, 1, 0, 1, _CHECKBOXES_PER_LINE)
        self.checkboxes = {name: QCheckBox(render_message(COLUMN_TITLES[name])) for name in names}
        for index, checkbox in enumerate(self.checkboxes.values()):
            checkbox.toggled.connect(self._show_matching_preset)
            layout.addWidget(checkbox, 2 + index % _CHECKBOXES_PER_LINE, index // _CHECKBOXES_PER_LINE)
        self.checkboxes["term"].setEnabled(False)
        self._set_columns(settings.get_setting("export_columns", CLIENT_COLUMNS))
        self.preset_box.activated.connect(lambda index: self._set_columns(self._presets[index]))

    def get_columns(self) -> tuple[str, ...]:
        return tuple(name for name, checkbox in self.checkboxes.items() if checkbox.isChecked())

    def _set_columns(self, names: Collection[str]) -> None:
        for name, checkbox in self.checkboxes.items():
            checkbox.setChecked(name in names or name == "term")

    def _show_matching_preset(self) -> None:
        columns = self.get_columns()
        self.preset_box.setCurrentIndex(self._presets.index(columns) if columns in self._presets else -1)


class ExportDialog(Dialog):
    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench, tr("Export Glossary"))
        self._review = review = workbench.review
        self._keys = review.table.key
        order, visible_rows = workbench.sort_filter.order, workbench.model.rows
        is_accepted = review.is_listed & (review.status == ACCEPTED)
        accepted_rows = order[is_accepted[order]]
        unrejected_rows = visible_rows[review.status[visible_rows] != REJECTED]
        selected_rows = np.array(workbench.table.get_selected_rows(), np.intp)
        self._scopes = [
            (tr("All accepted terms ({count:,})", count=len(accepted_rows)), accepted_rows),
            (
                tr("The rows shown, except the rejected ones ({count:,})", count=len(unrejected_rows)),
                unrejected_rows,
            ),
            (tr("The selected rows ({count:,})", count=len(selected_rows)), selected_rows),
        ]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 14)
        layout.addWidget(create_bold_label(tr("Terms, in the table’s order")))
        self.scope_group = QButtonGroup(self)
        for index, (text, rows) in enumerate(self._scopes):
            self.scope_group.addButton(button := QRadioButton(text), index)
            button.setEnabled(bool(len(rows)))
            layout.addWidget(button)

        self.format_box = QComboBox(maxVisibleItems=20)
        self.format_box.setAccessibleName(tr("Format"))
        for export_layout in LAYOUTS:
            self.format_box.addItem(
                f"{render_message(export_layout.name)} ({export_layout.extension})",
                f"{export_layout.tool}{export_layout.extension}",
            )
        self.format_box.setCurrentIndex(
            max(self.format_box.findData(settings.get_setting("export_layout", "")), 0)
        )
        self.column_chooser = ColumnChooser(review.extraction.reference is not None)
        self.format_box.currentIndexChanged.connect(self._update_column_chooser)
        self._update_column_chooser()
        self._summary_label = create_muted_label()
        self.export_button = self.buttons.button(Button.Ok)
        layout.addSpacing(8)
        layout.addWidget(create_bold_label(tr("Format")))
        layout.addWidget(self.format_box)
        layout.addWidget(self.column_chooser)
        layout.addSpacing(8)
        layout.addWidget(self._summary_label)
        layout.addSpacing(10)
        layout.addWidget(self.buttons)
        self.setMinimumWidth(440)

        self.scope_group.idToggled.connect(self._update_summary)
        enabled_buttons = (button for button in self.scope_group.buttons() if button.isEnabled())
        default_button = next(enabled_buttons, self.scope_group.button(0))
        default_button.setChecked(True)
        default_button.setFocus()

    def get_term_keys(self) -> list[str]:
        _, rows = self._scopes[self.scope_group.checkedId()]
        return [self._keys[row] for row in rows.tolist()]

    def get_export_layout(self) -> Layout:
        return LAYOUTS[self.format_box.currentIndex()]

    def get_columns(self) -> tuple[str, ...] | None:
        """Return None if the chosen format has fixed columns."""
        return self.column_chooser.get_columns() if self.get_export_layout().writer is Writer.TABLE else None

    @override
    def accept(self) -> None:
        settings.set_setting("export_layout", self.format_box.currentData())
        settings.set_setting("export_columns", self.column_chooser.get_columns())
        super().accept()

    def _update_column_chooser(self) -> None:
        self.column_chooser.setEnabled(self.get_columns() is not None)

    def _update_summary(self) -> None:
        rows = self.get_term_keys()
        translated_keys = {key for key, decision in self._review.decisions.items() if decision.translation}
        translated_rows = [self._review.row_by_key[key] for key in translated_keys.intersection(rows)]
        lines = [tr("With a translation: {count:,} of {rows:,}", count=len(translated_rows), rows=len(rows))]
        if forbidden_count := int(RowCategory.FORBIDDEN.compute_mask(self._review)[translated_rows].sum()):
            lines.append(tr("With a forbidden translation: {count:,}", count=forbidden_count))
        self._summary_label.setText(" · ".join(lines))
        self.export_button.setText(
            tr("Export 1 Term…") if len(rows) == 1 else tr("Export {count:,} Terms…", count=len(rows))
        )
        self.export_button.setEnabled(bool(rows))
