"""Candidate generation: every n-gram that could be a term, with its occurrences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from termextract.errors import Message
from termextract.extraction.compounds import open_compounds
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language
from termextract.languages.boundaries import has_valid_content
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text.arrays import count_in_ranges, get_range_starts
from termextract.text.hashing import sort_hashes
from termextract.text.tokens import BREAK, GUESSED, Tokens

_EXTRA_TOKENS = 2  # hyphens and guessed words give a term more tokens than words
_MAX_TOKENS = 30
_LENGTH_BITS = 7
_MAX_LISTED_TOKENS = (1 << _LENGTH_BITS) - 1  # a longer listed term is scored by its first tokens
_CHUNK_TOKENS = 50_000
_MAX_LINKERS = 2


@dataclass(kw_only=True)
class Candidates:
    # One item a candidate
    hashes: np.ndarray  # of the keys
    frequency: np.ndarray
    first: np.ndarray  # the first token of the first occurrence
    length: np.ndarray  # its token count
    is_generated: np.ndarray  # whether it is a candidate even if it is not listed
    is_well_formed: np.ndarray  # whether it may be a row
    # One item an occurrence, ordered by candidate and then by position
    occurrence_first: np.ndarray
    occurrence_length: np.ndarray
    # (length, first token): the index of the candidate, or -1
    index_by_span: np.ndarray
    listed_indexes: np.ndarray  # the candidate of each listed span

    def __len__(self) -> int:
        return len(self.hashes)

    @cached_property
    def _occurrence_starts(self) -> np.ndarray:
        return get_range_starts(self.frequency)

    def get_occurrences(self, indexes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return for each occurrence of these candidates: its index into `indexes`, first and last token."""
        occurrences = concatenate_ranges(self._occurrence_starts[indexes], self.frequency[indexes])
        first = self.occurrence_first[occurrences].astype(np.intp)
        owner = np.repeat(np.arange(len(indexes)), self.frequency[indexes])
        return owner, first, first + self.occurrence_length[occurrences] - 1

    def occur_only_in(self, indexes: np.ndarray, token_mask: np.ndarray) -> np.ndarray:
        """Return a mask of the `indexes` whose every occurrence starts and ends in `token_mask`."""
        mask = token_mask[self.first[indexes]]
        owner, first, last = self.get_occurrences(indexes[mask])
        is_outside = ~(token_mask[first] & token_mask[last])
        mask[mask] = np.bincount(owner[is_outside], minlength=np.count_nonzero(mask)) == 0
        return mask

    def find_indexes(self, first: np.ndarray, length: np.ndarray) -> np.ndarray:
        """Return the index of the candidate of `length` tokens from `first`, or -1."""
        row_count, column_count = self.index_by_span.shape
        is_in_bounds = (length > 0) & (length < row_count) & (first >= 0)
        return self.index_by_span.ravel().take(np.where(is_in_bounds, length * column_count + first, 0))


def find_candidates(
    vocabulary: Vocabulary,
    language: Language,
    *,
    min_frequency: int,
    max_words: int,
    listed_spans: tuple[np.ndarray, np.ndarray],
    run: Run,
) -> Candidates:
    """Return the n-grams that reach `min_frequency`, and those at `listed_spans` (first token, length)."""
    tokens = vocabulary.tokens
    opened = open_compounds(vocabulary)  # so that both spellings of a compound are one candidate
    max_length = min(max_words + _EXTRA_TOKENS, _MAX_TOKENS)
    hashes, packed_spans = _generate_ngrams(vocabulary, opened, max_length, run.create_subrange(0, 0.4))
    generated_count = sum(map(len, hashes))
    listed_first, listed_length = listed_spans
    listed_hashes = hash_ngrams(opened, listed_first, listed_length)
    hashes.append(listed_hashes)
    packed_spans.append(_pack_spans(listed_first, np.minimum(listed_length, _MAX_LISTED_TOKENS)))
    run.report_progress(0.4, Message("Counting phrases"))
    order, distinct_hashes, starts = sort_hashes(np.concatenate(hashes))
    del hashes
    run.report_progress(0.7, Message("Counting phrases"))
    sizes = np.diff(starts, append=len(order))
    is_generated, is_listed = order[starts] < generated_count, order[starts + sizes - 1] >= generated_count
    is_kept = (sizes >= min_frequency) | is_listed
    occurrences = np.repeat(np.arange(np.count_nonzero(is_kept)) << 32, sizes[is_kept])
    occurrences |= np.concatenate(packed_spans)[order[np.repeat(is_kept, sizes)]]
    del order, packed_spans
    occurrences.sort(kind="stable")  # already sorted, except for phrases with two tokenizations
    if is_listed.any():
        occurrences = occurrences[np.diff(occurrences, prepend=-1) != 0]  # it may be generated and listed
    owner, spans = (occurrences >> 32).astype(np.int32), occurrences.astype(np.uint32)
    del occurrences
    first, length = (spans >> _LENGTH_BITS).astype(np.int32), (spans & _MAX_LISTED_TOKENS).astype(np.int8)
    frequency = np.bincount(owner)
    starts = get_range_starts(frequency)

    index_by_span = np.full((max_length + 2, len(tokens) + 1), -1, np.int32)
    index_by_span[np.minimum(length, max_length + 1), first] = owner  # the last row absorbs longer n-grams
    may_start, may_end = language.find_term_boundaries(vocabulary)
    has_valid_boundaries = np.logical_or.reduceat(may_start[first] & may_end[first + length - 1], starts)
    samples, key_hashes = starts, distinct_hashes[is_kept]
    listed_indexes = key_hashes.searchsorted(listed_hashes)
    if opened is not tokens:  # a compound's key is that of its closed spelling, if the term has it
        is_closed = count_in_ranges((opened.hashes != tokens.hashes)[tokens.word_index], first, length) > 0
        closed = np.flatnonzero(is_closed)
        closed = closed[np.diff(owner[closed], prepend=-1) > 0]
        samples = starts.copy()
        samples[owner[closed]] = closed
        key_hashes[owner[closed]] = hash_ngrams(tokens, first[closed], length[closed])
    sample_first, sample_length = first[samples].astype(np.intp), length[samples].astype(np.intp)
    has_content = has_valid_content(vocabulary, sample_first, sample_length)
    return Candidates(
        hashes=key_hashes,
        frequency=frequency,
        first=sample_first,
        length=sample_length,
        is_generated=is_generated[is_kept],
        is_well_formed=is_generated[is_kept] & has_valid_boundaries & has_content,
        occurrence_first=first,
        occurrence_length=length,
        index_by_span=index_by_span[:-1],
        listed_indexes=listed_indexes,
    )


