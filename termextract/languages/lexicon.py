"""Frequency and part of speech of words and phrases in general language, looked up by key hash."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from termextract.text.arrays import load_array
from termextract.text.hashing import find_sorted_indexes

# Frequencies are stored in steps of 1/16, and 0 means that the source lacks the word.
STEPS = 16
ENTRY = np.dtype(
    [
        ("zipf", "u1"),  # log10 of occurrences in a billion words
        ("dictionary", "u1"),  # ln(1 + count) in the segmenter's dictionary
        ("tag", "u1"),  # the most frequent part of speech, as an index into TAGS
        ("flags", "u1"),
    ]
)
NOUN, VERB, ADJECTIVE, NAME, FOREIGN = (1 << bit for bit in range(5))  # the bits of `flags`
TAGS = (
    *("unknown", "noun", "name", "place", "technical", "verb", "verbal noun", "participle", "adjective"),
    *("adverb", "number", "measure", "pronoun", "preposition", "conjunction", "particle", "position"),
    *("time", "idiom", "bound"),
)


def read_entries(directory: Path, hashes: np.ndarray) -> np.ndarray:
    """Return an `ENTRY` for each hash from the lexicon in `directory`; all zeros if the key is unknown."""
    order = np.argsort(hashes)  # searching in sorted order is several times faster
    rows = np.empty(len(hashes), np.intp)
    rows[order] = find_sorted_indexes(load_array(directory / "lexicon-hashes.npy"), hashes[order])
    return load_array(directory / "lexicon.npy").take(rows)  # row -1 is an empty entry


def read_first_entries(directories: Sequence[Path], hashes: np.ndarray) -> np.ndarray:
    """Return for each hash the entry of the first lexicon in `directories` that has one."""
    if not directories:
        return np.zeros(len(hashes), ENTRY)
    entries = read_entries(directories[0], hashes)
    for directory in directories[1:]:
        is_unknown = entries == np.zeros(1, ENTRY)
        entries[is_unknown] = read_entries(directory, hashes[is_unknown])
    return entries
