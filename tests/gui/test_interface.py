"""Localization, themes and accessibility."""

import re
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QDialogButtonBox, QWidget

from termextract.gui.dialogs.export import ExportDialog
from termextract.gui.dialogs.options import OptionsDialog
from termextract.gui.dialogs.word_lists import WordListsDialog
from termextract.gui.localization import CONTEXT, get_system_language
from termextract.gui.theme import get_color
from tools.build_interface_texts import FILES, collect_texts, read_translations

REBUILD_HINT = "run python -m tools.build_interface_texts"
UNTRANSLATED = {"TF", "IDF", "TF-IDF", "{size:,.1f} MB"}


@pytest.fixture(scope="module")
def sources():
    return collect_texts()


def get_placeholders(template):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_text_is_translated_with_the_same_placeholders_and_compiled(qapp, sources, path):
    translations, compiled = read_translations(path), QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    assert {"&File", "{file} is damaged.", "Finding words"} <= set(sources)
    assert [source for source in sources if not translations.get(source)] == [], REBUILD_HINT
    for source in sources:
        text = translations[source]
        assert get_placeholders(text) == get_placeholders(source), source
        assert source in UNTRANSLATED or re.search("[\u4e00-\u9fff]", text), source
        assert compiled.translate(CONTEXT, source) == text, REBUILD_HINT


@pytest.mark.parametrize(
    ("system", "language"),
    [
        ("zh_CN", "zh_CN"),
        ("zh_SG", "zh_CN"),
        ("zh_TW", "zh_TW"),
        ("zh_HK", "zh_TW"),
        ("de_DE", "en"),
        ("C", "en"),
    ],
)
def test_default_language_matches_system_locale(system, language):
    assert get_system_language(QLocale(system)) == language


def test_switching_language_keeps_the_review_and_translates_errors(review_driver, tmp_path):
    driver = review_driver
    driver.press_keys("Ctrl+Return")
    term, old_window = driver.current_term.term, driver.window
    driver.window.menus.actions["language_zh_TW"].trigger()
    driver.qtbot.waitUntil(lambda: driver.window is not old_window)
    driver.activate_window()
    assert driver.current_term.term == term and driver.window.status_bar.counts_label.text().startswith(
        "已接受 1"
    )
    assert (
        "取消" in QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, driver.window).buttons()[0].text()
    )
    driver.press_keys("Ctrl+Z")
    assert not driver.review.decisions
    driver.window.open_paths([tmp_path / "missing.txt"])
    driver.wait_for_tasks()
    assert "不存在" in driver.dismiss_error()


def test_text_is_legible_in_both_themes(driver):
    def compute_luminance(name):
        channels = (((value + 0.055) / 1.055) ** 2.4 for value in get_color(name).getRgbF()[:3])
        return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), channels, strict=True))

    for theme in ("dark", "light"):
        driver.window.menus.actions[f"theme_{theme}"].trigger()
        QApplication.processEvents()
        assert (driver.window.palette().window().color().lightness() < 128) == (theme == "dark")
        for foreground in ("text", "muted", "accent", "good", "bad"):
            low, high = sorted(compute_luminance(name) + 0.05 for name in (foreground, "base"))
            assert high / low >= 4.5, (theme, foreground)


def test_focusable_widgets_have_accessible_names(review_driver):
    window = review_driver.window
    OptionsDialog(window, review_driver.session.options, review_driver.session.documents)
    ExportDialog(review_driver.workbench)
    WordListsDialog(window)
    focusable_widgets = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        and not widget.focusProxy()
        and not isinstance(widget.window().parent(), QComboBox)
        and not isinstance(widget.parent(), QAbstractSpinBox)
    ]
    name = QAccessible.Text.Name
    assert len(focusable_widgets) > 50
    assert [
        widget for widget in focusable_widgets if not QAccessible.queryAccessibleInterface(widget).text(name)
    ] == []


def test_tab_visits_every_pane_and_shortcuts_are_unique(review_driver):
    workbench, visited = review_driver.workbench, set()
    for _ in range(40):
        review_driver.press_keys("Tab")
        visited.add(QApplication.focusWidget())
    panes = {
        workbench.filters.search_box,
        workbench.filters.hide_nested,
        workbench.table,
        workbench.context.occurrences,
    }
    assert panes | {workbench.details.document.text_edit, workbench.details.tabBar()} <= visited
    keys = [
        key.toString() for action in review_driver.window.menus.actions.values() for key in action.shortcuts()
    ]
    assert len(keys) == len(set(keys))
