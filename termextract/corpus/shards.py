"""Index shards: a few hundred documents as token arrays, in which terms of any length can be counted."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from sys import maxsize
from typing import NamedTuple

import numpy as np

from termextract.corpus.gloss_index import find_gloss_ngrams
from termextract.languages.base import Language
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text import hashing
from termextract.text.arrays import get_range_starts
from termextract.text.matching import Matches, TermMatcher
from termextract.text.tokens import BREAK, GUESSED

FORMAT_VERSION = 1  # increment when the arrays change: stored shards are then reindexed

_BLOCK_TOKENS = 64


class Vocabulary(NamedTuple):
    """One item per distinct word, sorted by hash."""

    hashes: np.ndarray
    lengths: np.ndarray
    doc_freq: np.ndarray
    frequency: np.ndarray


@dataclass(kw_only=True)
class IndexShard:
    vocabulary: Vocabulary
    # One item per document
    digests: np.ndarray
    token_counts: np.ndarray
    word_counts: np.ndarray
    # One item per token, document after document
    word_index: np.ndarray  # into `vocabulary`
    is_joined: np.ndarray  # whether a term may continue from the previous token
    # One item per block of `_BLOCK_TOKENS` tokens: its character offset in its document
    block_offsets: np.ndarray
    # One item per n-gram that may be either side of a bracketed gloss
    gloss_hashes: np.ndarray
    gloss_documents: np.ndarray
    gloss_offsets: np.ndarray  # of the bracket in its document

    @cached_property
    def document_index(self) -> np.ndarray:
        """The document of each token."""
        return _repeat_indexes(self.token_counts)

    def count_keys(self, matcher: TermMatcher) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return key indexes, document frequencies and occurrence counts. Sum the rows of a repeated key."""
        key_of_word = matcher.look_up_hashes(self.vocabulary.hashes)
        phrases = self._find_phrases(matcher)
        # A key that occurs both as one token and as several must not count a document twice.
        is_also_phrase = np.isin(key_of_word, phrases.key, kind="table")
        token_indexes = np.flatnonzero(is_also_phrase.take(self.word_index))
        keys, _, counts = count_pairs(
            np.concatenate([phrases.key, key_of_word[self.word_index[token_indexes]]]),
            self.document_index[np.concatenate([phrases.first, token_indexes])],
        )
        single_words = np.flatnonzero((key_of_word >= 0) & ~is_also_phrase)
        return (
            np.concatenate([keys, key_of_word[single_words]]),
            np.concatenate([np.ones_like(counts), self.vocabulary.doc_freq[single_words]]),
            np.concatenate([counts, self.vocabulary.frequency[single_words]]),
        )

    def iter_matching_blocks(self, matcher: TermMatcher) -> Iterator[tuple[int, int, int]]:
        """Yield (document, start offset, end offset) of each block in which a match starts, in order."""
        is_key = matcher.look_up_hashes(self.vocabulary.hashes) >= 0
        single_tokens = np.flatnonzero(is_key.take(self.word_index))
        first_tokens = np.concatenate([single_tokens, self._find_phrases(matcher).first])
        documents = self.document_index[first_tokens]
        blocks = (first_tokens - get_range_starts(self.token_counts)[documents]) // _BLOCK_TOKENS
        block_counts = _count_blocks(self.token_counts)
        first_blocks = get_range_starts(block_counts)
        documents, blocks, _ = count_pairs(documents, blocks)
        for document, block in zip(documents.tolist(), blocks.tolist(), strict=True):
            index = first_blocks[document] + block
            is_last = block + 1 == block_counts[document]
            end = maxsize if is_last else int(self.block_offsets[index + 1])
            yield document, int(self.block_offsets[index]), end

    def _find_phrases(self, matcher: TermMatcher) -> Matches:
        scales = hashing.compute_hash_scales(self.vocabulary.lengths)
        return matcher.find_phrases(self.word_index, self.is_joined, self.vocabulary.hashes, scales)


def compute_text_digest(text: str) -> int:
    """Return a 63-bit hash of `text`, which fits both signed and unsigned 64-bit integers."""
    return int.from_bytes(sha256(text.encode("utf-16-le", "surrogatepass")).digest()[:8]) >> 1


