"""The translations of a term's parts: 股东会决议 = shareholders' meeting resolution teaches 决议."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from termextract.languages.pairs.draft_rules import DraftRules, split_units

MAX_UNITS = 16  # words or unspaced characters of a term that is split or composed

_CHARACTERS_PER_WORD = 2
_MAX_SIZE_DIFFERENCE = 1.5  # in words, between a part and a translation that nothing confirms
_RESIDUAL_WEIGHT = 0.7  # of a part that is inferred from the rest of its term
_POSITIONAL_WEIGHT = 0.3  # of a part that is inferred from its position alone


class Part(NamedTuple):
    key: str
    text: str
    is_head: bool
    weight: float  # 1 if `is_known` confirms it


def align_parts(
    key: str, text: str, rules: DraftRules, is_known: Callable[[str, str], bool], is_head: bool = True
) -> Iterator[Part]:
    """Yield the parts of a term and its translation, by recursive binary splits.

    The best split has the most sides that `is_known(key, text)` confirms, then the most similar sizes.
    """
    source_splits = _list_splits(key, rules, is_key=True)
    target_splits = _list_splits(text, rules, is_key=False) if source_splits else []
    best: tuple[float, Part, Part] | None = None
    for left_key, right_key, left_size, right_size in source_splits:
        for left_text, right_text, left_text_size, right_text_size in target_splits:
            is_left_known, is_right_known = is_known(left_key, left_text), is_known(right_key, right_text)
            left_difference = 0 if is_left_known else abs(left_size - left_text_size)
            right_difference = 0 if is_right_known else abs(right_size - right_text_size)
            is_anchored = is_left_known or is_right_known
            difference = left_difference + right_difference
            if difference > (_MAX_SIZE_DIFFERENCE if is_anchored else 0):
                continue
            score = 2 * (is_left_known + is_right_known) - difference + min(left_size, right_size, 1) / 2
            if best is None or score > best[0]:
                weight = _RESIDUAL_WEIGHT if is_anchored else _POSITIONAL_WEIGHT
                left = Part(left_key, left_text, False, 1 if is_left_known else weight)
                best = score, left, Part(right_key, right_text, is_head, 1 if is_right_known else weight)
    for part in best[1:] if best else ():
        yield part
        yield from align_parts(part.key, part.text, rules, is_known, part.is_head)


def _list_splits(text: str, rules: DraftRules, *, is_key: bool) -> list[tuple[str, str, float, float]]:
    """Return (first, second, first's size, second's size), in the order of the source language."""
    units = split_units(text)
    if not 1 < len(units) <= MAX_UNITS:
        return []
    splits = [(text[:end], text[end:]) for end in accumulate(map(len, units[:-1]))]
    if inverted := rules.split_inverted(text):
        splits = [inverted]
    if not is_key:
        splits = [(first.strip(), second.strip()) for first, second in splits]
        if rules.is_order_reversed:
            splits = [(second, first) for first, second in splits]
    return [(first, second, _estimate_size(first), _estimate_size(second)) for first, second in splits]


def _estimate_size(text: str) -> float:
    """Return the approximate number of words."""
    return sum(
        1 / _CHARACTERS_PER_WORD if len(unit) == 1 and not unit.isascii() else 1 for unit in split_units(text)
    )
