"""Code points as arrays: normalization and character classes, both of which preserve offsets."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from termextract.resources import RESOURCE_DIRECTORY

# A character class is an ASCII byte: ASCII maps to itself, and Latin and Greek letters to "A" or "a".
HAN, OTHER, NAME_DOT, FOREIGN, LIST_COMMA, CHARGE = range(1, 7)
# FOREIGN is a letter of a script that delimits words with spaces; UNSPACED is one of kana, Hangul, Thai etc.
UNSPACED, MARK = 7, 8


@cache
def _load_tables() -> tuple[np.ndarray, np.ndarray]:
    with np.load(RESOURCE_DIRECTORY / "tables/characters.npz") as arrays:
        return arrays["mappings"], arrays["classes"]


def encode_code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def decode_code_points(codes: np.ndarray) -> str:
    return codes.tobytes().decode("utf-32-le", "surrogatepass")


def build_normalization_table(extra_mappings: Sequence[np.ndarray]) -> np.ndarray:
    """Return the normalized code point of each code point; index it with `mode="clip"`.

    It maps full width to half width, and unifies hyphens and apostrophes. Each of `extra_mappings` has
    further rows of (code point, replacement).
    """
    mappings, classes = _load_tables()
    table = np.arange(len(classes), dtype=np.uint32)
    for pairs in (mappings, *extra_mappings):
        table[pairs[:, 0]] = pairs[:, 1]
    exponents = encode_code_points("⁰¹²³⁴⁵⁶⁷⁸⁹")
    table[exponents] = exponents  # a word's key must tell 10² from 102
    return table


def get_character_classes(codes: np.ndarray) -> np.ndarray:
    """Return the class of each code point. A combining mark stays `MARK` only after an `UNSPACED` base."""
    classes = _load_tables()[1].take(codes, mode="clip")
    marks = np.flatnonzero(classes == MARK)
    if len(marks):
        bases = np.maximum.accumulate(np.where(np.diff(marks, prepend=-2) > 1, marks - 1, -1))
        class_by_base = np.full(128, OTHER, np.uint8)
        class_by_base[[code for code in range(128) if chr(code).isalnum()]] = ord("a")
        class_by_base[[FOREIGN, UNSPACED]] = FOREIGN, MARK
        classes[marks] = np.where(bases < 0, OTHER, class_by_base[classes[bases]])
    return classes


def build_class_mask(members: bytes) -> np.ndarray:
    """Return a mask, indexed by character class, of the classes in `members`."""
    table = np.zeros(128, bool)
    table[list(members)] = True
    return table


IS_FOREIGN = build_class_mask(bytes([FOREIGN, UNSPACED, MARK]))


def slice_spans(text: str, starts: np.ndarray, ends: np.ndarray) -> list[str]:
    return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
