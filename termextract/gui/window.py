"""The main window: it shows the page for the session's state, and implements `CommandContext`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import QByteArray, QPoint, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from termextract.app import settings
from termextract.app.project import list_unnamed_projects
from termextract.app.review import RECOMMENDED_RERANK_DECISIONS
from termextract.errors import Message
from termextract.formats.columns import ColumnChoiceError
from termextract.gui.banner import Banner
from termextract.gui.commands import documents, encodings, glossaries, options, projects, termbases
from termextract.gui.commands.columns import choose_column_and_retry
from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.help import format_shortcut
from termextract.gui.localization import render_message, tr
from termextract.gui.menus import Menus
from termextract.gui.prompts import confirm, show_error
from termextract.gui.review.actions import TermActions
from termextract.gui.review.text import format_job_name
from termextract.gui.review.workbench import Workbench
from termextract.gui.session import Session
from termextract.gui.status_bar import StatusBar
from termextract.gui.toolbar import ToolBar
from termextract.gui.welcome import ProgressPage, WelcomePage
from termextract.model.options import Options

_RERANK_HINT_DECISIONS = 20  # the number of decisions for which the re-ranking hint stays visible


class MainWindow(QMainWindow):
    preference_changed = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.session = session
        self.workbench: Workbench | None = None
        self.term_actions: TermActions | None = None
        self.welcome_page, self.progress_page = WelcomePage(), ProgressPage(session.extraction_task)
        self.save_error_banner, self.notice_banner, self.recovery_banner = Banner(), Banner(), Banner()
        self.warning_banner = Banner()
        self.success_banner = Banner(is_success=True)
        self.pages, self.status_bar, self.menus = QStackedWidget(), StatusBar(), Menus(self)
        self.tool_bar = ToolBar(self.menus.actions)
        self._shown_options: Options | None = None
        self._build_layout()

        self.welcome_page.open_button.clicked.connect(lambda: documents.choose_and_open_files(self))
        self.welcome_page.paste_button.clicked.connect(lambda: documents.paste_document(self))
        self.welcome_page.options_button.clicked.connect(lambda: options.edit_options(self))
        self.welcome_page.path_chosen.connect(lambda path: self.open_paths([path]))
        # The default list has terms that occur once, so the full list must have them too.
        self.status_bar.list_all_button.clicked.connect(
            lambda: options.change_options(self, top=0, min_freq=1)
        )
        self.tool_bar.corpus_picker.corpus_changed.connect(self._change_corpus)
        self.tool_bar.language_picker.language_chosen.connect(
            lambda tag: options.change_options(self, language=tag)
        )
        session.changed.connect(self._show_review)
        session.suggestions_changed.connect(self._show_suggestions)
        session.export_task.finished.connect(self._show_export_result)
        session.extraction_task.running_changed.connect(self._show_page)
        for task in (session.extraction_task, session.export_task):
            task.failed.connect(self._show_failure)
        for task in (session.export_task, session.suggestion_task):
            task.running_changed.connect(self.refresh_state)
            self.status_bar.add_task(task)
        self.welcome_page.reload()
        self._show_review()

    @property
    def widget(self) -> QMainWindow:
        return self

    @property
    def new_job_corpus_picker(self) -> CorpusPicker:
        return self.welcome_page.corpus_picker

    @property
    def active_corpus_picker(self) -> CorpusPicker:
        return self.tool_bar.corpus_picker if self.session.review else self.new_job_corpus_picker

    def open_paths(self, paths: Sequence[Path]) -> None:
        documents.open_paths(self, paths)

    def reload_history(self) -> None:
        self.welcome_page.reload()

    def show_result(
        self,
        lines: Sequence[str],
        buttons: Mapping[str, Callable[[], object]] | None = None,
        *,
        has_warnings: bool = False,
    ) -> None:
        self.success_banner.show_messages([])
        self.warning_banner.show_messages([])
        banner = self.warning_banner if has_warnings else self.success_banner
        banner.show_messages(lines, buttons)

    def show_status(self, text: str) -> None:
        self.status_bar.show_status(text)

    def finish_editing(self) -> None:
        if self.workbench:
            self.workbench.table.finish_editing()

    def set_preference(self, name: str, value: str | None) -> None:
        self.finish_editing()
        settings.set_setting(name, value)
        self.preference_changed.emit(name)

    def confirm_close(self) -> bool:
        self.finish_editing()
        if self.session.project.has_unsaved_changes:
            self.session.project.retry_save()
        question = tr("Your latest changes could not be saved. Leave without them?")
        return not self.session.project.has_unsaved_changes or confirm(self, question, tr("Leave"))

    def offer_recovery(self, *, current_job_only: bool) -> None:
        """Offer the latest unnamed project with decisions; if `current_job_only`, on the same document."""
        paths = {document.path for document in self.session.documents}
        for project in list_unnamed_projects():
            if project.decision_count and (
                not current_job_only or paths.intersection(project.document_paths)
            ):
                text = tr(
                    "Your earlier work on {name} is kept, unnamed.",
                    name=format_job_name(project.document_paths),
                )
                self.recovery_banner.show_messages(
                    [text], {tr("Continue It"): lambda path=project.path: self._recover_project(path)}
                )
                return

    def save_layout(self) -> None:
        settings.set_setting("geometry", self.saveGeometry().toBase64().toStdString())
        if self.workbench:
            self.workbench.save_layout()

    def refresh_state(self) -> None:
        session, project = self.session, self.session.project
        workbench = None if session.extraction_task.is_running else self.workbench
        name = (
            project.path.stem
            if project.path
            else format_job_name([document.path for document in session.documents])
        )
        self.setWindowTitle(f"{name} — TermExtract" if name else "TermExtract")
        self.save_error_banner.show_messages(
            [render_message(project.save_error)] if project.save_error else [],
            {tr("Save As…"): partial(projects.save_project_as, self)},
        )
        if workbench or not self.workbench:
            buttons = {tr("Choose Encoding…"): partial(encodings.choose_encodings, self)}
            self.notice_banner.show_messages(
                session.get_notices(), buttons if encodings.list_encoding_paths(session) else None
            )
        self.menus.update_actions(workbench)
        if workbench:
            self.status_bar.show_counts(workbench, self._get_status_hint(workbench))
            workbench.details.suggestions.set_busy(session.suggestion_task.is_running)
            if self._shown_options != session.options:
                self._shown_options = session.options
                self.tool_bar.corpus_picker.set_corpus(session.options.corpus)
                self.tool_bar.language_picker.set_language(workbench.review.extraction.language)
            session.request_suggestions()

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        question = tr("The glossary is still being written. Leave without it?")
        if not self.confirm_close() or (
            self.session.export_task.is_running and not confirm(self, question, tr("Leave"))
        ):
            event.ignore()
            return
        if not termbases.close_termbase_windows(self):
            event.ignore()
            return
        self.save_layout()
        self.session.close()

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime_data = event.mimeData()
        is_external_text = mime_data.hasText() and not mime_data.hasUrls() and not event.source()
        if is_external_text or documents.get_local_paths(mime_data):
            event.acceptProposedAction()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if paths := documents.get_local_paths(event.mimeData()):
            documents.add_or_open_paths(self, paths)
        else:
            documents.add_text(self, event.mimeData().text())

    def _build_layout(self) -> None:
        self.pages.addWidget(self.welcome_page)
        self.pages.addWidget(self.progress_page)
        banner_layout = QVBoxLayout()
        banner_layout.setContentsMargins(10, 2, 10, 2)
        banner_layout.setSpacing(4)
        for banner in (
            self.save_error_banner,
            self.notice_banner,
            self.recovery_banner,
            self.warning_banner,
            self.success_banner,
        ):
            banner_layout.addWidget(banner)
        layout = QVBoxLayout(central_widget := QWidget())
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(banner_layout)
        layout.addWidget(self.pages, 1)
        self.setCentralWidget(central_widget)
        self.addToolBar(self.tool_bar)
        self.setStatusBar(self.status_bar)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.get_setting("geometry", "").encode())):
            available_size = self.screen().availableSize()
            self.resize(min(available_size.width() - 60, 1440), min(available_size.height() - 80, 900))
            if available_size.width() <= 1440:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _show_review(self) -> None:
        review = self.session.review
        if self.term_actions:
            self.term_actions.cancel_tasks()
        if self.workbench and self.workbench.review is not review:
            self.workbench.save_layout()
            self.pages.removeWidget(self.workbench)
            self.workbench.deleteLater()
            self.workbench = self.term_actions = None
            for banner in (
                self.notice_banner,
                self.recovery_banner,
                self.warning_banner,
                self.success_banner,
            ):
                banner.show_messages([])
        if self.workbench:
            self.workbench.refresh()
        elif review:
            self._install_workbench(Workbench(review))
            if not review.decisions:
                self.offer_recovery(current_job_only=True)
        self._show_page()

    def _install_workbench(self, workbench: Workbench) -> None:
        self.workbench, self.term_actions = workbench, TermActions(workbench)
        self.pages.addWidget(workbench)
        for task in self.term_actions.tasks:
            self.status_bar.add_task(task)
        self.term_actions.count_added_terms()
        self.term_actions.status_posted.connect(self.show_status)
        self.term_actions.imported.connect(self._show_import_result)
        workbench.changed.connect(self.refresh_state)
        workbench.details.suggestions.attach_requested.connect(lambda: options.attach_memories(self))
        workbench.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        workbench.table.customContextMenuRequested.connect(self._show_term_menu)

    def _show_page(self) -> None:
        if self.session.extraction_task.is_running and self.term_actions:
            self.term_actions.cancel_tasks()  # their results would refer to the previous text
            self.success_banner.show_messages([])
        page = (
            self.progress_page
            if self.session.extraction_task.is_running
            else self.workbench or self.welcome_page
        )
        self.pages.setCurrentWidget(page)
        if page is self.progress_page:
            page.setFocus()
        else:
            (self.workbench.table if self.workbench else self.welcome_page.open_button).setFocus()
        self.tool_bar.setVisible(bool(self.workbench))
        self.tool_bar.corpus_picker.setEnabled(page is self.workbench)
        self.tool_bar.language_picker.setEnabled(page is self.workbench)
        self._shown_options = None  # resets the picker, in case a corpus change was cancelled
        self.status_bar.setVisible(page is self.workbench)
        self.refresh_state()

    def _show_suggestions(self) -> None:
        if self.workbench:
            self.workbench.refresh()
            self.workbench.show_suggestions()

    def _change_corpus(self) -> None:
        if self.session.review:
            options.change_options(self, corpus=self.tool_bar.corpus_picker.get_corpus())

    def _show_import_result(self, text: str) -> None:
        self.success_banner.show_messages([])
        self.success_banner.show_messages([text])

    def _show_export_result(self, notices: list[Message]) -> None:
        if path := self.session.export_path:
            glossaries.show_export_result(self, path, notices)

    def _show_failure(self, text: str) -> None:
        task = self.session.extraction_task
        error, task.error = task.error, None
        if isinstance(error, ColumnChoiceError):
            choose_column_and_retry(self, error)
        else:
            show_error(self, text)

    def _show_term_menu(self, point: QPoint) -> None:
        if self.workbench:
            self.menus.term_menu.popup(self.workbench.table.viewport().mapToGlobal(point))

    def _recover_project(self, path: Path) -> None:
        self.recovery_banner.show_messages([])
        self.open_paths([path])

    def _get_status_hint(self, workbench: Workbench) -> str:
        """Return the main shortcuts, or the re-ranking hint once there are enough decisions."""
        review, actions = workbench.review, self.menus.actions
        accept, reject, take = (format_shortcut(actions[name]) for name in ("accept", "reject", "take_1"))
        decided_count = sum(review.count_by_status()[1:])
        if (
            review.can_rerank
            and review.term_list.priority is None
            and 0 <= decided_count - RECOMMENDED_RERANK_DECISIONS < _RERANK_HINT_DECISIONS
        ):
            return tr("You have decided enough for “Re-rank the Rest” to learn from.")
        if actions["take_1"].isEnabled():
            return tr(
                "{accept} accepts · {reject} rejects · {take} takes the suggestion",
                accept=accept,
                reject=reject,
                take=take,
            )
        return tr("{accept} accepts · {reject} rejects · type to translate", accept=accept, reject=reject)
