"""Concepts as table rows: a column for each language, then the forbidden terms and the fields."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import override

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from termextract.errors import UserError
from termextract.gui.localization import tr
from termextract.gui.termbases.labels import format_language
from termextract.gui.widgets import format_tooltip
from termextract.model.concepts import Concept, TermStatus

type Index = QModelIndex | QPersistentModelIndex

_PAGE_SIZE = 100  # rows that are read together
_MAX_STRETCHED_COLUMN_COUNT = 7
_ROOT = QModelIndex()


class ConceptModel(QAbstractTableModel):
    """Holds only row numbers, and reads the concepts that are shown."""

    def __init__(
        self, read_concepts: Callable[[Sequence[int]], list[Concept]], *, shows_notes: bool = False
    ) -> None:
        super().__init__()
        self._shows_notes = shows_notes
        self._read_concepts = read_concepts
        self._pages: dict[int, list[Concept]] = {}
        self._headings: list[str] = []
        self.numbers: list[int] = []
        self.languages: list[str] = []

    def set_rows(self, numbers: list[int], languages: list[str]) -> None:
        self.beginResetModel()
        self.numbers, self.languages, self._pages = numbers, languages, {}
        self._headings = [*map(format_language, languages), tr("Forbidden"), tr("Definition"), tr("Domain")]
        self._headings += [tr("Note")] * self._shows_notes
        self.endResetModel()

    def reload_cells(self) -> None:
        self._pages = {}
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def get_concept(self, row: int) -> Concept | None:
        """Return `None` while the file is unreadable, or if another window has deleted a row of the page."""
        page, offset = divmod(row, _PAGE_SIZE)
        numbers = self.numbers[page * _PAGE_SIZE : (page + 1) * _PAGE_SIZE]
        if page not in self._pages:
            self._pages[page] = []
            with suppress(UserError):
                self._pages[page] = self._read_concepts(numbers)
        return self._pages[page][offset] if len(self._pages[page]) == len(numbers) else None

    @override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    @override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    @override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        is_label = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headings[section] if is_label and section < len(self._headings) else None

    @override
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) or not index.isValid():
            return None
        if not (concept := self.get_concept(index.row())):
            return None
        cells = ["; ".join(concept.list_texts(tag)) for tag in self.languages]
        forbidden = "; ".join(term.text for term in concept.terms if term.status is TermStatus.FORBIDDEN)
        text = [*cells, forbidden, concept.definition, concept.domain, concept.note][index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return format_tooltip(*text.splitlines()) if text else None
        return " ".join(text.split())


def configure_table(table: QTableView, accessible_name: str) -> None:
    table.setAccessibleName(accessible_name)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setWordWrap(False)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    table.horizontalHeader().setHighlightSections(False)
    table.horizontalHeader().setDefaultSectionSize(150)


def fit_columns(table: QTableView) -> None:
    """Share the width between a few columns. Many keep their width, and scroll."""
    header, modes = table.horizontalHeader(), QHeaderView.ResizeMode
    header.setSectionResizeMode(
        modes.Stretch if header.count() <= _MAX_STRETCHED_COLUMN_COUNT else modes.Interactive
    )
