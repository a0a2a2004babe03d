"""Searching a job's text without tokenizing all of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from termextract.languages.base import Language
from termextract.text.characters import encode_code_points
from termextract.text.spacing import is_unspaced

MAX_MATCH_COUNT = 10_000

# Segmentation never depends on text beyond one of these.
_PASSAGE_END = re.compile(r"[\n。]|\.(?<=[a-z]{4}\.) (?=[A-Z])")
_SPACED_WORD = re.compile(r"[A-Za-z\u00c0-\u052f]+")


class TextIndex:
    """It ignores letter case and the differences that `language` normalizes."""

    def __init__(self, text: str, language: Language) -> None:
        self._text, self._language = text, language
        self._normalized_text = language.normalize(text)
        self._folded_text = _to_lower_case(self._normalized_text)

    def find_matches(self, query: str) -> np.ndarray:
        """Return the (start, end) of the first `MAX_MATCH_COUNT` literal matches of `query`."""
        folded_query = _to_lower_case(self._language.normalize(query))
        pattern = "[ -]".join(map(re.escape, folded_query.replace("-", " ").split()))
        matches = re.finditer(pattern, self._folded_text) if pattern else ()
        spans = [match.span() for match, _ in zip(matches, range(MAX_MATCH_COUNT), strict=False)]
        return np.array(spans, np.intp).reshape(-1, 2)

    def find_passages(self, terms: Sequence[str]) -> np.ndarray:
        """Return the (start, end) of the passages that can contain any of `terms`, in any surface form."""
        if any(map(_PASSAGE_END.search, terms)):
            return np.array([[0, len(self._text)]])
        bounds = self._passage_bounds
        is_selected = np.zeros(len(bounds) - 1, bool)
        for term in terms:
            has_all_words = np.ones(len(is_selected), bool)
            for pattern in self._list_required_patterns(term):
                offsets = [match.start() for match in re.finditer(pattern, self._folded_text)]
                passages = bounds.searchsorted(offsets, "right") - 1
                has_all_words &= np.bincount(passages, minlength=len(is_selected)) > 0
            is_selected |= has_all_words
        return np.column_stack([bounds[:-1], bounds[1:]])[is_selected]

    @cached_property
    def _passage_bounds(self) -> np.ndarray:
        return np.unique([0, *(match.end() for match in _PASSAGE_END.finditer(self._text)), len(self._text)])

    @cached_property
    def _forms_by_key(self) -> dict[str, set[str]]:
        """The text's spaced words in lower case, by their keys."""
        words = _SPACED_WORD.findall(" ".join(set(self._normalized_text.split())))
        return self._group_by_key(set(words))

    @cached_property
    def _letters_by_key(self) -> dict[str, set[str]]:
        """The text's unspaced letters, by their keys: 粘 and 黏 have the same one."""
        code_points = np.flatnonzero(np.bincount(encode_code_points(self._normalized_text)))
        return self._group_by_key(filter(is_unspaced, map(chr, code_points.tolist())))

    def _group_by_key(self, forms: Iterable[str]) -> dict[str, set[str]]:
        forms, groups = list(forms), defaultdict(set)
        for form, key in zip(forms, self._language.compute_term_keys(forms), strict=True):
            groups[key].add(_to_lower_case(form))
        return groups

    def _list_required_patterns(self, term: str) -> list[str]:
        """Return patterns that all match in the folded text of any occurrence of `term`."""
        term = self._language.normalize(term)
        unspaced = "".join(letter if letter.isalpha() and is_unspaced(letter) else " " for letter in term)
        words = sorted(_SPACED_WORD.findall(term), key=len)[-2:]  # the longest are the most selective
        patterns = [self._build_run_pattern(run) for run in unspaced.split()]
        return [*patterns, *map(self._build_word_pattern, words)] or re.findall(r"\d+", term)

    def _build_run_pattern(self, run: str) -> str:
        keyed_letters = zip(run, self._language.compute_term_keys(list(run)), strict=True)
        classes = ("".join({letter, *self._letters_by_key.get(key, ())}) for letter, key in keyed_letters)
        return "".join(f"[{re.escape(letters)}]" for letters in classes)

    def _build_word_pattern(self, word: str) -> str:
        keys = self._language.compute_term_keys([word, word.lower(), word.capitalize()])
        forms = {_to_lower_case(word), *(form for key in keys for form in self._forms_by_key.get(key, ()))}
        # A form that contains another adds no passage, and a single literal is searched fastest.
        return "|".join(form for form in forms if not any(other in form for other in forms - {form}))


def _to_lower_case(text: str) -> str:
    return text.replace("İ", "i").lower()  # "İ".lower() has two characters
