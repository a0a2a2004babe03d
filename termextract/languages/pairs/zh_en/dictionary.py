"""Priors from CC-CEDICT on which Chinese and English words translate each other."""

import re
from collections.abc import Sequence
from typing import override

import numpy as np

from termextract.languages.pairs.base import Dictionary, DictionaryPriors
from termextract.model.terms import concatenate_ranges
from termextract.resources import RESOURCE_DIRECTORY
from termextract.text.arrays import load_array
from termextract.text.hashing import find_sorted_indexes, get_string_lengths, hash_strings

TABLE_PATH = RESOURCE_DIRECTORY / "tables/translations.npy"
HAN_PER_WORD = 2.1  # characters that translate one English word
STRENGTH_BITS = 8  # the low bits of an entry; the others are the hash of an English stem

_SUFFIX = r"(?<=[a-z]{3})(?:i[sz](?:ation|ing|ed|e)|(?:at)?(?:ional|ion|ing|ed|e)|ied|ally|al|ly|e?ment|y)$"
_CHARACTER_WEIGHT = 0.6  # of a character's senses, in a word that contains it


class ChineseEnglishDictionary(Dictionary):
    @override
    def look_up_priors(self, source_stems: Sequence[str], target_stems: Sequence[str]) -> DictionaryPriors:
        """Look up both directions, because either side can contain Chinese words."""
        forward = look_up_senses(source_stems, target_stems)
        backward = look_up_senses(target_stems, source_stems)
        return DictionaryPriors(
            source_index=np.append(forward.source_index, backward.target_index),
            target_index=np.append(forward.target_index, backward.source_index),
            strength=np.append(forward.strength, backward.strength),
        )


def is_han(word: str) -> bool:
    """Return whether a key of `Tokens.words` is Chinese. Every other key ends in a space."""
    return word[-1] != " "


def stem_word(word: str) -> str:
    """Return the stem that compute, computed and computation share."""
    if is_han(word):
        return word
    stem = re.sub(_SUFFIX, "", word[:-1])
    has_double_letter = len(stem) > 3 and stem[-1] == stem[-2] and stem.isalpha()
    return (stem[:-1] if has_double_letter else stem) + " "


def hash_headwords(words: Sequence[str]) -> np.ndarray:
    return (hash_strings(words) >> np.uint64(32)).astype(np.uint32)


def hash_stems(stems: Sequence[str]) -> np.ndarray:
    return hash_headwords(stems) >> STRENGTH_BITS


def look_up_senses(words: Sequence[str], stems: Sequence[str]) -> DictionaryPriors:
    """Return the English `stems` that translate each of the Chinese `words` or one of its characters."""
    headwords, entries = load_array(TABLE_PATH)
    compound_indexes = [index for index, word in enumerate(words) if len(word) > 1 and is_han(word)]
    compounds = [words[index] for index in compound_indexes]
    character_owners = np.repeat(np.array(compound_indexes, np.intp), get_string_lengths(compounds))
    word_index = np.append(np.arange(len(words)), character_owners)
    queries = hash_headwords([*words, *"".join(compounds)])
    first_entry = headwords.searchsorted(queries)
    entry_counts = headwords.searchsorted(queries, "right") - first_entry
    senses = entries[concatenate_ranges(first_entry, entry_counts)]
    weight = np.where(np.arange(len(queries)) < len(words), 1, _CHARACTER_WEIGHT)
    scale = 1 << STRENGTH_BITS
    strength = (senses & (scale - 1)) / scale * np.repeat(weight, entry_counts)
    stem_hashes = hash_stems(stems)
    order = np.argsort(stem_hashes)
    sorted_index = find_sorted_indexes(stem_hashes[order], senses >> STRENGTH_BITS)
    is_match = sorted_index >= 0
    return DictionaryPriors(
        np.repeat(word_index, entry_counts)[is_match], order[sorted_index[is_match]], strength[is_match]
    )
