"""The list of unnamed projects. They contain clients' text, so the user can inspect and delete them."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem

from termextract.app.project import UnnamedProject, delete_unnamed_project, list_unnamed_projects
from termextract.gui.localization import tr
from termextract.gui.prompts import confirm, report_errors
from termextract.gui.review.text import format_job_name
from termextract.gui.widgets import (
    create_bold_label,
    create_muted_label,
    create_primary_button,
    format_tooltip,
)


class UnnamedProjectList(QFrame):
    path_chosen = Signal(Path)
    emptied = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.projects: list[UnnamedProject] = []
        self.view = QTreeWidget(columnCount=3)
        self.view.setRootIsDecorated(False)
        self.view.setHeaderHidden(True)
        self.view.setAccessibleName(tr("Unnamed projects"))
        self.view.header().setStretchLastSection(False)
        self.view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.view.activated.connect(self._open_current)
        note = create_muted_label(
            tr("Unnamed projects stay on this computer, with their text, until you delete them."), wrap=True
        )
        self.open_button = create_primary_button(tr("Continue"))
        self.open_button.clicked.connect(self._open_current)
        self.delete_button = QPushButton(tr("Delete"), autoDefault=False)
        self.delete_button.clicked.connect(self._delete_current)
        layout = QGridLayout(self)
        layout.setContentsMargins(16, 12, 16, 12)
        layout.addWidget(create_bold_label(tr("Carry on where you left off")), 0, 0, 1, 3)
        layout.addWidget(self.view, 1, 0, 1, 3)
        layout.addWidget(note, 2, 0)
        layout.addWidget(self.open_button, 2, 1)
        layout.addWidget(self.delete_button, 2, 2)
        layout.setColumnStretch(0, 1)

    def reload(self) -> None:
        self.projects = list_unnamed_projects()
        self.view.clear()
        for project in self.projects:
            decisions_text = tr("Decisions: {count:,}", count=project.decision_count)
            item = QTreeWidgetItem(
                self.view,
                [
                    format_job_name(project.document_paths),
                    decisions_text,
                    f"{project.modified_time:%Y-%m-%d %H:%M}",
                ],
            )
            item.setToolTip(0, format_tooltip(*project.document_paths[:20]))
        self.view.setCurrentIndex(self.view.model().index(0, 0))
        for button in (self.open_button, self.delete_button):
            button.setEnabled(bool(self.projects))

    def get_current_project(self) -> UnnamedProject:
        return self.projects[self.view.currentIndex().row()]

    def _open_current(self) -> None:
        self.path_chosen.emit(self.get_current_project().path)

    def _delete_current(self) -> None:
        project = self.get_current_project()
        question = tr(
            "Delete the work on {name}? Your documents are not touched.",
            name=format_job_name(project.document_paths),
        )
        if confirm(self, question, tr("Delete")):
            with report_errors(self):
                delete_unnamed_project(project.path)
            self.reload()
            if not self.projects:
                self.emptied.emit()
