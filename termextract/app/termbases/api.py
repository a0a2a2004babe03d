"""The termbase functions of the Python API, which the command line shares."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from termextract.errors import UserError
from termextract.model.concepts import Concept
from termextract.progress import Run
from termextract.storage.termbases import TermbaseFile

if TYPE_CHECKING:
    from termextract.app.termbases.importing import ImportResult

type FilePath = str | PathLike[str]


def import_into_termbase(
    termbase: FilePath,
    files: FilePath | Sequence[FilePath],
    *,
    on_conflict: str = "both",
    columns: Sequence[str] = (),
    encoding: str | None = None,
    run: Run | None = None,
) -> ImportResult:
    """Merge glossaries, termbases or projects into `termbase`, which is created if need be.

    `on_conflict` is both, keep or replace. `columns` names the use of each column, in place of detection.
    """
    from termextract.app.termbases.importing import ColumnMapping, ImportRequest, import_concepts
    from termextract.app.termbases.merging import Resolution
    from termextract.formats.tables.mapping import parse_column_use

    if on_conflict not in Resolution:
        raise UserError(
            "{option} must be one of: {choices}.", option="on_conflict", choices=", ".join(Resolution)
        )
    request = ImportRequest(
        [Path(files)] if isinstance(files, str | PathLike) else list(map(Path, files)),
        encoding=encoding,
        default_mapping=ColumnMapping(list(map(parse_column_use, columns))) if columns else None,
        on_conflict=Resolution(on_conflict),
    )
    return import_concepts(Path(termbase), request, run)


def search_termbase(termbase: FilePath, text: str = "") -> list[Concept]:
    """Return the concepts with a term that contains `text`, exact matches first; all if it is empty."""
    with TermbaseFile(Path(termbase)) as file:
        return file.read_concepts(file.search_numbers(text))
