"""Word's fields, which are alike in .docx, .doc and RTF: a code, then usually a stored result."""

import re
from dataclasses import dataclass, field

from termextract.formats.office.symbols import PRIVATE_USE_OFFSET, decode_symbols, get_symbol_table

_MAX_CODE_LENGTH = 2000
_SHIFTED = r"\\s\s*\\(?:up|do)\s*-?\d*\s*\(((?:\\.|[^\\)])*)\)"  # \s\up 9(text)
_OVERSTRIKE = re.compile(rf"\\o\s*(?:\\a[lcrd]\s*)?\(\s*(?:{_SHIFTED}|[○□△◇])\s*[,;](.*)\)", re.I)


def render_field(code: str) -> str:
    """Return the text that Word computes from `code` for a field that stores no result."""
    match = re.match(r"\s*([A-Za-z]+)\s*(.*)", code[:_MAX_CODE_LENGTH], re.DOTALL)
    match (match[1].upper(), match[2]) if match else None:
        case ("EQ", arguments):
            return _render_equation(arguments)
        case ("SYMBOL", arguments):
            return _render_symbol(arguments)
        case ("MACROBUTTON" | "GOTOBUTTON", arguments):
            return arguments.partition(" ")[2].strip()
    return ""


def _render_equation(arguments: str) -> str:
    """Return a phonetic guide's base, an enclosed character or combined characters; a tab for a formula."""
    if not (overstrike := _OVERSTRIKE.search(arguments)):
        return "\t"
    upper_text, base = overstrike[1] or "", overstrike[2]
    if lower_text := re.fullmatch(_SHIFTED, base.strip(), re.I):
        base = upper_text + lower_text[1]
    return re.sub(r"\\([,;()\\])", r"\1", base)


def _render_symbol(arguments: str) -> str:
    if not (number := re.match(r"0[xX]([0-9a-fA-F]{1,4})|(\d{1,5})", arguments)):
        return ""
    code = int(number[1], 16) if number[1] else int(number[2])
    switch = re.search(r'\\f\s*(?:"([^"]*)"|(\S+))', arguments)
    font = (switch[1] or switch[2] or "") if switch else ""
    if code > 0xFF:
        return decode_symbols(chr(code), font)
    if get_symbol_table(font):
        return decode_symbols(chr(PRIVATE_USE_OFFSET + code), font)
    return bytes([code]).decode("cp1252", "ignore")


@dataclass(slots=True)
class _Field:
    code: list[str] = field(default_factory=list)
    is_in_code: bool = True
    has_result: bool = False


class FieldStack:
    """The fields that are open at one position in a text. Fields nest."""

    def __init__(self) -> None:
        self._fields: list[_Field] = []
        self._fields_in_code: list[_Field] = []

    def begin_field(self, code: str = "") -> None:
        self._fields.append(_Field([code]))
        self._fields_in_code.append(self._fields[-1])

    def begin_result(self) -> None:
        if self._fields and self._fields[-1].is_in_code:
            self._fields_in_code.pop().is_in_code = False

    def end_field(self) -> str:
        """Return the field's text if it had no result. The caller passes that to `filter_text`."""
        self.begin_result()
        if not self._fields or (closed := self._fields.pop()).has_result:
            return ""
        return render_field("".join(closed.code))

    def end_all_codes(self) -> None:
        while self._fields_in_code:
            self._fields_in_code.pop().is_in_code = False

    def filter_text(self, text: str) -> str:
        """Return `text`, or "" if it is part of a field's code."""
        if self._fields_in_code:
            self._fields_in_code[-1].code.append(text)
            return ""
        if text and self._fields:
            self._fields[-1].has_result = True
        return text
