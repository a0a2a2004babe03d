"""Segments that lack a glossary term's translation, or use a forbidden one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from termextract.languages.inflection.short_forms import list_short_forms
from termextract.model.checks import IssueKind
from termextract.qa.entries import Entry, list_spellings
from termextract.qa.matching import EXACT, PARTIAL, AnalyzedTexts, Match
from termextract.qa.sources import SourceTerms
from termextract.qa.targets import TargetWordings, is_nested


class Finding(NamedTuple):
    kind: IssueKind
    segment: int  # index into the analyzed texts
    entry: Entry
    source_span: tuple[int, int] | None
    target_span: tuple[int, int] | None = None


class GlossaryCheck:
    def __init__(self, source: AnalyzedTexts, target: AnalyzedTexts, entries: Sequence[Entry]) -> None:
        self._source, self._target, self.entries = source, target, entries
        self.terms = SourceTerms(source, entries)
        expected = [list_spellings(entry.expected) for entry in entries]
        texts = [text for texts in expected for text in texts]
        texts += [text for entry in entries for text in entry.forbidden]
        self.wordings = TargetWordings(target, texts)
        index_by_text = self.wordings.index_by_text
        self.expected = [{index_by_text[text] for text in texts} for texts in expected]
        self._forbidden = [{index_by_text[text] for text in entry.forbidden} for entry in entries]
        self._terms_by_wording: dict[int, str] = defaultdict(str)  # in lower case, joined by spaces
        for entry, wordings in zip(entries, self.expected, strict=True):
            for wording in wordings:
                self._terms_by_wording[wording] += f" {entry.term.lower()}"
        self._unconditional = [index for index, entry in enumerate(entries) if not entry.term]
        self._short_forms = self._collect_short_forms()
        self.occurrence_count = 0  # of the (segment, entry) pairs that `iter_findings` has checked

    def iter_findings(self, segment: int) -> Iterator[Finding]:
        """Yield at most one finding for each entry. A forbidden wording takes precedence."""
        occurrences: dict[int, Match] = {}
        for match in self.terms.list_occurrences(segment):
            occurrences.setdefault(self.terms.entry_indexes[match.term], match)
        self.occurrence_count += len(occurrences)
        for index in self._unconditional:
            if span := self._find_forbidden(segment, index):
                yield Finding(IssueKind.FORBIDDEN, segment, self.entries[index], None, span)
        if not occurrences:
            return
        matches = self.wordings.matches[segment]
        for index, match in occurrences.items():
            entry, expected = self.entries[index], self.expected[index]
            if entry.forbidden and (span := self._find_forbidden(segment, index)):
                yield Finding(IssueKind.FORBIDDEN, segment, entry, match[:2], span)
            elif expected:
                found = [other for other in matches if other.term in expected]
                if found:
                    is_missing = all(self._is_part_of_other_term(segment, entry, other) for other in found)
                else:
                    is_missing = not self._has_variant(segment, index, match)
                if is_missing:
                    yield Finding(IssueKind.MISSING, segment, entry, match[:2])

    def has_translation(self, segment: int, entry: Entry) -> bool:
        """Return whether the target of `segment` has an expected wording of `entry`."""
        expected = {self.wordings.index_by_text[text] for text in list_spellings(entry.expected)}
        return any(match.term in expected for match in self.wordings.matches[segment])

    def overlaps_term(self, finding: Finding) -> bool:
        """Return whether the source span of `finding` overlaps a term that has a prescribed translation."""
        start, end = finding.source_span or (0, 0)
        return any(
            match.start < end and start < match.end and self.expected[self.terms.entry_indexes[match.term]]
            for match in self.terms.list_occurrences(finding.segment)
        )

    def _list_licensed_wordings(self, segment: int) -> set[int]:
        """Return the translations of every term in the source of `segment`, nested ones included."""
        indexes = self.terms.entry_indexes
        return set().union(*(self.expected[indexes[match.term]] for match in self.terms.matches[segment]))

    def _is_part_of_other_term(self, segment: int, entry: Entry, match: Match) -> bool:
        """Return whether `match` only belongs to the translation of an unrelated term that the source lacks.

        The 变量 of 协变量 (covariate) is not variable, but the 卷积 of 卷积层 is convolution.
        """
        if self._target.language.has_spaced_words:
            return False
        return any(
            outer.level == EXACT
            and outer.end - outer.start == match.end - match.start + 1
            and is_nested(match, [outer])
            and outer.term in self._terms_by_wording
            and not re.search(rf"\b{re.escape(entry.term.lower())}", self._terms_by_wording[outer.term])
            and outer.term not in self._list_licensed_wordings(segment)
            for outer in self.wordings.matches[segment]
            if outer.start <= match.start < outer.end and outer is not match
        )

    def _has_variant(self, segment: int, index: int, occurrence: Match) -> bool:
        text = self._target.texts[segment]
        if any(form in text for form in self._short_forms.get(index, ())):
            return True
        # A part of a word may be translated by a part of a word: 子模块 and submodule.
        if occurrence.level == PARTIAL or self._source.has_prefix(segment, occurrence):
            lowered = text.lower()
            if any(wording.lower() in lowered for wording in self.entries[index].expected):
                return True
        return any(
            self.wordings.has_variant(segment, wording)
            or (self._source.rules.has_verbal_nouns and self.wordings.has_verb(segment, wording))
            for wording in self.expected[index]
        )

    def _find_forbidden(self, segment: int, index: int) -> tuple[int, int] | None:
        """Return the span of a forbidden wording that is not part of another term's right translation."""
        matches, forbidden = self.wordings.matches[segment], self._forbidden[index]
        accepted = [match for match in matches if match.term in self._terms_by_wording]
        licensed = self._list_licensed_wordings(segment)
        for match in matches:
            if match.term not in forbidden or match.term in licensed or is_nested(match, accepted):
                continue
            text = self._target.texts[segment][match.start : match.end]
            twins = [other for other in accepted if other[:2] == match[:2] and other.term in licensed]
            # A glossary can forbid a mere spelling of its own term: e-mail beside email.
            if twins and text.lower().removesuffix("s") != self.wordings.wordings.texts[match.term].lower():
                continue
            if any(
                self.wordings.wordings.texts[twin.term] in (text, text.removesuffix("s")) for twin in twins
            ):
                continue
            if match.level != PARTIAL or self._target.is_valid_partial_match(segment, match):
                return match.start, match.end
        if self._target.rules.has_endings and self.expected[index].isdisjoint(
            match.term for match in matches
        ):
            spans = (self.wordings.find_inflected(segment, wording) for wording in forbidden - licensed)
            return next(filter(None, spans), None)
        return None

    def _collect_short_forms(self) -> dict[int, set[str]]:
        """Return, by entry, the short forms that either side defines for its term or translation."""
        by_wording: dict[int, set[str]] = defaultdict(set)
        by_term: dict[int, set[str]] = defaultdict(set)
        sides = (self._target, self.wordings.matches, by_wording), (self._source, self.terms.matches, by_term)
        for side, matches, forms in sides:
            for text, segment_matches in zip(side.texts, matches, strict=True):
                if "(" not in text and "（" not in text:
                    continue
                end = 0
                for match in segment_matches:
                    if match.end > end:  # the brackets belong to the longest term before them
                        end = match.end
                        if found := list_short_forms(text, match.start, end):
                            forms[match.term].update(found)
        by_entry: dict[int, set[str]] = defaultdict(set)
        for term, found_forms in by_term.items():
            by_entry[self.terms.entry_indexes[term]] |= found_forms
        for index, wordings in enumerate(self.expected):
            for wording in wordings:
                if wording in by_wording:
                    by_entry[index] |= by_wording[wording]
        return by_entry
