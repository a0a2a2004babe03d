"""Fingerprints of exported files, as empty files named `exports/SIZE/SHA-256`. They hold no text."""

import hashlib
from contextlib import suppress
from pathlib import Path

from termextract.errors import UserError
from termextract.storage.data_directory import ensure_data_subdirectory, get_data_directory


def record_export(content: bytes) -> None:
    """Store the fingerprint of `content`. An unwritable data directory is not an error."""
    with suppress(OSError, UserError):
        directory = ensure_data_subdirectory("exports") / str(len(content))
        directory.mkdir(exist_ok=True)
        (directory / hashlib.sha256(content).hexdigest()).touch()


def is_recorded_export(path: Path) -> bool:
    """Return whether `path` has a recorded fingerprint, reading it only if its size matches.

    Raises `OSError`.
    """
    directory = get_data_directory().joinpath("exports", str(path.stat().st_size))
    if not directory.is_dir():
        return False
    with path.open("rb") as file:
        return (directory / hashlib.file_digest(file, "sha256").hexdigest()).exists()
