"""The `.termbase` file: concepts and their terms, with derived columns for search and for lookup by key."""

import os
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from itertools import batched
from json import dumps
from pathlib import Path
from typing import Self

from termextract.errors import Message, UserError
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import get_default_language, get_language
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.progress import Run
from termextract.storage.atomic import write_atomically
from termextract.storage.database import Database, Schema

SCHEMA = Schema(
    b"TXtb",
    [
        """
        CREATE TABLE concepts (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
            definition TEXT NOT NULL, domain TEXT NOT NULL, note TEXT NOT NULL
        );
        CREATE TABLE terms (
            concept INTEGER NOT NULL REFERENCES concepts ON DELETE CASCADE, position INTEGER NOT NULL,
            language TEXT NOT NULL, text TEXT NOT NULL,
            status TEXT NOT NULL CHECK (status IN ('preferred', 'admitted', 'forbidden')),
            part_of_speech TEXT NOT NULL, note TEXT NOT NULL, context TEXT NOT NULL,
            is_variant INTEGER NOT NULL, term_key TEXT NOT NULL, search_text TEXT NOT NULL,
            PRIMARY KEY (concept, position)
        ) WITHOUT ROWID;
        CREATE INDEX terms_by_key ON terms (language, term_key);
        CREATE INDEX terms_by_text ON terms (search_text);
        CREATE TABLE languages (tag TEXT PRIMARY KEY, analyzer TEXT NOT NULL)
        """
    ],
)

_BATCH_SIZE = 5000  # concepts
_LOCK_TIMEOUT_SECONDS = 5
_STATUSES = {status.value: status for status in TermStatus}
_IN_LIST = "IN (SELECT value FROM json_each(?))"


