"""Observing other processes through /proc."""

import sys
import time
from pathlib import Path

import pytest

requires_procfs = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
requires_process_status = pytest.mark.skipif(
    sys.platform == "darwin", reason="reads /proc or a Windows handle"
)


def _is_running_on_windows(pid):
    import _winapi

    try:
        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(pid))
    except OSError:
        return False
    try:
        return _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_TIMEOUT
    finally:
        _winapi.CloseHandle(handle)


def is_running(pid):
    if sys.platform == "win32":
        return _is_running_on_windows(pid)
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def wait_until_terminated(pids, timeout=10):
    """Return whether all of `pids` terminated within `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.02)
    return not any(map(is_running, pids))
