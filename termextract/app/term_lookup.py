"""Finding terms in a table, in any of their surface forms."""

from collections.abc import Container, Sequence
from itertools import compress, count

from termextract.languages.registry import get_language
from termextract.model.terms import TermTable


def find_table_rows(table: TermTable, terms: Sequence[str], language: str) -> dict[str, int]:
    """Map each of `terms` that `table` contains to its row, by exact surface form or else by term key."""
    if not terms:
        return {}
    key_by_term = dict(zip(terms, get_language(language).compute_term_keys(terms), strict=True))
    keys = set(key_by_term.values())
    row_by_key = _index_matches(table.key, keys)
    rows = {term: row_by_key[key] for term, key in key_by_term.items() if key in row_by_key}
    return rows | _index_matches(table.term, key_by_term)


def _index_matches(column: list[str], values: Container[str]) -> dict[str, int]:
    """Map each of `values` that `column` contains to its last row."""
    return {column[row]: row for row in compress(count(), map(values.__contains__, column))}
