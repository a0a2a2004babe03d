"""TermExtract's own files, which a directory's scan skips."""

from pathlib import Path

from termextract.errors import Message
from termextract.model.concepts import is_termbase


def explain_own_file(path: Path) -> Message | None:
    """Return the reason to skip `path` if it is an export, a project or a termbase, else `None`."""
    from termextract.app.export_detection import is_export

    if is_termbase(path):
        return Message("{name} is a termbase, not a source document.", name=path.name)
    if path.suffix.lower() == ".termextract" or is_export(path):
        return Message("{name} is a TermExtract export or project, not a source document.", name=path.name)
    return None
