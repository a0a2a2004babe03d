"""Excel workbooks, streamed: several times faster than a library that builds every cell."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from termextract.formats.columns import ColumnSelector, parse_column_index
from termextract.formats.office.ooxml import read_drawing_paragraphs
from termextract.formats.office.symbols import decode_symbols, get_symbol_table
from termextract.formats.package import Package, open_package
from termextract.formats.reflow.line_joining import format_superscript
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length
from termextract.formats.xml import Element, get_attribute, get_local_name

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_HEADER_CODE = re.compile(r'&(?:"[^"]*"|\d+|K[0-9A-Fa-f+-]{6}|[BIUESXYOH])')
_HEADER_TAGS = [page + edge for page in ("odd", "even", "first") for edge in ("Header", "Footer")]


class Sheet(NamedTuple):
    name: str
    part: str
    is_hidden: bool


class Workbook:
    def __init__(self, package: Package, *, is_job: bool) -> None:
        self._package = package
        main_part = package.get_main_part()
        relationships = package.get_relationships(main_part)
        self.sheets = [
            Sheet(sheet.get("name", ""), relationship.part, sheet.get("state", "visible") != "visible")
            for sheet in package.iter_elements(main_part, "workbook", "sheet")
            if (relationship := relationships.get(get_attribute(sheet, "id")))
            and relationship.kind in ("worksheet", "chartsheet")
        ]
        self.header_texts: dict[str, None] = {}  # the headers and footers of the sheets read so far
        self._shared_strings: list[str] = []
        self._symbol_fonts = _read_symbol_fonts(package, main_part)
        self._first_runs: dict[int, str] = {}  # by string index; see `_get_first_run`
        length = 0
        for part in package.get_related_parts(main_part, "sharedStrings"):
            for is_start, tag, element in package.iter_events(part, ["sst"], subtree_tags=["si"]):
                if tag == "si" and not is_start:
                    if self._symbol_fonts:
                        self._first_runs[len(self._shared_strings)] = _get_first_run(element)
                    text = _read_string(element)
                    self._shared_strings.append(text)
                    length += len(text) + 1
                    if is_job:
                        check_length(length, package.source.name)

    def iter_rows(self, sheet: Sheet, *, numbers: bool) -> Iterator[dict[int, str]]:
        """Yield the non-empty cells of each row, by column index. `numbers` includes numeric cells."""
        return (cells for _, cells in self.iter_numbered_rows(sheet, numbers=numbers))

    def iter_numbered_rows(self, sheet: Sheet, *, numbers: bool) -> Iterator[tuple[int, dict[int, str]]]:
        """Yield the one-based number of each non-empty row, with its cells by column index."""
        row_number = 0
        for is_start, tag, element in self._package.iter_events(
            sheet.part, ["worksheet", "chartsheet"], _HEADER_TAGS, ["row"]
        ):
            if is_start:
                continue
            if tag == "row":
                reference = element.get("r", "")
                row_number = int(reference) if reference.isdecimal() else row_number + 1
                if cells := self._read_cells(element, numbers):
                    yield row_number, cells
            elif tag in _HEADER_TAGS:
                parts = re.split("&[A-Z]", _HEADER_CODE.sub("", (element.text or "").replace("&&", "&\0")))
                self.header_texts.update(dict.fromkeys(parts))

    def _read_cells(self, row: Element, numbers: bool) -> dict[int, str]:
        cells = {}
        column = -1
        for cell in row:
            reference = cell.get("r")
            column = parse_column_index(reference.rstrip("0123456789")) if reference else column + 1
            kind = cell.get("t")
            if not len(cell) or not (numbers or kind in ("s", "inlineStr", "str")):
                continue
            value = cell[-1]
            if kind == "inlineStr":
                cells[column] = _read_string(value)
            elif value.text and kind != "e" and get_local_name(value.tag) == "v":
                cells[column] = self._shared_strings[int(value.text)] if kind == "s" else value.text
            if (
                self._symbol_fonts
                and column in cells
                and (font := self._symbol_fonts.get(cell.get("s", "0")))
            ):
                if kind == "s":
                    first_run = self._first_runs[int(value.text or 0)]
                else:
                    first_run = _get_first_run(value) if kind == "inlineStr" else cells[column]
                cells[column] = decode_symbols(first_run, font) + cells[column][len(first_run) :]
        return cells


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        workbook = Workbook(package, is_job=True)
        selector = ColumnSelector(source)
        for sheet in workbook.sheets:
            previous_count = len(workbook.header_texts)
            cells = selector.read_cells(workbook.iter_rows(sheet, numbers=False), sheet.name)
            yield from batch_paragraphs(cells, "sheet", sheet.name)
            if not source.columns:
                headers = islice(workbook.header_texts, previous_count, None)
                paragraphs = chain(read_drawing_paragraphs(package, sheet.part), headers)
                yield from batch_paragraphs(paragraphs, "sheet", sheet.name)
        selector.check_all_matched()


def _read_symbol_fonts(package: Package, main_part: str) -> dict[str, str]:
    """Return the font of each cell style that has a symbol font, by style index."""
    fonts: list[str] = []
    style_fonts: list[str] = []
    for part in package.get_related_parts(main_part, "styles"):
        for is_start, tag, element in package.iter_events(
            part, ["styleSheet"], subtree_tags=["fonts", "cellXfs"]
        ):
            if not is_start and tag == "fonts":
                fonts = [_get_property(font, "name") for font in element]
            elif not is_start and tag == "cellXfs":
                by_index = {str(index): font for index, font in enumerate(fonts)}
                style_fonts = [by_index.get(style.get("fontId", ""), "") for style in element]
    return {str(index): font for index, font in enumerate(style_fonts) if get_symbol_table(font)}


def _get_property(element: Element, tag: str) -> str:
    return next((child.get("val", "") for child in element.iter("{*}" + tag)), "")


def _get_first_run(item: Element) -> str:
    """Return the leading text of `item` that has no font of its own, and so takes the cell's."""
    if not len(item) or _get_property(item[0], "rFont"):
        return ""
    return _unescape("".join(piece.text or "" for piece in item[0].iter("{*}t")))


def _read_string(item: Element) -> str:
    if len(item) == 1 and not len(item[0]):
        return decode_symbols(_unescape(item[0].text or ""), "")
    pieces: list[str] = []
    for run in item:
        if get_local_name(run.tag) != "rPh":  # a pronunciation guide
            text = _unescape("".join(piece.text or "" for piece in run.iter("{*}t")))
            text = decode_symbols(text, _get_property(run, "rFont"))
            is_superscript = _get_property(run, "vertAlign") == "superscript"
            pieces.append(format_superscript("".join(pieces[-3:]), text) if is_superscript else text)
    return "".join(pieces)


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text
