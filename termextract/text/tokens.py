"""`Tokens`: a tokenized text, as arrays."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from termextract.model.terms import concatenate_ranges
from termextract.text.characters import build_class_mask

# How a token joins the one before it. From GUESSED up, the two are one running word.
BREAK = 0  # punctuation, a new line, or a space between Han words: no term crosses it
OPEN = 1  # a word boundary
GUESSED = 2  # inside a word that the segmenter guessed
GLUED = 3  # a hyphen, the dot in a name, the slash in TCP/IP or on/off, or the start of 's

CAPITAL = build_class_mask(bytes(range(ord("A"), ord("Z") + 1)))


@dataclass(kw_only=True)
class Tokens:
    """Punctuation and spaces are not tokens: they determine `link`."""

    # One item a token
    start: np.ndarray
    end: np.ndarray
    link: np.ndarray
    word_index: np.ndarray  # index into `words`
    surface_index: np.ndarray  # index into `surface_forms`
    # One item a distinct word. A term's key concatenates them; in spaced scripts each ends in a space.
    words: list[str]
    hashes: np.ndarray
    scales: np.ndarray
    # The rest
    surface_forms: list[str]  # normalized, but with their case and inflection
    character_classes: np.ndarray  # one a character

    def __len__(self) -> int:
        return len(self.start)

    @property
    def word_count(self) -> int:
        return int(np.count_nonzero(self.link < GUESSED))

    def count_pairs(self, first: np.ndarray) -> np.ndarray:
        """Return how often the two words at each of the tokens `first` occur at any of them."""
        pairs = self.word_index[first].astype(np.intp) << 32 | self.word_index[first + 1]
        _, inverse, counts = np.unique(pairs, return_inverse=True, return_counts=True)
        return counts[inverse]

    def get_span_keys(self, first: np.ndarray, length: np.ndarray) -> list[str]:
        """Return the keys of the n-grams of `length` tokens from `first`."""
        words = list(map(self.words.__getitem__, self.word_index[concatenate_ranges(first, length)].tolist()))
        return ["".join(words[a:b]) for a, b in pairwise([0, *np.cumsum(length).tolist()])]
