"""Word documents in XML: packages, and the single file of Word 2003."""

from collections.abc import Iterator
from itertools import chain

from termextract.errors import Message
from termextract.formats import xml
from termextract.formats.office.ooxml import PARSED_TAGS, PartParser, read_drawing_paragraphs, read_paragraphs
from termextract.formats.office.styles import StyleSheet
from termextract.formats.package import Package, open_package
from termextract.formats.source import Passage, SourceFile, batch_paragraphs

_MAX_IMPORT_DEPTH = 3
_MAX_SPANNED_CELLS = 63  # the most columns of a table in Word
_TABLE_TAGS = ("tbl", "tr", "gridSpan", "gridBefore")


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        yield from batch_paragraphs(_read_package(package, _MAX_IMPORT_DEPTH))


def read_word_2003_passages(source: SourceFile) -> Iterator[Passage]:
    parser = PartParser(source.name, StyleSheet(), set())
    return batch_paragraphs(parser.parse_events(xml.parse_file_events(source, ["wordDocument"], PARSED_TAGS)))


def _read_package(package: Package, remaining_depth: int) -> Iterator[str]:
    main_part = package.get_main_part()
    styles = StyleSheet()

    def read_parts(parts: list[str]) -> Iterator[str]:
        for part in parts:
            yield from chain(
                read_paragraphs(package, part, styles=styles), read_drawing_paragraphs(package, part)
            )

    yield from read_parts([*package.get_related_parts(main_part, "styles"), main_part])
    for part in package.get_related_parts(main_part, "aFChunk"):
        yield from _read_imported_part(package, part, remaining_depth)
    yield from read_parts(package.get_related_parts(main_part, "footnotes", "endnotes"))
    yield from dict.fromkeys(
        read_parts(package.get_related_parts(main_part, "header", "footer"))
    )  # sections repeat them


def _read_imported_part(package: Package, part: str, remaining_depth: int) -> Iterator[str]:
    """Read a file that Word merges into the document when it opens it (altChunk)."""
    from termextract.formats.documents import html, rtf

    source, data = package.source, b"".join(package.read_chunks(part))
    extension = part.lower().rpartition(".")[2]
    if data.startswith(b"PK") and remaining_depth:
        with package.open_nested(data) as nested:
            yield from _read_package(nested, remaining_depth - 1)
    elif data.startswith(b"{\\rtf"):
        yield from rtf.parse_paragraphs(data, source)
    elif extension in ("mht", "mhtml") or data.lstrip()[:12].lower() == b"mime-version":
        yield from html.read_archive_paragraphs(data, source)
    elif extension in ("htm", "html", "xhtml") or b"<html" in data[:1024].lower():
        yield from html.parse_page(html.decode_page(data, source), source)[1]
    elif extension == "txt":
        yield source.decode(data)
    else:
        notice = Message(
            "A file inside {name} was not read: save the document again in Word.", name=source.name
        )
        if notice not in source.notices:
            source.notices.append(notice)


def read_table_rows(source: SourceFile) -> list[list[list[str]]]:
    """Return the rows of each outermost table. A cell's paragraphs are separated by line breaks."""
    tables: list[list[list[str]]] = []
    depth = 0

    def track_cells(events: Iterator[xml.Event]) -> Iterator[xml.Event]:
        nonlocal depth
        for is_start, tag, element in events:
            if tag == "tbl":
                depth += 1 if is_start else -1
            if is_start and depth == 1:
                match tag:
                    case "tbl":
                        tables.append([])
                    case "tr":
                        tables[-1].append([])
                    case "tc":
                        tables[-1][-1].append("")
                    case "gridSpan" | "gridBefore":  # merged or absent cells still take their columns
                        cell_count = min(int(xml.get_attribute(element, "val") or 1), _MAX_SPANNED_CELLS)
                        tables[-1][-1] += [""] * (cell_count - (tag == "gridSpan"))
            if tag not in _TABLE_TAGS:
                yield is_start, tag, element

    with open_package(source) as package:
        events = package.iter_events(package.get_main_part(), ["document"], [*PARSED_TAGS, *_TABLE_TAGS])
        for text in PartParser(source.name, StyleSheet()).parse_events(track_cells(events)):
            if depth and tables[-1] and (row := tables[-1][-1]):
                row[-1] = f"{row[-1]}\n{text}".strip()
    return tables
