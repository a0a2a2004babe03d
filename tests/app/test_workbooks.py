import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment

from termextract.app.term_inputs import TermInput
from termextract.app.workbooks import export_rows, import_glossary
from termextract.progress import Run
from tests.app import reviews
from tests.app.reviews import add_terms, find_rows, list_terms


def import_entries(tmp_path, text):
    (tmp_path / "edited.csv").write_text(text, encoding="utf-8")
    return import_glossary(tmp_path / "edited.csv", "zh-Hans", "en", run=Run()).entries


@pytest.mark.parametrize("extension", [".xlsx", ".csv", ".tsv"])
def test_an_export_carries_the_work_to_another_review_and_changes_nothing_in_its_own(tmp_path, extension):
    review, path = reviews.create_review(), tmp_path / f"glossary{extension}"
    review.set_translation(find_rows(review, "正极材料"), '=cathode, "material" | <&>')
    review.set_note(find_rows(review, "冷却系统"), "two\nlines")
    review.set_status(find_rows(review, "电解液"), "rejected")
    export_rows(review.data, review.table.key, path, None, False, run=Run())
    entries = import_glossary(path, "zh-Hans", "en", run=Run()).entries
    assert add_terms(review, *entries) == 0
    other = reviews.create_review()
    assert add_terms(other, *entries) == 3 and list_terms(other) == list_terms(review)


def test_empty_cells_erase_nothing_and_a_bare_new_term_is_undecided(tmp_path):
    review = reviews.create_review()
    review.set_translation(find_rows(review, "正极材料"), "cathode material")
    add_terms(review, *import_entries(tmp_path, "Term,Translation,Note\n正极材料,,\n固态电池,,\n"))
    decisions = [
        (term.status, term.translation)
        for term in map(review.build_term, find_rows(review, "正极材料", "固态电池"))
    ]
    assert decisions == [("accepted", "cathode material"), ("undecided", "")]


def test_any_two_column_glossary_gives_its_pairs(tmp_path):
    text = "English,Chinese\ncell,电芯\nbattery cell,电芯\n"
    assert import_entries(tmp_path, text) == [TermInput("电芯", translation="cell; battery cell")]


def test_an_unknown_status_is_reported_and_leaves_the_status(tmp_path):
    review, path = reviews.create_review(), tmp_path / "edited.csv"
    path.write_text(
        "Term,Translation,Status\n正极材料,cathode,maybe\n电解液,,not approved\n", encoding="utf-8"
    )
    imported = import_glossary(path, "zh-Hans", "en", run=Run())
    add_terms(review, *imported.entries)
    unknown, rejected = map(review.build_term, find_rows(review, "正极材料", "电解液"))
    assert (unknown.status, unknown.translation, unknown.note) == ("undecided", "cathode", "Status: maybe")
    assert rejected.status == "rejected"
    assert "“maybe”" in imported.notices[0].render()


@pytest.mark.parametrize("header", ["Term,Source,English", "Term,Source,Translation", "中文,Source,英文"])
def test_provenance_is_not_the_translation(tmp_path, header):
    remarks = ("Source: IEC glossary",)
    assert import_entries(tmp_path, f"{header}\n电芯,IEC glossary,cell\n") == [
        TermInput("电芯", None, "cell", remarks=remarks)
    ]
    assert import_entries(tmp_path, f"{header}\n电芯,IEC glossary,\n") == [TermInput("电芯", remarks=remarks)]


def test_a_forbidden_translation_does_not_replace_an_approved_one(tmp_path):
    text = "Chinese,English,Status\n电芯,cell,approved\n电芯,core,forbidden\n隔膜,diaphragm,禁用\n"
    assert import_entries(tmp_path, text) == [
        TermInput("电芯", "accepted", "cell", remarks=("Do not use: core",)),
        TermInput("隔膜", "rejected", remarks=("Do not use: diaphragm",)),
    ]


def test_extra_columns_and_cell_comments_are_added_to_the_note_once(tmp_path):
    review, path = reviews.create_review(), tmp_path / "glossary.xlsx"
    review.set_note(find_rows(review, "正极材料"), "ask the client")
    export_rows(review.data, review.table.key, path, None, False, run=Run())
    workbook = load_workbook(path)
    sheet = workbook.active
    row = next(cell.row for cell in sheet["A"] if cell.value == "正极材料")
    column = sheet.max_column + 1
    sheet.cell(1, column, "Client feedback").comment = Comment("See the style guide", "")
    sheet.cell(row, column, "see IEC 60050")
    sheet.cell(row, 2).comment = Comment("Not\nanode", "")
    workbook.save(path)
    imported = import_glossary(path, "zh-Hans", "en", run=Run())
    assert [add_terms(review, *imported.entries) for _ in range(2)] == [1, 0]
    assert review.build_term(find_rows(review, "正极材料")[0]).note.splitlines() == [
        "ask the client",
        "Client feedback: see IEC 60050",
        "Comment on Translation (en): Not anode",
    ]
    assert [notice.render() for notice in imported.notices] == [
        "Columns added to the notes: “Client feedback”.",
        "Cell comments added to the notes: 1.",
        "Comments that belong to no term were not imported: “See the style guide”.",
    ]
