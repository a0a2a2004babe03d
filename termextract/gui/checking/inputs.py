"""The form that names the files and languages of a check."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from termextract.app.project import is_unnamed_project
from termextract.formats.bilingual.registry import BILINGUAL_FORMATS
from termextract.gui import files
from termextract.gui.language_names import get_source_language_names, get_target_language_names
from termextract.gui.localization import tr
from termextract.gui.widgets import create_primary_button, format_tooltip
from termextract.storage.projects import PROJECT_SUFFIX


class PathField(QLineEdit):
    """Shows the names of `paths`, which its two buttons choose and clear."""

    def __init__(self, label: str, placeholder: str, choose_paths: Callable[[], list[Path]]) -> None:
        super().__init__(readOnly=True, placeholderText=placeholder)
        self.paths: list[Path] = []
        self.label, self.choose_button = QLabel(label), QPushButton(tr("Choose…"), autoDefault=False)
        self.clear_button = QPushButton(tr("Clear"), autoDefault=False)
        self.clear_button.setEnabled(False)
        self.setAccessibleName(label)
        self.choose_button.clicked.connect(lambda: self.set_paths(choose_paths() or self.paths))
        self.clear_button.clicked.connect(lambda: self.set_paths([]))

    def set_paths(self, paths: Sequence[Path]) -> None:
        self.paths = list(dict.fromkeys(paths))
        names = (
            tr("This job’s accepted terms") if is_unnamed_project(path) else path.name for path in self.paths
        )
        self.setText(", ".join(names))
        self.setToolTip(format_tooltip(*map(str, self.paths)) if paths else "")
        self.clear_button.setEnabled(bool(paths))


class InputForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.file_field = PathField(
            tr("File"),
            tr("XLIFF, TMX, PO, a sheet of two columns, or a source document"),
            self._choose_document,
        )
        self.target_field = PathField(
            tr("Translation"), tr("Only if the file is a source document"), self._choose_document
        )
        self.glossary_field = PathField(
            tr("Glossaries"), tr("Without one, only inconsistent terms are listed"), self._choose_glossaries
        )
        self.language_box = _create_language_box(tr("Source language"), get_source_language_names())
        self.target_language_box = _create_language_box(tr("Target language"), get_target_language_names())
        self.check_button = create_primary_button(tr("Check"))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setColumnStretch(1, 1)
        layout.setColumnMinimumWidth(4, 16)
        for row, field in enumerate((self.file_field, self.target_field, self.glossary_field)):
            for column, widget in enumerate((field.label, field, field.choose_button, field.clear_button)):
                layout.addWidget(widget, row, column)
        for row, box in enumerate((self.language_box, self.target_language_box)):
            layout.addWidget(QLabel(box.accessibleName()), row, 5)
            layout.addWidget(box, row, 6)
        layout.addWidget(self.check_button, 2, 6)

    def get_arguments(self) -> dict[str, Any]:
        """Return the arguments of `check_translation`. A file must have been chosen."""
        return {
            "file": self.file_field.paths[0],
            "target": next(iter(self.target_field.paths), None),
            "glossary": self.glossary_field.paths,
            "language": self.language_box.currentData(),
            "target_language": self.target_language_box.currentData(),
        }

    def _choose_document(self) -> list[Path]:
        path = files.choose_file(
            self, tr("Check a Translation"), files.build_document_filter(*BILINGUAL_FORMATS)
        )
        return [path] if path else []

    def _choose_glossaries(self) -> list[Path]:
        paths = files.choose_files(self, tr("Glossaries"), files.build_glossary_filter(PROJECT_SUFFIX))
        return [*self.glossary_field.paths, *paths]


def _create_language_box(label: str, names: dict[str, str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(label)
    box.addItem(tr("Detect"), None)
    for tag, name in names.items():
        box.addItem(name, tag)
    return box
