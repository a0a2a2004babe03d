"""Chinese word segmentation, by jieba's algorithm and dictionary."""

import numpy as np

from termextract.languages.token_spans import TokenSpans
from termextract.languages.zh.segmenter import cut_words
from termextract.model.terms import concatenate_ranges
from termextract.text.arrays import get_range_starts
from termextract.text.characters import HAN

_SEPARATOR = np.uint32(ord("\n"))


def segment_han(codes: np.ndarray, classes: np.ndarray) -> TokenSpans:
    """Return the Han words. An out-of-vocabulary word is split into characters: a term may end inside it."""
    is_han = classes == HAN
    if not is_han.any():
        return TokenSpans.from_offsets(np.empty(0, np.intp), np.empty(0, np.intp))
    offsets = np.flatnonzero(is_han | np.roll(is_han, 1))  # each Han run, and one character to end it
    han_codes = np.where(is_han[offsets], codes[offsets], _SEPARATOR)
    lengths, is_known = cut_words(han_codes)
    starts = get_range_starts(lengths)
    is_guessed = (lengths > 1) & ~is_known
    is_word = han_codes[starts] != _SEPARATOR
    starts, lengths, is_guessed = offsets[starts[is_word]], lengths[is_word], is_guessed[is_word]
    token_counts = np.where(is_guessed, lengths, 1)
    token_starts = concatenate_ranges(starts, token_counts)
    token_lengths = np.repeat(np.where(is_guessed, 1, lengths), token_counts)
    return TokenSpans(
        token_starts, token_starts + token_lengths, token_starts != np.repeat(starts, token_counts)
    )
