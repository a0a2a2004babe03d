"""The entry point of the graphical interface."""

import signal
import sys
from pathlib import Path
from typing import override

from PySide6.QtCore import QEvent, QLocale, QLoggingCategory, QObject, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from termextract.app import crashes, review_tasks, settings
from termextract.gui.commands.alignment import offer_unfinished_alignment
from termextract.gui.commands.documents import add_documents
from termextract.gui.help import show_crash
from termextract.gui.localization import get_system_language, install_language
from termextract.gui.prompts import report_errors
from termextract.gui.session import Session
from termextract.gui.tasks import process_pool
from termextract.gui.theme import apply_theme, get_font, load_icon
from termextract.gui.window import MainWindow


class Application(QObject):
    """Owns the session and its window, which is recreated when the interface language changes."""

    def __init__(self) -> None:
        super().__init__()
        # A repaint acquires the GIL many times while a background thread pickles a job.
        sys.setswitchinterval(0.0005)
        self.session = Session()
        QApplication.setStyle("Fusion")
        QApplication.setWindowIcon(load_icon("termextract"))
        apply_theme(settings.get_setting("theme"))
        QApplication.styleHints().colorSchemeChanged.connect(
            self._apply_theme, Qt.ConnectionType.QueuedConnection
        )
        self.window = self._create_window()

    def open(self, files: list[str], project: str | None) -> None:
        paths = [Path(file) for file in files]
        if project:
            with report_errors(self.window):
                self.session.open_project(Path(project), create=True)
                add_documents(self.window, paths)
        else:
            self.window.open_paths(paths)
        if files or project:
            self.window.offer_recovery(current_job_only=False)
        offer_unfinished_alignment(self.window)

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.window.open_paths([Path(event.file())])
        return False

    def _create_window(self) -> MainWindow:
        language = settings.get_setting("language") or get_system_language(QLocale.system())
        install_language(language)
        QApplication.setFont(get_font(language))
        window = MainWindow(self.session)
        window.preference_changed.connect(self._apply_preference, Qt.ConnectionType.QueuedConnection)
        window.show()
        return window

    def _apply_preference(self, name: str) -> None:
        if name == "theme":
            self._apply_theme()
            return
        old_window = self.window
        old_window.save_layout()
        self.window = self._create_window()
        if old_window.workbench and self.window.workbench:
            self.window.workbench.select_rows(old_window.workbench.table.get_selected_rows())
        old_window.hide()
        old_window.deleteLater()

    def _apply_theme(self) -> None:
        apply_theme(settings.get_setting("theme"))
        if self.window.workbench:
            self.window.workbench.show_current_term()


def run(files: list[str], project: str | None) -> int:
    process_pool.start_idle_worker(review_tasks.preload_models)
    QLoggingCategory.setFilterRules("qt.text.font.db=false")  # it logs every font that lacks a script
    application = QApplication(sys.argv[:1])
    application.setApplicationName("TermExtract")
    application.setDesktopFileName("termextract")
    if sys.platform == "win32":  # without an application id, the taskbar shows Python's icon
        from ctypes import windll

        windll.shell32.SetCurrentProcessExplicitAppUserModelID("TermExtract")
    sys.excepthook = show_crash
    crashes.enable_fault_logging()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's event loop blocks Python's handler
    try:
        controller = Application()
        if sys.platform == "darwin":  # where the Finder opens files by an event
            application.installEventFilter(controller)
        controller.open(files, project)
        return application.exec()
    finally:
        process_pool.close()
