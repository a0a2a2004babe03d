"""Decisions as rows of the tables `concepts` and `translations`."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping

from termextract.model.review import Decision

_COLUMNS = (
    "id, term, term_key, status, note, definition, category, context, example_offset, is_added, is_hidden, "
    "merged_into"
)
_FIELDS_AFTER_STATUS = slice(Decision._fields.index("status") + 1, None)


def read_decisions(sql: sqlite3.Connection) -> dict[str, Decision]:
    translations: dict[int, list[str]] = defaultdict(list)
    for concept_id, text in sql.execute("SELECT concept, text FROM translations ORDER BY concept, position"):
        translations[concept_id].append(text)
    target_keys = dict(
        sql.execute("SELECT id, term_key FROM concepts WHERE id IN (SELECT merged_into FROM concepts)")
    )
    decisions = {}
    for row in sql.execute(f"SELECT {_COLUMNS} FROM concepts"):
        concept_id, term, key, status, note, definition, category, context, offset, *flags, target_id = row
        translation, *synonyms = translations.get(concept_id, [""])
        decisions[key] = Decision(
            term=term,
            id=concept_id,
            status=status,
            translation=translation,
            synonyms=tuple(synonyms),
            note=note,
            definition=definition,
            category=category,
            context=context,
            example_offset=offset,
            is_added=bool(flags[0]),
            is_hidden=bool(flags[1]),
            has_variants=concept_id in target_keys,
            merged_into=target_keys.get(target_id, ""),
        )
    return decisions


def delete_decisions(sql: sqlite3.Connection, ids: Iterable[int]) -> None:
    sql.executemany("DELETE FROM concepts WHERE id = ?", zip(ids, strict=False))


def insert_decisions(sql: sqlite3.Connection, decisions: Mapping[str, Decision], keys: Iterable[str]) -> None:
    """Most decisions are only a status, and SQLite binds four values much faster than twelve."""
    status_rows, full_rows, translation_rows = [], [], []
    defaults = Decision("")[_FIELDS_AFTER_STATUS]
    for key in keys:
        decision = decisions[key]
        row = (decision.id, decision.term, key, decision.status)
        if decision[_FIELDS_AFTER_STATUS] == defaults:
            status_rows.append(row)
            continue
        texts = decision.note, decision.definition, decision.category, decision.context
        target_id = decisions[decision.merged_into].id if decision.merged_into else None
        full_rows.append(
            (*row, *texts, decision.example_offset, decision.is_added, decision.is_hidden, target_id)
        )
        translation_rows += [(decision.id, *item) for item in enumerate(decision.translations)]
    sql.executemany("INSERT INTO concepts (id, term, term_key, status) VALUES (?, ?, ?, ?)", status_rows)
    sql.executemany(
        f"INSERT INTO concepts ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", full_rows
    )
    sql.executemany("INSERT INTO translations VALUES (?, ?, ?)", translation_rows)
