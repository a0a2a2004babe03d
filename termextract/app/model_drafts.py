"""Translations and definitions that a language model on this machine drafts for a job's rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from itertools import batched
from typing import NamedTuple

from termextract.errors import Message
from termextract.languages.pairs.draft_rules import split_units
from termextract.languages.registry import get_language
from termextract.model.documents import find_sentence_span
from termextract.model.suggestions import SuggestionSet
from termextract.model.terms import Extraction
from termextract.progress import Run
from termextract.suggestions.drafts import model_chat
from termextract.suggestions.drafts.drafter import merge_model_drafts
from termextract.suggestions.drafts.model_chat import ModelChat, ModelDraft, TermPrompt
from termextract.suggestions.drafts.model_server import ModelServerError, parse_server_url

MAX_TERMS = 500  # in one run

_BATCH_SIZE = 5
_MAX_FAILED_BATCHES = 3  # consecutive ones without a valid draft
_MAX_SENTENCES, _MAX_CONTEXT_CHARACTERS = 2, 120  # on each side of the term
_MAX_GLOSSARY_TERMS = 20  # in one request
_MAX_TERM_LENGTH = 120


class ModelResult(NamedTuple):
    model: str
    drafts: dict[str, ModelDraft]  # by row key
    error: Message | None  # the failure that ended the run

    def merge_into(self, suggestion_set: SuggestionSet, extraction: Extraction) -> SuggestionSet:
        """Return `suggestion_set` with the drafts, but for forbidden translations."""
        drafts = {
            key: (draft.translation, draft.definition, self.model) for key, draft in self.drafts.items()
        }
        return merge_model_drafts(suggestion_set, extraction, drafts)


def validate_server_url(url: str) -> None:
    """Raise `UserError` unless `url` has a loopback host. It makes no connection."""
    parse_server_url(url)


def list_models(url: str, *, run: Run) -> list[str]:
    poll = partial(run.report_progress, 0, Message("Connecting to the model server"))
    return model_chat.list_models(parse_server_url(url), poll)


def add_model_drafts(extraction: Extraction, suggestion_set: SuggestionSet, run: Run) -> SuggestionSet:
    """Return `suggestion_set` with drafts, by the model of the job's options, for its untranslated rows."""
    options, table = extraction.options, extraction.table
    first = [suggestion_set.suggestions.get(key, [])[:1] for key in table.key]
    rows = [row for row, suggestions in enumerate(first) if not suggestions or suggestions[0].weak]
    extraction = replace(extraction, suggestion_set=suggestion_set)
    result = request_model_drafts(extraction, rows, {}, options.model_url or "", options.model, run=run)
    merged = result.merge_into(suggestion_set, extraction)
    notices = [result.error] if result.error else []
    if (count := len(result.drafts)) < len(rows):
        notices.append(
            Message("The language model drafted {count:,} of {total:,} terms.", count=count, total=len(rows))
        )
    return replace(merged, notices=merged.notices + notices)


def request_model_drafts(
    extraction: Extraction,
    rows: Sequence[int],
    accepted: Mapping[str, str],
    url: str,
    model: str | None,
    *,
    run: Run,
) -> ModelResult:
    """Return drafts for the first `MAX_TERMS` of `rows`. `accepted` has translations by term.

    A failure of the server ends the run with `error` and the drafts so far. `model` defaults to its first.
    """
    server, table = parse_server_url(url), extraction.table
    drafts: dict[str, ModelDraft] = {}
    error = None
    glossary = {
        term: suggestions[0].text
        for key, term in zip(table.key, table.term, strict=True)
        if (suggestions := extraction.suggestion_set.suggestions.get(key)) and not suggestions[0].weak
    } | dict(accepted)
    units = {term: set(split_units(term.lower() + " ")) for term in glossary}
    languages = (
        str(get_language(tag).display_name) for tag in (extraction.language, extraction.target_language)
    )
    batches, failure_count = list(batched(rows[:MAX_TERMS], _BATCH_SIZE, strict=False)), 0
    try:
        model = model or (list_models(url, run=run)[0] if rows else "")
        chat = ModelChat(server, model, *languages)
        for index, batch in enumerate(batches):
            poll = partial(
                run.report_progress, index / len(batches), Message("Drafting with the language model")
            )
            poll()
            prompts = [_build_prompt(extraction, row) for row in batch]
            replies = chat.request_drafts(prompts, _select_related_terms(glossary, units, prompts), poll)
            drafts |= {table.key[batch[offset]]: draft for offset, draft in replies.items()}
            failure_count = 0 if replies else failure_count + 1
            if failure_count == min(_MAX_FAILED_BATCHES, len(batches)):
                raise ModelServerError("The language model's replies are not in the requested format.")
    except ModelServerError as failure:
        error = failure.message
    return ModelResult(model or "", drafts, error)


def _build_prompt(extraction: Extraction, row: int) -> TermPrompt:
    table, text = extraction.table, extraction.job.text
    spans = [table.example_span[row].tolist(), *table.get_occurrences(row)[:_MAX_SENTENCES].tolist()]
    sentences = [table.definition[row][: 2 * _MAX_CONTEXT_CHARACTERS]]
    for start, end in spans if table.frequency[row] else ():
        low, high = find_sentence_span(text, start, end)
        low, high = max(low, start - _MAX_CONTEXT_CHARACTERS), min(high, end + _MAX_CONTEXT_CHARACTERS)
        sentences.append(text[low:high].strip())
    return TermPrompt(
        table.term[row][:_MAX_TERM_LENGTH],
        list(dict.fromkeys(filter(None, sentences)))[:_MAX_SENTENCES],
        extraction.suggestion_set.forbidden.get(table.key[row], [])[:_MAX_GLOSSARY_TERMS],
    )


def _select_related_terms(
    glossary: Mapping[str, str], units: Mapping[str, set[str]], prompts: Sequence[TermPrompt]
) -> dict[str, str]:
    """Return the entries of `glossary` that share the largest fraction of their `units` with `prompts`."""
    batch_units = {unit for prompt in prompts for unit in split_units(prompt.term.lower() + " ")}
    terms = nlargest(
        _MAX_GLOSSARY_TERMS, units, key=lambda term: len(units[term] & batch_units) / (len(units[term]) + 1)
    )
    return {term[:_MAX_TERM_LENGTH]: glossary[term][:_MAX_TERM_LENGTH] for term in terms}
