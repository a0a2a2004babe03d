"""Symbols outside words that distinguish one term from another: 5% and 5, A* and A, Cl- and Cl."""

import re
import unicodedata
from functools import cache

import numpy as np

_PATTERN = r"""(?x)
    [^\s0-9A-Za-z\u3400-\u9fff.,;:!?'"()\[\]/\-]
  | -(?<![)\]]-) (?: (?<=[^\s-]-)(?!-) | (?=-?[^\s-])(?<![^\s(-]-) )  # a sign, but no dash: Cl- -20 --all
  | [:/](?<=\d.)(?=\d) | '(?<=\d.) | \.(?<!\S\.)(?=\d)               # 1:5 1/5 5' .5
"""
_SIGNIFICANT_PUNCTUATION = "%‰‱#*@&_\\§′″‴-:/'."
_IGNORED_SYMBOLS = "®™©℠`´•●○■□▪◆◇►▶"  # trademark signs, quotes and bullets


def find_symbols(
    text: str, starts: np.ndarray, ends: np.ndarray, is_joined: np.ndarray
) -> tuple[np.ndarray, list[str]]:
    """Return the offset and key of each symbol that is neither in a token nor between two joined tokens.

    `starts`, `ends` and `is_joined` have one item for each token of the normalized `text`.
    """
    offsets = np.array([match.start() for match in re.finditer(_PATTERN, text)], np.intp)
    following = ends.searchsorted(offsets, "right")
    is_outside = offsets < np.concatenate([starts, [len(text)]])[following]
    offsets = offsets[is_outside & ~np.concatenate([is_joined, [False]])[following]]
    keys = [_make_symbol_key(text[offset]) for offset in offsets.tolist()]
    return offsets[np.array(list(map(bool, keys)), bool)], list(filter(None, keys))


@cache
def _make_symbol_key(character: str) -> str:
    """Return "" for punctuation. Private-use characters are symbols: fonts map rare characters to them."""
    category = unicodedata.category(character)
    is_symbol = category[0] in "SNL" or category in ("Co", "Cn") or character in _SIGNIFICANT_PUNCTUATION
    if not is_symbol or character in _IGNORED_SYMBOLS:
        return ""
    if category == "No":  # NFKC would equate ① with 1
        return character
    key = unicodedata.normalize("NFKC", character).lower()
    return key + " " if key[-1].isascii() and key[-1].isalnum() else key  # ℃ has the key of °C
