"""The cache of aligned memories.

Each entry is an archive of arrays, named by hashes of its source path and its languages. An entry that is
stale, corrupt or from another version is rebuilt.
"""

import json
import os
import time
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from termextract.errors import UserError
from termextract.model.suggestions import MemoryInfo
from termextract.storage.atomic import remove_abandoned_drafts, write_atomically
from termextract.storage.data_directory import ensure_data_subdirectory

_VERSION = 1
_READ_ERRORS = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, NotImplementedError)
_MAX_DRAFT_AGE_SECONDS = 3600


def load_arrays(path: Path, language_key: str, digest: str) -> dict[str, np.ndarray] | None:
    """Return the cached arrays for `path`, or `None` unless they were saved with `digest`."""
    with suppress(*_READ_ERRORS, UserError):
        archive_path = _get_archive_path(path, language_key)
        with archive_path.open("rb") as file, np.load(file) as archive:
            header = _read_header(archive)
            if (header["version"], header["digest"]) != (_VERSION, digest):
                return None
            arrays = {name: archive[name] for name in archive if name != "header"}
        with suppress(OSError):
            archive_path.touch()
        return arrays
    return None


def save_arrays(
    path: Path, language_key: str, digest: str, pair_count: int, arrays: Mapping[str, Any]
) -> None:
    """Replace the entry for `path`. Raises `OSError`, or `UserError` if there is no data directory."""
    archive_path = _get_archive_path(path, language_key)
    header = {"version": _VERSION, "path": str(path.resolve()), "digest": digest, "pairs": pair_count}
    with write_atomically(archive_path, mode=0o600) as draft, draft.open("wb") as file:
        np.savez(file, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)


def list_entries() -> list[MemoryInfo]:
    """Return one item for each source file, most recently used first. Unreadable entries are erased."""
    by_path: dict[str, MemoryInfo] = {}
    for archive_path in _list_files():
        with suppress(OSError):  # another process may be replacing it
            status = archive_path.stat()
            if archive_path.suffix == ".draft":
                if time.time() - status.st_mtime > _MAX_DRAFT_AGE_SECONDS:
                    archive_path.unlink()
                continue
            with archive_path.open("rb") as file:
                try:
                    header = _read_header(np.load(file))
                    info = MemoryInfo(header["path"], header["pairs"], status.st_size, status.st_mtime)
                except _READ_ERRORS:
                    info = None
            if info is None:
                archive_path.unlink()
                continue
            previous = by_path.get(info.path, MemoryInfo(info.path, 0, 0, 0))
            by_path[info.path] = info._replace(
                byte_count=info.byte_count + previous.byte_count,
                last_used_time=max(info.last_used_time, previous.last_used_time),
            )
    return sorted(by_path.values(), key=lambda info: -info.last_used_time)


def erase_entries(path: str | None) -> None:
    """Erase the entries and drafts of `path`, as `list_entries` gives it, or of every file if `None`."""
    for archive_path in _list_files():
        if path is None or archive_path.name.startswith(_hash_name(path)):
            try:
                archive_path.unlink(missing_ok=True)
            except OSError as error:
                raise UserError(
                    "{file} cannot be erased: {cause}.", file=archive_path, cause=error.strerror
                ) from error


def _list_files() -> list[Path]:
    """Return the archives and release 1.0's `.draft` files, after removing other abandoned drafts."""
    try:
        remove_abandoned_drafts(directory := ensure_data_subdirectory("memories"))
        return sorted(
            archive_path for archive_path in directory.iterdir() if archive_path.suffix in (".npz", ".draft")
        )
    except OSError as error:
        raise UserError(
            "{name} cannot be read: {cause}.", name=error.filename, cause=error.strerror
        ) from error


def _hash_name(name: str) -> str:
    return sha256(os.fsencode(os.path.normcase(name))).hexdigest()[:16]


def _get_archive_path(path: Path, language_key: str) -> Path:
    return (
        ensure_data_subdirectory("memories")
        / f"{_hash_name(str(path.resolve()))}-{_hash_name(language_key)}.npz"
    )


def _read_header(archive: Mapping[str, np.ndarray]) -> dict[str, Any]:
    return json.loads(archive["header"].tobytes())
