"""Compounds that a job writes both closed and in two words: datasheet and data sheet, backup and back-up."""

from dataclasses import replace

import numpy as np

from termextract.languages.annotations import Vocabulary
from termextract.text.arrays import shift_left
from termextract.text.hashing import (
    compute_hash_scales,
    find_sorted_indexes,
    get_string_lengths,
    hash_strings,
)
from termextract.text.tokens import GLUED, OPEN, Tokens

_MIN_OPEN_PART_LENGTH = 3  # a shorter part, as in co-operation, needs a hyphen


def open_compounds(vocabulary: Vocabulary) -> Tokens:
    """Return the tokens, with each closed compound hashed as the two words that the job also writes."""
    tokens, word = vocabulary.tokens, vocabulary.tokens.word_index
    lengths = get_string_lengths(tokens.words) - 1  # without the trailing space
    is_spaced = ~vocabulary.is_unspaced & ~vocabulary.is_foreign & ~vocabulary.is_number
    is_spaced &= ~vocabulary.is_clitic
    if not is_spaced.any():
        return tokens
    is_part = is_spaced[word]
    is_free_part = is_part & ~vocabulary.is_stop_token & (lengths >= _MIN_OPEN_PART_LENGTH)[word]
    link = shift_left(tokens.link)
    is_pair = (link == GLUED) & is_part & shift_left(is_part)
    is_pair |= (link == OPEN) & is_free_part & shift_left(is_free_part)
    first = np.flatnonzero(is_pair & ~vocabulary.is_inflected[tokens.surface_index])
    left, right = word[first], word[first + 1]
    stem_scales = compute_hash_scales(lengths)[left]
    closed_hashes = tokens.hashes[left] + stem_scales * (tokens.hashes[right] - hash_strings([" "]))
    compounds = np.flatnonzero(
        is_spaced & ~vocabulary.is_stop & ~vocabulary.find_listed_words("closed-words")
    )
    compounds = compounds[np.argsort(tokens.hashes[compounds])]
    index = find_sorted_indexes(tokens.hashes[compounds], closed_hashes)
    closed, left, right = compounds[index[index >= 0]], left[index >= 0], right[index >= 0]
    if not len(closed):
        return tokens
    hashes, scales = tokens.hashes.copy(), tokens.scales.copy()
    hashes[closed] = tokens.hashes[left] + tokens.scales[left] * tokens.hashes[right]
    scales[closed] = tokens.scales[left] * tokens.scales[right]
    return replace(tokens, hashes=hashes, scales=scales)
