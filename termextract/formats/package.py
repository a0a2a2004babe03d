"""Zip packages (Office, OpenDocument, EPUB), with a limit on what is unpacked from them."""

import base64
import io
import posixpath
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from termextract.errors import UserError
from termextract.formats import xml
from termextract.formats.ole import check_not_encrypted
from termextract.formats.source import MAX_FILE_BYTES, MAX_FILE_MEGABYTES, SourceFile

_TEXT_PARTS = (".xml", ".rels", ".html", ".xhtml", ".htm", ".opf")


class Relationship(NamedTuple):
    kind: str  # the last word of the relationship's type, such as "header"
    part: str


class Package:
    def __init__(self, archive: zipfile.ZipFile, source: SourceFile) -> None:
        self.source = source
        self._archive = archive
        self._members = {member.filename.replace("\\", "/").lower(): member for member in archive.infolist()}
        self._text_size = sum(
            member.file_size for name, member in self._members.items() if name.endswith(_TEXT_PARTS)
        )
        self._unpacked_size = 0
        self.check_size(self._text_size)

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._members

    def list_parts(self, *extensions: str) -> list[str]:
        """Return the lowercase names of the parts that end in one of `extensions`."""
        return [name for name in self._members if name.endswith(extensions)]

    def read_chunks(self, part: str) -> Iterator[bytes]:
        member = self._members[part.lower()]
        if member.flag_bits & 1:
            raise self.source.create_password_error()
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack unchecked
            raise self.source.create_corrupt_error()
        self.check_size(self._unpacked_size + member.file_size)
        with self._archive.open(member) as stream:
            while chunk := stream.read(xml.CHUNK_SIZE):
                self._unpacked_size += len(chunk)
                self.source.report_progress(self._unpacked_size / max(self._text_size, self._unpacked_size))
                yield chunk

    def iter_events(
        self,
        part: str,
        roots: Collection[str],
        tags: Collection[str] = (),
        subtree_tags: Collection[str] = (),
    ) -> Iterator[xml.Event]:
        return xml.parse_events(self.read_chunks(part), self.source.name, roots, tags, subtree_tags)

    def iter_elements(self, part: str, root: str, *tags: str) -> Iterator[xml.Element]:
        """Yield the elements named `tags` at their start, when only their attributes are parsed."""
        return (
            element
            for is_start, tag, element in self.iter_events(part, [root], tags)
            if is_start and tag != root
        )

    def get_relationships(self, part: str) -> dict[str, Relationship]:
        """Return the internal relationships of an Office `part`, by relationship id."""
        directory, name = posixpath.split(part)
        relationships_part = posixpath.join(directory, "_rels", name + ".rels")
        if relationships_part not in self:
            return {}
        relationships = {
            relationship.get("Id", ""): Relationship(
                relationship.get("Type", "").rpartition("/")[2],
                resolve_part(part, relationship.get("Target", "")),
            )
            for relationship in self.iter_elements(relationships_part, "Relationships", "Relationship")
            if relationship.get("TargetMode") != "External"
        }
        return {key: relationship for key, relationship in relationships.items() if relationship.part in self}

    def get_related_parts(self, part: str, *kinds: str) -> list[str]:
        relationships = self.get_relationships(part).values()
        return list(
            dict.fromkeys(
                relationship.part
                for kind in kinds
                for relationship in relationships
                if relationship.kind == kind
            )
        )

    @contextmanager
    def open_nested(self, data: bytes) -> Iterator[Package]:
        """Open the package in `data`, which counts towards this one's size limit."""
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            nested = Package(archive, self.source)
            nested._unpacked_size = self._unpacked_size
            yield nested
            self._unpacked_size = nested._unpacked_size

    def get_main_part(self) -> str:
        return self.get_related_parts("", "officeDocument")[0]

    def check_size(self, size: int) -> None:
        if size > MAX_FILE_BYTES:
            raise UserError(
                "{name} unpacks to more than the limit of {limit} MB.",
                name=self.source.name,
                limit=MAX_FILE_MEGABYTES,
            )


@contextmanager
def open_package(source: SourceFile) -> Iterator[Package]:
    check_not_encrypted(source)  # Office stores an encrypted package in OLE
    is_flat = (
        b"/2006/xmlPackage" in source.read_head(4096).replace(b"\0", b"") and source.read_head(2) != b"PK"
    )
    with zipfile.ZipFile(_zip_flat_package(source) if is_flat else source.path) as archive:
        yield Package(archive, source)


def _zip_flat_package(source: SourceFile) -> io.BytesIO:
    """Convert a package that is saved as one XML file (Flat OPC), without its pictures."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for is_start, tag, part in xml.parse_file_events(source, ["package"], subtree_tags=["part"]):
            if is_start or tag != "part" or xml.get_attribute(part, "contentType").startswith("image/"):
                continue
            name = xml.get_attribute(part, "name").lstrip("/")
            for data in part:
                archive.writestr(
                    name, etree.tostring(data[0]) if len(data) else base64.b64decode(data.text or "")
                )
    return buffer


def resolve_part(base: str, target: str) -> str:
    """Return the part name of `target`, which is relative to the part `base`."""
    path = posixpath.join(posixpath.dirname(base), unquote(target).replace("\\", "/"))
    return posixpath.normpath(path).lstrip("/")