class TermbaseFile:
    """An open termbase. It holds no lock between transactions, so several windows can share it."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        if create and not path.exists():
            _create_file(path)
        self._database = Database(path, SCHEMA, create=False, wait=_LOCK_TIMEOUT_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def open_transaction(self) -> AbstractContextManager[object]:
        """Make the reads and writes of a block atomic, and exclude other writers."""
        # Without a spill, readers are locked out only during the commit.
        self._database.execute_pragma("cache_size = -400000")
        return self._database.write()

    def count_concepts(self) -> int:
        return self._select_values("SELECT count(*) FROM concepts")[0]

    def get_data_version(self) -> int:
        """Return a number that changes when another connection commits."""
        return self._select_values("PRAGMA data_version")[0]

    def list_languages(self) -> list[str]:
        """Return the tags that have terms, in the order of their first use."""
        return self._select_values(
            "SELECT tag FROM languages WHERE EXISTS (SELECT 1 FROM terms WHERE language = tag) ORDER BY rowid"
        )

    def read_concepts(self, numbers: Sequence[int] | None = None) -> list[Concept]:
        """Return the concepts with the row `numbers`, in that order, or else all in the order of creation."""
        condition, parameters = ("NOTNULL", ()) if numbers is None else (_IN_LIST, (dumps(numbers),))
        terms: dict[int, list[TermEntry]] = defaultdict(list)
        with self._database.read() as sql:
            for number, language, text, status, part_of_speech, note, context, is_variant in sql.execute(
                "SELECT concept, language, text, status, part_of_speech, note, context, is_variant "
                f"FROM terms WHERE concept {condition} ORDER BY concept, position",
                parameters,
            ):
                terms[number].append(
                    TermEntry(
                        language, text, _STATUSES[status], part_of_speech, note, context, is_variant > 0
                    )
                )
            rows = sql.execute(
                f"SELECT number, definition, domain, note, id FROM concepts WHERE number {condition}",
                parameters,
            )
            concepts = {number: Concept(tuple(terms[number]), *fields) for number, *fields in rows}
        return [concepts[number] for number in numbers or sorted(concepts) if number in concepts]

    def find_by_ids(self, ids: Iterable[str]) -> dict[str, Concept]:
        concepts = self._find_concepts(f"SELECT number FROM concepts WHERE id {_IN_LIST}", dumps(list(ids)))
        return {concept.id: concept for concept in concepts}

    def find_numbers(self, ids: Sequence[str]) -> list[int]:
        """Return the row numbers of the concepts with `ids`, in that order."""
        query = "SELECT number FROM json_each(?) AS ids JOIN concepts ON concepts.id = value ORDER BY ids.key"
        return self._select_values(query, dumps(ids))

    def find_by_search_texts(self, search_texts: Iterable[str]) -> list[Concept]:
        """Return the concepts with a term whose `compute_search_texts` is among `search_texts`."""
        query = f"SELECT concept FROM terms WHERE search_text {_IN_LIST}"
        return self._find_concepts(query, dumps(list(search_texts)))

    def find_homonyms(self) -> list[Concept]:
        """Return the concepts that have a search text in common with another concept."""
        return self._find_concepts(
            "SELECT concept FROM terms WHERE search_text IN "
            "(SELECT search_text FROM terms GROUP BY search_text HAVING min(concept) < max(concept))"
        )

    def list_keys(self, language: str) -> list[str]:
        """Return the term keys of all regional variants of `language`."""
        keys: list[str] = []
        for tag in self._list_variants(language):
            if self._ensure_current_keys(tag):
                query = "SELECT group_concat(term_key, char(10)) FROM terms WHERE language = ?"
                keys += (self._select_values(query, tag)[0] or "").split("\n")
            else:
                keys += [key for key, _, _ in self._compute_stored_keys(tag)]
        return keys

    def find_by_keys(self, language: str, keys: Iterable[str]) -> list[Concept]:
        """Return the concepts with a term in a variant of `language` whose term key is among `keys`."""
        keys, numbers = set(keys), set[int]()
        for tag in self._list_variants(language):
            if self._ensure_current_keys(tag):
                query = f"SELECT concept FROM terms WHERE language = ? AND term_key {_IN_LIST}"
                numbers.update(self._select_values(query, tag, dumps(list(keys))))
            else:
                numbers.update(number for key, number, _ in self._compute_stored_keys(tag) if key in keys)
        return self.read_concepts(sorted(numbers))

    def search_numbers(self, text: str, limit: int | None = None) -> list[int]:
        """Return the row numbers of the concepts with a term that contains `text`; all if it is empty.

        Terms that start with `text` come first. `limit` applies to the terms of each of the two groups.
        """
        (query,) = compute_search_texts([text])
        if not query:
            return self._select_values("SELECT number FROM concepts ORDER BY number")
        select = "SELECT concept FROM terms INDEXED BY terms_by_text WHERE {} ORDER BY search_text LIMIT ?"
        prefix_query = select.format("search_text BETWEEN ? AND ?")
        numbers: list[int] = self._select_values(prefix_query, query, query + "\U0010ffff", limit or -1)
        if not limit or len(numbers) < limit:
            numbers += self._select_values(select.format("instr(search_text, ?)"), query, limit or -1)
        return list(dict.fromkeys(numbers))

    def write_concepts(self, concepts: Mapping[str, Concept | None], run: Run | None = None) -> None:
        """Insert or replace `concepts` by id, atomically. `None` deletes one."""
        with self._database.write() as sql:
            for index, batch in enumerate(batched(concepts.items(), _BATCH_SIZE, strict=False)):
                if run:
                    run.report_progress(index * _BATCH_SIZE / len(concepts), Message("Saving the termbase"))
                deleted_ids = [(concept_id,) for concept_id, concept in batch if concept is None]
                sql.executemany("DELETE FROM concepts WHERE id = ?", deleted_ids)
                _insert_concepts(sql, {concept_id: concept for concept_id, concept in batch if concept})

    def _select_values[T](self, query: str, *parameters: object) -> list[T]:
        with self._database.read() as sql:
            return [row[0] for row in sql.execute(query, parameters)]

    def _find_concepts(self, number_query: str, *parameters: object) -> list[Concept]:
        with self._database.read():
            return self.read_concepts(sorted(set(self._select_values(number_query, *parameters))))

    def _list_variants(self, language: str) -> list[str]:
        subtag = get_primary_subtag(language)
        return [tag for tag in self.list_languages() if get_primary_subtag(tag) == subtag]

    def _ensure_current_keys(self, tag: str) -> bool:
        """Recompute the keys of another analyzer. Return False if the file cannot be written."""
        analyzer = _get_analyzer(tag)
        if self._select_values("SELECT analyzer FROM languages WHERE tag = ?", tag) == [analyzer]:
            return True
        with suppress(UserError), self._database.write() as sql:
            sql.execute("UPDATE languages SET analyzer = ? WHERE tag = ?", (analyzer, tag))
            sql.executemany(
                "UPDATE terms SET term_key = ?1 WHERE concept = ?2 AND position = ?3 AND term_key != ?1",
                self._compute_stored_keys(tag),
            )
            return True
        return False

    def _compute_stored_keys(self, tag: str) -> list[tuple[str, int, int]]:
        """Return the current key, the concept's row number and the position of each term in `tag`."""
        with self._database.read() as sql:
            rows = sql.execute(
                "SELECT text, concept, position FROM terms WHERE language = ?", (tag,)
            ).fetchall()
        keys = get_language(tag).compute_term_keys([row[0] for row in rows])
        return [(key, number, position) for key, (_, number, position) in zip(keys, rows, strict=True)]


