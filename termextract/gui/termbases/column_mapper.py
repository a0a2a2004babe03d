"""The dialog that sets the use of each column of an imported table, with a preview of the result."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from termextract.app.termbases.importing import ColumnMapping, TablePreview, apply_mapping
from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.mapping import IGNORED_HEADING, parse_column_use
from termextract.gui.localization import tr
from termextract.gui.termbases.labels import format_language, list_language_tags
from termextract.gui.termbases.model import ConceptModel, configure_table, fit_columns
from termextract.gui.widgets import Button, Dialog, create_bold_label, create_muted_label
from termextract.languages.registry import UNDETERMINED
from termextract.model.concepts import Concept


class ColumnMapper(Dialog):
    def __init__(self, parent: QWidget, preview: TablePreview, languages: list[str]) -> None:
        """`languages` are the termbase's tags, which are listed first."""
        super().__init__(
            parent,
            tr("Import {name}", name=" · ".join(filter(None, (preview.path.name, preview.table.name)))),
        )
        self._preview, table = preview, preview.table
        self._concepts: list[Concept] = []
        self._model = ConceptModel(
            lambda numbers: [self._concepts[number] for number in numbers], shows_notes=True
        )
        self.header_box = QCheckBox(tr("The first row is a header"))
        self.boxes: list[QComboBox] = []
        self._choices: list[list[Heading]] = []
        cells, result = QTableWidget(len(table.rows) + 1, len(preview.headings)), QTableView()
        result.setModel(self._model)
        self._result = result
        configure_table(cells, tr("The file’s first rows"))
        configure_table(result, tr("Preview"))
        cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        cells.setHorizontalHeaderLabels(
            table.labels or [tr("Column {number}", number=index + 1) for index in range(cells.columnCount())]
        )
        cells.setRowHeight(0, 36)
        fit_columns(cells)
        inferred_tags = [heading.locale.tag for heading in preview.headings if heading.has_terms]
        tags = [tag for tag in list_language_tags([*inferred_tags, *languages]) if tag != UNDETERMINED]
        for column, heading in enumerate(preview.headings):
            cells.setCellWidget(0, column, self._create_box(heading, tags, column))
            for row, values in enumerate(table.rows, 1):
                cells.setItem(row, column, QTableWidgetItem(values[column]))
        self._hint = create_muted_label(wrap=True)
        layout = QVBoxLayout(self)
        layout.addWidget(create_bold_label(tr("What does each column hold?")))
        layout.addWidget(cells, 1)
        layout.addWidget(self.header_box)
        layout.addWidget(create_bold_label(tr("Preview")))
        for widget, stretch in ((result, 1), (self._hint, 0), (self.buttons, 0)):
            layout.addWidget(widget, stretch)
        self.header_box.setVisible(not table.labels)
        self.header_box.toggled.connect(self._update_preview)
        self.buttons.button(Button.Ok).setText(tr("Import"))
        self.resize(900, 600)
        self._update_preview()

    def get_mapping(self) -> ColumnMapping:
        headings = [
            choices[box.currentIndex()] for box, choices in zip(self.boxes, self._choices, strict=True)
        ]
        return ColumnMapping(headings, self.header_box.isChecked())

    def _create_box(self, inferred: Heading, tags: list[str], column: int) -> QComboBox:
        labels = {IGNORED_HEADING: tr("Leave out")}
        labels |= {parse_column_use(tag): format_language(tag) for tag in tags}
        labels |= {
            Heading(Role.DEFINITION): tr("Definition"),
            Heading(Role.DOMAIN): tr("Domain"),
            Heading(Role.NOTE): tr("Note"),
            Heading(Role.STATUS): tr("Status"),
            Heading(Role.PART_OF_SPEECH): tr("Part of speech"),
        }
        for tag in tags:
            labels[parse_column_use(f"admitted:{tag}")] = tr(
                "Synonyms: {language}", language=format_language(tag)
            )
            labels[parse_column_use(f"forbidden:{tag}")] = tr(
                "Forbidden: {language}", language=format_language(tag)
            )
        if inferred.role in (Role.UNKNOWN, Role.OTHER) or inferred.language == UNDETERMINED:
            inferred = IGNORED_HEADING
        labels.setdefault(inferred, tr("As its heading says"))
        box = QComboBox(maxVisibleItems=24)
        box.addItems(list(labels.values()))
        box.setCurrentIndex(list(labels).index(inferred))
        box.setAccessibleName(tr("Column {number}", number=column + 1))
        box.currentIndexChanged.connect(self._update_preview)
        self.boxes.append(box)
        self._choices.append(list(labels))
        return box

    def _update_preview(self) -> None:
        self._concepts = apply_mapping(self._preview.table, self.get_mapping(), self._preview.path.name, [])
        languages = list(dict.fromkeys(tag for concept in self._concepts for tag in concept.languages))
        self._model.set_rows(list(range(len(self._concepts))), languages)
        fit_columns(self._result)
        self._hint.setText("" if len(languages) > 1 else tr("To import translations, choose two languages."))
        self.buttons.button(Button.Ok).setEnabled(bool(self._concepts))
