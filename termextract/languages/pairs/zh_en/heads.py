"""Detection of a gloss's head: the words before the bracket that it translates.

In 首先利用经验模态分解（empirical mode decomposition） no delimiter marks the term's start, and 分解 alone
must not get that translation.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termextract.languages import lexicon
from termextract.languages.pairs.zh_en import dictionary
from termextract.languages.pairs.zh_en.brackets import is_acronym
from termextract.languages.registry import get_language
from termextract.text.tokens import BREAK, GLUED, GUESSED

_MAX_TOKENS, _MAX_HEADS = 10, 3
_INNER_STOP_WORDS = frozenset(
    (*"的之与和到", "of ", "for ", "and ", "to ", "'s ")
)  # stop words that a term may contain
# Words that often precede a term, and nouns that often follow one without being glossed
_LEADING_WORDS = {
    *("利用", "运用", "使用", "应用", "基于", "结合", "引入", "实现", "传统", "用", "有", "受"),
    *("名叫", "叫做", "称作", "又称", "简称", "俗称", "called ", "named ", "using ", "following "),
}
_TRAILING_WORDS = {"方法", "技术", "算法", "模型", "理论", "问题", "法"}
_OPENING_QUOTES = tuple('“「『《"')

type _Similarities = Mapping[str, Mapping[str, float]]


class Head(NamedTuple):
    start: int  # in the words before the bracket
    confidence: float


class _Word(NamedTuple):
    key: str
    start: int
    link: int
    is_stop_word: bool
    is_verb: bool
    size: float  # about 1 for an ordinary English word


def find_heads(pairs: Sequence[tuple[str, str]], termhood: Mapping[str, float]) -> list[list[Head]]:
    """Return the likely heads, best first, for each (text before a bracket, gloss) in `pairs`."""
    if not pairs:
        return []
    words = _tokenize_endings([text for pair in pairs for text in pair])
    similarities = _compute_similarities({word.key for text in words for word in text})
    return [
        _score_heads(pair, context, [word for word in gloss if not word.is_stop_word], similarities, termhood)
        for pair, context, gloss in zip(pairs, words[::2], words[1::2], strict=True)
    ]


def _tokenize_endings(texts: list[str]) -> list[list[_Word]]:
    language = get_language("zh")
    stop_words = language.stop_words
    tokens = language.tokenize("\n".join(texts))
    offsets = np.cumsum([0, *(len(text) + 1 for text in texts)])
    bounds = tokens.start.searchsorted(offsets)
    is_verb = (language.look_up_entries(tokens.hashes)["tag"] == lexicon.TAGS.index("verb")).tolist()
    is_stop_word = [key.rstrip() in stop_words for key in tokens.words]
    sizes = [0 if stop else _estimate_size(key) for key, stop in zip(tokens.words, is_stop_word, strict=True)]
    starts = (tokens.start - np.repeat(offsets[:-1], np.diff(bounds))).tolist()
    words = [
        _Word(tokens.words[word], start, link, is_stop_word[word], is_verb[word], sizes[word])
        for word, start, link in zip(tokens.word_index.tolist(), starts, tokens.link.tolist(), strict=True)
    ]
    return [words[max(low, high - _MAX_TOKENS) : high] for low, high in pairwise(bounds.tolist())]


def _estimate_size(key: str) -> float:
    return len(key) / dictionary.HAN_PER_WORD if dictionary.is_han(key) else min(0.5 + len(key) / 15, 1.4)


def _compute_similarities(keys: set[str]) -> _Similarities:
    """Return for each key its similarity, from 0 to 1, to each key that may translate it."""
    chinese = [key for key in keys if dictionary.is_han(key)]
    by_stem = defaultdict(list)
    for key in keys.difference(chinese):
        by_stem[dictionary.stem_word(key)].append(key)
    stems = list(by_stem)
    similarities: dict[str, dict[str, float]] = {key: {key: 1.0} for key in keys}
    priors = (column.tolist() for column in dictionary.look_up_senses(chinese, stems))
    for word, stem, strength in zip(*priors, strict=True):
        for key in by_stem[stems[stem]]:
            total = min(similarities[key].get(chinese[word], 0) + 1.5 * strength, 1)
            similarities[key][chinese[word]] = similarities[chinese[word]][key] = total
    return similarities


def _ends_in_english(text: str) -> bool:
    return text.isascii() and text.endswith(" ") and text.count(" ") > 1


def _score_heads(
    texts: tuple[str, str],
    context: list[_Word],
    gloss: list[_Word],
    similarities: _Similarities,
    termhood: Mapping[str, float],
) -> list[Head]:
    """Return the best suffixes of `context`, scored by meaning, size and left boundary."""
    if not gloss or not context or context[-1].is_stop_word:
        return []
    is_gloss_acronym = is_acronym(texts[1])
    expected_size = sum(map(str.isupper, texts[1])) if is_gloss_acronym else sum(word.size for word in gloss)
    word_similarities = [[similarities[word.key].get(other.key, 0) for other in gloss] for word in context]
    is_leading = [
        word.is_stop_word or (word.key in _LEADING_WORDS and max(row) < 0.5)
        for word, row in zip(context, word_similarities, strict=True)
    ]
    gloss_coverage = [0.0] * len(gloss)
    key, size, support, scored = "", 0.0, 0.0, []
    for index in reversed(range(len(context))):
        word, similarity = context[index], max(word_similarities[index])
        if word.is_stop_word and not (word.key in _INNER_STOP_WORDS or similarity or word.link == GLUED):
            break
        is_label = not key and word.key in _TRAILING_WORDS and not is_gloss_acronym and similarity < 0.5
        key, size = word.key + key, size + word.size * (0.3 if is_label else 1)
        # Once the gloss is covered, an unrelated word is penalized.
        support += (
            word.size * (similarity - 3 * (1 - similarity) * (sum(gloss_coverage) / len(gloss)) ** 2)
            - word.is_stop_word
        )
        gloss_coverage = list(map(max, gloss_coverage, word_similarities[index], strict=False))
        # In English prose, a Chinese term starts where the Han characters do.
        is_quoted_chinese = dictionary.is_han(word.key) and _ends_in_english(texts[0][: word.start])
        if not (word.is_stop_word or is_label):
            is_boundary = word.link == BREAK or is_leading[index - 1] or is_quoted_chinese
            size_error = abs(math.log(size / expected_size))
            score = 1.5 * sum(gloss_coverage) + 0.5 * support - 2.5 * size_error - 0.1 * size
            score += 1.2 * is_boundary + 3 * texts[0][: word.start].endswith(_OPENING_QUOTES)
            score += 1.5 * termhood.get(key, 0) - 1.5 * (word.link >= GUESSED)
            score -= 2 * is_leading[index] + word.is_verb * (1 - similarity) * (
                0.3 if is_gloss_acronym else 0.8
            )
            # Size also counts: a new term is in no dictionary, but a remark rarely has its head's size.
            plausibility = (
                sum(gloss_coverage) / len(gloss) + 0.3 * is_boundary + 0.6 * math.exp(-2 * size_error**2)
            )
            plausibility = min(plausibility, 1) * math.exp(-2 * max(size_error - 0.5, 0))
            scored.append((math.exp(1.5 * score), word.start, plausibility))
        if word.link == BREAK or is_quoted_chinese:
            break
    total = sum(weight for weight, _, _ in scored)
    return [
        Head(start, plausibility * weight / total)
        for weight, start, plausibility in sorted(scored, reverse=True)[:_MAX_HEADS]
    ]
