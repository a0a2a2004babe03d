import threading

from PySide6.QtCore import QTimer

from termextract.app import project
from termextract.gui.tasks import call_in_thread
from termextract.storage.projects import ProjectFile, read_project


def test_call_in_thread_runs_the_event_loop_until_it_returns(qtbot):
    timer_event = threading.Event()
    QTimer.singleShot(0, timer_event.set)
    assert call_in_thread(lambda: timer_event.wait(10))


def test_a_bulk_change_is_saved_by_a_thread_and_later_edits_follow(review_driver, monkeypatch, tmp_path):
    driver, path = review_driver, tmp_path / "job.termextract"
    driver.session.project.save_as(path)
    driver.window.menus.actions["close"].trigger()
    driver.window.open_paths([path])
    monkeypatch.setattr(project, "_MIN_BACKGROUND_ROW_COUNT", 2)
    monkeypatch.setattr(project, "_MIN_BACKGROUND_DECISION_COUNT", 2)
    saving_threads, save = [], ProjectFile.save

    def record_thread_and_save(*args):
        saving_threads.append(threading.current_thread())
        save(*args)

    monkeypatch.setattr(ProjectFile, "save", record_thread_and_save)
    driver.review.set_status(range(len(driver.review.table)), "rejected")
    driver.review.set_translation([0], "battery")
    driver.qtbot.waitUntil(lambda: not driver.session.project.has_unsaved_changes)
    assert saving_threads[0] is not threading.main_thread()
    assert read_project(path).decisions == driver.review.decisions
