"""Menu commands that the end-to-end tests do not reach."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMenu

from termextract.app import settings
from termextract.gui.corpora.manager import CorpusManager
from termextract.gui.dialogs.option_pages import TermsPage

TEXT = "正极材料决定电池容量。正极材料很贵。"


def trigger_action(driver, name):
    driver.window.menus.actions[name].trigger()
    driver.wait_for_tasks()


def test_directory_opens_and_reopens_from_recent_files(driver, tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    trigger_action(driver, "open_directory")
    trigger_action(driver, "close")
    assert driver.review is None

    [recent_menu] = [menu for menu in driver.window.findChildren(QMenu) if menu.title() == "Open Recent"]
    recent_menu.aboutToShow.emit()
    open_action, _separator, clear_action = recent_menu.actions()
    open_action.trigger()
    driver.wait_for_tasks()
    assert [Path(document.path).name for document in driver.session.documents] == ["a.txt"]
    clear_action.trigger()
    assert settings.get_recent_files() == []


def test_options_apply_to_next_job_and_to_open_job(driver, tmp_path):
    (path := tmp_path / "a.txt").write_text(TEXT, "utf-8")

    def select_top_row(dialog):
        page = dialog.findChild(TermsPage)
        page.row_mode.setCurrentText("The best candidates")
        page.top.setValue(1)

    driver.stub_dialogs(select_top_row)
    trigger_action(driver, "options")
    driver.window.open_paths([path])
    driver.wait_for_tasks()
    assert len(driver.get_visible_terms()) == 1

    driver.stub_dialogs(lambda dialog: dialog.findChild(TermsPage).top.setValue(2))
    trigger_action(driver, "options")
    assert len(driver.get_visible_terms()) == 2


def test_dialog_commands_open_their_dialogs(driver):
    titles = []
    driver.stub_dialogs(lambda dialog: titles.append(dialog.windowTitle()))
    for name in ("word_lists", "shortcuts"):
        trigger_action(driver, name)
    assert titles == ["My Word Lists", "Keyboard Shortcuts"]
    trigger_action(driver, "corpora")
    manager = driver.window.findChild(CorpusManager)
    assert manager.isVisible()
    manager.reject()


def test_suggestions_are_not_requested_again_after_decision(review_driver):
    with review_driver.qtbot.assertNotEmitted(review_driver.session.suggestion_task.running_changed):
        review_driver.press_keys("Ctrl+Return", "Ctrl+Z")
