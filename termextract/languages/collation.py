"""Dictionary order."""

import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from termextract.languages.definition import Definition

_MAX_COMPARED_CHARACTERS = 32
_LATIN_END = 0x250  # the end of Latin Extended-B


def compute_collation_ranks(texts: Sequence[str], definitions: tuple[Definition, ...]) -> np.ndarray:
    width = min(max(map(len, texts), default=1), _MAX_COMPARED_CHARACTERS)
    codes = np.array(texts, f"U{width}").view(np.uint32)
    order = np.argsort(_build_weights(definitions).take(codes, mode="clip").view(f"S{2 * width}"))
    ranks = np.empty(len(texts), np.intp)
    ranks[order] = np.arange(len(texts))
    return ranks


@cache
def _build_weights(definitions: tuple[Definition, ...]) -> np.ndarray:
    """Return each character's weight, big-endian to compare as bytes. Latin case and accents are ignored."""
    weights = np.arange(0x10000).astype(">u2")
    weights[:_LATIN_END] = [
        ord(unicodedata.normalize("NFD", chr(code).lower())[0]) for code in range(_LATIN_END)
    ]
    for definition in reversed(definitions):
        definition.update_collation_weights(weights)
    return weights
