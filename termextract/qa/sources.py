"""The occurrences of glossary terms in the source that call for the glossary's translation."""

from collections.abc import Sequence

from termextract.qa.entries import Entry, list_spellings
from termextract.qa.matching import EXACT, PARTIAL, AnalyzedTexts, Match
from termextract.text.tokens import OPEN

_MAX_ACRONYM_LENGTH = 5


class SourceTerms:
    """`matches` has every match in each segment, and `entry_indexes` the entry of each `Match.term`."""

    def __init__(self, source: AnalyzedTexts, entries: Sequence[Entry]) -> None:
        spellings = [
            (text, index) for index, entry in enumerate(entries) for text in list_spellings([entry.term])
        ]
        self._source, self._entries = source, entries
        self.entry_indexes = [index for _, index in spellings]
        self._terms = terms = AnalyzedTexts([text for text, _ in spellings], source.language, segment=False)
        self._is_verb = terms.rules.find_verbs(terms.words)
        self._stop_words = source.language.stop_words
        self.matches = source.find_matches(terms)

    def list_occurrences(self, segment: int) -> list[Match]:
        """Return the certain matches in `segment` that are not inside a longer or closer match."""
        occurrences: list[Match] = []
        outer = None
        for match in self.matches[segment]:
            if outer and match.end <= outer.end and (match.start, match.end) != (outer.start, outer.end):
                continue
            if not self._is_certain(segment, match):
                if match.level == PARTIAL or (outer and match.end <= outer.end):
                    continue
                outer = match  # it still covers the terms inside it
                continue
            if occurrences and occurrences[-1][:2] == match[:2]:
                if match.level >= occurrences[-1].level:
                    continue
                occurrences.pop()
            occurrences.append(outer := match)
        return occurrences

    def _is_certain(self, segment: int, match: Match) -> bool:
        source, terms = self._source, self._terms
        if match.level == PARTIAL:
            return source.is_valid_partial_match(segment, match)
        term, text = terms.texts[match.term], source.texts[segment][match.start : match.end]
        if text == term:
            return True
        if term.isupper() and len(term) <= _MAX_ACRONYM_LENGTH and not text[1:2].isupper():
            return not text[1:2].isalpha()  # the acronym WHO is not the word who
        words = source.list_words(match.first, match.last + 1)
        term_words = terms.word_index[terms.bounds[match.term] : terms.bounds[match.term + 1]]
        if len(words) > len(term_words) and source.tokens.link[match.last] == OPEN and " " in text:
            return self._stop_words.isdisjoint(words)  # "data set" is dataset, but "not able" is not notable
        if match.level == EXACT:
            return True
        is_verb = self._entries[self.entry_indexes[match.term]].is_verb
        return len(words) == len(term_words) and all(
            self._is_inflection(word, index, is_verb) for word, index in zip(words, term_words, strict=True)
        )

    def _is_inflection(self, word: str, term_word: int, is_verb: bool) -> bool:
        """Return whether `word` inflects the term's word, given that they have the same base form.

        The reverse does not count: train is no occurrence of training.
        """
        key = self._terms.words[term_word]
        return word == key or (
            key == self._terms.base_forms[term_word]
            and (is_verb or self._is_verb[term_word] or self._terms.rules.is_verb_form(word))
        )
