"""The first page of the alignment window: what to align, and the unfinished alignments."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from termextract.gui.corpora.parts import ALIGN_RIGHT, create_table_widget
from termextract.gui.dialogs.forms import create_combo_box
from termextract.gui.dialogs.pair_chooser import PairChooser, format_pair_name
from termextract.gui.encoding_box import EncodingComboBox
from termextract.gui.language_names import get_source_language_names
from termextract.gui.localization import tr
from termextract.gui.widgets import (
    create_bold_label,
    create_muted_label,
    create_primary_button,
    format_tooltip,
)
from termextract.model.options import Options
from termextract.storage.alignments import AlignmentInfo


class StartPage(QWidget):
    resume_requested = Signal(Path)
    discard_requested = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self.chooser, self._encoding = PairChooser(), EncodingComboBox()
        names: dict[str | None, str] = {None: tr("Detect")}
        names.update(get_source_language_names().items())
        self._languages = create_combo_box(names, None), create_combo_box(names, None)
        self.presegmented = QCheckBox(tr("Each line is one sentence"))
        self._use_ocr = QCheckBox(tr("Read scans and pictures by OCR"))
        self._use_ocr.setChecked(True)
        self.align_button = create_primary_button(tr("Align"))
        self.align_button.setEnabled(False)
        self.chooser.completeness_changed.connect(self.align_button.setEnabled)
        for field in self.chooser.fields:
            field.returnPressed.connect(self.align_button.click)
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.addRow(tr("Language of the original"), self._languages[0])
        form.addRow(tr("Language of the translation"), self._languages[1])
        form.addRow(tr("Encoding of text files"), self._encoding)
        for widget in (self._use_ocr, self.presegmented, self.align_button):
            form.addRow("", widget)
        self._unfinished: list[AlignmentInfo] = []
        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 18, 24, 18)
        layout.setSpacing(10)
        layout.addWidget(create_bold_label(tr("Make a translation memory from an earlier translation")))
        layout.addWidget(
            create_muted_label(tr("Choose a document and its translation, or two folders of them."))
        )
        layout.addWidget(self.chooser)
        layout.addLayout(form)
        self._unfinished_panel = self._build_unfinished_panel()
        layout.addWidget(self._unfinished_panel, 10)
        layout.addStretch(1)

    def get_options(self) -> Options:
        return Options(
            language=self._languages[0].currentData(),
            target_language=self._languages[1].currentData(),
            encoding=self._encoding.currentData(),
            no_ocr=not self._use_ocr.isChecked(),
        )

    def show_unfinished(self, alignments: list[AlignmentInfo]) -> None:
        self._unfinished = alignments
        self._table.clear()
        for info in alignments:
            changed = f"{datetime.fromtimestamp(info.modified_time):%Y-%m-%d %H:%M}"
            item = QTreeWidgetItem(
                self._table,
                [format_pair_name(info.source_path, info.target_path), f"{info.edit_count:,}", changed],
            )
            item.setToolTip(0, format_tooltip(info.source_path, info.target_path))
            item.setTextAlignment(1, ALIGN_RIGHT)
        self._table.setCurrentIndex(self._table.model().index(0, 0))
        self._unfinished_panel.setVisible(bool(alignments))

    def _build_unfinished_panel(self) -> QWidget:
        title = tr("Unfinished alignments")
        self._table = create_table_widget(
            title, [tr("Documents"), tr("Corrections"), tr("Last changed")], (0,), (1,)
        )
        resume_button, discard_button = QPushButton(tr("Continue")), QPushButton(tr("Discard"))
        resume_button.clicked.connect(lambda: self.resume_requested.emit(self._get_current_path()))
        discard_button.clicked.connect(lambda: self.discard_requested.emit(self._get_current_path()))
        self._table.itemActivated.connect(resume_button.click)
        buttons = QHBoxLayout()
        buttons.addWidget(resume_button)
        buttons.addWidget(discard_button)
        buttons.addStretch()
        layout = QVBoxLayout(panel := QWidget())
        layout.setContentsMargins(0, 12, 0, 0)
        layout.addWidget(create_bold_label(title))
        layout.addWidget(self._table)
        layout.addLayout(buttons)
        return panel

    def _get_current_path(self) -> Path:
        return self._unfinished[self._table.currentIndex().row()].path
