"""The Client menu, and its button in the menu bar, which is hidden until there is a client."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QToolButton

from termextract.app.termbases.clients import list_clients
from termextract.gui.commands import termbases
from termextract.gui.commands.context import CommandContext
from termextract.gui.localization import tr
from termextract.gui.prompts import report_errors


class ClientMenu(QMenu):
    def __init__(self, context: CommandContext) -> None:
        super().__init__(tr("Client"), context.widget)
        self._context = context
        self._shown_memory: tuple[str, ...] | None = None
        self.button = QToolButton(autoRaise=True, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.button.setMenu(self)
        context.widget.menuBar().setCornerWidget(self.button, Qt.Corner.TopRightCorner)
        self.aboutToShow.connect(self.populate)

    def update_button(self) -> None:
        if self._shown_memory == (memory := self._context.session.options.memory):
            return
        self._shown_memory, client = memory, termbases.get_client(self._context)
        text = tr("Client: {name}", name=client.name) if client else tr("No Client")
        self.button.setText(text.replace("&", "&&") + " ▾")
        self.button.setVisible(bool(client or list_clients()))
        self._context.widget.menuBar().setCornerWidget(
            self.button, Qt.Corner.TopRightCorner
        )  # for its new width

    def populate(self) -> None:
        self.clear()
        context, current = self._context, termbases.get_client(self._context)
        for client in (None, *list_clients()):
            label = client.name.replace("&", "&&") if client else tr("No Client")
            self._add_command(label, partial(termbases.choose_client, context, client), client == current)
        self.addSeparator()
        self._add_command(tr("New Client…"), partial(termbases.create_client, context))
        if not current:
            return
        self._add_command(
            tr("Open the Termbase"), partial(termbases.open_termbase, context, Path(current.termbase))
        )
        if context.session.review:
            self._add_command(
                tr("Send Accepted Terms to the Termbase"), partial(termbases.send_accepted_terms, context)
            )
        self._add_command(tr("Memories and Corpus…"), partial(termbases.edit_client, context, current))
        self._add_command(tr("Remove from the List…"), partial(termbases.forget_client, context, current))

    def _add_command(self, label: str, command: Callable[[], object], is_checked: bool | None = None) -> None:
        def run_command() -> None:
            with report_errors(self._context.widget):
                command()
            self._shown_memory = None
            self.update_button()

        action = self.addAction(label)
        action.triggered.connect(run_command)
        action.setCheckable(is_checked is not None)
        action.setChecked(bool(is_checked))
        action.setEnabled(not self._context.session.extraction_task.is_running)
