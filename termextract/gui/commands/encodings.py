"""The command that sets the encodings of the job's text files."""

from pathlib import Path

from termextract.app import review_tasks
from termextract.formats.decoding import get_encoding_path
from termextract.gui.commands.context import CommandContext
from termextract.gui.commands.options import extract_again
from termextract.gui.dialogs.encoding import EncodingDialog
from termextract.gui.localization import tr
from termextract.gui.session import Session
from termextract.gui.widgets import run_dialog

_TEXT_SUFFIXES = {".txt", ".md", ".markdown", ".csv", ".tsv", ".srt", ".vtt", ".html", ".htm", ".po"}


def list_encoding_paths(session: Session) -> list[str]:
    """Return the job's files whose encoding is uncertain, invalid or chosen by the user."""
    if not (review := session.review):
        return []
    notices = list(review.extraction.notices)
    if suggestion_set := review.data.suggestion_set:
        notices += suggestion_set.notices
    reported_paths = [path for notice in notices if (path := get_encoding_path(notice))]
    overridden_paths = [path for path, _ in session.options.file_encodings]
    return list(dict.fromkeys(reported_paths + overridden_paths))


def choose_encodings(context: CommandContext) -> None:
    session = context.session
    if not (review := session.review):
        return
    options = session.options
    paths = list_encoding_paths(session)
    paths += [
        document.path
        for document in session.documents
        if Path(document.path).suffix.lower() in _TEXT_SUFFIXES
    ]
    if not paths:
        context.show_status(tr("This job has no text file, so there is no encoding to choose."))
        return
    old_encodings = {path: options.get_encoding(path) for path in paths}
    dialog = EncodingDialog(context.widget, old_encodings)
    if run_dialog(dialog) and dialog.encodings != old_encodings:
        file_encodings = tuple(
            (path, encoding)
            for path, encoding in dialog.encodings.items()
            if encoding and encoding != options.encoding
        )
        extract_again(
            context, review_tasks.list_sources_to_reread(review.extraction.job), file_encodings=file_encodings
        )
