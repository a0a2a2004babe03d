"""Recognising an exported glossary by its metadata or header row, which survive editing."""

import re
import zipfile
import zlib
from pathlib import Path

from termextract.formats.writers import LAYOUTS
from termextract.languages.locales import TRADOS_NAMES

EXPORT_EXTENSIONS = frozenset(extension for layout in LAYOUTS for extension in layout.extensions)
OMEGAT_COMMENT = "# -*- coding: utf-8 -*-"
PART_OF_SPEECH_NOTE = "Part of speech: "  # starts a TBX note with a value that TBX-Basic's list lacks

_HEAD_BYTES = 8192
_MAX_HEADER_LINE_COUNT = 10  # a client can insert a title above the header row
_CREATOR = re.compile(rb"<(?:\w+:)?creator\b[^>]*>TermExtract<")
_CELL_TEXT = re.compile(r"<(?:\w+:)?t\b[^>]*>([^<]*)<")
_TBX_SOURCE = re.compile(r"<sourceDesc>\s*<p>TermExtract \d")
_SEPARATOR = re.compile(r"[,;\t]")
_TERM_HEADING = re.compile(r"Term \([\w-]+\)")
_TRANSLATION_HEADING = re.compile(r"Translation \([\w-]+\)")
_OTHER_HEADINGS = frozenset(
    {"Status", "Note", "Frequency", "Score", "Suggestions", "Context", "File", "Termhood", "TF-IDF"}
    | {"Example", "Approval", "Comment"}
)
_MIN_OTHER_HEADING_COUNT = 3  # a user's own table can have Status and Note
# A bare name, such as German, is as likely to head a user's own table.
_DISTINCTIVE_NAMES = ("English", *(name for name in TRADOS_NAMES if "(" in name))
_TRADOS_LANGUAGE = rf"(?:{'|'.join(map(re.escape, _DISTINCTIVE_NAMES))}|[a-z]{{2,3}}(?:-\w+)*)"
_TOOL_HEADER = re.compile(
    r"Entry_Note,([\w-]+),Term_Example(?:,\1)*,[\w-]+(?:,|$)"
    rf"|{_TRADOS_LANGUAGE},(?:Status,)?{_TRADOS_LANGUAGE},(?:Status,)?Note,Context(?:,|$)"
)


def has_export_signature(path: Path) -> bool:
    """Check the start of `path`. Term lists and DeepL's files have no signature. Can raise `OSError`."""
    extension = path.suffix.lower()
    if extension == ".xlsx":
        return _has_workbook_signature(path)
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    # Signatures are ASCII. Without NULs and BOMs they read the same in every encoding that Excel saves.
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").decode("ascii", "replace")
    if extension == ".tbx":
        return bool(_TBX_SOURCE.search(text))
    lines = text.split("\n", _MAX_HEADER_LINE_COUNT)[:_MAX_HEADER_LINE_COUNT]
    if lines[0].rstrip() == OMEGAT_COMMENT:
        return len(lines) > 1 and lines[1].count("\t") == 2
    candidates = (line for line in lines if "Term" in line or "Context" in line)
    return any(_is_header([cell.strip('"\r ') for cell in _SEPARATOR.split(line)]) for line in candidates)


def _has_workbook_signature(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            if _CREATOR.search(_read_head(archive, "docProps/core.xml")):
                return True
            # Some editors drop the document properties. The header is then among the first strings.
            parts = (
                _read_head(archive, name) for name in ("xl/sharedStrings.xml", "xl/worksheets/sheet1.xml")
            )
            return any(_is_header(_CELL_TEXT.findall(part.decode(errors="replace"))) for part in parts)
    except zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError:
        return False  # the reader reports a damaged or encrypted workbook


def _read_head(archive: zipfile.ZipFile, name: str) -> bytes:
    try:
        with archive.open(name) as part:
            return part.read(_HEAD_BYTES)
    except KeyError:
        return b""


def _is_header(cells: list[str]) -> bool:
    return bool(_TOOL_HEADER.match(",".join(cells))) or (
        any(map(_TERM_HEADING.fullmatch, cells))
        and any(map(_TRANSLATION_HEADING.fullmatch, cells))
        and len(_OTHER_HEADINGS.intersection(cells)) >= _MIN_OTHER_HEADING_COUNT
    )
