"""Occurrences that start or end inside one of the segmenter's words: 电池 in 锂电池, 器材室 in 器材|室内."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from termextract.extraction.scored_candidates import ScoredCandidates
from termextract.languages import lexicon
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language
from termextract.model.terms import concatenate_ranges
from termextract.text.arrays import get_range_starts
from termextract.text.characters import encode_code_points
from termextract.text.hashing import compute_hash_scales, get_string_lengths, hash_spans, hash_strings
from termextract.text.tokens import BREAK, Tokens

_MAX_WHOLE_TOKENS = 2  # of an occurrence, besides the token that it cuts
_COMPETITOR_MARGIN = 1.5 * lexicon.STEPS  # in ln(count): by which a word across a cut must win to forbid it
_NAME_TAGS = [lexicon.TAGS.index("name"), lexicon.TAGS.index("place")]


def add_hidden_occurrences(
    rows: ScoredCandidates, vocabulary: Vocabulary, language: Language
) -> ScoredCandidates:
    """Return `rows` with the occurrences that a cut which the dictionary supports would reveal."""
    if not len(rows) or not vocabulary.is_unspaced.any():
        return rows
    order = np.argsort(rows.hashes)
    sorted_hashes = rows.hashes[order]
    is_probable = np.zeros(1 << 20, bool)  # a one-probe Bloom filter
    is_probable[sorted_hashes >> np.uint64(44)] = True
    found = []
    for hashes, start, end in _iter_cut_spans(vocabulary, language):
        probable = np.flatnonzero(is_probable[hashes >> np.uint64(44)])
        index = sorted_hashes.searchsorted(hashes[probable]).clip(max=len(rows) - 1)
        is_row = sorted_hashes[index] == hashes[probable]
        found.append(np.column_stack([order[index], start[probable], end[probable]])[is_row])
    row, *offsets = np.concatenate(found).T
    keys, distinct = np.unique(row << 32 | offsets[0], return_index=True)
    known_keys = rows.span_rows << 32 | rows.spans[:, 0]
    positions = known_keys.searchsorted(keys)
    is_new = known_keys.take(positions, mode="clip") != keys
    added = distinct[is_new]
    return replace(
        rows,
        frequency=rows.frequency + np.bincount(row[added], minlength=len(rows)),
        spans=np.insert(rows.spans, positions[is_new], np.column_stack(offsets)[added], 0),
    )


def _iter_cut_spans(
    vocabulary: Vocabulary, language: Language
) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Yield the key hash, start and end of the spans that have one edge at a supported cut."""
    tokens = vocabulary.tokens
    words = np.flatnonzero(vocabulary.is_unspaced & (vocabulary.entry["dictionary"] > 0))
    keys = [tokens.words[word] for word in words.tolist()]
    codes, lengths = encode_code_points("".join(keys)), get_string_lengths(keys)
    # One item a cut
    word = np.repeat(words, lengths - 1)
    start, length = np.repeat(get_range_starts(lengths), lengths - 1), np.repeat(lengths, lengths - 1)
    cut = concatenate_ranges(np.ones_like(lengths), lengths - 1)
    left, right = hash_spans(codes, start, cut), hash_spans(codes, start + cut, length - cut)
    left_entry, right_entry = language.look_up_entries(left), language.look_up_entries(right)
    competitor_count = np.zeros(len(cut))
    long = np.flatnonzero(length > 2)
    for offset, size in ((cut - 1, np.full_like(cut, 2)), (0 * cut, cut + 1), (cut - 1, length - cut + 1)):
        count = language.look_up_entries(hash_spans(codes, (start + offset)[long], size[long]))["dictionary"]
        competitor_count[long] = np.maximum(competitor_count[long], np.where((size < length)[long], count, 0))

    def is_right_listed(name: str) -> np.ndarray:
        entries = [entry for definition in language.definitions for entry in definition.read_words(name)]
        return np.isin(right, hash_strings(entries))

    is_name = np.isin(vocabulary.entry["tag"][word], _NAME_TAGS) & ~is_right_listed("speech-verbs")

    def is_supported(inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
        return (outer["dictionary"] > 0) & (competitor_count <= inner["dictionary"] + _COMPETITOR_MARGIN)

    # A single character may end a term before a whole word or a localizer, but it starts none.
    may_end = np.where(
        cut > 1,
        is_supported(left_entry, right_entry) & ~(is_name & (length - cut == 1)),  # 马克 in 马克思
        np.where(length > 2, is_supported(right_entry, right_entry), is_right_listed("localizers")),
    )
    may_start = (length - cut > 1) & is_supported(right_entry, left_entry)
    yield from _extend_pieces(tokens, word[may_end], left[may_end], cut[may_end], -1)
    yield from _extend_pieces(tokens, word[may_start], right[may_start], (length - cut)[may_start], 1)


def _extend_pieces(
    tokens: Tokens, word: np.ndarray, hashes: np.ndarray, lengths: np.ndarray, step: int
) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Yield each occurrence of a piece of `word`, alone and with whole tokens on the side `step`."""
    piece_counts = np.bincount(word, minlength=len(tokens.words))
    token = np.flatnonzero((piece_counts > 0)[tokens.word_index])
    counts = piece_counts[tokens.word_index[token]]
    piece = concatenate_ranges(get_range_starts(piece_counts)[tokens.word_index[token]], counts)
    token, hashes, lengths = np.repeat(token, counts), hashes[piece], lengths[piece]
    scales = compute_hash_scales(lengths)
    cut = tokens.start[token] + lengths if step < 0 else tokens.end[token] - lengths
    is_joined = np.append(tokens.link != BREAK, False)
    is_span = lengths > 1
    for _ in range(_MAX_WHOLE_TOKENS + 1):
        start, end = (tokens.start[token], cut) if step < 0 else (cut, tokens.end[token])
        yield hashes[is_span], start[is_span], end[is_span]
        active = is_joined[token if step < 0 else token + 1]
        token, hashes, scales, cut = token[active] + step, hashes[active], scales[active], cut[active]
        word_hashes, word_scales = (
            values[tokens.word_index[token]] for values in (tokens.hashes, tokens.scales)
        )
        hashes = word_hashes + word_scales * hashes if step < 0 else hashes + scales * word_hashes
        scales, is_span = scales * word_scales, np.ones(len(token), bool)
