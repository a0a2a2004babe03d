"""The result of checking a translation."""

from dataclasses import dataclass, field
from enum import StrEnum

from termextract.errors import Message


class IssueKind(StrEnum):
    MISSING = "missing"
    FORBIDDEN = "forbidden"
    INCONSISTENT = "inconsistent"


@dataclass(frozen=True, kw_only=True)
class Issue:
    kind: IssueKind
    segment: int  # counted from 1, repeats included
    term: str  # as the glossary spells it
    expected: tuple[str, ...]  # the preferred translation first
    found: str | None = None  # the wording in `target`, if it is known
    source: str
    target: str
    source_span: tuple[int, int] | None = None
    target_span: tuple[int, int] | None = None
    file: str = ""
    location: str = ""  # the segment's id, row or paragraph in `file`
    glossary: str = ""  # the path of the glossary that has the term


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    segment_count: int
    language: str
    target_language: str
    files: tuple[str, ...]  # the absolute paths of the bilingual file, or of the source and the target
    glossaries: tuple[str, ...]
    issues: list[Issue]  # in the order of segments
    ignored: list[Issue] = field(default_factory=list)  # by the user, in an earlier check
    is_complete: bool = True  # false if the file was too long to look for inconsistent terms by default
    notices: list[Message] = field(default_factory=list)

    @property
    def summary(self) -> Message:
        return Message(
            "Segments: {segments:,}. Issues: {issues:,}. Ignored: {ignored:,}.",
            segments=self.segment_count,
            issues=len(self.issues),
            ignored=len(self.ignored),
        )


def group_by_term(issues: list[Issue]) -> dict[str, list[Issue]]:
    """Return `issues` by term. Terms with glossary violations come first, then those with most issues."""
    groups: dict[str, list[Issue]] = {}
    for issue in issues:
        groups.setdefault(issue.term, []).append(issue)
    return dict(sorted(groups.items(), key=lambda item: (not item[1][0].glossary, -len(item[1]))))
