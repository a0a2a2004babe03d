"""Atomic export of a glossary to a file."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from termextract.app.inputs import check_not_extraction_input
from termextract.errors import Message, UserError
from termextract.formats.writers import Writer, find_layout
from termextract.formats.writers.columns import resolve_columns
from termextract.formats.writers.glossary import Glossary, TermScores
from termextract.formats.writers.rendering import render_glossary
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.model.terms import Extraction, Term
from termextract.progress import Run
from termextract.storage.atomic import write_atomically
from termextract.storage.exports import record_export


def export_glossary(
    path: str | Path,
    extraction: Extraction,
    terms: Iterable[Term],
    *,
    tool: str | None = None,
    columns: str | Sequence[str] | None = None,
    force: bool = False,
    run: Run | None = None,
) -> list[Message]:
    """Save `terms`, in their order, in the format that the path's extension names.

    `tool` lays the file out for one of `formats.writers.TOOLS`. `columns` selects the columns of a plain
    table: see `resolve_columns`. An existing file is replaced only with `force`, in one step, and never if
    it is an input of the job. Returns notices, such as the count of rows that the tool cannot take.
    """
    path = Path(path)
    check_not_extraction_input(path, extraction)
    terms = list(terms)
    language, target = extraction.language, extraction.target_language
    concepts = [build_concept(term, language, target) for term in terms]
    glossary = Glossary(concepts, language, target, run or Run(), TermScores(extraction, terms))
    return save_glossary(path, glossary, tool=tool, columns=columns, force=force)


def build_concept(term: Term, language: str, target: str) -> Concept:
    """Convert a row of an extraction. Its variants and synonyms become admitted terms."""
    entries = [TermEntry(language, term.term, context=term.context)]
    entries += [TermEntry(language, text, TermStatus.ADMITTED, is_variant=True) for text in term.variants]
    for index, text in enumerate(dict.fromkeys(filter(None, (term.translation, *term.synonyms)))):
        entries.append(TermEntry(target, text, TermStatus.ADMITTED if index else TermStatus.PREFERRED))
    translations = {term.translation, *term.synonyms}
    entries += [
        TermEntry(target, text, TermStatus.FORBIDDEN) for text in term.forbidden if text not in translations
    ]
    return Concept(tuple(entries), definition=term.definition or "", note=term.note)


def save_glossary(
    path: Path,
    glossary: Glossary,
    *,
    tool: str | None = None,
    columns: str | Sequence[str] | None = None,
    force: bool = False,
) -> list[Message]:
    """Write `glossary` to `path` atomically, and return the writer's notices."""
    column_names = validate_columns(path, tool, columns)
    validate_output_path(path, tool=tool, force=force)
    with translate_os_errors(path):
        content = render_glossary(glossary, path, tool, column_names)
    save_content(path, content, force=force)
    return glossary.notices


def validate_columns(
    path: Path, tool: str | None, columns: str | Sequence[str] | None
) -> tuple[str, ...] | None:
    """Return the names in `columns`. Raise `UserError` if the layout of `path` has fixed columns."""
    if columns is None:
        return None
    if find_layout(path, tool).writer is not Writer.TABLE:
        raise UserError("Columns can be chosen only for a plain .xlsx, .csv or .tsv file.")
    return resolve_columns(columns)


def validate_output_path(path: Path, *, tool: str | None = None, force: bool = False) -> None:
    """Raise `UserError` if `path` cannot be written."""
    find_layout(path, tool)
    validate_destination(path, force=force)


def save_content(path: Path, content: bytes, *, force: bool) -> None:
    """Write any exported `content` to `path` atomically."""
    validate_destination(path, force=force)  # again, since rendering takes time
    with translate_os_errors(path), write_atomically(path) as temporary_path:
        temporary_path.write_bytes(content)
    record_export(content)


def validate_destination(path: Path, *, force: bool) -> None:
    """Do the checks of `validate_output_path` that do not depend on the format."""
    with translate_os_errors(path):
        if not path.parent.is_dir():
            raise UserError("{name} cannot be saved: its folder does not exist.", name=path)
        if not path.exists():
            return
        if not path.is_file():
            raise UserError("{name} is a folder. Choose another name.", name=path.name)
        if _is_project(path):
            raise UserError("{name} is a TermExtract project. Choose another name.", name=path.name)
        if _is_termbase(path):
            raise UserError("{name} is a termbase. Choose another name.", name=path.name)
        if not force:
            raise UserError(
                "{name} already exists and may hold translations. Choose another name, or add --force.",
                name=path.name,
            )
        path.open("r+b").close()  # fails while Excel on Windows has it open
        # Elsewhere, Excel and LibreOffice only leave a marker beside the file.
        for marker in (f"~${path.name}", f".~lock.{path.name}#"):
            if sys.platform != "win32" and os.path.lexists(path.with_name(marker)):
                raise UserError(
                    "{name} is open in another program. Close it, or if it is closed, delete {marker}.",
                    name=path.name,
                    marker=marker,
                )


@contextmanager
def translate_os_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise UserError(
            "{name} cannot be saved: it is open in another program, such as Excel, or is read-only.",
            name=path.name,
        ) from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise UserError("{file} cannot be saved: the disk is full.", file=path.name) from None
        raise UserError("{name} cannot be saved: {cause}.", name=path.name, cause=error.strerror) from None


def _is_termbase(path: Path) -> bool:
    from termextract.storage.database import has_schema
    from termextract.storage.termbases import SCHEMA

    return has_schema(path, SCHEMA)


def _is_project(path: Path) -> bool:
    """Check the content, since a link or a copy can have any extension."""
    from termextract.storage.database import has_schema
    from termextract.storage.projects import SCHEMA

    return has_schema(path, SCHEMA)
