"""End-to-end tests from opening documents to exporting, with real worker processes."""

import os
import signal
from dataclasses import fields, replace

import openpyxl
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from termextract.gui.commands.options import change_options
from termextract.gui.dialogs.options import OptionsDialog
from termextract.gui.tasks import process_pool
from termextract.model.options import Options
from termextract.resources import RESOURCE_DIRECTORY
from tests.app import pool_tasks, reviews

SAMPLE_DIRECTORY = RESOURCE_DIRECTORY / "samples"


def read_rows(path):
    return list(openpyxl.load_workbook(path).worksheets[0].values)


def test_open_review_and_export_workbook(driver, tmp_path):
    driver.window.welcome_page.corpus_picker.set_corpus(str(SAMPLE_DIRECTORY / "corpus"))
    driver.stub_file_dialogs(SAMPLE_DIRECTORY / "zh-hans.txt")
    driver.press_keys("Ctrl+O")
    assert driver.window.pages.currentWidget() is driver.window.progress_page
    driver.wait_for_tasks()
    assert driver.workbench.table.hasFocus() and driver.workbench.table.get_selected_positions().tolist() == [
        0
    ]
    assert driver.review.extraction.reference and "电池管理系统" in driver.get_visible_terms()

    first, _, third = driver.get_visible_terms()[:3]
    driver.press_keys("Ctrl+Return", "Ctrl+D")
    driver.type_text("a translation")
    driver.press_keys("Return")
    left_count = len(driver.review.table) - 3
    assert driver.window.status_bar.counts_label.text() == f"2 accepted · 1 rejected · {left_count:,} left"

    buttons = []
    driver.stub_dialogs(lambda dialog: buttons.append(dialog.export_button.text()))
    driver.stub_file_dialogs(tmp_path / "glossary")
    driver.press_keys("Ctrl+E")
    driver.wait_for_tasks()
    assert buttons == ["Export 2 Terms…"] and driver.window.success_banner.lines == ["Saved glossary.xlsx."]
    assert [row[:2] for row in read_rows(tmp_path / "glossary.xlsx")[1:]] == [
        (first, None),
        (third, "a translation"),
    ]


def test_export_contains_visible_unrejected_rows_in_table_order(review_driver, tmp_path):
    driver = review_driver
    driver.workbench.table.cycle_sort_order(1)
    driver.press_keys("Ctrl+F")
    driver.workbench.filters.search_box.setText("系统")
    before = driver.get_visible_terms()
    driver.press_keys("Return", "Down", "Ctrl+D")
    driver.stub_dialogs()
    driver.stub_file_dialogs(tmp_path / "some.xlsx")
    driver.press_keys("Ctrl+E")
    driver.wait_for_tasks()
    assert (
        len(before) > 2
        and [row[0] for row in read_rows(tmp_path / "some.xlsx")[1:]] == before[:1] + before[2:]
    )


def test_workbook_import_is_one_undo_step(review_driver, tmp_path):
    driver, path = review_driver, tmp_path / "for the client.xlsx"
    driver.select_terms("正极材料", "冷却系统")
    driver.press_keys("Ctrl+Return")
    driver.stub_dialogs()
    driver.stub_file_dialogs(path)
    driver.press_keys("Ctrl+E")
    driver.wait_for_tasks()

    workbook = openpyxl.load_workbook(path)
    sheet = workbook.worksheets[0]
    rows = {row[0].value: row for row in sheet.rows}
    rows["正极材料"][1].value, rows["正极材料"][5].value = "cathode material", "client's wording"
    rows["冷却系统"][4].value = "Rejected"
    sheet.append(["发现过热时切断电路", "cut-off"])
    sheet.append(["固态电池", "solid-state battery"])
    sheet.insert_rows(1)
    sheet["A1"] = "Battery glossary"
    workbook.save(path)
    before = reviews.list_terms(driver.review)
    driver.press_keys("Ctrl+I")
    driver.wait_for_tasks()
    assert (driver.get_term("正极材料").translation, driver.get_term("正极材料").note) == (
        "cathode material",
        "Comment: client's wording",
    )
    assert driver.get_term("冷却系统").status == "rejected"
    assert [driver.get_term(term).frequency for term in ("发现过热时切断电路", "固态电池")] == [1, 0]
    assert "Terms changed: 4" in driver.window.success_banner.lines[0]
    driver.press_keys("Ctrl+Z")
    assert [replace(term, suggestions=[]) for term in reviews.list_terms(driver.review)] == before


def test_skipped_files_are_listed_in_notice_banner(driver, tmp_path):
    (tmp_path / "broken.txt").write_bytes(b"")
    driver.application.open([str(SAMPLE_DIRECTORY / "en.txt"), str(tmp_path / "broken.txt")], None)
    driver.wait_for_tasks()
    assert (
        driver.get_visible_terms()
        and driver.window.notice_banner.isVisible()
        and "broken.txt" in driver.window.notice_banner.lines[0]
    )
    (tmp_path / "broken.txt").write_text("A mended file about flux capacitors.", encoding="utf-8")
    driver.press_keys("F5")
    driver.wait_for_tasks()
    assert len(driver.session.documents) == 2 and driver.window.notice_banner.isHidden()


