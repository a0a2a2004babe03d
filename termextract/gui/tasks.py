"""The Qt interface to the process pool."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QPushButton, QSizePolicy, QWidget
from shiboken6 import isValid

from termextract.app.process_pool import ProcessPool
from termextract.errors import Cancelled, Message, UserError
from termextract.gui.localization import render_message, tr
from termextract.progress import Run

_PROGRESS_STEPS = 1000
_POLL_INTERVAL_SECONDS = 0.02

process_pool = ProcessPool()


class BackgroundTask(QObject):
    """Runs one call at a time. `start` cancels the previous call, which then emits no more signals."""

    progress = Signal(float, str)  # the completed fraction, and the stage
    finished = Signal(object)
    failed = Signal(str)  # the text of a `UserError`; other exceptions reach the crash dialog
    running_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancel_event: threading.Event | None = None
        self._thread: threading.Thread | None = None
        self.arguments: tuple[Any, ...] = ()  # of the last call
        self.error: UserError | None = None  # of the last call

    @property
    def is_running(self) -> bool:
        return self._cancel_event is not None

    def start(self, function: Callable[..., object], /, *args: object, **kwargs: object) -> None:
        """Run `function(*args, run=Run, **keywords)` in a worker process. All must be picklable."""
        if self._cancel_event:
            self._cancel_event.set()
        self._cancel_event = threading.Event()
        self.arguments, self.error = args, None
        call = partial(process_pool.call, partial(function, *args, **kwargs))
        self._thread = threading.Thread(
            target=self._run_in_thread,
            args=(call, self._cancel_event, self._thread, _get_dispatcher()),
            daemon=True,
        )
        self._thread.start()
        self.running_changed.emit(True)

    def cancel(self) -> None:
        if self._cancel_event:
            self._cancel_event.set()
            self._cancel_event = None
            self.running_changed.emit(False)

    def _run_in_thread(
        self,
        call: Callable[..., object],
        cancel_event: threading.Event,
        previous_thread: threading.Thread | None,
        dispatcher: _MainThreadDispatcher,
    ) -> None:
        def is_cancelled() -> bool:
            return cancel_event.is_set() or not isValid(self)

        def post(slot: Callable[..., None], *args: object) -> None:
            if not is_cancelled():  # after a quit, `dispatcher` may be deleted
                dispatcher.posted.emit(lambda: None if is_cancelled() else slot(*args))

        if previous_thread:
            previous_thread.join()  # releases its worker process
        if is_cancelled():
            return
        try:
            post(self._handle_result, call(Run(partial(post, self._emit_progress), is_cancelled)))
        except Exception as error:
            post(self._handle_error, error)

    def _emit_progress(self, fraction: float, stage: Message) -> None:
        self.progress.emit(fraction, render_message(stage))

    def _handle_result(self, result: object) -> None:
        self.cancel()
        self.finished.emit(result)

    def _handle_error(self, error: Exception) -> None:
        self.cancel()
        if isinstance(error, UserError):
            self.error = error
            self.failed.emit(render_message(error.message))
        elif not isinstance(error, Cancelled):
            raise error


def call_in_thread[T](function: Callable[[], T]) -> T:
    """Return the result of `function`. Meanwhile, windows are repainted, and user input stays queued.

    This is for results that cannot be pickled, such as an open file's. Use `BackgroundTask` otherwise.
    """
    with ThreadPoolExecutor(1) as executor:
        future = executor.submit(function)
        QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
        try:
            while wait([future], _POLL_INTERVAL_SECONDS).not_done:
                QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        finally:
            QGuiApplication.restoreOverrideCursor()
        return future.result()


class TaskProgressBar(QWidget):
    """A task's stage, progress and Cancel button, shown while it runs."""

    def __init__(self, task: BackgroundTask, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._stage_label = QLabel(textFormat=Qt.TextFormat.PlainText)
        # The length of the text must not move the progress bar.
        self._stage_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._progress_bar = QProgressBar(textVisible=False)
        self._progress_bar.setAccessibleName(tr("Progress"))
        self.cancel_button = QPushButton(tr("Cancel"), autoDefault=False)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._stage_label, 3)
        layout.addWidget(self._progress_bar, 2)
        layout.addWidget(self.cancel_button)
        self.cancel_button.clicked.connect(task.cancel)
        task.progress.connect(self._show_progress)
        task.running_changed.connect(self._show_running)
        self.hide()

    def _show_running(self, is_running: bool) -> None:
        self._stage_label.setText(tr("Starting…"))
        self._progress_bar.setRange(0, 0)
        self.setVisible(is_running)

    def _show_progress(self, fraction: float, stage: str) -> None:
        self._stage_label.setText(stage)
        step = round(fraction * _PROGRESS_STEPS)
        self._progress_bar.setRange(0, _PROGRESS_STEPS if step else 0)  # a range of 0 is a busy indicator
        self._progress_bar.setValue(step)


class _MainThreadDispatcher(QObject):
    """Calls functions in the main thread on behalf of background threads."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call_function, Qt.ConnectionType.QueuedConnection)

    def _call_function(self, function: Callable[[], object]) -> None:
        function()


_get_dispatcher = cache(_MainThreadDispatcher)
