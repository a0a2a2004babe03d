"""Choosing a sample's language on the welcome page, and correcting a job's language in the toolbar."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def test_the_toolbar_shows_the_detected_language_and_corrects_it(driver):
    actions = {action.text(): action for action in driver.window.welcome_page.sample_menu.actions()}
    actions["Deutsch"].trigger()
    driver.wait_for_tasks()
    picker = driver.window.tool_bar.language_picker
    assert picker.currentText() == "German"
    assert "Wärmepumpe" in driver.get_visible_terms()

    QTest.keyClick(picker, Qt.Key.Key_Down)
    driver.wait_for_tasks()
    assert (driver.review.extraction.language, picker.currentText()) == ("es", "Spanish")
    assert "Text in German was read as Spanish" in str(driver.review.extraction.notices[0])
