"""Detection of clipped translations, which omit some of the term's words."""

from typing import NamedTuple

import numpy as np

from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.segments import TokenizedSegments
from termextract.model.terms import concatenate_ranges

CLIPPED_CONFIDENCE = 0.5  # the upper bound of a clipped translation's confidence

_MIN_PRIOR, _STRONG_PRIOR = 0.1, 0.65
_MIN_PRIOR_RATIO = 0.5  # to the strongest prior for the same target token
_MIN_DICE_SCORE = 0.3
# Size deficits are in the unit of `TokenizedSegments.word_size`.
_IDEOGRAPHIC_SIZE_DEFICIT = 0.3  # such a term's size is only estimated from its characters
_LARGE_SIZE_DEFICIT = 0.8  # needed if an unmatched word of the translation could be the missing one


class TokenSpans(NamedTuple):
    """One item for each span of consecutive tokens in one side of a memory."""

    start: np.ndarray
    length: np.ndarray


def detect_clipped(memory: AlignedMemory, terms: TokenSpans, translations: TokenSpans) -> np.ndarray:
    """Return whether each translation is shorter than its term and leaves a content word unmatched.

    The aligner links an omitted word to its neighbor's translation, so a link is a match only if the
    dictionary or the same link in other segments supports it.
    """
    source, target, links = memory.source, memory.target, memory.links
    pair, link = links.find_outgoing(*terms)
    offset = links.target[link] - translations.start[pair]
    is_inside = (offset >= 0) & (offset < translations.length[pair])
    pair, link = pair[is_inside], link[is_inside]
    term_tokens, target_tokens = _Tokens(source, terms), _Tokens(target, translations)
    source_index = term_tokens.get_index(pair, links.source[link])
    target_index = target_tokens.get_index(pair, links.target[link])

    prior = links.dictionary_prior[link] / 255
    best_prior = np.zeros(len(target_tokens.token))
    np.maximum.at(best_prior, target_index, prior)
    is_match = prior >= np.maximum(_MIN_PRIOR, _MIN_PRIOR_RATIO * best_prior[target_index])
    # A token that the dictionary gives for one word translates no second word, however often linked.
    is_taken = (best_prior[target_index] >= _STRONG_PRIOR) & (
        source.lengths[source.word_index[links.source[link]]] > 1
    )
    is_match |= (links.dice_score[link] >= _MIN_DICE_SCORE * 255) & ~is_taken
    has_unmatched = term_tokens.has_other_words(source_index[is_match])
    has_spare = target_tokens.has_other_words(target_index[is_match])
    is_ideographic = source.is_ideographic[source.word_index[terms.start]]
    min_deficit = np.where(has_spare, _LARGE_SIZE_DEFICIT, _IDEOGRAPHIC_SIZE_DEFICIT * is_ideographic)
    return has_unmatched & (term_tokens.sizes - target_tokens.sizes >= min_deficit)


class _Tokens:
    """The tokens of `spans`, concatenated."""

    def __init__(self, side: TokenizedSegments, spans: TokenSpans) -> None:
        self.token = concatenate_ranges(*spans)
        self._span_count = len(spans.start)
        self._span = np.repeat(np.arange(self._span_count), spans.length)
        self._index_offset = np.cumsum(spans.length) - spans.length - spans.start
        word = side.word_index[self.token]
        self.sizes = np.bincount(self._span, side.word_size[word], self._span_count)
        self._is_content = ~side.is_stop_word[word] & ~side.classes.is_optional_affix[word]

    def get_index(self, span: np.ndarray, token: np.ndarray) -> np.ndarray:
        return self._index_offset[span] + token

    def has_other_words(self, indexes: np.ndarray) -> np.ndarray:
        """Return whether each span has a content word besides those at `indexes`."""
        is_other = self._is_content.copy()
        is_other[indexes] = False
        return np.bincount(self._span, is_other, self._span_count) > 0
