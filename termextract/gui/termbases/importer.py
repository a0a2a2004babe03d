"""The steps of an import in the window: map unclear columns, resolve conflicts, save."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from termextract.app.termbases import tasks
from termextract.app.termbases.importing import ImportRequest, ImportResult, TablePreview, preview_tables
from termextract.formats.tables.headings import Role
from termextract.gui.localization import render_message
from termextract.gui.prompts import show_error
from termextract.gui.tasks import BackgroundTask
from termextract.gui.termbases.column_mapper import ColumnMapper
from termextract.gui.termbases.conflicts import ConflictDialog
from termextract.gui.widgets import run_dialog


class Importer(QObject):
    imported = Signal(list, bytes)  # the lines of the report, and the packed change

    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self._widget, self._path = parent, path
        self._request = ImportRequest()
        self._languages: list[str] = []
        self.preview_task, self.import_task = BackgroundTask(self), BackgroundTask(self)
        self.preview_task.finished.connect(self._map_columns)
        self.import_task.finished.connect(self._handle_result)
        for task in (self.preview_task, self.import_task):
            task.failed.connect(lambda text: show_error(parent, text))

    def import_files(self, paths: Sequence[Path], languages: list[str]) -> None:
        self._request, self._languages = ImportRequest(paths), languages
        self.preview_task.start(preview_tables, paths)

    def start_import(self, request: ImportRequest) -> None:
        self._request = request
        self.import_task.start(tasks.import_unless_conflicting, self._path, request)

    def _map_columns(self, previews: list[TablePreview]) -> None:
        mappings = {}
        for preview in filter(_needs_confirmation, previews):
            dialog = ColumnMapper(self._widget, preview, self._languages)
            if not run_dialog(dialog):
                return
            mappings[preview.path, preview.table_index] = dialog.get_mapping()
        self.start_import(replace(self._request, mappings=mappings))

    def _handle_result(self, outcome: tuple[ImportResult, bytes]) -> None:
        result, packed_change = outcome
        if conflicts := [
            conflict for conflict in result.conflicts if conflict not in self._request.resolutions
        ]:
            dialog = ConflictDialog(self._widget, conflicts)
            if run_dialog(dialog):
                self.start_import(
                    replace(self._request, resolutions=self._request.resolutions | dialog.resolutions)
                )
            return
        lines = list(map(render_message, [result.summarize(), *result.notices]))
        self.imported.emit(lines, packed_change)


def _needs_confirmation(preview: TablePreview) -> bool:
    """Return whether a language was guessed, or a filled column would be left out for its unknown heading."""
    table = preview.table
    return bool(preview.ambiguity) or any(
        (inferred.has_terms and not heading.language)
        or (inferred.role is Role.UNKNOWN and any(row[index] for row in table.rows))
        for index, (heading, inferred) in enumerate(zip(table.headings, preview.headings, strict=True))
    )
