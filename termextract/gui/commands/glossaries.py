"""Commands that export the glossary and import an edited one."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from termextract.app import workbooks
from termextract.errors import Message
from termextract.gui import files
from termextract.gui.commands.context import CommandContext
from termextract.gui.commands.projects import get_job_base_path
from termextract.gui.dialogs.export import ExportDialog
from termextract.gui.localization import render_message, tr
from termextract.gui.widgets import run_dialog


def export_glossary(context: CommandContext) -> None:
    context.finish_editing()
    if not (workbench := context.workbench):
        return
    dialog = ExportDialog(workbench)
    if not run_dialog(dialog):
        return
    layout, term_keys, columns = dialog.get_export_layout(), dialog.get_term_keys(), dialog.get_columns()
    job_path = get_job_base_path(context.session)
    base_path = job_path.with_name(tr("{name} glossary", name=job_path.name))
    path = files.choose_output_path(
        context.widget, tr("Export Glossary"), base_path, render_message(layout.name), layout.extension
    )
    if not path:
        return
    snapshot = replace(workbench.review.data, decisions=dict(workbench.review.decisions))
    context.show_result([])
    context.session.export_path = path
    context.session.export_task.start(
        workbooks.export_rows, snapshot, term_keys, path, layout.tool, path.exists(), columns
    )


def show_export_result(context: CommandContext, path: Path, notices: list[Message]) -> None:
    lines = [tr("Saved {name}.", name=path.name), *map(render_message, notices)]
    buttons = {
        tr("Open"): partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path)),
        tr("Show Folder"): partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path.parent)),
    }
    context.show_result(lines, buttons, has_warnings=bool(notices))


def import_glossary(context: CommandContext) -> None:
    path = files.choose_file(context.widget, tr("Import an Edited Glossary"), files.build_glossary_filter())
    if path and context.term_actions:
        context.term_actions.import_workbook(path)
