"""Atomic file replacement, and removal of the drafts that a killed process left.

A draft is a hidden file beside its target. Its writer holds a lock file of the same name, which the
operating system releases when the process ends. The data directory records each directory with a draft.
"""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from termextract.errors import UserError
from termextract.storage.data_directory import ensure_data_subdirectory, get_data_directory

if sys.platform != "win32":
    import fcntl

# The second alternative is release 1.0's name for a project's draft.
_DRAFT_NAME = re.compile(r"(\.termextract-[0-9a-f]{12}\.(tmp|lock)|\.[0-9a-f]{32}\.termextract)(-journal)?")
_STALE_SECONDS = 600  # the age at which a draft with no usable lock counts as abandoned


@contextmanager
def write_atomically(path: Path, *, mode: int = 0o666) -> Iterator[Path]:
    """Yield an empty draft, which replaces `path` if the block succeeds. Raises `OSError`.

    A symbolic link is followed. An existing file keeps its permissions, and a new one gets `mode`.
    """
    path = path.resolve()
    remove_abandoned_drafts(path.parent)
    draft = path.with_name(f".termextract-{os.urandom(6).hex()}.tmp")
    lock_path = draft.with_suffix(".lock")
    with ExitStack() as cleanup:
        with suppress(OSError, UserError):  # without the record, the next write to this directory cleans up
            record = ensure_data_subdirectory("drafts") / draft.stem
            cleanup.callback(_remove_file, record)
            record.write_bytes(os.fsencode(draft))
        cleanup.callback(_remove_file, lock_path)
        lock_file = cleanup.enter_context(lock_path.open("xb"))
        if sys.platform != "win32":
            with suppress(OSError):  # some network file systems have no locks
                fcntl.flock(lock_file, fcntl.LOCK_EX)
        cleanup.callback(_remove_draft, draft)
        draft.touch(mode, exist_ok=False)
        if path.exists():
            with suppress(OSError):  # some file systems have no permissions
                shutil.copymode(path, draft)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def remove_abandoned_drafts(directory: Path | None = None) -> None:
    """Remove the recorded drafts, and those in `directory`, unless their writer is running."""
    for record in _list_directory(get_data_directory() / "drafts"):
        with suppress(OSError, ValueError):
            draft = Path(os.fsdecode(record.read_bytes()))
            if _DRAFT_NAME.fullmatch(draft.name):
                is_abandoned = _remove_if_abandoned(draft)
                # A missing directory can be an unplugged drive, so its record is kept.
                if is_abandoned or (draft.parent.is_dir() and _is_stale(record) and not draft.exists()):
                    record.unlink()
            elif _is_stale(record):
                record.unlink()
    for path in _list_directory(directory, _DRAFT_NAME) if directory else ():
        with suppress(OSError):
            _remove_if_abandoned(path.with_suffix(".tmp") if path.suffix == ".lock" else path)


def _remove_if_abandoned(draft: Path) -> bool:
    lock_path = draft.with_suffix(".lock")
    with ExitStack() as stack:
        try:
            if sys.platform == "win32":
                lock_path.unlink()  # raises PermissionError while its writer has it open
            else:
                fcntl.flock(stack.enter_context(lock_path.open("r+b")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError, PermissionError:
            return False
        except OSError:
            if not (draft.exists() and _is_stale(draft)):
                return False
        _remove_draft(draft)
        _remove_file(lock_path)
    return True


def _list_directory(directory: Path, pattern: re.Pattern[str] | None = None) -> list[Path]:
    with suppress(OSError), os.scandir(directory) as entries:
        return [Path(entry) for entry in entries if not pattern or pattern.fullmatch(entry.name)]
    return []


def _is_stale(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _STALE_SECONDS


def _remove_draft(draft: Path) -> None:
    _remove_file(draft.with_name(f"{draft.name}-journal"))  # SQLite's
    _remove_file(draft)


def _remove_file(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
