"""Groups of scripts, and their default tokenization."""

import re
from collections.abc import Collection, Sequence
from enum import Enum
from typing import NamedTuple

import numpy as np

from termextract.text import characters
from termextract.text.characters import FOREIGN, MARK, UNSPACED, build_class_mask

# These match character classes, in which \x01 is a Han character and \x06 a superscript plus or minus.
_ADDRESS_PATTERN = (
    rb"(?<![\w.+-])(?:[\w.+-]{1,64}@[\w-]+\.[\w.-]+|(?:[A-Za-z]{2,9}://|www\.)[\w.:/?#&=%~+@-]+)"
)
_WORD_PATTERN = rb"""(
    (?: \.(?<![\w.)\]"]\.) (?: (?=NET|Net\b) | (?<!\x01\.)(?=[a-z]{2}) ) )?  # .NET .txt
    [A-Za-z0-9]+
    (?: (?=[_&.,'])
        (?: _+ | & | \.(?![A-Z][a-z]) | '(?![sS]\b)    # max_size R&D Node.js don't
          | (?<=\d),(?=\d) | (?<=[A-Z]),(?=[A-Z]-) )   # 1,3- N,N-
        [A-Za-z0-9]+ )*
    (?: \+\+ | \x06(?!\d)                              # C++, and an ion's charge
      | \#(?!\d) (?: (?<=[A-Z].) | (?<=\b[cf].)(?!\w) )  # C# c#
      | \+(?<=[A-Z][A-Z]\d.)(?=[A-Z]\b)                # CD4+T
      | \.(?<=\b[A-Z]\.[A-Z]\.)                        # U.S.
      | \+(?!\w) (?: (?<=[A-Za-z].)(?!\x01) | (?<=[A-Z]\d.) | (?<=\b[A-Z].)  # AI+ CD4+ K+
                   | (?<=\b[A-Z][a-z].) | (?<=\b[A-Z][a-z]\d.) ) )?          # Na+ Ca2+
  | '(?<=\w')[sS]\b
)"""


class ScriptGroup(Enum):
    """The value is the character classes that a token can start with."""

    LATIN = bytes(range(ord("!"), 128)) + bytes([characters.OTHER])  # also Greek, digits and symbols
    HAN = bytes([characters.HAN])
    OTHER_SPACED = bytes([FOREIGN])  # Cyrillic, Arabic, Devanagari etc.
    OTHER_UNSPACED = bytes([UNSPACED, MARK])  # kana, Hangul, Thai etc.


IS_UNSPACED_CLASS = build_class_mask(ScriptGroup.HAN.value + ScriptGroup.OTHER_UNSPACED.value)


class TokenSpans(NamedTuple):
    """One item a token."""

    start: np.ndarray
    end: np.ndarray
    is_guessed: np.ndarray  # it continues a word whose boundaries are uncertain

    @classmethod
    def from_offsets(cls, start: np.ndarray, end: np.ndarray) -> TokenSpans:
        return cls(start, end, np.zeros(len(start), bool))

    @classmethod
    def concatenate(cls, parts: Sequence[TokenSpans]) -> TokenSpans:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def find_default_spans(classes: np.ndarray, scripts: Collection[ScriptGroup], *, segment: bool) -> TokenSpans:
    """Return the tokens in `scripts`, in no particular order."""
    parts = [TokenSpans.from_offsets(np.empty(0, np.intp), np.empty(0, np.intp))]
    if ScriptGroup.LATIN in scripts:
        parts.append(_find_latin_words(classes))
    if ScriptGroup.OTHER_SPACED in scripts:
        parts.append(_find_runs(classes == FOREIGN))
    if ScriptGroup.OTHER_UNSPACED in scripts:
        parts.append(_find_letters(classes, (classes == UNSPACED) | (classes == MARK)))
    if ScriptGroup.HAN in scripts:
        is_han = classes == characters.HAN
        parts.append(_find_letters(classes, is_han) if segment else _find_runs(is_han))
    return TokenSpans.concatenate(parts)


def _find_latin_words(classes: np.ndarray) -> TokenSpans:
    """Return the words of letters and digits, excluding URLs and email addresses."""
    text = classes.tobytes()
    if b"@" in text or b"://" in text or b"www." in text:
        text = re.sub(_ADDRESS_PATTERN, lambda address: bytes([characters.OTHER]) * len(address[0]), text)
    pieces = re.split(_WORD_PATTERN, text, flags=re.VERBOSE)
    offsets = np.cumsum(np.fromiter(map(len, pieces), np.intp, len(pieces)))
    return TokenSpans.from_offsets(offsets[:-1:2], offsets[1::2])


def _find_runs(mask: np.ndarray) -> TokenSpans:
    offsets = np.flatnonzero(np.diff(mask, prepend=False, append=False))
    return TokenSpans.from_offsets(offsets[::2], offsets[1::2])


def _find_letters(classes: np.ndarray, mask: np.ndarray) -> TokenSpans:
    """Return each letter in `mask`, with its combining marks, as a token. A run of them is a guessed word."""
    offsets = np.flatnonzero(mask)
    is_start = classes[offsets] != MARK
    is_start[:1] = True
    continues_run = np.diff(offsets, prepend=-2) == 1
    return TokenSpans(offsets[is_start], offsets[np.roll(is_start, -1)] + 1, continues_run[is_start])
