"""The termbase window. Each edit is saved at once, and can be undone while the window is open."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QSplitter, QTableView, QVBoxLayout, QWidget

from termextract.app.termbases import editing, tasks
from termextract.app.termbases.exporting import export_termbase
from termextract.errors import Message, UserError
from termextract.gui import files
from termextract.gui.banner import Banner
from termextract.gui.localization import render_message, tr
from termextract.gui.prompts import confirm, report_errors, show_error
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.gui.termbases.editor import ConceptEditor
from termextract.gui.termbases.export_dialog import TermbaseExportDialog
from termextract.gui.termbases.importer import Importer
from termextract.gui.termbases.model import ConceptModel, configure_table
from termextract.gui.widgets import bind_key, create_muted_label, run_dialog
from termextract.model.concepts import Concept, TermEntry
from termextract.storage.projects import PROJECT_SUFFIX
from termextract.storage.termbases import TermbaseFile

_MAX_SEARCH_RESULT_COUNT = 2000
_FIELD_COLUMN_WIDTHS = (120, 130, 80)
_POLL_MILLISECONDS = 1000  # for other windows' changes


class TermbaseWindow(QWidget):
    use_requested = Signal()  # for the open job, or the next one
    closed = Signal(bool)  # whether the termbase changed while the window was open

    def __init__(self, parent: QWidget, path: Path, default_languages: Sequence[str]) -> None:
        """`default_languages` are those of a new concept in an empty termbase."""
        file = TermbaseFile(path)
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.setWindowTitle(tr("{name} — Termbase", name=path.stem))
        self.path, self._file, self._default_languages = path, file, default_languages
        self._initial_version = self._shown_version = file.get_data_version()
        self._original: Concept | None = None  # the stored concept that the editor shows
        self._saved_form = Concept(())  # the editor's content when it was last loaded or saved
        self._undo_stack: list[bytes] = []
        self._redo_stack: list[bytes] = []
        self._duplicate_groups: list[list[int]] = []
        self._handle_result: Callable[..., object] = print
        self.model, self.table, self.editor = ConceptModel(file.read_concepts), QTableView(), ConceptEditor()
        self.search_field = QLineEdit(placeholderText=tr("Search terms"), clearButtonEnabled=True)
        self.error_banner, self.result_banner = Banner(), Banner(is_success=True)
        self.count_label = create_muted_label()
        self.task, self.importer = BackgroundTask(self), Importer(self, path)
        self.tasks = (self.task, self.importer.preview_task, self.importer.import_task)
        self.buttons: dict[str, QPushButton] = {}
        self._build_layout()

        self.search_field.textChanged.connect(self._search)
        self.table.selectionModel().currentRowChanged.connect(self._show_current_concept)
        self.table.selectionModel().selectionChanged.connect(self._update_buttons)
        self.editor.edited.connect(self._save_form)
        self.importer.imported.connect(self.record_import)
        self.task.finished.connect(lambda result: self._handle_result(result))
        self.task.failed.connect(lambda text: show_error(self, text))
        for task in self.tasks:
            task.running_changed.connect(self._update_buttons)
        bind_key(self.table, Qt.Key.Key_Delete, self.buttons["delete"].click)
        QShortcut(QKeySequence("Ctrl+F"), self).activated.connect(self.search_field.setFocus)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)
        self._poll_timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll_timer.timeout.connect(self._show_external_changes)
        self._poll_timer.start()
        self._reload()
        self.search_field.setFocus()

    def import_files(self, paths: Sequence[Path]) -> None:
        if paths and self._finish_editing():
            self.importer.import_files(paths, self.model.languages)

    def record_import(self, lines: list[str], packed_change: bytes) -> None:
        self._record_change(packed_change)
        self.result_banner.show_messages(lines)

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        question = tr("Your latest changes could not be saved. Leave without them?")
        if not self._finish_editing() and not confirm(self, question, tr("Leave")):
            event.ignore()
            return
        self._poll_timer.stop()
        for task in self.tasks:
            task.cancel()
        has_changed = True
        with suppress(UserError):
            has_changed = self._file.get_data_version() != self._initial_version
        self.editor.set_concept(None, [])
        self.model.set_rows([], [])
        self._file.close()
        self.closed.emit(has_changed)

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.import_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _build_layout(self) -> None:
        top, bottom, layout = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        self.search_field.setAccessibleName(tr("Search terms"))
        top.addWidget(self.search_field, 1)
        undo = partial(self._revert_change, self._undo_stack, self._redo_stack)
        redo = partial(self._revert_change, self._redo_stack, self._undo_stack)
        for name, label, handler, shortcut in (
            ("new", tr("New Concept"), self._add_concept, "Ctrl+N"),
            ("delete", tr("Delete"), self._delete_selection, ""),
            ("merge", tr("Merge"), lambda: self._merge_rows([self._list_selected_numbers()]), "Ctrl+M"),
            ("duplicates", tr("Find Duplicates"), self._find_duplicates, ""),
            ("undo", tr("Undo"), undo, "Ctrl+Z"),
            ("redo", tr("Redo"), redo, "Ctrl+Y"),
            ("import", tr("Import…"), self._choose_imports, "Ctrl+I"),
            ("export", tr("Export…"), self._export, "Ctrl+E"),
            ("use", tr("Use for This Job"), self.use_requested.emit, ""),
        ):
            button = self.buttons[name] = QPushButton(label)
            button.setShortcut(QKeySequence(shortcut))
            button.setToolTip(button.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            button.clicked.connect(partial(self._run_action, handler))
            top.addWidget(button)
        self.table.setModel(self.model)
        configure_table(self.table, tr("Concepts"))
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self.editor)
        splitter.setSizes([720, 570])
        bottom.addWidget(self.count_label, 1)
        for task in self.tasks:
            bottom.addWidget(TaskProgressBar(task, self), 1)
        layout.addLayout(top)
        layout.addWidget(self.error_banner)
        layout.addWidget(self.result_banner)
        layout.addWidget(splitter, 1)
        layout.addLayout(bottom)
        available = self.screen().availableSize()
        self.resize(min(available.width() - 60, 1300), min(available.height() - 90, 760))

    def _run_action(self, handler: Callable[[], object]) -> None:
        with report_errors(self):
            if self._finish_editing():
                handler()

    def _start_task(
        self,
        handle_result: Callable[..., object],
        function: Callable[..., object],
        *args: object,
        **kwargs: object,
    ) -> None:
        self._handle_result = handle_result
        self.result_banner.show_messages([])
        self.task.start(function, self.path, *args, **kwargs)

    def _update_buttons(self) -> None:
        is_idle = not any(task.is_running for task in self.tasks)
        selected_count = sum(item.height() for item in self.table.selectionModel().selection().toList())
        conditions = {
            "delete": selected_count > 0,
            "merge": selected_count > 1,
            "undo": bool(self._undo_stack),
            "redo": bool(self._redo_stack),
            "export": bool(self.model.languages),
            "duplicates": bool(self.model.languages),
        }
        for name, button in self.buttons.items():
            button.setEnabled(is_idle and conditions.get(name, True))

    def _list_selected_numbers(self) -> list[int]:
        ranges = sorted(
            (item.top(), item.bottom() + 1) for item in self.table.selectionModel().selection().toList()
        )
        return list(
            dict.fromkeys(number for start, end in ranges for number in self.model.numbers[start:end])
        )

    def _search(self) -> None:
        if self._duplicate_groups:
            self._duplicate_groups = []
            self.result_banner.show_messages([])
        with report_errors(self):
            self._finish_editing()
            self._reload(keep_row=False)

    def _reload(self, *, keep_row: bool = True) -> None:
        self._list_rows(keep_row=keep_row)
        self._show_current_concept()

    def _list_rows(self, *, keep_row: bool) -> None:
        """List the rows again. With `keep_row`, the editor's concept stays current, or else its position."""
        file, text = self._file, self.search_field.text().strip()
        row, scroll_position = self.table.currentIndex().row(), self.table.verticalScrollBar().value()
        self._shown_version = file.get_data_version()
        numbers = [number for group in self._duplicate_groups for number in group]
        numbers = numbers or file.search_numbers(text, _MAX_SEARCH_RESULT_COUNT)
        if keep_row and self._original:
            for number in file.find_numbers([self._original.id]):
                numbers += [] if number in numbers else [number]
                row = numbers.index(number)
        self.model.set_rows(numbers, file.list_languages())
        self._fit_columns()
        with QSignalBlocker(self.table.selectionModel()):
            self.table.selectRow(min(max(row, 0), len(numbers) - 1) if keep_row else 0)
        self.table.verticalScrollBar().setValue(scroll_position if keep_row else 0)
        self.table.scrollTo(self.table.currentIndex())
        if not (total_count := file.count_concepts()):
            summary = tr("This termbase is empty. Import a glossary or a project, or add a concept.")
        elif len(numbers) == total_count:
            summary = tr("Concepts: {count:,}", count=total_count)
        else:
            summary = tr("Concepts shown: {count:,} of {total:,}", count=len(numbers), total=total_count)
        self.count_label.setText(summary)
        self._update_buttons()

    def _fit_columns(self) -> None:
        """Two languages share the width that the fields leave. More keep their width, and scroll."""
        header, language_count = self.table.horizontalHeader(), len(self.model.languages)
        header.setSectionResizeMode(header.ResizeMode.Interactive)
        header.setStretchLastSection(not 0 < language_count <= 2)
        for column in range(language_count if language_count <= 2 else 0):
            header.setSectionResizeMode(column, header.ResizeMode.Stretch)
        for column, width in enumerate(_FIELD_COLUMN_WIDTHS, language_count):
            header.resizeSection(column, width)

    def _show_external_changes(self) -> None:
        if any(task.is_running for task in self.tasks) or (
            self.editor.isAncestorOf(self.focusWidget()) and self.isActiveWindow()
        ):
            return
        with suppress(UserError):  # the next poll tries again
            if self._file.get_data_version() != self._shown_version:
                self._duplicate_groups = []
                self._reload()

    def _show_current_concept(self) -> None:
        row = self.table.currentIndex().row()
        number = self.model.numbers[row : row + 1]
        if self._finish_editing(update_rows=False):  # otherwise the unsaved edit stays in view
            with report_errors(self):
                self._load_form(next(iter(self._file.read_concepts(number)), None))

    def _load_form(self, concept: Concept | None, *, is_stored: bool = True) -> None:
        self._original = concept if is_stored else None
        self.editor.set_concept(concept, self.model.languages or self._default_languages)
        self._saved_form = self.editor.get_concept()
        self.error_banner.show_messages([])

    def _finish_editing(self, *, update_rows: bool = True) -> bool:
        with QSignalBlocker(self.editor):
            self.editor.finish_editing()
        return self._save_form(update_rows=update_rows)

    def _save_form(self, *, update_rows: bool = True) -> bool:
        """Return whether the editor's content is stored. If not, a banner gives the reason."""
        form = self.editor.get_concept()
        if not self.editor.isEnabled() or form == self._saved_form:
            self.error_banner.show_messages([])
            return True
        try:
            change = editing.save_concept(self.path, self._original, form)
        except UserError as error:
            buttons = {tr("Save My Edit"): self._overwrite_concept, tr("Discard My Edit"): self._discard_form}
            self.error_banner.show_messages([render_message(error.message)], buttons)
            return False
        is_new = self._original is None
        (self._original,), self._saved_form = change.after.values(), form
        self._undo_stack.append(tasks.pack_change(change))
        self._redo_stack.clear()
        self.error_banner.show_messages([])
        with report_errors(self):
            if update_rows and (is_new or self._file.list_languages() != self.model.languages):
                self._list_rows(keep_row=True)
            self.model.reload_cells()
        self._update_buttons()
        return True

    def _overwrite_concept(self) -> None:
        with report_errors(self):
            if self._original:
                self._original = self._file.find_by_ids([self._original.id]).get(self._original.id)
            self._save_form()

    def _discard_form(self) -> None:
        self.editor.set_concept(None, [])
        with report_errors(self):
            self._reload()

    def _record_change(self, packed_change: bytes) -> None:
        if packed_change:
            self._undo_stack.append(packed_change)
            self._redo_stack.clear()
        self._duplicate_groups = []
        self._reload()

    def _revert_change(self, source_stack: list[bytes], target_stack: list[bytes]) -> None:
        def move_step(packed_change: bytes) -> None:
            source_stack[:] = [item for item in source_stack if item is not step]
            target_stack.append(packed_change)
            self._duplicate_groups = []
            self._reload()

        if source_stack:
            step = source_stack[-1]
            self._start_task(move_step, tasks.revert_change, step)

    def _add_concept(self) -> None:
        self.table.selectionModel().clear()
        languages = list(dict.fromkeys([*self.model.languages, *self._default_languages]))[:2]
        self._load_form(Concept(tuple(TermEntry(tag, "") for tag in languages)), is_stored=False)
        self.editor.start_editing(0)

    def _delete_selection(self) -> None:
        self._start_task(self._record_change, tasks.delete_rows, self._list_selected_numbers())

    def _merge_rows(self, groups: list[list[int]]) -> None:
        self._start_task(self._record_change, tasks.merge_rows, groups)

    def _find_duplicates(self) -> None:
        def show_groups(groups: list[list[int]]) -> None:
            self.search_field.clear()
            self._duplicate_groups = groups
            self._reload(keep_row=False)
            if not groups:
                self.result_banner.show_messages([tr("No duplicates were found.")])
                return
            text = tr(
                "Groups of duplicates: {count:,}. Select rows and choose Merge, or merge each group.",
                count=len(groups),
            )
            merge_all = partial(self._run_action, partial(self._merge_rows, groups))
            self.result_banner.show_messages(
                [text], {tr("Merge All"): merge_all, tr("Show All Concepts"): self._search}
            )

        self._start_task(show_groups, tasks.find_duplicate_rows)

    def _choose_imports(self) -> None:
        name_filter = files.build_glossary_filter(PROJECT_SUFFIX)
        self.import_files(files.choose_files(self, tr("Import into the Termbase"), name_filter))

    def _export(self) -> None:
        dialog = TermbaseExportDialog(self, self.model.languages)
        if not run_dialog(dialog):
            return
        layout, (language, target) = dialog.get_export_layout(), dialog.get_languages()
        path = files.choose_output_path(
            self,
            tr("Export Termbase"),
            self.path.with_suffix(""),
            render_message(layout.name),
            layout.extension,
        )
        if not path:
            return

        def show_notices(notices: list[Message]) -> None:
            self.result_banner.show_messages(
                [tr("Saved {name}.", name=path.name), *map(render_message, notices)]
            )

        self._start_task(
            show_notices,
            export_termbase,
            path,
            tool=layout.tool,
            force=path.exists(),
            language=language,
            target_language=target,
        )
