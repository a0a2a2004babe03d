"""The dialog that shows the changes in an edited glossary before they are applied."""

from collections.abc import Sequence
from typing import Any, override

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QLabel, QTableView, QVBoxLayout, QWidget

from termextract.app.columns import CATEGORY_LABELS, STATUS_LABELS
from termextract.app.reviewed_rows import STATUSES
from termextract.app.term_inputs import InputPreview, TermInput
from termextract.gui.localization import render_message, tr
from termextract.gui.review.model import ROOT_INDEX, ModelIndex, Role
from termextract.gui.theme import get_color
from termextract.gui.widgets import Button, Dialog, create_muted_label, format_tooltip
from termextract.model.review import Decision

_TERM_SECTION, _OLD_SECTION, _NEW_SECTION, _COMMENT_SECTION = range(4)
_MAX_FITTED_ROW_COUNT = 300  # measuring more rows would stall the window


class ImportPreviewModel(QAbstractTableModel):
    def __init__(self, previews: Sequence[InputPreview]) -> None:
        super().__init__()
        self.previews = previews
        self.is_checked = [True] * len(previews)
        self._headings = tr("Term"), tr("Old"), tr("New"), tr("Comment")

    @override
    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.previews)

    @override
    def columnCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self._headings)

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self._headings[section] if is_heading else None

    @override
    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == _TERM_SECTION else flags

    @override
    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        match role:
            case Role.DisplayRole:
                return _format_cells(self.previews[index.row()])[index.column()]
            case Role.ToolTipRole if text := self.data(index):
                return format_tooltip(*text.splitlines())
            case Role.CheckStateRole if index.column() == _TERM_SECTION:
                return Qt.CheckState.Checked if self.is_checked[index.row()] else Qt.CheckState.Unchecked
            case Role.ForegroundRole if index.column() == _OLD_SECTION:
                return get_color("muted")
        return None

    @override
    def setData(self, index: ModelIndex, value: Any, role: int = Role.EditRole) -> bool:
        self.is_checked[index.row()] = Qt.CheckState(value) == Qt.CheckState.Checked
        self.dataChanged.emit(index, index)
        return True


class ImportPreviewDialog(Dialog):
    def __init__(
        self, parent: QWidget, file_name: str, previews: Sequence[InputPreview], font: QFont
    ) -> None:
        super().__init__(parent, tr("Import an Edited Glossary"))
        self.model = ImportPreviewModel(previews)
        table = QTableView(showGrid=False)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setAccessibleName(tr("Changes"))
        table.setFont(font)
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.verticalHeader().hide()
        table.verticalHeader().setMinimumSectionSize(table.fontMetrics().height() + 10)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        if len(previews) <= _MAX_FITTED_ROW_COUNT:
            table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        else:
            table.verticalHeader().setDefaultSectionSize(2 * table.fontMetrics().height() + 8)
        summary = tr("Terms that {name} changes: {count:,}", name=file_name, count=len(previews))
        hint = tr("Untick a term to keep it as it is. Its comment is still added to its note.")
        layout = QVBoxLayout(self)
        layout.addWidget(QLabel(summary, textFormat=Qt.TextFormat.PlainText))
        layout.addWidget(table)
        layout.addWidget(create_muted_label(hint))
        layout.addWidget(self.buttons)
        self.buttons.button(Button.Ok).setText(tr("Apply Changes"))
        self.resize(1040, 520)

    def get_inputs(self) -> list[TermInput]:
        """Return the checked inputs, and the remarks of the unchecked ones that are listed terms."""
        return [
            preview.term_input if is_checked else preview.term_input.keep_remarks_only()
            for preview, is_checked in zip(self.model.previews, self.model.is_checked, strict=True)
            if is_checked or preview.old
        ]


def _format_cells(preview: InputPreview) -> tuple[str, str, str, str]:
    """Return the texts of a row. The translation is always shown; other fields only if they change."""
    old = preview.old or Decision(preview.new.term)
    new = preview.new._replace(note=preview.term_input.note or old.note)  # without the remarks
    old_lines = [old.translation_text or "—" if preview.old else tr("(not in the list)")]
    new_lines = [tr("(same translation)") if old.translations == new.translations else new.translation_text]
    if not new.translations:
        old_lines, new_lines = old_lines[: preview.old is None], []
    for old_line, new_line in zip(_format_fields(old), _format_fields(new), strict=True):
        if old_line != new_line:
            old_lines.append(old_line if preview.old else "")
            new_lines.append(new_line)
    comments = [remark.removeprefix("Comment: ") for remark in preview.new_remarks]
    return new.term, "\n".join(old_lines).strip(), "\n".join(new_lines), "\n".join(comments)


def _format_fields(decision: Decision) -> list[str]:
    return [
        tr("Status: {status}", status=render_message(STATUS_LABELS[STATUSES.index(decision.status)])),
        tr("Category: {category}", category=render_message(CATEGORY_LABELS[decision.category or "term"])),
        tr("Definition: {text}", text=decision.definition or "—"),
        tr("Note: {text}", text=decision.note or "—"),
    ]
