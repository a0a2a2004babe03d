"""The suggested translations of the current term, and the example sentences of the selected one."""

from collections.abc import Sequence
from html import escape
from typing import override

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import (
    QPushButton,
    QStackedLayout,
    QTextBrowser,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from termextract.gui.corpora.parts import ALIGN_RIGHT, create_table_widget
from termextract.gui.localization import tr
from termextract.gui.rich_text import format_muted_html
from termextract.gui.theme import get_color, scale_font
from termextract.gui.widgets import create_muted_label, format_tooltip
from termextract.model.suggestions import ACCEPTED_SOURCE, COMPOSED_KINDS, Example, Suggestion
from termextract.model.terms import Extraction

_DRAFT_KINDS = (*COMPOSED_KINDS, "model")
_COLUMN_COUNT = 5
_TEXT_COLUMN, _FLAG_COLUMN, _COUNT_COLUMN, _SOURCE_COLUMN, _ACCEPT_COLUMN = range(_COLUMN_COUNT)


class SuggestionPanel(QWidget):
    suggestion_accepted = Signal(str)
    attach_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._suggestions: Sequence[Suggestion] = ()
        self._has_term = self._is_busy = self._has_memory = False
        self._unreadable_files: Sequence[str] = ()
        self.abbreviation_label = create_muted_label(
            wrap=True
        )  # the full form of an abbreviation, or vice versa
        self.forbidden_label = create_muted_label(wrap=True)
        for label in (self.abbreviation_label, self.forbidden_label):
            label.setContentsMargins(6, 3, 6, 3)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.suggestion_list = create_table_widget(
            tr("Suggested translations"), [""] * _COLUMN_COUNT, wide=(_TEXT_COLUMN,)
        )
        self.suggestion_list.setHeaderHidden(True)
        self.suggestion_list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.example_browser = QTextBrowser(openLinks=False)
        self.example_browser.setAccessibleName(tr("Sentences behind the suggestion"))
        self.hint_label = create_muted_label(wrap=True)
        self.hint_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.attach_button = QPushButton(tr("Attach a Memory or Glossary…"), autoDefault=False)
        self._build_layout()
        self.suggestion_list.itemSelectionChanged.connect(self._show_examples)
        self.suggestion_list.itemActivated.connect(
            lambda item: self._accept_suggestion(self.suggestion_list.indexOfTopLevelItem(item))
        )
        self.suggestion_list.itemClicked.connect(self._handle_click)
        self.attach_button.clicked.connect(self.attach_requested)
        self.show_term(None, None)

    def show_term(
        self, extraction: Extraction | None, row: int | None, suggestions: Sequence[Suggestion] | None = None
    ) -> None:
        """`suggestions` replace the ones that `extraction` has for `row`."""
        self._has_memory = bool(extraction and (extraction.options.memory or extraction.options.memory_pair))
        self._unreadable_files = extraction.suggestion_set.unreadable if extraction else ()
        self._has_term = row is not None and extraction is not None
        abbreviation_text, stored, forbidden = "", [], []
        if extraction and row is not None:
            key = extraction.table.key[row]
            stored = extraction.suggestion_set.suggestions.get(key, [])
            forbidden = extraction.suggestion_set.forbidden.get(key, [])
            if full_form := extraction.suggestion_set.full_forms.get(key):
                abbreviation_text = tr("Short for {full_form}", full_form=full_form)
            elif abbreviation := extraction.suggestion_set.abbreviations.get(key):
                abbreviation_text = tr("Abbreviated as {abbreviation}", abbreviation=abbreviation)
        self.abbreviation_label.setText(abbreviation_text)
        self.abbreviation_label.setVisible(bool(abbreviation_text))
        self.forbidden_label.setText(tr("Forbidden: {translations}", translations="; ".join(forbidden)))
        self.forbidden_label.setVisible(bool(forbidden))
        suggestions = stored if suggestions is None else suggestions
        if suggestions != self._suggestions:
            self._suggestions = suggestions
            self._show_suggestions()
        self._show_hint()

    def set_busy(self, busy: bool) -> None:
        """Set whether suggestions are still being computed."""
        self._is_busy = busy
        self._show_hint()

    def _accept_suggestion(self, index: int) -> None:
        if 0 <= index < len(self._suggestions):
            self.suggestion_accepted.emit(self._suggestions[index].text)

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_suggestions()

    def _build_layout(self) -> None:
        empty_page, suggestions_page = QWidget(), QWidget()
        page_layout = QVBoxLayout(empty_page)
        page_layout.addStretch()
        page_layout.addWidget(self.hint_label)
        page_layout.addStretch()
        page_layout = QVBoxLayout(suggestions_page)
        page_layout.setContentsMargins(0, 0, 0, 0)
        page_layout.setSpacing(3)
        page_layout.addWidget(self.suggestion_list)
        page_layout.addWidget(self.example_browser, 1)
        self._pages = QStackedLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.abbreviation_label)
        layout.addWidget(self.forbidden_label)
        layout.addLayout(self._pages, 1)
        layout.addSpacing(3)
        layout.addWidget(self.attach_button, 0, Qt.AlignmentFlag.AlignCenter)
        self._pages.addWidget(empty_page)  # after `addLayout`, or Qt briefly shows it as a top-level window
        self._pages.addWidget(suggestions_page)

    def _show_hint(self) -> None:
        self._pages.setCurrentIndex(1 if self._suggestions else 0)
        self.setFocusProxy(self.suggestion_list if self._suggestions else self.attach_button)
        if not self._has_term:
            hint = tr("Select a term to see how your memories and glossaries translate it.")
        elif self._is_busy:
            hint = tr("Looking for translations…")
        elif self._unreadable_files:
            hint = tr("Not searched, because unreadable: {names}", names=", ".join(self._unreadable_files))
        elif not self.forbidden_label.isHidden():
            hint = tr("The attached files have no permitted translation of this term.")
        elif self._has_memory:
            hint = tr("The attached files have no translation of this term.")
        else:
            hint = tr("Translations are suggested from your own memories, glossaries and earlier projects.")
        self.hint_label.setText(hint)
        has_only_drafts = all(suggestion.kind in _DRAFT_KINDS for suggestion in self._suggestions)
        offers_attachment = not self._suggestions or (has_only_drafts and not self._has_memory)
        self.attach_button.setVisible(offers_attachment and not self._is_busy)

    def _show_suggestions(self) -> None:
        self.suggestion_list.clear()
        self.suggestion_list.addTopLevelItems(
            [self._create_item(number, suggestion) for number, suggestion in enumerate(self._suggestions, 1)]
        )
        if self._suggestions:
            self.suggestion_list.setFixedHeight(
                len(self._suggestions) * self.suggestion_list.sizeHintForRow(0)
                + 2 * self.suggestion_list.frameWidth()
            )
            self.suggestion_list.setCurrentIndex(self.suggestion_list.model().index(0, 0))

    def _create_item(self, number: int, suggestion: Suggestion) -> QTreeWidgetItem:
        source, is_draft = describe_source(suggestion), suggestion.kind in _DRAFT_KINDS
        count_text = "" if is_draft else f"{suggestion.count:,}× "
        if suggestion.weak:
            flag = tr("weak")
        elif suggestion.admitted:
            flag = tr("admitted")
        else:
            flag = ""
        item = QTreeWidgetItem(
            [f"{number}  {suggestion.text}", flag, count_text, _get_kind_label(suggestion), tr("Take")]
        )
        item.setFont(_TEXT_COLUMN, scale_font(self.font(), 1, bold=not suggestion.weak))
        item.setTextAlignment(_COUNT_COLUMN, ALIGN_RIGHT)
        for column, color_name in (
            (_FLAG_COLUMN, "warning"),
            (_SOURCE_COLUMN, "muted"),
            (_ACCEPT_COLUMN, "accent"),
        ):
            item.setForeground(column, get_color(color_name))
        item.setToolTip(_TEXT_COLUMN, format_tooltip(suggestion.text))
        if is_draft:
            item.setToolTip(_FLAG_COLUMN, tr("A draft: check it before you take it."))
        elif suggestion.weak:
            item.setToolTip(_FLAG_COLUMN, tr("The evidence is thin: read the sentences before you take it."))
        if not is_draft:
            item.setToolTip(_COUNT_COLUMN, tr("Times translated this way: {count:,}", count=suggestion.count))
        item.setToolTip(_SOURCE_COLUMN, format_tooltip(source))
        return item

    def _handle_click(self, item: QTreeWidgetItem, column: int) -> None:
        if column == _ACCEPT_COLUMN:
            self._accept_suggestion(self.suggestion_list.indexOfTopLevelItem(item))

    def _show_examples(self) -> None:
        selected_indices = [index.row() for index in self.suggestion_list.selectionModel().selectedRows()]
        paragraphs = []
        if selected_indices and selected_indices[0] < len(self._suggestions):
            suggestion = self._suggestions[selected_indices[0]]
            has_multiple_files = len({example.file for example in suggestion.examples}) > 1
            paragraphs.append(
                f'<p style="margin: 2px 4px">{format_muted_html(describe_source(suggestion))}</p>'
            )
            paragraphs += [_format_example(example, has_multiple_files) for example in suggestion.examples]
        if definition := next((item.definition for item in self._suggestions if item.definition), ""):
            title = format_muted_html(tr("Drafted definition:"))
            paragraphs.insert(0, f"<p>{title} {escape(definition)}</p>")
        self.example_browser.setHtml("".join(paragraphs))


