import pytest
from PySide6.QtWidgets import QInputDialog

from termextract.gui.commands.options import edit_options
from termextract.model.options import Options

SOURCE, TARGET = "电池管理系统监测电池。", "The battery management system monitors the battery."


@pytest.fixture
def sheet_path(tmp_path):
    path = tmp_path / "strings.csv"
    path.write_text(f"id,source,target\n1,{SOURCE},{TARGET}\n", encoding="utf-8")
    return path


def stub_column_dialog(driver, is_accepted):
    offered_columns = []

    def choose_first_column(parent, title, label, columns, *_):
        offered_columns.extend(columns)
        return columns[0], is_accepted

    driver.monkeypatch.setattr(QInputDialog, "getItem", choose_first_column)
    return offered_columns


def test_opening_a_bilingual_sheet_reads_the_chosen_column(driver, sheet_path):
    offered_columns = stub_column_dialog(driver, is_accepted=True)
    driver.window.open_paths([sheet_path])
    driver.wait_for_tasks()
    assert offered_columns == ["source", "target"]
    assert driver.review.extraction.job.text.strip() == SOURCE
    assert driver.session.next_options == Options()


def test_cancelling_the_column_choice_keeps_the_open_job(review_driver, sheet_path):
    review = review_driver.review
    offered_columns = stub_column_dialog(review_driver, is_accepted=False)
    review_driver.window.open_paths([sheet_path])
    review_driver.wait_for_tasks()
    assert offered_columns and review_driver.review is review


def test_changing_the_column_option_rereads_the_sheet(driver, sheet_path):
    stub_column_dialog(driver, is_accepted=True)
    driver.window.open_paths([sheet_path])
    driver.wait_for_tasks()
    driver.stub_dialogs(lambda dialog: dialog._pages["Reading"].columns.setText("target"))
    edit_options(driver.window)
    driver.wait_for_tasks()
    assert driver.review.extraction.job.text.strip() == TARGET
