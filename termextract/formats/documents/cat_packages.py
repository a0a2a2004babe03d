"""Trados project and return packages, and memoQ's compressed XLIFF."""

from collections.abc import Iterator
from dataclasses import replace

from termextract.errors import UserError
from termextract.formats.bilingual import xliff
from termextract.formats.package import open_package
from termextract.formats.source import Passage, SourceFile


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        # Trados has a directory for each language, and every copy of a file has the same source text.
        parts = {name.split("/", 1)[-1]: name for name in package.list_parts(".sdlxliff", ".mqxliff")}
        if not parts:
            raise UserError("{name} holds no bilingual file.", name=source.name)
        for part in parts.values():
            data = b"".join(package.read_chunks(part))
            yield from xliff.read_passages(replace(source, data=data, size=len(data)))
