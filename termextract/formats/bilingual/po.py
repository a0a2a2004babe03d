"""Gettext catalogues, in the syntax that msgfmt accepts: free-form tokens, not one keyword a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from termextract.formats.bilingual.units import Unit
from termextract.formats.placeholders import remove_placeholders
from termextract.formats.reflow.wrapping import join_source_lines
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length

# A menu item's access key: 文件(&F), E&xit, _Open. R&D and file_name have none.
_ACCELERATOR = re.compile(
    r"[(（][&_][A-Za-z0-9][)）]|&(?<![A-Z]&)(?=[A-Za-z]+\b(?!;))|&(?=[a-z]+\b(?!;))|\b_(?=[A-Za-z]+\b)"
)
_STRING = re.compile(r'"((?:[^"\\\n]++|\\.)*+)"')
_TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"|(?P<keyword>domain|msgctxt|msgid_plural|msgid|msgstr)\s*(?:\[\s*\d+\s*\]\s*)?"
    rf"(?P<strings>(?:{_STRING.pattern}\s*+)++)"
    r"|\S"
)
_ESCAPE = re.compile(r"(?P<bytes>(?:\\(?:[0-7]{1,3}|x[0-9A-Fa-f]{1,2}))+)|\\(?P<character>.)")
_CONTROL_CHARACTERS = dict(zip("ntrfvab", "\n\t\r\f\v\a\b", strict=True))
_CHARSET = re.compile(rb'"[^"\n]*Content-Type:[^\n]*?charset=(?!CHARSET)([\w.:-]+)', re.I)


class _Message(NamedTuple):
    originals: list[str]  # msgid and msgid_plural
    translations: list[str]
    is_fuzzy: bool


def read_passages(source: SourceFile) -> Iterator[Passage]:
    return batch_paragraphs(
        _get_plain_text(text) for message in _parse_messages(source) for text in message.originals
    )


def read_units(source: SourceFile) -> Iterator[Unit]:
    """Yield each message's singular form, identified by its ordinal. A fuzzy message is untranslated."""
    language = ""
    ordinal = 0
    for (original, *_), (translation, *_), is_fuzzy in _parse_messages(source):
        if original:
            ordinal += 1
            target = "" if is_fuzzy else _get_plain_text(translation)
            yield Unit(str(ordinal), [("", _get_plain_text(original)), (language, target)])
        elif header := re.search(r"^Language: *(\S+)", translation, re.M):
            language = header[1]


def _parse_messages(source: SourceFile) -> Iterator[_Message]:
    """Yield the messages, except obsolete ones, which are comments."""
    declaration = _CHARSET.search(source.read_head(2**16))
    charset = declaration[1].decode() if declaration else None
    content = re.sub(r"\r\n?", "\n", source.read_text(charset))
    content = re.sub(r"(?m)^(?!#)(.*)\\\n", r"\1", content) if "\\\n" in content else content
    message = None
    is_fuzzy = False
    length = 0
    for token in _TOKEN.finditer(content):
        keyword = token["keyword"]
        if comment := token["comment"]:
            is_flagged = comment.startswith(("#,", "#!")) and "fuzzy" in comment
            is_fuzzy = is_flagged or (is_fuzzy and not comment.startswith("#~"))
        elif keyword not in ("domain", "msgctxt"):
            if not keyword or not (message or keyword == "msgid"):
                raise source.create_corrupt_error()
            text = _unescape_strings(token["strings"], charset or "utf-8")
            if keyword == "msgid" or message is None:
                if message:
                    yield message
                message, is_fuzzy = _Message([], [], is_fuzzy), False
            if keyword == "msgstr":
                message.translations.append(text)
            else:
                message.originals.append(text)
                check_length(length := length + len(text), source.name)
    if message:
        yield message


def _unescape_strings(strings: str, charset: str) -> str:
    """Concatenate adjacent C string literals. Octal and hexadecimal escapes are bytes in `charset`."""

    def replace_escape(escape: re.Match[str]) -> str:
        if character := escape["character"]:
            return _CONTROL_CHARACTERS.get(character, character)
        codes = escape["bytes"].split("\\")[1:]
        return bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes).decode(charset)

    text = "".join(_STRING.findall(strings))
    return _ESCAPE.sub(replace_escape, text) if "\\" in text else text


def _get_plain_text(text: str) -> str:
    if "&" in text or "_" in text:
        text = _ACCELERATOR.sub("", text)
    return remove_placeholders(join_source_lines(text, keep_lists=True) if "\n" in text else text)
