import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from termextract.app import settings
from termextract.app.project import Project, list_unnamed_projects
from termextract.app.project_terms import read_project_terms
from termextract.gui import unnamed
from termextract.gui.dialogs.word_lists import WordListsDialog
from termextract.gui.help import show_crash
from termextract.gui.window import MainWindow
from tests.app import reviews


def test_unnamed_project_is_recovered_after_process_kill(request, tmp_path):
    (tmp_path / "job.txt").write_text(reviews.TEXT, encoding="utf-8")
    code = """
import sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from termextract.gui.main import Application
application, controller = QApplication(), Application()
def edit_terms():
    QTest.keyClicks(controller.window.workbench.table, "x")
    controller.window.menus.actions["accept"].trigger()
    controller.window.menus.actions["reject"].trigger()
    print("done", flush=True)
controller.session.changed.connect(edit_terms)
controller.open(sys.argv[1:], None)
application.exec()
"""
    with subprocess.Popen(
        [sys.executable, "-c", code, tmp_path / "job.txt"], stdout=subprocess.PIPE
    ) as process:
        output = process.stdout.readline()
        process.kill()
    assert output.strip() == b"done"
    driver = request.getfixturevalue("driver")
    assert driver.window.welcome_page.unnamed_list.isVisible()
    driver.window.welcome_page.unnamed_list.open_button.click()
    assert driver.review.count_by_status()[1:] == [1, 1] and driver.review.build_term(0).translation == "x"
    assert driver.current_term.term == driver.get_visible_terms()[2]


def test_the_project_option_creates_saves_and_reopens(driver, tmp_path):
    path, document = tmp_path / "电池.termextract", tmp_path / "job.txt"
    document.write_text(reviews.TEXT, encoding="utf-8")
    driver.application.open([str(document)], str(path))
    driver.wait_for_tasks()
    assert driver.window.windowTitle() == "电池 — TermExtract"
    driver.type_text("still typing")
    driver.press_keys("Ctrl+W")
    assert driver.window.welcome_page.isVisible() and not list_unnamed_projects()
    assert [term.translation for term in read_project_terms(path, None, None)[1]] == ["still typing"]
    document.unlink()
    driver.stub_file_dialogs(path)
    driver.press_keys("Ctrl+O")
    assert driver.review.build_term(0).translation == "still typing" and settings.get_recent_files()[
        0
    ] == str(path)


def test_locked_project_shows_error_until_saved_to_another_path(driver, tmp_path):
    other = Project.open(tmp_path / "job.termextract", create=True)
    other.set_data(reviews.extract_data())
    driver.application.open([], str(other.path))
    driver.press_keys("Ctrl+Return")
    assert (
        driver.window.save_error_banner.isVisible()
        and "another window" in driver.window.save_error_banner.lines[0]
    )
    driver.stub_file_dialogs(tmp_path / "mine.termextract")
    driver.press_keys("Ctrl+S")
    assert (
        driver.window.save_error_banner.isHidden()
        and len(read_project_terms(tmp_path / "mine.termextract", None, 0)[1]) == 1
    )
    other.close()


def test_unnamed_work_is_offered_with_its_document_and_can_be_deleted(review_driver, home, monkeypatch):
    driver = review_driver
    driver.press_keys("Ctrl+Return", "Ctrl+W")
    driver.start_review()
    assert "battery.txt" in driver.window.recovery_banner.lines[0]
    driver.press_keys("Ctrl+W")
    monkeypatch.setattr(unnamed, "confirm", lambda *_: True)
    driver.window.welcome_page.unnamed_list.delete_button.click()
    assert not list((home / "unnamed").iterdir()) and driver.window.welcome_page.unnamed_list.isHidden()


def test_window_size_is_restored(driver):
    driver.window.showNormal()
    driver.window.resize(driver.window.width(), 640)
    driver.window.close()
    new_window = MainWindow(driver.session)
    driver.qtbot.addWidget(new_window)
    assert new_window.height() == 640


def test_the_word_lists_can_be_edited(review_driver):
    review_driver.select_terms(hidden := "电池管理系统")
    review_driver.press_keys("Ctrl+Shift+D")
    dialog = WordListsDialog(review_driver.window)
    assert dialog.editors["hidden_terms"].toPlainText() == hidden
    dialog.editors["hidden_terms"].setPlainText(" 电解液 \n\n")
    dialog.editors["stop_words"].setPlainText("材料")
    dialog.accept()
    later_terms = reviews.create_review().table.term
    assert (
        hidden in later_terms
        and "电解液" not in later_terms
        and not any(term.endswith("材料") for term in later_terms)
    )


def test_crash_shows_dialog_and_logs_no_document_text(driver, home):
    crash_texts = []

    def close_dialog():
        crash_texts.append(QApplication.activeModalWidget().informativeText())
        QApplication.activeModalWidget().close()

    try:
        {}[reviews.TEXT]
    except KeyError as error:
        QTimer.singleShot(0, close_dialog)
        show_crash(KeyError, error, error.__traceback__)
    log = home / "logs" / "crashes.log"
    assert str(log) in crash_texts[0] and Path(__file__).name in log.read_text(encoding="utf-8")
    assert "电池" not in log.read_text(encoding="utf-8")
