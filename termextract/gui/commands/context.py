"""The part of the main window that commands and menus may use."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from PySide6.QtWidgets import QMainWindow

from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.review.actions import TermActions
from termextract.gui.review.workbench import Workbench
from termextract.gui.session import Session


class CommandContext(Protocol):
    session: Session
    workbench: Workbench | None  # None, like `term_actions`, while no review is open
    term_actions: TermActions | None

    @property
    def widget(self) -> QMainWindow:
        """The parent for dialogs."""

    @property
    def new_job_corpus_picker(self) -> CorpusPicker:
        """The picker that sets the corpus of the next new job."""

    @property
    def active_corpus_picker(self) -> CorpusPicker:
        """The picker of the open job, or `new_job_corpus_picker` if there is none."""

    def finish_editing(self) -> None:
        """Commit the text of the open cell editor, if any."""

    def confirm_close(self) -> bool:
        """Return whether the project may close: it is saved, or the user discards the changes."""

    def set_preference(self, name: str, value: str | None) -> None:
        """Store the setting `name` and apply it to the window."""

    def show_status(self, text: str) -> None:
        """Show `text` in the status bar for a few seconds."""

    def show_result(
        self,
        lines: Sequence[str],
        buttons: Mapping[str, Callable[[], object]] | None = None,
        *,
        has_warnings: bool = False,
    ) -> None:
        """Replace the result banner with `lines` and `buttons`. Empty `lines` hide it."""

    def refresh_state(self) -> None:
        """Update the title, banners, menus and status bar from the session."""

    def reload_history(self) -> None:
        """Reload the recent files and the unnamed projects on the welcome page."""


type Command = Callable[[CommandContext], object]
