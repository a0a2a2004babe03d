import math

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from termextract.app import columns, settings
from termextract.app.project_terms import read_project_terms
from termextract.app.sort_filter import RowCategory
from termextract.formats.glossaries import read_translations
from termextract.gui.review.explanation import IDF_FORMULAS, TF_FORMULAS, explain_score
from termextract.gui.review.text import expand_to_words
from termextract.languages.registry import get_language
from termextract.model.suggestions import Suggestion, SuggestionSet
from termextract.resources import RESOURCE_DIRECTORY
from termextract.storage.projects import read_project
from tests.app import reviews

TERM_SECTION = columns.COLUMNS.index(columns.TERM)


def get_cell_center(driver, position, section):
    return driver.workbench.table.visualRect(driver.workbench.model.index(position, section)).center()


def select_category(driver, category):
    driver.workbench.filters.category_box.setCurrentIndex(
        driver.workbench.filters.category_box.findData(category)
    )


@pytest.mark.parametrize("category", [RowCategory.ALL, RowCategory.UNDECIDED])
def test_each_decision_advances_the_cursor_by_one_row(review_driver, category):
    driver, terms = review_driver, review_driver.get_visible_terms()
    select_category(driver, category)
    driver.press_keys("Ctrl+Return", "Ctrl+D")
    for text, key in (("one", "Return"), ("two", "Ctrl+Return"), ("three", "Ctrl+D"), ("four", "Tab")):
        driver.type_text(text)
        driver.press_keys(key)
    driver.type_text("a note")
    driver.press_keys("Return")
    actual = [(term.status, term.translation, term.note) for term in map(driver.get_term, terms[:7])]
    assert actual == [
        ("accepted", "", ""),
        ("rejected", "", ""),
        ("accepted", "one", ""),
        ("accepted", "two", ""),
        ("rejected", "three", ""),
        ("accepted", "four", "a note"),
        ("undecided", "", ""),
    ]
    assert driver.current_term.term == terms[6] and driver.workbench.table.hasFocus()
    assert driver.get_visible_terms() == (terms if category is RowCategory.ALL else terms[6:])


def test_queued_keystrokes_go_to_consecutive_rows(review_driver):
    for text in ("loop", "operator"):
        review_driver.type_text(text)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)  # without running the event loop
    assert [review_driver.review.build_term(row).translation for row in range(3)] == ["loop", "operator", ""]


def test_search_without_matches_preserves_the_current_row(review_driver):
    review_driver.press_keys("Down", "Down", "Down", "Ctrl+F")
    review_driver.type_text("zzz")
    review_driver.press_keys("Ctrl+0")
    assert review_driver.current_term.term == review_driver.get_visible_terms()[3]


def test_bulk_accept_skips_weak_suggestions_and_translated_rows(review_driver):
    keys = review_driver.review.table.key
    suggestions = {keys[row]: [Suggestion("suggested", "a.tmx", weak=row == 2)] for row in range(3)}
    review_driver.session.suggestion_task.finished.emit(SuggestionSet(suggestions))
    review_driver.type_text("mine")
    review_driver.press_keys("Return", "Ctrl+A", "Ctrl+1")
    assert [review_driver.review.build_term(row).translation for row in range(3)] == ["mine", "suggested", ""]


def test_an_input_method_types_into_the_translation_wherever_the_row_was_clicked(review_driver):
    driver, table = review_driver, review_driver.workbench.table
    driver.click_at(table.viewport(), get_cell_center(driver, 2, TERM_SECTION))
    assert table.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    QApplication.sendEvent(QApplication.focusWidget(), QInputMethodEvent("dian", []))
    commit_event = QInputMethodEvent()
    commit_event.setCommitString("電芯")
    QApplication.sendEvent(QApplication.focusWidget(), commit_event)
    driver.press_keys("Return")
    assert driver.get_term(driver.get_visible_terms()[2]).translation == "電芯"


def test_new_suggestions_do_not_close_the_editor(review_driver):
    driver = review_driver
    driver.type_text("half ")
    driver.session.suggestion_task.finished.emit(
        SuggestionSet({driver.review.table.key[0]: [Suggestion("suggested", "a.tmx")]})
    )
    driver.type_text("done")
    driver.press_keys("Return")
    assert driver.review.build_term(0).translation == "half done"


def test_a_selection_is_decided_and_undone_in_one_step(review_driver):
    driver = review_driver
    driver.press_keys("Down", "Shift+Down", "Shift+Down", "Ctrl+D")
    assert (
        driver.review.count_by_status()[2] == 3 and driver.current_term.term == driver.get_visible_terms()[4]
    )
    driver.press_keys("Ctrl+Z")
    assert not driver.review.decisions and driver.workbench.table.get_selected_positions().tolist() == [
        1,
        2,
        3,
    ]
    driver.press_keys("Ctrl+Y", "Ctrl+A", "Ctrl+Return")
    assert driver.review.count_by_status() == [0, len(driver.get_visible_terms()), 0]


