"""A translation memory or glossary with aligned words. It consists of arrays, so it loads quickly."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termextract.alignment.words.segments import TokenizedSegments, tokenize_segments
from termextract.alignment.words.training import Links, align_words
from termextract.languages.base import Language
from termextract.languages.pairs.base import LanguagePair
from termextract.progress import Run
from termextract.text.hashing import hash_strings

ALIGNMENT_VERSION = 4  # increment it when the arrays or the alignment change, to invalidate the cache

_MAX_ENTRY_LENGTH = 120  # characters
_SENTENCE_END = r"[。！？]|[^\W\d]{4}[.!?](?: |$)"
_WORD_CHARACTER = r"[^\W_]"


@dataclass(kw_only=True)
class AlignmentStatistics:
    # One item for each source token
    best_target: np.ndarray  # the target token of its strongest link, or -1
    best_link_strength: np.ndarray  # the sum of that link's two probabilities, up to 510
    # One item for each target token
    target_coverage: np.ndarray  # the probability that it is linked, up to 255
    # One item for each segment
    support_ratio: np.ndarray  # the fraction of its words whose link has support outside the segment
    entry_hash: np.ndarray  # its source's key hash if the pair could be a glossary entry, or else 0
    repeat_count: np.ndarray  # the occurrences of this exact pair in the file


@dataclass(kw_only=True)
class AlignedMemory:
    """Each distinct pair is one segment, because a repetition is no further evidence for a link."""

    source: TokenizedSegments
    target: TokenizedSegments
    links: Links
    statistics: AlignmentStatistics

    def __len__(self) -> int:
        return len(self.source)

    @property
    def pair_count(self) -> int:
        return int(self.statistics.repeat_count.sum())


def build_memory(pairs: Sequence[tuple[str, str]], languages: LanguagePair, run: Run) -> AlignedMemory | None:
    """Align (source, target) `pairs`. Return `None` if none of them is a translation."""
    counts = Counter(
        (source, target)
        for source, target in pairs
        if source != target or not languages.source.is_prose(source)
    )
    distinct = [
        pair for pair in counts if re.search(_WORD_CHARACTER, pair[0]) and re.search(_WORD_CHARACTER, pair[1])
    ]
    if not distinct:
        return None
    source_texts, target_texts = zip(*distinct, strict=True)
    source, source_words = tokenize_segments(source_texts, languages.source, run.create_subrange(0, 0.06))
    target, target_words = tokenize_segments(target_texts, languages.target, run.create_subrange(0.06, 0.12))
    if not (source_words and target_words):
        return None
    links = align_words(
        source, source_words, target, target_words, languages.dictionary, run.create_subrange(0.12, 1)
    )
    best_target, best_link_strength = _find_best_links(source, target, links)
    agreement = np.sqrt(links.forward.astype(np.float32) * links.backward)
    target_coverage = np.bincount(links.target, agreement, len(target.word_index))
    statistics = AlignmentStatistics(
        best_target=best_target,
        best_link_strength=best_link_strength,
        target_coverage=np.minimum(target_coverage, 255).astype(np.uint8),
        support_ratio=_compute_support_ratios(source, target, links, agreement),
        entry_hash=_hash_entries(distinct, languages.source.language),
        repeat_count=np.array([counts[pair] for pair in distinct], np.int32),
    )
    return AlignedMemory(source=source, target=target, links=links, statistics=statistics)


def _find_best_links(
    source: TokenizedSegments, target: TokenizedSegments, links: Links
) -> tuple[np.ndarray, np.ndarray]:
    """Return the target token and the strength of each source token's strongest link."""
    is_stop_word = target.is_stop_word[target.word_index[links.target]]
    strength = np.where(is_stop_word, 0, links.forward.astype(np.int64) + links.backward)
    packed = np.zeros(len(source.word_index), np.int64)  # the strength above bit 32, the token + 1 below
    np.maximum.at(packed, links.source, (strength << 32) | (links.target + 1))
    return (packed & 0xFFFFFFFF).astype(np.int32) - 1, (packed >> 32).astype(np.uint16)


def _compute_support_ratios(
    source: TokenizedSegments, target: TokenizedSegments, links: Links, agreement: np.ndarray
) -> np.ndarray:
    support = np.maximum(links.dictionary_prior.astype(np.float32), links.dice_score * np.float32(2))
    weights = agreement * np.minimum(support, 255) / 255**2
    supported_count = np.bincount(source.find_segments(links.source), weights, len(source))
    token_count = np.maximum(np.diff(source.token_bounds), np.diff(target.token_bounds))
    return ((supported_count + 0.3) / (token_count + 1)).astype(np.float32)


def _hash_entries(pairs: Sequence[tuple[str, str]], language: Language) -> np.ndarray:
    indexes = [
        index
        for index, (source, target) in enumerate(pairs)
        if max(len(source), len(target)) <= _MAX_ENTRY_LENGTH and not re.search(_SENTENCE_END, source)
    ]
    hashes = np.zeros(len(pairs), np.uint64)
    hashes[indexes] = hash_strings(language.compute_term_keys([pairs[index][0] for index in indexes]))
    return hashes
