"""jieba's segmenter, loaded with only the dictionary words that a text contains.

The result equals that of the whole dictionary, which takes longer to load than a short job takes to run.
"""

from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from typing import Any

import numpy as np

from termextract.languages.zh.tables import DIRECTORY
from termextract.text.arrays import load_array
from termextract.text.characters import decode_code_points, slice_spans
from termextract.text.hashing import extend_hashes, find_sorted_indexes, get_string_lengths, group_values

DICTIONARY_DIRECTORY = DIRECTORY / "segmenter"
FILTER_BITS = 23  # the high bits of a hash that index the bit array of word prefixes


def cut_words(codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the length of each word or separator in `codes`, and whether the dictionary has it."""
    text, segmenter = decode_code_points(codes), _load_segmenter_class().empty()
    starts, ends, hashes = _find_word_prefixes(np.append(codes, np.uint32(ord("\n"))))
    groups = group_values(hashes)
    rows = find_sorted_indexes(load_array(DICTIONARY_DIRECTORY / "hashes.npy"), groups.values)
    first = groups.first_index[rows >= 0]
    all_counts = load_array(DICTIONARY_DIRECTORY / "counts.npy")  # the last item is their sum
    counts = all_counts[rows[rows >= 0]].tolist()
    for word, count in zip(slice_spans(text, starts[first], ends[first]), counts, strict=True):
        segmenter.add_word(word, count, None)
    segmenter.add_word("\0", int(all_counts[-1]) - sum(counts), None)  # probabilities depend on the sum
    lengths = get_string_lengths(segmenter.cut(text))

    word_at_offset = np.repeat(np.arange(len(lengths)), lengths)
    words = word_at_offset[starts]
    is_whole_word = (lengths[words] == ends - starts) & (words == word_at_offset[ends - 1])
    is_known = np.zeros(len(lengths), bool)
    is_known[words[is_whole_word & (rows >= 0)[groups.group_index]]] = True
    return lengths, is_known


def get_filter_indexes(hashes: np.ndarray) -> np.ndarray:
    return (hashes >> np.uint64(64 - FILTER_BITS)).view(np.int64)


def _find_word_prefixes(codes: np.ndarray) -> tuple[np.ndarray, ...]:
    """Return the start, end and hash of each span that may be a word's prefix. A newline ends `codes`."""
    prefix_filter = load_array(DICTIONARY_DIRECTORY / "prefixes.npy")
    starts = np.flatnonzero(codes != ord("\n"))
    hashes = extend_hashes(np.zeros(len(starts), np.uint64), 0, codes[starts])
    parts = [(starts, starts + 1, hashes)]
    while len(starts):
        length = len(parts)
        next_codes = codes[starts + length]
        hashes = extend_hashes(hashes, length, next_codes)
        indexes = get_filter_indexes(hashes)
        is_prefix = (prefix_filter[indexes >> 3] >> (indexes & 7).astype(np.uint8) & 1).view(bool)
        kept = np.flatnonzero(is_prefix & (next_codes != ord("\n")))
        starts, hashes = starts[kept], hashes[kept]
        parts.append((starts, starts + length + 1, hashes))
    return tuple(map(np.concatenate, zip(*parts, strict=True)))


@cache
def _load_segmenter_class() -> Any:
    """Load the extension module alone, since `rjieba/__init__.py` loads the whole dictionary."""
    package = find_spec("rjieba")
    spec = package and PathFinder.find_spec("rjieba.rjieba", package.submodule_search_locations)
    if not spec or not spec.loader:
        raise ModuleNotFoundError("No module named 'rjieba.rjieba'", name="rjieba")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Jieba