def test_copy_paste_and_delete(review_driver):
    driver, terms = review_driver, review_driver.get_visible_terms()
    QApplication.clipboard().setText("pasted\n")
    driver.press_keys("Ctrl+V", "Shift+Down", "Ctrl+C")
    assert QApplication.clipboard().text() == f"{terms[0]}\tpasted\n{terms[1]}"
    driver.press_keys("Del")
    assert driver.get_term(terms[0]).translation == ""
    QApplication.clipboard().clear()


def test_translation_cell_shows_edits_and_copies_synonyms(review_driver):
    driver, terms = review_driver, review_driver.get_visible_terms()
    driver.type_text("cell;battery cell")
    driver.press_keys("Return", "Up", "F2", "End")
    driver.type_text("; unit")
    driver.press_keys("Return", "Up", "Ctrl+C")
    term = driver.get_term(terms[0])
    assert (term.translation, list(term.synonyms)) == ("cell", ["battery cell", "unit"])
    assert QApplication.clipboard().text() == f"{terms[0]}\tcell; battery cell; unit"
    QApplication.clipboard().clear()


def test_arrow_keys_move_between_editable_columns(review_driver):
    for key, expected in (("Right", columns.NOTE), ("Right", columns.NOTE), ("Left", columns.TRANSLATION)):
        review_driver.press_keys(key)
        assert review_driver.workbench.table.currentIndex().column() == columns.COLUMNS.index(expected)


def test_column_menu_stores_hidden_columns_by_name(review_driver):
    table, menu = review_driver.workbench.table, QMenu()
    table.fill_column_menu(menu)
    [action] = [action for action in menu.actions() if action.text() == "Example"]
    action.trigger()
    assert table.isColumnHidden(columns.COLUMNS.index(columns.EXAMPLE))
    expected = ["chi_square", "context", "idf", "score", "termhood", "tf", "tfidf"]
    assert list(settings.get_setting("hidden_columns", ())) == expected


@pytest.mark.parametrize("selected_count", [1, 4])
@pytest.mark.parametrize("is_sorted", [False, True])
def test_pasted_lines_fill_one_visible_row_each_in_one_undo_step(review_driver, selected_count, is_sorted):
    driver = review_driver
    if is_sorted:
        driver.workbench.table.cycle_sort_order(TERM_SECTION)
    driver.workbench.table.select_position(1)
    QApplication.clipboard().setText("one\r\ntwo\r\nthree\r\nfour\r\n")
    driver.press_keys(*["Shift+Down"] * (selected_count - 1), "Ctrl+V")
    translations = [driver.get_term(term).translation for term in driver.get_visible_terms()[:6]]
    assert translations == ["", "one", "two", "three", "four", ""]
    driver.press_keys("Ctrl+Z")
    assert not driver.review.decisions
    QApplication.clipboard().clear()


def test_a_click_on_a_header_sorts_reverses_and_restores(review_driver):
    driver, ranked_terms, header = (
        review_driver,
        review_driver.get_visible_terms(),
        review_driver.workbench.table.horizontalHeader(),
    )
    point = QPoint(header.sectionViewportPosition(TERM_SECTION) + 20, 8)
    driver.click_at(header.viewport(), point)
    sorted_terms = driver.get_visible_terms()
    assert get_language("zh-Hans").compute_collation_ranks(sorted_terms).tolist() == list(
        range(len(ranked_terms))
    )
    driver.click_at(header.viewport(), point)
    assert (
        driver.get_visible_terms() == sorted_terms[::-1]
        and header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
    )
    driver.click_at(header.viewport(), point)
    assert driver.get_visible_terms() == ranked_terms and header.sortIndicatorSection() == -1
    for section, column in enumerate(driver.workbench.model.columns):
        driver.workbench.table.cycle_sort_order(section)
        assert sorted(driver.get_visible_terms()) == sorted(ranked_terms)
        if isinstance(column, columns.NumberColumn) and not column.requires_corpus:
            # Each number column is named after a field of `Term`.
            values = [getattr(driver.get_term(term), column.name) for term in driver.get_visible_terms()]
            assert values == sorted(values, reverse=True)


def test_models_are_consistent_when_full_filtered_and_empty(review_driver, qtmodeltester):
    for text in ("", "系统", "nothing has this"):
        review_driver.workbench.filters.search_box.setText(text)
        qtmodeltester.check(review_driver.workbench.model)
        qtmodeltester.check(review_driver.workbench.context.occurrences.model())
    review_driver.press_keys("Ctrl+Return", "Ctrl+K", "F2", "Return", "Ctrl+G", "F6")
    assert not review_driver.get_visible_terms() and not review_driver.review.decisions


