"""Rebuild resources/languages/zh/segmenter from jieba's dictionary (MIT). Run `build_lexicon` first."""

from itertools import batched

import numpy as np

from termextract.languages.zh.segmenter import DICTIONARY_DIRECTORY, FILTER_BITS, get_filter_indexes
from termextract.resources import read_word_file
from termextract.text.characters import encode_code_points
from termextract.text.hashing import compute_prefix_hashes, get_string_lengths, hash_strings
from tools.build_lexicon import read_package_table


def main() -> None:
    counts = {word: int(count) for word, count, _ in read_package_table("jieba", "dict.txt")}
    added = batched(read_word_file("languages/zh/added-words.txt"), 2, strict=True)
    counts |= {word: int(count) for word, count in added}
    words = list(counts)
    hashes = hash_strings(words)
    order = np.argsort(hashes)
    sorted_counts = np.array(list(counts.values()))[order]
    prefix_hashes = compute_prefix_hashes(encode_code_points("".join(words)), get_string_lengths(words))
    is_prefix = np.zeros(1 << FILTER_BITS, bool)
    is_prefix[get_filter_indexes(prefix_hashes)] = True
    DICTIONARY_DIRECTORY.mkdir(exist_ok=True)
    np.save(DICTIONARY_DIRECTORY / "hashes.npy", hashes[order])
    np.save(DICTIONARY_DIRECTORY / "counts.npy", np.append(sorted_counts, sorted_counts.sum()).astype("<u4"))
    np.save(DICTIONARY_DIRECTORY / "prefixes.npy", np.packbits(is_prefix, bitorder="little"))


if __name__ == "__main__":
    main()
