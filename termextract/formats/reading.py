"""Builds a `Document` from the passages that a file's reader yields."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from termextract.errors import UserError
from termextract.formats.documents import plain
from termextract.formats.registry import detect_format, load_reader
from termextract.formats.source import Passage, TaskRunner, check_length, open_source, run_in_process
from termextract.model.documents import Document, Location
from termextract.progress import Run
from termextract.text.cleaning import clean_text


def read_document(
    path: Path,
    run: Run | None = None,
    *,
    encoding: str | None = None,
    languages: Sequence[str] = (),
    columns: Sequence[str] | None = None,
    use_ocr: bool = False,
    run_tasks: TaskRunner = run_in_process,
) -> Document:
    """The keywords are fields of `SourceFile`."""
    with open_source(path, run, encoding=encoding, languages=languages) as source:
        source.columns, source.use_ocr, source.run_tasks = columns, use_ocr, run_tasks
        read_passages = load_reader(detect_format(source))
        source.report_progress(0)
        text, locations = _join_passages(read_passages(source), source.name)
    return Document(str(path), text, locations, source.notices)


def text_document(text: str, name: str) -> Document:
    """Return a document of pasted or piped `text`, parsed like a .txt file."""
    return Document(name, *_join_passages(plain.parse_text(text, name), name))


def _join_passages(passages: Iterable[Passage], name: str) -> tuple[str, list[Location]]:
    pieces: list[str] = []
    locations: list[Location] = []
    length = 0
    for passage in passages:
        text = "\n".join(filter(None, map(str.strip, clean_text(passage.text).split("\n"))))
        if not text:
            continue
        separator = passage.separator if pieces else ""
        continues_location = bool(locations) and locations[-1][1:] == (passage.kind, passage.label)
        if passage.kind and not continues_location:
            locations.append(Location(length + len(separator), passage.kind, passage.label))
        pieces += (separator, text)
        length += len(separator) + len(text)
        check_length(length, name)
    if not pieces:
        raise UserError("{name} has no text.", name=name)
    return "".join(pieces), locations
