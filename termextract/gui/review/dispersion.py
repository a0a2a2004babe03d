"""The dispersion plot: the whole job as a bar, with a tick at each occurrence of the current term."""

from typing import override

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from termextract.gui.localization import tr
from termextract.gui.theme import get_color
from termextract.model.documents import Job

_MARGIN = 3
_MAX_DIVIDERS = 40


class DispersionPlot(QWidget):
    offset_clicked = Signal(int)  # an offset in the job's text

    def __init__(self) -> None:
        super().__init__()
        self._job = Job([])
        self._occurrence_offsets = np.zeros(0, int)
        self.setFixedSize(240, 16)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Where the term falls in the job"))
        self.setToolTip(self.accessibleName())

    def show_term(self, job: Job, spans: np.ndarray) -> None:
        self._job, self._occurrence_offsets = job, spans[:, 0]
        self.update()

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.offset_clicked.emit(round((event.position().x() - _MARGIN) / self._get_pixels_per_character()))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        dividers = self._job.document_offsets[1:] if len(self._job.documents) <= _MAX_DIVIDERS else []
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(get_color("line"))
            painter.setBrush(get_color("base"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            self._draw_ticks(painter, np.asarray(dividers), QPen(get_color("edge"), 1), inset=1)
            self._draw_ticks(painter, self._occurrence_offsets, QPen(get_color("accent"), 2), inset=4)

    def _draw_ticks(self, painter: QPainter, offsets: np.ndarray, pen: QPen, inset: int) -> None:
        painter.setPen(pen)
        pixels = (offsets * max(self._get_pixels_per_character(), 0)).astype(int)
        for x in np.flatnonzero(np.bincount(pixels)).tolist():
            painter.drawLine(QLineF(x + _MARGIN, inset, x + _MARGIN, self.height() - inset))

    def _get_pixels_per_character(self) -> float:
        return (self.width() - 2 * _MARGIN) / max(len(self._job.text), 1)
