import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from termextract.app.crashes import WorkerCrashError, describe_exception, write_crash_log
from termextract.app.process_pool import ProcessPool, Task
from termextract.app.worker_process import TaskAbortedError, TaskTimeoutError
from termextract.errors import Cancelled, UserError
from termextract.progress import Run
from tests.app import pool_tasks
from tests.app.processes import is_running, requires_process_status, wait_until_terminated

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pool():
    with ProcessPool() as pool:
        yield pool


def create_run_cancelled_on_progress(stages):
    return Run(lambda fraction, stage: stages.append(stage), lambda: bool(stages))


def create_addition(number, **options):
    return Task(partial(pool_tasks.add_numbers, number, 0), **options)


def test_one_worker_serves_results_progress_errors_and_cancellation(pool):
    fractions = []
    run = Run(lambda fraction, stage: fractions.append(fraction))
    total, pid = pool.call(partial(pool_tasks.add_numbers, 1, b=2), run)
    assert (total, fractions) == (3, [0.5])
    with pytest.raises(UserError, match=r"a\.txt is empty"):
        pool.call(pool_tasks.raise_user_error, Run())
    with pytest.raises(Cancelled):
        pool.call(pool_tasks.run_until_cancelled, create_run_cancelled_on_progress([]))
    assert pool.call(partial(pool_tasks.add_numbers, 2, 2), Run()) == (4, pid)


def test_arguments_and_results_may_exceed_the_pipe_buffer(pool):
    assert pool.call(partial(pool_tasks.add_numbers, "电" * 10**6, "池"), Run())[0] == "电" * 10**6 + "池"


@pytest.mark.parametrize(
    ("function", "timeout", "expected_message"),
    [
        (pool_tasks.exit_process, None, "background process stopped"),
        (pool_tasks.raise_memory_error, None, "not enough memory"),
        (pool_tasks.hang_holding_gil, 0.1, r"more than 0\.1 seconds"),
        (pool_tasks.run_until_cancelled, 0.1, r"more than 0\.1 seconds"),
    ],
)
def test_aborted_task_raises_and_its_worker_is_replaced(pool, function, timeout, expected_message):
    pool.start_idle_worker()
    [first_pid] = pool.pids
    with pytest.raises(TaskAbortedError, match=expected_message):
        pool.call(function, Run(), timeout=timeout)
    [second_pid] = pool.pids
    assert second_pid != first_pid
    assert pool.call(partial(pool_tasks.add_numbers, 1, 1), Run()) == (2, second_pid)


def test_start_up_failure_is_not_attributed_to_the_task(pool):
    pool.start_idle_worker(pool_tasks.exit_process)
    with pytest.raises(UserError, match="background process stopped"):
        list(pool.map_unordered([create_addition(1, on_abort=lambda error: [])], lambda: None))


def test_crash_log_contains_no_document_text(pool):
    with pytest.raises(WorkerCrashError) as caught:
        pool.call(partial(pool_tasks.raise_key_error, "机密条款"), Run())
    log = write_crash_log(describe_exception(caught.value)).read_text(encoding="utf-8")
    assert "KeyError" in log and "pool_tasks.py" in log
    assert "机密条款" not in log


def test_map_replaces_aborted_tasks_and_completes_the_others(pool, monkeypatch):
    monkeypatch.setattr("termextract.app.process_pool.get_parallelism", lambda: 3)

    def replace_task(error):
        return [create_addition(20 if isinstance(error, TaskTimeoutError) else 10)]

    tasks = [
        Task(pool_tasks.exit_process, on_abort=replace_task),
        Task(pool_tasks.hang_holding_gil, timeout=0.1, on_abort=replace_task),
        *map(create_addition, range(5)),
    ]
    totals, pids = zip(*pool.map_unordered(tasks, lambda: None), strict=True)
    assert sorted(totals) == [0, 1, 2, 3, 4, 10, 20]
    assert os.getpid() not in pids


def test_map_raises_the_first_error_without_waiting_for_other_tasks(pool, monkeypatch):
    monkeypatch.setattr("termextract.app.process_pool.get_parallelism", lambda: 2)
    with pytest.raises(TaskAbortedError):
        tasks = [Task(pool_tasks.hang_holding_gil), Task(pool_tasks.exit_process)]
        list(pool.map_unordered(tasks, lambda: None))


def test_map_starts_no_worker_for_a_single_safe_task(pool):
    results = list(pool.map_unordered([create_addition(7, may_run_in_process=True)], lambda: None))
    assert (results, pool.pids) == ([(7, os.getpid())], [])


def test_worker_does_not_run_the_main_script_again(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import functools, sys\n"
        f"sys.path.append({str(ROOT)!r})\n"
        "from termextract.app.process_pool import ProcessPool, Run\n"
        "from tests.app.pool_tasks import add_numbers\n"
        "with open(__file__ + '.log', 'a') as log: log.write('run')\n"
        "print(ProcessPool().call(functools.partial(add_numbers, 1, 2), Run())[0])\n",
        encoding="utf-8",
    )
    assert subprocess.check_output([sys.executable, script]).strip() == b"3"
    assert Path(f"{script}.log").read_text() == "run"


@requires_process_status
@pytest.mark.parametrize("function", [pool_tasks.hang_with_child, pool_tasks.hang_in_nested_worker])
def test_cancellation_kills_an_unresponsive_task_and_its_children(pool, function):
    stages = []
    with pytest.raises(Cancelled):
        pool.call(function, create_run_cancelled_on_progress(stages))
    assert wait_until_terminated(list(stages[0].values.values()))


@requires_process_status
@pytest.mark.parametrize("function_name", ["hang_with_child", "hang_in_nested_worker"])
def test_killed_parent_leaves_no_process(function_name):
    code = (
        "from termextract.app.process_pool import ProcessPool, Run; from tests.app import pool_tasks;"
        f"ProcessPool().call(pool_tasks.{function_name}, Run(lambda _, stage: print(stage, flush=True)))"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=ROOT) as parent:
        pids = parent.stdout.readline().decode().split()
        assert len(pids) == 2 and all(map(is_running, pids))
        parent.kill()
    assert wait_until_terminated(pids)
