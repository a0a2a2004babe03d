"""The per-user data directory."""

import os
from pathlib import Path

from termextract.errors import UserError


def get_data_directory() -> Path:
    """Return the data directory's path, without creating it."""
    from platformdirs import user_data_path

    return Path(os.environ.get("TERMEXTRACT_HOME") or user_data_path("TermExtract", appauthor=False))


def ensure_data_subdirectory(name: str) -> Path:
    """Create and return the subdirectory `name`. Only this user can read it, since it holds clients' text."""
    home = get_data_directory()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / name).mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise UserError(
            "{file} cannot be saved: {cause}.", file=error.filename, cause=error.strerror
        ) from error
    return (home / name).absolute()
