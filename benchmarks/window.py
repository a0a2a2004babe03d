"""The window: starting, reviewing 100,000 rows, cancelling and exporting. Each time includes the repaint."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.harness import load_text, print_result, time_call, use_temporary_directory

ROW_COUNT = 100_000

# Each prints a line once its window has been drawn.
_WINDOW_SCRIPT = """
from PySide6.QtCore import QTimer
from termextract.gui import main
def finish(window):
    window.repaint(), print(flush=True), window.close()
main.Application.open = lambda application, *_: QTimer.singleShot(0, lambda: finish(application.window))
main.run([], None)
"""
_EMPTY_WINDOW_SCRIPT = """
from PySide6.QtWidgets import QApplication, QLabel
application, label = QApplication(), QLabel("Qt")
label.show(), application.processEvents(), print(flush=True)
"""


def _time_startup(code: str) -> float:
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start


class _Driver:
    def __init__(self) -> None:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        from termextract.gui.main import Application

        qInstallMessageHandler(lambda *_: None)  # silence the offscreen platform's warnings
        self.application, program = QApplication(), Application()
        self.window, self.session, self._program = program.window, program.session, program
        self.window.showNormal()
        self.window.resize(1366, 768)

    def measure_action(self, name: str, action: Callable[[], object], target: str, repeat: int = 5) -> None:
        """Print the median and the maximum time of `repeat` calls of `action`."""
        cpu_seconds = time.thread_time()
        times = sorted(
            time_call(lambda: (action(), self.application.processEvents()), 1) for _ in range(repeat)
        )
        cpu_seconds = (time.thread_time() - cpu_seconds) / repeat
        print_result(
            name,
            times[repeat // 2],
            note=f"worst {times[-1]:.3f}, processor {cpu_seconds:.3f}, target {target}",
        )

    def measure_task(self, name: str, start: Callable[[], object], is_running: Callable[[], object]) -> None:
        """Print the time until the task ends, and the longest gap between two turns of the event loop."""
        from PySide6.QtCore import QTimer

        turns = [(time.perf_counter(), time.process_time())]
        timer = QTimer(interval=1)  # records the turns of an event loop that is nested in `start`
        timer.timeout.connect(lambda: turns.append((time.perf_counter(), time.process_time())))
        timer.start()
        start()
        timer.stop()
        turns.append((time.perf_counter(), time.process_time()))
        while is_running():
            self.application.processEvents()
            turns.append((time.perf_counter(), time.process_time()))
            time.sleep(0.002)
        stall, cpu_stall = np.diff(turns, axis=0).max(axis=0, initial=0)
        note = f"longest stall {stall:.3f}, processor {cpu_stall:.3f}, target 0.1"
        print_result(name, turns[-1][0] - turns[0][0], note=note)


def _measure_adding(driver: _Driver) -> None:
    """Time from the command to the counted row. The terms are unlisted substrings of the text."""
    session, workbench, actions = driver.session, driver.window.workbench, driver.window.term_actions
    assert session.review and workbench and actions
    for term in re.findall(r"[一-鿿]{3}的[一-鿿]{2}", session.review.extraction.job.text)[:300:100]:
        driver.measure_action(
            "search for text that is no row", partial(workbench.filters.search_box.setText, term), "0.1", 1
        )
        driver.measure_task("add it as a term", actions.add_term, lambda: actions.count_task.is_running)
        driver.measure_task("find its suggestions", lambda: None, lambda: session.suggestion_task.is_running)
    workbench.filters.clear_filters()


def _measure_review(driver: _Driver, directory: Path) -> None:
    from termextract.app import workbooks

    window, session, workbench = driver.window, driver.session, driver.window.workbench
    actions = {name: action.trigger for name, action in window.menus.actions.items()}
    assert workbench and window.term_actions and len(workbench.model.rows) >= ROW_COUNT
    row_indexes = cycle([1, ROW_COUNT // 2, 0, ROW_COUNT - 1, 2])
    driver.measure_action(
        "show a term's contexts", lambda: workbench.table.select_position(next(row_indexes)), "0.05"
    )
    driver.measure_action("accept", actions["accept"], "0.05")
    driver.measure_action("undo", actions["undo"], "0.05")
    for section, column in enumerate(workbench.model.columns):
        if column.name in ("term", "translation", "frequency", "tfidf", "context"):
            driver.measure_action(
                f"sort by {column.name}",
                partial(workbench.table.cycle_sort_order, section),
                "0.1",
                3,
            )
    texts = cycle(["的", "系统", "a", "学", ""])
    driver.measure_action("search", lambda: workbench.filters.search_box.setText(next(texts)), "0.1")
    for _ in range(100):
        actions["accept"]()
        actions["reject"]()
    driver.measure_action("filter: likely terms", workbench.filters.likely_only.toggle, "0.1", 4)
    driver.measure_action("filter: hide parts of accepted terms", workbench.filters.hide_nested.toggle, "0.1")
    workbench.filters.category_box.setCurrentIndex(1)
    driver.measure_action("accept, with only undecided, unnested rows shown", actions["accept"], "0.05")
    workbench.filters.clear_filters()
    rerank_task = window.term_actions.rerank_task
    driver.measure_task("re-rank", actions["rerank"], lambda: rerank_task.is_running)
    driver.measure_action("select all", actions["select_all"], "0.1", 1)
    driver.measure_action("reject all", actions["reject"], "1", 1)
    driver.measure_action("accept, after that", actions["accept"], "0.05")

    session.project.save_as(path := directory / "large.termextract")
    actions["close"]()
    driver.measure_task("open the project", lambda: window.open_paths([path]), lambda: False)
    assert session.review
    export_arguments = (
        workbooks.export_rows,
        session.review.data,
        session.review.table.key,
        directory / "all.xlsx",
        None,
        False,
    )
    driver.measure_task(
        "export every row",
        lambda: session.export_task.start(*export_arguments),
        lambda: session.export_task.is_running,
    )


def main() -> None:
    from termextract.app import review_tasks
    from termextract.gui.tasks import process_pool
    from termextract.model.options import Options

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with use_temporary_directory() as directory:
        window_seconds, empty_window_seconds = (
            min(_time_startup(code) for _ in range(3)) for code in (_WINDOW_SCRIPT, _EMPTY_WINDOW_SCRIPT)
        )
        print_result(
            "start to a drawn window", window_seconds, "an empty Qt window", empty_window_seconds, "target 1"
        )
        process_pool.start_idle_worker(review_tasks.preload_models)
        driver = _Driver()
        session, window = driver.session, driver.window
        try:
            time.sleep(2)  # the worker preloads its models while a user selects a file
            for character_count, options in (
                (5_000, Options()),
                (160_000, Options()),
                (1_000_000, Options()),
                (1_000_000, Options(top=ROW_COUNT, min_freq=1)),
            ):
                (path := directory / f"{character_count}.txt").write_text(
                    load_text("zh", character_count), encoding="utf-8"
                )
                session.next_options = options
                result = f"{options.top:,} rows" if options.top else "the default list"
                name = f"open {character_count:,} characters, to {result}"
                driver.measure_task(
                    name,
                    partial(window.open_paths, [path]),
                    lambda: session.extraction_task.is_running,
                )
                driver.measure_task(
                    "find its suggestions", lambda: None, lambda: session.suggestion_task.is_running
                )
                if character_count == 1_000_000 and not options.top:
                    _measure_adding(driver)
            _measure_review(driver, directory)
            window.menus.actions["reread"].trigger()
            time.sleep(0.5)
            driver.measure_action("cancel an extraction", session.extraction_task.cancel, "0.5", 1)
        finally:
            session.close()
            process_pool.close()


if __name__ == "__main__":
    main()
