import pytest

from termextract.app import columns
from termextract.app.sort_filter import RowCategory, SortOrder, TermFilter, TermSortFilter
from tests.app import reviews

ENGLISH_TEXT = "The heat pump has a pump. The wheat pump is odd, and so is wheat."


@pytest.fixture
def review():
    return reviews.create_review()


def get_visible_terms(review, sort_order=None, **filter_fields):
    sort_filter = TermSortFilter(review)
    sort_filter.filter = TermFilter(**filter_fields)
    sort_filter.sort_rows(sort_order)
    return [review.table.term[row] for row in sort_filter.get_visible_rows()]


def test_chinese_terms_sort_by_pinyin(review):
    expected = ["电池管理系统", "冷却系统", "正极材料"]
    terms = get_visible_terms(review, SortOrder(columns.TERM))
    assert [term for term in terms if term in expected] == expected


@pytest.mark.parametrize("column", columns.TAB_COLUMNS, ids=lambda column: column.name)
@pytest.mark.parametrize("is_descending", [False, True])
def test_editable_columns_sort_ignoring_case_and_accents_with_empty_cells_last(review, column, is_descending):
    texts = ["apple", "Battery", "école", "zinc"]
    rows = [4, 1, 5, 2]
    for row, text in zip(rows, texts, strict=True):
        column.set_text(review, [row], text)
    expected = [review.table.term[row] for row in (reversed(rows) if is_descending else rows)]
    assert get_visible_terms(review, SortOrder(column, is_descending))[:4] == expected


def test_status_sorts_accepted_first_and_rejected_last(review):
    review.set_status([0], "rejected")
    review.set_status([3], "accepted")
    terms = get_visible_terms(review, SortOrder(columns.STATUS))
    assert (terms[0], terms[-1]) == (review.table.term[3], review.table.term[0])


def test_search_matches_traditional_and_simplified_characters(review):
    expected = [term for term in get_visible_terms(review) if "正极" in term]
    assert "正极材料" in expected
    assert get_visible_terms(review, query="正極") == expected


def test_search_matches_translations_synonyms_and_notes(review):
    review.set_note(reviews.find_rows(review, "电解液"), "contains \0 the separator")
    review.set_note(reviews.find_rows(review, "正极材料"), "ask the client")
    review.set_translation(reviews.find_rows(review, "冷却系统"), "Cooling system; chiller")
    assert get_visible_terms(review, query="cOOL") == ["冷却系统"]
    assert get_visible_terms(review, query="chiller") == ["冷却系统"]
    assert get_visible_terms(review, query="client") == ["正极材料"]


def test_search_matches_either_script_in_translations_of_an_english_job():
    review = reviews.create_review(ENGLISH_TEXT)
    reviews.add_terms(review, "heat pump")
    review.set_translation(reviews.find_rows(review, "heat pump"), "熱泵")
    assert get_visible_terms(review, query="热泵") == ["heat pump"]


def test_each_category_selects_its_rows(review):
    reviews.add_terms(review, "燃料电池")  # not in the text
    review.set_status(reviews.find_rows(review, "电池管理系统"), "accepted")
    review.set_translation(reviews.find_rows(review, "正极材料"), "cathode material")
    review.set_status(reviews.find_rows(review, "冷却系统"), "rejected")
    all_terms, accepted_terms = set(review.table.term), {"燃料电池", "电池管理系统", "正极材料"}
    assert {category: set(get_visible_terms(review, category=category)) for category in RowCategory} == {
        RowCategory.ALL: all_terms,
        RowCategory.UNDECIDED: all_terms - accepted_terms - {"冷却系统"},
        RowCategory.ACCEPTED: accepted_terms,
        RowCategory.REJECTED: {"冷却系统"},
        RowCategory.NOT_REJECTED: all_terms - {"冷却系统"},
        RowCategory.UNTRANSLATED: {"燃料电池", "电池管理系统"},
        RowCategory.NEW: set(),
        RowCategory.FORBIDDEN: set(),
        RowCategory.IN_GLOSSARY: set(),
        RowCategory.NOT_IN_GLOSSARY: set(review.table.term),
        RowCategory.NOT_FOUND: {"燃料电池"},
    }


