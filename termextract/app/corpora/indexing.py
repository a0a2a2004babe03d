"""Synchronizing a corpus's index with its directory. The caller holds the corpus's lock."""

import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import compress

import numpy as np

from termextract.app.corpora.analysis import get_analyzer_version, reindex_outdated_shards, update_summary
from termextract.app.corpora.snapshot import DirectorySnapshot, get_directory_id
from termextract.corpus.shards import merge_shards
from termextract.errors import Message, UserError
from termextract.formats.directories import FileEntry
from termextract.languages.registry import get_language
from termextract.progress import Run
from termextract.storage.corpora.arrays import ArrayName
from termextract.storage.corpora.index import CorpusIndex, FileRecord, ShardRecord

_READER_VERSION = 2  # increment when the readers return different text: a refresh then reads every file
_MAX_MERGED_TOKENS = 400_000
_SMALL_SHARD_TOKENS, _MAX_SMALL_SHARDS = 100_000, 8


def refresh_index(
    index: CorpusIndex,
    snapshot: DirectorySnapshot,
    run: Run,
    *,
    encoding: str | None,
    use_ocr: bool,
    retry_skipped: bool = False,
) -> None:
    """Index the new and changed files of `snapshot`, and remove the deleted ones."""
    from termextract.app.corpora.reading import PendingFile, create_tasks
    from termextract.app.process_pool import ProcessPool

    reindex_outdated_shards(index, run)
    files = [
        PendingFile(
            snapshot.get_relative_path(file.path),
            _compute_fingerprint(file, encoding, use_ocr),
            file.size,
            encoding,
            use_ocr,
        )
        for file in snapshot.files
    ]
    current = {file.path: file.fingerprint for file in files}
    staged = index.get_fingerprints(staged=True)
    index.unstage_files(path for path, fingerprint in staged.items() if current.get(path) != fingerprint)
    stored = index.get_fingerprints(staged=False)
    deleted_paths = stored.keys() - current.keys()
    if retry_skipped:
        for path, _ in index.list_skipped_files():
            del stored[path]
    stored |= index.get_fingerprints(staged=True)
    pending = [file for file in files if stored.get(file.path) != file.fingerprint]
    done_count = len(files) - len(pending)

    def report_progress() -> None:
        stage = Message("Indexing the corpus: {done:,} of {total:,} files", done=done_count, total=len(files))
        run.report_progress(0.97 * (1 - (len(files) - done_count) / len(pending)), stage)

    summary = index.get_summary()
    language = get_language(summary.language_tag) if summary and summary.document_count else None
    tasks = create_tasks(snapshot.directory, pending, language)
    known_digests = set(index.read_column(ArrayName.DIGESTS, include_staged=True).tolist())
    with ProcessPool() as pool, closing(pool.map_unordered(tasks, report_progress)) as results:
        for result in results:
            digests = result.shard.digests.tolist()
            is_new = np.array([digest not in known_digests for digest in digests], bool)
            known_digests.update(digests)
            with index.write():
                index.stage_files(result.files)
                if is_new.any():
                    index.add_shard(
                        result.shard if is_new.all() else merge_shards([result.shard], is_new),
                        list(compress(result.encoded_texts, is_new)),
                        language_tag=result.language.tag,
                        analyzer_version=get_analyzer_version(result.language),
                    )
            done_count += len(result.files)
    if get_directory_id(snapshot.directory) != snapshot.directory_id:
        raise UserError("{folder} went away while it was being read.", folder=snapshot.directory)
    index.stage_files(
        FileRecord(snapshot.get_relative_path(path), fingerprint=0, skip_reason=reason)
        for path, reason in snapshot.skipped
    )
    _publish_staged(index, snapshot, deleted_paths, run)


def _compute_fingerprint(file: FileEntry, encoding: str | None, use_ocr: bool) -> int:
    """Return a checksum that changes whenever the text read from `file` can."""
    size_and_times = file[1:]
    return zlib.crc32(repr((*size_and_times, encoding, use_ocr, _READER_VERSION)).encode())


def _publish_staged(
    index: CorpusIndex, snapshot: DirectorySnapshot, deleted_paths: Iterable[str], run: Run
) -> None:
    with index.write():
        live_digests = index.publish_files(deleted_paths)
        for group in list(_iter_compaction_groups(index, live_digests)):
            run.report_progress(0.98, Message("Saving the corpus"))
            _compact_shards(index, group, live_digests)
        index.publish_shards()
        update_summary(index, time.time(), snapshot.listing_digest, snapshot.directory_id, run)


def _iter_compaction_groups(index: CorpusIndex, live_digests: set[int]) -> Iterator[list[ShardRecord]]:
    """Yield the shards to rewrite: each that has a deleted document, and small ones in groups."""
    records = index.list_shards(include_staged=True)
    small_count = sum(record.token_count < _SMALL_SHARD_TOKENS for record in records)
    group: list[ShardRecord] = []
    for record in records:
        if small_count > _MAX_SMALL_SHARDS and record.token_count < _SMALL_SHARD_TOKENS:
            if sum(member.token_count for member in group) + record.token_count > _MAX_MERGED_TOKENS:
                yield group
                group = []
            group.append(record)
        elif not live_digests.issuperset(index.read_array(record.id, ArrayName.DIGESTS).tolist()):
            yield [record]
    if group:
        yield group


def _compact_shards(index: CorpusIndex, records: list[ShardRecord], live_digests: set[int]) -> None:
    """Replace `records` with one shard of their documents that are in `live_digests`."""
    shards = [index.read_shard(record.id) for record in records]
    is_kept = np.array([digest in live_digests for shard in shards for digest in shard.digests.tolist()])
    encoded_texts = [text for record in records for text in index.read_encoded_texts(record.id)]
    for record in records:
        index.delete_shard(record.id)
    if is_kept.any():
        versions = {record.analyzer_version for record in records}
        index.add_shard(
            merge_shards(shards, is_kept),
            list(compress(encoded_texts, is_kept)),
            language_tag=records[0].language_tag,
            # A mixture matches no analyzer, so `update_summary` reindexes it.
            analyzer_version=versions.pop() if len(versions) == 1 else "",
        )
