"""The pages shown without a term list: the welcome page, and the progress of an extraction."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from termextract.app import settings
from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.localization import tr
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.gui.theme import load_icon, scale_font
from termextract.gui.unnamed import UnnamedProjectList
from termextract.gui.widgets import (
    bind_key,
    create_bold_label,
    create_frame,
    create_muted_label,
    create_primary_button,
    format_tooltip,
)
from termextract.languages.registry import list_languages
from termextract.resources import RESOURCE_DIRECTORY

_ALIGN_CENTER = Qt.AlignmentFlag.AlignCenter
_SAMPLE_BUTTON_COUNT = 3  # the other samples are in a menu


class WelcomePage(QWidget):
    path_chosen = Signal(Path)  # a sample, a recent file or an unnamed project

    def __init__(self) -> None:
        super().__init__()
        self.open_button = create_primary_button(tr("Open Documents…"))
        self.paste_button = QPushButton(tr("Paste Text"), autoDefault=True)
        self.options_button = QPushButton(tr("Options…"), flat=True)
        self.corpus_picker = CorpusPicker(self)
        self.sample_buttons: dict[str, QPushButton] = {}
        self.unnamed_list = UnnamedProjectList()
        self.unnamed_list.path_chosen.connect(self.path_chosen)
        self.unnamed_list.emptied.connect(self.reload)
        self._recent_list = QListWidget()
        self._recent_list.setAccessibleName(tr("Recent files"))
        self._recent_list.itemClicked.connect(self._open_recent)
        bind_key(self._recent_list, Qt.Key.Key_Return, self._open_recent)
        self._recent_card = create_frame("card")
        recent_layout = QVBoxLayout(self._recent_card)
        recent_layout.setContentsMargins(16, 12, 16, 12)
        recent_layout.addWidget(create_bold_label(tr("Recent files")))
        recent_layout.addWidget(self._recent_list)

        self._history_panel = QWidget()
        self._history_panel.setMaximumHeight(190)
        history_layout = QHBoxLayout(self._history_panel)
        history_layout.setContentsMargins(0, 0, 0, 0)
        history_layout.setSpacing(14)
        history_layout.addWidget(self.unnamed_list, 2)
        history_layout.addWidget(self._recent_card, 1)
        column = QVBoxLayout(content := QWidget())
        column.setSpacing(14)
        column.addStretch(2)
        column.addWidget(self._create_drop_zone())
        column.addWidget(self._history_panel, 4)
        column.addStretch(3)
        content.setMaximumWidth(860)
        QHBoxLayout(self).addWidget(content)

    def reload(self) -> None:
        self.unnamed_list.reload()
        self._recent_list.clear()
        for path in settings.get_recent_files():
            item = QListWidgetItem(load_icon("document"), Path(path).name, self._recent_list)
            item.setData(Qt.ItemDataRole.UserRole, path)
            item.setToolTip(format_tooltip(path))
        self.unnamed_list.setVisible(bool(self.unnamed_list.projects))
        self._recent_card.setVisible(bool(self._recent_list.count()))
        self._history_panel.setVisible(bool(self.unnamed_list.projects or self._recent_list.count()))

    def _create_drop_zone(self) -> QFrame:
        more_button = QPushButton(tr("More languages"), flat=True, autoDefault=True)
        self.sample_menu = QMenu(more_button)
        more_button.setMenu(self.sample_menu)
        for language in list_languages():
            path = RESOURCE_DIRECTORY / "samples" / f"{language.tag.lower()}.txt"
            open_sample = partial(self.path_chosen.emit, path)
            if len(self.sample_buttons) < _SAMPLE_BUTTON_COUNT:
                button = QPushButton(language.native_name, flat=True, autoDefault=True)
                button.clicked.connect(lambda _=False, open_sample=open_sample: open_sample())
                self.sample_buttons[language.tag] = button
            else:
                self.sample_menu.addAction(language.native_name, open_sample)
        self.corpus_picker.setMinimumWidth(260)
        corpus_label = QLabel(tr("Compare with"))
        corpus_label.setBuddy(self.corpus_picker)
        layout = QVBoxLayout(drop_zone := create_frame("dropzone"))
        layout.setContentsMargins(24, 28, 24, 20)
        layout.addWidget(_create_logo())
        layout.addWidget(_create_heading(tr("Drop documents here to find their terms")))
        layout.addWidget(
            _create_note(tr("Word, PDF, PowerPoint, Excel, XLIFF, subtitles and more, in eleven languages."))
        )
        layout.addWidget(_create_note(tr("Nothing leaves this computer.")))
        for widgets in (
            (self.open_button, self.paste_button),
            (corpus_label, self.corpus_picker, self.options_button),
            (_create_note(tr("Or try a sample:")), *self.sample_buttons.values(), more_button),
        ):
            layout.addSpacing(10)
            layout.addLayout(row := QHBoxLayout())
            row.addStretch()
            for widget in widgets:
                row.addWidget(widget)
            row.addStretch()
        return drop_zone

    def _open_recent(self) -> None:
        if item := self._recent_list.currentItem():
            self.path_chosen.emit(Path(item.data(Qt.ItemDataRole.UserRole)))


class ProgressPage(QWidget):
    def __init__(self, task: BackgroundTask) -> None:
        super().__init__()
        self.progress_bar = TaskProgressBar(task, self)
        self.progress_bar.setFixedWidth(620)
        layout = QVBoxLayout(self)
        layout.setSpacing(16)
        layout.addStretch(2)
        layout.addWidget(_create_logo())
        layout.addWidget(_create_heading(tr("Finding terms")))
        layout.addWidget(self.progress_bar, alignment=_ALIGN_CENTER)
        layout.addStretch(3)
        bind_key(self, Qt.Key.Key_Escape, task.cancel)


def _create_logo() -> QLabel:
    label = QLabel(alignment=_ALIGN_CENTER)
    label.setPixmap(load_icon("termextract").pixmap(60))
    label.setMinimumHeight(60)  # prevents cropping on a small screen
    return label


def _create_heading(text: str) -> QLabel:
    label = QLabel(text, alignment=_ALIGN_CENTER)
    label.setFont(scale_font(label.font(), 1.6, bold=True))
    return label


def _create_note(text: str) -> QLabel:
    label = create_muted_label(text)
    label.setAlignment(_ALIGN_CENTER)
    return label