def hash_ngrams(tokens: Tokens, first: np.ndarray, length: np.ndarray) -> np.ndarray:
    """Return the key hash of each n-gram of `length` tokens from `first`."""
    hashes = np.zeros(len(first), np.uint64)
    for offset in reversed(range(int(length.max(initial=0)))):
        active = np.flatnonzero(length > offset)
        word = tokens.word_index[first[active] + offset]
        hashes[active] = tokens.hashes[word] + tokens.scales[word] * hashes[active]
    return hashes


def count_words(tokens: Tokens, first: np.ndarray, length: np.ndarray) -> np.ndarray:
    """Return the word count of each n-gram. A hyphenated or guessed word counts as one."""
    return 1 + count_in_ranges(tokens.link < GUESSED, first + 1, length - 1)


def _pack_spans(first: np.ndarray, length: np.ndarray | int) -> np.ndarray:
    """Return each span as one integer. The token indexes of the largest job fit the remaining bits."""
    return (first << _LENGTH_BITS | length).astype(np.uint32)


def _generate_ngrams(
    vocabulary: Vocabulary, tokens: Tokens, max_length: int, run: Run
) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """Return the hashes and packed spans of the n-grams without punctuation or stop words, except linkers."""
    word = tokens.word_index
    is_glued, is_next_glued = vocabulary.is_glued, np.append(vocabulary.is_glued[1:], False)
    is_stop, is_foreign, is_clitic = (
        vocabulary.is_stop_token,
        vocabulary.is_foreign[word],
        vocabulary.is_clitic[word],
    )
    in_compound = (is_glued | is_next_glued) & ~vocabulary.is_unspaced[word] & ~is_foreign  # built-in
    in_guessed_word = (tokens.link == GUESSED) & np.append(tokens.link[1:] == GUESSED, False)
    may_start = (~is_stop | (in_compound & is_next_glued)) & ~is_clitic
    may_end = (~is_stop | (in_compound & is_glued)) & ~is_clitic
    # An n-gram grows while the total cost of its tokens is at most _MAX_LINKERS.
    prohibitive_cost = np.int8(_MAX_LINKERS + 1)
    stop_cost = np.where(vocabulary.is_linker[word], np.int8(1), prohibitive_cost)
    cost = np.where(is_stop & ~in_compound & ~in_guessed_word, stop_cost, np.int8(0))
    cost = np.append(np.where((tokens.link == BREAK) | is_foreign, prohibitive_cost, cost), prohibitive_cost)

    hashes, packed_spans = [], []
    for offset in range(0, len(tokens), _CHUNK_TOKENS):
        run.report_progress(offset / len(tokens), Message("Counting phrases"))
        first = offset + np.flatnonzero(may_start[offset : offset + _CHUNK_TOKENS])
        prefix_hash, scale = tokens.hashes[word[first]], tokens.scales[word[first]]
        total_cost = np.zeros(len(first), np.int8)
        for length in range(1, max_length + 1):
            complete = np.flatnonzero(may_end[first + length - 1])
            hashes.append(prefix_hash[complete])
            packed_spans.append(_pack_spans(first[complete], length))
            total_cost += cost[first + length]
            active = np.flatnonzero(total_cost <= _MAX_LINKERS)
            first, scale, total_cost = first[active], scale[active], total_cost[active]
            next_word = word[first + length]
            prefix_hash = prefix_hash[active] + scale * tokens.hashes[next_word]
            scale *= tokens.scales[next_word]
    return hashes, packed_spans
