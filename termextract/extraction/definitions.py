"""The terms that a text defines, with their defining sentences."""

from typing import NamedTuple

from termextract.extraction.listed import compute_listed_keys
from termextract.languages.base import Language


class DefinedTerm(NamedTuple):
    term: str
    sentence: str


def find_defined_terms(text: str, language: Language) -> dict[str, DefinedTerm]:
    """Return the first definition of each term, by term key."""
    finder = language.definition.create_definition_finder()
    span_by_term: dict[str, tuple[int, int]] = {}
    for start, end in sorted(finder.find_terms(text)):
        span_by_term.setdefault(text[start:end], (start, end))
    if not span_by_term:
        return {}
    defined: dict[str, DefinedTerm] = {}
    keys = compute_listed_keys(list(span_by_term), language)
    for key, (term, span) in zip(keys, span_by_term.items(), strict=True):
        if key and key not in defined:
            defined[key] = DefinedTerm(term, finder.get_sentence(text, *span))
    return defined
