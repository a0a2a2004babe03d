"""The alignment window: its pages, its background tasks and its stored work."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import QLockFile, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from termextract.app.alignment import tasks
from termextract.app.alignment.editing import AlignmentEditor
from termextract.app.alignment.saving import save_alignment
from termextract.app.inputs import check_not_extraction_input
from termextract.errors import Message
from termextract.gui import files
from termextract.gui.alignment.editor_page import EditorPage
from termextract.gui.alignment.start_page import StartPage
from termextract.gui.banner import Banner
from termextract.gui.dialogs.pair_chooser import format_pair_name
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import confirm, report_errors, show_error
from termextract.gui.session import Session
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.storage.alignments import AlignmentStore, StoredAlignment, list_alignments


class AlignmentWindow(QWidget):
    """Stored work is erased on closing, unless it has corrections that no saved file holds."""

    def __init__(self, parent: QWidget, session: Session, attach_memory: Callable[[Path], None]) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Align Documents"))
        self.resize(self.screen().availableSize().boundedTo(parent.size()))
        self._session, self._attach_memory = session, attach_memory
        self.start_page, self._pages = StartPage(), QStackedWidget()
        self.editor_page: EditorPage | None = None
        self.load_task, self.save_task = BackgroundTask(self), BackgroundTask(self)
        self.warning_banner, self.success_banner = Banner(), Banner(is_success=True)
        self._lock: QLockFile | None = None
        self._saved_path: Path | None = None  # a file that holds every correction
        self._pending_save: tuple[Path, bool] | None = None  # the path, and whether to attach it
        self._pages.addWidget(self.start_page)
        messages = QVBoxLayout()
        messages.setContentsMargins(10, 2, 10, 2)
        for banner in (self.warning_banner, self.success_banner):
            messages.addWidget(banner)
        for task in (self.load_task, self.save_task):
            messages.addWidget(TaskProgressBar(task))
            task.failed.connect(self._show_failure)
            task.running_changed.connect(self._show_running)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(messages)
        layout.addWidget(self._pages, 1)
        self.start_page.align_button.clicked.connect(self._start_alignment)
        self.start_page.resume_requested.connect(self.resume_alignment)
        self.start_page.discard_requested.connect(self._discard_alignment)
        self.load_task.finished.connect(self._show_alignment)
        self.save_task.finished.connect(self._finish_saving)
        session.changed.connect(self._update_attach_button)
        self.start_page.show_unfinished(list_alignments())

    def resume_alignment(self, path: Path) -> None:
        if self._acquire_lock(path):
            self.load_task.start(tasks.resume_alignment, path)

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self.load_task.cancel()
        self.save_task.cancel()
        if self.editor_page and (self._saved_path or not self.editor_page.editor.undo_stack):
            with report_errors(self):
                self.editor_page.editor.store.erase()
        if self._lock:
            self._lock.unlock()

    def _start_alignment(self) -> None:
        self.warning_banner.show_messages([])
        paths, page = map(Path, self.start_page.chooser.get_paths()), self.start_page
        self.load_task.start(tasks.start_alignment, *paths, page.get_options(), page.presegmented.isChecked())

    def _discard_alignment(self, path: Path) -> None:
        question = tr("Discard this alignment and its corrections? Your own files are not touched.")
        if confirm(self, question, tr("Discard")) and self._acquire_lock(path):
            with report_errors(self):
                AlignmentStore(path).erase()
            self.start_page.show_unfinished(list_alignments())

    def _acquire_lock(self, path: Path) -> bool:
        """Lock the stored alignment at `path`, since the edits of two windows would corrupt it."""
        if self._lock:
            self._lock.unlock()
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(0)  # stale only once its process has ended
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        show_error(self, tr("This alignment is open in another window."))
        return False

    def _show_alignment(self, stored: StoredAlignment) -> None:
        if not self._acquire_lock(stored.path):
            return
        self.editor_page = page = EditorPage(AlignmentEditor(stored))
        page.edited.connect(self._forget_saved_file)
        page.save_button.clicked.connect(
            partial(self._save_as, tr("Translation memory"), ".tmx", attaches=False)
        )
        page.excel_button.clicked.connect(
            partial(self._save_as, tr("Excel workbook"), ".xlsx", attaches=False)
        )
        page.attach_button.clicked.connect(self._use_as_memory)
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        self.setWindowTitle(format_pair_name(stored.alignment.source_path, stored.alignment.target_path))
        self.warning_banner.show_messages(list(map(render_message, stored.alignment.notices)))
        self._update_attach_button()
        page.table.setFocus()

    def _use_as_memory(self) -> None:
        if self._saved_path and self._saved_path.is_file():
            self._attach_file(self._saved_path)
        else:
            self._save_as(tr("Translation memory"), ".tmx", attaches=True)

    def _save_as(self, format_name: str, extension: str, *_: object, attaches: bool) -> None:
        assert self.editor_page
        alignment = self.editor_page.editor.alignment
        source = Path(alignment.source_path)
        if path := files.choose_output_path(
            self, tr("Save the Alignment"), source.parent / source.stem, format_name, extension
        ):
            with report_errors(self):
                if review := self._session.review:
                    check_not_extraction_input(path, review.extraction)
                self._pending_save = path, attaches
                self.save_task.start(
                    save_alignment, path, replace(alignment, pairs=[*alignment.pairs]), force=True
                )

    def _finish_saving(self, notices: list[Message]) -> None:
        assert self._pending_save
        self._saved_path, attaches = self._pending_save
        self.success_banner.show_messages(
            [tr("Saved {name}.", name=self._saved_path.name), *map(render_message, notices)]
        )
        if attaches:
            self._attach_file(self._saved_path)

    def _attach_file(self, path: Path) -> None:
        if self._session.review:
            self._attach_memory(path)
            self.close()

    def _forget_saved_file(self) -> None:
        self._saved_path = None
        self.success_banner.show_messages([])

    def _update_attach_button(self) -> None:
        if self.editor_page:
            self.editor_page.attach_button.setEnabled(self._session.review is not None)

    def _show_running(self, is_running: bool) -> None:
        """No edit can happen during a save, so a saved file holds every correction."""
        self._pages.setEnabled(not is_running)
        if self.editor_page and not is_running:
            self.editor_page.table.setFocus()

    def _show_failure(self, text: str) -> None:
        self.warning_banner.show_messages([])
        self.warning_banner.show_messages([text])
