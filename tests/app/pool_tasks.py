"""Functions that tests run in a worker process."""

import os
import re
import subprocess
import sys
import time
from functools import partial

from termextract.app.process_pool import ProcessPool
from termextract.errors import Message, UserError
from termextract.progress import Run


def add_numbers(a, b, run):
    run.report_progress(0.5, Message("Adding"))
    print("Output of a library, which must not reach the reply pipe", flush=True)
    return a + b, os.getpid()


def raise_user_error(run):
    raise UserError("{name} is empty.", name="a.txt")


def raise_key_error(key, run):
    raise KeyError(key)


def raise_memory_error(run):
    raise MemoryError


def exit_process(run=None):
    os._exit(9)


def run_until_cancelled(run):
    while True:
        run.report_progress(0, Message("Running"))
        time.sleep(0.005)


def hang_with_child(run):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    run.report_progress(0, Message("{worker} {child}", worker=os.getpid(), child=child.pid))
    time.sleep(600)


def hang_holding_gil(run, parent_pid=0):
    run.report_progress(0, Message("{worker} {parent}", worker=os.getpid(), parent=parent_pid))
    re.match(r"(a+)+$", "a" * 64 + "b")


def hang_in_nested_worker(run):
    ProcessPool().call(partial(hang_holding_gil, parent_pid=os.getpid()), Run(run.report))  # never cancelled
