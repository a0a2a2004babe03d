"""The window that runs a check, and lets the user ignore its issues or admit their wordings."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QSplitter, QVBoxLayout, QWidget

from termextract.app.checking.choices import CheckReview
from termextract.app.checking.reports import save_report
from termextract.app.checking.running import check_translation
from termextract.gui.banner import Banner
from termextract.gui.checking.details import IssueDetails
from termextract.gui.checking.inputs import InputForm
from termextract.gui.checking.table import IssueTable
from termextract.gui.files import choose_output_path
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import report_errors, show_error
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.gui.widgets import create_muted_label, parse_shortcuts
from termextract.model.checks import CheckResult
from termextract.model.concepts import is_termbase

_MAX_LABEL_WORDING_LENGTH = 30  # characters


class CheckWindow(QWidget):
    def __init__(self, parent: QWidget | None = None, glossaries: Sequence[Path] = ()) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Check a Translation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.review: CheckReview | None = None
        self.check_task, self.report_task = BackgroundTask(self), BackgroundTask(self)
        self.form, self.table, self.details = InputForm(), IssueTable(), IssueDetails()
        self.notice_banner, self.success_banner = Banner(), Banner(is_success=True)
        self.summary_label, self.ignored_box = create_muted_label(), QCheckBox(tr("Show ignored"))
        self.ignore_button = self._create_button("Del Ctrl+D", self._ignore_selection)
        self.admit_button = self._create_button("Ins Ctrl+Return Ctrl+Enter", self._admit_wording)
        self.undo_button = self._create_button("Ctrl+Z", self._undo_choice, tr("Undo"))
        self.report_button = self._create_button("Ctrl+S Ctrl+E", self._save_report, tr("Save Report…"))
        self._build_layout()

        self.form.glossary_field.set_paths(glossaries)
        self.form.file_field.textChanged.connect(self._update_controls)
        self.form.check_button.clicked.connect(lambda: self.start_check())
        QShortcut(QKeySequence("F5"), self, self.form.check_button.click)
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)
        self.check_task.finished.connect(self._show_result)
        self.check_task.failed.connect(self._show_failure)
        self.report_task.finished.connect(
            lambda: self.success_banner.show_messages([tr("The report is saved.")])
        )
        self.report_task.failed.connect(lambda text: show_error(self, text))
        for task in (self.check_task, self.report_task):
            task.running_changed.connect(self._update_controls)
        self.ignored_box.toggled.connect(lambda: self._show_issues(0))
        self.table.selectionModel().currentRowChanged.connect(self._show_current_issue)
        self.table.selectionModel().selectionChanged.connect(self._update_controls)
        self.details.target_view.selectionChanged.connect(self._update_controls)
        self.form.file_field.choose_button.setFocus()
        self._update_controls()

    def start_check(self, *, is_thorough: bool = False) -> None:
        for banner in (self.notice_banner, self.success_banner):
            banner.show_messages([])
        self.check_task.start(check_translation, **self.form.get_arguments(), thorough=is_thorough)

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self.check_task.cancel()
        event.setAccepted(not self.report_task.is_running)

    def _create_button(self, shortcuts: str, callback: Callable[[], None], text: str = "") -> QPushButton:
        button, keys = QPushButton(text), parse_shortcuts(shortcuts)
        button.setToolTip(", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys))
        button.clicked.connect(callback)
        for key in keys:
            QShortcut(key, self, button.click).setAutoRepeat(False)
        return button

    def _build_layout(self) -> None:
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self.details)
        splitter.setSizes([700, 300])
        buttons = QHBoxLayout()
        for widget in (self.ignore_button, self.admit_button, self.undo_button, self.ignored_box):
            buttons.addWidget(widget)
        buttons.addStretch()
        buttons.addWidget(self.summary_label)
        buttons.addWidget(self.report_button)
        layout = QVBoxLayout(self)
        progress_bars = map(TaskProgressBar, (self.check_task, self.report_task))
        for part in (self.form, *progress_bars, self.notice_banner, self.success_banner):
            layout.addWidget(part)
        layout.addWidget(splitter, 1)
        layout.addLayout(buttons)
        available_size = self.screen().availableSize()
        self.resize(min(available_size.width() - 80, 1300), min(available_size.height() - 80, 860))

    def _show_result(self, result: CheckResult) -> None:
        self.review = CheckReview(result)
        buttons = {tr("Check Thoroughly"): lambda: self.start_check(is_thorough=True)}
        notices = list(map(render_message, result.notices))
        self.notice_banner.show_messages(notices, None if result.is_complete else buttons)
        self.success_banner.show_messages([] if result.issues else [tr("No issues were found.")])
        self.ignored_box.setChecked(False)
        self._show_issues(0, keep_order=False)

    def _show_failure(self, text: str) -> None:
        self.review = None
        self.notice_banner.show_messages([text])
        self._show_issues(0)

    def _show_issues(self, row: int, *, keep_order: bool = True) -> None:
        result = self.review.result if self.review else None
        issues = (result.ignored if self.ignored_box.isChecked() else result.issues) if result else []
        self.table.issue_model.set_issues(issues, keep_order=keep_order)
        self.table.select_issue(row)
        self.table.setFocus()
        self.summary_label.setText(render_message(result.summary) if result else "")
        self._show_current_issue()

    def _show_current_issue(self) -> None:
        row = self.table.get_current_row()
        self.details.show_issue(row.issues[0] if row else None)
        self._update_controls()

    def _get_wording(self) -> str:
        """Return the words that the user selected in the target, or else those that were found."""
        row = self.table.get_current_row()
        return self.details.get_selected_text() or row.issues[0].found or "" if row else ""

    def _update_controls(self) -> None:
        is_ready = self.review is not None and not self.check_task.is_running
        shows_ignored, wording = self.ignored_box.isChecked(), self._get_wording()
        self.form.check_button.setEnabled(bool(self.form.file_field.paths))
        self.ignore_button.setText(tr("Restore (Del)") if shows_ignored else tr("Ignore (Del)"))
        self.ignore_button.setEnabled(is_ready and self.table.selectionModel().hasSelection())
        label = wording[:_MAX_LABEL_WORDING_LENGTH].replace("&", "&&")
        self.admit_button.setText(
            tr("Admit “{wording}” (Ins)", wording=label) if label else tr("Admit (Ins)")
        )
        self.admit_button.setEnabled(is_ready and bool(wording) and not shows_ignored)
        self.undo_button.setEnabled(is_ready and bool(self.review and self.review.can_undo))
        self.ignored_box.setEnabled(is_ready)
        self.report_button.setEnabled(is_ready and not self.report_task.is_running)

    def _apply_choice(self, choose: Callable[[CheckReview], None], message: str = "") -> None:
        if not self.review:
            return
        row = self.table.get_first_selected_row()
        with report_errors(self):
            choose(self.review)
            self.success_banner.show_messages([message] if message else [])
            self._show_issues(row)

    def _ignore_selection(self) -> None:
        choose = CheckReview.restore_issues if self.ignored_box.isChecked() else CheckReview.ignore_issues
        self._apply_choice(lambda review: choose(review, self.table.list_selected_issues()))

    def _admit_wording(self) -> None:
        if not (row := self.table.get_current_row()):
            return
        issue, wording = row.issues[0], self._get_wording()
        path = Path(issue.glossary)
        if issue.source_span and is_termbase(path):
            message = tr("“{wording}” is now an admitted term in {name}.", wording=wording, name=path.name)
        else:
            message = tr("“{wording}” is accepted in later checks. No file was changed.", wording=wording)
        self._apply_choice(lambda review: review.admit_wording(issue, wording), message)

    def _undo_choice(self) -> None:
        self._apply_choice(CheckReview.undo_choice)

    def _save_report(self) -> None:
        if not self.review:
            return
        checked_path = Path(self.review.result.files[-1])
        base_path = checked_path.with_name(tr("{name} check", name=checked_path.stem))
        if path := choose_output_path(self, tr("Save Report"), base_path, tr("Excel workbook"), ".xlsx"):
            self.success_banner.show_messages([])
            self.report_task.start(save_report, path, self.review.result, force=True)
