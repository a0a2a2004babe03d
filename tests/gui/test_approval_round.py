"""The sheet for the client, and the import of their changes."""

import openpyxl
import pytest
from PySide6.QtCore import Qt

import termextract
from termextract.app.export_detection import is_export
from termextract.app.term_inputs import preview_inputs
from termextract.app.workbooks import export_rows, import_glossary
from termextract.errors import UserError
from termextract.formats.writers.recognition import has_export_signature
from termextract.gui.dialogs.export import ExportDialog
from termextract.gui.widgets import Dialog
from termextract.model.documents import Document
from termextract.model.suggestions import SuggestionSet
from termextract.progress import Run
from tests.app import reviews

CLIENT_HEADER = ["Term (zh-Hans)", "Translation (en)", "Definition", "Example", "Approval", "Comment"]


@pytest.fixture
def extraction():
    return termextract.extract(Document("a.txt", reviews.TEXT), top=3)


def test_the_client_sheet_is_printable_and_has_no_scores(extraction, tmp_path):
    terms, path = extraction.terms, tmp_path / "client.xlsx"
    terms[0].translation, terms[1].definition = "=1+1", "A definition."
    termextract.export_glossary(path, extraction, terms, columns="client")
    [sheet] = openpyxl.load_workbook(path).worksheets
    assert [cell.value for cell in sheet[1]] == CLIENT_HEADER
    assert [cell.value for cell in sheet["A"][1:]] == [term.term for term in terms]
    assert (sheet["B2"].value, sheet["B2"].data_type, sheet["C3"].value) == ("=1+1", "s", "A definition.")
    [validation] = sheet.data_validations.dataValidation
    assert "E2" in validation.sqref and "approved" in validation.formula1
    assert sheet.page_setup.orientation == "landscape" and sheet.sheet_properties.pageSetUpPr.fitToPage
    assert sheet.print_title_rows == "$1:$1" and sheet["D2"].alignment.wrap_text and is_export(path)


def test_an_edited_client_csv_is_still_recognized(extraction, tmp_path):
    termextract.export_glossary(
        path := tmp_path / "client.csv", extraction, extraction.terms, columns="client"
    )
    assert has_export_signature(path)


def test_columns_are_written_in_the_requested_order(extraction, tmp_path):
    path = tmp_path / "a.csv"
    termextract.export_glossary(path, extraction, extraction.terms, columns="Frequency, category")
    assert path.read_text(encoding="utf-8-sig").splitlines()[0] == "Term (zh-Hans),Frequency,Category"


@pytest.mark.parametrize(("name", "columns"), [("a.csv", "term,colour"), ("a.csv", ""), ("a.tbx", "client")])
def test_invalid_columns_are_refused(extraction, tmp_path, name, columns):
    with pytest.raises(UserError, match="olumn"):
        termextract.export_glossary(tmp_path / name, extraction, extraction.terms, columns=columns)
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("columns", ["client", "all"])
def test_an_unedited_export_changes_nothing(tmp_path, columns):
    review, path = reviews.create_review(), tmp_path / "a.xlsx"
    [row] = reviews.find_rows(review, "正极材料")
    key = review.table.key[row]
    review.set_suggestions(SuggestionSet(definitions={key: "Attached."}, forbidden={key: ["anode", "minus"]}))
    review.set_translation([row], "cathode material; positive material")
    review.set_category(reviews.find_rows(review, "水泵"), "other_name")
    export_rows(review.data, review.table.key, path, None, False, [columns], run=Run())
    entries = import_glossary(path, "zh-Hans", "en", run=Run()).entries
    assert entries and preview_inputs(review, entries) == []


def test_the_export_dialog_remembers_its_columns(review_driver):
    dialog = ExportDialog(review_driver.workbench)
    assert dialog.column_chooser.preset_box.currentIndex() == 0
    dialog.column_chooser.checkboxes["category"].click()
    dialog.accept()
    assert "category" in ExportDialog(review_driver.workbench).get_columns()


def test_changes_are_previewed_and_an_unchecked_one_keeps_only_its_comment(review_driver, tmp_path):
    driver, path, cells = review_driver, tmp_path / "returned.csv", []
    driver.review.set_translation(reviews.find_rows(driver.review, "正极材料", "电芯", "水泵"), "mine")
    path.write_text(
        ",".join(CLIENT_HEADER) + ",Reviewer\n正极材料,cathode,,,approved,House style,QA\n"
        "电芯,core,,,,Shorter,\n水泵,mine,,,approved,,\n",
        encoding="utf-8",
    )
    driver.stub_file_dialogs(path)
    before = reviews.list_terms(driver.review)
    driver.monkeypatch.setattr(Dialog, "exec", lambda dialog: False)
    driver.press_keys("Ctrl+I")
    driver.wait_for_tasks()
    assert reviews.list_terms(driver.review) == before

    def uncheck_second_change(dialog):
        model = dialog.model
        cells.extend(
            [model.index(row, column).data() for column in range(4)] for row in range(model.rowCount())
        )
        model.setData(model.index(1, 0), Qt.CheckState.Unchecked.value, Qt.ItemDataRole.CheckStateRole)

    driver.stub_dialogs(uncheck_second_change)
    driver.press_keys("Ctrl+I")
    driver.wait_for_tasks()
    assert cells == [
        ["正极材料", "mine", "cathode", "House style\nReviewer: QA"],
        ["电芯", "mine", "core", "Shorter"],
    ]
    assert [(term.translation, term.note) for term in map(driver.get_term, ("正极材料", "电芯"))] == [
        ("cathode", "Comment: House style\nReviewer: QA"),
        ("mine", "Comment: Shorter"),
    ]