def test_new_category_selects_terms_absent_from_the_previous_extraction(review):
    review.set_status(reviews.find_rows(review, "正极材料"), "accepted")
    reviews.extract_again(review, reviews.TEXT + "\n燃料电池不需要充电。燃料电池很贵。")
    new_terms = get_visible_terms(review, category=RowCategory.NEW)
    assert "燃料电池" in new_terms
    assert "冷却系统" not in new_terms


def test_min_frequency_hides_exactly_the_rarer_terms(review):
    all_terms = get_visible_terms(review)
    expected = [term for term in all_terms if reviews.TEXT.count(term) >= 2]
    assert 0 < len(expected) < len(all_terms)
    assert get_visible_terms(review, min_frequency=2) == expected


def test_word_count_ranges_partition_the_terms(review):
    single_words = get_visible_terms(review, word_count_range=(1, 1))
    phrases = get_visible_terms(review, word_count_range=(2, 99))
    assert "电解液" in single_words
    assert "电池管理系统" in phrases
    assert sorted(single_words + phrases) == sorted(get_visible_terms(review))


def test_likely_only_hides_low_termhood_unless_accepted(review):
    unlikely_row = int(review.table.termhood.argmin())
    likely_terms = get_visible_terms(review, likely_only=True)
    assert "正极材料" in likely_terms
    assert review.table.term[unlikely_row] not in likely_terms
    review.set_status([unlikely_row], "accepted")
    assert review.table.term[unlikely_row] in get_visible_terms(review, likely_only=True)


def test_hide_nested_hides_only_terms_without_an_independent_occurrence(review):
    reviews.add_terms(review, "管理系统", "材料")
    review.set_status(reviews.find_rows(review, "管理系统", "材料"), "undecided")
    review.set_status(reviews.find_rows(review, "电池管理系统", "正极材料"), "accepted")
    visible_terms = get_visible_terms(review, hide_nested=True)
    assert "管理系统" not in visible_terms
    assert {"材料", "电池管理系统"} <= set(visible_terms)


def test_nested_rows_are_recomputed_when_decisions_change(review):
    reviews.add_terms(review, "管理系统")
    nested_row = reviews.find_row(review, "管理系统")
    review.set_status([nested_row], "undecided")
    sort_filter = TermSortFilter(review)
    sort_filter.filter = TermFilter(hide_nested=True)
    assert nested_row in sort_filter.get_visible_rows()
    review.set_status(reviews.find_rows(review, "电池管理系统"), "accepted")
    assert nested_row not in sort_filter.get_visible_rows()
    review.undo()
    assert nested_row in sort_filter.get_visible_rows()


def test_order_is_stable_until_the_next_sort(review):
    sort_filter = TermSortFilter(review)
    sort_filter.sort_rows(SortOrder(columns.STATUS))
    initial_rows = sort_filter.get_visible_rows().tolist()
    review.set_status(initial_rows[-1:], "accepted")
    reviews.add_terms(review, "水泵和散热器组成")
    sort_filter.reload_rows()
    assert [row for row in sort_filter.get_visible_rows().tolist() if row in initial_rows] == initial_rows
    sort_filter.sort_rows(SortOrder(columns.STATUS))
    assert initial_rows[-1] in sort_filter.get_visible_rows()[:2]


def test_related_terms_match_only_at_word_boundaries():
    review = reviews.create_review(ENGLISH_TEXT)
    reviews.add_terms(review, "heat pump", "wheat pump", "pump", "heat")
    index = TermSortFilter(review).related_terms
    heat_pump, wheat_pump, pump, heat = reviews.find_rows(review, "heat pump", "wheat pump", "pump", "heat")
    assert index.find_longer_rows(heat_pump, max_count=9) == []
    assert set(index.find_shorter_rows(heat_pump, max_count=9)) == {heat, pump}
    assert set(index.find_longer_rows(pump, max_count=9)) >= {heat_pump, wheat_pump}
