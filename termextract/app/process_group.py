"""Terminating a worker process together with its descendants.

On POSIX a top-level worker leads a process group, which its nested workers share. On Windows each worker
owns a job object.
"""

import os
import signal
import sys
from contextlib import suppress

_is_worker = False


def is_worker() -> bool:
    return _is_worker


def initialize_worker() -> None:
    """Mark this process as a worker. On Windows, also tie its children's lifetime to its own."""
    global _is_worker
    _is_worker = True
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        # The job's processes are killed when its only handle, which this process holds, closes.
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = (wintypes.DWORD * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, 64-bit
        limits[4] = 0x2000  # LimitFlags: JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))


def kill_group(leader_pid: int) -> None:
    """Kill the POSIX process group that `leader_pid` leads, if there is one."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader_pid, signal.SIGKILL)


def exit_worker() -> None:
    """Terminate this process and its group immediately."""
    kill_group(os.getpid())
    os._exit(1)
