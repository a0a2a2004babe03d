"""The suggestions of one memory or glossary for a list of terms."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from termextract.alignment.words.coverage import CLIPPED_CONFIDENCE
from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.occurrences import find_occurrences
from termextract.alignment.words.voting import ModelWeights
from termextract.languages.pairs.base import WordRules
from termextract.model.suggestions import MAX_EXAMPLES, Suggestion
from termextract.progress import Run
from termextract.suggestions.entries import has_glossary_layout, look_up_entries
from termextract.suggestions.headings import detect_headings, remove_gloss
from termextract.suggestions.symbol_terms import find_symbol_occurrences, restore_symbols
from termextract.suggestions.translations import suggest_aligned

XLIFF_SUFFIXES = ("xliff", ".xlf")
_DOCUMENT_SUFFIXES = (*XLIFF_SUFFIXES, ".po")  # never glossaries, however short their segments


def search_memory(
    memory: AlignedMemory,
    file_name: str,
    terms: Sequence[str],
    run: Run,
    weights: ModelWeights | None = None,
    *,
    has_statuses: bool = False,
) -> list[list[Suggestion]]:
    """Return for each term the entries that match it whole, and its aligned translations in other pairs.

    The suffix of `file_name` determines whether a short pair is a glossary entry or an ordinary segment.
    A file that `has_statuses` for its terms is a glossary, whatever their length.
    """
    keys = memory.source.rules.language.compute_term_keys(terms)
    term_indexes = {key: term_index for term_index, key in enumerate(dict.fromkeys(keys))}
    punctuated_terms = {
        key: term for term, key in zip(terms, keys, strict=True) if re.search(r"[^\w -]|^-|-$", term)
    }
    lowercase_name = file_name.lower()
    is_glossary = lowercase_name.endswith(".tbx") or (
        not lowercase_name.endswith(_DOCUMENT_SUFFIXES) and (has_statuses or has_glossary_layout(memory))
    )
    is_ordered = is_glossary and not lowercase_name.endswith(
        ".tmx"
    )  # the reader puts preferred translations first
    entries = look_up_entries(memory, file_name, list(term_indexes), is_glossary, is_ordered)
    aligned = suggest_aligned(
        memory,
        file_name,
        find_occurrences(memory, list(term_indexes), [term_indexes[key] for key in punctuated_terms]),
        list(term_indexes),
        run,
        weights,
    )
    for key, term in punctuated_terms.items():
        if (occurrences := find_symbol_occurrences(memory, term, key)) is not None:
            suggestions = suggest_aligned(
                memory, file_name, occurrences, [key], Run(cancelled=run.cancelled), weights
            )
            aligned[term_indexes[key]] = restore_symbols(suggestions.get(0, []), term)
    if is_glossary:  # a term's entries replace its aligned translations
        by_term = aligned | entries
    else:
        is_heading = detect_headings(memory, list(term_indexes))
        is_ideographic = memory.target.is_mostly_ideographic
        for term in filter(is_heading.item, entries):
            entries[term] = [remove_gloss(entry, is_ideographic) for entry in entries[term]]
        texts = [suggestion.text for term in entries for suggestion in entries[term] + aligned.get(term, [])]
        target_keys = dict(zip(texts, memory.target.rules.language.compute_term_keys(texts), strict=True))
        is_mixed_table = not lowercase_name.endswith((*_DOCUMENT_SUFFIXES, ".tmx"))
        by_term = aligned | {
            term: _merge_entries(
                entries[term],
                aligned.get(term, []),
                target_keys,
                memory.target.rules,
                is_mixed_table,
                is_heading[term],
            )
            for term in entries
        }
    return [by_term.get(term_indexes[key], []) for key in keys]


def _merge_entries(
    entries: list[Suggestion],
    aligned: list[Suggestion],
    target_keys: Mapping[str, str],
    rules: WordRules,
    is_mixed_table: bool,
    is_heading: bool,
) -> list[Suggestion]:
    """Return `entries` merged with `aligned`. If `is_mixed_table`, entries come first.

    That excludes a label (Name:), a heading with an article (The Algorithm), and a capitalized heading.
    """
    by_key = {target_keys[suggestion.text]: suggestion for suggestion in aligned}
    leading = {}
    for entry in entries:
        key = target_keys[entry.text]
        # An aligned suggestion already counts the entry, and lacks a heading's capitalization.
        match = by_key.get(key, entry)
        examples = dict.fromkeys((*match.examples[: MAX_EXAMPLES - 1], *entry.examples, *match.examples))
        is_clipped = is_heading and match.confidence == CLIPPED_CONFIDENCE
        by_key[key] = replace(
            match,
            weak=match.weak and (entry.weak or is_clipped),
            confidence=match.confidence if is_clipped else max(match.confidence, entry.confidence),
            examples=tuple(examples)[:MAX_EXAMPLES],
        )
        if (
            is_mixed_table
            and entry.text == entry.examples[0].target
            and not rules.starts_with_article(entry.text)
            and not (is_heading and entry.text[0].isupper())
        ):
            leading[key] = by_key[key]
    return list((leading | by_key).values())
