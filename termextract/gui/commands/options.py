"""Commands that change the options of the job."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from termextract.app import review_tasks
from termextract.app.jobs import DocumentSource
from termextract.gui import files
from termextract.gui.commands.context import CommandContext
from termextract.gui.dialogs.options import OptionsDialog
from termextract.gui.localization import tr
from termextract.gui.widgets import run_dialog
from termextract.model.documents import Document
from termextract.storage.projects import PROJECT_SUFFIX

_READING_OPTIONS = ("encoding", "column", "no_ocr")  # changing one invalidates the stored text


def extract_again(context: CommandContext, sources: Sequence[DocumentSource], **option_changes: Any) -> None:
    """Extract the open job from `sources`, with `option_changes` applied to its options."""
    context.finish_editing()
    context.session.extract_again(sources, replace(context.session.options, **option_changes))


def change_options(context: CommandContext, **option_changes: Any) -> None:
    extract_again(context, context.session.documents, **option_changes)


def edit_options(context: CommandContext) -> None:
    """Edit the options of the open job, or those of the next new job if none is open."""
    session, picker = context.session, context.new_job_corpus_picker
    old_options = session.options if session.review else replace(session.options, corpus=picker.get_corpus())
    dialog = OptionsDialog(context.widget, old_options, session.documents)
    if not run_dialog(dialog):
        return
    new_options = dialog.get_options()
    if not session.review:
        session.next_options = new_options
        picker.set_corpus(new_options.corpus)
        return
    context.finish_editing()
    sources = dialog.get_sources()
    if any(getattr(new_options, name) != getattr(old_options, name) for name in _READING_OPTIONS):
        retained_documents = [source for source in sources if isinstance(source, Document)]
        added_paths = [source for source in sources if isinstance(source, Path)]
        retained_job = replace(session.review.extraction.job, documents=retained_documents)
        sources = [*review_tasks.list_sources_to_reread(retained_job), *added_paths]
    session.extract_again(sources, new_options)


def attach_memories(context: CommandContext) -> None:
    name_filter = files.build_glossary_filter(PROJECT_SUFFIX)
    if paths := _choose_attachments(context, name_filter, context.session.options.memory):
        change_options(context, memory=paths)
        if workbench := context.workbench:
            workbench.details.show_panel(workbench.details.suggestions)


def attach_known_terms(context: CommandContext) -> None:
    if paths := _choose_attachments(context, files.build_glossary_filter(), context.session.options.known):
        change_options(context, known=paths)


def _choose_attachments(
    context: CommandContext, name_filter: str, attached_paths: Sequence[str]
) -> tuple[str, ...] | None:
    """Return `attached_paths` and the chosen paths without duplicates, or `None` if the user cancels."""
    chosen_paths = files.choose_files(context.widget, tr("Attach to This Job"), name_filter)
    return tuple(dict.fromkeys([*attached_paths, *map(str, chosen_paths)])) if chosen_paths else None
