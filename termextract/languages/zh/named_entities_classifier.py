"""Categorizes Chinese strings in microseconds each: a linear model that is distilled from the tagger."""

from typing import NamedTuple

import numpy as np

from termextract.languages import lexicon
from termextract.languages.named_entities import sample_occurrences
from termextract.languages.registry import get_language
from termextract.languages.zh import tables
from termextract.model.terms import concatenate_ranges
from termextract.text.arrays import load_array
from termextract.text.characters import decode_code_points, encode_code_points
from termextract.text.hashing import group_values, hash_substrings
from termextract.text.tokens import BREAK, Tokens

WEIGHTS_PATH = tables.DIRECTORY / "names" / "classifier.npy"
FEATURE_BITS = 16
WEIGHT_SCALE = 32  # weights are stored as integers
_HASH_MULTIPLIER = np.uint32(0x9E3779B1)
_FIRST_HAN, _LAST_HAN = 0x3400, 0x9FFF


class Occurrences(NamedTuple):
    """Distinct strings of two characters or more."""

    spans: np.ndarray  # (start, end), string after string
    frequency: np.ndarray


def find_repeated_ngrams(
    tokens: Tokens, may_start: np.ndarray, is_han: np.ndarray, min_frequency: int, max_length: int
) -> Occurrences:
    """Return the repeated n-grams of up to four tokens. The masks have one item a token."""
    first = np.flatnonzero(may_start & is_han)
    hashes, scales = np.zeros(len(first), np.uint64), np.ones(len(first), np.uint64)
    all_spans, all_frequencies = [np.empty((0, 2), np.int32)], [np.empty(0, np.intp)]
    is_continued = np.append((tokens.link != BREAK) & is_han, False)
    for size in range(4):
        if not len(first):
            break
        words = tokens.word_index[first + size]
        hashes, scales = hashes + scales * tokens.hashes[words], scales * tokens.scales[words]
        groups = group_values(hashes)
        is_repeated = groups.sizes[groups.group_index] >= min_frequency
        spans = np.column_stack([tokens.start[first], tokens.end[first + size]])
        lengths = spans[:, 1] - spans[:, 0]
        selected = np.flatnonzero(is_repeated & (lengths >= 2) & (lengths <= max_length))
        all_spans.append(spans[selected[np.argsort(groups.group_index[selected], kind="stable")]])
        frequency = np.bincount(groups.group_index[selected])
        all_frequencies.append(frequency[frequency > 0])
        is_extended = is_repeated & (lengths < max_length) & is_continued[first + size + 1]
        first, hashes, scales = first[is_extended], hashes[is_extended], scales[is_extended]
    return Occurrences(np.concatenate(all_spans), np.concatenate(all_frequencies))


def compute_features(codes: np.ndarray, occurrences: Occurrences) -> np.ndarray:
    """Return for each string its rows in the weight table. `codes` is the text, ending in a line break."""

    def get_characters(offsets: np.ndarray) -> np.ndarray:
        characters = get_language("zh").normalize(
            decode_code_points(codes.take(offsets.ravel(), mode="wrap"))
        )
        return encode_code_points(characters).reshape(offsets.shape)

    def describe_word(offsets: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        hashes = hash_substrings(get_characters(concatenate_ranges(offsets, sizes)), sizes)
        entries = lexicon.read_entries(tables.LEXICON_DIRECTORY, hashes)
        tag = entries["tag"].astype(np.intp) * 32
        return tag + entries["zipf"] // 8, tag + entries["dictionary"] // 24

    samples = sample_occurrences(*occurrences).astype(np.intp)
    starts, ends = samples[:, :, 0], samples[:, :, 1]
    start, end = starts[:, 0], ends[:, 0]
    size, two = np.minimum(end - start, 6), np.full(len(start), 2)
    edges = get_characters(np.column_stack([start, start + 1, end - 2, end - 1])).T.astype(np.intp)
    columns = [size, *edges, edges[0] * 8 + size, edges[3] * 8 + size]
    for offsets, sizes in (
        (start, end - start),
        (start, two),
        (end - 2, two),
        (start, end - start - 1),
        (start + 1, end - start - 1),
    ):
        columns += [value * 8 + size for value in describe_word(offsets, sizes)]
    columns += [
        describe_word(offsets, sizes)[0] // 32
        for offsets, sizes in (
            (end, two),
            (ends[:, -1], two),
            (end, two - 1),
            (ends[:, -1], two - 1),
            (start - 2, two),
        )
    ]
    templates = list(range(len(columns)))
    for side, neighbors in enumerate((get_characters(starts - 1), get_characters(ends))):
        is_han = (neighbors >= _FIRST_HAN) & (neighbors <= _LAST_HAN)
        # A string that always has the same neighbor is part of a longer one.
        max_repeats = ((neighbors[:, :, None] == neighbors[:, None]).sum(2) * is_han).max(1)
        columns += [max_repeats * 8 + np.minimum(occurrences.frequency, 7), *neighbors.T]
        templates += [40 + side, *[42 + side] * neighbors.shape[1]]
    keys = (np.column_stack(columns) * 64 + templates).astype(np.uint32)
    return (keys * _HASH_MULTIPLIER) >> np.uint32(32 - FEATURE_BITS)


def compute_probabilities(codes: np.ndarray, occurrences: Occurrences) -> np.ndarray:
    """Return for each string the probabilities of term, person, location and organization."""
    if not len(occurrences.frequency):
        return np.empty((0, 4))
    weights = load_array(WEIGHTS_PATH).take(compute_features(codes, occurrences).T, 0)
    scores = np.exp(weights.sum(0, np.int32) / WEIGHT_SCALE)
    return scores / scores.sum(1, keepdims=True)
