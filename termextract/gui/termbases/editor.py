"""The form that edits one concept."""

from collections.abc import Sequence
from typing import override

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from termextract.gui.dialogs.forms import create_combo_box
from termextract.gui.localization import tr
from termextract.gui.termbases.labels import get_status_labels, list_language_tags
from termextract.gui.termbases.model import configure_table
from termextract.model.concepts import Concept, TermEntry, TermStatus

LANGUAGE, TEXT, STATUS, PART_OF_SPEECH, NOTE = range(5)
_TYPING_DELAY_MILLISECONDS = 1000


class ConceptEditor(QWidget):
    edited = Signal()  # after each change of a term, and after a pause in typing

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[TermEntry] = []  # as loaded, for the fields that have no column
        self._languages: list[str] = []
        self.terms = QTableWidget(0, 5)
        self.terms.setHorizontalHeaderLabels(
            [tr("Language"), tr("Term"), tr("Status"), tr("Part of speech"), tr("Note")]
        )
        configure_table(self.terms, tr("Terms"))
        self.terms.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectItems)
        self.terms.setEditTriggers(self.terms.editTriggers() | QTableWidget.EditTrigger.SelectedClicked)
        self.terms.verticalHeader().setDefaultSectionSize(32)
        for column, width in ((LANGUAGE, 100), (STATUS, 112), (PART_OF_SPEECH, 110), (NOTE, 80)):
            self.terms.setColumnWidth(column, width)
        self.terms.horizontalHeader().setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        self.definition, self.note = (QPlainTextEdit(tabChangesFocus=True) for _ in range(2))
        self.domain = QLineEdit()
        self.add_button = QPushButton(tr("Add a Term"), autoDefault=False)
        self.remove_button = QPushButton(tr("Remove the Term"), autoDefault=False)
        self._build_layout()

        self._timer = QTimer(self, singleShot=True, interval=_TYPING_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.edited)
        for field in (self.definition, self.domain, self.note):
            field.textChanged.connect(lambda: self._timer.start())
        self.terms.itemChanged.connect(self.edited)
        self.add_button.clicked.connect(self._add_term)
        self.remove_button.clicked.connect(self._remove_term)

    def set_concept(self, concept: Concept | None, languages: Sequence[str]) -> None:
        """Show `concept`, or an empty and disabled form. `languages` are the termbase's."""
        self._languages, self._entries = list(languages), []
        self.setEnabled(concept is not None)
        concept = concept or Concept(())
        self.terms.setRowCount(0)
        for term in concept.terms:
            self._append_row(term)
        self.definition.setPlainText(concept.definition)
        self.domain.setText(concept.domain)
        self.note.setPlainText(concept.note)
        self._timer.stop()

    def get_concept(self) -> Concept:
        """Return the form's content, without the rows that have no text."""
        terms = (
            entry._replace(
                language=self.get_box(row, LANGUAGE).currentText(),
                text=self._get_text(row, TEXT),
                status=TermStatus(self.get_box(row, STATUS).currentData()),
                part_of_speech=self._get_text(row, PART_OF_SPEECH),
                note=self._get_text(row, NOTE),
            )
            for row, entry in enumerate(self._entries)
        )
        fields = self.definition.toPlainText(), self.domain.text(), self.note.toPlainText()
        return Concept(tuple(term for term in terms if term.text), *map(str.strip, fields))

    def get_box(self, row: int, column: int) -> QComboBox:
        box = self.terms.cellWidget(row, column)
        assert isinstance(box, QComboBox)
        return box

    def start_editing(self, row: int) -> None:
        self.terms.setFocus()
        self.terms.setCurrentCell(row, TEXT)
        self.terms.edit(self.terms.currentIndex())

    def finish_editing(self) -> None:
        """Commit the text of the open cell editor, if any."""
        if isinstance(cell_editor := self.terms.indexWidget(self.terms.currentIndex()), QLineEdit):
            self.terms.commitData(cell_editor)
        self._timer.stop()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the wheel scroll the terms. Over a combo box, it would change and save a status."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def _build_layout(self) -> None:
        buttons, form, layout = QHBoxLayout(), QFormLayout(), QVBoxLayout(self)
        buttons.addWidget(self.add_button)
        buttons.addWidget(self.remove_button)
        buttons.addStretch()
        for label, field in (
            (tr("Definition"), self.definition),
            (tr("Domain"), self.domain),
            (tr("Note"), self.note),
        ):
            form.addRow(label, field)
            field.setAccessibleName(label)
        self.definition.setMaximumHeight(110)
        self.note.setMaximumHeight(70)
        layout.setContentsMargins(6, 0, 0, 0)
        layout.addWidget(self.terms, 1)
        layout.addLayout(buttons)
        layout.addLayout(form)

    def _get_text(self, row: int, column: int) -> str:
        item = self.terms.item(row, column)
        return item.text().strip() if item else ""

    def _append_row(self, term: TermEntry) -> None:
        row = self.terms.rowCount()
        language_box = create_combo_box(
            {tag: tag for tag in list_language_tags(self._languages)}, term.language
        )
        language_box.setEditable(True)
        status_box = create_combo_box(get_status_labels(), term.status)
        with QSignalBlocker(self.terms):
            self.terms.insertRow(row)
            for column, text in ((TEXT, term.text), (PART_OF_SPEECH, term.part_of_speech), (NOTE, term.note)):
                self.terms.setItem(row, column, QTableWidgetItem(text))
        for column, box, name in (
            (LANGUAGE, language_box, tr("Language")),
            (STATUS, status_box, tr("Status")),
        ):
            box.setAccessibleName(name)
            box.installEventFilter(self)
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.terms.setCellWidget(row, column, box)
        self._entries.append(term)
        language_box.currentTextChanged.connect(lambda: self._timer.start())
        status_box.currentIndexChanged.connect(lambda: self._apply_status(status_box))

    def _apply_status(self, changed_box: QComboBox) -> None:
        """A term that becomes preferred makes its language's other preferred terms admitted."""
        boxes = [
            (self.get_box(row, STATUS), self.get_box(row, LANGUAGE).currentText())
            for row in range(len(self._entries))
        ]
        language = next(tag for box, tag in boxes if box is changed_box)
        for box, tag in boxes:
            is_rival = box is not changed_box and tag == language
            if is_rival and box.currentData() == changed_box.currentData() == TermStatus.PREFERRED:
                with QSignalBlocker(box):
                    box.setCurrentIndex(list(TermStatus).index(TermStatus.ADMITTED))
        self.edited.emit()

    def _add_term(self) -> None:
        """Propose a language that the concept lacks, or else a synonym in that of the last row."""
        tags = [self.get_box(row, LANGUAGE).currentText() for row in range(len(self._entries))]
        if missing_tags := [tag for tag in self._languages[:2] if tag not in tags]:
            self._append_row(TermEntry(missing_tags[0], ""))
        else:
            self._append_row(TermEntry(tags[-1] if tags else "en", "", TermStatus.ADMITTED))
        self.start_editing(len(tags))

    def _remove_term(self) -> None:
        if (row := self.terms.currentRow()) >= 0:
            self.terms.removeRow(row)
            del self._entries[row]
            self.edited.emit()
