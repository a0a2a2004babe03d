"""Scores Latin, Cyrillic and other spaced text against the word and trigram frequencies of each language."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from termextract.resources import RESOURCE_DIRECTORY, read_word_file
from termextract.text.arrays import get_range_starts, load_array
from termextract.text.characters import encode_code_points
from termextract.text.hashing import get_string_lengths, hash_strings

DIRECTORY = RESOURCE_DIRECTORY / "languages" / "multilingual"
# An item of words.npy has a word's hash in its high bits, then a byte each for language and frequency.
VALUE_BITS, TRIGRAM_BITS, STEPS = 16, 15, 16

MIN_KNOWN_FRACTION = 0.3  # of running text; with fewer known words, its language is not in the tables

# Letters and marks of the Latin, Greek, Cyrillic, Hebrew, Arabic, Devanagari, Bengali and Tamil scripts
_WORD_PATTERN = (
    "[a-zß-öø-\u02af\u0300-\u052f\u05d0-\u05ea\u0620-\u065f\u066e-\u06d3\u0900-\u0963\u0981-\u09e3\u0b82-\u0bcd"
    "\u1e00-\u1fff]+"
)
_UNKNOWN_WORD_COST = 1.0  # scores are log10 probabilities
_ENGLISH_ACCENT_COST = 3.0
_PACKAGE_COST, _GENERIC_COST = 2.0, 6.0
_MAX_WORD_MARGIN = 3.5  # so that one name or loanword does not decide
_MAX_SCORED_CHARACTERS = 20_000


class WordScores(NamedTuple):
    """A row for each word, and a column for each of `list_subtags`."""

    scores: np.ndarray  # at most 0, which is the score of the word's likeliest language
    zipf: np.ndarray  # 0 if the word is not among the language's frequent words


@cache
def list_subtags() -> tuple[str, ...]:
    return tuple(read_word_file(str(DIRECTORY / "subtags.txt")))


def find_words(text: str) -> list[str]:
    """Return the words of `text` as the tables spell them."""
    return re.findall(_WORD_PATTERN, unicodedata.normalize("NFKC", text).casefold())


def hash_trigrams(words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """Return the bucket of the trigram around each character of `words`, and the length of each word."""
    codes = encode_code_points(f" {' '.join(words)} ")
    hashes = codes[:-2]
    for following in (codes[1:-1], codes[2:], 0):
        hashes = hashes * np.uint32(0x9E3779B1) + following
    return (hashes >> (32 - TRIGRAM_BITS))[codes[1:-1] != ord(" ")], get_string_lengths(words)


def score_words(words: Sequence[str]) -> WordScores:
    """`words` are results of `find_words`."""
    zipf = np.zeros((len(words), len(list_subtags())), np.float32)
    if not words:
        return WordScores(zipf, zipf)
    table, value_mask = load_array(DIRECTORY / "words.npy"), np.uint64((1 << VALUE_BITS) - 1)
    hashes = hash_strings(words)
    first = table.searchsorted(hashes & ~value_mask)
    counts = table.searchsorted(hashes | value_mask) - first
    rows = np.repeat(np.arange(len(words)), counts)
    values = table[np.arange(len(rows)) + (first - get_range_starts(counts))[rows]].astype(np.uint16)
    zipf[rows, values >> 8] = (values & 0xFF) / STEPS
    buckets, lengths = hash_trigrams(words)
    costs = np.add.reduceat(
        load_array(DIRECTORY / "trigrams.npy")[buckets], get_range_starts(lengths), dtype=np.float32
    )
    spelling_scores = -costs / (3 * STEPS) - _UNKNOWN_WORD_COST  # each character is in three trigrams
    scores = np.where(zipf > 0, zipf - 9, np.minimum(spelling_scores - 2, -6))
    english = list_subtags().index("en")
    scores[np.array([not word.isascii() for word in words]) & (zipf[:, english] == 0), english] -= (
        _ENGLISH_ACCENT_COST
    )
    return WordScores((scores - scores.max(1, keepdims=True)).clip(-_MAX_WORD_MARGIN), zipf)


def compute_prior_costs() -> np.ndarray:
    """Return the evidence that each of `list_subtags` needs, so that a short text defaults to English."""
    has_tables = [(DIRECTORY.parent / subtag).is_dir() for subtag in list_subtags()]
    return np.where(has_tables, _PACKAGE_COST, _GENERIC_COST) * (np.array(list_subtags()) != "en")


def identify_language(texts: Sequence[str]) -> str:
    """Return the primary subtag of the likeliest language of `texts`, which may be single terms."""
    return list_subtags()[np.argmax(list(score_languages(texts).values()) - compute_prior_costs())]


def score_languages(texts: Sequence[str]) -> dict[str, float]:
    """Return, by primary subtag, the log10 likelihood of `texts`, which may be single terms.

    Only differences matter: 2 is good evidence. Chinese, Japanese and Korean are not scored.
    """
    words = list(dict.fromkeys(find_words(" ".join(texts)[:_MAX_SCORED_CHARACTERS])))
    return dict(zip(list_subtags(), score_words(words).scores.sum(0).tolist(), strict=True))
