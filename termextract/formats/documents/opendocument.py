"""OpenDocument texts, presentations and spreadsheets, as packages or as flat XML."""

import re
from collections.abc import Iterable, Iterator

from termextract.formats import xml
from termextract.formats.office.styles import StyleSheet, TextFormat
from termextract.formats.office.symbols import decode_symbols
from termextract.formats.package import Package, open_package, resolve_part
from termextract.formats.reflow.line_joining import format_superscript
from termextract.formats.source import Passage, SourceFile, batch_paragraphs
from termextract.formats.xml import Element, Event, get_attribute, get_local_name

_PARAGRAPHS = ("p", "h")
_CHARACTERS = {
    "s": " ",
    "line-break": "\n",
    **dict.fromkeys(("tab", "page-number", "page-count", "sheet-name", "math"), "\t"),
}
_EXCLUDED = ("tracked-changes", "annotation", "note-citation", "ruby-text", "binary-data", "script", "number")
_PICTURE_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
_MANIFEST = "META-INF/manifest.xml"
_HEADER_TAGS = [edge + side for edge in ("header", "footer") for side in ("", "-left", "-first")]
_DECLARATIONS = ("header-decl", "footer-decl")  # a presentation's headers and footers
_TAGS = ("spreadsheet", "table", "page", "section", "object", *_EXCLUDED)
_SUBTREE_TAGS = (*_PARAGRAPHS, *_HEADER_TAGS, *_DECLARATIONS, "style", "master-page", "handout-master")


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        if _MANIFEST in package and list(package.iter_elements(_MANIFEST, "manifest", "encryption-data")):
            raise source.create_password_error()
        yield from _Parser(package).parse_events(_read_events(package, ""))


def read_flat_passages(source: SourceFile) -> Iterator[Passage]:
    return _Parser(None).parse_events(xml.parse_file_events(source, ["document"], _TAGS, _SUBTREE_TAGS))


def _read_events(package: Package, directory: str) -> Iterator[Event]:
    if directory + "styles.xml" in package:
        yield from package.iter_events(
            directory + "styles.xml", ["document-styles"], subtree_tags=_SUBTREE_TAGS
        )
    yield from package.iter_events(
        directory + "content.xml", ["document-content", "math"], _TAGS, _SUBTREE_TAGS
    )


