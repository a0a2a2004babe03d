"""The character formatting and WordArt of Word 97–2003 documents ([MS-DOC] and [MS-ODRAW])."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from termextract.formats.office.styles import StyleSheet, TextFormat
from termextract.formats.office.symbols import decode_symbols, get_symbol_table

# Offsets in the file's header.
_STYLES, _CHARACTER_PAGES, _PARAGRAPH_PAGES, _FONTS, _DRAWINGS = 0xA2, 0xFA, 0x102, 0x112, 0x22A
_DELETED, _HIDDEN, _SCRIPT, _BASELINE = 0x0800, 0x083C, 0x2A48, 0x4845
_CHARACTER_STYLE, _FONT, _SYMBOL, _PICTURE = 0x4A30, 0x4A4F, 0x6A09, 0x6A03
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # by a property's top three bits; 0 means that a size follows
_SHAPE_PROPERTIES, _WORD_ART_TEXT, _COMPLEX = 0xF00B, 0x00C0, 0x8000


class FormattedRun(NamedTuple):
    start: int  # byte offsets in the WordDocument stream
    end: int
    text_format: TextFormat
    symbol: str  # if set, the character that each of the run's characters stands for
    picture_offset: int | None  # in the Data stream


def get_section(document: bytes, table: bytes, pointer: int) -> bytes:
    start, length = struct.unpack_from("<II", document, pointer)
    return table[start : start + length]


def read_formatted_runs(document: bytes, table: bytes) -> Iterator[FormattedRun]:
    """Yield the runs that are hidden, deleted, superscript or in a symbol font, or hold a picture."""
    fonts = dict(enumerate(_read_font_names(get_section(document, table, _FONTS))))
    styles = _read_styles(get_section(document, table, _STYLES), fonts)
    paragraphs = sorted(
        (start, str(_read_integer(data, 1 if data[:1] != b"\0" else 2)))
        for start, _, data in _read_pages(document, get_section(document, table, _PARAGRAPH_PAGES), 13)
    )
    paragraph_starts = [start for start, _ in paragraphs]
    for start, end, data in _read_pages(document, get_section(document, table, _CHARACTER_PAGES), 1):
        operands = _parse_operands(data[1 : 1 + _read_integer(data, 0, 1)])
        own_format, symbol = _build_format(operands, fonts), ""
        if _CHARACTER_STYLE in operands:
            own_format.parent = str(operands[_CHARACTER_STYLE])
        if _SYMBOL in operands:
            symbol = decode_symbols(chr(operands[_SYMBOL] >> 16), fonts.get(operands[_SYMBOL] & 0xFFFF, ""))
        own_format.is_hidden = None
        while start < end:  # a run may span paragraphs of different styles
            index = bisect_right(paragraph_starts, start)
            stop = min([end, *paragraph_starts[index : index + 1]])
            resolved = styles.resolve_word_run(own_format, paragraphs[index - 1][1] if index else None)
            toggle = operands.get(_HIDDEN, 0x80)  # 0x80 keeps the style's value, and 0x81 inverts it
            is_hidden = bool(toggle & 1) != bool(toggle & 0x80 and resolved.is_hidden)
            resolved.is_hidden = is_hidden or bool(operands.get(_DELETED, 0) & 1)
            has_symbols = symbol or get_symbol_table(resolved.font or "")
            if resolved.is_hidden or resolved.is_superscript or has_symbols or _PICTURE in operands:
                yield FormattedRun(start, stop, resolved, symbol, operands.get(_PICTURE))
            start = stop


def read_floating_word_art(document: bytes, table: bytes) -> Iterator[str]:
    drawings, position = get_section(document, table, _DRAWINGS), 0
    while position + 8 <= len(drawings):
        end = position + 8 + _read_integer(drawings, position + 4, 4)
        yield from _read_word_art(drawings, position, end)
        position = end + 1  # a byte before each drawing says whether it belongs to the headers


def read_inline_word_art(data: bytes, picture_offset: int) -> Iterator[str]:
    start = picture_offset + _read_integer(data, picture_offset + 4)  # after the picture's header
    if _read_integer(data, start + 2) == 0xF004:  # a shape container
        yield from _read_word_art(data, start, start + 8 + _read_integer(data, start + 4, 4))


def _read_word_art(records: bytes, position: int, end: int) -> Iterator[str]:
    while position + 8 <= min(end, len(records)):
        header, kind, length = struct.unpack_from("<HHI", records, position)
        position += 8
        if kind == _SHAPE_PROPERTIES:
            record = records[position : position + length]
            value_offset = 6 * (header >> 4)  # variable-length values follow the table of properties
            for offset in range(0, min(value_offset, length), 6):
                code, size = _read_integer(record, offset), _read_integer(record, offset + 2, 4)
                if code & _COMPLEX:
                    if code & 0x3FFF == _WORD_ART_TEXT:
                        yield record[value_offset : value_offset + size].decode("utf-16-le", "ignore")
                    value_offset += size
        if header & 0xF != 0xF:  # a container's children follow its header
            position += length


def _read_integer(data: bytes, offset: int, size: int = 2) -> int:
    return int.from_bytes(data[offset : offset + size], "little")


def _read_pages(document: bytes, index: bytes, entry_size: int) -> Iterator[tuple[int, int, bytes]]:
    """Yield each byte range of the formatting pages in `index`, with the page from its properties on."""
    page_count = max(len(index) - 4, 0) // 8
    for number in {_read_integer(index, 4 * (page_count + 1 + n), 4) & 0x3FFFFF for n in range(page_count)}:
        page = document[512 * number : 512 * (number + 1)]
        range_count = page[511]
        bounds = pairwise(struct.unpack_from(f"<{range_count + 1}I", page))
        for (start, end), word_offset in zip(bounds, page[4 * (range_count + 1) :: entry_size], strict=False):
            yield start, end, page[2 * word_offset :] if word_offset else b""


def _read_font_names(section: bytes) -> Iterator[str]:
    position = 4
    while position < len(section):
        end = position + 1 + section[position]
        yield section[position + 40 : end].decode("utf-16-le", "ignore").partition("\0")[0]
        position = end


def _read_styles(section: bytes, fonts: dict[int, str]) -> StyleSheet:
    styles = StyleSheet()
    position, header_size = 2 + _read_integer(section, 0), _read_integer(section, 4)
    for index in range(_read_integer(section, 2)):
        entry = section[position + 2 : position + 2 + _read_integer(section, position)]
        position += 2 + len(entry) + len(entry) % 2
        base_index, kind = divmod(_read_integer(entry, 2), 16)
        offset = header_size + 4 + 2 * _read_integer(entry, header_size)  # after the name
        if kind == 1:  # a paragraph style has its paragraph properties first
            offset += 2 + (_read_integer(entry, offset) + 1) // 2 * 2
        if kind in (1, 2):
            properties = entry[offset + 2 : offset + 2 + _read_integer(entry, offset)]
            style = _build_format(_parse_operands(properties), fonts)
            style.parent = str(base_index)
            styles.add_style(str(index), style)
    return styles


def _build_format(operands: dict[int, int], fonts: dict[int, str]) -> TextFormat:
    text_format = TextFormat(font=fonts.get(operands.get(_FONT, -1)))
    if operands.get(_HIDDEN, 0x80) != 0x80:
        text_format.is_hidden = bool(operands[_HIDDEN] & 1)
    if _SCRIPT in operands or _BASELINE in operands:
        text_format.is_superscript = operands.get(_SCRIPT) == 1 or 0 < operands.get(_BASELINE, 0) < 128
    return text_format


def _parse_operands(properties: bytes) -> dict[int, int]:
    """Return the value of each fixed-size property, by its code."""
    operands, position = {}, 0
    while position + 2 < len(properties):
        code = _read_integer(properties, position)
        size = _OPERAND_SIZES[code >> 13]
        operands[code] = _read_integer(properties, position + 2, size)
        position += 2 + (size or 1 + properties[position + 2])
    return operands
