"""The drafts of a job's rows, as suggestions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, combinations

from termextract.languages.pairs.draft_rules import split_units
from termextract.languages.pairs.registry import get_draft_rules
from termextract.model.suggestions import (
    COMPOSED_KINDS,
    MAX_EXAMPLES,
    MAX_SUGGESTIONS,
    Example,
    Suggestion,
    SuggestionKind,
    SuggestionSet,
)
from termextract.model.terms import Category, Extraction
from termextract.suggestions.drafts.composer import Composer, Hypothesis
from termextract.suggestions.drafts.known_terms import KnownTerm, KnownTerms
from termextract.suggestions.drafts.parts import MAX_UNITS
from termextract.suggestions.restrictions import compute_target_keys

PINYIN_SOURCE = "pinyin"

_CONFIDENCE = 0.3  # of every draft: its cost ranks it, but is not calibrated


class Drafter:
    """`suggestion_set` gives the forbidden translations."""

    def __init__(self, extraction: Extraction, suggestion_set: SuggestionSet) -> None:
        self.rules = get_draft_rules(extraction.language, extraction.target_language)
        self._known_terms = KnownTerms(self.rules)
        self._composer = Composer(self.rules, self._known_terms)
        self._forbidden: dict[str, list[str]] = {}  # target keys, by term key
        if forbidden := suggestion_set.forbidden:
            terms = dict(zip(extraction.table.key, extraction.table.term, strict=True))
            rows = [(terms[key], text) for key in forbidden if key in terms for text in forbidden[key]]
            source_keys = compute_target_keys([term for term, _ in rows], self.rules.source)
            target_keys = compute_target_keys([text for _, text in rows], self.rules.target)
            for source_key, target_key in zip(source_keys, target_keys, strict=True):
                self._forbidden.setdefault(source_key, []).append(target_key)

    def update_known_terms(self, terms: Iterable[KnownTerm]) -> bool:
        """Make `terms` the user's terms, and return whether that is a change."""
        if is_changed := self._known_terms.update_terms(terms):
            self._composer = Composer(self.rules, self._known_terms)
        return is_changed

    def draft_term(self, key: str, term: str, category: Category = "term") -> list[Suggestion]:
        """Return the drafts of `term`, whose term key is `key`, best first."""
        if not key:
            return []
        drafts = [
            self._build_suggestion(text, origins)
            for _, raw_text, origins in self._composer.compose(key, term)
            if any(origins) and (text := self.rules.format_draft(raw_text).rstrip("-"))
        ]
        if category != "term":
            drafts = self._add_transliteration(drafts, key, term, category)
        return self.remove_forbidden(key, drafts)

    def remove_forbidden(self, key: str, drafts: list[Suggestion]) -> list[Suggestion]:
        """Return the `drafts` that use no forbidden translation of `key` or of a term inside it."""
        if not self._forbidden:
            return drafts
        offsets = list(accumulate(map(len, split_units(key)[:MAX_UNITS]), initial=0))
        parts = {key, *(key[start:end] for start, end in combinations(offsets, 2))} & self._forbidden.keys()
        if not parts:
            return drafts
        target_keys = compute_target_keys([draft.text for draft in drafts], self.rules.target)
        return [
            draft
            for draft, target_key in zip(drafts, target_keys, strict=True)
            if target_key not in self._forbidden.get(key, ())
            and not any(self._uses_forbidden(part, target_key) for part in parts)
        ]

    def _uses_forbidden(self, part: str, target_key: str) -> bool:
        """The user's own wording may contain a forbidden one: "battery cell" where "cell" is forbidden."""
        own_texts = [text for _, text, term in self._known_terms.look_up(part, True) if term.key == part]
        for own_key in compute_target_keys(own_texts, self.rules.target):
            if own_key not in self._forbidden[part]:
                target_key = target_key.replace(own_key, "\0 ")
        units = "\t" + "\t".join(split_units(target_key)) + "\t"
        return any("\t" + "\t".join(split_units(other)) + "\t" in units for other in self._forbidden[part])

    def _add_transliteration(
        self, drafts: list[Suggestion], key: str, term: str, category: Category
    ) -> list[Suggestion]:
        if (transliteration := self.rules.transliterate(key, category)) is None:
            return drafts
        text, rest = transliteration
        if rest:
            hypotheses: Sequence[Hypothesis] = self._composer.compose(rest, term)
            if not hypotheses:
                return drafts
            words = self.rules.format_draft(f"{text} {hypotheses[0][1]}").split()
            text = " ".join(word if word in ("of", "and") else word[0].upper() + word[1:] for word in words)
        also = (self.rules.dictionary_name,) if rest else ()
        pinyin = Suggestion(text, PINYIN_SOURCE, True, "transliteration", 1, _CONFIDENCE, (), also)
        established = [
            draft
            for draft in drafts
            if draft.text[0].isupper() and (draft.kind == "dictionary" or draft.examples)
        ]
        others = [] if category == "person" else [draft for draft in drafts if draft not in established]
        return [*established[: MAX_SUGGESTIONS - 1], pinyin, *others]

    def _build_suggestion(self, text: str, origins: tuple[KnownTerm | bool, ...]) -> Suggestion:
        kind: SuggestionKind = "dictionary" if origins == (True,) else "composition"
        terms = [origin for origin in origins if origin.__class__ is KnownTerm]
        if not terms:
            return Suggestion(text, self.rules.dictionary_name, True, kind, 1, _CONFIDENCE)
        examples = tuple(dict.fromkeys(_build_examples(origins)))
        names = [example.file for example in examples] + [self.rules.dictionary_name] * (True in origins)
        source, *also = dict.fromkeys(names)
        return Suggestion(text, source, True, kind, 1, _CONFIDENCE, examples[:MAX_EXAMPLES], tuple(also))


