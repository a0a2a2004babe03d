"""The n-grams on either side of a bracket at which the script changes, as in 正极 (cathode)."""

import numpy as np

from termextract.model.terms import concatenate_ranges
from termextract.text.characters import HAN, MARK, UNSPACED, build_class_mask
from termextract.text.tokens import BREAK, Tokens

_IS_OPENING_BRACKET = build_class_mask(b"([")
_IS_UNSPACED_SCRIPT = build_class_mask(bytes([HAN, UNSPACED, MARK]))
_MAX_NGRAM_TOKENS = 10
_MAX_BRACKET_DISTANCE = 2  # characters: a quotation mark or a space may come between word and bracket


def find_gloss_ngrams(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """Return the hash of each n-gram that ends or starts at such a bracket, and the bracket's offset."""
    classes = tokens.character_classes
    brackets = np.flatnonzero(_IS_OPENING_BRACKET.take(classes))
    next_tokens = tokens.start.searchsorted(brackets)
    is_between_tokens = (next_tokens > 0) & (next_tokens < len(tokens))
    brackets, next_tokens = brackets[is_between_tokens], next_tokens[is_between_tokens]

    left_end, right_start = tokens.end[next_tokens - 1], tokens.start[next_tokens]
    left_class, right_class = classes[left_end - 1], classes[right_start]
    is_script_change = np.where(
        _IS_UNSPACED_SCRIPT[left_class], right_class >= ord("A"), _IS_UNSPACED_SCRIPT[right_class]
    )
    is_adjacent = np.maximum(brackets - left_end, right_start - brackets) <= _MAX_BRACKET_DISTANCE
    is_gloss = is_script_change & is_adjacent
    brackets, next_tokens = brackets[is_gloss], next_tokens[is_gloss]

    left_hashes, left_counts = _hash_ngrams(tokens, next_tokens - 1, is_backward=True)
    right_hashes, right_counts = _hash_ngrams(tokens, next_tokens, is_backward=False)
    offsets = np.concatenate([np.repeat(brackets, left_counts), np.repeat(brackets, right_counts)])
    return np.concatenate([left_hashes, right_hashes]), offsets


def _hash_ngrams(tokens: Tokens, anchors: np.ndarray, *, is_backward: bool) -> tuple[np.ndarray, np.ndarray]:
    """Return the hashes of the n-grams that extend from each anchor token, and their count per anchor."""
    steps = np.arange(_MAX_NGRAM_TOKENS)
    token_indexes = anchors[:, None] + (-steps if is_backward else steps)
    word_indexes = tokens.word_index.take(token_indexes, mode="clip")
    hashes, scales = tokens.hashes[word_indexes], tokens.scales[word_indexes]
    is_valid = (token_indexes >= 0) & (token_indexes < len(tokens))
    later_tokens = token_indexes[:, :-1] if is_backward else token_indexes[:, 1:]
    is_valid[:, 1:] &= tokens.link.take(later_tokens, mode="clip") != BREAK
    for step in range(1, _MAX_NGRAM_TOKENS):
        head, tail = (step, step - 1) if is_backward else (step - 1, step)
        hashes[:, step] = hashes[:, head] + scales[:, head] * hashes[:, tail]
        scales[:, step] *= scales[:, step - 1]
    ngram_counts = np.logical_and.accumulate(is_valid, axis=1).sum(axis=1)
    row_starts = np.arange(len(anchors)) * _MAX_NGRAM_TOKENS
    return hashes.ravel()[concatenate_ranges(row_starts, ngram_counts)], ngram_counts
