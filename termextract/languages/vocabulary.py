"""Computes the `Vocabulary` of a job from word lists, the lexicon and each language's rules."""

from functools import cache

import numpy as np

from termextract.languages.annotations import Vocabulary
from termextract.languages.definition import Definition, WordList, build_owner_table
from termextract.languages.token_spans import IS_UNSPACED_CLASS
from termextract.languages.tokenizer import get_tokenizer
from termextract.text.arrays import get_range_starts, shift_left, shift_right
from termextract.text.characters import FOREIGN, NAME_DOT, build_class_mask
from termextract.text.hashing import find_sorted_indexes, hash_strings
from termextract.text.tokens import BREAK, CAPITAL, GLUED, Tokens

_MIN_UNSPACED_FRACTION = 0.1  # of a paragraph's tokens, for `in_unspaced_paragraph`
_IS_DIGIT = build_class_mask(b"0123456789")
_ADDRESS_PATTERN = r".+\.(?:com|org|edu|gov|cn|tw|hk|uk|html?)(?:\..*)? "


def build_vocabulary(tokens: Tokens, definitions: tuple[Definition, ...], entries: np.ndarray) -> Vocabulary:
    """Return the vocabulary of `tokens`. `entries` has the lexicon entry of each of its words."""
    vocabulary = Vocabulary(
        tokens, lambda name: find_sorted_indexes(_hash_word_list(definitions, name), tokens.hashes) >= 0
    )
    vocabulary.entry = entries
    _annotate_words(vocabulary, definitions)
    _annotate_surface_forms(vocabulary, definitions)
    _annotate_tokens(vocabulary)
    for definition in definitions:
        definition.annotate_vocabulary(vocabulary)
    return vocabulary


def assign_owners(
    vocabulary: Vocabulary, definitions: tuple[Definition, ...], first: np.ndarray, last: np.ndarray
) -> np.ndarray:
    """Return the index in `definitions` of the language that scores each n-gram from `first` to `last`.

    It is the unspaced language if the paragraph or an edge word is in it, else that of the first word.
    """
    first_word, last_word = vocabulary.tokens.word_index[first], vocabulary.tokens.word_index[last]
    is_spaced = [definition.has_spaced_words for definition in definitions]
    owners = vocabulary.owner[first_word]
    owners[owners < 0] = is_spaced.index(True) if any(is_spaced) else 0
    if not all(is_spaced):
        has_unspaced_edge = vocabulary.is_unspaced[first_word] | vocabulary.is_unspaced[last_word]
        owners[has_unspaced_edge | vocabulary.in_unspaced_paragraph[first]] = is_spaced.index(False)
    return owners


@cache
def _hash_word_list(definitions: tuple[Definition, ...], name: str) -> np.ndarray:
    words = [word for definition in definitions for word in definition.read_words(name)]
    return np.sort(hash_strings(get_tokenizer(definitions).compute_token_keys(words)))


def _annotate_words(vocabulary: Vocabulary, definitions: tuple[Definition, ...]) -> None:
    tokens = vocabulary.tokens
    vocabulary.frequency = np.bincount(tokens.word_index, minlength=len(tokens.words))
    vocabulary.sample_token = _find_sample_tokens(tokens.word_index, len(tokens.words))
    initial = tokens.character_classes[tokens.start[vocabulary.sample_token]]
    vocabulary.owner = build_owner_table(definitions)[initial]
    vocabulary.is_foreign = vocabulary.owner < 0
    vocabulary.is_unspaced = IS_UNSPACED_CLASS[initial] & ~vocabulary.is_foreign
    vocabulary.is_stop = vocabulary.find_listed_words(WordList.STOP_WORDS) | vocabulary.is_foreign
    vocabulary.is_linker = vocabulary.find_listed_words(WordList.LINKERS)
    vocabulary.is_unit = vocabulary.find_listed_words(WordList.UNITS)
    vocabulary.is_clitic = initial == ord("'")
    is_unknown = ~vocabulary.is_unspaced & (vocabulary.entry["tag"] == 0)
    vocabulary.is_address = vocabulary.match_words(_ADDRESS_PATTERN, is_unknown)
    units = "|".join(
        unit for definition in definitions for unit in definition.read_words(WordList.UNITS) if unit.isascii()
    )
    vocabulary.is_number = vocabulary.match_words(rf"[\d.,_]+(?:{units}|x[\d.]*)? ", _IS_DIGIT[initial])
    vocabulary.is_numeral = np.zeros(len(tokens.words), bool)


