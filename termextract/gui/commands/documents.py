"""Commands that open projects and documents, or add documents to the job."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from termextract.app import review_tasks, settings
from termextract.app.jobs import DocumentSource
from termextract.formats.reading import text_document
from termextract.gui import files
from termextract.gui.commands import termbases
from termextract.gui.commands.context import CommandContext
from termextract.gui.commands.options import extract_again
from termextract.gui.localization import tr
from termextract.gui.prompts import report_errors, show_error
from termextract.model.concepts import TERMBASE_SUFFIX
from termextract.storage.projects import PROJECT_SUFFIX


def open_paths(context: CommandContext, paths: Sequence[Path]) -> None:
    """Open the termbases among `paths`, and the first project, or else start a new job from the rest."""
    paths = termbases.handle_termbase_paths(context, paths)
    if not paths or not context.confirm_close():
        return
    if project_path := next(filter(files.is_project, paths), None):
        with report_errors(context.widget):
            context.session.open_project(project_path)
    else:
        settings.add_recent_files(path for path in paths if path.exists())
        _start_job(context, [path.absolute() for path in paths])


def add_documents(context: CommandContext, sources: Sequence[DocumentSource]) -> None:
    """Add `sources` to the open job, or start a job if there is none."""
    if not sources:
        return
    sources = [source.absolute() if isinstance(source, Path) else source for source in sources]
    if context.session.review:
        extract_again(context, [*context.session.documents, *sources])
    else:
        _start_job(context, sources)


def add_text(context: CommandContext, text: str) -> None:
    names = (tr("Pasted text {number}", number=number) for number in count(1))
    used_names = {document.path for document in context.session.documents}
    unused_name = next(name for name in names if name not in used_names)
    with report_errors(context.widget):
        add_documents(context, [text_document(text, unused_name)])


def add_or_open_paths(context: CommandContext, paths: Sequence[Path]) -> None:
    """Handle dropped or pasted `paths`: documents extend the open job, and a project replaces it."""
    paths = termbases.handle_termbase_paths(context, paths)
    if context.session.review and not any(map(files.is_project, paths)):
        add_documents(context, paths)
    else:
        open_paths(context, paths)


def get_local_paths(mime_data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime_data.urls() if url.isLocalFile()]


def choose_and_open_files(context: CommandContext) -> None:
    name_filter = files.build_document_filter(PROJECT_SUFFIX, TERMBASE_SUFFIX)
    open_paths(context, files.choose_files(context.widget, tr("Open"), name_filter))


def choose_and_open_directory(context: CommandContext) -> None:
    if directory := files.choose_directory(context.widget, tr("Open a Folder of Documents")):
        open_paths(context, [directory])


def choose_and_add_files(context: CommandContext) -> None:
    name_filter = files.build_document_filter()
    add_documents(context, files.choose_files(context.widget, tr("Add Documents"), name_filter))


def paste_document(context: CommandContext) -> None:
    mime_data = QGuiApplication.clipboard().mimeData()
    if mime_data and (paths := get_local_paths(mime_data)):
        add_or_open_paths(context, paths)
    elif mime_data and mime_data.text().strip():
        add_text(context, mime_data.text())
    else:
        show_error(context.widget, tr("The clipboard holds no text. Copy some, then paste again."))


def reread_documents(context: CommandContext) -> None:
    if review := context.session.review:
        extract_again(context, review_tasks.list_sources_to_reread(review.extraction.job))


def _start_job(context: CommandContext, sources: Sequence[DocumentSource]) -> None:
    context.session.start_job(sources, termbases.select_new_job_corpus(context))
