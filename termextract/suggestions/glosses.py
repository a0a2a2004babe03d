"""Translations and abbreviations that a text gives in brackets: 正极材料（cathode material, CM）."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import override

import numpy as np

from termextract.languages.pairs.base import GlossPair, Parenthetical
from termextract.model.documents import find_sentence_span
from termextract.model.suggestions import MAX_EXAMPLES, Example, Suggestion
from termextract.progress import Run
from termextract.suggestions.source import SourceResult, SuggestionSource, TermQuery

_MIN_CONFIDENCE = 0.08
_MIN_ABBREVIATION_CONFIDENCE = 0.4
_MIN_STRONG_CONFIDENCE = 0.6  # of a suggestion that is not weak


class JobGlossSource(SuggestionSource):
    """The glosses in the job's own documents."""

    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        pairs = find_gloss_pairs(query, _find_job_parentheticals(query))
        abbreviated = [
            pair for pair in pairs if pair.is_abbreviation and pair.confidence >= _MIN_ABBREVIATION_CONFIDENCE
        ]
        full_forms: dict[str, str] = {}
        abbreviations: dict[str, str] = {}
        if abbreviated:
            texts = [text for pair in abbreviated for text in (pair.first_text, pair.second_text)]
            keys = query.languages.source.language.compute_term_keys(texts)
            for pair, full_key, short_key in zip(abbreviated, keys[::2], keys[1::2], strict=True):
                full_forms.setdefault(short_key, pair.first_text)
                abbreviations.setdefault(full_key, pair.second_text)
        return SourceResult(
            suggestions=suggest_glosses(query, pairs),
            full_forms=query.index_by_row(full_forms),
            abbreviations=query.index_by_row(abbreviations),
        )


def find_gloss_pairs(query: TermQuery, parentheticals: Sequence[Parenthetical]) -> list[GlossPair]:
    """Return the plausible pairs in `parentheticals`, best first."""
    if not parentheticals:
        return []
    termhood = dict(zip(query.term_keys, query.extraction.table.termhood.tolist(), strict=True))
    pairs = query.languages.glosses.find_pairs(parentheticals, termhood)
    return [pair for pair in pairs if pair.confidence >= _MIN_CONFIDENCE]


def suggest_glosses(query: TermQuery, pairs: Sequence[GlossPair]) -> dict[str, list[Suggestion]]:
    """Return the translations among `pairs`, by row key."""
    languages = query.languages
    translations = [oriented for pair in pairs if (oriented := languages.glosses.orient_translation(pair))]
    if not translations:
        return {}
    source_keys = languages.source.language.compute_term_keys([pair.first_text for pair in translations])
    target_keys = languages.target.language.compute_term_keys([pair.second_text for pair in translations])
    groups: dict[str, dict[str, list[GlossPair]]] = defaultdict(lambda: defaultdict(list))
    for pair, source_key, target_key in zip(translations, source_keys, target_keys, strict=True):
        groups[source_key][target_key].append(pair)
    return {key: _rank_suggestions(group.values()) for key, group in query.index_by_row(groups).items()}


def _find_job_parentheticals(query: TermQuery) -> list[Parenthetical]:
    """Return the parentheticals that follow or contain a row's term."""
    job = query.extraction.job
    is_term_end = np.zeros(len(job.text) + 1, bool)
    is_term_end[query.extraction.table.spans[:, 1]] = True
    term_end_bytes = is_term_end.tobytes()
    return [
        Parenthetical(job.get_document(bracket.start).path, job.text, bracket)
        for bracket in query.languages.glosses.find_brackets(job.text)
        if 1 in term_end_bytes[bracket.head_end : bracket.end + 1]
    ]


def _rank_suggestions(groups: Iterable[list[GlossPair]]) -> list[Suggestion]:
    suggestions = map(_build_suggestion, groups)
    return sorted(suggestions, key=lambda item: (item.weak, -item.count * item.confidence))


def _build_suggestion(pairs: list[GlossPair]) -> Suggestion:
    """Return one suggestion for `pairs`, which share a term and a translation."""
    form_counts = Counter(pair.second_text for pair in pairs)
    best = max(pairs, key=lambda pair: pair.confidence)
    examples = dict.fromkeys(map(_build_example, pairs[: 2 * MAX_EXAMPLES]))
    return Suggestion(
        text=max(form_counts, key=lambda form: (form_counts[form], form.islower())),
        source=PurePath(best.parenthetical.path).name,
        weak=best.confidence < _MIN_STRONG_CONFIDENCE or best.is_abbreviation,
        kind="gloss",
        count=len(pairs),
        confidence=round(float(best.confidence), 3),
        examples=tuple(examples)[:MAX_EXAMPLES],
    )


def _build_example(pair: GlossPair) -> Example:
    path, text, bracket = pair.parenthetical
    start, end = find_sentence_span(text, min(pair.first[0], pair.second[0]), bracket.end)
    sentence = text[start:end]
    return Example(
        source=sentence,
        target=sentence,
        source_span=(pair.first[0] - start, pair.first[1] - start),
        target_span=(pair.second[0] - start, pair.second[1] - start),
        file=PurePath(path).name,
    )
