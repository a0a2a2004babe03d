"""The command that opens the window for checking a translation."""

from pathlib import Path

from termextract.errors import UserError
from termextract.gui.commands.context import CommandContext
from termextract.model.concepts import is_termbase


def open_check_window(context: CommandContext) -> None:
    """The job's termbases are chosen as glossaries, and so is its project if it has translations."""
    from termextract.gui.checking.window import CheckWindow

    context.finish_editing()
    review, project = context.session.review, context.session.project
    glossaries = list(filter(_is_filled_termbase, map(Path, context.session.options.memory)))
    decisions = review.decisions.values() if review else ()
    if project.file_path and any(item.status == "accepted" and item.translation for item in decisions):
        glossaries.append(project.file_path)
    CheckWindow(context.widget, glossaries).show()


def _is_filled_termbase(path: Path) -> bool:
    """Return False for an empty termbase, which a check refuses. The check reports an unreadable one."""
    from termextract.storage.termbases import TermbaseFile

    if not is_termbase(path):
        return False
    try:
        with TermbaseFile(path) as termbase:
            return termbase.count_concepts() > 0
    except UserError:
        return True
