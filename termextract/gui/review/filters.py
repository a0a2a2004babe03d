"""The filter controls above the term table."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSpinBox,
    QWidget,
    QWidgetAction,
)

from termextract.app.columns import CATEGORY_LABELS
from termextract.app.sort_filter import RowCategory, TermFilter
from termextract.gui.localization import render_message, tr
from termextract.gui.theme import load_icon
from termextract.model.terms import Category

_MAX_WORD_COUNT = 99
_WORD_COUNT_RANGES = [
    None,
    *((count, count) for count in (1, 2, 3)),
    *((count, _MAX_WORD_COUNT) for count in (2, 3, 4)),
]
_NAME_CATEGORIES = tuple(category for category in CATEGORY_LABELS if category != "term")
_CATEGORY_FILTERS: list[tuple[Category, ...]] = [
    (),
    ("term",),
    _NAME_CATEGORIES,
    *((category,) for category in _NAME_CATEGORIES),
]


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search_box = QLineEdit(placeholderText=tr("Search terms"), clearButtonEnabled=True)
        self.search_box.setAccessibleName(tr("Search terms"))
        icon_action = self.search_box.addAction(load_icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        icon_action.setText(tr("Search terms"))
        self.search_box.setMaximumWidth(280)

        self.category_box = QComboBox()
        self.category_box.setAccessibleName(tr("Status"))
        for category, label in _get_category_labels().items():
            self.category_box.addItem(label, category)

        self.term_category_box = QComboBox()
        self.term_category_box.setAccessibleName(tr("Category"))
        self.term_category_box.addItems([tr("Any category"), tr("No names"), tr("All names")])
        self.term_category_box.addItems([render_message(CATEGORY_LABELS[name]) for name in _NAME_CATEGORIES])

        self.word_count = QComboBox()
        self.word_count.setAccessibleName(tr("Length in words"))
        self.word_count.addItems([_format_word_count_range(bounds) for bounds in _WORD_COUNT_RANGES])

        self.min_frequency = QSpinBox(minimum=1, maximum=9999, prefix="≥ ")
        self.min_frequency.setAccessibleName(tr("Least frequency"))

        self.likely_only = QCheckBox(tr("Likely terms only"))
        self.likely_only.setToolTip(tr("Hide what looks like a fragment or an everyday phrase."))
        self.hide_nested = QCheckBox(tr("Hide parts of accepted terms"))
        self.hide_nested.setToolTip(tr("Hide rows that occur only inside a term that you have accepted."))
        self.hide_known = QCheckBox(tr("Hide known terms"))
        self.hide_known.setToolTip(tr("Hide undecided terms that an attached glossary already has."))
        self.scores_button = QPushButton(tr("Scores"), flat=True)
        self.scores_button.setCheckable(True)
        self.scores_button.setToolTip(tr("Show or hide the columns Score, TF, IDF and TF-IDF."))
        self._more_button = self._create_more_button()

        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(self.search_box, 3)
        for widget in (
            self.category_box,
            self.term_category_box,
            self._more_button,
            self.hide_nested,
            self.hide_known,
        ):
            layout.addWidget(widget)
        layout.addStretch(1)
        layout.addWidget(self.scores_button)

        for signal in (
            self.search_box.textChanged,
            self.category_box.currentIndexChanged,
            self.term_category_box.currentIndexChanged,
            self.word_count.currentIndexChanged,
            self.min_frequency.valueChanged,
            self.likely_only.toggled,
            self.hide_nested.toggled,
        ):
            signal.connect(self.changed)
        self.changed.connect(self._update_more_button)
        self._update_more_button()

    def get_filter(self) -> TermFilter:
        min_frequency = self.min_frequency.value()
        return TermFilter(
            query=self.search_box.text(),
            category=self.category_box.currentData(),
            min_frequency=min_frequency if min_frequency > 1 else 0,  # the default includes absent terms
            word_count_range=_WORD_COUNT_RANGES[self.word_count.currentIndex()],
            likely_only=self.likely_only.isChecked(),
            hide_nested=self.hide_nested.isChecked(),
            term_categories=_CATEGORY_FILTERS[self.term_category_box.currentIndex()],
        )

    def set_has_names(self, has_names: bool) -> None:
        self.term_category_box.setVisible(has_names or self.term_category_box.currentIndex() > 0)

    def start_search(self) -> None:
        self.search_box.setFocus()
        self.search_box.selectAll()

    def clear_filters(self) -> None:
        with QSignalBlocker(self):
            self.search_box.clear()
            self.category_box.setCurrentIndex(0)
            self.term_category_box.setCurrentIndex(0)
            self.word_count.setCurrentIndex(0)
            self.min_frequency.setValue(1)
            self.likely_only.setChecked(False)
            self.hide_nested.setChecked(False)
        self.changed.emit()

    def _create_more_button(self) -> QPushButton:
        """The less used filters are in a popup, so that the search box has room at 1366 pixels."""
        button, panel = QPushButton(), QWidget()
        form = QFormLayout(panel)
        form.addRow(tr("Length in words"), self.word_count)
        form.addRow(tr("Frequency"), self.min_frequency)
        form.addRow(self.likely_only)
        panel.setFocusProxy(self.word_count)
        panel.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        action = QWidgetAction(menu := QMenu(button))
        action.setDefaultWidget(panel)
        menu.addAction(action)
        button.setMenu(menu)
        return button

    def _update_more_button(self) -> None:
        current = self.get_filter()
        count = sum(map(bool, (current.word_count_range, current.min_frequency, current.likely_only)))
        self._more_button.setText(tr("More filters ({count})", count=count) if count else tr("More filters"))


def _get_category_labels() -> dict[RowCategory, str]:
    return {
        RowCategory.ALL: tr("All terms"),
        RowCategory.UNDECIDED: tr("Undecided"),
        RowCategory.ACCEPTED: tr("Accepted"),
        RowCategory.REJECTED: tr("Rejected"),
        RowCategory.NOT_REJECTED: tr("Not rejected"),
        RowCategory.UNTRANSLATED: tr("Still to translate"),
        RowCategory.NEW: tr("New in this extraction"),
        RowCategory.NOT_FOUND: tr("No longer found"),
        RowCategory.FORBIDDEN: tr("Forbidden wording"),
        RowCategory.IN_GLOSSARY: tr("In an attached glossary"),
        RowCategory.NOT_IN_GLOSSARY: tr("In no attached glossary"),
    }


def _format_word_count_range(bounds: tuple[int, int] | None) -> str:
    if bounds is None:
        return tr("Any length")
    min_count, max_count = bounds
    if min_count < max_count:
        return tr("{count} or more words", count=min_count)
    return tr("1 word") if min_count == 1 else tr("{count} words", count=min_count)