def test_failed_or_cancelled_extraction_keeps_open_review(review_driver, tmp_path):
    driver, review = review_driver, review_driver.review
    driver.window.open_paths([tmp_path / "missing.txt"])
    driver.wait_for_tasks()
    assert "missing.txt" in driver.dismiss_error()
    driver.window.open_paths([SAMPLE_DIRECTORY / "en.txt"])
    driver.window.progress_page.progress_bar.cancel_button.click()
    assert driver.review is review and driver.workbench.table.hasFocus()


def test_window_recovers_from_terminated_worker(driver):
    with driver.qtbot.waitSignal(driver.session.extraction_task.progress, timeout=60_000):
        driver.session.extraction_task.start(pool_tasks.run_until_cancelled)
    for pid in process_pool.pids:
        os.kill(pid, signal.SIGTERM)
    driver.wait_for_tasks()
    assert "background process stopped" in driver.dismiss_error()
    driver.window.welcome_page.sample_buttons["zh-Hant"].click()
    driver.wait_for_tasks()
    assert driver.review.extraction.language == "zh-Hant"


def test_pasted_text_and_a_dropped_file_make_one_job(driver, tmp_path):
    QApplication.clipboard().setText(reviews.TEXT)
    driver.press_keys("Ctrl+V")
    driver.wait_for_tasks()
    driver.select_terms("正极材料")
    driver.press_keys("Ctrl+Return")

    path, mime_data = tmp_path / "more.txt", QMimeData()
    path.write_text("固态电池也需要正极材料。", encoding="utf-8")
    mime_data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime_data, *buttons))
    driver.wait_for_tasks()
    assert (driver.get_term("正极材料").status, driver.get_term("正极材料").frequency) == ("accepted", 3)

    path.write_text("钠离子电池不同。", encoding="utf-8")
    driver.press_keys("F5")
    driver.wait_for_tasks()
    assert len(driver.session.documents) == 2 and driver.get_term("正极材料").frequency == 2
    QApplication.clipboard().clear()


def test_every_option_has_a_control(driver):
    options = Options(
        corpus="news",
        top=7,
        min_freq=3,
        words=(2, 4),
        min_doc_freq=2,
        max_doc_share=0.25,
        case_sensitive=True,
        stopwords=("a.txt",),
        known=("b.txt",),
        only=("c.txt",),
        memory=("d.tmx", "e.tmx"),
        accept_suggestions=True,
        language="zh-Hant",
        target_language="fr",
        rank="tfidf",
        tf="max",
        idf="plain",
        norm="l1",
        encoding="cp1253",
        memory_pair=(("f.docx", "g.docx"),),
        names_only=True,
        no_ocr=True,
        column=("Source", "C"),
    )
    unchanged_names = {
        option.name for option in fields(Options) if getattr(options, option.name) == option.default
    }
    assert unchanged_names == {"file_encodings", "model_url", "model"}  # these have their own dialogs
    for expected, base_options in ((options, Options()), (Options(), options)):
        dialog = OptionsDialog(driver.window, expected, [])
        dialog._options = base_options  # so that only the controls can supply the expected values
        assert dialog.get_options() == expected


def test_list_all_button_shows_every_candidate(driver):
    driver.start_review(top=3)
    total = driver.review.extraction.candidate_count
    assert driver.window.status_bar.list_all_button.isVisible()
    driver.window.status_bar.list_all_button.click()
    driver.wait_for_tasks()
    assert len(driver.get_visible_terms()) == total and driver.window.status_bar.list_all_button.isHidden()


def test_undo_restores_rows_after_empty_extraction(review_driver):
    driver, terms = review_driver, review_driver.get_visible_terms()
    driver.press_keys("End", "Alt+3")
    change_options(driver.window, min_freq=99)
    driver.wait_for_tasks()
    assert (
        not driver.get_visible_terms() and driver.workbench.table.placeholder_text == "No terms were found."
    )
    driver.press_keys("Ctrl+Z")
    assert driver.get_visible_terms() == terms and driver.window.notice_banner.isHidden()


def test_suggestion_requires_shortcut_and_memory_is_scoped_to_job(review_driver, tmp_path):
    driver = review_driver
    (tmp_path / "client.tsv").write_text("正极材料\tcathode material\n", encoding="utf-8")
    driver.stub_file_dialogs(tmp_path / "client.tsv")
    driver.window.menus.actions["memory"].trigger()
    driver.wait_for_tasks()
    driver.select_terms("正极材料")
    driver.qtbot.waitUntil(lambda: bool(driver.current_term.suggestions), timeout=60_000)
    assert driver.current_term.translation == ""
    driver.press_keys("Ctrl+1")
    assert (driver.get_term("正极材料").translation, driver.get_term("正极材料").status) == (
        "cathode material",
        "accepted",
    )
    driver.window.open_paths([SAMPLE_DIRECTORY / "zh-hans.txt"])
    driver.wait_for_tasks()
    assert driver.session.options.memory == ()
