"""The dialogs that set up a local language model and show its progress."""

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from termextract.app import model_drafts
from termextract.errors import UserError
from termextract.gui.localization import render_message, tr
from termextract.gui.tasks import BackgroundTask, TaskProgressBar
from termextract.gui.widgets import Dialog, create_muted_label


class ModelSetupDialog(Dialog):
    def __init__(self, parent: QWidget, url: str, model: str) -> None:
        super().__init__(parent, tr("Local Language Model"))
        self.url_field = QLineEdit(url, placeholderText="http://localhost:11434")
        self.url_field.setMinimumWidth(420)
        self.model_box = QComboBox(editable=True)
        self.model_box.setEditText(model)
        self.connect_button = QPushButton(tr("List the Server's Models"), autoDefault=False)
        self.status_label = create_muted_label(wrap=True)
        description = tr(
            "A language model on this computer can draft translations and definitions. Enter its address: "
            "usually localhost:11434 for Ollama, localhost:1234 for LM Studio and localhost:8080 for "
            "llama.cpp. Other computers are refused. An empty address turns the model off."
        )
        layout = QFormLayout(self)
        layout.setSizeConstraint(QFormLayout.SizeConstraint.SetFixedSize)  # grows with the status text
        layout.addRow(create_muted_label(description, wrap=True))
        layout.addRow(tr("&Address:"), self.url_field)
        layout.addRow(tr("&Model:"), self.model_box)
        layout.addRow("", self.connect_button)
        layout.addRow(self.status_label)
        layout.addRow(self.buttons)
        self._task = BackgroundTask(self)
        self._task.finished.connect(self._show_models)
        self._task.failed.connect(self.status_label.setText)
        self.connect_button.clicked.connect(self._request_models)
        self.finished.connect(self._task.cancel)

    def accept(self) -> None:
        try:
            if self.url_field.text().strip():
                model_drafts.validate_server_url(self.url_field.text())
        except UserError as error:
            self.status_label.setText(render_message(error.message))
        else:
            super().accept()

    def _request_models(self) -> None:
        self.url_field.setText(self.url_field.text().strip() or self.url_field.placeholderText())
        self.status_label.setText(tr("Connecting to the model server"))
        self._task.start(model_drafts.list_models, self.url_field.text())

    def _show_models(self, names: list[str]) -> None:
        current_name = self.model_box.currentText()
        self.model_box.clear()
        self.model_box.addItems(names)
        self.model_box.setCurrentIndex(names.index(current_name) if current_name in names else 0)
        self.status_label.setText(tr("Connected. Models: {count:,}", count=len(names)))


class ModelProgressDialog(QDialog):
    """Modeless, so that the table stays usable. Closing it cancels `task`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Local Language Model"))
        self.setMinimumWidth(520)
        self.task = BackgroundTask(self)
        self.count_label = create_muted_label(wrap=True)
        self.progress_bar = TaskProgressBar(self.task)
        self.progress_bar.cancel_button.clicked.connect(self.reject)
        self.finished.connect(self.task.cancel)
        self.finished.connect(self.deleteLater)
        layout = QVBoxLayout(self)
        layout.addWidget(self.progress_bar)
        layout.addWidget(self.count_label)
