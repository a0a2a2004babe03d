"""The list of issues: a heading row for each term, and a row for each of its issues."""

from typing import Any, NamedTuple, override

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionRange,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    Qt,
)
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from termextract.gui.localization import tr
from termextract.gui.theme import get_color
from termextract.model.checks import Issue, IssueKind, group_by_term

type _Index = QModelIndex | QPersistentModelIndex

_SEGMENT, _KIND, _SOURCE, _TARGET = range(4)
_PADDING = 6  # pixels
_MAX_CONTEXT_LENGTH = 200  # characters on either side of a highlight
_NO_PARENT = QModelIndex()


class IssueRow(NamedTuple):
    issues: list[Issue]  # one, or all those of a term
    is_heading: bool


def get_kind_label(kind: IssueKind) -> str:
    labels = {
        IssueKind.MISSING: tr("Missing"),
        IssueKind.FORBIDDEN: tr("Forbidden"),
        IssueKind.INCONSISTENT: tr("Inconsistent"),
    }
    return labels[kind]


class IssueModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[IssueRow] = []
        self._ranks: dict[str, int] = {}

    def set_issues(self, issues: list[Issue], *, keep_order: bool) -> None:
        """With `keep_order`, a term does not move when it loses or regains issues."""
        groups = group_by_term(issues)
        if not keep_order:
            self._ranks = {}
        for term in groups:
            self._ranks.setdefault(term, len(self._ranks))
        self.beginResetModel()
        self.rows = []
        for term in sorted(groups, key=self._ranks.__getitem__):
            self.rows += [IssueRow(groups[term], True), *(IssueRow([issue], False) for issue in groups[term])]
        self.endResetModel()

    @override
    def rowCount(self, parent: _Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    @override
    def columnCount(self, parent: _Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else _TARGET + 1

    @override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return (tr("Segment"), tr("Issue"), tr("Source"), tr("Target"))[section]
        return None

    @override
    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        issues, is_heading = self.rows[index.row()]
        issue = issues[0]
        if role == Qt.ItemDataRole.DisplayRole:
            if is_heading:
                count = tr("Issues: {count:,}", count=len(issues))
                return ("", count, issue.term, " | ".join(issue.expected))[index.column()]
            return (str(issue.segment), get_kind_label(issue.kind), issue.source, issue.target)[
                index.column()
            ]
        if role == Qt.ItemDataRole.FontRole and is_heading and index.column() >= _SOURCE:
            font = QFont()
            font.setBold(True)
            return font
        if role == Qt.ItemDataRole.BackgroundRole and is_heading:
            return get_color("hover")
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == _KIND:
            return get_color(
                "muted" if is_heading else "bad" if issue.kind == IssueKind.FORBIDDEN else "text"
            )
        return None


class IssueTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.issue_model = IssueModel()
        self.setModel(self.issue_model)
        self.setAccessibleName(tr("Issues"))
        self.setItemDelegate(_HighlightDelegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 2 * _PADDING)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.resizeSection(_SEGMENT, 80)
        header.resizeSection(_KIND, 110)
        for column in (_SOURCE, _TARGET):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def get_current_row(self) -> IssueRow | None:
        index = self.currentIndex()
        return self.issue_model.rows[index.row()] if index.isValid() else None

    def list_selected_issues(self) -> list[Issue]:
        ranges, rows = self._list_selected_ranges(), self.issue_model.rows
        return [
            issue for part in ranges for row in rows[part.top() : part.bottom() + 1] for issue in row.issues
        ]

    def get_first_selected_row(self) -> int:
        return min((part.top() for part in self._list_selected_ranges()), default=0)

    def _list_selected_ranges(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(index) for index in range(selection.count())]

    def select_issue(self, row: int) -> None:
        """Select the issue at `row` or, if that is a heading, the first below it."""
        if rows := self.issue_model.rows:
            row = min(max(row, 0), len(rows) - 1)
            self.setCurrentIndex(self.issue_model.index(row + rows[row].is_heading, _SEGMENT))


class _HighlightDelegate(QStyledItemDelegate):
    """Paints a segment so that its highlighted words are in view."""

    def __init__(self, table: IssueTable) -> None:
        super().__init__(table)
        self._model = table.issue_model

    def _get_span(self, index: _Index) -> tuple[int, int] | None:
        issues, is_heading = self._model.rows[index.row()]
        spans = {_SOURCE: issues[0].source_span, _TARGET: issues[0].target_span}
        return None if is_heading else spans.get(index.column())

    @override
    def initStyleOption(self, option: Any, index: _Index) -> None:
        super().initStyleOption(option, index)
        if self._get_span(index):
            option.text = ""

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        if not (span := self._get_span(index)):
            return
        text, metrics, (start, end) = index.data(), option.fontMetrics, span
        rect = option.rect.adjusted(_PADDING // 2, 2, -_PADDING, -2)
        free_width = max(rect.width() - metrics.horizontalAdvance(text[start:end]), 0)
        before, after = (
            text[max(start - _MAX_CONTEXT_LENGTH, 0) : start],
            text[end : end + _MAX_CONTEXT_LENGTH],
        )
        before_width = max(free_width // 2, free_width - metrics.horizontalAdvance(after) - 2)
        before = metrics.elidedText(before, Qt.TextElideMode.ElideLeft, before_width)
        after_width = free_width - metrics.horizontalAdvance(before)
        after = metrics.elidedText(after, Qt.TextElideMode.ElideRight, after_width)
        painter.save()
        painter.setClipRect(rect)
        painter.setPen(get_color("text"))
        left = rect.left()
        for part, is_marked in ((before, False), (text[start:end], True), (after, False)):
            part_rect = QRect(left, rect.top(), metrics.horizontalAdvance(part), rect.height())
            if is_marked:
                painter.fillRect(part_rect, get_color("mark"))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
            painter.drawText(part_rect, flags, part)
            left += part_rect.width()
        painter.restore()
