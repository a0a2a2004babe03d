"""Commands that open the managers of data that all jobs share."""

from termextract.gui.commands.context import CommandContext
from termextract.gui.dialogs.word_lists import WordListsDialog
from termextract.gui.widgets import run_dialog


def manage_corpora(context: CommandContext) -> None:
    context.active_corpus_picker.open_manager()


def manage_memories(context: CommandContext) -> None:
    from termextract.gui.suggestions.memories import MemoryManager

    run_dialog(MemoryManager(context.widget))


def edit_word_lists(context: CommandContext) -> None:
    run_dialog(WordListsDialog(context.widget))
