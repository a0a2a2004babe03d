"""Helpers for showing the job's text. Qt counts UTF-16 units where Python counts characters."""

from pathlib import PureWindowsPath

from PySide6.QtGui import QFont

from termextract.app.added_terms import UNCOUNTED
from termextract.gui.localization import tr
from termextract.gui.theme import get_font
from termextract.model.documents import Job
from termextract.model.terms import Extraction, TermTable
from termextract.text.spacing import is_unspaced

_STRIPPED_CHARACTERS = " \t\n,;:!?，。、；：！？"


def get_text_font(extraction: Extraction) -> QFont:
    return get_font(extraction.language, extraction.target_language, 1.08)


def describe_absence(table: TermTable, row: int) -> str:
    """Return the reason why `row` has no occurrences."""
    return tr("not counted yet") if table.word_count[row] == UNCOUNTED else tr("Not found in the documents")


def count_utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def count_characters(text: str, unit_count: int) -> int:
    """Return the number of characters in the first `unit_count` UTF-16 units of `text`."""
    encoded_prefix = text.encode("utf-16-le", "surrogatepass")[: 2 * unit_count]
    return len(encoded_prefix.decode("utf-16-le", "surrogatepass"))


def get_file_name(path: str) -> str:
    return PureWindowsPath(path).name  # accepts both separators: a project may come from another OS


def format_location(job: Job, offset: int) -> str:
    location = job.get_location(offset)
    return {
        "page": tr("page {label}", label=location.label),
        "scan": tr("page {label} (OCR)", label=location.label),
        "slide": tr("slide {label}", label=location.label),
        "sheet": tr("sheet {label}", label=location.label),
        "paragraph": tr("para. {label}", label=location.label),
    }[location.kind]


def format_full_location(job: Job, offset: int) -> str:
    return f"{get_file_name(job.get_document(offset).path)} · {format_location(job, offset)}"


def format_job_name(paths: list[str]) -> str:
    if len(paths) > 1:
        return tr("{name} and {count:,} more", name=get_file_name(paths[0]), count=len(paths) - 1)
    return get_file_name(paths[0]) if paths else ""


def expand_to_words(text: str, start: int, end: int) -> str:
    """Return `text[start:end]`, extended to word boundaries and stripped of surrounding punctuation."""
    if start == end:
        return ""
    while _is_inside_word(text, start):
        start -= 1
    while _is_inside_word(text, end):
        end += 1
    return text[start:end].lstrip(_STRIPPED_CHARACTERS).rstrip(_STRIPPED_CHARACTERS + ".")


def _is_inside_word(text: str, offset: int) -> bool:
    """Return whether `offset` is between two letters of a script that separates words with spaces."""
    if not 0 < offset < len(text):
        return False
    return all(letter.isalpha() and not is_unspaced(letter) for letter in text[offset - 1 : offset + 1])