def test_occurrence_opens_in_the_document_and_can_be_set_as_example(review_driver):
    driver, occurrences = review_driver, review_driver.workbench.context.occurrences
    driver.select_terms("冷却系统")
    driver.press_keys("Ctrl+Return")
    driver.select_terms("电池管理系统")
    driver.press_keys("Alt+3")
    assert (
        occurrences.model().rowCount() == 2 and "battery.txt · para. 1" in occurrences.model().index(1).data()
    )
    for position, sentence in enumerate(["电池管理系统监测每个电芯。", "电池管理系统发现过热时切断电路。"]):
        driver.click_at(
            occurrences.viewport(), occurrences.visualRect(occurrences.model().index(position)).center()
        )
        driver.press_keys("Ctrl+K")
        assert driver.current_term.context == sentence
    text = driver.workbench.details.document.text_edit
    assert text.isVisible() and text.textCursor().position() == reviews.TEXT.index("电池管理系统发现")
    assert {highlight.cursor.selectedText() for highlight in text.extraSelections()} == {
        "冷却系统",
        "电池管理系统",
    }


def test_text_selected_in_the_document_becomes_a_term_beside_the_cursor(driver):
    driver.start_review("𠮷😀：" + reviews.TEXT, top=6)
    driver.select_terms("正极材料")
    text = driver.workbench.details.document.text_edit
    assert {highlight.cursor.selectedText() for highlight in text.extraSelections()} == {"正极材料"}
    text.moveCursor(QTextCursor.MoveOperation.Start)
    text.find("水泵和散热器")
    driver.press_keys("Ctrl+T")
    driver.wait_for_tasks()
    assert (driver.current_term.term, driver.current_term.frequency, driver.current_term.status) == (
        "水泵和散热器",
        1,
        "accepted",
    )
    assert (
        driver.get_visible_terms().index("水泵和散热器") == driver.get_visible_terms().index("正极材料") + 1
    )
    driver.press_keys("Ctrl+Z")
    assert len(driver.get_visible_terms()) == 6


@pytest.mark.parametrize("category", [RowCategory.ALL, RowCategory.UNDECIDED])
def test_text_typed_immediately_after_adding_a_term_translates_it(driver, category):
    terms = driver.start_review(top=6).get_visible_terms()
    select_category(driver, category)
    driver.workbench.details.document.text_selected.emit("水泵和散热器")
    driver.window.menus.actions["add_term"].trigger()
    driver.type_text("half ")
    driver.wait_for_tasks()  # the result must not close the editor
    driver.type_text("done")
    driver.press_keys("Return")
    driver.qtbot.waitUntil(lambda: driver.get_term("水泵和散热器").frequency == 1)
    assert [decision.translation for decision in driver.review.decisions.values()] == ["half done"]
    assert driver.get_term("水泵和散热器").translation == "half done" and driver.current_term.term == terms[1]
    assert ("水泵和散热器" in driver.get_visible_terms()) == (category is RowCategory.ALL)


def test_a_term_that_was_left_uncounted_is_counted_when_its_project_is_exported_or_opened(driver, tmp_path):
    driver.start_review(top=6).session.project.save_as(path := tmp_path / "job.termextract")
    driver.workbench.details.document.text_selected.emit("水泵和散热器")
    for name in ("add_term", "close"):
        driver.window.menus.actions[name].trigger()
    assert [term.frequency for term in read_project_terms(path, "accepted", None)[1]] == [1]
    driver.window.open_paths([path])
    assert driver.review.get_uncounted_terms() == ["水泵和散热器"]
    driver.wait_for_tasks()
    assert driver.get_term("水泵和散热器").frequency == 1 and not driver.review.undo_stack


def test_draft_is_saved_until_escape_discards_it(review_driver, tmp_path):
    def read_stored_decisions():
        return [(decision.translation, decision.status) for decision in read_project(path).decisions.values()]

    review_driver.session.project.save_as(path := tmp_path / "job.termextract")
    review_driver.type_text("half")
    review_driver.qtbot.waitUntil(lambda: read_stored_decisions() == [("half", "accepted")])
    assert review_driver.workbench.table.is_editing and not review_driver.review.undo_stack
    review_driver.press_keys("Esc")
    assert read_stored_decisions() == []


