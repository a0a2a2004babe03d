"""One corpus's database: its documents in shards, and the files that they were read from.

A refresh stages what it reads, shard by shard, and then publishes everything in one transaction. So readers
see the last completed refresh, and an interrupted one resumes from the staged rows.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from termextract.corpus.shards import IndexShard
from termextract.errors import Message, UserError
from termextract.storage.corpora import arrays
from termextract.storage.corpora.arrays import ArrayName
from termextract.storage.corpora.files import decode_path, decode_text, encode_path, ensure_private_file
from termextract.storage.database import Database, Schema
from termextract.storage.notices import dump_message, load_message

# The table `batches` holds the shards.
_SCHEMA = Schema(
    b"TxCi",
    [
        """
        CREATE TABLE summary (
            refreshed REAL, listing TEXT, place TEXT, documents INTEGER, words INTEGER,
            language TEXT, chinese REAL, english REAL
        );
        CREATE TABLE files (
            staged INTEGER, path BLOB, stamp INTEGER, digest INTEGER, reason TEXT, PRIMARY KEY (staged, path)
        ) WITHOUT ROWID;
        CREATE INDEX skipped ON files (staged) WHERE reason IS NOT NULL;
        CREATE TABLE batches (id INTEGER PRIMARY KEY, staged INTEGER, tokenizer TEXT, size INTEGER);
        CREATE TABLE arrays (
            batch INTEGER REFERENCES batches ON DELETE CASCADE, name TEXT, type TEXT, data BLOB,
            UNIQUE (batch, name)
        );
        """,
        "ALTER TABLE files ADD COLUMN notice TEXT;"
        "CREATE INDEX noticed ON files (staged) WHERE notice IS NOT NULL",
        """
        ALTER TABLE summary ADD COLUMN language_fractions TEXT;
        UPDATE summary SET language_fractions = json_object('zh', chinese, 'en', english);
        ALTER TABLE summary DROP COLUMN chinese;
        ALTER TABLE summary DROP COLUMN english;
        ALTER TABLE batches ADD COLUMN language TEXT;
        UPDATE batches SET language = coalesce((SELECT language FROM summary), 'en')
        """,
    ],
)
_FILE_SUFFIXES = ("-wal", "-shm", "-journal", "")


class CorpusSummary(NamedTuple):
    refresh_time: float  # Unix time
    listing_digest: str  # of the directory's paths, sizes and times
    directory_id: str  # device and inode
    document_count: int
    word_count: int
    language_tag: str  # of the analyzer of every published shard
    language_fractions: dict[str, float]  # of the words, by primary subtag


class FileRecord(NamedTuple):
    path: str  # relative to the corpus directory
    fingerprint: int  # changes when the file does
    digest: int | None = None  # of its text; None if it was skipped
    skip_reason: Message | None = None
    encoding_notice: Message | None = None


class ShardRecord(NamedTuple):
    id: int
    is_staged: bool
    language_tag: str
    analyzer_version: str
    token_count: int


class CorpusIndex(Database):
    def __init__(self, corpus_id: str) -> None:
        super().__init__(ensure_private_file(f"{corpus_id}.sqlite"), _SCHEMA, wait=10, concurrent=True)
        # A power failure may lose the last shards, but cannot corrupt the file.
        self.execute_pragma("synchronous = NORMAL")

    def get_summary(self) -> CorpusSummary | None:
        """Return the statistics of the last completed refresh, or `None` if there is none."""
        with self.read() as sql:
            row = sql.execute(
                "SELECT refreshed, listing, place, documents, words, language, language_fractions"
                " FROM summary"
            ).fetchone()
        if not row:
            return None
        refreshed, listing, directory_id, document_count, word_count, language_tag, fractions = row
        return CorpusSummary(
            refresh_time=refreshed,
            listing_digest=listing,
            directory_id=directory_id,
            document_count=document_count,
            word_count=word_count,
            language_tag=language_tag,
            language_fractions=json.loads(fractions),
        )

    def set_summary(self, summary: CorpusSummary) -> None:
        """Store `summary`, and assign its language to the published shards."""
        with self.write() as sql:
            sql.execute("DELETE FROM summary")
            sql.execute(
                "INSERT INTO summary"
                " (refreshed, listing, place, documents, words, language, language_fractions)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    summary.refresh_time,
                    summary.listing_digest,
                    summary.directory_id,
                    summary.document_count,
                    summary.word_count,
                    summary.language_tag,
                    json.dumps(summary.language_fractions),
                ),
            )
            sql.execute("UPDATE batches SET language = ? WHERE staged = 0", (summary.language_tag,))

    def is_intact(self) -> bool:
        with self.read() as sql:
            return sql.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)

    # Files

    def get_fingerprints(self, *, staged: bool) -> dict[str, int]:
        with self.read() as sql:
            rows = sql.execute("SELECT path, stamp FROM files WHERE staged = ?", (staged,))
            return {decode_path(path): fingerprint for path, fingerprint in rows}

    def list_skipped_files(self) -> list[tuple[str, Message]]:
        with self.read() as sql:
            rows = sql.execute(
                "SELECT path, reason FROM files INDEXED BY skipped WHERE staged = 0 AND reason IS NOT NULL"
            )
            return [(decode_path(path), load_message(json.loads(reason))) for path, reason in rows]

    def list_encoding_notices(self) -> list[Message]:
        with self.read() as sql:
            rows = sql.execute(
                "SELECT notice FROM files INDEXED BY noticed WHERE staged = 0 AND notice IS NOT NULL"
            )
            return [load_message(json.loads(notice)) for (notice,) in rows]

    def get_paths(self, digests: Iterable[int]) -> dict[int, str]:
        """Return for each digest the first path, in byte order, of a file with that text."""
        with self.read() as sql:
            rows = sql.execute(
                "SELECT digest, min(path) FROM files WHERE staged = 0"
                " AND digest IN (SELECT value FROM json_each(?)) GROUP BY digest",
                (json.dumps(list(digests)),),
            )
            return {digest: decode_path(path) for digest, path in rows}

    def stage_files(self, files: Iterable[FileRecord]) -> None:
        rows = [
            (
                encode_path(file.path),
                file.fingerprint,
                file.digest,
                _encode_message(file.skip_reason),
                _encode_message(file.encoding_notice),
            )
            for file in files
        ]
        with self.write() as sql:
            sql.executemany(
                "INSERT OR REPLACE INTO files (staged, path, stamp, digest, reason, notice)"
                " VALUES (1, ?, ?, ?, ?, ?)",
                rows,
            )

    def unstage_files(self, paths: Iterable[str]) -> None:
        """Delete the staged rows of `paths`, and of all failures, which an unplugged drive can cause."""
        rows = [(encode_path(path),) for path in paths]
        with self.write() as sql:
            sql.execute("DELETE FROM files WHERE staged = 1 AND reason IS NOT NULL")
            sql.executemany("DELETE FROM files WHERE staged = 1 AND path = ?", rows)

    def publish_files(self, deleted_paths: Iterable[str]) -> set[int]:
        """Publish the staged files, and return the digests that are still referenced."""
        rows = [(encode_path(path),) for path in deleted_paths]
        with self.write() as sql:
            sql.executemany("DELETE FROM files WHERE staged = 0 AND path = ?", rows)
            sql.execute("UPDATE OR REPLACE files SET staged = 0 WHERE staged = 1")
            return {digest for (digest,) in sql.execute("SELECT digest FROM files WHERE digest IS NOT NULL")}

    # Shards

    def list_shards(self, *, include_staged: bool = False) -> list[ShardRecord]:
        with self.read() as sql:
            rows = sql.execute(
                "SELECT id, staged, language, tokenizer, size FROM batches WHERE staged <= ? ORDER BY id",
                (include_staged,),
            )
            return [
                ShardRecord(shard_id, bool(staged), language_tag, analyzer_version, token_count)
                for shard_id, staged, language_tag, analyzer_version, token_count in rows
            ]

    def read_shard(self, shard_id: int) -> IndexShard:
        return arrays.load_shard(partial(self.read_array, shard_id))

    def read_array(self, shard_id: int, name: ArrayName) -> np.ndarray:
        with self.read() as sql:
            type_name, data = sql.execute(
                "SELECT type, data FROM arrays WHERE batch = ? AND name = ?", (shard_id, name.value)
            ).fetchone()
        return arrays.decode_array(type_name, data)

    def read_column(self, name: ArrayName, *, include_staged: bool = False) -> np.ndarray:
        """Return the concatenation of every shard's array `name`."""
        records = self.list_shards(include_staged=include_staged)
        parts = [self.read_array(record.id, name) for record in records]
        return np.concatenate(parts) if parts else np.empty(0, int)

    def read_encoded_texts(self, shard_id: int, documents: Iterable[int] | None = None) -> Iterator[bytes]:
        """Return the stored texts at the indexes `documents`, by default all."""
        bounds = [0, *np.cumsum(self.read_array(shard_id, ArrayName.TEXT_SIZES)).tolist()]
        with self.read() as sql:
            (data,) = sql.execute(
                "SELECT data FROM arrays WHERE batch = ? AND name = 'texts'", (shard_id,)
            ).fetchone()
        if documents is None:
            documents = range(len(bounds) - 1)
        return (data[bounds[document] : bounds[document + 1]] for document in documents)

    def read_texts(self, shard_id: int, documents: Iterable[int] | None = None) -> Iterator[str]:
        return map(decode_text, self.read_encoded_texts(shard_id, documents))

    def add_shard(
        self,
        shard: IndexShard,
        encoded_texts: Sequence[bytes],
        *,
        language_tag: str,
        analyzer_version: str,
        is_staged: bool = True,
    ) -> None:
        columns = arrays.dump_shard(shard)
        columns[ArrayName.TEXT_SIZES] = np.array([len(text) for text in encoded_texts])
        rows = [(name.value, *arrays.encode_array(array)) for name, array in columns.items()]
        rows.append(("texts", "texts", b"".join(encoded_texts)))
        with self.write() as sql:
            shard_id = sql.execute(
                "INSERT INTO batches (staged, language, tokenizer, size) VALUES (?, ?, ?, ?)",
                (is_staged, language_tag, analyzer_version, len(shard.word_index)),
            ).lastrowid
            sql.executemany(
                "INSERT INTO arrays (batch, name, type, data) VALUES (?, ?, ?, ?)",
                [(shard_id, *row) for row in rows],
            )

    def publish_shards(self) -> None:
        with self.write() as sql:
            sql.execute("UPDATE batches SET staged = 0")

    def delete_shard(self, shard_id: int) -> None:
        with self.write() as sql:
            sql.execute("DELETE FROM batches WHERE id = ?", (shard_id,))


def delete_index(corpus_id: str) -> None:
    path = ensure_private_file(f"{corpus_id}.sqlite")
    try:
        for suffix in _FILE_SUFFIXES:
            path.with_name(path.name + suffix).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            "{file} is in use by another program. Try again when it has finished.", file=path
        ) from error


def _encode_message(message: Message | None) -> str | None:
    return json.dumps(dump_message(message)) if message else None
