"""Base forms and parts of speech by a word's longest listed suffix, which also covers unknown compounds.

A table is a sorted array. An item has the hash of a reversed suffix in its high bits, and a part of speech
and the index of an edit in its low bits. `edits.txt` has the edits, as `REMOVED_COUNT:ADDED_TEXT`.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from termextract.text.arrays import get_range_starts, load_array
from termextract.text.characters import encode_code_points
from termextract.text.hashing import compute_prefix_hashes, get_string_lengths

TAG_BITS, VALUE_BITS = 5, 19
_VALUE_MASK = np.uint64((1 << VALUE_BITS) - 1)


def reverse_word(word: str, is_capitalized: bool) -> str:
    """Return the string whose prefixes are looked up: a case marker, `word` reversed, and an end marker."""
    return f"{'+' if is_capitalized else '-'}{word[::-1]}^"


def analyze_words(directory: Path, reversed_words: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """Return the base form, and the index in `lexicon.TAGS`, of each result of `reverse_word`."""
    if not reversed_words:
        return [], np.empty(0, np.uint8)
    table, lengths = load_array(directory / "suffixes.npy"), get_string_lengths(reversed_words)
    hashes = compute_prefix_hashes(encode_code_points("".join(reversed_words)), lengths) & ~_VALUE_MASK
    order = np.argsort(hashes)  # searching in sorted order is several times faster
    items = np.empty_like(hashes)
    items[order] = table.take(table.searchsorted(hashes[order]), mode="clip")
    matches = np.where(items & ~_VALUE_MASK == hashes, np.arange(len(hashes)), 0)
    values = items[np.maximum.reduceat(matches, get_range_starts(lengths))] & _VALUE_MASK
    edits = map(_load_edits(directory).__getitem__, (values >> np.uint64(TAG_BITS)).tolist())
    base_forms = [
        word[-2:removed_count:-1] + added if removed_count < len(word) - 2 or added else word[-2:0:-1]
        for word, (removed_count, added) in zip(reversed_words, edits, strict=True)
    ]
    return base_forms, (values & np.uint64((1 << TAG_BITS) - 1)).astype(np.uint8)


@cache
def _load_edits(directory: Path) -> list[tuple[int, str]]:
    edits = (edit.split(":") for edit in (directory / "edits.txt").read_text("utf-8").split())
    return [(int(removed_count), added) for removed_count, added in edits]
