"""An open project. Every change is saved at once: in the data directory, until the project has a name."""

import errno
import operator
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from termextract.app import settings
from termextract.app.inputs import check_not_input
from termextract.app.review import Review
from termextract.app.review_extraction import restore_project_data
from termextract.errors import Message, UserError
from termextract.model.review import Decision, ProjectData, ProjectPart
from termextract.storage.atomic import remove_abandoned_drafts, write_atomically
from termextract.storage.data_directory import ensure_data_subdirectory
from termextract.storage.projects import (
    PROJECT_SUFFIX,
    ProjectFile,
    ProjectLock,
    StoredProject,
    read_project,
    read_summary,
)

_MIN_BACKGROUND_ROW_COUNT = 1000  # a shorter list is written in a few milliseconds
_MIN_BACKGROUND_DECISION_COUNT = 2000  # likewise for a change to fewer decisions

type Caller = Callable[[Callable[[], Any]], Any]


class _BackgroundSave(NamedTuple):
    future: Future[None]
    keys: dict[str, None]
    parts: ProjectPart


class Project:
    """If its file cannot be written, the work continues in an unnamed copy, and `save_error` says so."""

    def __init__(self) -> None:
        self.review: Review | None = None  # None while there are no documents
        self.path: Path | None = None  # None until the user names the project
        self.save_error: Message | None = None
        self.has_unsaved_changes = False  # true only after a failed save, or during a background save
        # If set, bulk changes are written by a thread too. It must start calling `poll_background_save`.
        self.on_background_save: Callable[[], None] | None = None
        self._file: ProjectFile | None = None
        self._resources = ExitStack()  # closes the file and releases its lock
        self._pending_keys: dict[str, None] = {}
        self._pending_parts = ProjectPart.NONE
        self._allows_background_save = False
        self._background_save: _BackgroundSave | None = None  # only its thread may use `_file`

    @classmethod
    def open(cls, path: Path, *, create: bool = False, call_function: Caller = operator.call) -> Project:
        """`call_function` runs the slow steps, and may do so in another thread."""
        project, path = cls(), path.absolute()
        remove_abandoned_drafts(path.parent)
        try:
            stored = project._open_for_writing(path, create, call_function)
        except UserError as error:  # locked, read-only, or with no disk space for a migration
            if not path.exists():
                raise
            stored = call_function(lambda: read_project(path))
            project.save_error = _describe_unnamed_copy(error)
        if stored:
            with ExitStack() as on_failure:
                on_failure.push(project._resources)
                call_function(lambda: project._start_review(restore_project_data(stored)))
                on_failure.pop_all()
        return project

    @property
    def file_path(self) -> Path | None:
        """The file that changes are saved to, whether or not the project has a name."""
        return self._file.path if self._file else None

    def set_data(self, data: ProjectData) -> None:
        """Take the result of an extraction."""
        if self.review:
            self.review.replace_data(data)
        else:
            self._start_review(data)
            self._save(data.decisions, ProjectPart.ALL)

    @contextmanager
    def allow_background_save(self) -> Iterator[None]:
        """Let a change in this block be written by a thread. Call `poll_background_save` until it is done."""
        self._allows_background_save = True
        try:
            yield
        finally:
            self._allows_background_save = False

    def poll_background_save(self) -> bool:
        """Return whether a thread is still writing. Once it has ended, write the changes made meanwhile."""
        if self._background_save and self._background_save.future.done():
            self.retry_save()
        return self._background_save is not None

    def retry_save(self) -> None:
        self._join_background_save()
        self._save((), ProjectPart.NONE)

    def save_as(self, path: Path) -> None:
        path = path.absolute()
        self._join_background_save()
        if self._file and path.resolve() == self._file.path.resolve():
            self.retry_save()
            return
        if self.review:
            check_not_input(path, (), self.review.extraction.options)  # a project can be a memory
        previous_file = self._file
        self._move_to(path)
        self.save_error = None
        if previous_file and is_unnamed_project(previous_file.path):
            delete_unnamed_project(previous_file.path)

    def close(self) -> None:
        """An unnamed project with no decisions is only a copy of a client's text, and is deleted."""
        if self._background_save:
            self.retry_save()
        self._resources.close()
        has_work = self.has_unsaved_changes or (self.review and self.review.decisions)
        if self._file and not self.path and not has_work:
            delete_unnamed_project(self._file.path)
        self._file = None

    def _open_for_writing(
        self, path: Path, create: bool, call_function: Caller = operator.call
    ) -> StoredProject | None:
        if path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise UserError("{file} is read-only.", file=path)
        with ExitStack() as resources:
            resources.callback(ProjectLock(path).release)
            file = resources.enter_context(closing(ProjectFile(path, create=create)))
            stored: StoredProject | None = call_function(file.load)
            self._file, self._resources = file, resources.pop_all()
        self.path = None if is_unnamed_project(path) else path
        return stored

    def _start_review(self, data: ProjectData) -> None:
        self.review = Review(data)
        self.review.on_change = self._handle_change

    def _handle_change(self, previous_decisions: dict[str, Decision | None], parts: ProjectPart) -> None:
        assert self.review
        self._save(previous_decisions, parts)
        hidden_before = _get_hidden_terms(previous_decisions.values())
        hidden_now = _get_hidden_terms(map(self.review.decisions.get, previous_decisions))
        if hidden_before != hidden_now:
            try:
                settings.edit_word_list(
                    "hidden_terms", add=hidden_now - hidden_before, remove=hidden_before - hidden_now
                )
            except UserError as error:
                self.save_error = self.save_error or error.message

    def _get_data_with_draft(self) -> ProjectData:
        assert self.review
        data, draft = self.review.data, self.review.draft
        return replace(data, decisions=data.decisions | draft) if draft else data

    def _save(self, keys: Collection[str], parts: ProjectPart) -> None:
        if not self.review:
            return
        self._pending_keys |= dict.fromkeys(keys)
        self._pending_parts |= parts
        if self._background_save:
            return
        is_long_list = len(self.review.table) >= _MIN_BACKGROUND_ROW_COUNT
        is_bulk_change = bool(keys) and len(self._pending_keys) >= _MIN_BACKGROUND_DECISION_COUNT
        allows_background_save = self._allows_background_save or (is_bulk_change and self.on_background_save)
        try:
            if allows_background_save and is_long_list and not self.save_error:
                self._start_background_save()
            else:
                self._write_pending_changes()
        except UserError as error:
            self.has_unsaved_changes = True
            self.save_error = Message(
                "{cause} Your latest changes are not saved. Free some space, or save the project elsewhere.",
                cause=error.message,
            )

    def _start_background_save(self) -> None:
        if not self._file:
            self._open_for_writing(_create_unnamed_path(), create=True)
        assert self._file
        data, keys, parts = self._get_data_with_draft(), self._pending_keys, self._pending_parts
        executor = ThreadPoolExecutor(1)
        future = executor.submit(self._file.save, replace(data, decisions=dict(data.decisions)), keys, parts)
        executor.shutdown(wait=False)
        self._background_save = _BackgroundSave(future, keys, parts)
        self._clear_pending_changes()
        self.has_unsaved_changes = True
        if self.on_background_save:
            self.on_background_save()

    def _join_background_save(self) -> None:
        """Wait for the thread. If it failed, its changes are pending again for the next write."""
        save, self._background_save = self._background_save, None
        if save and save.future.exception():
            self._pending_keys |= save.keys
            self._pending_parts |= save.parts

    def _write_pending_changes(self) -> None:
        is_retry = self.has_unsaved_changes
        try:
            if self._file:
                self._file.save(self._get_data_with_draft(), self._pending_keys, self._pending_parts)
                self._clear_pending_changes()
            else:
                self._move_to(_create_unnamed_path())
        except UserError as error:
            if not self.path:
                raise
            try:
                self._move_to(_create_unnamed_path())
            except UserError:
                raise error from None  # `error` names the file that the user knows
            self.save_error = _describe_unnamed_copy(error)
        else:
            if is_retry:
                self.save_error = None

    def _clear_pending_changes(self) -> None:
        self._pending_keys, self._pending_parts, self.has_unsaved_changes = {}, ProjectPart.NONE, False

    def _move_to(self, path: Path) -> None:
        with ExitStack() as resources:
            resources.callback(ProjectLock(path).release)
            file = _write_new_file(path, self._get_data_with_draft())
            resources.callback(file.close)
            self._resources.close()
            self._file, self._resources = file, resources.pop_all()
        self.path = None if is_unnamed_project(path) else path
        self._clear_pending_changes()


