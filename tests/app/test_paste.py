import pytest

from termextract.app.columns import NOTE, TRANSLATION
from termextract.app.paste import parse_cells, paste_cells
from tests.app import reviews


@pytest.fixture
def review():
    review = reviews.create_review()
    review.set_translation(range(4), "old")
    return review


def get_cell_texts(review, column=TRANSLATION):
    return [column.format_cell(review, row) for row in range(4)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("\r\n", [[""]]),
        ("a\r\n\r\nb\r\n", [["a"], [""], ["b"]]),
        ("a\rb\t\n", [["a"], ["b", ""]]),
        ('"two\nlines"\t"5"" disk"\nc', [["two lines", '5" disk'], ["c"]]),
        ('"smart" grid\n"unclosed\nc', [['"smart" grid'], ['"unclosed'], ["c"]]),
    ],
)
def test_parse_cells(text, expected):
    assert parse_cells(text) == expected


@pytest.mark.parametrize(
    ("text", "selected_rows", "rows_below", "expected", "notice_count"),
    [
        ("a\n", [0, 2], [], ["a", "old", "a", "old"], 0),
        ("a\nb", [3], [1, 0], ["old", "b", "old", "a"], 0),
        ("a\nb", [0, 1, 2, 3], [], ["a", "b", "old", "old"], 0),
        ("a\nb\nc", [0, 2], [], ["a", "old", "b", "old"], 1),
        ("a\n\nc", [0], [1, 2, 3], ["a", "", "c", "old"], 0),
        ("", [0], [1], ["old"] * 4, 0),
    ],
)
def test_lines_are_assigned_to_rows(review, text, selected_rows, rows_below, expected, notice_count):
    notices = paste_cells(review, text, TRANSLATION, selected_rows, rows_below)
    assert (get_cell_texts(review), len(notices)) == (expected, notice_count)


def test_semicolons_separate_synonyms(review):
    paste_cells(review, "cell;battery cell", TRANSLATION, [0], [])
    decision = review.get_decision(0)
    assert (decision.translation, decision.synonyms) == ("cell", ("battery cell",))
    assert get_cell_texts(review)[0] == "cell; battery cell"


def test_second_column_is_pasted_into_notes(review):
    paste_cells(review, "a\tx\nb\ty", TRANSLATION, [0], [1, 2])
    assert get_cell_texts(review) == ["a", "b", "old", "old"]
    assert get_cell_texts(review, NOTE) == ["x", "y", "", ""]


def test_lines_starting_with_listed_terms_are_assigned_by_term(review):
    terms = review.table.term
    paste_cells(review, f"{terms[2]}\tc\n{terms[1]}\n{terms[0]}\ta", TRANSLATION, [0], [1, 2, 3])
    assert get_cell_texts(review) == ["a", "old", "c", "old"]
    paste_cells(review, f"{terms[0]}\ta", TRANSLATION, [3], [])
    assert get_cell_texts(review) == ["a", "old", "c", "a"]
