"""Counts terms with a symbol outside their words, such as 互联网+ and A*. The index holds words only."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from termextract.corpus.shards import IndexShard
from termextract.languages.base import Language
from termextract.text.matching import TermMatcher
from termextract.text.symbols import find_symbols
from termextract.text.tokens import BREAK


class SymbolTermCounter:
    """The index selects the documents that have a term's first word; their texts are then searched."""

    def __init__(self, keys: Sequence[str], language: Language) -> None:
        self._language = language
        indexes = [index for index, key in enumerate(keys) if re.search(r"[^\w\s]", key)]
        text = "\n".join(keys[index] for index in indexes)
        starts = np.cumsum([0, *(len(keys[index]) + 1 for index in indexes)])
        tokens = language.tokenize(text, segment=False)
        offsets, _ = find_symbols(text, tokens.start, tokens.end, tokens.link != BREAK)
        bounds = tokens.start.searchsorted(starts)
        self._patterns: dict[int, re.Pattern[str]] = {}
        first_words = set()
        for position in np.unique(starts.searchsorted(offsets, "right") - 1).tolist():
            if bounds[position] < bounds[position + 1]:
                first_words.add(tokens.words[tokens.word_index[bounds[position]]])
                self._patterns[indexes[position]] = _compile_key(keys[indexes[position]])
        self._matcher = TermMatcher(sorted(first_words))

    def find_documents(self, shard: IndexShard) -> list[int]:
        """Return the documents of `shard` that may contain one of the terms."""
        blocks = shard.iter_matching_blocks(self._matcher) if self._patterns else ()
        return sorted({document for document, *_ in blocks})

    def add_counts(self, texts: Iterable[str], doc_freq: np.ndarray, frequency: np.ndarray) -> None:
        """Add the counts in `texts` to `doc_freq` and `frequency`, which have one item for each key."""
        for text in texts:
            normalized = self._language.normalize(text).replace("℃", "°C").lower()
            for index, pattern in self._patterns.items():
                count = len(pattern.findall(normalized))
                doc_freq[index] += count > 0
                frequency[index] += count


def _compile_key(key: str) -> re.Pattern[str]:
    """Return a pattern for `key` in lower-case text, with optional spaces and an optional plural ending."""
    pattern = " ?".join(map(re.escape, re.findall(r"\w+|\S", key.lower())))
    if key[0].isascii() and (key[0].isalnum() or key[0] == "-"):
        pattern = "(?<![a-z0-9])" + pattern
    if key[-1] in " -":
        pattern += "(?:e?s)?(?![a-z0-9])" if key[-1] == " " else "(?![a-z0-9])"
    return re.compile(pattern)