def append_drafts(suggestions: Sequence[Suggestion], drafts: Iterable[Suggestion]) -> list[Suggestion]:
    """Return `suggestions`, then the `drafts` that differ in more than case, spacing and a final s."""
    result = list(suggestions)
    seen = {_normalize_text(suggestion.text) for suggestion in suggestions}
    for draft in drafts:
        if len(result) >= MAX_SUGGESTIONS:
            break
        if (text := _normalize_text(draft.text)) not in seen:
            seen.add(text)
            result.append(draft)
    return result


def merge_model_drafts(
    suggestion_set: SuggestionSet, extraction: Extraction, drafts: Mapping[str, tuple[str, str, str]]
) -> SuggestionSet:
    """Return `suggestion_set` with `drafts`: a translation, a definition and the model's name, by row key.

    A translation follows the user's sources and replaces an older one, unless it is empty or forbidden.
    The last suggestion that is not composed carries the definition, so that recomposition keeps it.
    """
    drafter, by_row = Drafter(extraction, suggestion_set), dict(suggestion_set.suggestions)
    terms = dict(zip(extraction.table.key, extraction.table.term, strict=True))
    keys = [key for key in drafts if key in terms]
    for key, term_key in zip(
        keys, compute_target_keys([terms[key] for key in keys], drafter.rules.source), strict=True
    ):
        (text, definition, model), previous = drafts[key], by_row.get(key, [])
        own = [
            replace(item, definition="") for item in previous if item.kind not in (*COMPOSED_KINDS, "model")
        ]
        new = [Suggestion(text, model, True, "model", 1, _CONFIDENCE)] if text else []
        leading = append_drafts(own, drafter.remove_forbidden(term_key, new))
        if leading:
            leading[-1] = replace(leading[-1], definition=definition)
        by_row[key] = append_drafts(leading, (item for item in previous if item.kind in COMPOSED_KINDS))
    return replace(suggestion_set, suggestions=by_row)


def list_row_terms(
    extraction: Extraction, term_keys: Sequence[str], suggestion_set: SuggestionSet
) -> list[KnownTerm]:
    """Return the rows that one of the user's sources translates confidently."""
    table = extraction.table
    best = {key: items[0] for key, items in suggestion_set.suggestions.items() if items and not items[0].weak}
    return [
        KnownTerm(term_keys[row], table.term[row], best[key].text, best[key].source)
        for row, key in enumerate(table.key if best else ())
        if key in best
    ]


def _normalize_text(text: str) -> str:
    return text.lower().replace(" ", "").replace("-", "").removesuffix("s")


def _build_examples(origins: Iterable[KnownTerm | bool]) -> Iterator[Example]:
    for term in origins:
        if isinstance(term, KnownTerm):
            source, target = term.term, term.translation
            yield Example(source, target, (0, len(source)), (0, len(target)), term.origin)