class _Parser:
    def __init__(self, package: Package | None) -> None:
        self._package = package  # None where embedded objects are not followed
        self._styles = StyleSheet()
        self._header_texts: dict[str, None] = {}
        self._slide_texts: dict[tuple[str, str], list[str]] = {}  # by tag and name, until a slide shows them
        self._seen_slide_texts: set[str] = set()
        self._seen_objects: set[str] = set()

    def parse_events(self, events: Iterable[Event]) -> Iterator[Passage]:
        current_passage, texts = Passage(""), list[str]()
        is_spreadsheet = False
        depth = slide_count = length = 0
        for is_start, tag, element in events:
            is_spreadsheet = is_spreadsheet or tag == "spreadsheet"
            starts_location = (
                is_start and not depth and (tag == "page" or (tag == "table" and is_spreadsheet))
            )
            if starts_location or length > 100_000:
                yield current_passage._replace(text="\n".join(texts))
                texts, length = [], 0
            if starts_location and is_spreadsheet:
                current_passage = Passage("", "sheet", get_attribute(element, "name"))
            elif starts_location:
                slide_count += 1
                current_passage = Passage("", "slide", str(slide_count))
            elif tag == "page":
                texts += self._pop_slide_texts(element)
            elif tag == "object" and is_start and not depth:
                texts.append(self._read_object(element))
            elif tag in _SUBTREE_TAGS or _is_excluded(tag, element):
                depth += 1 if is_start else -1
                if not depth and tag in _PARAGRAPHS:
                    texts.append(self._read_paragraph(element))
                    length += len(texts[-1]) + 1
                elif not depth:
                    self._store_definition(tag, element)
        yield current_passage._replace(text="\n".join(texts))
        yield from batch_paragraphs(self._header_texts)

    def _store_definition(self, tag: str, element: Element) -> None:
        name = get_attribute(element, "name")
        if tag == "style":
            self._store_style(name, element)
        elif tag in _DECLARATIONS:
            self._slide_texts[tag, name] = [element.text or ""]
        elif tag in _HEADER_TAGS and get_attribute(element, "display") != "false":
            self._header_texts |= dict.fromkeys(self._read_paragraph(element).split("\n"))
        elif tag == "master-page":
            shapes = self._slide_texts[tag, name] = []
            for child in element:
                child_tag = get_local_name(child.tag)
                if child_tag in _HEADER_TAGS:
                    self._store_definition(child_tag, child)
                elif child_tag != "notes" and get_attribute(child, "class") in ("", "header", "footer"):
                    shapes.append(self._read_paragraph(child).strip())  # other classes hold prompts

    def _store_style(self, name: str, element: Element) -> None:
        family = get_attribute(element, "family") or "text"
        style = TextFormat(f"{family}:{get_attribute(element, 'parent-style-name')}")
        for properties in element.iterchildren("{*}text-properties"):
            style.font = (
                get_attribute(properties, "font-name") or get_attribute(properties, "font-family") or None
            )
            if display := get_attribute(properties, "display"):
                style.is_hidden = display == "none"
            if position := get_attribute(properties, "text-position"):
                style.is_superscript = bool(re.match("super|[1-9]", position))
        self._styles.add_style(f"{family}:{name}", style)

    def _get_style(self, family: str, element: Element) -> TextFormat:
        name = get_attribute(element, "style-name")
        return self._styles.resolve_style(f"{family}:{name}") if name else TextFormat()

    def _pop_slide_texts(self, page: Element) -> list[str]:
        """Return the header, footer and master page text of `page` that no earlier slide showed."""
        references = {"header-decl": "use-header-name", "footer-decl": "use-footer-name"}
        texts = []
        for tag, reference in (references | {"master-page": "master-page-name"}).items():
            for owner in (page, *page.iterchildren("{*}notes")):
                for text in self._slide_texts.pop((tag, get_attribute(owner, reference)), ()):
                    if text not in self._seen_slide_texts:
                        self._seen_slide_texts.add(text)
                        texts.append(text)
        return texts

    def _read_object(self, element: Element) -> str:
        """Return the words of an embedded chart or document, each line once."""
        directory = resolve_part("", get_attribute(element, "href")) + "/"
        if (
            not self._package
            or directory in self._seen_objects
            or directory + "content.xml" not in self._package
        ):
            return ""
        self._seen_objects.add(directory)
        passages = _Parser(None).parse_events(_read_events(self._package, directory))
        lines = dict.fromkeys(line for passage in passages for line in passage.text.split("\n"))
        return "\n".join(line for line in lines if any(map(str.isalpha, line)))

    def _read_paragraph(self, paragraph: Element) -> str:
        """Return the text of `paragraph`, followed by lines for the notes and frames anchored in it."""
        anchored: list[str] = []

        def read_inline(element: Element, text_format: TextFormat) -> str:
            def decode_text(text: str | None) -> str:
                if not text or text_format.is_hidden:
                    return ""
                return decode_symbols(text.replace("\n", " "), text_format.font or "")

            pieces = [decode_text(element.text)]
            for child in element:
                tag = get_local_name(child.tag)
                if tag in _PARAGRAPHS:
                    anchored.append("" if text_format.is_hidden else self._read_paragraph(child))
                elif tag == "object" and not len(child):
                    anchored.append(self._read_object(child))
                elif tag in _CHARACTERS:
                    pieces.append("" if text_format.is_hidden else _CHARACTERS[tag])
                elif not _is_excluded(tag, child):
                    style = self._get_style("text", child)
                    text = read_inline(child, style.inherit_from(text_format))
                    pieces.append(
                        format_superscript("".join(pieces[-6:]), text) if style.is_superscript else text
                    )
                pieces.append(decode_text(child.tail))
            return "".join(pieces)

        if any(get_attribute(mark, "is-hidden") == "true" for mark in paragraph.iter("{*}hidden-paragraph")):
            return ""
        paragraph_format = self._get_style("paragraph", paragraph)
        if (cell := paragraph.getparent()) is not None and get_local_name(cell.tag) == "table-cell":
            paragraph_format = paragraph_format.inherit_from(self._get_style("table-cell", cell))
        return "\n".join([read_inline(paragraph, paragraph_format), *anchored])


def _is_excluded(tag: str, element: Element) -> bool:
    if tag in ("section", "hidden-text"):
        return get_attribute(element, "display") == "none" or get_attribute(element, "is-hidden") == "true"
    return tag in _EXCLUDED or element.tag.startswith(_PICTURE_TEXT)
