"""Commands that reuse an earlier translation."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from termextract.gui.commands.context import CommandContext
from termextract.gui.commands.options import change_options
from termextract.gui.localization import tr
from termextract.storage.alignments import list_alignments

if TYPE_CHECKING:
    from termextract.gui.alignment.window import AlignmentWindow


def open_alignment_window(context: CommandContext) -> AlignmentWindow:
    from termextract.gui.alignment.window import AlignmentWindow

    window = AlignmentWindow(context.widget, context.session, partial(_attach_memory, context))
    window.show()
    return window


def attach_document_pair(context: CommandContext) -> None:
    from termextract.gui.dialogs.pair_chooser import choose_pair

    if pair := choose_pair(context.widget):
        change_options(
            context, memory_pair=tuple(dict.fromkeys([*context.session.options.memory_pair, pair]))
        )
        _show_suggestions(context)


def offer_unfinished_alignment(context: CommandContext) -> None:
    """Offer the most recently corrected alignment that was not saved."""
    if info := next((info for info in list_alignments() if info.edit_count), None):

        def resume_alignment() -> None:
            context.show_result([])
            open_alignment_window(context).resume_alignment(info.path)

        text = tr("Your corrections to the alignment of {name} are kept.", name=Path(info.source_path).name)
        context.show_result([text], {tr("Continue It"): resume_alignment}, has_warnings=True)


def _attach_memory(context: CommandContext, path: Path) -> None:
    change_options(context, memory=tuple(dict.fromkeys([*context.session.options.memory, str(path)])))
    context.show_result([tr("{name} is saved, and attached to this job.", name=path.name)])
    _show_suggestions(context)


def _show_suggestions(context: CommandContext) -> None:
    if workbench := context.workbench:
        workbench.details.show_panel(workbench.details.suggestions)
