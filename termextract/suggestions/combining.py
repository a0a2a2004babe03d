"""Combination of all sources' results into one ranked list for each term."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from termextract.languages.base import Language
from termextract.model.suggestions import MAX_EXAMPLES, MAX_SUGGESTIONS, Suggestion, SuggestionSet
from termextract.suggestions.restrictions import Restrictions, compute_target_keys
from termextract.suggestions.source import SourceResult

_PRECEDENCE = {"glossary": 0, "project": 0, "gloss": 1, "memory": 2}


def combine_results(
    results: Sequence[SourceResult], language: Language, unreadable: list[str]
) -> SuggestionSet:
    """Return one set for `results`, without the forbidden translations. `language` is the target."""
    restrictions = Restrictions(results, language)
    allowed = [restrictions.filter_suggestions(result.suggestions) for result in results]
    return SuggestionSet(
        suggestions=combine_suggestions(allowed, language),
        full_forms=dict(ChainMap(*(result.full_forms for result in results))),
        abbreviations=dict(ChainMap(*(result.abbreviations for result in results))),
        definitions=dict(ChainMap(*(result.definitions for result in results))),
        notices=[notice for result in results for notice in result.notices],
        forbidden=restrictions.forbidden,
        unreadable=unreadable,
    )


def combine_suggestions(
    sources: Sequence[Mapping[str, Sequence[Suggestion]]], language: Language
) -> dict[str, list[Suggestion]]:
    """Return the best suggestions by row key: confident ones first, then in the order of `_PRECEDENCE`.

    Preferred translations precede admitted ones. Suggestions with the same key in the target `language`
    are merged into one, which names the first source.
    """
    by_row: dict[str, list[Suggestion]] = defaultdict(list)
    for source in sources:
        for key, suggestions in source.items():
            by_row[key] += suggestions
    texts = list({suggestion.text for group in by_row.values() if len(group) > 1 for suggestion in group})
    target_keys = dict(zip(texts, compute_target_keys(texts, language), strict=True))
    return {
        key: _rank_suggestions(group, target_keys) if len(group) > 1 else group
        for key, group in by_row.items()
    }


def _rank_suggestions(suggestions: list[Suggestion], target_keys: Mapping[str, str]) -> list[Suggestion]:
    groups: dict[str, list[Suggestion]] = defaultdict(list)
    for suggestion in sorted(suggestions, key=_get_precedence):
        groups[target_keys[suggestion.text]].append(suggestion)
    merged = [_merge_suggestions(*group) for group in groups.values()]
    merged = [suggestion for suggestion in merged if not _is_fragment(suggestion, merged)]
    if len({suggestion.source for suggestion in suggestions if suggestion.kind == "memory"}) > 1:
        merged.sort(
            key=lambda suggestion: (
                *_get_precedence(suggestion),
                -suggestion.count if suggestion.kind == "memory" else 0,
            )
        )
    return merged[:MAX_SUGGESTIONS]


def _get_precedence(suggestion: Suggestion) -> tuple[bool, int, bool]:
    return suggestion.weak, _PRECEDENCE[suggestion.kind], suggestion.admitted


def _is_fragment(suggestion: Suggestion, suggestions: list[Suggestion]) -> bool:
    """Return whether `suggestion` is a single weak alignment to part of a confident translation."""
    is_single_weak_match = suggestion.weak and suggestion.kind == "memory" and suggestion.count == 1
    return is_single_weak_match and any(
        suggestion.text in other.text for other in suggestions if not other.weak
    )


def _merge_suggestions(first: Suggestion, *others: Suggestion) -> Suggestion:
    if not others:
        return first
    examples = dict.fromkeys(example for suggestion in (first, *others) for example in suggestion.examples)
    return replace(
        first,
        count=first.count + sum(suggestion.count for suggestion in others),
        examples=tuple(examples)[:MAX_EXAMPLES],
        also=tuple(
            dict.fromkeys(suggestion.source for suggestion in others if suggestion.source != first.source)
        ),
    )
