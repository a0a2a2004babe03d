"""A memory's headings: pairs whose source is a term, but which stand among sentences."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termextract.alignment.words.memory import AlignedMemory
from termextract.model.suggestions import Suggestion
from termextract.text.hashing import hash_strings

_MIN_BLOCK_ROWS = 4
_BRACKETED = r"([^(（]+?) ?[(（]([^()（）]+)[)）]"


def detect_headings(memory: AlignedMemory, keys: Sequence[str]) -> np.ndarray:
    """Return whether each of `keys` is a whole source only outside the file's blocks of glossary rows."""
    entry_hash = memory.statistics.entry_hash
    block = np.cumsum(entry_hash == 0)  # consecutive entries have the same number
    is_row = np.bincount(block, entry_hash != 0)[block] >= _MIN_BLOCK_ROWS
    is_row |= (block == 0) | (block == block[-1])  # rows that were added at either end of the file
    return ~np.isin(hash_strings(keys), entry_hash[is_row])


def remove_gloss(heading: Suggestion, is_ideographic: bool) -> Suggestion:
    """Return `heading` without its bracketed gloss: 串列 for List（串列）."""
    match, example = re.fullmatch(_BRACKETED, heading.text), heading.examples[0]
    if not match or re.search("[(（]", example.source):
        return heading
    text = match[2] if is_ideographic and match[1].isascii() and not match[2].isascii() else match[1]
    start = example.target.index(text)
    return replace(heading, text=text, examples=(replace(example, target_span=(start, start + len(text))),))
