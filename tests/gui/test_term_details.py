"""Categories, definitions, forbidden translations, drafts, and searching the text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from termextract.app import columns
from termextract.app.columns import TRANSLATION
from termextract.app.sort_filter import RowCategory
from termextract.model.suggestions import SuggestionSet
from tests.app import reviews


def is_column_visible(driver, column):
    return not driver.workbench.table.isColumnHidden(columns.COLUMNS.index(column))


def attach_details(driver, term, definition, forbidden):
    key = driver.review.table.key[reviews.find_row(driver.review, term)]
    driver.review.set_suggestions(SuggestionSet(definitions={key: definition}, forbidden={key: forbidden}))
    driver.session.suggestions_changed.emit()
    driver.select_terms(term)


def test_one_click_shows_the_scores(review_driver):
    assert not any(is_column_visible(review_driver, column) for column in columns.SCORE_COLUMNS)
    review_driver.workbench.filters.scores_button.click()
    assert all(is_column_visible(review_driver, column) for column in columns.SCORE_COLUMNS)


def test_a_corrected_category_is_filtered_and_survives_a_merge(review_driver):
    driver = review_driver
    driver.select_terms("水泵")
    driver.window.term_actions.set_category("person")
    assert is_column_visible(driver, columns.CATEGORY)
    driver.select_terms("正极材料", "水泵")
    driver.press_keys("Ctrl+M")
    category_box = driver.workbench.filters.term_category_box
    category_box.setCurrentIndex(category_box.findText("Person"))
    assert "正极材料" in driver.get_visible_terms() and "电芯" not in driver.get_visible_terms()
    assert driver.get_term("水泵").category == "person"


def test_an_attached_definition_is_shown_and_can_be_replaced_or_removed(review_driver):
    driver = review_driver
    attach_details(driver, "电芯", "A <b>single</b> unit.", [])
    assert "A &lt;b&gt;single" in driver.workbench.context.definition_label.text()
    assert is_column_visible(driver, columns.DEFINITION)
    driver.workbench.table.start_editing(columns.DEFINITION)
    driver.type_text("Mine.")
    driver.workbench.table.finish_editing()
    assert driver.current_term.definition == "Mine."
    driver.press_keys("Delete")
    assert driver.current_term.definition is None and driver.workbench.context.definition_label.isHidden()


def test_a_forbidden_translation_is_flagged_while_it_is_typed_and_afterwards(review_driver):
    driver = review_driver
    attach_details(driver, "电芯", "", ["electric core"])
    driver.type_text("cell; Electric")
    assert not QApplication.focusWidget().has_forbidden_text
    driver.type_text(" cores")
    assert QApplication.focusWidget().has_forbidden_text
    driver.press_keys("Return")
    assert driver.window.status_bar.message_label.text() == "“Electric cores” is forbidden for 电芯."
    category_box = driver.workbench.filters.category_box
    category_box.setCurrentIndex(category_box.findData(RowCategory.FORBIDDEN))
    assert driver.get_visible_terms() == ["电芯"]


def test_drafts_follow_the_accepted_terms(review_driver):
    driver, review = review_driver, review_driver.review
    review.set_translation(reviews.find_rows(review, "电池"), "accumulator")
    review.set_translation(reviews.find_rows(review, "管理系统"), "supervisor")
    driver.select_terms("电池管理系统")
    driver.press_keys("Alt+2")
    item = driver.workbench.details.suggestions.suggestion_list.topLevelItem(0)
    assert (item.text(0), item.text(1)) == ("1  accumulator supervisor", "weak")
    assert "accepted terms" in driver.workbench.details.suggestions.example_browser.toPlainText()
    driver.press_keys("Ctrl+1")
    assert driver.get_term("电池管理系统").translation == "accumulator supervisor"


def test_a_completion_needs_the_right_key_and_waits_for_an_input_method(review_driver):
    driver = review_driver
    driver.review.set_translation(reviews.find_rows(driver.review, "电池"), "accumulator")
    driver.select_terms("水泵")
    driver.type_text("accum")
    editor = QApplication.focusWidget()
    assert (editor.text(), editor.get_completion()) == ("accum", "ulator")
    QApplication.sendEvent(editor, QInputMethodEvent("dian", []))
    assert editor.get_completion() == ""
    QApplication.sendEvent(editor, QInputMethodEvent("", []))
    driver.press_keys("Right")
    driver.type_text(" accum")
    driver.press_keys("Return")
    assert driver.get_term("水泵").translation == "accumulator accum"


def test_a_search_without_rows_shows_the_text_and_enter_adds_it(review_driver):
    driver, context = review_driver, review_driver.workbench.context
    driver.press_keys("Ctrl+F")
    driver.workbench.filters.search_box.setText("不存在的词")
    assert context.occurrences.model().rowCount() == 0 and context.add_button.isHidden()
    driver.workbench.filters.search_box.setText("最高，負極")
    assert driver.get_visible_terms() == [] and context.occurrences.model().rowCount() == 1
    assert context.add_button.isVisible() and context.replace_button.isHidden()
    driver.press_keys("Return")
    driver.wait_for_tasks()
    term = driver.current_term
    assert (term.term, term.frequency, term.status) == ("最高，负极", 1, "accepted")


def test_the_right_key_copies_the_suggestion_into_an_empty_editor(review_driver):
    driver = review_driver
    driver.select_terms("电池管理系统")
    expected = driver.review.get_suggestions(driver.workbench.table.get_current_row())[0].text
    driver.press_keys("F2", "Return")
    assert driver.get_term("电池管理系统").translation == ""
    driver.select_terms("电池管理系统")
    driver.press_keys("F2", "Right")
    driver.type_text(" unit")
    driver.press_keys("Return")
    assert driver.get_term("电池管理系统").translation == f"{expected} unit"


def test_the_context_pane_shows_the_note_as_plain_text(review_driver):
    driver, note_label = review_driver, review_driver.workbench.context.note_label
    driver.review.set_note(reviews.find_rows(driver.review, "水泵"), "Comment: <b>no</b>")
    driver.select_terms("水泵")
    assert note_label.isVisible() and "Comment: &lt;b&gt;no" in note_label.text()
    driver.select_terms("电池")
    assert note_label.isHidden()


def test_the_translation_heading_names_the_target_language(driver):
    model = driver.start_review(target_language="fr").workbench.model
    section = model.columns.index(TRANSLATION)
    assert model.headerData(section, Qt.Orientation.Horizontal) == "Translation · French"


def test_the_definition_is_elided_again_when_the_pane_widens(review_driver):
    driver, context = review_driver, review_driver.workbench.context
    driver.review.set_definition(reviews.find_rows(driver.review, "水泵"), "pump " * 30 + "END")
    context.setFixedWidth(200)
    driver.select_terms("水泵")
    assert "END" not in context.definition_label.text()
    context.setFixedWidth(900)
    assert "END" in context.definition_label.text()