def count_pairs(major: np.ndarray, minor: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the distinct pairs of `major` and `minor` values in sorted order, and their counts."""
    minor_bits = int(minor.max(initial=0)).bit_length()
    total_bits = int(major.max(initial=0)).bit_length() + minor_bits
    dtype: type[np.signedinteger] = np.int32 if total_bits < 32 else np.int64
    pairs, counts = np.unique((major.astype(dtype) << minor_bits) | minor.astype(dtype), return_counts=True)
    return pairs >> minor_bits, pairs & ((1 << minor_bits) - 1), counts


def build_shard(texts: Mapping[int, str], language: Language, run: Run | None = None) -> IndexShard:
    """Index `texts`, which maps each document's digest to its text."""
    tokens = language.tokenize("\n".join(texts.values()), run)
    text_offsets = np.cumsum([0, *(len(text) + 1 for text in texts.values())])
    token_bounds = tokens.start.searchsorted(text_offsets)
    token_counts = np.diff(token_bounds)
    words_before_token = np.concatenate([[0], np.cumsum(tokens.link < GUESSED)])

    block_counts = _count_blocks(token_counts)
    block_in_document = concatenate_ranges(np.zeros_like(block_counts), block_counts)
    block_first_tokens = np.repeat(token_bounds[:-1], block_counts) + block_in_document * _BLOCK_TOKENS

    gloss_hashes, bracket_offsets = find_gloss_ngrams(tokens)
    gloss_documents = text_offsets.searchsorted(bracket_offsets, side="right") - 1
    vocabulary, word_index = _build_vocabulary(
        tokens.word_index, tokens.hashes, hashing.get_string_lengths(tokens.words), token_counts
    )
    return IndexShard(
        vocabulary=vocabulary,
        digests=np.fromiter(texts, np.uint64),
        token_counts=token_counts,
        word_counts=np.diff(words_before_token[token_bounds]),
        word_index=word_index,
        is_joined=tokens.link != BREAK,
        block_offsets=tokens.start[block_first_tokens] - np.repeat(text_offsets[:-1], block_counts),
        gloss_hashes=gloss_hashes,
        gloss_documents=gloss_documents,
        gloss_offsets=bracket_offsets - text_offsets[gloss_documents],
    )


def merge_shards(shards: Sequence[IndexShard], is_kept: np.ndarray) -> IndexShard:
    """Return one shard of the documents where `is_kept` is true. No data of the others remains."""

    def concatenate(select: Callable[[IndexShard], np.ndarray]) -> np.ndarray:
        return np.concatenate(list(map(select, shards)))

    def concatenate_indexes(select: Callable[[IndexShard], np.ndarray], sizes: list[int]) -> np.ndarray:
        bases = get_range_starts(np.array(sizes))
        return np.concatenate([select(shard) + base for shard, base in zip(shards, bases, strict=True)])

    token_counts = concatenate(lambda shard: shard.token_counts)
    is_token_kept = np.repeat(is_kept, token_counts)
    is_block_kept = np.repeat(is_kept, _count_blocks(token_counts))
    vocabulary_sizes = [len(shard.vocabulary.hashes) for shard in shards]
    vocabulary, word_index = _build_vocabulary(
        concatenate_indexes(lambda shard: shard.word_index, vocabulary_sizes)[is_token_kept],
        concatenate(lambda shard: shard.vocabulary.hashes),
        concatenate(lambda shard: shard.vocabulary.lengths),
        token_counts[is_kept],
    )
    document_counts = [len(shard.digests) for shard in shards]
    gloss_documents = concatenate_indexes(lambda shard: shard.gloss_documents, document_counts)
    is_gloss_kept = is_kept[gloss_documents]
    new_document_index = np.cumsum(is_kept) - 1
    return IndexShard(
        vocabulary=vocabulary,
        digests=concatenate(lambda shard: shard.digests)[is_kept],
        token_counts=token_counts[is_kept],
        word_counts=concatenate(lambda shard: shard.word_counts)[is_kept],
        word_index=word_index,
        is_joined=concatenate(lambda shard: shard.is_joined)[is_token_kept],
        block_offsets=concatenate(lambda shard: shard.block_offsets)[is_block_kept],
        gloss_hashes=concatenate(lambda shard: shard.gloss_hashes)[is_gloss_kept],
        gloss_documents=new_document_index[gloss_documents[is_gloss_kept]],
        gloss_offsets=concatenate(lambda shard: shard.gloss_offsets)[is_gloss_kept],
    )


def _count_blocks(token_counts: np.ndarray) -> np.ndarray:
    return (token_counts + _BLOCK_TOKENS - 1) // _BLOCK_TOKENS


def _repeat_indexes(counts: np.ndarray) -> np.ndarray:
    return np.repeat(np.arange(len(counts), dtype=np.int32), counts)


def _build_vocabulary(
    word_index: np.ndarray, hashes: np.ndarray, lengths: np.ndarray, token_counts: np.ndarray
) -> tuple[Vocabulary, np.ndarray]:
    """Return the distinct words that `word_index` refers to, and `word_index` remapped to them."""
    used_words = np.flatnonzero(np.bincount(word_index))
    distinct = hashing.group_values(hashes[used_words])
    new_index = np.zeros(len(hashes), np.intp)
    new_index[used_words] = distinct.group_index
    word_index = new_index.take(word_index)
    word_of_pair, _, _ = count_pairs(word_index, _repeat_indexes(token_counts))
    vocabulary = Vocabulary(
        hashes=distinct.values,
        lengths=lengths[used_words[distinct.first_index]],
        doc_freq=np.bincount(word_of_pair),
        frequency=np.bincount(word_index),
    )
    return vocabulary, word_index
