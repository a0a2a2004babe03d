"""EPUB books."""

from collections.abc import Iterator
from dataclasses import replace

from termextract.formats.documents import html
from termextract.formats.package import Package, open_package, resolve_part
from termextract.formats.source import Passage, SourceFile, batch_paragraphs

_CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        chapters = _list_chapters(package)
        if _ENCRYPTION in package:
            encrypted = package.iter_elements(_ENCRYPTION, "encryption", "CipherReference")
            if any(
                resolve_part("", chapter_source.get("URI", "")) in chapters for chapter_source in encrypted
            ):  # fonts may be too
                raise source.create_password_error()
        for index, chapter in enumerate(chapters):
            markup = html.decode_page(b"".join(package.read_chunks(chapter)), source)
            chapter_source = replace(
                source, run=source.run.create_subrange(index / len(chapters), (index + 1) / len(chapters))
            )
            yield from batch_paragraphs(html.parse_page(markup, chapter_source)[1])


def _list_chapters(package: Package) -> list[str]:
    """Return the chapters' part names in reading order, without the table of contents."""
    package_part, *_ = (
        root.get("full-path", "") for root in package.iter_elements(_CONTAINER, "container", "rootfile")
    )
    items = {
        item.get("id"): resolve_part(package_part, item.get("href", ""))
        for item in package.iter_elements(package_part, "package", "item")
        if "ml" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split()
    }
    spine = (
        reference.get("idref") for reference in package.iter_elements(package_part, "package", "itemref")
    )
    return list(dict.fromkeys(items[key] for key in spine if key in items))
