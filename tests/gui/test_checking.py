"""Checking a translation in the window, by keyboard."""

from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from termextract.gui.checking.window import CheckWindow
from termextract.model.concepts import Concept, TermEntry
from termextract.storage.termbases import TermbaseFile
from tests.app import reviews
from tests.checking.inputs import GLOSSARY, PAIRS, write_rows


def test_check_ignore_admit_and_save(driver, qtbot, qtmodeltester, tmp_path):
    driver.window.menus.actions["check"].trigger()
    window = driver.window.findChild(CheckWindow)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)

    def press_key(key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(window.windowHandle(), key, modifier)
        tasks = window.check_task, window.report_task
        qtbot.waitUntil(lambda: not any(task.is_running for task in tasks), timeout=60_000)

    def list_segments():
        return [row.issues[0].segment for row in window.table.issue_model.rows if not row.is_heading]

    for field, name, rows in (
        (window.form.file_field, "job.tsv", PAIRS),
        (window.form.glossary_field, "terms.tsv", GLOSSARY),
    ):
        driver.stub_file_dialogs(write_rows(tmp_path / name, rows))
        field.choose_button.click()
    press_key(Qt.Key.Key_F5)
    qtmodeltester.check(window.table.issue_model)
    assert list_segments() == [4, 9, 2, 8]
    assert window.details.description_label.text() == "“电池” should be “battery”, but is “accumulator”."

    press_key(Qt.Key.Key_Insert)
    assert list_segments() == [2, 8]
    press_key(Qt.Key.Key_Delete)
    assert list_segments() == [8]
    press_key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert list_segments() == [2, 8]
    press_key(Qt.Key.Key_Delete)
    press_key(Qt.Key.Key_F5)
    assert list_segments() == [8]

    driver.stub_file_dialogs(tmp_path / "report.xlsx")
    press_key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert [row[0] for row in load_workbook(tmp_path / "report.xlsx").worksheets[0].values] == [
        "Term",
        "隔膜",
    ]

    write_rows(tmp_path / "job.tsv", [(source, source) for source, _ in PAIRS])
    press_key(Qt.Key.Key_F5)
    assert list_segments() == []
    assert "not translated" in window.notice_banner.lines[0]


def test_check_preselects_the_termbase_and_the_unnamed_project(driver, qtbot, tmp_path):
    TermbaseFile(empty_path := tmp_path / "Empty.termbase", create=True).close()
    with TermbaseFile(termbase_path := tmp_path / "Acme.termbase", create=True) as termbase:
        concept = Concept((TermEntry("zh-Hans", "电池"), TermEntry("en", "battery")))
        termbase.write_concepts({"battery": concept})
    driver.start_review(memory=(str(empty_path), str(termbase_path)))
    driver.review.set_translation(reviews.find_rows(driver.review, "水泵"), "water pump")
    driver.window.menus.actions["check"].trigger()
    window = driver.window.findChild(CheckWindow)
    assert window.form.glossary_field.text() == "Acme.termbase, This job’s accepted terms"
    (path := tmp_path / "job.tsv").write_text(
        "zh\ten\n请检查水泵。\tPlease inspect the fan.\n", encoding="utf-8"
    )
    window.form.file_field.set_paths([path])
    window.start_check()
    qtbot.waitUntil(lambda: not window.check_task.is_running, timeout=60_000)
    assert [issue.term for issue in window.review.result.issues] == ["水泵"]
