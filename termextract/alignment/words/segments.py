"""One side of a memory, as arrays of tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from termextract.languages.pairs.base import WordClasses, WordRules
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text.arrays import get_range_starts
from termextract.text.characters import encode_code_points
from termextract.text.hashing import compute_hash_scales, get_string_lengths, group_values, hash_strings
from termextract.text.tokens import BREAK, GLUED, Tokens

INNER = GLUED + 1  # the link between the parts of a compound, as in 神经|网络
MAX_SPAN_LENGTH = 7  # tokens in a translation
FREQUENCY_STEPS = 16  # quantization steps in one unit of ln(frequency)

_STOP_WORD_SIZE = 0.1
_MIN_IDEOGRAPHIC_RATIO = 0.1


@dataclass(kw_only=True)
class TokenizedSegments:
    rules: WordRules
    text: np.ndarray  # UTF-8, so that only the displayed segments are decoded
    # One item for each segment, and one more
    text_bounds: np.ndarray
    token_bounds: np.ndarray
    # One item for each token
    word_index: np.ndarray
    link: np.ndarray
    start: np.ndarray  # the offset in its segment's text
    end: np.ndarray
    is_capitalized: np.ndarray
    ngram_frequency: np.ndarray  # [n - 1, token]: the quantized ln(frequency) of the n-gram at the token
    # One item for each distinct word, as in the cached properties
    hashes: np.ndarray
    lengths: np.ndarray
    is_ideographic: np.ndarray

    def __len__(self) -> int:
        return len(self.token_bounds) - 1

    @property
    def is_mostly_ideographic(self) -> bool:
        return bool(self.is_ideographic[self.word_index].mean() > _MIN_IDEOGRAPHIC_RATIO)

    def get_text(self, segment: int) -> str:
        return self.text[self.text_bounds[segment] : self.text_bounds[segment + 1]].tobytes().decode()

    def find_segments(self, tokens: np.ndarray) -> np.ndarray:
        """Return the index of each token's segment."""
        return self.token_bounds.searchsorted(tokens, "right") - 1

    def hash_spans(self, start: np.ndarray, length: np.ndarray) -> np.ndarray:
        """Return the key hash of each span of `length` tokens from `start`."""
        hashes = np.zeros(len(start), np.uint64)
        for offset in reversed(range(int(length.max(initial=0)))):
            active = np.flatnonzero(length > offset)
            word = self.word_index[start[active] + offset]
            hashes[active] = self.hashes[word] + self.scales[word] * hashes[active]
        return hashes

    @cached_property
    def scales(self) -> np.ndarray:
        return compute_hash_scales(self.lengths)

    @cached_property
    def tags(self) -> np.ndarray:
        return self.rules.look_up_tags(self.hashes)

    @cached_property
    def classes(self) -> WordClasses:
        return self.rules.classify_words(self.hashes)

    @property
    def is_stop_word(self) -> np.ndarray:
        return self.classes.is_stop_word

    @cached_property
    def occurs_in_lowercase(self) -> np.ndarray:
        return np.bincount(self.word_index[~self.is_capitalized], minlength=len(self.hashes)) > 0

    @cached_property
    def word_size(self) -> np.ndarray:
        """The size of each word, in a unit that is comparable across languages."""
        sizes = self.rules.estimate_word_sizes(self.lengths, self.is_ideographic)
        return np.where(self.is_stop_word, _STOP_WORD_SIZE, sizes).astype(np.float32)


class _SplitTokens(NamedTuple):
    words: list[str]
    word_index: np.ndarray
    link: np.ndarray
    start: np.ndarray
    end: np.ndarray


def tokenize_segments(
    texts: Sequence[str], rules: WordRules, run: Run
) -> tuple[TokenizedSegments, list[str]]:
    """Return the tokenized `texts`, and their distinct words."""
    joined_text = "\n".join(texts)
    tokens = rules.language.tokenize(joined_text, run)
    words, word_index, link, start, end = _split_tokens(tokens, rules.split_compounds(tokens.words))
    text_offsets = np.cumsum([0, *(len(text) + 1 for text in texts)])
    token_bounds = start.searchsorted(text_offsets)
    initials = encode_code_points(joined_text)[start].astype(np.uint32).view("U1")
    segment_offset = np.repeat(text_offsets[:-1], np.diff(token_bounds))
    encoded = [text.encode(errors="replace") for text in texts]
    hashes, lengths = hash_strings(words), get_string_lengths(words)
    segments = TokenizedSegments(
        rules=rules,
        text=np.frombuffer(b"".join(encoded), np.uint8),
        text_bounds=np.cumsum([0, *map(len, encoded)]),
        token_bounds=token_bounds,
        word_index=word_index,
        link=link,
        start=(start - segment_offset).astype(np.int32),
        end=(end - segment_offset).astype(np.int32),
        is_capitalized=np.strings.isupper(initials),
        ngram_frequency=_count_ngrams(hashes[word_index], compute_hash_scales(lengths)[word_index], link),
        hashes=hashes,
        lengths=lengths,
        is_ideographic=np.array([rules.is_ideographic(word) for word in words], bool),
    )
    return segments, words


def _split_tokens(tokens: Tokens, word_parts: list[list[str]]) -> _SplitTokens:
    """Replace each token by the parts of its word. `word_parts` is parallel to `tokens.words`."""
    indexes: dict[str, int] = {}
    part_word = np.array(
        [indexes.setdefault(part, len(indexes)) for parts in word_parts for part in parts], np.int32
    )
    part_offset = np.array(
        [len("".join(parts[:index])) for parts in word_parts for index in range(len(parts))], np.int32
    )
    part_counts = np.array([len(parts) for parts in word_parts], np.intp)
    repeats = part_counts[tokens.word_index]
    part = concatenate_ranges(get_range_starts(part_counts)[tokens.word_index], repeats)
    start = np.repeat(tokens.start, repeats) + part_offset[part]
    link = np.where(part_offset[part] > 0, np.uint8(INNER), np.repeat(tokens.link, repeats))
    end = np.where(np.roll(link, -1) == INNER, np.roll(start, -1), np.repeat(tokens.end, repeats))
    return _SplitTokens(list(indexes), part_word[part], link, start, end)


def _count_ngrams(hashes: np.ndarray, scales: np.ndarray, link: np.ndarray) -> np.ndarray:
    """Return `ngram_frequency`. A unique n-gram is not extended, since its extensions are unique too."""
    table = np.zeros((MAX_SPAN_LENGTH + 1, len(hashes)), np.uint8)
    is_joined = np.append(link != BREAK, False)
    start, ngram_hash, ngram_scale = np.arange(len(hashes)), hashes, scales
    for length in range(1, MAX_SPAN_LENGTH + 2):
        if not len(start):
            break
        groups = group_values(ngram_hash)
        quantized = np.minimum(np.log(groups.sizes) * FREQUENCY_STEPS + 0.5, 255)
        table[length - 1, start] = quantized[groups.group_index]
        is_active = (groups.sizes > 1)[groups.group_index] & is_joined[start + length]
        start, ngram_hash, ngram_scale = start[is_active], ngram_hash[is_active], ngram_scale[is_active]
        ngram_hash = ngram_hash + ngram_scale * hashes[start + length]
        ngram_scale = ngram_scale * scales[start + length]
    return table
