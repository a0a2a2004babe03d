"""The arrays that shared code computes about a text, and that a language's rules read and update."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from termextract.text.tokens import Tokens

MODEL_NUMBER_PATTERN = r"(?!(?:19|20)\d\d |\d*00 )[1-9]\d{2,4} "  # neither a year nor a round amount


class Vocabulary:
    """Properties of a job's words. `vocabulary.build_vocabulary` fills them in."""

    # One item for each of `tokens.words`
    frequency: np.ndarray
    sample_token: np.ndarray  # the index of one occurrence
    entry: np.ndarray  # `lexicon.ENTRY`
    owner: np.ndarray  # the index of the word's language in `Language.definitions`, or -1
    is_foreign: np.ndarray  # it has no owner, so no candidate contains it
    is_unspaced: np.ndarray  # it has an owner, and a script without spaces between words
    is_stop: np.ndarray
    is_linker: np.ndarray
    is_clitic: np.ndarray  # 's: no term starts or ends with it
    is_unit: np.ndarray
    is_address: np.ndarray  # a host or page name
    is_number: np.ndarray  # in digits, possibly with a unit
    is_numeral: np.ndarray  # a number in words
    is_term_character: np.ndarray  # it may be a term although it has one character: 锂
    # One item for each of `tokens.surface_forms`
    is_capitalized: np.ndarray
    has_inner_capital: np.ndarray
    is_inflected: np.ndarray
    takes_number: np.ndarray  # a following number is part of the name: ISO 9001
    # One item a token
    is_stop_token: np.ndarray  # a stop word that acts as one in its context
    is_alternative: np.ndarray  # the off of on/off
    is_glued: np.ndarray  # it belongs to the previous token
    is_quantity_exempt: np.ndarray  # a unit that is an ordinary noun here: 第三人
    in_unspaced_paragraph: np.ndarray
    starts_sentence: np.ndarray

    def __init__(self, tokens: Tokens, find_listed_words: Callable[[str], np.ndarray]) -> None:
        self.tokens = tokens
        self.is_term_character = np.zeros(len(tokens.words), bool)
        self.is_quantity_exempt = np.zeros(len(tokens), bool)
        # Returns a mask of the words that are in the named word file of any of the job's languages.
        self.find_listed_words = find_listed_words

    def match_words(self, pattern: str, mask: np.ndarray) -> np.ndarray:
        """Return a mask of the words in `mask` whose whole key matches `pattern`."""
        matches = np.zeros(len(mask), bool)
        if mask.any():
            match, words = re.compile(pattern).fullmatch, self.tokens.words
            matches[mask] = [bool(match(words[index])) for index in np.flatnonzero(mask).tolist()]
        return matches


@dataclass(kw_only=True)
class BoundaryMasks:
    """One item a token."""

    is_separable: np.ndarray  # although it is glued, a term may start at it or end before it
    is_detachable: np.ndarray  # although it is glued, a term may end before it
    is_dependent: np.ndarray  # no term starts at it
    is_leading_number: np.ndarray  # if it is a number, a term may start with it
    is_trailing_number: np.ndarray  # if it is a number, a term may end with it


@dataclass(frozen=True, kw_only=True)
class DetectionSample:
    """An excerpt whose language is to be detected. The word counts are estimates, one a paragraph."""

    text: str
    tokens: Tokens  # by the default language, without segmentation
    paragraph_index: np.ndarray  # one item a character
    latin_word_counts: np.ndarray
    han_word_counts: np.ndarray
    other_word_counts: np.ndarray


def count_by_paragraph(paragraph_index: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Return how many of the character `offsets` are in each paragraph."""
    return np.bincount(paragraph_index[offsets], minlength=paragraph_index[-1] + 1)
