"""Opening a corpus for reading. All reads happen in one transaction, so they see one state."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from math import inf

import numpy as np

from termextract.app.corpora import analysis, names, notices
from termextract.app.corpora.indexing import refresh_index
from termextract.app.corpora.manage import create_wait_callback
from termextract.app.corpora.snapshot import scan_directory
from termextract.corpus.shards import IndexShard, compute_text_digest
from termextract.corpus.symbol_terms import SymbolTermCounter
from termextract.errors import Message, UserError
from termextract.languages.base import Language
from termextract.languages.registry import get_language
from termextract.model.documents import Document
from termextract.model.terms import ReferenceInfo
from termextract.progress import Run
from termextract.storage.corpora.arrays import ArrayName
from termextract.storage.corpora.catalogue import CatalogueEntry, lock_corpus
from termextract.storage.corpora.index import CorpusIndex, CorpusSummary
from termextract.storage.database import CorruptFileError
from termextract.text.matching import TermMatcher

_MIN_LANGUAGE_FRACTION = 0.2  # of a corpus's words in the job's language
_LOCK_TIMEOUT_SECONDS = 5  # for another task's refresh, if the corpus is usable without it


class CorpusReference:
    """An open corpus. `key_language` is the language of the caller's term keys, by default the corpus's."""

    def __init__(
        self, entry: CatalogueEntry, index: CorpusIndex, summary: CorpusSummary, key_language: Language | None
    ) -> None:
        self.entry, self.index = entry, index
        self.info = ReferenceInfo(entry.name, summary.document_count, summary.word_count)
        self.language = get_language(summary.language_tag)
        self._key_language = key_language or self.language

    def iter_shards(self, run: Run, stage: Message) -> Iterator[tuple[int, IndexShard]]:
        records = self.index.list_shards()
        for number, record in enumerate(records):
            run.report_progress(number / len(records), stage)
            yield record.id, self.index.read_shard(record.id)

    def convert_keys(self, keys: Sequence[str]) -> Sequence[str]:
        """Return `keys` as the analyzer that indexed the corpus computes them."""
        if self._key_language.analyzer_id == self.language.analyzer_id:
            return keys
        return self.language.compute_term_keys(keys)

    def count_terms(self, keys: Sequence[str], run: Run) -> tuple[np.ndarray, np.ndarray]:
        """Return the document frequency and the occurrence count of each key."""
        index_by_key: dict[str, int] = {}
        key_indexes = [index_by_key.setdefault(key, len(index_by_key)) for key in self.convert_keys(keys)]
        matcher = TermMatcher(list(index_by_key))
        symbol_counter = SymbolTermCounter(list(index_by_key), self.language)
        doc_freq, frequency = np.zeros((2, len(index_by_key)), np.intp)
        for shard_id, shard in self.iter_shards(run, Message("Counting terms in the corpus")):
            if documents := symbol_counter.find_documents(shard):
                symbol_counter.add_counts(self.index.read_texts(shard_id, documents), doc_freq, frequency)
            matched_keys, document_counts, occurrence_counts = shard.count_keys(matcher)
            np.add.at(doc_freq, matched_keys, document_counts)
            np.add.at(frequency, matched_keys, occurrence_counts)
        return doc_freq[key_indexes], frequency[key_indexes]

    def contains_document(self, document: Document) -> bool:
        return compute_text_digest(document.text) in self._digests

    @cached_property
    def _digests(self) -> set[int]:
        return set(self.index.read_column(ArrayName.DIGESTS).tolist())


@contextmanager
def open_reference(
    name_or_directory: str, language: str, run: Run | None = None
) -> Iterator[tuple[CorpusReference | None, list[Message]]]:
    """Refresh the corpus if its directory has changed, and yield it (`None` if empty) and its notices.

    `language` is the job's language tag.
    """
    entry, job_language = names.resolve_entry(name_or_directory, register=True), get_language(language)
    with names.open_index(entry) as index:
        messages = _refresh_if_changed(entry, index, run or Run())
        with index.read():
            summary = index.get_summary()
            assert summary
            messages += _iter_job_notices(entry, summary, len(index.list_skipped_files()), job_language)
            messages += notices.summarize_encodings(entry, index.list_encoding_notices())
            corpus = CorpusReference(entry, index, summary, job_language) if summary.word_count else None
            yield corpus, messages


@contextmanager
def open_stored_corpus(
    name_or_directory: str, run: Run, key_language: Language | None = None
) -> Iterator[CorpusReference]:
    """Yield the corpus as of its last refresh, without scanning its directory."""
    entry = names.resolve_entry(name_or_directory)
    with names.open_index(entry) as index:
        _reindex_if_outdated(entry, index, run)
        with index.read():
            if not (summary := index.get_summary()):
                raise UserError(notices.create_incomplete_notice(entry))
            yield CorpusReference(entry, index, summary, key_language)


def _reindex_if_outdated(entry: CatalogueEntry, index: CorpusIndex, run: Run) -> None:
    if analysis.list_outdated_shards(index):
        with lock_corpus(entry, create_wait_callback(run)):
            analysis.reindex_outdated_shards(index, run)


def _refresh_if_changed(entry: CatalogueEntry, index: CorpusIndex, run: Run) -> list[Message]:
    """Return a notice if the refresh fails and an earlier one is usable; otherwise a failure raises."""
    _reindex_if_outdated(entry, index, run)
    summary = index.get_summary()
    try:
        if not (snapshot := scan_directory(entry.directory, summary, run.create_subrange(0, 0))):
            raise UserError(notices.create_unreachable_notice(entry))
        if not summary or summary.listing_digest != snapshot.listing_digest:
            with lock_corpus(entry, create_wait_callback(run, _LOCK_TIMEOUT_SECONDS if summary else inf)):
                refresh_index(index, snapshot, run, encoding=entry.encoding, use_ocr=entry.use_ocr)
    except UserError as error:
        if not summary or isinstance(error, CorruptFileError):
            raise
        day = date.fromtimestamp(summary.refresh_time).isoformat()
        return [Message("{cause} The corpus is used as it was on {day}.", cause=error.message, day=day)]
    return []


def _iter_job_notices(
    entry: CatalogueEntry, summary: CorpusSummary, skipped_count: int, job_language: Language
) -> Iterator[Message]:
    yield from notices.list_size_notices(entry, summary)
    fraction = summary.language_fractions.get(job_language.primary_subtag, 0)
    if summary.word_count and not job_language.is_generic and fraction < _MIN_LANGUAGE_FRACTION:
        yield Message(
            "The corpus {name} is in another language than this job, so it says little about its terms.",
            name=entry.name,
        )
    if skipped_count:
        yield Message(
            "Files skipped in the corpus {name}: {count:,}. The list of corpora has the reasons.",
            name=entry.name,
            count=skipped_count,
        )
