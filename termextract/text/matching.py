"""Finds given terms in a token sequence, on token boundaries."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from termextract.text.characters import encode_code_points
from termextract.text.hashing import (
    compute_prefix_hashes,
    find_sorted_indexes,
    get_string_lengths,
    hash_strings,
)
from termextract.text.tokens import BREAK, Tokens


class Matches(NamedTuple):
    """One item an occurrence, in no particular order."""

    key: np.ndarray  # index into the matcher's keys
    first: np.ndarray  # token
    length: np.ndarray  # tokens


class TermMatcher:
    """Extends n-grams while they are a prefix of some key. The keys must be distinct."""

    def __init__(self, keys: Sequence[str]) -> None:
        hashes = hash_strings(keys)
        order = np.argsort(hashes)
        self._hashes, self._order = hashes[order], np.append(order, -1)
        prefixes = compute_prefix_hashes(encode_code_points("".join(keys)), get_string_lengths(keys))
        # A one-probe Bloom filter: a false positive costs one step, and the exact lookup discards it.
        bits = min(max(len(prefixes).bit_length() + 4, 12), 26)
        self._shift = np.uint64(64 - bits)
        self._is_prefix = np.zeros(1 << bits, bool)
        self._is_prefix[prefixes >> self._shift] = True

    def find_matches(self, tokens: Tokens, *, across_breaks: bool = False) -> Matches:
        joined = np.ones(len(tokens), bool) if across_breaks else tokens.link != BREAK
        return self.find_in_arrays(tokens.word_index, joined, tokens.hashes, tokens.scales)

    def find_in_arrays(
        self, word: np.ndarray, joined: np.ndarray, hashes: np.ndarray, scales: np.ndarray
    ) -> Matches:
        """`word` indexes `hashes` and `scales`; `joined` says whether a token continues the one before."""
        key = self.look_up_hashes(hashes).take(word)
        first = np.flatnonzero(key >= 0)
        single = Matches(key[first], first, np.ones_like(first))
        return _concatenate_matches([single, self.find_phrases(word, joined, hashes, scales)])

    def look_up_hashes(self, hashes: np.ndarray) -> np.ndarray:
        """Return the index of the key with each hash, or -1."""
        key = np.full(len(hashes), -1)
        probable = np.flatnonzero(self._is_key_prefix(hashes))
        probable = probable[np.argsort(hashes[probable])]  # searching in order is several times faster
        key[probable] = self._order[find_sorted_indexes(self._hashes, hashes[probable])]
        return key

    def find_phrases(
        self, word: np.ndarray, joined: np.ndarray, hashes: np.ndarray, scales: np.ndarray
    ) -> Matches:
        """Return the matches of `find_in_arrays` that have at least two tokens."""
        word, joined = word.astype(np.intp), np.append(joined, False)
        hashes, scales = hashes.take(word), scales.take(word)
        value = hashes[:-1] + scales[:-1] * hashes[1:]
        first = np.flatnonzero(self._is_key_prefix(value) & joined[1:-1])
        value, scale = value[first], scales[first] * scales[first + 1]
        found = []
        for length in count(2):
            key = self.look_up_hashes(value)
            hit = np.flatnonzero(key >= 0)
            found.append(Matches(key[hit], first[hit], np.full(len(hit), length)))
            next_token = first + length
            value = value + scale * hashes.take(next_token, mode="clip")
            active = np.flatnonzero(joined[next_token] & self._is_key_prefix(value))
            if not len(active):
                break
            first, value, scale = first[active], value[active], scale[active] * scales[next_token[active]]
        return _concatenate_matches(found)

    def _is_key_prefix(self, hashes: np.ndarray) -> np.ndarray:
        return self._is_prefix.take((hashes >> self._shift).view(np.int64))


def _concatenate_matches(parts: list[Matches]) -> Matches:
    return Matches(*map(np.concatenate, zip(*parts, strict=True)))
