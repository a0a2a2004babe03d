"""Commands that open termbases, choose a job's client, and send accepted terms to their termbase."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from termextract.app import settings
from termextract.app.review import Review
from termextract.app.reviewed_rows import ACCEPTED
from termextract.app.sort_filter import RowCategory
from termextract.app.termbases import clients
from termextract.app.termbases.clients import Client
from termextract.errors import UserError
from termextract.gui import files
from termextract.gui.commands.context import CommandContext
from termextract.gui.localization import tr
from termextract.gui.prompts import confirm, report_errors
from termextract.gui.widgets import run_dialog
from termextract.model.concepts import TERMBASE_SUFFIX, is_termbase
from termextract.model.options import Options

if TYPE_CHECKING:
    from termextract.gui.termbases.window import TermbaseWindow

_WINDOW_NAME = "termbase"


def get_client(context: CommandContext) -> Client | None:
    """Return the client of the open job, or of the next one if none is open."""
    return clients.find_client(context.session.options.memory)


def choose_client(context: CommandContext, client: Client | None) -> None:
    if client and not Path(client.termbase).exists():
        raise UserError("{file} does not exist.", file=client.termbase)
    _set_options(context, clients.apply_client(context.session.options, client))


def select_new_job_corpus(context: CommandContext) -> str | None:
    """Return the next job's client's corpus, or else the welcome page's unless it is another client's."""
    options = context.session.next_options
    client, corpus = clients.find_client(options.memory), context.new_job_corpus_picker.get_corpus()
    return clients.apply_client(replace(options, corpus=corpus), client).corpus if client else corpus


def create_client(context: CommandContext) -> Client | None:
    """Ask for the termbase's file and the client's other resources, and choose the client for the job."""
    from termextract.storage.termbases import TermbaseFile

    title = tr("Name the New Client’s Termbase")
    path = files.choose_output_path(
        context.widget, title, Path(tr("Client")), tr("Termbases"), TERMBASE_SUFFIX
    )
    if not path:
        return None
    options = clients.apply_client(context.session.options, None)
    memories = tuple(name for name in options.memory if not is_termbase(name))
    client = clients.find_client([str(path)]) or Client(str(path.absolute()), memories, options.corpus)
    if not (edited := _ask_for_resources(context, client)):
        return None
    TermbaseFile(path, create=True).close()  # an existing termbase is used, and never replaced
    clients.save_client(edited)
    choose_client(context, edited)
    buttons = {tr("Open the Termbase"): partial(open_termbase, context, path)}
    context.show_result([tr("The client is now {name}.", name=edited.name)], buttons)
    return edited


def edit_client(context: CommandContext, client: Client) -> None:
    if edited := _ask_for_resources(context, client):
        options = context.session.options
        memory = tuple(name for name in options.memory if name not in client.memories)
        corpus = None if options.corpus == client.corpus else options.corpus
        clients.save_client(edited)
        _set_options(context, clients.apply_client(replace(options, memory=memory, corpus=corpus), edited))


def forget_client(context: CommandContext, client: Client) -> None:
    question = tr("Remove {name} from the list of clients? No file is deleted.", name=client.name)
    if confirm(context.widget, question, tr("Remove")):
        options = clients.apply_client(context.session.options, None)
        clients.remove_client(client)
        _set_options(context, options)


def choose_and_open_termbase(context: CommandContext) -> None:
    name_filter = files.format_name_filter(tr("Termbases"), [TERMBASE_SUFFIX])
    if path := files.choose_file(context.widget, tr("Open a Termbase"), name_filter):
        open_termbase(context, path)


def open_termbase(context: CommandContext, path: Path) -> TermbaseWindow | None:
    """Show the window of the termbase at `path`. Return `None` if it cannot be read."""
    from termextract.gui.termbases.window import TermbaseWindow

    window, path = None, path.absolute()
    for other in context.widget.findChildren(TermbaseWindow):
        if other.isVisible() and other.path.resolve() == path.resolve():
            window = other
    with report_errors(context.widget):
        if not window:
            window = TermbaseWindow(context.widget, path, _get_job_languages(context))
            window.setObjectName(_WINDOW_NAME)
            window.use_requested.connect(partial(_use_termbase, context, window))
            window.closed.connect(partial(_handle_window_closed, context, path))
            settings.add_recent_files([path])
        window.show()
        window.raise_()
        window.activateWindow()
    return window


def handle_termbase_paths(context: CommandContext, paths: Sequence[Path]) -> list[Path]:
    """Open the termbases among `paths`, and return the other paths."""
    for path in filter(is_termbase, paths):
        open_termbase(context, path)
    return [path for path in paths if not is_termbase(path)]


def close_termbase_windows(main_window: QWidget) -> bool:
    """Save what is being typed in the termbase windows. Return whether all have closed."""
    windows = [window for window in main_window.findChildren(QWidget, _WINDOW_NAME) if window.isVisible()]
    for window in windows:
        window.blockSignals(True)  # the job is closing too, and needs no update
    are_closed = all(window.close() for window in windows)
    for window in windows:
        window.blockSignals(False)
    return are_closed


def send_accepted_terms(context: CommandContext) -> None:
    """Merge the job's accepted terms into its client's termbase, or else into the one that is attached."""
    from termextract.app.termbases.importing import ImportRequest
    from termextract.app.termbases.projects import build_accepted_concepts
    from termextract.gui.termbases.importer import Importer

    context.finish_editing()
    if not (review := context.session.review):
        return
    if not (concepts := build_accepted_concepts(review.data)):
        raise UserError("No term is accepted yet, so there is nothing to send.")
    _refuse_forbidden_translations(context, review)
    attached = [name for name in context.session.options.memory if is_termbase(name)]
    client = get_client(context) or (Client(attached[0]) if len(attached) == 1 else create_client(context))
    if not client:
        return
    path = Path(client.termbase)
    if not path.exists():
        raise UserError("{file} does not exist.", file=path)

    def show_report(lines: list[str], packed_change: bytes) -> None:
        def review_import() -> None:
            context.show_result([])
            if window := open_termbase(context, path):
                window.record_import(lines, packed_change)  # Undo takes it back

        title = tr("Sent to {name}.", name=path.name)
        context.show_result([f"{title} {lines[0]}", *lines[1:]], {tr("Open the Termbase"): review_import})
        importer.deleteLater()

    importer = Importer(context.widget, path)
    importer.imported.connect(show_report)
    context.show_status(tr("Sending the accepted terms…"))
    importer.start_import(ImportRequest(concepts=concepts))


def _refuse_forbidden_translations(context: CommandContext, review: Review) -> None:
    """Select the first accepted row with a forbidden translation, which an import would admit."""
    is_forbidden = RowCategory.FORBIDDEN.compute_mask(review) & review.is_listed & (review.status == ACCEPTED)
    if not is_forbidden.any():
        return
    row = int(is_forbidden.argmax())
    if context.workbench:
        context.workbench.jump_to_row(row)
    raise UserError(
        "Nothing was sent: “{text}” is forbidden for {term}. "
        "Change the translation, or its status in the termbase.",
        text=review.find_forbidden(row, review.get_decision(row).translations)[0],
        term=review.table.term[row],
    )


def _ask_for_resources(context: CommandContext, client: Client) -> Client | None:
    from termextract.gui.termbases.client_dialog import ClientDialog

    dialog = ClientDialog(context.widget, client)
    return dialog.get_client() if run_dialog(dialog) else None


def _set_options(context: CommandContext, options: Options) -> None:
    session = context.session
    if not session.review:
        session.next_options = options
    elif options != session.options:
        context.finish_editing()
        session.extract_again(session.documents, options)
    context.refresh_state()


def _get_job_languages(context: CommandContext) -> tuple[str, str]:
    review = context.session.review
    return (review.extraction.language, review.extraction.target_language) if review else ("zh-Hans", "en")


def _use_termbase(context: CommandContext, window: TermbaseWindow) -> None:
    client = clients.find_client([str(window.path)]) or Client(str(window.path))
    with report_errors(context.widget):
        if window.close():
            clients.save_client(client)
            choose_client(context, client)


def _handle_window_closed(context: CommandContext, path: Path, has_changed: bool) -> None:
    """Extract the open job again if the termbase is attached: its rows and suggestions are out of date."""
    session, options = context.session, context.session.options
    attached = {Path(name).resolve() for name in (*options.memory, *options.known, *options.only)}
    if (
        has_changed
        and session.review
        and path.resolve() in attached
        and not session.extraction_task.is_running
    ):
        context.finish_editing()
        session.extract_again(session.documents, options)
