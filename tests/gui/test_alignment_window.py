from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from termextract import align
from termextract.gui.commands.alignment import offer_unfinished_alignment, open_alignment_window
from termextract.storage.alignments import list_alignments, store_alignment
from tests.alignment.documents import CHINESE, write_pair


def resume_window(driver, path):
    window = open_alignment_window(driver.window)
    window.resume_alignment(path)
    driver.qtbot.waitUntil(lambda: window.editor_page is not None, timeout=60_000)
    window.activateWindow()
    driver.qtbot.waitUntil(window.isActiveWindow)
    return window


def press_keys(window, *keys):
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())


def test_corrections_are_kept_until_they_become_the_jobs_memory(driver, tmp_path):
    driver.start_review(CHINESE)
    alignment = align(*write_pair(tmp_path))
    alignment.pairs[:] = [
        pair._replace(confidence=0.5 if index == 5 else 1) for index, pair in enumerate(alignment.pairs)
    ]
    path = store_alignment(alignment).path
    window = resume_window(driver, path)
    pairs = window.editor_page.editor.pairs
    driver.stub_dialogs()
    press_keys(window, "Ctrl+G", "Ctrl+M")
    assert pairs[5].source == "不要把电池放在火源附近！儿童不得接触充电器。"
    press_keys(window, "Ctrl+T", "Del")
    assert (len(pairs), pairs[5].target) == (8, "Children must not touch the charger.")
    window.close()

    offer_unfinished_alignment(driver.window)
    assert "zh.txt" in driver.window.warning_banner.lines[0]
    window = resume_window(driver, path)
    press_keys(window, "Ctrl+Z")
    assert len(window.editor_page.editor.pairs) == 9
    driver.stub_file_dialogs(memory_path := tmp_path / "old.tmx")
    window.editor_page.attach_button.click()
    driver.qtbot.waitUntil(lambda: driver.session.options.memory == (str(memory_path),), timeout=60_000)
    assert "Children must not" in memory_path.read_text("utf-8")
    assert list_alignments() == []
