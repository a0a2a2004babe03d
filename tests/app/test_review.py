from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import termextract
from termextract.app.review import Review
from termextract.app.review_tasks import find_suggestions
from termextract.app.reviewed_rows import UNDECIDED
from termextract.app.term_inputs import TermInput
from termextract.model.documents import Document
from termextract.progress import Run
from tests.app import reviews
from tests.app.reviews import add_terms, extract_again, find_row, find_rows, list_terms


@pytest.fixture
def review():
    return reviews.create_review()


def test_a_translation_accepts_and_a_note_does_not(review):
    system, material = find_rows(review, "电池管理系统", "正极材料")
    review.set_translation([system], " battery management system ")
    review.set_note([material], "ask the client")
    assert (review.build_term(system).status, review.build_term(system).translation) == (
        "accepted",
        "battery management system",
    )
    assert (review.build_term(material).status, review.build_term(material).note) == (
        "undecided",
        "ask the client",
    )


def test_a_bulk_action_is_one_step_and_no_change_is_none(review):
    everyone = range(len(review.table))
    review.set_status(everyone, "rejected")
    review.set_status(everyone, "rejected")
    assert review.count_by_status() == [0, 0, len(review.table)] and len(review.undo_stack) == 1
    review.undo()
    assert review.count_by_status() == [len(review.table), 0, 0] and not review.decisions


def test_an_added_term_has_the_numbers_of_an_extracted_one():
    whole, cut = reviews.create_review(norm="l2"), reviews.create_review(norm="l2", top=1)
    assert cut.find_rows(["冷却系统"]) == [None]
    add_terms(cut, "冷却系统")
    added, extracted = (
        cut.build_term(find_row(cut, "冷却系统")),
        whole.build_term(find_row(whole, "冷却系统")),
    )
    assert (added.status, added.frequency) == ("accepted", 2)
    assert added.tfidf == pytest.approx(extracted.tfidf)
    cut.undo()
    assert cut.find_rows(["冷却系统"]) == [None]


def test_a_repaired_term_takes_over_the_translation(review):
    review.set_translation(find_rows(review, "电池容量"), "capacity")
    add_terms(
        review, TermInput("决定电池容量", "accepted", replaces=review.table.key[find_row(review, "电池容量")])
    )
    assert review.build_term(find_row(review, "决定电池容量")).translation == "capacity"
    assert review.build_term(find_row(review, "电池容量")).status == "rejected"


def test_merged_rows_unite_their_counts_and_split_again(review):
    add_terms(review, "电解质溶液")
    review.set_translation(find_rows(review, "电解液"), "electrolyte")
    before = list_terms(review)
    review.merge_rows(find_rows(review, "电解液", "电解质溶液"))
    merged = review.build_term(find_row(review, "电解质溶液"))
    assert (merged.term, merged.variants, merged.frequency) == ("电解液", ["电解质溶液"], 2)
    assert merged.translation == "electrolyte" and len(list_terms(review)) == len(before) - 1
    extract_again(review)
    assert review.build_term(find_row(review, "电解质溶液")).frequency == 2
    review.split_rows(find_rows(review, "电解液"))
    assert [review.build_term(each).frequency for each in find_rows(review, "电解液", "电解质溶液")] == [1, 1]


def test_extracting_again_keeps_the_work_and_marks_what_changed(review):
    review.set_translation(find_rows(review, "冷却系统"), "cooling system")
    review.set_status(find_rows(review, "电池容量"), "rejected")
    add_terms(review, "切断电路")
    system = find_row(review, "电池管理系统")
    review.set_example(system, *review.table.get_occurrences(system)[1])
    before = list_terms(review)

    lines = reviews.TEXT.split("\n")
    extract_again(review, "\n".join(["固态电池更安全，固态电池也更贵。", *lines[:2]]), min_freq=2)
    gone = review.build_term(find_row(review, "冷却系统"))
    assert (gone.frequency, gone.translation, gone.context) == (0, "cooling system", "")
    assert review.build_term(find_row(review, "电池容量")).status == "rejected"
    assert review.build_term(find_row(review, "切断电路")).frequency == 1
    system = find_row(review, "电池管理系统")
    assert review.build_term(system).context == "电池管理系统发现过热时切断电路。"
    assert review.get_example_span(system) == tuple(review.table.get_occurrences(system)[1])
    assert review.is_new[find_row(review, "固态电池")] and not review.is_new[system]

    extract_again(review)
    assert review.build_term(find_row(review, "冷却系统")).frequency == 2
    review.undo()
    review.undo()
    assert list_terms(review) == before


def test_decisions_follow_a_term_into_the_other_script(review):
    review.set_translation(find_rows(review, "正极材料"), "cathode material")
    extract_again(review, "正極材料決定電池容量。")
    term = review.build_term(find_row(review, "正极材料"))
    assert (term.term, term.frequency, term.translation) == ("正極材料", 1, "cathode material")


