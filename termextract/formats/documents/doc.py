"""Word 97–2003 documents, as Microsoft's [MS-DOC] specification lays them out."""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

import olefile

from termextract.errors import UserError
from termextract.formats.documents.doc_formatting import (
    FormattedRun,
    get_section,
    read_floating_word_art,
    read_formatted_runs,
    read_inline_word_art,
)
from termextract.formats.office.fields import FieldStack
from termextract.formats.office.symbols import decode_symbols
from termextract.formats.reflow.line_joining import is_note_number
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length

_WORD_97 = 0xC0
_ENCRYPTED, _SECOND_TABLE, _ONE_BYTE_TEXT = 0x100, 0x200, 0x40000000
_STORY_LENGTHS, _PIECE_TABLE = 0x4C, 0x1A2  # offsets in the file's header
_CONTROLS = {0x07: "\n", 0x0E: "\n", 0x1E: "-"}  # a cell's end, a column break, a non-breaking hyphen


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with source.path.open("rb") as file, olefile.OleFileIO(file) as container:
        if container.exists("EncryptedPackage"):
            raise source.create_password_error()
        document = _read_stream(container, "WordDocument", source)
        version, flags = struct.unpack_from("<2xH6xH", document)
        if flags & _ENCRYPTED:
            raise source.create_password_error()
        if version < _WORD_97:
            raise UserError("{name} is from Word 95 or earlier: save it as .docx.", name=source.name)
        table = _read_stream(container, "1Table" if flags & _SECOND_TABLE else "0Table", source)
        data = _read_stream(container, "Data", source) if container.exists("Data") else b""
    runs = sorted(read_formatted_runs(document, table), key=lambda run: run.start)
    units = _read_code_units(document, table, runs, source)
    word_art = dict.fromkeys(read_floating_word_art(document, table))
    for offset in dict.fromkeys(run.picture_offset for run in runs if not run.text_format.is_hidden):
        if offset is not None:
            word_art |= dict.fromkeys(read_inline_word_art(data, offset))
    bounds = accumulate(struct.unpack_from("<8I", document, _STORY_LENGTHS), initial=0)
    body, footnotes, headers, _, _comments, endnotes, boxes, header_boxes = (
        _remove_field_codes(units[2 * start : 2 * end].decode("utf-16-le", "ignore").translate(_CONTROLS))
        for start, end in pairwise(bounds)
    )
    header_texts = dict.fromkeys((headers + header_boxes).split("\r"))
    texts = [body, boxes, *word_art, footnotes, endnotes, *header_texts]
    return batch_paragraphs(decode_symbols(text, "") for text in texts)


def _read_stream(container: olefile.OleFileIO, name: str, source: SourceFile) -> bytes:
    if container.get_size(name) > source.size:
        raise source.create_corrupt_error()
    return container.openstream(name).read()


def _read_code_units(document: bytes, table: bytes, runs: list[FormattedRun], source: SourceFile) -> bytes:
    """Return all stories in UTF-16, with symbols decoded and deleted or hidden text replaced by NUL."""
    pieces = get_section(document, table, _PIECE_TABLE)
    while pieces[0] == 1:  # formatting comes first
        pieces = pieces[3 + struct.unpack_from("<H", pieces, 1)[0] :]
    piece_count = (struct.unpack_from("<I", pieces, 1)[0] - 4) // 12
    is_start = struct.unpack_from(f"<{piece_count + 1}I", pieces, 5)
    if is_start[-1] > len(document) or list(is_start) != sorted(is_start):
        raise source.create_corrupt_error()
    check_length(is_start[-1], source.name)
    units = bytearray()
    for piece_index, (start, end) in enumerate(pairwise(is_start)):
        (offset,) = struct.unpack_from("<I", pieces, 5 + 4 * (piece_count + 1) + 8 * piece_index + 2)
        width, piece_start = 2, len(units)
        if offset & _ONE_BYTE_TEXT:
            offset, width = (offset ^ _ONE_BYTE_TEXT) // 2, 1
        piece = document[offset : offset + width * (end - start)]
        units += piece if width == 2 else piece.decode("cp1252", "replace").encode("utf-16-le")
        index = bisect_right(runs, offset, key=lambda run: run.end)
        while index < len(runs) and (run := runs[index]).start < offset + len(piece):
            first, last = (
                piece_start + min(max(bound - offset, 0), len(piece)) // width * 2
                for bound in (run.start, run.end)
            )
            units[first:last] = _apply_format(run, units[first:last], units[max(first - 6, 0) : first])
            index += 1
    return bytes(units)


def _apply_format(run: FormattedRun, units: bytearray, preceding_units: bytearray) -> bytes:
    """Return as many UTF-16 code units as `units` has, so that the stories keep their offsets."""
    text = "".join(map(chr, struct.unpack(f"<{len(units) // 2}H", units)))
    is_note = run.text_format.is_superscript and is_note_number(
        preceding_units.decode("utf-16-le", "ignore"), text
    )
    if run.text_format.is_hidden or is_note:
        text = re.sub("[^\x07\x13-\x15]", "\0", text)  # cells and fields keep their delimiters
    elif run.symbol:
        text = re.sub("[^\0-\x1f]", lambda _: run.symbol, text)
    else:
        text = decode_symbols(text, run.text_format.font or "")
    return text.encode("utf-16-le", "surrogatepass")


def _remove_field_codes(text: str) -> str:
    """Keep only the result of each field, whose syntax is \\x13 code \\x14 result \\x15."""
    kept, fields = [], FieldStack()
    for piece in re.split("([\x13-\x15])", text.replace("\0", "")):
        if piece == "\x13":
            fields.begin_field()
        elif piece == "\x14":
            fields.begin_result()
        else:
            kept.append(fields.filter_text(fields.end_field() if piece == "\x15" else piece))
    return "".join(kept)
