"""Commands that save, close and recover projects."""

from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout

from termextract.app import settings
from termextract.app.project import Project
from termextract.gui import files
from termextract.gui.commands.context import CommandContext
from termextract.gui.commands.documents import open_paths
from termextract.gui.localization import tr
from termextract.gui.prompts import report_errors
from termextract.gui.review.text import get_file_name
from termextract.gui.session import Session
from termextract.gui.unnamed import UnnamedProjectList
from termextract.gui.widgets import Button, Dialog, run_dialog
from termextract.storage.projects import PROJECT_SUFFIX


def get_job_base_path(session: Session) -> Path:
    """Return the path of the project, or else of the first document, without its extension."""
    path = session.project.path or Path(session.documents[0].path)
    if not path.is_absolute():
        path = Path(get_file_name(str(path)))
    return path.with_suffix("")


def save_project(context: CommandContext) -> None:
    project = context.session.project
    if project.path and not project.has_unsaved_changes:
        context.show_status(tr("Every change is saved as you make it."))
    else:
        save_project_as(context)


def save_project_as(context: CommandContext) -> None:
    context.finish_editing()
    base_path = get_job_base_path(context.session)
    path = files.choose_output_path(
        context.widget, tr("Save Project"), base_path, tr("TermExtract project"), PROJECT_SUFFIX
    )
    if not path:
        return
    with report_errors(context.widget):
        context.session.project.save_as(path)
        settings.add_recent_files([path])
        context.show_status(tr("Saved {name}.", name=path.name))
    context.refresh_state()


def close_project(context: CommandContext) -> None:
    if context.confirm_close():
        context.session.set_project(Project())
        context.reload_history()


def show_unnamed_projects(context: CommandContext) -> None:
    dialog = Dialog(context.widget, tr("Unnamed projects"), Button.Close)
    project_list = UnnamedProjectList()
    project_list.reload()
    project_list.path_chosen.connect(dialog.accept)
    layout = QVBoxLayout(dialog)
    layout.addWidget(project_list)
    layout.addWidget(dialog.buttons)
    dialog.resize(720, 340)
    if run_dialog(dialog):
        open_paths(context, [project_list.get_current_project().path])
    context.reload_history()


def clear_recent_files(context: CommandContext) -> None:
    settings.set_setting("recent_files", [])
    context.reload_history()
