"""Lists the files of a directory, for jobs and corpora."""

import os
import stat
from pathlib import Path
from typing import NamedTuple

from termextract.errors import Message
from termextract.formats.registry import EXTENSIONS
from termextract.formats.source import create_unreadable_error
from termextract.model.documents import SkippedFile
from termextract.progress import Run

_HIDDEN_PREFIXES = (".", "~$")  # Office's lock files start with ~$
_SYSTEM_NAMES = frozenset({"thumbs.db", "desktop.ini", "__macosx", "$recycle.bin"})


class FileEntry(NamedTuple):
    path: str
    size: int
    mtime_ns: int  # nanoseconds
    ctime_ns: int  # st_ctime_ns: changes even if a replacement has the same modification time


class DirectoryListing(NamedTuple):
    files: list[FileEntry]  # of the formats that can be read
    unsupported: list[str]
    unreadable: list[SkippedFile]  # subdirectories that cannot be listed, and broken links


def walk_directory(directory: Path | str, run: Run | None = None) -> DirectoryListing:
    """List files by name, then subdirectories. Links are followed, but no directory is listed twice."""
    listing = DirectoryListing([], [], [])
    run = run or Run()
    stage = Message("Looking for files")
    pending, visited = [os.fspath(directory)], set()
    while pending:
        current = pending.pop()
        try:
            if (real_path := os.path.realpath(current)) in visited:
                continue
            visited.add(real_path)
            with os.scandir(current) as scan:
                entries = sorted(scan, key=lambda entry: entry.name)
        except OSError as error:
            if current == os.fspath(directory):
                raise create_unreadable_error(current, error) from error
            listing.unreadable.append(
                SkippedFile(current, create_unreadable_error(Path(current).name, error).message)
            )
            continue
        subdirectories: list[str] = []
        for index, entry in enumerate(entries):
            if not index % 1000:
                run.report_progress(0, stage)
            _classify_entry(entry, listing, subdirectories)
        pending += reversed(subdirectories)
    return listing


def _classify_entry(entry: os.DirEntry[str], listing: DirectoryListing, subdirectories: list[str]) -> None:
    name = entry.name.lower()
    if name.startswith(_HIDDEN_PREFIXES) or name in _SYSTEM_NAMES:
        return
    try:
        status = entry.stat()
    except OSError as error:
        listing.unreadable.append(SkippedFile(entry.path, create_unreadable_error(entry.name, error).message))
        return
    if os.name == "nt" and getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:
        return
    if stat.S_ISDIR(status.st_mode):
        subdirectories.append(entry.path)
    elif stat.S_ISREG(status.st_mode) and name[name.rfind(".") :] in EXTENSIONS:
        listing.files.append(FileEntry(entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    else:
        listing.unsupported.append(entry.path)