def _get_kind_label(suggestion: Suggestion) -> str:
    kind_labels = {
        "glossary": tr("Glossary"),
        "project": tr("Project"),
        "gloss": tr("In brackets"),
        "memory": tr("Memory"),
        "composition": tr("Composed"),
        "dictionary": tr("Dictionary"),
        "transliteration": tr("Transliteration"),
        "model": tr("Language model"),
    }
    return kind_labels[suggestion.kind]


def describe_source(suggestion: Suggestion) -> str:
    names = (suggestion.source, *suggestion.also)
    sources = (tr("accepted terms") if name == ACCEPTED_SOURCE else name for name in names)
    return f"{_get_kind_label(suggestion)} · {', '.join(sources)}"


def _format_example(example: Example, show_file_name: bool) -> str:
    if example.source == example.target:
        lines = _highlight_spans(example.source, *{example.source_span, example.target_span})
    else:
        lines = (
            _highlight_spans(example.source, example.source_span)
            + "<br>"
            + _highlight_spans(example.target, example.target_span)
        )
    if show_file_name:
        lines += f"&ensp;{format_muted_html(example.file)}"
    return f'<p style="margin: 2px 4px 9px 4px">{lines}</p>'


def _highlight_spans(text: str, *spans: tuple[int, int]) -> str:
    """Return `text` as HTML, with `spans` highlighted."""
    html, previous_end = "", 0
    for start, end in sorted(spans):
        start = max(start, previous_end)
        html += escape(text[previous_end:start])
        html += f'<span style="background: {get_color("mark").name()}">{escape(text[start:end])}</span>'
        previous_end = end
    return html + escape(text[previous_end:])
