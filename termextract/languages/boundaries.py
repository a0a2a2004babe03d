"""Which n-grams are well formed as terms."""

import numpy as np

from termextract.languages.annotations import MODEL_NUMBER_PATTERN, BoundaryMasks, Vocabulary
from termextract.languages.definition import Definition, WordList
from termextract.text.arrays import count_in_ranges, shift_left, shift_right
from termextract.text.tokens import BREAK, OPEN

_MAX_TERM_CHARACTERS = 100
_VERSION_PATTERN = r"[1-9]\.\d "


def find_term_boundaries(
    vocabulary: Vocabulary, definitions: tuple[Definition, ...]
) -> tuple[np.ndarray, np.ndarray]:
    """Return token masks of where a term may start, and end, without splitting a word or a quantity.

    They exclude the GPT of GPT-3, and 3 blades.
    """
    tokens, is_glued = vocabulary.tokens, vocabulary.is_glued
    is_number = vocabulary.is_number[tokens.word_index]
    is_unit = (tokens.link != BREAK) & vocabulary.is_unit[tokens.word_index] & shift_right(is_number)
    # A number is part of a term if it is glued to a word, or names a type (12V) or a model (ISO 9001).
    is_leading = shift_left(is_glued & ~is_number) | vocabulary.has_inner_capital[tokens.surface_index]
    is_trailing = (is_glued & ~shift_right(is_number)) | shift_right(
        vocabulary.takes_number[tokens.surface_index]
    )
    is_trailing |= is_glued & shift_right(is_trailing)
    is_leading[_find_model_numbers(vocabulary)] = True
    is_trailing[_find_version_numbers(vocabulary)] = True
    masks = BoundaryMasks(
        is_separable=vocabulary.is_alternative.copy(),  # read/write
        is_detachable=vocabulary.is_clitic[tokens.word_index],
        is_dependent=is_unit.copy(),
        is_leading_number=is_leading,
        is_trailing_number=is_trailing,
    )
    for definition in definitions:
        definition.update_boundaries(masks, vocabulary)
    is_free = ~is_glued | masks.is_separable
    may_start = is_free & ~masks.is_dependent & (~is_number | masks.is_leading_number)
    may_end = shift_left(is_free | masks.is_detachable) & ~is_unit & (~is_number | masks.is_trailing_number)
    return may_start, may_end


def _is_nameable(vocabulary: Vocabulary) -> np.ndarray:
    """Return a mask of the words that can form a name with a number."""
    is_label = vocabulary.find_listed_words(WordList.LABELS)
    return ~(
        vocabulary.is_stop | vocabulary.is_unit | vocabulary.is_number | vocabulary.is_numeral | is_label
    )


def _find_model_numbers(vocabulary: Vocabulary) -> np.ndarray:
    """Return the numbers that repeatedly precede the same uninflected word: 18650 cell."""
    tokens, word = vocabulary.tokens, vocabulary.tokens.word_index
    first = np.flatnonzero(vocabulary.match_words(MODEL_NUMBER_PATTERN, vocabulary.is_number)[word[:-1]])
    is_singular = ~vocabulary.is_inflected[tokens.surface_index[first + 1]]
    first = first[(tokens.link[first + 1] == OPEN) & _is_nameable(vocabulary)[word[first + 1]] & is_singular]
    return first[tokens.count_pairs(first) > 1]


def _find_version_numbers(vocabulary: Vocabulary) -> np.ndarray:
    """Return the decimals that repeatedly follow the same word, and have no unit: 工业4.0."""
    tokens, word = vocabulary.tokens, vocabulary.tokens.word_index
    last = np.flatnonzero(vocabulary.match_words(_VERSION_PATTERN, vocabulary.is_number)[word])
    has_unit = vocabulary.is_unit[word.take(last + 1, mode="clip")]
    has_unit |= tokens.character_classes[tokens.end[last]] == ord("%")
    follows_word = _is_nameable(vocabulary)[word[last - 1]] & ((tokens.end - tokens.start)[last - 1] > 1)
    last = last[(tokens.link[last] == OPEN) & follows_word & ~has_unit]
    return last[tokens.count_pairs(last - 1) > 1]


def has_valid_content(vocabulary: Vocabulary, first: np.ndarray, length: np.ndarray) -> np.ndarray:
    """Return a mask of the n-grams of `length` tokens from `first` whose content can be a term.

    That requires several characters, a word that is no number, unit or stop word, no address, and no word
    that is immediately repeated.
    """
    tokens, word = vocabulary.tokens, vocabulary.tokens.word_index
    character_count = tokens.end[first + length - 1] - tokens.start[first]
    is_number = (vocabulary.is_number | vocabulary.is_numeral)[word]
    is_unit = vocabulary.is_unit[word] & (shift_right(is_number) | shift_left(is_number))
    is_unit &= ~vocabulary.is_quantity_exempt
    is_content = ~(is_number | is_unit | vocabulary.is_stop[word])
    is_repeat = (word == shift_right(word)) & (tokens.link == OPEN) & (tokens.end - tokens.start > 1)
    return (
        ((character_count > 1) | vocabulary.is_term_character[word[first]])
        & (character_count <= _MAX_TERM_CHARACTERS)
        & (count_in_ranges(is_content, first, length) > 0)
        & (count_in_ranges(vocabulary.is_address[word], first, length) == 0)
        & (count_in_ranges(is_repeat, first + 1, length - 1) == 0)
    )
