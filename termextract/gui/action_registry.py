"""Creation of menu actions, and the conditions that enable them."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from termextract.app import settings
from termextract.gui.commands.context import Command, CommandContext
from termextract.gui.help import format_shortcut
from termextract.gui.localization import tr
from termextract.gui.prompts import report_errors
from termextract.gui.review.actions import TermActions
from termextract.gui.review.workbench import Workbench
from termextract.gui.widgets import parse_shortcuts

type Condition = Callable[[Workbench], object]


def has_review(workbench: Workbench) -> bool:
    """Return True: an action with any condition is disabled while there is no workbench."""
    return True


class ActionRegistry:
    """The actions of one window by name. An action without a condition is always enabled."""

    def __init__(self, context: CommandContext) -> None:
        self.actions: dict[str, QAction] = {}
        self._context = context
        self._conditions: dict[QAction, Condition] = {}

    def update_enabled(self, workbench: Workbench | None) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(workbench and condition(workbench)))

    def add_command(
        self,
        menu: QMenu,
        name: str,
        text: str,
        command: Command,
        shortcuts: str = "",
        condition: Condition | None = None,
    ) -> QAction:
        """Add an action that calls `command` and shows a `UserError` in a message box."""

        def run_command() -> None:
            with report_errors(self._context.widget):
                command(self._context)

        if name in self.actions:
            raise ValueError(f"Duplicate action name: {name!r}")
        action = self.actions[name] = menu.addAction(text)
        action.triggered.connect(run_command)
        if shortcuts:
            action.setShortcuts(parse_shortcuts(shortcuts))
            action.setToolTip(f"{text.rstrip('…')} ({format_shortcut(action)})")
        if condition:
            self._conditions[action] = condition
        return action

    def add_term_command(
        self,
        menu: QMenu,
        name: str,
        text: str,
        method: Callable[[TermActions], object],
        shortcuts: str,
        condition: Condition = has_review,
    ) -> None:
        def call_method(context: CommandContext) -> None:
            if context.term_actions:
                method(context.term_actions)

        self.add_command(menu, name, text, call_method, shortcuts, condition)

    def add_workbench_command(
        self,
        menu: QMenu,
        name: str,
        text: str,
        method: Callable[[Workbench], object],
        shortcuts: str,
        condition: Condition = has_review,
    ) -> None:
        def call_method(context: CommandContext) -> None:
            if context.workbench:
                method(context.workbench)

        self.add_command(menu, name, text, call_method, shortcuts, condition)

    def add_workbench_submenu(
        self, menu: QMenu, title: str, populate: Callable[[Workbench, QMenu], None]
    ) -> None:
        """Add a submenu that `populate` fills each time it opens."""
        submenu = menu.addMenu(title)

        def repopulate_submenu() -> None:
            submenu.clear()
            if self._context.workbench:
                populate(self._context.workbench, submenu)

        submenu.aboutToShow.connect(repopulate_submenu)
        self._conditions[submenu.menuAction()] = has_review

    def add_preference_submenu(
        self, menu: QMenu, title: str, setting: str, labels: Mapping[str, str]
    ) -> None:
        """Add an exclusive action for each value in `labels`, and one that unsets `setting`."""

        def set_value(value: str | None, context: CommandContext) -> None:
            context.set_preference(setting, value)

        submenu = menu.addMenu(title)
        group, current_value = QActionGroup(submenu), settings.get_setting(setting)
        for value, label in ((None, tr("Follow the System")), *labels.items()):
            action = self.add_command(submenu, f"{setting}_{value}", label, partial(set_value, value))
            action.setCheckable(True)
            action.setChecked(value == current_value)
            group.addAction(action)
