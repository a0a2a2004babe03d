"""File dialogs, which start in the last used directory."""

import os
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from termextract.app import settings
from termextract.formats.registry import EXTENSIONS
from termextract.gui.localization import tr
from termextract.gui.prompts import confirm
from termextract.model.concepts import TERMBASE_SUFFIX
from termextract.resources import RESOURCE_DIRECTORY
from termextract.storage.projects import PROJECT_SUFFIX


def build_document_filter(*extra_extensions: str) -> str:
    return format_name_filter(tr("Documents"), [*EXTENSIONS, *extra_extensions])


def build_glossary_filter(*extra_extensions: str) -> str:
    from termextract.formats.glossaries import LIST_EXTENSIONS

    extensions = [*LIST_EXTENSIONS, TERMBASE_SUFFIX, *extra_extensions]
    return format_name_filter(tr("Glossaries and memories"), extensions)


def format_name_filter(name: str, extensions: Iterable[str]) -> str:
    return f"{name} ({' '.join(f'*{extension}' for extension in extensions)})"


def is_project(path: Path) -> bool:
    return path.suffix.lower() == PROJECT_SUFFIX


def choose_files(parent: QWidget, title: str, name_filter: str) -> list[Path]:
    name_filter += f";;{tr('All files')} (*)"
    options = QFileDialog.Option.HideNameFilterDetails
    names, _ = QFileDialog.getOpenFileNames(
        parent, title, str(_get_last_directory()), name_filter, options=options
    )
    if names:
        _record_selection(names[0])
    return [Path(name) for name in names]


def choose_file(parent: QWidget, title: str, name_filter: str) -> Path | None:
    options = QFileDialog.Option.HideNameFilterDetails
    name, _ = QFileDialog.getOpenFileName(
        parent, title, str(_get_last_directory()), name_filter, options=options
    )
    return _record_selection(name)


def choose_directory(parent: QWidget, title: str) -> Path | None:
    return _record_selection(QFileDialog.getExistingDirectory(parent, title, str(_get_last_directory())))


def choose_output_path(
    parent: QWidget, title: str, base_path: Path, format_name: str, extension: str
) -> Path | None:
    """Return a path that is unused or that the user agreed to replace, or `None` if the user cancels.

    The dialog proposes `base_path` with `extension` appended.
    """
    has_usable_directory = (
        base_path.is_absolute()
        and base_path.parent.is_dir()
        and not base_path.is_relative_to(RESOURCE_DIRECTORY)
    )
    proposed_path = _find_unused_path(
        base_path if has_usable_directory else _get_last_directory() / base_path.name, extension
    )
    name, _ = QFileDialog.getSaveFileName(
        parent, title, proposed_path, format_name_filter(format_name, [extension])
    )
    path = _record_selection(name)
    if not path or path.suffix.lower() == extension:
        return path
    path = path.with_name(path.name + extension)  # the dialog's overwrite check did not cover this path
    question = tr("{name} already exists. Replace it?", name=path.name)
    return path if not path.exists() or confirm(parent, question, tr("Replace")) else None


def _find_unused_path(stem: Path, extension: str) -> str:
    """Return an unused path: an existing file can be an input of the job, or contain a client's edits."""
    suffixes = chain([""], (f" ({number})" for number in count(2)))
    return next(path for suffix in suffixes if not os.path.lexists(path := f"{stem}{suffix}{extension}"))


def _get_last_directory() -> Path:
    return Path(settings.get_setting("folder", Path.home()))


def _record_selection(name: str) -> Path | None:
    """Store the parent directory of `name` and return its path. `name` is empty if the user cancelled."""
    if not name:
        return None
    path = Path(name)
    settings.set_setting("folder", str(path.parent))
    return path
