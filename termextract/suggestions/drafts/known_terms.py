"""The user's translations of terms, and of the parts learned from them."""

from collections import defaultdict
from collections.abc import Iterable
from math import log
from typing import NamedTuple

from termextract.languages.pairs.draft_rules import DraftRules
from termextract.suggestions.drafts.parts import Part, align_parts

_TERM_WEIGHT = 3  # of a whole term, relative to one confirmed part
_OTHER_ROLE_WEIGHT = 0.5  # of a head's translation used for a modifier, or the reverse
_SMOOTHING = 0.5
_BONUS = 14  # subtracted from the cost, so that the user's wording precedes the dictionary's


class KnownTerm(NamedTuple):
    key: str
    term: str
    translation: str
    origin: str  # the name of its file


class KnownTerms:
    def __init__(self, rules: DraftRules) -> None:
        self._rules = rules
        self._parts: dict[str, list[tuple[Part, KnownTerm]]] = defaultdict(list)  # by the part's key
        self._part_keys: dict[KnownTerm, list[str]] = {}
        self._stems: dict[str, set[str]] = {}  # a cache, by key

    def __contains__(self, key: str) -> bool:
        return key in self._parts

    def update_terms(self, terms: Iterable[KnownTerm]) -> bool:
        """Make `terms` the known terms, and return whether that is a change. Only new terms are aligned."""
        current = dict.fromkeys(terms)
        removed = [term for term in self._part_keys if term not in current]
        added = [term for term in current if term not in self._part_keys]
        for term in removed:
            for key in self._part_keys.pop(term):
                self._parts[key] = [item for item in self._parts[key] if item[1] != term]
                self._stems.pop(key, None)
        for term in added:
            self._add_part(Part(term.key, term.translation, True, _TERM_WEIGHT), term)
        for term in sorted(added, key=lambda term: len(term.key)):  # short terms help to split long ones
            for part in list(align_parts(term.key, term.translation, self._rules, self._is_known)):
                self._add_part(part._replace(text=self._rules.remove_title_case(part.key, part.text)), term)
        return bool(removed or added)

    def look_up(self, key: str, is_head: bool) -> list[tuple[int, str, KnownTerm]]:
        """Return each translation's cost and text, and the term that is the best evidence for it."""
        weights: dict[str, float] = defaultdict(float)
        evidence: dict[str, KnownTerm] = {}
        for part, term in sorted(self._parts.get(key, ()), key=lambda item: -item[0].weight):
            weights[part.text] += part.weight * (1 if part.is_head == is_head else _OTHER_ROLE_WEIGHT)
            evidence.setdefault(part.text, term)
        total = sum(weights.values()) + _SMOOTHING
        return [
            (round(-10 * log(weight / total)) - _BONUS, text, evidence[text])
            for text, weight in weights.items()
        ]

    def _add_part(self, part: Part, term: KnownTerm) -> None:
        self._parts[part.key].append((part, term))
        self._part_keys.setdefault(term, []).append(part.key)
        if part.key in self._stems:
            self._stems[part.key].add(self._rules.stem_translation(part.text))

    def _is_known(self, key: str, text: str) -> bool:
        stem = self._rules.stem_translation
        if (stems := self._stems.get(key)) is None:
            texts = [text for is_head in (True, False) for _, text in self._rules.look_up(key, is_head)]
            texts += [part.text for part, _ in self._parts.get(key, ())]
            stems = self._stems[key] = set(map(stem, [*texts, key.strip()]))
        return stem(text) in stems
