"""The neighbors of each token, and the candidate features that derive from them."""

from functools import cache

import numpy as np

from termextract.languages.annotations import Vocabulary
from termextract.languages.definition import WordList
from termextract.languages.lexicon import TAGS
from termextract.text.characters import LIST_COMMA
from termextract.text.tokens import BREAK, GLUED, GUESSED

# A neighbor is a kind of punctuation, a kind of join, or a kind of word.
_PUNCTUATION_CLASSES = (b"\n\t", b".!?", b",;", bytes([LIST_COMMA]) + b"/", b"\"'", b"([", b")]", b":")
LINE, FULL_STOP, COMMA, LIST, QUOTE, OPENING, CLOSING, COLON, OTHER_PUNCTUATION = range(9)
GLUE, GUESS, NUMBER, LINKER, ARTICLE, STOP, CUE, WORD = range(9, 17)
_WORD_KINDS = (
    ("unknown", "noun", "name", "place", "technical"),
    ("verb", "idiom"),
    ("verbal noun", "participle"),
    ("adjective",),
    ("bound",),
)  # and a last kind for all other tags
_KIND_OF_TAG = np.array(
    [next((kind for kind, tags in enumerate(_WORD_KINDS) if tag in tags), len(_WORD_KINDS)) for tag in TAGS],
    np.uint8,
)
KIND_COUNT = WORD + len(_WORD_KINDS) + 1


class NeighborContext:
    """The neighbor of every token: the left one if `step` is -1, the right one if it is 1."""

    def __init__(self, vocabulary: Vocabulary, step: int) -> None:
        tokens = vocabulary.tokens
        link = tokens.link if step < 0 else np.roll(tokens.link, -1)
        breaks = np.flatnonzero(link == BREAK)
        self.word = np.roll(tokens.word_index, -step)  # -1 at punctuation
        self.word_kinds = _classify_words(vocabulary, step)  # one item a distinct word
        self.kind = self.word_kinds.take(self.word)
        self.word[breaks] = -1
        # Whether the neighbor ends any phrase
        self.is_boundary = (link == BREAK) | np.roll(vocabulary.is_stop_token, -step)
        self.kind[link == GLUED] = GLUE
        self.kind[link == GUESSED] = GUESS
        offsets = tokens.start[breaks] - 1 if step < 0 else tokens.end[breaks]
        offsets[tokens.character_classes[offsets] == ord(" ")] += step
        kind_of_class = np.full(128, OTHER_PUNCTUATION, np.uint8)
        for kind, marks in enumerate(_PUNCTUATION_CLASSES):
            kind_of_class[list(marks)] = kind
        self.kind[breaks] = kind_of_class[tokens.character_classes[offsets]]


def _classify_words(vocabulary: Vocabulary, step: int) -> np.ndarray:
    kinds = WORD + _KIND_OF_TAG[vocabulary.entry["tag"]]
    kinds[vocabulary.is_number | vocabulary.is_numeral] = NUMBER
    kinds[vocabulary.is_stop] = STOP
    kinds[vocabulary.is_linker] = LINKER
    kinds[vocabulary.find_listed_words(WordList.ARTICLES)] = ARTICLE
    kinds[vocabulary.find_listed_words(WordList.CUES_BEFORE if step < 0 else WordList.CUES_AFTER)] = CUE
    return kinds


@cache
def _build_frame_table() -> np.ndarray:
    """Return a (frames, neighbor pairs) mask. A frame is a context that is typical of a term."""
    left, left_boundary, right, right_boundary = np.indices((KIND_COUNT, 2, KIND_COUNT, 2)).reshape(4, -1)
    frames = [
        left_boundary,
        right_boundary,
        left_boundary & right_boundary,
        (left == LINE) & (right == LINE),  # a heading
        (left == LINE) & right_boundary,
        left_boundary & (right == LINE),
        (left == QUOTE) & (right == QUOTE),
        (left == OPENING) & (right == CLOSING),
        left_boundary & (right == OPENING),  # before its gloss or abbreviation
        (left == CUE) & right_boundary,
        (left <= COMMA) & (right == CUE),
        left_boundary & (right == CUE),
        (left <= FULL_STOP) & (right == COLON),
        ((left == LIST) & right_boundary) | (left_boundary & (right == LIST)),
        (left < OTHER_PUNCTUATION) & (right < OTHER_PUNCTUATION),
    ]
    return np.array(frames, bool)


def count_frames(
    contexts: tuple[NeighborContext, NeighborContext],
    owner: np.ndarray,
    first: np.ndarray,
    last: np.ndarray,
    candidate_count: int,
) -> np.ndarray:
    """Return (frames, candidates): how often each candidate is in quotes, a heading, after a cue etc."""
    left, right = contexts
    pair = (left.kind[first] * 2 + left.is_boundary[first]).astype(np.intp) * (2 * KIND_COUNT)
    pair += right.kind[last] * 2 + right.is_boundary[last]
    return np.array(
        [np.bincount(owner[frame[pair]], minlength=candidate_count) for frame in _build_frame_table()],
        np.float32,
    )


def count_kinds(
    context: NeighborContext, owner: np.ndarray, token: np.ndarray, candidate_count: int
) -> np.ndarray:
    """Return (kinds, candidates): how often each kind of neighbor occurs in `context`."""
    counts = np.bincount(
        context.kind[token].astype(np.intp) * candidate_count + owner, minlength=KIND_COUNT * candidate_count
    )
    return counts.reshape(KIND_COUNT, candidate_count).astype(np.float32)


def compute_branching_features(
    context: NeighborContext, owner: np.ndarray, token: np.ndarray, count: np.ndarray
) -> list[np.ndarray]:
    """Return the branching entropy, where each boundary is a distinct neighbor, and related statistics."""
    pairs = np.sort((owner << 32 | context.word[token])[~context.is_boundary[token]])
    starts = np.flatnonzero(np.diff(pairs, prepend=-1))
    sizes, pair_owner = np.diff(starts, append=len(pairs)), pairs[starts] >> 32
    entropy = np.log(count) - np.bincount(pair_owner, sizes * np.log(sizes), len(count)) / count
    max_size = np.zeros(len(count), sizes.dtype)
    np.maximum.at(max_size, pair_owner, sizes)
    distinct_counts = np.bincount(pair_owner, minlength=len(count))
    return [entropy, max_size / count, (max_size == count) & (count > 1), np.log1p(distinct_counts)]