def _annotate_surface_forms(vocabulary: Vocabulary, definitions: tuple[Definition, ...]) -> None:
    tokens = vocabulary.tokens
    token = _find_sample_tokens(tokens.surface_index, len(tokens.surface_forms))
    word, start, end = tokens.word_index[token], tokens.start[token], tokens.end[token]
    initial = tokens.character_classes[start]

    def get_forms(mask: np.ndarray) -> list[str]:
        return [tokens.surface_forms[index] for index in np.flatnonzero(mask).tolist()]

    vocabulary.is_capitalized = CAPITAL[initial]
    has_caseless_class = (initial == FOREIGN) & ~vocabulary.is_foreign[word]
    vocabulary.is_capitalized[has_caseless_class] = [
        form[0].isupper() for form in get_forms(has_caseless_class)
    ]
    is_spaced = ~vocabulary.is_unspaced[word]
    vocabulary.has_inner_capital = np.zeros(len(token), bool)
    vocabulary.has_inner_capital[is_spaced] = [form[1:] != form[1:].lower() for form in get_forms(is_spaced)]
    vocabulary.is_inflected = np.zeros(len(token), bool)
    for index, definition in enumerate(definitions):
        is_own = is_spaced & (vocabulary.owner[word] == index)
        keys = [tokens.words[key_index] for key_index in word[is_own].tolist()]
        vocabulary.is_inflected[is_own] = definition.find_inflected(get_forms(is_own), keys)
    is_label = vocabulary.find_listed_words(WordList.LABELS) | vocabulary.is_stop
    vocabulary.takes_number = vocabulary.is_capitalized & ~is_label[word]
    # 5G, 4K and 4S are names, whereas 5g, 4k and 4s are quantities.
    is_name = (end - start == 2) & build_class_mask(b"GKS")[tokens.character_classes[end - 1]]
    vocabulary.is_number[word[is_name]] = False


def _annotate_tokens(vocabulary: Vocabulary) -> None:
    tokens = vocabulary.tokens
    word, classes = tokens.word_index, tokens.character_classes
    is_unspaced, is_stop, is_joined = (
        vocabulary.is_unspaced[word],
        vocabulary.is_stop[word],
        tokens.link != BREAK,
    )
    # A spaced word is no stop word next to unspaced text (A股, for循环), nor is the A of vitamin A.
    touches_unspaced = (is_joined & shift_right(is_unspaced)) | shift_left(is_joined & is_unspaced)
    is_capital_letter = vocabulary.is_capitalized[tokens.surface_index] & (tokens.end - tokens.start == 1)
    is_name_part = touches_unspaced | (is_capital_letter & is_joined & ~shift_right(is_stop))
    vocabulary.is_stop_token = is_stop & (is_unspaced | vocabulary.is_foreign[word] | ~is_name_part)

    is_glued = tokens.link == GLUED
    follows_slash = classes[tokens.start - 1] == ord("/")
    vocabulary.is_alternative = is_glued & follows_slash & (classes[tokens.start] >= ord("a"))
    is_glued &= ~(vocabulary.is_alternative & is_stop & shift_right(is_stop))  # and/or
    is_bound = (
        vocabulary.find_listed_words(WordList.BOUND_WORDS)[word] & is_joined & ~shift_right(is_unspaced)
    )
    vocabulary.is_glued = is_glued | is_bound

    sizes = np.diff(tokens.start.searchsorted(np.flatnonzero(classes == ord("\n"))), prepend=0)
    sizes = sizes[sizes > 0]  # the token count of each non-empty paragraph
    unspaced_counts = np.add.reduceat(is_unspaced, get_range_starts(sizes), dtype=np.int32)
    vocabulary.in_unspaced_paragraph = np.repeat(unspaced_counts > _MIN_UNSPACED_FRACTION * sizes, sizes)
    vocabulary.starts_sentence = _find_sentence_starts(tokens)


def _find_sample_tokens(value_of_token: np.ndarray, value_count: int) -> np.ndarray:
    """Return for each value the index of one token that has it."""
    token = np.zeros(value_count, np.intp)
    token[value_of_token] = np.arange(len(value_of_token))
    return token


def _find_sentence_starts(tokens: Tokens) -> np.ndarray:
    terminators = np.flatnonzero(build_class_mask(b"\n\t.!?:" + bytes([NAME_DOT]))[tokens.character_classes])
    is_start = np.zeros(len(tokens) + 1, bool)
    is_start[tokens.start.searchsorted(terminators)] = is_start[0] = True
    return is_start[:-1] & (tokens.link == BREAK)
