"""The status bar: decision counts, row counts, messages and task progress."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QStatusBar

from termextract.gui.localization import tr
from termextract.gui.review.workbench import Workbench
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.gui.widgets import create_muted_label

_MESSAGE_DURATION_MILLISECONDS = 6000


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.setContentsMargins(8, 0, 8, 0)
        self.counts_label, self.rows_label, self.message_label = (
            QLabel(),
            create_muted_label(),
            create_muted_label(),
        )
        self.message_label.setIndent(24)
        self.message_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.list_all_button = QPushButton(flat=True)
        self.addPermanentWidget(self.counts_label)
        self.addPermanentWidget(self.message_label, 1)
        self.addPermanentWidget(self.rows_label)
        self.addPermanentWidget(self.list_all_button)
        self._hint = ""
        self._message_timer = QTimer(self, singleShot=True, interval=_MESSAGE_DURATION_MILLISECONDS)
        self._message_timer.timeout.connect(lambda: self.message_label.setText(self._hint))

    def add_task(self, task: BackgroundTask) -> None:
        progress_bar = TaskProgressBar(task, self)
        progress_bar.setFixedWidth(380)
        progress_bar.cancel_button.setFlat(True)
        self.insertPermanentWidget(2, progress_bar)
        progress_bar.setVisible(task.is_running)
        task.destroyed.connect(progress_bar.deleteLater)

    def show_status(self, text: str) -> None:
        self.message_label.setText(text)
        self._message_timer.start()

    def show_counts(self, workbench: Workbench, hint: str) -> None:
        undecided_count, accepted_count, rejected_count = workbench.review.count_by_status()
        extraction, visible_count = workbench.review.term_list.extraction, len(workbench.model.rows)
        self.counts_label.setText(
            tr(
                "{accepted:,} accepted · {rejected:,} rejected · {left:,} left",
                accepted=accepted_count,
                rejected=rejected_count,
                left=undecided_count,
            )
        )
        row_summaries = [tr("{count:,} shown", count=visible_count)]
        if (selected_count := len(workbench.table.get_selected_positions())) > 1:
            row_summaries.insert(0, tr("{count:,} selected", count=selected_count))
        self.rows_label.setText(" · ".join(row_summaries))
        self.list_all_button.setText(tr("List all candidates"))
        listed_count = int((extraction.table.frequency > 0).sum())
        self.list_all_button.setVisible(extraction.candidate_count > listed_count)
        self._hint = hint
        if not self._message_timer.isActive():
            self.message_label.setText(hint)