def test_no_translation_is_lost_when_case_stops_mattering():
    text = "We sell a turkey. They export the turkey to Turkey, and people in Turkey buy it."
    review = reviews.create_review(text, case_sensitive=True)
    review.set_translation(find_rows(review, "turkey"), "火鸡")
    review.set_translation(find_rows(review, "Turkey"), "土耳其")
    extract_again(review, text)
    assert {term.translation for term in list_terms(review)} == {"", "火鸡", "土耳其"}
    extract_again(review, text, case_sensitive=True)
    assert [review.build_term(each).translation for each in find_rows(review, "turkey", "Turkey")] == [
        "火鸡",
        "土耳其",
    ]


def test_known_terms_are_marked_or_hidden(tmp_path):
    (tmp_path / "known.txt").write_text("正極材料\n", encoding="utf-8")
    review = reviews.create_review(known=(str(tmp_path / "known.txt"),))
    assert review.is_known.nonzero()[0].tolist() == find_rows(review, "正极材料")
    left = review.count_by_status()[UNDECIDED]
    review.set_hide_known(True)
    assert review.count_by_status()[UNDECIDED] == left - 1


def test_reranking_moves_only_on_request_and_puts_the_rest_last(review):
    order = review.get_default_order().tolist()
    review.set_status(order[0:10:2], "accepted")
    assert not review.can_rerank
    review.set_status(order[-5:], "rejected")
    assert review.can_rerank and review.get_default_order().tolist() == order
    reviews.rerank_review(review)
    assert review.get_default_order().tolist()[:10] == order[0:10:2] + order[-5:]
    review.undo()
    assert review.get_default_order().tolist() == order


ACTIONS = [
    lambda review, some: review.set_status(some, "accepted"),
    lambda review, some: review.set_status(some, "rejected"),
    lambda review, some: review.set_translation(some, "x"),
    lambda review, some: review.set_note(some, "y"),
    lambda review, some: review.merge_rows(some),
    lambda review, some: review.split_rows(some),
    lambda review, some: add_terms(review, "切断电路", "没有这个词"),
    lambda review, some: extract_again(review, reviews.TEXT[30:], top=8),
]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.sets(st.integers(0, 5), min_size=2)), max_size=6))
def test_undo_and_redo_retrace_any_history(steps):
    review = Review(replace(extracted(), decisions={}))
    history = [list_terms(review)]
    for action, places in steps:
        listed = [row for row in review.get_default_order().tolist() if review.is_listed[row]]
        action(review, list({listed[place % len(listed)] for place in places}))
        if len(review.undo_stack) == len(history):
            history.append(list_terms(review))
    for state in history[-2::-1]:
        review.undo()
        assert list_terms(review) == state
    for state in history[1:]:
        review.redo()
        assert list_terms(review) == state


extracted = cache(lambda: reviews.extract_data(top=12))


def test_a_term_added_to_a_job_in_french_is_counted():
    review = reviews.create_review(
        "La batterie est sur la table et nous avons une maison avec des fenêtres. " * 5
    )
    assert review.extraction.language == "fr"
    reviews.add_terms(review, "batterie")
    assert review.build_term(reviews.find_row(review, "batterie")).frequency == 5


def test_merged_translations_are_synonyms_until_split(review):
    add_terms(
        review,
        TermInput("电解液", translation="electrolyte"),
        TermInput("电解质溶液", translation="solution"),
    )
    review.merge_rows(find_rows(review, "电解液", "电解质溶液"))
    merged = review.build_term(find_row(review, "电解液"))
    assert (merged.translation, merged.synonyms) == ("electrolyte", ["solution"])
    review.split_rows(find_rows(review, "电解液"))
    terms = map(review.build_term, find_rows(review, "电解液", "电解质溶液"))
    assert [(term.translation, term.synonyms) for term in terms] == [("electrolyte", []), ("solution", [])]


@pytest.mark.parametrize(
    ("text", "expected"), [("cell; battery cell；cell;", ("cell", "battery cell")), (" ; ", ())]
)
def test_semicolons_separate_typed_synonyms(review, text, expected):
    review.set_translation([0], text)
    assert review.get_decision(0).translations == expected


def test_review_lists_the_rows_of_the_api_and_the_known_terms(tmp_path):
    (known := tmp_path / "known.txt").write_text("正极材料\n水泵\n", encoding="utf-8")
    options = {"known": (str(known),), "top": 5, "norm": "l2"}
    expected = termextract.extract(Document("battery.txt", reviews.TEXT), **options).terms
    review = reviews.create_review(**options)
    review.set_suggestions(find_suggestions(review.extraction, run=Run()))
    actual = [review.build_term(index) for index in range(len(review.table)) if not review.is_known[index]]
    assert actual == expected and review.is_known.sum() == 2
