"""XML as a stream of events, in bounded memory. No entity or DTD reaches another file or the network."""

import io
import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import cast

from lxml import etree

from termextract.errors import UserError
from termextract.formats.decoding import ERROR_HANDLER, choose_encoding
from termextract.formats.source import SourceFile, check_length

Element = etree._Element
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
CHUNK_SIZE = 2**18

_MAX_CHUNKS_PER_ELEMENT = 2**26 // CHUNK_SIZE  # a tree takes up to thirty times its file's size
_INVALID_REFERENCES = re.compile(
    rb"&#(?:x0*(?:1?[0-8bcefBCEF]|1[9adAD]|[fF]{3}[efEF])|0*(?:[0-8]|1[124-9]|2\d|3[01]));|&nbsp;"
)
_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)""")
_UTF16_STARTS = {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}
_CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\r"))

Event = tuple[bool, str, Element]  # whether the element starts, its name without a namespace, the element


def parse_events(
    chunks: Iterable[bytes],
    name: str,
    roots: Collection[str],
    tags: Collection[str] = (),
    subtree_tags: Collection[str] = (),
    encoding: str | None = None,
) -> Iterator[Event]:
    """Yield the start and end events of the root and of each element in `tags` or `subtree_tags`.

    Completed elements are discarded, so only those in `subtree_tags` have their children at the end event.
    """
    parser = etree.XMLPullParser(
        ("start", "end"),
        tag=["{*}" + tag for tag in (*roots, *tags, *subtree_tags)],
        encoding=encoding,
        resolve_entities="internal",  # type: ignore[arg-type]
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )
    root = None
    buffered_chunk_count = 0
    for chunk in chunks:
        parser.feed(chunk)
        buffered_chunk_count += 1
        for event, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
            tag = get_local_name(element.tag)
            if root is None:
                if tag not in roots:
                    raise ValueError(f"the root element is not one of {roots}")
                root = element
            if tag in subtree_tags:
                buffered_chunk_count = 0
            yield event == "start", tag, element
        if root is None:
            raise ValueError(f"the root element is not one of {roots}")
        if not _prune_tree(root, subtree_tags):
            buffered_chunk_count = 0
        elif buffered_chunk_count > _MAX_CHUNKS_PER_ELEMENT:
            check_length(buffered_chunk_count * CHUNK_SIZE, name)
    parser.close()


def parse_file_events(
    source: SourceFile, roots: Collection[str], tags: Collection[str] = (), subtree_tags: Collection[str] = ()
) -> Iterator[Event]:
    return parse_events(_read_utf8_chunks(source), source.name, roots, tags, subtree_tags, "utf-8")


def parse_file(source: SourceFile) -> Element:
    """Return the whole tree, for formats whose files are small."""
    check_length(source.size // 2, source.name)
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]
        remove_comments=True,
        remove_pis=True,
    )
    for chunk in _read_utf8_chunks(source):
        parser.feed(chunk)
    return parser.close()


@lru_cache(1024)
def get_local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def get_attribute(element: Element, name: str) -> str:
    """Return the value of the attribute `name` in any namespace, or an empty string."""
    return next((str(value) for key, value in element.items() if str(key).endswith("}" + name)), "")


def _prune_tree(element: Element, subtree_tags: Collection[str]) -> bool:
    """Delete completed elements. Return whether the parser is in or just after one of `subtree_tags`."""
    while len(element):
        del element[:-1]
        element = element[0]
        if get_local_name(element.tag) in subtree_tags:
            return True
    return False


def find_declared_encoding(head: bytes) -> str:
    """Return the encoding that the XML document starting with `head` declares; UTF-8 by default."""
    declaration = _DECLARATION.match(head)
    return declaration[1].decode() if declaration else _UTF16_STARTS.get(head[:2], "utf-8")


def _read_utf8_chunks(source: SourceFile) -> Iterator[bytes]:
    """Yield the file as UTF-8, without the control characters and &nbsp; that CAT tools leave.

    libxml2 would refuse those, and the GB18030 characters of a file that declares GB2312.
    """
    head = source.read_head(2**24)
    declared = find_declared_encoding(head)
    if not (choice := choose_encoding(head, source.encoding, declared)):
        raise UserError(
            "{name} declares the unknown encoding {encoding}. Name another with --encoding or in Options.",
            name=source.name,
            encoding=declared,
        )
    try:
        with source.open() as raw, io.TextIOWrapper(raw, choice.codec, ERROR_HANDLER) as file:
            text = file.read(CHUNK_SIZE).removeprefix("\ufeff").lstrip()
            while text:
                source.report_progress(raw.tell() / source.size)
                data = (text + file.readline(CHUNK_SIZE)).encode()
                yield _INVALID_REFERENCES.sub(b" ", data.translate(None, _CONTROL_BYTES))
                text = file.read(CHUNK_SIZE)
    except UnicodeDecodeError:
        source.read_text(declared)  # raises the error with its line and offset, which a stream does not know
        raise
