"""Detection of the glossaries that TermExtract exported."""

from contextlib import suppress
from pathlib import Path

from termextract.formats.writers.recognition import EXPORT_EXTENSIONS, has_export_signature
from termextract.storage.exports import is_recorded_export


def is_export(path: str | Path) -> bool:
    """Return whether `path` is a glossary that TermExtract exported. An unreadable file is not."""
    path = Path(path)
    if path.suffix.lower() in EXPORT_EXTENSIONS:
        with suppress(OSError):
            return path.is_file() and (has_export_signature(path) or is_recorded_export(path))
    return False
