"""Rich Text Format. The libraries for it drop footnotes and headers, and keep tracked deletions."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import override

from termextract.formats.office.fields import render_field
from termextract.formats.office.symbols import PRIVATE_USE_OFFSET, decode_symbols, get_symbol_table
from termextract.formats.reflow.line_joining import format_superscript
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length

_TOKEN = re.compile(
    rb"((?:\\u-?\d{1,5} ?(?:\?|\\'[0-9a-fA-F]{2})){2,4096})"  # Unicode escapes, each with one fallback
    rb"|\\([a-zA-Z]{1,32})(-?\d{1,10})? ?"  # a control word
    rb"|((?:\\'[0-9a-fA-F]{2}|[^\\{}\r\n]{1,4096}|[\r\n]{1,3}(?=\\')){1,4096})"  # text
    rb"|\\(.)|([{}])",
    re.DOTALL,
)
_CELL_END, _ROW_END, _TABLE_END = "\ufdd0", "\ufdd1", "\ufdd2"
_MAX_GROUP_DEPTH = 10_000
_UNICODE_ESCAPE = re.compile(rb"\\u(-?\d+) ?(\?|\\'..)")
_CHARACTERS = {
    **dict.fromkeys((b"par", b"line", b"cell", b"nestcell", b"row", b"\n", b"\r"), "\n"),
    **dict.fromkeys((b"sect", b"page", b"column"), "\n"),
    **dict.fromkeys((b"~", b"emspace", b"enspace", b"qmspace"), " "),
    **{
        b"tab": "\t",
        b"_": "-",
        b"emdash": "—",
        b"endash": "–",
        b"bullet": "•",
        b"\\": "\\",
        b"{": "{",
        b"}": "}",
    },
    **{b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”"},
}
_EXCLUDED = frozenset(
    b"colortbl stylesheet info pict nonshppict objdata listtext pntext pntxta pntxtb shprslt "
    b"sp annotation atnid atnauthor xe tc nonesttables listtable revtbl mmath ftnsep ftnsepc "
    b"bkmkstart bkmkend datafield formfield panose falt".split()
)
_HEADER_DESTINATIONS = frozenset(
    edge + page for edge in (b"header", b"footer") for page in (b"", b"l", b"r", b"f")
)
_STORIES = frozenset({b"footnote", b"shptxt", b"dptxbxtext"})
_TEXT_CONTAINERS = frozenset(
    {b"shpinst", b"do", b"ud", b"cs"}
)  # marked as optional, but there is text inside
_CODE_PAGES = {
    **{0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258},
    **{177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250},
    **{77: 10000, 130: 1361, 254: 437, 255: 850},
}
_CHARACTER_SETS = {b"mac": 10000, b"pc": 437, b"pca": 850}
_CODECS = {936: "gb18030", 10000: "mac-roman"}


@dataclass(slots=True)
class _Group:
    story: list[str]
    font: int = -1
    fallback_length: int = 1  # how many bytes follow each \u, for readers without Unicode
    is_excluded: bool = False
    is_deleted: bool = False
    is_hidden: bool = False
    is_superscript: bool = False
    destination: bytes = b""  # fonttbl or fldinst, whose text is not the document's
    field_code: list[str] | None = None  # of the innermost field
    field_start: int | None = None  # the length of `story` at \field, in that group only

    def copy(self) -> _Group:
        return _Group(
            story=self.story,
            font=self.font,
            fallback_length=self.fallback_length,
            is_excluded=self.is_excluded,
            is_deleted=self.is_deleted,
            is_hidden=self.is_hidden,
            is_superscript=self.is_superscript,
            destination=self.destination,
            field_code=self.field_code,
        )


@dataclass
class _Parser:
    group: _Group = field(default_factory=lambda: _Group([]))
    group_stack: list[_Group] = field(default_factory=list)
    stories: list[list[str]] = field(default_factory=list)
    headers: list[list[str]] = field(default_factory=list)
    code_pages: dict[int, int] = field(default_factory=dict)  # by font
    font_names: dict[int, str] = field(default_factory=dict)
    code_page: int = 1252
    default_font: int = -1
    is_optional: bool = False  # the next word names a group that may be passed over
    is_group_start: bool = False
    is_word_art: bool = False  # the next shape property's value is its text
    skip_count: int = 0
    pending_bytes: bytes = b""  # a character's bytes may come in separate tokens
    length: int = 0

    def handle_brace(self, is_opening: bool) -> None:
        self.skip_count, self.is_group_start, self.is_optional = 0, is_opening, False
        if len(self.group_stack) > _MAX_GROUP_DEPTH:
            raise ValueError(f"groups are nested deeper than {_MAX_GROUP_DEPTH}")
        if is_opening:
            self.group_stack.append(self.group)
            self.group = self.group.copy()
        else:
            closed, self.group = self.group, self.group_stack.pop()
            if closed.field_start == len(closed.story):  # the field has no result
                self.write_text(render_field(_join_story(closed.field_code or [])), is_decoded=True)

    def handle_control_word(self, word: bytes, number: int | None) -> None:
        group, is_optional, self.is_optional = self.group, self.is_optional, False
        if word == b"*":  # it marks a destination only at the start of a group
            self.is_optional = self.is_group_start
        self.is_group_start = self.is_group_start and word in (b"\n", b"\r")
        if word == b"u":
            self.write_text(chr((number or 0) % 65536))
            self.skip_count = group.fallback_length
        elif word in _CHARACTERS:
            if self.skip_count and _CHARACTERS[word] not in "\n\t":  # the fallback for a \u character
                self.skip_count -= 1
            else:
                self.write_text(_CHARACTERS[word], is_decoded=True)
        elif word == b"field":
            group.field_code, group.field_start = [], len(group.story)
        elif word in (b"fldinst", b"fonttbl"):
            group.destination = word
            group.story = [] if group.field_code is None else group.field_code
        elif word == b"sv" and self.is_word_art:
            group.story, group.font = [], -1
            group.is_excluded = self.is_word_art = False
            self.headers.append(group.story)  # read once, as a shape is often stored twice
        elif word in _CHARACTER_SETS:
            self.code_page = _CHARACTER_SETS[word]
        elif word in _STORIES or word in _HEADER_DESTINATIONS:
            group.story = []
            group.is_excluded = group.is_excluded or group.is_deleted
            (self.stories if word in _STORIES else self.headers).append(group.story)
        elif word in _EXCLUDED or (is_optional and word not in _TEXT_CONTAINERS):
            group.is_excluded = True
        elif word == b"upr":  # the same text twice: in bytes, and then after \ud in Unicode
            group.is_hidden = True
        elif word in (b"plain", b"ud"):
            group.font = self.default_font
            group.is_deleted = group.is_hidden = group.is_superscript = False
        elif word in (b"super", b"up", b"sub", b"dn", b"nosupersub"):
            group.is_superscript = word in (b"super", b"up") and number != 0
        elif word in (b"deleted", b"mvf"):
            group.is_deleted = number != 0
        elif word == b"v":
            group.is_hidden = number != 0
        elif number is not None:
            self.set_parameter(word, number)

    def set_parameter(self, word: bytes, number: int) -> None:
        if word == b"f":
            self.group.font = number
        elif word == b"uc":
            self.group.fallback_length = number
        elif word == b"fcharset" and number in _CODE_PAGES:
            self.code_pages[self.group.font] = _CODE_PAGES[number]
        elif word == b"cpg" and number in _CODE_PAGES.values():
            self.code_pages[self.group.font] = number
        elif word == b"ansicpg" and number in (*_CODE_PAGES.values(), 65001):
            self.code_page = number
        elif word == b"deff":
            self.default_font = self.group.font = number

    def write_unicode_escapes(self, run: bytes) -> None:
        """Write a `run` of Unicode escapes in one call, for speed: CJK text consists of them."""
        characters = _UNICODE_ESCAPE.findall(run)
        if self.group.fallback_length:
            self.write_text("".join([chr(int(code) % 65536) for code, _ in characters]))
            self.skip_count = self.group.fallback_length - 1
        else:  # what looked like fallbacks is text
            for code, text in characters:
                self.handle_control_word(b"u", int(code))
                self.buffer_bytes(_unescape(text))
                self.flush_bytes()

    def buffer_bytes(self, data: bytes) -> None:
        self.is_group_start = self.is_group_start and data.isspace()
        self.pending_bytes += data[self.skip_count :]
        self.skip_count = max(self.skip_count - len(data), 0)

    def flush_bytes(self) -> None:
        page = self.code_pages.get(self.group.font, self.code_page)
        if page == 1252 and self.code_page != 1252 and re.search(rb"[\x81-\xfe]{2}", self.pending_bytes):
            page = self.code_page  # Chinese text under the name of its Latin companion font
        data, self.pending_bytes = self.pending_bytes, b""
        if not self.group.destination and get_symbol_table(self.font_names.get(self.group.font, "")):
            self.write_text("".join(chr(PRIVATE_USE_OFFSET + byte if byte > 32 else byte) for byte in data))
        else:
            self.write_text(codecs.decode(data, _CODECS.get(page, f"cp{page}"), "replace"))

    def write_text(self, text: str, *, is_decoded: bool = False) -> None:
        group = self.group
        if not text or group.is_excluded or group.is_deleted or group.is_hidden:
            return
        if group.destination == b"fonttbl":
            self.font_names[group.font] = (self.font_names.get(group.font, "") + text)[:100]
            return
        if not (is_decoded or group.destination):
            text = decode_symbols(text, self.font_names.get(group.font, ""))
        group.story.append(
            format_superscript("".join(group.story[-3:]), text) if group.is_superscript else text
        )
        self.length += len(text)


def read_passages(source: SourceFile) -> Iterator[Passage]:
    return batch_paragraphs(parse_paragraphs(_read_data(source), source))


def parse_paragraphs(data: bytes, source: SourceFile, parser: _Parser | None = None) -> list[str]:
    if not data.startswith(b"{\\rtf"):
        raise source.create_corrupt_error()
    parser = parser or _Parser()
    body = parser.group.story
    position = next_check_position = 0
    while token := _TOKEN.search(data, position):
        position = token.end()
        unicode_escapes, word, number, text, symbol, brace = token.groups()
        if text or (parser.pending_bytes and symbol in (b"\\", b"{", b"}")):
            if not parser.group.is_excluded:
                parser.buffer_bytes(_unescape(text) if text else symbol)
            if len(parser.pending_bytes) < 2**20:
                continue
        if parser.pending_bytes:
            parser.flush_bytes()
        if brace:
            parser.handle_brace(brace == b"{")
            if not parser.group_stack:
                break
        elif unicode_escapes:
            parser.write_unicode_escapes(unicode_escapes)
        elif word == b"sn":
            parser.is_word_art = data.startswith(b"gtextUNICODE", position)
        elif word == b"bin":
            position += max(int(number or 0), 0)
        elif not text:
            parser.handle_control_word(word or symbol, int(number) if number else None)
        if position > next_check_position:
            next_check_position = position + 2**16
            source.report_progress(position / len(data))
            check_length(parser.length, source.name)
    if parser.group_stack[1:] or (parser.group_stack and not data.rstrip().endswith(b"}")):
        raise source.create_corrupt_error()  # truncated
    headers = dict.fromkeys(line for story in parser.headers for line in _join_story(story).split("\n"))
    return [*map(_join_story, [body, *parser.stories]), *headers]


def _unescape(text: bytes) -> bytes:
    if b"\\" not in text:
        return text
    return text.translate(None, b"\r\n").replace(b"\\'", b"\\x").decode("unicode_escape").encode("latin-1")


def _join_story(story: list[str]) -> str:
    """Join the pieces of `story`, and combine its surrogate pairs."""
    return "".join(story).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


class _TableParser(_Parser):
    """Marks the ends of cells, rows and tables with noncharacters."""

    is_in_table = False

    @override
    def handle_control_word(self, word: bytes, number: int | None) -> None:
        if word in (b"intbl", b"pard"):
            self.is_in_table = word == b"intbl"
        if word in (b"cell", b"row"):
            self.write_text(_CELL_END if word == b"cell" else _ROW_END, is_decoded=True)
        elif word == b"par" and not self.is_in_table:
            self.write_text(_TABLE_END, is_decoded=True)
        else:
            super().handle_control_word(word, number)


def read_table_rows(source: SourceFile) -> list[list[list[str]]]:
    """Return the rows of each table."""
    body, *_ = parse_paragraphs(_read_data(source), source, _TableParser())
    tables = (table.split(_ROW_END)[:-1] for table in body.split(_TABLE_END))
    return [[row.split(_CELL_END)[:-1] for row in rows] for rows in tables if rows]


def _read_data(source: SourceFile) -> bytes:
    return source.path.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip()
