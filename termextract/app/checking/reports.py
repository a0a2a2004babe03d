"""Saving the report of a check."""

import os
from collections.abc import Iterable
from pathlib import Path

from termextract.app.export import translate_os_errors, validate_output_path
from termextract.app.inputs import check_not_input
from termextract.errors import UserError
from termextract.model.checks import CheckResult
from termextract.model.options import Options
from termextract.progress import Run
from termextract.qa.report import render_report
from termextract.storage.atomic import write_atomically
from termextract.storage.exports import record_export


def save_report(
    path: str | os.PathLike[str], result: CheckResult, *, force: bool = False, run: Run | None = None
) -> None:
    """Save the issues of `result` as an Excel workbook, atomically.

    An existing file is replaced only with `force`, and never if it is an input of the check.
    """
    path = Path(path)
    content = render_report(result, run or Run())
    validate_report_path(path, result.files, result.glossaries, force=force)
    with translate_os_errors(path), write_atomically(path) as temporary_path:
        temporary_path.write_bytes(content)
    record_export(content)


def validate_report_path(path: Path, files: Iterable[str], glossaries: Iterable[str], *, force: bool) -> None:
    """Raise `UserError` if the report of a check of `files` cannot be saved as `path`."""
    check_not_input(path, files, Options(memory=tuple(glossaries)))
    if path.suffix.lower() != ".xlsx":
        raise UserError("{name} cannot be saved: the name of a report ends in .xlsx.", name=path.name)
    validate_output_path(path, force=force)
