"""Occurrences of terms in segments, regardless of case, hyphens, spaces and inflection."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termextract.languages.base import Language
from termextract.languages.inflection.rules import InflectionRules
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text.arrays import get_range_starts
from termextract.text.characters import encode_code_points
from termextract.text.hashing import compute_hash_scales, get_string_lengths, hash_strings, hash_substrings
from termextract.text.matching import TermMatcher
from termextract.text.tokens import BREAK

# How an occurrence relates to its term, from the closest.
EXACT = 0  # it has the same term key
INFLECTED = 1  # it has the same base forms
PARTIAL = 2  # it starts or ends inside a word of a script without spaces

_SYMBOLS = frozenset("+#*%$@&=<>^~")


class Match(NamedTuple):
    start: int  # offsets in the segment
    end: int
    term: int  # index into the terms that were searched for
    level: int
    first: int  # tokens
    last: int


class AnalyzedTexts:
    """Tokenized texts of one language. The keys of words have no trailing space."""

    def __init__(
        self, texts: Sequence[str], language: Language, run: Run | None = None, *, segment: bool = True
    ) -> None:
        self.texts, self.language, self.rules = texts, language, InflectionRules(language)
        self._text = "\n".join(text.replace("\n", " ") for text in texts)
        self.tokens = tokens = language.tokenize(self._text, run, segment=segment)
        self.offsets = np.cumsum([0, *(len(text) + 1 for text in texts)])
        self.bounds: list[int] = tokens.start.searchsorted(self.offsets).tolist()
        self.words = [word.replace(" ", "").replace("-", "") for word in tokens.words]
        self.base_forms = self.rules.compute_base_forms(self.words)
        self.word_index: list[int] = tokens.word_index.tolist()

    def list_words(self, first: int, end: int, *, as_base: bool = False) -> list[str]:
        """Return the keys or the base forms of the tokens from `first` up to `end`."""
        return list(map((self.base_forms if as_base else self.words).__getitem__, self.word_index[first:end]))

    def list_text_words(self, index: int, *, as_base: bool = False) -> list[str]:
        return self.list_words(self.bounds[index], self.bounds[index + 1], as_base=as_base)

    def list_keys(self, *, as_base: bool = False) -> list[str]:
        """Return the concatenated words of each text."""
        bounds = pairwise(self.bounds)
        return ["".join(self.list_words(first, end, as_base=as_base)) for first, end in bounds]

    def get_span(self, index: int, first: int, last: int) -> tuple[int, int]:
        """Return the offsets, in text `index`, of the tokens from `first` to `last`."""
        offset = self.offsets[index]
        return int(self.tokens.start[first] - offset), int(self.tokens.end[last] - offset)

    @cached_property
    def normalized(self) -> str:
        return self.language.normalize(self._text)

    @cached_property
    def is_unspaced(self) -> np.ndarray:
        """A mask over tokens."""
        return np.array([word[-1:] != " " for word in self.tokens.words], bool)[self.tokens.word_index]

    def find_matches(self, terms: AnalyzedTexts) -> list[list[Match]]:
        """Return the occurrences of `terms` in each text, by start and then longest first."""
        tokens, keys = self.tokens, terms.list_keys()
        first, end = np.array(terms.bounds[:-1]), np.array(terms.bounds[1:])
        term_breaks = np.append(0, np.cumsum(terms.tokens.link == BREAK))
        has_breaks = term_breaks[end] > term_breaks[np.minimum(first + 1, end)]
        is_joined = np.ones(len(tokens) + 1, bool)
        is_joined[self.bounds] = False
        parts = [self._match_words(keys, self.words, is_joined[:-1], EXACT)]
        if self.base_forms != self.words or terms.base_forms != terms.words:
            base_keys = terms.list_keys(as_base=True)
            parts.append(self._match_words(base_keys, self.base_forms, is_joined[:-1], INFLECTED))
        if terms.is_unspaced.any() and self.is_unspaced.any():
            parts.append(self._match_characters(keys, is_joined[:-1]))
        rows = np.concatenate(parts)
        breaks = np.cumsum(tokens.link == BREAK)
        rows = rows[(breaks[rows[:, 4]] == breaks[rows[:, 5]]) | has_breaks[rows[:, 2]]]
        rows = rows[np.lexsort((rows[:, 3], rows[:, 2], -rows[:, 1], rows[:, 0]))]
        rows = rows[np.diff(rows[:, :3], axis=0, prepend=-1).any(axis=1)]  # each at its closest level
        rows = self._filter_symbols(rows, terms)
        bounds = rows[:, 0].searchsorted(self.offsets)
        rows[:, :2] -= np.repeat(self.offsets[:-1], np.diff(bounds))[:, None]
        matches = list(map(Match._make, zip(*rows.T.tolist(), strict=True)))
        return [matches[start:end] for start, end in pairwise(bounds.tolist())]

    def _match_words(
        self, keys: list[str], words: list[str], is_joined: np.ndarray, level: int
    ) -> np.ndarray:
        tokens, scales = self.tokens, compute_hash_scales(get_string_lengths(words))
        term, first, last = _find_keys(keys, tokens.word_index, is_joined, hash_strings(words), scales)
        levels = np.full(len(term), level)
        return np.column_stack([tokens.start[first], tokens.end[last], term, levels, first, last])

    def _match_characters(self, keys: list[str], is_joined: np.ndarray) -> np.ndarray:
        """Match the characters of unspaced words, so that a term need not lie on token boundaries."""
        tokens = self.tokens
        lengths = np.where(self.is_unspaced, tokens.end - tokens.start, 1)
        token = np.repeat(np.arange(len(tokens)), lengths)
        start, is_character = concatenate_ranges(tokens.start, lengths), self.is_unspaced[token]
        hashes = hash_strings(self.words)[tokens.word_index[token]]
        sizes = np.where(is_character, 1, get_string_lengths(self.words)[tokens.word_index[token]])
        codes = encode_code_points(self.normalized)[start[is_character]]
        hashes[is_character] = hash_substrings(codes, np.ones(len(codes), np.intp))
        is_joined = is_joined[token] | (start > tokens.start[token])
        term, first, last = _find_keys(
            keys, np.arange(len(token)), is_joined, hashes, compute_hash_scales(sizes)
        )
        end = np.where(is_character[last], start[last] + 1, tokens.end[token[last]])
        levels = np.full(len(term), PARTIAL)
        return np.column_stack([start[first], end, term, levels, token[first], token[last]])

    def _filter_symbols(self, rows: np.ndarray, terms: AnalyzedTexts) -> np.ndarray:
        """Drop the matches that lack their term's symbols: the C of a text, for the term C++."""
        symbols = {
            index: found
            for index, text in enumerate(terms.normalized.split("\n"))
            if (found := _SYMBOLS.intersection(text))
        }
        is_kept = np.ones(len(rows), bool)
        for row in np.flatnonzero(np.isin(rows[:, 2], list(symbols))).tolist():
            start, end, term = rows[row, :3].tolist()
            is_kept[row] = symbols[term] <= set(self.normalized[max(start - 2, 0) : end + 2])
        return rows[is_kept]

    def has_prefix(self, index: int, match: Match) -> bool:
        """Return whether a prefix of an unspaced script precedes `match` in text `index`."""
        start = self.offsets[index] + match.start
        return match.start > 0 and self.normalized[start - 1] in self.rules.prefixes

    def is_valid_partial_match(self, index: int, match: Match) -> bool:
        """Return whether the words at the edges of `match`, in text `index`, can be split there."""
        text, tokens, offset = self.normalized, self.tokens, int(self.offsets[index])
        start, end = offset + match.start, offset + match.end
        edges = [start, *tokens.start[match.first + 1 : match.last + 1].tolist(), end]
        parts = tuple(text[left:right] for left, right in pairwise(edges))
        prefix, suffix = text[tokens.start[match.first] : start], text[end : tokens.end[match.last]]
        if len(suffix) == 1 and len(parts) == 1:
            return False  # a derived word: 编码器 (encoder) is no occurrence of 编码 (encoding)
        return self.language.is_valid_partial_match(prefix, parts, suffix)


def _find_keys(
    keys: list[str], word: np.ndarray, is_joined: np.ndarray, hashes: np.ndarray, scales: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the index into `keys`, the first item and the last item of each match. Keys may repeat."""
    indexes_by_key: dict[str, list[int]] = defaultdict(list)
    for index, key in enumerate(keys):
        if key:
            indexes_by_key[key].append(index)
    if not (indexes_by_key and len(word)):
        empty = np.empty(0, np.intp)
        return empty, empty, empty
    distinct, first, length = TermMatcher(list(indexes_by_key)).find_in_arrays(
        word, is_joined, hashes, scales
    )
    sizes = np.array([len(indexes) for indexes in indexes_by_key.values()])
    members = np.array([index for indexes in indexes_by_key.values() for index in indexes])
    repeats = sizes[distinct]
    term = members[concatenate_ranges(get_range_starts(sizes)[distinct], repeats)]
    return term, np.repeat(first, repeats), np.repeat(first + length - 1, repeats)
