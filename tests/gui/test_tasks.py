import pickle
from types import SimpleNamespace

from PySide6.QtWidgets import QWidget

from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.model.documents import Document, Job
from tests.app import pool_tasks


def test_task_reports_progress_cancels_and_discards_superseded_results(qtbot):
    qtbot.addWidget(parent := QWidget())
    task = BackgroundTask(parent)
    bar = TaskProgressBar(task, parent)
    with qtbot.waitSignal(task.progress, timeout=30_000):
        task.start(pool_tasks.run_until_cancelled)
    assert not bar.isHidden()
    bar.cancel_button.click()
    assert not task.is_running and bar.isHidden()

    with qtbot.waitSignal(task.finished, timeout=30_000) as finished:
        task.start(pool_tasks.add_numbers, 1, 1)
        task.start(pool_tasks.add_numbers, 2, 3)
    assert finished.args[0][0] == 5

    with qtbot.waitSignal(task.failed, timeout=30_000) as failed:
        task.start(pool_tasks.raise_user_error)
    assert failed.args == ["a.txt is empty."]


def test_a_job_can_be_pickled_while_its_cached_properties_are_set():
    job = Job([Document("job.txt", "term\n" * 100_000)])
    chunks = []

    def write_chunk(chunk):
        job.get_location(0)  # as a repaint does between two chunks
        chunks.append(bytes(chunk))

    pickle.dump(job, SimpleNamespace(write=write_chunk), protocol=4)
    assert pickle.loads(b"".join(chunks)) == job
