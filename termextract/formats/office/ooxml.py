"""The paragraphs of an Office Open XML part. Word's markup and DrawingML name their elements alike."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from termextract.formats.office.fields import FieldStack
from termextract.formats.office.styles import StyleSheet, TextFormat
from termextract.formats.office.symbols import PRIVATE_USE_OFFSET, decode_symbols, get_symbol_table
from termextract.formats.package import Package
from termextract.formats.reflow.line_joining import format_superscript
from termextract.formats.source import check_length
from termextract.formats.xml import Element, Event, get_attribute, get_local_name

_ROOTS = (
    *("document", "hdr", "ftr", "footnotes", "endnotes", "styles", "sld", "notes", "sldLayout", "sldMaster"),
    *("wsDr", "userShapes", "chartSpace", "dataModel"),
)
_CHARACTERS = {"br": "\n", "cr": "\n", "ptab": "\t", "tab": "\t", "noBreakHyphen": "-"}
# Deletions, copies, earlier formatting, pronunciation guides, a slide's number and date, and table styles.
_EXCLUDED = frozenset({"del", "moveFrom", "Fallback", "rPrChange", "pPrChange", "rt", "fld", "tblStylePr"})
_RUN_PROPERTIES = frozenset({"vanish", "vertAlign", "rFonts", "rStyle", "latin", "sym", "nor"})
PARSED_TAGS = {
    *("p", "t", "tc", "ph", "sp", "v", "pt", "textpath", "listEntry", "oMath", "annotation", "hdr", "ftr"),
    *("fldChar", "fldSimple", "instrText", "style", "basedOn", "pStyle"),
    *_CHARACTERS,
    *_EXCLUDED,
    *_RUN_PROPERTIES,
}
_DRAWINGS = ("drawing", "chart", "chartEx", "diagramData", "chartUserShapes")
_HEADER_PLACEHOLDERS = ("hdr", "ftr", "dt", "sldNum")
_FALSE = ("0", "false", "off")
_HAN = re.compile("[\u3400-\u9fff]")


@dataclass(slots=True)
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    style: str | None = None


class PartParser:
    """Turns the events of one part into paragraphs, and adds the styles that it defines to `styles`."""

    def __init__(self, file_name: str, styles: StyleSheet, seen_headers: set[str] | None = None) -> None:
        self._file_name, self._styles, self._seen_headers = file_name, styles, seen_headers
        self._stack = [_Paragraph()]  # a text box's paragraphs lie inside another paragraph
        self._merged_pieces: list[str] = []  # from a paragraph whose end is a tracked deletion
        self._fields = FieldStack()
        self._format = TextFormat()
        self._format_owner: Element | None = None  # the run or style that `_format` describes
        self._normal_text_run: Element | None = None  # in an equation
        self._equation_argument: Element | None = None
        self._placeholder: str | None = None
        self._length = 0
        self._is_paragraph_mark_deleted = self._is_template = self._is_in_equation = False

    def parse_events(self, events: Iterable[Event]) -> Iterator[str]:
        excluded_depth = 0
        for is_start, tag, element in events:
            if tag in _EXCLUDED or (
                tag == "annotation" and get_attribute(element, "type") != "Word.Insertion"
            ):
                excluded_depth += 1 if is_start else -1
                if excluded_depth == 0 and tag in ("del", "moveFrom") and _is_paragraph_mark(element):
                    self._is_paragraph_mark_deleted = True
            elif excluded_depth:
                continue
            elif is_start:
                self._start_element(tag, element)
            elif tag == "t":
                self._add_run_text(element, element.text or "")
            elif tag in _RUN_PROPERTIES:
                self._set_property(tag, element)
            elif text := self._end_element(tag, element):
                yield text

    def _start_element(self, tag: str, element: Element) -> None:
        if tag == "p":
            self._stack.append(_Paragraph(self._merged_pieces))
            self._merged_pieces = []
        elif tag == "sp":
            self._placeholder = None
        elif tag in ("hdr", "ftr"):
            self._placeholder = tag
        elif tag in ("sldLayout", "sldMaster"):
            self._is_template = True
        elif tag == "oMath":
            self._is_in_equation = True
        elif tag == "fldSimple":
            self._fields.begin_field(get_attribute(element, "instr"))
            self._fields.begin_result()

    def _end_element(self, tag: str, element: Element) -> str:
        """Return the paragraph that `element` completes, if any."""
        match tag:
            case "p":
                return self._end_paragraph()
            case "pStyle":
                self._stack[-1].style = get_attribute(element, "val")
            case _ if tag in _CHARACTERS:
                if tag != "tab" or not get_attribute(element, "val") + element.get(
                    "pos", ""
                ):  # not a tab stop
                    self._add_run_text(element, _CHARACTERS[tag], is_decoded=True)
            case "instrText":
                self._fields.filter_text(element.text or "")
            case "fldChar" | "fldSimple":
                self._track_field(element)
            case "oMath":
                self._is_in_equation = False
                self._stack[-1].pieces.append("\t")
            case "ph":
                self._placeholder = element.get("type", "body")
            case "sp" | "hdr" | "ftr" if not self._merged_pieces:
                self._placeholder = None
            case "basedOn":
                self._get_direct_format(element.getparent()).parent = get_attribute(element, "val")
            case "style" if name := get_attribute(element, "styleId"):
                self._styles.add_style(name, self._get_direct_format(element))
                is_default = get_attribute(element, "default") not in ("", *_FALSE)
                if is_default and get_attribute(element, "type") == "paragraph":
                    self._styles.default_paragraph_style = name
            case "textpath":  # WordArt
                return element.get("string", "")
            case "listEntry":  # a choice in a form's drop-down list
                return get_attribute(element, "val")
            case "v" if _has_ancestor(element, "strCache", "strLit", "tx", "lvl"):
                return element.text or ""  # a chart's series or category
            case "pt" if _has_ancestor(element, "strDim"):
                return element.text or ""
            case _ if self._merged_pieces and (tag == "tc" or tag in _ROOTS):
                text, self._merged_pieces = "".join(self._merged_pieces), []
                return text
        return ""

    def _end_paragraph(self) -> str:
        self._fields.end_all_codes()  # a field that is never closed must not hide later text
        pieces = self._stack.pop().pieces
        if self._is_paragraph_mark_deleted:
            self._merged_pieces, self._is_paragraph_mark_deleted = pieces, False
            return ""
        if self._is_template and self._placeholder:
            return ""
        text = "".join(pieces)
        if self._seen_headers is not None and self._placeholder in _HEADER_PLACEHOLDERS:
            if text in self._seen_headers:
                return ""
            self._seen_headers.add(text)
        return text

    def _get_direct_format(self, owner: Element | None) -> TextFormat:
        if owner is not self._format_owner:
            self._format, self._format_owner = TextFormat(), owner
        return self._format

    def _set_property(self, tag: str, element: Element) -> None:
        if (parent := element.getparent()) is None:
            return
        if tag == "sym" and get_local_name(parent.tag) == "r":  # a character; in a drawing, sym names a font
            self._add_symbol(element)
            return
        direct_format = self._get_direct_format(parent.getparent())
        match tag:
            case "rFonts":
                direct_format.font = (
                    get_attribute(element, "asciiTheme") or get_attribute(element, "ascii") or None
                )
                direct_format.private_use_font = get_attribute(element, "hAnsi") or None
            case "latin":
                direct_format.font = element.get("typeface")
            case "sym":
                direct_format.private_use_font = element.get("typeface") or get_attribute(element, "font")
            case "rStyle":
                direct_format.parent = get_attribute(element, "val")
            case "vanish":
                direct_format.is_hidden = get_attribute(element, "val") not in _FALSE
            case "vertAlign":
                direct_format.is_superscript = get_attribute(element, "val") == "superscript"
            case "nor" if get_attribute(element, "val") not in _FALSE:
                self._normal_text_run = parent.getparent()

    def _add_symbol(self, element: Element) -> None:
        font, digits = get_attribute(element, "font"), get_attribute(element, "char")
        code = int(digits, 16) if re.fullmatch("[0-9A-Fa-f]{1,4}", digits) else ord("\t")
        if font and not get_symbol_table(font) and code >> 8 == PRIVATE_USE_OFFSET >> 8:
            code = ord("\t")  # a picture in an unknown symbol font
        self._add_run_text(element, decode_symbols(chr(code), font), is_decoded=True)

    def _track_field(self, element: Element) -> None:
        match get_attribute(element, "fldCharType"):
            case "begin":
                self._fields.begin_field()
            case "separate":
                self._fields.begin_result()
            case _:
                self._add_run_text(element, self._fields.end_field(), is_decoded=True)

    def _add_run_text(self, element: Element, text: str, *, is_decoded: bool = False) -> None:
        run, paragraph = element.getparent(), self._stack[-1]
        direct_format = self._format if run is self._format_owner else None
        text_format = self._styles.resolve_word_run(direct_format, paragraph.style)
        if text_format.is_hidden or run is None:
            return
        if not is_decoded:
            text = decode_symbols(text, text_format.font or "", text_format.private_use_font or "")
        if self._is_in_equation:
            text = self._filter_equation_text(run, text)
        text = self._fields.filter_text(text)
        if text[:1].isdigit() and (text_format.is_superscript or _has_raised_baseline(element)):
            text = format_superscript("".join(paragraph.pieces[-3:]), text)
        paragraph.pieces.append(text)
        self._length += len(text)
        check_length(self._length, self._file_name)

    def _filter_equation_text(self, run: Element, text: str) -> str:
        """Keep an equation's words, which are Han or marked as normal text, and drop its variables."""
        if run is not self._normal_text_run and not _HAN.search(text):
            self._equation_argument = None
            return ""
        previous_argument, self._equation_argument = self._equation_argument, run.getparent()
        return text if previous_argument is self._equation_argument else "\t" + text


