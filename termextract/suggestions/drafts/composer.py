"""A beam search over the ways to split a term, and over the translations of its parts."""

from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter

from termextract.languages.pairs.draft_rules import DraftRules, split_units
from termextract.suggestions.drafts.known_terms import KnownTerm, KnownTerms
from termextract.suggestions.drafts.parts import MAX_UNITS

# The cost, the text, and each part's origin: a known term, `True` for the dictionary, `False` if copied.
type Hypothesis = tuple[int, str, tuple[KnownTerm | bool, ...]]

_BEAM_SIZE = 4
_BEAM_WIDTH = 32  # the greatest cost above the best hypothesis
_JOIN_COST = 16
_CHARACTER_COST = 12  # of a known part that is a single character, which is rarely a word
_get_cost = itemgetter(0)


class Composer:
    """Caches its results, so `known_terms` must not change during its lifetime."""

    def __init__(self, rules: DraftRules, known_terms: KnownTerms) -> None:
        self._rules, self._known_terms = rules, known_terms
        self._parts: tuple[dict[str, Sequence[Hypothesis]], ...] = ({}, {})  # by `is_head`, then by key
        self._modifiers: dict[str, Sequence[Hypothesis]] = {}
        self._term = ""

    def compose(self, key: str, term: str) -> Sequence[Hypothesis]:
        """Return the best translations of `key`. Untranslated words are copied from `term`."""
        self._term = term
        if len(key) > MAX_UNITS and len(split_units(key)) > MAX_UNITS:
            return self._look_up(key, True)
        return self._search(key, True)

    def _search(self, key: str, is_head: bool) -> Sequence[Hypothesis]:
        hypotheses = list(self._look_up(key, is_head))
        max_cost = hypotheses[0][0] + _BEAM_WIDTH if hypotheses else 10_000
        offsets = accumulate(map(len, split_units(key)[:-1])) if " " in key else range(1, len(key))
        if " " in key and (inverted := self._rules.split_inverted(key)):
            hypotheses += self._join(self._search(inverted[0], False), self._search(inverted[1], is_head))
            offsets = range(0)
        for offset in offsets:
            right = self._look_up(key[offset:], is_head)
            if not right or right[0][0] + _JOIN_COST > max_cost:
                continue
            if (left := self._modifiers.get(key[:offset])) is None:
                left = self._modifiers[key[:offset]] = self._search(key[:offset], False)
            if left and (cost := left[0][0] + right[0][0] + _JOIN_COST) <= max_cost:
                max_cost = min(max_cost, cost + _BEAM_WIDTH)
                hypotheses += self._join(left, right)
        if not hypotheses:
            return ()
        hypotheses.sort(key=_get_cost)
        by_text: dict[str, Hypothesis] = {}
        for hypothesis in hypotheses:
            if hypothesis[0] > max_cost or len(by_text) == _BEAM_SIZE:
                break
            by_text.setdefault(hypothesis[1], hypothesis)
        return list(by_text.values())

    def _join(self, left: Sequence[Hypothesis], right: Sequence[Hypothesis]) -> list[Hypothesis]:
        if self._rules.is_order_reversed:
            left, right = right, left
        return [
            (left_cost + right_cost + _JOIN_COST, f"{left_text} {right_text}", left_origins + right_origins)
            for rank, (left_cost, left_text, left_origins) in enumerate(left[:3])
            for right_cost, right_text, right_origins in right[: 3 - rank]
        ]

    def _look_up(self, key: str, is_head: bool) -> Sequence[Hypothesis]:
        """Return the translations of `key` as one part, best first."""
        if (cached := self._parts[is_head].get(key)) is not None:
            return cached
        translations = self._rules.look_up(key, is_head)
        if not (translations or key[-1] == " " or key in self._known_terms):
            return ()
        hypotheses: list[Hypothesis] = [(cost, text, (True,)) for cost, text in translations]
        if key in self._known_terms:
            extra_cost = _CHARACTER_COST if len(key) == 1 else 0
            hypotheses += [
                (cost + extra_cost, text, (term,))
                for cost, text, term in self._known_terms.look_up(key, is_head)
            ]
        if key[-1] == " " and len(split_units(key)) == 1:
            start = self._term.lower().find(key[:-1])
            word = self._term[start : start + len(key) - 1] if start >= 0 else key[:-1]
            if (copy_cost := self._rules.get_copy_cost(word)) is not None:
                hypotheses.append((copy_cost, word, (False,)))
        if len(hypotheses) > 1 and hypotheses[-1][2] != (True,):
            hypotheses.sort(key=_get_cost)
            hypotheses = list({item[1]: item for item in reversed(hypotheses)}.values())
            hypotheses.sort(key=_get_cost)
        self._parts[is_head][key] = hypotheses
        return hypotheses
