"""Terms that are translated in several ways."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from termextract.languages.inflection.rules import measure_common_prefix
from termextract.model.checks import IssueKind
from termextract.progress import Run
from termextract.qa.entries import Entry
from termextract.qa.glossary_check import Finding, GlossaryCheck
from termextract.qa.matching import AnalyzedTexts
from termextract.qa.wordings import AlignedWording, WordingFinder

_MIN_PROBABILITY = 0.5  # of a wording in its segment
_MIN_USUAL_CONFIDENCE = 0.6
_MIN_OTHER_CONFIDENCE = 0.1
_MIN_USUAL_FRACTION = 0.3  # of a term's occurrences; below it, the word has no fixed translation
_MAX_LABEL_TOKENS = 4  # of a segment that is a term on its own
_MIN_SHARED_STEM_LENGTH = 5
_MAX_ACRONYM_LENGTH = 5

type _Groups = dict[tuple[str, ...], list[AlignedWording]]  # one term's occurrences, by their content words


def find_inconsistencies(
    source: AnalyzedTexts, target: AnalyzedTexts, terms: Sequence[str], finder: WordingFinder, run: Run
) -> list[Finding]:
    """Return the occurrences of `terms` whose wording differs from the term's most frequent one."""
    term_by_key = dict(zip(source.language.compute_term_keys(terms), terms, strict=True))
    term_by_key.pop("", None)
    wordings = list(finder.iter_wordings(list(term_by_key), run))
    texts = [_get_text(target, wording) for wording in wordings]
    analyzed, stop_words = AnalyzedTexts(texts, target.language), target.language.stop_words
    by_term: dict[int, _Groups] = defaultdict(lambda: defaultdict(list))
    for wording, (first, end) in zip(wordings, pairwise(analyzed.bounds), strict=True):
        if words := tuple(
            word for word in analyzed.list_words(first, end, as_base=True) if word not in stop_words
        ):
            by_term[wording.key][words].append(wording)
    names = list(term_by_key.values())
    findings: list[Finding] = []
    for index, groups in by_term.items():
        if len(groups) > 1:
            findings += _iter_deviations(names[index], groups, source, target)
    return _drop_consistent(findings, source, target)


def find_inconsistent_labels(source: AnalyzedTexts, target: AnalyzedTexts) -> list[Finding]:
    """Return the segments that are one term, such as a menu item, and differ from its usual translation."""
    groups: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for segment, text in enumerate(source.texts):
        first, end = source.bounds[segment : segment + 2]
        if 0 < end - first <= _MAX_LABEL_TOKENS and text[-1].isalpha():
            words = target.list_text_words(segment, as_base=True)
            groups[text.lower()]["".join(words)].append(segment)
    findings = []
    for segments_by_key in groups.values():
        usual, *others = sorted(segments_by_key.values(), key=len, reverse=True)
        entry = Entry(source.texts[usual[0]], "", [target.texts[usual[0]]])
        findings += [
            Finding(IssueKind.INCONSISTENT, index, entry, (0, len(entry.term)), (0, len(target.texts[index])))
            for segments in others
            for index in segments
        ]
    return findings


def _iter_deviations(
    term: str, groups: _Groups, source: AnalyzedTexts, target: AnalyzedTexts
) -> Iterator[Finding]:
    usual_key = max(groups, key=lambda key: (len(groups[key]), groups[key][0].confidence))
    usual = groups[usual_key]
    total = sum(map(len, groups.values()))
    if usual[0].confidence < _MIN_USUAL_CONFIDENCE or len(usual) < _MIN_USUAL_FRACTION * total:
        return
    shortest = min(
        (_get_text(target, wording) for wording in usual), key=lambda text: (len(text), text.swapcase())
    )
    entry = Entry(term, "", [shortest])
    for key, group in groups.items():
        if _is_related(key, usual_key):
            continue
        for wording in group:
            text = _get_text(target, wording)
            if (
                wording.probability >= _MIN_PROBABILITY
                and wording.confidence >= _MIN_OTHER_CONFIDENCE
                and text.lower() not in source.texts[wording.segment].lower()  # a name, or code
            ):
                yield Finding(
                    IssueKind.INCONSISTENT, wording.segment, entry, wording.source_span, wording.target_span
                )


def _is_related(words: tuple[str, ...], others: tuple[str, ...]) -> bool:
    """Return whether two wordings differ only by extent, word order, abbreviation or derivation."""
    short, long = sorted((words, others), key=lambda parts: len("".join(parts)))
    if "".join(short) in "".join(long):
        return True
    if len(short) == 1 < len(long) and short[0].isascii() and len(short[0]) <= _MAX_ACRONYM_LENGTH:
        letters = iter("".join(long))
        if short[0][0] == long[0][0] and all(letter in letters for letter in short[0]):
            return True
    return all(any(_has_same_stem(word, other) for other in long) for word in short)


def _has_same_stem(word: str, other: str) -> bool:
    """True for optimize and optimization."""
    min_length = max(_MIN_SHARED_STEM_LENGTH, min(len(word), len(other)) - 3)
    return word == other or measure_common_prefix(word, other) >= min_length


def _drop_consistent(findings: list[Finding], source: AnalyzedTexts, target: AnalyzedTexts) -> list[Finding]:
    """Keep the findings whose segment would also fail a check against the usual wordings as a glossary."""
    entries = list({finding.entry.term: finding.entry for finding in findings}.values())
    if not entries:
        return []
    check = GlossaryCheck(source, target, entries)
    segments = {finding.segment for finding in findings}
    missing = {(index, found.entry.term) for index in segments for found in check.iter_findings(index)}
    by_position = {(finding.segment, finding.entry.term): finding for finding in reversed(findings)}
    return [finding for position, finding in by_position.items() if position in missing]


def _get_text(target: AnalyzedTexts, wording: AlignedWording) -> str:
    return target.texts[wording.segment][slice(*wording.target_span)]
