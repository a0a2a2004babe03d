"""The actions of the corpus manager."""

import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from termextract.app.corpora import names, notices
from termextract.app.corpora.indexing import refresh_index
from termextract.app.corpora.snapshot import scan_directory
from termextract.errors import Message, UserError
from termextract.model.documents import SkippedFile
from termextract.model.encodings import require_codec
from termextract.progress import Run
from termextract.storage.corpora.catalogue import Catalogue, CatalogueEntry, lock_corpus
from termextract.storage.corpora.index import CorpusIndex, delete_index
from termextract.storage.database import CorruptFileError

_REMOVE_TIMEOUT_SECONDS = 2


@dataclass(frozen=True)
class Corpus:
    name: str
    directory: str
    is_default: bool  # in the window
    encoding: str | None = None  # of its text files; None means detection
    language: str | None = None
    documents: int = 0
    words: int = 0
    refreshed: datetime | None = None  # None until a refresh has completed
    skipped: list[SkippedFile] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)


def list_corpora(run: Run | None = None) -> list[Corpus]:
    """Return the corpora sorted by name. This checks each directory, which can be slow on a network."""
    return [_describe_corpus(entry) for entry in names.list_sorted_entries()]


def add_corpus(
    name: str,
    directory: str,
    run: Run | None = None,
    *,
    encoding: str | None = None,
    no_ocr: bool | None = None,
) -> Corpus:
    """Index `directory` as `name`, or resume doing so. An unnamed corpus of `directory` is renamed."""
    name, directory = names.normalize_name(name), _require_directory(directory)
    with Catalogue() as catalogue, catalogue.write():
        entry = catalogue.find_by_name(name)
        if not (entry and entry.directory == directory and not _describe_corpus(entry).refreshed):
            registered = catalogue.find_by_directory(directory)
            if registered and not registered.has_user_name:
                entry = catalogue.set_name(registered, name)
            else:
                entry = catalogue.add_entry(name, directory, has_user_name=True)
        entry = _store_reading_options(catalogue, entry, encoding, no_ocr)
    return _refresh_entry(entry, run or Run())


def refresh_corpus(
    name: str, run: Run | None = None, *, encoding: str | None = None, no_ocr: bool | None = None
) -> Corpus:
    """Update the index, retrying skipped files. A corrupt index is rebuilt.

    `encoding` and `no_ocr` replace the stored settings, and "auto" restores detection.
    """
    with Catalogue() as catalogue:
        entry = _store_reading_options(catalogue, names.require_entry(catalogue, name), encoding, no_ocr)
    return _refresh_entry(entry, run or Run())


def relocate_corpus(name: str, directory: str, run: Run | None = None) -> Corpus:
    """Set the corpus's directory to `directory`, and refresh it."""
    run, directory = run or Run(), _require_directory(directory)
    snapshot = scan_directory(directory, None, run)
    if not (snapshot and snapshot.files):
        raise UserError("{folder} holds no documents, so the corpus was left as it is.", folder=directory)
    on_wait = create_wait_callback(run)
    with Catalogue() as catalogue, lock_corpus(names.require_entry(catalogue, name), on_wait) as entry:
        catalogue.set_directory(entry, directory)
    return _refresh_entry(entry, run)


def rename_corpus(name: str, new_name: str) -> str:
    """Return `new_name` as it was stored."""
    with Catalogue() as catalogue:
        return catalogue.set_name(names.require_entry(catalogue, name), names.normalize_name(new_name)).name


def remove_corpus(name: str, run: Run | None = None) -> None:
    """Delete the index and its copy of the text. The corpus directory is not modified."""
    on_wait = create_wait_callback(run or Run(), _REMOVE_TIMEOUT_SECONDS)
    with Catalogue() as catalogue, lock_corpus(names.require_entry(catalogue, name), on_wait) as entry:
        delete_index(entry.id)  # first, so that a kill leaves no unlisted text
        catalogue.remove_entry(entry)


def set_default_corpus(name: str | None) -> None:
    with Catalogue() as catalogue:
        catalogue.set_default(None if name is None else names.require_entry(catalogue, name))


def create_wait_callback(run: Run, timeout: float = math.inf) -> Callable[[], None]:
    """Return an `on_wait` for `lock_corpus` that reports progress, and raises after `timeout` seconds."""
    deadline = time.monotonic() + timeout

    def on_wait() -> None:
        run.report_progress(0, Message("Waiting for another TermExtract task to finish with this corpus"))
        if time.monotonic() > deadline:
            raise UserError(
                "Another TermExtract task is indexing this corpus. Try again when it has finished."
            )

    return on_wait


def _store_reading_options(
    catalogue: Catalogue, entry: CatalogueEntry, encoding: str | None, no_ocr: bool | None
) -> CatalogueEntry:
    if no_ocr is not None:
        entry = catalogue.set_use_ocr(entry, not no_ocr)
    if encoding is None:
        return entry
    return catalogue.set_encoding(entry, None if encoding == "auto" else require_codec(encoding))


def _refresh_entry(entry: CatalogueEntry, run: Run) -> Corpus:
    with lock_corpus(entry, create_wait_callback(run)) as entry:
        summary, is_intact = None, False
        with suppress(CorruptFileError), CorpusIndex(entry.id) as index:
            summary, is_intact = index.get_summary(), index.is_intact()
        if not (snapshot := scan_directory(entry.directory, summary, run.create_subrange(0, 0))):
            raise UserError(notices.create_unreachable_notice(entry))
        if not is_intact:
            delete_index(entry.id)
        with names.open_index(entry) as index:
            refresh_index(
                index, snapshot, run, encoding=entry.encoding, use_ocr=entry.use_ocr, retry_skipped=True
            )
        return _describe_corpus(entry)


def _describe_corpus(entry: CatalogueEntry) -> Corpus:
    corpus = Corpus(entry.name, names.replace_surrogates(entry.directory), entry.is_default, entry.encoding)
    try:
        with names.open_index(entry) as index, index.read():
            summary = index.get_summary()
            skipped_files, encoding_notices = index.list_skipped_files(), index.list_encoding_notices()
    except UserError as error:
        return replace(corpus, notices=[error.message])
    is_reachable = os.path.isdir(entry.directory)  # noqa: PTH112 (it never raises)
    messages = [] if is_reachable else [notices.create_unreachable_notice(entry)]
    if not summary:
        return replace(corpus, notices=[*messages, notices.create_incomplete_notice(entry)])
    messages += notices.list_size_notices(entry, summary)
    messages += notices.summarize_encodings(entry, encoding_notices)
    return replace(
        corpus,
        language=summary.language_tag if summary.document_count else None,
        documents=summary.document_count,
        words=summary.word_count,
        refreshed=datetime.fromtimestamp(summary.refresh_time).astimezone(),
        skipped=[SkippedFile(names.get_display_path(entry, path), reason) for path, reason in skipped_files],
        notices=messages,
    )


def _require_directory(directory: str) -> str:
    """Return the absolute path of `directory`, which must be listable."""
    try:
        os.scandir(directory and names.get_absolute_path(directory)).close()
    except PermissionError:
        raise UserError("{folder} cannot be read: permission is denied.", folder=directory) from None
    except OSError:
        raise UserError("{folder} is not a folder, or cannot be reached.", folder=directory) from None
    return names.get_absolute_path(directory)
