"""The open project and its background tasks. It outlives the window, which a language change recreates."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from termextract.app import review_tasks, settings
from termextract.app.jobs import DocumentSource
from termextract.app.project import Project
from termextract.app.review import Review
from termextract.app.review_extraction import PreviousReview, extract_for_review
from termextract.gui.localization import render_message, tr
from termextract.gui.tasks import BackgroundTask, call_in_thread
from termextract.model.documents import Document
from termextract.model.options import Options
from termextract.model.review import ProjectData, ProjectPart
from termextract.model.suggestions import SuggestionSet

_SAVE_POLL_INTERVAL_MS = 20
# These change no row. `memory` does, since an attached glossary's terms are rows.
_SUGGESTION_OPTIONS = {"accept_suggestions", "memory_pair", "model_url", "model"}
_ATTACHMENT_OPTIONS = _SUGGESTION_OPTIONS | {"memory", "known"}  # these keep a re-ranking


class Session(QObject):
    changed = Signal()  # `project`, or the table of its review, may have been replaced
    suggestions_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.project = Project()
        self.next_options = Options()  # for the next new job only, so that attachments never carry over
        self.extraction_task = BackgroundTask(self)
        self.suggestion_task = BackgroundTask(self)
        self.export_task = BackgroundTask(self)
        self.export_path: Path | None = None  # the output of the latest `export_task`
        self.extraction_task.finished.connect(self._apply_extraction)
        self.suggestion_task.finished.connect(self._apply_suggestions)
        self.suggestion_task.failed.connect(self._record_suggestion_error)
        self._suggestion_errors: list[str] = []
        self._save_timer = QTimer(self, interval=_SAVE_POLL_INTERVAL_MS)
        self._save_timer.timeout.connect(self._poll_background_save)
        self._is_new_job = False
        self._seen_revisions: Counter[ProjectPart] | None = None  # at the last `request_suggestions`

    @property
    def review(self) -> Review | None:
        return self.project.review

    @property
    def options(self) -> Options:
        return self.review.extraction.options if self.review else self.next_options

    @property
    def documents(self) -> list[Document]:
        return self.review.extraction.job.documents if self.review else []

    def get_notices(self) -> list[str]:
        return (
            [*map(render_message, self.review.extraction.notices), *self._suggestion_errors]
            if self.review
            else []
        )

    def start_job(self, sources: Sequence[DocumentSource], corpus: str | None) -> None:
        """Extract a new job. The open review is replaced only when the extraction succeeds."""
        self._is_new_job = True
        self.extraction_task.start(extract_for_review, sources, replace(self.next_options, corpus=corpus))

    def extract_again(self, sources: Sequence[DocumentSource], options: Options) -> None:
        assert self.review
        changed_names = {
            field.name
            for field in fields(Options)
            if getattr(options, field.name) != getattr(self.options, field.name)
        }
        has_same_documents = list(sources) == self.documents
        if has_same_documents and changed_names and changed_names <= _SUGGESTION_OPTIONS:
            self.suggestion_task.cancel()
            self.review.set_suggestion_options(options)
            self.changed.emit()
            return
        self._is_new_job = False
        previous_review = PreviousReview.from_rows(
            self.review, keep_reranking=has_same_documents and changed_names <= _ATTACHMENT_OPTIONS
        )
        self.extraction_task.start(extract_for_review, sources, options, previous_review)

    def retry_extraction(self, **option_changes: Any) -> None:
        """Run the latest extraction again, as a new job or for the open one, with `option_changes`."""
        sources, options, *previous_review = self.extraction_task.arguments
        options = replace(options, **option_changes)
        self.extraction_task.start(extract_for_review, sources, options, *previous_review)

    def open_project(self, path: Path, *, create: bool = False) -> None:
        if not (self.project.path and path.resolve() == self.project.path.resolve()):
            self.set_project(Project.open(path, create=create, call_function=call_in_thread))
            if self.review:
                self.next_options = Options()  # a client chosen earlier must not reach a later job
        if self.project.path:
            settings.add_recent_files([path])

    def set_project(self, project: Project) -> None:
        self.extraction_task.cancel()
        self.suggestion_task.cancel()
        self._suggestion_errors = []
        self._seen_revisions = None
        project.on_background_save = self._save_timer.start
        old_project, self.project = self.project, project
        self.changed.emit()
        old_project.close()

    def close(self) -> None:
        for task in (self.extraction_task, self.suggestion_task, self.export_task):
            task.cancel()
        self.project.close()

    def request_suggestions(self) -> None:
        """Start the suggestion task if the review has no valid suggestions or has new rows."""
        if not (review := self.review):
            return
        seen_revisions, self._seen_revisions = self._seen_revisions, review.revisions.copy()
        changed_parts = review.revisions - (seen_revisions or Counter())
        if seen_revisions is None or changed_parts.keys() & {ProjectPart.EXTRACTION, ProjectPart.OPTIONS}:
            suggestion_set = review.data.suggestion_set
            is_outdated = suggestion_set is None or bool(suggestion_set.unreadable)
        else:
            # Counting an added term comes first, and changes `ADDED_ROWS` again.
            is_outdated = ProjectPart.ADDED_ROWS in changed_parts and not review.get_uncounted_terms()
        if is_outdated:
            self._suggestion_errors = []
            self.suggestion_task.start(review_tasks.find_suggestions, review.extraction)
            languages = review.extraction.language, review.extraction.target_language
            Thread(target=review_tasks.preload_drafts, args=languages, daemon=True).start()

    def _apply_extraction(self, data: ProjectData) -> None:
        self.suggestion_task.cancel()
        if self._is_new_job:
            self.next_options = Options()
        project = Project() if self._is_new_job and self.review else self.project
        project.on_background_save = self._save_timer.start
        with project.allow_background_save():
            project.set_data(data)
        if project is self.project:
            self.changed.emit()
        else:
            self.set_project(project)

    def _poll_background_save(self) -> None:
        if not self.project.poll_background_save():
            self._save_timer.stop()
            if self.project.save_error:
                self.suggestions_changed.emit()  # refreshes the window's banners

    def _record_suggestion_error(self, reason: str) -> None:
        self._suggestion_errors = [tr("No new suggestions: {reason}", reason=reason)]
        self.suggestions_changed.emit()

    def _apply_suggestions(self, suggestion_set: SuggestionSet) -> None:
        if self.review:
            from termextract.app.drafts import keep_model_drafts

            with self.project.allow_background_save():
                self.review.set_suggestions(keep_model_drafts(suggestion_set, self.review.extraction))
            self.suggestions_changed.emit()
