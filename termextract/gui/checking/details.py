"""The current issue: what is wrong, where, and both sides of its segment in full."""

from html import escape
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QTextBrowser, QWidget

from termextract.gui.localization import tr
from termextract.gui.theme import get_color
from termextract.gui.widgets import create_muted_label
from termextract.model.checks import Issue, IssueKind


class IssueDetails(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.description_label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.location_label = create_muted_label(wrap=True)
        self.location_label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.source_view, self.target_view = QTextBrowser(), QTextBrowser()
        self.source_view.setAccessibleName(tr("Source"))
        self.target_view.setAccessibleName(tr("Target"))
        self.target_view.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setRowStretch(1, 1)
        layout.addWidget(self.description_label, 0, 0)
        layout.addWidget(self.location_label, 0, 1)
        layout.addWidget(self.source_view, 1, 0)
        layout.addWidget(self.target_view, 1, 1)

    def show_issue(self, issue: Issue | None) -> None:
        self.description_label.setText(_describe_issue(issue) if issue else "")
        parts = (Path(issue.file).name, issue.location) if issue else ()
        self.location_label.setText(" · ".join(filter(None, parts)))
        self.source_view.setHtml(_format_segment(issue.source, issue.source_span) if issue else "")
        self.target_view.setHtml(_format_segment(issue.target, issue.target_span) if issue else "")
        for view in (self.source_view, self.target_view):
            view.scrollToAnchor("mark")

    def get_selected_text(self) -> str:
        return self.target_view.textCursor().selectedText().strip()


def _describe_issue(issue: Issue) -> str:
    values = {"term": issue.term, "expected": " | ".join(issue.expected), "found": issue.found}
    if issue.kind == IssueKind.INCONSISTENT:
        return tr("“{term}” is “{found}” here, and “{expected}” elsewhere.", **values)
    if issue.kind == IssueKind.FORBIDDEN:
        if issue.expected:
            return tr("“{found}” is forbidden: “{term}” should be “{expected}”.", **values)
        return tr("“{found}” is forbidden.", **values)
    if issue.found:
        return tr("“{term}” should be “{expected}”, but is “{found}”.", **values)
    return tr("“{term}” should be “{expected}”. To admit another wording, select it in the target.", **values)


def _format_segment(text: str, span: tuple[int, int] | None) -> str:
    start, end = span or (0, 0)
    mark = (
        f'<a name="mark" style="background-color: {get_color("mark").name()}">{escape(text[start:end])}</a>'
    )
    return f'<p style="white-space: pre-wrap">{escape(text[:start])}{mark}{escape(text[end:])}</p>'
