import pytest
from PySide6.QtCore import Qt

import termextract
from termextract.app.memories import list_memories
from termextract.formats.reading import text_document
from termextract.gui.suggestions import memories
from termextract.gui.suggestions.panel import SuggestionPanel
from termextract.languages.registry import get_default_language

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's limit


@pytest.fixture
def extraction(write_pairs, battery):
    job = text_document("正极材料和集流体都很贵。电池管理系统（BMS）也很贵。冷却板不贵。", "job.txt")
    files = [write_pairs("memory.tsv", battery), write_pairs("terms.tsv", [("冷却板", "<b>plate</b> & co")])]
    return termextract.extract(job, memory=files, top=0)


@pytest.fixture
def panel(qtbot):
    widget = SuggestionPanel()
    qtbot.addWidget(widget)
    widget.resize(580, 220)
    widget.show()
    return widget


def show_term(panel, extraction, term):
    """Show `term`, and return the cell texts of its suggestions."""
    panel.show_term(extraction, extraction.table.term.index(term))
    items = map(panel.suggestion_list.topLevelItem, range(panel.suggestion_list.topLevelItemCount()))
    return [[item.text(column).strip() for column in range(4)] for item in items]


def test_suggestions_show_their_count_source_and_sentences(panel, extraction):
    assert show_term(panel, extraction, "正极材料") == [
        ["1  cathode material", "", "4×", "Memory"],
        ["2  positive electrode material", "", "2×", "Memory"],
    ]
    assert panel.example_browser.toPlainText().startswith("Memory · memory.tsv")
    assert "cathode material</span>" in panel.example_browser.toHtml()
    assert "正极材料</span>" in panel.example_browser.toHtml()
    panel.suggestion_list.setCurrentItem(panel.suggestion_list.topLevelItem(1))
    assert "positive electrode material</span>" in panel.example_browser.toHtml()
    assert show_term(panel, extraction, "集流体")[0][1] == "weak"


def test_enter_or_click_accepts_a_suggestion(qtbot, panel, extraction):
    accepted_texts = []
    panel.suggestion_accepted.connect(accepted_texts.append)
    show_term(panel, extraction, "正极材料")
    qtbot.keyClick(panel.suggestion_list, Qt.Key.Key_Return)
    for column in (0, 4):
        point = panel.suggestion_list.visualRect(panel.suggestion_list.model().index(1, column)).center()
        qtbot.mouseClick(panel.suggestion_list.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert accepted_texts == ["cathode material", "positive electrode material"]


def test_markup_is_escaped(panel, extraction):
    show_term(panel, extraction, "冷却板")
    assert "<b>plate</b> & co" in panel.example_browser.toPlainText()


def test_empty_panel_shows_the_reason(panel, extraction):
    assert show_term(panel, extraction, "BMS") == []
    assert panel.abbreviation_label.text() == "Short for 电池管理系统"
    assert "no translation" in panel.hint_label.text()
    panel.set_busy(True)
    assert "Looking" in panel.hint_label.text()


def test_the_panel_names_an_unreadable_attachment(panel, extraction):
    extraction.suggestion_set.unreadable.append("damaged.tmx")
    assert show_term(panel, extraction, "BMS") == []
    assert "damaged.tmx" in panel.hint_label.text()
    assert "no translation" not in panel.hint_label.text()


def test_the_panel_lists_forbidden_translations(panel, extraction):
    extraction.suggestion_set.forbidden[get_default_language().compute_term_keys(["正极材料"])[0]] = [
        "anode material"
    ]
    show_term(panel, extraction, "正极材料")
    assert panel.forbidden_label.isVisible()
    assert panel.forbidden_label.text() == "Forbidden: anode material"
    show_term(panel, extraction, "集流体")
    assert not panel.forbidden_label.isVisible()


@pytest.mark.parametrize(("is_confirmed", "remaining_count"), [(True, 1), (False, 2)])
def test_manager_erases_only_after_confirmation(
    qtbot, extraction, monkeypatch, is_confirmed, remaining_count
):
    monkeypatch.setattr(memories, "confirm", lambda *_: is_confirmed)
    manager = memories.MemoryManager()
    qtbot.addWidget(manager)
    manager.erase_button.click()
    assert manager.table.topLevelItemCount() == len(list_memories()) == remaining_count
    manager.erase_all_button.click()
    assert len(list_memories()) == (0 if is_confirmed else 2)
