"""Scanning a corpus directory."""

import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from termextract.errors import UserError
from termextract.formats.directories import FileEntry, walk_directory
from termextract.formats.source import create_unsupported_error
from termextract.model.documents import SkippedFile
from termextract.progress import Run
from termextract.storage.corpora.files import encode_path
from termextract.storage.corpora.index import CorpusSummary
from termextract.storage.data_directory import ensure_data_subdirectory


class DirectorySnapshot(NamedTuple):
    directory: str
    files: list[FileEntry]
    skipped: list[SkippedFile]
    listing_digest: str
    directory_id: str

    def get_relative_path(self, path: str) -> str:
        return path[len(self.directory) :].lstrip(os.sep)


def scan_directory(directory: str, previous: CorpusSummary | None, run: Run) -> DirectorySnapshot | None:
    """Return a snapshot of `directory`, or `None` if it is unreachable."""
    if not (directory_id := get_directory_id(directory)):
        return None
    try:
        files, unsupported_paths, unreadable = walk_directory(directory, run)
    except UserError:
        return None
    is_empty = not (files or unsupported_paths)
    if is_empty and previous and previous.document_count and directory_id != previous.directory_id:
        return None  # the mount point of an unplugged drive
    store_directory = str(ensure_data_subdirectory("corpora").resolve())  # every refresh changes it
    skipped = unreadable + [
        SkippedFile(path, create_unsupported_error(path.rpartition(os.sep)[2]).message)
        for path in unsupported_paths
        if not path.startswith(store_directory)
    ]
    return DirectorySnapshot(directory, files, skipped, _compute_listing_digest(files, skipped), directory_id)


def get_directory_id(directory: str) -> str | None:
    try:
        status = Path(directory).stat()
    except OSError:
        return None
    return f"{status.st_dev} {status.st_ino}"


def _compute_listing_digest(files: list[FileEntry], skipped: list[SkippedFile]) -> str:
    paths, *size_and_time_columns = zip(*files, strict=True) if files else [()]
    metadata_hash = hash(tuple(size_and_time_columns))  # the hash of integers is not randomized
    listing = "\0".join([*paths, *(file.path for file in skipped), str(metadata_hash)])
    return sha256(encode_path(listing)).hexdigest()
