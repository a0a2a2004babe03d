"""Drafts and word completions that follow the decisions of an open review."""

import re
from collections.abc import Iterator
from itertools import chain

from termextract.app.reviewed_rows import ReviewedRows
from termextract.languages.pairs.draft_rules import UNSPACED_CHARACTERS
from termextract.languages.pairs.registry import get_language_pair
from termextract.model.suggestions import ACCEPTED_SOURCE, COMPOSED_KINDS, Suggestion, SuggestionSet
from termextract.model.terms import Extraction
from termextract.suggestions.drafts.drafter import Drafter, append_drafts, list_row_terms, merge_model_drafts
from termextract.suggestions.drafts.known_terms import KnownTerm
from termextract.suggestions.source import TermQuery

MAX_COMPLETIONS = 6

_MIN_PREFIX_LENGTH = 2
_WORD = rf"[^\W\d_{UNSPACED_CHARACTERS}]+"


def keep_model_drafts(suggestion_set: SuggestionSet, extraction: Extraction) -> SuggestionSet:
    """Return `suggestion_set` with the language model's drafts in `extraction`, which are slow to repeat."""
    drafts = {
        key: (item.text if item.kind == "model" else "", item.definition, item.source)
        for key, suggestions in extraction.suggestion_set.suggestions.items()
        for item in suggestions
        if item.kind == "model" or item.definition
    }
    return merge_model_drafts(suggestion_set, extraction, drafts) if drafts else suggestion_set


class ReviewDrafts:
    """Call `invalidate` after each change to `rows`. The work is deferred until a row is requested."""

    def __init__(self, rows: ReviewedRows) -> None:
        self._rows = rows
        self._extraction: object = None  # the one that `_drafter` was built for
        self._has_new_decisions = True
        self._by_row: dict[int, list[Suggestion]] = {}

    def invalidate(self) -> None:
        self._has_new_decisions = True

    def get_suggestions(self, row: int) -> list[Suggestion]:
        """Return the suggestions of `row`, with drafts that use the accepted terms."""
        self._synchronize()
        if row not in self._by_row:
            self._by_row[row] = self._compose_suggestions(row)
        return self._by_row[row]

    def complete_word(self, row: int, text: str) -> list[str]:
        """Return `text`, which is being typed as the translation of `row`, with its last word completed.

        The row's suggestions come first, then the user's other translations, then general words.
        """
        suggested = [suggestion.text for suggestion in self.get_suggestions(row)]
        own_texts = "\n".join([*suggested, *(term.translation for term in self._known_terms)])
        if match := re.search(f"{_WORD}\\Z", text):
            prefix = match[0]
            if len(prefix) < _MIN_PREFIX_LENGTH:
                return []
            own_words = re.findall(f"(?<!{_WORD[:-1]}){prefix}{_WORD}", own_texts, re.IGNORECASE)
            words = chain(own_words, self._drafter.rules.list_completions(prefix.lower()))
        elif match := re.search(f"[{UNSPACED_CHARACTERS}]+\\Z", text):
            prefix = match[0]
            words = chain(re.findall(f"^{prefix}.+", own_texts, re.MULTILINE))
        else:
            return []
        key = self._term_keys[row]
        completions = dict.fromkeys(text + word[len(prefix) :] for word in words if len(word) > len(prefix))
        drafts = [Suggestion(completion, "") for completion in list(completions)[: 2 * MAX_COMPLETIONS]]
        return [draft.text for draft in self._drafter.remove_forbidden(key, drafts)[:MAX_COMPLETIONS]]

    def _synchronize(self) -> None:
        extraction = self._rows.extraction
        if extraction is not self._extraction:
            languages = get_language_pair(extraction.language, extraction.target_language)
            self._term_keys = TermQuery(extraction, languages).term_keys
            self._row_terms = list_row_terms(extraction, self._term_keys, extraction.suggestion_set)
            self._drafter = Drafter(extraction, extraction.suggestion_set)
            self._extraction, self._has_new_decisions = extraction, True
        if self._has_new_decisions:
            self._has_new_decisions = False
            accepted = list(self._iterate_accepted_terms())
            accepted_keys = {term.key for term in accepted}
            self._known_terms = accepted + [term for term in self._row_terms if term.key not in accepted_keys]
            self._drafter.update_known_terms(self._known_terms if accepted else ())
            self._by_row.clear()

    def _iterate_accepted_terms(self) -> Iterator[KnownTerm]:
        for key, decision in self._rows.decisions.items():
            if decision.status == "accepted" and decision.translation and key in self._rows.row_by_key:
                term_key = self._term_keys[self._rows.row_by_key[key]]
                yield KnownTerm(term_key, decision.term, decision.translation, ACCEPTED_SOURCE)

    def _compose_suggestions(self, row: int) -> list[Suggestion]:
        table, decision = self._rows.table, self._rows.get_decision(row)
        stored = self._rows.extraction.suggestion_set.suggestions.get(table.key[row], [])
        is_searched = self._rows.data.suggestion_set is not None  # otherwise nothing is known to be forbidden
        if not is_searched or (stored and not stored[0].weak):
            return stored
        if decision.status == "accepted" and decision.translation:
            return stored
        drafts = self._drafter.draft_term(
            self._term_keys[row], table.term[row], decision.category or table.category[row]
        )
        # The stored drafts also use glossary entries that are not rows, so only accepted terms displace them.
        uses_accepted = [ACCEPTED_SOURCE in (draft.source, *draft.also) for draft in drafts]
        leading = [draft for index, draft in enumerate(drafts) if any(uses_accepted[index:])]
        own = [suggestion for suggestion in stored if suggestion.kind not in COMPOSED_KINDS]
        return append_drafts(own, [*(drafts if decision.category else leading), *stored, *drafts])