def read_paragraphs(
    package: Package, part: str, seen_headers: set[str] | None = None, styles: StyleSheet | None = None
) -> Iterator[str]:
    """Yield the paragraphs of `part`. `seen_headers` collects slide headers and footers, to skip repeats."""
    parser = PartParser(package.source.name, styles or StyleSheet(), seen_headers)
    return parser.parse_events(package.iter_events(part, _ROOTS, PARSED_TAGS))


def read_drawing_paragraphs(package: Package, part: str, depth: int = 3) -> Iterator[str]:
    """Yield the text of the charts, SmartArt and sheet drawings in `part`."""
    for drawing in package.get_related_parts(part, *_DRAWINGS) if depth else ():
        yield from dict.fromkeys(read_paragraphs(package, drawing))  # each series repeats the categories
        yield from read_drawing_paragraphs(package, drawing, depth - 1)


def _has_ancestor(element: Element, *tags: str) -> bool:
    return next(element.iterancestors(*("{*}" + tag for tag in tags)), None) is not None


def _is_paragraph_mark(element: Element) -> bool:
    """Return whether `element` is a run property of the paragraph's end."""
    return _has_ancestor(element, "rPr") and _has_ancestor(element, "pPr")


def _has_raised_baseline(text: Element) -> bool:
    """Return whether the DrawingML run that contains `text` is a superscript."""
    properties = text.getprevious()
    return properties is not None and properties.get("baseline", "0")[:1] not in "0-"
