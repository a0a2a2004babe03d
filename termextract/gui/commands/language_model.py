"""Commands that set up a local language model, request its drafts, and take its definitions."""

from typing import TYPE_CHECKING

from termextract.app import settings
from termextract.errors import UserError
from termextract.gui.commands.context import CommandContext
from termextract.gui.localization import render_message, tr
from termextract.gui.review.workbench import Workbench
from termextract.gui.widgets import run_dialog

if TYPE_CHECKING:
    from termextract.app.model_drafts import ModelResult

_ROWS_PER_TASK = 15  # each task's drafts are applied when it ends, so that Cancel keeps the earlier ones


def set_up_model(context: CommandContext) -> bool:
    """Return whether the user confirmed a server's address."""
    from termextract.gui.dialogs.language_model import ModelSetupDialog

    dialog = ModelSetupDialog(
        context.widget, settings.get_setting("model_url", ""), settings.get_setting("model", "")
    )
    if not run_dialog(dialog):
        return False
    url = dialog.url_field.text().strip()
    settings.set_setting("model_url", url)
    settings.set_setting("model", dialog.model_box.currentText().strip())
    return bool(url)


def draft_with_model(context: CommandContext) -> None:
    """Draft the selected rows if there are several, or else the visible rows without a translation."""
    from termextract.app.model_drafts import MAX_TERMS
    from termextract.gui.dialogs.language_model import ModelProgressDialog

    context.finish_editing()
    if context.widget.findChild(ModelProgressDialog) or not (workbench := context.workbench):
        return
    review = workbench.review
    if review.data.suggestion_set is None:
        raise UserError("Suggestions are still being collected. Try again when they have arrived.")
    if not (settings.get_setting("model_url") or set_up_model(context)):
        return
    rows = workbench.table.get_selected_rows()
    if len(rows) < 2:
        rows = [row for row in workbench.model.rows.tolist() if _needs_draft(workbench, row)]
    if not rows:
        raise UserError("No term in the table needs a draft. Select several terms to draft them anyway.")
    _DraftSequence(context, [review.table.key[row] for row in rows[:MAX_TERMS]]).start_next_task()


def take_drafted_definition(workbench: Workbench) -> None:
    if (row := workbench.table.get_current_row()) is not None and (text := get_drafted_definition(workbench)):
        workbench.review.set_definition([row], text)


def get_drafted_definition(workbench: Workbench) -> str:
    """Return the definition that the model drafted for the current row, or an empty string."""
    row = workbench.table.get_current_row()
    suggestions = workbench.review.get_suggestions(row) if row is not None else ()
    return next((suggestion.definition for suggestion in suggestions if suggestion.definition), "")


def _needs_draft(workbench: Workbench, row: int) -> bool:
    review = workbench.review
    decision = review.get_decision(row)
    suggestions = review.extraction.suggestion_set.suggestions.get(review.table.key[row], ())
    has_draft = any(item.kind == "model" or item.definition or not item.weak for item in suggestions)
    return not (decision.translation or decision.status == "rejected" or has_draft)


class _DraftSequence:
    """Drafts the rows with `keys` in consecutive tasks. It stops if the project closes."""

    def __init__(self, context: CommandContext, keys: list[str]) -> None:
        from termextract.gui.dialogs.language_model import ModelProgressDialog

        assert context.session.review
        self._context, self._review, self._keys = context, context.session.review, keys
        self._requested_count = self._drafted_count = 0
        self._dialog = ModelProgressDialog(context.widget)
        # The lambdas keep this object alive, since Qt holds bound methods weakly.
        self._dialog.task.finished.connect(lambda result: self._apply_result(result))
        self._dialog.task.failed.connect(lambda reason: self._finish([reason]))
        self._dialog.show()

    def start_next_task(self) -> None:
        from termextract.app.model_drafts import request_model_drafts

        review, keys = self._review, self._keys[self._requested_count :][:_ROWS_PER_TASK]
        self._requested_count += len(keys)
        accepted = {
            decision.term: decision.translation
            for decision in review.decisions.values()
            if decision.status == "accepted" and decision.translation
        }
        rows = [review.row_by_key[key] for key in keys if key in review.row_by_key]
        url, model = settings.get_setting("model_url", ""), settings.get_setting("model")
        self._dialog.count_label.setText(self._format_count())
        self._dialog.task.start(request_model_drafts, review.extraction, rows, accepted, url, model)

    def _apply_result(self, result: ModelResult) -> None:
        review, session = self._review, self._context.session
        if session.review is not review or review.data.suggestion_set is None:
            self._dialog.reject()
            return
        review.set_suggestions(result.merge_into(review.data.suggestion_set, review.extraction))
        session.suggestions_changed.emit()
        self._drafted_count += len(result.drafts)
        if result.error or self._requested_count == len(self._keys):
            self._finish([render_message(result.error)] if result.error else [])
        else:
            self.start_next_task()

    def _finish(self, errors: list[str]) -> None:
        self._dialog.accept()
        self._context.show_result([*errors, self._format_count()], has_warnings=bool(errors))

    def _format_count(self) -> str:
        return tr(
            "The language model drafted {count:,} of {total:,} terms.",
            count=self._drafted_count,
            total=len(self._keys),
        )
