"""Reading a job's files again: with another encoding, or after they became unreadable."""

import pytest

TEXT = "正极材料决定电池容量。正极材料很贵。"


def open_files(driver, *paths):
    driver.stub_file_dialogs(*paths)
    driver.press_keys("Ctrl+O")
    driver.wait_for_tasks()


def test_notice_button_sets_file_encoding(driver, tmp_path):
    text = "The Chinese term for thermal runaway is 熱失控與電池 in this manual."
    (tmp_path / "a.txt").write_text(text, "big5")
    (tmp_path / "b.txt").write_text(TEXT, "utf-8")
    open_files(driver, tmp_path / "a.txt", tmp_path / "b.txt")
    assert "encoding of a.txt is uncertain" in driver.window.notice_banner.lines[0]
    previews = []

    def choose_big5(dialog):
        dialog.encoding_box.setCurrentText("Big5")
        previews.append(dialog.preview.toPlainText())

    driver.stub_dialogs(choose_big5)
    driver.window.notice_banner._buttons[0].click()
    driver.wait_for_tasks()
    driver.press_keys("F5")
    driver.wait_for_tasks()
    assert previews == [text] and [document.text for document in driver.session.documents] == [text, TEXT]
    assert "uncertain" not in str(driver.window.notice_banner.lines)


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n\0\0"])
def test_stored_text_is_retained_when_file_becomes_unreadable(driver, tmp_path, content):
    (path := tmp_path / "a.txt").write_text(TEXT, "utf-8")
    open_files(driver, path)
    path.write_bytes(content)
    for _ in range(2):
        driver.press_keys("F5")
        driver.wait_for_tasks()
    [notice] = driver.window.notice_banner.lines
    assert [document.text for document in driver.session.documents] == [TEXT] and "is kept" in notice
