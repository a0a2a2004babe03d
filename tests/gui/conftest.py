from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from termextract.app import settings
from termextract.gui.localization import install_language
from termextract.gui.main import Application
from termextract.gui.tasks import process_pool
from termextract.gui.widgets import Dialog
from termextract.model.suggestions import SuggestionSet
from tests.app import reviews


class WindowDriver:
    """Sends key events to a real window, and stubs its dialogs."""

    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self.monkeypatch = qtbot, monkeypatch
        settings.set_setting("language", "en")
        self.application = Application()
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.activate_window()

    window = property(lambda self: self.application.window)
    session = property(lambda self: self.application.session)
    workbench = property(lambda self: self.window.workbench)
    review = property(lambda self: self.session.review)
    current_term = property(lambda self: self.review.build_term(self.workbench.table.get_current_row()))

    def activate_window(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def start_review(self, text=reviews.TEXT, **options):
        self.session.project.set_data(
            replace(reviews.extract_data(text, **options), suggestion_set=SuggestionSet())
        )
        self.session.changed.emit()
        return self

    def get_visible_terms(self):
        return [self.review.table.term[row] for row in self.workbench.model.rows]

    def select_terms(self, *terms):
        self.workbench.select_rows(reviews.find_rows(self.review, *terms))

    def get_term(self, term):
        return self.review.build_term(reviews.find_row(self.review, term))

    def press_keys(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def type_text(self, text):
        for character in text:
            QTest.keyClick(QApplication.focusWidget(), character)

    def click_at(self, widget, point):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)

    def wait_for_tasks(self):
        tasks = [self.session.extraction_task, self.session.export_task]
        tasks += self.window.term_actions.tasks if self.window.term_actions else []
        self.qtbot.waitUntil(lambda: not any(task.is_running for task in tasks), timeout=60_000)

    def stub_file_dialogs(self, *paths):
        names = [str(Path(path)) for path in paths]
        self.monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: (names, ""))
        for dialog in ("getOpenFileName", "getSaveFileName"):
            self.monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (names[0], ""))

    def stub_dialogs(self, fill_dialog=lambda dialog: None):
        def fill_and_accept(dialog):
            fill_dialog(dialog)
            dialog.accept()
            return True

        self.monkeypatch.setattr(Dialog, "exec", fill_and_accept)

    def dismiss_error(self):
        [box] = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        text = box.text()
        box.close()
        self.activate_window()
        return text


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))  # offscreen platform


@pytest.fixture(scope="module")
def module_process_pool():
    """Share workers within a module. They keep the data directory of the test that started them."""
    process_pool.close()
    yield
    process_pool.close()


@pytest.fixture
def driver(qtbot, monkeypatch, module_process_pool):
    driver = WindowDriver(qtbot, monkeypatch)
    yield driver
    driver.window.hide()
    driver.session.close()
    driver.window.deleteLater()
    driver.application.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    install_language("en")


@pytest.fixture
def review_driver(driver):
    return driver.start_review()
