"""Bytes to text: choose one encoding, then decode strictly. docs/encodings.md has the order of precedence."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from termextract.errors import Message, UserError
from termextract.languages.encodings import COMMON_LEGACY_ENCODINGS, DEFAULT_LEGACY_ENCODING
from termextract.model.encodings import ENCODING_NAMES, find_codec, get_display_name, require_codec

ERROR_HANDLER = "termextract-windows-extensions"

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_ASCII_BYTES = bytes(range(128))
_LATIN_CODECS = {"cp1252", "cp1250"}
_DOUBLE_BYTE_CODECS = {"gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"}
_ISOLATED_HIGH_BYTE = re.compile(rb"[\x80-\xff](?<![\x80-\xff].)(?![\x80-\xff])")
_COMMON_CP1252_BYTES = _ASCII_BYTES + "…‘’“”•–—°©®™±×µ€£ßàáâäçèéêíîñóôöúü".encode("cp1252")

_MAX_INVALID_UTF8_RATIO = 0.2  # of the non-ASCII bytes; legacy encodings have about 0.7
_MIN_CONFIDENCE, _CERTAIN_CONFIDENCE = 0.015, 0.05
_NO_MATCH_CONFIDENCE = 0.1  # chardet reports it when no candidate is valid
_CERTAIN_CONFIDENCE_RATIO = 2.5  # of the best candidate's confidence to the second's


class EncodingChoice(NamedTuple):
    codec: str
    is_certain: bool = True


def decode_bytes(
    data: bytes,
    path: Path,
    *,
    encoding: str | None = None,
    declared: str | None = None,
    languages: Sequence[str] = (),
) -> tuple[str, list[Message]]:
    """Return the text, and a notice if the encoding is uncertain. `path` is used only in messages."""
    choice = choose_encoding(data, encoding, declared) or _detect_encoding(data, languages)
    if not choice:
        raise UserError(
            "{name} is not text in a known encoding. Unless it is a picture or damaged, name its encoding "
            "with --encoding or in Options.",
            name=path.name,
            encoding_path=path,
        )
    name = get_display_name(choice.codec)
    try:
        text = data.decode(choice.codec, ERROR_HANDLER).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise UserError(
            "{name} is not valid {encoding} at line {line:,}, byte offset {offset:,} ({bytes}): it is "
            "damaged, or all or part of it has another encoding. Name that with --encoding or in Options.",
            name=path.name,
            encoding=name,
            line=data[: error.start].decode(choice.codec, "replace").count("\n") + 1,
            offset=error.start,
            bytes=data[error.start : error.end].hex(" ").upper(),
            encoding_path=path,
        ) from None
    if choice.is_certain:
        return text, []
    notice = Message(
        "The encoding of {name} is uncertain: it was read as {encoding}. If its text is garbled, choose "
        "another (--encoding).",
        name=path.name,
        encoding=name,
        encoding_path=path,
    )
    return text, [notice]


def get_encoding_path(message: Message) -> str | None:
    """Return the path in `message` if it reports an uncertain or wrong encoding, else `None`."""
    if "is_corpus" in message.values:  # a corpus has its own encoding setting
        return None
    for key, value in message.values.items():
        if key == "encoding_path":
            return str(value)
        if isinstance(value, Message) and (path := get_encoding_path(value)):
            return path
    return None


def choose_encoding(data: bytes, encoding: str | None, declared: str | None) -> EncodingChoice | None:
    """Return the encoding given by the byte order mark, `encoding` or `declared`, or `None` to detect it."""
    for mark, codec in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return EncodingChoice(codec)
    declared_codec = find_codec(declared) if declared else None
    if declared_codec and declared_codec.startswith(("utf-16", "utf-32")) and b"\0" not in data:
        declared_codec = "utf-8"  # converted without updating the declaration
    is_utf8 = _is_utf8(data)
    if encoding and not (is_utf8 and declared_codec == "utf-8"):
        codec = require_codec(encoding)
        return EncodingChoice(codec, codec == "utf-8" or not is_utf8 or data.isascii())
    if declared_codec and declared_codec != "ascii" and (data.isascii() or not is_utf8):
        return EncodingChoice(declared_codec)
    return EncodingChoice("utf-8") if is_utf8 else None


def _is_utf8(data: bytes) -> bool:
    """Return whether `data` is UTF-8, allowing a few invalid bytes, which the strict decode locates."""
    if data.isascii() and (b"\0" in data[:1024] or b"\x1b$" in data[:1024]):  # UTF-16, binary or ISO-2022
        return False
    try:
        data.decode()
    except UnicodeDecodeError:
        invalid_count = len(data) - len(data.decode(errors="ignore").encode())
        return invalid_count < _MAX_INVALID_UTF8_RATIO * len(data.translate(None, _ASCII_BYTES))
    return True


def _detect_encoding(data: bytes, languages: Sequence[str]) -> EncodingChoice | None:
    import chardet

    candidates = _list_candidates(data, languages)
    best, *others = chardet.detect_all(
        # chardet rules out GBK and Big5 at their Windows euro signs, so it gets valid bytes in their place.
        data.replace(b"\x80", b"@").replace(b"\xa3\xe1", b"\xa3\xb0"),
        ignore_threshold=True,
        max_bytes=len(data),
        include_encodings=candidates,
        no_match_encoding=DEFAULT_LEGACY_ENCODING,
        compat_names=False,
    )
    codec, confidence = best["encoding"], best["confidence"]
    if not codec:
        return None
    if codec not in _DOUBLE_BYTE_CODECS and confidence < _MIN_CONFIDENCE:
        return EncodingChoice(
            DEFAULT_LEGACY_ENCODING, is_certain=False
        )  # a single-byte encoding would accept any bytes
    valid_codecs = {codec, *(other["encoding"] for other in others)}
    if (
        codec in _LATIN_CODECS
    ):  # ASCII scores alike in every encoding, so the runner-up's confidence says nothing
        is_ambiguous = bool(valid_codecs & _DOUBLE_BYTE_CODECS and data.translate(None, _COMMON_CP1252_BYTES))
    else:
        is_ambiguous = any(other["confidence"] * _CERTAIN_CONFIDENCE_RATIO > confidence for other in others)
    if (
        confidence >= _CERTAIN_CONFIDENCE
        and not is_ambiguous
        and (others or confidence > _NO_MATCH_CONFIDENCE)
    ):
        return EncodingChoice(codec)
    prefers_default = DEFAULT_LEGACY_ENCODING in valid_codecs and "cp1252" not in candidates
    return EncodingChoice(DEFAULT_LEGACY_ENCODING if prefers_default else codec, is_certain=False)


def _list_candidates(data: bytes, languages: Sequence[str]) -> set[str]:
    """Return the codecs that detection may choose: all of them, unless those of `languages` are known."""
    from termextract.languages.registry import get_language

    encodings_by_language = [get_language(tag).legacy_encodings for tag in languages if tag]
    if encodings_by_language and all(encodings_by_language):
        candidates = {"utf-16-le", "utf-16-be", *COMMON_LEGACY_ENCODINGS}.union(*encodings_by_language)
    else:
        candidates = {*ENCODING_NAMES, "iso2022_jp_2"}
    # Latin text has isolated non-ASCII bytes. Without one, the English in a GBK file must not decide.
    return candidates if data.isascii() or _ISOLATED_HIGH_BYTE.search(data) else candidates - _LATIN_CODECS


def _decode_windows_extension(error: UnicodeError) -> tuple[str, int]:
    """Decode what Windows code pages 936 and 950 add to GBK and Big5, such as €; re-raise other errors."""
    if isinstance(error, UnicodeDecodeError):
        pair = error.object[error.start : error.start + 2]
        if error.encoding == "gb18030" and pair[0] == 0x80:
            return "€", error.start + 1
        if (
            error.encoding == "big5hkscs"
            and len(text := pair.decode("cp950", "ignore")) == 1
            and text > "\x7f"
        ):
            return text, error.start + 2
    raise error


codecs.register_error(ERROR_HANDLER, _decode_windows_extension)
