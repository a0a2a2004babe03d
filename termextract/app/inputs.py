"""Checks that an output file is none of a job's inputs."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from termextract.app.export_detection import is_export
from termextract.errors import UserError
from termextract.model.options import Options
from termextract.model.terms import Extraction

type Input = str | Path | int  # a path, or a file descriptor such as standard input's


def check_not_input(path: Path, sources: Iterable[Input], options: Options) -> None:
    """Raise `UserError` if `path` is a file that a job with these `sources` and `options` reads.

    A directory stands for its files, except for earlier exports, which a scan skips.
    """
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        return
    word_lists = (*options.stopwords, *options.known, *options.only)
    if _contains_file(sources, path):
        raise UserError("{name} is one of the job's documents. Choose another name.", name=path.name)
    document_pairs = (name for pair in options.memory_pair for name in pair)
    if _contains_file((*options.memory, *document_pairs, *word_lists), path):
        raise UserError(
            "{name} is a memory, glossary or word list of this job. Choose another name.", name=path.name
        )
    if options.corpus and _contains_file([_get_corpus_directory(options.corpus)], path):
        raise UserError("{name} is a file of the job's corpus. Choose another name.", name=path.name)


def check_not_extraction_input(path: Path, extraction: Extraction) -> None:
    """Call `check_not_input` for a job that has been read."""
    job = extraction.job
    sources = [*(document.path for document in job.documents), *job.duplicates]
    if not is_export(path):
        sources += [skipped.path for skipped in job.skipped]
    files = filter(os.path.isfile, sources)  # pasted text has a name, which could also be a directory's
    check_not_input(path, files, extraction.options)


def _get_corpus_directory(corpus: str) -> str:
    from termextract.app.corpora.names import get_absolute_path, resolve_entry

    try:
        return resolve_entry(corpus).directory
    except UserError:  # a directory that is not in the catalogue yet
        return get_absolute_path(corpus)


def _contains_file(sources: Iterable[Input], path: Path) -> bool:
    """Compare device and inode, so that links and other spellings match."""
    target = path.stat()
    for file in _expand_directories(sources, skip_directories=is_export(path)):
        with suppress(OSError, ValueError):
            if os.path.samestat(target, os.stat(file)):  # noqa: PTH116 (it takes a file descriptor)
                return True
    return False


def _expand_directories(sources: Iterable[Input], *, skip_directories: bool) -> Iterator[Input]:
    from termextract.formats.directories import walk_directory

    for source in sources:
        if isinstance(source, int) or not os.path.isdir(source):  # noqa: PTH112 (it never raises)
            yield source
        elif not skip_directories:
            with suppress(UserError):  # reading the job reports an unreadable directory
                listing = walk_directory(source)
                yield from (file.path for file in listing.files)
                yield from listing.unsupported
