"""Recomputing a project's term keys after a change of the analyzer version."""

from collections.abc import Mapping
from dataclasses import replace

from termextract.languages.registry import get_language
from termextract.model.review import ProjectData, TermList
from termextract.model.terms import TermTable, make_key_unique


def update_term_keys(data: ProjectData) -> ProjectData:
    new_keys = _compute_new_keys(data.term_list)

    def get_key(key: str) -> str:
        return new_keys.get(key, key)

    def update_table(table: TermTable) -> TermTable:
        return replace(table, key=list(map(get_key, table.key)))

    def update_mapping[T](mapping: Mapping[str, T]) -> dict[str, T]:
        return {get_key(key): value for key, value in mapping.items()}

    term_list, extraction = data.term_list, data.term_list.extraction
    known_keys = frozenset(map(get_key, extraction.known_keys))
    term_list = replace(
        term_list,
        extraction=replace(extraction, table=update_table(extraction.table), known_keys=known_keys),
        added_rows=term_list.added_rows and update_table(term_list.added_rows),
        new_keys=frozenset(map(get_key, term_list.new_keys)),
    )
    decisions = {
        get_key(key): decision._replace(merged_into=get_key(decision.merged_into))
        for key, decision in data.decisions.items()
    }
    suggestion_set = data.suggestion_set and replace(
        data.suggestion_set,
        suggestions=update_mapping(data.suggestion_set.suggestions),
        full_forms=update_mapping(data.suggestion_set.full_forms),
        abbreviations=update_mapping(data.suggestion_set.abbreviations),
        definitions=update_mapping(data.suggestion_set.definitions),
        forbidden=update_mapping(data.suggestion_set.forbidden),
    )
    return replace(data, term_list=term_list, decisions=decisions, suggestion_set=suggestion_set)


def _compute_new_keys(term_list: TermList) -> dict[str, str]:
    """Map each outdated key to its term's current key. Two rows never get the same key."""
    tables = filter(None, (term_list.extraction.table, term_list.added_rows))
    terms = {key: term for table in tables for key, term in zip(table.key, table.term, strict=True)}
    current_keys = get_language(term_list.extraction.language).compute_term_keys(list(terms.values()))
    new_keys = {}
    for key, current_key in zip(terms, current_keys, strict=True):
        stored_key, separator, case_pattern = key.rstrip("'").partition("|")
        if current_key and current_key != stored_key:
            new_keys[key] = current_key + separator + case_pattern
    used_keys = terms.keys() - new_keys.keys()
    for key, new_key in new_keys.items():
        new_keys[key] = make_key_unique(new_key, used_keys)
        used_keys.add(new_keys[key])
    return new_keys
