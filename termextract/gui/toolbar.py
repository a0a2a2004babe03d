"""The toolbar: the most frequent actions, the job's language and corpus, and Export."""

from collections.abc import Mapping
from typing import override

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from termextract.app.review import RECOMMENDED_RERANK_DECISIONS
from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.language_picker import LanguagePicker
from termextract.gui.localization import tr
from termextract.gui.theme import load_action_icon
from termextract.gui.widgets import create_muted_label, create_primary_button

# The labels that each level hides, as the window narrows
_COLLAPSIBLE_LABELS = (("options",), ("open", "add"), ("rerank",), ("accept", "reject"))


class ToolBar(QToolBar):
    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__(tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
        self.toggleViewAction().setVisible(False)
        self._actions = actions
        self._widths: list[int] = []  # required at each collapse level
        for group in (("open", "add"), ("accept", "reject"), ("undo", "redo"), ("rerank",)):
            if self.actions():
                self.addSeparator()
            for name in group:
                self._add_action(name)
        rerank_tooltip = tr(
            "Learn from your decisions, and reorder the rest. Best after about {count}.",
            count=RECOMMENDED_RERANK_DECISIONS,
        )
        actions["rerank"].setToolTip(rerank_tooltip)

        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.corpus_picker = CorpusPicker(self)
        self.corpus_picker.set_corpus(None)  # it follows the job, not the default
        label = create_muted_label(tr("Compare with"))
        label.setMargin(4)
        label.setBuddy(self.corpus_picker)
        self.language_picker = LanguagePicker()
        for widget in (spacer, self.language_picker, label, self.corpus_picker):
            self.addWidget(widget)
        self._add_action("options")

        export_button = create_primary_button(actions["export"].text())
        export_button.setToolTip(actions["export"].toolTip())
        export_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        export_button.clicked.connect(actions["export"].trigger)
        actions["export"].enabledChanged.connect(export_button.setEnabled)
        self.addWidget(export_button)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Hide the labels of infrequent actions in a narrow window, so that Export stays visible."""
        if not self._widths:
            for level in range(len(_COLLAPSIBLE_LABELS)):
                self._set_collapse_level(level)
                self._widths.append(self.sizeHint().width())
        self._set_collapse_level(sum(width > self.width() for width in self._widths))
        super().resizeEvent(event)

    def _set_collapse_level(self, level: int) -> None:
        for index, names in enumerate(_COLLAPSIBLE_LABELS):
            for name in names:
                self._set_text_visible(name, index >= level)

    def _add_action(self, name: str) -> None:
        action = self._actions[name]
        action.setIcon(load_action_icon(name))
        action.setIconText(action.text().rstrip("…"))
        self.addAction(action)
        self._set_text_visible(name, name not in ("undo", "redo"))

    def _set_text_visible(self, name: str, is_visible: bool) -> None:
        if isinstance(button := self.widgetForAction(self._actions[name]), QToolButton):
            styles = Qt.ToolButtonStyle
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if is_visible else styles.ToolButtonIconOnly
            )
