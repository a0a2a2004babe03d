"""Whether a target segment has a wording."""

import re
from collections.abc import Iterable, Iterator, Sequence

from termextract.languages.inflection.rules import remove_diacritics
from termextract.qa.matching import AnalyzedTexts, Match

_ACRONYM = re.compile(r"(?<![A-Za-z])[A-Z][A-Za-z]?[A-Z]+(?![a-rt-z])")
_WORD_PREFIX = re.compile("multi|micro|electro|hydro|photo|poly|auto|inter|hyper")  # the ML of MLP
_MIN_COMPOUND_PART_LENGTH = 4
_MAX_COORDINATION_GAP = 3  # words, including the conjunction


class TargetWordings:
    """`matches` has every match in each segment, whose `term` is a value of `index_by_text`."""

    def __init__(self, target: AnalyzedTexts, wordings: Iterable[str]) -> None:
        self.index_by_text = {text: index for index, text in enumerate(dict.fromkeys(wordings))}
        self.wordings = AnalyzedTexts(list(self.index_by_text), target.language, segment=False)
        self.matches = target.find_matches(self.wordings)
        self._target = target
        self._verbs: dict[int, set[str]] = {}

    def has_variant(self, segment: int, wording: int) -> bool:
        """Return whether `segment` has a form of `wording` that `matches` does not cover."""
        target, text = self._target, self.wordings.texts[wording]
        if not target.language.has_spaced_words or not any(map(str.isalnum, text)):
            compact = target.rules.remove_citation_ending(self._remove_separators(text))
            return (not compact.isalpha() or not compact.isascii()) and (compact or text) in (
                self._remove_separators(target.texts[segment]) if compact else target.texts[segment]
            )
        if self._is_coordinated(segment, wording):
            return True
        if target.rules.has_endings:
            return self.find_inflected(segment, wording) is not None or self._has_compound(segment, wording)
        return self._has_initials(segment, wording)

    def has_verb(self, segment: int, wording: int) -> bool:
        """Return whether `segment` has the verb of a one-word `wording`: estimated, for estimation."""
        if wording not in self._verbs:
            words = self.wordings.list_text_words(wording)
            self._verbs[wording] = set(
                self._target.rules.list_verbs_of_noun(words[0]) if len(words) == 1 else ()
            )
        return not self._verbs[wording].isdisjoint(self._target.list_text_words(segment, as_base=True))

    def _is_coordinated(self, segment: int, wording: int) -> bool:
        """Return whether `wording` shares a word with another term: reset and update gates."""
        parts = self.wordings.list_text_words(wording, as_base=True)
        words, conjunctions = (
            self._target.list_text_words(segment, as_base=True),
            self._target.rules.conjunctions,
        )
        return any(
            words[index - split : index] == parts[:split]
            and words[index + gap : index + gap + len(parts) - split] == parts[split:]
            and not conjunctions.isdisjoint((words[index], words[index + gap - 1]))
            for split in range(1, len(parts))
            for index in range(split, len(words))
            if words[index - 1] == parts[split - 1]
            for gap in range(2, min(_MAX_COORDINATION_GAP, len(words) - index) + 1)
        )

    def find_inflected(self, segment: int, wording: int) -> tuple[int, int] | None:
        """Return the span of consecutive words that differ from `wording` only in their endings."""
        parts, words = self._list_forms(self.wordings, wording), self._list_forms(self._target, segment)
        is_same_word = self._target.rules.is_same_word
        for start in range(len(words) - len(parts) + 1 if parts else 0):
            if all(
                part[1] == word[1] or is_same_word(part[0], word[0])
                for part, word in zip(parts, words[start : start + len(parts)], strict=True)
            ):
                first = self._target.bounds[segment] + start
                return self._target.get_span(segment, first, first + len(parts) - 1)
        return None

    def _has_compound(self, segment: int, wording: int) -> bool:
        """Return whether `wording` is a part of a word, as Anode is of Graphitanoden."""
        if not self._target.rules.has_compounds:
            return False
        parts = self._list_forms(self.wordings, wording)
        compact = self._target.rules.remove_citation_ending("".join(form for form, _ in parts))
        if compact.isascii() and len(compact) < _MIN_COMPOUND_PART_LENGTH:
            return False
        text = remove_diacritics(self._remove_separators(self._target.texts[segment]))
        stem = compact.removesuffix("e") if len(compact) > _MIN_COMPOUND_PART_LENGTH else compact
        return stem in text or "".join(key for _, key in parts) in text

    def _has_initials(self, segment: int, wording: int) -> bool:
        """Return whether `segment` has `wording` with some of its words reduced to their initials."""
        wordings, target = self.wordings, self._target
        parts = wordings.list_text_words(wording, as_base=True)
        if len(parts) < 2 or not (acronyms := _ACRONYM.findall(target.texts[segment])):
            return False
        words = target.list_text_words(segment, as_base=True)
        text, lowered = f" {' '.join(words).lower()} ", {acronym.lower() for acronym in acronyms}
        return any(
            initials in lowered and f" {' '.join([*parts[:start], initials, *parts[end:]])} " in text
            for start, end, initials in _iter_initials(parts, target.language.stop_words)
        )

    def _remove_separators(self, text: str) -> str:
        return re.sub(
            r"""[\s\-‐‑–_*`"'“”‘’「」『』《》·・]""", "", self._target.language.normalize(text).lower()
        )

    @staticmethod
    def _list_forms(texts: AnalyzedTexts, index: int) -> list[tuple[str, str]]:
        """Return the surface form and the key of each word, in lower case and without diacritics."""
        first, end, tokens = texts.bounds[index], texts.bounds[index + 1], texts.tokens
        forms = (tokens.surface_forms[form] for form in tokens.surface_index[first:end].tolist())
        return [
            (remove_diacritics(form.lower()), remove_diacritics(key.lower()))
            for form, key in zip(forms, texts.list_words(first, end), strict=True)
        ]


def is_nested(match: Match, others: Iterable[Match]) -> bool:
    """Return whether one of `others` is longer than `match`, and contains it."""
    return any(
        other.start <= match.start and match.end <= other.end and other[:2] != match[:2] for other in others
    )


def _iter_initials(words: Sequence[str], stop_words: frozenset[str]) -> Iterator[tuple[int, int, str]]:
    """Yield the start, the end and the initials of each range of `words`, with and without stop words."""
    for start in range(len(words) - 1):
        for end in range(start + 2, len(words) + 1):
            yield start, end, "".join(word[:1] for word in words[start:end])
            yield start, end, "".join(word[:1] for word in words[start:end] if word not in stop_words)
    if words and (prefix := _WORD_PREFIX.match(words[0])):
        yield 0, len(words), "".join(word[:1] for word in (words[0], words[0][prefix.end() :], *words[1:]))
