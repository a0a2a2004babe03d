"""One check of a bitext: against glossary entries, and for consistency."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from termextract.errors import Message
from termextract.languages.registry import get_language
from termextract.model.alignment import MIN_CONFIDENCE
from termextract.model.bitext import Bitext
from termextract.model.checks import Issue, IssueKind
from termextract.progress import Run
from termextract.qa.entries import Entry
from termextract.qa.glossary_check import Finding, GlossaryCheck
from termextract.qa.matching import AnalyzedTexts
from termextract.qa.validation import is_translated, require_matching_glossary

if TYPE_CHECKING:
    from termextract.qa.wordings import WordingFinder

# Word alignment costs several times as much as the rest, so a quick check of a long file limits it.
MAX_QUICK_SEGMENTS = 3000
_MAX_QUICK_ALIGNED_CHARACTERS = 30_000
_MIN_FOUND_PROBABILITY, _MIN_FOUND_CONFIDENCE = 0.4, 0.05
_MIN_TERMHOOD, _MAX_TERM_COUNT = 0.2, 3000


class Checker:
    """Checks each distinct pair of `bitext` once, and reports its issues for every repeat."""

    def __init__(self, bitext: Bitext, language: str, target_language: str, run: Run) -> None:
        self._bitext, self._run, self._tags = bitext, run, (language, target_language)
        self._indexes_by_pair: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.notices: list[Message] = []
        self.is_complete = True
        untranslated_count = 0
        for index, segment in enumerate(bitext.segments):
            if is_translated(segment):
                self._indexes_by_pair[segment.source, segment.target].append(index)
            else:
                untranslated_count += not segment.target or _is_sentence(segment.source)
        if untranslated_count:
            self.notices.append(
                Message("Untranslated segments, not checked: {count:,}.", count=untranslated_count)
            )
        self._pairs = pairs = list(self._indexes_by_pair)
        self._source, self._target = (
            AnalyzedTexts([pair[side] for pair in pairs], get_language(tag), run.create_subrange(0, 0.1))
            for side, tag in enumerate(self._tags)
        )

    def find_issues(self, entries: Sequence[Entry], *, is_thorough: bool) -> list[Issue]:
        """Without `entries`, or with `is_thorough`, even a long file is aligned as a whole."""
        findings, check = self._check_glossary(entries) if entries else ([], None)
        self.is_complete = is_thorough or not entries or len(self._pairs) <= MAX_QUICK_SEGMENTS
        missing = [finding for finding in findings if finding.kind == IssueKind.MISSING]
        segments = list(range(len(self._pairs))) if self.is_complete else self._sample_segments(missing)
        finder = self._align_segments(segments)
        findings = [finding for finding in findings if finding.kind != IssueKind.MISSING]
        findings += self._locate_wordings(missing, finder, segments)
        findings += self._check_consistency(finder, check)
        if not self.is_complete:
            self.notices.append(
                Message(
                    "In more than {count:,} segments, only a thorough check finds all inconsistent terms.",
                    count=MAX_QUICK_SEGMENTS,
                )
            )
        issues = [issue for finding in findings for issue in self._build_issues(finding)]
        return sorted(issues, key=lambda issue: (issue.segment, issue.source_span or (0, 0)))

    def _check_glossary(self, entries: Sequence[Entry]) -> tuple[list[Finding], GlossaryCheck]:
        check = GlossaryCheck(self._source, self._target, entries)
        findings: list[Finding] = []
        for segment in range(len(self._pairs)):
            self._run.report_progress(0.1 + 0.1 * segment / len(self._pairs), Message("Checking terms"))
            findings += check.iter_findings(segment)
        findings = self._drop_misaligned(findings, check)
        missing = [finding.entry.expected[0] for finding in findings if finding.kind == IssueKind.MISSING]
        name = Path(self._bitext.path).name
        require_matching_glossary(missing, check.occurrence_count, self._tags[1], name)
        if not check.occurrence_count:
            self.notices.append(Message("None of the glossary's terms occurs in {name}.", name=name))
        return findings, check

    def _drop_misaligned(self, findings: list[Finding], check: GlossaryCheck) -> list[Finding]:
        """Drop what is missing in a doubtful pair of sentences, but present in a target next to it."""
        segments = self._bitext.segments
        segment_by_pair = {pair: segment for segment, pair in enumerate(self._pairs)}

        def is_misaligned(finding: Finding) -> bool:
            if finding.kind != IssueKind.MISSING or not self._is_doubtful(finding.segment):
                return False
            index = self._indexes_by_pair[self._pairs[finding.segment]][0]
            pairs = (neighbor[:2] for neighbor in segments[max(index - 1, 0) : index + 2])
            neighbors = (segment_by_pair[pair] for pair in pairs if pair in segment_by_pair)
            return any(check.has_translation(neighbor, finding.entry) for neighbor in neighbors)

        return [finding for finding in findings if not is_misaligned(finding)]

    def _is_doubtful(self, segment: int) -> bool:
        index = self._indexes_by_pair[self._pairs[segment]][0]
        return self._bitext.segments[index].confidence < MIN_CONFIDENCE

    def _sample_segments(self, findings: list[Finding]) -> list[int]:
        """Return the segments to align in a quick check: one for each term first, the shortest first."""
        ranks: Counter[str] = Counter()
        ranked: list[tuple[int, int, int]] = []
        for finding in sorted(findings, key=lambda finding: len(self._pairs[finding.segment][0])):
            ranks[finding.entry.term] += 1
            ranked.append((ranks[finding.entry.term], len(ranked), finding.segment))
        segments = list(dict.fromkeys(segment for *_, segment in sorted(ranked)))
        lengths = accumulate(sum(map(len, self._pairs[segment])) for segment in segments)
        return segments[: sum(length <= _MAX_QUICK_ALIGNED_CHARACTERS for length in lengths)]

    def _align_segments(self, segments: list[int]) -> WordingFinder:
        from termextract.languages.pairs.registry import get_language_pair
        from termextract.qa.wordings import WordingFinder

        pairs = [self._pairs[segment] for segment in segments]
        return WordingFinder(pairs, get_language_pair(*self._tags), self._run.create_subrange(0.2, 0.8))

    def _locate_wordings(
        self, findings: list[Finding], finder: WordingFinder, segments: list[int]
    ) -> list[Finding]:
        """Return `findings` with the span of what stands in the place of each missing translation."""
        texts = [self._pairs[finding.segment][0][slice(*finding.source_span or ())] for finding in findings]
        keys = self._source.language.compute_term_keys(texts)
        index_by_key = {key: index for index, key in enumerate(dict.fromkeys(filter(None, keys)))}
        aligned_index = {segment: index for index, segment in enumerate(segments)}
        positions = [
            (aligned_index.get(finding.segment, -1), index_by_key.get(key, -1))
            for finding, key in zip(findings, keys, strict=True)
        ]
        wordings = finder.iter_wordings(
            list(index_by_key), self._run.create_subrange(0.8, 0.85), set(positions)
        )
        spans: dict[tuple[int, int], tuple[int, int]] = {}
        known: dict[int, dict[str, None]] = defaultdict(dict)  # by key: its wordings in any segment
        for wording in sorted(wordings, key=lambda wording: -wording.probability):
            if wording.probability >= _MIN_FOUND_PROBABILITY and wording.confidence >= _MIN_FOUND_CONFIDENCE:
                spans.setdefault(wording[:2], wording.target_span)
                known[wording.key][self._pairs[segments[wording.segment]][1][slice(*wording.target_span)]] = (
                    None
                )
        return [
            finding._replace(
                target_span=spans.get(position)
                or _find_first(known[position[1]], self._pairs[finding.segment][1])
            )
            for finding, position in zip(findings, positions, strict=True)
        ]

    def _check_consistency(self, finder: WordingFinder, check: GlossaryCheck | None) -> list[Finding]:
        """Return the inconsistencies of the terms that the glossary does not decide."""
        from termextract.qa.consistency import find_inconsistencies, find_inconsistent_labels

        findings = find_inconsistent_labels(self._source, self._target)
        if self.is_complete:
            terms, run = self._extract_terms(), self._run.create_subrange(0.9, 1)
            labels = {finding.segment for finding in findings}
            found = find_inconsistencies(self._source, self._target, terms, finder, run)
            findings += [finding for finding in found if finding.segment not in labels]
        return [
            finding
            for finding in findings
            if not (self._is_doubtful(finding.segment) or (check and check.overlaps_term(finding)))
        ]

    def _extract_terms(self) -> list[str]:
        from termextract.extraction.pipeline import run_pipeline
        from termextract.formats.reading import text_document
        from termextract.model.documents import Job
        from termextract.model.options import Options
        from termextract.model.request import ExtractionRequest, WordLists

        job = Job([text_document("\n".join(self._source.texts), self._bitext.path)])
        request = ExtractionRequest(job, Options(top=_MAX_TERM_COUNT, min_freq=2))
        run = self._run.create_subrange(0.85, 0.9)
        table = run_pipeline(
            request, WordLists(), language=self._tags[0], reference=None, notices=[], run=run
        ).table
        return [
            term
            for term, termhood in zip(table.term, table.termhood, strict=True)
            if termhood >= _MIN_TERMHOOD
        ]

    def _build_issues(self, finding: Finding) -> list[Issue]:
        source, target = pair = self._pairs[finding.segment]
        found = target[slice(*finding.target_span)] if finding.target_span else None
        return [
            Issue(
                kind=finding.kind,
                segment=index + 1,
                term=finding.entry.term or found or "",
                expected=tuple(finding.entry.expected),
                found=found,
                source=source,
                target=target,
                source_span=finding.source_span,
                target_span=finding.target_span,
                file=self._bitext.path,
                location=self._bitext.segments[index].location,
                glossary=finding.entry.glossary,
            )
            for index in self._indexes_by_pair[pair]
        ]


def _is_sentence(text: str) -> bool:
    """Return whether `text` needs a translation, unlike a name, a number or code."""
    return len(text) > 8 and text[-1] in ".!?。！？" and text[-2].isalpha()


def _find_first(wordings: dict[str, None], text: str) -> tuple[int, int] | None:
    """Return the span of the first of `wordings` that `text` has, but not inside an ASCII word."""
    for wording in wordings:
        if wording in text and (match := re.search(rf"(?<![A-Za-z]){re.escape(wording)}(?![A-Za-z])", text)):
            return match.span()
    return None
