"""The command line's entry point. `registry` lists the commands."""

import gc
import os
import sys
from collections.abc import Sequence

from termextract.cli import console
from termextract.cli.registry import COMMANDS, run_command
from termextract.errors import Message, UserError

_EXIT_INTERRUPTED = 130  # 128 + SIGINT, as a shell reports it
_EXIT_BROKEN_PIPE = 141  # 128 + SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code. If `argv` is `None`, also configure the process."""
    if argv is None:
        return _run_process(sys.argv[1:])
    return _run_arguments(argv)


def _run_arguments(argv: Sequence[str]) -> int:
    try:
        if argv and argv[0] in COMMANDS:
            return run_command(argv[0], argv[1:])
        from termextract.cli.window import run_default_command

        return run_default_command(argv)
    except UserError as error:
        console.print_notices([error.message])
    except MemoryError:
        console.print_notices([Message("There is not enough memory. Close other programs and try again.")])
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        return _EXIT_BROKEN_PIPE
    return 1


def _run_process(argv: list[str]) -> int:
    """Run `argv` with thread and garbage-collector settings that shorten a small job by a quarter."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core
    if argv and argv[0] in COMMANDS:
        gc.set_threshold(100_000)  # a command allocates many objects and few cycles
    console.configure_streams()
    exit_code = _run_arguments(argv)
    gc.freeze()  # skip the collection at exit
    return exit_code
