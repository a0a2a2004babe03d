import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from termextract.app.termbases import editing
from termextract.app.termbases.api import import_into_termbase, search_termbase
from termextract.app.termbases.merging import Resolution
from termextract.gui.termbases.column_mapper import ColumnMapper
from termextract.gui.termbases.conflicts import ConflictDialog
from termextract.gui.termbases.editor import STATUS
from termextract.gui.termbases.window import TermbaseWindow
from termextract.model.concepts import Concept, TermEntry
from termextract.model.suggestions import SuggestionSet
from tests.app import reviews
from tests.termbases.summaries import summarize_termbase


@pytest.fixture
def window(driver, tmp_path):
    (tmp_path / "a.csv").write_text("Chinese,English\n电芯,cell; unit\n极耳,lug", encoding="utf-8")
    import_into_termbase(tmp_path / "acme.termbase", tmp_path / "a.csv")
    driver.window.open_paths([tmp_path / "acme.termbase"])
    window = driver.window.findChild(TermbaseWindow)
    driver.qtbot.waitUntil(window.isActiveWindow)
    yield window
    for open_window in driver.window.findChildren(TermbaseWindow):
        open_window.close()


def wait_for_tasks(driver, window):
    driver.qtbot.waitUntil(lambda: not any(task.is_running for task in window.tasks), timeout=60_000)


def click_button(driver, window, name):
    window.buttons[name].click()
    wait_for_tasks(driver, window)


def test_edits_are_saved_and_undone(driver, window, qtmodeltester):
    qtmodeltester.check(window.model, force_py=True)
    window.editor.get_box(2, STATUS).setCurrentIndex(0)
    window.editor.definition.setPlainText("One unit.")
    window.search_field.setText("lu")
    assert window.model.rowCount() == 1
    assert search_termbase(window.path)[0].definition == "One unit."
    click_button(driver, window, "delete")
    assert summarize_termbase(window.path) == ["zh-Hans:电芯 en:unit,~cell"]
    for _ in range(3):
        click_button(driver, window, "undo")
    assert summarize_termbase(window.path) == ["zh-Hans:电芯 en:cell,~unit", "zh-Hans:极耳 en:lug"]


def test_a_term_that_is_being_typed_is_saved_on_close(driver, window):
    path = window.path
    click_button(driver, window, "new")
    driver.type_text("BMS")
    driver.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QApplication.processEvents()
    window.editor.start_editing(1)
    driver.type_text("manager")
    window.close()
    assert summarize_termbase(path)[2] == "zh-Hans:BMS en:manager"


def test_another_window_s_change_is_not_overwritten(window):
    concept = search_termbase(window.path)[0]
    editing.save_concept(window.path, concept, concept._replace(note="theirs"))
    window.editor.note.setPlainText("mine")
    window.table.selectRow(1)
    assert "another window" in window.error_banner.lines[0]
    assert (window.editor.note.toPlainText(), search_termbase(window.path)[0].note) == ("mine", "theirs")
    window.error_banner._buttons[0].click()
    assert [concept.note for concept in search_termbase(window.path)] == ["mine", ""]


def test_an_import_shows_its_columns_and_conflicts_first(driver, window, tmp_path):
    def fill_dialog(dialog):
        assert summarize_termbase(window.path)[1] == "zh-Hans:极耳 en:lug"
        if isinstance(dialog, ColumnMapper):
            dialog.boxes[2].setCurrentText("Forbidden: English")
        else:
            assert isinstance(dialog, ConflictDialog)
            dialog.resolve_selection(Resolution.REPLACE)

    (tmp_path / "b.csv").write_text("极耳,tab,ear\n隔膜,separator,film", encoding="utf-8")
    driver.stub_dialogs(fill_dialog)
    driver.stub_file_dialogs(tmp_path / "b.csv")
    click_button(driver, window, "import")
    assert summarize_termbase(window.path)[1:] == [
        "zh-Hans:极耳 en:tab,~lug,!ear",
        "zh-Hans:隔膜 en:separator,!film",
    ]


def test_a_client_s_terms_reach_their_next_job_only(driver, tmp_path):
    def open_job(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        driver.window.open_paths([tmp_path / name])
        driver.wait_for_tasks()

    def choose_client(label):
        menu.populate()
        next(action for action in menu.actions() if action.text() == label).trigger()
        driver.wait_for_tasks()

    menu = driver.window.menus.client_menu
    assert not menu.button.isVisible()
    open_job("first.txt", "正极材料决定能量密度。正极材料很重要。")
    driver.select_terms("正极材料")
    driver.type_text("cathode material")
    driver.press_keys("Return")
    driver.stub_dialogs()
    driver.stub_file_dialogs(tmp_path / "Acme.termbase")
    driver.window.menus.actions["send_terms"].trigger()
    driver.qtbot.waitUntil(lambda: bool(search_termbase(tmp_path / "Acme.termbase")), timeout=60_000)
    driver.wait_for_tasks()
    assert menu.button.text() == "Client: Acme ▾"

    open_job("second.txt", "本厂也生产正极材料。")
    assert (menu.button.text(), driver.session.options.memory) == ("No Client ▾", ())
    for label, expected in (("Acme", True), ("No Client", False)):
        choose_client(label)
        driver.qtbot.waitUntil(lambda: not driver.session.suggestion_task.is_running, timeout=60_000)
        sources = [item.source for item in driver.get_term("正极材料").suggestions]
        assert ("Acme.termbase" in sources) == expected


def test_duplicates_are_found_merged_and_exported(driver, window, tmp_path):
    editing.save_concept(window.path, None, Concept((TermEntry("zh-Hans", "极耳"), TermEntry("en", "tab"))))
    click_button(driver, window, "duplicates")
    assert [window.model.index(row, 1).data() for row in range(window.model.rowCount())] == ["lug", "tab"]
    window.table.selectAll()
    click_button(driver, window, "merge")
    assert summarize_termbase(window.path)[1:] == ["zh-Hans:极耳 en:lug,~tab"]
    driver.stub_dialogs(lambda dialog: dialog.format_box.setCurrentText("List of terms (.txt)"))
    driver.stub_file_dialogs(tmp_path / "list.txt")
    click_button(driver, window, "export")
    assert (tmp_path / "list.txt").read_text("utf-8") == "电芯\tcell; unit\n极耳\tlug; tab\n"


def test_a_forbidden_translation_is_not_sent(review_driver):
    driver = review_driver
    [row] = reviews.find_rows(driver.review, "水泵")
    driver.review.set_suggestions(SuggestionSet(forbidden={driver.review.table.key[row]: ["water mover"]}))
    driver.review.set_translation([row], "Water Movers")
    driver.monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: ("", ""))
    driver.window.menus.actions["send_terms"].trigger()
    assert "“Water Movers” is forbidden for 水泵" in driver.dismiss_error()
    assert driver.current_term.term == "水泵"
