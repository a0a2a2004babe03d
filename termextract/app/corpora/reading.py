"""The process pool's tasks that read batches of files into index shards."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from termextract.app.corpora.analysis import join_excerpts
from termextract.app.isolated_reading import WorkerTaskRunner
from termextract.app.own_files import explain_own_file
from termextract.app.process_pool import Task, get_parallelism
from termextract.corpus.shards import IndexShard, build_shard, compute_text_digest
from termextract.errors import Message, UserError
from termextract.formats.decoding import get_encoding_path
from termextract.formats.reading import read_document
from termextract.languages.base import Language
from termextract.languages.detection import detect_language
from termextract.languages.registry import get_default_language, get_language
from termextract.progress import Run
from termextract.storage.corpora.files import encode_text
from termextract.storage.corpora.index import FileRecord

_MIN_BATCH_BYTES, _MAX_BATCH_BYTES = 300_000, 2_000_000
_FILE_OVERHEAD_BYTES = 300  # the fixed cost of opening a file
_BATCHES_PER_CORE = 4
_DETECTION_CHARACTERS = 2_000  # a wrong guess costs only time: publishing reindexes the shard


class PendingFile(NamedTuple):
    path: str  # relative to the corpus directory
    fingerprint: int
    size: int
    encoding: str | None = None
    use_ocr: bool = True


class BatchResult(NamedTuple):
    files: list[FileRecord]
    shard: IndexShard
    encoded_texts: list[bytes]
    language: Language


def create_tasks(
    directory: str, files: Sequence[PendingFile], language: Language | None
) -> list[Task[BatchResult]]:
    """Split `files` into batches small enough to balance the cores and to lose little if killed.

    If `language` is `None`, each batch detects its own.
    """
    total_bytes = sum(file.size + _FILE_OVERHEAD_BYTES for file in files)
    balanced_bytes = total_bytes // (get_parallelism() * _BATCHES_PER_CORE) + 1
    batch_bytes = min(max(balanced_bytes, _MIN_BATCH_BYTES), _MAX_BATCH_BYTES)
    batches: list[list[PendingFile]] = []
    remaining_bytes = 0
    for file in files:
        if remaining_bytes < file.size or remaining_bytes <= 0:
            batches.append([])
            remaining_bytes = batch_bytes
        batches[-1].append(file)
        remaining_bytes -= file.size + _FILE_OVERHEAD_BYTES
    return [_create_task(directory, batch, language) for batch in batches]


def _create_task(directory: str, files: list[PendingFile], language: Language | None) -> Task[BatchResult]:
    def bisect_batch(error: UserError) -> list[Task[BatchResult]]:
        """Halve the batch until the file that aborts its reader is alone, and then skip that file."""
        if middle := len(files) // 2:
            return [_create_task(directory, half, language) for half in (files[:middle], files[middle:])]
        return [Task(partial(_skip_file, files[0]), may_run_in_process=True)]

    is_plain_text = all(file.path[-4:].lower() == ".txt" and file.size <= _MAX_BATCH_BYTES for file in files)
    function = partial(_read_batch, directory, files, language)
    return Task(function, on_abort=bisect_batch, may_run_in_process=is_plain_text)


def _skip_file(file: PendingFile, run: Run) -> BatchResult:
    reason = Message("{name} is damaged, or too large for this computer's memory.", name=Path(file.path).name)
    language = get_default_language()
    record = FileRecord(file.path, file.fingerprint, skip_reason=reason)
    return BatchResult([record], build_shard({}, language), [], language)


def _read_batch(directory: str, files: list[PendingFile], language: Language | None, run: Run) -> BatchResult:
    root, records, texts = Path(directory), [], {}
    with closing(WorkerTaskRunner()) as run_tasks:
        for file in files:
            path = root / file.path
            try:
                if reason := explain_own_file(path):
                    raise UserError(reason)
                document = read_document(
                    path, run, encoding=file.encoding, use_ocr=file.use_ocr, run_tasks=run_tasks
                )
            except UserError as error:
                records.append(FileRecord(file.path, file.fingerprint, skip_reason=error.message))
            else:
                digest = compute_text_digest(document.text)
                texts[digest] = document.text
                notice = next(filter(get_encoding_path, document.notices), None)
                records.append(FileRecord(file.path, file.fingerprint, digest, encoding_notice=notice))
    if not language:
        sampled_texts = list(texts.values())[:: len(texts) // 10 + 1]
        language = get_language(detect_language(join_excerpts(sampled_texts, _DETECTION_CHARACTERS)))
    encoded_texts = list(map(encode_text, texts.values()))
    return BatchResult(records, build_shard(texts, language, run), encoded_texts, language)
