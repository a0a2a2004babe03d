"""Tokens whose part of speech comes from a segmenter, as in Japanese and Korean."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

import numpy as np

from termextract.errors import Message, UserError
from termextract.languages.lexicon import TAGS
from termextract.languages.token_spans import IS_UNSPACED_CLASS, TokenSpans
from termextract.text.characters import decode_code_points
from termextract.text.tokens import Tokens

_MAX_CHUNK_CHARACTERS = 4_000  # Sudachi takes at most 49,149 bytes a call


@dataclass(kw_only=True)
class TaggedTokens(Tokens):
    tags: np.ndarray  # one item a token: an index into `lexicon.TAGS`


class Morphemes(NamedTuple):
    """A segmenter's output. A morpheme extends to the start of the next one."""

    start: np.ndarray
    tags: np.ndarray


class SegmenterInput:
    """The unspaced runs of a text, with one character of context on each side."""

    def __init__(self, codes: np.ndarray, classes: np.ndarray) -> None:
        is_unspaced = IS_UNSPACED_CLASS[classes]
        self.offsets = np.flatnonzero(is_unspaced | np.roll(is_unspaced, 1) | np.roll(is_unspaced, -1))
        self.is_unspaced, self.codes = is_unspaced[self.offsets], codes[self.offsets]
        is_unsafe = (self.codes < ord(" ")) | (self.codes >> 11 == 0xD800 >> 11)  # controls and surrogates
        self.codes[is_unsafe] = ord(".")

    def iter_chunks(self) -> Iterator[tuple[int, str]]:
        """Yield the offset and text of each chunk. It ends outside an unspaced run if possible."""
        start, text = 0, decode_code_points(self.codes)
        while start < len(text):
            end = start + _MAX_CHUNK_CHARACTERS
            if end < len(text) and len(gaps := np.flatnonzero(~self.is_unspaced[start:end])):
                end = start + int(gaps[-1]) + 1
            yield start, text[start:end]
            start = end

    def create_spans(self, morphemes: Morphemes) -> tuple[TokenSpans, np.ndarray]:
        """Return the unspaced parts of `morphemes` as tokens of the original text, and their tags."""
        is_start = self.is_unspaced & ~np.append(False, self.is_unspaced[:-1])
        is_start[morphemes.start] |= self.is_unspaced[morphemes.start]
        start = np.flatnonzero(is_start)
        last = np.flatnonzero(self.is_unspaced & np.append((is_start | ~self.is_unspaced)[1:], True))
        tags = morphemes.tags[morphemes.start.searchsorted(start, "right") - 1]
        return TokenSpans.from_offsets(self.offsets[start], self.offsets[last] + 1), tags


def has_tag(tags: np.ndarray, *names: str) -> np.ndarray:
    """Return a mask of the `tags` that have one of `names`."""
    return np.array([name in names for name in TAGS])[tags]


def import_extra(module_name: str, language_name: Message, extra: str) -> ModuleType:
    """Import a module of the optional dependency group `extra`, or raise a `UserError` that names it."""
    try:
        return import_module(module_name)
    except ImportError as error:
        raise UserError(
            "The dictionary for {language} is not installed. "
            'Run pip install ".[{extra}]" in TermExtract’s folder.',
            language=language_name,
            extra=extra,
        ) from error
