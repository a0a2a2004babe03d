"""The words of a batch of n-grams, for the languages' grammatical rules."""

import numpy as np

from termextract.languages.annotations import Vocabulary
from termextract.languages.lexicon import TAGS
from termextract.text.tokens import BREAK


class Phrases:
    """The n-grams of `length` tokens from `first`. A `word_mask` has one item for each of the job's words."""

    def __init__(self, vocabulary: Vocabulary, first: np.ndarray, length: np.ndarray) -> None:
        self.vocabulary, self._tokens = vocabulary, vocabulary.tokens
        self.first, self.last, self.length = first, first + length - 1, length
        self.second = np.minimum(first + 1, self.last)
        # A row for each offset, padded with the last token
        self.inner = np.minimum(first + np.arange(1, length.max(initial=0) - 1)[:, None], self.last)

    def find_tagged_words(self, *tags: str) -> np.ndarray:
        """Return a mask of the words whose most frequent part of speech is one of `tags`."""
        return np.array([tag in tags for tag in TAGS])[self.vocabulary.entry["tag"]]

    def starts_with(self, word_mask: np.ndarray) -> np.ndarray:
        return word_mask[self._tokens.word_index[self.first]]

    def ends_with(self, word_mask: np.ndarray) -> np.ndarray:
        return word_mask[self._tokens.word_index[self.last]]

    def has_inner(self, word_mask: np.ndarray, *, after: np.ndarray | None = None) -> np.ndarray:
        """Return whether an inner word is in `word_mask`, and the word before it in the mask `after`."""
        word = self._tokens.word_index
        matches = word_mask[word[self.inner]] & (self.inner < self.last)
        return (matches if after is None else matches & after[word[self.inner - 1]]).any(0)

    def is_preceded_by(self, word_mask: np.ndarray, distance: int = 1) -> np.ndarray:
        """Return whether the word `distance` tokens earlier is in `word_mask`, in the same clause."""
        indexes = (self.first - np.arange(distance + 1)[:, None]).clip(0)
        is_joined = (self._tokens.link[indexes[:-1]] != BREAK).all(0)
        return is_joined & word_mask[self._tokens.word_index[indexes[-1]]]

    def is_followed_by(self, word_mask: np.ndarray) -> np.ndarray:
        following = (self.last + 1) % len(self._tokens)
        return (self._tokens.link[following] != BREAK) & word_mask[self._tokens.word_index[following]]
