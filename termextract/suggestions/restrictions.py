"""Translations that a source forbids or rejects, and their removal from every source."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from termextract.languages.base import Language
from termextract.model.suggestions import Suggestion
from termextract.suggestions.source import SourceResult


class Restrictions:
    """The forbidden translations in `results`, compared by their term keys in the target `language`."""

    def __init__(self, results: Sequence[SourceResult], language: Language) -> None:
        self._language = language
        self.forbidden: dict[str, list[str]] = {}  # by row key
        self._results = results
        approved: dict[str, list[str]] = defaultdict(list)
        for result in results:
            for key, texts in result.approved.items():
                approved[key] += texts
        for result in results:
            for key, texts in result.forbidden.items():
                self._add_forbidden(key, texts)
            for key, texts in result.rejected.items():
                approved_keys = set(compute_target_keys(approved[key], language))
                keyed = zip(texts, compute_target_keys(texts, language), strict=True)
                self._add_forbidden(
                    key, [text for text, target_key in keyed if target_key not in approved_keys]
                )

    def filter_suggestions(self, by_row: Mapping[str, list[Suggestion]]) -> dict[str, list[Suggestion]]:
        """Return `by_row` without the suggestions that are forbidden for their term."""
        keys = by_row.keys() & self.forbidden.keys()
        texts = [suggestion.text for key in keys for suggestion in by_row[key]]
        texts += [text for key in keys for text in self.forbidden[key]]
        target_keys = dict(zip(texts, compute_target_keys(texts, self._language), strict=True))
        filtered = dict(by_row)
        for key in keys:
            filtered[key] = [
                suggestion
                for suggestion in by_row[key]
                if self._is_allowed(key, suggestion.text, target_keys)
            ]
        return {key: suggestions for key, suggestions in filtered.items() if suggestions}

    def _add_forbidden(self, key: str, texts: list[str]) -> None:
        if texts:
            self.forbidden[key] = list(dict.fromkeys([*self.forbidden.get(key, ()), *texts]))

    def _is_allowed(self, key: str, text: str, target_keys: Mapping[str, str]) -> bool:
        """Return whether `text` may be suggested for the row with `key`.

        A source may approve one form (lithium-ion) and forbid another with the same key (lithium ion).
        """
        conflicts = {other for other in self.forbidden[key] if target_keys[other] == target_keys[text]}
        return text not in conflicts and all(
            text in result.approved.get(key, ())
            for result in self._results
            if conflicts.intersection([*result.forbidden.get(key, ()), *result.rejected.get(key, ())])
        )


def compute_target_keys(texts: Sequence[str], language: Language) -> list[str]:
    """Return each text's term key, or the text itself if it has no word."""
    return (
        [key or text for key, text in zip(language.compute_term_keys(texts), texts, strict=True)]
        if texts
        else []
    )
