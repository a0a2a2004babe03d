"""Projects: one SQLite file each, with the text, the user's decisions and the cached list."""

from termextract.storage.projects.file import ProjectFile, StoredProject, read_project, read_summary
from termextract.storage.projects.lock import ProjectLock
from termextract.storage.projects.schema import SCHEMA

__all__ = [
    "PROJECT_SUFFIX",
    "SCHEMA",
    "ProjectFile",
    "ProjectLock",
    "StoredProject",
    "read_project",
    "read_summary",
]

PROJECT_SUFFIX = ".termextract"
