"""Which words may translate each other: by dictionary, by spelling, and by co-occurrence in beads."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from termextract.alignment.sentences.lattice import Beads
from termextract.alignment.sentences.texts import Text
from termextract.languages.pairs.base import Dictionary
from termextract.model.terms import concatenate_ranges

_COGNATE_LENGTH = 4  # letters
_COGNATE_STRENGTH = 0.6
_MAX_GROUP_SIZE = 12  # of the words with one spelling key
_SPELLINGS = str.maketrans("kzywjабвгдезиклмнопрстуфхцыэ", "cciviabvgdeciclmnoprstufhcie")
_MAX_BEAD_WORDS = 120  # on each side, for learning
_MIN_LEARNED_STRENGTH = 0.15
_WORD_BITS = 32


class Links(NamedTuple):
    """One item for each pair of words."""

    source: np.ndarray
    target: np.ndarray
    strength: np.ndarray  # from 0 to 1

    def reverse(self) -> Links:
        return Links(self.target, self.source, self.strength)


def find_prior_links(
    source_stems: Sequence[str], target_stems: Sequence[str], dictionary: Dictionary
) -> Links:
    """Return the dictionary's entries, identical words and numbers, and cognates."""
    groups = defaultdict(list)
    for index, stem in enumerate(target_stems):
        for key in _list_spelling_keys(stem):
            groups[key].append(index)
    pairs = {
        (index, other): 1 if stem == target_stems[other] else _COGNATE_STRENGTH
        for index, stem in enumerate(source_stems)
        for key in _list_spelling_keys(stem)
        if len(group := groups.get(key, ())) <= _MAX_GROUP_SIZE
        for other in group
    }
    source, target = np.array(list(pairs), np.intp).reshape(-1, 2).T
    spelled = Links(source, target, np.array(list(pairs.values()), float))
    priors = dictionary.look_up_priors(source_stems, target_stems)
    return merge_links(spelled, Links(priors.source_index, priors.target_index, priors.strength))


def merge_links(*parts: Links) -> Links:
    """Return each pair of words once, with its summed strength."""
    source, target, strength = map(np.concatenate, zip(*parts, strict=True))
    keys, index = np.unique(source << _WORD_BITS | target, return_inverse=True)
    source, target = np.divmod(keys, 1 << _WORD_BITS)
    return Links(source, target, np.minimum(np.bincount(index, strength, len(keys)), 1))


def learn_links(source: Text, target: Text, beads: Beads) -> Links:
    """Return the word pairs that share beads far more often than by chance.

    One co-occurrence is discounted, so that a wrong bead cannot confirm itself.
    """
    source_sizes = source.word_offsets[beads.source_end] - source.word_offsets[beads.source_start]
    target_sizes = target.word_offsets[beads.target_end] - target.word_offsets[beads.target_start]
    beads = beads.select(np.maximum(source_sizes, target_sizes) <= _MAX_BEAD_WORDS)
    source_beads, source_words, source_counts = _list_repeated_words(source, *beads[:2])
    target_beads, target_words, target_counts = _list_repeated_words(target, *beads[2:4])
    first = target_beads.searchsorted(source_beads)
    sizes = target_beads.searchsorted(source_beads, "right") - first
    keys = np.repeat(source_words << _WORD_BITS, sizes) | target_words[concatenate_ranges(first, sizes)]
    keys, counts = np.unique(keys, return_counts=True)
    keys, counts = keys[counts > 1], counts[counts > 1]
    left, right = np.divmod(keys, 1 << _WORD_BITS)
    left_counts, right_counts = source_counts[left], target_counts[right]
    expected = left_counts * right_counts / max(len(beads.posterior), 1)
    strength = (counts - 1 - expected) / np.sqrt(left_counts * right_counts)
    # A word keeps only the links that are nearly as strong as its best: the others are indirect.
    left_best, right_best = np.zeros(len(source_counts)), np.zeros(len(target_counts))
    np.maximum.at(left_best, left, strength)
    np.maximum.at(right_best, right, strength)
    is_kept = (strength > _MIN_LEARNED_STRENGTH) & (
        strength > 0.7 * np.sqrt(left_best[left] * right_best[right])
    )
    return Links(left[is_kept], right[is_kept], strength[is_kept])


def list_bead_words(text: Text, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of the range, and the word, for each distinct word of each range of items."""
    first = text.word_offsets[starts]
    sizes = text.word_offsets[ends] - first
    owners = np.repeat(np.arange(len(sizes)) << _WORD_BITS, sizes)
    keys = np.sort(owners | text.words[concatenate_ranges(first, sizes)])
    return np.divmod(keys[np.diff(keys, prepend=-1) > 0], 1 << _WORD_BITS)


def _list_repeated_words(text: Text, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, ...]:
    owners, words = list_bead_words(text, starts, ends)
    counts = np.bincount(words)
    is_repeated = counts[words] > 1
    return owners[is_repeated], words[is_repeated], counts


def _list_spelling_keys(stem: str) -> list[str]:
    if stem[-1] != " ":
        return [stem]
    if not stem[:-1].isalpha():
        return [stem, *(f"{number.lstrip('0')} " for number in re.findall(r"\d+", stem))]
    letters = stem[:-1]
    if not letters.isascii():
        letters = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", letters))
    letters = letters.replace("ph", "f").replace("th", "t").translate(_SPELLINGS)
    return [stem, letters[:_COGNATE_LENGTH]] if len(letters) >= _COGNATE_LENGTH else [stem]
