"""Punctuation that belongs to a term, and markup that belongs to none. Offsets are preserved."""

import re

import numpy as np

from termextract.text.characters import HAN, NAME_DOT, OTHER
from termextract.text.tokens import GUESSED

_TRADEMARK_SIGNS = (ord("™"), ord("®"), ord("℠"))
_EM_DASH = ord("—")

# The patterns match character classes, in which \x01 is a Han character. Each starts with a literal, so
# that the search is fast.
_TAG_PATTERN = (
    rb"""</?([A-Za-z][\w:-]*)(?:=[^<>\n]{1,80}|(?: +[\w:-]+=(?:"[^"\n]*"|'[^'\n]*'|[^ <>\n]+))+)? ?/?>"""
)
_BRACKET_TAG_PATTERN = rb"\[/?([A-Za-z]+)(?:=[^\[\]\n]{1,80})?\]"
_MARKUP_PATTERNS = (
    rb"\{(?:\{[\w .|$-]{1,60}\}|[\w.$]{1,60}(?:[:!][^{} \n]{1,12})?)\}",  # {player_name} {{ count }} {0:d}
    rb"%(?:[A-Za-z_]{2}\w+%|\(\w+\)[-+#0]?[\d.]*[sdifr])",  # %PATH% %(name)s
    rb"%(?<!\d%)(?:\d\$)?[-+#0]?\d*(?:\.\d+)?l{0,2}[sdifuxc@](?![A-Za-z])",  # %s %1$d %.2f
    rb"\$[A-Z][A-Z_\d]+\$",
    rb"&(?:nbsp|amp|lt|gt|quot|apos|#\d+|#x\w+);",
    # A typed escape, but no LaTeX command such as \nabla
    rb"\\(?!n(?:abla|eq?|u|ot|otin|ewline)\b|r(?:ho|ight\w*|ef|angle|m)\b"
    rb"|t(?:heta|au|imes|ext\w*|o|ilde|op|an)\b)[nrt]",
)
_WINDOWS_PATH_PATTERN = rb":\\(?<=\b[A-Za-z]:\\)(?<![\w\\].:\\)[\w\\.-]+"
# The group `inner` is part of the word around it.
_WORD_PART_PATTERNS = (
    rb"(?P<inner>\((?:[A-Z][a-z]?\d*){1,6}\))(?<![a-z]\))(?=[2-9](?!\d|[.,:]\d))",  # Ca(OH)2
    rb"(?P<inner>\((?<=[a-z]\()(?:I{1,3}|IV|VI{0,3})\))",  # iron(III)
    rb"(?P<inner>\((?:(?<=\b[Pp]oly\()|(?<=\b[Bb]is\()|(?<=\b[Tt]ris\()|(?<=\b[Dd]i\())[\w ,'-]{3,40}\))",
    rb"(?P<inner>\((?<=\b\d{3}\()(?<!ection \d{3}\()(?<!rticle \d{3}\()[a-z]\)(?:\(\d\))?)",  # 401(k)
    rb"(?P<inner>'(?<=[\dN]')'?(?:,[\dN]'{0,2})*)(?=-[A-Za-z\x01])",  # 4,4'- 5'-
    rb"(?P<inner>\+)(?<=[A-Za-z]\+)(?<!\b[A-Z][a-z]\+)(?=[A-Z])",  # A+B Ctrl+C
    # A species with its genus abbreviated: E. coli
    rb"(?P<inner>\. )(?<=\b[A-Z]\. )(?<!\.[A-Z]\. )(?!(?:this|thus|plus|does|via|versus|means)\b)"
    rb"(?=[a-z]{3,}(?:a|ae|i|us|um|is|[ae]ns|ile|ense|enes|iger)\b)",
)
# A substituent in a Chinese chemical name: 二(2-乙基己基)酯
_SUBSTITUENT_PATTERN = rb"\((?<=\x01\()[\dN][\d,'N]*-[\x01\d,-]{2,20}\)(?=\x01)"
_SPACED_LABEL_PATTERN = rb"\x01(?<![^\n\t]\x01)(?: {1,8}\x01){1,5} ?:"


def reclassify_characters(codes: np.ndarray, classes: np.ndarray) -> None:
    """Update `classes` so that markup yields no token, and punctuation inside a term does not end it."""
    text = classes.tobytes()
    for start, end in _find_markup(text):
        classes[start:end] = OTHER
    for pattern in _WORD_PART_PATTERNS:
        for match in re.finditer(pattern, text):
            classes[slice(*match.span("inner"))] = ord("a")
    for match in re.finditer(_SUBSTITUENT_PATTERN, text):
        classes[[match.start(), match.end() - 1]] = NAME_DOT
    others = np.flatnonzero(classes[:-1] == OTHER)
    classes[others[np.isin(codes[others], _TRADEMARK_SIGNS)]] = ord(" ")
    dashes = others[codes[others] == _EM_DASH]
    classes[dashes[(classes[dashes - 1] == HAN) & (classes[dashes + 1] == HAN)]] = ord("-")


def join_spaced_labels(link: np.ndarray, start: np.ndarray, classes: np.ndarray) -> None:
    """Update `link` so that a form's label with spaces between its characters, 甲 方：, is one word."""
    spaces = np.flatnonzero(classes == ord(" "))
    if (classes[spaces - 1] == HAN).any():
        for match in re.finditer(_SPACED_LABEL_PATTERN, classes.tobytes()):
            first, after = start.searchsorted(match.span())
            link[first + 1 : after] = GUESSED


def _find_markup(text: bytes) -> list[tuple[int, int]]:
    """Return the spans of tags, placeholders and escapes. A lone tag such as <Enter> is text."""
    text = re.sub(_WINDOWS_PATH_PATTERN, lambda path: b" " * len(path[0]), text)
    spans = [match.span() for pattern in _MARKUP_PATTERNS for match in re.finditer(pattern, text)]
    for pattern in (_TAG_PATTERN, _BRACKET_TAG_PATTERN):
        tags = list(re.finditer(pattern, text))
        names = {b"br", b"p"} | {tag[1].lower() for tag in tags if b"/" in tag[0] or b"=" in tag[0]}
        spans += [tag.span() for tag in tags if tag[1].lower() in names]
    return spans