def create_concept_id() -> str:
    """Return a random id that is also a valid XML name, as TBX requires."""
    return f"c{os.urandom(8).hex()}"


def compute_search_texts(texts: Sequence[str]) -> list[str]:
    """Return `texts` without differences of letter case, width, spacing and Chinese script."""
    joined = unicodedata.normalize("NFKC", "\n".join(" ".join(text.split()) for text in texts))
    return get_default_language().normalize(joined).casefold().split("\n") if texts else []


def _create_file(path: Path) -> None:
    """Create the schema in a draft, so that a killed process leaves no empty file at `path`."""
    try:
        with write_atomically(path) as draft:
            Database(draft, SCHEMA).close()
            if path.exists():
                raise FileExistsError
    except FileExistsError:
        pass  # another process was first
    except OSError as error:
        raise UserError("{name} cannot be saved: {cause}.", name=path.name, cause=error.strerror) from None
    except UserError as error:
        raise UserError(Message(error.message.template, file=path)) from None  # it names the draft


def _get_analyzer(tag: str) -> str:
    language = get_language(tag)
    return f"{language.analyzer_id}/{language.analyzer_version}"


def _insert_concepts(sql: sqlite3.Connection, concepts: Mapping[str, Concept]) -> None:
    sql.executemany(
        "INSERT INTO concepts (id, definition, domain, note) VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT (id) DO UPDATE SET definition = ?2, domain = ?3, note = ?4",
        [(concept_id, item.definition, item.domain, item.note) for concept_id, item in concepts.items()],
    )
    numbers = dict(sql.execute(f"SELECT id, number FROM concepts WHERE id {_IN_LIST}", [dumps([*concepts])]))
    sql.execute(f"DELETE FROM terms WHERE concept {_IN_LIST}", [dumps([*numbers.values()])])
    terms_by_tag: dict[str, list[tuple[int, int, TermEntry]]] = defaultdict(list)
    for concept_id, concept in concepts.items():
        for position, term in enumerate(concept.terms):
            terms_by_tag[term.language].append((numbers[concept_id], position, term))
    rows = []
    for tag, items in terms_by_tag.items():
        analyzer = _get_analyzer(tag)
        sql.execute(  # keys of two analyzers match neither
            "INSERT INTO languages VALUES (?1, ?2) "
            "ON CONFLICT (tag) DO UPDATE SET analyzer = '' WHERE analyzer != ?2",
            (tag, analyzer),
        )
        texts = [term.text for _, _, term in items]
        derived = zip(get_language(tag).compute_term_keys(texts), compute_search_texts(texts), strict=True)
        rows += [
            (number, position, tag, term.text, term.status.value, *term[3:7], *columns)
            for (number, position, term), columns in zip(items, derived, strict=True)
        ]
    rows.sort()
    sql.executemany("INSERT INTO terms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
