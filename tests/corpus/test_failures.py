"""Real processes that are killed, crash, run out of disk space or contend for a lock."""

import os
import subprocess
import sys
import time
from functools import partial

import pytest

from termextract.app import corpora, worker_process
from termextract.app.corpora import reference
from termextract.errors import Cancelled, UserError
from termextract.progress import Run
from tests.app.processes import requires_procfs, wait_until_terminated

FILES = {f"{n:02}.txt": f"第{n}种隔膜。" for n in range(12)}
requires_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and signals")

# Indexes one file at a time, and blocks after the given number of calls of a `CorpusIndex` method.
BLOCKING_INDEXER = """
import sys, time
from termextract.app import corpora, process_pool
from termextract.app.corpora import reading
from termextract.storage.corpora.index import CorpusIndex
reading._MAX_BATCH_BYTES, process_pool.get_parallelism = 300, lambda: 1
method, calls = getattr(CorpusIndex, sys.argv[2]), []
def call_and_block(*arguments):
    calls.append(method(*arguments))
    if len(calls) == int(sys.argv[3]):
        print(flush=True)
        time.sleep(60)
setattr(CorpusIndex, sys.argv[2], call_and_block)
with corpora.open_reference(sys.argv[1], "zh"):
    pass
"""


@pytest.fixture
def start_indexer():
    processes = []

    def start_indexer(directory, method="stage_files", call_count=6):
        command = [sys.executable, "-c", BLOCKING_INDEXER, directory, method, str(call_count)]
        processes.append(process := subprocess.Popen(command, stdout=subprocess.PIPE))
        assert process.stdout.readline()
        return process

    yield start_indexer
    for process in processes:
        process.kill()
        process.communicate()


def test_killed_first_indexing_is_not_used_and_resumes(write_files, start_indexer, count_term, read_log):
    directory = write_files(FILES)
    process = start_indexer(directory)
    process.kill()
    process.wait()
    (corpus,) = corpora.list_corpora()
    assert (corpus.documents, corpus.refreshed) == (0, None)
    with pytest.raises(UserError, match="not fully indexed"):
        corpora.find_sentences(corpus.name, ["隔膜"])
    moved = directory.rename(directory.with_name("moved"))
    with pytest.raises(UserError, match="cannot be reached"):
        count_term(corpus.name, "隔膜")
    moved.rename(directory)
    write_files({"00.txt": "改过了。"})
    (directory / "01.txt").unlink()
    assert count_term(directory, "隔膜") == (10, 10)
    assert read_log == ["00.txt", *list(FILES)[5:]]


@pytest.mark.parametrize(("method", "call_count"), [("stage_files", 6), ("set_summary", 1)])
def test_during_and_after_a_killed_refresh_the_old_corpus_is_intact(
    write_files, start_indexer, count_term, get_notices, monkeypatch, method, call_count
):
    directory = write_files(FILES)
    corpora.add_corpus("c", str(directory))
    write_files({name: f"{name}电池。" for name in FILES})
    process = start_indexer(directory, method, call_count)
    monkeypatch.setattr(reference, "_LOCK_TIMEOUT_SECONDS", 0)
    assert "Another TermExtract task" in get_notices("c")
    assert (count_term("c", "隔膜"), count_term("c", "电池")) == ((12, 12), (0, 0))
    assert corpora.add_corpus("other", str(write_files({"a.txt": "别的。"}, "other"))).documents == 1
    process.kill()
    process.wait()
    moved = directory.rename(directory.with_name("moved"))
    assert (count_term("c", "隔膜"), count_term("c", "电池")) == ((12, 12), (0, 0))
    moved.rename(directory)
    assert (count_term("c", "隔膜"), count_term("c", "电池")) == ((0, 0), (12, 12))


def test_second_process_waits_for_the_first_and_can_be_cancelled(write_files, start_indexer):
    directory = write_files(FILES)
    process = start_indexer(directory)
    with pytest.raises(Cancelled):
        corpora.refresh_corpus(str(directory), Run(cancelled=lambda: True))
    waited = []

    def report(fraction, stage):
        waited.append("Waiting" in str(stage))
        process.kill()

    assert corpora.refresh_corpus(str(directory), Run(report)).documents == 12
    assert waited[0]


