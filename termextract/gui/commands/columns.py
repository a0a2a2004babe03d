"""Asking which column of a translation table to read."""

from PySide6.QtWidgets import QInputDialog

from termextract.formats.columns import ColumnChoiceError
from termextract.gui.commands.context import CommandContext
from termextract.gui.localization import tr


def choose_column_and_retry(context: CommandContext, error: ColumnChoiceError) -> None:
    """Run the failed extraction again with the column that the user picks."""
    label = tr("This sheet has a text and its translation side by side. Find the terms of which column?")
    column, is_chosen = QInputDialog.getItem(
        context.widget, tr("Choose a Column"), label, error.choices, 0, False
    )
    if is_chosen:
        context.session.retry_extraction(column=(column,))
