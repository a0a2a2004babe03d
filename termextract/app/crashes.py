"""The local crash log. It holds only code locations: an exception's message may quote a client's document."""

import faulthandler
import os
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from termextract import __version__
from termextract.errors import UserError
from termextract.storage.data_directory import ensure_data_subdirectory


class WorkerCrashError(Exception):
    """A bug in a worker process, with the text that `describe_exception` returned there."""


def describe_exception(error: BaseException) -> str:
    """Return the type and stack of `error`, without its message."""
    if isinstance(error, WorkerCrashError):
        return str(error)
    lines = [
        f"  {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno} in {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    return "\n".join([type(error).__qualname__, *lines])


def enable_fault_logging() -> None:
    """Log the stack of a fatal error, such as a segmentation fault, for which no dialog can be shown."""
    with suppress(OSError, UserError):
        faulthandler.enable(os.open(_get_log_path(), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600))


def _get_log_path() -> Path:
    return ensure_data_subdirectory("logs") / "crashes.log"


def write_crash_log(description: str) -> Path:
    path = _get_log_path()
    system = f"TermExtract {__version__}, Python {platform.python_version()}, {platform.platform()}"
    with path.open("a", encoding="utf-8") as log:
        log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{description}\n\n")
    return path
