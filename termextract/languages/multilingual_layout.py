"""Hyphenation in the languages other than Chinese and English."""

from collections.abc import Mapping, Sequence
from typing import override

from termextract.languages import lexicon
from termextract.languages.base import Language
from termextract.languages.layout import LayoutRules
from termextract.text.hashing import hash_strings

_CONJUNCTIONS = ("und", "oder", "bzw", "sowie")  # after a suspended hyphen: Ein- und Ausgang
_CLOSED_COMPOUND_SUBTAGS = ("de", "nl")
_MIN_COMPOUND_PART_ZIPF, _MIN_COMPOUND_PART_LENGTH = 3.8, 4


class MultilingualLayoutRules(LayoutRules):
    def __init__(self, language: Language) -> None:
        self._language = language

    @override
    def get_word_frequencies(self, words: Sequence[str]) -> dict[str, float]:
        entries = self._language.look_up_entries(hash_strings(self._language.compute_term_keys(words)))
        return dict(zip(words, (entries["zipf"] / lexicon.STEPS).tolist(), strict=True))

    @override
    def resolve_hyphen(self, left: str, right: str, frequencies: Mapping[str, float]) -> str:
        """Join "Wärme-" and "pumpe", but keep the hyphens of Öl-Filter and court-circuit."""
        if right in _CONJUNCTIONS:
            return "- "
        if len(left) == 1 or left[-1:].isupper() != right[:1].isupper():
            return "-"
        if frequencies[left + right] or self._language.tag in _CLOSED_COMPOUND_SUBTAGS:
            return ""
        is_compound = all(
            len(part) >= _MIN_COMPOUND_PART_LENGTH and frequencies[part] >= _MIN_COMPOUND_PART_ZIPF
            for part in (left, right)
        )
        return "-" if is_compound else ""
