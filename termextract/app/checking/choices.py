"""Ignoring issues and admitting wordings. Each choice is stored at once, and applies to later checks."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from termextract.errors import UserError
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import get_language
from termextract.model.checks import CheckResult, Issue, IssueKind
from termextract.model.concepts import is_termbase
from termextract.storage.check_choices import Admission, Choices, add_choices, remove_choices


class CheckReview:
    """The `result` of a check, as the user's choices change it."""

    def __init__(self, result: CheckResult) -> None:
        self.result = result
        self._undo_stack: list[tuple[CheckResult, Callable[[], object]]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    def ignore_issues(self, issues: Iterable[Issue]) -> None:
        """Ignore `issues` and their repeats, until their source or the wording that was found changes."""
        choices = _build_ignore_choices(issues)
        add_choices(choices)
        self._push_result(apply_ignored(self.result, choices.ignored), partial(remove_choices, choices))

    def restore_issues(self, issues: Iterable[Issue]) -> None:
        """Stop ignoring `issues`, which are from `result.ignored`."""
        choices, result = _build_ignore_choices(issues), self.result
        remove_choices(choices)
        restored, ignored = _partition_issues(result.ignored, choices.ignored)
        open_issues = sorted(result.issues + restored, key=lambda issue: issue.segment)
        self._push_result(replace(result, issues=open_issues, ignored=ignored), partial(add_choices, choices))

    def admit_wording(self, issue: Issue, wording: str | None = None) -> None:
        """Accept `wording`, by default `issue.found`, as a translation of the term of `issue`.

        A termbase gets it as an admitted term. Any other glossary stays unchanged: the data directory keeps
        the wording under that glossary's path.
        """
        if not (wording := " ".join((wording or issue.found or "").split())):
            raise UserError("Select the words that translate “{term}”.", term=issue.term)
        result, revert = self.result, self._store_admission(issue, wording)
        issues = [
            other
            for other in result.issues
            if (other.term, other.glossary) != (issue.term, issue.glossary)
            or not has_wording(other, [wording], result.target_language)
        ]
        self._push_result(replace(result, issues=issues), revert)

    def undo_choice(self) -> None:
        result, revert = self._undo_stack[-1]
        revert()
        self.result = result
        self._undo_stack.pop()

    def _store_admission(self, issue: Issue, wording: str) -> Callable[[], object]:
        """Return the function that reverts it."""
        result, path = self.result, Path(issue.glossary)
        if issue.source_span and is_termbase(path):
            from termextract.app.termbases.editing import add_admitted_term, apply_change

            change = add_admitted_term(path, issue.term, result.language, wording, result.target_language)
            return partial(apply_change, path, change.invert())
        scope = issue.glossary or get_default_scope(result.files)
        languages = format_languages(result.language, result.target_language)
        # The usual wording of an inconsistent term can become the rarer one in a revised file.
        wordings = [wording] if issue.glossary else [wording, *issue.expected]
        term = issue.term if issue.source_span else ""
        choices = Choices({}, [Admission(scope, languages, term, text) for text in wordings])
        add_choices(choices)
        return partial(remove_choices, choices)

    def _push_result(self, result: CheckResult, revert: Callable[[], object]) -> None:
        self._undo_stack.append((self.result, revert))
        self.result = result


def has_wording(issue: Issue, wordings: Sequence[str], target_language: str) -> bool:
    """Return whether admitting `wordings`, in the inflections that term keys cover, resolves `issue`."""
    if not wordings:
        return False
    text = issue.found or "" if issue.kind == IssueKind.FORBIDDEN else issue.target
    text_key, *keys = get_language(target_language).compute_term_keys([text, *wordings])
    return any(
        re.search(rf"(?<![a-z]){re.escape(key)}" if key.isascii() else re.escape(key), text_key)
        for key in keys
        if key
    )


def get_default_scope(files: Sequence[str]) -> str:
    """Return the scope of the wordings that are admitted for terms that are in no glossary."""
    return str(Path(files[0]).parent)


def format_languages(language: str, target_language: str) -> str:
    return f"{get_primary_subtag(language)} {get_primary_subtag(target_language)}"


def apply_ignored(result: CheckResult, ignored: dict[str, str]) -> CheckResult:
    """Return `result` with the issues that `ignored` covers moved to `result.ignored`."""
    if not ignored:
        return result
    covered, issues = _partition_issues(result.issues, ignored)
    return replace(result, issues=issues, ignored=result.ignored + covered)


def _partition_issues(issues: list[Issue], ignored: dict[str, str]) -> tuple[list[Issue], list[Issue]]:
    """Return the issues that `ignored` covers, and the others."""
    covered: list[Issue] = []
    others: list[Issue] = []
    for issue in issues:
        wording = ignored.get(_compute_fingerprint(issue))
        (covered if wording is not None and wording in issue.target.lower() else others).append(issue)
    return covered, others


def _build_ignore_choices(issues: Iterable[Issue]) -> Choices:
    return Choices({_compute_fingerprint(issue): (issue.found or "").lower() for issue in issues}, [])


def _compute_fingerprint(issue: Issue) -> str:
    """Leave out the file and the segment's number, which a revision changes."""
    preferred = issue.expected[:1] if issue.glossary else ()
    fields = (issue.kind.value, issue.term.lower(), *preferred, issue.source)
    return hashlib.sha256("\0".join(fields).encode(errors="replace")).hexdigest()