def test_concurrent_first_uses_give_the_same_result(write_files):
    directory = write_files(FILES)
    command = [sys.executable, "-m", "termextract", "similar", directory / "03.txt", "--corpus", directory]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    outputs = {process.communicate()[0] for process in processes}
    assert ([process.returncode for process in processes], len(outputs)) == ([0, 0, 0], 1)
    assert [corpus.documents for corpus in corpora.list_corpora()] == [12]


@requires_posix
@pytest.mark.parametrize("max_file_bytes", [0, 100_000])
def test_full_disk_leaves_the_corpus_usable(write_files, count_term, max_file_bytes):
    import resource

    directory = write_files(FILES)
    corpora.add_corpus("c", str(directory))
    write_files({"long.txt": "".join(f"第{n}个电池。" for n in range(20_000))})

    def run_cli(*arguments):
        limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (max_file_bytes, max_file_bytes))
        command = [sys.executable, "-B", "-m", "termextract", *arguments]
        return subprocess.run(command, preexec_fn=limit, capture_output=True, text=True)

    refresh, use = (
        run_cli("corpus", "refresh", "c"),
        run_cli("similar", directory / "03.txt", "--corpus", "c"),
    )
    assert (refresh.returncode, refresh.stderr.count("\n"), "full" in refresh.stderr) == (1, 1, True)
    assert (use.returncode, "as it was" in use.stderr, "03.txt" in use.stdout) == (0, True, True)
    assert count_term("c", "电池") == (1, 20_000)


def test_file_that_crashes_its_reader_does_not_stop_the_rest(write_files, monkeypatch):
    crashing_reader = """
import os
from termextract.app.corpora import reading
read = reading.read_document
reading.read_document = lambda path, run, **_: os._exit(9) if path.name == "bad.pdf" else read(path, run)
"""
    monkeypatch.setattr(worker_process, "_BOOTSTRAP_CODE", crashing_reader + worker_process._BOOTSTRAP_CODE)
    corpus = corpora.add_corpus(
        "c", str(write_files({"a.txt": "隔膜。", "bad.pdf": "%PDF", "c.txt": "电池。"}))
    )
    assert (corpus.documents, [str(reason)[:18] for _, reason in corpus.skipped]) == (
        2,
        ["bad.pdf is damaged"],
    )


HANGING_READER = """
import os, time
from termextract.app.corpora import reading
def read(path, run, **options):
    path.with_name(".pid").write_text(str(os.getpid()))
    time.sleep(60)
reading.read_document = read
"""


def read_worker_pid(directory):
    path = directory / ".pid"
    return path.exists() and path.read_text()


@requires_posix
def test_cancellation_kills_a_hanging_worker(write_files, monkeypatch):
    directory = write_files({"slow.pdf": "%PDF"})
    monkeypatch.setattr(worker_process, "_BOOTSTRAP_CODE", HANGING_READER + worker_process._BOOTSTRAP_CODE)
    with pytest.raises(Cancelled):
        corpora.add_corpus("c", str(directory), Run(cancelled=lambda: bool(read_worker_pid(directory))))
    with pytest.raises(ProcessLookupError):
        os.kill(int(read_worker_pid(directory)), 0)


@requires_procfs
def test_worker_terminates_with_its_killed_parent(write_files):
    directory = write_files({"slow.pdf": "%PDF"})
    script = f"""
from termextract.app import corpora, worker_process
worker_process._BOOTSTRAP_CODE = {HANGING_READER!r} + worker_process._BOOTSTRAP_CODE
corpora.add_corpus("c", {str(directory)!r})
"""
    with subprocess.Popen([sys.executable, "-c", script]) as parent:
        while not read_worker_pid(directory) and parent.poll() is None:
            time.sleep(0.02)
        parent.kill()
    assert wait_until_terminated([read_worker_pid(directory)])