@pytest.mark.parametrize("action", ["quit", "close", "reread", "export", "language_zh_CN"])
def test_menu_actions_commit_the_open_editor(review_driver, tmp_path, action):
    review_driver.session.project.save_as(path := tmp_path / "job.termextract")
    review_driver.stub_dialogs()
    review_driver.stub_file_dialogs(glossary := tmp_path / "glossary.xlsx")
    review_driver.type_text("half")
    review_driver.window.menus.actions[action].trigger()
    QApplication.processEvents()
    review_driver.wait_for_tasks()
    assert [decision.translation for decision in read_project(path).decisions.values()] == ["half"]
    if action == "export":
        assert [target for _, target in read_translations(glossary, "zh-Hans").pairs] == ["half"]


def test_selection_expands_to_word_boundaries():
    assert expand_to_words("a wind turbine, a.k.a.", 4, 10) == "wind turbine"
    assert expand_to_words("，电池管理系统。", 0, 5) == "电池管理"
    assert expand_to_words("use .NET.", 3, 9) == ".NET"


def test_text_dragged_in_an_occurrence_replaces_the_term(review_driver):
    driver, occurrences = review_driver, review_driver.workbench.context.occurrences
    driver.select_terms("管理系统")
    line = occurrences.visualRect(occurrences.model().index(0))
    left, right = (QPoint(x, line.center().y()) for x in (40, line.width() - 200))
    QTest.mousePress(occurrences.viewport(), Qt.MouseButton.LeftButton, pos=left)
    for x in range(left.x(), right.x(), 4):
        QTest.mouseMove(occurrences.viewport(), QPoint(x, left.y()))
        if driver.workbench.selected_text == "电池管理系统":
            break
    QTest.mouseRelease(occurrences.viewport(), Qt.MouseButton.LeftButton, pos=right)
    driver.workbench.context.replace_button.click()
    assert (driver.current_term.term, driver.current_term.status) == ("电池管理系统", "accepted")
    assert driver.get_term("管理系统").status == "rejected"


def test_the_document_can_be_scrolled_to_its_end(driver):
    driver.start_review(reviews.TEXT + "".join(f"\n第{number}条。" for number in range(1200)))
    driver.select_terms("正极材料")
    text = driver.workbench.details.document.text_edit
    assert "第1199条" not in text.toPlainText()

    def scroll_and_check_end():
        scroll_bar = text.verticalScrollBar()
        scroll_bar.triggerAction(scroll_bar.SliderAction.SliderToMaximum)
        QTest.qWait(100)
        return "第1199条" in text.toPlainText()

    driver.qtbot.waitUntil(scroll_and_check_end, timeout=20_000)


def test_merge_split_and_related_terms(review_driver):
    driver, terms = review_driver, review_driver.get_visible_terms()
    driver.select_terms("正极材料", "电解液")
    driver.press_keys("Ctrl+M")
    assert (driver.current_term.term, driver.current_term.frequency) == ("正极材料", 3)
    assert driver.get_visible_terms() == [term for term in terms if term != "电解液"]
    driver.press_keys("Ctrl+Shift+M")
    assert driver.get_visible_terms() == terms

    driver.select_terms("管理系统")
    driver.press_keys("Ctrl+Return")
    driver.workbench.filters.search_box.setText("电池管理系统")
    shorter_row = reviews.find_row(driver.review, "管理系统")
    assert f'href="{shorter_row}"' in driver.workbench.context.related_label.text()
    driver.workbench.context.related_row_activated.emit(shorter_row)
    assert driver.current_term.term == "管理系统"
    driver.press_keys("Alt+Left")
    assert driver.current_term.term == "电池管理系统"


def test_reranking_selects_the_first_undecided_row(review_driver):
    driver = review_driver
    driver.press_keys(*["Ctrl+Return", "Ctrl+D"] * 5, "End", "Ctrl+D", "F9")
    driver.wait_for_tasks()
    assert driver.workbench.table.currentIndex().row() == 11 and driver.current_term.status == "undecided"


@pytest.mark.parametrize("corpus", [None, str(RESOURCE_DIRECTORY / "samples" / "corpus")])
@pytest.mark.parametrize(("tf", "idf"), list(zip(TF_FORMULAS, IDF_FORMULAS, strict=True)))
def test_explanation_equations_evaluate_to_the_scores(qapp, corpus, tf, idf):
    review = reviews.create_review(corpus=corpus, tf=tf, idf=idf, norm="l2" if tf == "share" else "none")
    row = reviews.find_row(review, "正极材料")
    term, components = review.build_term(row), explain_score(review.extraction, row)
    for component, expected in zip(components[:3], (term.score, term.tf, term.idf), strict=True):
        expression = (
            component.equation.split(" = ")[0].replace(",", "").replace("×", "*").replace("log₁₀", "log10")
        )
        expression = expression.replace("ln 2", "ln(2)")
        assert eval(expression, {"ln": math.log, "log10": math.log10}) == pytest.approx(expected, rel=0.03)
