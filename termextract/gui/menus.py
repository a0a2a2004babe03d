"""The contents of the menus. Shortcuts use Ctrl, because an input method consumes unmodified letters."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from termextract.app import columns, settings
from termextract.gui.action_registry import ActionRegistry, has_review
from termextract.gui.client_menu import ClientMenu
from termextract.gui.commands import (
    alignment,
    documents,
    encodings,
    glossaries,
    language_model,
    managers,
    options,
    projects,
    termbases,
)
from termextract.gui.commands.checking import open_check_window
from termextract.gui.commands.context import CommandContext
from termextract.gui.help import show_about, show_shortcuts
from termextract.gui.localization import LANGUAGES, tr
from termextract.gui.review.actions import TermActions
from termextract.gui.review.details import get_tab_titles
from termextract.gui.review.workbench import Workbench
from termextract.gui.widgets import parse_shortcuts
from termextract.model.suggestions import MAX_SUGGESTIONS


class Menus:
    def __init__(self, context: CommandContext) -> None:
        self._context = context
        self._registry = ActionRegistry(context)
        self.actions = self._registry.actions
        self.client_menu = ClientMenu(context)
        menu_bar = context.widget.menuBar()
        self._populate_file_menu(menu_bar.addMenu(tr("&File")))
        self._populate_edit_menu(menu_bar.addMenu(tr("&Edit")))
        self.term_menu = menu_bar.addMenu(tr("Te&rm"))
        self._populate_term_menu(self.term_menu)
        self._populate_view_menu(menu_bar.addMenu(tr("&View")))
        self._populate_tools_menu(menu_bar.addMenu(tr("&Tools")))
        self._populate_help_menu(menu_bar.addMenu(tr("&Help")))

    def update_actions(self, workbench: Workbench | None) -> None:
        """Update enabled states and labels. `workbench` is None while no term list is editable."""
        self._registry.update_enabled(workbench)
        self.client_menu.update_button()
        self.actions["options"].setEnabled(not self._context.session.extraction_task.is_running)
        paste_shortcuts = "Ctrl+Shift+V" if workbench else "Ctrl+Shift+V Ctrl+V"
        self.actions["paste"].setShortcuts(parse_shortcuts(paste_shortcuts))
        if workbench:
            undo, redo = workbench.review.undo_stack, workbench.review.redo_stack
            self.actions["undo"].setText(tr("Undo {action}", action=undo[-1].label) if undo else tr("Undo"))
            self.actions["redo"].setText(tr("Redo {action}", action=redo[-1].label) if redo else tr("Redo"))

    def _populate_file_menu(self, menu: QMenu) -> None:
        add = partial(self._registry.add_command, menu)
        add("open", tr("Open…"), documents.choose_and_open_files, "Ctrl+O")
        add("open_directory", tr("Open Folder…"), documents.choose_and_open_directory)
        recent_menu = menu.addMenu(tr("Open Recent"))
        recent_menu.aboutToShow.connect(lambda: self._populate_recent_menu(recent_menu))
        add("unnamed", tr("Unnamed Projects…"), projects.show_unnamed_projects)
        menu.addSeparator()
        add("add", tr("Add Documents…"), documents.choose_and_add_files, "Ctrl+Shift+O", has_review)
        add("paste", tr("Paste Text as a Document"), documents.paste_document, "Ctrl+Shift+V")
        add("reread", tr("Extract Again"), documents.reread_documents, "F5", has_review)
        add("encoding", tr("Choose Encoding…"), encodings.choose_encodings, condition=has_review)
        menu.addSeparator()
        add("save", tr("Save Project"), projects.save_project, "Ctrl+S", has_review)
        add("save_as", tr("Save Project As…"), projects.save_project_as, "Ctrl+Shift+S", has_review)
        menu.addSeparator()
        add("export", tr("Export Glossary…"), glossaries.export_glossary, "Ctrl+E", self._can_export)
        add("import", tr("Import an Edited Glossary…"), glossaries.import_glossary, "Ctrl+I", has_review)
        menu.addSeparator()
        add("close", tr("Close Project"), projects.close_project, "Ctrl+W", has_review)
        add("quit", tr("Quit"), lambda context: context.widget.close(), "Ctrl+Q")

    def _populate_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in settings.get_recent_files():
            label = path.replace("&", "&&")  # a single ampersand marks a mnemonic
            menu.addAction(label, partial(documents.open_paths, self._context, [Path(path)]))
        menu.addSeparator()
        menu.addAction(tr("Clear the List"), partial(projects.clear_recent_files, self._context))

    def _populate_edit_menu(self, menu: QMenu) -> None:
        add_term = partial(self._registry.add_term_command, menu)
        add_view = partial(self._registry.add_workbench_command, menu)
        add_term("undo", tr("Undo"), TermActions.undo, "Ctrl+Z", _can_undo)
        add_term("redo", tr("Redo"), TermActions.redo, "Ctrl+Y Ctrl+Shift+Z", _can_redo)
        menu.addSeparator()
        add_view("copy", tr("Copy"), Workbench.copy_selection, "Ctrl+C", _has_selection)
        add_view("select_all", tr("Select All"), lambda workbench: workbench.table.selectAll(), "Ctrl+A")
        menu.addSeparator()
        add_view("find", tr("Search"), lambda workbench: workbench.filters.start_search(), "Ctrl+F")
        add_view(
            "clear_filters",
            tr("Clear Filters"),
            lambda workbench: workbench.filters.clear_filters(),
            "Ctrl+0",
        )
        add_term("next", tr("Next Undecided Term"), TermActions.select_next_undecided, "Ctrl+G")
        add_view("back", tr("Back to the Last Term"), Workbench.go_back, "Alt+Left", _can_go_back)

    def _populate_term_menu(self, menu: QMenu) -> None:
        add_term = partial(self._registry.add_term_command, menu, condition=_has_selection)
        add_view = partial(self._registry.add_workbench_command, menu, condition=_has_selection)
        add_term("accept", tr("Accept"), lambda terms: terms.set_status("accepted"), "Ctrl+Return Ctrl+Enter")
        add_term("reject", tr("Reject"), lambda terms: terms.set_status("rejected"), "Ctrl+D")
        add_term("reset", tr("Mark as Undecided"), lambda terms: terms.set_status("undecided"), "Ctrl+U")
        add_term("never", tr("Never Show Again"), TermActions.hide_permanently, "Ctrl+Shift+D")
        menu.addSeparator()
        add_view(
            "translation",
            tr("Edit Translation"),
            lambda workbench: workbench.table.start_editing(columns.TRANSLATION),
            "F2",
        )
        add_view(
            "note", tr("Edit Note"), lambda workbench: workbench.table.start_editing(columns.NOTE), "Shift+F2"
        )
        add_view(
            "definition",
            tr("Edit Definition"),
            lambda workbench: workbench.table.start_editing(columns.DEFINITION),
            "Ctrl+Shift+F2",
        )
        self._registry.add_workbench_submenu(menu, tr("Category"), self._populate_category_menu)
        for index in range(MAX_SUGGESTIONS):
            number = index + 1
            add_term(
                f"take_{number}",
                tr("Take Suggestion {number}", number=number),
                partial(TermActions.accept_suggestion, index=index),
                f"Ctrl+{number}",
                condition=partial(_has_suggestion, index),
            )
        add_view(
            "example",
            tr("Export This Sentence"),
            lambda workbench: workbench.context.occurrences.choose_current_example(),
            "Ctrl+K",
        )
        menu.addSeparator()
        add_term("add_term", tr("Add a Term"), TermActions.add_term, "Ctrl+T", condition=has_review)
        add_term("replace", tr("Correct the Term"), TermActions.replace_term, "Ctrl+R")
        add_term(
            "merge", tr("Merge as Variants"), TermActions.merge_terms, "Ctrl+M", condition=_has_multiple_rows
        )
        add_term("split", tr("Split Variants"), TermActions.split_terms, "Ctrl+Shift+M", condition=_is_merged)
        menu.addSeparator()
        add_term("rerank", tr("Re-rank the Rest"), TermActions.rerank_terms, "F9", condition=_can_rerank)

    def _populate_category_menu(self, workbench: Workbench, menu: QMenu) -> None:
        if term_actions := self._context.term_actions:
            term_actions.fill_category_menu(menu)

    def _populate_view_menu(self, menu: QMenu) -> None:
        add_view = partial(self._registry.add_workbench_command, menu)
        add_submenu = partial(self._registry.add_workbench_submenu, menu)
        add_preference = partial(self._registry.add_preference_submenu, menu)
        add_submenu(tr("Sort By"), lambda workbench, submenu: workbench.table.fill_sort_menu(submenu))
        add_submenu(tr("Columns"), lambda workbench, submenu: workbench.table.fill_column_menu(submenu))
        add_view("pane", tr("Next Pane"), Workbench.focus_next_pane, "F6")
        menu.addSeparator()
        for index, title in enumerate(get_tab_titles()):
            add_view(f"tab_{index}", title, partial(Workbench.show_tab, index=index), f"Alt+{index + 1}")
        menu.addSeparator()
        add_preference(tr("Theme"), "theme", {"light": tr("Light"), "dark": tr("Dark")})
        add_preference("Language / 语言 / 語言", "language", LANGUAGES)

    def _populate_tools_menu(self, menu: QMenu) -> None:
        add = partial(self._registry.add_command, menu)
        add("memory", tr("Attach a Memory or Glossary…"), options.attach_memories, condition=has_review)
        add("known", tr("Attach a List of Known Terms…"), options.attach_known_terms, condition=has_review)
        add(
            "memory_pair",
            tr("Attach a Document and Its Translation…"),
            alignment.attach_document_pair,
            condition=has_review,
        )
        menu.addSeparator()
        add(
            "model_drafts",
            tr("Draft with a Local Model"),
            language_model.draft_with_model,
            condition=has_review,
        )
        self._registry.add_workbench_command(
            menu,
            "model_definition",
            tr("Take the Drafted Definition"),
            language_model.take_drafted_definition,
            "",
            language_model.get_drafted_definition,
        )
        add("model", tr("Set Up a Local Model…"), language_model.set_up_model)
        menu.addSeparator()
        add("align", tr("Align Documents…"), alignment.open_alignment_window)
        add("check", tr("Check a Translation…"), open_check_window, "F7")
        menu.addSeparator()
        menu.addMenu(self.client_menu)
        send_label = tr("Send Accepted Terms to the Termbase")
        add("send_terms", send_label, termbases.send_accepted_terms, "Ctrl+Shift+T", has_review)
        add("termbase", tr("Open a Termbase…"), termbases.choose_and_open_termbase)
        menu.addSeparator()
        add("corpora", tr("Reference Corpora…"), managers.manage_corpora)
        add("memories", tr("Cached Translation Memories…"), managers.manage_memories)
        add("word_lists", tr("My Word Lists…"), managers.edit_word_lists)
        menu.addSeparator()
        add("options", tr("Options…"), options.edit_options, "Ctrl+,")

    def _populate_help_menu(self, menu: QMenu) -> None:
        add = partial(self._registry.add_command, menu)
        add("shortcuts", tr("Keyboard Shortcuts"), lambda context: show_shortcuts(context.widget), "F1")
        add("about", tr("About TermExtract"), lambda context: show_about(context.widget))

    def _can_export(self, workbench: Workbench) -> bool:
        return not self._context.session.export_task.is_running


def _can_undo(workbench: Workbench) -> bool:
    return bool(workbench.review.undo_stack)


def _can_redo(workbench: Workbench) -> bool:
    return bool(workbench.review.redo_stack)


def _can_go_back(workbench: Workbench) -> bool:
    return workbench.can_go_back


def _can_rerank(workbench: Workbench) -> bool:
    return workbench.review.can_rerank


def _has_selection(workbench: Workbench) -> bool:
    return workbench.table.selectionModel().hasSelection()


def _has_multiple_rows(workbench: Workbench) -> bool:
    return len(workbench.table.get_selected_positions()) > 1


def _is_merged(workbench: Workbench) -> bool:
    row = workbench.table.get_current_row()
    return row is not None and bool(workbench.review.get_merged_keys(row))


def _has_suggestion(index: int, workbench: Workbench) -> bool:
    if _has_multiple_rows(workbench):
        return index == 0 and bool(workbench.review.extraction.suggestion_set.suggestions)
    row = workbench.table.get_current_row()
    return row is not None and index < len(workbench.review.get_suggestions(row))
