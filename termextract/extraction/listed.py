"""Terms that the user lists: their occurrences, and the rows that they exclude."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from termextract.errors import Message
from termextract.extraction.candidates import hash_ngrams
from termextract.languages.base import Language
from termextract.progress import Run
from termextract.text.characters import encode_code_points, slice_spans
from termextract.text.cleaning import clean_text
from termextract.text.hashing import get_string_lengths, hash_strings
from termextract.text.matching import TermMatcher
from termextract.text.tokens import BREAK, Tokens

_HASH_MULTIPLIER = np.uint32(0x9E3779B1)
_MIN_PREFILTERED_COUNT = 150  # for fewer terms, a search for each is quicker than an index of the text


class ListedOccurrences(NamedTuple):
    """The listed terms that occur."""

    terms: list[str]
    frequency: np.ndarray
    spans: np.ndarray  # (start, end) of each occurrence, term after term
    first: np.ndarray  # the tokens that each occurrence lies in
    length: np.ndarray


def compute_listed_keys(terms: Sequence[str], language: Language) -> list[str]:
    return language.compute_term_keys([clean_text(term) for term in terms]) if terms else []


def hash_listed_terms(terms: Sequence[str], language: Language) -> np.ndarray:
    return hash_strings(compute_listed_keys(terms, language))


def find_listed_terms(
    text: str, tokens: Tokens, terms: Sequence[str], language: Language, run: Run
) -> ListedOccurrences:
    """Return the occurrences on token boundaries or, if a term has none, its valid partial matches."""
    if not terms:
        empty = np.empty(0, np.intp)
        return ListedOccurrences([], empty, np.empty((0, 2), np.int32), empty, empty)
    form_by_key = {
        key: clean_text(term).strip()
        for key, term in zip(compute_listed_keys(terms, language), terms, strict=True)
        if key
    }
    forms, keys = list(form_by_key.values()), list(form_by_key)
    index, first, length = TermMatcher(keys).find_matches(tokens)
    has_punctuation = _has_inner_punctuation(forms, language)
    is_plain = ~has_punctuation[index]
    found = [np.column_stack([index, tokens.start[first], tokens.end[first + length - 1]])[is_plain]]
    has_occurrence = np.bincount(index[is_plain], minlength=len(keys)) > 0
    if unmatched := np.flatnonzero(~has_occurrence).tolist():
        normalized = _to_lower_case(language.normalize(text))
        needles = {
            term_index: _to_lower_case(language.normalize(forms[term_index])) for term_index in unmatched
        }
        is_possible = _may_occur(
            [needle.replace(" ", "") for needle in needles.values()], normalized.replace(" ", "")
        )
        for position, (term_index, needle) in enumerate(compress(needles.items(), is_possible)):
            run.report_progress(position / is_possible.sum(), Message("Finding your terms"))
            spans = _find_literal_spans(normalized, needle, tokens, language)
            found.append(np.column_stack([np.full(len(spans), term_index), spans]))
    # A term such as 建(构)筑物 may also be written without its punctuation.
    is_missing = np.bincount(np.concatenate(found)[:, 0], minlength=len(keys)) == 0
    found.append(
        np.column_stack([index, tokens.start[first], tokens.end[first + length - 1]])[is_missing[index]]
    )

    rows = np.concatenate(found)
    rows = rows[np.lexsort((rows[:, 1], rows[:, 0]))]
    present, frequency = np.unique(rows[:, 0], return_counts=True)
    first = tokens.end.searchsorted(rows[:, 1], "right")
    length = tokens.start.searchsorted(rows[:, 2]) - first
    return ListedOccurrences(
        [forms[i] for i in present], frequency, rows[:, 1:].astype(np.int32), first, length
    )


def has_stop_word_edge(
    tokens: Tokens, first: np.ndarray, length: np.ndarray, stop_hashes: np.ndarray
) -> np.ndarray:
    """Return a mask of the n-grams that start or end with a key whose hash is in `stop_hashes`."""
    has_edge = np.zeros(len(first), bool)
    for size in range(1, int(length.max(initial=0)) + 1):
        long_enough = np.flatnonzero(length >= size)
        for edge in (first[long_enough], first[long_enough] + length[long_enough] - size):
            has_edge[long_enough] |= np.isin(
                hash_ngrams(tokens, edge, np.full(len(long_enough), size)), stop_hashes
            )
    return has_edge


def _has_inner_punctuation(terms: list[str], language: Language) -> np.ndarray:
    """Return a mask of the `terms` that contain punctuation, which no n-gram crosses."""
    tokens = language.tokenize("\n".join(terms), segment=False)
    term = np.cumsum([len(term) + 1 for term in terms]).searchsorted(tokens.start, "right")
    return np.bincount(term[tokens.link == BREAK], minlength=len(terms)) > 1


def _may_occur(needles: list[str], text: str) -> np.ndarray:
    """Return a mask that excludes the `needles` with a character 4-gram that `text` lacks."""
    if len(needles) < _MIN_PREFILTERED_COUNT:
        return np.ones(len(needles), bool)
    codes, needle_codes = encode_code_points(text), encode_code_points("".join(needles))
    lengths = get_string_lengths(needles)
    owner = np.repeat(np.arange(len(needles)), lengths)
    remaining = np.cumsum(lengths)[owner] - np.arange(len(owner))  # characters to the end of the needle
    is_possible = np.ones(len(needles), bool)
    text_hashes, needle_hashes = np.zeros(len(codes), np.uint32), np.zeros(len(needle_codes), np.uint32)
    for size in range(4):
        text_hashes = (text_hashes + np.roll(codes, -size)) * _HASH_MULTIPLIER
        needle_hashes = (needle_hashes + np.roll(needle_codes, -size)) * _HASH_MULTIPLIER
        is_in_text = np.zeros(1 << 24, bool)
        is_in_text[text_hashes >> 8] = True
        is_possible[owner[~is_in_text[needle_hashes >> 8] & (remaining > size)]] = False
    return is_possible


def _find_literal_spans(normalized: str, needle: str, tokens: Tokens, language: Language) -> np.ndarray:
    """Return the matches on token boundaries if there are any, else the valid partial matches."""
    matches = _iter_matches(normalized, needle, language)
    spans = np.array([match.span() for match in matches], tokens.start.dtype).reshape(-1, 2)
    first, after = tokens.end.searchsorted(spans[:, 0], "right"), tokens.start.searchsorted(spans[:, 1])
    spans, first, last = spans[after > first], first[after > first], after[after > first] - 1
    splits_first, splits_last = tokens.start[first] < spans[:, 0], tokens.end[last] > spans[:, 1]
    is_aligned = ~splits_first & ~splits_last
    if is_aligned.any():
        return spans[is_aligned]
    is_segmented = language.segmented_classes[tokens.character_classes[tokens.start[[first, last]]]]
    is_valid = (is_segmented[0] | ~splits_first) & (is_segmented[1] | ~splits_last)
    for index in np.flatnonzero(is_valid).tolist():
        start, end = spans[index]
        covered = slice(first[index], last[index] + 1)
        starts, ends = tokens.start[covered], tokens.end[covered]
        parts = tuple(slice_spans(normalized, np.maximum(starts, start), np.minimum(ends, end)))
        is_valid[index] = language.is_valid_partial_match(
            normalized[starts[0] : start], parts, normalized[end : ends[-1]]
        )
    return spans[is_valid]


def _iter_matches(text: str, needle: str, language: Language) -> Iterator[re.Match[str]]:
    """Like `re.finditer`, but `str.find` locates the first word of `needle`, which is ten times faster."""
    pattern, prefix = re.compile(_make_pattern(needle, language)), re.findall(r"\w+|\S", needle)[0]
    offset = 0
    while (offset := text.find(prefix, offset)) >= 0:
        if match := pattern.match(text, offset):
            yield match
        offset = match.end() if match else offset + 1


def _make_pattern(needle: str, language: Language) -> str:
    """Return a pattern in which spaces next to symbols are optional, and an edge sign matches no hyphen."""
    pattern = " ?".join(map(re.escape, re.findall(r"\w+(?: \w+)*|\S", needle)))
    if needle.startswith("-"):
        pattern = "(?<![a-z0-9])" + pattern
    if needle.endswith("-"):
        return pattern + "(?![a-z0-9])"
    return pattern + language.get_ending_pattern(needle)


def _to_lower_case(text: str) -> str:
    return text.replace("İ", "i").lower()  # the only letter whose lower case is longer
