"""One run's progress and its cancel flag."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from termextract.errors import Cancelled, Message

_MIN_REPORT_INTERVAL_SECONDS = 0.05


@dataclass
class Run:
    """Long work calls `report_progress` often, which raises `Cancelled` once `cancelled` returns true."""

    report: Callable[[float, Message], None] = lambda fraction, stage: None
    cancelled: Callable[[], bool] = lambda: False
    _start: float = 0.0
    _end: float = 1.0
    _last_report_time: float = 0.0

    def report_progress(self, fraction: float, stage: Message) -> None:
        """`fraction` is the completed part of this run, from 0 to 1."""
        if self.cancelled():
            raise Cancelled
        if (now := time.monotonic()) - self._last_report_time >= _MIN_REPORT_INTERVAL_SECONDS:
            self._last_report_time = now
            self.report(self._scale_fraction(fraction), stage)

    def create_subrange(self, start: float, end: float) -> Run:
        """Return a run whose progress from 0 to 1 is this run's from `start` to `end`."""
        return replace(
            self, _start=self._scale_fraction(start), _end=self._scale_fraction(end), _last_report_time=0.0
        )

    def _scale_fraction(self, fraction: float) -> float:
        return self._start + fraction * (self._end - self._start)