class UnnamedProject(NamedTuple):
    path: Path
    document_paths: list[str]
    decision_count: int
    modified_time: datetime


def list_unnamed_projects() -> list[UnnamedProject]:
    """Return the unnamed projects that no window has open, the latest first."""
    remove_abandoned_drafts()
    projects, paths = [], []
    with suppress(UserError):
        paths = list(ensure_data_subdirectory("unnamed").glob(f"*{PROJECT_SUFFIX}"))
    for path in paths:
        with suppress(UserError, OSError):
            ProjectLock(path).release()
            document_paths, decision_count = [path.name], 0
            with suppress(UserError):  # a corrupt project is listed too, so that it can be deleted
                document_paths, decision_count = read_summary(path)
            modified_time = datetime.fromtimestamp(path.stat().st_mtime)
            projects.append(UnnamedProject(path, document_paths, decision_count, modified_time))
    return sorted(projects, key=lambda project: project.modified_time, reverse=True)


def delete_unnamed_project(path: Path) -> None:
    lock = ProjectLock(path)
    try:
        for file in (path, _get_journal_path(path)):
            file.unlink(missing_ok=True)
    except OSError as error:
        raise UserError("{file} cannot be deleted: it is in use, or read-only.", file=path) from error
    finally:
        lock.release()


def _write_new_file(path: Path, data: ProjectData) -> ProjectFile:
    """Replace `path` atomically with a project that contains `data`, and return it open."""
    try:
        with write_atomically(path, mode=0o644) as draft:
            with closing(ProjectFile(draft, create=True)) as file:
                file.save(data, data.decisions)
            # SQLite would replay the replaced file's journal on the new one.
            _get_journal_path(path.resolve()).unlink(missing_ok=True)
    except UserError as error:
        raise UserError(error.message.template, **error.message.values | {"file": path}) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise UserError("{file} cannot be saved: the disk is full.", file=path) from error
        if not os.path.lexists(path):
            raise UserError("{file} cannot be saved: {cause}.", file=path, cause=error.strerror) from error
        raise UserError("{file} cannot be replaced: it is in use, or read-only.", file=path) from error
    file.reopen(path)
    return file


def _get_hidden_terms(decisions: Iterable[Decision | None]) -> set[str]:
    return {decision.term for decision in decisions if decision and decision.is_hidden}


def _get_journal_path(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _create_unnamed_path() -> Path:
    return ensure_data_subdirectory("unnamed") / f"{uuid4().hex}{PROJECT_SUFFIX}"


def is_unnamed_project(path: Path) -> bool:
    return path.parent.name == "unnamed" and path.parent == ensure_data_subdirectory("unnamed")


def _describe_unnamed_copy(error: UserError) -> Message:
    return Message(
        "{cause} Your changes are kept in a copy: give it a name with Save As.", cause=error.message
    )
